from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core.api.fields import RemarkSerializer, TextOrNullField
from core.api.filters import FilterSerializer
from core.choices import choices
from core.intervals import Interval
from hands.depths import Depth
from hands.positions import Position
from hands.serializers import CardsField, HandSerializer
from hands.statistics import ALL_STATS
from hands.tallies import FEWEST_CHANCES
from histories.networks import Room
from imports.filing import TOURNAMENT
from notes.models import Colour

from . import queries
from .selectors.shared_hands import SharedHand
from .selectors.sheets import Grid, Sheet
from .tallies import Tally

GRID_STATS = ("vpip", "pfr", "limp", "three_bet")


@extend_schema_field({"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2})
class IntervalField(serializers.Field[Any, Any, list[float], Any]):
    def __init__(self, source: str) -> None:
        super().__init__(
            source=source, allow_null=True, help_text="95%. Null where there are fewer than 100."
        )

    def to_representation(self, value: Interval) -> list[float]:
        return [value.low, value.high]


class StatisticSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    chances = serializers.IntegerField()
    rate = serializers.FloatField(allow_null=True)
    is_thin = serializers.BooleanField(
        help_text=f"It has fewer than {FEWEST_CHANCES} chances, and says little."
    )


class AllStatisticsSerializer(serializers.Serializer[Any]):
    """Each counts hands, but `aggression` counts bets and raises among the bets, raises, calls and folds."""

    names = ALL_STATS

    def get_fields(self) -> dict[str, Any]:
        return {name: StatisticSerializer() for name in self.names}


class GridStatisticsSerializer(AllStatisticsSerializer):
    """How a starting hand was played before the flop."""

    names = GRID_STATS


class _WinningsSerializer(serializers.Serializer[Any]):
    hands = serializers.IntegerField()
    net_bb = serializers.FloatField(source="net.total")
    bb_per_100 = serializers.FloatField(source="net.per_100", allow_null=True)
    adjusted_bb = serializers.FloatField(
        source="adjusted.total", help_text="With each all-in at what it was worth."
    )
    adjusted_bb_per_100 = serializers.FloatField(source="adjusted.per_100", allow_null=True)


class FiguresSerializer(_WinningsSerializer):
    bb_per_100_interval = IntervalField("net.interval")
    adjusted_bb_per_100_interval = IntervalField("adjusted.interval")
    aggression_factor = serializers.FloatField(allow_null=True, help_text="Bets and raises for each call.")
    stats = AllStatisticsSerializer()


class PositionFiguresSerializer(FiguresSerializer):
    position = serializers.ChoiceField(choices(Position))


class DepthFiguresSerializer(FiguresSerializer):
    depth = serializers.ChoiceField(choices(Depth))


class SpinsSerializer(serializers.Serializer[Any]):
    games = serializers.IntegerField()
    chips_per_game = serializers.FloatField()
    adjusted_chips_per_game = serializers.FloatField(source="adjusted_per_game")
    adjusted_chips_per_game_interval = IntervalField("interval")


class SheetSerializer(FiguresSerializer):
    by_position = PositionFiguresSerializer(many=True)
    by_depth = DepthFiguresSerializer(many=True)
    spins = SpinsSerializer(allow_null=True, help_text="Of the Spins among these hands.")
    notes = RemarkSerializer(
        many=True, help_text="`statistics_incomplete` while earlier imports are read again."
    )

    def to_representation(self, sheet: Sheet) -> dict[str, Any]:
        split = {
            "by_position": _rows("position", sheet.by_position),
            "by_depth": _rows("depth", sheet.by_depth),
        }
        return super().to_representation(vars(sheet.total) | vars(sheet) | split)


class StartingHandSerializer(_WinningsSerializer):
    hand = serializers.CharField(help_text="Such as `AKs`.")
    stats = GridStatisticsSerializer()


class GridSerializer(serializers.Serializer[Any]):
    hands = serializers.IntegerField()
    classes = StartingHandSerializer(many=True, help_text="All 169, row by row from `AA`.")
    notes = RemarkSerializer(many=True)

    def to_representation(self, grid: Grid) -> dict[str, Any]:
        shown = {"hands": grid.total.hands, "classes": _rows("hand", grid.classes), "notes": grid.notes}
        return super().to_representation(shown)


class _WhoSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    room = serializers.ChoiceField(choices(Room), help_text="Of its network's, the one where you met most.")
    name = serializers.CharField()
    last_played_at = serializers.DateTimeField()
    note = serializers.CharField(allow_blank=True)
    colour = TextOrNullField()


class OpponentSerializer(_WhoSerializer):
    hands = serializers.IntegerField(help_text="All that you have of theirs, whatever the filters.")


class OpponentPageSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = OpponentSerializer(many=True)
    notes = RemarkSerializer(many=True)


class OpponentSheetSerializer(_WhoSerializer, SheetSerializer):
    def to_representation(self, instance: Any) -> dict[str, Any]:
        opponent, sheet = instance
        return {**_WhoSerializer(opponent).data, **SheetSerializer(sheet).data}


class SeatedOpponentSerializer(_WhoSerializer, FiguresSerializer):
    """Over all your hands of theirs of this kind, tournaments or cash."""

    seat = serializers.IntegerField()

    def to_representation(self, seated: Any) -> dict[str, Any]:
        return {
            "seat": seated.seat,
            **_WhoSerializer(seated.opponent).data,
            **FiguresSerializer(seated.tally).data,
        }


class TableSerializer(serializers.Serializer[Any]):
    players = SeatedOpponentSerializer(many=True, help_text="None where the room's names are stand-ins.")
    notes = RemarkSerializer(many=True)


class TheirPartSerializer(serializers.Serializer[Any]):
    cards = CardsField(help_text="Empty unless they were seen.")
    position = serializers.ChoiceField(choices(Position), allow_null=True)
    net_bb = serializers.FloatField()


class SharedHandSerializer(HandSerializer):
    """A hand as in your own lists, and the opponent's part in it."""

    tournament = serializers.UUIDField(allow_null=True, help_text="Null for a cash hand.")
    currency = serializers.CharField(allow_null=True, help_text="Of a cash hand, whose chips are money.")
    opponent = TheirPartSerializer()

    def to_representation(self, hand: SharedHand) -> dict[str, Any]:
        more = {"currency": hand.currency, "opponent": TheirPartSerializer(hand).data}
        return {**HandSerializer(hand.line).data, **more, **({"tournament": None} if hand.currency else {})}


class SharedHandPageSerializer(OpponentPageSerializer):
    results = SharedHandSerializer(many=True)  # type: ignore[assignment]


class OpponentNoteSerializer(serializers.Serializer[Any]):
    note = serializers.CharField(allow_blank=True, required=False)
    colour = serializers.ChoiceField(Colour.choices, allow_null=True, allow_blank=True, required=False)


class HeroQuerySerializer(FilterSerializer):
    filters = queries.HERO_FILTERS

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return {"kind": TOURNAMENT, **super().validate(attrs)}


class GridQuerySerializer(HeroQuerySerializer):
    filters = queries.GRID_FILTERS


class OpponentQuerySerializer(FilterSerializer):
    filters = queries.OPPONENT_FILTERS


class OpponentListQuerySerializer(FilterSerializer):
    filters = queries.LIST_FILTERS


class SharedHandQuerySerializer(FilterSerializer):
    filters = queries.SHARED_HAND_FILTERS


def _rows(key: str, tallies: dict[Any, Tally]) -> list[dict[str, Any]]:
    return [{key: name} | vars(tally) for name, tally in tallies.items()]
