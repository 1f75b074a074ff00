"""The examples in docstrings run."""

import doctest
from importlib import import_module

import pytest

from scripts.catalogues import ROOT
from scripts.messages import apps

MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for app in apps()
    for path in sorted((ROOT / app).rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_in_docstrings_hold(name):
    outcome = doctest.testmod(import_module(name))
    assert outcome.attempted
    assert not outcome.failed
