"""The test that every hand must pass: what was put in is the pot, and the pot is what was taken out."""

from core.errors import Refusal

from .clock import wall_clock
from .hands import Action, Hand, Verb
from .moves import show_chips

_UNCALLED_BETS_ARE_PRINTED_FROM = wall_clock("2008/01/01", "0", "0", "0")


def check_balance(hand: Hand, *, rake: int) -> None:
    put_in = collected = 0
    for player in hand.players:
        if player.left > player.stack:
            raise Refusal("impossible_return", "%(name)s gets back more than they bet.", name=player.name)
        put_in += player.stack - player.left
        collected += player.won
    if put_in > hand.pot and hand.clock < _UNCALLED_BETS_ARE_PRINTED_FROM:
        put_in -= _return_implied_bet(hand)
    if not put_in == hand.pot == collected + rake:
        raise Refusal(
            "unbalanced_hand",
            "The chips do not balance: %(put_in)s were put in, the pot is %(pot)s, and %(collected)s were won.",
            put_in=show_chips(put_in),
            pot=show_chips(hand.pot),
            collected=show_chips(collected + rake),
        )


def _return_implied_bet(hand: Hand) -> int:
    *_, second, first = sorted(hand.players, key=lambda player: player.put_in)
    uncalled = first.put_in - second.put_in
    first.left += uncalled
    betting = [action for action in hand.actions if action.verb is not Verb.COLLECT]
    street = betting[-1].street if betting else 0
    hand.actions.insert(len(betting), Action(street, first, Verb.RETURN, uncalled, False))
    return uncalled
