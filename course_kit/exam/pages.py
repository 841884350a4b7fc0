"""The printed sheets, and the key."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from importlib.metadata import version
from pathlib import Path

from course_kit.exam.roster import Student
from course_kit.exam.variant import Item, answer, parts
from course_lib.exercises.problem import precision
from course_lib.exercises.questions import Choice
from course_lib.text import _, language
from course_lib.views.markup import html, inline, typeset


def sheet(items: Sequence[Item]) -> str:
    """One student's questions, with room to write."""
    student = items[0].student
    blank = "" if student.name else f'<p class="name">{_("Name:")}</p>'
    out = [f"<header>{_heading(student)}{blank}</header>"]
    out.append(f"<p>{precision()} {_('If you need more room, use the back of the page.')}</p>")
    for n, item in enumerate(items, 1):
        asked = []
        for letter, question in parts(item.problem):
            ask, *options = question.pose()
            ask = re.sub(r"(?<=\(\d) ", "\N{NO-BREAK SPACE}", ask)  # in "(2 decimals)"
            if isinstance(question, Choice):
                ask += " " + _("Write the number of one option.")
            asked.append(
                f'<div class="part"><b>({letter})</b>{html([ask])}'
                f'<span class="box"></span>{html(options)}</div>'
            )
        body = f'{html(item.problem.given())}<div class="asked"><div>{"".join(asked)}</div>'
        out.append(_section(n, item, f"{body}<aside>{_('Working')}</aside></div>"))
    return f'<article class="sheet">{"".join(out)}</article>\n'


def key(items: Sequence[Item]) -> str:
    """One student's answers at a glance, and then the working."""
    rows, sections = [], []
    for n, item in enumerate(items, 1):
        problem = item.problem
        cells = "".join(f"<td>({letter}) <b>{answer(q)}</b></td>" for letter, q in parts(problem))
        rows.append(f"<tr><th>{n}. {inline(problem.title)}</th>{cells}</tr>")
        sections.append(
            _section(n, item, html([problem.story, *problem.task.data]) + solution(item))
        )
    return (
        f'<article class="key"><header>{_heading(items[0].student)}</header>'
        f'<table class="answers">{"".join(rows)}</table>'
        f'<div class="working">{"".join(sections)}</div></article>\n'
    )


def solution(item: Item) -> str:
    """The working, and then each part with its answer."""
    blocks = [f"**{_('Answers')}**"]
    for letter, question in parts(item.problem):
        blocks.append(f"**({letter})** {question.ask} &emsp; {' '.join(question.solve())}")
    return item.working + html([*blocks, item.problem.moral])


def record(seed: str, topics: Sequence[str]) -> str:
    """The head of the key: what it takes to make the same exam again."""
    facts = {
        _("Seed"): seed,
        _("Course version"): version("regression-course"),
        _("Topics"): " ".join(topics),
    }
    rows = "".join(f"<dt>{name}</dt><dd>{escape(value)}</dd>" for name, value in facts.items())
    warning = _("Keep this key and its seed from the students: the seed gives every answer.")
    return f"<h1>{_('Exam key')}</h1><p>{warning}</p><dl>{rows}</dl>\n"


def page(title: str, body: Iterable[str], *more_styles: Path) -> bytes:
    styles = Path(__file__).with_name("print.css"), *more_styles
    style = "".join(path.read_text(encoding="utf-8") for path in styles)
    head = (
        f'<!doctype html>\n<html lang="{language().code}"><head><meta charset="utf-8">'
        f"<title>{title}</title><style>{style}</style></head><body>\n"
    )
    return b"".join(text.encode() for text in [head, *body, "</body></html>\n"])


def _label(student: Student) -> str:
    bare = student.id.isdigit() and not student.name
    return _("Variant {n}").format(n=student.id) if bare else student.id


def _heading(student: Student) -> str:
    return f"<h1>{escape(str(student) if student.name else _label(student))}</h1>"


def _section(n: int, item: Item, body: str) -> str:
    # The id is on every problem, since pages come apart. It must not pass through `typeset`.
    title = (
        f"<h2>{n}. {inline(item.problem.title)} <small>{escape(_label(item.student))}</small></h2>"
    )
    return f"<section>{title}{typeset(body)}</section>"
