"""The types of two columns choose the tool (section 5.1)."""

import math
from typing import NamedTuple

import numpy as np

from course_lib import inputs
from course_lib.inputs import Data, DataError, Ints
from course_lib.stats.anova import Anova, anova
from course_lib.stats.chi_square import ChiSquare, chi_square
from course_lib.stats.contingency import Contingency
from course_lib.stats.line import LineFit, fit_line
from course_lib.text import _, ngettext, number, quoted

MOSTLY_UNIQUE = 0.9  # with more categories per row than this, a column names its rows


class Analysis(NamedTuple):
    """The result that suits two columns, and the choice in words."""

    result: LineFit | ChiSquare | Anova
    advice: str
    swapped: bool = False  # Y is categorical, so the result compares X across Y's groups

    @property
    def strength(self) -> float:
        """From 0 to 1: Cramér's V for a table, and else √R², which for a line is |r|."""
        result = self.result
        return result.cramers_v if isinstance(result, ChiSquare) else math.sqrt(result.r2)


def is_numeric(values: Data) -> bool:
    """Whether a Series holds amounts. Text, True and False, and pandas' categories do not."""
    return values.infer_objects().dtype.kind in "iufmM"


def analyse(x: Data, y: Data) -> Analysis:
    """A line, a χ² test (X in the rows) or a comparison of means, whichever the types call for."""
    x, y = inputs.series(x, "x"), inputs.series(y, "y")
    names = inputs.variable(x, "x").name, inputs.variable(y, "y").name
    inputs.check_paired(x, y, names, (len(x), len(y)))
    match is_numeric(x), is_numeric(y):
        case True, True:
            advice = _("Both are numeric: use a scatter plot, correlation and regression.")
            return Analysis(fit_line(x, y), advice)
        case False, True:
            _groups(x, names[0])
            advice = _("X is categorical and Y numeric: use group means and dummy variables.")
            return Analysis(anova(y, x), advice)
        case True, False:
            _groups(y, names[1])
            advice = _(
                "X is numeric and Y categorical: that is classification, in the next lecture. "
                "Meanwhile, compare the mean of X across the groups of Y."
            )
            return Analysis(anova(x, y), advice, swapped=True)
    advice = _("Both are categorical: use a table of counts and the χ² test.")
    return Analysis(chi_square(_cross_tabulation(x, y, names)), advice)


def _groups(values: Data, name: str) -> tuple[Ints, tuple[str, ...]]:
    """The column's categories, if they sort its rows into groups."""
    codes, labels = inputs.categories(values, name)
    k, n = len(labels), int((codes >= 0).sum())
    if k < 2:
        message = _("{name} has fewer than two different values. Choose a column that varies.")
    elif k > max(MOSTLY_UNIQUE * n, 2):
        # Translators: the form follows k, so word the number of rows to suit any n.
        message = ngettext(
            "{name} has {k} different value in {n} rows, so it forms no groups to compare. It may "
            "be an identifier, or numbers stored as text: choose another column, or convert it.",
            "{name} has {k} different values in {n} rows, so it forms no groups to compare. It may "
            "be an identifier, or numbers stored as text: choose another column, or convert it.",
            k,
        )
    else:
        return codes, labels
    raise DataError(message.format(name=quoted(name), k=number(k), n=number(n)))


def _cross_tabulation(x: Data, y: Data, names: tuple[str, str]) -> Contingency:
    (i, rows), (j, columns) = _groups(x, names[0]), _groups(y, names[1])
    kept = (i >= 0) & (j >= 0)
    cells = np.bincount((i * len(columns) + j)[kept], minlength=len(rows) * len(columns))
    notes = tuple(inputs.notes(int((~kept).sum())))
    return Contingency(cells.reshape(len(rows), -1), rows, columns, names, notes)
