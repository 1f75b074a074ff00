from collections.abc import Sequence
from dataclasses import replace

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from core.filters import Filter
from notes.models import Colour
from tracker.queries import LIST_FILTERS, ONLY_FOR

from .base import Form
from .filters import FilterForm


class KindForm(FilterForm):
    """The filters of tournaments or of cash. The kind has no control here: a switch chooses it."""

    def __init__(self, query: QueryDict, filters: Sequence[Filter], kind: str) -> None:
        foreign = {name for other, names in ONLY_FOR.items() if other != kind for name in names}
        self.filters = [
            replace(each, label="") if each.name == "kind" else each
            for each in filters
            if each.name not in foreign
        ]
        query = query.copy()
        query["kind"] = self.kind = kind
        super().__init__(query)

    @property
    def is_refined(self) -> bool:
        return bool(set(self.changed_data) - {"kind"})

    def address(self, path: str, *left_out: str) -> str:
        """Another page with these choices."""
        query = QueryDict(mutable=True)
        for name in (name for name in self.changed_data if name not in left_out):
            query.setlist(name, self.data.getlist(name))  # type: ignore[attr-defined]
        return f"{path}?{query.urlencode()}"


class OpponentsForm(FilterForm):
    filters = LIST_FILTERS


class OpponentNoteForm(Form):
    colour = forms.ChoiceField(
        label=_("Colour"), choices=[("", _("No colour")), *Colour.choices], required=False
    )
    note = forms.CharField(label=_("Your note"), required=False, widget=forms.Textarea({"rows": 3}))
