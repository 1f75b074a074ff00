"""Reading a request."""

from typing import IO, Any

from django.core.exceptions import RequestDataTooBig
from django.utils.translation import gettext as _
from rest_framework import parsers
from rest_framework.exceptions import ParseError
from rest_framework.serializers import BaseSerializer

from core.limits import REQUEST_BYTES


def validated(serializer: type[BaseSerializer[Any]], data: Any, **options: Any) -> dict[str, Any]:
    bound = serializer(data=data, **options)
    bound.is_valid(raise_exception=True)
    return dict(bound.validated_data)


class JSONParser(parsers.JSONParser):
    """DRF reads the stream itself, which bypasses Django's limit on the size of a body."""

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        if int(parser_context["request"].META.get("CONTENT_LENGTH") or 0) > REQUEST_BYTES.maximum:
            raise RequestDataTooBig
        try:
            return super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise ParseError(_("The JSON is nested too deeply.")) from None
