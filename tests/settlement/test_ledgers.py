import csv
import io
from contextlib import suppress
from decimal import Decimal

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from settlement.calculator import Terms, settle
from settlement.ledgers import Ledger, Seat, read_ledger
from tests.settlement.nights import POKERNOW

CENTS = Terms(chip_value=Decimal("0.01"))
ROWS = list(csv.reader(io.StringIO(POKERNOW)))


def as_workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in ROWS:
        book.active.append(
            [*row[:4], *(int(cell) if cell.strip("-").isdigit() else cell for cell in row[4:])]
        )
    book.save(saved)
    return saved.getvalue()


RESAVED = {
    "Notepad": POKERNOW.replace("\n", "\r\n").replace('"', "").strip().encode("utf-8-sig"),
    "Unicode text": "\r\n".join(map("\t".join, ROWS)).encode("utf-16"),
    "Excel in Portuguese": (
        "Terça;;;;;;;\r\n"
        + "\r\n".join(map(";".join, ROWS))
        + "\r\n;;;;;;;\r\nTotal;;;;156.000,00;152750;3250;0"
    )
    .replace("150000", "150.000")
    .replace("-Q7mmA01bc", "#NOME?")
    .encode("cp1252"),
    "workbook": as_workbook(),
    "with the escrow column": "\n".join(
        ",".join([*row[:7], "nit_escrow" if row is ROWS[0] else "0", row[7]]) for row in ROWS
    ),
}


def nets(content):
    return {player.name: player.net_minor for player in settle(read_ledger(content), Terms()).players}


def warnings(content):
    return [warning.code for warning in read_ledger(content).warnings]


@pytest.mark.parametrize("way", RESAVED)
def test_a_ledger_saved_again_gives_the_same_settlement(way):
    assert settle(read_ledger(RESAVED[way]), CENTS) == settle(read_ledger(POKERNOW), CENTS)


@pytest.mark.parametrize(
    "text",
    [
        "Zé Lu, 10, 30.50\nBia, 20.50, 0",
        "Zé Lu, 10, 30,50\nBia, 20,50, 0",
        "Zé Lu 10 30,50\nBia R$ 20,50 0",
        "Terça, 3 de março\n\nZé Lu;10;30,5\nBia;20,5;0\nTotal;30,5;30,5",
        "Zé Lu, 4, 0\nBia, 20.50, 0\n ZÉ LU , 6, 30.50",
        "Zé Lu: 10, 30,50\nBia: 20,50, 0",
        "Poker 2026\nZé Lu - 10 - 30,50\nBia - 20,50 - 0",
        "Nome;Entrada;Saída\nZé Lu;10;30,50\nBia;20,50; - \nTotal da mesa;30,50;30,50",
        "Nome;Entrada;Saída\nZé Lu;10;30,50\nBia;20,50;0\nTotal;30,50;30,50\nDiferença;0;\nMédia;15;15",
        "Nome;Entrada;Saída;Lucro\nZé Lu;10;30,50;20,50\nBia;20,50;;-20,50\nCaio;;;0\n;;;0\n;;;0",
        "Nome;Buy-ins;Valor investido;Saída\nZé Lu;1;10;30,50\nBia;2;20,50;0",
        "Saída|Jogador|Entrada\n30,50|Zé Lu|10\n0|Bia|20,50",
        "Apelido;Total de compras;Rebuys;Saldo\nZé Lu;10;0;20,50\nBia;20,50;1;-20,50",
        "Player\tBuy-In\tBuy-Out\tStack\tNet↓\nZé Lu @ aB3dE5fG7h\nDETAILS\t10\t\t30.50\t+20.50\n"
        "Bia @ -Z9yX8wV7uDETAILS\t20.50\t0\t0\t-20.50\n\t30.50\t0\t30.50\t0",
        "Player\tBuy-In\tBuy-Out\tStack\tNet↓\nZé Lu @ aB3dE5fG7h\nDETAILS\n10\t0\t30.50\t+20.50\n"
        "Bia @ -Z9yX8wV7u\t20.50\t0\t0\t-20.50\nDETAILS\n",
    ],
)
def test_a_night_reads_the_same_however_it_is_typed_or_pasted(text):
    assert nets(text) == {"Zé Lu": 2050, "Bia": -2050}


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("Ana, 50, 120\nBia, fifty, 20", "not_an_amount", 2),
        ("Ana, fifty, twenty\nBia, 50, 20\nCaio, 5, 2", "missing_column", 1),
        ("Ana, 50\nBia, 50, 20\nCaio, 5, 2", "missing_amount", 1),
        ("Ana, 50, 20\nBia\nCaio, 5, 2", "missing_amount", 2),
        ("Ana,50,20\nBia,50,50,20", "too_many_cells", 2),
        ("Ana;1.000;2.000\nBia;1.000;0", "ambiguous_amount", 1),
        ("Ana, 50, 20\n, 50, 80", "missing_name", 2),
        ("Ana, 50, 20\nBia, -50, 80", "negative_amount", 2),
        ("Ana;R$ 5;0\nBia;€ 5;10", "mixed_currencies", 2),
        ("name,buy-in,rebuy,cash-out\nAna,50,0,85\nBia,10,2,0", "separate_rebuys", 3),
        (POKERNOW[: POKERNOW.index("52250")], "missing_amount", 4),
        ("Ana 50\nBia 100 30\nCaio 10 80", "missing_amount", 1),
        ("Ana 50 ?\nBia 100 30\nCaio 10 80", "missing_amount", 1),
        ("Nome;Buy-in;Buy-in 2;Saída\nAna;5;;12\nBia;5;5;4", "separate_rebuys", 3),
        ("Nome;Entrada (R$);Saída (US$)\nAna;5;0\nBia;5;10", "mixed_currencies", None),
        ("Ana;R$ 1,000;R$ 2,000\nBia;R$ 1,000;0", "ambiguous_amount", 1),
        ("just words", "empty_ledger", None),
    ],
)
def test_what_is_unreadable_names_its_line_and_cause(text, code, line):
    with pytest.raises(Refusal) as caught:
        read_ledger(text)
    assert (caught.value.code, caught.value.extra.get("line")) == (code, line)


