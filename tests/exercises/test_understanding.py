"""The topics that ask for judgement: one answer is right beyond dispute, and nothing betrays it."""

import re
from functools import cache

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from course_lib.exercises.dice import Dice
from course_lib.exercises.generators import for_practice
from course_lib.exercises.kinds import understanding
from course_lib.exercises.questions import Choice
from course_lib.stats.line import fit_line

TOPICS = ["tool", "scatter", "residuals", "output", "confounder"]


@cache
def problems(topic):
    return [for_practice(topic, seed) for seed in range(400)]


def right(question):
    return question.options[question.key - 1].text.replace("−", "-")


def clouds(problem):
    return [scene.layers[-1].xy.T for scene in problem.picture.scenes]


def cells(block):
    rows = block.replace("−", "-").splitlines()[2:]
    return [row.strip("| ").split(" | ")[1:] for row in rows]


def shapes(x, y):
    """Each feature is either plain to see or clearly absent."""
    e = y - y.mean()
    bend = abs(stats.pearsonr((x - x.mean()) ** 2, e)[0])
    *_rest, second, largest = np.sort(abs(e))
    about_curve = y - np.polyval(np.polyfit(x, y, 2), x)
    narrow, wide = sorted([about_curve[:8].std(), about_curve[-8:].std()])
    measures = {"curve": (bend, 0.35, 0.85), "outlier": (largest / second, 1.9, 2.8)}
    measures["fan"] = wide / narrow, 1.7, 2.5
    for value, absent, plain in measures.values():
        assert not absent < value < plain, measures
    return [name for name, (value, _absent, plain) in measures.items() if value >= plain]


def test_a_residual_plot_has_one_shape_and_true_residuals():
    for problem in problems("residuals"):
        for question, (x, e) in zip(problem.questions.values(), clouds(problem), strict=True):
            [shape] = shapes(x, e) or ["even"]
            assert shape in right(question)
            assert abs(e.mean()) < 0.05 and abs(stats.pearsonr(x, e)[0]) < 0.02


def test_a_scatter_plot_has_the_r_and_the_shape_of_its_answer():
    said = {"even": "Neither", "curve": "The mean", "fan": "The spread"}
    for problem in problems("scatter"):
        (a, b, c), (strength, without, unseen) = clouds(problem), problem.questions.values()
        for cloud, question in (a, strength), (b[:, :-1], without):
            assert stats.pearsonr(*cloud)[0] == pytest.approx(float(right(question)[4:]), abs=0.03)
        [shape] = shapes(*c) or ["even"]
        assert right(unseen).startswith(said[shape])
        assert abs(stats.pearsonr(*c)[0]) < 0.02


def test_alt_text_has_the_same_words_whatever_the_plots_show():
    for topic in "scatter", "residuals":
        assert len({re.sub(r"[−.\d]", "", p.picture.alt) for p in problems(topic)}) == 1


def test_the_output_is_what_statsmodels_prints():
    x, y = [2, 4, 5, 6, 8, 9], [35, 52, 41, 58, 52, 78]
    task = next(understanding.output(Dice("1"), iter([fit_line(x, y)])))
    fit = sm.OLS(y, sm.add_constant(x)).fit()
    due = np.column_stack([fit.params, fit.bse, fit.tvalues, fit.pvalues, fit.conf_int()])
    printed = cells(task.data[1].replace("?", str(task.questions["t"].value)))
    np.testing.assert_allclose(np.array(printed, dtype=float), due, atol=0.0011)


def test_an_output_from_sums_agrees_with_itself_and_its_claim_is_clear_of_the_limits():
    for problem in problems("output"):
        n, r2 = map(float, re.findall(r"= ([\d.]+)", problem.task.data[0]))
        b1, se, _t, _p, low, high = cells(problem.task.data[1])[1]
        b1, se, low, high = map(float, (b1, se, low, high))
        assert (high - low) / 2 == pytest.approx(stats.t.isf(0.025, n - 2) * se, abs=0.002)
        by_r2 = np.sign(b1) * ((n - 2) * r2 / (1 - r2)) ** 0.5
        assert problem.mark({"t": round(by_r2, 1)})["t"].status == "right"
        claim = problem.questions["claim"]
        claimed = float(re.search(r"is (\S+)\. ", claim.ask.replace("−", "-"))[1])
        assert ("agrees" in right(claim)) == (low < claimed < high)
        assert min(abs(claimed - low), abs(claimed - high)) > 0.05


def test_only_the_confounder_goes_with_both_variables():
    for problem in problems("confounder"):
        r = np.array(cells(problem.task.data[0]), dtype=float)
        weaker = abs(r).min(axis=1)
        assert np.sort(weaker)[1] < 0.05 < 0.4 < weaker.max()
        assert r[weaker.argmax()].prod() > 0  # as the association to be explained is positive
        row = problem.task.data[0].splitlines()[2 + weaker.argmax()]
        assert right(problem.questions["confounder"]) in row


@pytest.mark.parametrize("topic", TOPICS)
def test_neither_place_nor_length_betrays_the_right_option(topic):
    for name, first in problems(topic)[0].questions.items():
        if isinstance(first, Choice):
            asked = [problem.questions[name] for problem in problems(topic)]
            places = np.bincount([question.key for question in asked])[1:] / len(asked)
            assert abs(places - 1 / len(first.options)).max() < 0.09
            ranks = [
                sorted(q.options, key=lambda o: len(o.text)).index(q.options[q.key - 1])
                for q in asked
            ]
            assert np.bincount(ranks).max() < 0.6 * len(asked)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_mistake_is_marked_wrong_and_explained(topic, marks_fairly):
    for problem in problems(topic):
        marks_fairly(problem)
