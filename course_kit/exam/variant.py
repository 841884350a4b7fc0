"""One student's problems."""

from typing import NamedTuple

from course_kit.exam.roster import Student
from course_lib.exercises.generators import for_exam
from course_lib.exercises.problem import Problem
from course_lib.exercises.questions import Choice, Number
from course_lib.text import _, number
from course_lib.views.markup import html


class Item(NamedTuple):
    """A problem, and its working as HTML: that is slow to make, and two files show it."""

    student: Student
    topic: str
    problem: Problem
    working: str


def topic_name(topic: str) -> str:
    """A topic as the answers and Moodle name it. In English that is what --topics takes."""
    return {
        "probability": _("probability"),
        "chi-square": _("chi-square"),
        "correlation": _("correlation"),
        # Translators: the exam's topic, the regression line.
        "line": _("line"),
        "r-squared": _("r-squared"),
        "dummies": _("dummies"),
    }[topic]


def variant(student: Student, seed: str, topics: list[str]) -> list[Item]:
    items = []
    for topic in topics:
        problem = for_exam(topic, seed, student.id)
        worked = problem.task.worked
        working = html(worked(problem.questions).blocks) if worked else ""
        items.append(Item(student, topic, problem, working))
    return items


def parts(problem: Problem) -> list[tuple[str, Number | Choice]]:
    """The questions under their letters."""
    lettered = []
    # Translators: the letters that label the parts of a problem.
    for letter, question in zip(_("abcdefghijkl"), problem.questions.values(), strict=False):
        assert isinstance(question, Number | Choice)
        lettered.append((letter, question))
    return lettered


def answer(question: Number | Choice) -> str:
    """The value as a student would write it, or the number of the right option."""
    if isinstance(question, Choice):
        return str(question.key)
    return number(question.key, question.decimals, grouped=False)
