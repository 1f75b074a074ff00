"""The page that a host's share link opens, for guests with no account."""

from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from rest_framework.exceptions import Throttled

from core.api.throttles import client_address, spend
from core.errors import Refusal
from settlement import services
from settlement.names import name_key
from settlement.selectors import link_version, shared_by
from settlement.sheets import PRIVATE_HEADERS, sheet_of
from web.forms.payments import PartForm
from web.refusals import explain


@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    spend("api", client_address(request))
    return _page(request, token)


@require_safe
def version(request: HttpRequest, token: str) -> HttpResponse:
    """What an open page asks for every few seconds. It fetches itself again only when this has changed."""
    spend("api", client_address(request))
    return _private(HttpResponse(link_version(token), content_type="text/plain"))


@csrf_exempt  # the link is the only authority here, and the page has no cookie to check a token against
def claim(request: HttpRequest, token: str, transfer_id: UUID) -> HttpResponse:
    if request.method == "POST":
        spend("api", client_address(request))
        if problem := _claim(request, token, transfer_id):
            return _page(
                request, token, problem=problem, refused=transfer_id, typed=request.POST.get("amount")
            )
    return _private(redirect(_address(request, token)))


def _claim(request: HttpRequest, token: str, transfer_id: UUID) -> str:
    """Makes the claim or takes it back. Returns why that could not be done, if it could not."""
    try:
        spend("claim", client_address(request))
        if "withdraw" in request.POST:
            services.withdraw_claim(token=token, transfer_id=transfer_id)
        elif (form := PartForm.of(request, currency=shared_by(token).currency)).is_valid():
            services.claim_payment(token=token, transfer_id=transfer_id, **form.cleaned_data)
        else:
            return form.problems()[0][1]
    except (Refusal, Throttled) as refusal:
        return explain(refusal)
    except Http404:
        return _("The payments have changed since you opened this page. Look at them again.")
    return ""


def _page(request: HttpRequest, token: str, **context: Any) -> HttpResponse:
    seen = link_version(
        token
    )  # read first, so that a change made meanwhile is fetched again rather than missed
    try:
        sheet = sheet_of(shared_by(token))
    except Http404:
        return _private(render(request, "web/shared/ended.html", status=404))
    names = sheet.names
    me = next((name for name in names if name_key(name) == name_key(request.GET.get("me", ""))), None)
    lines = [line for line in sheet.transfers if me in (None, line.payer, line.payee)]
    context |= {
        "token": token,
        "address": _address(request, token),
        "version": seen,
        "sheet": sheet,
        "names": names,
        "me": me,
        "position": me and sheet.position_of(me),
        "due": [line for line in lines if line.is_due],
        "paid": [line for line in lines if line.paid],
        "has_result": me in (None, *(each.name for each in sheet.results or sheet.balances)),
    }
    return _private(render(request, "web/shared/settlement.html", context))


def _address(request: HttpRequest, token: str) -> str:
    """The guest's name is kept in the address, so that it survives a reload without a cookie."""
    me = request.GET.get("me")
    return reverse("shared", args=[token]) + (f"?{urlencode({'me': me})}" if me else "")


def _private(response: HttpResponse) -> HttpResponse:
    for name, value in PRIVATE_HEADERS.items():
        response[name] = value
    return response


urlpatterns = [
    path("s/<slug:token>/", shared, name="shared"),
    path("s/<slug:token>/version/", version, name="shared-version"),
    path("s/<slug:token>/claims/<uuid:transfer_id>/", claim, name="shared-claim"),
]
