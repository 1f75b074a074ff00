"""Stored hands as values, and their text."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

from django.db.models import QuerySet

from accounts.models import User
from core.errors import Conflict
from hands.lines import Adjusted, HandLine, HeroHand, Luck, split_cards, split_hand_id
from hands.models import Hand
from hands.positions import Position
from hands.preflop import Situation
from hands.zones import Zone
from histories import hand as parsed
from histories.formats import read_passages
from histories.formats.ohh import write_hand
from imports.models import SourceText

_COLUMNS = (
    *("dossier_id", "index", "number", "played_at", "game", "level", "table", "small_blind", "big_blind"),
    *("ante", "board", "cards", "position", "stack", "effective_stack", "net", "orbit", "zone", "situation"),
    *("flags", "equity", "expected_net", "adjusted_net", "outcomes"),
)


def hand_named(hands: QuerySet[Hand], hand_id: str) -> Hand | None:
    """With its text."""
    if (key := split_hand_id(hand_id)) is None:
        return None
    return hands.select_related("text").filter(dossier__public_id=key[0], number=key[1]).first()


def own_hand(owner: User, hand_id: str) -> Hand | None:
    """Of any kind, with its dossier and its text."""
    return hand_named(Hand.objects.filter(dossier__owner=owner).select_related("dossier"), hand_id)


def as_rows(hands: QuerySet[Hand]) -> QuerySet[Hand, Any]:
    """For paging: `lines` makes values of them, several times faster than model instances are made."""
    return hands.values_list(*_COLUMNS, named=True)


def lines(rows: Iterable[Any]) -> list[HandLine]:
    return list(map(line_of, rows))


def line_of(hand: Hand) -> HandLine:
    """It also takes one of `as_rows`."""
    common: dict[str, Any] = {
        "tournament_id": hand.dossier_id,
        "index": hand.index,
        "number": hand.number,
        "time": hand.played_at,
        "game": parsed.Game(hand.game),
        "level": hand.level,
        "table": hand.table,
        "small_blind": hand.small_blind,
        "big_blind": hand.big_blind,
        "ante": hand.ante,
        "board": split_cards(hand.board),
    }
    if hand.stack is None or hand.effective_stack is None or hand.net is None:
        return HandLine(**common)
    luck = (
        None if hand.equity is None else Luck(hand.equity, hand.expected_net or 0, hand.net, hand.big_blind)
    )
    adjusted = None
    if hand.adjusted_net is not None:
        adjusted = Adjusted(hand.adjusted_net, hand.net, hand.big_blind, hand.outcomes or ())
    return HeroHand(
        **common,
        cards=split_cards(hand.cards),
        position=Position(hand.position) if hand.position else None,
        stack=hand.stack,
        effective_stack=hand.effective_stack,
        net=hand.net,
        orbit=hand.orbit,
        zone=Zone(hand.zone),
        situation=Situation(hand.situation) if hand.situation else None,
        flags=hand.flags,
        all_in=luck,
        adjusted=adjusted,
    )


def hand_text(hand: Hand) -> str:
    """The room's own words, without the separator that follows them in a requested history."""
    text = hand.text.text[hand.text_start : hand.text_end]
    return text.partition("\n******")[0].rstrip() + "\n"


def parsed_hand(hand: Hand) -> parsed.Hand | None:
    """None only if a newer reader rejects what an older one stored, until `feltbook rebuild` has run."""
    return _parse(hand.text.text[hand.text_start : hand.text_end])


def parse_all(hands: QuerySet[Hand]) -> Iterator[tuple[parsed.Hand, datetime]]:
    """Each that can still be read, with its time."""
    rows: Any = hands.values_list("text_id", "text_start", "text_end", "played_at", named=True)
    texts = {each.pk: each.text for each in SourceText.objects.filter(pk__in={row.text_id for row in rows})}
    for row in rows:
        if row.text_id in texts and (hand := _parse(texts[row.text_id][row.text_start : row.text_end])):
            yield hand, datetime.fromtimestamp(row.played_at, UTC)


def open_hand_history(hands: QuerySet[Hand]) -> bytes:
    """All of them or, rather than a file with some missing, a refusal."""
    written = [write_hand(hand, played_at) for hand, played_at in parse_all(hands)]
    if len(written) < hands.count():
        raise unreadable()
    if not written:
        raise Conflict("no_hands_to_write", "There are no hands to write. Import the hand history first.")
    return "".join(written).encode()


def unreadable() -> Conflict:
    return Conflict("hand_unreadable", "This hand can no longer be read. Download the room's text instead.")


def _parse(text: str) -> parsed.Hand | None:
    contents = (passage.content for passage in read_passages(text))
    return next((content for content in contents if isinstance(content, parsed.Hand)), None)
