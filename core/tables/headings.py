"""Finding columns by what they are called."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple, TypeAlias

from core.errors import Refusal

Columns: TypeAlias = Mapping[str, Sequence[str]]
"""For each column wanted, the names it may go by, the best first."""

_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_FILLER = frozenset(
    [
        "total",
        "amount",
        "value",
        "valor",
        "of",
        "the",
        "in",
        "de",
        "do",
        "da",
        "em",
        "r",
        "us",
        "brl",
        "usd",
        "eur",
        "gbp",
    ]
)
_LONGEST_HEADING = 80


def heading_key(heading: str) -> str:
    """What is left of a name without its case, accents, spaces and punctuation. "Profit %" is not "Profit".

    >>> heading_key(" Posição_Final↓")
    'posicaofinal'
    """
    return "".join(_words(heading)) + "%" * ("%" in heading)


def match_columns(headings: Sequence[str], columns: Columns) -> dict[str, int]:
    """The position of each wanted column that is there.

    A heading serves one column, and closer matches are made first. So a column that could be mistaken for
    another is kept apart by asking for it too.

    >>> match_columns(["Seat", "Jogadores", "Total buy-in (R$)"], {"name": ["jogador"], "in": ["buy in"]})
    {'in': 2, 'name': 1}
    """
    found: dict[str, int] = {}
    free = {
        index: _Heading.of(text) for index, text in enumerate(headings) if 0 < len(text) <= _LONGEST_HEADING
    }
    wanted = {key: [heading_key(name) for name in names] for key, names in columns.items()}
    for matches in (_Heading.is_exactly, _Heading.is_about, _Heading.is_misspelt):
        for key, names in wanted.items():
            for name in () if key in found else names:
                if indexes := [index for index, heading in free.items() if matches(heading, name)]:
                    _require_one([headings[index] for index in indexes])
                    found[key] = indexes[0]
                    del free[indexes[0]]
                    break
    return found


class _Heading(NamedTuple):
    key: str
    cores: frozenset[str]
    """Its key without what is in brackets, and without any amount of the filler at either end."""

    @classmethod
    def of(cls, text: str) -> "_Heading":
        if "%" in text:
            return cls(heading_key(text), frozenset())
        words = _words(_BRACKETED.sub(" ", unicodedata.normalize("NFKC", text)))
        meant = [index for index, word in enumerate(words) if word not in _FILLER] or [0, len(words) - 1]
        starts, ends = range(meant[0] + 1), range(meant[-1] + 1, len(words) + 1)
        return cls(
            heading_key(text), frozenset("".join(words[start:end]) for start in starts for end in ends)
        )

    def is_exactly(self, name: str) -> bool:
        return self.key == name

    def is_about(self, name: str) -> bool:
        return name in self.cores

    def is_misspelt(self, name: str) -> bool:
        return len(name) >= 5 and any(
            core[:2] == name[:2]
            and abs(len(core) - len(name)) <= 2
            and SequenceMatcher(None, core, name).ratio() >= 0.85
            for core in self.cores
        )


def _require_one(rivals: list[str]) -> None:
    if len(rivals) > 1:
        raise Refusal(
            "ambiguous_column",
            "The columns “%(first)s” and “%(second)s” seem to hold the same thing. Remove or rename one.",
            first=rivals[0],
            second=rivals[1],
        )


def _words(heading: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", heading).casefold()
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters))
