"""Rebuys written as a sum, or in columns of their own."""

from decimal import Decimal

import pytest

from core.errors import Refusal
from settlement.ledgers import read_ledger
from tests.settlement.nights import plan, rows
from tests.support import ok

CALCULATE = "/api/v1/settlements/calculate/"


def buy_ins(text):
    ledger = read_ledger(text)
    return [seat.buy_in for seat in ledger.seats], [warning.code for warning in ledger.warnings]


@pytest.mark.parametrize(
    "text",
    [
        "Ana, 50+50, 20\nBia, 50, 100+30",
        "Ana,50+50,20\nBia,50,130",
        "Ana 50+50 20\nBia 50 130",
        "Ana 50 + 50 20\nBia 50 100 + 30",
        "Ana: 50+50, 20\nBia: 50, 130",
        "Poker de terça\nAna - 50+25+25 - 20\nBia - 50 - 130",
        "Ana, 49,50+50,50, 20\nBia, 50, 130",
        "Nome;Entrada;Saída\nAna;R$ 50,00 + R$ 50,00;20\nBia;50;130\nTotal;150;150",
        "name,buy-in,cash-out\nAna,=50+50,20\nBia,+50,130",
    ],
)
def test_a_cell_may_be_a_sum(text):
    seats = read_ledger(text).seats
    assert [(seat.name, seat.buy_in, seat.cash_out) for seat in seats] == [("Ana", 100, 20), ("Bia", 50, 130)]


def test_the_terms_of_a_sum_share_the_ledgers_decimal_mark_and_name_its_currency():
    ledger = read_ledger("Ana;1.000+€ 500,50;0\nBia;100;1.600,50")
    assert (ledger.seats[0].buy_in, ledger.currency) == (Decimal("1500.50"), "EUR")


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        *(
            (cell, "not_an_amount")
            for cell in ("50+", "50++50", "50+-20", "50+x", "1E+3", "2*50", "1+" * 60 + "1")
        ),
        ("R$ 50+US$ 50", "mixed_currencies"),
        ("1.000+1.000", "ambiguous_amount"),
    ],
)
def test_what_is_not_a_plain_sum_is_refused_with_its_line(cell, code):
    with pytest.raises(Refusal) as refused:
        read_ledger(f"Nome;Entrada;Saída\nBia;50;130\nAna;{cell};20")
    assert (refused.value.code, refused.value.extra["line"]) == (code, 3)


@pytest.mark.parametrize(
    ("headings", "ana", "bia", "expected", "warnings"),
    [
        ("Buy-in;Rebuys;Saída", "50;100;20", "50;;180", [150, 50], []),
        ("Buy-in;Rebuys;Saída", "50;50+50;20", "50;-;180", [150, 50], []),
        ("Buy-in;Rebuys;Saída", "50;2;20", "50;0;180", [150, 50], ["rebuys_counts"]),
        ("Buy-in;Recompras;Saída", "5;10;2", "5;0;18", [15, 5], []),
        ("Buy-in;Rebuy;Rebuy 2;Saída", "50;50;50;20", "50;;;180", [150, 50], []),
        ("Buy-in;Rebuy 1;Rebuy 2;Rebuy 3;Saída", "50;50;25;25;20", "50;;;;180", [150, 50], []),
        ("Buy-in 1;Buy-in 2;Buy-in 3;Saída", "50;50;50;20", "50;;;180", [150, 50], []),
        ("Buy-in;Rebuys;Add-on;Saída", "50;1;30;20", "50;0;30;190", [130, 80], ["rebuys_counts"]),
        ("Total buy-in;Rebuys;Saída", "150;2;20", "50;0;180", [150, 50], ["rebuys_included"]),
        ("Buy-in;Rebuys;Saída", "150;100;20", "50;0;180", [150, 50], ["rebuys_included"]),
        ("Buy-in;Rebuys;Saída;Resultado", "50;2;20;-130", "50;0;180;130", [150, 50], ["rebuys_counts"]),
        ("Buy-in;Rebuys;Resultado", "50;100;-130", "50;0;130", [150, 50], []),
        # These pots are 10 short, so only the heading or the size of the figures can tell.
        ("Buy-in;Rebuys;Saída", "50;100;20", "50;0;170", [150, 50], ["rebuys_amounts"]),
        ("Buy-in;Rebuys (R$);Saída", "50;2;20", "50;0;72", [52, 50], ["rebuys_amounts"]),
        ("Buy-in;Qtd. de rebuys;Saída", "50;2;20", "50;0;170", [150, 50], ["rebuys_counts"]),
        ("Buy-in;Nº rebuys;Saída", "50;2;20", "50;0;170", [150, 50], ["rebuys_counts"]),
        ("Buy-in;# Rebuys;Saída", "50;2;20", "50;0;170", [150, 50], ["rebuys_counts"]),
        ("Total buy-in;Rebuys;Saída", "150;100;20", "50;0;170", [150, 50], ["rebuys_included"]),
    ],
)
def test_rebuys_are_read_as_the_pot_or_the_heading_shows(headings, ana, bia, expected, warnings):
    assert buy_ins(f"Nome;{headings}\nAna;{ana}\nBia;{bia}") == (expected, warnings)


@pytest.mark.parametrize(
    ("headings", "ana", "bia", "code"),
    [
        ("Buy-in;Rebuys;Saída", "50;2;20", "50;0;170", "separate_rebuys"),
        ("Buy-in;Qtd add-ons;Saída", "50;1;20", "50;0;110", "separate_rebuys"),
        ("Buy-in;Qtd rebuys;Valor do rebuy;Saída", "50;2;30;20", "50;0;30;141", "separate_rebuys"),
        ("Buy-in;Rebuys;Saída", "50;-50;20", "50;0;30", "negative_amount"),
        ("Buy-in;Rebuys;Saída", ";50;20", "50;0;80", "missing_amount"),
        ("Buy-in;Rebuys;Saída", "50;2;", "50;0;170", "missing_amount"),
    ],
)
def test_rebuys_that_nothing_explains_are_refused(headings, ana, bia, code):
    with pytest.raises(Refusal) as refused:
        read_ledger(f"Nome;{headings}\nAna;{ana}\nBia;{bia}")
    assert (refused.value.code, refused.value.extra["line"]) == (code, 2)


def test_a_typed_row_may_hold_sums(anonymous):
    night = {"Ana": ("50+50.50", "20"), "Bia": (50, "100 + 30.50")}
    assert plan(ok(anonymous.post(CALCULATE, {"players": rows(night)}))) == ["Ana>Bia 80.50"]


@pytest.mark.parametrize("amount", ["50+", "50+-5", "50+5,5", "+", "999999999999+999999999999"])
def test_a_typed_sum_that_is_not_one_names_its_field(anonymous, amount):
    reply = ok(anonymous.post(CALCULATE, {"players": rows({"Ana": (amount, 0), "Bia": (5, 5)})}), 400)
    assert reply["errors"][0]["field"] == "players.0.buy_in"
