import io
import tracemalloc
import zipfile
from datetime import UTC, date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import Refusal
from core.limits import TABLE_ROWS, WORKBOOK_BYTES, WORKBOOK_ELEMENTS
from core.money import Money
from core.tables import match_columns, read_any_table, read_table, write_csv

COLUMNS = {"name": ["name", "nome"], "paid": ["buy in", "entrada"], "day": ["date", "data"]}
CLEAN = "name,buy_in\nJoão,1020.50\nBia,30\n"
SAO_PAULO = ZoneInfo("America/Sao_Paulo")


def read(content):
    return read_table(content, COLUMNS, required=["name", "paid"])


def contents(content):
    table = read(content)
    return list(zip(table.texts("name"), table.amounts("paid")["paid"], strict=True))


def amounts(*cells):
    return [paid for _, paid in contents("name\tbuy in\n" + "".join(f"Ana\t{cell}\n" for cell in cells))]


def times(*cells, **options):
    table = read("name\tbuy in\tdate\n" + "".join(f"Ana\t1\t{cell}\n" for cell in cells))
    return table.times("day", zone=SAO_PAULO, **options)["day"]


def refusal(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return caught.value.code, caught.value.extra.get("line")


def workbook(*sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


SAVED = {
    "utf-8 with a mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Excel in Portuguese": "Nome;Entrada (R$)\r\nJoão;R$ 1.020,50\r\nBia;30\r\n;\r\n".encode("cp1252"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "declared separator": "sep=:\n" + CLEAN.replace(",", ":"),
    "titles": "Tuesday, at home\nMade on;2026-03-03\n\n" + CLEAN,
    "labelled totals": CLEAN + "\nTOTAL:,1050.50\n",
    "bare totals": CLEAN + ",1050.50\n",
    "joined files": "name,buy_in\nJoão,1020.50\nname,buy_in\nBia,30",
    "markdown": "```\n| name | buy in |\n|---|--:|\n| João | 1,020.50 |\n| Bia | 30 |\n```",
    "aligned": "name    buy in\nJoão    1020,50\nBia     30",
    "lines kept in one column": '"name,buy_in"\n"""João"",1020.50"\n"""Bia"",30"',
    "workbook": workbook(
        [["Notes"]], [["Tuesday"], [], ["Nome", "Entrada"], ["João", 1020.5], ["Bia", "30"]]
    ),
    "workbook of whole lines": workbook([[line] for line in CLEAN.splitlines()]),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(way):
    assert contents(SAVED[way]) == [("João", Decimal("1020.50")), ("Bia", 30)]


def test_rows_keep_their_line_numbers():
    assert read('Title\n\nname,buy in\n"Ana\nLu",1\n\nBia,2').lines == [4, 7]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("name,buy in\nAna,10,50", ("too_many_cells", 2)),
        ('name,buy in\n"Ana,10\n"Bia",20\n', ("unclosed_quote", 2)),
        ('name,buy in\nAna,10\nBia,"20', ("unclosed_quote", 3)),
        ("Ana,10,5\nname,buy in,out\nBia,20,1", ("row_above_header", 1)),
        ("name,buy in,Buy-in\nAna,1,2", ("ambiguous_column", None)),
        ("name,prize\nAna,1", ("missing_column", None)),
        ("", ("missing_column", None)),
        (b"\xd0\xcf\x11\xe0 an old workbook", ("not_a_table", None)),
        (workbook([["name", "buy in"]])[:-30], ("unreadable_workbook", None)),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_faulty_table_is_refused_with_its_cause_and_line(content, expected):
    assert refusal(contents, content) == expected


def test_a_table_past_a_limit_is_refused():
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(WORKBOOK_BYTES.maximum + 1))
    for content in (bomb.getvalue(), CLEAN + "a,1\n" * TABLE_ROWS.maximum, "a," * 300, "," * 10**6):
        assert refusal(read, content)[0] == "too_large"


@pytest.mark.parametrize(
    ("part", "end", "element"),
    [("xl/styles.xml", b"</cellXfs>", b"<xf/>"), ("xl/worksheets/sheet2.xml", b"</row>", b"<c/>")],
)
def test_a_small_workbook_of_countless_elements_is_refused(part, end, element):
    source, bomb = zipfile.ZipFile(io.BytesIO(workbook([["name", "buy in"], ["Ana", 1]]))), io.BytesIO()
    padded = source.read(part).replace(end, element * WORKBOOK_ELEMENTS.maximum + end, 1)
    with zipfile.ZipFile(bomb, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, padded if name == part else source.read(name))
    assert refusal(read, bomb.getvalue())[0] == "too_large"


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_a_workbook_whose_directory_lies_is_not_unpacked(method):
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", method) as archive:
        archive.writestr("[Content_Types].xml", bytes(40 * 2**20))
        archive.getinfo("[Content_Types].xml").file_size = 100
    tracemalloc.start()
    try:
        assert refusal(read, bomb.getvalue())[0] == "unreadable_workbook"
        assert tracemalloc.get_traced_memory()[1] < 20 * 2**20
    finally:
        tracemalloc.stop()


def test_the_closest_heading_wins():
    headings = ["Prêmio de Recompensa", "Prêmio (USD)", "Rebuy", "Total Buy-In", "Resultdo"]
    wanted = {"prize": ["premio"], "paid": ["buy in"], "net": ["resultado"], "stake": ["stake"]}
    assert match_columns(headings, wanted) == {"prize": 1, "paid": 3, "net": 4}


def test_a_table_of_unknown_columns_can_be_mapped():
    table = read_any_table("Export;2026\nWho;Where;Spent;Won\nAna;Club;1,5;0")
    assert list(table.headings) == ["Who", "Where", "Spent", "Won"]
    assert table.matching({"cost": ["Spent"]}).amounts("cost") == {"cost": [Decimal("1.5")]}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1,234,567", "1234567"),
        ("1 234,5", "1234.5"),
        ("1'234.50", "1234.5"),
        ("0.125", "0.125"),
        ("-R$ 5,00", "-5"),
        ("US$ -5", "-5"),
        ("−5 €", "-5"),
        ("($5.25)", "-5.25"),
        ("5-", "-5"),
        ("+.5", "0.5"),
        ("R$ -", "0"),
    ],
)
def test_amounts_are_read_as_people_write_them(text, value):
    assert amounts(text) == [Decimal(value)]


@pytest.mark.parametrize(
    "text", ["fifty", "5k", "1,2,3", "12 34", "NaN", "1E+15", "--5", "(5", "5²", "5 ABC"]
)
def test_what_is_not_an_amount_is_refused(text):
    assert refusal(amounts, "1", text) == ("not_an_amount", 3)


def test_an_ambiguous_amount_is_settled_by_the_rest_of_the_file_or_refused():
    assert amounts("1.234", "0,50", "")[::2] == [1234, None]
    assert amounts("1.234", "0.50")[0] == Decimal("1.234")
    assert contents("name;buy in;other\nAna;1.234;2,5") == [("Ana", 1234)]
    assert contents(workbook([["name", "buy in"], ["Ana", 1.234]])) == [("Ana", Decimal("1.234"))]
    assert refusal(amounts, "50", "1.234") == ("ambiguous_amount", 3)
    assert refusal(amounts, "1.234", "0.5", "0,5") == ("ambiguous_amount", 2)


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-25 19:30",
        "2026-03-25T22:30:00.000Z",
        "2026/03/25 20:30 -0200",
        "25/03/2026 19h30",
        "3/25/26 7:30 PM",
        "25 de março de 2026 às 19:30",
        "Mar 25, 2026, 7:30 pm",
        "46106,8125",
    ],
)
def test_times_are_read_as_people_write_them(text):
    assert times(text) == [datetime(2026, 3, 25, 22, 30, tzinfo=UTC)]


