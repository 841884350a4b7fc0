"""The table among a file's rows: without its titles, comments, empty lines and footnotes."""

import re
from collections.abc import Iterable
from itertools import islice, takewhile

import numpy as np
import pandas as pd

from course_lib.data.cells import filled, is_number, is_word, tidy
from course_lib.data.header import Head, Header
from course_lib.data.rows import SAMPLE, Rows
from course_lib.inputs import Ints
from course_lib.text import listing, quoted, refusal, say


def rows_note(name: str, rows: Iterable[object]) -> list[str]:
    """The sentence that lists these rows, if there are any."""
    listed = listing(map(str, islice(rows, 13)))
    return [say(name, rows=listed)] if listed else []


def grid(found: Rows, header: Header, tabs: bool, measured: bool, notes: list[str]) -> pd.DataFrame:
    """The table's cells as they are written, indexed by the file's row numbers."""
    lines = [list(map(tidy, row)) for row in islice(found, SAMPLE)]
    if isinstance(header, bool | None):
        _drop_comments(lines)
    if not any(map(any, lines)):
        raise refusal("no table in file", n=SAMPLE)
    head = Head(lines)
    top = head.find(header, measured)
    notes += rows_note("rows above", range(1, top.start + 1))
    sentence = "header rows" if len(top) > 1 else "header row" if top else "no header row"
    notes.append(say(sentence, top.start + 1, top.stop, row=top.stop))
    # Editors drop the tabs at the end of a line, so there a row may be short.
    widest = found.widths.max() if tabs else head.widths[top.start]
    titles = head.names(top) if top else [""] * widest
    least = max((j + 1 for j, title in enumerate(titles) if title), default=len(titles))
    kept = _body(found, top, range(1 if tabs else least, len(titles) + 1), notes)
    columns: dict[str, object] = {}
    empty = []
    for j, title in enumerate(titles, 1):
        cells = found.column(j - 1, kept)
        if not title and not any(map(tidy, cells)):
            empty.append(j)
            continue
        own = title or f"column_{len(columns) + 1}"
        while own in columns or (own != title and own in titles):
            own += f"_{j}"
        if title and own != title:
            notes.append(say("column renamed", j=j, name=quoted(title), new=quoted(own)))
        columns[own] = cells
    notes += rows_note("empty columns", empty)
    return pd.DataFrame(columns, pd.Index(kept + 1, name="row"), dtype=object, copy=False)


def _drop_comments(lines: list[list[str]]) -> None:
    """Empties the first lines that begin with #. The last may be the header, as in #,name,age."""
    n = len(list(takewhile(lambda line: not any(line) or line[0].startswith("#"), lines)))
    if 0 < n < len(lines):
        n -= len(lines[n - 1]) == len(lines[n]) and any(map(is_number, lines[n]))
        lines[:n] = [[]] * n


def _body(found: Rows, top: range, widths: range, notes: list[str]) -> Ints:
    """The places of the rows of data. Each has one of the `widths`."""
    places = np.arange(top.stop, end := _end(found, top.stop, most := widths[-1]))
    # Only a row of another width, or one that starts with a blank, dashes or #, needs a look.
    starts = np.strings.lstrip(found.column(0, places).astype("U2"), "- ")
    odd = ~np.isin(found.widths[places], widths) | (starts == "") | (starts.astype("U1") == "#")
    empty, comments = [], []
    for i in places[odd].tolist():
        row = found[i]
        first = str(row[0]) if row else ""
        if not first.strip("- ") and not any(tidy(cell).strip("-") for cell in row):
            empty.append(i + 1)
        elif first[:1] == "#" and (len(row) not in widths or re.match(r"#+ \D", first)):
            comments.append(i + 1)
        elif len(row) < widths[0] or any(map(tidy, row[most:])):
            n = len(row)
            raise refusal("ragged row", row=i + 1, n=n, top=top.start + 1, width=most, count=n)
    notes += rows_note("empty rows", empty) + rows_note("comment rows", comments)
    below = (i + 1 for i in range(end, len(found)) if any(map(tidy, found[i])))
    notes += rows_note("rows below", below)
    return places[~np.isin(places + 1, empty + comments)]


def _end(found: Rows, start: int, width: int) -> int:
    """Where the footnotes start: lone words that follow an empty row, or have no separators."""
    end = len(found)
    for i in reversed(range(start, len(found))):
        cells = filled(found[i])
        if cells and (len(cells) > 1 or width < 2 or not is_word(cells[0])):
            break
        if not cells or len(found[i]) < 2:
            end = i
    return end
