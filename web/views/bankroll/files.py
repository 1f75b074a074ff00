"""The books as files. The table to import stays in the browser, which sends it again with each change."""

import hashlib
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from backup.selectors import backup as make_backup
from backup.tasks import Restore
from bankroll import formats, selectors, services
from bankroll.services.importing import Imported
from bankroll.tasks import ImportTable
from core.api.downloads import download
from core.errors import Refusal
from core.idempotency.marks import writes_only_with
from core.models import Job
from core.remarks import N_
from web.forms.tables import RestoreForm, TableForm, column_meanings
from web.refusals import shown_on
from web.views.common import go_to, is_htmx, private
from web.views.jobs import waiting

_CHOOSE_COLUMNS = N_("Choose at least the column with the date, and one with the result, cash-out or prize.")


@private
def overview(request: HttpRequest, user: User) -> HttpResponse:
    form = RestoreForm.of(request)
    if form.is_valid():
        with shown_on(form):
            return redirect("restoring", Restore.of(owner=user, file=form.cleaned_data["file"]).pk)
    return render(request, "web/bankroll/data.html", {"form": form, "tournaments": user.tournaments.count()})


@private
def restoring(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    def done(restored: dict[str, Any]) -> HttpResponse:
        counts = {
            name: restored[name] for name in ("sessions", "entries", "games", "groups", "reserve_rules")
        }
        text = _(
            "Backup restored. Sessions: %(sessions)s; entries: %(entries)s; nights: %(games)s; "
            "groups: %(groups)s; rules: %(reserve_rules)s. Already here: %(duplicates)s."
        )
        created = {name: count["created"] for name, count in counts.items()}
        duplicates = sum(count["duplicates"] for count in counts.values())
        if running := restored.get("running_sessions"):
            created["sessions"] += running["created"]
            duplicates += running["duplicates"]
        messages.success(request, text % (created | {"duplicates": duplicates}))
        if live := restored.get("live_games", {}).get("created"):
            messages.success(request, _("Live nights restored: %(count)s.") % {"count": live})
        if rates := restored.get("exchange_rates", {}).get("created"):
            messages.success(request, _("Exchange rates restored: %(count)s.") % {"count": rates})
        return redirect("import-running", job) if (job := restored["import_job"]) else redirect("own-data")

    job = get_object_or_404(user.jobs, kind=Restore.kind, pk=pk)
    return waiting(request, job, title=_("Restoring the backup"), back="own-data", done=done)


@private
def backup(request: HttpRequest, user: User) -> HttpResponse:
    return download(make_backup(user), f"feltbook-{timezone.localdate()}.json")


@writes_only_with("store")
@private
def import_table(request: HttpRequest, user: User) -> HttpResponse:
    form = TableForm.of(request)
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        with shown_on(form):
            outcome = context["outcome"] = _attempt(request, user, form, context)
            if isinstance(outcome, Job):
                return go_to(request, "importing-table", outcome.pk)
    if is_htmx(request):
        return render(request, "web/bankroll/dry_run.html", context)
    return render(request, "web/bankroll/import.html", context | {"rooms": selectors.rooms(user)})


@private
def importing(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    def done(imported: dict[str, Any]) -> HttpResponse:
        counts = {"sessions": imported["created"], "entries": imported["entries_created"]}
        messages.success(request, _("Imported. Sessions: %(sessions)s; entries: %(entries)s.") % counts)
        return redirect("sessions" if imported["created"] else "bankrolls")

    job = get_object_or_404(user.jobs, kind=ImportTable.kind, pk=pk)
    return waiting(request, job, title=_("Importing the table"), back="import-table", done=done)


def _attempt(
    request: HttpRequest, user: User, form: TableForm, context: dict[str, Any]
) -> Imported | Job | None:
    """The columns are left in `context`, even by a refusal, so that the player can change them."""
    content = form.content()
    layout = formats.layout(content)
    meanings, columns = column_meanings(layout), layout.columns
    context |= {"digest": hashlib.sha256(content).hexdigest(), "meanings": meanings, "layout": layout}
    is_mapped = request.POST.get("mapped") == context["digest"]  # another file's columns mean nothing here
    if is_mapped:
        said = request.POST.getlist("column")
        columns = [column._replace(field=field) for column, field in zip(columns, said, strict=False)]
    context["columns"], context["is_changed"] = columns, columns != layout.columns
    given = {"content": content, **form.options()}
    if context["is_changed"] or (is_mapped and not layout.is_known):
        given |= {"mapping": _mapping(columns, meanings), "format": layout.format.name}
    if "store" in request.POST:
        return ImportTable.start(owner_id=user.pk, **given)
    try:
        return services.import_table(owner=user, dry_run=True, **given)
    except Refusal as refusal:
        if refusal.code == "mapping_required":
            return None
        if refusal.code == "invalid_mapping":
            raise _incomplete(layout, meanings) from refusal
        raise


def _mapping(columns: list[formats.Column], meanings: dict[str, Any]) -> dict[str, int]:
    mapping: dict[str, int] = {}
    for number, (_heading, _example, field) in enumerate(columns, 1):
        if field in mapping:
            raise Refusal(
                "repeated_column", "Only one column can hold “%(name)s”.", name=str(meanings[field])
            )
        if field in meanings:
            mapping[field] = number
    if not mapping:
        raise Refusal("unfinished", _CHOOSE_COLUMNS)
    return mapping


def _incomplete(layout: formats.Layout, meanings: dict[str, Any]) -> Refusal:
    if layout.format.name == "sessions":
        return Refusal("unfinished", _CHOOSE_COLUMNS)
    names = ", ".join(sorted(str(meanings[field]) for field in layout.format.required))
    return Refusal("unfinished", "This export cannot be read without these columns: %(names)s.", names=names)
