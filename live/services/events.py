"""Writing in the log. The lines that stand can always be played through in time order."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.http import Http404
from django.utils import timezone

from core.errors import Conflict, Refusal
from core.limits import AMOUNT
from core.money import Money
from core.remarks import Remark
from live.limits import EVENTS
from live.models import Event, LiveGame
from live.selectors import Board, board_of
from live.table.lines import Kind, Line
from settlement.costs import valid_costs
from settlement.limits import PLAYERS
from settlement.services.locking import holding

from .taps import Tap, line_of

SAME_MOMENT = timedelta(minutes=1)
LONGEST_TRIP = timedelta(seconds=15)
"""How long a tap can be on its way, which makes it seem later than it was."""
INSTANT = timedelta(microseconds=1)
ALREADY_LOGGED = Remark(
    "already_logged",
    "Another phone had just written this down, so it counts once. If it happened twice, tap again.",
)


@dataclass(frozen=True, kw_only=True)
class Origin:
    """Where a tap comes from, by which its repeats are known."""

    key: str = ""
    """The same for each attempt to send one tap."""
    at: datetime | None = None
    device: str = ""
    seen: int | None = None
    """The number of the last line that the phone had shown."""
    co_host_token: str = ""


class Logged(NamedTuple):
    event: Event
    is_new: bool
    warnings: list[Remark]


def log_event(*, night: LiveGame, tap: Tap, origin: Origin, replaces: UUID | None = None) -> Logged:
    """A line that `replaces` another strikes that one out, and takes its time.

    A night with no usual buy-in takes that of its first.
    """
    with holding(night.owner_id, night):
        _check_link(night, origin)
        board = board_of(night)
        if earlier := _sent_before(board, origin.key):
            return Logged(earlier, is_new=False, warnings=[])
        check_open(night)
        wrong = _standing(board, replaces) if replaces else None
        line = line_of(tap, board, wrong.at if wrong else _moment(board, origin))
        if not wrong and (twin := _twin(board, line, origin)):
            _echo(twin, origin)
            return Logged(twin, is_new=False, warnings=[ALREADY_LOGGED])
        event = new_event(
            board, line, key=origin.key, device=origin.device, by_co_host=bool(origin.co_host_token)
        )
        check_log(night, [each for each in (*board.events, event) if each is not wrong])
        if wrong:
            _strike(wrong)
        event.save()
        if line.kind is Kind.BUY_IN and night.buy_in_minor is None:
            night.buy_in_minor = line.amount_minor
        night.save(update_fields=["buy_in_minor", "updated_at"])
    return Logged(event, is_new=True, warnings=[])


def strike_event(*, night: LiveGame, event_id: UUID, origin: Origin) -> None:
    """Striking out a line again changes nothing."""
    with holding(night.owner_id, night):
        _check_link(night, origin)
        board = board_of(night)
        if (event := _find(board, event_id)).struck_at:
            return
        check_open(night)
        try:
            check_log(night, [each for each in board.events if each is not event])
        except Refusal as refusal:
            raise Conflict(
                "later_lines_need_it",
                "Later lines rest on this one. Correct it, or strike those out first. Without it: %(why)s",
                why=refusal.remark,
            ) from None
        _strike(event)
        night.save(update_fields=["updated_at"])


def check_open(night: LiveGame) -> None:
    if night.game_id:
        raise Conflict(
            "night_closed", "This night has been closed. The host can reopen it, or correct the saved night."
        )


def new_event(board: Board, line: Line, **origin: object) -> Event:
    EVENTS.check(board.last_number + 1)
    fields = asdict(line)
    columns = {name: fields.pop(name) for name in ("kind", "at", "player", "amount_minor")}
    details = {name: value for name, value in fields.items() if value or (name == "chips" and value == 0)}
    return Event(live_game=board.night, number=board.last_number + 1, details=details, **columns, **origin)


def check_log(night: LiveGame, events: Iterable[Event]) -> None:
    """Refuses a log that cannot be played through, or that could not be saved as a night."""
    standing = sorted(
        (each for each in events if not each.struck_at), key=lambda each: (each.at, each.number)
    )
    lines = [each.line for each in standing]
    table = night.table_after(lines)
    PLAYERS.check(len({name for line in lines for name in line.names}))
    valid_costs(table.costs, night.currency)
    AMOUNT.check(float(Money(max(table.paid_minor, table.taken_minor), night.currency).amount))


def _check_link(night: LiveGame, origin: Origin) -> None:
    """It may have been revoked while the request waited for the lock."""
    if origin.co_host_token and origin.co_host_token != night.co_host_token:
        raise Http404


def _sent_before(board: Board, key: str) -> Event | None:
    return next((each for each in board.events if key and key in (each.key, *each.echoes.values())), None)


def _moment(board: Board, origin: Origin) -> datetime:
    """When it was tapped. The order of the log decides places and bounties, so no two taps share a moment.

    A phone sends its taps in order, and one that travelled faster must not overtake the one before it.
    """
    at = min(max(origin.at or board.now, board.night.created_at), board.now)
    own = [each.at for each in board.events if origin.device and each.device == origin.device]
    at = max([at, *(earlier for earlier in own if earlier - at <= LONGEST_TRIP)])
    taken = {each.at for each in board.events}
    while at in taken:
        at += INSTANT
    return at


def _find(board: Board, event_id: UUID) -> Event:
    if (event := next((each for each in board.events if each.pk == event_id), None)) is None:
        raise Http404
    return event


def _standing(board: Board, event_id: UUID) -> Event:
    if (event := _find(board, event_id)).struck_at:
        raise Conflict(
            "already_struck", "That line has already been struck out or corrected. Look at the log again."
        )
    return event


def _strike(event: Event) -> None:
    event.struck_at = timezone.now()
    event.save(update_fields=["struck_at", "updated_at"])


def _echo(event: Event, origin: Origin) -> None:
    PLAYERS.check(len(event.echoes) + 1)
    event.echoes[origin.device] = origin.key
    event.save(update_fields=["echoes", "updated_at"])


def _twin(board: Board, line: Line, origin: Origin) -> Event | None:
    """The same thing, written at about the same time on another phone, which this one had not yet shown.

    A line answers for one tap of each phone: of two rebuys here and one there, the second is new.
    """
    if origin.seen is None or not origin.device:
        return None
    others = (each for each in board.events if origin.device not in (each.device, *each.echoes))
    unseen = (each for each in others if each.number > origin.seen)
    near = (each for each in unseen if not each.struck_at and abs(each.at - line.at) <= SAME_MOMENT)
    return next((each for each in near if _gist(each.line) == _gist(line)), None)


def _gist(line: Line) -> object:
    """Without what follows from the moment at which it was written."""
    if line.kind is Kind.CLOCK:
        return line.action
    return {
        name: value for name, value in asdict(line).items() if value and name not in ("at", "bounty_minor")
    }
