"""What a tournament cost and paid, from each mix of files. The figures were worked out by hand."""

import pytest

from tests.support import ok
from tests.tournaments.files import (
    coin_hand,
    gg_hand,
    gg_summary,
    note_codes,
    pick,
    stars_hand,
    stars_summary,
    tournament,
    upload,
)

MONEY = ("status", "investment", "cash", "tickets", "result", "itm")
KNOCKOUT = "$2.45+$2.45+$0.60 USD"
BOUNTY = "Ana wins $1.20 for eliminating Zed and their own bounty increases by $1.25 to $3.70"
OUT = "Ana finished the tournament"
PAID = "Ana finished the tournament in 7th place and received $14.20."
UNPLACED = "You finished the tournament."


def booked(api, *files):
    upload(api, *files)
    return tournament(api)


def test_a_prize_stated_in_both_files_counts_once(api):
    row = booked(api, stars_hand(busts=True, money=[PAID]), stars_summary())
    assert pick(row, *MONEY) == ("final", "5.50", "14.20", "0.00", "8.70", True)
    assert (pick(row, "place", "field", "hands"), row["notes"]) == ((7, 100, 1), [])


def test_a_bounty_alone_is_not_in_the_money(api):
    hands = stars_hand(1, buy_in=KNOCKOUT, money=[BOUNTY]) + stars_hand(
        2, buy_in=KNOCKOUT, stack=1490, busts=True
    )
    row = booked(api, hands, stars_summary(rows=["7: Ana (Brazil), "]))
    assert pick(row, *MONEY, "bounties") == ("final", "5.50", "1.20", "0.00", "-4.30", False, "1.20")
    assert row["notes"] == []


def test_a_summarys_total_of_bounties_replaces_the_hands(api):
    closing = ["You finished in 7th place.", "You collected 2 bounties for a", "total of USD 1,003.00."]
    row = booked(api, stars_hand(buy_in=KNOCKOUT, money=[BOUNTY]), stars_summary(closing=closing))
    assert pick(row, "cash", "bounties") == ("1017.20", "1003.00")


def test_a_gap_in_a_bounty_events_hands_is_noted(api):
    hands = stars_hand(1, buy_in=KNOCKOUT) + stars_hand(
        9, buy_in=KNOCKOUT, stack=4000, busts=True, money=[PAID]
    )
    assert note_codes(booked(api, hands, stars_summary())) == {"hands_missing"}


def test_a_short_pool_gives_a_bounty_event_away(api):
    assert "bounties_unknown" in note_codes(booked(api, stars_summary(pool="$245.00 USD")))


def test_reentries_and_rebuys_are_part_of_the_cost(api):
    closing = [
        f"You finished in 7th place.{UNPLACED}{UNPLACED}",
        "You made 2 re-entries for a total of $11.00.",
        "You made 1 rebuys and 1 addons for a total of USD 9.80.",
    ]
    rows = ["7: Ana [3] (Brazil), $14.20 (2%)", "60: Ana [2] (Brazil), ", "99: Ana (Brazil), "]
    row = booked(api, stars_summary(rows=rows, closing=closing))
    assert pick(row, "buy_in", "entries", "investment", "cash") == ("5.50", 3, "26.30", "14.20")


def test_a_rebuy_is_not_a_new_entry(api):
    hands = stars_hand(1, busts=True, money=["Ana re-buys and receives 1500 chips for $4.90"]) + stars_hand(2)
    assert pick(booked(api, hands), "entries", "investment") == (1, "10.40")


@pytest.mark.parametrize(
    ("tail", "tickets", "note"),
    [
        ("$1.50 Step 2 Ticket", "1.50", None),
        ("Tournament Ticket ($1.50 Step 2)", "1.50", None),
        ("Sunday Special ticket", "0.00", "ticket_without_value"),
        ("$1M Sunday Special ticket", "0.00", "ticket_without_value"),
        ("€1.50 Step 2 Ticket", "0.00", "ticket_without_value"),
    ],
)
def test_a_ticket_is_in_the_money_and_worth_only_its_stated_value(api, tail, tickets, note):
    row = booked(api, stars_summary(rows=[f"7: Ana (Brazil), {tail}"]))
    assert pick(row, "cash", "tickets", "itm") == ("0.00", tickets, True)
    assert row["tickets_won"][0]["name"] == tail
    assert note_codes(row) - {"end_estimated"} == {note} - {None}


@pytest.mark.parametrize(
    "first_row", ["1: Abe (Peru),  (qualified for the target tournament)", "1: Abe (Peru), still playing"]
)
def test_a_satellite_seat_is_worth_the_targets_buy_in(api, first_row):
    head = ["Super Satellite", "Target Tournament #5 Buy-In: $50.00/5.00 USD"]
    row = booked(api, stars_summary(head=head, rows=[first_row], closing=["You finished in 1st place."]))
    assert pick(row, *MONEY) == ("final", "5.50", "0.00", "55.00", "49.50", True)


@pytest.mark.parametrize(
    ("money", "status"),
    [([PAID], "final"), ([f"{OUT} in 60th place"], "final"), ([OUT], "pending"), ([], "pending")],
)
def test_hands_alone_are_final_only_with_a_place_or_a_prize(api, money, status):
    row = booked(api, stars_hand(busts=True, money=money))
    assert (row["status"], "summary_missing" in note_codes(row)) == (status, status == "final")


def test_a_pending_event_shows_its_cost_and_winnings_so_far(api):
    hands = stars_hand(1, busts=True, money=[f"{OUT} in 60th place"]) + stars_hand(2, money=[BOUNTY])
    assert pick(booked(api, hands), *MONEY) == ("pending", "11.00", "1.20", "0.00", None, None)
    assert ok(api.get("/api/v1/statement/"))["totals"]["tournaments"] == 0


