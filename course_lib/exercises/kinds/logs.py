"""Problems on reading a line that was fitted to logarithms."""

from math import exp, log, log10

from course_lib.exercises.kinds.wording import WordedTask
from course_lib.exercises.routes import CARRY, given
from course_lib.text import number, say


def growth(b: float, span: int) -> WordedTask:
    """change for one unit of x, and factor for `span` units, when ln y = a + bx."""
    task, once, whole = WordedTask("logs", {"b": b, "span": span}), exp(b), exp(b * span)

    slips = {"100b": b, "factor": once, "base-10": 10**b - 1, "percentage": 100 * (once - 1)}
    task.number("change", once - 1, slips)

    slips = {
        "added": 1 + span * (once - 1),
        "times": span * once,
        "still-log": span * b,
        "100b": (1 + b) ** span,
    }
    task.number("factor", whole, slips, drift=10**-CARRY * span * whole)
    task.amend("factor", ask=say("factor over span", n=number(span), count=span))
    task.routes = [*given(change=once - 1), ("factor", lambda change: (1 + change) ** span)]
    return task


def power_law(a: float, b: float, at: float) -> WordedTask:
    """doubling, and prediction at x = `at`, when ln y = a + b ln x."""
    task, log_y = WordedTask("logs", {"a": a, "b": b, "x": at}), a + b * log(at)

    slips = {"one-unit": exp(b), "percent": 1 + b, "times": 2 * b, "still-log": b * log(2)}
    task.number("doubling", 2**b, slips)

    slips = {"still-log": log_y, "added": exp(a) + at**b, "base-10": exp(a + b * log10(at))}
    task.number("prediction", exp(log_y), slips, drift=2 * 10**-CARRY * exp(log_y))
    task.routes = given(scale=exp(a), power=at**b)
    task.routes.append(("prediction", lambda scale, power: scale * power))
    return task
