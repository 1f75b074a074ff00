"""A column of words from a fixed list, for tables so long that their spelling would be felt."""

from collections.abc import Iterable
from typing import Any

from django.db import models


class WordField(models.Field[str, str]):
    """It reads, is set and is filtered as text, and stores the word's place in `words`. Add new ones at the end."""

    def __init__(self, words: Iterable[str], **options: Any) -> None:
        self.words = [str(word) for word in words]
        self.codes = {word: code for code, word in enumerate(self.words)}
        super().__init__(**options)

    def deconstruct(self) -> Any:
        name, path, arguments, options = super().deconstruct()
        return name, path, arguments, options | {"words": self.words}

    def get_internal_type(self) -> str:
        return "SmallIntegerField"

    def get_prep_value(self, value: str) -> int:
        return self.codes[value]

    def from_db_value(self, value: int, *_: Any) -> str:
        return self.words[value]
