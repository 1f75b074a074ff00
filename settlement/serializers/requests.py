import json
from dataclasses import fields
from datetime import date, tzinfo
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.fields import empty

from core.api.fields import AmountField, ChosenIdSerializer, CurrencyField
from core.errors import Refusal
from core.json_size import check_values
from core.limits import REQUEST_VALUES
from core.money import Money
from settlement.calculator import DEFAULT_CURRENCY, Terms
from settlement.costs import Cost
from settlement.ledgers import Ledger, MergeRule, read_ledger, typed_ledger
from settlement.limits import COST_DESCRIPTION_LENGTH, COSTS, LEDGER_BYTES, NAME_LENGTH, PLAYERS
from settlement.models import Game, Group, Member
from settlement.pix import KeyKind
from settlement.results import Absorb
from settlement.sums import terms_of

_SOURCES = ("players", "ledger", "file")


def name_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=NAME_LENGTH.maximum, **options)


@extend_schema_field(OpenApiTypes.UUID)
class OwnedField(serializers.UUIDField):
    """The id of one of the caller's own records."""

    default_error_messages = {"does_not_exist": _("You have nothing with this id.")}

    def __init__(self, model: type[Game | Group | Member], owner: str = "owner", **options: Any) -> None:
        super().__init__(**options)
        self.model, self.owner = model, owner

    def to_internal_value(self, data: Any) -> Any:
        owned = {"pk": super().to_internal_value(data), self.owner: self.context["request"].user}
        return self.model.objects.filter(**owned).first() or self.fail("does_not_exist")


class SumField(AmountField):
    """An amount, or several added up: `50+50`."""

    def to_internal_value(self, data: Any) -> Decimal:
        read = super().to_internal_value
        return (
            read(f"{sum(map(read, terms_of(data))):f}")
            if isinstance(data, str) and "+" in data
            else read(data)
        )


class NestedListField(serializers.ListField):
    """In a multipart request, which has no nested lists, it is sent as JSON text."""

    def get_value(self, dictionary: Any) -> Any:
        value = dictionary.get(self.field_name, empty)
        if not isinstance(value, str):
            return value
        check_values(value, REQUEST_VALUES)
        try:
            return json.loads(value or "[]")
        except (ValueError, RecursionError):
            return value


class MergesField(NestedListField):
    child = serializers.ListField(child=name_field(), min_length=2, max_length=50)


class CostSerializer(serializers.Serializer[Any]):
    description = serializers.CharField(max_length=COST_DESCRIPTION_LENGTH.maximum)
    paid_by = name_field(help_text="They need not have played.")
    amount = SumField()
    shared_by = serializers.ListField(
        child=name_field(),
        min_length=1,
        max_length=PLAYERS.maximum,
        help_text="Those who split it equally. Name the payer too, if they have a share.",
    )


class TypedRowSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(
        required=False, help_text="In a correction: the player that this row continues."
    )
    name = name_field()
    buy_in = SumField(help_text="Everything they put in, rebuys included. It may be a sum: `50+50`.")
    cash_out = SumField()


class CalculationSerializer(serializers.Serializer[Any]):
    """Send one of `players`, `ledger` and `file`."""

    players = TypedRowSerializer(many=True, required=False, max_length=PLAYERS.maximum)  # type: ignore[call-arg]
    ledger = serializers.CharField(
        required=False,
        trim_whitespace=False,
        max_length=LEDGER_BYTES.maximum,
        help_text="A pasted PokerNow ledger, a table with a header, or lines of `name, buy-in, cash-out`.",
    )
    file = serializers.FileField(required=False, help_text="The same as a CSV or .xlsx file.")
    currency = CurrencyField(required=False, help_text="By default that of the ledger's signs, or else BRL.")
    chip_value = AmountField(
        required=False, allow_null=True, help_text="What one unit of the ledger is worth: 0.01 for cents."
    )
    merges = MergesField(
        required=False,
        max_length=100,
        help_text="Each lists one person's names, the one to keep first.",
    )
    merge_by = serializers.ListField(
        child=serializers.ChoiceField([rule.value for rule in MergeRule]),
        required=False,
        max_length=len(MergeRule),
        help_text="Apply every suggestion made by these rules.",
    )
    banker = name_field(
        required=False, allow_blank=True, help_text="Route every payment through this player."
    )
    absorb = serializers.ChoiceField(
        [way.value for way in Absorb],
        required=False,
        allow_blank=True,
        help_text="Who bears a difference in the pot.",
    )
    absorbed_by = name_field(
        required=False, allow_blank=True, help_text="The player, when `absorb` is `player`."
    )
    costs = NestedListField(
        child=CostSerializer(),
        required=False,
        max_length=COSTS.maximum,
        help_text="Shared costs, such as pizza. In a correction, the list replaces the night's.",
    )


