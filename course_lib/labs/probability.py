"""The lab of section 5.3: one count, and the three totals that it can be divided by."""

from dataclasses import replace
from typing import Any

import numpy as np

from course_lib.inputs import Data, Floats, Ints, Pair
from course_lib.inputs.tables import Labels
from course_lib.labs.core.counts import CountsLab
from course_lib.labs.core.lab import Challenge, Screen, one_of, sentences
from course_lib.text import _, label, number, quoted
from course_lib.views.scene import Cell, Grid, Readout, Scene, segments
from course_lib.views.tables import mosaic


class ProbabilityLab(CountsLab):
    """A table to edit, with its joint and conditional probabilities and its mosaic.

    `view` is "counts", "joint", "by_row" or "by_column". A is the `row` and B the `column` of the
    chosen cell, counted from 0. `.table` is what is on screen now.
    """

    def __init__(
        self,
        counts: Data,
        *,
        rows: Labels = None,
        columns: Labels = None,
        names: Pair = None,
        view: str = "counts",
        row: int = 0,
        column: int = 0,
    ) -> None:
        super().__init__(counts, rows=rows, columns=columns, names=names)
        self.view = one_of(view, _views())
        self.row = one_of(row, range(len(self.table.rows)))
        self.column = one_of(column, range(len(self.table.columns)))

    def put(self, counts: Ints, **labels: Any) -> None:
        super().put(counts, **labels)
        if self.row >= len(self.table.rows) or self.column >= len(self.table.columns):
            self.row = self.column = 0

    def _fraction(self) -> tuple[Floats, int]:
        """Which cells of the table and its totals the chosen one is a share of, and their sum."""
        table, i, j = self.table, self.row, self.column
        among = np.zeros(np.add(table.counts.shape, 1))
        if self.view == "by_row":
            among[i] = 1
            return among, table.row_totals[i]
        if self.view == "by_column":
            among[:, j] = 1
            return among, table.column_totals[j]
        among[:-1, :-1] = among[-1, -1] = 1
        return among, table.n

    def _grid(self) -> Grid:
        grid, table, view = self.grid(), self.table, self.view
        height, width = table.counts.shape
        among = self._fraction()[0] * (view != "counts")
        shares = np.ones(among.shape)
        if view != "counts":
            shares[:-1, :-1] = getattr(table, view)
            shares[:-1, -1] = table.row_marginal
            shares[-1, :-1] = table.column_marginal

        def dress(cell: Cell, i: int, j: int) -> Cell:
            below, right = i == height, j == width
            lit = {"joint": below and right, "by_row": right, "by_column": below}.get(view, False)
            if view != "counts" and not cell.invalid:
                cell = cell._replace(lit=lit, note=_("divisor") if lit else number(shares[i, j], 3))
            if (i, j) == (self.row, self.column):
                return cell._replace(role="data", tint=0.9)
            return cell._replace(role="shade", tint=0.6 * float(among[i, j]))

        body = [
            [row[0], *(dress(cell, i, j) for j, cell in enumerate(row[1:]))]
            for i, row in enumerate(grid.rows[1:])
        ]
        legend = [("data", _("the cell in A and B")), ("shade", _("out of these"))]
        return replace(grid, rows=[grid.rows[0], *body], legend=legend[: 1 + (view != "counts")])

    def _mosaic(self) -> Scene:
        """The bars lie flat, so that a narrow one still has room for its name."""
        table, by_row = self.table, self.view == "by_row"
        upright = mosaic(table, by_row)
        layers = [
            replace(m, xy=m.xy[:, ::-1] * (-1, 1, -1, 1) + (1, 0, 1, 0)) for m in upright.layers
        ]
        if self.view in ("by_row", "by_column") and table.n:
            cuts = np.cumsum(table.column_marginal if by_row else table.row_marginal)[:-1]
            layers.append(segments((cuts, 0), (cuts, upright.x.high), "mean", _("overall split")))
        downwards = replace(upright.x, low=upright.x.high, high=upright.x.low, label="")
        return Scene(upright.y, downwards, layers)

    def _numbers(self) -> list[Readout]:
        table, i, j = self.table, self.row, self.column
        if self.view == "counts":
            return [Readout("count", _("count"), number(table.counts[i, j]), "data")]
        symbol = {"joint": "P(A, B)", "by_row": "P(B | A)", "by_column": "P(A | B)"}[self.view]
        share = Readout(self.view, symbol, number(getattr(table, self.view)[i, j], 3), "data")
        a = Readout("row_marginal", "P(A)", number(table.row_marginal[i], 3))
        b = Readout("column_marginal", "P(B)", number(table.column_marginal[j], 3))
        return [share, *{"joint": [a, b], "by_row": [b], "by_column": [a]}[self.view]]

    def _reading(self) -> str:
        table, total = self.table, self._fraction()[1]
        if not table.n:
            return _("Every count is 0, so no probability is defined. Type a count.")
        a, b = quoted(label(table.rows[self.row])), quoted(label(table.columns[self.column]))
        if self.view == "counts":
            message = _("Cases in both {a} and {b}: {count}.")
        elif self.view == "joint":
            message = _("Out of all the cases, the share in both {a} and {b} is {count} / {total}.")
        elif total:
            message = _("Out of the cases in {b}, the share in {a} is {count} / {total}.")
        else:
            message = _("There are no cases in {b}, so a share of them is undefined.")
        if self.view == "by_row":
            a, b = b, a
        count = number(table.counts[self.row, self.column])
        return message.format(a=a, b=b, count=count, total=number(total))

    def _challenges(self) -> list[Challenge]:
        now, start, cell = self.table, self.start, (self.row, self.column)
        a, b = map(quoted, map(label, now.rows[:2]))
        c, d = map(quoted, map(label, now.columns[:2]))
        # The column in which the first row began with fewer cases is the one to raise.
        few, many = (0, 1) if start.counts[0, 0] <= start.counts[0, 1] else (1, 0)
        outnumber = _("Give {a} a larger count in {c} than in {d}, yet a smaller column share.")
        return [
            Challenge(
                _("Out of the cases in {c}, show the share in {b}.").format(c=c, b=b),
                self.view == "by_column" and cell == (1, 0),
            ),
            Challenge(
                _("Edit the counts so that P(A | B) moves by at least 0.1, and P(B | A) stays."),
                now.counts.shape == start.counts.shape
                and abs(now.by_column[cell] - start.by_column[cell]) > 0.1 - 1e-9
                and now.by_row[cell] == start.by_row[cell],
            ),
            Challenge(
                outnumber.format(a=a, c=(c, d)[few], d=(c, d)[many]),
                now.counts[0, few] > now.counts[0, many]
                and now.by_column[0, few] < now.by_column[0, many],
            ),
        ]

    def screen(self) -> Screen:
        table = self.table
        return Screen(
            task=_("Choose a view, and see what the counts are divided by."),
            controls=[
                self.choice("view", _("View"), _views()),
                self.menu("row", "A", dict(enumerate(table.rows))),
                self.menu("column", "B", dict(enumerate(table.columns))),
            ],
            panels=[self._grid(), self._mosaic()],
            readouts=[*self.readouts("n"), *self._numbers()],
            message=self.message(sentences(self._reading(), *table.remarks)),
            challenges=self._challenges(),
        )


def _views() -> dict[str, str]:
    return {
        "counts": _("Counts"),
        "joint": _("Joint"),
        "by_row": _("By row"),
        "by_column": _("By column"),
    }
