"""What lets a phone install the site, and open a live night with no signal."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

FELT, PAPER = "#103d2c", "#f5f2e9"
ICON_SIZES = (192, 512)


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"web/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in ICON_SIZES
    ]
    described = {
        "name": "Feltbook",
        "description": _("A poker player's books"),
        "start_url": "/",
        "display": "standalone",
        "theme_color": FELT,
        "background_color": PAPER,
        "icons": icons,
        "shortcuts": [{"name": _("Live night"), "url": reverse("live")}],
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A worker serves only the paths below its own, so this one cannot be among the static files."""
    return render(request, "web/live/service-worker.js", content_type="text/javascript")
