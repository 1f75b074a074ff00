"""A year's results by month, room and currency."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import User
from bankroll.rooms import room_label
from core.currencies import PLAY_MONEY
from core.folding import name_key
from core.money import Money
from core.tables import write_csv
from core.tables.writing import Value
from overview.arithmetic.conversion import Converted, Converter
from overview.arithmetic.results import Result, Total, grouped, sum_of

from .rates import converter
from .sources import SOURCES, Period, read_sources, totals_of


@dataclass(frozen=True)
class Line:
    """Results of one currency, added up. The month or the room is None in a line that covers several."""

    currency: str
    by_source: dict[str, int]
    converted: Money | None
    """None for play money, while one of its rates is missing, or if no conversion was asked for."""
    month: date | None = None
    room: str | None = None

    @property
    def result(self) -> int:
        return sum(self.by_source.values())

    @property
    def month_label(self) -> str | None:
        return f"{self.month:%Y-%m}" if self.month else None

    @property
    def room_label(self) -> str | None:
        return self.room and room_label(self.room)


@dataclass(frozen=True)
class CurrencyYear:
    total: Line
    by_month: list[Line]
    by_room: list[Line]
    rows: list[Line]
    """By month and then room."""
    sources: list[str]
    """Those that make up the result, if there are several."""
    is_converted: bool


@dataclass(frozen=True)
class YearReport:
    year: int
    currencies: list[CurrencyYear]
    converted: Converted | None


def year_report(owner: User, *, year: int | None = None, convert_to: str | None = None) -> YearReport:
    """By default, this year's."""
    year = year or timezone.localdate(timezone=owner.zone).year
    results, _spans = read_sources(Period(owner, date(year, 1, 1), date(year, 12, 31)))
    totals = totals_of(results)
    rates = converter(owner, convert_to, [each.currency for each in totals]) if convert_to else None
    return YearReport(
        year, [_tables(each, rates) for each in totals], rates.convert(results) if rates else None
    )


def year_csv(report: YearReport) -> bytes:
    """A row for each month, room and currency, and no totals, so that a spreadsheet can add up any column."""
    headings = [
        _("Month"),
        _("Room"),
        _("Currency"),
        *(str(each.label) for each in SOURCES.values()),
        _("Result"),
    ]
    if report.converted:
        headings.append(_("Converted to %(currency)s") % {"currency": report.converted.currency})
    rows: list[list[Value]] = []
    for line in (line for each in report.currencies for line in each.rows):
        amounts = (Money(minor, line.currency) for minor in (*line.by_source.values(), line.result))
        rows.append([line.month_label, line.room_label, line.currency, *amounts])
        if report.converted:
            # An empty cell would add up as zero without a word.
            rows[-1].append(line.converted or ("" if line.currency == PLAY_MONEY else _("rate missing")))
    return write_csv(headings, rows, language=get_language())


def _tables(total: Total, rates: Converter | None) -> CurrencyYear:
    def line(results: Sequence[Result], month: date | None = None, room: str | None = None) -> Line:
        sources = grouped(results, lambda each: each.source)
        by_source = {name: sum_of(sources.get(name, ())) for name in SOURCES}
        its_total = rates.convert(results).total if rates and total.currency != PLAY_MONEY else None
        converted = Money(its_total.result, its_total.currency) if its_total else None
        return Line(total.currency, by_source, converted, month, room)

    by_room = sorted(total.results, key=lambda each: name_key(room_label(each.room)))
    by_month = sorted(by_room, key=lambda each: each.month)
    sources = [each.source for each in total.by_source]
    return CurrencyYear(
        line(total.results),
        [line(own, month) for month, own in grouped(by_month, lambda each: each.month).items()],
        [line(own, room=room) for room, own in grouped(by_room, lambda each: each.room).items()],
        [line(own, *place) for place, own in grouped(by_month, lambda each: (each.month, each.room)).items()],
        sources=sources if len(sources) > 1 else [],
        is_converted=rates is not None and total.currency not in {rates.currency, PLAY_MONEY},
    )
