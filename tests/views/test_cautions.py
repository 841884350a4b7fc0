import numpy as np
import pytest
import statsmodels.api as sm

import course_lib as cl
from course_lib.views.cautions import cautions, cooks_distances


def said(result):
    return " ".join(cautions(result, np.arange(result.n) + 1))


def test_cooks_distances_are_those_of_statsmodels():
    crime = cl.load("crime")
    theirs = sm.OLS(crime.murder, sm.add_constant(crime.urban)).fit().get_influence()
    ours = cooks_distances(cl.fit_line(crime.urban, crime.murder))
    assert ours == pytest.approx(theirs.cooks_distance[0])


@pytest.mark.parametrize(
    ("name", "words"),
    [("I", ""), ("II", "curve"), ("III", "Row 3 is influential"), ("IV", "row 8 alone")],
)
def test_each_of_anscombes_sets_gets_its_own_caution(name, words):
    points = cl.load("anscombe").query("set == @name")
    found = cautions(cl.fit_line(points.x, points.y), np.arange(1, 12))
    assert [words in caution for caution in found] == [True] * bool(words)


def test_engels_budgets_fan_out():
    engel = cl.load("engel")
    assert "fan" in said(cl.fit_line(engel.income, engel.food))


def test_data_that_meet_the_assumptions_seldom_get_a_caution():
    random, x = np.random.default_rng(1), np.linspace(0, 1, 40)
    assert sum(bool(said(cl.fit_line(x, x + random.normal(size=40)))) for _ in range(300)) < 15


def test_groups_and_tables():
    groups = said(cl.anova([1, 2, 3, 4, 5, 10, 20, 30, 40, 50, 7], [*"aaaaabbbbbc"]))
    assert "applies to “c”" in groups
    assert "15.81 in “b” and 1.581 in “a”" in groups
    assert said(cl.anova([1, 2, 3, 4, 5, 3, 4, 5, 6, 8], [*"aaaaabbbbb"])) == ""
    assert "E < 5" in said(cl.chi_square([[3, 1], [1, 3]]))


@pytest.mark.parametrize("y", [[1, 2, 3, 4], [5, 5, 5, 5]])
def test_an_exact_line_gets_only_its_own_caveat(y):
    fit = cl.fit_line([1, 2, 3, 4], y)
    assert said(fit) == fit.caveat
