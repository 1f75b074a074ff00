from typing import Any

from rest_framework import serializers

from core.api.fields import AmountField, RemarkSerializer
from hands.serializers import (
    AdjustedSerializer,
    ChipsField,
    HandSerializer,
    LuckSerializer,
    PotShareSerializer,
    SeatSerializer,
    StepSerializer,
)


class ShareSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField(source="player.seat")
    name = serializers.CharField(source="player.name")
    is_hero = serializers.BooleanField()
    stack = ChipsField(source="player.stack")
    chip_share = serializers.FloatField()
    prize_share = serializers.FloatField()
    equity = AmountField()


class IcmSerializer(serializers.Serializer[Any]):
    """At the start of the hand. If anything is `missing`, there are no shares."""

    currency = serializers.CharField(allow_null=True)
    prizes = serializers.ListField(child=AmountField(), help_text="Still to be won, from first place down.")
    shares = ShareSerializer(many=True)
    missing = RemarkSerializer(many=True)
    notes = RemarkSerializer(many=True)


class _ReplayPartSerializer(serializers.Serializer[Any]):
    of = serializers.IntegerField(help_text="The N of “n of N”.")
    previous = serializers.CharField(allow_null=True)
    next = serializers.CharField(allow_null=True)
    table_size = serializers.IntegerField(source="hand.table_size", allow_null=True)
    button = serializers.IntegerField(source="hand.button", allow_null=True)
    currency = serializers.CharField(allow_null=True, help_text="Of a cash hand, whose chips are money.")
    rake = ChipsField(source="hand.rake")
    seats = SeatSerializer(many=True)
    steps = StepSerializer(many=True, help_text="The first has the antes and blinds posted.")
    all_in = LuckSerializer(allow_null=True, help_text="Two-way Hold'em with no bounty. Needs Pro.")
    adjusted = AdjustedSerializer(allow_null=True, help_text="In a tournament, it needs Pro.")
    pots = PotShareSerializer(many=True, help_text="Behind `adjusted`: those that you could win.")
    icm = IcmSerializer(allow_null=True, help_text="Needs Pro.")
    notes = RemarkSerializer(many=True)


class ReplaySerializer(HandSerializer, _ReplayPartSerializer):
    """A hand as in the list, and its steps."""

    tournament = serializers.UUIDField(allow_null=True, help_text="Null for a cash hand.")

    def to_representation(self, instance: Any) -> dict[str, Any]:
        data = {**HandSerializer(instance.line).data, **_ReplayPartSerializer(instance).data}
        return data if instance.tournament else data | {"tournament": None}
