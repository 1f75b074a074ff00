"""Live nights with their logs, and chip sets, as they are stored: amounts named `_minor` are in minor units."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from core.api.fields import CurrencyField, as_field_error
from core.choices import choices
from live.limits import CHIPS, COLOURS, EVENTS, LEVEL_MINUTES, LEVELS, PAID_PLACES
from live.models import Event, LiveGame, NightKind
from live.services import check_log, valid_colours
from live.table.clock import Action
from live.table.lines import Kind
from live.table.payouts import Method
from settlement.limits import COST_DESCRIPTION_LENGTH, PLAYERS

from .fields import Identified, MomentField, NameField, Values, many, minor_units

Plain = serializers.Serializer[Any]


def _whole(least: int = 0, most: int = CHIPS.maximum, **options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=least, max_value=most, **options)


def _text(longest: int, **options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=longest, allow_blank=True, trim_whitespace=False, **options)


def _names() -> Values:
    return Values(child=NameField(), max_length=PLAYERS.maximum, required=False)


class _ByName(serializers.DictField):
    def run_child_validation(self, data: Any) -> dict[str, Any]:
        with as_field_error():
            PLAYERS.check(len(data))
        return {
            _text(64).run_validation(name): self.child.run_validation(each) for name, each in data.items()
        }


class BackupEventDetails(Plain):
    """Each kind of line has only its own."""

    bounty_minor = minor_units(0, required=False)
    chips = _whole(required=False)
    counts = _ByName(child=_whole(), required=False)
    description = _text(COST_DESCRIPTION_LENGTH.maximum, required=False)
    shared_by = _names()
    eliminated_by = _names()
    method = serializers.ChoiceField(choices(Method), required=False)
    stacks = _ByName(child=_whole(), required=False)
    action = serializers.ChoiceField(choices(Action), required=False)
    level = _whole(most=LEVELS.maximum, required=False)
    seconds = _whole(required=False)
    running = serializers.BooleanField(required=False)


class BackupEvent(Identified):
    number = _whole(1, EVENTS.maximum)
    kind = serializers.ChoiceField(choices(Kind))
    at = MomentField()
    player = NameField(allow_blank=True)
    amount_minor = minor_units(0, allow_null=True)
    details = BackupEventDetails()
    struck_at = MomentField(allow_null=True)
    key = _text(64)
    device = _text(64)
    echoes = _ByName(child=_text(64))
    by_co_host = serializers.BooleanField()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not Event(**attrs).line.is_complete:
            raise serializers.ValidationError(_("This line lacks its player, its amount or its method."))
        return attrs


class BackupLevel(Plain):
    minutes = _whole(1, LEVEL_MINUTES.maximum)
    small_blind = _whole()
    big_blind = _whole()
    ante = _whole()


class BackupLiveGame(Identified):
    game_id = serializers.UUIDField(allow_null=True, help_text="Its saved night, once it is closed.")
    group_id = serializers.UUIDField(allow_null=True)
    kind = serializers.ChoiceField(NightKind.choices)
    currency = CurrencyField()
    title = _text(100)
    chip_value = serializers.RegexField(r"^\d{1,30}(\.\d{1,33})?\Z", allow_blank=True)
    buy_in_minor = minor_units(0, allow_null=True)
    rebuy_minor = minor_units(0, allow_null=True)
    add_on_minor = minor_units(0, allow_null=True)
    bounty_minor = minor_units(0, allow_null=True)
    payouts = Values(child=minor_units(1), max_length=PAID_PLACES.maximum)
    levels = many(BackupLevel, LEVELS.maximum)
    is_shared = serializers.BooleanField(help_text="The link itself is a secret: a restore makes a new one.")
    has_co_host = serializers.BooleanField(help_text="That link is made anew too.")
    events = many(BackupEvent, EVENTS.maximum, into=Event)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        events = attrs["events"]
        keys = [event.key for event in events if event.key]
        numbers = sorted(event.number for event in events)
        if numbers != list(range(1, len(events) + 1)) or len(set(keys)) < len(keys):
            raise serializers.ValidationError(_("A line of this night's log is missing, or is there twice."))
        night = LiveGame(**{name: attrs[name] for name in ("kind", "currency", "chip_value", "payouts")})
        if night.is_tournament and not attrs["levels"]:
            raise serializers.ValidationError(_("A tournament night needs its blind levels."))
        with as_field_error():
            check_log(night, events)
        return attrs


class BackupColour(Plain):
    colour = NameField()
    chips = _whole(1)


class BackupChipSet(Identified):
    group_id = serializers.UUIDField()
    colours = many(BackupColour, COLOURS.maximum)

    def validate_colours(self, colours: list[dict[str, Any]]) -> list[tuple[str, int]]:
        with as_field_error():
            return valid_colours([(each["colour"], each["chips"]) for each in colours])
