"""Collect the translatable messages of each app into its Portuguese catalogue."""

import ast
import io
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

from .catalogues import ROOT

KEYWORDS = {
    **DEFAULT_KEYWORDS,
    "gettext_lazy": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
    "Remark": (2,),
    "Refusal": (2,),
    "Forbidden": (2,),
    "Conflict": (2,),
    "Gone": (2,),
    "Stale": (2,),
    "TimedOut": (2,),
    "Unavailable": (2,),
    "Skipped": (2,),
    "Limit": (3,),
}


def apps() -> list[str]:
    packages = {path.parent.name for path in ROOT.glob("*/__init__.py")}
    return sorted(packages - {"benchmarks", "scripts", "tests"})


def catalogue_path(app: str) -> Path:
    return ROOT / app / "locale" / "pt_BR" / "LC_MESSAGES" / "django.po"


def sources(app: str) -> Iterator[str]:
    for path in sorted((ROOT / app).rglob("*")):
        if path.suffix == ".py" and "migrations" not in path.parts:
            yield path.read_text(encoding="utf-8")
        elif "templates" in path.parts and path.is_file():
            # What `templatize` leaves is Python enough for the tokenizer once it is not indented.
            calls = templatize(path.read_text(encoding="utf-8"))
            yield "\n".join(line.strip() for line in calls.splitlines())


def coded_messages(app: str) -> Iterator[tuple[str, str]]:
    """Each template that a call gives right after its code, by which `core.wordings` finds it."""
    for path in sorted((ROOT / app).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case (
                    ast.Call(args=[ast.Constant(str(code)), ast.Constant(str(text)), *_])
                    | ast.Call(args=[ast.Constant(str(code)), ast.Call(args=[ast.Constant(str(text))]), *_])
                ) if re.fullmatch("[a-z_0-9]+", code):
                    yield code, text


def updated_catalogue(app: str) -> Catalog:
    """The messages that the app uses today, with the translations it already has."""
    known = [_catalogue(each) for each in (app, *apps())]  # a message that moves keeps its translation
    catalogue = Catalog(fuzzy=False)  # no locale: Babel would give Portuguese a third plural, for millions
    for source in sources(app):
        for _line, text, _comments, context in extract("python", io.BytesIO(source.encode()), KEYWORDS):
            old = next(filter(None, (each.get(text, context) for each in known)), None)
            catalogue.add(text, old.string if old else None, context=context)
    for code, text in sorted(set(coded_messages(app))):
        if text in catalogue:
            catalogue[text].auto_comments.append(f"code: {code}")
    return catalogue


@cache
def _catalogue(app: str) -> Catalog:
    path = catalogue_path(app)
    return read_po(io.BytesIO(path.read_bytes() if path.exists() else b""))


def write_catalogue(app: str) -> None:
    catalogue, path, body = updated_catalogue(app), catalogue_path(app), io.BytesIO()
    if not len(catalogue):
        return
    write_po(body, catalogue, width=0, omit_header=True, sort_output=True)
    # A header without dates, so that the file changes only when a message does.
    header = (
        'msgid ""\nmsgstr ""\n"Language: pt_BR\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n'
        '"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or apps():
        write_catalogue(name)
