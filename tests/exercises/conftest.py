"""What must hold of every problem, fixed or generated, and a student who works them by hand."""

from decimal import ROUND_HALF_UP, Decimal

import pytest

from course_lib.exercises.questions import CARRY, Choice, Status
from course_lib.stats.anova import Anova
from course_lib.stats.line import LineFit
from course_lib.stats.table import ChiSquare


def rounded(value, decimals=CARRY):
    exact = Decimal(f"{value:.11f}")
    return float(exact.quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP))


k = rounded  # what is kept of each step


def table_by_hand(counts, i, j):
    rows, columns = [*map(sum, counts)], [*map(sum, zip(*counts, strict=True))]
    n, o = sum(rows), counts[i][j]
    expected = [[k(row * column / n) for column in columns] for row in rows]
    cells = [
        pair for lines in zip(counts, expected, strict=True) for pair in zip(*lines, strict=True)
    ]
    chi2 = sum(k(k((seen - e) ** 2) / e) for seen, e in cells)
    return {
        "joint": k(o / n),
        "marginal": k(columns[j] / n),
        "conditional": k(o / rows[i]),
        "reverse": k(o / columns[j]),
        "expected": expected[i][j],
        "gap": o - expected[i][j],
        "chi2": chi2,
        "df": (len(rows) - 1) * (len(columns) - 1),
        "v": k(k(chi2 / (n * (min(len(rows), len(columns)) - 1))) ** 0.5),
    }


def line_by_hand(fit, at):
    n, x, y = fit.n, fit.x.tolist(), fit.y.tolist()
    if x:
        x_mean, y_mean = k(sum(x) / n), k(sum(y) / n)
        dx, dy = [v - x_mean for v in x], [v - y_mean for v in y]
        sxx, sxy, syy = (
            sum(k(u * v) for u, v in zip(*pair, strict=True))
            for pair in [(dx, dx), (dx, dy), (dy, dy)]
        )
    else:  # the story gives the sums
        x_mean, y_mean, sxx, sxy, syy = fit.x_mean, fit.y_mean, fit.sxx, fit.sxy, fit.syy
    r, b1 = k(sxy / k((sxx * syy) ** 0.5)), k(sxy / sxx)
    b0, ssr = y_mean - k(b1 * x_mean), k(b1 * sxy)
    found = {
        "covariance": k(sxy / (n - 1)),
        "r": r,
        "t": k(r * k(k((n - 2) / (1 - k(r * r))) ** 0.5)),
        "b1": b1,
        "b0": b0,
        "sst": syy,
        "ssr": ssr,
        "sse": syy - ssr,
        "r2": k(ssr / syy),
        "f": k(ssr / k((syy - ssr) / (n - 2))),
    }
    if at is not None:
        found["prediction"] = b0 + k(b1 * at)
        if at in x:
            found["residual"] = y[x.index(at)] - found["prediction"]
    return found


def groups_by_hand(fit, baseline):
    groups = [fit.values[fit.codes == g].tolist() for g in range(len(fit.groups))]
    means, mean = [k(sum(g) / len(g)) for g in groups], k(sum(map(sum, groups)) / fit.n)
    ssr = sum(len(g) * k((m - mean) ** 2) for g, m in zip(groups, means, strict=True))
    sse = sum(k((y - m) ** 2) for g, m in zip(groups, means, strict=True) for y in g)
    base = means.pop(baseline)
    return {
        "dummies": len(means),
        "b0": base,
        **{f"b{i}": m - base for i, m in enumerate(means, 1)},
        "f": k(k(ssr / len(means)) / k(sse / (fit.n - len(groups)))),
    }


def read_critical(task):
    """The entry of the printed table that the lecture's rule leads to."""
    if isinstance(task.result, ChiSquare):
        rows, columns = task.result.observed.shape
        df, tail = (rows - 1) * (columns - 1), task.result.alpha
    else:
        df, tail = task.result.n - 2, 0.025
    lines = [
        line.strip("| ").split(" | ") for line in task.questions["critical"].lookup.splitlines()[2:]
    ]
    return float(next(line for line in lines if line[0] == str(tail))[lines[0].index(f"df = {df}")])


def work_by_hand(task):
    """The answers of a student who rounds every step as the question allows."""
    result = task.result
    if result is None:
        return {}
    if isinstance(result, LineFit):
        found = line_by_hand(result, task.focus)
    elif isinstance(result, Anova):
        found = groups_by_hand(result, task.focus)
    else:
        table = result.table if isinstance(result, ChiSquare) else result
        found = table_by_hand(table.counts.tolist(), *task.focus)
    if "critical" in task.questions:
        found["critical"] = read_critical(task)
    return {name: rounded(found[name], q.decimals) for name, q in task.numbers.items()}


def check_marking(problem):
    """The shown answer passes, and each known mistake is wrong and is named."""
    for name, question in problem.task.numbers.items():
        assert question.mark(question.key).status == Status.RIGHT, name
        assert len({mistake.name for mistake in question.mistakes}) == len(question.mistakes)
        for mistake in question.mistakes:
            mark = question.mark(rounded(mistake.value, question.decimals))
            assert mark.status == Status.WRONG, (name, mistake)
            assert mistake.name in mark.mistakes
            assert mistake.message in mark.message
    for name, question in problem.questions.items():
        if isinstance(question, Choice):
            marks = [question.mark(i + 1) for i in range(len(question.options))]
            assert len({mark.message for mark in marks} - {""}) == len(marks), name
            assert marks.pop(question.key - 1).status == Status.RIGHT
            assert {mark.status for mark in marks} == {Status.WRONG}


@pytest.fixture
def by_hand():
    return work_by_hand


@pytest.fixture
def marks_fairly():
    return check_marking
