"""The books as files. The table to import stays in the browser, which sends it again with each change."""

import hashlib
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from backup.selectors import backup as make_backup
from backup.services import restore
from bankroll import formats, selectors, services
from bankroll.services.importing import Imported
from core.api.downloads import download
from core.errors import Refusal
from core.language import say
from web.forms.tables import COLUMN_MEANINGS, RestoreForm, TableForm
from web.refusals import shown_on
from web.views.common import go_to, is_htmx, private


@private
def overview(request: HttpRequest, user: User) -> HttpResponse:
    form = RestoreForm.of(request)
    if form.is_valid():
        with shown_on(form):
            restored = restore(owner=user, content=form.content())
            names = ("sessions", "entries", "games", "groups", "reserve_rules")
            counts = {name: getattr(restored, name) for name in names}
            done = _(
                "Backup restored. Sessions: %(sessions)s; entries: %(entries)s; nights: %(games)s; "
                "groups: %(groups)s; rules: %(reserve_rules)s. Already here: %(duplicates)s."
            )
            created = {name: count.created for name, count in counts.items()}
            messages.success(
                request, done % (created | {"duplicates": sum(each.duplicates for each in counts.values())})
            )
            for remark in restored.warnings:
                messages.warning(request, say(remark))
            return redirect("own-data")
    return render(request, "web/bankroll/data.html", {"form": form})


@private
def backup(request: HttpRequest, user: User) -> HttpResponse:
    return download(make_backup(user), f"feltbook-{timezone.localdate()}.json")


@private
def import_table(request: HttpRequest, user: User) -> HttpResponse:
    form = TableForm.of(request)
    context: dict[str, Any] = {"form": form, "meanings": COLUMN_MEANINGS}
    if form.is_valid():
        with shown_on(form):
            outcome = context["outcome"] = _attempt(request, user, form, context)
            if outcome and not outcome.dry_run:
                done = _("Imported. Sessions: %(sessions)s; entries: %(entries)s.")
                messages.success(
                    request, done % {"sessions": outcome.created, "entries": outcome.entries_created}
                )
                return go_to(request, "sessions" if outcome.created else "bankrolls")
    if is_htmx(request):
        return render(request, "web/bankroll/dry_run.html", context)
    return render(request, "web/bankroll/import.html", context | {"rooms": selectors.rooms(user)})


def _attempt(request: HttpRequest, user: User, form: TableForm, context: dict[str, Any]) -> Imported | None:
    """Where the player has to say what the columns hold, they are left in `context`, even by a refusal."""
    content, mapping = form.content(), None
    context["digest"] = hashlib.sha256(content).hexdigest()
    if request.POST.get("mapped") == context["digest"]:  # another file's columns mean nothing for this one
        said = request.POST.getlist("column")
        context["columns"] = [
            column._replace(field=field)
            for column, field in zip(formats.columns_in(content), said, strict=False)
        ]
        mapping = _mapping(said)
    try:
        dry_run = "store" not in request.POST
        return services.import_table(
            owner=user, content=content, mapping=mapping, dry_run=dry_run, **form.options()
        )
    except Refusal as refusal:
        if mapping is None and refusal.code in {"mapping_required", "invalid_mapping"}:
            context["columns"] = formats.columns_in(content)
            return None
        if refusal.code == "invalid_mapping":
            raise _incomplete() from refusal
        raise


def _mapping(said: list[str]) -> dict[str, int]:
    mapping: dict[str, int] = {}
    for number, field in enumerate(said, 1):
        if field in mapping:
            name = str(COLUMN_MEANINGS[field])
            raise Refusal("repeated_column", "Only one column can hold “%(name)s”.", name=name)
        if field in COLUMN_MEANINGS:
            mapping[field] = number
    if not mapping:
        raise _incomplete()
    return mapping


def _incomplete() -> Refusal:
    return Refusal(
        "unfinished", "Choose at least the column with the date, and one with the result, cash-out or prize."
    )
