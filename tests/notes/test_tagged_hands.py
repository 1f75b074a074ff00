from hands.models import Hand
from notes.selectors import tagged_hands
from notes.services import write_note
from notes.subjects import Subject
from tests.cash.hands import hand as cash_hand
from tests.tournaments.files import stars_hand, upload


def tag(api, name, *subject):
    write_note(owner=api.user, subject=Subject(*subject), tags=[name])


def found(api, name):
    return sorted(Hand.objects.filter(tagged_hands(api.user.pk, name)).values_list("dossier__kind", "number"))


def test_a_tag_finds_hands_of_both_kinds_whatever_its_case_and_accents(api):
    upload(api, stars_hand(1), stars_hand(2), cash_hand(number=7), cash_hand(number=8))
    tag(api, "Pós-flop", "pokerstars", "4001", "4001001")
    tag(api, "PÓS-FLOP", "pokerstars", "", "7")
    tag(api, "Bolha", "pokerstars", "4001", "4001002")
    assert found(api, " pos-FLOP") == [("cash", "7"), ("tournament", "4001001")]
    assert found(api, "pos") == []


def test_a_hand_is_not_taken_for_another_with_the_same_number(api, stranger):
    for client in (api, stranger):
        upload(client, stars_hand(1), stars_hand(2), cash_hand(number=4001001), cash_hand(number=4001002))
    tag(api, "ICM", "pokerstars", "4001", "4001001")
    tag(api, "ICM", "pokerstars", "", "4001002")
    tag(api, "ICM", "pokerstars", "4002", "4001002")
    tag(api, "ICM", "winamax", "", "4001001")
    tag(api, "ICM", "pokerstars", "4001", "")
    assert found(api, "ICM") == [("cash", "4001002"), ("tournament", "4001001")]
    assert found(stranger, "ICM") == []
