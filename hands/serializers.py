from collections.abc import Sequence
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core.api.fields import RemarkSerializer, TextOrNullField
from core.api.filters import FilterSerializer
from core.choices import choices
from histories.chips import CHIP, show_chips
from histories.hand import Game

from .positions import Position
from .preflop import Situation
from .queries import HAND_FILTERS
from .replay import Move, Street
from .zones import Zone

PERCENTILE_HELP = (
    "From 0 to 100: the chance that the same all-ins give a worse total, plus half the chance of the same one. "
    "Null where none could have gone two ways."
)


@extend_schema_field({"type": "number"})
class ChipsField(serializers.Field[Any, Any, float, Any]):
    """Hundredths, shown as chips. Only an expectation can have more than two decimals."""

    def to_representation(self, value: float) -> float:
        return show_chips(value) if isinstance(value, int) else value / CHIP


@extend_schema_field({"type": "array", "items": {"type": "string", "example": "Ah"}})
class CardsField(serializers.Field[Any, Any, list[str], Any]):
    def to_representation(self, value: Any) -> list[str]:
        return list(value)


class _DifferenceSerializer(serializers.Serializer[Any]):
    expected_net = ChipsField()
    actual_net = ChipsField()
    difference = ChipsField(help_text="Actual less expected.")
    expected_bb = serializers.FloatField()
    actual_bb = serializers.FloatField()
    difference_bb = serializers.FloatField()


class LuckSerializer(_DifferenceSerializer):
    equity = serializers.FloatField(help_text="When the betting ended.")


class AllInOutcomeSerializer(serializers.Serializer[Any]):
    net = ChipsField()
    probability = serializers.FloatField()

    def to_representation(self, instance: Sequence[float]) -> dict[str, Any]:
        return super().to_representation(dict(zip(self.fields, instance, strict=True)))


class AdjustedSerializer(_DifferenceSerializer):
    """Any all-in with cards to come and every live hand known. It counts chips, and never bounties."""

    outcomes = AllInOutcomeSerializer(
        many=True, help_text="What the cards could have given, the worst first."
    )


class PotShareSerializer(serializers.Serializer[Any]):
    chips = ChipsField(help_text="After the rake.")
    seats = serializers.ListField(child=serializers.IntegerField(), help_text="Those who can win it.")
    equity = serializers.FloatField(help_text="The hero's, when the betting ended.")


class LuckTotalSerializer(serializers.Serializer[Any]):
    all_ins = serializers.IntegerField()
    expected_bb = serializers.FloatField()
    actual_bb = serializers.FloatField()
    luck_bb = serializers.FloatField(help_text="Actual less expected.")
    percentile = serializers.FloatField(allow_null=True, help_text=PERCENTILE_HELP)


class HandSerializer(serializers.Serializer[Any]):
    """What is about the hero is null where they were seated but not dealt in."""

    id = serializers.CharField()
    tournament = serializers.UUIDField(source="tournament_id")
    number = serializers.CharField(help_text="The room's, with any prefix.")
    n = serializers.IntegerField(source="ordinal", help_text="Its place in the tournament, from 1.")
    played_at = serializers.DateTimeField()
    game = serializers.ChoiceField(choices(Game))
    has_replay = serializers.BooleanField(help_text="Stud and draw hands offer only the room's text.")
    level = TextOrNullField()
    table = TextOrNullField()
    small_blind = ChipsField()
    big_blind = ChipsField(help_text="In stud, the small bet.")
    ante = ChipsField()
    board = CardsField()

    cards = CardsField(allow_null=True)
    position = serializers.ChoiceField(choices(Position), allow_null=True)
    stack = ChipsField(allow_null=True, help_text="At the start, before the ante.")
    stack_bb = serializers.FloatField(allow_null=True)
    effective_stack_bb = serializers.FloatField(allow_null=True, help_text="At the last pre-flop decision.")
    m = serializers.FloatField(allow_null=True)
    zone = serializers.ChoiceField(choices(Zone), allow_null=True)
    situation = serializers.ChoiceField(choices(Situation), allow_null=True)
    net = ChipsField(allow_null=True)
    net_bb = serializers.FloatField(allow_null=True)


class HandPageSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = HandSerializer(many=True)
    notes = RemarkSerializer(many=True, help_text="Why there are no hands, or how a range was read.")


class SeatSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField(source="player.seat")
    name = serializers.CharField(source="player.name")
    position = serializers.ChoiceField(choices(Position), allow_null=True)
    is_hero = serializers.BooleanField()
    dealt_in = serializers.BooleanField(source="player.dealt_in")
    stack = ChipsField(source="player.stack", help_text="Before the ante.")
    net = ChipsField(source="player.net")
    bounty = serializers.CharField(
        source="player.bounty.value",
        default=None,
        allow_null=True,
        help_text="In the event's currency, where the room prints it.",
    )


class SeatStateSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField()
    stack = ChipsField(help_text="Behind.")
    bet = ChipsField(help_text="On this street.")
    in_hand = serializers.BooleanField()
    all_in = serializers.BooleanField()
    cards = CardsField(help_text="The hero's throughout; the others' once shown.")


class StepSerializer(serializers.Serializer[Any]):
    """What happened, and the table after it."""

    move = serializers.ChoiceField(choices(Move))
    street = serializers.ChoiceField(choices(Street))
    seat = serializers.IntegerField(allow_null=True)
    chips = ChipsField(help_text="What moved. A raise is to the seat's `bet`.")
    pot = ChipsField(help_text="With this street's bets.")
    board = CardsField()
    other_boards = serializers.ListField(
        child=CardsField(), help_text="Of a hand that was run more than once."
    )
    to_act = serializers.IntegerField(allow_null=True, help_text="The seat that decides next.")
    to_call = ChipsField(allow_null=True)
    seats = SeatStateSerializer(many=True)


class HandSearchSerializer(FilterSerializer):
    """Repeat a choice to match any of several."""

    filters = HAND_FILTERS
