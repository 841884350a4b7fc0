"""Who sits the exam."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from course_lib.inputs import DataError
from course_lib.text import listing, number, quoted, refusal, say

MOST_STUDENTS = 2000
_ID = re.compile(r"(\b|_|student|user)id(\b|_|number)|student n[ou]|залік|квит|^код( студ|$)", re.I)
# A learning platform's dummy, through which a teacher sees the course. Its login is a hash.
_DUMMY = re.compile(r"[0-9a-f]{32,}|student,? test|test,? student", re.I)
_MARK = re.compile(r"\d+([.,]\d+)?")
_ACCOUNT = re.compile(r"e-?mail|login|user ?name|пошт|логін", re.I)
_NAME = re.compile(
    r"((sur|first|last|full|given|family|middle|student)[ _]?)?names?|students?|студенти?"
    r"|п\.? ?і\.? ?[бп]\.?( студента)?|((прізвище|(повне )?ім['’ʼ]я|по батькові)(,| та| і)? ?)+",
    re.I,
)


class Student(NamedTuple):
    id: str  # with the seed, it fixes the variant
    name: str = ""

    def __str__(self) -> str:
        return f"{self.id} · {self.name}" if self.name else self.id


class Table(NamedTuple):
    rows: list[int]  # as the file numbers them
    columns: dict[str, list[str]]


def counted(n: int) -> list[Student]:
    """Students numbered from 1."""
    _check_size(n)
    return [Student(str(i + 1)) for i in range(n)]


def read_roster(
    path: Path, column: str | None = None, names: Sequence[str] = (), **reading: Any
) -> tuple[list[Student], list[str]]:
    """The students of a class list, and notes on how it was read."""
    students, notes = students_in(read_table(path, **reading), column, names)
    return list(students.values()), notes


def students_in(
    read: Table, column: str | None, names: Sequence[str]
) -> tuple[dict[int, Student], list[str]]:
    """Each under its place in the columns."""
    rows, table = read
    for title in [column, *names] if column else names:
        if title not in table:
            known = listing(map(quoted, table))
            raise refusal("no column in the list", name=quoted(title), names=known)
    names = names or [title for title in table if _NAME.fullmatch(title)]
    keys = [column] if column else _identifying(table, names)

    def joined(titles: Sequence[str]) -> list[str]:
        return [" ".join(filter(None, (table[t][i] for t in titles))) for i in range(len(rows))]

    everyone = map(Student, joined(keys), joined([] if set(names) <= set(keys) else names))
    students = dict(enumerate(everyone))
    notes = [say("ids taken from", columns=listing(map(quoted, keys)))]
    for i in _not_students(table, keys, names):
        del students[i]
        content = listing([quoted(cells[i]) for cells in table.values() if cells[i]], most=2)
        notes.append(say("not a student", row=rows[i], cells=content))
    ids = {rows[i]: student.id for i, student in students.items()}
    if len(table) == 1:  # an empty id is then a blank line, which the reader skips
        ids = {row: ids.get(row, "") for row in range(rows[0], rows[-1] + 1)}
    _check_ids(ids, listing(map(quoted, keys)))
    return students, notes


def read_table(path: Path, **reading: Any) -> Table:
    from course_lib.data.reader import read_data

    if not path.is_file():
        raise refusal("no class list", path=quoted(path.absolute()))
    try:
        frame = read_data(path, text=True, numbered=True, **reading)
    except DataError as error:
        raise DataError(_in_options(str(error))) from None
    _check_size(len(frame))
    # XML cannot hold control characters, even escaped.
    frame = frame.fillna("").replace("[\x01-\x1f\ufffe\uffff]", "", regex=True)
    return Table(frame.index.tolist(), {title: frame[title].tolist() for title in frame.columns})


def _in_options(message: str) -> str:
    """A message of the reader's, with its Python arguments written as options of the command."""
    for argument, option in [
        ("header=True", "--header yes"),
        ("header=False", "--header no"),
        ('decimal=","', '--separator ";"'),  # asked only to tell one column from two
        (r"sheet='(.*)'", r'--sheet "\1"'),
        (r"\b(header|sheet|encoding|separator)=", r"--\1 "),
        (r"^(header|separator)\b", r"--\1"),
        ("True, False", "yes, no"),
    ]:
        message = re.sub(argument, option, message)
    return message


def accounts(table: Mapping[str, list[str]]) -> list[str]:
    """The columns of ids, logins and addresses."""
    return [title for title in table if _ID.search(title) or _ACCOUNT.search(title)]


def _identifying(table: Mapping[str, list[str]], names: Sequence[str]) -> list[str]:
    """The column of ids or of accounts; or the names, if nothing else tells students apart."""
    if len(table) == 1:
        return list(table)
    filled = [title for title, cells in table.items() if any(cells)]
    found = list(filter(_ID.search, filled)) or list(filter(_ACCOUNT.search, filled))
    found = [title for title in found if title.casefold() == "id"] or found
    if len(found) == 1:
        return found
    # The rows' own numbers are no ids: they shift when a student joins.
    count = [str(i + 1) for i in range(len(next(iter(table.values()))))]
    others = [table[title] for title in filled if title not in names]
    if names and not found and all(c == count or len(set(c)) <= len(c) / 2 for c in others):
        return list(names)
    example = [*found, *table][0]
    raise refusal("which ids", names=listing(map(quoted, table)), example=example)


def _not_students(
    table: Mapping[str, list[str]], keys: Sequence[str], names: Sequence[str]
) -> list[int]:
    """The places of a gradebook's further rows of headings, and of its dummy student."""
    ids = [title for title in [*keys, *accounts(table)] if title not in names and any(table[title])]
    if not ids:
        return []
    first = next(i for i, cell in enumerate(table[ids[0]]) if cell)
    # A heading lacks what describes a person, such as an id, a login and a group, and may hold
    # the full marks. A student whose id was forgotten shows fewer signs, and must not be lost.
    details = [c for t, c in table.items() if t in ids or any(map(str.isalpha, c[first]))]
    signs = [
        sum(not cells[i] for cells in details) + _has_full_marks(table, i) for i in range(first)
    ]
    headings = [i for i, count in enumerate(signs) if count >= 3]
    rows = zip(*table.values(), strict=True)
    dummies = [i for i, row in enumerate(rows) if any(map(_DUMMY.fullmatch, row))]
    return sorted({*headings, *(dummies if len(dummies) == 1 else [])})


def _has_full_marks(table: Mapping[str, list[str]], i: int) -> bool:
    """Whether the row has numbers, and no row has a larger one in their columns."""
    marks = [
        [float(cell.replace(",", ".")) for cell in cells[i:] if _MARK.fullmatch(cell)]
        for cells in table.values()
        if _MARK.fullmatch(cells[i])
    ]
    return bool(marks) and all(column[0] == max(column) for column in marks)


def _check_ids(ids: Mapping[int, str], column: str) -> None:
    first: dict[str, int] = {}
    faults = []
    for row, text in ids.items():
        if not text:
            faults.append(say("row without an id", row=row))
        elif (earlier := first.setdefault(text.casefold(), row)) != row:
            faults.append(say("repeated id", row=row, id=quoted(text), earlier=earlier))
    if faults:
        more = ["…"] if len(faults) > 20 else []
        raise DataError("\n".join([*faults[:20], *more, say("correct the ids", name=column)]))


def _check_size(n: int) -> None:
    if not 1 <= n <= MOST_STUDENTS:
        raise refusal("number of students", most=number(MOST_STUDENTS), n=number(n))
