"""The lab of section 5.2: a joint table, its conditional means, and three lights."""

from dataclasses import replace

import numpy as np

from course_lib import inputs
from course_lib.inputs import Data, Floats, Ints
from course_lib.labs.core.counts import CountsLab
from course_lib.labs.core.lab import Screen, sentences
from course_lib.stats.dependence import Dependence, dependence
from course_lib.text import _, equals, number, refusal, say
from course_lib.views.axis import Axis
from course_lib.views.lines import level
from course_lib.views.scene import Cell, Grid, Readout, Scene, curve, points

LARGEST = 1e15


def _values(given: Data, argument: str) -> Floats:
    values = inputs.column(given, argument)
    if not (abs(values) < LARGEST).all() or (np.diff(values) <= 0).any():
        raise refusal("values must rise", argument=argument)
    return values


def _headings(symbol: str, values: Floats) -> list[str]:
    return [equals(symbol, number(value, digits=15)) for value in values]


def _axis(symbol: str, values: Floats) -> Axis:
    ticks = tuple((value, number(value, digits=15)) for value in values.tolist())
    return replace(Axis.around(values, symbol, 0.22), named=ticks)


class DependenceLab(CountsLab):
    """A table to edit, taken as a whole population, with a light for each kind of independence.

    `rows` are the values of X and `columns` those of Y. `.dependence` is what is on screen now.
    """

    def __init__(
        self,
        counts: Data = ((4, 2, 0), (2, 2, 2), (0, 2, 4)),
        *,
        rows: Data = (1, 2, 3),
        columns: Data = (1, 2, 3),
    ) -> None:
        self._x, self._y = _values(rows, "rows"), _values(columns, "columns")
        rows, columns = _headings("X", self._x), _headings("Y", self._y)
        super().__init__(counts, rows=rows, columns=columns, names=("X", "Y"))

    def put(self, counts: Ints, **labels: object) -> None:
        super().put(counts, **labels)
        if (self.table.rows, self.table.columns) != (self.start.rows, self.start.columns):
            raise refusal("values are fixed")

    @property
    def dependence(self) -> Dependence:
        """The conditional means, the covariance and the three decisions."""
        return dependence(self.table, self._x, self._y)

    def _table(self, found: Dependence) -> Grid:
        grid = self.grid(title=_("Counts, and the mean of Y in each row"))
        means = [Cell(number(mean, 2), role="fit", tint=0.4) for mean in found.means]
        overall = Cell(number(found.mean, 2), role="mean", tint=0.4)
        last = [Cell(_("Mean"), header=True), *means, overall]
        rows = [[*row, end] for row, end in zip(grid.rows, last, strict=True)]
        return replace(grid, rows=rows, width=1.3)

    def _picture(self, found: Dependence) -> Scene:
        x, y, x_axis = self._x, self._y, _axis("X", self._x)
        sizes = 3.2 * np.sqrt(self.counts / max(self.counts.max(), 1))
        seen = self.table.row_totals > 0
        layers = [
            points([], [], "data", _("count (area)")),
            *(points(x[i], y[j], weight=sizes[i, j]) for i, j in np.argwhere(self.counts)),
            level(x_axis, found.mean, _("E(Y)")),
            curve(x[seen], found.means[seen], "fit", weight=0.7),
            points(x[seen], found.means[seen], "fit", _("E(Y | X)"), 1.3),
        ]
        return Scene(x_axis, _axis("Y", y), layers)

    def _reading(self, found: Dependence) -> str:
        if not self.table.n:
            return say("no counts for means")
        if found.independent:
            reading = say("rows split alike")
        elif found.mean_independent:
            reading = say("rows share a mean")
        elif found.uncorrelated:
            reading = say("means cancel")
        else:
            reading = say("Y rises" if found.covariance > 0 else "Y falls")
        return sentences(reading, "" if self.table.row_totals.all() else say("row without a mean"))

    def screen(self) -> Screen:
        found, table, edited = self.dependence, self.table, self.edited

        def light(stat: str, label: str) -> Readout:
            if getattr(found, stat):
                return Readout(stat, label, "● " + _("yes"), "fit")
            return Readout(stat, label, "○ " + _("no") if table.n else _("undefined"), "shade")

        # A covariance that is not zero is never rounded to look like it.
        tiny = 0 < abs(found.covariance) < 0.001
        covariance = number(found.covariance, None if tiny else 3, digits=1)
        filled = table.row_totals.all() and table.column_totals.all()
        return Screen(
            task=say("dependence task"),
            panels=[self._table(found), self._picture(found)],
            readouts=[
                light("independent", _("independent")),
                light("mean_independent", _("equal means")),
                light("uncorrelated", _("uncorrelated")),
                Readout("covariance", _("covariance"), covariance),
            ],
            message=self.message(self._reading(found)),
            goals={
                "three lights": edited and filled and found.independent,
                "only mean-independent": edited
                and found.mean_independent
                and not found.independent,
                "only uncorrelated": edited and found.uncorrelated and not found.mean_independent,
            },
        )

    def given(self) -> dict[str, object]:
        return {"rows": self._x, "columns": self._y}
