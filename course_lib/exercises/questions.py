"""Four sorts of question. Each can pose itself, mark an answer, and show its own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from course_lib.exercises.answers import places, read_number
from course_lib.exercises.routes import CARRY, rounded
from course_lib.stats.line import fit_line
from course_lib.stats.table import contingency
from course_lib.text import DataError, _, number, refusal, say, tex

SLACK = 10.0**-CARRY  # for the rounding of the last product or quotient on a route


class Status(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    COARSE = "coarse"  # right as far as it goes, with too few digits
    UNREAD = "unread"  # not the sort of thing that was asked for
    BLANK = "blank"
    SELF_MARKED = "self-marked"


GOOD = {Status.RIGHT, Status.SELF_MARKED}


class Mark(NamedTuple):
    """The outcome of one answer, the words for the student, and the names of the mistakes met."""

    status: Status
    message: str = ""
    mistakes: tuple[str, ...] = ()

    @property
    def lead(self) -> str:
        """The verdict, to stand before the message."""
        leads = {"right": _("✓ Correct."), "wrong": _("✗ Not yet."), "blank": _("Not tried yet.")}
        return leads.get(self.status, "")


class Mistake(NamedTuple):
    """A common slip, and the value that it gives on this problem's data."""

    name: str
    value: float
    message: str


