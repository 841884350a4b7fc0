"""What one cell holds: a number, a word or a gap."""

import re
import unicodedata
from collections.abc import Sequence
from typing import TypeAlias

from course_lib.inputs import DataError

Cell: TypeAlias = str | float  # only a workbook stores numbers as such

MISSING = {"", "na", "n/a", "nan", "none", "null", "-", "--", "–", "—", "−", ".", "..", "...", "…"}
MISSING |= {"?", "<na>", "#n/a", "#н/д", "н/д"}


def _numbers(point: str, gap: str) -> str:
    whole = rf"[1-9]\d{{0,2}}(?:{gap}\d{{3}})+|\d+"
    return rf"[-+−–]? ?(?:(?:{whole})(?:{point}\d*)?|{point}\d+)(?:[eE][-+−]?\d+)? ?%?"


WRITTEN = {".": re.compile(_numbers(r"\.", "[, '’]")), ",": re.compile(_numbers(",", "[. '’]"))}
NUMBER = re.compile(rf"(?=[-+−–.,\d])(?:{WRITTEN['.'].pattern}|{WRITTEN[','].pattern})")
CODE = re.compile(r"0\d+|\d{16,}|\+\d{11,}")  # 007, a card, a telephone
_PLAIN = {
    mark: str.maketrans(dict.fromkeys(".,'’ %") | {mark: ".", "−": "-", "–": "-"}) for mark in ".,"
}
_DATE = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:[\d.]+)?)?")
_ERROR = re.compile(r"#[A-ZА-ЯІ/0]+[!?]")  # of a formula, such as #DIV/0!


class Unsettled(DataError):
    """The file can be read in several ways. One of `choices`, passed as `argument`, settles it."""

    def __init__(self, message: str, argument: str = "", choices: Sequence[object] = ()) -> None:
        super().__init__(message)
        self.argument, self.choices = argument, tuple(choices)


def tidy(cell: Cell) -> str:
    """The cell as text, without stray spaces and with each accented letter as one character."""
    if isinstance(cell, str):
        return unicodedata.normalize("NFC", " ".join(cell.replace("\u200b", "").split()))
    return repr(cell).removesuffix(".0")


def is_word(text: str) -> bool:
    return text.lower() not in MISSING and not NUMBER.fullmatch(text)


def only_mark(text: str) -> str:
    """The decimal mark that a number proves: "" for 12, and "?" for 1,234, which proves none."""
    if "," not in text and "." not in text:
        return ""
    if not WRITTEN["."].fullmatch(text):
        return ","
    return "?" if WRITTEN[","].fullmatch(text) else "."


def value(text: str, mark: str) -> float:
    plain = text.translate(_PLAIN[mark])
    return float(plain) if text[-1] != "%" else float(f"{float(plain) / 100:.15g}")
