"""Problems on a contingency table (sections 5.3 to 5.5). `i` and `j` pick the cell asked about."""

from collections.abc import Sequence
from math import sqrt

from course_lib.exercises.kinds.wording import WordedTask, put, working
from course_lib.exercises.routes import given
from course_lib.stats.table import ChiSquare, Contingency, chi_square
from course_lib.stats.tails import chi2_critical
from course_lib.text import label, number, quoted
from course_lib.views import document


def _task(table: Contingency, i: int, j: int) -> WordedTask:
    """The counts are shown without margins: finding those is part of the work."""
    o, row, column = int(table.counts[i, j]), table.row_totals[i], table.column_totals[j]
    rows, columns = [*map(label, table.rows)], [*map(label, table.columns)]
    lines = [[name, *map(number, line)] for name, line in zip(rows, table.counts, strict=True)]
    task = WordedTask("tables", result=table, focus=(i, j), worked=working("tables", table))
    task.data = [document.table(["", *columns], lines)]
    task.values = {"row": quoted(rows[i]), "column": quoted(columns[j])}
    task.values |= {"o": o, "row_total": row, "column_total": column}
    task.routes = [
        *given(joint=o / table.n, of_row=row / table.n, marginal=column / table.n),
        *given(conditional=o / row, reverse=o / column, expected=table.expected[i, j]),
        ("joint", lambda conditional, of_row: conditional * of_row),
        ("joint", lambda reverse, marginal: reverse * marginal),
        ("conditional", lambda joint, of_row: joint / of_row),
        ("reverse", lambda joint, marginal: joint / marginal),
        ("expected", lambda of_row, marginal: table.n * of_row * marginal),
        ("expected", lambda of_row: of_row * column),
        ("expected", lambda marginal: marginal * row),
        ("gap", lambda expected: o - expected),
    ]
    return task


def probabilities(table: Contingency, i: int, j: int) -> WordedTask:
    """joint, marginal, conditional (given the row) and reverse (given the column)."""
    task, o = _task(table, i, j), table.counts[i, j]
    joint, by_row, by_column = table.joint[i, j], table.by_row[i, j], table.by_column[i, j]
    of_row, of_column = table.row_marginal[i], table.column_marginal[j]
    shares = {  # the answer, and what is taken for it
        "joint": (joint, {"by-row": by_row, "by-column": by_column, "product": of_row * of_column}),
        "marginal": (of_column, {"joint": joint, "by-row": by_row, "row-marginal": of_row}),
        "conditional": (by_row, {"reversed": by_column, "joint": joint, "marginal": of_column}),
        "reverse": (by_column, {"reversed": by_row, "joint": joint, "marginal": of_row}),
    }
    for name, (share, slips) in shares.items():
        count = table.column_totals[j] if name == "marginal" else o
        task.number(name, share, slips | {"percentage": 100 * share, "count": count})
    return task


def expected_counts(table: Contingency, i: int, j: int) -> WordedTask:
    """expected and gap (O − E)."""
    task, o, e = _task(table, i, j), table.counts[i, j], table.expected[i, j]
    slips = {"observed": o, "equal-cells": table.n / table.counts.size, "probability": e / table.n}
    task.number("expected", e, slips)
    task.number("gap", o - e, {"sign": e - o}, e=e)
    return task


def degrees_of_freedom(shape: Sequence[int]) -> WordedTask:
    """df, of a table of this shape."""
    task, (rows, columns) = WordedTask("tables"), shape
    slips = {"rows-by-columns": rows * columns, "cells-less-one": rows * columns - 1}
    task.number("df", (rows - 1) * (columns - 1), slips, rows=rows, columns=columns)
    return task


def chi_square_test(test: ChiSquare, i: int = 0, j: int = 0) -> WordedTask:
    """expected, gap, chi2, df, critical, decision and v."""
    task, df, alpha = expected_counts(test.table, i, j), test.df, test.alpha
    task.result, task.worked = test, working("tables", test)
    o, e, rows = test.observed, test.expected, 100 * test.table.by_row

    slips = {
        "row-percentages": ((rows - rows.mean(axis=0)) ** 2 / rows.mean(axis=0)).sum(),
        "shares": test.chi2 / test.n,
        "divided-by-o": ((o - e) ** 2 / o).sum(),
        "not-squared": (abs(o - e) / e).sum(),
        "one-cell": test.contributions[0, 0],
    }
    if test.n != 100:  # out of 100, the percentages are the counts
        slips["percentages"] = 100 * test.chi2 / test.n
    if df == 1:
        slips["yates"] = chi_square(test.table, yates=True).chi2
    cells = zip(map(put, o.ravel().tolist()), map(put, e.flat), strict=True)
    terms = " + ".join(rf"\frac{{({seen} - {due})^2}}{{{due}}}" for seen, due in cells)
    task.number("chi2/2x2" if df == 1 else "chi2", test.chi2, slips, drift=0.001, terms=terms)
    task.questions |= degrees_of_freedom(o.shape).questions

    halved, of_cells = chi2_critical(df, alpha / 2), chi2_critical(o.size, alpha)
    slips = {"two-sided": halved, "rows-by-columns": of_cells}
    task.number("critical", test.critical, slips, alpha=alpha)
    task.lookup("χ²", chi2_critical, range(1, max(o.size, 6) + 1), (df, alpha))
    task.choice("decision/reject" if test.reject else "decision/keep", alpha=alpha)

    least_df, others = min(o.shape) - 1, test.chi2 - test.contributions[i, j]
    task.number("v", test.cramers_v, {"no-root": test.cramers_v**2}, least_df=least_df)
    task.routes = [
        *given(expected=e[i, j]),
        ("chi2", lambda expected: others + (int(o[i, j]) - expected) ** 2 / expected),
        ("v", lambda chi2: sqrt(chi2 / (test.n * least_df))),
        *task.routes,
    ]
    return task
