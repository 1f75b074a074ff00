from django.utils.translation import gettext_lazy as _

from .base import Form
from .fields import AmountField


class PartForm(Form):
    """How much of a transfer was paid, as the host records it or a guest claims it."""

    amount = AmountField(label=_("Amount paid"))
