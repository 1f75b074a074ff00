from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from bankroll import selectors, services
from bankroll.models import Session
from bankroll.selectors.overlaps import balance_warnings, imported_hands_warnings
from bankroll.serializers.sessions import (
    CountedSerializer,
    LastValuesSerializer,
    NewSessionSerializer,
    SavedSessionSerializer,
    SessionFilterSerializer,
    SessionSerializer,
)
from bankroll.serializers.statistics import (
    SessionStatisticsSerializer,
    SimulationQuerySerializer,
    SimulationSerializer,
)
from bankroll.services.sessions import choose_what_counts
from core.api.requests import validated
from core.api.views import OwnedViewSet


@extend_schema_view(list=extend_schema(parameters=[SessionFilterSerializer]))
class SessionViewSet(
    mixins.ListModelMixin, mixins.RetrieveModelMixin, mixins.DestroyModelMixin, OwnedViewSet[Session]
):
    """Cash sessions and tournaments that were logged, imported from a table, or played on a game night."""

    queryset = Session.objects.all()
    serializer_class = SessionSerializer

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        if self.action == "list":
            queryset = selectors.sessions(signed_in(self.request), **self._filters())
        return super().filter_queryset(queryset)

    @extend_schema(request=NewSessionSerializer, responses={201: SavedSessionSerializer})
    def create(self, request: Request) -> Response:
        """Log a session. On the Free plan it takes one of ten places; with none left, 403 `session_limit`."""
        session = services.log_session(
            owner=signed_in(request), **validated(NewSessionSerializer, request.data)
        )
        return saved_session(session, 201)

    @extend_schema(responses=SavedSessionSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Correct a session. The money of one that follows a game night is corrected in the night."""
        session = self.get_object()
        changes = validated(SessionSerializer, request.data, partial=True)
        return saved_session(services.update_session(session=session, **changes), 200)

    @extend_schema(request=CountedSerializer, responses=SavedSessionSerializer)
    @action(detail=True, methods=["put"])
    def counted(self, request: Request, pk: str) -> Response:
        """Where it overlaps imported hands, choose whether the bankroll counts the session, the hands or both."""
        choice = validated(CountedSerializer, request.data)
        return saved_session(choose_what_counts(session=self.get_object(), **choice), 200)

    def perform_destroy(self, instance: Session) -> None:
        services.delete_session(session=instance)

    @extend_schema(parameters=[SessionFilterSerializer], responses=SessionStatisticsSerializer)
    @action(detail=False)
    def stats(self, request: Request) -> Response:
        """Totals, risk, the curve and breakdowns, in one currency: by default the one most played."""
        report = selectors.session_statistics(signed_in(request), **self._filters())
        return Response(SessionStatisticsSerializer(report).data)

    @extend_schema(parameters=[SimulationQuerySerializer], responses=SimulationSerializer)
    @action(detail=False)
    def simulation(self, request: Request) -> Response:
        """Draw more sessions from the player's own history. The same seed gives the same answer."""
        query = validated(SimulationQuerySerializer, request.query_params)
        return Response(SimulationSerializer(selectors.session_simulation(signed_in(request), **query)).data)

    @extend_schema(responses=LastValuesSerializer)
    @action(detail=False, url_path="last-values")
    def last_values(self, request: Request) -> Response:
        """What to fill a new session's form with."""
        return Response(LastValuesSerializer(selectors.last_values(signed_in(request))).data)

    def _filters(self) -> dict[str, Any]:
        return validated(SessionFilterSerializer, self.request.query_params)


def saved_session(session: Session, status: int) -> Response:
    warnings = selectors.limit_warnings(session.owner) + balance_warnings(session)
    warnings += imported_hands_warnings(session)
    return Response(SavedSessionSerializer(session, context={"warnings": warnings}).data, status)
