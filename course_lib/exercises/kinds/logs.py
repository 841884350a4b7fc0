"""Problems on reading a line that was fitted to logarithms."""

from dataclasses import replace
from math import exp, log, log10

from course_lib.exercises.kinds.shared import put
from course_lib.exercises.kinds.wording import Wording
from course_lib.exercises.problem import Task
from course_lib.exercises.routes import CARRY, Route, given
from course_lib.text import ngettext, number


def growth(b: float, span: int) -> Task:
    """change for one unit of x, and factor for `span` units, when ln y = a + bx."""
    words, once, whole = Wording("logs"), exp(b), exp(b * span)

    slips = {"100b": b, "factor": once, "base-10": 10**b - 1, "percentage": 100 * (once - 1)}
    change = words.number("change", once - 1, slips, rf"e^{{{put(b)}}} - 1")

    slips = {
        "added": 1 + span * (once - 1),
        "times": span * once,
        "still-log": span * b,
        "100b": (1 + b) ** span,
    }
    setup = rf"e^{{{span} \times {put(b)}}}"
    factor = words.number("factor", whole, slips, setup, 10**-CARRY * span * whole)
    ask = ngettext(
        "By what factor is it multiplied over {n} unit of x?",
        "By what factor is it multiplied over {n} units of x?",
        span,
    )
    questions = {"change": change, "factor": replace(factor, ask=ask.format(n=number(span)))}
    routes = [*given(change=once - 1), ("factor", lambda change: (1 + change) ** span)]
    return Task(questions, routes=routes)


def power_law(a: float, b: float, at: float) -> Task:
    """doubling, and prediction at x = `at`, when ln y = a + b ln x."""
    words, log_y = Wording("logs", x=number(at)), a + b * log(at)

    slips = {"one-unit": exp(b), "percent": 1 + b, "times": 2 * b, "still-log": b * log(2)}
    doubling = words.number("doubling", 2**b, slips, rf"2^{{{put(b)}}}")

    slips = {"still-log": log_y, "added": exp(a) + at**b, "base-10": exp(a + b * log10(at))}
    setup = rf"e^{{{put(a)} + {put(b)} \ln {put(at)}}}"
    prediction = words.number("prediction", exp(log_y), slips, setup, 2 * 10**-CARRY * exp(log_y))
    routes: list[Route] = [
        *given(scale=exp(a), power=at**b),
        ("prediction", lambda scale, power: scale * power),
    ]
    return Task({"doubling": doubling, "prediction": prediction}, routes=routes)
