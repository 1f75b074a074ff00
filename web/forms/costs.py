"""A night's shared costs, as rows of the calculator's form."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from core.money import Money
from settlement.costs import Cost
from settlement.limits import COST_DESCRIPTION_LENGTH, COSTS
from settlement.models import Game
from settlement.names import name_key

from .base import Form
from .sums import SumField


class ManyTextsField(forms.MultipleChoiceField):
    def valid_value(self, value: str) -> bool:
        return True


class CostForm(Form):
    """What it was and its amount are typed. The people are chosen among names that each answer draws again."""

    description = forms.CharField(label=_("What for"), max_length=COST_DESCRIPTION_LENGTH.maximum)
    amount = SumField(label=_("Amount"))
    paid_by = forms.CharField(label=_("Who paid"))
    among = forms.ChoiceField(choices=[("everyone", "everyone"), ("some", "some")], required=False)
    shared_by = ManyTextsField(label=_("Who shares it"), required=False)

    use_required_attribute = False

    def __init__(self, *arguments: Any, rename: Callable[[str], str] = str, **options: Any) -> None:
        """`rename` follows a player whose row has just been given another name."""
        super().__init__(*arguments, **options)
        self.payer = rename(self["paid_by"].value() or "")
        self.is_among_everyone = self["among"].value() != "some"
        self.sharers = [] if self.is_among_everyone else list(map(rename, self["shared_by"].value() or ()))
        for field in (self.fields["description"], self.fields["amount"]):
            field.widget.attrs |= {
                "aria-label": field.label,
                "placeholder": field.label,
                "autocomplete": "off",
            }

    @property
    def is_filled(self) -> bool:
        return self.is_bound or bool(self.initial)

    def clean(self) -> None:
        if not (self.is_among_everyone or self.sharers):
            self.add_error("shared_by", forms.ValidationError(_("Choose who shares it."), "required"))

    def cost(self, players: Sequence[str], currency: str) -> Cost:
        sharers = sorted(players, key=name_key) if self.is_among_everyone else self.sharers
        amount = Money.exactly(self.cleaned_data["amount"], currency)
        return Cost(self.cleaned_data["description"], self.payer, amount.minor, sharers)


def posted_costs(posted: Mapping[str, Any], rename: Callable[[str], str]) -> Iterator[CostForm]:
    """A cost that was removed leaves a blank row, so that the rows after it keep their numbers."""
    for index in range(COSTS.maximum):
        prefix = f"cost-{index}"
        if f"{prefix}-amount" in posted:
            is_filled = any(posted.get(f"{prefix}-{name}", "").strip() for name in ("description", "amount"))
            currency = posted.get("currency", "")
            yield CostForm(posted if is_filled else None, prefix=prefix, currency=currency, rename=rename)


def saved_costs(game: Game) -> Iterator[CostForm]:
    for index, cost in enumerate(game.shared_costs):
        initial = cost.to_json() | {"amount": Money(cost.amount_minor, game.currency), "among": "some"}
        yield CostForm(prefix=f"cost-{index}", initial=initial)
