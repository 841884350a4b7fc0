"""The exercises on regression to the mean and on confounding, against SciPy and statsmodels."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy import stats

import course_lib as cl
from course_lib.exercises import bank
from course_lib.exercises.questions import Status


def predict(x, y, at):
    line = stats.linregress(x, y)
    return line.intercept + line.slope * at


def slope(formula, data):
    """The coefficient of the formula's first predictor."""
    return smf.ols(formula, data).fit().params[formula.split()[2]]


def races():
    return {"z": predict(*cl.cloud(0.6), -2)}


def there_and_back():
    x, y = cl.cloud(0.5)
    october, january = 30 + 4 * x, 65 + 12 * y
    return {"january": predict(october, january, 38), "october": predict(january, october, 77)}


def blood_pressure():
    untreated = predict(*(130 + 15 * np.array(cl.cloud(0.7))), 160)
    return {"untreated": untreated, "effect": untreated - 146}


def tallest_children():
    galton = cl.load("galton")
    parent, child = galton.query("child >= 72").mean()
    predicted = predict(galton.child, galton.parent, 73)
    return {"child_mean": child, "parent_mean": parent, "predicted": predicted}


def tutor():
    rows = bank.entries("confounding")["confounding-3"]["table"].value[1:]
    data = pd.DataFrame(rows, columns=["level", "x", "y"]).astype({"x": float, "y": float})
    return {"crude": slope("y ~ x", data), "adjusted": slope("y ~ x + level", data)}


def beach():
    x, other = cl.cloud(0)
    return {"crude": stats.linregress(x, -6 + 0.1 * x + 0.4 * (20 + 3 * x + other)).slope}


def deep_bills():
    birds, crude = cl.load("penguins").dropna(), "body_mass_g ~ bill_depth_mm"
    held = {"crude": "", "by_species": " + species", "by_both": " + species + sex"}
    return {name: slope(crude + more, birds) for name, more in held.items()}


ELSEWHERE = {
    "mean-1": races,
    "mean-3": there_and_back,
    "mean-4": blood_pressure,
    "mean-6": tallest_children,
    "confounding-3": tutor,
    "confounding-4": beach,
    "confounding-6": deep_bills,
}


@pytest.mark.parametrize("id", ELSEWHERE)
def test_answers_found_elsewhere_pass(id):
    answers = {name: round(float(value), 2) for name, value in ELSEWHERE[id]().items()}
    marks = cl.check(id, **answers).marks
    assert {marks[name].status for name in answers} == {Status.RIGHT}


def test_using_the_wrong_line_or_the_wrong_rows_is_diagnosed():
    galton = cl.load("galton")
    wrong = {
        "parent_mean": galton.query("parent >= 72").parent.mean(),
        "predicted": predict(galton.parent, galton.child, 73),
    }
    marks = cl.check("mean-6", **wrong).marks
    assert [marks[name].mistakes for name in wrong] == [("picked-by-parent",), ("x-y-swapped",)]
    assert cl.check("mean-3", october=30 + (77 - 65) / 1.5).marks["october"].mistakes == (
        "same-line",
    )
