from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from bankroll.models import Entry
from bankroll.queries import ENTRY_FILTERS
from bankroll.terms import EntryKind
from core.api.fields import AmountField, ChosenIdSerializer, CurrencyField
from core.api.filters import FilterSerializer
from core.choices import choices

_EXAMPLE = {"room": "GG", "currency": "USD", "kind": "balance", "amount": "182.40"}


class EntryFactsSerializer(serializers.Serializer[Any]):
    room = serializers.CharField()
    currency = CurrencyField()
    kind = serializers.ChoiceField(
        choices(EntryKind), help_text="`balance` is what the room shows, and replaces everything before it."
    )
    amount = AmountField(signed=True, help_text="Only an adjustment can be negative.")
    date = serializers.DateField(required=False, help_text="By default, today.")
    notes = serializers.CharField(required=False, allow_blank=True)


@extend_schema_serializer(examples=[OpenApiExample("The balance at the room", _EXAMPLE, request_only=True)])
class BankrollEntrySerializer(EntryFactsSerializer):
    id = serializers.UUIDField(read_only=True)
    effective_at = serializers.DateTimeField(
        read_only=True, help_text="The moment it was made if dated that day, or else the end of its day."
    )
    created_at = serializers.DateTimeField(read_only=True)
    updated_at = serializers.DateTimeField(read_only=True)

    def to_representation(self, instance: Entry) -> dict[str, Any]:
        return super().to_representation(vars(instance) | vars(instance.facts))


class EntryFilterSerializer(FilterSerializer):
    filters = ENTRY_FILTERS


@extend_schema_serializer(component_name="BankrollEntry")
class NewEntrySerializer(ChosenIdSerializer, BankrollEntrySerializer):
    """Money that moved without being played for, or a balance seen at the room."""
