"""A page to print, whole in one file: a handout, an exam or a report."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from course_lib.text import language

# A notebook may hold any HTML. Here it can neither run a script nor fetch anything.
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def page(title: str, body: Iterable[str], *styles: str) -> bytes:
    """`styles` are the paths of CSS files, from this folder."""
    style = "".join((Path(__file__).parent / name).read_text(encoding="utf-8") for name in styles)
    head = (
        f'<!doctype html>\n<html lang="{language().code}"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"<title>{escape(title)}</title><style>{style}</style></head><body>\n"
    )
    return b"".join(text.encode() for text in [head, *body, "</body></html>\n"])
