from django.conf import settings
from django.http import HttpRequest


def site_url(request: HttpRequest) -> str:
    """Where other people reach the service, without a trailing slash: for links that are passed on."""
    return str(settings.PUBLIC_URL or request.build_absolute_uri("/")).rstrip("/")
