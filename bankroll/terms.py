"""The words in which a bankroll is described, shared by the arithmetic and the database."""

from enum import StrEnum


class SessionKind(StrEnum):
    CASH = "cash"
    TOURNAMENT = "tournament"


class EntryKind(StrEnum):
    DEPOSIT = "deposit"
    WITHDRAWAL = "withdrawal"
    ADJUSTMENT = "adjustment"
    RAKEBACK = "rakeback"
    BALANCE = "balance"


class Part(StrEnum):
    """What a balance is made of."""

    OPENING = "opening"
    DEPOSITS = "deposits"
    WITHDRAWALS = "withdrawals"
    ADJUSTMENTS = "adjustments"
    RAKEBACK = "rakeback"
    CASH = "cash"
    TOURNAMENTS = "tournaments"


class Counted(StrEnum):
    """Of a logged cash session and the imported hands that were played during it."""

    SESSION = "session"
    HANDS = "hands"
    BOTH = "both"


class Source(StrEnum):
    """What a simulation draws on."""

    SESSIONS = "sessions"
    IMPORTS = "imports"
    ALL = "all"
