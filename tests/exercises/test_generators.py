import hashlib
import re

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

import course_lib as cl
from course_lib.exercises.generators import TOPICS, exam_draws, for_practice
from course_lib.exercises.questions import Status

SEEDS = range(1000)


def printed(problem):
    """The rows of the table that the student sees, as labels and numbers."""
    lines = [line.strip("| ").split(" | ") for line in problem.task.data[0].splitlines()]
    lines = [lines[0], *lines[2:]] if lines[0][0].startswith("x: ") else lines[2:]
    return [[int(cell) for cell in line[1:]] for line in lines]


def shown(problem):
    plotted = [problem.picture.alt] if problem.picture else []
    return " ".join([*problem.task.data, *plotted] or problem.asked())


def right_option(problem, name):
    question = problem.questions[name]
    return question.options[question.key - 1].text


def both_come_up(flags):
    return 0.4 < np.mean(flags) < 0.6


def decisions(problems, statistic, critical):
    rejected = [right_option(problem, "decision").startswith("Reject") for problem in problems]
    assert rejected == list(abs(statistic) > critical)
    assert both_come_up(rejected)
    assert (abs(abs(statistic) / critical - 1) > 0.09).all()


def probability(problems, data):
    i, j = np.transpose([problem.task.focus for problem in problems])
    every = np.arange(len(data))
    by_row, by_column = data.sum(2)[every, i], data.sum(1)[every, j]
    cell, n = data[every, i, j], data.sum((1, 2))
    return {
        "joint": cell / n,
        "marginal": by_column / n,
        "conditional": cell / by_row,
        "reverse": cell / by_column,
    }


def chi_square(problems, data):
    expected = np.array([stats.contingency.expected_freq(table) for table in data])
    chi2 = stats.chisquare(data.reshape(-1, 6), expected.reshape(-1, 6), axis=1).statistic
    alpha = [float(re.search(r"α = (0\.\d+)", p.questions["critical"].ask)[1]) for p in problems]
    critical = stats.chi2.isf(alpha, 2)
    assert expected.min() >= 5
    assert np.allclose(expected, expected.round())
    decisions(problems, chi2, critical)
    cell = [e[problem.task.focus] for e, problem in zip(expected, problems, strict=True)]
    return {
        "expected": cell,
        "chi2": chi2,
        "df": stats.chi2_contingency(data[0]).dof,
        "critical": critical,
    }


def points(data):
    x, y = data[:, 0], data[:, 1]
    found = stats.pearsonr(x, y, axis=1)
    assert both_come_up(found.statistic > 0)
    assert ((abs(found.statistic) > 0.3) & (abs(found.statistic) < 0.97)).all()
    assert not (data.sum(2) % data.shape[2]).any()  # whole means
    return x, y, found


def correlation(problems, data):
    found = points(data)[2]
    t, critical = np.sign(found.statistic) * stats.t.isf(found.pvalue / 2, 4), stats.t.isf(0.025, 4)
    decisions(problems, t, critical)
    return {"r": found.statistic, "t": t, "critical": critical}


def line(problems, data):
    x, y, _found = points(data)
    b0, b1 = np.transpose(
        [sm.OLS(v, np.vander(u, 2, True)).fit().params for u, v in zip(x, y, strict=True)]
    )
    at = np.array(
        [int(re.search(r"x = (\d+)", p.questions["prediction"].ask)[1]) for p in problems]
    )
    inside = ["interpolation" in right_option(problem, "reach") for problem in problems]
    assert inside == list((x.min(1) < at) & (at < x.max(1)))
    assert both_come_up(inside)
    assert (b0 + b1 * at > 0).all()
    return {"b1": b1, "b0": b0, "prediction": b0 + b1 * at}


def r_squared(problems, data):
    x, y, _found = points(data)
    fits = [sm.OLS(v, np.vander(u, 2)).fit() for u, v in zip(x, y, strict=True)]
    names = {"sst": "centered_tss", "ssr": "ess", "sse": "ssr", "r2": "rsquared", "f": "fvalue"}
    return {ours: [getattr(fit, theirs) for fit in fits] for ours, theirs in names.items()}


