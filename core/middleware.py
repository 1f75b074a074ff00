from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.http.request import split_domain_port
from django.middleware.security import SecurityMiddleware
from django.utils.translation import gettext as _

from .api.problems import problem

Handler = Callable[[HttpRequest], HttpResponse]
LOOPBACK = ["localhost", "127.0.0.1", "[::1]"]


class HttpsMiddleware(SecurityMiddleware):
    """Django's security middleware, except that plain HTTP keeps working on loopback."""

    def process_request(self, request: HttpRequest) -> HttpResponsePermanentRedirect | None:
        return None if _is_loopback(request) else super().process_request(request)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.cookies and not request.is_secure() and _is_loopback(request):
            for cookie in response.cookies.values():
                cookie["secure"] = ""
        return super().process_response(request, response)


def require_content_length(get_response: Handler) -> Handler:
    """Django reads a chunked body as empty, which would look like a request without its files."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "Transfer-Encoding" in request.headers and not request.headers.get("Content-Length"):
            return problem(411, "length_required", _("Send the request with a Content-Length header."))
        return get_response(request)

    return middleware


def _is_loopback(request: HttpRequest) -> bool:
    return split_domain_port(request.get_host())[0] in LOOPBACK
