"""How rough the ride was, and how much of the ROI can be believed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from core.drawdown import drawdown
from core.intervals import Interval, ratio_interval

from .figures import Totals

BANDS = 10
FIELDS_FOR_A_FIRM_INTERVAL = 3
"""No resampling sees a prize not yet won, so an interval runs low until the sample is a few times the field."""


class Result(NamedTuple):
    """A final tournament, or a bonus."""

    investment: int
    result: int
    itm: bool | None = None
    place: int | None = None
    field: int | None = None
    is_bonus: bool = False
    number: str = ""
    flight_number: str = ""


class Fall(NamedTuple):
    amount: int
    buy_ins: float | None
    tournaments: int


class Band(NamedTuple):
    top: float
    """It holds the places within this share of the field that the band before does not."""
    tournaments: int
    share: float | None


@dataclass(frozen=True)
class Places:
    first: int
    second: int
    third: int
    bands: list[Band]
    unknown: int
    unknown_share: float | None = None


@dataclass(frozen=True)
class Risk:
    largest_drawdown: Fall
    current_drawdown: Fall
    longest_run_without_cash: int
    current_run_without_cash: int
    best_result: int | None
    roi_without_best: float | None
    average_roi: float | None
    roi_interval: Interval | None
    interval_is_rough: bool
    places: Places


def assess(results: Sequence[Result], totals: Totals) -> Risk:
    """The results must be in the order in which they ended. Bonuses count only in the falls of the curve."""
    largest, current = _falls(results, totals)
    played = with_days_joined([each for each in results if not each.is_bonus])
    # An undetermined finish may have been a cash, so it ends a run too.
    runs = [len(list(run)) * is_dry for is_dry, run in groupby(each.itm is False for each in played)]
    best = max(played, key=lambda each: each.result, default=None)
    others_cost = totals.investment - best.investment if best else 0
    ratios = [each.result / each.investment for each in played if each.investment]
    fields = [each.field for each in played if each.field]
    return Risk(
        largest_drawdown=largest,
        current_drawdown=current,
        longest_run_without_cash=max(runs, default=0),
        current_run_without_cash=runs[-1] if runs else 0,
        best_result=best.result if best else None,
        roi_without_best=(totals.result - totals.bonus - best.result) / others_cost
        if best and others_cost
        else None,
        average_roi=fmean(ratios) if ratios else None,
        roi_interval=ratio_interval(
            [each.result for each in played], [each.investment for each in played], floor=-1
        ),
        interval_is_rough=not fields or len(played) < FIELDS_FOR_A_FIRM_INTERVAL * fmean(fields),
        places=_places(played),
    )


def _falls(results: Sequence[Result], totals: Totals) -> tuple[Fall, Fall]:
    def fall(amount: int, stop: int, length: int) -> Fall:
        played = sum(not each.is_bonus for each in results[stop - length : stop])
        return Fall(amount, totals.in_buy_ins(amount), played)

    found = drawdown(each.result for each in results)
    return (
        fall(found.largest, (found.bottom or 0) + 1, found.length),
        fall(found.current, len(results), found.current_length),
    )


def with_days_joined(played: list[Result]) -> list[Result]:
    """A flight and its later day are one try. Apart, one would be a sure loss and the other a freeroll."""
    continued = {each.flight_number for each in played} - {""}
    flights: dict[str, Result] = {}
    joined = []
    for each in played:
        whole = each
        if flight := flights.pop(each.flight_number, None):
            whole = each._replace(
                investment=each.investment + flight.investment, result=each.result + flight.result
            )
        if each.number in continued:
            flights[each.number] = whole
        else:
            joined.append(whole)
    return [*joined, *flights.values()]


def _places(played: list[Result]) -> Places:
    """Shares are of all that was played. An unknown place is mostly an early bust, so leaving those out flatters."""
    places = Counter(each.place for each in played)
    bands = Counter(
        -(-BANDS * each.place // each.field)
        for each in played
        if each.place and each.field and each.place <= each.field
    )
    known = bands.total()
    return Places(
        first=places[1],
        second=places[2],
        third=places[3],
        bands=[
            Band(band / BANDS, bands[band], bands[band] / len(played) if played else None)
            for band in range(1, BANDS + 1)
        ],
        unknown=len(played) - known,
        unknown_share=1 - known / len(played) if played else None,
    )
