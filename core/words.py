"""A column of words from a fixed list, for tables so long that their spelling would be felt."""

from collections.abc import Iterable
from typing import Any

from django.db import models
from django.db.models import Lookup


class WordField(models.Field[str, str]):
    """It is read, set and matched (`exact`, `in`) as a word, and stores its place in `words`. New ones go last."""

    def __init__(self, words: Iterable[str], **options: Any) -> None:
        self.words = [str(word) for word in words]
        self.codes = {word: code for code, word in enumerate(self.words)}
        super().__init__(**options)

    def deconstruct(self) -> Any:
        name, path, arguments, options = super().deconstruct()
        return name, path, arguments, options | {"words": self.words}

    def get_internal_type(self) -> str:
        return "SmallIntegerField"

    def get_lookup(self, lookup_name: str) -> type[Lookup[Any]] | None:
        """Any other would compare the numbers, and silently find the wrong rows."""
        return super().get_lookup(lookup_name) if lookup_name in ("exact", "in") else None

    def get_prep_value(self, value: str) -> int:
        if value not in self.codes:
            raise ValueError(f"{value!r} is not among the words of {self}.")
        return self.codes[value]

    def from_db_value(self, value: int, *_: Any) -> str:
        return self.words[value]
