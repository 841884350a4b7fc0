"""An answer worked correctly from rounded answers is right, and a known mistake never is."""

import re
from decimal import ROUND_HALF_UP, Decimal

import numpy as np
import pytest
from scipy import stats

import course_lib as cl
from course_lib.exercises import bank, entry, find
from course_lib.exercises.fields import Field
from course_lib.exercises.generators import TOPICS, exam_draws, for_practice
from course_lib.exercises.questions import Status


def rounded(value, decimals):
    return float(Decimal(f"{value:.11f}").quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP))


WORKED = list(TOPICS)[:6]  # the others ask for judgement


def line_ways(fit, at):
    """For each answer, its formulas. `k` has what the student has written down so far."""
    n, sxx, sxy, syy, x_mean, y_mean = fit.n, fit.sxx, fit.sxy, fit.syy, fit.x_mean, fit.y_mean
    if len(fit.x):  # or else the problem gives the sums
        x_mean, y_mean = fit.x.mean(), fit.y.mean()
        dx, dy = fit.x - x_mean, fit.y - y_mean
        sxx, sxy, syy = dx @ dx, dx @ dy, dy @ dy
    ways = {
        "r": [lambda k: sxy / (sxx * syy) ** 0.5],
        "b1": [lambda k: sxy / sxx, lambda k: k["r"] * (syy / sxx) ** 0.5],
        "b0": [lambda k: rounded(y_mean, 4) - k["b1"] * rounded(x_mean, 4)],
        "sst": [lambda k: syy],
        "ssr": [lambda k: k["b1"] * sxy, lambda k: k["b1"] ** 2 * sxx, lambda k: sxy**2 / sxx],
        "sse": [lambda k: k["sst"] - k["ssr"], lambda k: syy - sxy**2 / sxx],
        "r2": [
            lambda k: k["ssr"] / k["sst"],
            lambda k: 1 - k["sse"] / k["sst"],
            lambda k: k["r"] ** 2,
        ],
        "t": [lambda k: k["r"] * ((n - 2) / (1 - k["r"] ** 2)) ** 0.5],
        "f": [
            lambda k: k["ssr"] / (k["sse"] / (n - 2)),
            lambda k: k["r2"] / (1 - k["r2"]) * (n - 2),
            lambda k: k["t"] ** 2,
        ],
    }
    if at is not None:
        ways["prediction"] = [
            lambda k: k["b0"] + k["b1"] * at,
            lambda k: y_mean + k["b1"] * (at - x_mean),
        ]
        ways["residual"] = [lambda k: fit.y[fit.x == at].sum() - k["prediction"]]
    return ways


def table_ways(counts, cell):
    o, n, row, column = counts[cell], counts.sum(), counts[cell[0]].sum(), counts[:, cell[1]].sum()
    chi2 = stats.chi2_contingency(counts, correction=False).statistic
    return {
        "of_row": [lambda k: row / n],
        "joint": [lambda k: o / n],
        "marginal": [lambda k: column / n],
        "conditional": [lambda k: o / row, lambda k: k["joint"] / k["of_row"]],
        "reverse": [
            lambda k: o / column,
            lambda k: k["joint"] / k["marginal"],
            lambda k: k["conditional"] * k["of_row"] / k["marginal"],
        ],
        "expected": [lambda k: row * column / n, lambda k: n * k["of_row"] * k["marginal"]],
        "gap": [lambda k: o - k["expected"]],
        "chi2": [lambda k: chi2],
        "v": [lambda k: (k["chi2"] / (n * (min(counts.shape) - 1))) ** 0.5],
    }


def group_ways(fit, baseline):
    means = [fit.values[fit.codes == g].mean() for g in range(len(fit.groups))]
    base = means.pop(baseline)
    steps = {f"b{i}": [lambda k, m=m: m - k["b0"]] for i, m in enumerate(means, 1)}
    return {"b0": [lambda k: base], **steps}


