from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core.api.fields import AmountField, InstantField, NumberField, RemarkSerializer
from tournaments.review.positions import Position
from tournaments.review.preflop import Situation
from tournaments.review.replay import Move, Street
from tournaments.review.zones import Zone
from tournaments.rooms.hands import CHIP, Game
from tournaments.rooms.moves import show_chips
from tournaments.terms import choices

from .tournaments import TextOrNullField


@extend_schema_field({"type": "number"})
class ChipsField(serializers.Field[Any, Any, float, Any]):
    """Hundredths, shown as chips. Only an expectation can have more than two decimals."""

    def to_representation(self, value: float) -> float:
        return show_chips(value) if isinstance(value, int) else value / CHIP


@extend_schema_field({"type": "array", "items": {"type": "string", "example": "Ah"}})
class CardsField(serializers.Field[Any, Any, list[str], Any]):
    def to_representation(self, value: Any) -> list[str]:
        return list(value)


class LuckSerializer(serializers.Serializer[Any]):
    equity = serializers.FloatField(help_text="When the betting ended.")
    expected_net = ChipsField()
    actual_net = ChipsField()
    difference = ChipsField(help_text="Actual less expected.")
    expected_bb = serializers.FloatField()
    actual_bb = serializers.FloatField()
    difference_bb = serializers.FloatField()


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


class HandSearchSerializer(serializers.Serializer[Any]):
    """Repeat a choice to match any of several."""

    position = serializers.MultipleChoiceField(choices=choices(Position), required=False)
    zone = serializers.MultipleChoiceField(choices=choices(Zone), required=False)
    situation = serializers.MultipleChoiceField(choices=choices(Situation), required=False)
    min_stack_bb = NumberField(required=False, min_value=0, max_value=10**9)
    max_stack_bb = NumberField(required=False, min_value=0, max_value=10**9)
    min_effective_bb = NumberField(required=False, min_value=0, max_value=10**9)
    max_effective_bb = NumberField(required=False, min_value=0, max_value=10**9)
    cards = serializers.CharField(
        required=False, max_length=2000, help_text="A hand (`AhKh`), one card (`As`) or a range (`QQ+,AKs`)."
    )
    tournament = serializers.UUIDField(required=False)
    updated_since = InstantField(required=False, help_text="Of the hand's tournament.")


class SeatSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField(source="player.seat")
    name = serializers.CharField(source="player.name")
    position = serializers.ChoiceField(choices(Position), allow_null=True)
    is_hero = serializers.BooleanField()
    dealt_in = serializers.BooleanField(source="player.dealt_in")
    stack = ChipsField(source="player.stack", help_text="Before the ante.")
    net = ChipsField(source="player.net")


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
    to_act = serializers.IntegerField(allow_null=True, help_text="The seat that decides next.")
    to_call = ChipsField(allow_null=True)
    seats = SeatStateSerializer(many=True)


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
    of = serializers.IntegerField(source="tournament.hand_count", help_text="The N of “n of N”.")
    previous = serializers.CharField(allow_null=True)
    next = serializers.CharField(allow_null=True)
    table_size = serializers.IntegerField(source="hand.table_size", allow_null=True)
    button = serializers.IntegerField(source="hand.button", allow_null=True)
    seats = SeatSerializer(many=True)
    steps = StepSerializer(many=True, help_text="The first has the antes and blinds posted.")
    all_in = LuckSerializer(allow_null=True, help_text="Needs Pro.")
    icm = IcmSerializer(allow_null=True, help_text="Needs Pro.")
    notes = RemarkSerializer(many=True)


class ReplaySerializer(HandSerializer, _ReplayPartSerializer):
    """A hand as in the list, and its steps."""

    def to_representation(self, instance: Any) -> dict[str, Any]:
        return {**HandSerializer(instance.line).data, **_ReplayPartSerializer(instance).data}
