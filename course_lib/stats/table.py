"""Contingency tables, and Pearson's χ² test of independence (sections 5.3 to 5.5)."""

from dataclasses import dataclass
from math import nan, sqrt
from typing import TYPE_CHECKING, Any

import numpy as np

from course_lib.inputs import Data, Floats, Ints, Pair, tables
from course_lib.inputs.tables import Counts, Labels
from course_lib.stats import tails
from course_lib.stats.result import Result, words

if TYPE_CHECKING:
    import pandas as pd

LEAST_EXPECTED = 5  # the rule of thumb below which the χ² curve is a poor guide


def expected_counts(row_totals: Ints, column_totals: Ints, n: int) -> Floats:
    """E = row total × column total / N: the counts that independence would give."""
    return np.outer(row_totals.astype(float), column_totals) / (n or nan)


def contributions(observed: Ints | Floats, expected: Floats, yates: bool = False) -> Floats:
    """(O − E)² / E for each cell."""
    if yates:  # each |O − E| shrinks by 0.5, but not below 0
        observed = observed - np.clip(observed - expected, -0.5, 0.5)
    return np.asarray((observed - expected) ** 2 / expected)


def pearson(table: "Contingency", alpha: float, yates: bool) -> "ChiSquare":
    """The test of a table with no empty row or column."""
    observed, expected, n = table.counts, table.expected, table.n
    rows, columns = observed.shape

    cells = contributions(observed, expected, yates)
    chi2 = float(cells.sum())  # χ² = Σ (O − E)² / E
    df = (rows - 1) * (columns - 1)
    p = tails.chi2_p(chi2, df)  # the area under the χ² curve, to the right of chi2
    critical = tails.chi2_critical(df, alpha)  # the value that χ² must pass
    uncorrected = contributions(observed, expected).sum() if yates else chi2
    v = sqrt(uncorrected / (n * (min(rows, columns) - 1)))  # Cramér's V, from 0 to 1
    return ChiSquare(table, alpha, yates, observed, expected, n, cells, chi2, df, p, critical, v)


@np.errstate(invalid="ignore")
def share(part: Any, whole: Any) -> Floats:
    """part / whole, where a share of nothing is NaN."""
    return np.asarray(part / whole)


@dataclass(frozen=True, eq=False, repr=False)
class Contingency(Result, Counts):
    """Counts of each pair of categories, with their margins and probabilities."""

    @property
    def row_totals(self) -> Ints:
        return np.asarray(self.counts.sum(axis=1))

    @property
    def column_totals(self) -> Ints:
        return np.asarray(self.counts.sum(axis=0))

    @property
    def n(self) -> int:
        return int(self.counts.sum())

    @property
    def joint(self) -> Floats:
        """P(row, column)."""
        return share(self.counts, self.n)

    @property
    def row_marginal(self) -> Floats:
        """P(row)."""
        return share(self.row_totals, self.n)

    @property
    def column_marginal(self) -> Floats:
        """P(column)."""
        return share(self.column_totals, self.n)

    @property
    def by_row(self) -> Floats:
        """P(column | row): each row adds up to 1."""
        return share(self.counts, self.row_totals[:, None])

    @property
    def by_column(self) -> Floats:
        """P(row | column): each column adds up to 1."""
        return share(self.counts, self.column_totals)

    @property
    def expected(self) -> Floats:
        return expected_counts(self.row_totals, self.column_totals, self.n)

    @property
    def differences(self) -> Floats:
        """O − E."""
        return self.counts - self.expected

    def frame(self, values: Data = None) -> "pd.DataFrame":
        """The counts, or any values for each cell, such as `by_row`, with the table's labels."""
        import pandas as pd

        rows, columns = map(pd.Index, (self.rows, self.columns))
        cells = self.counts if values is None else values
        return pd.DataFrame(cells, rows.rename(self.names[0]), columns.rename(self.names[1]))


@dataclass(frozen=True, eq=False, repr=False)
class ChiSquare(Result):
    """The test of one table, with each cell's part in it."""

    table: Contingency  # without empty rows and columns
    alpha: float
    yates: bool
    observed: Ints
    expected: Floats
    n: int
    contributions: Floats
    chi2: float
    df: int
    p: float
    critical: float
    cramers_v: float

    @property
    def reject(self) -> bool:
        return self.chi2 > self.critical

    @property
    def decision(self) -> str:
        return str(words().decision(self))

    @property
    def small(self) -> Any:
        """Which cells have E < 5."""
        return self.expected < LEAST_EXPECTED


def contingency(
    counts: Data, *, rows: Labels = None, columns: Labels = None, names: Pair = None
) -> Contingency:
    """A table of counts, from a list of rows or a DataFrame. Labelled totals are left out."""
    return tables.checked(Contingency, counts, rows, columns, names)


def chi_square(
    counts: Data,
    alpha: float = 0.05,
    yates: bool = False,
    *,
    rows: Labels = None,
    columns: Labels = None,
    names: Pair = None,
) -> ChiSquare:
    """The test of independence. Empty rows and columns are left out."""
    alpha = tables.checked_alpha(alpha)
    table = tables.testable(contingency(counts, rows=rows, columns=columns, names=names), yates)
    return pearson(table, alpha, bool(yates) and table.counts.shape == (2, 2))
