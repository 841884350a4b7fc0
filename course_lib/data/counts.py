"""Reading a block of counts, pasted or saved. Pasted text needs no pandas."""

import math
import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from course_lib.data.cells import Cell, filled, form, is_number, is_word, tidy
from course_lib.data.rows import ONE_COLUMN, Rows, find_separator, split
from course_lib.text import _, listing, quoted, refusal

if TYPE_CHECKING:
    import pandas as pd

    from course_lib.data.sources import Source


class Block(NamedTuple):
    """Counts, with NaN for an empty cell, and the labels that came with them."""

    counts: list[list[float]]
    rows: list[str] | None
    columns: list[str] | None
    corner: str


def read_counts(
    source: "Source",
    *,
    sheet: str | int | None = None,
    encoding: str | None = None,
    header: bool | None = None,
    labels: bool | None = None,
) -> "pd.DataFrame | list[list[float]]":
    """A block of counts, ready for `contingency`: a DataFrame if it has labels, else rows.

    `header` and `labels` say whether the first row and the first column hold labels. They are
    needed only where labels are numbers and the corner cell is not empty.
    """
    import pandas as pd

    from course_lib.data.sources import contents

    found, notes = contents(source, None, sheet, encoding)
    counts, rows, columns, corner = block(found, header, labels, whole=True)
    if rows is None and columns is None:
        return counts
    rows = rows or [_("Row {i}").format(i=i + 1) for i in range(len(counts))]
    columns = columns or [_("Column {i}").format(i=i + 1) for i in range(len(counts[0]))]
    frame = pd.DataFrame(counts, pd.Index(rows, name=corner or None), columns)
    frame.attrs["reading"] = notes
    return frame


def _split(text: str, whole: bool) -> Sequence[Sequence[Cell]]:
    if not whole and re.fullmatch(r"(\d{1,3}(,\d{3})?(\r?\n|\Z))+", text):
        return [[line] for line in text.split()]  # a column, with commas between thousands
    separator = "\t" if "\t" in text else find_separator(text, ".")
    if separator == ONE_COLUMN and (whole or re.search(r"\d \d", text)):
        separator = " "
    rows = split(text, separator)
    if separator != ",":
        return rows
    # Between commas a point is decimal, so 1.125 is no count.
    return [[float(c) if re.fullmatch(r"\d+\.\d{3}", str(c)) else c for c in row] for row in rows]


def block(
    cells: str | Rows, header: bool | None = None, labels: bool | None = None, whole: bool = False
) -> Block:
    """The counts in a pasted row, column or block; or, with `whole`, in a whole table."""
    found = _split(cells, whole) if isinstance(cells, str) else cells
    lines = [list(row) for row in found if any(map(tidy, row))]
    title = ""
    if any(len(filled(row)) > 2 - whole for row in lines):
        while len(lone := filled(lines[0])) == 1 and is_word(lone[0]):
            title = tidy(lines.pop(0)[0])
    top = [tidy(cell) for row in lines[:1] for cell in row]
    if len(lines) > 1 and len(top) == len(lines[1]) - 1 and all(map(is_word, top)):
        lines[0].insert(0, "")  # typed or printed without a corner cell
    across = [column for column in zip_longest(*lines, fillvalue="") if any(map(tidy, column))]
    if min(len(across), len(lines)) < 1 + whole:
        raise refusal("block too small")
    top, side = [tidy(column[0]) for column in across], list(map(tidy, across[0]))
    if header is None and (header := _are_labels(top, side, whole)) is None:
        raise refusal("labels or counts above", cells=listing(top))
    # A title just above rising numbers may be the heading of doses or years.
    headed = title and len(top) > 2 and _rise(side)
    if labels is None and (headed or (labels := _are_labels(side, top, whole)) is None):
        raise refusal("labels or counts beside", cells=listing(side))
    body = list(zip(*across[labels:], strict=True))[header:]
    if not body:
        raise refusal("block too small")
    return Block(
        [[_count(cell, i, j) for j, cell in enumerate(row, 1)] for i, row in enumerate(body, 1)],
        side[header:] if labels else None,
        top[labels:] if header else None,
        top[0] if header and labels else "",
    )


def _are_labels(edge: Sequence[str], other: Sequence[str], whole: bool) -> bool | None:
    """Whether the first row or column holds labels, given the other one; None if unclear."""
    corner, *rest = edge
    if len(other) == 1:
        return False
    if not corner or 2 * sum(map(is_word, rest)) > len(rest):
        return True
    if not is_word(corner):
        return False
    if not any(map(is_word, other[1:])):
        return True  # the only word of the block names the variables
    if any(map(is_word, rest)):
        return None
    # Numbers beside a word may be doses or years. Labels never repeat, and leave a table behind.
    if len(set(rest)) < len(rest) or len(other) < 3 or len(rest) < 2:
        return False
    return None if whole or _rise(rest) else False


def _rise(texts: Sequence[str]) -> bool:
    values = [found.value(text, ".") for text in texts if (found := form(text))]
    return len(texts) > 2 and values == sorted(set(values)) and all(map(is_number, texts))


def _count(cell: Cell, row: int, column: int) -> float:
    """A count is whole, so 1,234 and 1.234 both have thousands. `contingency` judges the rest."""
    found = form(text := tidy(cell))
    if is_word(text) or (found and found.unit) or (isinstance(cell, float) and cell % 1):
        raise refusal("cell is no count", row=row, column=column, cell=quoted(text))
    return found.value(text, "." if "," in text else ",") if found else math.nan
