"""The types of two columns choose the tool (section 5.1)."""

from math import sqrt
from typing import NamedTuple

from course_lib import inputs
from course_lib.inputs import Data, Pair
from course_lib.inputs.groups import cells, is_numeric, true_groups
from course_lib.inputs.tables import cross_table
from course_lib.stats.anova import Anova, anova
from course_lib.stats.line import LineFit, fit_line
from course_lib.stats.table import ChiSquare, Contingency, chi_square


class Analysis(NamedTuple):
    """The result that suits two columns."""

    result: LineFit | ChiSquare | Anova
    swapped: bool = False  # Y is categorical, so the result compares X across Y's groups

    @property
    def strength(self) -> float:
        """From 0 to 1: Cramér's V for a table, and else √R², which for a line is |r|."""
        result = self.result
        return result.cramers_v if isinstance(result, ChiSquare) else sqrt(result.r2)


def analyse(x: Data, y: Data, names: Pair = None, units: Pair = None) -> Analysis:
    """A line, a χ² test (X in the rows) or a comparison of means, whichever the types call for."""
    x, y = cells(x, "x"), cells(y, "y")
    x_var, y_var = inputs.variables(x, y, names, units)
    names, units = (x_var.name, y_var.name), (x_var.unit, y_var.unit)
    inputs.check_paired(x, y, names, (len(x), len(y)))
    match is_numeric(x), is_numeric(y):
        case True, True:
            return Analysis(fit_line(x, y, names=names, units=units))
        case False, True:
            true_groups(x, names[0])
            return Analysis(anova(y, x, names=names[::-1], units=units[::-1]))
        case True, False:
            true_groups(y, names[1])
            return Analysis(anova(x, y, names=names, units=units), swapped=True)
    return Analysis(chi_square(cross_table(Contingency, x, y, names)))
