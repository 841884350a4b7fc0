"""The printed sheets, and the key."""

import math
import re
from collections.abc import Sequence
from html import escape
from importlib.metadata import version

from course_kit.exam.roster import Student
from course_kit.exam.variant import Item, Part, answer
from course_lib.exercises.problem import precision
from course_lib.exercises.questions import Number, Open
from course_lib.text import _, number, say
from course_lib.views.markup import html, inline, typeset


def sheet(items: Sequence[Item], title: str, minutes: int | None) -> str:
    """One student's questions, with room to write."""
    student, total = items[0].student, sum(part.marks for item in items for part in item.parts)
    blank = "" if student.name else f'<p class="name">{_("Name:")}</p>'
    rules = [
        _("Minutes allowed: {n}.").format(n=number(minutes)) if minutes else "",
        say("marks in all", n=total),
        precision() * any(item.problem.needs_precision for item in items),
        say("write the number"),
        say("use the back"),
    ]
    out = [f'<p class="title">{escape(title)}</p><header>{_heading(student)}{blank}</header>']
    out.append(f"<p>{' '.join(rules)}</p>")
    for n, item in enumerate(items, 1):
        asked = "".join(map(_asked, item.parts))
        if item.problem.task.numbers:
            asked = f'<div class="asked"><div>{asked}</div><aside>{_("Working")}</aside></div>'
        out.append(_section(n, item, item.problem.given(), asked))
    return f'<article class="sheet">{"".join(out)}</article>\n'


def _asked(part: Part) -> str:
    question = part.question
    ask, *options = [question.ask] if isinstance(question, Open) else question.pose()
    ask = re.sub(r"(?<=\(\d) ", "\N{NO-BREAK SPACE}", ask)  # in "(2 decimals)"
    return (
        f'<div class="part {type(question).__name__.lower()}"><b>({part.letter})</b>'
        f'<div>{html([ask])}</div><span>[{part.marks}]</span><span class="box"></span>'
        f"{html(options)}</div>"
    )


def key(items: Sequence[Item]) -> str:
    """One student's answers at a glance, and then the working and the known wrong values."""
    rows, sections = [], []
    for n, item in enumerate(items, 1):
        problem = item.problem
        cells = [f"({p.letter}) <b>{answer(p.question)}</b> [{p.marks}]" for p in item.parts]
        answers = " ".join(f"<span>{cell}</span>" for cell in cells)
        rows.append(f"<tr><th>{n}. {inline(problem.title)}</th><td>{answers}</td></tr>")
        given = [problem.story, *problem.task.data]
        sections.append(_section(n, item, given, solution(item, item.parts) + _slips(item)))
    return (
        f'<article class="key"><header>{_heading(items[0].student)}</header>'
        f'<table class="answers">{typeset("".join(rows))}</table>'
        f'<div class="working">{"".join(sections)}</div></article>\n'
    )


def solution(item: Item, parts: Sequence[Part]) -> str:
    """The working, and then each of these parts with its answer."""
    blocks = [f"**{_('Answers')}**"]
    for letter, question, _marks in parts:
        lead, told = f"**({letter})** {question.ask}", question.solve()
        is_long = isinstance(question, Open)
        blocks += [lead, *told] if is_long else [f"{lead} &emsp; {'<br/>'.join(told)}"]
    return item.working + html([*blocks, item.problem.moral])


def _slips(item: Item) -> str:
    """Each part's known mistakes, but for the many ways to misread a printed table."""
    lines = []
    for letter, question, _marks in item.parts:
        if isinstance(question, Number):
            causes: dict[str, list[str]] = {}
            for name, value, why in question.mistakes:
                if math.isfinite(value) and not (question.lookup and re.match("(df|tail)-", name)):
                    causes.setdefault(why, []).append(number(value, question.decimals))
            told = [f"<b>{'; '.join(values)}</b> {inline(why)}" for why, values in causes.items()]
            lines += [f"<p>({letter}) {' '.join(told)}</p>"] * bool(told)
    heading = f"<p><strong>{_('Known wrong values')}</strong></p>"
    return f'<div class="slips">{heading}{"".join(lines)}</div>' if lines else ""


def record(title: str, seed: str, topics: Sequence[str]) -> str:
    """The head of the key: what it takes to make the same exam again."""
    facts = {
        _("Seed"): seed,
        _("Course version"): version("regression-course"),
        _("Topics"): " ".join(topics),
    }
    rows = "".join(f"<dt>{name}</dt><dd>{escape(value)}</dd>" for name, value in facts.items())
    return f"<h1>{_('Exam key')}: {escape(title)}</h1><p>{say('keep the key')}</p><dl>{rows}</dl>\n"


def _label(student: Student) -> str:
    bare = student.id.isdigit() and not student.name
    return _("Variant {n}").format(n=student.id) if bare else student.id


def _heading(student: Student) -> str:
    return f"<h1>{escape(str(student) if student.name else _label(student))}</h1>"


def _section(n: int, item: Item, given: Sequence[str], body: str) -> str:
    # The id is on every problem, since pages come apart. It must not pass through `typeset`.
    title = (
        f"<h2>{n}. {inline(item.problem.title)} <small>{escape(_label(item.student))}</small></h2>"
    )
    return f"<section>{title}{typeset(html(given))}{item.picture}{typeset(body)}</section>"
