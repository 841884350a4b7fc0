"""Problems on a contingency table (sections 5.3 to 5.5). `i` and `j` pick the cell asked about."""

from dataclasses import replace
from math import sqrt

from course_lib.exercises.kinds.shared import decision, looked_up, over, put, working
from course_lib.exercises.kinds.wording import Wording
from course_lib.exercises.problem import Task
from course_lib.exercises.questions import Number, Question
from course_lib.exercises.routes import Route, given
from course_lib.stats.table import ChiSquare, Contingency, chi_square
from course_lib.stats.tails import chi2_critical
from course_lib.text import _, label, number, quoted
from course_lib.views import document

_SECTIONS = {
    "joint": "joint marginal",
    "conditional": "conditional reverse",
    "expected": "expected gap",
    "statistic": "chi2",
    "test": "df critical decision",
    "strength": "v",
}


def _routes(table: Contingency, i: int, j: int) -> list[Route]:
    o, row, column = int(table.counts[i, j]), table.row_totals[i], table.column_totals[j]
    return [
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


def _task(table: Contingency, i: int, j: int, questions: dict[str, Question]) -> Task:
    """The counts are shown without margins: finding those is part of the work."""
    labelled = zip(map(label, table.rows), table.counts, strict=True)
    rows = [[row, *map(number, line)] for row, line in labelled]
    data = document.table(["", *map(label, table.columns)], rows)
    return Task(questions, [data], working(table, _SECTIONS), table, (i, j), _routes(table, i, j))


def _words(table: Contingency, i: int, j: int) -> Wording:
    row, column = quoted(label(table.rows[i])), quoted(label(table.columns[j]))
    return Wording("tables", row=row, column=column)


def probabilities(table: Contingency, i: int, j: int) -> Task:
    """joint, marginal, conditional (given the row) and reverse (given the column)."""
    words, n = _words(table, i, j), table.n
    o, row, column = table.counts[i, j], table.row_totals[i], table.column_totals[j]
    joint, by_row, by_column = o / n, o / row, o / column
    of_row, of_column = row / n, column / n
    shares = {  # the count, the total, and what is taken for their ratio
        "joint": (o, n, {"by-row": by_row, "by-column": by_column, "product": of_row * of_column}),
        "marginal": (column, n, {"joint": joint, "by-row": by_row, "row-marginal": of_row}),
        "conditional": (o, row, {"reversed": by_column, "joint": joint, "marginal": of_column}),
        "reverse": (o, column, {"reversed": by_row, "joint": joint, "marginal": of_row}),
    }
    questions: dict[str, Question] = {}
    for name, (count, total, slips) in shares.items():
        slips |= {"percentage": 100 * count / total, "count": count}
        questions[name] = words.number(name, count / total, slips, over(count, total))
    return _task(table, i, j, questions)


def expected_counts(table: Contingency, i: int, j: int) -> Task:
    """expected and gap (O − E)."""
    words, o, e = _words(table, i, j), table.counts[i, j], table.expected[i, j]
    slips = {"observed": o, "equal-cells": table.n / table.counts.size, "probability": e / table.n}
    setup = rf"{put(table.row_totals[i])} \times {over(table.column_totals[j], table.n)}"
    expected = words.number("expected", e, slips, setup)
    gap = words.number("gap", o - e, {"sign": e - o}, f"{put(o)} - {put(e)}")
    return _task(table, i, j, {"expected": expected, "gap": gap})


def degrees_of_freedom(rows: int, columns: int) -> Number:
    """The df of a table of this shape."""
    slips = {"rows-by-columns": rows * columns, "cells-less-one": rows * columns - 1}
    setup = rf"({rows} - 1) \times ({columns} - 1)"
    return Wording("tables").number("df", (rows - 1) * (columns - 1), slips, setup)


def chi_square_test(test: ChiSquare, i: int = 0, j: int = 0) -> Task:
    """expected, gap, chi2, df, critical, decision and v."""
    words, task = Wording("tables", alpha=number(test.alpha)), expected_counts(test.table, i, j)
    df, alpha, cells, k = test.df, test.alpha, test.observed.size, min(test.observed.shape)

    slips = {
        "two-sided": chi2_critical(df, alpha / 2),
        "rows-by-columns": chi2_critical(cells, alpha),
    }
    critical = words.number("critical", chi2_critical(df, alpha), slips)
    dfs = range(1, max(cells, 6) + 1)
    setup = rf"\sqrt{{{put(test.chi2)} / ({put(test.n)} \times {k - 1})}}"
    questions = {
        **task.questions,
        "chi2": _statistic(test),
        "df": degrees_of_freedom(*test.observed.shape),
        "critical": looked_up(critical, "χ²", chi2_critical, dfs, (df, alpha)),
        "decision": decision(test.reject, alpha),
        "v": words.number("v", test.cramers_v, {"no-root": test.cramers_v**2}, setup),
    }
    o, others = int(test.observed[i, j]), test.chi2 - test.contributions[i, j]
    routes: list[Route] = [
        *given(expected=test.expected[i, j]),
        ("chi2", lambda expected: others + (o - expected) ** 2 / expected),
        ("v", lambda chi2: sqrt(chi2 / (test.n * (k - 1)))),
        *task.routes,
    ]
    worked = working(test, _SECTIONS)
    return replace(task, questions=questions, worked=worked, result=test, routes=routes)


def _statistic(test: ChiSquare) -> Number:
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
    if test.df == 1:
        slips["yates"] = chi_square(test.table, yates=True).chi2
    terms = [
        rf"\frac{{({put(a)} - {put(b)})^2}}{{{put(b)}}}"
        for a, b in zip(o.ravel().tolist(), e.flat, strict=True)
    ]
    question = Wording("tables").number("chi2", test.chi2, slips, " + ".join(terms), drift=0.001)
    if test.df == 1:
        return replace(question, ask=_("Find χ², without Yates' correction."))
    return question