def test_a_place_without_a_buy_in_stays_pending(api):
    row = booked(api, stars_hand(buy_in="", busts=True, money=[PAID]))
    assert (pick(row, "status", "investment"), "buy_in_unknown" in note_codes(row)) == (
        ("pending", None),
        True,
    )


def test_more_entries_in_the_hands_make_the_summary_stale(api):
    hands = stars_hand(1, busts=True, money=[OUT]) + stars_hand(2, busts=True, money=[PAID])
    row = booked(api, hands, stars_summary(rows=["90: Ana (Brazil), "], closing=[UNPLACED]))
    assert pick(row, "entries", "place", *MONEY) == (2, 7, "final", "11.00", "14.20", "0.00", "3.20", True)
    assert "stale_summary" in note_codes(row)


@pytest.mark.parametrize(
    ("reentries", "status"), [([], "final"), (["You made 1 re-entries for a total of $5.50."], "pending")]
)
def test_hands_overrule_still_playing_only_by_ending_that_entry(api, reentries, status):
    closing = ["You are still playing in this tournament.", *reentries]
    summary = stars_summary(rows=["1: Ana (Brazil), still playing"], closing=closing)
    assert booked(api, stars_hand(busts=True, money=[f"{OUT} in 60th place"]), summary)["status"] == status


def test_of_two_summaries_the_later_entry_counts(api):
    first = stars_summary(rows=["90: Ana (Brazil), "], closing=[UNPLACED])
    second = stars_summary(
        closing=["You finished in 7th place.", "You made 1 re-entries for a total of $5.50."]
    )
    assert pick(booked(api, second, first), "entries", "cash") == (2, "14.20")


def test_a_prize_in_another_currency_is_never_added(api):
    row = booked(api, stars_summary(rows=["7: Ana (Brazil), €14.20 (2%)"]))
    assert (pick(row, "status", "cash"), "mixed_currencies" in note_codes(row)) == (("pending", None), True)


def test_an_unknown_line_about_the_heros_money_is_noted(api):
    row = booked(api, stars_hand(busts=True, money=["Ana opens an envelope worth $500", PAID]))
    assert "unread_money" in note_codes(row)


def test_play_money_stays_apart(api):
    upload(api, stars_summary(1, buy_in="Buy-In: 300/20", pool="30000", rows=["7: Ana (Brazil), 900 (3%)"]))
    upload(api, stars_summary(2))
    assert pick(tournament(api, 1), "currency", "result") == ("PLAY", "580.00")
    assert ok(api.get("/api/v1/statement/?currency=USD"))["totals"]["result"] == "8.70"


def test_a_summary_in_portuguese(api):
    text = (
        "Torneio PokerStars #4001, No Limit Hold'em\nBuy-in: US$ 4,90/US$ 0,60 USD\n100 jogadores\n"
        "Prize Pool total: US$ 490,00 USD\nTorneio iniciado 2026/03/01 18:00:00 ET\n"
        "  1: Bob (Chile), ainda jogando\n  7: Ana [2] (Brasil), US$ 1.014,20 (2,897%)\n"
        "Você terminou em 7º lugar.\nVocê fez 1 reentradas num total de US$ 5,50.\n"
    )
    assert pick(booked(api, text), *MONEY) == ("final", "11.00", "1014.20", "0.00", "1003.20", True)


@pytest.mark.parametrize(
    ("buy_in", "won", "cash", "tickets", "itm"),
    [
        ("$4.6+$0.4", "$1,012.5", "1012.50", "0.00", True),
        ("$4.6+$0.4", "$10 Entry", "0.00", "10.00", True),
        ("$4.6+$0.4", "T$8.61", "0.00", "8.61", True),
        ("$4.6+$0.4", "0 chips", "0.00", "0.00", False),
        ("$2.3+$0.4+$2.3", "$12.5", "12.50", "0.00", None),
        ("$2.3+$0.4+$2.3", "$0", "0.00", "0.00", False),
    ],
)
def test_what_a_gg_total_means(api, buy_in, won, cash, tickets, itm):
    row = booked(api, gg_summary(buy_in=buy_in, won=won))
    assert pick(row, "status", "investment", "cash", "tickets", "itm") == (
        "final",
        "5.00",
        cash,
        tickets,
        itm,
    )


def test_ggs_fractions_of_a_cent_are_added_before_rounding(api):
    closing = "You made 2 re-entries and received a total of ¥0."
    row = booked(api, gg_summary(buy_in="¥0.105+¥0.02+¥0.125", closing=closing))
    assert pick(row, "currency", "buy_in", "investment") == ("CNY", "0.25", "0.75")


def test_ggs_hands_alone_show_no_money(api):
    row = booked(api, gg_hand(2, time="2026/03/01 19:05:00") + gg_hand(1, busts=True))
    assert pick(row, "entries", *MONEY) == (2, "pending", None, None, None, None, None)


@pytest.mark.parametrize(("name", "stack"), [("Daily Turbo $5", 20_000), ("Triple $5 [3-Stack]", 10_000)])
def test_a_free_extra_stack_is_not_a_reentry(api, name, stack):
    hands = gg_hand(2, name=name, time="2026/03/01 19:05:00", stack=stack) + gg_hand(1, name=name, busts=True)
    assert pick(booked(api, hands, gg_summary()), "status", "entries") == ("final", 1)


def test_coinpoker_is_always_pending(api):
    row = booked(api, coin_hand())
    assert pick(row, "room", "currency", *MONEY) == (
        "coinpoker",
        "USDT",
        "pending",
        "5.50",
        None,
        None,
        None,
        None,
    )
