"""A few months of an invented player's life, put in through the same services as anyone's."""

import io
from calendar import TUESDAY
from collections.abc import Iterator
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import chain, takewhile
from random import Random
from typing import Any

from django.utils import timezone

from accounts.models import User
from bankroll.services.entries import record_entry
from bankroll.services.rules import set_monthly_limits, set_reserve_rule
from bankroll.services.sessions import log_session
from core.models import Job
from histories.examples import career, play_sitting, room_files, zipped
from histories.networks import Room
from imports.services import SentFile, start_import
from mentor.services.requests import request_report, request_study
from overview.services import add_rate
from settlement import services as home_games
from settlement.calculator import Terms
from settlement.ledgers import typed_ledger
from settlement.models import Group
from settlement.services.hosts import claim_player
from tournaments.models import Tournament

from .demo_nights import play_live_nights

SEED = 7
REGULARS = ("Ana", "Bia", "Caio", "Davi", "Eva", "Gil")
CLUB = "Clube do Feltro"


def fill(user: User, *, days: int) -> Iterator[Job]:
    """Each job that it yields must have ended before it is asked for more."""
    random = Random(SEED)
    start = timezone.localtime(timezone=user.zone).replace(hour=19, minute=0, second=0, microsecond=0)
    start -= timedelta(days=days)
    evenings = [start + timedelta(days=day) for day in range(days)]
    _bankrolls(user, start)
    _exchange_rates(user, evenings)
    _live_sessions(user, random, evenings[1::4])
    group = _home_games(user, random, [evening for evening in evenings if evening.weekday() == TUESDAY][-7:])
    play_live_nights(user, group, last_evening=evenings[-1])

    events = takewhile(lambda event: event.started_at < evenings[-1], career(seed=SEED, start=start))
    sittings = (
        (
            f"cash {number}.txt",
            play_sitting(number=number, started_at=evening - timedelta(hours=5), hands=120).text,
        )
        for number, evening in enumerate(evenings[2::7], 1)
    )
    archive = zipped(chain((file for event in events for file in room_files(event).items()), sittings))
    yield start_import(owner=user, files=[SentFile("demo.zip", len(archive), io.BytesIO(archive))])
    for tournament in Tournament.objects.filter(owner=user, has_bounties=False).order_by("-hand_count")[:3]:
        yield request_report(owner=user, tournament=tournament)
        yield request_study(owner=user, tournament=tournament)


def _bankrolls(user: User, start: datetime) -> None:
    opened = start.date() - timedelta(days=1)
    for room, currency, amount in (
        (Room.POKERSTARS_COM, "USD", 500),
        (Room.GGPOKER, "USD", 400),
        (CLUB, "BRL", 3000),
    ):
        record_entry(
            owner=user, date=opened, room=room, currency=currency, kind="deposit", amount=Decimal(amount)
        )
        set_reserve_rule(owner=user, room=room, currency=currency, buy_ins=10 if room == CLUB else 50)
    set_monthly_limits(owner=user, minutes=80 * 60, losses={"BRL": Decimal(1500), "USD": Decimal(400)})


def _exchange_rates(user: User, evenings: list[datetime]) -> None:
    for evening, rate in ((evenings[0], "5.40"), (evenings[len(evenings) // 2], "5.25")):
        add_rate(owner=user, from_currency="USD", to_currency="BRL", date=evening.date(), rate=Decimal(rate))


def _live_sessions(user: User, random: Random, evenings: list[datetime]) -> None:
    for index, evening in enumerate(evenings):
        where: dict[str, Any] = {"room": CLUB, "currency": "BRL", "started_at": evening, "game": "NLH"}
        if index % 4 == 3:
            prize = Decimal(random.choice([0, 0, 0, 260, 540]))
            log_session(
                owner=user, kind="tournament", buy_in=Decimal(100), fee=Decimal(20), prize=prize, **where
            )
        else:
            bought = random.choice([200, 200, 400])
            played: dict[str, Any] = {
                "stakes": "1/2",
                "minutes": random.randrange(120, 360, 15),
                "buy_in": Decimal(bought),
            }
            left_with = Decimal(max(0, round(random.gauss(bought + 35, 170))))
            log_session(owner=user, kind="cash", cash_out=left_with, **played, **where)


def _home_games(user: User, random: Random, evenings: list[datetime]) -> Group:
    group = home_games.create_group(owner=user, name="Terça")
    # The key is the central bank's own example, which belongs to nobody.
    key = "123e4567-e12b-12d1-a456-426655440000"
    for name in REGULARS:
        home_games.add_member(group=group, name=name, pix_key=key, show_payment_details=True)
    games = []
    for evening in evenings:
        bought = [random.choice([50, 50, 100, 150]) for _ in REGULARS]
        cuts = [0, *sorted(random.randrange(0, sum(bought), 5) for _ in REGULARS[1:]), sum(bought)]
        rows = [
            (name, Decimal(bought[at]), Decimal(cuts[at + 1] - cuts[at])) for at, name in enumerate(REGULARS)
        ]
        game = home_games.save_game(
            owner=user,
            ledger=typed_ledger(rows),
            terms=Terms(currency="BRL"),
            played_on=evening.date(),
            group=group,
        )
        for transfer in game.transfers.all()[: 1 if evening in evenings[-4:] else None]:
            home_games.mark_transfer(transfer=transfer, paid=True)
        claim_player(player=game.players.get(name=REGULARS[0]), minutes=240)
        games.append(game)
    if combined := games[-4:-2]:
        home_games.open_tab(group=group, games=combined)
    return group