def bullets(items: Sequence[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def diagnosis(causes: Iterable[str]) -> str:
    """The one cause of a wrong value, or a list if several lead to it."""
    causes = list(dict.fromkeys(causes))
    return f"{say('several slips')}\n\n{bullets(causes)}" if len(causes) > 1 else "".join(causes)


@dataclass(frozen=True)
class Number:
    """A value to work out."""

    ask: str
    value: float
    decimals: int
    mistakes: Sequence[Mistake] = ()
    rule: str = ""  # a hint: the method
    setup: str = ""  # the last hint, in LaTeX: the method with this problem's numbers in it
    drift: float = 2 * 10**-CARRY  # how far rounding on the way can move the value; 0 if none
    lookup: str = ""  # a table of critical values, shown with the data
    usual: Sequence[float] = ()  # what the usual routes give, from earlier answers as rounded

    @property
    def margin(self) -> float:
        """How far from a value an answer may lie, if it was rounded at the end and on the way."""
        return 0.5 * 10.0**-self.decimals + self.drift if self.decimals else 1e-6

    @property
    def key(self) -> float:
        """The answer as it is typed."""
        return rounded(self.value, self.decimals) if self.decimals else round(self.value)

    @property
    def keys(self) -> set[float]:
        """Every answer that the usual routes end in."""
        ends = [value + side * SLACK for value in (self.value, *self.usual) for side in (-1, 1)]
        return {rounded(end, self.decimals) for end in ends} if self.decimals else {self.key}

    @property
    def tolerance(self) -> float:
        """For an exam: one distance, from the value or the key, that takes in the usual routes."""
        gaps = [abs(end - self.value) for end in (*self.usual, *self.keys)]
        gaps += [abs(key - self.key) for key in self.keys]
        return max(self.margin, max(gaps) + SLACK / 10) if self.usual else self.margin

    @property
    def is_telling(self) -> bool:
        """Whether no known mistake, once rounded, could pass for the answer."""
        gaps = [abs(mistake.value - self.value) - 2 * self.margin for mistake in self.mistakes]
        return all(round(gap, 9) > 0 for gap in gaps)

    @property
    def suits_an_exam(self) -> bool:
        """Whether every known mistake lies outside the tolerance."""
        slips = [v for m in self.mistakes for v in (m.value, rounded(m.value, self.decimals))]
        gaps = [abs(slip - right) for slip in slips for right in (self.value, self.key)]
        return min(gaps) > self.tolerance

    def also(self, *mistakes: Mistake) -> "Number":
        """The same question, with more known mistakes."""
        return replace(self, mistakes=[*self.mistakes, *mistakes])

    def pose(self) -> list[str]:
        if not self.decimals:
            return [self.ask]
        return [say("ask with decimals", ask=self.ask, n=self.decimals, count=self.decimals)]

    def read(self, answer: object) -> float:
        return read_number(answer, thousands=abs(self.value) >= 1000)

    def mark(self, answer: object, followed: Iterable[float] = ()) -> Mark:
        """`followed` is what the routes give from the student's own accepted answers."""
        given = self.read(answer)
        if abs(given - self.value) <= self.margin or self._is_among(given, followed):
            return Mark(Status.RIGHT)
        met = [m for m in self.mistakes if abs(given - m.value) <= self.margin]
        if not met and self._is_among(given, self.usual):
            return Mark(Status.RIGHT)
        more = say("give decimals", n=self.decimals, count=self.decimals)
        if isinstance(answer, float) and places(given) == self.decimals - 1:  # 50.60 comes as 50.6
            more += " " + say("keep more decimals")
        coarse = places(given, answer) < self.decimals and _rounds_to(self.value, given)
        if coarse and not met:
            return Mark(Status.COARSE, say("rounded too far") + " " + more)
        telling = places(given) or abs(given) >= 10  # a single digit matches too much
        met = met or [m for m in self.mistakes if telling and _rounds_to(m.value, given)]
        if met:
            causes = [mistake.message for mistake in met]
            if coarse and rounded(self.key, places(given)) == given:
                causes.append(say("or rounded too far") + " " + more)
            return Mark(Status.WRONG, diagnosis(causes), tuple(mistake.name for mistake in met))
        close = self.decimals and abs(given - self.value) <= 0.02 * abs(self.value)
        return Mark(Status.WRONG, say("close answer" if close else "unknown slip"))

    def _is_among(self, given: float, values: Iterable[float]) -> bool:
        """Whether it is one of the values, to the decimals asked for or more."""
        half = 0.5 * 10.0 ** -max(places(given), self.decimals)
        return any(abs(given - value) <= half + SLACK for value in values)

    def solve(self) -> list[str]:
        shown = number(self.key, self.decimals)
        sign = "=" if abs(self.key - self.value) < 1e-9 else r"\approx"
        return [f"${self.setup} {sign} {tex(shown)}$" if self.setup else f"**{shown}**"]


def _rounds_to(value: float, given: float) -> bool:
    """Whether `given` is `value` with fewer digits. A bare 0 or 1 for a fraction is a guess."""
    kept = places(given)
    return bool(kept or abs(value) >= 1) and abs(given - value) <= 0.5 * 10.0**-kept + 1e-9


class Option(NamedTuple):
    text: str
    why: str  # why it is right, or what is wrong with it
    place: int  # as the author listed it: 0 is the right one


@dataclass(frozen=True)
class Choice:
    """Options to choose among, by number."""

    ask: str
    options: Sequence[Option]

    @property
    def key(self) -> int:
        return [option.place for option in self.options].index(0) + 1

    def pose(self) -> list[str]:
        return [self.ask, "\n".join(f"{i}. {o.text}" for i, o in enumerate(self.options, 1))]

    def mark(self, answer: object) -> Mark:
        try:
            option = dict[float, Option](enumerate(self.options, 1))[read_number(answer)]
        except (DataError, KeyError):
            raise refusal("answer not option", last=len(self.options)) from None
        if option.place:
            return Mark(Status.WRONG, option.why, (f"distractor-{option.place}",))
        return Mark(Status.RIGHT, option.why)

    def solve(self) -> list[str]:
        right = self.options[self.key - 1]
        return [f"**{self.key}.** {right.text}", right.why]


class Condition(NamedTuple):
    name: str
    holds: Callable[[Any], object]  # of a LineFit for points, and of a Contingency for counts
    message: str  # for when it does not


def result_of(data: tuple[Any, ...]) -> object:
    return fit_line(*data) if len(data) == 2 else contingency(*data)


@dataclass(frozen=True)
class Build:
    """Data to make in a lab: (x, y) for points, or (counts,) for a table."""

    ask: str
    start: tuple[Any, ...]
    example: tuple[Any, ...]
    conditions: Sequence[Condition]  # in order: each may rely on those before it
    lab: str = ""  # the lesson's own lab, if it suits better than ScatterLab or TableLab
    labels: Mapping[str, Sequence[str]] = field(default_factory=dict)  # a table's rows and columns

    @property
    def key(self) -> str:
        return self.call(self.example)

    @property
    def lab_name(self) -> str:
        return self.lab or ("ScatterLab" if len(self.start) == 2 else "TableLab")

    def call(self, data: tuple[Any, ...]) -> str:
        return f"cl.{self.lab_name}({', '.join(map(str, data))})"

    def pose(self) -> list[str]:
        return [self.ask, say("how to build", call=self.call(self.start))]

    def mark(self, lab: Any) -> Mark:
        if len(self.start) == 2 and hasattr(lab, "x") and hasattr(lab, "y"):
            return self.mark_data((lab.x, lab.y))
        if len(self.start) == 1 and getattr(lab, "counts", None) is not None:
            return self.mark_data((lab.counts,))
        raise refusal("answer not lab", call=self.call(self.start))

    def mark_data(self, data: tuple[Any, ...]) -> Mark:
        result = result_of(data)
        for condition in self.conditions:
            if not condition.holds(result):
                return Mark(Status.WRONG, condition.message, (condition.name,))
        return Mark(Status.RIGHT)

    def solve(self) -> list[str]:
        return [say("example build", call=self.key)]


@dataclass(frozen=True)
class Open:
    """A proof or an explanation, which students mark for themselves."""

    ask: str
    model: Sequence[str]
    points: Sequence[str]
    key = True

    def pose(self) -> list[str]:
        return [self.ask, say("how to self mark")]

    def mark(self, answer: object) -> Mark:
        said = str(answer).strip().casefold()
        if said not in ("true", "1", "yes", _("yes")):
            return Mark(Status.BLANK, say("answer not true"))
        return Mark(Status.SELF_MARKED, "\n\n".join(self._checklist()))

    def solve(self) -> list[str]:
        return [*self.model, *self._checklist()]

    def _checklist(self) -> list[str]:
        return [say("full answer"), bullets(self.points)]
