"""What the pages and the API offer to choose by. `overview.selectors` applies it."""

from django.utils.translation import gettext_lazy as _

from core.filters import Filter, Kind, period

from .arithmetic.rates import YEARS

_CONVERT_TO = Filter(
    "convert_to",
    Kind.CURRENCY,
    _("One total in"),
    api_help="Also add everything up in it, at the user's rates.",
)

OVERVIEW_FILTERS = (*period("The %s day, in the user's time zone."), _CONVERT_TO)
YEAR_FILTERS = (
    Filter("year", Kind.COUNT, _("Year"), least=YEARS[0], most=YEARS[-1], api_help="By default, this one."),
    _CONVERT_TO,
)
RATE_FILTERS = (Filter("currency", Kind.CURRENCY, _("Currency"), api_help="On either side of the rate."),)
