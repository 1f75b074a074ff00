import json
import uuid

import pytest

from overview.arithmetic.rate_tables import read_rates
from overview.limits import RATES as MOST_RATES
from tests.everything import API, send_file
from tests.overview.support import RATES, add_rate, kept, send_rate, send_table
from tests.support import ok, refused

DOLLARS = {"from": "USD", "to": "BRL"}
TWO_DAYS = ["2026-03-02 USD/BRL 5.1234", "2026-03-25 USD/BRL 5.2000"]
ECB = "Date,USD,JPY,CYP,BRL,\n2026-03-25,1.0956,155.67,N/A,5.4,\n2026-03-24,1.091,155.9,N/A,N/A,\n"


def test_a_rate_is_added_corrected_and_deleted(api, stranger):
    address = f"{RATES}{add_rate(api, pair='usd/brl')['id']}/"
    ok(stranger.patch(address, {"rate": "1"}), 404)
    ok(api.patch(address, {"rate": "5.123456789012345678"}))
    assert (kept(api), kept(stranger)) == (["2025-01-01 USD/BRL 5.123456789012345678"], [])
    assert ok(api.get(RATES, {"currency": "EUR"}))["results"] == []
    ok(api.delete(address), 204)
    assert kept(api) == []


def test_a_day_has_one_rate_for_a_pair(api):
    first, second = add_rate(api), add_rate(api, date="2025-01-02")
    assert refused(send_rate(api, "6"), 409, "rate_exists")["existing"] == first["id"]
    refused(api.patch(f"{RATES}{second['id']}/", {"date": "2025-01-01"}), 409, "rate_exists")


@pytest.mark.parametrize(
    ("facts", "field"),
    [
        *(({"rate": rate}, "rate") for rate in ("0", "-5", "5,20", 1e-300, 1e300)),
        ({"pair": "USD/USD"}, "to"),
        ({"pair": "PLAY/USD"}, "from"),
        ({"pair": "USD/XYZ"}, "to"),
        ({"date": "0202-01-01"}, "date"),
    ],
)
def test_a_bad_rate_is_refused_by_its_field(api, facts, field):
    assert [each["field"] for each in ok(send_rate(api, **facts), 400)["errors"]] == [field]
    assert kept(api) == []


@pytest.mark.parametrize(
    ("table", "fields"),
    [
        ("02032026;220;A;USD;5,1234;5,13;1,0;1,0\n25032026;220;A;USD;5,2000;5,21;1,0;1,0", {}),
        (
            "Cotações\n2032026;220;A;USD;5,1234;5,13;1;1\n25/03/2026;220;A;USD;5,2000;5,21;1;1\n25/03/2026;998;A;XAU;9;9;1;1",
            {},
        ),
        (
            'cotacaoCompra,cotacaoVenda,dataHoraCotacao\n"5,1234","5,13",2026-03-02 13:09:40.608\n'
            '"5,2000","5,21",2026-03-25 23:07:27.786\n"5,3","5,31",2026-03-25 10:00:00.0',
            DOLLARS,
        ),
        ('"data";"valor"\n"02/03/2026";"5,1234"\n"25/03/2026";"5,2000"', DOLLARS),
        ("Câmbio\n\nData;De;Para;Cotação\n02/03/2026;usd;brl;5,1234\n25/03/2026;US$;R$;R$ 5,2000", {}),
        ("Date,Pair,Rate\n3/2/2026,USDBRL,5.1234\n3/25/2026,USD/BRL,5.2000\n3/26/2026,USD/BRL,N/A", {}),
        ("Date,USD/BRL,EUR/BRL\n2026-03-02,5.1234,6\n2026-03-25,5.2000,6", {"from": "USD"}),
        ("Data;Dólar\n02/03/2026;5,1234\n25/03/2026;5,2000", {"to": "BRL"}),
        ("Data;Moeda;Cotação\n02/03/2026;USD;5,1234\n25/03/2026;USD;5,2000", {"to": "BRL"}),
    ],
)
def test_tables_are_read_as_banks_and_spreadsheets_save_them(api, table, fields):
    reply = ok(send_table(api, table, **fields), 201)
    assert kept(api) == TWO_DAYS
    assert reply["latest"] == [DOLLARS | {"rate": "5.2000", "date": "2026-03-25"}]


