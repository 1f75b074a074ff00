import csv
import io
import json
from contextlib import suppress
from datetime import UTC

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.models import Slot
from bankroll import formats
from bankroll.models import Entry, RoomName
from core.errors import Refusal
from tests.bankroll.books import (
    BANKROLLS,
    ENTRIES,
    SESSIONS,
    cash,
    enter,
    only_bankroll,
    rows,
    stats,
    tournament,
)
from tests.support import at_once, ok, refused

SHARKSCOPE = """\
Network, Player, Game ID, Stake, Date, Entrants, Rake, Game, Structure, Speed, Result, Position, Flags, Currency
PokerStars,"lontra",501,9.0,2025-02-01 21:00,18,1.0,H,No Limit,Turbo,-9.0,7,,USD
GGNetwork,"lontra",502,4.5,2025-02-02 21:00,45,0.5,H,No Limit,Turbo,20.5,2,,USD
"""
SHARKSCOPE_PT = """\
Rede, Jogador, ID do Jogo, Stake, Data de Início, Data de Conclusão, Participantes, Rake, \
Resultado (incluindo Rake), Posição, Moeda, Reentradas/Recompras, Prêmio, Total de Reentradas, Prêmio de Recompensa
WPN,"lontra",601,10.0,2025-02-01 21:00,2025-02-02 03:00,300,1.0,-19.00,90,USD,1,3.0,55,3.0
WPN,"lontra",602,10.0,2025-02-02 21:00,2025-02-03 03:00,300,1.0,-17.50,90,USD,,,55,
WPN,"lontra",603,10.0,2025-02-03 21:00,2025-02-04 03:00,300,1.0,79.00,9,USD,2,100.0,55,
"""
TRACKER = """\
---PBT Bankroll Export---,,,,,,,,,,,,,,,,
id,starttime,endtime,playingminutes,variant,location,currency,buyin,cashout,netprofit,rebuys,rebuycosts,\
smallblind,bigblind,expenses,expensesfromstack,itm
,2025-01-20 19:00:00,2025-01-20 23:00:00,240,Cash Game,Clube Lua,EUR,100,330,170,1,50,"0,5",1,10,6,
,2025-01-21 19:00:00,2025-01-21 21:00:00,120,Tournament,Clube Lua,EUR,80,0,-60,0,0,0,0,0,,12
,2025-01-02 10:00:00,2025-01-02 10:00:00,,Deposit/Payout,,EUR,0,700,700,,,,,,,
,2025-01-25 10:00:00,2025-01-25 10:00:00,,Deposit/Payout,,EUR,0,0,-200,,,,,,,
"""
LEFT_POCKET = """\
Date,Start Time,End Time,Location,Stakes,Buy In,Cash Out,Profit,Table Expenses,Tournament,Rebuy Count,Finish
"04-05-2025 19:00","04-05-2025 19:00","04-06-2025 00:30","Bar, Sol","1/2",200,350,150,"12","false",,
"04-07-2025 13:00","04-07-2025 13:00","04-07-2025 15:00","Bar, Sol","",60,0,-95,"0","true",1,40
"""
OWN_TABLE = "Dia;Das;Até;Onde;Comprei;Saí com\n25/03/2025;21:00;01:30;Casa;R$ 1.000,00;R$ 1.250,50\n"
MAPPING = {"started_at": "Dia", "time": 2, "ended_at": "até", "room": "Onde", "buy_in": 5, "cash_out": 6}


def send(api, content, **options):
    file = SimpleUploadedFile("export.csv", content.encode() if isinstance(content, str) else content)
    return api.post(f"{SESSIONS}import/", {"file": file, **options}, format="multipart")


def column(api, *names):
    return [tuple(row[name] for name in names) for row in reversed(rows(api, SESSIONS))]


def test_sharkscopes_plain_result_leaves_out_the_rake(api):
    assert ok(send(api, SHARKSCOPE), 201)["results"] == [{"currency": "USD", "result": "10.00"}]
    assert column(api, "room", "cost", "prize", "place") == [
        ("pokerstars.com", "10.00", "0.00", 7),
        ("ggpoker", "5.00", "25.00", 2),
    ]


def test_sharkscopes_profit_reveals_rebuys_and_a_bounty_alone_is_not_itm(api):
    ok(send(api, SHARKSCOPE_PT), 201)
    assert column(api, "cost", "result", "itm", "other_income") == [
        ("22.00", "-19.00", False, "0.00"),
        ("17.50", "-17.50", False, "0.00"),
        ("21.00", "79.00", True, "0.00"),
    ]


def test_the_trackers_profit_stands_and_its_deposits_are_not_profit(api):
    outcome = ok(send(api, TRACKER, room="Clube Lua"), 201)
    assert (outcome["created"], outcome["entries_created"]) == (2, 2)
    assert [warning["detail"][-7:] for warning in outcome["warnings"]] == ["line 4."]
    assert column(api, "result", "other_income", "itm", "stakes") == [
        ("170.00", "0.00", None, "0.5/1"),
        ("-60.00", "20.00", False, ""),
    ]
    assert [bankroll["balance"] for bankroll in rows(api, BANKROLLS)] == ["610.00"]
    assert ok(send(api, TRACKER), 201)["entries_duplicates"] == 2


