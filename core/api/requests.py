"""Reading a request."""

from contextlib import suppress
from io import BytesIO
from typing import IO, Any

from django.core.exceptions import RequestDataTooBig
from django.utils.translation import gettext as _
from rest_framework import parsers
from rest_framework.exceptions import ParseError
from rest_framework.serializers import BaseSerializer

from core.json_size import check_values
from core.limits import REQUEST_BYTES, REQUEST_VALUES
from core.uploads import body_length


def validated(serializer: type[BaseSerializer[Any]], data: Any, **options: Any) -> dict[str, Any]:
    bound = serializer(data=data, **options)
    bound.is_valid(raise_exception=True)
    return dict(bound.validated_data)


class JSONParser(parsers.JSONParser):
    """DRF reads the stream itself, which bypasses Django's limit on the size of a body."""

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        if body_length(parser_context["request"]) > REQUEST_BYTES.maximum:
            raise RequestDataTooBig
        body = stream.read()
        with suppress(LookupError, UnicodeError):  # DRF refuses these itself
            check_values(body.decode(parser_context["encoding"]), REQUEST_VALUES)
        try:
            return super().parse(BytesIO(body), media_type, parser_context)
        except RecursionError:
            raise ParseError(_("The JSON is nested too deeply.")) from None
