from decimal import Decimal

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from core.language import format_money, say
from core.money import CurrencyMismatch, Money, split
from core.remarks import Remark


@pytest.mark.parametrize(
    ("amount", "currency", "minor"), [("12.5", "BRL", 1250), ("1200", "JPY", 1200), ("-0.125", "KWD", -125)]
)
def test_an_amount_becomes_minor_units_of_its_currency(amount, currency, minor):
    assert Money.exactly(Decimal(amount), currency) == Money(minor, currency)


@pytest.mark.parametrize(("amount", "code"), [("0.125", "too_many_decimals"), ("1e13", "too_large")])
def test_an_amount_that_does_not_fit_is_refused(amount, code):
    with pytest.raises(Refusal) as caught:
        Money.exactly(Decimal(amount), "USD")
    assert caught.value.code == code


def test_currencies_are_never_added():
    with pytest.raises(CurrencyMismatch):
        Money(1, "USD") + Money(1, "EUR")


@given(st.integers(-(10**9), 10**9), st.lists(st.integers(1, 10**6), min_size=1, max_size=12))
def test_the_parts_of_a_split_add_up_and_are_fair_to_a_unit(minor, weights):
    parts = split(minor, weights)
    assert sum(parts) == minor
    for part, weight in zip(parts, weights, strict=True):
        assert abs(part * sum(weights) - minor * weight) < sum(weights)


@pytest.mark.parametrize(
    ("language", "money", "shown"),
    [
        ("pt-br", Money(-102050, "USD"), "-US$ 1.020,50"),
        ("en", Money(102050, "USD"), "$1,020.50"),
        ("en", Money(550, "USDT"), "USDT 5.50"),
        ("en", Money(550, "JPY"), "¥550"),
    ],
)
def test_money_is_shown_as_the_reader_writes_it(language, money, shown):
    with translation.override(language):
        assert format_money(money).replace("\N{NO-BREAK SPACE}", " ") == shown


def test_a_stored_remark_keeps_its_money_and_inner_remarks():
    remark = Remark("outer", "%(why)s!", why=Remark("inner", "Short by %(gap)s", gap=Money(90, "USD")))
    assert say(Remark.from_json(remark.to_json())) == "Short by $0.90!"
