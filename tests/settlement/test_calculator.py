import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from settlement.limits import LEDGER_BYTES
from tests.settlement.nights import NIGHT, POKERNOW, codes, plan, results, rows
from tests.support import ok, refused

ROUTE = "/api/v1/settlements/calculate/"
OVER = rows({"Ana": (50, 110), "Bia": (50, 80), "Caio": (100, 20)})  # 10 more came out than went in


def test_it_needs_no_account_and_stores_and_logs_nothing(anonymous, django_assert_num_queries, caplog):
    with django_assert_num_queries(0):
        reply = ok(anonymous.post(ROUTE, {"players": rows(NIGHT)}))
        refused(anonymous.post(ROUTE, {"ledger": "Ana, fifty, 0"}), 400, "not_an_amount")
    assert plan(reply) == ["Bia>Ana 30.00", "Caio>Ana 15.00", "Davi>Ana 25.00"]
    assert (reply["total_in"], reply["discrepancy"], reply["minimal"], reply["warnings"]) == (
        "250.00",
        "0.00",
        True,
        [],
    )
    assert "Ana" not in caplog.text


def test_the_text_is_in_the_readers_language(anonymous):
    reply = ok(
        anonymous.post(ROUTE, {"ledger": "Ana, 0, 1020.5\nBia, 1020.5, 0"}, HTTP_ACCEPT_LANGUAGE="pt-BR")
    )
    assert reply["text"].replace("\xa0", " ") == (
        "Acerto do poker\n\nBia paga R$ 1.020,50 para Ana\n\nAna: +R$ 1.020,50\nBia: -R$ 1.020,50"
    )


def test_a_pokernow_ledger_warns_until_its_unit_is_given(anonymous):
    assert codes(ok(anonymous.post(ROUTE, {"ledger": POKERNOW}))) == ["chip_value_missing"]
    assert codes(ok(anonymous.post(ROUTE, {"ledger": POKERNOW, "chip_value": "0.01"}))) == []
    in_money = {"ledger": "name,buy_in,net\nAna,5,2.50\nBia,5,-2.50", "chip_value": "0.1"}
    assert codes(ok(anonymous.post(ROUTE, in_money))) == ["already_money"]


def test_merges_are_suggested_and_applied_only_on_request(anonymous):
    def calculate(**fields):
        upload = {"file": SimpleUploadedFile("ledger.csv", POKERNOW.encode()), "chip_value": "0.01", **fields}
        return ok(anonymous.post(ROUTE, upload, format="multipart"))

    assert calculate()["suggestions"] == [
        {"rule": "player_id", "names": ["Téo", "Téo2"]},
        {"rule": "rejoin_suffix", "names": ["Téo", "Téo2"]},
    ]
    assert results(calculate()) == {"Téo2": "-20.00", "lia": "17.50", "007": "22.50", "Téo": "-20.00"}
    for request in (
        {"merge_by": "player_id"},
        {"merge_by": "rejoin_suffix"},
        {"merges": '[["téo", "Téo2"]]'},
    ):
        reply = calculate(**request)
        assert (results(reply), reply["suggestions"]) == (
            {"Téo": "-40.00", "lia": "17.50", "007": "22.50"},
            [],
        )


def test_a_pot_that_does_not_balance_is_settled_provisionally(anonymous):
    reply = ok(anonymous.post(ROUTE, {"players": OVER}))
    assert (reply["discrepancy"], reply["provisional"]) == ("10.00", True)
    assert plan(reply) == ["Caio>Ana 60.00", "Caio>Bia 20.00"]
    assert reply["unsettled"] == [{"name": "Bia", "amount": "10.00"}]
    assert "R$10.00 more was cashed out" in reply["warnings"][0]["detail"]
    assert "provisional" in reply["text"]


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        ({"absorb": "player", "absorbed_by": "caio"}, ["60.00", "30.00", "-90.00"]),
        ({"absorb": "equally"}, ["56.66", "26.67", "-83.33"]),
        ({"absorb": "winners"}, ["53.33", "26.67", "-80.00"]),
    ],
)
def test_the_difference_is_absorbed_to_the_cent(anonymous, terms, expected):
    reply = ok(anonymous.post(ROUTE, {"players": OVER, **terms}))
    assert list(results(reply).values()) == expected
    assert (reply["discrepancy"], reply["provisional"], reply["unsettled"]) == ("10.00", False, [])


def test_a_banker_collects_and_pays_everything(anonymous):
    reply = ok(anonymous.post(ROUTE, {"players": rows(NIGHT), "banker": "Bia"}))
    assert plan(reply) == ["Bia>Ana 70.00", "Caio>Bia 15.00", "Davi>Bia 25.00"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "invalid"),
        ({"players": rows(NIGHT), "ledger": "Ana, 1, 1"}, "invalid"),
        ({"players": rows({"Ana": (1, 2), " ANA ": (2, 1)})}, "duplicate_name"),
        ({"players": []}, "too_few_players"),
        ({"players": rows({"Ana": ("1.005", 2), "Bia": (2, 1)})}, "too_many_decimals"),
        ({"players": rows(NIGHT), "banker": "Zé"}, "unknown_player"),
        ({"players": rows(NIGHT), "absorb": "player"}, "required"),
        ({"players": rows(NIGHT), "chip_value": 0}, "invalid"),
        ({"players": rows(NIGHT), "chip_value": 10**12}, "too_large"),
        ({"players": rows({"Ana": (5, 1), "Bia": (5, 1)}), "absorb": "winners"}, "no_winners"),
        ({"ledger": "Ana;€ 5;0\nBia;5;10", "currency": "BRL"}, "currency_mismatch"),
        ({"ledger": "Ana, 1, 1\n" * 5001}, "too_large"),
        ({"ledger": "".join(f"P{n}, 1, 1\n" for n in range(501))}, "too_large"),
    ],
)
def test_bad_input_is_refused(anonymous, body, code):
    refused(anonymous.post(ROUTE, body), 400, code)


def test_a_large_upload_is_refused_unread(anonymous):
    upload = SimpleUploadedFile("ledger.csv", b"a" * 3 * LEDGER_BYTES.maximum)
    refused(anonymous.post(ROUTE, {"file": upload}, format="multipart"), 413, "too_large")
