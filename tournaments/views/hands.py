from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from core.api.fields import RemarkSerializer
from core.api.lists import PAGING, Pagination
from core.api.requests import validated
from core.remarks import Remark
from tournaments.models import Hand, Tournament
from tournaments.review.report import NO_HANDS
from tournaments.review.selectors.hands import as_rows, find_hand, hand_text, hands_of, lines
from tournaments.review.selectors.replays import replay_of
from tournaments.review.selectors.search import HandSearch, search_hands
from tournaments.serializers import review_examples as examples
from tournaments.serializers.hands import (
    HandPageSerializer,
    HandSearchSerializer,
    HandSerializer,
    ReplaySerializer,
)


class TournamentHandsView(APIView):
    @extend_schema(
        operation_id="tournaments_hands_list",
        parameters=PAGING,
        responses=HandPageSerializer,
        examples=[examples.HANDS],
    )
    def get(self, request: Request, id: str) -> Response:  # noqa: A002
        """All of a tournament's hands, in playing order."""
        tournament = get_object_or_404(Tournament, owner=signed_in(request), pk=id)
        return _page(request, hands_of(tournament), [] if tournament.hand_count else [NO_HANDS])


class HandSearchView(APIView):
    @extend_schema(
        operation_id="hands_list",
        parameters=[HandSearchSerializer, *PAGING],
        responses=HandPageSerializer,
        examples=[examples.HANDS],
    )
    def get(self, request: Request) -> Response:
        """The hands that you were dealt, across tournaments and the latest first."""
        search = HandSearch(**validated(HandSearchSerializer, request.query_params))
        return _page(request, *search_hands(signed_in(request), search))


class ReplayView(APIView):
    @extend_schema(responses=ReplaySerializer, examples=[examples.REPLAY])
    def get(self, request: Request, id: str) -> Response:  # noqa: A002
        """A hand step by step. `previous` and `next` stay inside its tournament."""
        return Response(ReplaySerializer(replay_of(signed_in(request), _hand(request, id))).data)


class _AnyAccept(DefaultContentNegotiation):
    """A client may ask for `text/plain`, and still gets refusals as JSON."""

    def select_renderer(self, request: Request, renderers: Any, format_suffix: str | None = None) -> Any:
        return renderers[0], renderers[0].media_type


class HandTextView(APIView):
    content_negotiation_class = _AnyAccept

    @extend_schema(responses={(200, "text/plain"): OpenApiTypes.STR})
    def get(self, request: Request, id: str) -> HttpResponse:  # noqa: A002
        """The room's own text of the hand, as a download."""
        hand = _hand(request, id)
        disposition = content_disposition_header(True, f"hand-{hand.number}.txt")
        return HttpResponse(
            hand_text(hand), "text/plain; charset=utf-8", headers={"Content-Disposition": disposition}
        )


def _hand(request: Request, hand_id: str) -> Hand:
    if (hand := find_hand(signed_in(request), hand_id)) is None:
        raise Http404
    return hand


def _page(request: Request, hands: QuerySet[Hand], notes: list[Remark]) -> Response:
    pagination = Pagination()
    rows: Any = pagination.paginate_queryset(as_rows(hands), request)
    response = pagination.get_paginated_response(HandSerializer(lines(rows), many=True).data)
    response.data["notes"] = RemarkSerializer(notes, many=True).data
    return response
