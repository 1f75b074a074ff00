"""The facts, once the links between days and the player's corrections are laid over them."""

from dataclasses import dataclass, replace

from . import notes
from .facts import Facts
from .phases import FIRST_DAY


@dataclass(frozen=True, slots=True)
class Adjustments:
    room: str = ""
    continues: str = ""
    """The number of the flight that this later day continues."""
    continued_in: str = ""


def adjust(facts: Facts, adjustments: Adjustments) -> Facts:
    facts = replace(facts, room=adjustments.room or facts.room)
    if adjustments.continues:
        facts = replace(
            facts, investment_minor=0, notes=[*facts.notes, notes.continues(adjustments.continues)]
        )
    elif facts.stage > FIRST_DAY and facts.investment_minor:
        facts = replace(facts, notes=[*facts.notes, notes.FLIGHT_MISSING])
    if adjustments.continued_in and None not in (facts.investment_minor, facts.cash_minor):
        # Whether the entry reached the money is for the later day to say, so the flight's ITM stays unknown.
        others = [note for note in facts.notes if note != notes.AWAITING_LATER_DAY]
        facts = replace(facts, is_final=True, notes=[notes.continued_in(adjustments.continued_in), *others])
    return facts
