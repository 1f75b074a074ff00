"""The OpenAPI generator, made safe for a threaded server."""

import threading
from typing import Any

from drf_spectacular import generators

_generating = threading.Lock()


class SchemaGenerator(generators.SchemaGenerator):
    """One thread at a time: drf-spectacular loads its extensions on first use, into state that all share."""

    def parse(self, input_request: Any, public: bool) -> Any:
        with _generating:
            return super().parse(input_request, public)  # type: ignore[no-untyped-call]
