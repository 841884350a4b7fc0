"""From text to rows of cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import dropwhile, islice
from statistics import multimode
from typing import Any

import numpy as np

from course_lib.data.cells import Cell, form, is_number, is_word, tidy
from course_lib.inputs.doubts import Unsettled
from course_lib.text import _, quoted, refusal, say

ONE_COLUMN = "\x1f"  # a separator that no file has
SAMPLE = 100  # the rows that the separator and the header are judged by
_DECLARED = re.compile(r'"?sep=([\t -~])[^\r\n]*')  # a line for Excel
csv.field_size_limit(10**8)  # or an essay in one cell would pass for an unclosed quotation mark


class Rows(Sequence[Any]):
    """A file's rows. Their cells lie in one array, since a million lists would be slow."""

    def __init__(self, rows: Iterable[Sequence[Cell]]) -> None:
        cells: list[Cell] = []
        widths = []
        try:
            for row in rows:
                cells += row
                widths.append(len(row))
        except csv.Error:
            raise refusal("open quote", row=len(widths) + 1) from None
        cells.append("")  # for `column` to give where a row is short
        self.cells, self.widths = np.fromiter(cells, object), np.array(widths, np.int64)
        self.starts = self.widths.cumsum() - self.widths

    def __len__(self) -> int:
        return len(self.widths)

    def __getitem__(self, i: Any) -> Any:
        return self.cells[self.starts[i] :][: self.widths[i]].tolist()

    def column(self, j: int, rows: Any) -> Any:
        return self.cells[np.where(j < self.widths, self.starts + j, -1)[rows]]

    def indent(self, i: int) -> None:
        """Puts an empty cell before row i."""
        self.cells = np.insert(self.cells, self.starts[i], "")
        self.widths[i] += 1
        self.starts[i + 1 :] += 1


def usual(sizes: list[int]) -> int:
    """The commonest size, or the largest of those."""
    return max(multimode(sizes), default=0)


def _parsed(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def split(text: str, separator: str) -> Rows:
    """A row for each record, so that its place is the number that a spreadsheet shows."""
    if '"NA"' in text:  # R quotes the label NA, and leaves a missing value bare
        inside = f"[^{re.escape(separator)}\r\n]"
        text = re.sub(f'("[^"]*")|(?<!{inside})NA(?!{inside})', lambda m: m[1] or '""', text)
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
    rows = Rows(_parsed(text, separator, strict=True))
    _head_row_names(rows, separator, quotes=bool(re.search(r'"\s*\n"', text[:100_000])))
    return rows


def _head_row_names(rows: Rows, separator: str, quotes: bool) -> None:
    """Gives an empty heading to the column of row names, for which R writes no cell at all."""
    places = [i for i, row in enumerate(islice(rows, SAMPLE)) if row and row[0][:1] != "#"]
    width = usual([len(rows[i]) for i in places])
    places = list(dropwhile(lambda i: len(rows[i]) < min(width - 1, 2 - quotes), places))
    top, *body = [rows[i] for i in places] or [()]
    if not body or len(top) != width - 1 or not all(map(is_word, top)):
        return
    # Under x,y the line 1,2,5 may hold a decimal comma.
    commas = separator == "," and all("".join(row[-2:]).isdigit() for row in body)
    named = len({row[0] for row in body}) == len(body) and any(row[-1] for row in body)
    if named and (quotes or (any(map(is_number, body[0])) and not commas)):
        rows.indent(places[0])


def find_separator(text: str, decimal: str | None) -> str:
    """The separator that splits most rows alike and leaves the most of their numbers whole."""
    if declared := _DECLARED.match(text):
        return declared[1]
    lines = re.split(r"\r\n?|\n", text, maxsplit=SAMPLE)[:SAMPLE]
    sample = "\n".join([line for line in lines if not line.startswith("#")] or lines)
    whole = [line for line in map(tidy, sample.replace('"', "").split("\n")) if line]
    scores = {}
    for mark in "\t;,| ":
        rows: list[list[str]] = []
        with suppress(csv.Error):
            rows.extend(r for r in _parsed(sample, mark, strict=False) if any(map(tidy, r)))
        sizes, texts = list(map(len, rows)), [tidy(cell) for row in rows for cell in row]
        several = [size for size in sizes if size > 1]
        if mark == " " and '" "' not in sample and not _is_spaced(rows, whole):
            continue
        if several and 2 * len(several) >= len(sizes):
            alike = sizes.count(usual(several))
            digits = sum(found.end - found.start for found in map(form, texts) if found)
            scores[mark] = mark in "\t;" and alike == len(sizes), digits, alike
    best = max(scores, key=scores.__getitem__, default=ONE_COLUMN)
    return ONE_COLUMN if best == "," and _is_one_column(whole, decimal) else best


def _is_spaced(rows: list[list[str]], lines: list[str]) -> bool:
    """Whether spaces part the cells, rather than the words of a name or the digits of 1 200."""
    if rows and len(rows[0]) == 1 and "," in rows[0][0]:
        return False
    if not rows or form(lines[-1] if lines else "") or re.search(r"[,;](?!\d)", " ".join(rows[-1])):
        return False
    numbers, width = sum(is_number(cell) for row in rows for cell in row), len(rows[-1])
    even = width > 2 and len(rows[0]) >= width - 1 and all(len(row) == width for row in rows[1:])
    return 2 * numbers > sum(map(len, rows)) or (even and numbers > 0)


def _is_one_column(lines: list[str], decimal: str | None) -> bool:
    """Whether the commas belong to the values, as in 12,5 or in a surname, a comma and a name."""
    if not any(form(tidy(cell)) for line in lines for cell in line.split(",")):
        return "," not in lines[0] and not re.search(r",\S", "\n".join(lines))
    first = next((i for i, line in enumerate(lines) if form(line)), len(lines))
    body, heading = [line for line in lines[first:] if "," in line], "".join(lines[:first][-1:])
    if not body or not all(map(form, body)) or re.search(r",\S", heading):
        return False
    if (heading and "," not in heading) or any(map(form, set(lines[first:]).difference(body))):
        return True
    if decimal is None and all(re.fullmatch(r"[^,.]+,[^,.]+", line) for line in body):
        answers = {_("Two columns"): {"separator": ","}, _("Decimal comma"): {"decimal": ","}}
        raise Unsettled(say("one column or two", line=quoted(body[0])), answers)
    return decimal == ","
