from uuid import UUID

from django.db.models import QuerySet
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer
from rest_framework.views import APIView

from accounts.authentication import signed_in
from core.api.requests import validated
from core.api.views import OwnedViewSet
from live import services
from live.models import LiveGame
from live.selectors import colours_of
from live.serializers.replies import LiveGameSerializer, LiveGameSummarySerializer
from live.serializers.requests import (
    ChipSetSerializer,
    ClosingTermsSerializer,
    LiveSettingsSerializer,
    NewLiveGameSerializer,
)
from settlement.models import Group
from settlement.selectors import games_in_full
from settlement.serializers.replies import GameSerializer
from settlement.views.common import id_in_path

from . import log

_NO_BODY = extend_schema(request=None)


class LiveGameFilter(filters.FilterSet):  # type: ignore[misc]
    group = filters.UUIDFilter()
    game = filters.UUIDFilter(help_text="The saved night whose log it is.")
    open = filters.BooleanFilter("game", "isnull", help_text="Those not yet closed.")


class LiveGameViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, OwnedViewSet[LiveGame]
):
    """Nights kept at the table, the latest first. Each takes one place in the quota, which its saved night keeps."""

    queryset = LiveGame.objects.all()
    filterset_class = LiveGameFilter
    state_fields = ("id", "updated_at")

    def get_queryset(self) -> QuerySet[LiveGame]:
        nights = super().get_queryset()
        return nights.prefetch_related("events") if self.action == "list" else nights

    def get_serializer_class(self) -> type[BaseSerializer[LiveGame]]:
        return LiveGameSummarySerializer if self.action == "list" else LiveGameSerializer

    @extend_schema(request=NewLiveGameSerializer)
    def create(self, request: Request) -> Response:
        """Start a night."""
        data = validated(NewLiveGameSerializer, request.data, context={"request": request})
        return self._shown(services.start_night(owner=signed_in(request), **data), 201)

    @extend_schema(request=LiveSettingsSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Change its settings. Lines keep their amounts; counts in chips follow the chip's value."""
        night = self.get_object()
        return self._shown(
            services.change_night(night=night, **validated(LiveSettingsSerializer, request.data))
        )

    def perform_destroy(self, instance: LiveGame) -> None:
        services.delete_night(night=instance)

    @log.WRITES
    @action(detail=True, methods=["post"])
    def events(self, request: Request, pk: str) -> Response:
        """Write a line in the log. A repeat gets a 200, and the line that is there."""
        return log.write(request, self.get_object())

    @extend_schema(request=None, responses={204: None}, parameters=[id_in_path("event_id")])
    @action(detail=True, methods=["post"], url_path="events/(?P<event_id>[^/.]+)/strike")
    def strike(self, request: Request, pk: str, event_id: str) -> Response:
        """Strike out a wrong line. It stays in the log, and counts for nothing."""
        night = self.get_object()
        return log.strike(night, get_object_or_404(night.events.all(), pk=event_id).pk)

    @log.PREVIEWS
    @action(detail=True, methods=["post"], url_path="deal")
    def deal(self, request: Request, pk: str) -> Response:
        """What a deal would pay, by ICM and by chips. To make it, write a line of the kind `deal`."""
        return log.preview(request, self.get_object())

    @extend_schema(request=ClosingTermsSerializer, responses={201: GameSerializer})
    @action(detail=True, methods=["post"])
    def close(self, request: Request, pk: str) -> Response:
        """Save the night, once nobody is seated. It keeps the share link. Closing again gives the same night."""
        game = services.close_night(
            night=self.get_object(), **validated(ClosingTermsSerializer, request.data)
        )
        saved = get_object_or_404(games_in_full(), pk=game.pk)
        return Response(GameSerializer(saved, context={"request": request}).data, 201)

    @_NO_BODY
    @action(detail=True, methods=["post"])
    def reopen(self, request: Request, pk: str) -> Response:
        """Go back to the log. The saved night is deleted, with any corrections made to it."""
        return self._shown(services.reopen_night(night=self.get_object()))

    @_NO_BODY
    @action(detail=True, methods=["post", "delete"])
    def share(self, request: Request, pk: str) -> Response:
        """Replace the link by which the table follows along, or revoke it."""
        return self._link("share_token")

    @_NO_BODY
    @action(detail=True, methods=["post", "delete"], url_path="co-host")
    def co_host(self, request: Request, pk: str) -> Response:
        """Make or replace the link by which someone with no account keeps the log, or revoke it."""
        return self._link("co_host_token")

    def _link(self, field: str) -> Response:
        is_open = self.request.method == "POST"
        night = services.set_link(night=self.get_object(), field=field, is_open=is_open)
        return self._shown(night) if is_open else Response(status=204)

    def _shown(self, night: LiveGame, status: int = 200) -> Response:
        return Response(self.get_serializer(night).data, status)


@extend_schema(responses=ChipSetSerializer)
class ChipSetView(APIView):
    def get(self, request: Request, group_id: UUID) -> Response:
        """The chips by whose colours a group's stacks are counted."""
        return self._shown(get_object_or_404(Group, owner=signed_in(request), pk=group_id))

    @extend_schema(request=ChipSetSerializer)
    def put(self, request: Request, group_id: UUID) -> Response:
        """Replace them. An empty list leaves the group without a set."""
        group = get_object_or_404(Group, owner=signed_in(request), pk=group_id)
        colours = validated(ChipSetSerializer, request.data)["colours"]
        services.set_chip_set(group=group, colours=[(each["colour"], each["chips"]) for each in colours])
        return self._shown(group)

    def _shown(self, group: Group) -> Response:
        return Response(
            {"colours": [{"colour": name, "chips": chips} for name, chips in colours_of(group.pk).items()]}
        )
