"""Problems on grouped data and on forecast errors."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import sqrt

import numpy as np

from course_lib.exercises.kinds.lines import regression
from course_lib.exercises.kinds.wording import WordedTask, put
from course_lib.exercises.problem import Task
from course_lib.exercises.routes import given
from course_lib.stats.forecast import forecast_errors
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

    task = replace(regression(fit), subject="forecasts", worked=lambda names: steps(fit, "line"))
    slips = {"no-counts": once.x_mean, "classes": sum(x) / len(x), "lower-ends": lower.x_mean}
    task.number("mean", fit.x_mean, slips, total=fit.n * fit.x_mean)
    task.also("b1", {"no-counts": once.b1})
    task.also("b0", {"no-counts": once.b0, "lower-ends": lower.b0})

    body = [[f"x: {row}", *map(number, cells)] for row, cells in zip(rows, counts, strict=True)]
    task.data = [table([_("Class"), *(f"y: {column}" for column in columns)], body)]
    return task.pick("mean", "b1", "b0")


def accuracy(actual: Sequence[float], forecast: Sequence[float]) -> WordedTask:
    """bias, mad, mse, sd and mape."""
    errors = forecast_errors(actual, forecast)
    n, e, y = errors.n, errors.errors, errors.actual
    bias, mad, mse, variance = errors.mean_error, errors.mad, errors.mse, errors.variance
    data = table([_("Actual y"), *map(number, y)], [[_("Forecast ŷ"), *map(number, forecast)]])
    task = WordedTask("forecasts", data=[data], worked=lambda names: steps(errors), result=errors)

    task.number("bias", bias, {"sign": -bias, "absolute": mad, "sum": n * bias}, total=n * bias)

    slips = {"cancelled": abs(bias), "from-mean": abs(e - bias).mean()}
    task.number("mad", mad, slips, total=n * mad)

    slips = {"variance": variance, "n-2": np.divide(n * mse, n - 2), "root": errors.rmse}
    task.number("mse", mse, slips, total=n * mse)

    slips = {"variance": variance, "n": sqrt(errors.squares / n), "rmse": errors.rmse}
    task.number("sd", errors.sd, slips, divisor=n - 1)

    slips = {
        "of-forecast": abs(e / errors.forecast).mean(),
        "of-totals": mad / y.mean(),
        "cancelled": abs((e / y).mean()),
        "percentage": 100 * errors.mape,
    }
    terms = " + ".join(f"{put(a)} / {put(b)}" for a, b in zip(abs(e), abs(y), strict=True))
    task.number("mape", errors.mape, slips, terms=terms)

    task.routes = [
        *given(bias=bias, mse=mse),
        ("sd", lambda bias: sqrt(((e - bias) ** 2).sum() / (n - 1))),
        ("sd", lambda bias, mse: sqrt(n * (mse - bias**2) / (n - 1))),
        ("mse", lambda bias, sd: bias**2 + sd**2 * (n - 1) / n),
    ]
    return task
