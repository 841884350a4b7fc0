"""One problem as a form: what the student has put in it, and what the page shows in return."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from course_lib import work
from course_lib.exercises.answers import is_blank
from course_lib.exercises.builds import lab_for
from course_lib.exercises.mixing import unmixed
from course_lib.exercises.problem import Problem, Question, precision
from course_lib.exercises.questions import GOOD, Build, Choice, Mark, Number, Open, Status
from course_lib.labs.core.encode import Frame, frame
from course_lib.labs.core.lab import Screen
from course_lib.text import _, say
from course_lib.views import markup
from course_lib.views.document import heading

_LONE_HEADING = re.compile(r"<th [^>]*>([^<]+)</th>((?:<th [^>]*></th>)+)")


def prose(blocks: Sequence[str]) -> str:
    return _LONE_HEADING.sub(_spanning, markup.typeset(markup.html(blocks)))


def _spanning(found: re.Match[str]) -> str:
    """Markdown cannot spread a heading over the unnamed columns that follow it."""
    return f'<th colspan="{1 + found[2].count("<th")}">{found[1]}</th>'


def phrase(text: str) -> str:
    return markup.typeset(markup.inline(text))


def mark_kept(problem: Problem, answers: Mapping[str, Any]) -> dict[str, Mark]:
    """Marks answers in the plain data that a form holds and the work file keeps."""
    given = dict(answers)
    for name, question in problem.questions.items():
        if isinstance(question, Open) and not is_blank(given.get(name)):
            given[name] = True
        elif isinstance(question, Build) and name in given:
            given[name] = lab_for(question, given[name])
    return problem.mark(given)


class Form:
    """It opens as the student left it. A mark lasts until its answer is changed."""

    def __init__(self, id: str, problem: Problem, title: str) -> None:
        self.id, self.problem, self.title, self._kept_as = id, problem, title, unmixed(id)
        # "Write it yourself" is answered in a code cell, so its form has only hints and a solution.
        questions, done = {} if problem.code else problem.questions, work.read()
        self._hints = problem.hints(problem.lettered)
        self.answers = done.answers(self._kept_as) if questions else {}
        self._opened = set(done.opened(self._kept_as))
        builds = {name: q for name, q in questions.items() if isinstance(q, Build)}
        self._starts = {name: work.plain(lab_for(q)) for name, q in builds.items()}
        self.labs = {name: lab_for(q, self.answers.get(name)) for name, q in builds.items()}
        tried = [attempt["answers"] for attempt in done.of("attempt", self._kept_as)]
        checked = {n: a for n, a in self.answers.items() if any(t.get(n) == a for t in tried)}
        marks = mark_kept(problem, checked) if checked else {}
        self.marks = {name: mark for name, mark in marks.items() if name in checked}

    def put(self, values: Mapping[str, object]) -> None:
        """Takes what the fields hold. An open question's ticks come as "name.ticks"."""
        changed = {n: v for n, v in values.items() if str(self.answers.get(n, "")) != str(v)}
        for name, value in changed.items():
            # The list to mark oneself against stays while the answer is improved.
            if name in self.marks and not (value and self.marks[name].status == Status.SELF_MARKED):
                del self.marks[name]
        self.answers = {n: a for n, a in (self.answers | changed).items() if a != ""}

    def values(self) -> Frame:
        """What the fields are to hold. Answers given to `check` need not be text."""
        typed = {name: a for name, a in self.answers.items() if name not in self.labs}
        return {name: a if isinstance(a, bool | list) else str(a) for name, a in typed.items()}

    def take_lab(self, name: str) -> None:
        """After Reset, the student's own last data are still the ones to keep."""
        held = work.plain(self.labs[name])
        if held != self._starts[name] or name not in self.answers:
            self.put({name: held})
        elif held != self.answers[name]:
            self.marks.pop(name, None)

    def keep(self) -> None:
        if not self.problem.code and self.answers != work.read().answers(self._kept_as):
            work.record_draft(self._kept_as, self.answers)

    def check(self) -> None:
        for name in self.labs:
            self.take_lab(name)
        given = self.answers | work.plain(self.labs)
        self.marks = mark_kept(self.problem, given)
        work.record_attempt(self._kept_as, given, self.marks)

    def open(self, what: str) -> None:
        self._opened.add(what)
        work.record_opened(self._kept_as, what)

    @property
    def unopened(self) -> list[str]:
        hints = (f"hint {n}" for n in range(1, len(self._hints) + 1))
        return [hint for hint in hints if hint not in self._opened]

    @property
    def solved(self) -> bool:
        return "solution" in self._opened

    @property
    def score(self) -> int:
        return sum(mark.status in GOOD for mark in self.marks.values())

    def card(self) -> Frame:
        """What never changes."""
        problem, plots = self.problem, self.problem.picture
        fields = {} if problem.code else problem.questions
        return {
            "id": self.id,
            "title": phrase(self.title),
            "given": prose(problem.given() if fields else problem.given() + problem.asked()),
            "picture": plots and frame(Screen(plots.alt, plots.scenes, ()), [], 0),
            "fields": [self._field(*named) for named in fields.items()],
            "note": prose([precision()] * problem.needs_precision),
        }

    def _field(self, name: str, question: Question) -> Frame:
        field = {"name": name, "sort": type(question).__name__.lower()}
        field["ask"] = phrase(self.problem.lettered(name, question.pose()[0]))
        if isinstance(question, Choice):
            return field | {"options": [phrase(option.text) for option in question.options]}
        if isinstance(question, Open):
            return field | {"points": list(map(phrase, question.points))}
        return field

    def shown_marks(self) -> Frame:
        return {name: self._shown(name, mark) for name, mark in self.marks.items()}

    def _shown(self, name: str, mark: Mark) -> Frame:
        match mark.status, self.problem.questions[name]:
            case Status.RIGHT | Status.WRONG, _any:
                text = f"{heading(mark.lead)} {mark.message}"
            case Status.SELF_MARKED, _any:
                text = say("form mark yourself")
            case Status.UNREAD, Number():
                text = say("form needs a number")
            case Status.BLANK, question:
                text = say("form open is blank") if isinstance(question, Open) else mark.lead
            case _other:
                text = mark.message
        return {"status": str(mark.status), "text": prose([text])}

    def verdict(self) -> str:
        """The marks in a few words, beside the buttons."""
        statuses = [mark.status for mark in self.marks.values()]
        n = len(self.problem.questions)
        if n == 1 or len(statuses) < n or Status.SELF_MARKED in statuses:
            return ""
        right = self.score
        return say("form all right" if right == n else "form some right", right=right, n=n)

    def help(self) -> list[str]:
        """The hints and the solution, as far as they were opened."""
        shown, last = [], len(self._hints)
        for n, hint in enumerate(self._hints, 1):
            if f"hint {n}" in self._opened:
                shown.append([heading(_("Hint {n} of {last}").format(n=n, last=last)), hint])
        if self.solved:
            shown.append([heading(_("Solution")), *self.problem.solved(self.problem.lettered)])
        return list(map(prose, shown))
