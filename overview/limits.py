from core.limits import Limit
from core.remarks import N_

RATES = Limit(
    "exchange_rates",
    50_000,
    N_(
        "An account can keep at most %(maximum)s exchange rates. Keep to the currencies and years that you play."
    ),
)
RATE_DECIMALS = Limit("exchange_rate_decimals", 20, N_("A rate can have at most %(maximum)s decimals."))
