from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import mixins
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from accounts.authentication import signed_in
from core.api.requests import validated
from core.api.views import OwnedViewSet
from tournaments.filters import TournamentFilter
from tournaments.models import ScreenName, Tournament
from tournaments.serializers.tournaments import (
    CorrectionSerializer,
    ScreenNameSerializer,
    TournamentSerializer,
)
from tournaments.services import tournaments as services


class TournamentViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, OwnedViewSet[Tournament]
):
    """Imported tournaments. Deleting one removes its hands and result; its files can be imported again."""

    queryset = Tournament.objects.all()
    serializer_class = TournamentSerializer
    filterset_class = TournamentFilter

    @extend_schema(request=CorrectionSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Correct what the files cannot prove. Corrections outlive re-imports."""
        tournament = self.get_object()
        changes = validated(CorrectionSerializer, request.data)
        return Response(
            TournamentSerializer(services.correct_tournament(tournament=tournament, **changes)).data
        )

    def perform_destroy(self, instance: Tournament) -> None:
        services.delete_tournament(tournament=instance)


class ScreenNameViewSet(
    mixins.ListModelMixin, mixins.CreateModelMixin, mixins.DestroyModelMixin, OwnedViewSet[ScreenName]
):
    """Your PokerStars names, for summaries that do not say whose they are. Hands prove a name without this."""

    queryset = ScreenName.objects.all()
    serializer_class = ScreenNameSerializer

    def perform_create(self, serializer: BaseSerializer[Any]) -> None:
        serializer.instance = services.add_screen_name(
            owner=signed_in(self.request), **serializer.validated_data
        )

    def perform_destroy(self, instance: ScreenName) -> None:
        services.remove_screen_name(screen_name=instance)
