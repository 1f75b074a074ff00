"""Starting a live night, its settings, and the taps that keep its log."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core.choices import choices
from core.money import Money
from live.limits import CHIPS, COLOURS, LEVELS, PAID_PLACES
from live.models import LiveGame, NightKind
from live.selectors import Board
from live.services import Origin, Tap
from live.table.clock import Action, Level
from live.table.lines import Kind
from live.table.payouts import Method
from settlement.limits import PLAYERS

from .base import Form
from .fields import AmountField, CurrencyField, NumberField, WholeField

_LONGEST_WAIT_MS = 10**11
_LARGEST_MINOR = 2**63 - 1


class RowsForm(Form):
    """Its rows come as repeated fields, one for each column."""

    def rows(self, *columns: str) -> list[tuple[str, ...]]:
        """As typed, without those left blank."""
        typed = zip(*(self.data.getlist(name) for name in columns), strict=False)  # type: ignore[attr-defined]
        return [row for row in typed if any(cell.strip() for cell in row)]

    def whole(self, text: str, least: int = 0) -> int:
        """An empty cell is zero."""
        number: int = WholeField(required=False).clean(text) or 0
        if not least <= number <= CHIPS.maximum:
            raise forms.ValidationError(
                _("“%(text)s” is out of range here.") % {"text": text[:20]}, "invalid"
            )
        return number


class StartForm(Form):
    kind = forms.ChoiceField(choices=NightKind.choices)
    group = forms.UUIDField(required=False)
    currency = CurrencyField(label=_("Currency"))


class SettingsForm(RowsForm):
    title = forms.CharField(label=_("Title"), max_length=100, required=False)
    buy_in = AmountField(label=_("Buy-in"), required=False)
    rebuy = AmountField(label=_("Rebuy"), required=False, help_text=_("If it differs from the buy-in."))
    chip_value = AmountField(
        label=_("One chip is worth"), required=False, help_text=_("To count stacks in chips.")
    )
    add_on = AmountField(label=_("Add-on"), required=False)
    bounty = AmountField(label=_("Bounty"), required=False, help_text=_("Paid beside each entry."))

    def __init__(self, *data: Any, night: LiveGame) -> None:
        minor = {name: getattr(night, f"{name}_minor") for name in ("buy_in", "rebuy", "add_on", "bounty")}
        initial: dict[str, Any] = {
            name: Money(each, night.currency) for name, each in minor.items() if each is not None
        }
        super().__init__(
            *data,
            currency=night.currency,
            initial=initial | {"title": night.title, "chip_value": night.chip_worth},
        )
        for name in ["chip_value"] if night.is_tournament else ["add_on", "bounty"]:
            del self.fields[name]


class PayoutsForm(RowsForm):
    def __init__(self, *data: Any, board: Board) -> None:
        super().__init__(*data)
        self.board = board

    def shown(self) -> list[str]:
        if self.is_bound:
            return [text for (text,) in self.rows("payout")] + [""]
        table, currency = self.board.tournament, self.board.night.currency
        assert table is not None
        typed = [Money(prize, currency).amount for prize in table.prizes if prize] or [
            round(Decimal(100 * share) / sum(table.shares), 2) for share in table.shares
        ]
        return [*map(NumberField().prepare_value, typed), "", ""]

    def clean(self) -> dict[str, Any]:
        rows = [] if "suggest" in self.data else self.rows("payout")[: PAID_PLACES.maximum + 1]
        return {"payouts": [AmountField().clean(text.strip().removesuffix("%")) for (text,) in rows]}


class LevelsForm(RowsForm):
    every = WholeField(label=_("Make every level this long (minutes)"), required=False)

    def __init__(self, *data: Any, night: LiveGame) -> None:
        super().__init__(*data)
        self.night = night

    def shown(self) -> list[Any]:
        return self.rows(*Level._fields) or [
            [str(each or "") for each in level] for level in self.night.levels
        ]

    def clean(self) -> dict[str, Any]:
        levels = [Level(*map(self.whole, row)) for row in self.rows(*Level._fields)[: LEVELS.maximum + 1]]
        if minutes := self.cleaned_data.get("every"):
            levels = [level._replace(minutes=minutes) if level.big_blind else level for level in levels]
        return {"levels": levels}


class ChipSetForm(RowsForm):
    def clean(self) -> dict[str, Any]:
        rows = self.rows("colour", "chips")[: COLOURS.maximum + 1]
        return {"colours": [(colour, self.whole(chips, least=1)) for colour, chips in rows]}


class TapForm(RowsForm):
    """What the page's script sends for one tap."""

    kind = forms.ChoiceField(choices=choices(Kind), required=False)
    player = forms.CharField(label=_("Name"), required=False)
    amount = AmountField(label=_("Amount"), required=False)
    chips = WholeField(label=_("Chips"), required=False)
    description = forms.CharField(label=_("What for"), max_length=60, required=False)
    method = forms.ChoiceField(choices=choices(Method), required=False)
    action = forms.ChoiceField(choices=choices(Action), required=False)

    replaces = forms.UUIDField(required=False)
    strikes = forms.BooleanField(required=False)
    key = forms.CharField(max_length=64, required=False)
    device = forms.CharField(max_length=64, required=False)
    seen = forms.IntegerField(min_value=0, required=False)
    waited_ms = forms.IntegerField(min_value=0, max_value=_LONGEST_WAIT_MS, required=False)
    """Since the tap. A phone's own clock can be wrong, but it can tell this."""
    usual_minor = forms.IntegerField(min_value=0, max_value=_LARGEST_MINOR, required=False)
    """The night's amount for this kind of tap when it was made. The host may have changed it while the tap waited."""

    def clean(self) -> dict[str, Any]:
        said = self.cleaned_data
        if not (said.get("replaces") if said.get("strikes") else said.get("kind")):
            raise forms.ValidationError(_("This tap says nothing. Reload the page."), "required")
        names = {
            name: [each for (each,) in self.rows(name)][: PLAYERS.maximum + 1]
            for name in ("shared_by", "eliminated_by")
        }
        return (
            said
            | names
            | {
                "counts": dict(self._by_name("colour", "count")),
                "stacks": dict(self._by_name("name", "stack")),
            }
        )

    def tap(self, currency: str) -> Tap:
        tap = Tap(**{name: self.cleaned_data[name] for name in Tap.__dataclass_fields__})
        usual = self.cleaned_data["usual_minor"]
        if usual is None or tap.amount is not None or tap.chips is not None or tap.counts:
            return tap
        return replace(tap, amount=Money(usual, currency).amount)

    def origin(self, co_host_token: str) -> Origin:
        said = self.cleaned_data
        at = timezone.now() - timedelta(milliseconds=said["waited_ms"] or 0)
        return Origin(
            key=said["key"], at=at, device=said["device"], seen=said["seen"], co_host_token=co_host_token
        )

    def _by_name(self, name: str, number: str) -> Iterator[tuple[str, int]]:
        rows = self.rows(name, number)[: PLAYERS.maximum + 1]
        return ((each, self.whole(typed)) for each, typed in rows if typed.strip())
