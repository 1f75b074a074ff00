from typing import Any

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in
from core.api.fields import RemarkSerializer
from core.api.lists import PAGING, Pagination
from core.api.requests import validated
from hands.selectors.stored import own_hand, parsed_hand, unreadable
from imports.upgrading import incomplete

from . import serializers
from .selectors.opponents import Opponent, find_opponent, opponents, ranked_keys, seated_opponents
from .selectors.samples import Scope
from .selectors.shared_hands import hands_with
from .selectors.sheets import hero_sheet, sheet_of, starting_hands
from .services import note_opponent


class HeroView(APIView):
    @extend_schema(parameters=[serializers.HeroQuerySerializer], responses=serializers.SheetSerializer)
    def get(self, request: Request) -> Response:
        """How you play and what you win, in all and by position and depth. Needs Pro."""
        scope = Scope(**validated(serializers.HeroQuerySerializer, request.query_params))
        return Response(serializers.SheetSerializer(hero_sheet(signed_in(request), scope)).data)


class GridView(APIView):
    @extend_schema(parameters=[serializers.GridQuerySerializer], responses=serializers.GridSerializer)
    def get(self, request: Request) -> Response:
        """How you played each starting hand of Hold'em, and what it won. Needs Pro."""
        scope = Scope(**validated(serializers.GridQuerySerializer, request.query_params))
        return Response(serializers.GridSerializer(starting_hands(signed_in(request), scope)).data)


class OpponentsView(APIView):
    @extend_schema(
        operation_id="players_list",
        parameters=[serializers.OpponentListQuerySerializer, *PAGING],
        responses=serializers.OpponentPageSerializer,
    )
    def get(self, request: Request) -> Response:
        """Whom you have played against, at rooms whose names are stable. Needs Pro."""
        owner, pagination = signed_in(request), Pagination()
        keys = ranked_keys(owner, **validated(serializers.OpponentListQuerySerializer, request.query_params))
        page = opponents(owner, pagination.paginate_queryset(keys, request) or ())
        return _with_notes(request, pagination, serializers.OpponentSerializer(page, many=True).data)


class OpponentView(APIView):
    state_fields = ("note", "colour")

    @extend_schema(
        parameters=[serializers.OpponentQuerySerializer], responses=serializers.OpponentSheetSerializer
    )
    def get(self, request: Request, id: str) -> Response:  # noqa: A002
        """An opponent's statistics, from your own hands alone. Needs Pro."""
        opponent = _opponent(request, id)
        scope = Scope(**validated(serializers.OpponentQuerySerializer, request.query_params))
        sheet = sheet_of(signed_in(request), opponent.key, scope)
        return Response(serializers.OpponentSheetSerializer((opponent, sheet)).data)

    @extend_schema(request=serializers.OpponentNoteSerializer, responses=serializers.OpponentSerializer)
    def patch(self, request: Request, id: str) -> Response:  # noqa: A002
        """Change your note on an opponent, their colour, or both. Needs Pro."""
        opponent, changes = (
            _opponent(request, id),
            validated(serializers.OpponentNoteSerializer, request.data),
        )
        return Response(
            serializers.OpponentSerializer(note_opponent(signed_in(request), opponent, **changes)).data
        )


class SharedHandsView(APIView):
    @extend_schema(
        operation_id="players_hands_list",
        parameters=[serializers.SharedHandQuerySerializer, *PAGING],
        responses=serializers.SharedHandPageSerializer,
    )
    def get(self, request: Request, id: str) -> Response:  # noqa: A002
        """The hands that you played with an opponent. The filters and the order are about them. Needs Pro."""
        opponent, pagination = _opponent(request, id), Pagination()
        query = validated(serializers.SharedHandQuerySerializer, request.query_params)
        hands: Any = hands_with(signed_in(request), opponent, **query)
        page = pagination.paginate_queryset(hands, request)
        return _with_notes(request, pagination, serializers.SharedHandSerializer(page, many=True).data)


class TableView(APIView):
    @extend_schema(responses=serializers.TableSerializer)
    def get(self, request: Request, id: str) -> Response:  # noqa: A002
        """The opponents of one hand with their statistics, to show beside the seats of its replay. Needs Pro."""
        owner = signed_in(request)
        if (row := own_hand(owner, id)) is None:
            raise Http404
        if (hand := parsed_hand(row)) is None:
            raise unreadable()
        table = {"players": seated_opponents(owner, hand), "notes": incomplete(owner)}
        return Response(serializers.TableSerializer(table).data)


def _opponent(request: Request, public_id: str) -> Opponent:
    if (opponent := find_opponent(signed_in(request), public_id)) is None:
        raise Http404
    return opponent


def _with_notes(request: Request, pagination: Pagination, rows: Any) -> Response:
    response = pagination.get_paginated_response(rows)
    response.data["notes"] = RemarkSerializer(incomplete(signed_in(request)), many=True).data
    return response
