"""What the formats share: the options given with a file, and the rows collected from it."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta, tzinfo
from decimal import Decimal
from typing import Any, NamedTuple

from bankroll.facts import EntryFacts, SessionFacts
from core.currencies import currency_code
from core.errors import Refusal
from core.money import Money
from core.remarks import N_, Remark
from core.tables import DateOrder, DecimalMark, Row, Table

from .cells import doubt_thousandths

_LINES_NAMED = 10

NO_ROOM = N_("Rows that name no room were put under “%(room)s”, which you can merge into another: %(lines)s.")
OWN_PROFIT = N_(
    "The file's own profit was kept where its other columns add up to something else, as with staking: "
    "%(lines)s."
)


@dataclass(frozen=True, kw_only=True)
class Options:
    """The currency, room and kind serve the rows that name none."""

    zone: tzinfo
    currency: str = ""
    room: str = ""
    kind: str = ""
    mapping: Mapping[str, str | int] | None = None
    date_order: DateOrder | None = None
    decimal_mark: DecimalMark | None = None


class Draft(NamedTuple):
    line: int
    columns: dict[str, Any]
    """Checked, and ready to store."""
    id: str
    """In our own exports."""


@dataclass
class Reading:
    format: str
    options: Options
    sessions: list[Draft] = field(default_factory=list)
    entries: list[Draft] = field(default_factory=list)
    repeats: Counter[str] = field(default_factory=Counter)
    """Rows that the file itself identifies, and has more than once."""
    _seen: set[tuple[str, Any]] = field(default_factory=set)
    _roomless: set[int] = field(default_factory=set)
    _noted: dict[tuple[str, str, str], list[int]] = field(default_factory=dict)

    def rows(
        self, table: Table, *, amounts: Sequence[str], times: Iterable[str], order: DateOrder | None = None
    ) -> Iterator[tuple[int, dict[str, Any]]]:
        """Each line with its values: `amounts` and `times` parsed or `None`, and the other columns as text."""
        options = self.options
        columns: dict[str, list[Any]] = {key: table.texts(key) for key in table.columns}
        columns |= {key: [None] * len(table.rows) for key in amounts}
        columns |= table.amounts(*filter(table.__contains__, amounts), mark=options.decimal_mark)
        if options.decimal_mark is None:
            for key in filter(table.__contains__, amounts):
                doubt_thousandths(table.cells(key), columns[key])
        columns |= table.times(*times, zone=options.zone, order=options.date_order or order)
        for line, *values in zip(table.lines, *columns.values(), strict=True):
            yield line, dict(zip(columns, values, strict=True))

    def currency(self, stated: str | None) -> str:
        if not (code := stated or self.options.currency):
            raise Refusal("currency_required", "No currency is given. Say which one the file is in.").about(
                "currency"
            )
        return currency_code(code)

    def room(self, stated: str | None, line: int, otherwise: str) -> str:
        if stated:
            return stated
        self._roomless.add(line)
        if not self.options.room:
            self.note(line, "no_room", NO_ROOM, otherwise)
        return self.options.room or otherwise

    def add_session(
        self,
        line: int,
        facts: SessionFacts,
        *,
        profit: Decimal | None = None,
        identity: str = "",
        own_id: str = "",
    ) -> None:
        """The export's own `profit` stands. `identity` is what the file tells this row from any other by."""
        if profit is not None and profit != facts.result:
            facts = facts.with_result(profit)
            self.note(line, "own_profit", OWN_PROFIT)
        columns = facts.columns()
        # By the file's own clock, so that the row is still known after the player changes time zone.
        marks = ("kind", "currency", "cost_minor", "result_minor", "tournament_number")
        likeness = " ".join([f"{facts.started_at:%Y%m%d%H%M}", *(str(columns[name]) for name in marks)])
        self._add(self.sessions, Draft(line, columns, own_id), identity or own_id, likeness)

    def add_entry(self, line: int, facts: EntryFacts, *, at: datetime, own_id: str = "") -> None:
        """It holds from `at`, unless that is a bare day."""
        # Rows of the same minute keep their order: a balance would swallow a deposit made just after it.
        moment = None if at.time() == time.min else at + timedelta(microseconds=line)
        columns = facts.columns()
        likeness = " ".join(
            str(columns[name]) for name in ("date", "kind", "currency", "amount_minor", "notes")
        )
        self._add(self.entries, Draft(line, columns | {"effective_at": moment}, own_id), own_id, likeness)

    def note(self, line: int, code: str, template: str, room: str = "") -> None:
        self._noted.setdefault((code, template, room), []).append(line)

    @property
    def warnings(self) -> list[Remark]:
        if not (self.sessions or self.entries):
            return [Remark("no_rows", "The file has a header, and no rows under it.")]
        return [
            Remark(code, template, room=room, lines=_lines(lines))
            for (code, template, room), lines in self._noted.items()
        ]

    def _add(self, drafts: list[Draft], draft: Draft, identity: str, likeness: str) -> None:
        if (
            draft.line not in self._roomless
        ):  # the room given with the file may differ from one time to the next
            likeness += f" {draft.columns['room']}"
        if (identity, likeness) in self._seen:
            if identity:
                self.repeats["sessions" if drafts is self.sessions else "entries"] += 1
                return
            self.note(
                draft.line, "repeated_row", N_("Rows that look like an earlier one were kept: %(lines)s.")
            )
        self._seen.add((identity, likeness))
        draft.columns["origin"] = hashlib.blake2b((identity or likeness).encode(), digest_size=16).hexdigest()
        drafts.append(draft)


class Format(NamedTuple):
    name: str
    find: Callable[[Iterable[list[Row]]], Table | None]
    read: Callable[[Table, Reading], None]


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Makes a broken rule name its line."""
    try:
        yield
    except Refusal as refusal:
        if "line" in refusal.extra:
            raise
        located = Refusal(
            refusal.code,
            "Line %(line)s%(field)s: %(reason)s",
            line=line,
            field=f", {refusal.field}" if refusal.field else "",
            reason=refusal.remark,
        )
        raise located.carrying(line=line, **refusal.extra) from refusal


def rounded(amount: Decimal | None, currency: str) -> Decimal:
    """An amount that another program worked out, which may hold a fraction of a cent. Empty is zero."""
    return Money.rounded(amount, currency).amount if amount else Decimal(0)


def minutes_between(start: datetime | None, end: datetime | None) -> int | None:
    if start is None or end is None:
        return None
    if (seconds := end.timestamp() - start.timestamp()) < 0:
        raise Refusal("ends_before_start", "The session ends before it starts.")
    return round(seconds / 60)


def _lines(lines: list[int]) -> Remark:
    if len(lines) == 1:
        return Remark("line", "line %(number)s", number=lines[0])
    named = ", ".join(map(str, lines[:_LINES_NAMED]))
    return Remark("lines", "lines %(numbers)s", numbers=f"{named}…" if len(lines) > _LINES_NAMED else named)
