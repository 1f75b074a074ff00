"""A tournament's hands as rows. They are plain tuples: model instances would cost more than the parsing."""

from collections.abc import Iterator
from typing import Any

from equity.cards import CARD_NAMES, COMBOS
from tournaments.models.hands import GAME, POSITION, SITUATION, ZONE
from tournaments.reconciling.evidence import Evidence
from tournaments.reconciling.facts import Facts
from tournaments.reconciling.formats import is_automatic
from tournaments.review.blinds import blinds_of
from tournaments.review.luck import all_in
from tournaments.review.positions import positions
from tournaments.review.preflop import preflop
from tournaments.review.zones import zone_of
from tournaments.rooms.hands import Hand, Player

COLUMNS = (
    *("index", "number", "played_at", "text_id", "text_start", "text_end", "game", "level", "table", "board"),
    *("small_blind", "big_blind", "ante", "orbit"),
    *("cards", "combo", "position", "stack", "effective_stack", "net", "zone", "situation", "flags"),
    *("equity", "expected_net"),
)

_NOT_DEALT_IN = (
    *("", None, POSITION.codes[""], None, None, None),
    *(ZONE.codes[""], SITUATION.codes[""], 0, None, None),
)
_MOST_BOARD_CARDS, _MOST_HOLE_CARDS = 5, 7
_COMBOS: dict[tuple[str, ...], int] = {
    (CARD_NAMES[first], CARD_NAMES[second]): index
    for index, combo in enumerate(COMBOS)
    for first, second in (combo, combo[::-1])
}


def hand_rows(evidence: Evidence, facts: Facts) -> Iterator[tuple[Any, ...]]:
    has_luck = not facts.has_bounties and not is_automatic(facts.name)
    for index, dated in enumerate(evidence.hands):
        hand = dated.hand
        small_blind, big_blind, ante, orbit = blinds_of(hand)
        orbit = orbit or 1  # this and the big blind are divided by, and a damaged header can give no blinds
        yield (
            index,
            hand.number,
            dated.played_at,
            dated.source_id,
            dated.start,
            dated.end,
            GAME.codes[hand.event.game],
            hand.level,
            hand.table,
            "".join(hand.board[:_MOST_BOARD_CARDS]),
            small_blind,
            big_blind or 1,
            ante,
            orbit,
            *(_heros(hand, hand.hero, orbit, has_luck) if hand.hero else _NOT_DEALT_IN),
        )


def _heros(hand: Hand, hero: Player, orbit: int, has_luck: bool) -> tuple[Any, ...]:
    seats = positions(hand)
    situation, effective_stack, flags = preflop(hand, hero, seats)
    return (
        "".join(hero.cards[:_MOST_HOLE_CARDS]),
        _COMBOS.get(hero.cards),
        POSITION.codes[seats.get(hero, "")],
        hero.stack,
        effective_stack,
        hero.net,
        ZONE.codes[zone_of(hero.stack, orbit)],
        SITUATION.codes[situation or ""],
        flags,
        *((has_luck and all_in(hand, hero)) or (None, None)),
    )
