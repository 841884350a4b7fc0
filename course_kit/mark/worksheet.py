"""Moodle's grading worksheet. Its headings are in any language, so its cells identify it."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from course_kit.exam.roster import Student, Table
from course_lib.text import refusal

_PARTICIPANT = re.compile(r"(\D{3,}?) ?(\d+)")  # only some languages leave a space
_TIME = re.compile(r"\d:\d\d|\b20\d\d\b.* \d\d?[.h]\d\d")
_POINTS = re.compile(r"\d+([.,]\d+)?")


class Worksheet(NamedTuple):
    header: list[str]  # who, the name, the grade, the highest grade, and when it was last changed
    rows: dict[Student, list[str]]


def as_worksheet(table: Table) -> Worksheet | None:
    """None for a class list. A spoilt worksheet is refused: it would get grades out of 100."""
    header, columns = list(table.columns), list(table.columns.values())
    dates = [j for j, cells in enumerate(columns) if _are_dates(cells)]
    people = [j for j, cells in enumerate(columns) if _are_participants(cells)]
    if not people:
        return None
    highest = next(filter(None, (_highest(columns, date) for date in dates)), 0)
    dates = [j for j in dates if j > highest]
    if people[0] == 0 and highest and len(dates) > 1:
        if not all(map(_PARTICIPANT.fullmatch, columns[0])):
            raise refusal("spoilt worksheet")
        kept = 0, 1, highest - 1, highest, *dates  # without feedback, which an upload then keeps
        rows = [list(row) for row in zip(*(columns[j] for j in kept), strict=True)]
        return Worksheet([header[j] for j in kept], {Student(*row[:2]): row for row in rows})
    timed = any(_TIME.search(cell) for j in dates for cell in columns[j])
    signs = people[0] == 0, timed, len(dates) > 1, bool(highest)
    if sum(signs) > 2 or columns[people[0]][0].startswith(("Participant", "Учасник")):
        raise refusal("spoilt worksheet")
    return None


def _are_participants(cells: Sequence[str]) -> bool:
    """Whether most are one word, each with a number of its own."""
    words = Counter(found[1] for found in map(_PARTICIPANT.fullmatch, set(cells)) if found)
    return 2 * max(words.values(), default=0) > len(cells)


def _are_dates(cells: Sequence[str]) -> bool:
    return any(cells) and all(cell in "-" or _TIME.search(cell) for cell in cells)


def _highest(columns: Sequence[Sequence[str]], date: int) -> int:
    """The column of the highest grade, or 0. Grades stand before it, and words up to the date."""
    for j in range(date - 2, max(date - 4, 2), -1):
        same = len(set(columns[j])) == 1 and _POINTS.fullmatch(columns[j][0])
        graded = all(map(_POINTS.fullmatch, filter(None, columns[j - 1])))
        if same and graded and not any(map(_POINTS.fullmatch, columns[j + 1])):
            return j
    return 0
