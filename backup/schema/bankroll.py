"""Sessions, entries and rules. Amounts are decimal strings, as in the API, and pass the same rules."""

from typing import Any

from rest_framework import serializers

from bankroll.facts import EntryFacts, SessionFacts, minor, room_name
from bankroll.limits import COUNT, NAME_LENGTH, REBUYS
from bankroll.running import Rebuy, RunningFacts
from bankroll.serializers.entries import EntryFactsSerializer
from bankroll.serializers.running import RunningFactsSerializer
from bankroll.serializers.sessions import SessionFactsSerializer
from bankroll.terms import Counted
from core.api.fields import AmountField, CurrencyField, as_field_error
from core.choices import choices
from histories.networks import Network

from .fields import Identified, MomentField, many, minor_units

Plain = serializers.Serializer[Any]


class _Imported(Identified):
    origin = serializers.CharField(
        max_length=32, required=False, help_text="Keeps a table from repeating it."
    )


class BackupSession(_Imported, SessionFactsSerializer):
    counted = serializers.ChoiceField(choices(Counted), allow_blank=True, default="")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kept = {name: attrs.pop(name) for name in (*_Imported._declared_fields, "counted") if name in attrs}
        with as_field_error():
            return SessionFacts(**attrs).columns() | kept


class BackupRebuy(Plain):
    id = serializers.UUIDField()
    amount = AmountField()
    at = MomentField()


class BackupRunningSession(Identified, RunningFactsSerializer):
    started_at = MomentField()
    rebuys = many(BackupRebuy, REBUYS.maximum, into=Rebuy)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kept = {name: attrs.pop(name) for name in Identified._declared_fields}
        with as_field_error():
            return RunningFacts(**attrs).columns() | kept


class BackupEntry(_Imported, EntryFactsSerializer):
    date = serializers.DateField()
    effective_at = MomentField()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kept = {
            name: attrs.pop(name) for name in (*_Imported._declared_fields, "effective_at") if name in attrs
        }
        with as_field_error():
            return EntryFacts(**attrs).columns() | kept


class _AtRoom(Plain):
    room = serializers.CharField(max_length=NAME_LENGTH.maximum)

    def validate_room(self, room: str) -> str:
        with as_field_error():
            return room_name(room)


class BackupReserveRule(_AtRoom):
    currency = CurrencyField()
    buy_ins = serializers.IntegerField(min_value=1, max_value=COUNT.maximum)
    reference_buy_in = AmountField(allow_null=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        reference = attrs.pop("reference_buy_in")
        with as_field_error():
            units = minor(reference, attrs["currency"], "reference_buy_in") if reference else None
        return attrs | {"reference_buy_in_minor": units}


class BackupMonthlyLimit(Plain):
    currency = CurrencyField(allow_blank=True, help_text="Empty for the limit on time.")
    maximum = minor_units(0)


class BackupRoomName(_AtRoom):
    key = serializers.CharField(max_length=5 * NAME_LENGTH.maximum)


class BackupTicketUse(Plain):
    network = serializers.ChoiceField(choices(Network))
    number = serializers.CharField(max_length=20)
    paid_with_ticket = serializers.BooleanField()