def test_the_european_central_banks_columns_are_the_worth_of_a_euro(api):
    reply = ok(send_table(api, ECB, **{"from": "USD"}), 201)
    assert (kept(api), reply["warnings"]) == (["2026-03-24 EUR/USD 1.091", "2026-03-25 EUR/USD 1.0956"], [])
    assert len(read_rates(ECB).rates) == 5
    refused(send_table(api, ECB, **DOLLARS), 400, "no_rates")


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ("02/03/2026;5,20", "ambiguous_date"),
        ("25/03/2026;5.200", "ambiguous_amount"),
        ("25/03/2026;R$ 5.200", "ambiguous_amount"),
        ("25/03/2026;5,20\n26/03/2026;cinco", "not_an_amount"),
        ("25/03/2026;5,20\n26/03/2026;-5,20", "invalid_rate"),
        ("25/03/2026;5,20\n25/03/2026;5,30", "two_rates"),
        ("25/03/2026;5,20\n;5,30", "empty_cell"),
    ],
)
def test_a_doubtful_table_is_refused_whole_with_its_line(api, rows, code):
    assert refused(send_table(api, f"Data;USD/BRL\n{rows}"), 400, code)["line"] == 2 + rows.count("\n")
    assert kept(api) == []


def test_a_table_that_does_not_say_enough_is_read_once_the_player_does(api):
    table = "Data;Cotação\n02/03/2026;5.200"
    refused(send_table(api, table), 400, "currencies_required")
    refused(send_table(api, "Data;BRL/USD\n25/03/2026;5,20", **DOLLARS), 400, "opposite_direction")
    refused(send_table(api, "Nome;Idade\nAna;30"), 400, "missing_column")
    ok(send_table(api, table, date_order="day_first", decimal_mark=".", **DOLLARS), 201)
    assert kept(api) == ["2026-03-02 USD/BRL 5.200"]


def test_a_table_replaces_a_rate_only_when_asked(api):
    add_rate(api, "9", "2026-03-02")
    table = "Date,USD/BRL\n2026-03-02,5.1234\n2026-03-25,5.2000"
    reply = ok(send_table(api, table), 201)
    assert (reply["added"], reply["kept"], reply["warnings"][0]["code"]) == (1, 1, "rates_kept")
    assert kept(api)[0] == "2026-03-02 USD/BRL 9"
    reply = ok(send_table(api, table, overwrite=True), 201)
    assert (reply["replaced"], reply["unchanged"], kept(api)) == (1, 1, TWO_DAYS)


def test_a_pair_is_deleted_at_once(api, stranger):
    for client, pair in ((api, "USD/BRL"), (api, "BRL/USD"), (stranger, "USD/BRL")):
        add_rate(client, pair=pair)
    assert ok(api.post(f"{RATES}delete-pair/", DOLLARS)) == {"deleted": 1}
    assert (kept(api), len(kept(stranger))) == (["2025-01-01 BRL/USD 5.20"], 1)


def test_an_account_holds_only_so_many_rates(api, monkeypatch):
    monkeypatch.setitem(vars(MOST_RATES), "maximum", 1)
    add_rate(api)
    refused(send_rate(api, date="2025-01-02"), 400, "too_large")
    refused(send_table(api, "Date,USD/BRL\n2026-03-02,5.10"), 400, "too_large")


def test_a_client_can_choose_a_rates_id(api):
    rate = DOLLARS | {"id": str(uuid.uuid4()), "rate": "5", "date": "2026-03-02"}
    assert ok(api.post(RATES, rate), 201)["id"] == rate["id"]
    refused(api.post(RATES, rate), 409, "id_in_use")


@pytest.mark.parametrize("route", ["backup/", "me/export/"])
def test_rates_come_back_from_a_backup_or_an_export_once(api, stranger, route):
    moved = add_rate(api, "5.1234", "2026-03-02")
    add_rate(api, "5.2000", "2026-03-25")
    saved = api.get(API + route).getvalue()
    ok(api.patch(f"{RATES}{moved['id']}/", {"date": "2026-03-03"}))

    replies = [
        send_file(client, "backup/restore/", "saved", saved).json() for client in (stranger, stranger, api)
    ]

    assert [each["exchange_rates"]["created"] for each in replies] == [2, 0, 0]
    assert kept(stranger) == TWO_DAYS


def test_a_backup_may_lack_rates_but_not_have_a_bad_one(api):
    add_rate(api)
    backup = ok(api.get(f"{API}backup/"))

    def restore():
        return send_file(api, "backup/restore/", "backup.json", json.dumps(backup).encode())

    backup["exchange_rates"][0]["rate"] = "0"
    refused(restore(), 400, "invalid_backup")
    del backup["exchange_rates"]
    assert restore().json()["exchange_rates"] == {"created": 0, "duplicates": 0}
