"""The problems' Markdown and LaTeX, as HTML."""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape, unescape

import mistune
from latex2mathml.converter import convert

from course_lib.exercises.problem import Problem
from course_lib.exercises.questions import Choice, Number
from course_lib.text import _

_renderer = mistune.HTMLRenderer(escape=False)
_markdown = mistune.create_markdown(renderer=_renderer, plugins=["table", "math"])
_renderer.register("inline_math", lambda _self, latex: rf"\({escape(latex)}\)")
_renderer.register("block_math", lambda _self, latex: rf"<div>\[{escape(latex)}\]</div>")
_DIGITS = re.compile(r"(?<=[^\n#\d])\d+(?:\.\d+)?")  # not those of a list's item or an entity
_HOLE = "\ue000"
_FORMULA = re.compile(r"\\\((.*?)\\\)|\\\[(.*?)\\\]", re.DOTALL)
_NUMBER = re.compile(r"(?:(?:(?<=\()|(?<== )|(?<=approx ))-)?(?<![\d^_])\d+(?:(?:\.|\{,\})\d+)*")


def html(blocks: Iterable[str]) -> str:
    r"""Blocks of Markdown, with formulas left as LaTeX in \( \) and \[ \], as Moodle wants them."""
    return "".join(map(_block, filter(None, blocks)))


def inline(text: str) -> str:
    """One paragraph, without the tags round it."""
    return _block(text).removeprefix("<p>").removesuffix("</p>")


def _block(block: str) -> str:
    # Variants differ only in their numbers, so each shape of block is converted once.
    digits = iter(_DIGITS.findall(block))
    return re.sub(_HOLE, lambda _hole: next(digits), _block_shape(_DIGITS.sub(_HOLE, block)))


@lru_cache(maxsize=4096)
def _block_shape(block: str) -> str:
    return re.sub(r">\n\s*", ">", str(_markdown(block)))


def typeset(text: str) -> str:
    """The HTML with its formulas as MathML, which browsers draw with no script or network."""
    return _FORMULA.sub(lambda m: _mathml(unescape(m[1] or m[2]), block=not m[1]), text)


def _mathml(latex: str, block: bool) -> str:
    # By shape again. A number also stays whole: the converter would space out its sign and comma.
    numbers = [found.replace("{,}", ",").replace("-", "−") for found in _NUMBER.findall(latex)]
    places = iter(range(len(numbers)))
    shape = _formula_shape(_NUMBER.sub(lambda _found: f"0.{next(places)}", latex), block)
    return re.sub(r"(?<=>)0\.(\d+)(?=<)", lambda place: numbers[int(place[1])], shape)


@lru_cache(maxsize=1024)
def _formula_shape(latex: str, block: bool) -> str:
    return convert(latex, display="block" if block else "inline")


def parts(problem: Problem) -> list[tuple[str, Number | Choice]]:
    """The questions under their letters."""
    lettered = []
    # Translators: the letters that label the parts of a problem.
    for letter, question in zip(_("abcdefghijkl"), problem.questions.values(), strict=False):
        assert isinstance(question, Number | Choice)
        lettered.append((letter, question))
    return lettered


def answer(question: Number | Choice) -> str:
    """The value as a student would write it, or the number of the right option."""
    if isinstance(question, Choice):
        return str(question.key)
    return question.shown(question.value, grouped=False)
