"""What each plan allows. Whatever is not named here is open to everyone."""

from dataclasses import dataclass
from enum import StrEnum

from django.db import models


class Plan(models.TextChoices):
    FREE = "free", "Free"
    PRO = "pro", "Pro"
    MAX = "max", "Max"


class Feature(StrEnum):
    TOURNAMENT_ANALYSIS = "tournament_analysis"
    PUSH_FOLD_REVIEW = "push_fold_review"
    MENTOR_REPORT = "mentor_report"


@dataclass(frozen=True)
class Allowance:
    sessions: int | None
    features: frozenset[Feature]


ALLOWANCES = {
    Plan.FREE: Allowance(sessions=10, features=frozenset()),
    Plan.PRO: Allowance(sessions=None, features=frozenset({Feature.TOURNAMENT_ANALYSIS})),
    Plan.MAX: Allowance(sessions=None, features=frozenset(Feature)),
}


def cheapest_plan_with(feature: Feature) -> Plan:
    return next(plan for plan, allowance in ALLOWANCES.items() if feature in allowance.features)
