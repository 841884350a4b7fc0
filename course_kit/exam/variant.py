"""Each student's problems."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from course_kit.exam.drawing import svg
from course_kit.exam.roster import Student
from course_lib.exercises import find
from course_lib.exercises.bank import own
from course_lib.exercises.generators import TOPICS, exam_draws, topic_words
from course_lib.exercises.problem import Problem
from course_lib.exercises.questions import Choice, Number, Open
from course_lib.text import DataError, listing, number, quoted, refusal, say
from course_lib.views.markup import html


class Part(NamedTuple):
    letter: str
    question: Number | Choice | Open
    marks: int


class Item(NamedTuple):
    """A problem, with its working and its picture: those are slow to make, and shown twice."""

    student: Student
    topic: str  # or an exercise's id
    problem: Problem
    parts: list[Part]
    working: str
    picture: str


def topic_name(topic: str) -> str:
    """A topic as the answers and Moodle name it. In English that is what --topics takes."""
    return topic_words(topic)["name"].text() if topic in TOPICS else topic


def variants(students: Sequence[Student], seed: str, topics: Sequence[str]) -> Iterator[list[Item]]:
    """A student whose numeric answers to a problem are those of an earlier one draws it again."""
    exercises = {id: _exercise(id) for id in topics if id not in TOPICS}
    taken: set[tuple[object, ...]] = set()

    def drawn(topic: str, student: Student) -> Problem:
        if topic in exercises:
            return exercises[topic].shuffled(f"{seed}/{student.id}/{topic}")
        draws = exam_draws(topic, seed, student.id)
        while (problem := next(draws)).task.numbers:
            answers = topic, *(question.key for question in problem.task.numbers.values())
            if answers not in taken:
                taken.add(answers)
                break
        return problem

    for student in students:
        yield [_item(student, topic, drawn(topic, student)) for topic in topics]


def _exercise(id: str) -> Problem:
    try:
        problem = find(id)
    except DataError as error:
        if any(id in ids for ids in own.files().values()):  # it is there, but has a fault
            raise
        topics = say("unknown topic", topic=quoted(id), topics=listing(TOPICS))
        raise DataError(f"{topics}\n{error}") from None
    if not all(isinstance(q, Number | Choice | Open) for q in problem.questions.values()):
        raise refusal("not for an exam", id=quoted(id))
    return problem


def _item(student: Student, topic: str, problem: Problem) -> Item:
    weights = topic_words(topic).get("marks", {}).fields() if topic in TOPICS else {}
    parts = []
    for name, question in problem.questions.items():
        assert isinstance(question, Number | Choice | Open)
        marks = weights[name].whole() if name in weights else 1
        marks = len(question.points) if isinstance(question, Open) else marks
        parts.append(Part(problem.letters[name], question, marks))
    worked = problem.task.worked
    working = html(worked(problem.questions).blocks) if worked else ""
    picture = svg(problem.picture) if problem.picture else ""
    return Item(student, topic, problem, parts, working, picture)


def answer(question: Number | Choice | Open) -> str:
    """The value as a student would write it, or the number of the right option."""
    if isinstance(question, Number):
        return number(question.key, question.decimals, grouped=False)
    return str(question.key) if isinstance(question, Choice) else "…"
