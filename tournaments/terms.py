"""The words in which tournaments are described, shared by the arithmetic and the database."""

from enum import StrEnum


class Network(StrEnum):
    """Who numbers the tournaments. One network can serve several rooms."""

    POKERSTARS = "pokerstars"
    GGPOKER = "ggpoker"
    COINPOKER = "coinpoker"


class Room(StrEnum):
    POKERSTARS_COM = "pokerstars.com"
    POKERSTARS_ES = "pokerstars.es"
    GGPOKER = "ggpoker"
    COINPOKER = "coinpoker"

    @property
    def network(self) -> Network:
        return Network(self.value.partition(".")[0])

    @property
    def label(self) -> str:
        return _ROOM_LABELS[self]


_ROOM_LABELS = {
    Room.POKERSTARS_COM: "PokerStars.com",
    Room.POKERSTARS_ES: "PokerStars.es",
    Room.GGPOKER: "GGPoker",
    Room.COINPOKER: "CoinPoker",
}


class Status(StrEnum):
    FINAL = "final"
    PENDING = "pending"
    EXCLUDED = "excluded"


class Format(StrEnum):
    MTT = "mtt"
    SATELLITE = "satellite"
    SPIN = "spin"
    SIT_AND_GO = "sit_and_go"
    BATTLE_ROYALE = "battle_royale"
    FLIP_AND_GO = "flip_and_go"
    BONUS = "bonus"
    UNCLASSIFIED = "unclassified"


class Basis(StrEnum):
    """Why a tournament has its format."""

    PROVED = "proved"
    INFERRED = "inferred"
    PLAYER = "player"


class Confirmer(StrEnum):
    HAND = "hand"
    AUDIT = "audit"


class Scope(StrEnum):
    """What an audited file claims to list in full."""

    SPAN = "span"
    ROOMS = "rooms"
    ROWS = "rows"


def choices(terms: type[StrEnum]) -> list[tuple[str, str]]:
    return [(term.value, term.value) for term in terms]
