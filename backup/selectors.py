"""Making a backup."""

import json
from collections.abc import Iterable
from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.db.models import Model
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.serializers import Serializer

from accounts.models import User
from bankroll.facts import DEFAULTS
from bankroll.models import Entry, MonthlyLimit, ReserveRule, RoomName, RunningSession, Session, TicketUse
from core.locking import owner_lock
from core.money import Money
from live.models import ChipSet, LiveGame
from overview.models import ExchangeRate
from settlement.ledgers import Ledger
from settlement.models import Game, Group, Tab
from settlement.transfers import Payment

from . import schema
from .schema import bankroll, live, nights, rates

Record = dict[str, Any]

_UNSAID = DEFAULTS | {"origin": ""}


def backup(owner: User) -> bytes:
    """JSON. Its sessions leave out the fields that were not filled in."""

    def own(model: type[Model], *order: str) -> Any:
        return model._default_manager.filter(owner=owner).order_by(*order or ("created_at", "id"))

    with owner_lock(owner.pk):  # so that a night and its payments are of the same moment
        hosts = {session.game_night: session for session in own(Session).exclude(game_night=None)}
        games = own(Game).prefetch_related("players", "non_players", "transfers")
        chip_sets = ChipSet.objects.filter(group__owner=owner).order_by("created_at", "id")
        parts = {
            "running_sessions": [_running(running) for running in own(RunningSession)],
            "reserve_rules": [_rule(rule) for rule in own(ReserveRule, "room", "currency")],
            "monthly_limits": _records(bankroll.BackupMonthlyLimit, own(MonthlyLimit, "currency")),
            "room_names": _records(bankroll.BackupRoomName, own(RoomName, "key")),
            "ticket_uses": _records(bankroll.BackupTicketUse, own(TicketUse, "network", "number")),
            "groups": [_group(group) for group in own(Group).prefetch_related("members")],
            "tabs": [_tab(tab) for tab in own(Tab).prefetch_related("transfers")],
            "games": [_game(game, hosts.get(game.pk)) for game in games],
            "live_games": [_live_game(night) for night in own(LiveGame).prefetch_related("events")],
            "chip_sets": [_chip_set(each) for each in chip_sets],
        }
    # These are many, and need no lock. One whose night has just been deleted is still in that night.
    in_nights = {session.pk for session in hosts.values()}
    sessions = own(Session).filter(game_night=None).iterator()
    document = {
        "format": schema.FORMAT,
        "version": schema.VERSION,
        "created_at": timezone.now(),
        "notice": _(
            "Imported tournaments, their corrections and notes, and your time zone are not in this file. "
            "“Export everything” has them."
        ),
        "tournaments_left_out": owner.tournaments.count(),
        "sessions": [_session(session) for session in sessions if session.pk not in in_nights],
        "entries": [_entry(entry) for entry in own(Entry).iterator()],
        "exchange_rates": _records(rates.BackupExchangeRate, own(ExchangeRate).iterator()),
    }
    return json.dumps(document | parts, default=_as_text, ensure_ascii=False).encode()


def _record(layout: type[Serializer[Any]], row: object, /, **given: Any) -> Record:
    """The layout's fields: those `given`, and the rest from the row's attributes of the same name."""
    return {name: given[name] if name in given else getattr(row, name) for name in layout._declared_fields}


def _records(layout: type[Serializer[Any]], rows: Iterable[object]) -> list[Record]:
    return [_record(layout, row) for row in rows]


def _filled(record: Record) -> Record:
    return {name: value for name, value in record.items() if name not in _UNSAID or value != _UNSAID[name]}


def _session(session: Session) -> Record:
    return _filled(_record(bankroll.BackupSession, session, **vars(session.facts)))


def _running(running: RunningSession) -> Record:
    facts = running.facts
    rebuys = _records(bankroll.BackupRebuy, facts.rebuys)
    return _filled(_record(bankroll.BackupRunningSession, running, **vars(facts) | {"rebuys": rebuys}))


def _entry(entry: Entry) -> Record:
    return _filled(_record(bankroll.BackupEntry, entry, **vars(entry.facts)))


def _rule(rule: ReserveRule) -> Record:
    reference = rule.reference_buy_in_minor and Money(rule.reference_buy_in_minor, rule.currency).amount
    return _record(bankroll.BackupReserveRule, rule, reference_buy_in=reference)


def _group(group: Group) -> Record:
    return _record(nights.BackupGroup, group, members=_records(nights.BackupMember, group.members.all()))


def _plan(plan: Game | Tab) -> Record:
    return {
        "is_shared": bool(plan.share_token),
        "transfers": _records(nights.BackupTransfer, plan.transfers.all()),
    }


def _tab(tab: Tab) -> Record:
    return _record(
        nights.BackupTab, tab, **_plan(tab), carried=[Payment(*debt)._asdict() for debt in tab.carried]
    )


def _game(game: Game, host: Session | None) -> Record:
    seats = _records(nights.BackupSeat, Ledger.from_json(game.ledger).seats)
    return _record(
        nights.BackupGame,
        game,
        **_plan(game),
        ledger=game.ledger | {"seats": seats},
        players=_records(nights.BackupPlayer, game.players.all()),
        non_players=_records(nights.BackupNonPlayer, game.non_players.all()),
        host_player_id=host and host.game_player,
        host_session=host and _session(host),
    )


def _live_game(night: LiveGame) -> Record:
    return _record(
        live.BackupLiveGame,
        night,
        levels=_records(live.BackupLevel, night.blind_levels),
        is_shared=bool(night.share_token),
        has_co_host=bool(night.co_host_token),
        events=_records(live.BackupEvent, night.events.all()),
    )


def _chip_set(chip_set: ChipSet) -> Record:
    colours = [{"colour": colour, "chips": chips} for colour, chips in chip_set.colours]
    return _record(live.BackupChipSet, chip_set, colours=colours)


def _as_text(value: object) -> str:
    """Django's own encoder would cut times to the millisecond."""
    match value:
        case datetime():
            return value.astimezone(UTC).isoformat()
        case Decimal():
            return f"{value:f}"
        case date() | UUID():
            return str(value)
    raise TypeError(f"{type(value)} has no place in a backup")
