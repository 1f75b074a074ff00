from collections.abc import Mapping
from typing import Any

from rest_framework import serializers

from core.api.fields import RemarkSerializer
from core.choices import choices
from hands.positions import Position
from hands.preflop import Situation
from hands.serializers import (
    AdjustedSerializer,
    CardsField,
    ChipsField,
    HandSerializer,
    LuckSerializer,
    LuckTotalSerializer,
)
from hands.zones import Zone
from histories.chips import CHIP, show_chips
from tournaments.review.chart import Point


class CountSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    chances = serializers.IntegerField()
    rate = serializers.FloatField(allow_null=True)


class StatsSerializer(serializers.Serializer[Any]):
    vpip = CountSerializer()
    pfr = CountSerializer()
    three_bet = CountSerializer()
    steal = CountSerializer()
    fold_to_steal = CountSerializer()
    open_shove = CountSerializer(help_text="Of the first-in raises.")
    open_then_fold = CountSerializer(help_text="Of the first-in raises that had to answer a re-raise.")


class TallySerializer(serializers.Serializer[Any]):
    hands = serializers.IntegerField()
    share = serializers.FloatField(allow_null=True, help_text="Of all the hands counted.")
    net_bb = serializers.FloatField()
    stats = StatsSerializer()


class _KeyedRows(serializers.ListSerializer[Any]):
    """Shows a mapping of tallies as a list, with each key in the child's `key` field."""

    def to_representation(self, data: Mapping[str, Any]) -> list[Any]:  # type: ignore[override]
        key, tallies = self.child.key, TallySerializer()  # type: ignore[union-attr]
        return [{key: name, **tallies.to_representation(tally)} for name, tally in data.items()]


class ZoneTallySerializer(TallySerializer):
    key = "zone"
    zone = serializers.ChoiceField(choices(Zone))


class PositionTallySerializer(TallySerializer):
    key = "position"
    position = serializers.ChoiceField(choices(Position))


class StatisticsSerializer(serializers.Serializer[Any]):
    hands = serializers.IntegerField(source="total.hands")
    net_bb = serializers.FloatField(source="total.net_bb")
    stats = StatsSerializer(source="total.stats")
    by_zone = _KeyedRows(child=ZoneTallySerializer())
    by_position = _KeyedRows(child=PositionTallySerializer())


class ReviewedHandSerializer(serializers.Serializer[Any]):
    """A point of the stack chart. Join it to the one before unless `reentry` or `gap` is set."""

    id = serializers.CharField(source="hand.id")
    number = serializers.CharField(source="hand.number")
    n = serializers.IntegerField(source="hand.ordinal")
    stack = ChipsField(source="hand.stack", help_text="At the start, before the ante.")
    stack_bb = serializers.FloatField(source="hand.stack_bb")
    big_blind = ChipsField(source="hand.big_blind")
    m = serializers.FloatField(source="hand.m")
    zone = serializers.ChoiceField(choices(Zone), source="hand.zone")
    short = serializers.BooleanField(source="hand.is_short", help_text="15 big blinds or less.")
    net = ChipsField(source="hand.net")
    net_bb = serializers.FloatField(source="hand.net_bb")
    all_in = LuckSerializer(
        source="hand.all_in", allow_null=True, help_text="Two-way Hold'em with no bounty."
    )
    luck_free_stack = ChipsField(help_text="Less the luck of this entry's earlier `all_in`s.")
    luck_free_stack_bb = serializers.FloatField()
    adjusted = AdjustedSerializer(source="hand.adjusted", allow_null=True)
    adjusted_stack = ChipsField(help_text="Less the luck of all this entry's earlier all-ins.")
    adjusted_stack_bb = serializers.FloatField()
    entry = serializers.IntegerField()
    reentry = serializers.BooleanField(source="is_reentry", help_text="The first hand of a new entry.")
    gap = serializers.BooleanField(
        source="follows_gap",
        help_text="The last hand left another stack: a rebuy, an add-on or missing hands.",
    )

    def to_representation(self, point: Point) -> dict[str, Any]:
        """Written out, because going field by field takes most of a long review's time."""
        hand = point.hand
        return {
            "id": hand.id,
            "number": hand.number,
            "n": hand.ordinal,
            "stack": show_chips(hand.stack),
            "stack_bb": hand.stack_bb,
            "big_blind": show_chips(hand.big_blind),
            "m": hand.m,
            "zone": hand.zone.value,
            "short": hand.is_short,
            "net": show_chips(hand.net),
            "net_bb": hand.net_bb,
            "all_in": hand.all_in and self.fields["all_in"].to_representation(hand.all_in),
            "luck_free_stack": point.luck_free_stack / CHIP,
            "luck_free_stack_bb": point.luck_free_stack_bb,
            "adjusted": hand.adjusted and self.fields["adjusted"].to_representation(hand.adjusted),
            "adjusted_stack": point.adjusted_stack / CHIP,
            "adjusted_stack_bb": point.adjusted_stack_bb,
            "entry": point.entry,
            "reentry": point.is_reentry,
            "gap": point.follows_gap,
        }


