"""Rows and cells, each with the line that a message about it should name."""

from typing import NamedTuple

from core.errors import Refusal
from core.remarks import Parameter


class StoredNumber(str):
    """A number that a workbook holds as one. Its dot is a decimal point, whatever the other cells use."""

    __slots__ = ()


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Cell(NamedTuple):
    line: int
    heading: str
    text: str

    def refusal(self, code: str, template: str, **params: Parameter) -> Refusal:
        """The template may mention `line`, `column` and `text`."""
        refusal = Refusal(code, template, line=self.line, column=self.heading, text=self.text[:40], **params)
        return refusal.carrying(line=self.line)
