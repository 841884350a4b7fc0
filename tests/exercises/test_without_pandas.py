"""Exercises must run where there is only NumPy, with some other source of tail probabilities."""

import subprocess
import sys

SCRIPT = """
import sys

import course_lib.stats.tails

for name in [*sys.modules, "pandas", "formulaic", "statsmodels"]:
    if name.partition(".")[0] in ("scipy", "pandas", "formulaic", "statsmodels"):
        sys.modules[name] = None  # so importing it fails

import course_lib as cl
from course_lib.exercises import bank, find
from course_lib.exercises.generators import TOPICS

ids = [id for name in bank.sets() for id in bank.entries(name)]
for id in [*ids, *(cl.practice(topic, 1).id for topic in TOPICS)]:
    keys = {name: question.key for name, question in find(id).questions.items()}
    answers = {name: eval(key) if isinstance(key, str) else key for name, key in keys.items()}
    if find(id).code:  # as it is kept
        assert {mark.status for mark in find(id).mark(keys).values()} == {"right"}, id
    else:
        assert cl.check(id, **answers).correct, id
    cl.exercise(id), cl.hint(id), cl.solution(id)
"""


def test_every_exercise_is_posed_marked_and_solved_without_pandas_or_scipy():
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
