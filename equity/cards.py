"""Cards as integers, and as people type them.

A card is `4 * rank + suit`, from 0 (2c) to 51 (As). A combo is two cards, the higher first.
"""

import re
from collections.abc import Iterable
from typing import TypeAlias

from core.errors import Refusal

Card: TypeAlias = int
Combo: TypeAlias = tuple[Card, Card]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
CARD_NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
CARDS = {name: card for card, name in enumerate(CARD_NAMES)}
COMBOS: tuple[Combo, ...] = tuple((high, low) for high in range(52) for low in range(high))

# Phones follow a suit with a variation selector, and pasted text brings other invisible marks.
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤❤–—−", "cdhscdhsh---", "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f")
_BETWEEN_CARDS = re.compile(r"[\s,;/|\[\]()-]+")


def plain(text: str) -> str:
    """Typed cards or ranges in one spelling: lower case, letters for suits, `t` for ten."""
    return text.translate(_PLAIN).lower().replace("10", "t")


def parse_cards(text: str) -> tuple[Card, ...]:
    """
    >>> format_cards(parse_cards("10h, ah K♠"))
    'ThAhKs'
    """
    letters = _BETWEEN_CARDS.sub("", plain(text))
    cards = []
    for start in range(0, len(letters), 2):
        name = letters[start : start + 2].capitalize()
        if name not in CARDS:
            raise Refusal(
                "unknown_card",
                "“%(card)s” is not a card. Write a rank (2 to 9, T, J, Q, K or A) and then a suit "
                "(c for clubs, d for diamonds, h for hearts, s for spades), as in “Ah”.",
                card=name,
            )
        cards.append(CARDS[name])
    return tuple(cards)


def format_cards(cards: Iterable[Card]) -> str:
    return "".join(CARD_NAMES[card] for card in cards)


def refuse_repeats(cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            raise Refusal(
                "repeated_card",
                "%(card)s appears twice, and the deck has only one. Change or remove one of them.",
                card=CARD_NAMES[card],
            )
        seen.add(card)


def combo_index(first: Card, second: Card) -> int:
    """Where two cards, in either order, are in `COMBOS`."""
    high, low = (first, second) if first > second else (second, first)
    return high * (high - 1) // 2 + low


def hand_class(first: Card, second: Card) -> str:
    """
    >>> [hand_class(*parse_cards(hand)) for hand in ("KhAh", "7c2d", "QsQd")]
    ['AKs', '72o', 'QQ']
    """
    high, low = RANKS[max(first, second) // 4], RANKS[min(first, second) // 4]
    if high == low:
        return high + low
    return high + low + ("s" if first % 4 == second % 4 else "o")


def _grid() -> dict[str, tuple[Combo, ...]]:
    descending = range(12, -1, -1)
    cells = (hand_class(4 * row, 4 * column + (column >= row)) for row in descending for column in descending)
    combos: dict[str, tuple[Combo, ...]] = dict.fromkeys(cells, ())
    for combo in COMBOS:
        combos[hand_class(*combo)] += (combo,)
    return combos


CLASS_COMBOS = _grid()
CLASSES = tuple(CLASS_COMBOS)
"""The 169 classes, row by row through the usual grid: AA, AKs, AQs… with offsuit hands below the pairs."""
