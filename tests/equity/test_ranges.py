import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import Refusal
from equity.cards import CLASS_COMBOS, CLASSES, COMBOS, combo_index, format_cards, hand_class, parse_cards
from equity.ranges import parse_range
from equity.spots import read_spot


def classes(text):
    return {hand_class(*COMBOS[index]) for index in parse_range(text).weights.nonzero()[0]}


def test_the_grid_has_every_combo_once():
    assert (CLASSES[:3], CLASSES[13:15], CLASSES[-1]) == (("AA", "AKs", "AQs"), ("AKo", "KK"), "22")
    assert sorted(combo_index(*combo) for combos in CLASS_COMBOS.values() for combo in combos) == [
        *range(1326)
    ]


@pytest.mark.parametrize(
    "typed", ["AhTh", "ah th", "A♥10♥", "A♥\ufe0f 10♥\ufe0f", "[Ah, 10H]", "\xa0AH-TH\n", "A♡ T♡"]
)
def test_cards_are_read_as_people_type_them(typed):
    assert format_cards(parse_cards(typed)) == "AhTh"
    assert read_spot([typed, ""]).seats[0].cards == parse_cards("AhTh")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("QQ+", "QQ KK AA"),
        ("77-99", "77 88 99"),
        ("99 – 77", "77 88 99"),
        ("A2s-A5s", "A2s A3s A4s A5s"),
        ("KTo+", "KTo KJo KQo"),
        ("AQ+", "AQs AQo AKs AKo"),
        ("T9s-76s", "T9s 98s 87s 76s"),
        ("ka", "AKs AKo"),
        ("A10s; 1010\nqjO,", "ATs TT QJo"),
        ("JJ+, KK:0", "JJ QQ AA"),
        ("AA:0, 55", "55"),
    ],
)
def test_shorthand_names_whole_classes(text, wanted):
    assert classes(text) == set(wanted.split())
    assert (parse_range(text).weights > 0).sum() == sum(len(CLASS_COMBOS[name]) for name in wanted.split())


@pytest.mark.parametrize("text", ["AsKs,QhQd", "as ks, qh qd", "AsKs QhQd", "A♠ K♠ Q♥ Q♦", "AK♠,QdQh"])
def test_a_range_can_list_single_combos(text):
    found = [format_cards(COMBOS[index]) for index in parse_range(text).weights.nonzero()[0]]
    assert found == ["QhQd", "AsKs"]


@pytest.mark.parametrize(
    "text", ["AKo:0.10", "AKo:.1", "AKo : 10%", "AKo:0,1", "AKo:0,10", "AKo:10,0%", "AKo,AKo:0.1"]
)
def test_a_weight_can_be_written_in_several_ways(text):
    assert parse_range(text).weights.sum() == pytest.approx(1.2)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *(
            (text, "bad_range")
            for text in ["AAs", "AKx", "A2s-K5s", "A2s-A5o", "22-AKs", "QQ++", "15%", "AhKhQd", "QQ,Ah"]
        ),
        *((text, "bad_weight") for text in ["AK:2", "AK:", "AK:nan", "AK:-1", "AK:0.5:1", "AK:150%"]),
        ("AK:0,75", "ambiguous_weight"),
        ("QQ,AhAh", "repeated_card"),
    ],
)
def test_what_makes_no_sense_is_refused(text, code):
    with pytest.raises(Refusal) as refusal:
        parse_range(text)
    assert refusal.value.code == code


def test_a_plus_that_adds_nothing_is_pointed_out():
    assert classes("76s+") == {"76s"}
    assert "“76s-AKs”" in str(parse_range("76s+").warnings[0])
    assert not parse_range("AKs+,75s+").warnings


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([*"AKT972shoc+-:,. %♠x", "10", "0", "0.5", "Ah", "QQ", "İ"]), max_size=12).map(
        "".join
    )
)
def test_any_text_gives_a_hand_or_a_refusal(text):
    try:
        weights = read_spot(["2d3d", text]).weights[1]
    except Refusal as refusal:
        assert refusal.field == "hands.1"  # noqa: PT017
    else:
        assert 0 < weights.max() <= 1