class NewGameSerializer(ChosenIdSerializer, CalculationSerializer):
    """Send one of `players`, `ledger` and `file`. A PokerNow ledger needs `chip_value`."""

    currency = CurrencyField()
    played_on = serializers.DateField(
        required=False, help_text="By default the ledger's first day, or today."
    )
    title = serializers.CharField(
        required=False, allow_blank=True, max_length=100, help_text="Guests see it."
    )
    notes = serializers.CharField(
        required=False, allow_blank=True, max_length=2000, help_text="Guests do not."
    )
    group = OwnedField(Group, required=False, allow_null=True)

    def validate_played_on(self, day: date) -> date:
        if not 1970 <= day.year < 2100:
            raise serializers.ValidationError(_("Check the year."))
        return day


class GameCorrectionSerializer(NewGameSerializer):
    """What is left out stays as it was, except that new rows or a new ledger need their own `chip_value`."""

    id = None  # type: ignore[assignment]
    currency = CurrencyField(required=False)


class GameDeletionSerializer(serializers.Serializer[Any]):
    keep_debts = serializers.BooleanField(
        default=False,
        help_text="Leave its debts in its tab. They stay anyway once the tab has a payment, or nothing left to pay.",
    )


class PaidSerializer(serializers.Serializer[Any]):
    paid = serializers.BooleanField()
    amount = AmountField(
        required=False,
        allow_null=True,
        help_text="With `paid`, the part that was paid. It keeps this id, and the rest becomes a new transfer.",
    )


class NewClaimSerializer(serializers.Serializer[Any]):
    amount = AmountField(required=False, allow_null=True, help_text="By default, all that is due.")


class ClaimConfirmationSerializer(serializers.Serializer[Any]):
    amount = AmountField(
        required=False,
        allow_null=True,
        help_text="The claim as you saw it. If it has changed since, that is a 409.",
    )


class PaymentDetailsSerializer(serializers.Serializer[Any]):
    pix_key = serializers.CharField(required=False, allow_blank=True, max_length=100)
    pix_kind = serializers.ChoiceField(
        [kind.value for kind in KeyKind],
        required=False,
        allow_blank=True,
        help_text="Needed for eleven digits, which could be a CPF or a phone number.",
    )
    payment_note = serializers.CharField(
        required=False, allow_blank=True, max_length=140, help_text="Another way to pay them."
    )
    show_payment_details = serializers.BooleanField(
        required=False, help_text="Anyone with the link can then read them, a CPF or phone key included."
    )


class NewTabSerializer(ChosenIdSerializer):
    group = OwnedField(Group)
    games = serializers.ListField(
        child=OwnedField(Game),
        required=False,
        max_length=500,
        help_text="By default, every night of the group that has unpaid transfers and is in no tab.",
    )
    currency = CurrencyField(required=False)
    banker = name_field(required=False, allow_blank=True)


def ledger_in(data: dict[str, Any], zone: tzinfo) -> Ledger | None:
    match [source for source in _SOURCES if source in data]:
        case []:
            return None
        case ["players"]:
            return typed_ledger((row["name"], row["buy_in"], row["cash_out"]) for row in data["players"])
        case [source]:
            try:
                content = (
                    data["ledger"] if source == "ledger" else data["file"].read(LEDGER_BYTES.maximum + 1)
                )
                return read_ledger(content, zone)
            except Refusal as refusal:
                raise refusal.about(source) from None
    raise one_source_needed()


def one_source_needed() -> Refusal:
    return Refusal("invalid", "Send exactly one of: players, ledger, file.")


def terms_in(data: dict[str, Any], currency: str = "") -> dict[str, Any]:
    """`currency` is that of the costs' amounts, where the request names none."""
    terms = {field.name: data[field.name] for field in fields(Terms) if field.name in data}
    if "costs" in terms:
        currency = data.get("currency") or currency or DEFAULT_CURRENCY
        terms["costs"] = [_cost(index, cost, currency) for index, cost in enumerate(terms["costs"])]
    return terms


def _cost(index: int, given: dict[str, Any], currency: str) -> Cost:
    try:
        amount = Money.exactly(given["amount"], currency)
    except Refusal as refusal:
        raise refusal.about(f"costs.{index}.amount") from None
    return Cost(given["description"], given["paid_by"], amount.minor, given["shared_by"])


def details_in(data: dict[str, Any]) -> dict[str, Any]:
    return {name: data[name] for name in ("played_on", "title", "notes", "group") if name in data}
