"""Problems on grouped data and on forecast errors."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import sqrt

import numpy as np

from course_lib.exercises.kinds.lines import regression
from course_lib.exercises.kinds.shared import over
from course_lib.exercises.kinds.wording import Wording
from course_lib.exercises.problem import Task
from course_lib.exercises.questions import Mistake
from course_lib.exercises.routes import Route, given
from course_lib.stats.forecast import forecast_errors
from course_lib.stats.line import fit_line
from course_lib.steps.solution import steps
from course_lib.text import _, number
from course_lib.views.document import table


def correlation_table(
    x_edges: Sequence[float], y_edges: Sequence[float], counts: Sequence[Sequence[int]]
) -> Task:
    """mean (of x), b1 and b0, from counts with a row for each class of x."""
    words, edges = Wording("forecasts"), (x_edges, y_edges)
    x, y = ([(low + high) / 2 for low, high in pairwise(ends)] for ends in edges)
    rows, columns = ([f"{number(a)}–{number(b)}" for a, b in pairwise(ends)] for ends in edges)
    fit = fit_line(x, y, counts)
    once, lower = fit_line(fit.x, fit.y), fit_line(x_edges[:-1], y_edges[:-1], counts)

    def slip(name: str, value: float) -> Mistake:
        return Mistake(name, value, words.fields["mean"]["mistakes"][name].text())

    slips = {"no-counts": once.x_mean, "classes": sum(x) / len(x), "lower-ends": lower.x_mean}
    task = regression(fit)
    questions = {
        "mean": words.number("mean", fit.x_mean, slips, over(fit.n * fit.x_mean, fit.n)),
        "b1": task.numbers["b1"].also(slip("no-counts", once.b1)),
        "b0": task.numbers["b0"].also(slip("no-counts", once.b0), slip("lower-ends", lower.b0)),
    }
    body = [[f"x: {row}", *map(number, cells)] for row, cells in zip(rows, counts, strict=True)]
    data = table([_("Class"), *(f"y: {column}" for column in columns)], body)
    return replace(task, questions=questions, data=[data], worked=lambda names: steps(fit, "line"))


def accuracy(actual: Sequence[float], forecast: Sequence[float]) -> Task:
    """bias, mad, mse, sd and mape."""
    words, errors, questions = Wording("forecasts"), forecast_errors(actual, forecast), {}
    n, e, y = errors.n, errors.errors, errors.actual
    bias, mad, mse, variance = errors.mean_error, errors.mad, errors.mse, errors.variance

    slips = {"sign": -bias, "absolute": mad, "sum": n * bias}
    questions["bias"] = words.number("bias", bias, slips, over(n * bias, n))

    slips = {"cancelled": abs(bias), "from-mean": abs(e - bias).mean()}
    questions["mad"] = words.number("mad", mad, slips, over(n * mad, n))

    slips = {"variance": variance, "n-2": np.divide(n * mse, n - 2), "root": sqrt(mse)}
    questions["mse"] = words.number("mse", mse, slips, over(n * mse, n))

    squares = (n - 1) * variance
    slips = {"variance": variance, "n": sqrt(squares / n), "rmse": sqrt(mse)}
    questions["sd"] = words.number("sd", errors.sd, slips, rf"\sqrt{{{over(squares, n - 1)}}}")

    slips = {
        "of-forecast": abs(e / errors.forecast).mean(),
        "of-totals": mad / y.mean(),
        "cancelled": abs((e / y).mean()),
        "percentage": 100 * errors.mape,
    }
    shares = " + ".join(map(over, abs(e), abs(y)))
    questions["mape"] = words.number("mape", errors.mape, slips, f"({shares}) / {n}")

    routes: list[Route] = [
        *given(bias=bias, mse=mse),
        ("sd", lambda bias: sqrt(((e - bias) ** 2).sum() / (n - 1))),
        ("sd", lambda bias, mse: sqrt(n * (mse - bias**2) / (n - 1))),
        ("mse", lambda bias, sd: bias**2 + sd**2 * (n - 1) / n),
    ]
    data = table([_("Actual y"), *map(number, y)], [[_("Forecast ŷ"), *map(number, forecast)]])
    return Task(questions, [data], lambda names: steps(errors), errors, routes=routes)
