"""Who is ahead, as the seats show their hands one after another."""

from numpy import uint16

from equity.kernels.jit import step

from .tables import Row


@step
def take_lead(values: Row, seat: int, best: Row, winners: Row) -> None:
    """Wherever a seat's value beats the best so far it wins alone, and wherever it equals it the seat joins in."""
    bit = uint16(1 << seat)
    for i in range(len(values)):
        value, lead, leaders = values[i], best[i], winners[i]
        winners[i] = bit if value > lead else uint16(leaders | bit) if value == lead else leaders
        best[i] = max(value, lead)
