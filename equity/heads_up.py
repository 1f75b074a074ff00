"""The exact equity of one known hand against another, which never waits for the compiler."""

from .uncompiled import Cards
from .winners import count_winners


def heads_up_equity(hero: Cards, villain: Cards, board: Cards = ()) -> float:
    """
    >>> from equity.cards import parse_cards
    >>> round(heads_up_equity(parse_cards("AhKh"), parse_cards("QsQd")), 6)
    0.462145
    """
    _, wins, losses, ties = count_winners([hero, villain], board)
    boards = wins + losses + ties
    return wins / boards + ties / boards / 2
