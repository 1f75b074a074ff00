from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from bankroll.models import RunningSession
from bankroll.terms import SessionKind
from core.api.fields import AmountField, ChosenIdSerializer, CurrencyField, InstantField, MinorUnitsField
from core.choices import choices

from .sessions import SessionFactsSerializer, optional_text

_START = {"kind": "cash", "room": "Clube Aurora", "currency": "BRL", "buy_in": "200.00", "stakes": "1/2"}


class RebuySerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(required=False, help_text="Choose one, and a retry adds nothing.")
    amount = AmountField(required=False, help_text="By default, the first buy-in with its fee.")
    at = serializers.DateTimeField(read_only=True)


class RunningFactsSerializer(serializers.Serializer[Any]):
    kind = serializers.ChoiceField(choices(SessionKind))
    room = serializers.CharField()
    currency = CurrencyField()
    started_at = InstantField(required=False, help_text="By default, now.")
    buy_in = AmountField(help_text="The first one, without rebuys or the fee.")
    fee = AmountField(required=False)
    tournament_number = optional_text()
    game = optional_text()
    stakes = optional_text()
    notes = optional_text()


@extend_schema_serializer(examples=[OpenApiExample("Cash", _START, request_only=True)])
class RunningSessionSerializer(RunningFactsSerializer):
    id = serializers.UUIDField(read_only=True, help_text="The finished session keeps it.")
    rebuys = RebuySerializer(many=True, read_only=True, help_text="In a tournament, re-entries.")
    in_play = MinorUnitsField(source="cost_minor", help_text="Everything paid so far.")
    created_at = serializers.DateTimeField(read_only=True)
    updated_at = serializers.DateTimeField(read_only=True)

    def to_representation(self, instance: RunningSession) -> dict[str, Any]:
        return super().to_representation(vars(instance) | vars(instance.facts))


@extend_schema_serializer(examples=[OpenApiExample("Cash", {"cash_out": "345.00"}, request_only=True)])
class SessionEndSerializer(SessionFactsSerializer):
    """Any field of a session. What is left out comes from the running one, with its rebuys."""

    ended_at = InstantField(required=False, help_text="Or give `minutes`. By default, now.")

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        for field in fields.values():
            field.required = False
        return fields


class SessionStartSerializer(ChosenIdSerializer, RunningSessionSerializer):
    """A session that is beginning."""
