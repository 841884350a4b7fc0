import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import course_lib as cl
from course_lib.labs.core.encode import frame

X, Y = np.array([2, 4, 5, 6, 8, 9]), np.array([35, 45, 48, 58, 72, 78])


def met(lab):
    return [bool(challenge.met) for challenge in lab.screen().challenges]


def walk(lab, i, x, y):
    """Takes a point to (x, y) by single presses of the arrow keys."""
    for _ in range(1000):
        scene = lab.screen().panels[0]
        across, up = np.sign(np.round([x - lab.x[i], y - lab.y[i]], 2)).astype(int).tolist()
        if not across and not up:
            return
        scene.handles.move(i, scene.x.stepped(lab.x[i], across), scene.y.stepped(lab.y[i], up))
        scene.handles.drop()
    pytest.fail("the arrow keys never got there")


def test_opens_with_the_figures_of_example_5_6():
    lab = cl.VarianceLab(X, Y)
    assert repr(lab) == "VarianceLab: SSR = 1,348.32, SSE = 21.68, SST = 1,370.00, R² = 0.984"
    assert lab.screen().message == "Point 1: deviation −21.00 = explained −23.32 + residual 2.32."


@given(st.integers(0, 5), st.floats(1, 10), st.floats(27, 86))
def test_every_panel_shows_scipys_split(i, x, y):
    lab = cl.VarianceLab(X, Y)
    lab.use("show_residuals", True)
    lab.move(i, x, y)
    line = stats.linregress(lab.x, lab.y)
    fitted = line.intercept + line.slope * lab.x
    main, bar, residual_plot = lab.screen().panels
    explained, residual = (layer.xy for layer in main.layers[:2])
    assert explained[:, 1] == pytest.approx(lab.y.mean())
    assert explained[:, 3] == pytest.approx(fitted)
    assert residual[:, 3] - residual[:, 1] == pytest.approx(lab.y - fitted)
    assert (explained[:, [0, 2]].max(axis=1) <= residual[:, [0, 2]].min(axis=1)).all()
    (ssr,) = (layer for layer in bar.layers if layer.role == "fit")
    assert ssr.xy[0, 3] == pytest.approx(line.rvalue**2)
    assert residual_plot.layers[1].xy[:, 1] == pytest.approx(lab.y - fitted)
    assert abs(lab.y - fitted).max() < residual_plot.y.high


@pytest.mark.parametrize("r", [0.01, 0.25, 0.3, 0.35, 0.7, 0.94, 0.96, 0.999])
def test_no_label_of_the_bar_touches_the_other_slice(r):
    bar = cl.VarianceLab(*cl.cloud(r, 10, seed=1)).screen().panels[1]
    heights = {layer.texts[0]: layer.xy[0, 1] for layer in bar.layers if layer.texts}
    half = 0.04  # of a label's height
    assert bar.y.low < heights["SSR"] - half < heights["SSR"] + half < r**2
    assert r**2 < heights["SSE"] - half < heights["SSE"] + half < bar.y.high


def test_axes_hold_still_during_a_drag():
    lab = cl.VarianceLab(X, Y)
    lab.use("show_residuals", True)
    before = [(panel.x, panel.y) for panel in lab.screen().panels]
    lab.screen().panels[0].handles.move(4, 8, 27)
    assert [(panel.x, panel.y) for panel in lab.screen().panels] == before


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ([], [False, False, False]),
        ([(5, 9, 29)], [True, False, False]),
        ([(1, 4, 39), (2, 5, 43), (3, 6, 49), (4, 8, 66)], [False, True, False]),
        ([(5, 10, 85), (2, 5, 47.5)], [False, False, True]),
    ],
)
def test_challenges_are_unmet_at_first_and_reachable(moves, expected):
    lab = cl.VarianceLab(X, Y)
    for move in moves:
        walk(lab, *move)
    assert met(lab) == expected


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("x", "y", "why"),
    [
        ([], [], "at least two"),
        ([1], [2], "at least two"),
        ([1, 2], [2, 5], "Any two points"),
        ([3, 3, 3], [1, 2, 4], "equal"),
        ([1, 2, 3], [4, 4, 4], "All y are equal"),
    ],
)
def test_degenerate_states_say_why_and_recover(x, y, why):
    lab = cl.VarianceLab(x, y)
    lab.use("show_residuals", True)
    assert why in frame(lab.screen(), lab.tools(), 0)["message"]
    for point in (5, 1), (6, 9), (7, 3):
        lab.add(*point)
    assert "undefined" not in repr(lab)


def test_a_crowd_is_sampled_for_drawing_and_used_whole():
    x, y = np.random.default_rng(0).normal(size=(2, 5000))
    lab = cl.VarianceLab(x, y)
    assert len(lab.screen().panels[0].layers[0].xy) == 2000
    assert eval(lab.code).fit.r2 == pytest.approx(stats.linregress(x, y).rvalue ** 2)
