"""Following a hand from its seats to its pot. The rooms' hands differ little below their headers.

This is the hot loop of every import, so it keeps its state in local variables and reads the commonest lines
with two dictionary look-ups.
"""

import re

from core.errors import Refusal
from tournaments.limits import LINE_CHARACTERS
from tournaments.terms import Network

from .balance import check_balance
from .hands import CHIP, Action, Hand, Player, Verb
from .headers import Skipped
from .money_lines import read_money_lines
from .moves import ALL_IN, ANTE, CARD, CHIPS, MOVES, NOTHING, read_chips

FOLD, CHECK, CALL, BET, RAISE = Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.BET, Verb.RAISE
RETURN, COLLECT = Verb.RETURN, Verb.COLLECT

_SEAT = re.compile(
    rf"\n(?:Seat|Lugar) ([0-9][0-9]?): (.{{1,60}}) \(({CHIPS}) (?:in chips|em fichas)(,?)[^)\n]*\)( out of| Fora da)?"
)
_SEAT_NUMBERS = {spelling: seat for seat in range(100) for spelling in (str(seat), f"{seat:02}")}
_TOTAL = re.compile(rf"\nTotal pote? ({CHIPS})(?![\d,])(?:.*?\| (?:Rake|comissão) ({CHIPS}))?")
_MUCKED = re.compile(
    rf"\n(?:Seat|Lugar) (\d\d?): .{{1,100}} (?:mucked|escondeu as cartas) \[((?:{CARD} ?)+)\]"
)
_UNCALLED = re.compile(
    rf"(?:Uncalled bet|Aposta não-igualada) \(({CHIPS})\) (?:returned to|voltou para) (.+)"
)
_COLLECTED = re.compile(rf"(.+) (?:collected|recebeu) ({CHIPS}) (?:from|do) (?:\w+ )?pote?(?:-\d+)?")
_DEALT = re.compile(r"Dealt to (.+?) \[([^]]*)\](?: \[.*\])?|(.+) recebe \[([^]]*)\]")
_SHOWN = re.compile(rf"(.+?): (shows|mostra|folds|desiste) \[((?:{CARD} ?)+)\](?: \(.*\))?")
_CANCELLED = re.compile(r"\n(?:Hand cancell?ed|Mão cancelada)")
_CARDS = re.compile(CARD).findall
_NOISE = ("connected", "sitting out", "timed out", "has returned")
_DRAWS = ("discards ", "stands pat")
_NOT_A_STREET = ("*** HOLE", "*** CARTAS", "*** SHOW", "*** DEALING", "*** 3rd")


def deal(hand: Hand, text: str, start: int) -> Hand:
    """Fill in a hand from the text after its table line. It is refused unless its chips balance."""
    end = text.find("\n*** SUM", start)
    total = _TOTAL.search(text, end) if end > 0 else None
    if total is None and _CANCELLED.search(text):
        raise Skipped("cancelled_hand", "The room cancelled this hand.")
    if total is None:
        raise Refusal("incomplete_hand", "The hand is cut short: its total pot is missing.")
    players = _seat(hand, text, start)
    play = text[start + 1 : end]
    _play(hand, players, play.split("\n")[len(players) :])
    hand.pot = read_chips(total[1])
    check_balance(hand, rake=read_chips(total[2]) if total[2] else 0)
    if "ucks hand" in play or "esconde a" in play:
        mucked = {int(seat): tuple(cards.split()) for seat, cards in _MUCKED.findall(text, end)}
        for player in hand.players:
            player.cards = mucked.get(player.seat, player.cards)
    return hand


def _seat(hand: Hand, text: str, start: int) -> dict[str, Player]:
    players = {}
    for seat, name, figure, bounty, absence in _SEAT.findall(text, start, text.find("\n***", start)):
        stack = int(figure) * CHIP if figure.isdigit() else read_chips(figure)
        players[name] = Player(_SEAT_NUMBERS[seat], name, stack, stack, not absence)
        if bounty:
            hand.has_seat_bounties = True
    if len(players) < 2:
        raise Refusal("unreadable_seats", "The hand's seats cannot be read.")
    hand.players = list(players.values())
    return players


