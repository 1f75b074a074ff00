import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from django.core.files import locks

from equity import warm_up
from equity.kernels import cache

WITHOUT_EQUITY = """
import sys, django
from django.core.management import call_command
django.setup()
import config.urls, config.server, equity.tasks, equity.services
call_command("check")
assert "numba" not in sys.modules
"""

AFTER_WARMING_UP = """
import django
django.setup()
from equity.warm_up import load_kernels
load_kernels()

from numba.core import event
from equity.omaha.showdown import showdown as omaha_showdown
from equity.questions import Question
from equity.services import calculate
from equity.showdown import showdown
with event.install_recorder("numba:compiler_lock") as recorder:  # taken to compile, and to read the cache
    for hands in (["AhKh", "QsQd"], ["AhKh", "Qs", ""], ["QQ+", "AK:0.5,22"], ["QQ+", "AK", "22+", "A2s+", "K2+"]):
        for board in ("", "2c7d9h", "2c7d9hJs", "2c7d9hJs3s"):
            for method in ("auto", "monte_carlo"):
                calculate(Question(hands, board, method=method, samples=100, next_cards=len(board) in (6, 8)))
    showdown([(0, 1), (2, 3)]), showdown([(0, 1), (2, 3)], [4, 5, 6], [7])
    for hands in (["AhKhQdJd", "2s3c4s5s"], ["AhKhQdJdTd", "2s3c4s5s"], ["AhKhQdJd", "2s", ""]):
        for board in ("", "2c7d9h", "2c7d9hJs", "2c7d9hJs3s"):
            for method in ("auto", "monte_carlo"):
                calculate(Question(hands, board, "", method, 100, next_cards=len(board) in (6, 8), game="omaha"))
    omaha_showdown([(0, 1, 2, 3), (4, 5, 6, 7)]), omaha_showdown([range(5), range(5, 10)], [20, 21, 22, 23], [30])
assert not recorder.buffer
"""


def run(program):
    env = os.environ | {"DJANGO_SETTINGS_MODULE": "tests.settings"}
    done = subprocess.run([sys.executable, "-c", program], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_what_computes_no_equity_does_not_import_the_compiler():
    run(WITHOUT_EQUITY)


def test_no_question_needs_the_compiler_once_a_process_is_warm():
    run(AFTER_WARMING_UP)


def test_a_kernel_that_another_process_is_compiling_is_left_for_later(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    ran = []
    cache.cache_folder().mkdir()
    with (cache.cache_folder() / "boards.lock").open("ab") as held:
        locks.lock(held, locks.LOCK_EX)
        warm_up.run_each_alone(
            {"boards": lambda: ran.append("boards"), "samples": lambda: (ran.append("samples"), held.close())}
        )
    assert ran == ["samples", "boards"]


def test_a_change_to_any_file_that_a_kernel_imports_gives_another_cache(tmp_path):
    equity = shutil.copytree(Path(warm_up.__file__).parent, tmp_path / "equity")

    def folder():
        program = "from equity.kernels.cache import cache_folder; print(cache_folder())"
        return subprocess.check_output([sys.executable, "-B", "-c", program], cwd=tmp_path)

    seen = [folder()]
    for name in ("kernels/evaluator.py", "kernels/omaha/seats.py", "cards.py", "views.py"):
        with (equity / name).open("a") as source:
            source.write("# changed\n")
        seen.append(folder())

    assert len(set(seen[:4])) == 4
    assert seen[4] == seen[3], "what no kernel imports costs no compiling"


def test_the_kernels_import_nothing_that_their_cache_does_not_follow():
    texts = "".join(source.read_text() for source in cache.SOURCES)

    imported = re.findall(r"^from (equity[.\w]*|\.\.\w*) import", texts, re.M)
    assert {name for name in imported if not name.startswith("equity.kernels.")} == {"equity.cards"}


def test_the_caches_of_other_versions_are_dropped(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    for folder in (cache.cache_folder(), tmp_path / f"feltbook-{'0' * 16}", tmp_path / "feltbook-notes"):
        folder.mkdir()

    cache.drop_other_versions()

    assert set(tmp_path.iterdir()) == {cache.cache_folder(), tmp_path / "feltbook-notes"}
