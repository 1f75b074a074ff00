"""A dossier's hands as rows. They are named tuples: model instances would cost more than the parsing."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from uuid import UUID

from core.bulk import insert_rows
from core.compression import compress
from core.folding import name_key
from equity.cards import CARD_NAMES, COMBOS
from histories.blinds import blinds_of
from histories.hand import Player
from imports.evidence import DatedHand
from imports.models import Dossier

from .all_ins import Gamble, measure
from .decisions import Part, parts_in
from .depths import depth_of
from .luck import AllIn, all_in
from .models import DEPTH, GAME, POSITION, SITUATION, ZONE, Appearance, Hand, player_key
from .positions import positions
from .preflop import situation_of
from .records import HAND_CLASSES, HAND_PART, NO_CLASS, PLAYER_PART
from .statistics import counts_after, flags_before
from .zones import zone_of

RecordsByName = Mapping[str | None, list[bytes]]
"""Each player's records by their name, and the hero's by None."""

_MOST_BOARD_CARDS, _MOST_HOLE_CARDS = 5, 7
_COMBOS: dict[tuple[str, ...], int] = {
    (CARD_NAMES[first], CARD_NAMES[second]): index
    for index, combo in enumerate(COMBOS)
    for first, second in (combo, combo[::-1])
}


class HandRow(NamedTuple):
    """The columns of `Hand`, with words as their codes. The defaults are for a hero who was not dealt in."""

    index: int  # type: ignore[assignment]
    number: str
    played_at: int
    text_id: int
    text_start: int
    text_end: int
    game: int
    level: str
    table: str
    table_size: int | None
    board: str
    small_blind: int
    big_blind: int
    ante: int
    orbit: int
    cards: str = ""
    combo: int | None = None
    position: int = POSITION.codes[""]
    stack: int | None = None
    effective_stack: int | None = None
    net: int | None = None
    zone: int = ZONE.codes[""]
    situation: int = SITUATION.codes[""]
    depth: int = DEPTH.codes[""]
    flags: int = 0
    equity: float | None = None
    expected_net: float | None = None
    adjusted_net: float | None = None
    outcomes: str | None = None
    """As JSON."""


class AppearanceRow(NamedTuple):
    """The columns of `Appearance`."""

    player: int
    name: str
    name_key: str
    hand_count: int
    last_at: int
    packed: bytes


class Rows(NamedTuple):
    hands: list[HandRow]
    appearances: list[AppearanceRow]


def rows_of(
    owner_id: UUID, hands: Sequence[DatedHand], *, is_played: bool = True, has_luck: bool = False
) -> Rows:
    """Where the room put everyone all-in, a dossier is not `is_played`. `has_luck` asks for `luck.all_in`."""
    records: RecordsByName = defaultdict(list)
    rows = [_row(index, dated, records, is_played, has_luck) for index, dated in enumerate(hands)]
    return Rows(rows, list(_appearances(owner_id, hands, records)) if is_played else [])


def replace_rows(rows: Mapping[Dossier, Rows]) -> None:
    """Call it under the owner's lock."""
    hands = {dossier.public_id: own.hands for dossier, own in rows.items()}
    Hand.objects.filter(dossier__in=list(hands)).delete()
    insert_rows(Hand, "dossier_id", HandRow._fields, hands)
    appearances = {dossier.pk: own.appearances for dossier, own in rows.items()}
    Appearance.objects.filter(dossier__in=list(appearances)).delete()
    insert_rows(Appearance, "dossier_id", AppearanceRow._fields, appearances)


def _row(index: int, dated: DatedHand, records: RecordsByName, is_played: bool, has_luck: bool) -> HandRow:
    """It also adds the hand to its players' `records`."""
    hand, hero, blinds = dated.hand, dated.hand.hero, blinds_of(dated.hand)
    # These two are divided by, and a damaged header can give no blinds.
    big_blind, orbit = blinds.big or 1, blinds.orbit or 1
    game, seats, gambles = GAME.codes[hand.event.game], positions(hand), measure(hand) if is_played else {}
    only = None if hand.event.network.traits.has_stable_names else hero
    shared = HAND_PART.pack(index, dated.played_at, big_blind, game, hand.table_size or 0)
    parts, about_hero = parts_in(hand, seats, only), dict[str, Any]()
    for player in [only] if only else parts:
        part, seat, net = parts[player], seats.get(player), player.net
        flags, bets, calls, folds = counts_after(part.after, part.saw_flop, part.showed_down, player.won > 0)
        flags |= flags_before(seat, part.before)
        position, depth = POSITION.codes[seat or ""], DEPTH.codes[depth_of(part.first_effective, big_blind)]
        luck = net - gambles[player].expected_net if player in gambles else 0
        hand_class, cards = _held(player.cards)
        own = PLAYER_PART.pack(flags, bets, calls, folds, net, luck, position, depth, hand_class, cards)
        records[None if player is hero else player.name].append(shared + own)
        if player is hero:
            about_hero = _about_hero(hero, part, orbit) | {
                "position": position,
                "depth": depth,
                "flags": flags,
            }
            about_hero |= _all_in(all_in(hand, hero) if has_luck else None, gambles.get(hero))
    return HandRow(
        index=index,
        number=hand.number,
        played_at=dated.played_at,
        text_id=dated.source_id,
        text_start=dated.start,
        text_end=dated.end,
        game=game,
        level=hand.level,
        table=hand.table,
        table_size=hand.table_size,
        board="".join(hand.board[:_MOST_BOARD_CARDS]),
        small_blind=blinds.small,
        big_blind=big_blind,
        ante=blinds.ante,
        orbit=orbit,
        **about_hero,
    )


@lru_cache(maxsize=4096)
def _held(cards: tuple[str, ...]) -> tuple[int, bytes]:
    return HAND_CLASSES.get(cards, NO_CLASS), "".join(cards[:_MOST_HOLE_CARDS]).encode()


def _about_hero(hero: Player, part: Part, orbit: int) -> dict[str, Any]:
    return {
        "cards": "".join(hero.cards[:_MOST_HOLE_CARDS]),
        "combo": _COMBOS.get(hero.cards),
        "stack": hero.stack,
        "effective_stack": part.last_effective,
        "net": hero.net,
        "zone": ZONE.codes[zone_of(hero.stack, orbit)],
        "situation": SITUATION.codes[situation_of(part) or ""],
    }


def _all_in(heads_up: AllIn | None, gamble: Gamble | None) -> dict[str, Any]:
    measured = (
        {"adjusted_net": gamble.expected_net, "outcomes": json.dumps(gamble.outcomes)} if gamble else {}
    )
    return measured | heads_up._asdict() if heads_up else measured


def _appearances(
    owner_id: UUID, hands: Sequence[DatedHand], records: RecordsByName
) -> Iterator[AppearanceRow]:
    """The hero is nobody's opponent, even in a hand that shows no cards of theirs."""
    heroes = {dated.hand.hero.name for dated in hands if dated.hand.hero}
    for name, own in records.items():
        network = hands[0].hand.event.network
        if name is None:
            yield _appearance(player_key(owner_id), "", own)
        elif name not in heroes and network.traits.identifies(name):
            yield _appearance(player_key(owner_id, network, name), name, own)


def _appearance(key: int, name: str, records: list[bytes]) -> AppearanceRow:
    _, last_at, *_ = HAND_PART.unpack_from(records[-1])
    return AppearanceRow(key, name, name_key(name), len(records), last_at, compress(b"".join(records)))
