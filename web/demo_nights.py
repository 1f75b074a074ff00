"""The demo's live nights: a cash night and a tournament that are closed, and one that is being played."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from typing import Unpack

from django.utils import timezone

from accounts.models import User
from live import services
from live.models import LiveGame, NightKind
from live.services import Origin, Tap
from live.services.nights import Settings
from settlement.models import Group

Script = Sequence[tuple[int, Tap]]
"""Each tap, after the minutes from the start at which it is made."""

BUY_IN = Decimal(50)
COLOURS = (("Branca", 25), ("Vermelha", 100), ("Preta", 500))


def _seated(*names: str) -> Script:
    return [(minute, Tap(kind="buy_in", player=name)) for minute, name in enumerate(names)]


CASH: Script = [
    *_seated("Ana", "Bia", "Caio", "Davi"),
    (48, Tap(kind="rebuy", player="Caio")),
    (95, Tap(kind="cost", player="Bia", amount=Decimal(80), description="Pizza")),
    (150, Tap(kind="cash_out", player="Davi", amount=Decimal(35))),
    (230, Tap(kind="cash_out", player="Ana", counts={"Branca": 20, "Vermelha": 30, "Preta": 18})),
    (232, Tap(kind="cash_out", player="Bia", chips=7000)),
    (233, Tap(kind="cash_out", player="Caio", chips=2000)),
]
TOURNAMENT: Script = [
    *_seated("Ana", "Bia", "Caio", "Eva", "Gil"),
    (10, Tap(kind="clock", action="start")),
    (42, Tap(kind="rebuy", player="Gil")),
    (105, Tap(kind="elimination", player="Caio", eliminated_by=["Eva"])),
    (131, Tap(kind="elimination", player="Gil", eliminated_by=["Ana"])),
    (170, Tap(kind="elimination", player="Ana", eliminated_by=["Eva"])),
    (195, Tap(kind="clock", action="pause")),
    (198, Tap(kind="deal", method="icm", stacks={"Eva": 38_000, "Bia": 22_000})),
]
PLAYING: Script = [*_seated("Ana", "Caio", "Eva", "Gil"), (55, Tap(kind="rebuy", player="Eva"))]


def play_live_nights(user: User, group: Group, *, last_evening: datetime) -> None:
    services.set_chip_set(group=group, colours=COLOURS)
    cash, tournament = (last_evening - timedelta(days=days) for days in (3, 1))
    services.close_night(night=_play(user, group, NightKind.CASH, cash, CASH, chip_value=Decimal("0.01")))
    services.close_night(
        night=_play(user, group, NightKind.TOURNAMENT, tournament, TOURNAMENT, bounty=Decimal(10))
    )
    _play(user, group, NightKind.CASH, timezone.now() - timedelta(minutes=80), PLAYING)


def _play(
    user: User, group: Group, kind: str, start: datetime, script: Script, **settings: Unpack[Settings]
) -> LiveGame:
    settings["buy_in"] = BUY_IN
    night = services.start_night(owner=user, group=group, kind=kind, currency="BRL", **settings)
    LiveGame.objects.filter(pk=night.pk).update(created_at=start)  # no line can be older than its night
    for minutes, tap in script:
        services.log_event(night=night, tap=tap, origin=Origin(at=start + timedelta(minutes=minutes)))
    return night
