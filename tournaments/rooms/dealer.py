"""Following a hand from its seats to its pot. The rooms' hands differ little below their headers.

This is the hot loop of every import, so it keeps its state in local variables and reads the commonest lines
with two dictionary look-ups.
"""

import re

from core.errors import Refusal
from tournaments.limits import LINE_CHARACTERS
from tournaments.terms import Network

from .balance import check_balance
from .clock import SMALL_NUMBERS
from .hands import CHIP, Action, Hand, Player, Verb
from .headers import Skipped
from .money_lines import read_money_lines
from .moves import ALL_IN, ANTE, CARD, CHIPS, MOVES, MUCK, NOTHING, read_chips

FOLD, CHECK, CALL, BET, RAISE = Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.BET, Verb.RAISE
RETURN, COLLECT = Verb.RETURN, Verb.COLLECT

# The engine pays for each branch and repeat, so each language has its pattern. The name keeps its last space:
# going back to the bracket takes one try, and to a space, four.
_SEAT = r"\n{} ([0-9][0-9]?+): (.{{2,61}})\((?<= \()({}) {}(,?+)[^)\n]*+\)( {}|)"
_SEATS = re.compile(_SEAT.format("Seat", CHIPS, "in chips", "out of")).findall
_SEATS_PT = re.compile(_SEAT.format("Lugar", CHIPS, "em fichas", "Fora da")).findall
_TOTAL = re.compile(rf"\nTotal pote? ({CHIPS})(?![\d,])(?:.*?\| (?:Rake|comissão) ({CHIPS})|)")
_MUCKED = re.compile(
    rf"\n(?:Seat|Lugar) (\d\d?): .{{1,120}}\[(?:(?<= mucked \[)|(?<= escondeu as cartas \[))((?:{CARD} ?)+)\]"
)
_STARS_ANTE = re.compile(r": posts the ante ([0-9]{1,15}+)\n").search
_UNCALLED = re.compile(
    rf"(?:Uncalled bet|Aposta não-igualada) \(({CHIPS})\) (?:returned to|voltou para) (.+)"
)
_FROM_POT = re.compile(rf"({CHIPS}) (?:from|do) (?:pot|(?:\w+ )?pote?(?:-\d+)?)")
_DEALT = re.compile(r"Dealt to (.+?) \[([^]]*)\](?: \[.*\]|)")
_DEALT_PT = re.compile(r"(.+) recebe \[([^]]*)\]")
_SHOWN = re.compile(rf"(.+?): (shows|mostra|folds|desiste) \[((?:{CARD} ?)+)\](?: \(.*\))?")
_CANCELLED = re.compile(r"\n(?:Hand cancell?ed|Mão cancelada)")
_CARDS = re.compile(CARD).findall
_ONE_CARD = re.compile(rf"[^[]*+\[{CARD}\]\s*").fullmatch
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
    lines = _take_equal_antes(players, text[start + 1 : end]).split("\n")
    any_mucked = _play(hand, players, lines[len(players) :])
    hand.pot = read_chips(total[1])
    check_balance(hand, rake=0 if total[2] in (None, "0") else read_chips(total[2]))
    if any_mucked:
        mucked = {int(seat): tuple(cards.split()) for seat, cards in _MUCKED.findall(text, end)}
        for player in hand.players:
            player.cards = mucked.get(player.seat, player.cards)
    return hand


def _seat(hand: Hand, text: str, start: int) -> dict[str, Player]:
    players = {}
    end = text.find("\n***", start)
    for seat, spaced, figure, bounty, absence in _SEATS(text, start, end) or _SEATS_PT(text, start, end):
        name = spaced[:-1]
        stack = read_chips(figure) if "." in figure else int(figure.replace(",", "")) * CHIP
        players[name] = Player(SMALL_NUMBERS[seat], name, stack, stack, not absence)
        if bounty:
            hand.has_seat_bounties = True
    if len(players) < 2:
        raise Refusal("unreadable_seats", "The hand's seats cannot be read.")
    hand.players = list(players.values())
    return players


def _take_equal_antes(players: dict[str, Player], play: str) -> str:
    """A short cut for a quarter of PokerStars' lines: all post the same ante, in seat order. Returns the rest."""
    if not (found := _STARS_ANTE(play)):
        return play
    antes, start = found[0].join(players) + found[0], play.rfind("\n", 0, found.start()) + 1
    if not play.startswith(antes, start):
        return play
    ante = int(found[1]) * CHIP
    for player in players.values():
        player.ante = chips = ante if ante < player.left else player.left
        player.left -= chips
    return play[:start] + play[start + len(antes) :]


def _play(hand: Hand, players: dict[str, Player], lines: list[str]) -> bool:  # noqa: C901
    """Says whether anyone mucked at the showdown."""
    actions = hand.actions
    street, to_match, heading, any_mucked = 0, hand.big_blind, "", False
    unposted: dict[str, int] = {}
    for line in lines:
        name, _, phrase = line.rpartition(": ")
        if name not in players or (move := MOVES[phrase]) is None:
            if line[:4] == "*** ":
                # Courchevel turns one card up before the first round of betting.
                if line.startswith(_NOT_A_STREET) or (not street and _ONE_CARD(line)):
                    continue
                heading = line
            elif street or name not in players or not phrase.startswith(_DRAWS):  # one draw has no heading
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
            actions.append(Action(street, player, verb, 0, False))
        elif verb is RETURN:
            _give_back(hand, player, chips, street)
        elif verb is MUCK:
            any_mucked = True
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
            actions.append(Action(street, player, verb, chips, not left))  # type: ignore[arg-type]
    if heading:
        hand.board = tuple(_CARDS(heading, 12))
    return any_mucked


def _read_aside(
    hand: Hand, players: dict[str, Player], line: str, street: int, unposted: dict[str, int]
) -> None:
    """Any line but a plain action. Chat can quote any of these, but then no seated player has that name."""
    if len(line) > LINE_CHARACTERS.maximum:
        raise LINE_CHARACTERS.refusal()
    if "[" in line and _read_cards(hand, players, line, street):
        return
    name, _, source = line.rpartition(" collected " if " collected " in line else " recebeu ")
    if name in players and (found := _FROM_POT.fullmatch(source)):
        player, chips = players[name], read_chips(found[1])
        player.won += chips
        hand.actions.append(Action(street, player, COLLECT, chips, False))
    elif (found := _UNCALLED.fullmatch(line)) and (name := found[2]) in players:
        chips = read_chips(found[1])
        if name in unposted:  # GG goes on to "return" the part of a blind that was never there
            imagined = min(chips, unposted[name])
            unposted[name] -= imagined
            chips -= imagined
        if chips:
            _give_back(hand, players[name], chips, street)
    elif not line.endswith(_NOISE):
        hand.money_lines += read_money_lines(line, players)


def _read_cards(hand: Hand, players: dict[str, Player], line: str, street: int) -> bool:
    found = _DEALT_PT.fullmatch(line) if " recebe [" in line else _DEALT.fullmatch(line)
    if found and (player := players.get(found[1])):
        cards = tuple(_CARDS(found[2]))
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
