"""What `{% job_progress %}` talks to."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from accounts.models import User
from core import jobs

from .common import private


@private
def progress(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    job = get_object_or_404(user.jobs, pk=pk)
    if job.is_finished:
        return HttpResponseClientRefresh()
    return render(request, "web/components/job.html", {"job": job})


@require_POST
@private
def cancel(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    jobs.cancel(get_object_or_404(user.jobs, pk=pk))
    return HttpResponse(status=204)


urlpatterns = [
    path("jobs/<uuid:pk>/", progress, name="job-progress"),
    path("jobs/<uuid:pk>/cancel/", cancel, name="job-stop"),
]