def ways_for(task):
    result = task.result
    if {"ssr", "r"} <= set(task.questions) and not len(result.x):  # only SST and SSE are given
        sst, sse, df, sign = result.sst, result.sse, result.n - 2, np.sign(result.b1)
        return {
            "ssr": [lambda k: sst - sse],
            "r2": [lambda k: k["ssr"] / sst, lambda k: 1 - sse / sst],
            "f": [lambda k: k["ssr"] / (sse / df), lambda k: df * k["r2"] / (1 - k["r2"])],
            "r": [lambda k: sign * k["r2"] ** 0.5, lambda k: sign * (k["ssr"] / sst) ** 0.5],
        }
    if hasattr(result, "sxy"):
        return line_ways(result, task.focus)
    if hasattr(result, "groups"):
        return group_ways(result, task.focus)
    return table_ways(getattr(result, "table", result).counts, task.focus)


def worked(task, random):
    """One student's answers. They go on from each answer as written, by any of its formulas."""
    kept = {}
    for name, ways in ways_for(task).items():
        decimals = task.numbers[name].decimals if name in task.numbers else 4
        kept[name] = rounded(ways[random.integers(len(ways))](kept), decimals)
    return {name: kept[name] for name in task.numbers if name in kept}


def follows_through(problem, random, students=4):
    for _student in range(students):
        answers = worked(problem.task, random)
        marks = problem.mark(answers)
        assert [name for name in answers if marks[name].status != Status.RIGHT] == [], answers


@pytest.mark.parametrize("topic", WORKED)
def test_practice_follows_through_by_every_route_and_mistakes_stay_wrong(topic):
    random = np.random.default_rng(1)
    for seed in range(150):
        problem = for_practice(topic, seed)
        follows_through(problem, random)
        keys = {name: question.key for name, question in problem.questions.items()}
        name, question = list(problem.task.numbers.items())[seed % len(problem.task.numbers)]
        for slip in question.mistakes[:8]:
            mark = problem.mark({**keys, name: rounded(slip.value, question.decimals)})[name]
            assert slip.name in mark.mistakes, (seed, name)


@pytest.mark.parametrize("topic", WORKED)
def test_an_exams_tolerance_takes_in_every_route_and_no_mistake(topic):
    random = np.random.default_rng(2)
    for student in [*range(100), 985]:  # whose first table of probabilities would let one in
        task = next(exam_draws(topic, "таємниця", f"{student:03}")).task
        for answers in (worked(task, random) for _student in range(4)):
            for name, given in answers.items():
                part = task.numbers[name]
                assert max(abs(given - part.value), abs(given - part.key)) <= part.tolerance
        for part in task.numbers.values():
            slips = [rounded(slip.value, part.decimals) for slip in part.mistakes]
            assert min(abs(slip - part.value) for slip in slips) > part.tolerance


def test_the_bank_follows_through():
    random, tried = np.random.default_rng(3), 0
    for name in bank.sets():
        for fields in bank.entries(name).values():
            kind = None if "code" in fields else fields.value.get("kind")
            if kind in ("line", "probabilities", "chi-square", "dummies"):
                follows_through(entry.problem(fields), random, students=20)
                tried += 1
    assert tried > 15


@pytest.mark.parametrize("seed", range(12))
def test_a_kind_follows_through_on_untidy_data(seed):
    random = np.random.default_rng(seed)
    x, noise = random.permutation(20)[:7], random.integers(-9, 10, 7)
    labels = {"names": ["u", "v"], "rows": ["a", "b"], "columns": ["c", "d", "e"]}
    samples = random.integers(10, 40, (3, 3)).tolist()
    for kind, data in {
        "line": {"x": x.tolist(), "y": (50 - 2 * x + noise).tolist(), "at": int(x[0])},
        "probabilities": {"counts": random.integers(5, 90, (2, 3)).tolist(), **labels},
        "chi-square": {"counts": random.integers(5, 90, (2, 3)).tolist(), **labels},
        "dummies": {"groups": ["a", "b", "c"], "samples": samples, "names": ["u", "v"]},
    }.items():
        fields = {"id": "a", "title": "", "story": "", "hints": [""], "kind": kind, "data": data}
        follows_through(entry.problem(Field(fields, "")), random)