def _play(hand: Hand, players: dict[str, Player], lines: list[str]) -> None:  # noqa: C901
    act = hand.actions.append
    street, to_match = 0, hand.big_blind
    unposted: dict[str, int] = {}
    for line in lines:
        name, _, phrase = line.rpartition(": ")
        if name not in players or (move := MOVES[phrase]) is None:
            if line[:4] == "*** ":
                # Courchevel turns one card up before the first round of betting.
                if line.startswith(_NOT_A_STREET) or (len(board := _CARDS(line, 12)) == 1 and not street):
                    continue
                hand.board = tuple(board)
            elif (
                street or name not in players or not phrase.startswith(_DRAWS)
            ):  # a single draw has no heading
                if "[" in line or line[:9] != "Dealt to ":
                    _read_aside(hand, players, line.rstrip(), street, unposted)
                continue
            street, to_match = street + 1, 0
            for player in hand.players:
                player.bet = 0
            continue

        player = players[name]
        verb, chips = move
        if verb is ANTE:
            player.ante = chips = chips if chips < player.left else player.left
            player.left -= chips
        elif verb is FOLD or verb is CHECK:
            act(Action(street, player, verb, 0, False))
        elif verb is RETURN:
            _give_back(hand, player, chips, street)
        elif verb is not NOTHING:
            if verb is RAISE:
                chips -= player.bet
            elif verb is ALL_IN:
                verb = CALL if player.bet + chips <= to_match else RAISE if to_match else BET
            elif chips > player.left and verb is not CALL and verb is not BET:
                # GG and CoinPoker print the whole blind of a player whom the ante left short.
                if hand.event.network is Network.GGPOKER:
                    unposted[name] = chips - player.left
                chips = player.left
            player.left = left = player.left - chips
            player.bet = bet = player.bet + chips
            if left < 0 or chips < 0:
                raise Refusal("impossible_bet", "%(name)s bets chips that they do not have.", name=name)
            if bet > to_match:
                to_match = bet
            act(Action(street, player, verb, chips, not left))  # type: ignore[arg-type]


def _read_aside(
    hand: Hand, players: dict[str, Player], line: str, street: int, unposted: dict[str, int]
) -> None:
    """Any line but a plain action. Chat can quote any of these, but then no seated player has that name."""
    if len(line) > LINE_CHARACTERS.maximum:
        raise LINE_CHARACTERS.refusal()
    if "[" in line and _read_cards(hand, players, line, street):
        return
    if (found := _UNCALLED.fullmatch(line)) and (player := players.get(found[2])):
        chips = read_chips(found[1])
        if player.name in unposted:  # GG goes on to "return" the part of a blind that was never there
            imagined = min(chips, unposted[player.name])
            unposted[player.name] -= imagined
            chips -= imagined
        if chips:
            _give_back(hand, player, chips, street)
    elif " pot" in line and (found := _COLLECTED.fullmatch(line)) and (player := players.get(found[1])):
        chips = read_chips(found[2])
        player.won += chips
        hand.actions.append(Action(street, player, COLLECT, chips, False))
    elif not line.endswith(_NOISE):
        hand.money_lines += read_money_lines(line, players)


def _read_cards(hand: Hand, players: dict[str, Player], line: str, street: int) -> bool:
    if (found := _DEALT.fullmatch(line)) and (player := players.get(found[1] or found[3])):
        cards = tuple(_CARDS(found[2] or found[4] or ""))
        # In stud everyone is dealt one card face up, and the hero's line shows three.
        if hand.hero is None and len(cards) > 1:
            hand.hero, player.cards = player, cards
        return True
    if (found := _SHOWN.fullmatch(line)) and (player := players.get(found[1])):
        cards = tuple(found[3].split())
        if len(cards) >= len(player.cards):
            player.cards = cards
        if found[2] in ("folds", "desiste"):
            hand.actions.append(Action(street, player, FOLD, 0, False))
        else:
            player.shown = True
        return True
    return False


def _give_back(hand: Hand, player: Player, chips: int, street: int) -> None:
    player.left += chips
    player.bet -= chips
    hand.actions.append(Action(street, player, RETURN, chips, False))
