import re
from functools import lru_cache

from tournaments.rooms.amounts import AMOUNT, FREEROLL, read_buy_in
from tournaments.rooms.clock import EASTERN, STAMP, wall_clock
from tournaments.rooms.dealer import deal
from tournaments.rooms.hands import Event, Hand, game_of
from tournaments.rooms.headers import cash_hand, unreadable_header
from tournaments.rooms.moves import CHIPS, read_chips
from tournaments.terms import Network

# Of the two stamps only the last is used: it is always ET, and the first one's label cannot be trusted.
_HEADER = re.compile(
    r"[^#\n]{1,40}#(\d{1,20}): +(?:\{.{0,100}\} )?(?:Zoom )?(?:Tournament|Torneio)(?: Zoom)? #(\d{1,20}), "
    r"(.{1,200}?) - (?:[^,\n]{1,30}, )?(?:Level|Nível) (\w{1,12}) "
    rf"\((?:({CHIPS})/|Button Blind )({CHIPS})[^)\n]{{0,40}}\) - (?:[^[\n]{{1,40}}\[)?{STAMP} \(?ET[])]? *"
    r"\n(?:Table|Mesa) '(?:\d+ )?(.{1,60}?)'(?: (\d\d?)-max)?(?:.{0,40}#(\d\d?))?.{0,60}(?=\n)"
)
_IS_TOURNAMENT = re.compile(r".{0,200}(?:Tournament|Torneio)")
_IS_CASH = re.compile(r".{0,200}\(.{0,20}\d.{0,60}\)")
_BUY_IN = re.compile(rf"(Freeroll|{AMOUNT}(?:\+{AMOUNT}){{1,3}}|\d+ ?(?:FPP|SC|StarsCoin)|(?!\d){AMOUNT}) ")


def read_hand(text: str) -> Hand:
    if not (found := _HEADER.match(text)):
        raise (
            cash_hand()
            if _IS_CASH.match(text) and not _IS_TOURNAMENT.match(text)
            else unreadable_header(text)
        )
    number, tournament, stakes, level, small, big, day, hour, minute, second, table, size, button = (
        found.groups()
    )
    hand = Hand(
        _event(tournament, stakes),
        number,
        wall_clock(day, hour, minute, second),
        EASTERN,
        level,
        read_chips(small or "0"),
        read_chips(big),
        table,
        int(size) if size else None,
        int(button) if button else None,
    )
    return deal(hand, text, found.end())


@lru_cache(maxsize=1024)
def _event(number: str, stakes: str) -> Event:
    """`stakes` is the buy-in and then the game. Some events print no buy-in, which does not make them free."""
    found = _BUY_IN.match(stakes)
    game = stakes[found.end() if found else 0 :].strip()
    buy_in = None if not found else FREEROLL if found[1] == "Freeroll" else read_buy_in(found[1])
    return Event(Network.POKERSTARS, number, "", buy_in, game_of(game), game)