def test_the_order_of_day_and_month_is_shown_or_given_and_never_guessed():
    assert times("01/02/2026", "13/02/2026")[0].date() == date(2026, 2, 1)
    assert times("01/02/2026", order="month_first")[0].date() == date(2026, 1, 2)
    assert refusal(times, "03/03/2026", "01/02/2026") == ("ambiguous_date", 3)
    assert refusal(times, "13/02/2026", "02/13/2026") == ("mixed_dates", 3)
    assert refusal(times, "30/02/2026") == ("not_a_date", 2)


@given(
    st.text("=+-@'\",;\t\n aã1", min_size=1).filter(str.strip),
    st.integers(-(10**9), 10**9),
    st.sampled_from(["BRL", "KWD", "JPY"]),
    st.sampled_from(["en", "pt-br"]),
)
def test_an_export_reads_back_and_holds_no_formula(text, minor, currency, language):
    money = Money(minor, currency)
    exported = write_csv(["name", "buy in"], [[text, money]], language=language)
    assert contents(exported) == [(text.strip(), money.amount)]
    assert read(exported).rows[0].cells[0][0] not in "=+-@"


@given(st.text('ab1.,;\t"\n-|/: ', max_size=60))
def test_any_text_is_read_or_refused(text):
    try:
        table = read("name,buy in,date\n" + text)
        assert len(table.amounts("paid")["paid"]) == len(table.times("day", zone=UTC)["day"])
    except Refusal as error:
        assert "%(" not in str(error)  # noqa: PT017
