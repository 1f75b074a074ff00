"""Each type of object that the feed carries."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Case, Count, Max, OuterRef, Q, QuerySet, Subquery, Sum, TextField, Value, When
from django.db.models.functions import Cast, Concat
from rest_framework.serializers import BaseSerializer

from accounts.models import User
from bankroll.models import Entry, MonthlyLimit, ReserveRule, RunningSession, Session, TicketUse
from bankroll.serializers.entries import BankrollEntrySerializer
from bankroll.serializers.running import RunningSessionSerializer
from bankroll.serializers.sessions import SessionSerializer
from core.sql import plain_rows
from imports.filing import CASH
from imports.models import Dossier
from live.models import ChipSet, LiveGame
from live.serializers.replies import LiveGameSerializer
from live.views.nights import LiveGameViewSet
from mentor.models import PayoutTable, StudyItem
from mentor.selectors import queued_hands
from mentor.serializers.study import StudyItemSerializer
from mentor.views.study import StudyItemViewSet
from notes.models import Note, PlayerNote
from notes.selectors import own_notes
from notes.views import NoteView
from overview.models import ExchangeRate
from overview.serializers.rates import ExchangeRateSerializer
from settlement.models import Game, Group, Member, Transfer
from settlement.selectors import games_in_full, tabs_in_full
from settlement.serializers.groups import GroupSerializer
from settlement.serializers.replies import GameSerializer, TabSerializer
from settlement.views.groups import MemberViewSet
from tournaments.models import Audit, ScreenName, Tournament
from tournaments.noted import with_subjects
from tournaments.serializers.audits import AuditSerializer
from tournaments.serializers.confirmations import BulkClosingSerializer
from tournaments.serializers.notes import NotedSerializer
from tournaments.serializers.tournaments import ScreenNameSerializer, TournamentSerializer
from tournaments.services.confirmations import closings
from tournaments.views.audits import AuditViewSet
from tracker.views import OpponentView

from . import shapes

Serializer = type[BaseSerializer[Any]]
Rows = Callable[[User], QuerySet[Any]]


def object_id(key: Any) -> str:
    """One spelling of a primary key. SQLite writes a UUID without its dashes.

    >>> object_id("0" * 32), object_id(7)
    ('00000000-0000-0000-0000-000000000000', '7')
    """
    return str(UUID(text)) if len(text := str(key)) == 32 else text


@dataclass(frozen=True)
class Source:
    type: str
    rows: Rows
    serializer: Serializer
    stamp: Sequence[Any] = ("updated_at",)
    """Columns and expressions. Whenever an object would be shown differently, one of them must differ."""
    view: Any = None
    """The one that writes it, if that has `state_fields`."""
    has_etag: bool = True
    completed: Callable[[User, list[Any]], Iterable[Any]] = lambda owner, rows: rows
    """What the serializer takes for each row, in the same order."""

    def stamps(self, owner: User) -> list[Any]:
        """A row for each object: its id, and then its stamp."""
        # As text, because making UUIDs and times of them would take several times as long as the query.
        columns = [Cast(each, TextField()) for each in ("pk", *self.stamp)]
        # Every object is shown in the owner's language and time zone.
        preferences = Value(f"{owner.language} {owner.time_zone}", TextField())
        return plain_rows(self.rows(owner).order_by("pk").values_list(*columns, preferences))

    def shown(self, owner: User, ids: Sequence[str], context: dict[str, Any]) -> dict[str, Any]:
        """By id, those that still exist."""
        rows = list(self.rows(owner).filter(pk__in=ids))
        shown = self.serializer(list(self.completed(owner, rows)), many=True, context=dict(context)).data
        return {object_id(row.pk): each for row, each in zip(rows, shown, strict=True)}


def _owned(rows: Any, by: str = "owner") -> Rows:
    return lambda owner: rows.filter(**{by: owner})


def _parts(rows: Any, link: str, to: str = "pk") -> tuple[Subquery, Subquery]:
    """A stamp for the rows that an object shows as its parts. The count tells when one is deleted."""
    own = rows.filter(**{link: OuterRef(to)}).order_by().values(link)
    return Subquery(own.annotate(at=Max("updated_at")).values("at")), Subquery(
        own.annotate(n=Count("*")).values("n")
    )


# A note or a queued hand shows its hand or tournament only while that is imported. A dossier's revision rises when
# its texts arrive, which is before they are read, and begins again if it is deleted and imported anew.
_IMPORTED = Subquery(
    Dossier.objects.filter(
        owner=OuterRef("owner"), network=OuterRef("network"), number=OuterRef("tournament_number")
    ).values_list(
        Concat("pk", Value(" "), "revision", Value(" "), "version", "stale", output_field=TextField())
    )
)


def _notes(owner: User) -> QuerySet[Note]:
    """A note does not say which day's dossier has its cash hand, so it follows them all."""
    days = Dossier.objects.filter(owner=owner, kind=CASH).aggregate(
        days=Count("pk"),
        last=Max("pk"),
        revisions=Sum("revision"),
        versions=Sum("version"),
        unread=Count("pk", filter=Q(stale=True)),
    )
    return own_notes(owner).alias(
        imported=Case(When(tournament_number="", then=Value(str(days), TextField())), default=_IMPORTED)
    )


