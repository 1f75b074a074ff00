"""What each player stood to win in an all-in, exactly and pot by pot.

Every pot is valued when the betting ended, even one that was filled on an earlier street. The cards dealt in
between decided who stayed in, so luck counted from the earlier street would not average zero.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from equity.cards import CARDS
from histories.hand import Event, Game, Hand, Player, Verb

BOARD_CARDS = (0, 3, 4)
"""By street, for as long as the river is still to come."""

_OTHER_OMAHA = re.compile(r"courchevel|h(?:i|igh)?\W?l(?:o|\b)|8(?!-game)", re.IGNORECASE)

Chances = dict[float, float]
"""The probability of each number of chips."""
Winners = dict[frozenset[Player], float]
"""The probability that a pot goes to each set of players."""


class Gamble(NamedTuple):
    """One player's side of an all-in, in hundredths of chips and after the rake."""

    expected_net: float
    outcomes: list[list[float]]
    """Each net that the cards could have given and its probability, from the worst to the best."""


class Pot(NamedTuple):
    chips: int
    players: list[Player]
    """Those who can win it."""


class PotShare(NamedTuple):
    """One pot that a player can win."""

    chips: float
    """After the rake."""
    seats: list[int]
    equity: float


class _Contest(NamedTuple):
    pots: list[Pot]
    boards: list[list[Winners]]
    """For each board that was run, and each pot."""
    paid_out: float
    """The share of a pot that the rake leaves."""


def measure(hand: Hand) -> dict[Player, Gamble]:
    """Empty unless the betting ended in an all-in with cards to come, and every live hand is known.

    Someone who cashed out took no chance, and has no entry.
    """
    if (contest := _contest(hand)) is None:
        return {}
    return {player: _gamble(player, contest) for player in contest.pots[0].players if not player.cashed_out}


def pot_shares(hand: Hand, player: Player) -> list[PotShare]:
    """The main pot first. Empty where `measure` is."""
    if (contest := _contest(hand)) is None:
        return []
    return [
        PotShare(
            pot.chips * contest.paid_out,
            [each.seat for each in pot.players],
            fmean(_equity(player, board[place]) for board in contest.boards),
        )
        for place, pot in enumerate(contest.pots)
        if player in pot.players
    ]


def still_in(hand: Hand) -> list[Player]:
    folded = {action.player for action in hand.actions if action.verb is Verb.FOLD}
    return [player for player in hand.players if player.dealt_in and player not in folded]


def last_betting_street(hand: Hand) -> int:
    for action in reversed(hand.actions):
        if action.verb is not Verb.COLLECT and action.verb is not Verb.RETURN:
            return action.street
    return 0


def side_pots(hand: Hand, live: Sequence[Player]) -> Iterator[Pot]:
    """The main pot first. It has the dead money, and an ante that one player posted for the whole table."""
    is_table_ante = sum(1 for player in hand.players if player.ante) == 1
    stakes = {player: player.put_in - player.dead - player.ante * is_table_ante for player in hand.players}
    levels, taken = sorted({stakes[player] for player in live}), 0
    for level in levels:
        above = 0 if level == levels[-1] else sum(max(stake - level, 0) for stake in stakes.values())
        yield Pot(hand.pot - above - taken, [player for player in live if stakes[player] >= level])
        taken = hand.pot - above


def hole_cards(event: Event) -> tuple[int, ...]:
    """How many cards a hand may have to be measured: none in a game with a low half or a card dealt early."""
    if event.game is Game.HOLDEM:
        return (2,)
    return (4, 5) if event.game is Game.OMAHA and not _OTHER_OMAHA.search(event.game_name) else ()


