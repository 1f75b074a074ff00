"""The README's first steps."""

from django.core.management import call_command

from scripts.catalogues import ROOT
from tests.support import ok
from tests.tournaments.files import pick


def test_the_example_files_make_the_statement_that_the_readme_shows(api):
    call_command("import_files", str(ROOT / "examples"), user=api.user.email)
    statement = ok(api.get("/api/v1/statement/"))
    assert pick(statement["totals"], "tournaments", "investment", "returned", "itm") == (
        4,
        "22.50",
        "27.30",
        0.5,
    )
    assert [point["date"] for point in statement["curve"]] == [f"2026-03-0{day}" for day in (2, 3, 5, 7)]
