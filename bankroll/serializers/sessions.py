from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from bankroll.models import Session
from bankroll.queries import SESSION_FILTERS
from bankroll.terms import Counted, SessionKind
from core.api.fields import (
    AmountField,
    ChosenIdSerializer,
    CurrencyField,
    InstantField,
    MinorUnitsField,
    RemarkSerializer,
    TextOrNullField,
)
from core.api.filters import FilterSerializer
from core.choices import choices

_WHERE = {"room": "Clube Aurora", "currency": "BRL", "started_at": "2026-03-10T20:00:00"}
_CASH = _WHERE | {"kind": "cash", "buy_in": "200.00", "cash_out": "345.00", "minutes": 210, "stakes": "1/2"}
_TOURNAMENT = _WHERE | {
    "kind": "tournament",
    "buy_in": "50.00",
    "fee": "5.00",
    "reentries": 1,
    "prize": "300.00",
}


def optional_text(help_text: str | None = None) -> serializers.CharField:
    return serializers.CharField(required=False, allow_blank=True, help_text=help_text)


def _count(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(required=False, allow_null=True, min_value=0, help_text=help_text)


class SessionFactsSerializer(serializers.Serializer[Any]):
    kind = serializers.ChoiceField(choices(SessionKind))
    room = serializers.CharField(
        help_text="Free text. Case, accents and usual aliases such as “GG” do not matter."
    )
    currency = CurrencyField()
    started_at = InstantField()
    minutes = _count("Required for cash, unless it was imported without.")
    buy_in = AmountField(
        help_text="Cash: everything bought, rebuys included. Tournament: one entry, less the fee."
    )
    cash_out = AmountField(required=False, allow_null=True, help_text="Required for cash.")
    fee = AmountField(required=False)
    reentries = serializers.IntegerField(
        required=False,
        min_value=0,
        help_text="Each costs buy-in plus fee, unless a cost or a total is given.",
    )
    reentry_cost = AmountField(required=False, allow_null=True, help_text="Of each re-entry.")
    reentries_total = AmountField(required=False, allow_null=True, help_text="Of all the re-entries.")
    add_ons = AmountField(required=False, help_text="Their total.")
    other_costs = AmountField(required=False, help_text="Tips, travel and the like.")
    prize = AmountField(required=False)
    bounties = AmountField(required=False, help_text="Won apart from the prize. Alone, they are not ITM.")
    other_income = AmountField(
        required=False, signed=True, help_text="Staking and the like; may be negative."
    )
    ticket_won = serializers.BooleanField(
        required=False, help_text="Counts as ITM, and as money only if its value is in the prize."
    )
    tournament_number = optional_text(
        "The room's number. If that tournament is imported too, it counts once."
    )
    place = _count("Finishing place.")
    field = _count("Entrants.")
    game = optional_text()
    stakes = optional_text()
    notes = optional_text()


@extend_schema_serializer(
    examples=[
        OpenApiExample("Cash", _CASH, request_only=True),
        OpenApiExample("Tournament", _TOURNAMENT, request_only=True),
    ]
)
class SessionSerializer(SessionFactsSerializer):
    id = serializers.UUIDField(read_only=True)
    cost = MinorUnitsField(source="cost_minor", help_text="Everything paid.")
    result = MinorUnitsField(source="result_minor")
    itm = serializers.BooleanField(read_only=True, allow_null=True)
    game_night = serializers.UUIDField(
        read_only=True, allow_null=True, help_text="The night that it follows."
    )
    game_player = serializers.UUIDField(read_only=True, allow_null=True, help_text="The host, on that night.")
    counted = TextOrNullField(help_text="If it overlaps imported hands: `session`, `hands` or `both`.")
    created_at = serializers.DateTimeField(read_only=True)
    updated_at = serializers.DateTimeField(read_only=True)

    def to_representation(self, instance: Session) -> dict[str, Any]:
        return super().to_representation(vars(instance) | vars(instance.facts) | {"itm": instance.itm})


class CountedSerializer(serializers.Serializer[Any]):
    counted = serializers.ChoiceField(choices(Counted))


class SavedSessionSerializer(SessionSerializer):
    warnings = RemarkSerializer(
        many=True,
        read_only=True,
        help_text="Monthly limits that have been passed, and a stated balance that may include it.",
    )

    def to_representation(self, instance: Session) -> dict[str, Any]:
        warnings = RemarkSerializer(self.context["warnings"], many=True).data
        return super().to_representation(instance) | {"warnings": warnings}


class LastValuesSerializer(serializers.Serializer[Any]):
    """They are absent until a session has been logged."""

    kind = serializers.ChoiceField(choices(SessionKind), required=False)
    room = optional_text()
    currency = optional_text()
    game = optional_text()
    stakes = optional_text()
    buy_in = AmountField(required=False)
    fee = AmountField(required=False)
    minutes = _count("")


class SessionFilterSerializer(FilterSerializer):
    filters = SESSION_FILTERS


@extend_schema_serializer(component_name="Session")
class NewSessionSerializer(ChosenIdSerializer, SessionSerializer):
    """A session that has been played."""
