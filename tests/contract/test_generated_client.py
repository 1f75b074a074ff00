"""A client generated from the schema uploads a file and reads the statement."""

import io
import subprocess
import sys
from importlib import import_module

import pytest

from scripts.service import PASSWORD, running, until
from tests.tournaments.files import gg_hand, gg_summary

pytestmark = [pytest.mark.trial, pytest.mark.once]


def generate(service, folder):
    (folder / "schema.yaml").write_bytes(service.visitor.get("/api/schema/").content)
    # It knows neither type of download until it is told that they are plain bytes.
    (folder / "config.yaml").write_text(
        "post_hooks: []\n"
        "content_type_overrides: {application/zip: application/octet-stream, image/png: application/octet-stream}"
    )
    options = "--path schema.yaml --config config.yaml --output-path books --meta none --fail-on-warning"
    subprocess.run(
        [sys.executable, "-m", "openapi_python_client", "generate", *options.split()], cwd=folder, check=True
    )


def test_it_uploads_a_file_and_reads_the_statement(tmp_path, monkeypatch):
    def call(operation, *ids, **options):
        return import_module(f"books.api.{operation}").sync(*ids, client=client, **options)

    with running() as service:
        generate(service, tmp_path)
        monkeypatch.syspath_prepend(tmp_path)
        books, models, types = map(import_module, ("books", "books.models", "books.types"))
        options = {"raise_on_unexpected_status": True, "httpx_args": {"trust_env": False}}

        client = books.Client(service.url, **options)
        issued = call(
            "auth.auth_register_create", body=models.CredentialsRequest("ana@example.com", PASSWORD)
        )
        client = books.AuthenticatedClient(service.url, token=issued.token, **options)

        text = gg_hand(busts=True) + gg_summary(won="$12")
        job = call(
            "imports.imports_create",
            body=models.UploadRequest([types.File(io.BytesIO(text.encode()), "a.txt")]),
        )
        until(lambda: call("jobs.jobs_retrieve", job.id).state == "done")
        typed = models.ImportJob.from_dict(call("jobs.jobs_retrieve", job.id, wait=1).to_dict())
        assert typed.result.hands.stored == 1

        totals = call("statement.statement_retrieve").totals
        assert (totals.tournaments, totals.investment, totals.result) == (1, "5.00", "7.00")
        assert call("tournaments.tournaments_list").results[0].number == "2801"
