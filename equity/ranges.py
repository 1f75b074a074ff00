"""Ranges in the usual shorthand, such as `QQ+, AKs, A2s-A5s, AhKh, AKo:0.5`."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.errors import Refusal
from core.remarks import Remark

from .cards import CLASS_COMBOS, COMBOS, RANKS, combo_index, parse_cards, plain, refuse_repeats

_CLASS_INDEXES = {name: [combo_index(*combo) for combo in combos] for name, combos in CLASS_COMBOS.items()}

_CLASS = r"([2-9tjqka])([2-9tjqka])([so]?)"
_CLASSES = re.compile(rf"{_CLASS}(?:(\+)|-{_CLASS})?")
_COMBO = re.compile(r"(?:[2-9tjqka][cdhs]){2}")
_WEIGHT = re.compile(r"(\d{1,3}(?:\.\d{0,20})?|\.\d{1,20})(%?)", re.ASCII)

_AROUND_SIGNS = re.compile(r" (?=[-–—−+:%])|(?<=[-–—−:]) ")
_CARD = r"(?:10|[2-9tjqka])[cdhs♣♦♥♠♧♢♡♤❤]\ufe0f?"
_SPACED_COMBO = re.compile(rf"(?<![^ ,;])({_CARD}) ({_CARD})")
_DECIMAL_COMMA = re.compile(r":(?:0,(\d+)(?![^ ,;])|(\d+),(\d+)%)")
_ONE_SUIT = re.compile(r"(10|[2-9tjqka])(10|[2-9tjqka])([♣♦♥♠♧♢♡♤])")


@dataclass(frozen=True, eq=False)
class Range:
    weights: NDArray[np.float64]
    """From 0 to 1, for each of `COMBOS`."""
    warnings: tuple[Remark, ...] = ()


def parse_range(text: str) -> Range:
    """Where entries overlap, the later weight stands.

    >>> weights = parse_range("QQ+, AK, AKo:0.5").weights
    >>> int((weights > 0).sum()), float(weights.sum())
    (34, 28.0)
    """
    weights = np.zeros(len(COMBOS))
    meanings: dict[str, list[int]] = {}
    for entry in _entries(text):
        hands, colon, weight = entry.partition(":")
        if (hands := plain(hands)) not in meanings:
            meanings[hands] = _combos(hands)
        if not meanings[hands]:
            raise Refusal(
                "bad_range",
                "“%(entry)s” is neither a hand nor part of a range. Write cards like “AhKh”, or a range like "
                "“QQ+, AKs, A2s-A5s, AKo:0.5”.",
                entry=_as_typed(entry, text),
            )
        weights[meanings[hands]] = _weight(weight) if colon else 1
    return Range(weights, tuple(warning for hands in meanings if (warning := _lone_connector(hands))))


def _entries(text: str) -> list[str]:
    text = _AROUND_SIGNS.sub("", " ".join(text.lower().split()))
    text = _ONE_SUIT.sub(r"\1\3\2\3", _SPACED_COMBO.sub(r"\1\2", text))
    return re.findall(r"[^ ,;]+", _DECIMAL_COMMA.sub(_with_a_dot, text))


def _with_a_dot(weight: re.Match[str]) -> str:
    if weight[1] is None:
        return f":{weight[2]}.{weight[3]}%"
    if _CLASSES.fullmatch(weight[1]):
        raise Refusal(
            "ambiguous_weight",
            "“0,%(digits)s” could be one weight, or the weight 0 and the hand %(digits)s. Write the weight "
            "with a dot, or put a space after the comma.",
            digits=weight[1],
        )
    return f":0.{weight[1]}"


def _combos(hands: str) -> list[int]:
    """The combos that an entry names: none if it makes no sense."""
    if _COMBO.fullmatch(hands):
        refuse_repeats(cards := parse_cards(hands))
        return [combo_index(*cards)]
    if not (found := _CLASSES.fullmatch(hands)):
        return []
    (high, low), kind = _ranks(found[1], found[2]), found[3]
    if found[4]:
        last = (12, 12) if high == low else (high, high - 1)
    elif found[5]:
        last = _ranks(found[5], found[6])
        if found[7] != kind or (last[0] == last[1]) != (high == low):
            return []
    else:
        last = (high, low)

    (high, low), (last_high, last_low) = sorted([(high, low), last])
    if high == last_high:  # the kicker climbs
        span = [(high, kicker) for kicker in range(low, last_low + 1)]
    elif high - low == last_high - last_low:  # both cards climb
        span = [(high + step, low + step) for step in range(last_high - high + 1)]
    else:
        return []
    kinds = [kind] if kind or high == low else ["s", "o"]
    names = [RANKS[top] + RANKS[bottom] + each for top, bottom in span for each in kinds]
    return [index for name in names for index in _CLASS_INDEXES.get(name, ())]


def _ranks(first: str, second: str) -> tuple[int, int]:
    low, high = sorted(RANKS.index(letter.upper()) for letter in (first, second))
    return high, low


def _weight(text: str) -> float:
    found = _WEIGHT.fullmatch(text)
    if found and (weight := float(found[1]) / (100 if found[2] else 1)) <= 1:
        return weight
    raise Refusal(
        "bad_weight",
        "“%(weight)s” is not a weight. After the colon, write a number from 0 to 1, or a percentage: "
        "“AKo:0.5” or “AKo:50%%”.",
        weight=text[:30],
    )


def _lone_connector(hands: str) -> Remark | None:
    """Some charts write `76s+` for every suited connector from there up."""
    found = _CLASSES.fullmatch(hands)
    if not found or not found[4]:
        return None
    high, low = _ranks(found[1], found[2])
    if high - low != 1 or high == 12:
        return None
    return Remark(
        "lone_connector",
        "“+” raises only the lower card, so “%(hand)s+” is %(hand)s alone. For the connectors above it as well, "
        "write “%(hand)s-%(top)s”.",
        hand=RANKS[high] + RANKS[low] + found[3],
        top="AK" + found[3],
    )


def _as_typed(entry: str, text: str) -> str:
    found = re.search(re.escape(entry[:30]), text, re.IGNORECASE)
    return found[0] if found else entry[:30]
