import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import course_lib as cl
from course_lib.labs.core.encode import frame

Y, GROUPS = [36, 40, 44, 47, 50, 53, 39, 42, 45], list("AAABBBCCC")


def met(lab):
    return [bool(challenge.met) for challenge in lab.screen().challenges]


def shown(lab, *names):
    texts = {readout.stat: readout.text for readout in lab.screen().readouts}
    return [float(texts[name].replace("−", "-").replace(",", "")) for name in names]


def design(lab):
    lab.use("show_design", True)
    rows = lab.screen().panels[1].rows[1:]
    return np.array([[float(cell.text) for cell in row[1:]] for row in rows])


def test_example_5_7():
    assert shown(cl.DummyLab(Y[:6], GROUPS[:6]), "b0", "b1") == [40, 10]


@pytest.mark.parametrize("baseline", "ABC")
def test_dummies_agree_with_statsmodels(baseline):
    lab = cl.DummyLab(Y, GROUPS)
    lab.move(0, 2, 31)
    lab.add(1.2, 58)
    lab.use("baseline", baseline)
    data = pd.DataFrame({"y": [31, *Y[1:], 58], "g": [*GROUPS, "B"]})
    model = smf.ols(f"y ~ C(g, Treatment('{baseline}'))", data).fit()
    expected = [*model.params, model.rsquared, model.fvalue]
    assert shown(lab, "b0", "b1", "b2", "r2", "f") == pytest.approx(expected, abs=0.005)
    assert design(lab)[:, :-1].tolist() == model.model.exog[[0, 3, 6]].tolist()
    assert lab.anova.p == pytest.approx(model.f_pvalue)
    assert lab.anova.groups[0] == baseline
    assert lab.anova.means[0] == pytest.approx(model.params.iloc[0])


@given(st.lists(st.integers(1, 99), min_size=9, max_size=9, unique=True))
def test_codes_give_scipys_line_on_0_1_2(y):
    lab = cl.DummyLab(y, GROUPS, coding="codes")
    line = stats.linregress(np.repeat([0, 1, 2], 3), y)
    expected = [line.intercept, line.slope, line.rvalue**2]
    assert shown(lab, "b0", "b1", "r2") == pytest.approx(expected, abs=0.006)


def test_in_the_trap_other_coefficients_give_the_same_predictions():
    lab, seen = cl.DummyLab(Y, GROUPS, coding="trap"), set()
    for key in "raise", "lower", "lower":
        lab.use(key)
        coef, rows = shown(lab, "b0", "b1", "b2", "b3"), design(lab)
        assert (rows[:, :-1] @ coef).tolist() == rows[:, -1].tolist() == [40, 50, 42]
        seen.add(tuple(coef))
    assert len(seen) == 3


def test_challenges_are_unmet_at_first_and_reachable():
    lab = cl.DummyLab(Y, GROUPS)
    for coding in "codes", "trap", "dummies":
        lab.use("coding", coding)
        assert met(lab) == [False, False, False]
    lab.use("baseline", "B")
    assert met(lab) == [True, False, False]
    lab.use("coding", "trap")
    for _ in range(4):
        lab.use("raise")
    assert met(lab) == [False, False, True]
    lab.use("coding", "codes")
    for i, y in {3: 43, 4: 45, 5: 47, 6: 48, 7: 50, 8: 52}.items():
        scene = lab.screen().panels[0]
        scene.handles.move(i, 0, scene.y.stepped(lab.y[i], round((y - lab.y[i]) / 0.2)))
    assert met(lab) == [False, True, False]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("coding", ["dummies", "codes", "trap"])
def test_groups_can_be_emptied_copied_and_refilled(coding):
    lab = cl.DummyLab(Y, GROUPS, coding=coding)
    lab.use("show_design", True)
    for left in reversed(range(9)):
        lab.remove(0)
        message = frame(lab.screen(), lab.tools(), 0)["message"]
        assert ("With no points, “A”" in message) == (left <= 6)
        copy = eval(lab.code)
        assert (copy.x.tolist(), copy.y.tolist()) == (lab.x.tolist(), lab.y.tolist())
    for key in "add2", "add", "add0", "add", "add1":
        lab.use(key)
    assert lab.cloud.groups.tolist() == [2, 2, 0, 0, 1]
    assert "undefined" not in repr(lab)


@pytest.mark.parametrize(
    ("y", "groups", "why"),
    [([4] * 4, "AABB", "All values are equal"), ([1, 2], "AB", "Each group has one value")],
)
def test_an_undefined_f_is_explained(y, groups, why):
    lab = cl.DummyLab(y, list(groups))
    assert "F undefined" in repr(lab)
    assert why in lab.screen().message


def test_copied_code_keeps_the_order_of_numbered_groups_and_the_settings():
    lab = cl.DummyLab(Y, [2] * 3 + [9] * 3 + [10] * 3, baseline=9, units=("kg", ""))
    for coding in "dummies", "codes", "trap":
        lab.use("coding", coding)
        assert repr(eval(lab.code)) == repr(lab)
    lab.use("raise")
    assert repr(eval(lab.code)) == repr(lab)


def test_missing_values_are_dropped_and_a_crowd_is_used_whole():
    y = np.random.default_rng(0).normal(size=6000)
    lab = cl.DummyLab([*y, None, 1], [*"ABC" * 2000, "A", None])
    assert lab.anova.f == pytest.approx(stats.f_oneway(y[::3], y[1::3], y[2::3]).statistic)
    assert len(lab.screen().panels[0].handles.x) == 2000
    assert "2 rows" in lab.screen().message


@pytest.mark.parametrize(
    ("groups", "options", "why"),
    [
        (["A"] * 9, {}, "2 to 7 groups"),
        (range(9), {}, "2 to 7 groups"),
        (GROUPS, {"baseline": "D"}, "not a choice"),
        (GROUPS, {"order": ["A", "B"]}, "not a choice"),
        (GROUPS, {"coding": "one-hot"}, "not a choice"),
    ],
)
def test_bad_input_is_named(groups, options, why):
    with pytest.raises(cl.DataError, match=why):
        cl.DummyLab(Y, groups, **options)


def test_values_may_come_from_an_iterator():
    assert shown(cl.DummyLab(map(float, Y), GROUPS), "b0", "b1") == [40, 10]
