"""The page that a host's share link opens, for guests with no account."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from core.api.throttles import client_address, spend
from settlement.selectors import shared_by
from settlement.sheets import PRIVATE_HEADERS, sheet_of


@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    spend("api", client_address(request))
    try:
        sheet = sheet_of(shared_by(token))
    except Http404:
        response = render(request, "web/shared/ended.html", status=404)
    else:
        context = {
            "token": token,
            "sheet": sheet,
            "due": [line for line in sheet.transfers if line.is_due],
            "paid": [line for line in sheet.transfers if line.paid],
        }
        response = render(request, "web/shared/settlement.html", context)
    for name, value in PRIVATE_HEADERS.items():
        response[name] = value
    return response


urlpatterns = [path("s/<slug:token>/", shared, name="shared")]
