"""What an all-in was worth when the betting ended. It measures the deck, not the decision."""

from typing import NamedTuple

from equity.cards import CARDS
from histories.hand import Game, Hand, Player

from .all_ins import BOARD_CARDS, last_betting_street, measure, still_in

__all__ = ["AllIn", "adjusted_net", "all_in", "last_betting_street", "still_in"]


class AllIn(NamedTuple):
    equity: float
    expected_net: float


def all_in(hand: Hand, hero: Player) -> AllIn | None:
    """None unless the hand counts. Whether its event has bounties is for the caller to know."""
    if not hero.shown or hand.event.game is not Game.HOLDEM:
        return None
    if len(live := still_in(hand)) != 2 or hero not in live:
        return None
    (villain,) = (player for player in live if player is not hero)
    street = last_betting_street(hand)
    if not villain.shown or (hero.left and villain.left) or street >= len(BOARD_CARDS):
        return None
    if (equity := _equity(hero.cards, villain.cards, hand.board, BOARD_CARDS[street])) is None:
        return None
    contested, heros_alone = _pots(hand, hero, villain)
    return AllIn(equity, equity * contested + heros_alone - hero.put_in)


def adjusted_net(hand: Hand, hero: Player) -> float:
    """The hero's net, with what any measured all-in won replaced by what it was worth."""
    gamble = measure(hand).get(hero)
    return gamble.expected_net if gamble else hero.net


def _equity(
    hero: tuple[str, ...], villain: tuple[str, ...], board: tuple[str, ...], known: int
) -> float | None:
    """None where a damaged file gives cards that no deck could have dealt."""
    if len(hero) != 2 or len(villain) != 2 or len(board) != 5 or len({*hero, *villain, *board}) != 9:
        return None
    from equity.heads_up import heads_up_equity

    return heads_up_equity(*([CARDS[card] for card in cards] for cards in (hero, villain, board[:known])))


def _pots(hand: Hand, hero: Player, villain: Player) -> tuple[int, int]:
    """What both can win, and what only the hero can."""
    antes = [player.ante for player in hand.players if player.ante]
    is_table_ante = len(antes) == 1  # it is dead money, which nobody has to match
    stakes = {player: player.put_in - (player.ante if is_table_ante else 0) for player in hand.players}
    both = min(stakes[hero], stakes[villain])
    contested = sum(min(stake, both) for stake in stakes.values()) + (antes[0] if is_table_ante else 0)
    return contested, hand.pot - contested if stakes[hero] > both else 0
