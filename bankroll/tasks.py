from collections.abc import Callable
from typing import Any

from core.jobs.errands import Errand, content_of
from core.models import Job

from .serializers.importing import ImportedSessionsSerializer
from .services.importing import TableImport


class ImportTable(Errand):
    """Its arguments are those of `services.import_table`."""

    kind = "import_table"
    result_serializer = ImportedSessionsSerializer

    def prepare(self, job: Job) -> Callable[[], dict[str, Any]]:
        options = dict(job.payload["arguments"])
        time_zone, dry_run = options.pop("time_zone", ""), options.pop("dry_run", False)
        table = TableImport(job.owner, content_of(job), time_zone, options)

        def write() -> dict[str, Any]:
            outcome = table.preview() if dry_run else table.store()
            warnings = [remark.to_json() for remark in outcome.warnings]
            return {**ImportedSessionsSerializer(outcome).data, "warnings": warnings}

        return write
