"""What the pages and the API offer to choose notes by. `notes.selectors` applies it."""

from django.utils.translation import gettext_lazy as _

from core.filters import Filter, Kind

from .limits import TAG_LENGTH
from .subjects import SubjectKind

KINDS = {
    SubjectKind.TOURNAMENT.value: _("Tournaments"),
    SubjectKind.HAND.value: _("Tournament hands"),
    SubjectKind.CASH_HAND.value: _("Cash hands"),
}

TAG_FILTER = Filter(
    "tag",
    Kind.TEXT,
    _("Tag"),
    most=TAG_LENGTH.maximum,
    api_help="A whole tag. Case and accents do not matter.",
)
NOTE_FILTERS = (TAG_FILTER, Filter("kind", Kind.CHOICE, _("Written on"), KINDS.copy, blank=_("Everything")))
