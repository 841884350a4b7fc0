"""The lab of section 5.4: edit the observed counts until they meet the expected ones."""

from dataclasses import replace

from course_lib.inputs import Floats
from course_lib.labs.core.counts import CountsLab
from course_lib.labs.core.lab import Screen
from course_lib.stats.table import share
from course_lib.text import _, label, number, percent, quoted, say
from course_lib.views.scene import Cell, Grid, Readout
from course_lib.views.tables import cell_grid, heat, heat_legend, signed, with_totals

NEAR = 0.1  # of E, so that the task is the same in a large table as in a small one


class ExpectedLab(CountsLab):
    """Observed counts to edit, beside the counts that independence would give.

    `.table` is what is on screen now, with its `.expected` and `.differences`.
    """

    def _expected_grid(self) -> Grid:
        table, tinted, differences = self.table, heat(self.table), self.table.differences

        def cell(i: int, j: int) -> Cell:
            note = signed(differences[i, j], 1) if table.n else ""
            return tinted(Cell(number(table.expected[i, j], 1), note), i, j)

        grid = cell_grid(table, cell, _("Expected counts E, with O − E beneath"))
        return replace(with_totals(grid, table), legend=heat_legend())

    def _reading(self, gaps: Floats) -> str:
        table = self.table
        if not table.n:
            return say("no counts for E")
        if not table.expected.all():
            return say("nothing expected")
        if table.independent:
            return say("all as expected")
        i, j = divmod(int(gaps.argmax()), len(table.columns))
        return say(
            "widest gap",
            row=quoted(label(table.rows[i])),
            column=quoted(label(table.columns[j])),
            o=number(table.counts[i, j]),
            r=number(table.row_totals[i]),
            c=number(table.column_totals[j]),
            n=number(table.n),
            e=number(table.expected[i, j], 1),
        )

    def screen(self) -> Screen:
        table, counts = self.table, self.counts
        gaps = share(abs(table.differences), table.expected)
        widest = float(gaps.max())  # NaN with an empty row or column, which meets no challenge
        tried = self.edited and widest >= 0
        short = table.differences[counts == counts.max()].max() < -1e-9
        return Screen(
            task=say("expected task"),
            panels=[self.grid(title=_("Observed counts O")), self._expected_grid()],
            readouts=[self.size(), Readout("gap", _("largest |O − E| / E"), percent(widest, 1))],
            message=self.message(self._reading(gaps), *table.remarks),
            goals={
                "near to expected": tried and widest < NEAR + 1e-9,
                "exactly as expected": tried and table.independent and (counts != counts[0]).any(),
                "largest falls short": tried and short,
            },
        )