@pytest.mark.parametrize(
    "text",
    [
        "Ana;R$ 1.000;R$ 2.000\nBia;R$ 1.000;R$ 0",
        "Ana\t$1,000\t$2,000\nBia\t$1,000\t$0",
        "Ana;200;1.200\nBia;1.000;0",
        "Ana, 200, 1,200\nBia, 1,000, 0",
        "Player\tBuy-In\tStack\tNet\nAna\t500\t1,500\t+1,000\nBia\t1,000\t0\t-1,000",
    ],
)
def test_a_sign_or_the_sums_can_show_that_a_mark_separates_thousands(text):
    assert nets(text) == {"Ana": 100000, "Bia": -100000}


def test_a_heading_can_name_the_currency():
    assert read_ledger("Name;Buy-in (US$);Cash-out (USD)\nAna;5;0\nBia;5;10").currency == "USD"


def test_the_net_wins_over_its_row_with_a_warning():
    text = "name,buy_in,stack,nit_escrow,net\nAna,50,70,0,30\nBia,50,20,5,-30"
    assert nets(text) == {"Ana": 3000, "Bia": -3000}
    assert warnings(text) == ["net_disagrees", "nit_escrow"]


def test_a_player_can_be_called_total_and_totals_that_are_wrong_are_pointed_out():
    assert nets("Ana, 50, 100\nSoma, 50, 0") == {"Ana": 5000, "Soma": -5000}
    assert warnings("Ana, 50, 100\nBia, 50, 0\nTotal, 150, 150") == ["totals_disagree"]


def test_unreadable_times_do_not_stop_a_settlement():
    assert warnings("name,start,buy_in,net\nAna,01/02/2026 20:00,5,1\nBia,,5,-1") == ["times_ignored"]


def test_time_at_the_table_counts_overlapping_seats_once():
    players = settle(read_ledger(POKERNOW), CENTS).players
    assert {each.name: (each.minutes, each.still_seated) for each in players} == {
        "Téo2": (30, True),
        "lia": (180, True),
        "007": (170, False),
        "Téo": (120, False),
    }


@given(
    st.lists(st.integers(0, 10**6), min_size=2, max_size=9),
    st.randoms(),
    st.sampled_from(["0.001", "0.0025", "0.333"]),
)
def test_chips_worth_a_fraction_of_a_cent_still_balance(buy_ins, chance, chip_value):
    stacks = chance.sample(buy_ins, len(buy_ins))
    seats = [Seat(f"P{n}", Decimal(paid), Decimal(stacks[n])) for n, paid in enumerate(buy_ins)]
    players = settle(Ledger(seats), Terms(chip_value=Decimal(chip_value))).players
    assert sum(player.net_minor for player in players) == 0
    for seat, player in zip(seats, players, strict=True):
        assert abs(player.net_minor - seat.net * Decimal(chip_value) * 100) < 1
        assert min(player.buy_in_minor, player.cash_out_minor) >= 0


@given(st.integers(0, len(POKERNOW)), st.integers(0, 30), st.text(',;"\n\t-.0 @é\x00', max_size=4))
def test_a_damaged_ledger_is_settled_or_refused(start, length, insert):
    with suppress(Refusal):
        settlement = settle(read_ledger(POKERNOW[:start] + insert + POKERNOW[start + length :]), CENTS)
        assert sum(settlement.unsettled.values()) == sum(settlement.balances.values())


@pytest.mark.parametrize(
    "ledger",
    [
        "Nome;Entrada;Saldo\nAna;50;80\nBia;50;20",
        "Nome;Entrada;Saldo\nAna;50;30\nBia;50;-30",
        "Nome;Entrada;Saída;Saldo\nAna;50;80;30\nBia;50;20;-30",
        "Nome;Entrada;Lucro;Prejuízo\nAna;50;30;\nBia;50;;30",
        "Nome;Entrada;Saída;Lucro;Prejuízo\nAna;50;80;30;0\nBia;50;20;0;-30",
        "Name,Buy-in,Cash-out,Profit %\nAna,50,80,60\nBia,50,20,-60",
        "Name,Buy-in,Profit (%),Profit\nAna,50,60%,30\nBia,50,-60%,-30",
    ],
)
def test_columns_that_only_look_like_a_net(ledger):
    read = read_ledger(ledger)
    assert ([seat.net for seat in read.seats], read.warnings) == ([30, -30], [])


def test_a_percentage_does_not_stand_in_for_a_cash_out():
    with pytest.raises(Refusal, match="one of cash-out, stack or net"):
        read_ledger("Name,Buy-in,Profit %\nAna,50,60\nBia,50,-60")
