"""A story, some data and the questions on them, for exercises, practice and exams alike."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from random import Random
from typing import TypeAlias

from course_lib.exercises.answers import is_blank
from course_lib.exercises.coding import Code
from course_lib.exercises.pictures import Plots
from course_lib.exercises.questions import Build, Choice, Mark, Number, Open, Status, bullets
from course_lib.exercises.routes import CARRY, Route, follow
from course_lib.text import DataError, _, say
from course_lib.views.document import Document, heading

Question: TypeAlias = Number | Choice | Build | Open | Code
Tag = Callable[[str, str], str]  # from an answer's name and a text, the text under its label
_BY_NAME = "**`{}`**: {}".format


@dataclass(kw_only=True)
class Task:
    """Data, and questions on them under their answer names. A kind of problem returns one."""

    questions: dict[str, Question] = field(default_factory=dict)
    data: Sequence[str] = ()  # blocks of Markdown
    worked: Callable[[Collection[str]], Document] | None = None  # for the answers named
    result: object = None  # what the answers were read from
    focus: object = None  # the cell asked about, the x to predict at, or the baseline
    picture: Plots | None = None
    routes: list[Route] = field(default_factory=list)
    in_working: Collection[str] = ()  # answers that the working reaches by another fraction

    def pick(self, *names: str) -> "Task":
        """Only these questions."""
        return replace(self, questions={name: self.questions[name] for name in names})

    def followed_through(self) -> "Task":
        """The task, in which each number knows what the answers before it can lead to."""
        questions, earlier = dict(self.questions), dict[str, set[float]]()
        for name, question in self.numbers.items():
            usual = sorted(follow(self.routes, name, earlier))
            questions[name] = question = replace(question, usual=usual)
            earlier[name] = question.keys
        return replace(self, questions=questions)

    @property
    def numbers(self) -> dict[str, Number]:
        return {name: q for name, q in self.questions.items() if isinstance(q, Number)}

    @property
    def is_telling(self) -> bool:
        """Whether every known mistake gives a wrong answer on these data."""
        return all(question.is_telling for question in self.numbers.values())


@dataclass(frozen=True)
class Problem:
    """A task with its story. Its texts are in the language that was set when it was made."""

    tier: str  # "warm-up", "standard" or "challenge"
    title: str
    story: str
    task: Task
    nudges: Sequence[str]  # the first hints; the numeric questions supply the last two
    moral: str = ""  # closes the solution
    lecture: int | None = None  # its number among the lecture's twelve exercises
    picture: Plots | None = None
    code: str = ""  # the model solution, if this is a "Write it yourself". It is only ever shown

    @property
    def questions(self) -> Mapping[str, Question]:
        return self.task.questions

    @property
    def letters(self) -> dict[str, str]:
        """The label of each question, in a form and on paper."""
        labels = chain(_("abcdefghijkl"), map(str, count(13)))
        return dict(zip(self.questions, labels, strict=False))

    def lettered(self, name: str, text: str) -> str:
        """A `Tag` for forms and paper. Only code needs an answer's name."""
        if self.code:
            return _BY_NAME(name, text)
        return f"**({self.letters[name]})** {text}" if len(self.questions) > 1 else text

    def shuffled(self, seed: str) -> "Problem":
        """The problem with its options in an order that depends on the seed alone.

        Questions that share their options share one order.
        """
        random, questions = Random(seed), dict(self.questions)
        orders: dict[frozenset[str], dict[str, float]] = {}
        for name, question in questions.items():
            if isinstance(question, Choice):
                draws = {option.text: random.random() for option in question.options}
                order = orders.setdefault(frozenset(draws), draws)
                options = sorted(question.options, key=lambda option: order[option.text])
                questions[name] = replace(question, options=options)
        return replace(self, task=replace(self.task, questions=questions))

    def given(self) -> list[str]:
        """The story, the data and any critical values."""
        return [self.story, *self.task.data, *(q.lookup for q in self.task.numbers.values())]

    def asked(self) -> list[str]:
        """The questions, how to answer a choice, and the precision to carry."""
        blocks = [block for name, q in self.questions.items() for block in named(name, q.pose())]
        if any(isinstance(question, Choice) for question in self.questions.values()):
            blocks.append(say("how to choose"))
        blocks += [say("code how")] * bool(self.code)
        return blocks + [precision()] * self.needs_precision

    @property
    def needs_precision(self) -> bool:
        return any(question.decimals and question.drift for question in self.task.numbers.values())

    def hints(self, tag: Tag = "`{}`: {}".format) -> list[str]:
        """From a nudge, through the method, to the method with the numbers in it."""
        numbers = self.task.numbers.items()
        rules = bullets([tag(name, q.rule) for name, q in numbers if q.rule])
        setups = bullets([tag(name, f"${q.setup}$") for name, q in numbers if q.setup])
        return [hint for hint in (*self.nudges, rules, setups) if hint]

    def solved(self, tag: Tag = _BY_NAME) -> list[str]:
        """The working, each answer, and what to take from them."""
        worked = self.task.worked
        working = [*worked(self.questions).blocks, heading(_("Answers"))] if worked else []
        numbers, bare = self.task.numbers.items(), self.task.in_working if worked else ()
        questions = {**self.questions, **{n: replace(q, setup="") for n, q in numbers if n in bare}}
        answers = [b for name, q in questions.items() for b in named(name, q.solve(), tag)]
        code = self.code and f"```python\n{self.code.replace('```', '')}\n```"
        return [*working, code, *answers, self.moral]

    def observed(self, answers: Mapping[str, object]) -> dict[str, object]:
        """The answers as `mark` takes them. A student's function is called here, and only here."""
        coded = {name: q for name, q in self.questions.items() if isinstance(q, Code)}
        return {n: coded[n].observe(a) if n in coded else a for n, a in answers.items()}

    def mark(self, answers: Mapping[str, object]) -> dict[str, Mark]:
        """A mark for every question, answered or not."""
        marks = {name: _mark(q, answers.get(name)) for name, q in self.questions.items()}
        accepted: dict[str, set[float]] = {}
        numbers = self.task.numbers
        # An answer that is accepted may be what another one was worked from.
        while new := [n for n in numbers if marks[n].status == Status.RIGHT and n not in accepted]:
            accepted |= {name: {numbers[name].read(answers[name])} for name in new}
            for name, question in numbers.items():
                if marks[name].status in (Status.WRONG, Status.COARSE):
                    followed = follow(self.task.routes, name, accepted)
                    marks[name] = question.mark(answers[name], followed)
        return marks


def precision() -> str:
    """What the tolerances assume of a student's working."""
    return say("carry decimals", n=CARRY, count=CARRY)


def named(name: str, blocks: Sequence[str], tag: Tag = _BY_NAME) -> list[str]:
    """Blocks, the first led by an answer's name."""
    return [tag(name, blocks[0]), *blocks[1:]]


def _mark(question: Question, answer: object) -> Mark:
    if is_blank(answer):
        return Mark(Status.BLANK, say("how to choose") if isinstance(question, Choice) else "")
    try:
        return question.mark(answer)
    except DataError as error:
        return Mark(Status.UNREAD, str(error))
