"""The base of every lab whose data are a table of counts to edit."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from course_lib import inputs
from course_lib.data.counts import block, read_counts
from course_lib.inputs import Data, DataError, Ints, Pair
from course_lib.inputs.tables import Labels, checked
from course_lib.labs.core.lab import Lab, action, attempt, required, sentences
from course_lib.stats.table import ChiSquare, Contingency, chi_square, contingency
from course_lib.text import _, label, language, number, p_value, refusal, say
from course_lib.views.scene import Cell, Grid, Readout
from course_lib.views.tables import cell_grid, with_totals

MOST_LINES = 20  # rows or columns; more would not fit a screen
MOST_IN_CELL = 10**12
_WHOLE = re.compile(r"\d{1,20}|[1-9]\d{0,2}([^\S\t\r\n]\d{3}){1,6}")


def read_count(text: str) -> int | str:
    """The count that was typed, or what is wrong with it."""
    text = text.strip()
    if not text:
        return _("Type a count")
    if text[0] in "-−":
        return _("Not negative")
    if not _WHOLE.fullmatch(text.replace(language().thousands, " ")):
        return _("Whole numbers only")
    count = int(re.sub(r"\D", "", text))
    return count if count <= MOST_IN_CELL else _("Too large")


def _check_size(*shape: int) -> None:
    if max(shape) > MOST_LINES:
        raise refusal("too large for a lab", most=MOST_LINES)


def _grown(old: Sequence[str], pattern: str, end: int, new: Sequence[str]) -> tuple[str, ...]:
    """At least `end` labels, with the new ones just before that place."""
    fresh = (pattern.format(i=i) for i in range(len(old) + 1, len(old) + end + 1))
    labels = [*old, *(name for name in fresh if name not in old)][: max(end, len(old))]
    labels[end - len(new) : end] = new
    return tuple(labels)


def as_in_code(typed: Contingency) -> Contingency:
    """What `contingency` makes of a typed table: it leaves out totals, and remarks on sums."""
    if typed.remarks or not typed.n:  # it has been read already, or there is nothing to read
        return typed
    return contingency(typed.counts, rows=typed.rows, columns=typed.columns, names=typed.names)


class CountsLab(Lab):
    shows_totals = False  # whether typed totals stay on screen, though they are not counted

    def __init__(
        self,
        counts: Data,
        *,
        rows: Labels = None,
        columns: Labels = None,
        names: Pair = None,
        alpha: float = 0.05,
    ) -> None:
        super().__init__()
        if isinstance(counts, str) and "\n" not in counts:  # the name of a file
            counts = read_counts(counts)
        elif isinstance(counts, str):
            counts, side, top, corner = block(counts, whole=True)
            rows, columns = side if rows is None else rows, top if columns is None else columns
            names = names or (corner or "X", "Y")
        self.current = self.start = checked(Contingency, counts, rows, columns, names, blank=True)
        _check_size(*self.start.counts.shape)
        self.typos: Mapping[tuple[int, int], str] = {}  # what stands in cells that hold no count
        self.alpha, self.yates = inputs.probability(alpha, "alpha"), False

    @property
    def table(self) -> Contingency:
        """The table on screen now."""
        return as_in_code(self.current) if self.shows_totals else self.current

    @property
    def counts(self) -> Ints:
        """The counts on screen now."""
        return self.table.counts

    @property
    def edited(self) -> bool:
        return not np.array_equal(self.current.counts, self.start.counts)

    @property
    def outcome(self) -> ChiSquare | str:
        """The χ² test of the last good counts, or why there is none."""
        return attempt(lambda: chi_square(self.table, self.alpha, self.yates))

    @property
    def test(self) -> ChiSquare:
        """The χ² test of the table on screen now."""
        if self.typos:
            raise DataError(self._typo("typo in a cell"))
        return required(self.outcome)

    def stat(self, name: str) -> float:
        """An attribute of the test, such as "chi2"; NaN if there is no test."""
        return float(getattr(self.outcome, name, np.nan))

    def put(self, counts: Ints, **labels: Any) -> None:
        """Replaces the counts, and any of the labels."""
        _check_size(*counts.shape)
        typed = replace(self.current, counts=counts, remarks=(), **labels)
        self.current, self.typos = typed if self.shows_totals else as_in_code(typed), {}

    def _check_cell(self, i: int, j: int) -> None:
        if i not in range(len(self.current.rows)) or j not in range(len(self.current.columns)):
            raise refusal("no such cell", i=i, j=j)

    @action
    def edit(self, i: int, j: int, count: float | str) -> None:
        """Types into row i, column j, counted from 0. If it is no count, the old one stays."""
        self._check_cell(i, j)
        typed = count if isinstance(count, str) else str(count).removesuffix(".0")
        if isinstance(value := read_count(typed), str):
            self.typos = {**self.typos, (i, j): typed}
        else:
            self.fill(i, j, np.array([[value]]))

    @action
    def paste(self, i: int, j: int, text: str) -> None:
        """Pastes cells from row i, column j on. A whole labelled table replaces this one."""
        self._check_cell(i, j)
        counts, rows, columns, corner = block(text)
        new = inputs.whole_counts(np.array(counts))
        if rows and columns and i == j == 0 and min(new.shape) > 1:
            self.put(new, rows=tuple(rows), columns=tuple(columns), names=(corner or "X", "Y"))
            self.current = self.table
        else:
            self.fill(i, j, new, rows or (), columns or ())

    def fill(
        self, i: int, j: int, new: Ints, rows: Sequence[str] = (), columns: Sequence[str] = ()
    ) -> None:
        """Writes counts and their labels from row i, column j on. The table grows to hold them."""
        old, bottom, right = self.current, i + new.shape[0], j + new.shape[1]
        rows = _grown(old.rows, _("Row {i}"), bottom, rows)
        columns = _grown(old.columns, _("Column {i}"), right, columns)
        counts = np.zeros((len(rows), len(columns)), dtype=np.int64)
        counts[: len(old.rows), : len(old.columns)] = old.counts
        counts[i:bottom, j:right] = new
        typos, filled = self.typos, set(product(range(i, bottom), range(j, right)))
        self.put(counts, rows=rows, columns=columns)
        if self.current.counts.shape == counts.shape:
            self.typos = {place: typos[place] for place in typos if place not in filled}

    @property
    def counted(self) -> Contingency:
        """The table as typed, with 0 in any row or column of totals."""
        typed, table = self.current, attempt(lambda: self.table)
        if isinstance(table, str):
            return typed
        kept = np.outer(np.isin(typed.rows, table.rows), np.isin(typed.columns, table.columns))
        return replace(typed, counts=typed.counts * kept)

    def grid(
        self, dress: Callable[[Cell, int, int], Cell] = lambda cell, i, j: cell, title: str = ""
    ) -> Grid:
        """The counts as fields to type in, with totals. `dress` adds a note or a tint to each."""
        table = self.current

        def field(i: int, j: int) -> Cell:
            name = f"{label(table.rows[i])}, {label(table.columns[j])}"
            edit, paste = partial(self.edit, i, j), partial(self.paste, i, j)
            cell = Cell(str(table.counts[i, j]), name=name, edit=edit, paste=paste)
            if (typed := self.typos.get((i, j))) is None:
                return dress(cell, i, j)
            return cell._replace(
                text=typed, note=str(read_count(typed)), invalid=True, warning=True
            )

        rows, columns = table.names
        named = _("Counts of {rows} by {columns}").format(rows=rows, columns=columns)
        title = title or (_("Observed counts") if table.names == ("X", "Y") else named)
        return with_totals(cell_grid(table, field, title), self.counted)

    def size(self) -> Readout:
        return Readout("n", "N", number(self.counted.n))

    def readouts(self) -> list[Readout]:
        """N, and the numbers of the test. An unusual α stands before its critical value."""
        return [
            self.size(),
            Readout("chi2", "χ²", number(self.stat("chi2"), 3), "data"),
            Readout("df", "df", number(self.stat("df"))),
            *([Readout("alpha", "α", number(self.alpha), "alert")] if self.alpha != 0.05 else []),
            Readout("critical", _("critical"), number(self.stat("critical"), 3), "alert"),
            Readout("p", "p", p_value(self.stat("p"))),
            Readout("cramers_v", "V", number(self.stat("cramers_v"), 3)),
        ]

    def verdict(self) -> str:
        """The test's decision and cautions, or why there is no test."""
        outcome = self.outcome
        return outcome if isinstance(outcome, str) else " ".join([outcome.decision, *outcome.notes])

    def _typo(self, sentence: str) -> str:
        """The sentence, filled in for the first cell that holds no count."""
        table, (i, j) = self.current, next(iter(self.typos))
        row, column = label(table.rows[i]), label(table.columns[j])
        return say(sentence, row=row, column=column, count=number(table.counts[i, j]))

    def message(self, *usual: str) -> str:
        """The usual sentences, unless a cell holds no count."""
        return self._typo("typo for now") if self.typos else sentences(*usual)

    def given(self) -> dict[str, object]:
        table = self.current
        names = None if table.names == ("X", "Y") else table.names
        rows, columns = list(table.rows), list(table.columns)
        return {"counts": table.counts, "rows": rows, "columns": columns, "names": names}
