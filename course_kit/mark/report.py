"""The report: how each question went, what to teach again, and whose files need a look."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Sized
from html import escape

from course_kit.exam.roster import Student
from course_kit.mark.outcomes import Outcome, Part, Result, full_score, score
from course_kit.printing import page
from course_lib.exercises.form import phrase, prose
from course_lib.exercises.problem import Problem
from course_lib.exercises.progress import LESSONS
from course_lib.exercises.questions import Choice
from course_lib.text import _, number, say

MOST_MISTAKES = 12


def report(
    results: Sequence[Result], absent: Sequence[Student] | None, problems: Mapping[str, Problem]
) -> bytes:
    """`absent` is None without a class list."""
    marked = [result for result in results if result.outcomes is not None]
    title = _("How the class did")
    body = [f"<h1>{title}</h1><p>{in_brief(marked, problems)} {say('marks show practice')}</p>"]
    body += _section(_("The commonest mistakes"), _mistakes(marked, problems))
    body += _section(_("Question by question"), _chart(marked, problems) if marked else "")
    if absent is not None:
        body += _section(_("Handed in nothing"), _items(map(str, absent)))
    noted = (f"{result.student}: {note}" for result in results for note in result.notes)
    body += _section(_("Files that need a look"), _items(noted))
    body += _section(_("Students"), _students(marked, problems))
    return page(title, body, "exam/print.css", "mark/report.css")


def in_brief(marked: Sized, problems: Mapping[str, Problem]) -> str:
    n, points = number(len(marked)), full_score(problems)
    return say("class in brief", n=n, exercises=len(problems), points=points)


def _section(title: str, content: str) -> list[str]:
    return [f"<h2>{title}</h2>", content or f"<p>{_('None.')}</p>"]


def _items(texts: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(text)}</li>" for text in texts)
    return items and f"<ul>{items}</ul>"


def _table(kind: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The cells are HTML already."""
    top = "".join(f'<th scope="col">{title}</th>' for title in header)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return body and f'<table class="{kind}"><thead><tr>{top}</tr></thead>{body}</table>'


def _question(part: Part, problems: Mapping[str, Problem]) -> str:
    """Under the letter that it has in the student's form."""
    problem, name = problems[part[0]], part[1]
    letter = f"<b>({name if problem.code else problem.letters[name]})</b> "
    return letter * (len(problem.questions) > 1) + phrase(problem.questions[name].ask)


def _mistakes(results: Sequence[Result], problems: Mapping[str, Problem]) -> str:
    lessons = {lesson.id: _(lesson.title) for lesson in LESSONS}
    made = Counter(slip for result in results for slip in result.slips if slip[0][0] in problems)
    advice = {slip: message for result in results for slip, message in result.slips.items()}
    rows = []
    for (part, names), n in made.most_common(MOST_MISTAKES):
        problem, chosen = problems[part[0]], ""
        if isinstance(question := problem.questions[part[1]], Choice):
            option = next(o for o in question.options if o.why == advice[part, names])
            chosen = f"<p><i>{phrase(option.text)}</i></p>"
        lesson = lessons.get(part[0].rpartition("-")[0]) or phrase(problem.title)
        asked = f"<b>{escape(part[0])}</b> {_question(part, problems)}"
        rows.append([number(n), asked, chosen + prose([advice[part, names]]), lesson])
    header = [_("Students"), _("Question"), _("The mistake"), _("Revisit")]
    return _table("mistakes", header, rows)


def _chart(results: Sequence[Result], problems: Mapping[str, Problem]) -> str:
    out = [f'<span><i class="{o.name.lower()}"></i>{o.label}</span>' for o in Outcome]
    out = [f'<p class="legend">{"".join(out)}</p>']
    for id, problem in problems.items():
        out.append(f'<section class="chart"><h3>{escape(id)} {phrase(problem.title)}</h3>')
        for name in problem.questions:
            bar = _bar(Counter(result.outcome((id, name)) for result in results))
            out.append(f"<p>{_question((id, name), problems)}</p>{bar}")
        out.append("</section>")
    return "".join(out)


def _bar(counts: Counter[Outcome]) -> str:
    pieces, said = [], []
    for outcome in filter(counts.get, Outcome):
        n = counts[outcome]
        shown = n if n > counts.total() / 16 else ""  # if there is room
        pieces.append(f'<i class="{outcome.name.lower()}" style="flex:{n}">{shown}</i>')
        said.append(f"{outcome.label}: {n}")
    words = "; ".join(said)
    return f'<div role="img" aria-label="{words}" title="{words}">{"".join(pieces)}</div>'


def _students(results: Sequence[Result], problems: Mapping[str, Problem]) -> str:
    tallies = ((escape(str(result.student)), result.tally(problems)) for result in results)
    rows = ([name, score(tally), *(tally[o] for o in Outcome)] for name, tally in tallies)
    return _table("students", [_("Full name"), _("Points"), *(o.label for o in Outcome)], rows)
