"""Tournaments' hands: listing and finding them, and reading their text again."""

from django.db.models import QuerySet

from accounts.models import User
from core.remarks import Remark
from hands.lines import HeroHand
from hands.models import Hand
from hands.selectors.search import HandSearch, matching_hands
from hands.selectors.stored import as_rows, hand_named, lines, parse_all
from histories import hand as parsed
from histories.formats import read_passages
from histories.summary import Summary
from imports.models import SourceText
from tournaments.models import Tournament
from tournaments.review.prizes import Prizes, proved_prizes


def hands_of(tournament: Tournament) -> QuerySet[Hand]:
    """In playing order."""
    return Hand.objects.filter(dossier__public_id=tournament.pk).order_by("index")


def find_hand(owner: User, hand_id: str) -> Hand | None:
    """With its tournament and its text."""
    return hand_named(Hand.objects.filter(tournament__owner=owner).select_related("tournament"), hand_id)


def own_hands(owner: User, tournaments: QuerySet[Tournament] | None = None) -> QuerySet[Hand]:
    """Those that count for study, of all the owner's tournaments or of the ones given."""
    hands = Hand.objects.filter(tournament__owner=owner, tournament__is_automatic=False)
    return hands if tournaments is None else hands.filter(dossier__in=tournaments.values("pk"))


def search_hands(
    owner: User, search: HandSearch, tournaments: QuerySet[Tournament] | None = None
) -> tuple[QuerySet[Hand], list[Remark]]:
    """The hero's hands in order, and any remarks on how the cards were read."""
    hands = own_hands(owner, tournaments)
    if search.updated_since:
        hands = hands.filter(tournament__updated_at__gte=search.updated_since)
    return matching_hands(owner.pk, hands, search)


def hero_hands(tournament: Tournament) -> list[HeroHand]:
    return [line for line in lines(as_rows(hands_of(tournament))) if isinstance(line, HeroHand)]


def parsed_hands(tournament: Tournament) -> list[parsed.Hand]:
    """In playing order."""
    return [hand for hand, _ in parse_all(hands_of(tournament))]


def prizes_of(tournament: Tournament, hands: list[parsed.Hand] | None = None) -> Prizes:
    """Pass the tournament's `parsed_hands` if they are at hand."""
    return proved_prizes(parsed_hands(tournament) if hands is None else hands, summaries_of(tournament))


def summaries_of(tournament: Tournament) -> list[Summary]:
    texts = SourceText.objects.filter(dossier=tournament.dossier_id, hand_numbers="").order_by("digest")
    contents = (passage.content for each in texts for passage in read_passages(each.text))
    return [content for content in contents if isinstance(content, Summary)]
