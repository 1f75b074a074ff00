from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field, extend_schema_serializer
from rest_framework import serializers

from core.api.fields import MinorUnitsField, RemarkSerializer, TextOrNullField
from core.api.filters import FilterSerializer
from core.choices import choices
from hands.lines import hand_id, split_cards
from hands.models import Hand
from hands.serializers import PERCENTILE_HELP
from histories.hand import Game

from .queries import LIST_FILTERS, SPAN_FILTERS, STATEMENT_FILTERS
from .selectors import Report
from .statement import Sums


class CashScopeSerializer(FilterSerializer):
    filters = STATEMENT_FILTERS


class CashListQuerySerializer(FilterSerializer):
    filters = LIST_FILTERS


class CashDeletionSerializer(FilterSerializer):
    """Give `from` and `to`, or `since` and `until`."""

    filters = SPAN_FILTERS
    dry_run = serializers.BooleanField(default=False, help_text="Count them, and delete nothing.")

    def to_internal_value(self, data: Any) -> Any:
        """A misspelt filter, if ignored, would delete more than was meant."""
        if isinstance(data, Mapping) and (unknown := data.keys() - self.fields.keys()):
            message = _("There is no such filter. Check its spelling.")
            raise serializers.ValidationError({name: [message] for name in sorted(unknown)}, "unknown_filter")
        return super().to_internal_value(data)


class CashDeletedSerializer(serializers.Serializer[Any]):
    hands = serializers.IntegerField(help_text="In which you were dealt in.")
    dry_run = serializers.BooleanField()


class CashHandSerializer(serializers.Serializer[Any]):
    id = serializers.SerializerMethodField()
    number = serializers.CharField()
    room = serializers.CharField()
    currency = serializers.CharField()
    played_at = serializers.SerializerMethodField()
    game = serializers.ChoiceField(choices(Game))
    table_size = serializers.IntegerField(allow_null=True)
    small_blind = MinorUnitsField()
    big_blind = MinorUnitsField()
    position = TextOrNullField()
    cards = serializers.SerializerMethodField()
    board = serializers.SerializerMethodField()
    net = MinorUnitsField()
    net_bb = serializers.SerializerMethodField()

    def get_id(self, hand: Hand) -> str:
        return hand_id(hand.dossier_id, hand.number)

    @extend_schema_field(serializers.DateTimeField())
    def get_played_at(self, hand: Hand) -> Any:
        return serializers.DateTimeField().to_representation(datetime.fromtimestamp(hand.played_at, UTC))

    def get_cards(self, hand: Hand) -> list[str]:
        return split_cards(hand.cards)

    def get_board(self, hand: Hand) -> list[str]:
        return split_cards(hand.board)

    def get_net_bb(self, hand: Hand) -> float:
        return (hand.net or 0) / hand.big_blind


@extend_schema_serializer(many=False)
class CashHandPageSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = CashHandSerializer(many=True)
    notes = RemarkSerializer(many=True, help_text="How a range was read.")


class CashSumsSerializer(serializers.Serializer[Any]):
    """A row is a dictionary of these and of what names it."""

    hands = serializers.IntegerField()
    result = MinorUnitsField()
    result_bb = serializers.FloatField()
    bb_per_100 = serializers.FloatField(allow_null=True)
    showdown = MinorUnitsField()
    non_showdown = MinorUnitsField()
    adjusted = MinorUnitsField(source="adjusted_minor", help_text="With all-ins at their exact equity.")
    rake = MinorUnitsField(source="rake_minor", help_text="Your share of rake and fees, by what you put in.")


class CashTotalsSerializer(CashSumsSerializer):
    bb_per_100_interval = serializers.ListField(
        child=serializers.FloatField(), allow_null=True, help_text="95%: low and high. Null under 100 hands."
    )
    hours = serializers.FloatField(help_text="Tables played at once count once.")
    hourly = MinorUnitsField(allow_null=True)
    max_drawdown = MinorUnitsField()
    current_drawdown = MinorUnitsField()
    all_ins = serializers.IntegerField(help_text="Those that `adjusted` counts at their equity.")
    luck = MinorUnitsField(help_text="`result` less `adjusted`.")
    luck_percentile = serializers.FloatField(allow_null=True, help_text=PERCENTILE_HELP)


class CashDaySerializer(CashSumsSerializer):
    date = serializers.DateField()


class CashMonthSerializer(CashSumsSerializer):
    month = serializers.CharField(help_text="Such as 2026-03.")


class CashStakeSerializer(CashSumsSerializer):
    game = serializers.ChoiceField(choices(Game))
    small_blind = MinorUnitsField()
    big_blind = MinorUnitsField()


class CashPositionSerializer(CashSumsSerializer):
    position = TextOrNullField()


class CashSittingSerializer(CashSumsSerializer):
    started_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField()
    minutes = serializers.IntegerField()


class CashStatementSerializer(serializers.Serializer[Any]):
    currency = serializers.CharField(allow_null=True)
    currencies = serializers.ListField(child=serializers.CharField())
    totals = CashTotalsSerializer()
    curve = CashDaySerializer(many=True, help_text="The running totals at the end of each day.")
    curve_by_hand = CashSumsSerializer(many=True, help_text="The running totals, at up to 300 hands.")
    days = CashDaySerializer(many=True)
    by_month = CashMonthSerializer(many=True)
    by_stakes = CashStakeSerializer(many=True)
    by_position = CashPositionSerializer(many=True)
    sittings = CashSittingSerializer(
        many=True, help_text="The latest first. `cash/hands/` takes their times."
    )
    warnings = RemarkSerializer(many=True)

    def to_representation(self, instance: Report) -> dict[str, Any]:
        found, currency = instance.statement, instance.currency or "USD"

        def row(sums: Sums, **names: Any) -> dict[str, Any]:
            derived = ("bb_per_100", "non_showdown", "adjusted_minor", "rake_minor")
            return (
                sums._asdict()
                | {name: getattr(sums, name) for name in derived}
                | names
                | {"currency": currency}
            )

        interval = found.interval
        totals = row(
            found.totals,
            bb_per_100_interval=interval and [interval.low, interval.high],
            hours=found.hours,
            hourly=found.hourly,
            max_drawdown=found.drawdown.largest,
            current_drawdown=found.drawdown.current,
            all_ins=instance.all_ins,
            luck=found.totals.luck_minor,
            luck_percentile=instance.luck_percentile,
        )
        tables = {
            "totals": totals,
            "curve": [row(sums, date=day) for day, sums in found.by_day.items()],
            "curve_by_hand": list(map(row, found.by_hand)),
            "days": [row(sums, date=day) for day, sums in found.days.items()],
            "by_month": [row(sums, month=f"{month:%Y-%m}") for month, sums in found.by_month.items()],
            "by_stakes": [row(stake.totals, **vars(stake)) for stake in instance.by_stakes],
            "by_position": [row(sums, position=name) for name, sums in instance.by_position.items()],
            "sittings": [
                row(each.totals, **each._asdict(), minutes=each.minutes) for each in found.sittings[::-1]
            ],
        }
        self.context["currency"] = currency
        return super().to_representation(vars(instance) | tables)
