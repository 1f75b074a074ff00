from typing import Any

from rest_framework import serializers

from bankroll.arithmetic.statistics import Group, Point
from bankroll.arithmetic.uncertainty import SMALL_CASH_HOURS, SMALL_TOURNAMENTS
from bankroll.selectors.sessions import Report
from bankroll.selectors.simulation import Forecast
from bankroll.terms import Source
from core.api.fields import AmountField, MinorUnitsField, RemarkSerializer
from core.choices import choices
from core.money import written

from .sessions import SessionFilterSerializer

Plain = serializers.Serializer[Any]


class TotalsSerializer(Plain):
    sessions = serializers.IntegerField()
    tournaments = serializers.IntegerField()
    cash_minutes = serializers.IntegerField()
    invested = MinorUnitsField()
    returned = MinorUnitsField()
    result = MinorUnitsField()
    roi = serializers.FloatField(allow_null=True, help_text="Over paid tournaments, other costs included.")
    itm = serializers.FloatField(allow_null=True, help_text="Over all tournaments, freerolls included.")
    hourly = MinorUnitsField(allow_null=True, help_text="Over cash sessions.")


class SessionGroupSerializer(TotalsSerializer):
    key = serializers.CharField(
        help_text="A name, a month such as 2026-03, or a weekday from 1 (Monday) to 7."
    )

    def to_representation(self, instance: Group) -> dict[str, Any]:
        return super().to_representation(_totals(instance.totals) | {"key": instance.key})


class SessionPointSerializer(Plain):
    date = serializers.DateField()
    result = MinorUnitsField()
    cumulative = MinorUnitsField()
    drawdown = MinorUnitsField(help_text="How far the day ended below the best moment so far.")

    def to_representation(self, instance: Point) -> dict[str, Any]:
        """By hand, because there can be thousands and going through the fields takes four times as long."""
        (day, result, cumulative, drawdown), currency = instance, self.context["currency"]
        return {
            "date": day.isoformat(),
            "result": written(result, currency),
            "cumulative": written(cumulative, currency),
            "drawdown": written(drawdown, currency),
        }


class RatioEstimateSerializer(Plain):
    low = serializers.FloatField()
    high = serializers.FloatField()
    rough = serializers.BooleanField()


class MoneyEstimateSerializer(Plain):
    low = MinorUnitsField()
    high = MinorUnitsField()
    rough = serializers.BooleanField()


class SampleThresholdsSerializer(Plain):
    tournaments = serializers.IntegerField()
    cash_hours = serializers.IntegerField()


class SessionStatisticsSerializer(TotalsSerializer):
    currency = serializers.CharField(allow_null=True)
    currencies = serializers.ListField(child=serializers.CharField(), help_text="Most played first.")
    max_drawdown = MinorUnitsField(source="drawdown.largest")
    max_drawdown_sessions = serializers.IntegerField(source="drawdown.length")
    current_drawdown = MinorUnitsField(source="drawdown.current")
    small_sample = serializers.BooleanField(source="uncertainty.small_sample")
    small_sample_below = SampleThresholdsSerializer()
    roi_interval = RatioEstimateSerializer(source="uncertainty.roi", allow_null=True, help_text="95%.")
    hourly_interval = MoneyEstimateSerializer(source="uncertainty.hourly", allow_null=True, help_text="95%.")
    roi_without_best = serializers.FloatField(source="uncertainty.roi_without_best", allow_null=True)
    warnings = RemarkSerializer(source="uncertainty.warnings", many=True)
    curve = SessionPointSerializer(many=True)
    by_room = SessionGroupSerializer(many=True)
    by_game = SessionGroupSerializer(many=True)
    by_stakes = SessionGroupSerializer(many=True)
    by_month = SessionGroupSerializer(many=True)
    by_weekday = SessionGroupSerializer(many=True)

    def to_representation(self, instance: Report) -> dict[str, Any]:
        self.context["currency"] = instance.currency or "USD"  # with no sessions, only to write its zeros
        thresholds = {"tournaments": SMALL_TOURNAMENTS, "cash_hours": SMALL_CASH_HOURS}
        figures = vars(instance) | vars(instance.statistics) | _totals(instance.statistics.totals)
        return super().to_representation(figures | {"small_sample_below": thresholds})


class SimulationQuerySerializer(SessionFilterSerializer):
    source = serializers.ChoiceField(  # type: ignore[assignment]
        choices(Source),
        required=False,
        help_text="What to draw on. By default logged `sessions` if there are ten, and otherwise `all`.",
    )
    bankroll = AmountField(required=False, help_text="For the risk of ruin.")
    horizon = serializers.IntegerField(default=100, min_value=1, help_text="How many sessions ahead.")
    seed = serializers.IntegerField(default=0, min_value=0, max_value=2**32)


class BandSerializer(Plain):
    """Percentiles of the total result after so many sessions."""

    sessions = serializers.IntegerField()
    p5 = MinorUnitsField()
    p25 = MinorUnitsField()
    median = MinorUnitsField()
    p75 = MinorUnitsField()
    p95 = MinorUnitsField()


class OutlookSerializer(Plain):
    bands = BandSerializer(many=True)
    chance_of_loss = serializers.FloatField(help_text="Of being behind at the horizon.")
    risk_of_ruin = serializers.FloatField(allow_null=True, help_text="Within the horizon.")


class DrawnOnSerializer(Plain):
    sessions = serializers.IntegerField(help_text="Logged ones.")
    tournaments = serializers.IntegerField(help_text="Imported ones.")
    sittings = serializers.IntegerField(help_text="Of imported cash hands.")


class SimulationSerializer(Plain):
    currency = serializers.CharField()
    sessions = serializers.IntegerField(help_text="How many results it draws from: the sum of `drawn_on`.")
    source = serializers.ChoiceField(choices(Source))  # type: ignore[assignment]
    drawn_on = DrawnOnSerializer()
    horizon = serializers.IntegerField()
    seed = serializers.IntegerField()
    bankroll = MinorUnitsField(allow_null=True)
    as_played = OutlookSerializer(source="simulation.as_played")
    break_even = OutlookSerializer(source="simulation.break_even", help_text="If the true result is zero.")
    long_run_risk_of_ruin = serializers.FloatField(
        source="simulation.long_run_risk_of_ruin",
        allow_null=True,
        help_text="An upper bound with no horizon, if the history were the player's true rate.",
    )
    rough = serializers.BooleanField()
    warnings = RemarkSerializer(many=True)

    def to_representation(self, instance: Forecast) -> dict[str, Any]:
        self.context["currency"] = instance.currency
        return super().to_representation(instance)


def _totals(totals: object) -> dict[str, Any]:
    return {name: getattr(totals, name) for name in TotalsSerializer._declared_fields}
