"""Reading a user's own table, as people really save, type or paste it."""

import math
import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, Literal

import numpy as np
import pandas as pd

from course_lib.data import cells, layout, split
from course_lib.data.cells import is_word, tidy
from course_lib.data.columns import Column
from course_lib.data.sources import Source, contents
from course_lib.inputs import DataError, Ints
from course_lib.stats.contingency import TOTAL_WORDS
from course_lib.text import _, listing, number, quoted

_SUMMARY = re.compile(rf"(?:({TOTAL_WORDS})|mean|average|середнє)\W*", re.IGNORECASE)


def read_data(
    source: Source,
    *,
    name: str | None = None,
    sheet: str | int | None = None,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: bool | int | None = None,
    missing: str | float | Sequence[str | float] = (),
    text: bool | str | Sequence[str] = False,
    case: Literal["merge", "keep"] | None = None,
    numbered: bool = False,
) -> pd.DataFrame:
    """The table in a CSV, TSV, XLSX or ODS file: its path, its bytes, or cells pasted as text.

    `attrs["reading"]` says how it was read. If it can be read in two ways, a DataError names the
    argument that settles it:

    sheet      a sheet's name, or its number from 1
    encoding   such as "cp1251"
    separator  such as ";", or "" for a single column
    decimal    "," or "."
    header     True, False, or the number of the header's row
    missing    more ways in which a missing value is written
    text       the columns to keep as text, or True for all
    case       "merge" or "keep" the labels that differ only in letter case

    `name` is the name of an uploaded file. With `numbered`, the index is the file's row numbers.
    """
    if decimal not in (None, ".", ",") or case not in (None, "merge", "keep"):
        raise DataError(_('decimal takes "," or ".", and case takes "merge" or "keep".'))
    found, notes = contents(source, name, sheet, encoding)
    data, offset = b"", 0
    if isinstance(found, bytes):
        data, separator, offset = layout.separated(found, separator, decimal, notes)
        found = layout.rows_of(data, separator, layout.SAMPLE)
    head = [list(map(tidy, row)) for row in found[: layout.SAMPLE]]
    head[:offset] = [[]] * offset
    if not any(map(any, head)):
        message = _("There is no table in the first {n} rows. Check that the data were saved.")
        raise DataError(message.format(n=layout.SAMPLE))
    start, headed = layout.find_table(head, header)
    split.note_rows(notes, _("Rows skipped above the table: {rows}."), range(1, start + 1))
    titles, first = head[start] if headed else [], start + headed
    unusual = {tidy(str(m)) for m in ([missing] if np.isscalar(missing) else missing)}  # type: ignore[union-attr]
    marks: set[str] = set()
    table = None
    if separator and data and len(found) == layout.SAMPLE:
        table = None if unusual or text else split.quickly(data, separator, head, first, marks)
        found = found if table else layout.rows_of(data, separator)
    columns, rows = table or split.carefully(
        found, start, first, separator if data else None, notes
    )
    if not len(rows):
        message = _("The table has a header but no rows of data. If it is data, pass header=False.")
        raise DataError(message)
    if text is not True:
        columns, rows = _without_summary(columns, rows, notes)
    note = _("Row {row} names the columns.") if headed else _("No row names the columns.")
    notes += [note.format(row=start + 1), _("Rows of data: {n}.").format(n=number(len(rows)))]
    named = _named(titles, columns, notes)
    kept = list(named if text is True else [text] if isinstance(text, str) else text or ())
    if unknown := [quoted(title) for title in kept if title not in named]:
        message = _("There is no column {name} to keep as text. The columns are {names}.")
        raise DataError(message.format(name=unknown[0], names=listing(map(quoted, named))))
    mixed = {n: Column(n, c, rows, unusual) for n, c in named.items() if c.dtype.kind == "O"}
    numeric = {n for n, column in mixed.items() if n not in kept and column.holds_numbers()}
    marks |= {mark for n in numeric for mark in mixed[n].marks.values()} - {"?"}
    if shown := [quoted(mark) for mark in sorted(marks or decimal or "")]:
        notes.append(_("Decimal mark: {marks}.").format(marks=listing(shown)))
    for title in named:
        values, note = named[title], _("{name}: numbers, {n} missing.")
        if title in numeric:
            values = mixed[title].as_numbers(decimal, marks, commas=separator == ",")
            if any(cell.endswith("%") for cell in mixed[title].texts):
                note = _("{name}: percentages, read as shares (50% is one half), {n} missing.")
        elif title in mixed:
            note = _("{name}: dates, {n} missing.")
            if title in kept or (values := mixed[title].as_dates()) is None:
                note = _("{name}: text, {n} missing.")
                values = mixed[title].as_labels(case or ("keep" if text is True else None), notes)
        if (
            values.dtype.kind == "f"
            and ((values == np.floor(values)) & (abs(values) < 2**53)).all()
        ):
            values = values.astype(np.int64)
        named[title] = values
        notes.append(note.format(name=quoted(title), n=number(pd.isna(values).sum())))
    frame = pd.DataFrame(named, index=pd.Index(rows, name="row") if numbered else None, copy=False)
    frame.attrs["reading"] = notes
    return frame


def _without_summary(columns: list[Any], rows: Ints, notes: list[str]) -> tuple[list[Any], Ints]:
    """The table without the rows of totals or means at its foot."""
    end, label = len(rows), None
    while end > 2:
        column = next(
            (c for c in columns if c.dtype.kind == "O" and is_word(tidy(c[end - 1]))), None
        )
        match = None if column is None else _SUMMARY.fullmatch(tidy(column[end - 1]))
        if column is None or not match or column[end - 1] in column[: end - 1]:
            break
        end, label = end - 1, match
    if label is None:
        return columns, rows
    for column in columns:
        texts = list(map(tidy, column[: end + 1].tolist()))
        for mark, pattern in cells.WRITTEN.items():
            values = [cells.value(text, mark) for text in texts if pattern.fullmatch(text)]
            if len(values) > 1 and pattern.fullmatch(texts[-1]):
                total = sum(values[:-1]) / (1 if label[1] else len(values) - 1)
                if math.isclose(values[-1], total, rel_tol=0.01):
                    sentence = _("Rows of totals or means, left out: {rows}.")
                    split.note_rows(notes, sentence, rows[end:].tolist())
                    return [column[:end] for column in columns], rows[:end]
    if label[1]:
        message = _(
            "Row {row} is labelled {label}, but is not the sum of the rows above it. "
            "Delete it; or, if it is an observation, give it another label."
        )
        raise DataError(message.format(row=rows[end], label=quoted(label[0])))
    return columns, rows


def _named(titles: list[str], columns: list[Any], notes: list[str]) -> dict[str, Any]:
    """The columns by name, without those that have neither a name nor a value."""
    named: dict[str, Any] = {}
    empty = []
    for j, (title, column) in enumerate(zip_longest(titles, columns), 1):
        column = np.full(len(columns[0]), "", dtype=object) if column is None else column
        if not title and column.dtype.kind == "O" and not any(map(tidy, column)):
            empty.append(j)
            continue
        own = title or f"column_{len(named) + 1}"
        while own in named or (own != title and own in titles):
            own += f"_{j}"
        if title and own != title:
            note = _("Column {j} repeats the name {name}, and was renamed {new}.")
            notes.append(note.format(j=j, name=quoted(title), new=quoted(own)))
        named[own] = column
    split.note_rows(notes, _("Empty columns skipped: {rows}."), empty)
    return named
