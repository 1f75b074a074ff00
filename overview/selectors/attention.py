"""What keeps the books from being whole, or waits for the player."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from django.db.models import Exists, F, OuterRef, QuerySet, Sum

from bankroll.models import RunningSession, Session
from bankroll.rooms import room_label
from bankroll.selectors import Bankroll
from core.remarks import N_, Remark
from live.models import LiveGame
from overview.arithmetic.conversion import MissingRate
from settlement.models import Game, Tab
from tournaments.models import Tournament
from tournaments.terms import Status

from .debts import due_transfers
from .sources import Period

MOST_SUBJECTS = 5
MESSAGES = {
    "running_sessions": N_("Sessions that are still running, and have no result yet: %(count)s."),
    "open_live_nights": N_("Live nights that are still open: %(count)s."),
    "payment_claims": N_("Payments that guests say they made, for you to confirm: %(count)s."),
    "unbalanced_nights": N_("Nights whose pot does not balance: %(count)s."),
    "overlaps": N_("Sessions that overlap imported hands, and may count twice: %(count)s."),
    "rooms_to_merge": N_("Rooms that you keep under two names, whose play may count twice: %(count)s."),
    "pending_tournaments": N_("Tournaments with no result yet: %(count)s."),
    "nights_without_you": N_("Nights left out until you say which player you were: %(count)s."),
    "missing_rates": N_("Currencies that lack an exchange rate: %(count)s."),
}


@dataclass(frozen=True)
class Subject:
    """Something to open."""

    type: str
    id: UUID
    name: str
    day: date | None = None


@dataclass(frozen=True)
class Attention:
    code: str
    count: int
    subjects: Sequence[Subject] = ()
    """The latest few."""

    @property
    def remark(self) -> Remark:
        return Remark(self.code, MESSAGES[self.code], count=self.count)


def needing_attention(
    period: Period, bankrolls: Sequence[Bankroll], missing: Sequence[MissingRate]
) -> list[Attention]:
    """Of any date. Only a night without the host, who may not have played, is forgotten with its period."""
    owner = period.owner
    nights = Game.objects.filter(owner=owner)
    gap = Sum(
        F("players__cash_out_minor") - F("players__buy_in_minor") + F("players__adjustment_minor"), default=0
    )
    mirrored = Exists(Session.objects.filter(slot=OuterRef("slot")))
    pending = Tournament.objects.filter(owner=owner, is_hidden=False, status=Status.PENDING)
    found = [
        _listing("running_sessions", _running_sessions(period)),
        _listing("open_live_nights", _open_live_nights(period)),
        _claims(period),
        _listing("unbalanced_nights", _nights(nights.alias(gap=gap).exclude(gap=0))),
        _overlaps(bankrolls),
        _listing(
            "rooms_to_merge",
            _rooms(each for each in bankrolls if each.has_imports and each.records.namesakes),
        ),
        Attention("pending_tournaments", pending.count()),
        _listing(
            "nights_without_you",
            _nights(nights.filter(~mirrored, played_on__range=(period.first_day, period.last_day))),
        ),
        Attention("missing_rates", len(missing)),
    ]
    return [each for each in found if each.count]


def _listing(code: str, subjects: Iterable[Subject], count: int | None = None) -> Attention:
    listed = list(subjects)
    return Attention(code, len(listed) if count is None else count, listed[:MOST_SUBJECTS])


def _nights(games: QuerySet[Game]) -> Iterator[Subject]:
    for pk, title, group, day in games.order_by("-played_on", "-created_at").values_list(
        "pk", "title", "group__name", "played_on"
    ):
        yield Subject("game", pk, title or group or "", day)


def _rooms(bankrolls: Iterable[Bankroll]) -> Iterator[Subject]:
    return (Subject("bankroll", each.id, f"{each.label} · {each.currency}") for each in bankrolls)


def _running_sessions(period: Period) -> Iterator[Subject]:
    for pk, room, at in RunningSession.objects.filter(owner=period.owner).values_list(
        "pk", "room", "started_at"
    ):
        yield Subject("running_session", pk, room_label(room), at.astimezone(period.owner.zone).date())


def _open_live_nights(period: Period) -> Iterator[Subject]:
    nights = LiveGame.objects.filter(owner=period.owner, game=None)
    for pk, title, group, at in nights.values_list("pk", "title", "group__name", "created_at"):
        yield Subject("live_game", pk, title or group or "", at.astimezone(period.owner.zone).date())


def _claims(period: Period) -> Attention:
    claims = due_transfers(period.owner).exclude(claimed_minor=None)
    tabs = Tab.objects.filter(pk__in=claims.values("tab")).values_list("pk", "group__name", "created_at")
    subjects = [
        *_nights(Game.objects.filter(pk__in=claims.values("game"))),
        *(Subject("tab", pk, group or "", at.astimezone(period.owner.zone).date()) for pk, group, at in tabs),
    ]
    return _listing("payment_claims", subjects, claims.count())


def _overlaps(bankrolls: Sequence[Bankroll]) -> Attention:
    undecided = [sum(not overlap.session.counted for overlap in each.records.overlaps) for each in bankrolls]
    rooms = _rooms(each for each, count in zip(bankrolls, undecided, strict=True) if count)
    return _listing("overlaps", rooms, sum(undecided))
