"""How the feed shows what has no route of its own to be read from."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from bankroll.models import MonthlyLimit
from core.api.fields import AmountField, MinorUnitsField, TextOrNullField
from core.money import written
from hands.models import player_key
from imports.models import Dossier
from live.models import ChipSet
from live.serializers.requests import ChipColourSerializer
from notes.models import PlayerNote
from settlement.serializers.groups import MemberSerializer


class GroupMemberSerializer(MemberSerializer):
    group = serializers.UUIDField(source="group_id")


class StoredRuleSerializer(serializers.Serializer[Any]):
    room = serializers.CharField()
    currency = serializers.CharField()
    buy_ins = serializers.IntegerField()
    reference_buy_in = MinorUnitsField(source="reference_buy_in_minor", allow_null=True)


class StoredLimitSerializer(serializers.Serializer[Any]):
    """On the loss in one currency, or on time."""

    currency = TextOrNullField()
    amount = serializers.SerializerMethodField()
    minutes = serializers.SerializerMethodField()

    @extend_schema_field(AmountField(allow_null=True))
    def get_amount(self, limit: MonthlyLimit) -> str | None:
        return written(limit.maximum, limit.currency) if limit.currency else None

    def get_minutes(self, limit: MonthlyLimit) -> int | None:
        return None if limit.currency else limit.maximum


class StoredChipSetSerializer(serializers.Serializer[Any]):
    group = serializers.UUIDField(source="group_id")
    colours = serializers.SerializerMethodField()

    @extend_schema_field(ChipColourSerializer(many=True))
    def get_colours(self, chip_set: ChipSet) -> list[dict[str, Any]]:
        return [{"colour": colour, "chips": chips} for colour, chips in chip_set.colours]


class _OfATournamentSerializer(serializers.Serializer[Any]):
    tournament = serializers.SerializerMethodField(
        help_text="Its id, which it keeps if it is imported again."
    )

    @extend_schema_field(serializers.UUIDField())
    def get_tournament(self, row: Any) -> str:
        return str(Dossier.new(row.owner_id, row.network, row.number).public_id)


class StoredTicketUseSerializer(_OfATournamentSerializer):
    paid_with_ticket = serializers.BooleanField()


class StoredPayoutsSerializer(_OfATournamentSerializer):
    prizes_minor = serializers.ListField(
        child=serializers.IntegerField(), help_text="In cents, from first place down."
    )
    players_left = serializers.DictField(child=serializers.IntegerField(), help_text="By hand number.")


class StoredPlayerNoteSerializer(serializers.Serializer[Any]):
    player = serializers.SerializerMethodField(help_text="Their id under `players/`.")
    name = serializers.CharField()
    note = serializers.CharField()
    colour = TextOrNullField()

    def get_player(self, note: PlayerNote) -> str:
        return f"{player_key(note.owner_id, note.network, note.name):016x}"