@pytest.mark.parametrize(
    ("id", "answers"),
    [
        ("5.8-3", {"b1": -4.15, "b0": 50.60}),
        ("5.8-3", {"b0": "50,60"}),  # b₁ was checked in an earlier call
        ("r-squared/6", {"ssr": 192.1, "sse": 25.9, "f": 22.3}),
        ("r-squared/154", {"f": 30.7}),
        ("matrix-3", {"b1": -2.85, "b0": 29.4, "sse": 7.1, "prediction": -4.8}),
        ("grouped-3", {"mean": 5.2, "b1": 1.70, "b0": 24 - 1.70 * 5.2}),
        ("data-4", {"b1": -6.37, "b0": round(8.9 + 6.37 * 1.04, 2)}),
        ("5.9-6", {"r2": 0.73, "ssr": 0.73 * 60, "sse": 60 - 0.73 * 60}),  # R² was found first
    ],
)
def test_answers_that_follow_from_accepted_ones_are_right(id, answers):
    marks = cl.check(id, **answers).marks
    assert {marks[name].status for name in answers} == {Status.RIGHT}


@pytest.mark.parametrize(
    ("id", "answers"),
    [
        ("5.8-3", {"b1": -4.15, "b0": 50.57}),
        ("5.8-3", {"b1": -4.2, "b0": 34 + 4.2 * 4}),  # from an answer that was not accepted
        ("5.8-3", {"b1": 4.15, "b0": 34 - 4.15 * 4}),
        ("5.9-6", {"ssr": 0.73 * 60}),  # R² comes later, and was not given
    ],
)
def test_nothing_else_is_let_through(id, answers):
    assert cl.check(id, **answers).marks[list(answers)[-1]].status != Status.RIGHT


def test_advice_on_decimals_can_be_followed_when_the_last_is_a_zero():
    def advice(typed):
        return cl.check("5.5-2", chi2=typed).marks["chi2"].message

    assert advice("16.7").endswith("Give 2 decimals.")
    assert "Give 2" not in advice("16.70")
    assert advice(16.70).endswith("If you did, keep more decimals in your working.")


@pytest.mark.parametrize("said", ["no", "No", "not yet", "ні", "False", False, 0, np.False_, []])
def test_only_a_yes_counts_as_done(said):
    assert not cl.check("5.9-7", done=said).correct
    assert "`True`" in str(cl.check("5.9-7", done=said))
    assert cl.check("5.9-7", done=True).correct
    assert cl.check("5.9-7", done="Yes").correct


@pytest.mark.parametrize(
    ("id", "value", "mistake", "said"),
    [
        ("review-4", stats.t.ppf(0.025, 4), "negative", "positive"),
        ("review-4", stats.t.isf(0.025, 3), "df-3", "df = 3"),
        ("review-4", stats.t.isf(0.025, 1), "df-1", "df = 1"),
        ("5.7-5", stats.t.isf(0.025, 24), "df-24", "df = 24"),
        ("correlation/3", stats.t.isf(0.05, 6), "df-6-tail-0.05", "another column"),
        ("5.5-2", stats.chi2.isf(0.05, 3), "df-3", "df = 3"),
        ("5.5-4", stats.chi2.isf(0.01, 5), "df-5", "df = 5"),
    ],
)
def test_a_misread_critical_value_is_diagnosed(id, value, mistake, said):
    mark = cl.check(id, critical=round(value, 3)).marks["critical"]
    assert (mark.status, mark.mistakes) == (Status.WRONG, (mistake,))
    assert said in mark.message


@pytest.mark.parametrize("topic", TOPICS)
def test_no_diagnosis_advises_what_moodle_cannot_read(topic):
    for question in find(f"{topic}/1").task.numbers.values():
        assert not [slip for slip in question.mistakes if re.search('[%"]|quotes', slip.message)]
