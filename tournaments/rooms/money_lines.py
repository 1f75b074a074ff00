"""Finishes, prizes, tickets, bounties and rebuys. Only PokerStars prints them in its hands."""

import re
from collections.abc import Collection
from decimal import Decimal

from .amounts import AMOUNT, SIGN, Amount, Award, Ticket, read_amount, read_prize, read_ticket
from .hands import Bounty, Finish, MoneyLine, Rebuy, UnreadMoney

TARGET_SEAT = Ticket("")
"""An entry to a satellite's target. Only the summary says what it is worth."""

_FINISH = re.compile(
    r"(?:finished the tournament|(?:terminou|[Aa]cabou) o torneio)"
    r"(?: (?:in|em) (\d{1,7})\S{1,3} (?:place|lugar))?(?: (?:and received|e recebeu) (.+?))?\.?"
)
_WIN = re.compile(
    r"(?:wins the tournament|(?:ganhou|ganha|venceu) o torneio)"
    r"(?: (?:and receives|e recebeu?) (.+?))?(?: - (?:congratulations|[Pp]arabéns)!)?\.?"
)
_TICKET = re.compile(r"(?:wins an?|ganh(?:a|ou) um) (?:(?:ticket|tíquete|bilhete) )?'(.+)'(?: ticket)?\.?")
_SEAT = re.compile(r"(?:wins an entry to tournament|ganh(?:a|ou) uma entrada para o torneio) #\d+\.?")
# The first amount is the cash. In a progressive event the later ones are the player's own bounty.
_BOUNTY = re.compile(
    rf"(?:wins|ganh(?:a|ou)|recebeu?) (?:the |[ao] (?:bounty|recompensa) de )?({AMOUNT}) (?:bounty )?"
    r"(?:for eliminating|for splitting the elimination|por eliminar|por dividir a eliminação|pela eliminação) .+"
)
_SHARED_BOUNTY = re.compile(rf"(.{{1,300}}?) split the ({AMOUNT}) bounty for eliminating .+")
_SPARE_STACK = re.compile(r"adds [\d,]+ chips \(.+")
_REBUY = re.compile(rf"(?:re-buys|takes the add-on|adds on) and receives [\d,]+ chips for ({AMOUNT})\.?")
_REBUY_PT = re.compile(rf".{{0,40}}(?:re-?buy|recompra|add-on).{{0,60}} fichas por ({AMOUNT})\.?")
_MENTIONS_MONEY = re.compile(rf"{SIGN}\s?\d|\d\s?{SIGN}|[Tt]icket")
_CHAT = re.compile(r'.{1,40}, "')


def read_money_lines(line: str, names: Collection[str]) -> list[MoneyLine]:
    """What one line says, for each player of whom it speaks.

    >>> read_money_lines("Ana finished the tournament in 14th place", ["An", "Ana"])[0].place
    14
    """
    if " split the " in line and (shares := _read_shares(line, names)):
        return shares
    # One name can begin with another, so the longest is tried first.
    for name in sorted((name for name in names if line.startswith(f"{name} ")), key=len, reverse=True):
        if money_line := _read(name, line[len(name) + 1 :]):
            return [money_line]
    return []


def _read_shares(line: str, names: Collection[str]) -> list[MoneyLine]:
    """`Ana, Bob split the $5 bounty for eliminating Zed`. A name can itself hold a comma."""
    if not (found := _SHARED_BOUNTY.fullmatch(line)):
        return []
    winners, rest = [], f"{found[1]}, "
    while name := max((name for name in names if rest.startswith(f"{name}, ")), key=len, default=""):
        winners.append(name)
        rest = rest[len(name) + 2 :]
    if rest:
        return []
    whole = read_amount(found[2])
    return [Bounty(name, Amount(whole.value / len(winners), whole.currency)) for name in winners]


def _read(name: str, said: str) -> MoneyLine | None:
    if found := _FINISH.fullmatch(said):
        return Finish(name, int(found[1]) if found[1] else None, read_prize(found[2]))
    if found := _BOUNTY.fullmatch(said):
        return Bounty(name, read_amount(found[1]))
    if found := _WIN.fullmatch(said):
        return Finish(name, 1, read_prize(found[1]))
    if found := _TICKET.fullmatch(said):
        return Finish(name, award=Award(tickets=(read_ticket(found[1]),)))
    if _SEAT.fullmatch(said):
        return Finish(name, award=Award(tickets=(TARGET_SEAT,)))
    if found := _REBUY.fullmatch(said) or _REBUY_PT.fullmatch(said):
        return Rebuy(name, read_amount(found[1]))
    if _SPARE_STACK.fullmatch(
        said
    ):  # chips held back from the buy-in: they cost nothing, and are no new entry
        return Rebuy(name, Amount(Decimal(0), None))
    is_unread = _MENTIONS_MONEY.search(said) and not _CHAT.match(said)
    return UnreadMoney(name, said[:200]) if is_unread else None
