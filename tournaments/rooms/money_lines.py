"""Finishes, prizes, tickets, bounties and rebuys. Only PokerStars prints them in its hands."""

import re
from collections.abc import Iterable

from .amounts import AMOUNT, SIGN, Award, Ticket, read_amount, read_ticket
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
_REBUY = re.compile(rf"(?:re-buys|takes the add-on|adds on) and receives [\d,]+ chips for ({AMOUNT})\.?")
_REBUY_PT = re.compile(rf".*(?:re-?buy|recompra|add-on).* fichas por ({AMOUNT})\.?")
_MENTIONS_MONEY = re.compile(rf"{SIGN}\s?\d|\d\s?{SIGN}|[Tt]icket")
_CHAT = re.compile(r'.{1,40}, "')
_AMOUNT = re.compile(AMOUNT)


def read_money_line(line: str, names: Iterable[str]) -> MoneyLine | None:
    """
    >>> read_money_line("Ana finished the tournament in 14th place", ["An", "Ana"]).place
    14
    """
    # One name can begin with another, so the longest is tried first.
    for name in sorted((name for name in names if line.startswith(f"{name} ")), key=len, reverse=True):
        if money_line := _read(name, line[len(name) + 1 :]):
            return money_line
    return None


def read_prize(text: str | None) -> Award:
    if not text:
        return Award()
    return Award(read_amount(text)) if _AMOUNT.fullmatch(text) else Award(tickets=(read_ticket(text),))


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
    is_unread = _MENTIONS_MONEY.search(said) and not _CHAT.match(said)
    return UnreadMoney(name, said[:200]) if is_unread else None
