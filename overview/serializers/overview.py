from typing import Any

from rest_framework import serializers

from core.api.fields import MinorUnitsField
from core.api.filters import FilterSerializer
from core.language import say
from overview.queries import OVERVIEW_FILTERS
from overview.selectors.attention import MESSAGES, Attention
from overview.selectors.sources import SOURCES

from .rates import CurrencyPairSerializer, StatedRateSerializer

Plain = serializers.Serializer[Any]


class OverviewFilterSerializer(FilterSerializer):
    filters = OVERVIEW_FILTERS


class InOneCurrency(Plain):
    """Its rows do not repeat the currency."""

    currency = serializers.CharField()

    def to_representation(self, instance: Any) -> dict[str, Any]:
        self.context["currency"] = instance.currency
        return super().to_representation(instance)


class SourceTotalSerializer(Plain):
    source = serializers.ChoiceField(list(SOURCES))  # type: ignore[assignment]
    played = serializers.IntegerField(help_text="How many sessions, nights, tournaments or hands.")
    result = MinorUnitsField()


class OverviewDaySerializer(Plain):
    date = serializers.DateField()
    result = MinorUnitsField()
    cumulative = MinorUnitsField()


class CurrencyTotalSerializer(InOneCurrency):
    result = MinorUnitsField()
    by_source = SourceTotalSerializer(many=True)
    curve = OverviewDaySerializer(many=True)


class MissingRateSerializer(CurrencyPairSerializer):
    days = serializers.ListField(
        child=serializers.DateField(),
        help_text="Those with a result. A rate dated on the first serves them all.",
    )


class ConvertedTotalSerializer(InOneCurrency):
    """At the user's own rates, each result at its own day's. Play money is left out."""

    result = MinorUnitsField(
        source="total.result", allow_null=True, help_text="Null while a rate is missing."
    )
    missing = MissingRateSerializer(many=True)
    latest_rates = StatedRateSerializer(
        many=True, help_text="For each currency, the last rate that was used."
    )


class ConvertedOverviewSerializer(ConvertedTotalSerializer):
    by_source = SourceTotalSerializer(source="total.by_source", many=True, allow_null=True)
    curve = OverviewDaySerializer(source="total.curve", many=True, allow_null=True)


class PendingTournamentsSerializer(InOneCurrency):
    tournaments = serializers.IntegerField()
    cost = MinorUnitsField()
    winnings = MinorUnitsField()
    cost_unknown = serializers.IntegerField(help_text="How many of them are not in `cost`: no file shows it.")


class RoomBalanceSerializer(InOneCurrency):
    id = serializers.UUIDField(help_text="The bankroll's.")
    room = serializers.CharField()
    room_label = serializers.CharField(source="label")
    balance = MinorUnitsField(source="balance.total")
    balance_known = serializers.BooleanField(source="balance.is_known")


class UnpaidDebtsSerializer(InOneCurrency):
    amount = MinorUnitsField(help_text="Between any of the players.")
    transfers = serializers.IntegerField()
    you_owe = MinorUnitsField(help_text="Where the host has said which player they were.")
    owed_to_you = MinorUnitsField()


class AttentionSubjectSerializer(Plain):
    type = serializers.CharField(help_text="`game`, `tab`, `live_game`, `running_session` or `bankroll`.")
    id = serializers.UUIDField()
    name = serializers.CharField()
    date = serializers.DateField(source="day", allow_null=True)


class AttentionSerializer(Plain):
    code = serializers.CharField(help_text=", ".join(f"`{code}`" for code in MESSAGES))
    detail = serializers.SerializerMethodField()
    count = serializers.IntegerField()
    subjects = AttentionSubjectSerializer(many=True, help_text="The latest few things to open.")

    def get_detail(self, attention: Attention) -> str:
        return say(attention.remark)


class OverviewSerializer(Plain):
    currencies = CurrencyTotalSerializer(many=True, help_text="The most played first, and play money last.")
    converted = ConvertedOverviewSerializer(allow_null=True, help_text="Null without `convert_to`.")
    minutes = serializers.IntegerField(help_text="Tables played at the same time count once.")
    pending = PendingTournamentsSerializer(many=True, help_text="Of the period, and not in its result.")
    balances = RoomBalanceSerializer(many=True, help_text="Now, whatever the period.")
    debts = UnpaidDebtsSerializer(many=True, help_text="Now, whatever the period.")
    attention = AttentionSerializer(many=True)
