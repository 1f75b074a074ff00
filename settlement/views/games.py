from django.utils import timezone
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from core.api.requests import JSONParser, validated
from settlement import services
from settlement.calculator import Terms
from settlement.models import Game, Tab
from settlement.selectors import games_in_full, tabs_in_full
from settlement.serializers.replies import GameSerializer, TabSerializer
from settlement.serializers.requests import (
    GameCorrectionSerializer,
    GameDeletionSerializer,
    NewGameSerializer,
    NewTabSerializer,
    PaymentDetailsSerializer,
    details_in,
    ledger_in,
    terms_in,
)

from .common import LEDGER_EXAMPLES, LEDGER_PARSERS, SettleableViewSet, id_in_path, required_ledger


class TabFilter(filters.FilterSet):  # type: ignore[misc]
    group = filters.UUIDFilter()
    currency = filters.CharFilter(lookup_expr="iexact")


class GameFilter(TabFilter):
    played_on = filters.DateFromToRangeFilter()


class GameViewSet(SettleableViewSet[Game]):
    """Saved game nights, the latest first. Each takes one place in the quota of sessions."""

    queryset = games_in_full()
    serializer_class = GameSerializer
    parser_classes = LEDGER_PARSERS
    filterset_class = GameFilter

    @extend_schema(request=NewGameSerializer, examples=LEDGER_EXAMPLES)
    def create(self, request: Request) -> Response:
        """Save a night, and get its share link."""
        data = validated(NewGameSerializer, request.data, context={"request": request})
        game = services.save_game(
            owner=signed_in(request),
            chosen_id=data.get("chosen_id"),
            ledger=required_ledger(data),
            terms=Terms(**terms_in(data)),
            **details_in(data),
        )
        return self.shown(game, 201)

    @extend_schema(request=GameCorrectionSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Correct a night. Recorded payments stay, and the unpaid transfers cover what is left."""
        game = self.get_object()
        data = validated(GameCorrectionSerializer, request.data, context={"request": request})
        services.correct_game(
            game=game,
            ledger=ledger_in(data, timezone.get_current_timezone()),
            terms=terms_in(data, game.currency),
            renamed={row["id"]: row["name"] for row in data.get("players", ()) if "id" in row},
            **details_in(data),
        )
        return self.shown(game)

    @extend_schema(parameters=[GameDeletionSerializer])
    def destroy(self, request: Request, pk: str) -> Response:
        """Delete a night. Ask first when it `has_unpaid_debts`."""
        services.delete_game(
            game=self.get_object(), **validated(GameDeletionSerializer, request.query_params)
        )
        return Response(status=204)

    @extend_schema(request=PaymentDetailsSerializer, parameters=[id_in_path("player_id")])
    @action(
        detail=True, methods=["patch"], url_path="players/(?P<player_id>[^/.]+)", parser_classes=[JSONParser]
    )
    def player(self, request: Request, pk: str, player_id: str) -> Response:
        """Say how to pay one of `players` or `non_players` for this night, in place of their member's details."""
        game = self.get_object()
        non_player = next((each for each in game.non_players.all() if str(each.pk) == player_id), None)
        player = non_player or get_object_or_404(game.players.all(), pk=player_id)
        services.set_payment_details(player=player, **validated(PaymentDetailsSerializer, request.data))
        return self.shown(game)


class TabViewSet(SettleableViewSet[Tab]):
    """Plans that settle several nights of a group at once, in place of those nights' unpaid transfers."""

    queryset = tabs_in_full()
    serializer_class = TabSerializer
    filterset_class = TabFilter

    @extend_schema(request=NewTabSerializer)
    def create(self, request: Request) -> Response:
        """Settle the unpaid debts of several nights in one plan, with a share link of its own."""
        data = validated(NewTabSerializer, request.data, context={"request": request})
        return self.shown(services.open_tab(**data), 201)

    def perform_destroy(self, instance: Tab) -> None:
        services.delete_tab(tab=instance)
