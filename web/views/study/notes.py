"""Tags and notes on hands and tournaments."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.models import User
from hands.selectors.stored import own_hand
from notes.selectors import own_notes, tags_in_use
from notes.services import delete_note, write_note
from tournaments.noted import with_subjects
from web.forms.notes import NoteFilterForm, TagsAndNoteForm, offer_tags
from web.note_editor import NoteEditor
from web.refusals import shown_on
from web.views.common import is_htmx, next_url, paginate, private


@private
def whole(request: HttpRequest, user: User) -> HttpResponse:
    form = NoteFilterForm(request.GET)
    page = paginate(request, own_notes(user, **form.criteria()))
    offer_tags(form, (tag.name for tag in tags_in_use(user)))
    context = {"form": form, "page": page, "noted": with_subjects(user, page)}
    return render(request, "web/notes/list.html", context)


@private
def of_hand(request: HttpRequest, user: User, hand_id: str) -> HttpResponse:
    if (hand := own_hand(user, hand_id)) is None:
        raise Http404
    return _edit(request, NoteEditor.of_hand(user, hand.dossier, hand.number))


@private
def of_tournament(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    return _edit(request, NoteEditor.of_tournament(user, get_object_or_404(user.tournaments, pk=pk)))


@require_POST
@private
def delete(request: HttpRequest, user: User, pk: UUID) -> HttpResponse:
    delete_note(note=get_object_or_404(own_notes(user), pk=pk))
    messages.success(request, _("The tags and the note were deleted."))
    return redirect(next_url(request, "study-notes"))


def _edit(request: HttpRequest, editor: NoteEditor) -> HttpResponse:
    """htmx gets the editor again. A plain form goes back to its page, unless it has errors to show."""
    if request.method != "POST":
        return redirect(editor.page)
    form, outcome = (
        TagsAndNoteForm({} if "delete" in request.POST else request.POST, auto_id=editor.field_ids),
        "",
    )
    if form.is_valid():
        with shown_on(form):
            written = write_note(owner=editor.owner, subject=editor.subject, **form.cleaned_data)
            outcome = _("Saved.") if written else _("No tags and no note are kept.")
            if not is_htmx(request):
                messages.success(request, outcome)
                return redirect(editor.page)
            form = editor.stored_form()
    context = {"editor": editor, "form": form, "outcome": outcome, "is_open": True}
    return render(request, f"web/notes/{'fields' if is_htmx(request) else 'page'}.html", context)
