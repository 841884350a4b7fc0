"""A table of counts as a user gives it: its labels, its totals, and what is no such table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

import numpy as np

from course_lib import inputs
from course_lib.inputs import MOST_GROUPS, Data, Ints, Pair
from course_lib.text import DataError, _, label, listing, ngettext, number, quoted

Labels = Sequence[object] | None
Table = TypeVar("Table", bound="Counts")

TOTAL_WORDS = r"(grand |row |column )?(totals?|sums?)|разом|усього|всього|сума|загалом|підсумок"
_SURELY_TOTAL = re.compile(TOTAL_WORDS, re.IGNORECASE)
_MAYBE_TOTAL = re.compile(rf"\b({TOTAL_WORDS}|all|overall|margins?|усі|всі|σ)\b|∑", re.IGNORECASE)


@dataclass(frozen=True, eq=False, repr=False)
class Counts:
    counts: Ints
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    names: tuple[str, str]  # of the row variable and the column variable, as shown
    remarks: tuple[str, ...] = ()  # on how the table was read

    def only(self, rows: Any, columns: Any) -> Self:
        """The table with just the rows and columns marked True."""
        return replace(
            self,
            counts=self.counts[rows][:, columns],
            rows=tuple(name for name, kept in zip(self.rows, rows, strict=True) if kept),
            columns=tuple(name for name, kept in zip(self.columns, columns, strict=True) if kept),
        )

    def remark(self, *remarks: str) -> Self:
        return replace(self, remarks=(*self.remarks, *remarks)) if remarks else self

    @property
    def independent(self) -> bool:
        """Whether O = E in every cell, decided exactly, in whole numbers."""
        counts = self.counts.astype(object)
        products = np.outer(counts.sum(axis=1), counts.sum(axis=0))
        return bool(counts.any() and (counts * counts.sum() == products).all())


def checked(
    kind: type[Table], counts: Data, rows: Labels, columns: Labels, names: Pair, blank: bool = False
) -> Table:
    """The table, without its totals. Only in a lab may it be `blank`, with every count 0."""
    if isinstance(counts, kind):
        if rows is None and columns is None and names is None:
            return counts
        counts = counts.frame()  # type: ignore[attr-defined]
    if isinstance(counts, dict):
        import pandas as pd

        try:
            counts = pd.DataFrame(counts)
        except ValueError:
            raise DataError(_("Each column needs a list with one count for each row.")) from None
    own = "X", "Y"
    if hasattr(counts, "columns"):
        if rows is None and counts.index.name is None and counts.index.dtype.kind == "i":
            _refuse_observations(counts.to_numpy(), fewest=5)
        rows = counts.index.tolist() if rows is None else rows
        columns = counts.columns.tolist() if columns is None else columns
        own = label(counts.index.name or "X"), label(counts.columns.name or "Y")
    values = inputs.floats(counts, "counts")
    if values.ndim != 2 or min(values.shape) < 2:
        message = _("A table needs at least two rows and two columns, as in [[80, 20], [60, 40]].")
        raise DataError(message)
    if rows is None:
        _refuse_observations(values, fewest=21)
    if max(values.shape) > MOST_GROUPS:
        message = _(
            "The table is {0} × {1}, and the limit is {most} categories each way. One variable "
            "may be an identifier or a measurement: choose another column, or group its values."
        )
        raise DataError(message.format(*map(number, values.shape), most=MOST_GROUPS))
    given = inputs.two_texts(names, "names")
    table = kind(
        inputs.whole_counts(values),
        _labels(rows, len(values), _("Row {i}"), "rows"),
        _labels(columns, values.shape[1], _("Column {i}"), "columns"),
        (given[0] or own[0], given[1] or own[1]),
    )
    if not table.counts.any():
        if blank:
            return table
        raise DataError(_("Every count is 0. The table needs at least one observation."))
    return _without_totals(table, labelled=_are_words(rows) or _are_words(columns))


def _refuse_observations(cells: Any, fewest: int) -> None:
    """Many unlabelled rows that repeat a few codes are observations, which nobody has counted."""
    if len(cells) < max(fewest, 2 * cells.shape[1]):
        return
    columns = [set(map(str, column)) for column in cells[:1000].T.tolist()]
    digits = set().union(*columns) <= set("0123456789")
    if digits or 2 * min(map(len, columns)) <= min(len(cells), 1000):
        message = _(
            "Each of these {n} rows looks like one observation, not like counts. Count them first: "
            "pd.crosstab(data.a, data.b). If they are counts, name them with rows=[…]."
        )
        raise DataError(message.format(n=number(len(cells))))


def checked_alpha(alpha: Data) -> float:
    """The second argument of `chi_square`, where people also put a second column."""
    if hasattr(alpha, "__len__") and not isinstance(alpha, str):
        message = _(
            "chi_square takes one table of counts, such as [[80, 20], [60, 40]]. "
            "To test two columns of data, count them first: pd.crosstab(data.a, data.b)."
        )
        raise DataError(message)
    return inputs.probability(alpha, "alpha")


def numbered(pattern: str, n: int) -> tuple[str, ...]:
    """Labels for rows or columns that have none."""
    return tuple(pattern.format(i=i + 1) for i in range(n))


def _labels(given: Labels, n: int, default: str, argument: str) -> tuple[str, ...]:
    if given is None:
        return numbered(default, n)
    if isinstance(given, str) or not hasattr(given, "__len__") or len(given) != n:
        message = ngettext(
            "{argument} must be a list of {n} label, to match the table.",
            "{argument} must be a list of {n} labels, to match the table.",
            n,
        )
        raise DataError(message.format(argument=argument, n=n))
    return tuple(" ".join(map(str, g)).strip() if type(g) is tuple else str(g) for g in given)


def _are_words(labels: Labels) -> bool:
    """False for no labels, and for the 0, 1, 2… that pandas supplies in their place."""
    return labels is not None and list(labels) != list(range(len(labels)))


def _without_totals(table: Table, labelled: bool) -> Table:
    """The table without the lines that are labelled as totals. Other sums get a remark."""
    sides = table.rows, table.columns
    sums = _sums(table.counts), _sums(table.counts.T)
    framed = all(len(side) > 2 and len(side) - 1 in i for side, i in zip(sides, sums, strict=True))
    if framed and not labelled and not table.independent:
        message = _(
            "The last row and column look like totals. Leave them out; or, if they are "
            "categories, name them with rows=[…] and columns=[…]."
        )
        raise DataError(message)
    if framed and table.rows[-1] == table.columns[-1] and table.rows != table.columns:
        totals = [len(side) - 1 for side in sides]  # margins under a name that we do not know
    else:
        totals = list(map(_labelled_total, sides, sums)) if labelled else [-1, -1]
    if max(totals) >= 0:
        table = table.only(*(np.arange(len(s)) != i for s, i in zip(sides, totals, strict=True)))
        if min(table.counts.shape) < 2:
            raise DataError(_("Without its totals the table has one row or column. It needs two."))
        table = table.remark(_("The totals were left out: they are not a category."))
    return table.remark(*_doubts(table)) if any(sums) else table


def _sums(lines: Ints) -> list[int]:
    """Which lines are the sum of the others."""
    return list(map(int, (2 * lines == lines.sum(axis=0)).all(axis=1).nonzero()[0]))


def _labelled_total(labels: Sequence[str], sums: list[int]) -> int:
    """The line that is the sum of the others, and says so; −1 if none does."""
    for i in sums:
        if _MAYBE_TOTAL.search(labels[i]):
            return i
    for name in labels:
        if _SURELY_TOTAL.fullmatch(name.strip(" :")):
            message = _(
                "{label} looks like totals, but is not the sum of the other counts. "
                "Correct it or leave it out; if it is a category, give it another name."
            )
            raise DataError(message.format(label=quoted(name)))
    return -1


def _doubts(table: Counts) -> list[str]:
    """On a first or last line that is the sum of two or more others."""
    row = _("The first row is the sum of the others."), _("The last row is the sum of the others.")
    column = (
        _("The first column is the sum of the others."),
        _("The last column is the sum of the others."),
    )
    mend = _("It was counted as a category: if it holds totals, leave it out.")
    return [
        f"{found[i > 0]} {mend}"
        for lines, found in ((table.counts, row), (table.counts.T, column))
        for i in _sums(lines)
        if i in (0, len(lines) - 1) and lines.any(axis=1).sum() > 2
    ]


def testable(table: Table, yates: bool) -> Table:
    """The table without its empty rows and columns, for which χ² would divide by 0."""
    rows, columns = table.counts.any(axis=1), table.counts.any(axis=0)
    filled = zip(table.rows + table.columns, np.append(rows, columns), strict=True)
    if empty := [quoted(label(name)) for name, has_counts in filled if not has_counts]:
        if min(rows.sum(), columns.sum()) < 2:
            message = _(
                "χ² is undefined: it compares rows across columns, so at least two rows and "
                "two columns must hold some counts."
            )
            raise DataError(message)
        if len(empty) == 1:  # not ngettext: in some languages 21 takes the singular too
            remark = _("{labels} is empty and was left out: χ² cannot divide by E = 0.")
        else:
            remark = _("{labels} are empty and were left out: χ² cannot divide by E = 0.")
        table = table.only(rows, columns).remark(remark.format(labels=listing(empty)))
    if yates and table.counts.shape != (2, 2):
        return table.remark(_("Yates' correction is for 2×2 tables, so it was not applied."))
    return table
