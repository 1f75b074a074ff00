import os
import subprocess
import sys

from django.core.files import locks

from equity import warm_up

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
from config.warm_up import warm_up
warm_up()

from numba.core import event
from equity.questions import Question
from equity.services import calculate
from equity.showdown import showdown
with event.install_recorder("numba:compiler_lock") as recorder:  # taken to compile, and to read the cache
    for hands in (["AhKh", "QsQd"], ["AhKh", "Qs", ""], ["QQ+", "AK:0.5,22"], ["QQ+", "AK", "22+", "A2s+", "K2+"]):
        for board in ("", "2c7d9h", "2c7d9hJs", "2c7d9hJs3s"):
            for method in ("auto", "monte_carlo"):
                calculate(Question(hands, board, method=method, samples=100, next_cards=len(board) in (6, 8)))
    showdown([(0, 1), (2, 3)]), showdown([(0, 1), (2, 3)], [4, 5, 6], [7])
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
    with (tmp_path / "boards.lock").open("ab") as held:
        locks.lock(held, locks.LOCK_EX)
        warm_up.run_each_alone(
            {"boards": lambda: ran.append("boards"), "samples": lambda: (ran.append("samples"), held.close())}
        )
    assert ran == ["samples", "boards"]
