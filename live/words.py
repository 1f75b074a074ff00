"""The log in the reader's language."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from core.language import format_money
from core.money import Money

from .models import LiveGame
from .table.clock import Action
from .table.lines import Kind, Line
from .table.payouts import Method

_SENTENCES = {
    Kind.BUY_IN: gettext_lazy("%(player)s bought in for %(amount)s"),
    Kind.REBUY: gettext_lazy("%(player)s rebought for %(amount)s"),
    Kind.ADD_ON: gettext_lazy("%(player)s took an add-on for %(amount)s"),
    Kind.CASH_OUT: gettext_lazy("%(player)s cashed out %(amount)s"),
    Kind.COST: gettext_lazy("%(player)s paid %(amount)s, shared by %(names)s"),
}
_CLOCK = {
    Action.START.value: gettext_lazy("The clock was started"),
    Action.PAUSE.value: gettext_lazy("The clock was paused"),
    Action.NEXT.value: gettext_lazy("The clock went on a level"),
    Action.PREVIOUS.value: gettext_lazy("The clock went back a level"),
    Action.RESET.value: gettext_lazy("The level was restarted"),
    "": gettext_lazy("The blinds were changed"),
}
_DEALS = {
    Method.ICM.value: gettext_lazy("A deal by ICM: %(stacks)s"),
    Method.CHIPS.value: gettext_lazy("A deal by chips: %(stacks)s"),
}


def sentence(line: Line, night: LiveGame) -> str:
    match line.kind:
        case Kind.CLOCK:
            return str(_CLOCK[line.action])
        case Kind.DEAL:
            stacks = ", ".join(f"{name} {_count(chips)}" for name, chips in sorted(line.stacks.items()))
            return _DEALS[line.method] % {"stacks": stacks}
        case Kind.ELIMINATION:
            words = (
                _("%(player)s was eliminated by %(names)s")
                if line.eliminated_by
                else _("%(player)s was eliminated")
            )
            return words % {"player": line.player, "names": ", ".join(line.eliminated_by)}
    said = _SENTENCES[line.kind] % {
        "player": line.player,
        "amount": _amount(line, night),
        "names": ", ".join(line.shared_by),
    }
    return f"{line.description}: {said}" if line.description else said


def _amount(line: Line, night: LiveGame) -> str:
    if line.amount_minor is None:
        return _("%(chips)s in chips") % {"chips": _count(line.chips or 0)}
    parts = {"amount": line.amount_minor, "bounty": line.bounty_minor}
    money = {name: format_money(Money(minor, night.currency)) for name, minor in parts.items()}
    return _("%(amount)s + a bounty of %(bounty)s") % money if line.bounty_minor else money["amount"]


def _count(chips: int) -> str:
    return number_format(chips, force_grouping=True)
