"""Problems on the normal equations in matrix form."""

from dataclasses import replace

from course_lib.exercises.kinds import lines
from course_lib.exercises.kinds.shared import over, put, working
from course_lib.exercises.kinds.wording import Wording
from course_lib.exercises.problem import Task
from course_lib.stats.line import LineFit
from course_lib.text import number
from course_lib.views.document import formula


def _sums(fit: LineFit) -> tuple[float, float, float, float]:
    """Σx, Σy, Σx² and Σxy."""
    return fit.x.sum(), fit.y.sum(), float(fit.x @ fit.x), float(fit.x @ fit.y)


def entries(fit: LineFit) -> Task:
    """corner, xy and det, from the points."""
    words, n, (sum_x, sum_y, sum_xx, sum_xy) = Wording("matrices"), fit.n, _sums(fit)

    slips = {"square-of-sum": sum_x**2, "centred": fit.sxx, "n": n}
    corner = words.number("corner", sum_xx, slips, " + ".join(f"{put(x)}^2" for x in fit.x))

    slips = {"product-of-sums": sum_x * sum_y, "centred": fit.sxy, "first": sum_y}
    setup = " + ".join(rf"{put(x)} \times {put(y)}" for x, y in zip(fit.x, fit.y, strict=True))
    xy = words.number("xy", sum_xy, slips, setup)

    slips = {"added": n * sum_xx + sum_x**2, "one-factor": n * sum_xx - sum_x, "sxx": fit.sxx}
    det = words.number("det", n * fit.sxx, slips, rf"{n} \times {put(sum_xx)} - {put(sum_x)}^2")

    questions = {"corner": corner, "xy": xy, "det": det}
    if (fit.x % 1).any() or (fit.y % 1).any():
        questions = {name: replace(question, decimals=2) for name, question in questions.items()}
    return Task(questions, [lines.points(fit)], working(fit, {"matrix": "corner xy det"}), fit)


def cramer(fit: LineFit) -> Task:
    """b0 and b1, from XᵀX and Xᵀy alone."""
    words, n, (sum_x, sum_y, sum_xx, sum_xy) = Wording("matrices"), fit.n, _sums(fit)
    matrices = formula(
        rf"X^T X = \begin{{pmatrix}} {n} & {put(sum_x)} \cr {put(sum_x)} & {put(sum_xx)} "
        rf"\end{{pmatrix}}, \qquad X^T y = \begin{{pmatrix}} {put(sum_y)} \cr {put(sum_xy)} "
        r"\end{pmatrix}"
    )
    top0 = rf"{put(sum_y)} \times {put(sum_xx)} - {put(sum_x)} \times {put(sum_xy)}"
    top1 = rf"{n} \times {put(sum_xy)} - {put(sum_y)} \times {put(sum_x)}"
    bottom, det = rf"{n} \times {put(sum_xx)} - {put(sum_x)}^2", n * fit.sxx
    questions = {}
    for name, b, other, diagonal, top in [
        ("b0", fit.b0, fit.b1, sum_y / n, top0),
        ("b1", fit.b1, fit.b0, sum_xy / sum_xx, top1),
    ]:
        slips = {"b0-b1-swapped": other, "sign": -b, "undivided": b * det, "diagonal": diagonal}
        questions[name] = words.number(name, b, slips, f"({top}) / ({bottom})")
    routes = [  # either unknown, put back into a normal equation, gives the other
        ("b1", lambda b0: (sum_y - n * b0) / float(sum_x)),
        ("b1", lambda b0: (sum_xy - sum_x * b0) / sum_xx),
        *lines.routes(fit),
    ]
    return Task(questions, [matrices], result=fit, routes=routes)


def parabola(fit: LineFit, slope: float) -> Task:
    """sse, of the line through the point of means with this slope."""
    least, sxx, gap = fit.sse, fit.sxx, slope - fit.b1
    slips = {"excess": sxx * gap**2, "unsquared": least + sxx * gap, "no-sxx": least + gap**2}
    setup = rf"{put(least)} + {put(sxx)} \times ({put(slope)} - {over(fit.sxy, sxx)})^2"
    sse = Wording("matrices", slope=number(slope)).number("sse", least + sxx * gap**2, slips, setup)
    return Task({"sse": sse}, result=fit)
