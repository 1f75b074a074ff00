from dataclasses import asdict

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from core.api.lists import PAGING
from core.api.requests import validated
from core.api.views import OwnedViewSet
from tournaments.models import BulkClosing, ScreenName, Tournament
from tournaments.serializers.confirmations import (
    BulkClosingSerializer,
    ClosePendingSerializer,
    ClosingSerializer,
    ConfirmationSerializer,
    DraftSerializer,
)
from tournaments.serializers.criteria import ListQuerySerializer
from tournaments.serializers.tournaments import (
    CorrectedSerializer,
    CorrectionSerializer,
    CorrectManySerializer,
    ListTotalsSerializer,
    NewScreenNameSerializer,
    ScreenNameSerializer,
    TournamentPageSerializer,
    TournamentSerializer,
)
from tournaments.services import confirmations
from tournaments.services import tournaments as services
from tournaments.statement.listing import listing


class TournamentViewSet(mixins.RetrieveModelMixin, mixins.DestroyModelMixin, OwnedViewSet[Tournament]):
    """Imported tournaments. Deleting one removes its hands and result; its files can be imported again."""

    queryset = Tournament.objects.all()
    serializer_class = TournamentSerializer
    filter_backends = []

    @extend_schema(
        operation_id="tournaments_list",
        parameters=[ListQuerySerializer, *PAGING],
        responses=TournamentPageSerializer,
    )
    def list(self, request: Request) -> Response:
        """Tournaments, and how many of them count. Freerolls with no hands are left out unless asked for."""
        query = validated(ListQuerySerializer, request.query_params)
        with_totals = query.pop("totals")
        listed = listing(signed_in(request), **query)
        page = self.paginate_queryset(listed)  # type: ignore[arg-type]
        response = self.get_paginated_response(TournamentSerializer(page, many=True).data)
        response.data["counts"] = asdict(listed.counts)
        if with_totals:
            response.data["totals"] = ListTotalsSerializer(listed.totals.items(), many=True).data
        return response

    @extend_schema(request=CorrectionSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Correct what the files cannot prove. Corrections outlive re-imports."""
        tournament = self.get_object()
        changes = validated(CorrectionSerializer, request.data)
        return Response(
            TournamentSerializer(services.correct_tournament(tournament=tournament, **changes)).data
        )

    @extend_schema(request=CorrectManySerializer, responses=CorrectedSerializer)
    @action(methods=["post"], detail=False)
    def correct(self, request: Request) -> Response:
        """Correct the format or the room of all the tournaments that match a filter."""
        asked = validated(CorrectManySerializer, request.data)
        return Response({"corrected": services.correct_tournaments(owner=signed_in(request), **asked)})

    @extend_schema(request=ClosePendingSerializer, responses=ClosingSerializer)
    @action(methods=["post"], detail=False, url_path="close-pending")
    def close_pending(self, request: Request) -> Response:
        """Confirm the pending tournaments that match a filter as they stand: with only what their files show."""
        asked = validated(ClosePendingSerializer, request.data)
        closing = confirmations.close_pending(
            owner=signed_in(request), dry_run=asked["dry_run"], **asked["filter"]
        )
        return Response(ClosingSerializer(closing).data)

    @extend_schema(responses=DraftSerializer)
    @action(detail=True)
    def confirmation(self, request: Request, pk: str) -> Response:
        """The values from which to start a confirmation: the files', or those already confirmed."""
        tournament = self.get_object()
        is_estimate = tournament.estimated_buy_in_minor is not None
        return Response(
            DraftSerializer(vars(confirmations.draft_of(tournament)) | {"is_estimate": is_estimate}).data
        )

    @extend_schema(request=ConfirmationSerializer)
    @confirmation.mapping.put
    def confirm(self, request: Request, pk: str) -> Response:
        """Confirm the result by hand. The files' values are kept, in `from_files`."""
        tournament = self.get_object()
        values = validated(ConfirmationSerializer, request.data)
        confirmed = confirmations.confirm_tournament(tournament=tournament, **values)
        return Response(TournamentSerializer(confirmed).data)

    @extend_schema(responses={204: None})
    @confirmation.mapping.delete
    def withdraw_confirmation(self, request: Request, pk: str) -> Response:
        """Take back a confirmation made by hand."""
        confirmations.withdraw_confirmation(tournament=self.get_object())
        return Response(status=204)

    def perform_destroy(self, instance: Tournament) -> None:
        services.delete_tournament(tournament=instance)


class ClosingViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, OwnedViewSet[BulkClosing]
):
    """Each use of `tournaments/close-pending/`. Deleting one makes its tournaments pending again."""

    queryset = BulkClosing.objects.none()
    serializer_class = BulkClosingSerializer

    def get_queryset(self) -> QuerySet[BulkClosing]:
        return (
            self.queryset
            if getattr(self, "swagger_fake_view", False)
            else confirmations.closings(signed_in(self.request).pk)
        )

    def perform_destroy(self, instance: BulkClosing) -> None:
        confirmations.undo_closing(closing=instance)


class ScreenNameViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, OwnedViewSet[ScreenName]
):
    """Your PokerStars names, for summaries that do not say whose they are. Hands prove a name without this."""

    queryset = ScreenName.objects.all()
    serializer_class = ScreenNameSerializer

    @extend_schema(request=NewScreenNameSerializer)
    def create(self, request: Request) -> Response:
        name = services.add_screen_name(
            owner=signed_in(request), **validated(NewScreenNameSerializer, request.data)
        )
        return Response(ScreenNameSerializer(name).data, 201)

    def perform_destroy(self, instance: ScreenName) -> None:
        services.remove_screen_name(screen_name=instance)
