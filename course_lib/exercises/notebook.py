"""Finding a problem by its id, and answering it by a call."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from numbers import Integral

from course_lib import work
from course_lib.exercises import bank, entry, generators
from course_lib.exercises.bank import own
from course_lib.exercises.mixing import MIXED, topic_for, unmixed
from course_lib.exercises.problem import Problem, named
from course_lib.exercises.questions import Mark, Status
from course_lib.text import DataError, _, listing, quoted, say
from course_lib.views.document import Document, heading

_SEED = re.compile("[0-9]{1,18}")


@dataclass(frozen=True, repr=False)
class Verdict(Document):
    """What `check` found, with a mark under each answer's name."""

    marks: Mapping[str, Mark]

    @property
    def correct(self) -> bool:
        """Whether all is answered, and all that can be checked is right."""
        return all(m.status in (Status.RIGHT, Status.SELF_MARKED) for m in self.marks.values())


def seed_in(text: str) -> int:
    if not _SEED.fullmatch(text):
        raise DataError(_("A seed is a whole number from 0, of up to 18 digits, such as 17."))
    return int(text)


def find(id: str) -> Problem:
    """The problem with this id: an exercise such as "5.5-2", or practice such as "line/17"."""
    id = str(id).strip()
    topic, slash, seed = id.partition("/")
    if slash and topic == MIXED:
        problem = generators.for_practice(topic_for(seed_in(seed)), int(seed))
        return replace(problem, title=_("Any topic"))
    if slash:
        return generators.for_practice(topic, seed_in(seed))
    name = id.rpartition("-")[0] or id
    if name in bank.sets():
        valid = list(bank.entries(name))
        if id in valid:
            return entry.problem(bank.entries(name)[id])
    elif fields := own.entry(id):
        return entry.problem(fields)
    else:
        sets = [*map(list, map(bank.entries, bank.sets())), *own.files().values()]
        valid = [f"{ids[0]} … {ids[-1]}" for ids in sets]
    message = _(
        "There is no exercise {id}. Give one of these in quotes, or a practice id such as "
        '"line/17": {valid}.'
    )
    raise DataError(message.format(id=quoted(id), valid=listing(valid, len(valid))))


def answer_line(id: str) -> str:
    """The call to fill in, such as `cl.check("5.5-2", chi2=..., df=...)`."""
    blanks = ", ".join(f"{name}=..." for name in find(id).questions)
    return f'cl.check("{id}", {blanks})'


def check(id: str, /, *unnamed: object, **answers: object) -> Verdict:
    """Mark answers, given by name, and say what went wrong in each wrong one."""
    problem = find(id)
    unknown = [quoted(name) for name in answers if name not in problem.questions]
    if unknown or unnamed:
        if unknown:
            message = _("This exercise does not ask for {unknown}. Its answers are: {line}")
        else:
            message = _("Give each answer under its name, with a point for decimals: {line}")
        raise DataError(message.format(unknown=listing(unknown), line=answer_line(id)))
    answers = problem.observed(answers)
    marks = problem.mark(answers)
    work.record_attempt(unmixed(id), answers, marks)
    statuses = {mark.status for mark in marks.values()}
    calls = {"hint": f'`cl.hint("{id}", 1)`', "solution": f'`cl.solution("{id}")`'}
    if statuses == {Status.BLANK} and problem.code:
        return Verdict([say("code not tried")], marks)
    if statuses == {Status.BLANK}:
        message = _(
            "Not tried yet. Replace each `...` with your answer, and run the cell. For a hint, run "
            "{hint}; for the worked solution, {solution}."
        )
        advice = dict.fromkeys(mark.message for mark in marks.values() if mark.message)
        return Verdict([" ".join([message.format(**calls), *advice])], marks)
    if problem.code:
        closing = say("code all right" if statuses == {Status.RIGHT} else "code help")
    elif statuses == {Status.RIGHT}:
        closing = _("**All correct.** To compare your working, run {solution}.")
    elif statuses <= {Status.RIGHT, Status.SELF_MARKED}:
        closing = _("For the model answer, run {solution}.")
    else:
        closing = _("For a hint, run {hint}; for the worked solution, {solution}.")
    lines = [named(name, [_said(mark)])[0] for name, mark in marks.items()]
    return Verdict([*lines, closing.format(**calls)], marks)


def _said(mark: Mark) -> str:
    lead = {
        Status.RIGHT: _("✓ Correct."),
        Status.WRONG: _("✗ Not yet."),
        Status.BLANK: _("Not tried yet."),
    }
    return f"{lead.get(mark.status, '')} {mark.message}".strip()


def hint(id: str, n: int = 1) -> Document:
    """Show the nth hint. Each goes further than the one before."""
    hints = find(id).hints()
    if not isinstance(n, Integral) or not 1 <= int(n) <= len(hints):
        message = _(
            "The hints for this exercise are numbered 1 to {last}. After them comes {call}."
        )
        raise DataError(message.format(last=len(hints), call=f'cl.solution("{id}")'))
    work.record_opened(unmixed(id), f"hint {n}")
    if n < len(hints):
        onward = _("For the next hint, run `{call}`.").format(call=f'cl.hint("{id}", {n + 1})')
    else:
        onward = _("For the worked solution, run `{call}`.").format(call=f'cl.solution("{id}")')
    title = _("Hint {n} of {last}").format(n=n, last=len(hints))
    return Document([heading(title), hints[n - 1], onward])


def solution(id: str) -> Document:
    """Show the full worked solution."""
    problem = find(id)
    work.record_opened(unmixed(id), "solution")
    title = _("Solution to {id}: {title}").format(id=id, title=problem.title)
    return Document([heading(title), *problem.solved()])
