"""Markdown and LaTeX as HTML, for forms, handouts and exams."""

import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape, unescape
from xml.etree.ElementTree import Element, tostring

import mistune
from latex2mathml.converter import convert_to_element

from course_lib.text import refusal

_renderer = mistune.HTMLRenderer(
    escape=False, allow_harmful_protocols=["attachment:", "data:image/"]
)
_markdown = mistune.create_markdown(renderer=_renderer, plugins=["table", "strikethrough"])
_IN_MARKDOWN = re.compile(
    r"(`+).+?\1|\\."  # code, or an escaped character: a dollar sign there opens no formula
    r"|\$\$(?P<display>.+?)\$\$|\$(?P<inline>(?:\\.|(?!\n\n)[^$\\])+)\$(?!\d)",
    re.DOTALL,
)
_IN_HTML = re.compile(
    r"<code.*?</code>|<img.*?>|\\\[(?P<display>.+?)\\\]|\\\((?P<inline>.+?)\\\)", re.DOTALL
)
_INDENT = re.compile(r"(</?(?:p|div|[ou]l|li|h\d|table|thead|tbody|t[rhd])>)\n\s*")


def html(blocks: Iterable[str]) -> str:
    r"""Blocks of Markdown, with formulas left as LaTeX in \( \) and \[ \], as Moodle wants them."""
    return "".join(map(_block, filter(None, blocks)))


def inline(text: str) -> str:
    """The text without the tags round it, if it is one paragraph."""
    return re.sub(r"^<p>((?:(?!</p>).)*)</p>$", r"\1", _block(text), flags=re.DOTALL)


@lru_cache(maxsize=4096)  # an exam repeats its wording for each student
def _block(text: str) -> str:
    # As in Jupyter, formulas are set aside first, or Markdown would take their _, * and |.
    formulas: dict[str, str] = {}

    def set_aside(found: re.Match[str]) -> str:
        if found.lastgroup is None:
            return found[0]
        place, latex = f"\ue000{len(formulas)}\ue000", escape(found[found.lastgroup])
        formulas[place] = rf"\({latex}\)" if found["inline"] else rf"\[{latex}\]"
        return place

    out = _INDENT.sub(r"\1", str(_markdown(_IN_MARKDOWN.sub(set_aside, text))))
    out = re.sub(r"\ue000\d+\ue000", lambda place: formulas[place[0]], out)
    return re.sub(r"<p>(\\\[[^<]*\\\])</p>", r"<div>\1</div>", out)


def typeset(text: str) -> str:
    """The HTML with its formulas as MathML, which browsers draw with no script or network."""

    def formula(found: re.Match[str]) -> str:
        if found.lastgroup is None:
            return found[0]
        return _mathml(unescape(found[found.lastgroup]), "inline" if found["inline"] else "block")

    return _IN_HTML.sub(formula, text)


@lru_cache(maxsize=1024)
def _mathml(latex: str, display: str) -> str:
    try:
        math = convert_to_element(latex.replace("{aligned}", "{align*}"), display=display)
    except Exception:  # the converter's errors have no base of their own
        math = None
    if math is None or _has_typo(latex, math):
        raise refusal("bad formula", formula=latex.strip())
    for part in math.iter():
        part.text = part.text and unescape(part.text)
        part.attrib.pop("href", None)  # a link could hold a script
    # A number stays whole: a browser would space out its comma and its sign as operators.
    out = tostring(math, encoding="unicode").replace("<mrow><mo>,</mo></mrow>", "<mn>,</mn>")
    out = out.replace("</mn><mn>,</mn><mn>", ",")
    out = out.replace(">¯</mo>", ">‾</mo>")  # on a screen, a macron looks like a dot
    # Spaces, as TeX would set them.
    out = re.sub(r"<mi>([±:⟹])</mi>", r"<mo>\1</mo>", out)
    out = re.sub(r"(?<=</m[in]>)(?=<mi>ln<)|(?<=>ln</mi>)(?!<mo)", '<mspace width=".17em"/>', out)
    bar = '<mo stretchy="true" form="{}fix">|</mo>'.format  # of a determinant
    out = out.replace("<mo>|</mo><mtable>", f"{bar('pre')}<mtable>")
    out = out.replace("</mtable><mo>|</mo>", f"</mtable>{bar('post')}")
    out = re.sub(r"<mo( stretchy=.false.)?>(?=[|/]<)", r'<mo\1 lspace="0" rspace="0">', out)
    return re.sub(r"(?<=[(=≈,]</mo>)<mo>−</mo><mn>", "<mn>−", out)


def _has_typo(latex: str, math: Element) -> bool:
    """The converter lets pass an unclosed brace, an unknown command and half a fraction."""
    braces = re.sub(r"\\.", "", latex)
    return (
        braces.count("{") != braces.count("}")
        or any((name.text or "").startswith("\\") for name in math.iter("mi"))
        or any(len(fraction) != 2 for fraction in math.iter("mfrac"))
    )
