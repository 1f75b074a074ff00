"""From what someone tapped or typed to a line of the log, with the night's usual amounts and names filled in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from decimal import Decimal

from core.errors import Refusal, about
from core.money import Money
from live.limits import CHIPS
from live.selectors import Board
from live.table.base import foreign_line
from live.table.cash import CashTable
from live.table.clock import clock_at
from live.table.lines import Kind, Line
from live.table.payouts import Method
from settlement.names import name_key, tidy, valid_name
from settlement.selectors import aliases_of

Namer = Callable[[str], str]


@dataclass(frozen=True, kw_only=True)
class Tap:
    kind: str
    player: str = ""
    amount: Decimal | None = None
    chips: int | None = None
    counts: Mapping[str, int] = field(default_factory=dict)
    description: str = ""
    shared_by: Sequence[str] = ()
    eliminated_by: Sequence[str] = ()
    method: str = ""
    stacks: Mapping[str, int] = field(default_factory=dict)
    action: str = ""


def line_of(tap: Tap, now: Board, at: datetime) -> Line:
    """What it depends on, such as who shares a cost, is taken as it stood just before `at`."""
    kind, named = Kind(tap.kind), _namer(now)
    board = Board(now.night, [event for event in now.events if event.at < at], at)
    if kind is Kind.CLOCK:
        if not board.night.is_tournament:
            raise foreign_line()
        return clock_at(at, board.night.blind_levels, board.lines).line(_required(tap.action, "action"))
    if kind is Kind.DEAL:
        return Line(
            kind=kind, at=at, method=_required(tap.method, "method"), stacks=_stacks(tap.stacks, named)
        )
    with about("player"):
        line = Line(kind=kind, at=at, player=named(tap.player))
    if kind is Kind.ELIMINATION:
        return replace(line, eliminated_by=_names(tap.eliminated_by, named))
    line = _with_money(line, tap, board)
    return _as_cost(line, tap, board, named) if kind is Kind.COST else line


def preview_deal(board: Board, stacks: Mapping[str, int]) -> dict[Method, dict[str, int]]:
    if board.tournament is None:
        raise foreign_line()
    return {method: board.tournament.dealt(method, _stacks(stacks, _namer(board))) for method in Method}


def _namer(board: Board) -> Namer:
    """A name is spelt as the log first had it, or else as the group has it.

    A member who is renamed or merged during the night stays the player that the log knows.
    """
    aliases = aliases_of(board.night.group)
    spellings = {name_key(name): name for line in board.lines for name in line.names}
    members = {aliases[key]: name for key, name in spellings.items() if key in aliases}

    def named(typed: str) -> str:
        name = valid_name(typed)
        if name_key(name) not in spellings and (member := aliases.get(name_key(name))):
            name = members.get(member, member)
        return spellings.setdefault(name_key(name), name)

    return named


def _names(typed: Sequence[str], named: Namer) -> list[str]:
    return sorted(set(map(named, typed)), key=name_key)


def _stacks(typed: Mapping[str, int], named: Namer) -> dict[str, int]:
    if len(stacks := {named(name): chips for name, chips in typed.items()}) < len(typed):
        raise Refusal("duplicate_name", "A player has two stacks. Give each one once.").about("stacks")
    return stacks


def _with_money(line: Line, tap: Tap, board: Board) -> Line:
    night = board.night
    if (tap.amount is not None) + (tap.chips is not None) + bool(tap.counts) > 1:
        raise Refusal("amount_or_chips", "Give an amount, or chips, or a count by colour: only one of them.")
    chips = _counted(tap.counts, dict(board.colours)) if tap.counts else tap.chips
    if chips is not None:
        return _in_chips(replace(line, chips=chips, counts=dict(tap.counts)), board)
    with about("amount"):
        minor = (
            night.usual_minor.get(line.kind)
            if tap.amount is None
            else Money.exactly(tap.amount, night.currency).minor
        )
        if minor is None or (not minor and line.kind is not Kind.CASH_OUT and not night.is_tournament):
            raise Refusal("amount_required", "Say how much.")
    return replace(line, amount_minor=minor, bounty_minor=_bounty(line, board))


def _in_chips(line: Line, board: Board) -> Line:
    """Chips that are bought were paid for in money, whatever a chip is later said to be worth."""
    if not isinstance(board.table, CashTable) or line.kind is Kind.COST:
        raise Refusal("money_only", "Only a cash night's stacks can be in chips. Give an amount.").about(
            "chips"
        )
    board.table.chip()
    if line.kind is Kind.CASH_OUT:
        return line
    with about("chips"):
        paid = Money.exactly((line.chips or 0) * (board.night.chip_worth or Decimal()), board.night.currency)
        if not paid.minor:
            raise Refusal("amount_required", "Say how much.")
    return replace(line, amount_minor=paid.minor)


def _counted(counts: Mapping[str, int], colours: Mapping[str, int]) -> int:
    with about("counts"):
        if unknown := [colour for colour in counts if colour not in colours]:
            raise Refusal(
                "unknown_colour", "The group's chip set has no “%(colour)s”.", colour=unknown[0][:60]
            )
        CHIPS.check(chips := sum(count * colours[colour] for colour, count in counts.items()))
    return chips


def _bounty(line: Line, board: Board) -> int:
    """Whoever comes in with no bounty on their head pays for one."""
    if not board.night.bounty_minor or line.kind not in (Kind.BUY_IN, Kind.REBUY):
        return 0
    theirs = [each.kind for each in board.lines if each.player == line.player]
    moves = [kind for kind in theirs if kind in (Kind.BUY_IN, Kind.REBUY, Kind.ELIMINATION)]
    return board.night.bounty_minor if not moves or moves[-1] is Kind.ELIMINATION else 0


def _as_cost(line: Line, tap: Tap, board: Board, named: Namer) -> Line:
    """By default, all who have played so far share it."""
    if not line.amount_minor:
        raise Refusal("amount_required", "Say how much.").about("amount")
    if not (description := tidy(tap.description)):
        raise Refusal("required", "Say what the cost was for.").about("description")
    if not (shared_by := _names(tap.shared_by or list(board.table.players), named)):
        raise Refusal("nobody_shares", "Say who shares this cost.").about("shared_by")
    return replace(line, description=description, shared_by=shared_by)


def _required(value: str, name: str) -> str:
    if not value:
        raise Refusal("required", "A line of this kind needs its “%(name)s”.", name=name).about(name)
    return value
