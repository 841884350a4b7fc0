"""Problems on the normal equations in matrix form."""

from course_lib.exercises.kinds import lines
from course_lib.exercises.kinds.wording import WordedTask, put
from course_lib.stats.line import LineFit
from course_lib.steps.solution import steps
from course_lib.views.document import formula


def _task(fit: LineFit) -> tuple[WordedTask, list[float]]:
    """A task with no questions yet, and Σx, Σy, Σx² and Σxy."""
    x, y = fit.x, fit.y
    sums = {"sum_x": x.sum(), "sum_y": y.sum(), "sum_xx": x @ x, "sum_xy": x @ y}
    return WordedTask("matrices", sums, result=fit), [*map(float, sums.values())]


def entries(fit: LineFit) -> WordedTask:
    """corner, xy and det, from the points."""
    task, (sum_x, sum_y, sum_xx, sum_xy) = _task(fit)
    task.data, task.worked = [lines.points(fit)], lambda names: steps(fit, "matrix")

    slips = {"square-of-sum": sum_x**2, "centred": fit.sxx, "n": fit.n}
    task.number("corner", sum_xx, slips, terms=" + ".join(f"{put(x)}^2" for x in fit.x))

    slips = {"product-of-sums": sum_x * sum_y, "centred": fit.sxy, "first": sum_y}
    terms = " + ".join(rf"{put(x)} \times {put(y)}" for x, y in zip(fit.x, fit.y, strict=True))
    task.number("xy", sum_xy, slips, terms=terms)

    diagonal = fit.n * sum_xx
    slips = {"added": diagonal + sum_x**2, "one-factor": diagonal - sum_x, "sxx": fit.sxx}
    task.number("det", fit.n * fit.sxx, slips)

    if (fit.x % 1).any() or (fit.y % 1).any():
        for name in task.questions:
            task.amend(name, decimals=2)
    return task


def cramer(fit: LineFit) -> WordedTask:
    """b0 and b1, from XᵀX and Xᵀy alone."""
    task, (sum_x, sum_y, sum_xx, sum_xy) = _task(fit)
    task.data = [formula(task.latex(task.words("matrices")["setup"]))]
    n, det = fit.n, fit.n * fit.sxx
    unknowns = ("b0", fit.b0, fit.b1, sum_y / n), ("b1", fit.b1, fit.b0, sum_xy / sum_xx)
    for name, b, other, diagonal in unknowns:
        slips = {"b0-b1-swapped": other, "sign": -b, "undivided": b * det, "diagonal": diagonal}
        task.number(name, b, slips)
    task.routes = [  # either unknown, put back into a normal equation, gives the other
        ("b1", lambda b0: (sum_y - n * b0) / sum_x),
        ("b1", lambda b0: (sum_xy - sum_x * b0) / sum_xx),
        *lines.routes(fit),
    ]
    return task


def parabola(fit: LineFit, slope: float) -> WordedTask:
    """sse, of the line through the point of means with this slope."""
    task, least, sxx, gap = WordedTask("matrices", result=fit), fit.sse, fit.sxx, slope - fit.b1
    slips = {"excess": sxx * gap**2, "unsquared": least + sxx * gap, "no-sxx": least + gap**2}
    task.number("sse", least + sxx * gap**2, slips, slope=slope)
    return task
