"""The table among a file's rows: without its titles, comments, empty lines and footnotes."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

import numpy as np

from course_lib.data.cells import is_number, is_word, tidy
from course_lib.data.header import Head, Header
from course_lib.data.rows import Rows
from course_lib.text import DataError, _, listing, ngettext, quoted

SAMPLE = 100  # the rows that the header is judged by


def note_rows(notes: list[str], sentence: str, rows: Sequence[object]) -> None:
    if rows:
        notes.append(sentence.format(rows=listing(map(str, rows[:13]))))


class Grid:
    """The cells of each column, by name, and the file's number for each row."""

    def __init__(
        self, found: Rows, header: Header, separator: str | None, notes: list[str], measured: bool
    ) -> None:
        lines = [list(map(tidy, row)) for row in found[:SAMPLE]]
        if isinstance(header, bool | None):
            _drop_comments(lines)
        if not any(map(any, lines)):
            message = _("There is no table in the first {n} rows. Check that the data were saved.")
            raise DataError(message.format(n=SAMPLE))
        head = Head(lines)
        top = head.find(header, measured)
        note_rows(notes, _("Rows skipped above the table: {rows}."), range(1, top.start + 1))
        if len(top) > 1:
            notes.append(_("Rows {0} to {1} name the columns.").format(top.start + 1, top.stop))
        else:
            note = _("Row {row} names the columns.") if top else _("No row names the columns.")
            notes.append(note.format(row=top.stop))
        titles = head.names(top) if top else [""] * head.widths[top.start]
        if separator == "\t" and not top:  # editors drop the tabs at the end of a line
            titles = [""] * max(map(len, found))
        least = max((j + 1 for j, title in enumerate(titles) if title), default=len(titles))
        kept = _body(found, top, range(1 if separator == "\t" else least, len(titles) + 1), notes)
        self.rows = np.array(kept, dtype=np.int64) + 1
        cells = [found[i] for i in kept]
        self.columns: dict[str, Any] = {}
        empty = []
        for j, title in enumerate(titles):
            column = np.array([row[j] if j < len(row) else "" for row in cells], dtype=object)
            if not title and not any(map(tidy, column)):
                empty.append(j + 1)
                continue
            own = title or f"column_{len(self.columns) + 1}"
            while own in self.columns or (own != title and own in titles):
                own += f"_{j + 1}"
            if title and own != title:
                note = _("Column {j} repeats the name {name}, and was renamed {new}.")
                notes.append(note.format(j=j + 1, name=quoted(title), new=quoted(own)))
            self.columns[own] = column
        note_rows(notes, _("Empty columns skipped: {rows}."), empty)

    def without(self, rows: list[int]) -> tuple[Any, Iterator[tuple[str, Any]]]:
        """The other rows' numbers, and each column's name and cells in those."""
        if not set(rows) <= set(self.rows.tolist() if rows else ()):
            raise DataError(_("skip takes the file's numbers for rows of data, as in skip=[7, 8]."))
        if not (kept := ~np.isin(self.rows, rows)).any():
            raise DataError(
                _("The table has a header but no rows of data. If it is data, pass header=False.")
            )
        return self.rows[kept], ((name, cells[kept]) for name, cells in self.columns.items())


def _drop_comments(lines: list[list[str]]) -> None:
    """Empties the first lines that begin with #. The last may be the header, as in #,name,age."""
    n = len(list(takewhile(lambda line: not any(line) or line[0].startswith("#"), lines)))
    if 0 < n < len(lines):
        n -= len(lines[n - 1]) == len(lines[n]) and any(map(is_number, lines[n]))
        lines[:n] = [[]] * n


def _body(found: Rows, top: range, widths: range, notes: list[str]) -> list[int]:
    """The places of the rows of data. Each has one of the `widths`."""
    end, most = len(found), widths[-1]
    while end > top.stop and len(cells := list(filter(None, map(tidy, found[end - 1])))) < 2:
        if cells and (most < 2 or not is_word(cells[0])):
            break
        end -= 1
    # A lone word is a footnote if it follows an empty row, or has no separators.
    end = next((i for i in range(end, len(found)) if _is_apart(found[i], most)), len(found))
    kept, empty, comments = [], [], []
    for i, row in enumerate(found[top.stop : end], top.stop):
        first = row[0] if row and isinstance(row[0], str) else ""
        if not first.strip("- ") and not any(tidy(cell).strip("-") for cell in row):
            empty.append(i + 1)
        elif first[:1] == "#" and (len(row) not in widths or re.match(r"#+ \D", first)):
            comments.append(i + 1)
        elif len(row) in widths or (len(row) > most and not any(map(tidy, row[most:]))):
            kept.append(i)
        else:
            message = ngettext(
                "Row {row} has {n} cell, but row {top} has {width}. Look for a lost or an extra "
                "separator; or name the header's row or the separator, with header= or separator=.",
                "Row {row} has {n} cells, but row {top} has {width}. Look for a lost or an extra "
                "separator; or name the header's row or the separator, with header= or separator=.",
                len(row),
            )
            raise DataError(message.format(row=i + 1, n=len(row), top=top.start + 1, width=most))
    note_rows(notes, _("Empty rows skipped: {rows}."), empty)
    note_rows(notes, _("Comments skipped: rows {rows}."), comments)
    below = [i + 1 for i in range(end, len(found)) if any(map(tidy, found[i]))]
    note_rows(notes, _("Rows skipped below the table: {rows}."), below)
    return kept


def _is_apart(row: Sequence[Any], width: int) -> bool:
    return len(row) < min(width, 2) or not any(map(tidy, row))