def dummies(problems, data):
    def fit(problem, values):
        others = np.delete(np.repeat(np.eye(3), 4, axis=0), problem.task.focus, axis=1)
        return sm.OLS(values.ravel(), np.column_stack([np.ones(12), others])).fit().params

    b0, b1, b2 = np.transpose([*map(fit, problems, data)])
    assert both_come_up(b1 > 0)
    assert abs(np.array([b1, b2, b1 - b2])).min() > 0.5  # no two means are equal
    return {"dummies": 2, "b0": b0, "b1": b1, "b2": b2}


ORACLES = dict(
    zip(TOPICS, [probability, chi_square, correlation, line, r_squared, dummies], strict=False)
)


@pytest.mark.parametrize("topic", ORACLES)
def test_a_thousand_problems_are_sound(topic, by_hand, marks_fairly):
    problems = [for_practice(topic, seed) for seed in SEEDS]
    data = np.array([printed(problem) for problem in problems])  # so all are of one size
    assert data.min() > 0
    assert len({problem.task.data[0] for problem in problems}) >= 990
    expected = ORACLES[topic](problems, data)
    for name, values in expected.items():
        found = [problem.questions[name].value for problem in problems]
        np.testing.assert_allclose(found, values, rtol=1e-7, atol=1e-9, err_msg=name)
    for seed, problem in enumerate(problems):
        assert list(problem.task.numbers) == list(expected)
        marks_fairly(problem)
        answers = by_hand(problem.task)
        marks = problem.mark(answers)
        assert {marks[name].status for name in answers} == {Status.RIGHT}, seed
        assert len(problem.hints()) == 3
    for problem in problems[::5]:  # writing out the steps is the slow part
        assert "undefined" not in "".join(problem.solved())


def test_going_on_from_the_rounded_r_still_gives_a_right_t():
    for seed in range(200):
        r, t = (for_practice("correlation", seed).questions[name] for name in ("r", "t"))
        assert t.mark(round(r.key * (4 / (1 - r.key**2)) ** 0.5, 2)).status == Status.RIGHT


def test_a_seed_gives_the_same_numbers_on_every_machine():
    """A record of what the seeds give: if it changes, so do exams that were already set."""
    problems = [
        next(exam_draws(topic, "таємниця", f"{i:03}")) for topic in TOPICS for i in range(20)
    ]
    record = [
        (re.findall(r"\d+", shown(p)), [q.key for q in p.questions.values()]) for p in problems
    ]
    assert hashlib.sha256(repr(record).encode()).hexdigest()[:16] == "524874787a68335c"


@pytest.mark.parametrize("topic", TOPICS)
def test_an_exam_depends_on_secret_and_student_and_is_not_practice(topic):
    keys = [("17", ""), ("", "17"), ("17", "007"), ("17", "7"), ("1/7", "7"), ("1", "7/7")]
    tables = [shown(next(exam_draws(topic, *key))) for key in keys]
    assert len({*tables, shown(for_practice(topic, 17))}) == len(keys) + 1


def test_an_exam_sheet_has_no_story_twice():
    sheets = [
        [next(exam_draws(topic, "secret", str(i))).story[:40] for topic in TOPICS]
        for i in range(40)
    ]
    assert {len(set(sheet)) for sheet in sheets} == {len(TOPICS)}
    assert len({sheet[0] for sheet in sheets}) > 5


def test_practice_shows_a_seed_that_makes_it_again_and_a_line_that_runs():
    fresh = [cl.practice("chi-square") for _i in range(3)]
    assert len({posed.id for posed in fresh}) > 1
    shown = str(fresh[0])
    assert str(eval(re.search(r"cl\.practice\(.*?\)", shown)[0])) == shown
    assert "Not tried yet" in str(eval(re.search(r"cl\.check\(.*\)", shown)[0]))
    assert "Hint 1 of 3" in str(cl.hint(fresh[0].id))
    assert "Answers" in str(cl.solution(fresh[0].id))


@pytest.mark.parametrize("seed", [-1, 1.5, "secret", "exam/2/17/007", 10**30])
def test_practice_takes_only_plain_seeds(seed):
    with pytest.raises(cl.DataError, match="whole number"):
        cl.practice("line", seed)


def test_an_unknown_topic_lists_the_topics():
    with pytest.raises(cl.DataError, match=", ".join(TOPICS)):
        cl.practice("chi2")
