"""The main lab for two categorical variables."""

from dataclasses import replace

from course_lib.labs.core.counts import CountsLab
from course_lib.labs.core.lab import Challenge, Screen
from course_lib.stats.chi_square import LEAST_EXPECTED
from course_lib.text import _, equals, number
from course_lib.views.scene import Cell
from course_lib.views.tables import heat, heat_legend


class TableLab(CountsLab):
    """A table to edit, with its margins, expected counts, χ², df, p and decision following.

    The counts may be a list of rows, a DataFrame, or cells pasted from a spreadsheet.
    `.counts`, `.table` and `.test` are what is on screen now.
    """

    def screen(self) -> Screen:
        table, tinted = self.table, heat(self.table)

        def with_expected(cell: Cell, i: int, j: int) -> Cell:
            expected = table.expected[i, j]
            note, small = equals("E", number(expected, 2)), 0 < expected < LEAST_EXPECTED
            return tinted(cell._replace(note=f"{note} < 5" if small else note, warning=small), i, j)

        edited = table.counts.tolist() != self.start.counts.tolist()
        p, v = self.stat("p"), self.stat("cramers_v")
        return Screen(
            task=_("Type in a cell, or press the up and down arrows there."),
            controls=self.shape_controls(),
            panels=[replace(self.grid(with_expected, reshapable=True), legend=heat_legend())],
            readouts=self.readouts("n", "chi2", "df", "critical", "p", "cramers_v"),
            message=self.message(self.verdict()),
            challenges=[
                Challenge(
                    _("Make the table independent: χ² = 0."), edited and self.stat("chi2") < 1e-12
                ),
                Challenge(
                    _("Make a weak relation significant: V below 0.1, and p below 0.05."),
                    edited and v < 0.1 and p < 0.05,
                ),
            ],
        )
