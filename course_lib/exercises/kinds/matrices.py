"""Problems on the normal equations in matrix form."""

from course_lib.exercises.kinds.shared import over, put, working
from course_lib.exercises.problem import Task
from course_lib.exercises.questions import Mistake, Number
from course_lib.stats.line import LineFit
from course_lib.stats.line_by_eye import TrialLine
from course_lib.text import _, number
from course_lib.views.document import formula, table


def _sums(fit: LineFit) -> tuple[float, float, float, float]:
    """Σx, Σy, Σx² and Σxy."""
    return fit.x.sum(), fit.y.sum(), float(fit.x @ fit.x), float(fit.x @ fit.y)


def entries(fit: LineFit) -> Task:
    """corner, xy and det, from the points."""
    n, (sum_x, sum_y, sum_xx, sum_xy) = fit.n, _sums(fit)
    centred = _("This is a centred sum. X holds the x themselves, so its products are raw sums.")
    questions = {
        "corner": Number(
            _("Find the bottom right entry of XᵀX."),
            sum_xx,
            0,
            [
                Mistake("square-of-sum", sum_x**2, _("This is (Σx)². Square first, then add.")),
                Mistake("centred", fit.sxx, centred),
                Mistake("n", n, _("This is the top left entry: the column of ones times itself.")),
            ],
            _("It is the column of x times itself, Σx²."),
            " + ".join(f"{put(x)}^2" for x in fit.x),
        ),
        "xy": Number(
            _("Find the second entry of Xᵀy."),
            sum_xy,
            0,
            [
                Mistake(
                    "product-of-sums",
                    sum_x * sum_y,
                    _("This is Σx · Σy. Multiply within each pair, then add."),
                ),
                Mistake("centred", fit.sxy, centred),
                Mistake("first", sum_y, _("This is the first entry: the column of ones times y.")),
            ],
            _("It is the column of x times y, Σxy."),
            " + ".join(rf"{put(x)} \times {put(y)}" for x, y in zip(fit.x, fit.y, strict=True)),
        ),
        "det": Number(
            _("Find the determinant of XᵀX."),
            n * fit.sxx,
            0,
            [
                Mistake(
                    "added",
                    n * sum_xx + sum_x**2,
                    _("You added the products of the two diagonals. The second is taken away."),
                ),
                Mistake(
                    "one-factor",
                    n * sum_xx - sum_x,
                    _("Σx stands in two corners of the matrix, and they are multiplied together."),
                ),
                Mistake("sxx", fit.sxx, _("This is Sxx. A factor of n is missing.")),
            ],
            _("Δ = nΣx² − (Σx)²."),
            rf"{n} \times {put(sum_xx)} - {put(sum_x)}^2",
        ),
    }
    points = [table(["x", *map(number, fit.x)], [["y", *map(number, fit.y)]])]
    return Task(questions, points, working(fit, {"matrix": "corner xy det"}), fit)


def cramer(fit: LineFit) -> Task:
    """b0 and b1, from XᵀX and Xᵀy alone."""
    n, (sum_x, sum_y, sum_xx, sum_xy) = fit.n, _sums(fit)
    det = n * fit.sxx
    matrices = formula(
        rf"X^T X = \begin{{pmatrix}} {n} & {put(sum_x)} \cr {put(sum_x)} & {put(sum_xx)} "
        rf"\end{{pmatrix}}, \qquad X^T y = \begin{{pmatrix}} {put(sum_y)} \cr {put(sum_xy)} "
        r"\end{pmatrix}"
    )

    def coefficient(ask: str, b: float, other: float, diagonal: float, top: str) -> Number:
        mistakes = [
            Mistake(
                "b0-b1-swapped",
                other,
                _("Xᵀy went into the wrong column. The first belongs to b₀, the second to b₁."),
            ),
            Mistake("sign", -b, _("In one determinant the two diagonals have changed places.")),
            Mistake("undivided", b * det, _("This has still to be divided by Δ.")),
            Mistake(
                "diagonal",
                diagonal,
                _("You divided one entry by another. Each equation holds both unknowns."),
            ),
        ]
        rule = _("Put Xᵀy in place of its column of XᵀX, and divide that determinant by Δ.")
        setup = rf"({top}) / ({n} \times {put(sum_xx)} - {put(sum_x)}^2)"
        return Number(ask, b, 2, mistakes, rule, setup)

    top0 = rf"{put(sum_y)} \times {put(sum_xx)} - {put(sum_x)} \times {put(sum_xy)}"
    top1 = rf"{n} \times {put(sum_xy)} - {put(sum_y)} \times {put(sum_x)}"
    questions = {
        "b0": coefficient(_("Find the intercept b₀."), fit.b0, fit.b1, fit.y_mean, top0),
        "b1": coefficient(_("Find the slope b₁."), fit.b1, fit.b0, sum_xy / sum_xx, top1),
    }
    return Task(questions, [matrices], result=fit)


def parabola(fit: LineFit, slope: float) -> Task:
    """sse, of the line through the point of means with this slope."""
    gap = slope - fit.b1
    sse = Number(
        _("Find SSE for the line through (x̄, ȳ) with slope {slope}.").format(slope=number(slope)),
        TrialLine(fit, fit.y_mean, slope).sse,
        1,
        [
            Mistake(
                "excess",
                fit.sxx * gap**2,
                _("This is only the cost of the wrong slope. The best line has some SSE too."),
            ),
            Mistake("unsquared", fit.sse + fit.sxx * gap, _("The error in the slope is squared.")),
            Mistake("no-sxx", fit.sse + gap**2, _("The spread of x is missing from the cost.")),
        ],
        _("To the least SSE, Syy − Sxy² / Sxx, add Sxx(c − b₁)²."),
        rf"{put(fit.sse)} + {put(fit.sxx)} \times ({put(slope)} - {over(fit.sxy, fit.sxx)})^2",
    )
    return Task({"sse": sse}, result=fit)
