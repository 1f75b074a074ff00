from django.http import HttpRequest

from core.addresses import site_url
from settlement.sheets import SHARE_PATH

from .models import LiveGame

CO_HOST_PATH = "/c/{token}/"


def share_url(request: HttpRequest, night: LiveGame) -> str | None:
    return _url(request, SHARE_PATH, night.share_token)


def co_host_url(request: HttpRequest, night: LiveGame) -> str | None:
    return _url(request, CO_HOST_PATH, night.co_host_token)


def _url(request: HttpRequest, path: str, token: str | None) -> str | None:
    return site_url(request) + path.format(token=token) if token else None
