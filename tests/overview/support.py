"""Short ways to keep rates and read the overview."""

from tests.everything import API, send_file
from tests.support import ok

RATES = f"{API}exchange-rates/"


def overview(api, **query):
    return ok(api.get(f"{API}overview/", query))


def results(api, **query):
    return {each["currency"]: each["result"] for each in overview(api, **query)["currencies"]}


def sources(total):
    return {each["source"]: (each["played"], each["result"]) for each in total["by_source"]}


def send_rate(api, rate="5.20", date="2025-01-01", pair="USD/BRL"):
    source, target = pair.split("/")
    return api.post(RATES, {"from": source, "to": target, "rate": rate, "date": date})


def add_rate(api, *facts, **more):
    return ok(send_rate(api, *facts, **more), 201)


def send_table(api, table, **fields):
    return send_file(api, "exchange-rates/import/", "rates.csv", table.encode(), **fields)


def kept(api):
    rates = ok(api.get(RATES))["results"]
    return sorted(f"{each['date']} {each['from']}/{each['to']} {each['rate']}" for each in rates)
