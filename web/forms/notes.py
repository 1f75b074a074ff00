from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from core.folding import name_key
from notes.models import Note
from notes.queries import NOTE_FILTERS

from .base import Form
from .filters import FilterForm


class TagsAndNoteForm(Form):
    tags = forms.CharField(
        label=_("Tags"),
        required=False,
        help_text=_("Separate them with commas."),
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "off"}),
    )
    note = forms.CharField(label=_("Your note"), required=False, widget=forms.Textarea({"rows": 3}))

    def clean_tags(self) -> list[str]:
        typed: str = self.cleaned_data["tags"]
        return typed.split(",")

    @staticmethod
    def initial_of(note: Note | None) -> dict[str, Any]:
        return {"tags": ", ".join(note.tag_names), "note": note.text} if note else {}


class NoteFilterForm(FilterForm):
    filters = NOTE_FILTERS


def offer_tags(form: FilterForm, names: Iterable[str]) -> bool:
    """Makes a list of the form's `tag`, and says whether there is any to choose. The one asked for is in it."""
    offered = {name_key(name): (name, name) for name in names}
    if asked := form["tag"].value():
        _value, label = offered.get(name_key(asked), (asked, asked))
        offered[name_key(asked)] = (asked, label)
    form.fields["tag"].widget = forms.Select(
        choices=[("", _("Any")), *(offered[key] for key in sorted(offered))]
    )
    return bool(offered)
