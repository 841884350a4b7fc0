"""Finding a problem by its id, and answering it by a call."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from numbers import Integral

from course_lib import work
from course_lib.exercises import bank, entry, generators
from course_lib.exercises.bank import own
from course_lib.exercises.mixing import MIXED, SEED, topic_for, unmixed
from course_lib.exercises.problem import Problem, named
from course_lib.exercises.questions import GOOD, Mark, Status
from course_lib.text import _, listing, quoted, refusal, say
from course_lib.views.document import Document, heading


@dataclass(frozen=True, repr=False)
class Verdict(Document):
    """What `check` found, with a mark under each answer's name."""

    marks: Mapping[str, Mark]

    @property
    def correct(self) -> bool:
        """Whether all is answered, and all that can be checked is right."""
        return all(mark.status in GOOD for mark in self.marks.values())


def seed_in(text: str) -> int:
    if not SEED.fullmatch(text):
        raise refusal("bad problem seed")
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
    raise refusal("no such exercise", id=quoted(id), valid=listing(valid, len(valid)))


def answer_line(id: str) -> str:
    """The call to fill in, such as `cl.check("5.5-2", chi2=..., df=...)`."""
    blanks = ", ".join(f"{name}=..." for name in find(id).questions)
    return f'cl.check("{id}", {blanks})'


def check(id: str, /, *unnamed: object, **answers: object) -> Verdict:
    """Mark answers, given by name, and say what went wrong in each wrong one."""
    problem = find(id)
    unknown = [quoted(name) for name in answers if name not in problem.questions]
    if unknown or unnamed:
        fault = "answer not asked" if unknown else "answer without a name"
        raise refusal(fault, unknown=listing(unknown), line=answer_line(id))
    answers = problem.observed(answers)
    marks = problem.mark(answers)
    work.record_attempt(unmixed(id), answers, marks)
    statuses = {mark.status for mark in marks.values()}
    calls = {"hint": f'`cl.hint("{id}", 1)`', "solution": f'`cl.solution("{id}")`'}
    if statuses == {Status.BLANK} and problem.code:
        return Verdict([say("code not tried")], marks)
    if statuses == {Status.BLANK}:
        advice = dict.fromkeys(mark.message for mark in marks.values() if mark.message)
        return Verdict([" ".join([say("fill in the call", **calls), *advice])], marks)
    if problem.code:
        closing = "code all right" if statuses == {Status.RIGHT} else "code help"
    elif statuses == {Status.RIGHT}:
        closing = "all correct"
    elif statuses <= GOOD:
        closing = "see the model answer"
    else:
        closing = "see a hint"
    lines = [
        named(name, [f"{mark.lead} {mark.message}".strip()])[0] for name, mark in marks.items()
    ]
    return Verdict([*lines, say(closing, **calls)], marks)


def hint(id: str, n: int = 1) -> Document:
    """Show the nth hint. Each goes further than the one before."""
    hints = find(id).hints()
    if not isinstance(n, Integral) or not 1 <= int(n) <= len(hints):
        raise refusal("no such hint", last=len(hints), call=f'cl.solution("{id}")')
    work.record_opened(unmixed(id), f"hint {n}")
    if n < len(hints):
        onward = say("see the next hint", call=f'cl.hint("{id}", {n + 1})')
    else:
        onward = say("see the solution", call=f'cl.solution("{id}")')
    title = _("Hint {n} of {last}").format(n=n, last=len(hints))
    return Document([heading(title), hints[n - 1], onward])


def solution(id: str) -> Document:
    """Show the full worked solution."""
    problem = find(id)
    work.record_opened(unmixed(id), "solution")
    title = _("Solution to {id}: {title}").format(id=id, title=problem.title)
    return Document([heading(title), *problem.solved()])
