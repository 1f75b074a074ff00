"""Short ways to fill a player's books."""

from datetime import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

from imports.models import Dossier
from tests.support import ok
from tournaments.models import Tournament
from tournaments.models.books import result_of

SESSIONS = "/api/v1/sessions/"
RUNNING = "/api/v1/running-sessions/"
ENTRIES = "/api/v1/bankroll-entries/"
BANKROLLS = "/api/v1/bankrolls/"
WHERE = {"room": "ggpoker", "currency": "USD", "started_at": "2025-03-10T20:00:00"}
CASH = WHERE | {"kind": "cash", "buy_in": "100", "cash_out": "150", "minutes": 120}
TOURNAMENT = WHERE | {"kind": "tournament", "buy_in": "10", "fee": "1"}


def cash(api, **fields):
    return ok(api.post(SESSIONS, CASH | fields), 201)


def tournament(api, **fields):
    return ok(api.post(SESSIONS, TOURNAMENT | fields), 201)


def start(api, **fields):
    return ok(
        api.post(RUNNING, {"kind": "cash", "room": "ggpoker", "currency": "USD", "buy_in": "100"} | fields),
        201,
    )


def enter(api, kind, amount, date=None, **fields):
    entry = {"room": "ggpoker", "currency": "USD", "kind": kind, "amount": amount, **fields}
    return ok(api.post(ENTRIES, entry | ({"date": date} if date else {})), 201)


def rows(api, address, **query):
    return ok(api.get(address, query))["results"]


def only_bankroll(api):
    (bankroll,) = rows(api, BANKROLLS)
    assert sum(map(Decimal, bankroll["parts"].values())) == Decimal(bankroll["balance"])
    return bankroll


def stats(api, **query):
    return ok(api.get(f"{SESSIONS}stats/", query))


def imported(user, number, start, end=None, *, buy_in=1000, cash=0, tickets=(), **fields):
    """A GGPoker tournament as an import leaves it. Amounts are cents, and times are in São Paulo."""

    def moment(when):
        zone = ZoneInfo("America/Sao_Paulo")
        return datetime.fromisoformat(when).replace(tzinfo=zone) if isinstance(when, str) else when

    key = {"owner": user, "network": fields.pop("network", "ggpoker"), "number": str(number)}
    values = {
        "room": "ggpoker",
        "status": "final",
        "currency": "USD",
        "entries": 1,
        "buy_in_minor": buy_in,
        "investment_minor": buy_in,
        "cash_minor": cash,
        "tickets_minor": sum(value or 0 for value in tickets),
        "tickets_won": [{"name": "Step", "value_minor": value} for value in tickets],
        "started_at": moment(start),
        "ended_at": moment(end or start),
    }
    values |= fields
    result = result_of(
        *(values[each] for each in ("status", "investment_minor", "cash_minor", "tickets_minor"))
    )
    return Tournament.objects.create(
        dossier=Dossier.objects.create(**key), result_minor=result, **key, **values
    )
