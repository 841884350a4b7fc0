"""The class list that comes in, and marks.csv that goes out."""

import csv
import io
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from course_kit.exam.roster import Student, read_roster
from course_kit.exam.spreadsheet import as_text, not_a_formula
from course_kit.mark.handins import Sender
from course_kit.mark.outcomes import Outcome, Result, full_score, score
from course_lib.data.rows import find_separator, split
from course_lib.data.sources import contents
from course_lib.exercises.problem import Problem
from course_lib.text import DataError, _

_PARTICIPANT = re.compile(r"\D+ (\d+)")
_GRADE = re.compile(r"\d+[.,]\d+")


class Worksheet(NamedTuple):
    """Moodle's grading worksheet. Its headings are in any language, so its shape identifies it."""

    header: list[str]  # who, the name, the grade, the highest grade, and when it was last changed
    rows: dict[Student, list[str]]


def _worksheet(path: Path) -> Worksheet | None:
    try:
        text = contents(path, None, None, None)[0]
        found = split(text, find_separator(text, None)) if isinstance(text, str) else []
    except DataError:
        return None  # `read_roster` will say why
    header, *rows = [row for row in found if row] or [[]]
    if not rows or not all(len(r) == len(header) and _PARTICIPANT.fullmatch(r[0]) for r in rows):
        return None
    same = [j for j in range(3, len(header)) if all(row[j] == rows[0][j] for row in rows)]
    highest = [j for j in same if _GRADE.fullmatch(rows[0][j])][-1:]
    dates = [j for j, title in enumerate(header) if highest and j > highest[0] and "(" in title]
    if not dates:
        return None
    # The feedback stays out, so that an upload cannot change it.
    kept = 0, 1, highest[0] - 1, highest[0], *dates
    header, *rows = ([row[j] for j in kept] for row in [header, *rows])
    return Worksheet(header, {Student(*row[:2]): row for row in rows})


class ClassList:
    """The students who should hand in, and how to know each from the name of a file."""

    def __init__(self, path: Path, **reading: Any) -> None:
        self.worksheet = _worksheet(path)
        if self.worksheet:
            self.students = list(self.worksheet.rows)
            self.notes = [_("This is Moodle's grading worksheet. Upload marks.csv in its place.")]
        else:
            self.students, self.notes = read_roster(path, **reading)
        self._known = defaultdict[str, set[Student]](set)
        for student in self.students:
            short = student.id.split()[-1] if self.worksheet else student.id.partition("@")[0]
            for text in filter(None, (*student, short)):
                self._known[_words(text)].add(student)

    def owners(self, senders: Iterable[Sender]) -> dict[Sender, Student]:
        """Those who can be only one student. Moodle's two numbers are two people, not one."""
        found = {sender: student for sender in senders if (student := self._find(sender))}
        numbers = Counter(student for sender, student in found.items() if sender.participant)
        return {sender: student for sender, student in found.items() if numbers[student] < 2}

    def _find(self, sender: Sender) -> Student | None:
        by_number = self.worksheet and sender.participant
        texts = [sender.participant] if by_number else [sender.name, *sender.name.split("/")]
        found = {student for text in texts for student in self._known.get(_words(text), ())}
        if by_number and not found:  # the worksheet is another assignment's
            found = self._known.get(_words(sender.name), set())
        return next(iter(found)) if len(found) == 1 else None


def _words(name: str) -> str:
    """The same in any order and any case. Moodle drops an apostrophe from a file's name."""
    plain = re.sub("['’ʼ`]", "", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(sorted(re.findall(r"[^\W\d_]+|\d+", plain))) or name


def table(
    results: Sequence[Result], problems: Mapping[str, Problem], worksheet: Worksheet | None
) -> bytes:
    """A row for each student. The grade is empty if nothing could be marked."""
    own = [_("Identifier"), _("Full name"), _("Grade"), _("Maximum Grade")]
    header = worksheet.header if worksheet else [*own, _("Last modified (grade)")]
    rows = [[*header, _("Points"), _("Out of"), *(outcome.label for outcome in Outcome)]]
    most = full_score(problems)
    for result in results:
        row = worksheet.rows[result.student] if worksheet else [*result.student, "", "100", ""]
        grade, counts = "", [""] * (2 + len(Outcome))
        if result.outcomes is not None:
            tally = result.tally(problems)
            grade = _grade(score(tally) / most, row[3]) if most else ""
            counts = [str(n) for n in (score(tally), most, *(tally[o] for o in Outcome))]
        rows.append([*map(not_a_formula, row[:2]), grade, row[3], *row[4:], *counts])
    # A gradebook needs 007 as it is, and a spreadsheet would show that as 7.
    shown = [as_text(result.student.id) for result in results]
    if shown != [row[0] for row in rows[1:]]:
        rows = [[*row, id] for row, id in zip(rows, [_("Identifier as text"), *shown], strict=True)]
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue().encode("utf-8-sig")


def _grade(share: float, highest: str) -> str:
    """Written as the highest grade is: with as many decimals, and the same mark."""
    mark = "," if "," in highest else "."
    places = len(highest.partition(mark)[2])
    return f"{share * float(highest.replace(',', '.')) + 1e-9:.{places}f}".replace(".", mark)
