from statistics import mean
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from core.errors import Refusal
from core.language import say
from equity import limits
from equity.questions import Game, Method, Question
from equity.spots import read_spot

from .base import Form, Switch
from .fields import NumberField, PercentField, WholeField
from .lists import NumbersField

METHODS = [(Method.AUTO, _("Automatic")), (Method.EXACT, _("Exact")), (Method.MONTE_CARLO, _("Simulation"))]
HAND_SIZES = [(2, "Hold'em"), (4, "Omaha 4"), (5, "Omaha 5")]
AS_TYPED = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}


def seat_name(index: int) -> str:
    return gettext("Opponent %(number)s") % {"number": index} if index else gettext("You")


class HandsField(forms.Field):
    widget = forms.MultipleHiddenInput  # for its way of reading a list; the page draws the seats itself

    def to_python(self, value: Any) -> list[str]:
        return [hand.strip() for hand in value or ()]


class SpotForm(Form):
    hand_size = forms.TypedChoiceField(
        label=_("Game"),
        choices=HAND_SIZES,
        coerce=int,
        required=False,
        initial=2,
        widget=Switch,
    )
    hands = HandsField(required=False, initial=["", ""])
    board = forms.CharField(
        label=_("Board"), required=False, max_length=100, widget=forms.TextInput(AS_TYPED)
    )
    dead = forms.CharField(
        label=_("Dead cards"), required=False, max_length=300, widget=forms.TextInput(AS_TYPED)
    )
    method = forms.ChoiceField(label=_("Method"), choices=METHODS)
    samples = WholeField(label=_("Samples"), required=False)
    seed = forms.IntegerField(
        label=_("Seed"), required=False, min_value=0, max_value=2**53, help_text=_("Repeats a simulation.")
    )
    target_margin = PercentField(label=_("Stop at a margin of (%)"), required=False)
    next_cards = forms.BooleanField(
        label=_("On a flop or turn, show my equity after each next card"), required=False, initial=True
    )
    replaces = forms.UUIDField(required=False)  # a job for the previous question, if it is still running

    def seat_names(self) -> list[str]:
        return [seat_name(index) for index in range(limits.PLAYERS.maximum)]

    def seats(self) -> list[tuple[str, str]]:
        hands = list(self["hands"].value() or ())
        return list(zip(self.seat_names(), hands + [""] * (2 - len(hands)), strict=False))

    def question(self) -> Question:
        data = {name: value for name, value in self.cleaned_data.items() if name != "replaces"}
        hand_size = data.pop("hand_size") or 2
        data["game"] = Game.HOLDEM if hand_size == 2 else Game.OMAHA
        spot = read_spot(data["hands"], data["board"], game=data["game"])
        if spot.hand_size != hand_size:
            raise Refusal(
                "wrong_hand_size",
                "In Omaha %(size)s your hand has %(size)s cards, and you gave %(count)s. Change the hand or the game.",
                size=hand_size,
                count=spot.hand_size,
            )
        data["next_cards"] &= len(spot.board) in (3, 4)
        return Question(**data)


class PotOddsForm(Form):
    pot = NumberField(label=_("Pot before the bet"))
    bet = NumberField(label=_("Bet to call"))
    equity = PercentField(label=_("Your equity (%)"), required=False)


class OutsForm(Form):
    outs = WholeField(label=_("Outs"))
    street = forms.ChoiceField(
        label=_("Street"), choices=[("flop", "Flop"), ("turn", "Turn")], initial="flop", widget=Switch
    )


class ChanceForm(Form):
    probability = PercentField(label=_("Probability (%)"), required=False)
    odds = NumberField(label=_("Odds against (to 1)"), required=False)


class _WithOtherTables(Form):
    players_elsewhere = WholeField(label=_("Players at other tables"), required=False, placeholder="0")
    stack_elsewhere = NumberField(label=_("Their average stack"), required=False)

    def clean(self) -> dict[str, Any]:
        """The two fields become `others`."""
        data = self.cleaned_data
        players, stack = int(data.pop("players_elsewhere", 0) or 0), data.pop("stack_elsewhere", None)
        if players > limits.ICM_PLAYERS.maximum:
            raise forms.ValidationError({"players_elsewhere": say(limits.ICM_PLAYERS.refusal().remark)})
        if players and not stack:
            raise forms.ValidationError({"stack_elsewhere": gettext("Give their average stack too.")})
        data["others"] = [float(stack or 0)] * players
        return data


class IcmForm(_WithOtherTables):
    stacks = NumbersField(label=_("Stacks"), most=limits.ICM_PLAYERS, add=_("Player"), initial=["", "", ""])
    payouts = NumbersField(label=_("Prizes"), most=limits.ICM_PAYOUTS, add=_("Prize"))


class PushFoldForm(_WithOtherTables):
    stacks = NumbersField(
        label=_("Stacks in big blinds, before posting"),
        most=limits.PUSH_FOLD_PLAYERS,
        add=_("Player"),
        style="positions",
        initial=[10, 10, 10],
    )
    ante = NumberField(label=_("Ante of each (bb)"), required=False, placeholder="0")
    big_blind_ante = NumberField(label=_("Big-blind ante (bb)"), required=False, placeholder="0")
    small_blind = NumberField(label=_("Small blind (bb)"), initial=0.5)
    payouts = NumbersField(
        label=_("Prizes still to be won, from first place down"),
        most=limits.PUSH_FOLD_PAYOUTS,
        add=_("Prize"),
        required=False,
    )

    bounties = NumbersField(
        label=_("What eliminating each player pays, in big blinds"),
        most=limits.PUSH_FOLD_PLAYERS,
        add=_("Player"),
        style="positions",
        required=False,
    )

    @staticmethod
    def as_asked(question: dict[str, Any]) -> dict[str, Any]:
        """The initial values that ask a job's question again."""
        others = question.get("others") or []
        return question | (
            {"players_elsewhere": len(others), "stack_elsewhere": mean(others)} if others else {}
        )

    def clean_stacks(self) -> list[float]:
        stacks: list[float] = self.cleaned_data["stacks"]
        if len(stacks) < len(
            self["stacks"].data
        ):  # the last row is the big blind, so it cannot be passed over
            raise forms.ValidationError(gettext("Fill in the empty row, or remove it."), "unfinished")
        return stacks

    def question(self) -> dict[str, Any]:
        data = self.cleaned_data
        limits.PUSH_FOLD_STACK.check(max(data["stacks"] + data["bounties"]))
        return data | {name: float(data[name] or 0) for name in ("ante", "big_blind_ante", "small_blind")}