def test_left_pocket_is_month_first_and_leaves_expenses_out_of_its_profit(api):
    assert refused(send(api, LEFT_POCKET), 400, "currency_required")["line"] == 2
    ok(send(api, LEFT_POCKET, currency="GBP"), 201)
    assert column(api, "started_at", "minutes", "cost", "result") == [
        ("2025-04-05T19:00:00-03:00", 330, "212.00", "138.00"),
        ("2025-04-07T13:00:00-03:00", 120, "120.00", "-95.00"),
    ]
    moves = (
        'Date,Type,Amount,Entry Title\n"04-01-2025 10:00",Withdrawal,-50,a\n"04-02-2025 10:00",Expense,-7,b\n'
    )
    assert ok(send(api, moves, currency="GBP"), 201)["warnings"][0]["code"] == "no_room"
    assert [(row["date"], row["kind"], row["amount"]) for row in rows(api, ENTRIES)] == [
        ("2025-04-02", "adjustment", "-7.00"),
        ("2025-04-01", "withdrawal", "50.00"),
    ]


def test_any_other_table_is_read_through_a_mapping_after_a_dry_run(api):
    assert refused(send(api, OWN_TABLE), 400, "mapping_required")["headings"][3] == "Onde"
    refused(send(api, OWN_TABLE, mapping=json.dumps(MAPPING | {"room": "Lugar"})), 400, "invalid_mapping")
    refused(send(api, OWN_TABLE, mapping="[1]"), 400, "invalid")
    refused(send(api, OWN_TABLE, mapping=json.dumps(MAPPING)), 400, "kind_required")
    (shown,) = ok(send(api, OWN_TABLE, mapping=json.dumps(MAPPING), kind="cash", dry_run=True))["preview"]
    assert (shown["currency"], shown["minutes"], shown["result"]) == ("BRL", 270, "250.50")
    assert not Slot.objects.exists()
    assert not RoomName.objects.exists()
    assert ok(send(api, OWN_TABLE, mapping=json.dumps(MAPPING), kind="cash"), 201)["created"] == 1


def test_a_table_of_results_alone_keeps_them_and_says_what_is_unknown(api):
    table = "Date,Location,Hours,Expenses,Profit\n2025-03-01,Casa,2.5,5,-40\n2025-03-02,Casa,1:15,0,25\n"
    assert ok(send(api, table, kind="cash", currency="BRL"), 201)["warnings"][0]["code"] == "no_buy_in"
    assert column(api, "minutes", "result") == [(150, "-40.00"), (75, "25.00")]
    refused(send(api, table, kind="tournament", currency="BRL"), 400, "required")
    refused(send(api, table.replace("Expenses", "Gorjeta"), kind="cash"), 400, "mapping_required")


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        (SHARKSCOPE.replace("20.5", "lots"), "not_an_amount", 3),
        (SHARKSCOPE.replace(",4.5,", ",-4.5,"), "negative", 3),
        (SHARKSCOPE.replace("2025-02-02 21:00", ""), "empty_cell", 3),
        (SHARKSCOPE.replace("502", "5.02E+11"), "rounded_number", 3),
        (TRACKER.replace("700,700", '0,"1,700"'), "ambiguous_amount", 5),
        (TRACKER.replace("Tournament", "Bingo"), "unknown_kind", 4),
        (LEFT_POCKET.replace("04-06-2025", "04-04-2025"), "ends_before_start", 2),
    ],
)
def test_a_bad_row_names_its_line_and_nothing_is_imported(api, content, code, line):
    problem = refused(send(api, content, currency="USD"), 400, code)
    assert problem["detail"].startswith(f"Line {line}")
    assert not Slot.objects.exists()


def test_a_row_is_known_again_after_an_edit_a_move_or_being_logged_by_hand(api):
    tournament(api, room="GG", tournament_number="502")
    twice = SHARKSCOPE + SHARKSCOPE
    assert [ok(send(api, twice), 201)[name] for name in ("created", "entries_created")] == [1, 0]
    ok(send(api, LEFT_POCKET, currency="GBP"), 201)
    ok(api.patch(f"{SESSIONS}{rows(api, SESSIONS)[0]['id']}/", {"prize": "1"}))
    ok(api.patch("/api/v1/me/", {"time_zone": "Europe/Lisbon"}))
    assert ok(send(api, LEFT_POCKET, currency="GBP"), 201)["duplicates"] == 2


def test_sessions_that_are_alike_are_all_kept(api):
    table = "Date,Room,Currency,Buy-in,Prize\n" + "2025-03-01,GG,USD,1,0\n" * 2
    assert ok(send(api, table), 201)["warnings"][0]["code"] == "repeated_row"
    assert ok(send(api, table + "2025-03-01,GG,USD,1,0\n"), 201)["created"] == 1


