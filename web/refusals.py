"""How a service's "no" reaches a person: beside a field, above a form, or (by the middleware) as a page."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.forms import BaseForm, ValidationError
from django.utils.translation import ngettext
from rest_framework.exceptions import Throttled

from core.errors import Refusal
from core.language import say


def explain(error: Refusal | Throttled) -> str:
    if isinstance(error, Refusal):
        return say(error.remark)
    seconds = getattr(error, "wait", None) or 1
    return ngettext(
        "Too many attempts. Try again in %(seconds)s second.",
        "Too many attempts. Try again in %(seconds)s seconds.",
        seconds,
    ) % {"seconds": seconds}


@contextmanager
def shown_on(form: BaseForm) -> Iterator[None]:
    """Stop the block at a refusal and make that an error of the form, so that what was typed is kept."""
    try:
        yield
    except Throttled as error:
        form.add_error(None, ValidationError(explain(error), "throttled"))
    except Refusal as refusal:
        name = refusal.field or ""
        visible = name in form.fields and not form[name].is_hidden
        form.add_error(name if visible else None, ValidationError(explain(refusal), refusal.code))
