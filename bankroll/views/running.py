from uuid import UUID

from django.urls.converters import UUIDConverter
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from bankroll import services
from bankroll.models import RunningSession
from bankroll.serializers.running import (
    RebuySerializer,
    RunningSessionSerializer,
    SessionEndSerializer,
    SessionStartSerializer,
)
from bankroll.serializers.sessions import SavedSessionSerializer
from core.api.requests import validated
from core.api.views import OwnedViewSet

from .sessions import saved_session


class RunningSessionViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, OwnedViewSet[RunningSession]
):
    """Sessions that have started and not ended. They have no result, and are in no figure until they finish."""

    queryset = RunningSession.objects.all()
    serializer_class = RunningSessionSerializer
    lookup_value_regex = UUIDConverter.regex

    @extend_schema(request=SessionStartSerializer)
    def create(self, request: Request) -> Response:
        """Start a session. It takes its place in the quota now; with none left, 403 `session_limit`."""
        facts = validated(SessionStartSerializer, request.data)
        running = services.start_session(owner=signed_in(request), **facts)
        return Response(RunningSessionSerializer(running).data, 201)

    def partial_update(self, request: Request, pk: str) -> Response:
        """Correct how it started."""
        running = self.get_object()
        changes = validated(RunningSessionSerializer, request.data, partial=True)
        running = services.update_running_session(running=running, **changes)
        return Response(RunningSessionSerializer(running).data)

    def perform_destroy(self, instance: RunningSession) -> None:
        services.discard_running_session(running=instance)

    @extend_schema(request=RebuySerializer, responses=dict.fromkeys((200, 201), RunningSessionSerializer))
    @action(detail=True, methods=["post"])
    def rebuys(self, request: Request, pk: str) -> Response:
        """Add a rebuy or a re-entry. One whose `id` is already there adds nothing, and gets 200."""
        running, rebuy = self.get_object(), validated(RebuySerializer, request.data)
        running, is_new = services.add_rebuy(
            running=running, rebuy_id=rebuy.get("id"), amount=rebuy.get("amount")
        )
        return Response(RunningSessionSerializer(running).data, 201 if is_new else 200)

    @extend_schema(parameters=[OpenApiParameter("rebuy", UUID, "path")], responses={204: None})
    @action(detail=True, methods=["delete"], url_path=f"rebuys/(?P<rebuy>{UUIDConverter.regex})")
    def remove_rebuy(self, request: Request, pk: str, rebuy: str) -> Response:
        """Take a rebuy back."""
        services.remove_rebuy(running=self.get_object(), rebuy_id=UUID(rebuy))
        return Response(status=204)

    @extend_schema(request=SessionEndSerializer, responses=dict.fromkeys((200, 201), SavedSessionSerializer))
    @action(detail=True, methods=["post"])
    def finish(self, request: Request, pk: str) -> Response:
        """Make it a session with the same id. Finishing again changes nothing, and gets that session with 200."""
        outcome = validated(SessionEndSerializer, request.data)
        session, is_new = services.finish_session(owner=signed_in(request), pk=UUID(pk), **outcome)
        return saved_session(session, 201 if is_new else 200)
