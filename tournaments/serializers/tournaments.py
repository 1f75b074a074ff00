from typing import Any

from rest_framework import serializers

from core.api.fields import MinorUnitsField, RemarkSerializer
from tournaments.models import Correction, ScreenName, Tournament
from tournaments.terms import Room, choices


class TextOrNullField(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(read_only=True, allow_null=True, **options)

    def to_representation(self, value: str) -> Any:
        return value or None


class TicketSerializer(serializers.Serializer[Any]):
    name = TextOrNullField(help_text="Null for a seat in a satellite's target.")
    value = MinorUnitsField(source="value_minor", allow_null=True)


class TournamentSerializer(serializers.ModelSerializer[Tournament]):
    name = TextOrNullField()
    label = serializers.SerializerMethodField()  # type: ignore[assignment]
    currency = TextOrNullField()
    buy_in = MinorUnitsField(source="buy_in_minor", allow_null=True)
    investment = MinorUnitsField(source="investment_minor", allow_null=True)
    cash = MinorUnitsField(source="cash_minor", allow_null=True, help_text="Prize plus bounties.")
    bounties = MinorUnitsField(source="bounties_minor", allow_null=True)
    tickets = MinorUnitsField(source="tickets_minor", allow_null=True, help_text="Stated face value.")
    tickets_won = TicketSerializer(many=True, source="tickets_in_currency")
    result = MinorUnitsField(source="result_minor", allow_null=True)
    hands = serializers.IntegerField(source="hand_count")
    flight_number = TextOrNullField(help_text="The earlier day that this one continues.")
    notes = RemarkSerializer(many=True)

    class Meta:
        model = Tournament
        fields = [
            *("id", "room", "number", "name", "label", "format", "status"),
            *("currency", "buy_in", "entries", "investment", "cash", "bounties", "tickets", "tickets_won"),
            *("result", "itm", "place", "field", "has_bounties", "hands", "flight_number"),
            *("started_at", "ended_at", "notes", "updated_at"),
        ]
        read_only_fields = fields

    def get_label(self, tournament: Tournament) -> str:
        return tournament.name or f"#{tournament.number}"


class CorrectionSerializer(serializers.Serializer[Any]):
    """Null hands a matter back to the files."""

    room = serializers.ChoiceField(choices(Room), required=False, allow_null=True)
    flight_number = serializers.CharField(
        max_length=20,
        required=False,
        allow_null=True,
        help_text=f"For a later day: the flight that it continues, or `{Correction.NO_FLIGHT}`.",
    )

    def validate(self, attrs: dict[str, str | None]) -> dict[str, str]:
        return {name: value or "" for name, value in attrs.items()}


class ScreenNameSerializer(serializers.ModelSerializer[ScreenName]):
    class Meta:
        model = ScreenName
        fields = ["id", "name", "updated_at"]
