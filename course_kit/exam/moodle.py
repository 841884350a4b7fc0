"""The problems as Moodle XML: one cloze question for each, in a category for each topic."""

import math
import re
from collections.abc import Mapping, Sequence
from html import escape

from course_kit.exam.pages import solution
from course_kit.exam.variant import Item, parts, topic_name
from course_lib.exercises.problem import precision
from course_lib.exercises.questions import Choice, Number
from course_lib.text import _
from course_lib.views.markup import html, inline


def question(item: Item) -> str:
    text = html(item.problem.given())
    for letter, part in parts(item.problem):
        text += f"<p><strong>({letter})</strong> {inline(part.pose()[0])}"
        text += f"</p>{_choice(part)}" if isinstance(part, Choice) else f" {_numerical(part)}</p>"
    typing = _(
        "Type only a number, with a decimal point and the keyboard's minus, as in {example}: "
        "no comma, fraction or per cent sign."
    )
    text += html([precision(), typing.format(example="**-0.25**")])
    # Moodle reads a name as HTML too, and strips its tags.
    name = escape(f"{topic_name(item.topic)}: {item.student}", quote=False)
    return (
        f'<question type="cloze"><name>{_text(name)}</name>\n'
        f'<questiontext format="html">{_text(text)}</questiontext>\n'
        f'<generalfeedback format="html">{_text(solution(item))}</generalfeedback></question>\n'
    )


def quiz(exam: str, questions: Mapping[str, Sequence[str]]) -> bytes:
    """The file, from each topic's questions. Their categories lie in one named after the exam."""
    out = ['<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n']
    for topic, some in questions.items():
        # With $course$ in front, Moodle 5 would pass over the bank that the teacher has opened.
        path = _text(f"top/{escape(exam, quote=False)}/{topic}")
        out += [f'<question type="category"><category>{path}</category></question>\n', *some]
    return b"".join(text.encode() for text in [*out, "</quiz>\n"])


def _text(markup: str) -> str:
    # Bootstrap's classes give a table its spacing, but their pale rules vanish on Moodle's blue.
    markup = markup.replace("<table>", '<table class="table table-sm w-auto">')
    markup = re.sub(r'<(t[hd])(?: style="(.*?)")?>', r'<\1 style="border:1px solid;\2">', markup)
    return f"<text><![CDATA[{markup.replace(']]>', ']]&gt;')}]]></text>"


def _numerical(part: Number) -> str:
    """Moodle takes the first answer that matches, and shows the first right one as the key."""

    def near(value: float, distance: float) -> str:
        return f"{_plain(value)}:{_plain(distance)}"

    # `mark` names every slip that leads to a value, so no mistake hides behind an earlier one.
    values = [mistake.value for mistake in part.mistakes if math.isfinite(mistake.value)]
    slips = {near(value, part.margin): part.mark(value).message for value in values}
    wrong = [f"%0%{answer}#{_embedded(why)}" for answer, why in slips.items()]
    right = [f"={part.key:z.{part.decimals}f}:0", f"={near(part.value, part.tolerance)}"]
    return "{1:NUMERICAL:" + "~".join(right + wrong + _with_a_comma(part)) + "}"


def _with_a_comma(part: Number) -> list[str]:
    """Under an English interface, Moodle drops a comma: it marks a typed 0,177 as 177."""
    digits = sorted({round(key * 10**part.decimals) for key in part.keys} - part.keys)
    why = _("These are the right digits. Type a decimal point, since Moodle may drop a comma.")
    return [f"={whole}:0#{_embedded(why)}" for whole in digits]


def _choice(part: Choice) -> str:
    options = [
        f"{'%0%' if option.place else '='}{n}. {_embedded(option.text)}#{_embedded(option.why)}"
        for n, option in enumerate(part.options, 1)
    ]
    return "{1:MULTICHOICE_V:" + "~".join(options) + "}"


def _plain(value: float) -> str:
    return f"{value:z.7f}".rstrip("0").rstrip(".")


def _embedded(markdown: str) -> str:
    r"""Text for a cloze field. Moodle decodes its entities once, and undoes \} and \# only."""
    markup = escape(inline(markdown).replace("~", "&#126;"), quote=False)
    return markup.replace("}", r"\}").replace("#", r"\#")
