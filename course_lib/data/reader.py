"""Reading a user's own table, as people really save, type or paste it."""

import re
from collections.abc import Sequence
from typing import Any, Literal

import pandas as pd

from course_lib.data.cells import tidy
from course_lib.data.columns import Column
from course_lib.data.grid import grid, rows_note
from course_lib.data.header import Header
from course_lib.data.rows import ONE_COLUMN, find_separator, split
from course_lib.data.sources import Source, contents
from course_lib.data.summaries import summary_rows
from course_lib.inputs.doubts import Unsettled
from course_lib.text import listing, number, quoted, refusal, say

_NUMBERS = {"": "read as numbers", "%": "read as shares"}  # by unit


def read_data(
    source: Source,
    *,
    name: str | None = None,
    sheet: str | int | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: Header = None,
    skip: int | Sequence[int] | None = None,
    missing: str | float | Sequence[str | float] = (),
    text: bool | str | Sequence[str] = False,
    case: Literal["merge", "keep"] | None = None,
    numbered: bool = False,
) -> pd.DataFrame:
    """The table in a CSV, TSV, XLSX or ODS file: its path, its bytes, or cells pasted as text.

    `attrs["reading"]` says how it was read. If it can be read in two ways, a DataError names the
    argument that settles it. A doubt about one column is raised when that column is analysed.

    sheet      a sheet's name, or its number from 1
    encoding   such as "cp1251"
    separator  such as ";", or "" for a single column
    decimal    "," or "."
    header     True, False, the number of the header's row, or its first and last, as in [1, 2]
    skip       the rows to leave out, in place of the totals and means that are found; [] for none
    missing    more ways in which a missing value is written
    text       the columns to keep as text, or True for all
    case       "merge" or "keep" the labels that differ only in letter case

    `name` is the name of an uploaded file. With `numbered`, the index is the file's row numbers.
    """
    if decimal not in (None, ".", ",") or case not in (None, "merge", "keep"):
        raise refusal("wrong decimal or case")
    found, notes = contents(source, name, sheet, encoding)
    if isinstance(found, str):
        separator = _separator(found, separator, decimal, notes)
        found = split(found, separator)
    cells = grid(found, header, separator == "\t", text is not True, notes)
    del found
    kept = listed(cells.columns if text is True else text or ())
    if unknown := [quoted(title) for title in kept if title not in cells]:
        raise refusal("no column to keep", name=unknown[0], names=listing(map(quoted, cells)))

    def judged(skipped: list[int], reason: str) -> list[Column]:
        if not all(row in cells.index for row in skipped):
            raise refusal("wrong skip")
        if len(set(skipped)) == len(cells):
            raise refusal("only a header")
        notes.extend(rows_note(reason, skipped))
        rest = cells.drop(skipped) if skipped else cells
        columns = [Column(rest[title], {tidy(str(m)) for m in listed(missing)}) for title in rest]
        proofs = {m for c in columns if c.numeric and c.name not in kept for m in c.proofs}
        for column in columns:
            column.settle_mark(decimal, proofs, commas=separator == ",")
        return columns

    columns = judged([] if skip is None else listed(skip), "rows skipped")
    if skip is None and text is not True and (summaries := summary_rows(columns)):
        columns = judged(summaries, "summary rows")
    notes.append(say("rows of data", n=number(len(rows := columns[0].rows))))
    frame = _frame(columns, kept, case or ("keep" if text is True else None), notes)
    return frame.set_axis(rows) if numbered else frame


def listed(values: Any) -> list[Any]:
    """An argument that takes one value or several, as a list."""
    return list(values) if pd.api.types.is_list_like(values) else [values]


def _separator(text: str, separator: str | None, decimal: str | None, notes: list[str]) -> str:
    if separator is None:
        separator = find_separator(text, decimal)
    elif not isinstance(separator, str) or not re.fullmatch(r"[\t !#-~]?", separator):
        raise refusal("wrong separator")
    separator = separator or ONE_COLUMN
    unseen = {ONE_COLUMN: "no separator", "\t": "tabs", " ": "spaces"}
    notes.append(say(unseen.get(separator, "separator used"), mark=quoted(separator)))
    return separator


def _frame(
    columns: list[Column], kept: list[str], case: str | None, notes: list[str]
) -> pd.DataFrame:
    """Each column as what it is. One that is in doubt stays text, and carries its question."""
    numeric = [c for c in columns if c.numeric and c.name not in kept]
    if marks := {c.mark if mark == "?" else mark for c in numeric for mark in c.marks} - {""}:
        notes.append(say("decimal marks", marks=listing(map(quoted, sorted(marks)))))
    gaps = {gap for column in numeric for gap in column.gaps} - {""}
    values, doubts = {}, {}
    for column in columns:
        name, as_text, remarks = quoted(column.name), column.name in kept, []
        doubt = None if as_text else column.stray_doubt()
        if column in numeric and not doubt:
            read = column.as_numbers()
            kind = _NUMBERS.get(column.unit, "read as amounts")
        elif not as_text and (read := column.as_dates()) is not None:
            kind = "read as dates"
        else:
            own = [] if as_text else sorted(gaps & column.gaps)
            read, kind = column.as_labels(own, merged=case == "merge"), "read as text"
            if own:
                remarks.append(say("gaps in text", name=name, marks=listing(map(quoted, own))))
            if doubt := doubt or (None if case else column.case_doubt()):
                doubts[column.name] = doubt
                remarks.append(doubt["message"])
            elif pairs := listing(f"{quoted(a)} / {quoted(b)}" for a, b in column.twins.items()):
                sentence = "twins merged" if case == "merge" else "twins apart"
                remarks.append(say(sentence, name=name, pairs=pairs))
        values[column.name], n = read, number(pd.isna(read).sum())
        notes += [say(kind, name=name, n=n, unit=quoted(column.unit)), *remarks]
    if len(doubts) == len(columns):  # nothing is left to use
        first = min(doubts.values(), key=lambda doubt: len(doubt["cells"]))  # a stray comes first
        raise Unsettled(first["message"], first["answers"])
    frame = pd.DataFrame(values, copy=False)
    frame.attrs = {"reading": notes, "doubts": doubts}
    return frame
