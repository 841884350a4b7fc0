from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import course_lib as cl

X, Y = np.arange(1, 9), np.array([100, 160, 215, 350, 490, 790, 1100, 1730])
SCALES = list(product([False, True], repeat=2))


def met(lab):
    return [bool(challenge.met) for challenge in lab.screen().challenges]


def press(lab, i, across=0, up=0):
    """An arrow key, as the canvas applies it."""
    scene = lab.screen().panels[0]
    handles = scene.handles
    with lab.changing():
        handles.move(i, scene.x.stepped(handles.x[i], across), scene.y.stepped(handles.y[i], up))
        handles.drop()


@pytest.mark.parametrize(("log_x", "log_y"), SCALES)
def test_line_and_residuals_agree_with_scipy_on_every_scale(log_x, log_y):
    lab = cl.TransformLab(X, Y)
    lab.use("log_x", log_x)
    lab.use("log_y", log_y)
    u, v = np.log(X) if log_x else X, np.log(Y) if log_y else Y
    line = stats.linregress(u, v)
    assert (lab.fit.b0, lab.fit.b1) == pytest.approx((line.intercept, line.slope))
    plotted = lab.screen().panels[1].layers[1].xy
    assert plotted == pytest.approx(np.column_stack([u, v - line.intercept - line.slope * u]))
    assert (lab.x.tolist(), lab.y.tolist()) == (X.tolist(), Y.tolist())


@pytest.mark.parametrize(
    ("y", "logs", "words"),
    [
        (3 * X, {}, "Adding 1 to “x” adds 3 to"),
        (1.5**X, {"log_y": True}, "Adding 1 to “x” multiplies the predicted “y” by 1.5."),
        (1.0002**X, {"log_y": True}, "by 1.0002."),
        (5 * np.log2(X), {"log_x": True}, "Doubling “x” adds 5 to"),
        (X**3, {"log_x": True, "log_y": True}, "Doubling “x” multiplies the predicted “y” by 8."),
    ],
)
def test_the_slope_is_read_in_the_datas_own_terms(y, logs, words):
    assert words in cl.TransformLab(X, y, **logs).screen().message


def test_values_without_a_log_are_counted_marked_and_kept():
    lab = cl.TransformLab([1, 2, 3, 4], [0, -1, 3, 9])
    screen = lab.screen()
    assert "2 values of “y” are zero or negative" in screen.message
    assert [control.enabled for control in screen.controls] == [True, False]
    assert screen.panels[0].layers[-1].xy.tolist() == [[1, 0], [2, -1]]
    with pytest.raises(cl.DataError, match="no log"):
        lab.use("log_y", True)
    assert lab.fit.n == 4
    lab.move(0, 1, 0.5)
    lab.remove(1)
    lab.use("log_y", True)
    assert lab.fit.y == pytest.approx(np.log([0.5, 3, 9]))


def test_a_logged_axis_refuses_what_has_no_log():
    with pytest.raises(cl.DataError, match="1 value of “x” is zero or negative"):
        cl.TransformLab([0, 1, 2], [1, 2, 3], log_x=True)
    lab = cl.TransformLab(X, Y, log_y=True)
    for change in (lambda: lab.add(3, 0), lambda: lab.move(0, 1, -2)):
        with pytest.raises(cl.DataError, match="no log"):
            change()
    assert lab.y.tolist() == Y.tolist()


def test_a_drag_on_logs_holds_the_axes_and_leaves_the_other_coordinate_alone():
    lab = cl.TransformLab(X + 0.123456789, Y, log_x=True, log_y=True)
    before = lab.screen().panels
    handles = before[0].handles
    handles.move(0, handles.x[0], before[0].y.at(1))
    assert [(p.x, p.y) for p in lab.screen().panels] == [(p.x, p.y) for p in before]
    assert lab.x[0] == 1.123456789
    assert np.log(lab.y[0]) == pytest.approx(before[0].y.high, abs=0.01)
    handles.drop()
    assert lab.screen().panels[1].y.high > abs(lab.fit.residuals).max()


def test_challenges_are_unmet_at_first_and_reachable_by_arrow_keys():
    lab = cl.TransformLab(X, Y)
    assert met(lab) == [False, False, False]
    for _ in range(15):
        press(lab, 0, up=-1)
    assert met(lab) == [False, True, False]
    lab.reset()
    lab.use("log_y", True)
    assert met(lab) == [True, False, False]
    lab.use("log_x", True)
    assert met(lab) == [False, False, False]
    for _ in range(40):
        press(lab, 0, up=1)
    assert met(lab) == [False, False, True]


@pytest.mark.parametrize("logs", SCALES)
def test_engels_budgets_need_both_logs(logs):
    engel = cl.load("engel")
    lab = cl.TransformLab(engel.income, engel.food)
    lab.use("log_x", logs[0])
    lab.use("log_y", logs[1])
    assert met(lab) == [all(logs), False]  # too many points to make proportional by hand


def test_undo_and_copied_code_keep_the_scales():
    lab = cl.TransformLab(X, Y, names=("month", "users"))
    lab.use("log_y", True)
    press(lab, 2, 3, 3)
    assert repr(eval(lab.code).fit) == repr(lab.fit)
    lab.undo()
    lab.undo()
    assert lab.logs == (False, False)
    assert lab.screen().panels[0].y.high > Y.max()


@pytest.mark.parametrize(
    ("x", "y", "why"),
    [
        ([], [], "at least two"),
        ([2], [3], "at least two"),
        ([2, 3], [3, 5], "Any two points"),
        ([2, 2, 2], [1, 2, 3], "are equal"),
        ([1, 2, 3], [2, 2, 2], "All y are equal"),
    ],
)
def test_degenerate_points_are_explained_and_recover(x, y, why):
    lab = cl.TransformLab(x, y, log_x=True, log_y=True)
    assert why in lab.screen().message
    for _ in range(3):
        lab.use("add")
    assert "Doubling" in lab.screen().message


@given(st.lists(st.tuples(*[st.integers(-2, 10**9)] * 2), max_size=7), st.sampled_from(SCALES))
def test_no_point_is_ever_lost(pairs, logs):
    lab = cl.TransformLab([x for x, y in pairs], [y for x, y in pairs])
    for control, log in zip(lab.screen().controls, logs, strict=True):
        if control.enabled:
            lab.use(control.key, log)
    handles = lab.screen().panels[0].handles
    assert np.isfinite([handles.x, handles.y]).sum() == 2 * len(pairs)


def test_a_large_cloud_is_sampled_but_fitted_whole():
    x = np.arange(1.0, 5001)
    lab = cl.TransformLab(x, x**2, log_x=True, log_y=True)
    assert len(lab.screen().panels[0].handles.x) == 2000
    assert (lab.fit.n, lab.fit.b1) == (5000, pytest.approx(2))