SOURCES = [
    Source("session", _owned(Session.objects), SessionSerializer),
    Source("running_session", _owned(RunningSession.objects), RunningSessionSerializer),
    Source("bankroll_entry", _owned(Entry.objects), BankrollEntrySerializer),
    Source("exchange_rate", _owned(ExchangeRate.objects), ExchangeRateSerializer),
    Source(
        "reserve_rule",
        _owned(ReserveRule.objects),
        shapes.StoredRuleSerializer,
        ("updated_at", "room"),
        has_etag=False,
    ),
    Source(
        "monthly_limit",
        _owned(MonthlyLimit.objects),
        shapes.StoredLimitSerializer,
        ("maximum",),
        has_etag=False,
    ),
    Source(
        "group",
        _owned(Group.objects.prefetch_related("members")),
        GroupSerializer,
        ("updated_at", *_parts(Member.objects, "group")),
    ),
    Source(
        "member", _owned(Member.objects, "group__owner"), shapes.GroupMemberSerializer, view=MemberViewSet
    ),
    Source(
        "chip_set", _owned(ChipSet.objects, "group__owner"), shapes.StoredChipSetSerializer, has_etag=False
    ),
    Source(
        "game",
        _owned(games_in_full()),
        GameSerializer,
        (
            *("updated_at", "group", "tab", "tab__updated_at"),
            *_parts(Transfer.objects, "game"),
            *_parts(Member.objects, "players__game"),
            *_parts(Member.objects, "non_players__game"),
        ),
    ),
    Source(
        "tab",
        _owned(tabs_in_full()),
        TabSerializer,
        (
            "updated_at",
            "group",
            *_parts(Transfer.objects, "tab"),
            *_parts(Game.objects, "tab"),
            *_parts(Member.objects, "group", "group"),
        ),
    ),
    Source(
        "live_game",
        _owned(LiveGame.objects.prefetch_related("events")),
        LiveGameSerializer,
        ("updated_at", "group", "group__chip_set__updated_at"),
        LiveGameViewSet,
    ),
    Source("tournament", _owned(Tournament.objects), TournamentSerializer),
    Source(
        "ticket_use",
        _owned(TicketUse.objects),
        shapes.StoredTicketUseSerializer,
        ("paid_with_ticket",),
        has_etag=False,
    ),
    Source("payouts", _owned(PayoutTable.objects), shapes.StoredPayoutsSerializer, has_etag=False),
    Source("screen_name", _owned(ScreenName.objects), ScreenNameSerializer),
    Source("audit", _owned(Audit.objects), AuditSerializer, view=AuditViewSet),
    Source("closing", lambda owner: closings(owner.pk), BulkClosingSerializer, ("updated_at", "closed")),
    Source("note", _notes, NotedSerializer, ("updated_at", "imported"), NoteView, completed=with_subjects),
    Source("player_note", _owned(PlayerNote.objects), shapes.StoredPlayerNoteSerializer, view=OpponentView),
    Source(
        "study_item",
        _owned(StudyItem.objects),
        StudyItemSerializer,
        ("updated_at", _IMPORTED),
        StudyItemViewSet,
        completed=queued_hands,
    ),
]
BY_TYPE = {source.type: source for source in SOURCES}
