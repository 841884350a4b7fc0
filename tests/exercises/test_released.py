"""Students' notebooks hold ids, answer names and option numbers, so none of them may change."""

import hashlib
import re
from pathlib import Path

import pytest

from course_lib.exercises import bank, find, mixing
from course_lib.exercises.questions import Choice, Number


def part(name, question):
    if isinstance(question, Choice):
        return f"{name}=options:" + "".join(str(option.place) for option in question.options)
    return f"{name}={question.key}" if isinstance(question, Number) else name


def test_every_released_id_keeps_its_answer_names_keys_and_option_numbers():
    lines = Path(__file__).with_name("released.txt").read_text(encoding="utf-8").splitlines()
    released = {id: parts for id, *parts in map(str.split, lines) if id != "#"}
    assert len(released) > 111
    now = {id: [part(*named) for named in find(id).questions.items()] for id in released}
    assert now == released


SEEDS = [*range(40), 999_999, 1_000_003]
# Recorded while there were six topics.
PRACTICE = {
    "probability": "dc87bbe8d79db777",
    "chi-square": "4b63eac93c47e573",
    "correlation": "7eee82164fe1be5c",
    "line": "4ae5cdad92f5d424",
    "r-squared": "fd5ac2faaf424a55",
    "dummies": "9d51d95e13b1e70c",
    "mixed": "9c7c22ac511b542b",
}


def digest(record):
    return hashlib.sha256(repr(record).encode()).hexdigest()[:16]


def numbers_and_order(problem):
    parts = [
        (name, question.key, [option.place for option in getattr(question, "options", [])])
        for name, question in problem.questions.items()
    ]
    return re.findall(r"\d+", problem.task.data[0]), parts


@pytest.mark.parametrize("topic", PRACTICE)
def test_a_practice_id_keeps_its_data_and_its_option_numbers(topic):
    assert digest([numbers_and_order(find(f"{topic}/{seed}")) for seed in SEEDS]) == PRACTICE[topic]


def test_a_mock_paper_keeps_its_problems():
    assert digest([mixing.paper(seed) for seed in SEEDS]) == "936b671bd6b8e992"


def test_every_entry_can_be_found_by_its_id():
    for name in bank.sets():
        for id, problem in bank.problems(name).items():
            assert find(id).title == problem.title
