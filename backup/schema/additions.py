"""The rows of an account export's tables: what the player added to imported tournaments, and their settings."""

import json
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from rest_framework import serializers

from core.api.fields import AmountField, CurrencyField, TimeZoneField, as_field_error
from core.choices import choices
from core.money import Money
from equity.limits import ICM_PAYOUTS
from histories.networks import Network, Room
from mentor.grading.spots import Play
from mentor.limits import NOTE_LENGTH
from notes.models import Colour
from notes.typed import note_text, tags_by_key
from tournaments.audits.rows import OTHER_NETWORK
from tournaments.queries import LARGEST_FIELD
from tournaments.terms import Format, Scope

from .fields import MomentField, StoredRemarkField, Values, minor_units

Plain = serializers.Serializer[Any]
_UNSAID: dict[str, Any] = {"default": None, "allow_null": True}


class _CellAmountField(AmountField):
    """With the decimal mark of the export's language. It has no thousands mark."""

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(data.replace(",", "."))


class _JSONCell(serializers.Field[Any, Any, Any, Any]):
    def __init__(self, held: serializers.Field[Any, Any, Any, Any], **options: Any) -> None:
        super().__init__(**options)
        self.held = held

    def to_internal_value(self, data: Any) -> Any:
        try:
            return self.held.run_validation(json.loads(data))
        except (ValueError, RecursionError):
            return self.held.run_validation(data)  # which says what it expected in place of text


class ExportedAccount(Plain):
    time_zone = TimeZoneField()
    language = serializers.ChoiceField(settings.LANGUAGES, allow_blank=True, default="")


class ExportedScreenName(Plain):
    name = serializers.CharField(max_length=60)


class _OfATournament(Plain):
    network = serializers.ChoiceField(choices(Network))
    number = serializers.CharField(max_length=20)


class ExportedCorrection(_OfATournament):
    room = serializers.ChoiceField(choices(Room), default="")
    format = serializers.ChoiceField(choices(Format), default="")
    flight_number = serializers.CharField(max_length=20, default="")


class ExportedConfirmation(_OfATournament):
    currency = CurrencyField()
    investment = _CellAmountField()
    cash = _CellAmountField()
    tickets = _CellAmountField()
    bounties = _CellAmountField(**_UNSAID)
    buy_in = _CellAmountField(**_UNSAID)
    place = serializers.IntegerField(min_value=1, max_value=LARGEST_FIELD, **_UNSAID)
    itm = serializers.BooleanField(**_UNSAID)
    is_closing = serializers.BooleanField()
    closed_at = MomentField(**_UNSAID)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        for name in ("investment", "cash", "tickets", "bounties", "buy_in"):
            amount = attrs.pop(name)
            with as_field_error():
                attrs[f"{name}_minor"] = (
                    None if amount is None else Money.exactly(amount, attrs["currency"]).minor
                )
        return attrs


class ExportedStudyItem(Plain):
    network = serializers.ChoiceField(choices(Network))
    tournament_number = serializers.CharField(max_length=60)
    hand_number = serializers.CharField(max_length=40)
    note = serializers.CharField(max_length=NOTE_LENGTH.maximum, default="")
    studied_at = MomentField(**_UNSAID)
    created_at = MomentField()
    reasons = _JSONCell(Values(child=StoredRemarkField(), max_length=50), default=list)


class _WithANote(Plain):
    network = serializers.ChoiceField(choices(Network))
    note = serializers.CharField(default="", allow_blank=True)
    created_at = MomentField()

    def validate_note(self, typed: str) -> str:
        with as_field_error():
            return note_text(typed)


class ExportedNote(_WithANote):
    tournament_number = serializers.CharField(max_length=60, default="")
    hand_number = serializers.CharField(max_length=40, default="")
    tags = serializers.CharField(default="", allow_blank=True)

    def validate_tags(self, typed: str) -> dict[str, str]:
        with as_field_error():
            return tags_by_key([typed])

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs["tournament_number"] and not attrs["hand_number"]:
            raise serializers.ValidationError(_("A note needs the number of a tournament or of a hand."))
        attrs["text"] = attrs.pop("note")
        return attrs


class ExportedPlayerNote(_WithANote):
    name = serializers.CharField(max_length=100)
    colour = serializers.ChoiceField(Colour.values, default="")


class ExportedPayouts(_OfATournament):
    prizes_minor = _JSONCell(Values(child=minor_units(least=1), max_length=ICM_PAYOUTS.maximum), default=list)
    players_left = _JSONCell(
        serializers.DictField(child=serializers.IntegerField(min_value=2, max_value=LARGEST_FIELD)),
        default=dict,
    )


class ExportedDrillCard(Plain):
    network = serializers.ChoiceField(choices(Network))
    hand_number = serializers.CharField(max_length=40)
    turn = serializers.IntegerField(min_value=1, max_value=100)
    answers = serializers.IntegerField(min_value=0, max_value=10**6)
    streak = serializers.IntegerField(min_value=0, max_value=10**6)
    last_play = serializers.ChoiceField(choices(Play))
    due_at = MomentField()


class ExportedStandingReview(Plain):
    created_at = MomentField()


class ExportedAudit(Plain):
    """The first exports gave neither `time_zone` nor `is_dated`."""

    file = serializers.CharField()
    title = serializers.CharField(max_length=200)
    scope = serializers.ChoiceField(choices(Scope))
    first_day = serializers.DateField(**_UNSAID)
    last_day = serializers.DateField(**_UNSAID)
    created_at = MomentField()
    time_zone = TimeZoneField(default="")
    is_dated = serializers.BooleanField(default=True)


class ExportedAuditRow(Plain):
    room = serializers.ChoiceField(sorted({*Room, *Network, OTHER_NETWORK}), default="")
    number = serializers.CharField(max_length=40, default="")
    currency = CurrencyField(default="")
    investment = _CellAmountField()
    returned = _CellAmountField()
    tickets = _CellAmountField(**_UNSAID)
    bounties = _CellAmountField(**_UNSAID)
    buy_in = _CellAmountField(**_UNSAID)
    place = serializers.IntegerField(min_value=0, max_value=2**31 - 1, **_UNSAID)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """The column has the room where that was known, and otherwise the network."""
        named = str(attrs["room"])
        is_room = named in list(Room)
        return attrs | {
            "room": named if is_room else "",
            "network": Room(named).network.value if is_room else named,
        }
