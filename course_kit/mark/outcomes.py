"""How each question went for one student. Only the answers in a file are used, not its marks."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from course_kit.exam.roster import Student
from course_lib.exercises.form import mark_kept
from course_lib.exercises.problem import Problem
from course_lib.exercises.questions import Mark, Open, Status
from course_lib.text import _
from course_lib.work.records import Work

MOST_ATTEMPTS = 200  # at one exercise; no student makes so many

Part = tuple[str, str]  # an exercise's id, and the name of one of its answers


class Outcome(Enum):
    FIRST_TRY = auto()
    LATER = auto()
    AFTER_SOLUTION = auto()
    WRITTEN = auto()
    WRONG = auto()
    NOT_TRIED = auto()

    @property
    def label(self) -> str:
        return [
            _("Right at the first try"),
            _("Right at a later try"),
            _("Right after opening the solution"),
            _("Self-marked"),
            _("Still wrong"),
            _("Not tried"),
        ][self.value - 1]


@dataclass
class Result:
    """Without `outcomes`, nothing that could be marked was handed in."""

    student: Student
    notes: list[str] = field(default_factory=list)
    outcomes: dict[Part, Outcome] | None = None
    slips: dict[tuple[Part, tuple[str, ...]], str] = field(default_factory=dict)  # and the advice
    tries: Counter[str] = field(default_factory=Counter)  # at each exercise, set or not

    def outcome(self, part: Part) -> Outcome:
        return (self.outcomes or {}).get(part, Outcome.NOT_TRIED)

    def tally(self, problems: Mapping[str, Problem]) -> Counter[Outcome]:
        return Counter(map(self.outcome, parts(problems)))

    def mark(self, work: Work, problems: Mapping[str, Problem]) -> None:
        """Goes through the attempts in the order in which they were made."""
        self.outcomes, solved = {}, set()
        for record in work.records:
            if record.kind == "opened" and record["what"] == "solution":
                solved.add(record.id)
            elif record.kind == "attempt":
                self.tries[record.id] += 1
                if record.id in problems and self.tries[record.id] <= MOST_ATTEMPTS:
                    for name, mark in mark_kept(problems[record.id], record["answers"]).items():
                        self._take((record.id, name), mark, record.id in solved)

    def _take(self, part: Part, mark: Mark, after_solution: bool) -> None:
        """An answer that could not be read, or has too few digits, is not counted as a try."""
        assert self.outcomes is not None
        if (before := self.outcome(part)) not in (Outcome.NOT_TRIED, Outcome.WRONG):
            return
        if mark.status == Status.WRONG:
            self.outcomes[part] = Outcome.WRONG
            if mark.mistakes:
                self.slips[part, mark.mistakes] = mark.message
        elif mark.status == Status.SELF_MARKED:
            self.outcomes[part] = Outcome.WRITTEN
        elif mark.status == Status.RIGHT and after_solution:
            self.outcomes[part] = Outcome.AFTER_SOLUTION
        elif mark.status == Status.RIGHT:
            self.outcomes[part] = Outcome.LATER if before == Outcome.WRONG else Outcome.FIRST_TRY


def parts(problems: Mapping[str, Problem]) -> list[Part]:
    return [(id, name) for id, problem in problems.items() for name in problem.questions]


def score(tally: Counter[Outcome]) -> int:
    """A point for each answer that the student found without the solution."""
    return tally[Outcome.FIRST_TRY] + tally[Outcome.LATER]


def full_score(problems: Mapping[str, Problem]) -> int:
    """Proofs and explanations cannot be checked, so they carry no points."""
    return sum(not isinstance(q, Open) for p in problems.values() for q in p.questions.values())
