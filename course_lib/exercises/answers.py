"""Reading an answer as a student types it."""

import math
import numbers
import re
from contextlib import suppress
from decimal import Decimal

import numpy as np

from course_lib.text import language, refusal

_DECIMAL = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_WRITTEN = re.compile(rf"({_DECIMAL})(?:/({_DECIMAL}))?(%?)")
_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]*)?")
_TWO_NUMBERS = re.compile(r"[0-9]\s+(?![0-9]{3}(?![0-9]))[0-9]")  # 1 1/2 and 3 4, but not 1 250
_LONGEST = 100  # characters


def is_blank(answer: object) -> bool:
    """Whether the answer was left as it came."""
    return answer is ... or answer is None or (isinstance(answer, str) and not answer.strip(" .…"))


def read_number(answer: object, thousands: bool = False) -> float:
    """The value of 0.75, "0,75", "3/4" or "75%".

    "1,250" is 1.25, unless `thousands` are due and the language parts them with a comma.
    """
    if isinstance(answer, tuple) and len(answer) == 2:
        raise refusal("answer comma")
    if isinstance(answer, np.ndarray) and answer.size == 1:
        answer = answer.item()
    value = math.nan
    with suppress(ArithmeticError, ValueError):  # "1/0", or too large for a float
        if isinstance(answer, str):
            value = _from_text(answer, thousands and language().thousands == ",")
        elif isinstance(answer, numbers.Real | Decimal) and not isinstance(answer, bool):
            value = float(answer)
    if not math.isfinite(value):
        raise refusal("answer not number")
    return value


def _from_text(text: str, thousands: bool) -> float:
    if _TWO_NUMBERS.search(text):
        return math.nan
    text = re.sub("[−–]", "-", "".join(text.split()))
    grouped = _THOUSANDS.fullmatch(text) and (thousands or "." in text)
    found = len(text) <= _LONGEST and _WRITTEN.fullmatch(text.replace(",", "" if grouped else "."))
    if not found:
        return math.nan
    top, bottom, percent = found.groups()
    return float(Decimal(top) / Decimal(bottom or 1) / (100 if percent else 1))


def places(value: float, typed: object = None) -> int:
    """How many decimals the value was given to. Only typed text keeps its final zeros."""
    written = re.search(r"[.,]([0-9]+)\s*(%?)\s*$", typed) if isinstance(typed, str) else None
    in_text = len(written[1]) + 2 * len(written[2]) if written else 0
    return max(in_text, len(f"{value:.10f}".rstrip("0").partition(".")[2]))
