"""Liveness, readiness and metrics."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST

from core.middleware import Handler

from .health import dependencies
from .metrics import exposition


def alive(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"status": "ok"})


def ready(request: HttpRequest) -> HttpResponse:
    """Without Redis jobs wait, but every request is still answered, so traffic should keep coming."""
    answering = dependencies()
    if not answering["database"]:
        return JsonResponse({"status": "unavailable", **answering}, status=503)
    return JsonResponse({"status": "ok" if all(answering.values()) else "degraded", **answering})


def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return HttpResponse(status=404)
    if not constant_time_compare(
        request.headers.get("Authorization", ""), f"Bearer {settings.METRICS_TOKEN}"
    ):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(exposition(), content_type=CONTENT_TYPE_LATEST)


PROBES: dict[str, Handler] = {"/healthz": alive, "/readyz": ready, "/metrics": metrics}


def answer_probes(get_response: Handler) -> Handler:
    """Probes come over plain HTTP to a container's own address, so they skip the host check and the redirect."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return PROBES.get(request.path_info, get_response)(request)

    return middleware
