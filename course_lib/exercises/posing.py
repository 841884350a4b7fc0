"""`exercise` and `practice`: a form in a notebook, and the question as text everywhere else."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from numbers import Integral
from typing import Any

from course_lib import work
from course_lib.exercises import mixing
from course_lib.exercises.form import Form
from course_lib.exercises.mixing import EXAM, MIXED
from course_lib.exercises.notebook import answer_line, find, seed_in
from course_lib.exercises.problem import Problem, named, precision
from course_lib.exercises.questions import Build, Open
from course_lib.exercises.sheet import Paper, Sheet, SheetLink
from course_lib.labs.core.lab import button
from course_lib.text import _, say
from course_lib.views.document import Document, heading


@dataclass(frozen=True, repr=False)
class Posed(Document):
    """A problem as the student meets it. Printed, it also says how to answer through `check`."""

    id: str
    sheet: Callable[[], Sheet]

    def _ipython_display_(self) -> None:
        from course_lib.labs.core.canvas import show_forms

        sheet = self.sheet()
        show_forms(partial(SheetLink, sheet), _stills(sheet))


def _stills(sheet: Sheet) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """What stands for the forms without a kernel. A picture needs an output of its own."""

    def text(blocks: list[str]) -> tuple[dict[str, Any], dict[str, Any]]:
        return dict.fromkeys(["text/markdown", "text/plain"], str(Document(blocks))), {}

    blocks: list[str] = []
    for form in sheet.forms:
        blocks += [heading(form.title), *form.problem.given()]
        if form.problem.picture:
            yield text(blocks)
            yield form.problem.picture()._repr_mimebundle_()
            blocks = []
        blocks += to_read(form.problem)
    yield text(blocks)


def to_read(problem: Problem) -> Iterator[str]:
    for name, question in problem.questions.items():
        blocks = [question.ask] if isinstance(question, Open | Build) else question.pose()
        if isinstance(question, Build):
            blocks.append(say("form start from", call=question.call(question.start)))
        yield from named(name, blocks, problem.lettered)
    yield from [precision()] * problem.needs_precision
    yield from [say("code how")] * bool(problem.code)


def exercise(id: str) -> Posed:
    """Show the question with this id, as a form."""
    id = str(id).strip()
    topic, slash, seed = id.partition("/")
    if topic == EXAM:
        return _paper(seed_in(seed))
    problem = find(id)
    if slash:
        return _practice(topic, int(seed), problem)
    sort = "title of code" if problem.code else "title of an exercise"
    title = say(sort, id=id, tier=say(problem.tier), title=problem.title)
    return Posed(_printed(title, problem), id, lambda: Sheet(id, [Form(id, problem, title)]))


def practice(topic: str = "", seed: int | None = None) -> Posed:
    """Show a fresh problem on a topic. The same seed gives the same problem again.

    The topics are "probability", "chi-square", "correlation", "line", "r-squared", "dummies",
    "tool", "scatter", "residuals", "output" and "confounder". With none, they are mixed, and lean
    towards your mistakes. "exam" sets a mock paper, or goes back to the last one you worked on.
    """
    topic = topic or MIXED
    if seed is None and topic == EXAM:
        seed = mixing.last_seed(EXAM, work.read())
    if seed is None:
        seed = mixing.fresh_seed(topic, work.read())
    return exercise(f"{topic}/{int(seed) if isinstance(seed, Integral) else seed}")


def _printed(title: str, problem: Problem, id: str = "") -> list[str]:
    how = [_("Answer in a new cell with:"), f"```python\n{answer_line(id)}\n```"] if id else []
    return [heading(title), *problem.given(), *problem.asked(), *how]


def _call(topic: str, seed: int) -> str:
    return f"cl.practice(seed={seed})" if topic == MIXED else f'cl.practice("{topic}", {seed=})'


def _following(topic: str, seed: int | None = None) -> Sheet:
    return practice(topic, mixing.fresh_seed(topic, work.read()) if seed is None else seed).sheet()


def _practice(topic: str, seed: int, problem: Problem) -> Posed:
    id, again = f"{topic}/{seed}", say("practice again", call=_call(topic, seed))
    title = _("Practice {id}: {title}").format(id=id, title=problem.title)

    def sheet() -> Sheet:
        onward = [button("another", _("Another"), partial(_following, topic))]
        if (last := mixing.last_seed(topic, work.read())) not in (None, seed):
            onward.append(button("last", _("My last problem"), partial(_following, topic, last)))
        return Sheet(id, [Form(id, problem, title)], onward, again)

    return Posed([*_printed(title, problem, id), again], id, sheet)


def _paper(seed: int) -> Posed:
    ids, note = mixing.paper(seed), say("paper again", call=_call(EXAM, seed))
    parts = [(id, find(id), say("paper title", i=i, n=len(ids))) for i, id in enumerate(ids, 1)]

    def sheet() -> Sheet:
        onward = [button("another", _("Another"), partial(_following, EXAM))]
        return Paper(f"{EXAM}/{seed}", [Form(*part) for part in parts], onward, note)

    blocks = [block for id, problem, title in parts for block in _printed(title, problem, id)]
    return Posed(blocks, f"{EXAM}/{seed}", sheet)
