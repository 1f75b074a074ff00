from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core.api.fields import AmountField, MinorUnitsField, RemarkSerializer, TextOrNullField
from core.choices import choices
from live.links import co_host_url, share_url
from live.models import Event, LiveGame, NightKind
from live.selectors import Board, board_of, regulars
from live.table.clock import Clock
from live.table.lines import Kind
from live.table.tournament import TournamentTable
from live.words import sentence

from .requests import ChipColourSerializer, LevelSerializer


def _names(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


class EventSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    number = serializers.IntegerField(help_text="In order of arrival, from 1.")
    kind = serializers.ChoiceField(choices(Kind))
    at = serializers.DateTimeField()
    text = serializers.SerializerMethodField(help_text="The line as a sentence.")
    player = TextOrNullField()
    amount = MinorUnitsField(
        source="amount_minor", allow_null=True, help_text="Null for a cash-out in chips."
    )
    bounty = MinorUnitsField(source="line.bounty_minor")
    chips = serializers.IntegerField(source="line.chips", allow_null=True)
    counts = serializers.DictField(source="line.counts", child=serializers.IntegerField())
    description = serializers.CharField(source="line.description")
    shared_by = _names(source="line.shared_by")
    eliminated_by = _names(source="line.eliminated_by")
    method = TextOrNullField(source="line.method")
    stacks = serializers.DictField(source="line.stacks", child=serializers.IntegerField())
    action = TextOrNullField(source="line.action")
    by_co_host = serializers.BooleanField()
    struck_at = serializers.DateTimeField(allow_null=True)

    def get_text(self, event: Event) -> str:
        return sentence(event.line, event.live_game)


class LivePlayerSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    seated = serializers.BooleanField(source="is_seated")
    buy_in = MinorUnitsField(source="paid_minor", help_text="All that they have put in.")
    cash_out = MinorUnitsField(
        source="taken_minor", help_text="In a tournament, their prize and bounties so far."
    )
    net = MinorUnitsField(source="net_minor", allow_null=True, help_text="Null while they are seated.")
    rebuys = serializers.IntegerField()
    add_ons = serializers.IntegerField()
    place = serializers.IntegerField(allow_null=True)
    prize = MinorUnitsField(source="prize_minor", allow_null=True)
    bounties = MinorUnitsField(source="bounties_minor")


class ClockSerializer(serializers.Serializer[Clock]):
    levels = LevelSerializer(many=True)
    index = serializers.IntegerField(
        help_text="Of the current one among `levels`, from 0. The last never ends."
    )
    seconds_left = serializers.FloatField()
    running = serializers.BooleanField()
    at = serializers.DateTimeField(help_text="When the server read it.")


class PrizeSerializer(serializers.Serializer[Any]):
    place = serializers.IntegerField()
    prize = MinorUnitsField()


class PrizePoolSerializer(serializers.Serializer[TournamentTable]):
    total = MinorUnitsField(source="pool_minor", help_text="Bounties are not in it.")
    payouts = serializers.SerializerMethodField()
    is_suggested = serializers.SerializerMethodField(help_text="The payouts follow the size of the field.")

    @extend_schema_field(PrizeSerializer(many=True))
    def get_payouts(self, table: TournamentTable) -> Any:
        paid = [{"place": place, "prize": prize} for place, prize in enumerate(table.prizes, 1) if prize]
        return PrizeSerializer(paid, many=True, context=self.context).data

    def get_is_suggested(self, table: TournamentTable) -> bool:
        return not table.shares


class _HeadSerializer(serializers.Serializer[Any]):
    """Takes a night, and reads its `Board`."""

    kind = serializers.ChoiceField(NightKind.choices, source="night.kind")
    title = serializers.CharField(source="night.title")
    currency = serializers.CharField(source="night.currency")
    started_at = serializers.DateTimeField(source="night.created_at")
    updated_at = serializers.DateTimeField(source="night.updated_at")
    on_the_table = MinorUnitsField(
        source="table.on_the_table_minor",
        help_text="Put in less taken out. While stacks are counted, it is what is still unaccounted for.",
    )
    seated = serializers.SerializerMethodField(help_text="How many have still to cash out, or are still in.")

    def to_representation(self, night: LiveGame) -> dict[str, Any]:
        self.context["currency"] = night.currency
        return super().to_representation(board_of(night))

    def get_seated(self, board: Board) -> int:
        return len(board.table.seated)


class LiveBoardSerializer(_HeadSerializer):
    """What anyone with the share link sees."""

    total_in = MinorUnitsField(source="table.paid_minor")
    total_out = MinorUnitsField(source="table.taken_minor")
    chip_value = AmountField(source="night.chip_worth", allow_null=True)
    buy_in = MinorUnitsField(source="night.buy_in_minor", allow_null=True)
    rebuy = MinorUnitsField(source="night.rebuy_minor", allow_null=True)
    add_on = MinorUnitsField(source="night.add_on_minor", allow_null=True)
    bounty = MinorUnitsField(source="night.bounty_minor", allow_null=True)
    players = LivePlayerSerializer(many=True)
    prize_pool = PrizePoolSerializer(source="tournament", allow_null=True)
    clock = ClockSerializer(allow_null=True)
    events = EventSerializer(many=True, help_text="In time order, those struck out too.")
    last_number = serializers.IntegerField()


class KeptBoardSerializer(LiveBoardSerializer):
    """What those who keep the log see."""

    colours = serializers.SerializerMethodField(help_text="The group's chip set.")

    @extend_schema_field(ChipColourSerializer(many=True))
    def get_colours(self, board: Board) -> Any:
        return [{"colour": colour, "chips": chips} for colour, chips in board.colours]


class LiveGameSummarySerializer(_HeadSerializer):
    id = serializers.UUIDField(source="night.id")
    group = serializers.UUIDField(source="night.group_id", allow_null=True)
    game = serializers.UUIDField(
        source="night.game_id", allow_null=True, help_text="The saved night, once it is closed."
    )


class LiveGameSerializer(LiveGameSummarySerializer, KeptBoardSerializer):
    regulars = serializers.SerializerMethodField(help_text="Who usually plays and has not yet tonight.")
    share_token = serializers.CharField(
        source="night.share_token", allow_null=True, help_text="The saved night takes it over."
    )
    share_url = serializers.SerializerMethodField()
    co_host_token = serializers.CharField(source="night.co_host_token", allow_null=True)
    co_host_url = serializers.SerializerMethodField()

    def get_regulars(self, board: Board) -> list[str]:
        return regulars(board)

    def get_share_url(self, board: Board) -> str | None:
        return share_url(self.context["request"], board.night)

    def get_co_host_url(self, board: Board) -> str | None:
        return co_host_url(self.context["request"], board.night)


class LoggedSerializer(EventSerializer):
    warnings = RemarkSerializer(
        many=True, default=list, help_text="`already_logged`, with the other phone's line."
    )


class DealShareSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    icm = MinorUnitsField()
    chips = MinorUnitsField()


class DealAnswerSerializer(serializers.Serializer[Any]):
    players = DealShareSerializer(
        many=True, help_text="What each would take by either method, bounties apart."
    )
