from datetime import date
from decimal import Decimal

import pytest
from django.forms import ValidationError
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from web.forms import AmountField, DayField, PercentField, WholeField


def clean(field, text, language):
    with translation.override(language):
        return field.clean(text)


@pytest.mark.parametrize(
    ("language", "text", "amount"),
    [
        ("pt-br", "1.000", "1000"),
        ("pt-br", "1,50", "1.5"),
        ("pt-br", "1.50", "1.5"),
        ("pt-br", "R$ 1.234,56", "1234.56"),
        ("pt-br", "0,125", "0.125"),
        ("pt-br", " 1 000 ", "1000"),
        ("en", "1,000", "1000"),
        ("en", "1,50", "1.5"),
        ("en", "$1,234.56", "1234.56"),
        ("en", "1.000.000", "1000000"),
    ],
)
def test_an_amount_is_read_as_it_was_meant(language, text, amount):
    assert clean(AmountField(), text, language) == Decimal(amount)


@pytest.mark.parametrize(
    ("language", "text", "code"),
    [
        ("en", "1.000", "ambiguous_number"),
        ("pt-br", "1,000", "ambiguous_number"),
        ("pt-br", "1.00,0", "not_a_number"),
        ("pt-br", "50 50", "not_a_number"),
        ("en", "1e3", "not_a_number"),
        ("en", "NaN", "not_a_number"),
        ("en", "-5", "negative"),
        ("en", "9" * 20, "too_large"),
    ],
)
def test_what_could_be_misread_is_refused(language, text, code):
    with pytest.raises(ValidationError) as refusal:
        clean(AmountField(), text, language)
    assert refusal.value.code == code


@given(st.integers(-(10**7), 10**7), st.integers(0, 4), st.sampled_from(["en", "pt-br"]))
def test_a_field_reads_back_what_it_shows(digits, decimals, language):
    field, amount = AmountField(signed=True), Decimal(digits).scaleb(-decimals)
    with translation.override(language):
        assert field.clean(field.prepare_value(amount)) == amount


def test_counts_percentages_and_dates_follow_the_locale():
    assert clean(WholeField(), "10.000", "pt-br") == 10_000
    assert clean(PercentField(), "12,5%", "pt-br") == 0.125
    assert (
        clean(DayField(), "03/04/2026", "pt-br") == clean(DayField(), "2026-04-03", "en") == date(2026, 4, 3)
    )
    with pytest.raises(ValidationError):
        clean(WholeField(), "2,5", "pt-br")
