"""What one cell holds: a number, a word or a gap."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

Cell: TypeAlias = str | float  # only a workbook stores numbers as such

MISSING = {"", "na", "n/a", "nan", "none", "null", "-", "--", "–", "—", "−", ".", "..", "...", "…"}
MISSING |= {"?", "<na>", "#n/a", "#н/д", "н/д"}
MONEY = r"[A-Z]{0,2}[$¢-¥₠-₿]|USD|EUR|GBP|CHF|PLN|UAH"
_PARTS = re.compile(r"(\D*?)([.,]?\d(?:[\d.,'’ ]*\d)?[.,]?(?:[eE][-+]?\d+)?)(\D*)")
_BEFORE = re.compile(rf"(?:[-+] ?)?(?:({MONEY}) ?-?)?|([^\W\d_]{{1,3}}\.? |[^\W\d_A-Za-z])")
_AFTER = re.compile(rf" ?({MONEY}|%|[°℃]\w?|)|( ?(?:[^\W\d_]|°)[\w./² ]{{0,11}})")
_DIGITS = {
    mark: re.compile(rf"([1-9]\d{{0,2}}([{gap} '’]\d{{3}})+|\d*)([{mark}]\d*)?([eE].+)?")
    for mark, gap in (".,", ",.")
}
_MINUS = str.maketrans("−–", "--")
_PLAIN = {mark: str.maketrans(".,'’ ", "_____") | {ord(mark): "."} | _MINUS for mark in ".,"}


class Form(NamedTuple):
    """How a number is written."""

    start: int = 0  # of its digits
    end: int = 0
    sign: int = 1
    mark: str = ""  # the decimal mark that it proves: "" for 12, and "?" for 1,234
    unit: str = ""
    worded: bool = False  # its unit is a word, so it may be a label such as 2nd

    def value(self, text: str, mark: str) -> float:
        """The text's number. `mark` is the decimal mark, unless the text proves another."""
        plain = _PLAIN[self.mark if self.mark in _PLAIN else mark]
        return self.sign * float(text[self.start : self.end].translate(plain).replace("_", ""))


@lru_cache(maxsize=2**16)
def form(text: str) -> Form | None:
    """How the text writes a number, such as 1 200,5 or 12% or ($45.00); None if it is none."""
    if not (parts := _PARTS.fullmatch(text.translate(_MINUS))):
        return None
    before, digits, after = parts.groups()
    if "(" in before and ")" in after:  # an accountant's minus
        before, after = before.replace("(", "-", 1), after.replace(")", "", 1)
    left, right = _BEFORE.fullmatch(before), _AFTER.fullmatch(after)
    marks = [mark for mark, pattern in _DIGITS.items() if pattern.fullmatch(digits)]
    # Letters in front are a currency only before cents: kr 12,50 is a price, and Lot 12 is not.
    if not (left and right and marks) or (left[2] and not re.search(r"[.,]\d\d$", digits)):
        return None
    if right[2] and not digits[-1].isdigit():  # an item of a list, such as 1. Poor
        return None
    mark = marks[0] if len(marks) == 1 else "?" if re.search("[.,]", digits) else ""
    unit = (left[1] or "") + (f" {left[2]}" if left[2] else "") + (right[1] or right[2] or "")
    return Form(*parts.span(2), -1 if "-" in before else 1, mark, unit, bool(left[2] or right[2]))


def tidy(cell: Cell) -> str:
    """The cell as text, without stray spaces and with each accented letter as one character."""
    if isinstance(cell, str):
        return unicodedata.normalize("NFC", " ".join(cell.replace("\u200b", "").split()))
    return repr(cell).removesuffix(".0")


def filled(cells: Iterable[Cell]) -> list[str]:
    """The texts of the cells that are not empty."""
    return list(filter(None, map(tidy, cells)))


def is_number(text: str) -> bool:
    return (found := form(text)) is not None and not found.worded


def is_word(text: str) -> bool:
    return text.lower() not in MISSING and not is_number(text)
