from typing import Any

from rest_framework import serializers

from core.api.fields import (
    AmountField,
    ChosenIdSerializer,
    CurrencyField,
    InstantField,
    LimitedListField,
    as_field_error,
)
from core.choices import choices
from live.limits import CHIPS, COLOURS, LEVELS, PAID_PLACES
from live.models import NightKind
from live.table.clock import Action, Level
from live.table.lines import Kind
from live.table.payouts import Method
from settlement.limits import PLAYERS
from settlement.models import Group
from settlement.results import Absorb
from settlement.serializers.requests import OwnedField, name_field


def _chips(least: int = 0, **options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=least, max_value=CHIPS.maximum, **options)


def _names(help_text: str) -> LimitedListField:
    return LimitedListField(PLAYERS, child=name_field(), required=False, help_text=help_text)


class ChipsByNameField(serializers.DictField):
    child = _chips()

    def to_internal_value(self, data: Any) -> Any:
        with as_field_error():
            PLAYERS.check(len(data) if isinstance(data, dict) else 0)
        return super().to_internal_value(data)


class LevelSerializer(serializers.Serializer[Any]):
    minutes = serializers.IntegerField(min_value=1)
    small_blind = _chips(default=0)
    big_blind = _chips(default=0, help_text="Zero in a break.")
    ante = _chips(default=0)

    def to_internal_value(self, data: Any) -> Level:
        return Level(**super().to_internal_value(data))


class LiveSettingsSerializer(serializers.Serializer[Any]):
    title = serializers.CharField(max_length=100, required=False, allow_blank=True)
    chip_value = AmountField(
        required=False, allow_null=True, help_text="What one chip is worth, in a cash night."
    )
    buy_in = AmountField(required=False, allow_null=True, help_text="For a line that names no amount.")
    rebuy = AmountField(required=False, allow_null=True, help_text="By default, the buy-in.")
    add_on = AmountField(required=False, allow_null=True)
    bounty = AmountField(
        required=False, allow_null=True, help_text="Paid beside each entry, and put on that head."
    )
    payouts = LimitedListField(
        PAID_PLACES,
        child=AmountField(),
        required=False,
        help_text="Percentages, or amounts that add up to the pool. Empty for those suggested for the field.",
    )
    levels = LimitedListField(
        LEVELS, child=LevelSerializer(), required=False, help_text="Empty for the usual ones."
    )


class NewLiveGameSerializer(ChosenIdSerializer, LiveSettingsSerializer):
    """A setting that is not given is as on the group's last night."""

    currency = CurrencyField()
    kind = serializers.ChoiceField(NightKind.choices, default=NightKind.CASH.value)
    group = OwnedField(Group, required=False, allow_null=True)


class NewEventSerializer(serializers.Serializer[Any]):
    kind = serializers.ChoiceField(choices(Kind))
    player = name_field(required=False, help_text="Who bought, cashed out, paid or was eliminated.")
    amount = AmountField(
        required=False, help_text="By default the night's own, for a buy-in, a rebuy or an add-on."
    )
    chips = _chips(required=False, help_text="In place of an amount.")
    counts = ChipsByNameField(
        required=False, help_text="In place of chips: how many of each colour of the group's set."
    )
    description = serializers.CharField(
        max_length=60, required=False, allow_blank=True, help_text="Of a cost."
    )
    shared_by = _names("Of a cost. By default, all who have played so far.")
    eliminated_by = _names("They share the player's bounty.")
    method = serializers.ChoiceField(choices(Method), required=False, help_text="Of a deal.")
    stacks = ChipsByNameField(
        required=False, help_text="Of a deal: the chips of each player who is still in."
    )
    action = serializers.ChoiceField(choices(Action), required=False, help_text="Of the clock.")

    replaces = serializers.UUIDField(
        required=False, help_text="A wrong line, to strike out. This one takes its time."
    )
    key = serializers.CharField(
        max_length=64, required=False, help_text="Sent again, it records nothing more."
    )
    at = InstantField(required=False, help_text="When it was tapped, if it had to wait for a signal.")
    device = serializers.CharField(
        max_length=64, required=False, help_text="Any name for this phone. See `seen`."
    )
    seen = serializers.IntegerField(
        min_value=0,
        required=False,
        help_text="The `last_number` that this device had. If another has since written the same within a minute, "
        "it counts once.",
    )


class DealQuestionSerializer(serializers.Serializer[Any]):
    stacks = ChipsByNameField(help_text="The chips of each player who is still in.")


class ClosingTermsSerializer(serializers.Serializer[Any]):
    """As for a saved night."""

    banker = name_field(required=False, allow_blank=True)
    absorb = serializers.ChoiceField([way.value for way in Absorb], required=False, allow_blank=True)
    absorbed_by = name_field(required=False, allow_blank=True)


class ChipColourSerializer(serializers.Serializer[Any]):
    colour = name_field()
    chips = _chips(least=1, help_text="How many one of this colour counts for.")


class ChipSetSerializer(serializers.Serializer[Any]):
    colours = LimitedListField(COLOURS, child=ChipColourSerializer())
