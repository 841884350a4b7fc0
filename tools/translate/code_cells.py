"""The words in a code cell: its comments, and the strings that a reader sees."""

import re
from collections.abc import Callable

# A string of several lines is data, and matches the first branch only so as to be passed over.
_PIECE = re.compile(
    r'''"""[^"]*\n[^"]*"""
      | (?P<before>
            \#\ (?!noqa)
          | (?P<shown>(?:print|label|title)[(=]\s*)? f? (?P<quote>"""|"|')
        )
        (?P<text>(?(quote)(?:\\.|.)*?|.*))
        (?P<after>(?(quote)(?P=quote)))''',
    re.VERBOSE,
)


def _is_for_a_reader(piece: re.Match[str]) -> bool:
    """One word alone is taken for a name, unless it is printed or drawn."""
    text = re.sub(r"\{[^{}]*\}", "", piece["text"] or "")
    if "~" in text or not re.search(r"\b[A-Za-z][a-z]+\b", text):  # a formula, or only symbols
        return False
    return not piece["quote"] or bool(piece["shown"]) or " " in text


def texts(source: str) -> list[str]:
    return [piece["text"] for piece in _PIECE.finditer(source) if _is_for_a_reader(piece)]


def translated(source: str, translation: Callable[[str], str]) -> str:
    def replaced(piece: re.Match[str]) -> str:
        if not _is_for_a_reader(piece):
            return piece[0]
        return piece["before"] + translation(piece["text"]) + piece["after"]

    return _PIECE.sub(replaced, source)
