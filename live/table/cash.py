"""A cash night."""

from fractions import Fraction

from core.errors import Conflict
from settlement.results import rounded_together

from .base import Stay, Table, foreign_line
from .lines import Kind, Line


class CashTable(Table):
    """
    >>> from datetime import datetime
    >>> said = [("buy_in", 5000, None), ("rebuy", 5000, None), ("cash_out", None, 3000)]
    >>> lines = [Line(kind=Kind(kind), at=datetime.min, player="Bia", amount_minor=a, chips=c) for kind, a, c in said]
    >>> CashTable(chip_minor=Fraction(1)).after(lines).players["Bia"].net_minor
    -7000
    """

    def __init__(self, chip_minor: Fraction | None) -> None:
        super().__init__()
        self.chip_minor = chip_minor
        self._cash_outs: list[tuple[str, Stay, Fraction]] = []

    def _play(self, line: Line) -> None:
        match line.kind:
            case Kind.BUY_IN:
                self._enter(line)
            case Kind.REBUY:  # one that is remembered during the count does not seat them again
                self._charge(self._known(line.player), line).entries += 1
            case Kind.CASH_OUT:
                self._cash_out(line)
            case _:
                raise foreign_line()

    def _cash_out(self, line: Line) -> None:
        if not (player := self._known(line.player)).is_seated:
            raise Conflict(
                "already_cashed_out",
                "%(name)s has already cashed out. Correct that line instead.",
                name=player.name,
            )
        player.stays[-1].ended_at = line.at
        worth = Fraction(line.amount_minor or 0) if line.chips is None else line.chips * self.chip()
        self._cash_outs.append((player.name, player.stays[-1], worth))

    def chip(self) -> Fraction:
        if self.chip_minor is None:
            raise Conflict(
                "chip_value_required", "Counts in chips need a chip's value. Give it in the night's settings."
            )
        return self.chip_minor

    def _pay(self) -> None:
        """A chip can be worth a fraction of a cent, and a count that is right must still balance."""
        taken = rounded_together(
            [worth for *_, worth in self._cash_outs], [name for name, *_ in self._cash_outs]
        )
        for (_, stay, _), minor in zip(self._cash_outs, taken, strict=True):
            stay.taken_minor = minor
