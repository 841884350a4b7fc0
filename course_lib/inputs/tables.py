"""A table of counts as a user gives it: its labels, its totals, and what is no such table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

import numpy as np

from course_lib import inputs
from course_lib.inputs import MOST_GROUPS, Data, Ints, Pair
from course_lib.inputs.groups import true_groups
from course_lib.text import _, label, listing, number, quoted, refusal, say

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
            raise refusal("ragged columns") from None
    own = "X", "Y"
    if hasattr(counts, "columns"):
        if rows is None and counts.index.name is None and counts.index.dtype.kind == "i":
            _refuse_observations(counts.to_numpy(), fewest=5)
        rows = counts.index.tolist() if rows is None else rows
        columns = counts.columns.tolist() if columns is None else columns
        own = label(counts.index.name or "X"), label(counts.columns.name or "Y")
    values = inputs.floats(counts, "counts")
    if values.ndim != 2 or min(values.shape) < 2:
        raise refusal("not a table")
    if rows is None:
        _refuse_observations(values, fewest=21)
    if max(values.shape) > MOST_GROUPS:
        raise refusal("table too large", *map(number, values.shape), most=MOST_GROUPS)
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
        raise refusal("empty table")
    return _without_totals(table, labelled=_are_words(rows) or _are_words(columns))


def cross_table(kind: type[Table], x: Data, y: Data, names: tuple[str, str]) -> Table:
    """The counts of two columns of categories, with X in the rows."""
    (i, rows), (j, columns) = true_groups(x, names[0]), true_groups(y, names[1])
    kept = (i >= 0) & (j >= 0)
    counts = np.bincount((i * len(columns) + j)[kept], minlength=len(rows) * len(columns))
    remarks = () if kept.all() else (inputs.dropped_note(int((~kept).sum())),)
    return kind(counts.reshape(len(rows), -1), rows, columns, names, remarks)


def _refuse_observations(cells: Any, fewest: int) -> None:
    """Many unlabelled rows that repeat a few codes are observations, which nobody has counted."""
    if len(cells) < max(fewest, 2 * cells.shape[1]):
        return
    columns = [set(map(str, column)) for column in cells[:1000].T.tolist()]
    digits = set().union(*columns) <= set("0123456789")
    if digits or 2 * min(map(len, columns)) <= min(len(cells), 1000):
        raise refusal("uncounted rows", n=number(len(cells)))


def checked_alpha(alpha: Data) -> float:
    """The second argument of `chi_square`, where people also put a second column."""
    if hasattr(alpha, "__len__") and not isinstance(alpha, str):
        raise refusal("uncounted columns")
    return inputs.probability(alpha, "alpha")


def numbered(pattern: str, n: int) -> tuple[str, ...]:
    """Labels for rows or columns that have none."""
    return tuple(pattern.format(i=i + 1) for i in range(n))


def _labels(given: Labels, n: int, default: str, argument: str) -> tuple[str, ...]:
    if given is None:
        return numbered(default, n)
    if isinstance(given, str) or not hasattr(given, "__len__") or len(given) != n:
        raise refusal("wrong number of labels", argument=argument, n=n, count=n)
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
        raise refusal("unlabelled totals")
    if framed and table.rows[-1] == table.columns[-1] and table.rows != table.columns:
        totals = [len(side) - 1 for side in sides]  # margins under a name that we do not know
    else:
        totals = list(map(_labelled_total, sides, sums)) if labelled else [-1, -1]
    if max(totals) >= 0:
        table = table.only(*(np.arange(len(s)) != i for s, i in zip(sides, totals, strict=True)))
        if min(table.counts.shape) < 2:
            raise refusal("only totals")
        table = table.remark(say("totals left out"))
    return table.remark(*_doubts(table)) if any(sums) and not table.independent else table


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
            raise refusal("wrong totals", label=quoted(name))
    return -1


def _doubts(table: Counts) -> list[str]:
    """On a first or last line that is the sum of two or more others."""
    sides = (table.counts, "first row", "last row"), (table.counts.T, "first column", "last column")
    return [
        f"{say(last if i else first)} {say('counted as a category')}"
        for lines, first, last in sides
        for i in _sums(lines)
        if i in (0, len(lines) - 1) and lines.any(axis=1).sum() > 2
    ]


def testable(table: Table, yates: bool) -> Table:
    """The table without its empty rows and columns, for which χ² would divide by 0."""
    rows, columns = table.counts.any(axis=1), table.counts.any(axis=0)
    filled = zip(table.rows + table.columns, np.append(rows, columns), strict=True)
    if empty := [quoted(label(name)) for name, has_counts in filled if not has_counts]:
        if min(rows.sum(), columns.sum()) < 2:
            raise refusal("one filled line")
        remark = say("one empty line" if len(empty) == 1 else "empty lines", labels=listing(empty))
        table = table.only(rows, columns).remark(remark)
    if yates and table.counts.shape != (2, 2):
        return table.remark(say("no Yates"))
    return table
