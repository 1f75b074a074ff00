"""What the pages and the API offer to search hands by. `hands.selectors.search` applies it."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from core.filters import Filter, Kind
from histories.hand import Game

from .depths import Depth
from .positions import Position
from .preflop import Situation
from .zones import Zone

ZONES = {
    Zone.GREEN.value: pgettext_lazy("zone", "Green"),
    Zone.YELLOW.value: pgettext_lazy("zone", "Yellow"),
    Zone.ORANGE.value: pgettext_lazy("zone", "Orange"),
    Zone.RED.value: pgettext_lazy("zone", "Red"),
    Zone.DEAD.value: pgettext_lazy("zone", "Dead"),
}
SITUATIONS = {
    Situation.OPEN.value: pgettext_lazy("situation", "First in"),
    Situation.FACING_LIMP.value: pgettext_lazy("situation", "Facing a limp"),
    Situation.FACING_OPEN.value: pgettext_lazy("situation", "Facing an open"),
    Situation.THREE_BET.value: pgettext_lazy("situation", "3-bet"),
    Situation.ALL_IN.value: pgettext_lazy("situation", "All-in"),
    Situation.NO_DECISION.value: pgettext_lazy("situation", "No decision"),
}
GAMES = {
    Game.HOLDEM.value: "Hold'em",
    Game.OMAHA.value: "Omaha",
    Game.SHORT_DECK.value: "Short deck",
    Game.STUD.value: "Stud",
    Game.DRAW.value: "Draw",
    Game.OTHER.value: _("Other games"),
}
DEPTHS = {each.value: each.label for each in Depth}
STATISTIC_NAMES = {
    "vpip": "VPIP",
    "pfr": "PFR",
    "limp": "Limp",
    "three_bet": "3-bet",
    "squeeze": "Squeeze",
    "fold_to_three_bet": _("Fold to 3-bet"),
    "four_bet": "4-bet",
    "steal": "Steal",
    "fold_to_steal": _("Fold to steal"),
    "open_shove": "Open shove",
    "open_then_fold": _("Open, then fold"),
    "saw_flop": _("Saw the flop"),
    "cbet_flop": _("Flop c-bet"),
    "fold_to_cbet_flop": _("Fold to flop c-bet"),
    "cbet_turn": _("Turn c-bet"),
    "check_raise_flop": _("Flop check-raise"),
    "aggression": _("Aggression"),
    "went_to_showdown": _("Went to showdown"),
    "won_at_showdown": _("Won at showdown"),
    "won_when_saw_flop": _("Won after seeing the flop"),
}
ORDERS = {
    "-played_at": _("Newest first"),
    "played_at": _("Oldest first"),
    "-net_bb": _("Most won"),
    "net_bb": _("Most lost"),
}
_DEEPEST_BB = 10**9

DEED_FILTERS = (
    Filter(
        "did",
        Kind.CHOICES,
        _("Did"),
        STATISTIC_NAMES.copy,
        api_help="All of these statistics count the hand.",
    ),
    Filter(
        "did_not",
        Kind.CHOICES,
        _("Could, but did not"),
        STATISTIC_NAMES.copy,
        api_help="Each had its chance, untaken.",
    ),
    Filter(
        "could",
        Kind.CHOICES,
        _("Had the chance"),
        STATISTIC_NAMES.copy,
        api_help="Each had its chance, taken or not.",
    ),
)
HAND_FILTERS = (
    Filter(
        "cards",
        Kind.TEXT,
        _("Your cards"),
        most=2000,
        api_help="A hand (`AhKh`), one card (`As`) or a range (`QQ+,AKs`).",
    ),
    Filter("position", Kind.CHOICES, _("Position"), lambda: {each.value: each.value for each in Position}),
    Filter("zone", Kind.CHOICES, _("Zone"), ZONES.copy),
    Filter(
        "situation",
        Kind.CHOICES,
        _("Situation"),
        SITUATIONS.copy,
    ),
    Filter("min_stack_bb", Kind.NUMBER, _("Stack from (bb)"), most=_DEEPEST_BB),
    Filter("max_stack_bb", Kind.NUMBER, _("Stack up to (bb)"), most=_DEEPEST_BB),
    Filter("min_effective_bb", Kind.NUMBER, _("Effective from (bb)"), most=_DEEPEST_BB),
    Filter("max_effective_bb", Kind.NUMBER, _("Effective up to (bb)"), most=_DEEPEST_BB),
    Filter(
        "depth",
        Kind.CHOICES,
        _("Depth (bb)"),
        DEPTHS.copy,
        api_help="The effective stack at the first decision, in big blinds. A band takes in its upper end.",
    ),
    Filter("game", Kind.CHOICE, _("Game"), GAMES.copy),
    *DEED_FILTERS,
    Filter("tag", Kind.TEXT, _("Tag"), api_help="One of the hand's own, whatever its case and accents."),
    Filter(
        "ordering", Kind.CHOICE, _("Order"), ORDERS.copy, blank="", api_help="The default is `-played_at`."
    ),
    Filter("tournament", Kind.ID),
    Filter("updated_since", Kind.INSTANT, api_help="Of the hand's tournament."),
)
