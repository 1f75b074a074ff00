"""What follows a player's name and colon, in every room's words.

The same few thousand phrases ("folds", "calls 200") make up nearly every line, so each is read once.
"""

import re

from core.errors import Refusal

from .hands import CHIP, Verb

CHIPS = r"[0-9][0-9,]{0,14}+(?:\.[0-9][0-9]?|)"  # an empty branch costs a third of what `(…)?` does
CARD = r"[2-9TJQKA][cdhs]"

ANTE = "ante"
ALL_IN = "all_in"
"""CoinPoker's word for the last chips, whether they call, bet or raise."""
MUCK = "muck"
NOTHING = "nothing"

_WAGERS: dict[str, str] = {
    "posts the ante": ANTE,
    "posts ante": ANTE,
    "coloca ante": ANTE,
    "posts small blind": Verb.SMALL_BLIND,
    "paga o small blind": Verb.SMALL_BLIND,
    "posts big blind": Verb.BIG_BLIND,
    "paga o big blind": Verb.BIG_BLIND,
    "posts button blind": Verb.BUTTON_BLIND,
    "brings in for": Verb.BRING_IN,
    "calls": Verb.CALL,
    "iguala": Verb.CALL,
    "bets": Verb.BET,
    "aposta": Verb.BET,
    "raises": Verb.RAISE,
    "aumenta": Verb.RAISE,
    "completes it to": Verb.RAISE,
    "ALLIN": ALL_IN,
    "RETURN": Verb.RETURN,
}
_WAGER_WORDS = tuple(_WAGERS)
_WAGER = re.compile(
    rf"({'|'.join(_WAGERS)}) (?:{CHIPS} (?:to|para) )?({CHIPS})(?: and is all-in| e está all-in| ALLIN)?"
)
_PLAIN: dict[str, str] = {
    "folds": Verb.FOLD,
    "desiste": Verb.FOLD,
    "checks": Verb.CHECK,
    "passa": Verb.CHECK,
    "doesn't show hand": NOTHING,
    "não mostra a mão": NOTHING,
    "mucks hand": MUCK,
    "esconde a mão": MUCK,
}


def read_move(phrase: str) -> tuple[str, int] | None:
    """The verb and its chips; for a raise, the total raised to.

    >>> read_move("raises 40 to 1,000.5 and is all-in ")
    (<Verb.RAISE: 'raise'>, 100050)
    """
    phrase = phrase.rstrip()
    if phrase in _PLAIN:
        return _PLAIN[phrase], 0
    if found := _WAGER.fullmatch(phrase):
        return _WAGERS[found[1]], read_chips(found[2])
    if phrase.startswith(_WAGER_WORDS):
        raise Refusal("unreadable_action", "The action “%(text)s” cannot be read.", text=phrase[:80])
    return None


class _Moves(dict[str, tuple[str, int] | None]):
    """A plain look-up is twice as fast as a call to `lru_cache`."""

    def __missing__(self, phrase: str) -> tuple[str, int] | None:
        move = read_move(phrase)
        if len(self) > 50_000:
            self.clear()
        if move is not None:
            self[phrase] = move
        return move


MOVES = _Moves()


def read_chips(figure: str) -> int:
    if "." not in figure:
        return int(figure.replace(",", "")) * CHIP
    whole, _, hundredths = figure.replace(",", "").partition(".")
    return int(whole) * CHIP + int(hundredths.ljust(2, "0"))


def show_chips(chips: int) -> int | float:
    return chips // CHIP if chips % CHIP == 0 else chips / CHIP
