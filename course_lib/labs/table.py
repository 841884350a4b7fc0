"""The main lab for two categorical variables."""

import re
from dataclasses import replace
from functools import partial

import numpy as np

from course_lib.labs.core.counts import MOST_LINES, CountsLab
from course_lib.labs.core.lab import Control, Screen, button
from course_lib.stats.table import LEAST_EXPECTED
from course_lib.text import _, equals, number, say
from course_lib.views.scene import Cell, Grid
from course_lib.views.tables import heat, heat_legend


class TableLab(CountsLab):
    """A table to edit, with its margins, expected counts, χ², df, p and decision following.

    The counts may be a list of rows, a DataFrame, or cells pasted from a spreadsheet.
    `.counts`, `.table` and `.test` are what is on screen now.
    """

    shows_totals = _any_data = True

    def _label(self, axis: int, i: int, *labels: str) -> None:
        """Names rows (axis 0) or columns (axis 1) from the ith on; with no labels, adds one."""
        nothing = np.zeros((len(labels) or 1, 0), dtype=np.int64)
        if axis:
            self.fill(0, i, nothing.T, columns=labels)
        else:
            self.fill(i, 0, nothing, rows=labels)

    def _paste_labels(self, axis: int, i: int, text: str) -> None:
        if ("\n" if axis else "\t") in text.strip():  # counts came with them
            self.paste(*((0, i) if axis else (i, 0)), text)
        else:
            self._label(axis, i, *re.split(r"\t|\r?\n", text.strip()))

    def _remove(self, axis: int, i: int) -> None:
        which, old = ("columns", self.current.columns) if axis else ("rows", self.current.rows)
        self.put(np.delete(self.current.counts, i, axis), **{which: old[:i] + old[i + 1 :]})

    def _name(self, axis: int, text: str) -> None:
        names = list(self.current.names)
        names[axis] = text.strip() or "XY"[axis]
        self.current = replace(self.current, names=(names[0], names[1]))

    def _adder(self, axis: int, key: str, label: str) -> Control:
        n = self.current.counts.shape[axis]
        return button(key, label, partial(self._label, axis, n), n < MOST_LINES)

    def _heading(self, axis: int, i: int, text: str) -> Cell:
        return Cell(
            text,
            header=True,
            name=(_("Name of column {i}") if axis else _("Name of row {i}")).format(i=i + 1),
            edit=partial(self._label, axis, i),
            paste=partial(self._paste_labels, axis, i),
            remove=partial(self._remove, axis, i) if self.current.counts.shape[axis] > 2 else None,
        )

    def _grid(self) -> Grid:
        table = self.counted
        tinted = heat(table)

        def with_expected(cell: Cell, i: int, j: int) -> Cell:
            if table.counts[i, j] != self.current.counts[i, j]:
                return cell._replace(note=_("left out"), role="shade", tint=0.6)
            expected = table.expected[i, j]
            note, small = equals("E", number(expected, 2)), 0 < expected < LEAST_EXPECTED
            return tinted(cell._replace(note=f"{note} < 5" if small else note, warning=small), i, j)

        grid = self.grid(with_expected)
        rows = [list(row) for row in grid.rows]
        rows[0][1:-1] = [self._heading(1, j, text) for j, text in enumerate(table.columns)]
        for i, text in enumerate(table.rows):
            rows[i + 1][0] = self._heading(0, i, text)
        names = [
            Cell(table.names[axis], header=True, name=name, edit=partial(self._name, axis))
            for axis, name in enumerate([_("Row variable"), _("Column variable")])
        ]
        return replace(grid, rows=rows, names=names, legend=heat_legend())

    def screen(self) -> Screen:
        p, v, edited = self.stat("p"), self.stat("cramers_v"), self.edited
        return Screen(
            task=say("table task"),
            controls=[
                self._adder(0, "add_row", _("Add row")),
                self._adder(1, "add_column", _("Add column")),
            ],
            panels=[self._grid()],
            readouts=self.readouts(),
            message=self.message(self.verdict()),
            goals={
                "make independent": edited and self.stat("chi2") < 1e-12,
                "weak but significant": edited and v < 0.1 and p < 0.05,
            },
        )
