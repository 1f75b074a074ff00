"""Charts of chips and big blinds, as SVG."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any

from django import template

from hands.tallies import Statistics
from histories.chips import CHIP
from tournaments.review.chart import Chart
from tournaments.review.crucial import CrucialHand
from tournaments.review.report import Review
from tournaments.review.selectors.analysis import LuckyDay
from web.charts import Scale, path, spread, thinned

from .charts import CURVE_BUCKETS, MOST_DOTS, at, levels

register = template.Library()

# How far apart the numbers of crucial hands must be, in percent of a phone's plot and of a desktop's.
PIN_GAPS = {"cramped": 8.5, "roomy": 3.2}
PINS_A_ROW = 10
"""On a phone. More are staggered over two rows."""

Unit = Callable[[int], int]
"""What one of the chart's units is worth in a hand, given its big blind."""


@register.inclusion_tag("web/study/charts/stack.html")
def stack_chart(review: Review) -> dict[str, Any]:
    """Drawn in big blinds and in chips. Each hand has an equal slice, with its point in the middle."""
    if (chart := review.chart) is None:
        return {}
    points = chart.points
    width = 100 / len(points)
    xs = {point.hand.index: width * (place + 0.5) for place, point in enumerate(points)}
    units: dict[str, Unit] = {"in-bb": lambda big_blind: big_blind, "in-chips": lambda _big_blind: CHIP}
    return {
        "chart": chart,
        "has_luck": bool(review.adjusted_hands),
        "is_crowded": len(review.crucial_hands) > PINS_A_ROW,
        "has_gaps": any(point.follows_gap for point in points),
        "bands": list(_bands([point.hand.zone for point in points])),
        "reentries": [at(xs[point.hand.index] - width / 2) for point in points if point.is_reentry],
        "drawings": {name: _drawing(chart, review.crucial_hands, xs, unit) for name, unit in units.items()},
        "marks": list(_marks(chart, xs)),
    }


@register.inclusion_tag("web/study/charts/zone_bar.html")
def zone_bar(statistics: Statistics) -> dict[str, Any]:
    parts, start = [], 0.0
    for zone, tally in statistics.by_zone.items():
        width = 100 * (tally.share or 0)
        parts.append({"zone": zone, "share": tally.share, "x": at(start), "width": at(width)})
        start += width
    return {"parts": parts}


@register.inclusion_tag("web/study/charts/luck.html")
def luck_chart(days: Sequence[LuckyDay]) -> dict[str, Any]:
    values = [0.0, *(day.cumulative_bb for day in days)]
    scale, kept = Scale.covering(values), thinned(values, CURVE_BUCKETS)
    points = [(100 * index / len(days), scale.y(values[index])) for index in kept]
    marks = [
        {"day": days[index - 1], "x": at(x), "y": at(y), "from": at(left), "width": at(x - left)}
        for index, ((left, _y), (x, y)) in zip(kept[1:], pairwise(points), strict=True)
    ]
    return {
        "levels": levels(scale),
        "line": path(points),
        "marks": marks,
        "dots": marks if len(marks) <= MOST_DOTS else marks[-1:],
        "first": days[0],
        "last": days[-1],
    }


def _drawing(
    chart: Chart, crucial: Sequence[CrucialHand], xs: dict[int, float], unit: Unit
) -> dict[str, Any]:
    hands = [point.hand for point in chart.points]
    stacks = {hand.index: hand.stack / unit(hand.big_blind) for hand in hands}
    luck_free = {
        point.hand.index: point.adjusted_stack / unit(point.hand.big_blind) for point in chart.points
    }
    scale = Scale.covering([*stacks.values(), *luck_free.values()])

    def spot(index: int) -> dict[str, str]:
        return {"x": at(xs[index]), "y": at(scale.y(stacks[index]))}

    def line(values: dict[int, float]) -> str:
        # A run begins with its first point twice, so that a run of one hand still leaves a dot.
        runs = ([run[0], *run] for run in _runs(chart))
        return "".join(path((xs[index], scale.y(values[index])) for index in run) for run in runs)

    gaps = PIN_GAPS | ({"cramped": PIN_GAPS["cramped"] / 2} if len(crucial) > PINS_A_ROW else {})
    wanted = [xs[each.hand.index] for each in crucial]
    return {
        "levels": levels(scale),
        "start": spot(hands[0].index)["y"],
        "stack": line(stacks),
        "luck_free": line(luck_free),
        "short": [spot(hand.index) for hand in hands if hand.is_short],
        "pins": {
            name: [
                {"crucial": each, "at": at(x), **spot(each.hand.index)}
                for each, x in zip(crucial, spread(wanted, gap), strict=True)
            ]
            for name, gap in gaps.items()
        },
    }


def _runs(chart: Chart) -> list[list[int]]:
    """The hands that a line joins. New chips and missing hands break it, lest they look like winnings."""
    runs: list[list[int]] = []
    for point in chart.points:
        if not runs or point.is_reentry or point.follows_gap:
            runs.append([])
        runs[-1].append(point.hand.index)
    return runs


def _bands(zones: Sequence[str]) -> Iterator[dict[str, str]]:
    start = 0.0
    for zone, run in groupby(zones):
        width = 100 * len(list(run)) / len(zones)
        yield {"zone": zone, "x": at(start), "width": at(width)}
        start += width


def _marks(chart: Chart, xs: dict[int, float]) -> Iterator[dict[str, Any]]:
    """The hands that can be pointed at, each reaching halfway to its neighbours."""
    kept = thinned([point.hand.stack_bb for point in chart.points], CURVE_BUCKETS)
    hands = [chart.points[place].hand for place in kept]
    edges = [0, *((xs[left.index] + xs[right.index]) / 2 for left, right in pairwise(hands)), 100]
    for hand, (left, right) in zip(hands, pairwise(edges), strict=True):
        yield {"hand": hand, "from": at(left), "width": at(right - left)}
