import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import course_lib as cl
from course_lib.views.axis import Axis
from course_lib.views.plot import VIEWS
from course_lib.views.tables import chi2_scene, mosaic, shuffle_scene

pytestmark = pytest.mark.filterwarnings("error")

X, Y = [2, 4, 5, 6, 8, 9], [35, 45, 48, 58, 72, 78]
NAMES = ("$a_1$ $\\nonsense{$", "_<b>x</b>")
RESULTS = [
    cl.fit_line(X, Y, names=NAMES),
    cl.fit_line([1, 3], [2, 2]),
    cl.fit_line(np.add(X, 1e12), Y, counts=[1, 2, 3, 4, 5, 6]),
    cl.contingency([[8, 0, 4], [3, 0, 9]], rows=NAMES, names=NAMES),
    cl.chi_square([[900, 10], [10, 900]], columns=NAMES),
    cl.fit_model("y ~ x", pd.DataFrame({"x": X, "y": Y}, NAMES * 3)),
    cl.fit_model("y ~ g", {"y": [1, 2, 4], "g": ["a", "a", "b"]}),
    cl.fit_model("y ~ 1", {"y": Y}),
    cl.anova([1, 1, 1], [*NAMES, "c"]),
    cl.shuffle_test(cl.fit_line(X, Y), 99, seed=0),
    cl.shuffle_test(cl.chi_square([[8, 2], [6, 4]]), 99, seed=0),
]


@pytest.mark.parametrize(
    ("result", "view"),
    [(result, view) for result in RESULTS for view in VIEWS[type(result).__name__]],
)
def test_every_view_is_drawn_with_alt_text(result, view):
    data, metadata = cl.plot(result, view)._repr_mimebundle_()
    assert data["image/png"].startswith("iVBOR")
    assert metadata["image/png"]["alt"] == data["text/plain"] != ""


def test_names_are_drawn_as_typed():
    (axes,) = cl.plot(RESULTS[0]).figure.axes
    assert (axes.get_xlabel(), axes.get_ylabel()) == NAMES
    assert not axes.xaxis.label.get_parse_math()


def test_the_drawn_line_is_the_fitted_line():
    (axes,) = cl.plot(cl.fit_line(X, Y)).figure.axes
    dots, line = (drawn.get_xydata() for drawn in axes.lines)
    slope, intercept = np.polyfit(*dots.T, 1)
    assert line[:2, 1] == pytest.approx(intercept + slope * line[:2, 0])


def test_a_mosaics_areas_are_the_joint_probabilities():
    counts = np.array([[548, 1126, 11868], [676, 146, 3700]])
    boxes = np.array([layer.xy for layer in mosaic(cl.contingency(counts)).layers])
    areas = (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])
    assert areas == pytest.approx(counts / 18064)


def test_the_chi_square_curve_is_scipys():
    from scipy import stats

    x, density = chi2_scene(cl.chi_square([[5, 9, 7, 6], [8, 6, 9, 9]])).layers[0].xy.T
    assert density == pytest.approx(stats.chi2.pdf(x, 3))


@pytest.mark.parametrize("sign", [1, -1])
def test_a_shuffle_of_r_shades_both_tails_that_its_p_counts(sign):
    x, y = cl.cloud(sign * 0.2, 30, seed=1)
    test = cl.shuffle_test(cl.fit_line(x, y), 999, seed=0)
    tails = np.sort(shuffle_scene(test).layers[0].xy[:, [0, 2]])
    left, right = (((a <= test.statistics) & (test.statistics <= b)).sum() for a, b in tails)
    assert min(left, right) > 100
    assert left + right == test.extreme


def test_what_cannot_be_plotted_is_refused():
    with pytest.raises(cl.DataError, match="takes a result"):
        cl.plot(X)
    with pytest.raises(cl.DataError, match="residuals"):
        cl.plot(RESULTS[0], "residual")


@given(st.integers(-9, 12), st.floats(1, 10), st.floats(-1000, 1000))
def test_ticks_are_few_distinct_and_on_the_axis(power, span, start):
    axis = Axis(start * 10.0**power, (start + span) * 10.0**power)
    values, texts = zip(*axis.ticks, strict=True)
    assert 3 <= len(set(texts)) == len(texts) <= 9
    assert all(-1e-9 <= axis.fraction(value) <= 1 + 1e-9 for value in values)


def test_ticks_follow_a_change_of_language():
    assert Axis(0, 1).ticks[1] == (0.2, "0.2")
    cl.set_language("uk")
    assert Axis(0, 1).ticks[1] == (0.2, "0,2")
