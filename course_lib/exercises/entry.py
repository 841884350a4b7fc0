"""From an entry of the bank to its problem. docs/exercises.md describes the fields."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from keyword import iskeyword
from typing import Any

import course_lib
from course_lib.exercises import measures, routes
from course_lib.exercises.conditions import condition
from course_lib.exercises.fields import Field
from course_lib.exercises.kinds import catalogue
from course_lib.exercises.kinds.wording import read_choice
from course_lib.exercises.pictures import Plots, plots
from course_lib.exercises.problem import Problem, Question, Task
from course_lib.exercises.questions import Build, Mistake, Number, Open
from course_lib.text import refusal, say
from course_lib.views.document import table

_TIERS = "warm-up", "standard", "challenge"
_TELLS = "id", "tier", "lecture", "title", "story", "values", "hints", "moral"
_SETS = "kind", "data", "show_data", "show_working", "table", "picture", "questions"
_CODES = "kind", "from", "code", "questions"
_SIDES = "rows", "columns"
_NUMBER = "ask", "values", "decimals", "rule", "setup", "mistakes"


def problem(entry: Field) -> Problem:
    entry = entry.only(*_TELLS, *(_CODES if "code" in entry else _SETS)).with_values()
    return Problem(
        entry.get("tier", "standard").one_of(_TIERS),
        entry["title"].text(),
        entry["story"].text(),
        _coded(entry) if "code" in entry else _task(entry).followed_through(),
        entry["hints"].texts(),
        entry.get("moral", "").text(),
        entry["lecture"].whole() if "lecture" in entry else None,
        _picture(entry["picture"]) if "picture" in entry else None,
        entry.get("code", "").string().strip(),
    ).shuffled(entry["id"].string())


def _coded(entry: Field) -> Task:
    task = Task()
    for name, fields in entry["questions"].fields().items():
        with catalogue.suited(fields):
            task.questions[_name(name, fields)] = measures.question(name, fields, entry)
    return task


def _name(name: str, fields: Field) -> str:
    if not name.isidentifier() or iskeyword(name):
        raise fields.fault(say("entry answer name"))
    return name


def _task(entry: Field) -> Task:
    task = catalogue.task(entry) if "kind" in entry or "data" in entry else Task()
    data = [*task.data] if entry.get("show_data", True).flag() else []
    if "table" in entry:
        header, *rows = entry["table"].items()
        cells = [[cell.text() for cell in row.items(len(header.items()))] for row in rows]
        data.append(table(header.texts(), cells))
    asked = entry.get("questions", list(task.questions))
    if isinstance(asked.value, dict) and asked.value:
        named = asked.fields()
    else:
        named = {item.one_of(task.questions): replace(item, value=None) for item in asked.items()}
    questions = {_name(n, f): _question(n, f, task.questions) for n, f in named.items()}
    for name, question in questions.items():
        if isinstance(question, Number) and not math.isfinite(question.value):
            raise entry["data"].fault(say("entry no answer", name=name))
    # A question with its own answer may borrow a name from the kind, but not its meaning.
    own = {name for name, fields in named.items() if fields.value and "answer" in fields}
    kept = [route for route in task.routes if own.isdisjoint([route[0], *routes.inputs(route)])]
    worked = task.worked if entry.get("show_working", True).flag() else None
    return replace(task, questions=questions, data=data, worked=worked, routes=kept)


def _question(name: str, fields: Field, offered: Mapping[str, Question]) -> Question:
    """One of the entry's own, known by a field that only its sort has; or else the kind's."""
    if fields.value is not None:
        fields = fields.with_values()
        sorts: dict[str, Callable[[Field], Question]]
        sorts = {"right": read_choice, "answer": _number, "conditions": _build, "model": _open}
        for sign, read in sorts.items():
            if sign in fields:
                return read(fields)
    if name not in offered:
        raise fields.fault(say("entry question sort"))
    question = offered[name]
    if fields.value is None:
        return question
    if isinstance(question, Number):
        return _amended(question, fields.only(*_NUMBER))
    return replace(question, ask=fields.only("ask", "values")["ask"].text())


def _number(fields: Field) -> Number:
    fields.only("answer", *_NUMBER)
    plain = Number(fields["ask"].text(), fields["answer"].number(), fields["decimals"].whole(0))
    return _amended(plain, fields)


def _amended(question: Number, fields: Field) -> Number:
    question = replace(
        question,
        ask=fields["ask"].text() if "ask" in fields else question.ask,
        decimals=fields.get("decimals", question.decimals).whole(0, routes.CARRY - 1),
        rule=fields["rule"].text() if "rule" in fields else question.rule,
        setup=fields["setup"].latex() if "setup" in fields else question.setup,
    )
    if not question.decimals and abs(question.value - question.key) > question.margin:
        raise fields.get("decimals").fault(say("entry not whole"))
    for name, slip in fields.get("mistakes", {}).fields().items():
        mistake = Mistake(name, slip.only("value", "why")["value"].number(), slip["why"].text())
        if not replace(question, mistakes=[mistake]).is_telling:
            raise slip["value"].fault(say("entry mistake near"))
        question = question.also(mistake)
    return question


def _open(fields: Field) -> Open:
    fields.only("ask", "values", "model", "checklist")
    return Open(fields["ask"].text(), fields["model"].texts(), fields["checklist"].texts())


def _build(fields: Field) -> Build:
    fields.only("ask", "values", "lab", "start", "example", "conditions")
    read = _counts if "counts" in fields["start"] else _points
    start, example = read(fields["start"]), read(fields["example"])
    conditions = [condition(*named, start) for named in fields["conditions"].fields().items()]
    labs = [name for name in dir(course_lib) if name.endswith("Lab")]
    lab = fields["lab"].one_of(labs) if "lab" in fields else ""
    labels = {side: it.texts() for side, it in fields["start"].fields().items() if side in _SIDES}
    build = Build(fields["ask"].text(), start, example, conditions, lab, labels)
    with fields["example"].blamed():
        if unmet := build.mark_data(example).mistakes:
            raise refusal("entry example fails", name=unmet[0])
    return build


def _counts(data: Field) -> tuple[Any, ...]:
    return (data.only("counts", *_SIDES)["counts"].rows(),)


def _points(data: Field) -> tuple[Any, ...]:
    x = data.only("x", "y")["x"].numbers()
    return x, data["y"].numbers(len(x))


def _picture(fields: Field) -> Plots:
    fields.only("axes", "residuals", "plots")
    role = "residual" if fields.get("residuals", False).flag() else "data"
    return plots(*fields["axes"].two_texts(), *map(_points, fields["plots"].items()), role=role)