def _contest(hand: Hand) -> _Contest | None:
    if len(hand.board) != 5 or (street := last_betting_street(hand)) >= len(BOARD_CARDS):
        return None
    live = still_in(hand)
    if len(live) < 2 or all(player.left for player in live) or not _can_be_counted(hand, live):
        return None
    boards = [board[: BOARD_CARDS[street]] for board in (hand.board, *hand.other_boards)]
    seen = [*(card for player in live for card in player.cards), *_cards_on(boards)]
    if len(CARDS.keys() & seen) < len(seen) or len(seen) > len(CARDS) - 5:  # a damaged file
        return None
    pots = list(side_pots(hand, live))
    winners = {board: [_winners(pot, board, seen) for pot in pots] for board in set(boards)}
    return _Contest(pots, [winners[board] for board in boards], (hand.pot - hand.rake) / hand.pot)


def _can_be_counted(hand: Hand, live: Sequence[Player]) -> bool:
    held = len(live[0].cards)
    return (
        held in hole_cards(hand.event)
        and all(len(player.cards) == held for player in live)
        and all(len(board) == 5 for board in hand.other_boards)
        and hand.pot > 0
        and not hand.is_short  # someone cashed out, and the room does not say who
    )


def _cards_on(boards: Sequence[tuple[str, ...]]) -> list[str]:
    """Boards that parted after the flop share its cards."""
    return [card for place in zip(*boards, strict=True) for card in set(place)]


def _winners(pot: Pot, board: Sequence[str], seen: Sequence[str]) -> Winners:
    if len(pot.players) == 1:
        return {frozenset(pot.players): 1}
    from equity.winners import count_winners

    dead = set(seen).difference(board, *(player.cards for player in pot.players))
    counts = count_winners(
        [[CARDS[card] for card in player.cards] for player in pot.players],
        [CARDS[card] for card in board],
        [CARDS[card] for card in dead],
    )
    boards = sum(counts)
    return {
        frozenset(player for seat, player in enumerate(pot.players) if seats >> seat & 1): count / boards
        for seats, count in enumerate(counts)
        if count
    }


def _equity(player: Player, winners: Winners) -> float:
    return sum(chance / len(sharing) for sharing, chance in winners.items() if player in sharing)


def _winnings(player: Player, pots: Sequence[Pot], winners: Sequence[Winners]) -> Chances:
    """What the player takes on one board, if it plays for the whole of every pot.

    Whoever wins a pot also wins each later one that they are in, with those of its winners who are in that too.
    So the pots are gone through in turn, keeping apart the boards by who shares with the player so far.
    """
    won: dict[tuple[frozenset[Player], float], float] = {}
    for pot, chances in zip(pots, winners, strict=True):
        if player not in pot.players:
            break
        first_wins = {sharing: chance for sharing, chance in chances.items() if player in sharing}
        earlier, won = won, defaultdict(float)
        for (before, chips), chance in earlier.items():
            sharing = before.intersection(pot.players)
            first_wins[sharing] -= chance
            won[sharing, chips + pot.chips / len(sharing)] += chance
        for sharing, chance in first_wins.items():
            won[sharing, pot.chips / len(sharing)] += chance
    winnings: Chances = defaultdict(float, {0: 1 - sum(won.values())})
    for (_, chips), chance in won.items():
        winnings[chips] += chance
    return winnings


def _gamble(player: Player, contest: _Contest) -> Gamble:
    """Boards are taken as independent draws. The mean is exact though they come from one deck."""
    totals, *others = (_winnings(player, contest.pots, winners) for winners in contest.boards)
    for board in others:
        earlier, totals = totals, defaultdict(float)
        for before, chance in earlier.items():
            for chips, other_chance in board.items():
                totals[before + chips] += chance * other_chance
    paid_out = contest.paid_out / len(contest.boards)
    nets: Chances = defaultdict(float)
    for chips, chance in totals.items():
        nets[round(chips * paid_out) - player.put_in] += chance
    return Gamble(
        sum(chips * chance for chips, chance in totals.items()) * paid_out - player.put_in,
        [[net, rounded] for net, chance in sorted(nets.items()) if (rounded := round(chance, 7))],
    )
