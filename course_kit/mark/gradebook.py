"""The class list that comes in, and marks.csv that goes out."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from course_kit.exam.roster import Student, Table, accounts, read_table, students_in
from course_kit.exam.spreadsheet import as_text, csv_file, not_a_formula
from course_kit.mark.handins import Sender
from course_kit.mark.outcomes import Outcome, Result, full_score, score
from course_lib.exercises.problem import Problem
from course_lib.text import _, refusal, say

_PARTICIPANT = re.compile(r"(\D{3,}?) ?(\d+)")  # only some languages leave a space
_DATE_HEADING = re.compile(r".+[(（]\D+[)）]")  # as in Last modified (grade)
_POINTS = re.compile(r"\d+([.,]\d+)?")


class Worksheet(NamedTuple):
    """Moodle's grading worksheet. Its headings are in any language, so its shape identifies it."""

    header: list[str]  # who, the name, the grade, the highest grade, and when it was last changed
    rows: dict[Student, list[str]]


def _are_participants(cells: Sequence[str]) -> bool:
    words = Counter(found[1] for found in map(_PARTICIPANT.fullmatch, cells) if found)
    return 2 * max(words.values(), default=0) > len(cells)


def _worksheet(table: Table) -> Worksheet | None:
    """A spoilt worksheet is refused: as a class list it would give grades out of 100."""
    header, columns = list(table.columns), list(table.columns.values())
    dates = [j for j, title in enumerate(header) if _DATE_HEADING.fullmatch(title)]
    if len(dates) < 2 or not any(map(_are_participants, columns)):
        return None
    # Between the highest grade and the first date stand one or two columns of words.
    before = range(dates[0] - 1, max(dates[0] - 4, 2), -1)
    highest = next((j for j in before if any(map(_POINTS.fullmatch, columns[j]))), 0)
    if not highest or len(set(columns[highest])) > 1:
        raise refusal("worksheet without a maximum")
    if not all(map(_PARTICIPANT.fullmatch, columns[0])) or len(set(columns[0])) < len(table.rows):
        raise refusal("worksheet without participants")
    # The feedback stays out, so that an upload cannot change it.
    kept = 0, 1, highest - 1, highest, *dates
    rows = [list(row) for row in zip(*(columns[j] for j in kept), strict=True)]
    return Worksheet([header[j] for j in kept], {Student(*row[:2]): row for row in rows})


class ClassList:
    """The students who should hand in, and how to know each from the name of a file."""

    def __init__(
        self, path: Path, column: str | None = None, names: Sequence[str] = (), **reading: Any
    ) -> None:
        table = read_table(path, **reading)
        self.worksheet = None if column else _worksheet(table)
        if self.worksheet:
            listed, self.notes = dict(enumerate(self.worksheet.rows)), [say("is a worksheet")]
        else:
            listed, self.notes = students_in(table, column, names)
        self.students, others = list(listed.values()), accounts(table.columns)
        self._known = defaultdict[str, set[Student]](set)
        for i, student in listed.items():
            ids = [student.id, *(table.columns[title][i] for title in others)]
            ids += [id.partition("@")[0] for id in ids]
            for text in filter(None, [student.name, *ids, *(f"{id} {student.name}" for id in ids)]):
                self._known[_words(text)].add(student)

    def owners(self, senders: Collection[Sender]) -> dict[Sender, Student]:
        """Those who can be only one student. Moodle's two numbers are two people, not one."""
        numbered = {re.sub(r"\D", "", s.id): s for s in self.students if self.worksheet}
        found = {s: numbered[s.participant] for s in senders if s.participant in numbered}
        # Once any number matches, the worksheet is this assignment's, and a namesake is a stranger.
        by_name = [sender for sender in senders if not (found and sender.participant)]
        found |= {sender: student for sender in by_name if (student := self._named(sender.name))}
        numbers = Counter(student for sender, student in found.items() if sender.participant)
        return {sender: student for sender, student in found.items() if numbers[student] < 2}

    def _named(self, name: str) -> Student | None:
        found = {s for text in [name, *name.split("/")] for s in self._known.get(_words(text), ())}
        return found.pop() if len(found) == 1 else None


def _words(name: str) -> str:
    """The same in any order and any case, with or without accents and apostrophes."""
    plain = re.sub("['’ʼ`\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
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
            grade = _grade(score(tally) / most, row[3], 2 if worksheet else 0) if most else ""
            counts = [str(n) for n in (score(tally), most, *(tally[o] for o in Outcome))]
        rows.append([*map(not_a_formula, row[:2]), grade, *row[3:], *counts])
    # A gradebook needs 007 as it is, and a spreadsheet would show that as 7.
    shown = [as_text(result.student.id) for result in results]
    if shown != [row[0] for row in rows[1:]]:
        rows = [[*row, id] for row, id in zip(rows, [_("Identifier as text"), *shown], strict=True)]
    return csv_file(rows)


def _grade(share: float, highest: str, places: int) -> str:
    """With the decimal mark that the highest grade has."""
    written = f"{share * float(highest.replace(',', '.')) + 1e-9:.{places}f}"
    return written.replace(".", ",") if "," in highest else written
