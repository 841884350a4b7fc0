"""The base of every lab whose data are a table of counts to edit."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

import numpy as np

from course_lib.inputs import Data, DataError, Ints, Pair
from course_lib.labs.core.lab import Control, Lab, action, attempt, button, required
from course_lib.stats.chi_square import ChiSquare, chi_square
from course_lib.stats.contingency import Contingency, Labels, contingency
from course_lib.text import _, label, language, number, p_value
from course_lib.views.scene import Cell, Grid, Readout
from course_lib.views.tables import cell_grid, with_totals

MOST_LINES = 20  # rows or columns; more would not fit a screen
MOST_IN_CELL = 10**12
_WHOLE = re.compile(r"\d{1,20}|[1-9]\d{0,2}(\s\d{3}){1,6}")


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


@lru_cache(maxsize=8)
def _outcome(table: Contingency, alpha: float, yates: bool) -> ChiSquare | str:
    return attempt(chi_square, table, alpha, yates)


class CountsLab(Lab):
    def __init__(
        self, counts: Data, *, rows: Labels = None, columns: Labels = None, names: Pair = None
    ) -> None:
        super().__init__()
        if isinstance(counts, str):
            from course_lib.data.counts import read_counts

            counts = read_counts(counts)
        table = contingency(counts, rows=rows, columns=columns, names=names)
        if max(table.counts.shape) > MOST_LINES:
            message = _("A lab shows at most {most} rows and columns. Use chi_square for more.")
            raise DataError(message.format(most=MOST_LINES))
        self.current = self.start = table
        self.typos: Mapping[tuple[int, int], str] = {}  # what stands in cells that hold no count
        self.alpha = 0.05
        self.yates = False

    @property
    def table(self) -> Contingency:
        """The table on screen now."""
        return self.current

    @property
    def counts(self) -> Ints:
        """The counts on screen now."""
        return self.table.counts

    @property
    def outcome(self) -> ChiSquare | str:
        """The χ² test, or why there is none."""
        return _outcome(self.table, self.alpha, self.yates)

    @property
    def test(self) -> ChiSquare:
        """The χ² test of the table on screen now."""
        return required(self.outcome)

    def stat(self, name: str) -> float:
        """An attribute of the test, such as "chi2"; NaN if there is no test."""
        return float(getattr(self.outcome, name, math.nan))

    def put(self, counts: Ints, **labels: Any) -> None:
        """Replaces the counts, and any of the labels."""
        self.current, self.typos = replace(self.table, counts=counts, notes=(), **labels), {}

    @action
    def edit(self, i: int, j: int, count: int | str) -> None:
        """Types into row i, column j, counted from 0. If it is no count, the old one stays."""
        if i not in range(len(self.table.rows)) or j not in range(len(self.table.columns)):
            message = _("There is no cell ({i}, {j}). Rows and columns are counted from 0.")
            raise DataError(message.format(i=i, j=j))
        typos = {place: text for place, text in self.typos.items() if place != (i, j)}
        value = read_count(str(count))
        if isinstance(value, str):
            typos[i, j] = str(count)
        else:
            counts = self.counts.copy()
            counts[i, j] = value
            self.put(counts)
        self.typos = typos

    def _labels(self, axis: int) -> tuple[str, list[str]]:
        return ("columns", list(self.table.columns)) if axis else ("rows", list(self.table.rows))

    def _rename(self, axis: int, i: int, text: str) -> None:
        which, labels = self._labels(axis)
        labels[i], typos = text, self.typos
        self.put(self.counts, **{which: tuple(labels)})
        self.typos = typos

    def _add(self, axis: int) -> None:
        which, labels = self._labels(axis)
        pattern = _("Column {i}") if axis else _("Row {i}")
        fresh = (pattern.format(i=i) for i in range(len(labels) + 1, 2 * len(labels) + 2))
        labels.append(next(name for name in fresh if name not in labels))
        self.put(np.insert(self.counts, len(labels) - 1, 0, axis), **{which: tuple(labels)})

    def _remove(self, axis: int, i: int) -> None:
        which, labels = self._labels(axis)
        del labels[i]
        self.put(np.delete(self.counts, i, axis), **{which: tuple(labels)})

    def shape_controls(self) -> list[Control]:
        """The buttons that go with `grid(reshapable=True)`."""
        rows, columns = self.counts.shape
        return [
            button("add_row", _("Add row"), partial(self._add, 0), rows < MOST_LINES),
            button("add_column", _("Add column"), partial(self._add, 1), columns < MOST_LINES),
        ]

    def grid(
        self,
        dress: Callable[[Cell, int, int], Cell] = lambda cell, i, j: cell,
        title: str = "",
        reshapable: bool = False,
    ) -> Grid:
        """The counts as fields to type in, with totals. `dress` adds a note or a tint to each."""
        table = self.table

        def field(i: int, j: int) -> Cell:
            name = f"{label(table.rows[i])}, {label(table.columns[j])}"
            typed = self.typos.get((i, j))
            cell = Cell(str(table.counts[i, j]), name=name, edit=partial(self.edit, i, j))
            if typed is None:
                return dress(cell, i, j)
            return cell._replace(
                text=typed, note=str(read_count(typed)), invalid=True, warning=True
            )

        def heading(axis: int, i: int, text: str) -> Cell:
            name = _("Name of column {i}") if axis else _("Name of row {i}")
            return Cell(
                text,
                header=True,
                name=name.format(i=i + 1),
                edit=partial(self._rename, axis, i),
                remove=partial(self._remove, axis, i) if table.counts.shape[axis] > 2 else None,
            )

        if not title and table.names == ("X", "Y"):
            title = _("Observed counts")
        elif not title:
            title = _("Counts of {rows} by {columns}").format(
                rows=table.names[0], columns=table.names[1]
            )
        grid = cell_grid(table, field, title)
        if reshapable:
            head = [grid.rows[0][0], *(heading(1, j, c) for j, c in enumerate(table.columns))]
            body = [[heading(0, i, r), *grid.rows[i + 1][1:]] for i, r in enumerate(table.rows)]
            grid = replace(grid, rows=[head, *body])
        return with_totals(grid, table)

    def readouts(self, *stats: str) -> list[Readout]:
        """The usual readouts, by name."""
        known = {
            "n": ("N", number(self.table.n), ""),
            "chi2": ("χ²", number(self.stat("chi2"), 3), "data"),
            "df": ("df", number(self.stat("df")), ""),
            "critical": (_("critical"), number(self.stat("critical"), 3), "alert"),
            "p": ("p", p_value(self.stat("p")), ""),
            "cramers_v": ("V", number(self.stat("cramers_v"), 3), ""),
        }
        return [Readout(stat, *known[stat]) for stat in stats]

    def verdict(self) -> str:
        """The test's decision and cautions, or why there is no test."""
        outcome = self.outcome
        return outcome if isinstance(outcome, str) else " ".join([outcome.decision, *outcome.notes])

    def message(self, usual: str = "") -> str:
        """The usual message, unless a cell holds no count."""
        if not self.typos:
            return usual
        i, j = next(iter(self.typos))
        message = _(
            "{row}, {column} needs a whole number, 0 or more. Until then it counts as {count}."
        )
        row, column = label(self.table.rows[i]), label(self.table.columns[j])
        return message.format(row=row, column=column, count=number(self.counts[i, j]))

    def given(self) -> dict[str, Any]:
        table = self.table
        names = None if table.names == ("X", "Y") else table.names
        return {"rows": list(table.rows), "columns": list(table.columns), "names": names}
