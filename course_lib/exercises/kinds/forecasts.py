"""Problems on grouped data and on forecast errors."""

from collections.abc import Sequence
from itertools import pairwise

from course_lib.exercises.kinds.lines import regression
from course_lib.exercises.kinds.shared import as_percentage, lost_sign, over
from course_lib.exercises.problem import Task
from course_lib.exercises.questions import Mistake, Number
from course_lib.stats.forecast import ForecastErrors
from course_lib.stats.line import fit_line
from course_lib.steps.solution import steps
from course_lib.text import _, number
from course_lib.views.document import table


def correlation_table(
    x_edges: Sequence[float], y_edges: Sequence[float], counts: Sequence[Sequence[int]]
) -> Task:
    """mean (of x), b1 and b0, from counts with a row for each class of x."""
    edges = x_edges, y_edges
    x, y = ([(low + high) / 2 for low, high in pairwise(ends)] for ends in edges)
    rows, columns = ([f"{number(a)}–{number(b)}" for a, b in pairwise(ends)] for ends in edges)
    fit = fit_line(x, y, counts)
    once, lower = fit_line(fit.x, fit.y), fit_line(x_edges[:-1], y_edges[:-1], counts)
    uncounted = _("You took each occupied cell once. A cell stands for as many pairs as it counts.")
    ends = _("You used the lower end of each class. Its midpoint is the better stand-in.")
    line = regression(fit, fit.x_mean).numbers

    mean = Number(
        _("Find x̄."),
        fit.x_mean,
        2,
        [
            Mistake("no-counts", once.x_mean, uncounted),
            Mistake(
                "classes",
                sum(x) / len(x),
                _("This is the plain mean of the midpoints. Some classes hold more than others."),
            ),
            Mistake("lower-ends", lower.x_mean, ends),
        ],
        _("Multiply each midpoint by the total of its row, add, and divide by n."),
        over(fit.n * fit.x_mean, fit.n),
    )
    questions = {
        "mean": mean,
        "b1": line["b1"].also(Mistake("no-counts", once.b1, uncounted)),
        "b0": line["b0"].also(
            Mistake("no-counts", once.b0, uncounted), Mistake("lower-ends", lower.b0, ends)
        ),
    }
    body = [[f"x: {row}", *map(number, cells)] for row, cells in zip(rows, counts, strict=True)]
    data = table([_("Class"), *(f"y: {column}" for column in columns)], body)
    return Task(questions, [data], lambda names: steps(fit, "line"), fit)


def accuracy(errors: ForecastErrors) -> Task:
    """bias, mad, mse, sd and mape."""
    n, e = errors.n, errors.errors
    cancelled = _("Errors of opposite sign have cancelled. Drop the signs before you add.")
    shares = " + ".join(over(abs(a), abs(b)) for a, b in zip(e, errors.actual, strict=True))
    bias = Number(
        _("Find the mean error."),
        errors.mean_error,
        2,
        [
            *lost_sign(errors.mean_error, _("An error is the actual value minus the forecast.")),
            Mistake("absolute", errors.mad, _("You dropped the signs. The mean error keeps them.")),
            Mistake("sum", n * errors.mean_error, _("This is the sum. Divide it by n.")),
        ],
        _("Average e = y − ŷ."),
        over(n * errors.mean_error, n),
    )
    mad = Number(
        _("Find MAD."),
        errors.mad,
        2,
        [
            Mistake("cancelled", abs(errors.mean_error), cancelled),
            Mistake(
                "from-mean",
                abs(e - errors.mean_error).mean(),
                _("You measured the errors from their mean. MAD measures them from zero."),
            ),
        ],
        _("Average |e|."),
        over(n * errors.mad, n),
    )
    mse = Number(
        _("Find MSE."),
        errors.mse,
        2,
        [
            Mistake("variance", errors.variance, _("This is the variance, which omits the bias.")),
            Mistake(
                "n-2",
                n * errors.mse / (n - 2),
                _("You divided by n − 2. No line was fitted to these values, so none is used up."),
            ),
            Mistake("root", errors.rmse, _("This is the square root of MSE.")),
        ],
        _("Average e²."),
        over(n * errors.mse, n),
    )
    sd = Number(
        _("Find the standard deviation of the errors."),
        errors.sd,
        2,
        [
            Mistake("variance", errors.variance, _("This is the variance. Take its square root.")),
            Mistake("n", (errors.squares / n) ** 0.5, _("A sample variance divides by n − 1.")),
            Mistake("rmse", errors.rmse, _("This is √MSE. Take the mean error away first.")),
        ],
        _("s = √(Σ(e − ē)² / (n − 1))."),
        rf"\sqrt{{{over(errors.squares, n - 1)}}}",
    )
    mape = Number(
        _("Find MAPE. Give it as a share of 1, so that 12.5% is 0.125."),
        errors.mape,
        3,
        [
            Mistake(
                "of-forecast",
                abs(e / errors.forecast).mean(),
                _("You divided by the forecasts. Each error is a share of the actual value."),
            ),
            Mistake(
                "of-totals",
                errors.mad / errors.actual.mean(),
                _("You divided one total by another. Find each percentage, then average them."),
            ),
            Mistake("cancelled", abs((e / errors.actual).mean()), cancelled),
            as_percentage(errors.mape),
        ],
        _("Average |e / y|."),
        f"({shares}) / {n}",
    )
    data = table(
        [_("Actual y"), *map(number, errors.actual)],
        [[_("Forecast ŷ"), *map(number, errors.forecast)]],
    )
    questions = {"bias": bias, "mad": mad, "mse": mse, "sd": sd, "mape": mape}
    return Task(questions, [data], lambda names: steps(errors), errors)
