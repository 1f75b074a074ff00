import sys

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.urls import include, path, re_path
from django.views import defaults
from django.views.decorators.csrf import csrf_exempt
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from core.api.problems import not_found, problem
from core.jobs.runner import INTERNAL_ERROR
from core.language import say
from core.middleware import refusal_reply
from core.overload import RETRY_SECONDS, overload

admin.site.site_header = admin.site.site_title = "Feltbook"

API_APPS = [
    "core",
    "accounts",
    "equity",
    "imports",
    "notes",
    "hands",
    "tournaments",
    "cash",
    "tracker",
    "bankroll",
    "settlement",
    "live",
    "mentor",
    "sync",
    "overview",
    "backup",
]

urlpatterns = [
    *(path("api/v1/", include(f"{app}.urls")) for app in API_APPS),
    re_path(r"^api/v1/", csrf_exempt(lambda request: not_found())),
    path("api/schema/", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs/", SpectacularSwaggerSplitView.as_view(), name="api-docs"),
    path("admin/", admin.site.urls),
    path("", include("web.urls")),
]


def handler500(request: HttpRequest) -> HttpResponse:
    """Every error that nothing caught ends here, whether it came from a view, a middleware or a commit."""
    if refusal := overload(sys.exception()):
        response = refusal_reply(request, refusal)
        response["Retry-After"] = RETRY_SECONDS[refusal.code]
        return response
    if request.path.startswith("/api/"):
        return problem(500, INTERNAL_ERROR.code, say(INTERNAL_ERROR))
    return defaults.server_error(request)
