"""The problems as Moodle XML: a question for each, in a category for each topic."""

import math
import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape

from course_kit.exam.pages import solution
from course_kit.exam.variant import Item, Part, topic_name
from course_lib.exercises.generators import TOPICS
from course_lib.exercises.problem import precision
from course_lib.exercises.questions import Choice, Number, Open
from course_lib.text import say
from course_lib.views.markup import html, inline


def questions(item: Item) -> dict[str, str]:
    """By category: a cloze question of the parts that Moodle marks, and an essay for each other."""
    topic, found = topic_name(item.topic), {}
    if marked := [part for part in item.parts if not isinstance(part.question, Open)]:
        found[topic] = _question("cloze", item, marked, _fields(item))
    for part in item.parts:
        if isinstance(part.question, Open):
            grading = (
                f"<defaultgrade>{part.marks}</defaultgrade>"
                f'<graderinfo format="html">{_text(html(part.question.solve()))}</graderinfo>'
            )
            essay = _question("essay", item, [part], html([part.question.ask]), grading)
            found[f"{topic} ({part.letter})"] = essay
    return found


def _fields(item: Item) -> str:
    text = ""
    for letter, part, marks in item.parts:
        lead = f"<p><strong>({letter})</strong> {inline(part.pose()[0])}"
        if isinstance(part, Choice):
            text += f"{lead}</p>{_choice(part, marks)}"
        elif isinstance(part, Number):
            text += f"{lead} {_numerical(part, marks)}</p>"
    notes = [precision(), say("how to type in Moodle", example="**-0.25**")]
    return text + html(notes if item.problem.task.numbers else [])


def _question(sort: str, item: Item, parts: Sequence[Part], asked: str, more: str = "") -> str:
    text, file = html(item.problem.given()), ""
    if plots := item.problem.picture:
        alt = escape(plots.alt)
        text += f'<p><img src="@@PLUGINFILE@@/plot.svg" class="img-fluid" alt="{alt}"></p>'
        drawn = re.sub(' aria-label=".*?"', "", item.picture, count=1).encode()
        file = (
            f'<file name="plot.svg" path="/" encoding="base64">{b64encode(drawn).decode()}</file>'
        )
    # Moodle reads a name as HTML too, and strips its tags.
    which = item.student if item.topic in TOPICS else item.problem.title
    name = escape(f"{topic_name(item.topic)}: {which}", quote=False)
    return (
        f'<question type="{sort}"><name>{_text(name)}</name>\n'
        f'<questiontext format="html">{_text(text + asked)}{file}</questiontext>\n'
        f'<generalfeedback format="html">{_text(solution(item, parts))}</generalfeedback>'
        f"{more}</question>\n"
    )


def quiz(exam: str, questions: Mapping[str, Sequence[str]]) -> bytes:
    """The file, from each topic's questions. Their categories lie in one named after the exam."""
    out = ['<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n']
    for topic, some in questions.items():
        # With $course$ in front, Moodle 5 would pass over the bank that the teacher has opened.
        names = (escape(name, quote=False).replace("/", "//") for name in ("top", exam, topic))
        path = _text("/".join(name.strip("/") for name in names))
        out += [f'<question type="category"><category>{path}</category></question>\n', *some]
    return b"".join(text.encode() for text in [*out, "</quiz>\n"])


def _text(markup: str) -> str:
    # Bootstrap's classes give a table its spacing, but their pale rules vanish on Moodle's blue.
    markup = markup.replace(' style="text-align:right"', "")  # said once, it keeps the file small
    markup = markup.replace("<table>", '<table class="table table-sm w-auto text-right text-end">')
    markup = re.sub(r'<(t[hd])(?: style="(.*?)")?>', r'<\1 style="border:1px solid;\2">', markup)
    return f"<text><![CDATA[{markup.replace(']]>', ']]&gt;')}]]></text>"


def _numerical(part: Number, marks: int = 1) -> str:
    """Moodle takes the first answer that matches, and shows the first right one as the key."""

    def near(value: float, distance: float) -> str:
        return f"{_plain(value)}:{_plain(distance)}"

    # `mark` names every slip that leads to a value, so no mistake hides behind an earlier one.
    values = [mistake.value for mistake in part.mistakes if math.isfinite(mistake.value)]
    slips = {near(value, part.margin): part.mark(value).message for value in values}
    wrong = [f"%0%{answer}#{_embedded(why)}" for answer, why in slips.items()]
    right = [f"={part.key:z.{part.decimals}f}:0", f"={near(part.value, part.tolerance)}"]
    return f"{{{marks}:NUMERICAL:" + "~".join(right + wrong + _with_a_comma(part)) + "}"


def _with_a_comma(part: Number) -> list[str]:
    """Under an English interface, Moodle drops a comma: it marks a typed 0,177 as 177."""
    digits = sorted({round(key * 10**part.decimals) for key in part.keys} - part.keys)
    return [f"={whole}:0#{_embedded(say('comma in Moodle'))}" for whole in digits]


def _choice(part: Choice, marks: int = 1) -> str:
    options = [
        f"{'%0%' if option.place else '='}{n}. {_embedded(option.text)}#{_embedded(option.why)}"
        for n, option in enumerate(part.options, 1)
    ]
    return f"{{{marks}:MULTICHOICE_V:" + "~".join(options) + "}"


def _plain(value: float) -> str:
    return f"{value:z.7f}".rstrip("0").rstrip(".")


def _embedded(markdown: str) -> str:
    r"""Text for a cloze field. Moodle decodes its entities once, and undoes \} and \# only."""
    markup = escape(inline(markdown).replace("~", "&#126;"), quote=False)
    return markup.replace("}", r"\}").replace("#", r"\#")
