"""What the rooms' readers of hand headers share."""

from core.errors import Refusal


class Skipped(Refusal):
    """Sound, but not something that Feltbook keeps."""


def cash_hand() -> Skipped:
    return Skipped("cash_game", "Cash game hands are not imported.")


def unreadable_header(text: str) -> Refusal:
    first_line = text[:160].partition("\n")[0]
    return Refusal(
        "unreadable_header", "The hand's first two lines cannot be read: “%(text)s”.", text=first_line
    )
