"""Stored hands: listing and finding them, and reading their text again."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from accounts.models import User
from tournaments.models import Hand, SourceText, Tournament
from tournaments.review.lines import HandLine, HeroHand, Luck, split_cards, split_hand_id
from tournaments.review.positions import Position
from tournaments.review.preflop import Situation
from tournaments.review.prizes import Prizes, proved_prizes
from tournaments.review.zones import Zone
from tournaments.rooms import hands as parsed
from tournaments.rooms.reading import read_passages
from tournaments.rooms.summaries import Summary

_COLUMNS = (
    *("tournament_id", "index", "number", "played_at", "game", "level", "table", "small_blind", "big_blind"),
    *("ante", "board", "cards", "position", "stack", "effective_stack", "net", "orbit", "zone", "situation"),
    *("flags", "equity", "expected_net"),
)


def hands_of(tournament: Tournament) -> QuerySet[Hand]:
    """In playing order."""
    return Hand.objects.filter(tournament=tournament).order_by("index")


def find_hand(owner: User, hand_id: str) -> Hand | None:
    """With its tournament and its text."""
    if (key := split_hand_id(hand_id)) is None:
        return None
    owned = Hand.objects.filter(tournament__owner=owner).select_related("tournament", "text")
    return owned.filter(tournament=key[0], number=key[1]).first()


def as_rows(hands: QuerySet[Hand]) -> QuerySet[Hand, tuple[Any, ...]]:
    """For paging: `lines` makes values of them, several times faster than model instances are made."""
    return hands.values_list(*_COLUMNS)


def lines(rows: Iterable[tuple[Any, ...]]) -> list[HandLine]:
    return [_line(row) for row in rows]


def line_of(hand: Hand) -> HandLine:
    return _line(tuple(getattr(hand, column) for column in _COLUMNS))


def hero_hands(tournament: Tournament) -> list[HeroHand]:
    return [line for line in lines(as_rows(hands_of(tournament))) if isinstance(line, HeroHand)]


def hand_text(hand: Hand) -> str:
    """The room's own words, without the separator that follows them in a requested history."""
    text = hand.text.text[hand.text_start : hand.text_end]
    return text.partition("\n*****")[0].rstrip() + "\n"


def parsed_hand(hand: Hand) -> parsed.Hand | None:
    """None only if a newer reader rejects what an older one stored, until `feltbook rebuild` has run."""
    return _parse(hand.text.text[hand.text_start : hand.text_end])


def parsed_hands(tournament: Tournament) -> list[parsed.Hand]:
    """In playing order."""
    places = list(hands_of(tournament).values_list("text", "text_start", "text_end"))
    texts = {each.pk: each.text for each in SourceText.objects.filter(pk__in={pk for pk, _, _ in places})}
    found = (_parse(texts[pk][start:end]) for pk, start, end in places if pk in texts)
    return [hand for hand in found if hand]


def prizes_of(tournament: Tournament, hands: list[parsed.Hand] | None = None) -> Prizes:
    """Pass the tournament's `parsed_hands` if they are at hand."""
    texts = SourceText.objects.filter(dossier=tournament.dossier_id, hand_numbers="").order_by("digest")
    contents = (passage.content for each in texts for passage in read_passages(each.text))
    summaries = [content for content in contents if isinstance(content, Summary)]
    return proved_prizes(parsed_hands(tournament) if hands is None else hands, summaries)


def _parse(text: str) -> parsed.Hand | None:
    contents = (passage.content for passage in read_passages(text))
    return next((content for content in contents if isinstance(content, parsed.Hand)), None)


def _line(row: tuple[Any, ...]) -> HandLine:
    tournament_id, index, number, time, game, level, table, small, big, ante, board = row[:11]
    cards, position, stack, effective, net, orbit, zone, situation, flags, equity, expected_net = row[11:]
    common = tournament_id, index, number, time, parsed.Game(game), level, table, small, big, ante
    if stack is None:
        return HandLine(*common, split_cards(board))
    return HeroHand(
        *common,
        split_cards(board),
        cards=split_cards(cards),
        position=Position(position) if position else None,
        stack=stack,
        effective_stack=effective,
        net=net,
        orbit=orbit,
        zone=Zone(zone),
        situation=Situation(situation) if situation else None,
        flags=flags,
        all_in=None if equity is None else Luck(equity, expected_net, net, big),
    )
