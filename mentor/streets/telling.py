"""An analysis in words."""

from collections.abc import Iterator

from core.remarks import N_, Parameter, Remark
from hands.replay import Move, Street
from mentor.phrases import bb, cards, hole, in_series, listed, paragraph, percent

from .analysis import Act, Analysis, Price, StreetAnalysis
from .holdings import Holding, has_flush_draw, has_straight_draw

HINDSIGHT = Remark(
    "hindsight",
    "Equity against cards shown later is hindsight: it tells what happened, and does not prove a play wrong.",
)
RANDOM_CARDS = Remark(
    "random_cards", "Unseen cards are taken to be random. Someone who bets usually holds better than that."
)
HOLDINGS = {
    Holding.LOWER_PAIR: Remark("holding", "a pair below the top card"),
    Holding.TOP_PAIR: Remark("holding", "top pair"),
    Holding.OVERPAIR: Remark("holding", "an overpair"),
    Holding.TWO_PAIR: Remark("holding", "two pair"),
    Holding.THREE_OF_A_KIND: Remark("holding", "three of a kind"),
    Holding.STRAIGHT: Remark("holding", "a straight"),
    Holding.FLUSH: Remark("holding", "a flush"),
    Holding.FULL_HOUSE: Remark("holding", "a full house"),
    Holding.FOUR_OF_A_KIND: Remark("holding", "four of a kind"),
    Holding.STRAIGHT_FLUSH: Remark("holding", "a straight flush"),
    Holding.SHARED: Remark("holding", "the same kind of hand as the board"),
}
_NO_ACTS = Remark("acts", "the blinds and antes left nothing to decide")
_YOURS = {
    Move.FOLD: N_("you fold"),
    Move.CHECK: N_("you check"),
    Move.CALL: N_("you call %(amount)s bb"),
    Move.BET: N_("you bet %(amount)s bb"),
    Move.RAISE: N_("you raise to %(amount)s bb"),
}
_THEIRS = {
    Move.FOLD: N_("%(who)s folds"),
    Move.CHECK: N_("%(who)s checks"),
    Move.CALL: N_("%(who)s calls %(amount)s bb"),
    Move.BET: N_("%(who)s bets %(amount)s bb"),
    Move.RAISE: N_("%(who)s raises to %(amount)s bb"),
}


def tell(analysis: Analysis) -> list[Remark]:
    """A paragraph for each street, with the street as its code."""
    return [paragraph(list(_sentences(street, analysis))) for street in analysis.streets]


def caveats(analysis: Analysis) -> list[Remark]:
    rivals = [rival for street in analysis.streets for rival in street.rivals]
    return [HINDSIGHT] * any(rivals) + [RANDOM_CARDS] * (not all(rivals))


def _sentences(street: StreetAnalysis, analysis: Analysis) -> Iterator[Remark]:
    acts = list(_acts(street))
    if street.holding is None:
        yield Remark("preflop", "Before the flop: %(acts)s.", acts=in_series(acts or [_NO_ACTS]))
    else:
        dealt = cards(street.board if street.street is Street.FLOP else street.board[-1:])
        yield Remark(
            str(street.street),
            N_("%(dealt)s: %(holding)s."),
            dealt=f"{street.street.capitalize()} {dealt}",
            holding=_holding(street.holding, analysis.cards, street.board),
        )
        if acts:
            yield Remark(
                "acts", "With %(pot)s bb in the pot, %(acts)s.", pot=bb(street.pot_bb), acts=in_series(acts)
            )
    # The odds of a call say nothing of a raise, and the equity that follows would seem to judge it by them.
    if street.prices and street.prices[-1].move is not Move.RAISE:
        yield _price(street.prices[-1])
    if street.equity is not None:
        yield _equity(street, street.equity)


def _acts(street: StreetAnalysis) -> Iterator[Remark]:
    """A fold is told only of someone who was in the pot."""
    in_the_pot = set()
    for act in street.acts:
        if act.is_hero or act.move is not Move.FOLD or street.street is not Street.PREFLOP:
            in_the_pot.add(act.position)
        if act.position in in_the_pot:
            yield _act(act)
    if street.acts and not street.rivals and not street.acts[-1].is_hero and street.street is Street.PREFLOP:
        yield Remark("acts", "nobody stays in")


def _act(act: Act) -> Remark:
    said = Remark(
        "act", (_YOURS if act.is_hero else _THEIRS)[act.move], who=act.position, amount=bb(act.amount_bb)
    )
    return Remark("act", "%(act)s (all-in)", act=said) if act.all_in else said


def _holding(made: Holding, own: tuple[str, ...], board: tuple[str, ...]) -> Remark:
    draws = []
    if made < Holding.FLUSH and has_flush_draw(own, board):
        draws.append(Remark("holding", "a flush draw"))
    if made < Holding.STRAIGHT and has_straight_draw(own, board):
        draws.append(Remark("holding", "a straight draw"))
    if not (held := draws if made is Holding.NOTHING else [HOLDINGS[made], *draws]):
        return Remark("holding", "you have not connected")
    return Remark("holding", "you have %(held)s", held=listed(held))


def _price(price: Price) -> Remark:
    if price.move is Move.CALL:
        template = N_("A call cost %(call)s bb to win %(pot)s bb, so it needed %(needed)s%% equity.")
    else:
        template = N_("A call would have cost %(call)s bb to win %(pot)s bb, and needed %(needed)s%% equity.")
    figures = {"call": bb(price.to_call_bb), "pot": bb(price.pot_bb), "needed": percent(price.break_even)}
    return Remark("price", template, **figures)


def _equity(street: StreetAnalysis, equity: float) -> Remark:
    shown: list[Parameter] = [hole(rival) for rival in street.rivals if rival]
    if (unseen := len(street.rivals) - len(shown)) == 1:
        shown.append(Remark("rivals", "a random hand"))
    elif unseen:
        shown.append(Remark("rivals", "%(count)s random hands", count=unseen))
    if street.street is Street.RIVER and street.is_against_shown_cards:
        if equity == 0 and len(shown) > 1:  # it may still beat one of them, for a side pot
            return Remark("equity", "Against %(rivals)s, yours is not the best hand.", rivals=listed(shown))
        if equity == 0:
            return Remark("equity", "Your hand loses against %(rivals)s.", rivals=listed(shown))
        if equity == 1:
            return Remark("equity", "Your hand beats %(rivals)s.", rivals=listed(shown))
    return Remark(
        "equity", "Against %(rivals)s you had %(equity)s%%.", rivals=listed(shown), equity=percent(equity)
    )
