"""The backup's layout, as serializers that check one before anything is stored.

Old backups must always restore: a new field needs a default, and any other change needs a new `VERSION`.
"""

from typing import Any

from rest_framework import serializers

from bankroll.models import Entry, Session
from core.bulk import slim

from .bankroll import (
    BackupEntry,
    BackupMonthlyLimit,
    BackupReserveRule,
    BackupRoomName,
    BackupRunningSession,
    BackupSession,
    BackupTicketUse,
)
from .fields import many
from .live import BackupChipSet, BackupLiveGame
from .nights import BackupGame, BackupGroup, BackupTab
from .rates import BackupExchangeRate

FORMAT = "feltbook-backup"
VERSION = 1


class BackupSerializer(serializers.Serializer[Any]):
    format = serializers.ChoiceField([FORMAT])
    version = serializers.IntegerField()
    created_at = serializers.DateTimeField(read_only=True)
    notice = serializers.CharField(read_only=True, help_text="What a backup does not hold.")
    tournaments_left_out = serializers.IntegerField(
        required=False, help_text="The account's imported tournaments."
    )
    sessions = many(BackupSession, into=slim(Session))
    running_sessions = many(BackupRunningSession, default=list)
    entries = many(BackupEntry, into=slim(Entry))
    reserve_rules = many(BackupReserveRule)
    monthly_limits = many(BackupMonthlyLimit)
    exchange_rates = many(BackupExchangeRate, default=list)
    room_names = many(BackupRoomName)
    ticket_uses = many(BackupTicketUse)
    groups = many(BackupGroup)
    tabs = many(BackupTab)
    games = many(BackupGame)
    live_games = many(BackupLiveGame, default=list)
    chip_sets = many(BackupChipSet, default=list)
