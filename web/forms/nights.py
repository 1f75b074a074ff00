"""One form describes a night, whether it is only calculated, saved, or corrected."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from typing import Any
from uuid import UUID

from django import forms
from django.core import signing
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.errors import Refusal
from core.money import Money
from settlement.calculator import Terms
from settlement.ledgers import Ledger, MergeRule, read_ledger, typed_ledger
from settlement.limits import COSTS, LEDGER_BYTES, NAME_LENGTH
from settlement.models import Game, Group
from settlement.names import name_key, tidy
from settlement.selectors import aliases_of
from settlement.services.costs import as_entered
from settlement.services.renaming import keeping_nicknames

from .base import Form, Switch
from .costs import CostForm, ManyTextsField, posted_costs, saved_costs
from .fields import CurrencyField, DayField, NumberField, usual_currency
from .sums import SumField

SOURCES = [("rows", _("Type in")), ("text", _("Paste")), ("file", _("File"))]
FIRST_ROWS = 4
MOST_ROWS = 200  # a row is four fields, and Django refuses a request of more than a thousand
BETWEEN_NAMES = "\t"  # no name holds one
_SALT = "web.night.ledger"


class RowForm(Form):
    """Every row has the same field names, so that a script adds one by copying another."""

    player = forms.UUIDField(required=False, widget=forms.HiddenInput)
    name = forms.CharField(label=_("Player"), max_length=NAME_LENGTH.maximum)
    buy_in = SumField(label=_("Buy-in"))
    cash_out = SumField(label=_("Cash-out"))

    use_required_attribute = False

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.auto_id = False
        for field in self.visible_fields():
            field.field.widget.attrs |= {"aria-label": field.label, "autocomplete": "off"}


class NightForm(Form):
    source = forms.ChoiceField(label=_("Where the amounts come from"), choices=SOURCES, widget=Switch)
    text = forms.CharField(
        label=_("Ledger"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 9, "spellcheck": "false", "wrap": "off"}),
        help_text=_("PokerNow's CSV or the table copied from its page, or lines like “Ana, 50, 120”."),
    )
    file = forms.FileField(
        label=_("Ledger file"),
        required=False,
        help_text=_("PokerNow's ledger, or a CSV or .xlsx of your own."),
    )
    carried = forms.CharField(required=False)  # what a file held, since a page cannot refill a file field
    currency = CurrencyField(label=_("Currency"))
    chip_value = NumberField(label=_("Value of one chip"), required=False)
    # Apart, so that the unit of a ledger is never applied to rows that were typed over it in money.
    rows_chip_value = NumberField(label=_("Value of one chip"), required=False, placeholder="1")

    merges = ManyTextsField(required=False)
    merge_by = forms.MultipleChoiceField(required=False, choices=[(rule, rule) for rule in MergeRule])
    same = ManyTextsField(required=False)  # two names to merge, picked one after the other
    were = ManyTextsField(required=False)  # each row's name when the choices below were drawn
    banker = forms.CharField(label=_("Banker"), required=False)
    absorb = forms.RegexField(r"^(equally|winners|player:.+)$", label=_("The difference"), required=False)
    non_players = forms.CharField(
        label=_("Anyone who pays or shares without playing"),
        required=False,
        max_length=1000,
        help_text=_("Names with commas between them. They can then be chosen above."),
    )

    played_on = DayField(
        label=_("Date"), required=False, help_text=_("If empty, the ledger's date, or today.")
    )
    title = forms.CharField(label=_("Title"), required=False, max_length=100)
    group = forms.ModelChoiceField(
        Group.objects.none(), label=_("Group"), required=False, empty_label=_("No group")
    )
    notes = forms.CharField(
        label=_("Notes, for you only"), required=False, max_length=2000, widget=forms.Textarea({"rows": 2})
    )

    most_rows = MOST_ROWS
    most_costs = COSTS.maximum

    def __init__(self, *arguments: Any, owner: User | None, game: Game | None = None, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.game, self.carrying = game, ""
        self.initial.update(_initial(game) if game else {"source": "rows", "currency": _last_currency(owner)})
        fields: dict[str, Any] = self.fields
        if owner:
            fields["group"].queryset = owner.game_groups.all()
        self.can_be_typed = game is None or game.players.count() <= MOST_ROWS
        if game:
            sources = SOURCES if self.can_be_typed else SOURCES[1:]
            fields["source"].choices = [("kept", _("As saved")), *sources]
        self.rows = list(self._rows()) if self.can_be_typed else []
        if self.is_bound:
            self.costs = list(posted_costs(self.data, self.now_called))
        else:
            self.costs = list(saved_costs(game)) if game else []
        self.blank_cost = CostForm(prefix="cost-__number__")

    @property
    def is_blank(self) -> bool:
        data = self.cleaned_data
        given = {
            "rows": any(row.is_bound for row in self.rows),
            "text": data.get("text", "").strip(),
            "file": data.get("file") or data.get("carried"),
        }
        return not given.get(data.get("source", ""), True)

    def clean(self) -> None:
        for number, row in enumerate(self.rows if self.cleaned_data.get("source") == "rows" else (), 1):
            self._report(row, row["name"].value() or number)

    def check_costs(self) -> None:
        """Apart from `clean`, because a cost's people are chosen among the players, who must be read first."""
        for row in self.costs:
            self._report(row, row["description"].value() or gettext("Shared costs"))

    @property
    def names_in_costs(self) -> set[str]:
        typed = (tidy(name) for name in (self["non_players"].value() or "").split(","))
        chosen = (name for row in self.costs for name in (row.payer, *row.sharers))
        return {*typed, *chosen} - {""}

    def ledger(self) -> Ledger:
        data, zone = self.cleaned_data, timezone.get_current_timezone()
        if data["source"] == "kept" and self.game:
            return Ledger.from_json(self.game.ledger)
        if data["source"] == "rows":
            ledger = typed_ledger((row["name"], row["buy_in"], row["cash_out"]) for row in self._typed())
            is_same_night = (
                self.game and self.game.group == data["group"] and data["rows_chip_value"] in (None, 1)
            )
            return keeping_nicknames(self.game, ledger) if self.game and is_same_night else ledger
        if data["source"] == "text":
            return read_ledger(data["text"], zone)
        if data["file"]:
            LEDGER_BYTES.check(data["file"].size)
            ledger = read_ledger(data["file"].read(), zone)
        else:
            try:
                ledger = Ledger.from_json(signing.loads(data["carried"], salt=_SALT))
            except signing.BadSignature:
                raise Refusal("required", "Choose the ledger's file.") from None
        self.carrying = signing.dumps(ledger.to_json(), salt=_SALT, compress=True)
        return ledger

    def terms(self, ledger: Ledger) -> Terms:
        data = self.cleaned_data
        absorb, _colon, absorbed_by = data["absorb"].partition(":")
        # A merge of names that are no longer in the ledger has nothing left to do.
        present = {name_key(seat.name) for seat in ledger.seats}
        present |= {name_key(name) for key, name in aliases_of(data["group"]).items() if key in present}
        asked = [*(merge.split(BETWEEN_NAMES) for merge in data["merges"]), data["same"]]
        merges = (
            [name for name in dict.fromkeys(map(self.now_called, names)) if name_key(name) in present]
            for names in asked
        )
        players = [seat.name for seat in ledger.seats]
        costs = [row.cost(players, data["currency"]) for row in self.costs if row.is_valid()]
        return Terms(
            currency=data["currency"],
            chip_value=data["rows_chip_value" if data["source"] == "rows" else "chip_value"],
            merges=[names for names in merges if len(names) > 1],
            merge_by=data["merge_by"],
            banker=self.now_called(data["banker"]),
            absorb=absorb,
            absorbed_by=self.now_called(absorbed_by),
            costs=as_entered(self.game, costs) if self.game else costs,
        )

    @cached_property
    def row_names(self) -> list[str]:
        """What each row is called or, while its name is being retyped, what it was last called."""
        were = self["were"].value() or []
        names = [tidy(row["name"].value() or "") for row in self.rows]
        if len(were) != len(names):
            return names
        return [name or was for name, was in zip(names, were, strict=True)]

    def now_called(self, name: str) -> str:
        """The banker is still the banker when their row is given another name."""
        were = self["were"].value() or []
        if name and name not in self.row_names and name in were and len(were) == len(self.row_names):
            new = self.row_names[were.index(name)]
            return name if new in were else new
        return name

    def details(self) -> dict[str, Any]:
        details = {name: self.cleaned_data[name] for name in ("title", "notes", "group")}
        return details | ({"played_on": day} if (day := self.cleaned_data["played_on"]) else {})

    def renamed(self) -> dict[UUID, str]:
        return {row["player"]: row["name"] for row in self._typed() if row["player"]}

    def _report(self, row: Form, name: object) -> None:
        if faulty := next((field for field in row if field.errors), None):
            place = {"row": name, "column": faulty.label, "fault": faulty.errors[0]}
            if row.has_error(faulty.name, "required"):
                message, code = gettext("%(row)s: fill in “%(column)s”."), "unfinished"
            else:
                message, code = gettext("%(row)s, %(column)s: %(fault)s"), "invalid"
            self.add_error(None, forms.ValidationError(message, code, place))

    def _typed(self) -> list[dict[str, Any]]:
        is_typed = self.cleaned_data["source"] == "rows"
        return [row.cleaned_data for row in self.rows if is_typed and row.is_valid()]

    def _rows(self) -> Iterator[RowForm]:
        if self.is_bound:
            posted: Any = self.data
            names = list(RowForm.base_fields)
            for values in zip(*map(posted.getlist, names), strict=False):
                is_filled = any(value.strip() for value in values[1:])
                typed = dict(zip(names, values, strict=True)) if is_filled else None
                yield RowForm(typed, currency=posted.get("currency", ""))
        elif self.game:
            for each in self.game.players.all():
                amounts = {"buy_in": each.buy_in_minor, "cash_out": each.cash_out_minor}
                money = {name: Money(minor, self.game.currency) for name, minor in amounts.items()}
                yield RowForm(initial={"player": each.pk, "name": each.name, **money})
        else:
            yield from (RowForm() for _row in range(FIRST_ROWS))


def _initial(game: Game) -> dict[str, Any]:
    seats = len(Ledger.from_json(game.ledger).seats)
    is_plain = not game.chip_value and seats == game.players.count() and seats <= MOST_ROWS
    same = ("currency", "merge_by", "banker", "played_on", "title", "notes", "group")
    return {name: getattr(game, name) for name in same} | {
        "source": "rows" if is_plain else "kept",
        "chip_value": Decimal(game.chip_value) if game.chip_value else None,
        "merges": [BETWEEN_NAMES.join(names) for names in game.merges],
        "absorb": f"player:{game.absorbed_by}" if game.absorbed_by else game.absorb,
    }


def _last_currency(owner: User | None) -> str:
    last = owner.games.order_by("-created_at").values_list("currency", flat=True).first() if owner else None
    return last or usual_currency()
