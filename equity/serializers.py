from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from core.api.fields import LimitedListField, NumberField, RemarkSerializer, as_field_error
from core.limits import AMOUNT

from .limits import HAND_LENGTH, ICM_PAYOUTS, ICM_PLAYERS, PLAYERS
from .odds import UNSEEN_CARDS
from .questions import CATEGORIES, Game, Method


class ChipsField(NumberField):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options, min_value=0)

    def to_internal_value(self, data: Any) -> float:
        chips = super().to_internal_value(data)
        with as_field_error():
            AMOUNT.check(chips)
        return chips


def _cards(help_text: str) -> serializers.CharField:
    return serializers.CharField(default="", allow_blank=True, max_length=500, help_text=help_text)


def _optional(field: Any, help_text: str, **options: Any) -> Any:
    return field(required=False, allow_null=True, help_text=help_text, **options)


class QuestionSerializer(serializers.Serializer[Any]):
    game = serializers.ChoiceField(
        [game.value for game in Game],
        default=Game.HOLDEM.value,
        help_text="In `omaha` the hero has four cards or five, and everyone is dealt as many.",
    )
    hands = LimitedListField(
        PLAYERS,
        child=serializers.CharField(allow_blank=True, max_length=HAND_LENGTH.maximum),
        help_text="Two to nine, the hero first: `AhKh`, one known card `Qs`, empty for a random hand, or a "
        "range such as `QQ+,AKs,A2s-A5s,AKo:0.5`. The hero needs all its cards, or a range. Omaha has no ranges.",
    )
    board = _cards("Empty, or three to five cards.")
    dead = _cards("Cards known to be out of play.")
    method = serializers.ChoiceField(
        [method.value for method in Method],
        default=Method.AUTO.value,
        help_text="`auto` is exact whenever that is cheap.",
    )
    samples = _optional(serializers.IntegerField, "How many deals to draw, if any are drawn.", min_value=1)
    seed = _optional(serializers.IntegerField, "Makes sampling repeatable.", min_value=0, max_value=2**63 - 1)
    target_margin = _optional(
        NumberField, "Stop sampling once every margin is this small.", min_value=1e-6, max_value=1
    )
    next_cards = serializers.BooleanField(
        default=False, help_text="On a flop or a turn: add the hero's equity for each next card."
    )


class PlayerEquitySerializer(serializers.Serializer[Any]):
    equity = serializers.FloatField(help_text="The average share of the pot.")
    win = serializers.FloatField(help_text="How often the player wins alone.")
    tie = serializers.FloatField(help_text="How often the player shares the pot.")
    margin = serializers.FloatField(help_text="Half the width of the equity's 95% interval; 0 when exact.")
    combos = serializers.IntegerField(help_text="How many hands the player may hold, given the known cards.")
    categories = serializers.SerializerMethodField(
        help_text="How often the player ends with each kind of hand, from `high_card` to `straight_flush`."
    )

    def get_categories(self, player: dict[str, Any]) -> dict[str, float]:
        return {name: player["categories"][name] for name in CATEGORIES}  # PostgreSQL reorders stored keys


class NextCardSerializer(serializers.Serializer[Any]):
    card = serializers.CharField()
    equity = serializers.FloatField(allow_null=True, help_text="Null if the card never came.")
    margin = serializers.FloatField(allow_null=True)


class EquitySerializer(serializers.Serializer[Any]):
    method = serializers.ChoiceField([Method.EXACT.value, Method.MONTE_CARLO.value])
    scenarios = serializers.IntegerField(help_text="Samples, or boards times assignments of hands to seats.")
    seed = serializers.IntegerField(allow_null=True, help_text="Send it back to draw the same samples.")
    players = PlayerEquitySerializer(many=True)
    next_cards = NextCardSerializer(many=True, allow_null=True)
    warnings = RemarkSerializer(many=True)


class PotOddsSerializer(serializers.Serializer[Any]):
    pot = ChipsField(write_only=True, help_text="Before the bet.")
    bet = ChipsField(write_only=True, help_text="The opponent's bet, and so the price of the call.")
    equity = _optional(NumberField, "The caller's.", write_only=True, min_value=0, max_value=1)
    break_even = serializers.FloatField(read_only=True, help_text="The equity at which the call's EV is 0.")
    odds = serializers.FloatField(
        read_only=True, allow_null=True, help_text="3 is 3:1. Null for a free call."
    )
    final_pot = serializers.FloatField(read_only=True, help_text="After the call.")
    ev = serializers.FloatField(read_only=True, allow_null=True, help_text="Of the call. It needs `equity`.")


class OddsSerializer(serializers.Serializer[Any]):
    probability = _optional(NumberField, "From 0 to 1.", min_value=0, max_value=1)
    odds = _optional(NumberField, "Against: 4 is 4:1. Null for what cannot happen.", min_value=0)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        given = {name: value for name, value in attrs.items() if value is not None}
        if len(given) != 1:
            raise serializers.ValidationError(_("Give either a probability or odds."))
        return given


class OutsSerializer(serializers.Serializer[Any]):
    outs = serializers.IntegerField(write_only=True, min_value=0)
    street = serializers.ChoiceField(list(UNSEEN_CARDS), write_only=True)
    next_card = serializers.FloatField(read_only=True)
    by_river = serializers.FloatField(read_only=True)
    rule_of_2 = serializers.FloatField(read_only=True, help_text="The quick guess at `next_card`.")
    rule_of_4 = serializers.FloatField(
        read_only=True, allow_null=True, help_text="The quick guess at `by_river`. Null on the turn."
    )


class IcmCalculatorSerializer(serializers.Serializer[Any]):
    stacks = LimitedListField(ICM_PLAYERS, child=ChipsField(), min_length=1, write_only=True)
    payouts = LimitedListField(
        ICM_PAYOUTS, child=ChipsField(), min_length=1, write_only=True, help_text="From first place down."
    )
    equity = serializers.ListField(
        child=serializers.FloatField(), read_only=True, help_text="Each stack's worth, in the payouts' unit."
    )
    warnings = RemarkSerializer(many=True, read_only=True)
