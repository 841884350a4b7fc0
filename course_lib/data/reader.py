"""Reading a user's own table, as people really save, type or paste it."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Literal

import pandas as pd

from course_lib.data.cells import tidy
from course_lib.data.columns import Column
from course_lib.data.grid import Grid, note_rows
from course_lib.data.header import Header
from course_lib.data.rows import ONE_COLUMN, find_separator, split
from course_lib.data.sources import Source, contents
from course_lib.data.summaries import summary_rows
from course_lib.inputs.doubts import Unsettled
from course_lib.text import DataError, _, listing, number, quoted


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
        raise DataError(_('decimal takes "," or ".", and case takes "merge" or "keep".'))
    found, notes = contents(source, name, sheet, encoding)
    if isinstance(found, str):
        separator = _separator(found, separator, decimal, notes)
        found = split(found, separator)
    grid = Grid(found, header, separator, notes, measured=text is not True)
    del found
    kept = list(grid.columns) if text is True else listed(text or ())
    if unknown := [quoted(title) for title in kept if title not in grid.columns]:
        message = _("There is no column {name} to keep as text. The columns are {names}.")
        raise DataError(message.format(name=unknown[0], names=listing(map(quoted, grid.columns))))

    def judged(left_out: Iterable[int]) -> list[Column]:
        rows, cells = grid.without(list(left_out))
        columns = [Column(n, c, rows, {tidy(str(m)) for m in listed(missing)}) for n, c in cells]
        proofs = {m for c in columns if c.numeric and c.name not in kept for m in c.proofs}
        for column in columns:
            column.settle_mark(decimal, proofs, commas=separator == ",")
        return columns

    columns = judged(skipped := [] if skip is None else listed(skip))
    note_rows(notes, _("Rows left out: {rows}."), skipped)
    if skip is None and text is not True and (places := summary_rows(columns)):
        columns = judged(skipped := grid.rows[places].tolist())
        note_rows(notes, _("Rows of totals or means, left out: {rows}."), skipped)
    notes.append(_("Rows of data: {n}.").format(n=number(len(rows := columns[0].rows))))
    frame = _frame(columns, kept, case or ("keep" if text is True else None), notes)
    return frame.set_axis(pd.Index(rows, name="row")) if numbered else frame


def listed(values: Any) -> list[Any]:
    """An argument that takes one value or several, as a list."""
    return list(values) if pd.api.types.is_list_like(values) else [values]


def _separator(text: str, separator: str | None, decimal: str | None, notes: list[str]) -> str:
    if separator is None:
        separator = find_separator(text, decimal)
    elif not isinstance(separator, str) or not re.fullmatch(r"[\t !#-~]?", separator):
        # Translators: keep the argument's name first, where `course exam` looks for it.
        raise DataError(_('separator takes one character, such as ";", or "" for one column.'))
    sentences = {
        ONE_COLUMN: _("Each line is one cell."),
        "\t": _("Cells are separated by tabs."),
        " ": _("Cells are separated by spaces."),
    }
    usual = _("Cells are separated by {mark}.").format(mark=quoted(separator))
    notes.append(sentences.get(separator := separator or ONE_COLUMN, usual))
    return separator


def _frame(
    columns: list[Column], kept: list[str], case: str | None, notes: list[str]
) -> pd.DataFrame:
    """Each column as what it is. One that is in doubt stays text, and carries its question."""
    numeric = [c for c in columns if c.numeric and c.name not in kept]
    marks = {c.mark if mark == "?" else mark for c in numeric for mark in c.marks}
    if marks := marks - {""}:
        notes.append(_("Decimal mark: {marks}.").format(marks=listing(map(quoted, sorted(marks)))))
    gaps = {gap for column in numeric for gap in column.gaps} - {""}
    values: dict[str, Any] = {}
    doubts: dict[str, Any] = {}
    for column in columns:
        name, as_text, after = column.name, column.name in kept, []
        doubt = None if as_text else column.stray_doubt()
        if column in numeric and not doubt:
            values[name], note = column.as_numbers(), _("{name}: numbers, {n} missing.")
            if column.unit == "%":
                note = _("{name}: percentages, read as shares (50% is one half), {n} missing.")
            elif column.unit:
                note = _("{name}: numbers with the unit {unit}, {n} missing.")
        elif not as_text and (dates := column.as_dates()) is not None:
            values[name], note = dates, _("{name}: dates, {n} missing.")
        else:
            own = [] if as_text else sorted(gaps & column.gaps)
            values[name] = column.as_labels(own, merged=case == "merge")
            note, doubt = (
                _("{name}: text, {n} missing."),
                doubt or (None if case else column.case_doubt()),
            )
            if own:
                sentence = _("In {name}, {marks} means missing, as it does among the numbers.")
                after.append(sentence.format(name=quoted(name), marks=listing(map(quoted, own))))
            if doubt:
                after.append(str(doubt[0]))
                doubts[name] = {
                    "message": after[-1],
                    "answers": doubt[0].answers,
                    "cells": doubt[1],
                }
            elif column.twins:
                after.append(column.twins_note(merged=case == "merge"))
        n = number(pd.isna(values[name]).sum())
        notes += [note.format(name=quoted(name), n=n, unit=quoted(column.unit)), *after]
    if len(doubts) == len(columns):  # nothing is left to use
        first = min(doubts.values(), key=lambda doubt: len(doubt["cells"]))  # a stray comes first
        raise Unsettled(first["message"], first["answers"])
    frame = pd.DataFrame(values, copy=False)
    frame.attrs = {"reading": notes, "doubts": doubts}
    return frame