def test_a_file_past_the_quota_is_refused_whole(sign_up):
    free = sign_up(plan="free")
    for _ in range(9):
        cash(free)
    assert ok(send(free, TRACKER, dry_run=True))["warnings"][-1]["code"] == "session_limit"
    assert refused(send(free, TRACKER), 403, "session_limit")["left"] == 1
    assert (Slot.objects.count(), Entry.objects.count()) == (9, 0)


@pytest.mark.django_db(transaction=True)
def test_one_file_sent_several_times_at_once_is_imported_once(api):
    assert sorted(at_once(lambda _: ok(send(api, SHARKSCOPE), 201)["created"], 4)) == [0, 0, 0, 2]


@pytest.mark.parametrize(("language", "separator", "loss"), [("en", ",", "-7.25"), ("pt-br", ";", "-7,25")])
def test_an_export_opens_in_a_spreadsheet_and_imports_again(api, stranger, language, separator, loss):
    ok(api.patch("/api/v1/me/", {"language": language}))
    cash(api, cash_out="92.75", room="=Clube", stakes="1/2", notes='@SUM(A1);\n"já"')
    tournament(
        api, reentries=2, reentry_cost="0", ticket_won=True, other_income="-1.5", currency="KWD", place=3
    )
    enter(api, "balance", "80", "2025-03-01")
    enter(api, "adjustment", "-5")
    sessions, entries = (
        api.get(f"{route}export/", HTTP_ACCEPT="text/csv").content for route in (SESSIONS, ENTRIES)
    )
    first = list(csv.reader(io.StringIO(sessions.decode("utf-8-sig")), delimiter=separator))[1]
    assert loss in first
    assert "1/2" not in first
    assert [cell for cell in first if cell.startswith(("=", "@", "+"))] == []

    def books(client):
        apart = {"id", "created_at", "updated_at", "effective_at"}
        found = rows(client, SESSIONS) + rows(client, ENTRIES)
        return [{name: row[name] for name in row.keys() - apart} for row in found]

    before = books(api)
    for client in (api, stranger, stranger):
        for export in (sessions, entries):
            assert ok(send(client, export), 201)["warnings"] == []
        assert books(client) == before


@settings(max_examples=150)
@given(st.sampled_from([SHARKSCOPE, SHARKSCOPE_PT, TRACKER, LEFT_POCKET, OWN_TABLE]), st.data())
def test_a_damaged_file_is_read_or_refused(content, data):
    start = data.draw(st.integers(0, len(content)))
    patch = data.draw(st.sampled_from(["", "-", ",", '"', "\n", "9" * 13, "0", ".", "é"]))
    damaged = content[:start] + patch + content[start + data.draw(st.integers(0, 12)) :]
    options = formats.Options(
        zone=UTC, currency="USD", kind="cash", mapping=MAPPING if "Dia" in content else None
    )
    with suppress(Refusal):
        assert all(
            draft.columns["cost_minor"] >= 0 for draft in formats.read(damaged.encode(), options).sessions
        )


@pytest.mark.parametrize(
    ("name", "currency", "invested", "result"),
    [
        ("poker-bankroll-tracker.csv", "EUR", "685.00", "238.00"),
        ("sharkscope-en-14col.csv", "USD", "150.50", "-8.58"),
        ("sharkscope-pt-20col.csv", "USD", "2068.00", "5338.30"),
        ("sharkscope-pt-22col.csv", "USD", "1054.38", "528.41"),
        ("sharkscope-pt-22col.csv", "EUR", "54.44", "-54.44"),
        ("leftpocket-sessions.csv", "USD", "1400.00", "925.00"),
    ],
)
def test_real_exports_give_their_known_totals(api, cases, name, currency, invested, result):
    ok(send(api, (cases / "bankroll" / name).read_bytes(), currency="USD"), 201)
    found = stats(api, currency=currency)
    assert (found["invested"], found["result"]) == (invested, result)


def test_a_deposit_made_just_after_a_stated_balance_survives_a_spreadsheet(api):
    table = "Date,Kind,Room,Currency,Amount\n2025-03-01 10:00,balance,GG,USD,80\n2025-03-01 10:00,deposit,GG,USD,5\n"
    ok(send(api, table), 201)
    assert only_bankroll(api)["balance"] == "85.00"


@pytest.mark.parametrize(
    "table",
    [
        "starttime,variant,buyin,cashout,netprofit\n2025-03-01 09:00:00,Deposit/Payout,0,50,50\n",
        'Date,Type,Amount,Entry Title\n"03-01-2025 09:00",Deposit,50,a\n',
    ],
)
def test_an_imported_deposit_is_inside_a_balance_stated_later_that_day(api, table):
    ok(send(api, "Date,Kind,Room,Currency,Amount\n2025-03-01 10:00,balance,GG,USD,80\n"), 201)
    ok(send(api, table, room="GG", currency="USD"), 201)
    assert only_bankroll(api)["balance"] == "80.00"
