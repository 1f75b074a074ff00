"""How little a player's history proves."""

from dataclasses import dataclass
from statistics import fmean

from core.intervals import Interval, ratio_interval
from core.remarks import Remark

SMALL_TOURNAMENTS = 200
SMALL_CASH_HOURS = 100

# No resampling sees a prize not yet won, so it takes a few times the field to meet the large ones.
FIELDS_NEEDED = 3
ASSUMED_FIELD = 1000
CASH_SESSIONS_NEEDED = 100


@dataclass(frozen=True)
class Sample:
    tournaments: int
    paid_results: list[int]
    paid_costs: list[int]
    fields: list[int]
    cash_results: list[int]
    cash_minutes: list[int]

    @property
    def is_small(self) -> bool:
        """Either kind of play that is in it can make it so."""
        minutes = sum(self.cash_minutes)
        few_tournaments, few_hours = self.tournaments < SMALL_TOURNAMENTS, minutes < SMALL_CASH_HOURS * 60
        return (few_tournaments and (self.tournaments > 0 or few_hours)) or (few_hours and minutes > 0)

    @property
    def tournaments_needed(self) -> int:
        field = fmean(self.fields) if 2 * len(self.fields) > len(self.paid_costs) else ASSUMED_FIELD
        return max(SMALL_TOURNAMENTS, round(FIELDS_NEEDED * field))

    @property
    def roi_is_rough(self) -> bool:
        return 0 < len(self.paid_costs) < self.tournaments_needed

    @property
    def hourly_is_rough(self) -> bool:
        return 0 < len(self.cash_minutes) < CASH_SESSIONS_NEEDED

    def warnings(self) -> list[Remark]:
        small = Remark(
            "small_sample",
            "This is a small sample. Under %(tournaments)s tournaments, or %(hours)s hours of cash, "
            "results say more about luck than about play.",
            tournaments=SMALL_TOURNAMENTS,
            hours=SMALL_CASH_HOURS,
        )
        rough_roi = Remark(
            "rough_roi",
            "Estimates for tournaments are rough, and tend to be low, until about %(count)s paid ones: "
            "they cannot see a large prize that you have not won yet.",
            count=self.tournaments_needed,
        )
        rough_hourly = Remark(
            "rough_hourly",
            "Estimates for cash are rough until about %(count)s sessions.",
            count=CASH_SESSIONS_NEEDED,
        )
        due = [(small, self.is_small), (rough_roi, self.roi_is_rough), (rough_hourly, self.hourly_is_rough)]
        return [remark for remark, applies in due if applies]


@dataclass(frozen=True)
class Estimate:
    """A 95% interval."""

    low: float
    high: float
    rough: bool


@dataclass(frozen=True)
class Uncertainty:
    small_sample: bool
    roi: Estimate | None
    hourly: Estimate | None
    """In whole minor units."""
    roi_without_best: float | None
    warnings: list[Remark]


def uncertainty(sample: Sample) -> Uncertainty:
    results, costs = sample.paid_results, sample.paid_costs
    # Staking can lose more than the cost, and only then can the return be under -100%.
    floor = min(
        [-1.0, *(result / cost for result, cost in zip(results, costs, strict=True) if result < -cost)]
    )
    roi = ratio_interval(results, costs, floor=floor)
    return Uncertainty(
        small_sample=sample.is_small,
        roi=Estimate(roi.low, roi.high, sample.roi_is_rough) if roi else None,
        hourly=_hourly(ratio_interval(sample.cash_results, sample.cash_minutes), sample.hourly_is_rough),
        roi_without_best=_without_best(results, costs),
        warnings=sample.warnings(),
    )


def _hourly(by_minute: Interval | None, rough: bool) -> Estimate | None:
    return Estimate(round(by_minute.low * 60), round(by_minute.high * 60), rough) if by_minute else None


def _without_best(results: list[int], costs: list[int]) -> float | None:
    if len(results) < 2:
        return None
    best = results.index(max(results))
    return (sum(results) - results[best]) / (sum(costs) - costs[best])
