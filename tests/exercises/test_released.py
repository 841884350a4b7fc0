"""Students' notebooks hold ids, answer names and option numbers, so none of them may change."""

from pathlib import Path

from course_lib.exercises import bank, find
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


def test_every_entry_can_be_found_by_its_id():
    for name in bank.sets():
        for id, problem in bank.problems(name).items():
            assert find(id).title == problem.title
