"""The answers as a CSV file that Excel opens with a double click."""

import csv
import io
import locale
import re
from collections.abc import Iterable, Sequence

from course_kit.exam.variant import Item, topic_name
from course_lib.exercises.questions import Number, Open
from course_lib.text import _, language

_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# What Excel may take for a number, a date or a truth value, but for a short whole number.
_CONVERTED = re.compile(rf"(?![1-9]\d{{0,10}}$)(\W*\d|({_MONTH})[a-z]*\W*\d|(true|false)$)", re.I)


def local_decimal() -> str:
    """The decimal mark for Excel: a comma if the language or the regional settings use one."""
    if language().decimal == ",":
        return ","
    before = locale.setlocale(locale.LC_NUMERIC)
    try:
        locale.setlocale(locale.LC_NUMERIC, "")
        return "," if locale.localeconv()["decimal_point"] == "," else "."
    except locale.Error:
        return "."
    finally:
        locale.setlocale(locale.LC_NUMERIC, before)


def rows(items: Sequence[Item], decimal: str) -> list[list[str]]:
    """A row for each part of each of a student's problems."""
    out = []
    for n, item in enumerate(items, 1):
        for letter, part, _marks in item.parts:
            places, tolerance = (
                (part.decimals, part.tolerance) if isinstance(part, Number) else (0, 0)
            )
            numbers = f"{part.key:z.{places}f}", f"{tolerance if places else 0:.{places and 5}f}"
            if isinstance(part, Open):
                numbers = "", ""
            where = [*map(as_text, item.student), str(n), as_text(topic_name(item.topic)), letter]
            out.append(where + [text.replace(".", decimal) for text in numbers])
    return out


def table(body: Iterable[Sequence[str]], decimal: str) -> bytes:
    header = [_("id"), _("name"), _("problem"), _("topic"), _("part"), _("answer"), _("tolerance")]
    # Where the decimal mark is a comma, Excel splits cells at semicolons.
    return csv_file([header, *body], ";" if decimal == "," else ",")


def csv_file(rows: Iterable[Sequence[str]], separator: str = ",") -> bytes:
    csv.writer(out := io.StringIO(), delimiter=separator).writerows(rows)
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles Cyrillic


def as_text(text: str) -> str:
    """The text, written so that Excel neither runs it as a formula nor turns 007 into 7."""
    if text == not_a_formula(text) and _CONVERTED.match(text):
        return '="{}"'.format(text.replace('"', '""'))
    return not_a_formula(text)


def not_a_formula(text: str) -> str:
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