class LandmarkSerializer(serializers.Serializer[Any]):
    hand = serializers.CharField(source="id")
    n = serializers.IntegerField(source="ordinal")
    stack = ChipsField()
    stack_bb = serializers.FloatField()


class LandmarksSerializer(serializers.Serializer[Any]):
    start = LandmarkSerializer()
    peak = LandmarkSerializer()
    last = LandmarkSerializer()
    lowest = LandmarkSerializer()


class ChartSerializer(serializers.Serializer[Any]):
    in_big_blinds = LandmarksSerializer()
    in_chips = LandmarksSerializer()
    short_hands = serializers.IntegerField(help_text="Those begun with 15 big blinds or less.")


class CrucialHandSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(help_text="Its number on the chart, in playing order.")
    id = serializers.CharField(source="hand.id")
    number = serializers.CharField(source="hand.number")
    n = serializers.IntegerField(source="hand.ordinal")
    cards = CardsField(source="hand.cards")
    reasons = RemarkSerializer(many=True)
    stack = ChipsField(source="hand.stack")
    stack_bb = serializers.FloatField(source="hand.stack_bb")
    net = ChipsField(source="hand.net")
    net_bb = serializers.FloatField(source="hand.net_bb")
    zone = serializers.ChoiceField(choices(Zone), source="hand.zone")
    zone_after = serializers.ChoiceField(choices(Zone), help_text="At the same blinds.")


class XrayGroupSerializer(serializers.Serializer[Any]):
    above_bb = serializers.IntegerField(source="depth.above_bb", help_text="Of effective stack.")
    up_to_bb = serializers.IntegerField(source="depth.up_to_bb", allow_null=True)
    situation = serializers.ChoiceField(choices(Situation))
    net_bb = serializers.FloatField()
    hands = serializers.SerializerMethodField(help_text="Their ids, in playing order.")

    def get_hands(self, group: Any) -> list[str]:
        return [hand.id for hand in group.hands]


class ReviewSerializer(serializers.Serializer[Any]):
    hands = ReviewedHandSerializer(many=True, source="points")
    chart = ChartSerializer(allow_null=True)
    luck_bb = serializers.FloatField(
        allow_null=True, help_text="Of the hands' `all_in`. Null where that is not measured; see `notes`."
    )
    adjusted = LuckTotalSerializer(
        allow_null=True, help_text="Every measured all-in. Null where no hand counts."
    )
    stats = StatsSerializer(source="statistics.total.stats")
    by_zone = _KeyedRows(child=ZoneTallySerializer(), source="statistics.by_zone")
    by_position = _KeyedRows(child=PositionTallySerializer(), source="statistics.by_position")
    crucial_hands = CrucialHandSerializer(many=True)
    xray = XrayGroupSerializer(many=True)
    notes = RemarkSerializer(many=True)


class LuckyDaySerializer(serializers.Serializer[Any]):
    date = serializers.DateField()
    all_ins = serializers.IntegerField()
    luck_bb = serializers.FloatField()
    cumulative_bb = serializers.FloatField()


class LuckyHandSerializer(HandSerializer):
    adjusted = AdjustedSerializer()


class EveryAllInSerializer(LuckTotalSerializer):
    in_bounty_events = serializers.IntegerField(help_text="How many of them. Only their chips count.")
    curve = LuckyDaySerializer(many=True)
    luckiest = LuckyHandSerializer(many=True, help_text="Up to five, in big blinds.")
    unluckiest = LuckyHandSerializer(many=True)


class LuckOverTimeSerializer(serializers.Serializer[Any]):
    """`adjusted` has every measured all-in. The figures beside it are of two-way Hold'em with no bounty."""

    all_ins = serializers.IntegerField()
    expected_bb = serializers.FloatField()
    actual_bb = serializers.FloatField()
    luck_bb = serializers.FloatField(help_text="Actual less expected.")
    curve = LuckyDaySerializer(many=True, help_text="By the day on which each tournament ended.")
    adjusted = EveryAllInSerializer()
    notes = RemarkSerializer(many=True)
