"""Forms read what was typed; the rules are the services'. Each area has its own module here."""

from .base import Form, Switch
from .fields import AmountField, CurrencyField, DayField, MomentField, NumberField, PercentField, WholeField

__all__ = [
    "AmountField",
    "CurrencyField",
    "DayField",
    "Form",
    "MomentField",
    "NumberField",
    "PercentField",
    "Switch",
    "WholeField",
]
