from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from . import jobs
from .api.requests import validated
from .api.scopes import Scope, scope_of
from .api.views import OwnedViewSet, PublicView
from .jobs.forgetting import job_address
from .jobs.waits import HAS_WAITED, LONGEST_WAIT_SECONDS, WAIT, Wait
from .limits import LIMITS
from .models import Job
from .serializers import JobQuerySerializer, JobSerializer, LimitsSerializer


def accepted(job: Job) -> Response:
    return Response(JobSerializer(job).data, status=202, headers={"Location": job_address(job.pk)})


class JobViewSet(mixins.ListModelMixin, mixins.RetrieveModelMixin, OwnedViewSet[Job]):
    """Background work. Wait on a job until its state is `done`, `failed` or `cancelled`."""

    queryset = Job.objects.all()
    serializer_class = JobSerializer
    filterset_fields = ["kind", "state"]
    open_to = {Scope.IMPORTS: ["list", "retrieve"]}

    def get_queryset(self) -> QuerySet[Job]:
        """A narrow token sees only the jobs whose payload names its scope."""
        owned, scope = super().get_queryset(), scope_of(self.request)
        return owned if scope == Scope.FULL else owned.filter(payload__scope=scope)

    def check_throttles(self, request: Request) -> None:
        if HAS_WAITED not in request.META:  # it was counted before it waited
            super().check_throttles(request)

    @extend_schema(parameters=[JobQuerySerializer])
    def retrieve(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        """A job as it stands. With `wait` it can still be unfinished: ask again, after any `Retry-After`."""
        job, seconds = self.get_object(), validated(JobQuerySerializer, request.query_params)["wait"]
        response = Response(JobSerializer(job).data)
        if seconds and not job.is_finished and HAS_WAITED not in request.META:
            request.META[WAIT] = Wait(job.pk, job.owner_id, min(seconds, LONGEST_WAIT_SECONDS))
            response["Retry-After"] = 1  # this reply is sent only if the server cannot wait
        return response

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        """Stop a job and undo what it did. A job that has ended stays as it is."""
        return Response(JobSerializer(jobs.cancel(self.get_object())).data)


class LimitsView(PublicView):
    @extend_schema(responses=LimitsSerializer)
    def get(self, request: Request) -> Response:
        """The sizes and rates past which a request is refused."""
        limits = {name: LIMITS[name].maximum for name in sorted(LIMITS)}
        rates = {
            scope: {"requests": requests, "seconds": seconds}
            for scope, (requests, seconds) in settings.RATES.items()
        }
        return Response({"limits": limits, "rates": rates})
