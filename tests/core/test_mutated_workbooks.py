"""A workbook that is damaged as a file, or in any of its parts, is read or refused."""

import io
import random
import zipfile
from datetime import UTC, datetime

import openpyxl

from core.errors import Refusal
from tournaments.audits.reading import read_results
from tournaments.audits.rows import Options

PATCHES = [
    b"",
    b"<",
    b'"',
    b"-1",
    b"9" * 30,
    b"1e999",
    b"nan",
    b"\0",
    b"\xff",
    b"&x;",
    b"XFD1048576",
    b"</row>",
]


def workbook_parts():
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Tournament number", "Investment", "Return", "Date"])
    for number in (4001, 4002):
        book.active.append([number, 5.5, 20, datetime(2026, 3, 1, 18)])  # noqa: DTZ001
    book.save(content)
    archive = zipfile.ZipFile(content)
    return {name: archive.read(name) for name in archive.namelist() if "docProps" not in name}


def packed(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in parts.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def damaged(data, chance):
    values = [at + 1 for at, byte in enumerate(data) if byte in b'">']
    start = chance.choice(values) if chance.random() < 0.6 else chance.randrange(len(data))
    return data[:start] + chance.choice(PATCHES) + data[start + chance.choice([0, 1, 2, 4]) :]


def test_a_damaged_workbook_is_read_or_refused():
    parts, chance, outcomes = workbook_parts(), random.Random(0), set()
    for _ in range(400):
        name = chance.choice([None, "xl/worksheets/sheet1.xml", chance.choice(sorted(parts))])
        content = (
            packed(parts | {name: damaged(parts[name], chance)}) if name else damaged(packed(parts), chance)
        )
        try:
            read_results(content, Options(UTC))
            outcomes.add("read")
        except Refusal:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
