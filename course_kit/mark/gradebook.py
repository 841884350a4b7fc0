"""The class list that comes in, and marks.csv that goes out."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from course_kit.exam.roster import Student, accounts, read_table, students_in
from course_kit.exam.spreadsheet import as_text, csv_file, not_a_formula
from course_kit.mark.handins import Sender
from course_kit.mark.outcomes import Outcome, Result, full_score, score
from course_kit.mark.worksheet import Worksheet, as_worksheet
from course_lib.exercises.problem import Problem
from course_lib.text import _, refusal, say


class ClassList:
    """The students who should hand in, and how to know each from the name of a file."""

    def __init__(
        self, path: Path, column: str | None = None, names: Sequence[str] = (), **reading: Any
    ) -> None:
        table = read_table(path, **reading)
        self.worksheet = None if column else as_worksheet(table)
        if self.worksheet:
            listed, self.notes = dict(enumerate(self.worksheet.rows)), [say("is a worksheet")]
        else:
            listed, self.notes = students_in(table, column, names)
        self.students, others = list(listed.values()), accounts(table.columns)
        known, short = defaultdict[str, set[Student]](set), defaultdict[str, set[Student]](set)
        for i, student in listed.items():
            ids = [student.id, *(table.columns[title][i] for title in others)]
            ids += [id.partition("@")[0] for id in ids] + [_number(student)] * bool(self.worksheet)
            for text in filter(None, [student.name, *ids, *(f"{id} {student.name}" for id in ids)]):
                known[_words(text)].add(student)
            short[_words(" ".join(student.name.split()[:2]))].add(student)  # with no patronymic
        self._known = dict(short | known)

    def owners(self, senders: Collection[Sender]) -> dict[Sender, Student]:
        """Those who can be only one student. Moodle's two numbers are two people, not one."""
        found = self._by_number([s for s in senders if self.worksheet and s.participant])
        named = {s: s.name.split("/") for s in senders if not (self.worksheet and s.participant)}
        groups = {parts[0] for parts in named.values() if parts[1:] and len(self._named(parts)) > 1}
        for sender, parts in named.items():
            if len(students := self._named([p for p in parts if p not in groups])) == 1:
                found[sender] = students.pop()
        numbers = Counter(student for sender, student in found.items() if sender.participant)
        return {sender: student for sender, student in found.items() if numbers[student] < 2}

    def _by_number(self, senders: Sequence[Sender]) -> dict[Sender, Student]:
        """The name must agree too, since a group's folder bears the group's number."""
        listed = {_number(student): student for student in self.students}
        found = {s: listed[s.participant] for s in senders if s.participant in listed}
        found = {s: student for s, student in found.items() if _may_be(s.name, student)}
        if senders and not found:
            raise refusal("worksheet of others")
        return found

    def _named(self, parts: Sequence[str]) -> set[Student]:
        return {s for text in [" ".join(parts), *parts] for s in self._known.get(_words(text), ())}


def _number(participant: Student) -> str:
    return re.sub(r"\D", "", participant.id)


def _may_be(name: str, participant: Student) -> bool:
    """Under blind marking, a folder is called by the worksheet's word for a participant."""
    blind = [*filter(str.isalpha, name)] == [*filter(str.isalpha, participant.id)]
    return blind or not set(_words(name).split()).isdisjoint(_words(participant.name).split())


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
