"""Prose, formulas, code and printed output as HTML that reads well on a narrow screen."""

import re
from html import escape
from itertools import groupby

from bs4 import BeautifulSoup, Tag
from docutils.utils.smartquotes import educate_tokens
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from course_lib.text import language
from course_lib.views import markup

LONG_FORMULA = 20  # characters
_AS_TYPED = {"code", "pre", "math", "script", "style"}
_FORMULA_AND_MARK = re.compile(r'\(?<math display="inline"(?:(?!</math>).)*</math>[.,;:?)]+')
_TABLE_ROW = re.compile(r"\S  +\S|^ *\[|^[-=]+$|^ {8}")


def parsed(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def prose(markdown: str) -> str:
    """Markdown as HTML, with its formulas typeset and its quotation marks curled."""
    soup = parsed(markup.typeset(markup.html([markdown])))
    texts = list(soup.strings)
    tokens = [("literal" if _AS_TYPED & {p.name for p in t.parents} else "plain", t) for t in texts]
    for text, curled in zip(texts, educate_tokens(tokens, "q", language().code), strict=True):
        if curled != text:
            text.replace_with(curled)
    for formula in soup.find_all("math"):
        if formula.get("display") == "block":
            pieces = _pieces(formula, "=≈⟹", '<math displaystyle="true">')
            formula.replace_with(parsed(f'<span class="wide formula">{pieces}</span>'))
        elif len(formula.get_text()) > LONG_FORMULA:
            formula.replace_with(parsed(_pieces(formula, "=≈<>≤≥+×", '<math display="inline">')))
    return _FORMULA_AND_MARK.sub(r'<span class="together">\g<0></span>', str(soup))


def _pieces(formula: Tag, signs: str, opening: str) -> str:
    """Chrome never breaks a formula across lines, so it is cut at these signs and at wide gaps."""
    pieces, related, brackets = [""], False, 0
    for part in formula.select(":scope > mrow > *") or [formula]:
        text = part.get_text()
        brackets += text.count("(") - text.count(")")
        if part.name == "mo" and text in set(signs) and not brackets:
            sign = f'<mo form="infix">{escape(text)}</mo>'
            pieces += [sign] if related else [pieces.pop() + sign]  # a left side is never alone
            related = True
        else:
            pieces[-1] += str(part)
            if re.match(r'<mspace width="[12]em"', str(part)):
                pieces, related = [*pieces, ""], False
    return "".join(f"{opening}<mrow>{piece}</mrow></math>" for piece in pieces if piece)


def coloured(source: str) -> str:
    """Python. The rest of a line that wraps is set further in than its beginning."""
    html = ""
    for line in highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)).splitlines():
        text = re.sub("<.*?>", "", line)
        html += f'<span style="--indent: {len(text) - len(text.lstrip())}ch">{line}\n</span>'
    return f'<div class="highlight"><pre>{html}</pre></div>'


def printed(text: str) -> str:
    """Sentences wrap. Columns would be scrambled, so they scroll as a table does."""
    lines, html = text.rstrip().splitlines(), ""
    for is_table, run in groupby(lines, lambda line: bool(_TABLE_ROW.search(line))):
        rows = [f"{escape(line)}\n" for line in run]
        wide = ' class="wide"' if is_table and len(rows) > 1 else ""
        html += f"<span{wide}>{''.join(rows)}</span>"
    return html and f"<pre>{html}</pre>"
