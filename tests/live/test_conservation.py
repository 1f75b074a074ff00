"""Whatever is tapped, in whatever order, no money is made or lost."""

from collections import Counter
from datetime import timedelta
from decimal import Decimal

import pytest
from django.utils import timezone
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from core.errors import Refusal
from live import services
from live.models import LiveGame
from live.selectors import board_of
from live.services import Origin, Tap
from live.table.lines import Kind
from settlement.costs import cost_balances
from tests.privacy.routes import undone

NAMES = ["Ana", "Bia", "Caio", "Davi", "Eva"]
names = st.sampled_from(NAMES)
amounts = st.integers(1, 99_999).map(lambda cents: Decimal(cents) / 100)


def taps(kind, **fields):
    return st.builds(Tap, kind=st.just(kind), player=names, **fields)


BUYING = taps("buy_in", amount=amounts) | taps("rebuy", amount=amounts)
COST = taps("cost", description=st.just("Pizza"), amount=amounts, shared_by=st.lists(names, max_size=4))
CASH = BUYING | COST | taps("cash_out", amount=amounts) | taps("cash_out", chips=st.integers(0, 99_999))
TOURNAMENT = (
    BUYING
    | COST
    | taps("add_on", amount=amounts)
    | taps("elimination", eliminated_by=st.lists(names, min_size=1, max_size=3))
)


def moves(taps):
    """Each is a tap with how long it waited, and perhaps a line that it corrects; or else a line to strike out."""
    tap = st.tuples(taps, st.sampled_from([0, 0, 0, 5, 30]), st.sampled_from([None] * 5 + [0, 1, 2, 3]))
    return st.lists(tap | tap | tap | st.integers(0, 30), min_size=5, max_size=30)


def play(night, move):
    events = list(night.events.all())
    if isinstance(move, int):
        return events and services.strike_event(
            night=night, event_id=events[move % len(events)].pk, origin=Origin()
        )
    tap, minutes, wrong = move
    replaces = events[wrong % len(events)].pk if events and wrong is not None else None
    return services.log_event(
        night=night, tap=tap, origin=Origin(at=timezone.now() - timedelta(minutes=minutes)), replaces=replaces
    )


def played(user, log, **terms):
    night = services.start_night(owner=user, currency="BRL", buy_in=Decimal(10), **terms)
    LiveGame.objects.update(created_at=timezone.now() - timedelta(hours=2))
    for move in [(Tap(kind="buy_in", player=name), 60, None) for name in NAMES[:3]] + log:
        before = board_of(night).lines
        try:
            play(night, move)
        except Refusal:
            assert board_of(night).lines == before
        board = board_of(night)
        paid = sum(
            line.amount_minor + line.bounty_minor
            for line in board.lines
            if line.kind in ("buy_in", "rebuy", "add_on")
        )
        assert board.table.paid_minor == paid == board.table.taken_minor + board.table.on_the_table_minor
    for name in ("Yara", "Zeca"):
        services.log_event(night=night, tap=Tap(kind="buy_in", player=name), origin=Origin())
    return night


def check_settled(night):
    table, game = board_of(night).table, services.close_night(night=night)
    nets = {player.name: player.net_minor for player in table.players.values()}
    assert {player.name: player.result_minor for player in game.players.all()} == nets
    assert sum(nets.values()) == 0
    left = Counter(nets)
    left.update(cost_balances(table.costs))
    for transfer in game.transfers.all():
        left.update({transfer.payer: transfer.amount_minor, transfer.payee: -transfer.amount_minor})
    assert not any(left.values())


SETTINGS = settings(
    phases=[Phase.generate], max_examples=40, deadline=None, suppress_health_check=list(HealthCheck)
)


@pytest.mark.trial
@SETTINGS
@given(moves(CASH), st.sampled_from(["0.01", "0.0033", "0.25"]))
def test_a_cash_night_settles_to_the_cent(user, log, chip_value):
    with undone():
        night = played(user, log, chip_value=Decimal(chip_value))
        *others, last = board_of(night).table.seated
        for player in others:
            services.log_event(
                night=night, tap=Tap(kind="cash_out", player=player.name, chips=7), origin=Origin()
            )
        left = Decimal(board_of(night).table.on_the_table_minor) / 100
        for kind, amount in (
            [("rebuy", 1 - left), ("cash_out", Decimal(1))] if left <= 0 else [("cash_out", left)]
        ):
            services.log_event(
                night=night, tap=Tap(kind=kind, player=last.name, amount=amount), origin=Origin()
            )
        check_settled(night)


@pytest.mark.trial
@SETTINGS
@given(
    moves(TOURNAMENT),
    st.sampled_from([None, Decimal("3.33")]),
    st.sampled_from(["icm", "chips", None]),
    st.data(),
)
def test_a_tournament_pays_out_all_that_was_paid_in(user, log, bounty, method, data):
    with undone():
        night = played(user, log, kind="tournament", bounty=bounty)
        winner, *others = (player.name for player in board_of(night).table.seated)
        stacks = {name: data.draw(st.integers(1, 10**6)) for name in (winner, *others)}
        ending = [Tap(kind=Kind.ELIMINATION, player=name, eliminated_by=[winner]) for name in others]
        for tap in [Tap(kind=Kind.DEAL, method=method, stacks=stacks)] if method else ending:
            services.log_event(night=night, tap=tap, origin=Origin())
        check_settled(night)
