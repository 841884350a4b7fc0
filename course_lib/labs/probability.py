"""The lab of section 5.3: one count, and the three totals that it can be divided by."""

from dataclasses import replace

import numpy as np

from course_lib.inputs import Data, Ints, Pair
from course_lib.inputs.tables import Labels
from course_lib.labs.core.counts import CountsLab
from course_lib.labs.core.lab import Screen, one_of
from course_lib.text import _, label, number, quoted, say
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

    def put(self, counts: Ints, **labels: object) -> None:
        super().put(counts, **labels)
        if self.row >= len(self.table.rows) or self.column >= len(self.table.columns):
            self.row = self.column = 0

    def _grid(self) -> Grid:
        grid, table, view = self.grid(), self.table, self.view
        shares = np.column_stack([getattr(table, view), table.row_marginal])
        shares = np.vstack([shares, [*table.column_marginal, 1]])

        def dress(cell: Cell, i: int, j: int) -> Cell:
            below, right = i == len(table.rows), j == len(table.columns)
            divisor, among = {
                "counts": (False, False),
                "joint": (below and right, below == right),
                "by_row": (right, i == self.row),
                "by_column": (below, j == self.column),
            }[view]
            if view != "counts" and not cell.invalid:
                note = _("divisor") if divisor else number(shares[i, j], 3)
                cell = cell._replace(lit=divisor, note=note)
            if (i, j) == (self.row, self.column):
                return cell._replace(role="data", tint=0.9)
            return cell._replace(role="shade", tint=0.6 * among)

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
        table, i, j = self.table, self.row, self.column
        totals = {"by_row": table.row_totals[i], "by_column": table.column_totals[j]}
        total = totals.get(self.view, table.n)
        if not table.n:
            return say("no counts for shares")
        a, b = quoted(label(table.rows[i])), quoted(label(table.columns[j]))
        plain = {"counts": "cases in both", "joint": "share of all"}
        sentence = plain.get(self.view, "share of some" if total else "share of none")
        if self.view == "by_row":
            a, b = b, a
        return say(sentence, a=a, b=b, count=number(table.counts[i, j]), total=number(total))

    def screen(self) -> Screen:
        table, start, cell = self.table, self.start, (self.row, self.column)
        rows, columns = ([quoted(label(n)) for n in names] for names in (table.rows, table.columns))
        one_moved = (
            table.counts.shape == start.counts.shape
            and abs(table.by_column[cell] - start.by_column[cell]) > 0.1 - 1e-9
            and table.by_row[cell] == start.by_row[cell]
        )
        # The column in which the first row began with fewer cases is the one to raise.
        c, d = (0, 1) if start.counts[0, 0] <= start.counts[0, 1] else (1, 0)
        counts, shares = table.counts[0], table.by_column[0]
        return Screen(
            task=say("probability task"),
            controls=[
                self.choice("view", _("View"), _views()),
                self.menu("row", "A", dict(enumerate(table.rows))),
                self.menu("column", "B", dict(enumerate(table.columns))),
            ],
            panels=[self._grid(), self._mosaic()],
            readouts=[self.size(), *self._numbers()],
            message=self.message(self._reading(), *table.remarks),
            goals={
                "show a share": self.view == "by_column" and cell == (1, 0),
                "move one conditional": one_moved,
                "larger count, smaller share": counts[c] > counts[d] and shares[c] < shares[d],
            },
            terms={
                "show a share": {"b": rows[1], "c": columns[0]},
                "larger count, smaller share": {"a": rows[0], "c": columns[c], "d": columns[d]},
            },
        )


def _views() -> dict[str, str]:
    return {
        "counts": _("Counts"),
        "joint": _("Joint"),
        "by_row": _("By row"),
        "by_column": _("By column"),
    }
