"""The exercises of the further notebooks, against answers found without the library."""

import numpy as np
import pytest
import statsmodels.formula.api as smf
from scipy import stats

import course_lib as cl
from course_lib.exercises import bank
from course_lib.exercises.questions import Status

SETS = "matrix", "grouped", "logs", "slope"
JOURNEYS = np.repeat(
    [(2, 15), (2, 25), (6, 15), (6, 25), (6, 35), (10, 25), (10, 35)], [5, 3, 1, 6, 1, 1, 3], axis=0
)
SLOPE, INTERCEPT = np.polyfit(*JOURNEYS.T, 1)
B0, B1 = np.linalg.solve([[6, 18], [18, 94]], [54, 224])
# Steps are rounded to four decimals, as the questions allow.
ANSWERS = {
    "matrix-2": {"corner": 1 + 4 + 16 + 25, "xy": 3 + 8 + 32 + 55, "det": 4 * 46 - 12**2},
    "matrix-3": {
        "b1": -74 / 26,
        "b0": 18 + 2.8462 * 4,
        "sse": 218 - 2.8462 * 74,
        "r2": 2.8462 * 74 / 218,
        "prediction": 29.3848 - 2.8462 * 12,
    },
    "matrix-4": {"b0": B0, "b1": B1},
    "matrix-6": {"sse": 168 - 2 * 4.5 * 60 + 4.5**2 * 24},
    "grouped-2": {"r2": 32 / 50, "sse": 20 * (50 - 32)},
    "grouped-3": {"mean": JOURNEYS[:, 0].mean(), "b1": SLOPE, "b0": INTERCEPT},
    "grouped-4": {
        "bias": -15 / 5,
        "mad": 21 / 5,
        "mse": 109 / 5,
        "sd": (64 / 4) ** 0.5,
        "mape": (0.1 + 0.06 + 0.4 + 0.05 + 0.0333) / 5,
    },
    "logs-2": {"change": 0.3499, "factor": 1.3499**4},
    "slope-3": {"s": 14**0.5, "se": 3.7417 / 40**0.5, "high": stats.t.ppf(0.975, 10, 2.5, 0.5916)},
    "slope-7": {"points": 20 * 9, "wider": 20 * 9 / 4},
    "logs-4": {"doubling": 8**0.25, "prediction": 3.3201 * 15.9054},
}


@pytest.mark.parametrize("name", SETS)
def test_working_by_hand_passes(name):
    for id, problem in bank.problems(name).items():
        numbers = problem.task.numbers
        typed = {n: round(float(ANSWERS[id][n]), q.decimals) for n, q in numbers.items()}
        marks = cl.check(id, **typed).marks
        assert all(marks[n].status == Status.RIGHT for n in numbers), id


def test_percentages_may_be_typed_with_their_sign():
    assert cl.check("grouped-4", mape="12.9%").marks["mape"].status == Status.RIGHT
    assert cl.check("logs-2", change="35%").marks["change"].status == Status.RIGHT


def nested_f():
    data = cl.load("penguins")
    small, large = (
        smf.ols(f"bill_length_mm ~ species {s} bill_depth_mm", data).fit() for s in "+*"
    )
    return {"q": 2, "f": round(large.compare_f_test(small)[0], 2)}


def stations():
    line = stats.linregress([0.2, 0.5, 1.1, 1.4, 2], [14.1, 12.6, 8.2, 6.9, 2.7])
    return {"b0": round(line.intercept, 2), "b1": round(line.slope, 2)}


def travel():
    test = stats.chi2_contingency([[30, 50, 20], [45, 35, 40]])
    return {"chi2": round(test.statistic, 2), "df": test.dof}


ELSEWHERE = {  # worked on paper, or by SciPy and statsmodels
    "interactions-2": lambda: {"slope": 1.6, "prediction": 17.8},
    "interactions-3": lambda: {"b0": 9, "b1": 5, "b2": 4, "b3": 2.5},
    "interactions-4": lambda: {"b1": 3, "b3": 8},
    "interactions-5": nested_f,
    "data-2": lambda: {"n": 6},
    "data-4": stations,
    "data-5": travel,
}


@pytest.mark.parametrize("id", ELSEWHERE)
def test_answers_found_elsewhere_pass(id):
    assert cl.check(id, **ELSEWHERE[id]()).correct


def test_the_files_in_the_exercises_are_read_as_read_data_reads_them():
    def shown(id, **options):
        return cl.read_data(bank.problems("data")[id].task.data[0][8:-4], **options)

    diary, stations = shown("data-2"), shown("data-4", missing=[-99])
    assert cl.check("data-2", n=len(diary.dropna(subset=["sleep", "score"]))).correct
    assert cl.check("data-2", n=len(diary.dropna())).marks["n"].mistakes == ("any-column",)
    fit = cl.fit_line(stations.altitude, stations.temperature)
    assert cl.check("data-4", b0=fit.b0, b1=fit.b1).correct


def test_nested_models_are_worked_from_their_sums_as_they_are_from_the_data():
    data = cl.load("penguins")
    models = [cl.fit_model(f"bill_length_mm ~ species {s} bill_depth_mm", data) for s in "+*"]
    assert str(cl.steps(cl.compare_models(*models))) in str(cl.solution("interactions-5"))
