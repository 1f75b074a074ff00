from drf_spectacular.utils import extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.authentication import signed_in
from core.api.requests import validated
from core.api.views import OwnedViewSet
from core.serializers import JobSerializer
from core.views import accepted
from tournaments.audits.selectors import standing
from tournaments.models import Audit
from tournaments.serializers.audits import (
    AuditDetailSerializer,
    AuditFileSerializer,
    AuditOutcomeSerializer,
    AuditSerializer,
    AuditUploadSerializer,
)
from tournaments.services.audits import add_audit, delete_audit, start_audit


class AuditViewSet(mixins.ListModelMixin, mixins.DestroyModelMixin, OwnedViewSet[Audit]):
    """Audited files. Deleting one restores all that it confirmed or excluded."""

    queryset = Audit.objects.all()
    serializer_class = AuditSerializer
    parser_classes = [MultiPartParser]
    is_lengthy = True
    state_fields = ("id", "updated_at")

    @extend_schema(
        request=AuditUploadSerializer, responses={200: AuditOutcomeSerializer, 201: AuditOutcomeSerializer}
    )
    def create(self, request: Request) -> Response:
        """Confirm the tournaments that a file lists, now and as they are imported. A dry run answers 200."""
        outcome = add_audit(owner=signed_in(request), **validated(AuditUploadSerializer, request.data))
        return Response(AuditOutcomeSerializer(outcome).data, 200 if outcome.dry_run else 201)

    @extend_schema(request=AuditFileSerializer, responses={202: JobSerializer})
    @action(detail=False, methods=["post"])
    def jobs(self, request: Request) -> Response:
        """`POST audits/` for a large account. The job's result is that route's reply; cancelling undoes it."""
        return accepted(start_audit(owner=signed_in(request), **validated(AuditFileSerializer, request.data)))

    @extend_schema(responses=AuditDetailSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        """What the file confirms and excludes now, and its rows that match nothing."""
        audit = self.get_object()
        return Response(AuditDetailSerializer(vars(audit) | vars(standing(audit))).data)

    def perform_destroy(self, instance: Audit) -> None:
        delete_audit(audit=instance)
