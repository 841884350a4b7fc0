from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

import course_lib as cl
from course_lib.stats.sampling import lines, resampled_rows

HOURS, SCORES = [2, 4, 5, 6, 8, 9], [35, 45, 48, 58, 72, 78]
SETTINGS = list(product([6, 24, 96], [4, 8, 16], [2, 4, 8]))
MANY = 5000


def shown(lab, stat):
    (text,) = (r.text for r in lab.screen().readouts if r.stat == stat)
    return float(text.replace("−", "-").replace(",", "").removesuffix("%"))


def met(lab):
    return [challenge.name for challenge in lab.screen().challenges if challenge.met]


def marks(lab, panel, kind, role):
    layers = lab.screen().panels[panel].layers
    return np.vstack([m.xy for m in layers if (m.kind, m.role) == (kind, role)])


@pytest.mark.parametrize("level", [0.8, 0.95, 0.99])
@pytest.mark.parametrize("n", [6, 24, 96])
def test_intervals_cover_the_true_slope_at_their_stated_rate(n, level):
    """45,000 samples tell 95% from the 93.7% that 1.96 in place of t would give at n = 24."""
    labs = [
        cl.SamplingLab(
            n=n, noise=sd, spread=width, samples=MANY, show_intervals=True, level=level, seed=seed
        )
        for seed, (size, sd, width) in enumerate(SETTINGS)
        if size == n
    ]
    covered = np.mean([shown(lab, "covered") for lab in labs]) / 100
    assert covered == pytest.approx(level, abs=3.5 * (level * (1 - level) / (9 * MANY)) ** 0.5)


@pytest.mark.parametrize(("n", "noise", "spread"), SETTINGS)
def test_slopes_centre_on_the_truth_and_spread_as_the_formula_says(n, noise, spread):
    lab = cl.SamplingLab(n=n, noise=noise, spread=spread, samples=MANY)
    sxx = spread**2 * (n**2 - 1) / (12 * n)  # of n evenly spaced values
    assert lab.fit.sxx == pytest.approx(sxx)
    assert lab.slopes.mean() == pytest.approx(3, abs=4 * noise / (sxx * MANY) ** 0.5)
    assert shown(lab, "sd") == pytest.approx(noise / sxx**0.5, rel=0.04, abs=0.01)


@settings(max_examples=25)
@given(st.sampled_from(SETTINGS), st.integers(1, 300), st.integers(0, 10**6))
def test_the_newest_sample_agrees_with_scipy(setting, samples, seed):
    n, noise, spread = setting
    lab = cl.SamplingLab(n=n, noise=noise, spread=spread, samples=samples, seed=seed)
    theirs = stats.linregress(*marks(lab, 0, "points", "data").T)
    assert lab.slopes[-1] == pytest.approx(theirs.slope)
    assert shown(lab, "se") == pytest.approx(theirs.stderr, abs=0.005)
    newest = [0, theirs.intercept, 12, theirs.intercept + 12 * theirs.slope]
    assert marks(lab, 0, "segments", "data")[0] == pytest.approx(newest)
    assert marks(lab, 1, "rects", "fit")[:, 3].sum() == samples  # no slope is off the axis
    lab.use("show_intervals", True)
    low, high = stats.t.interval(0.95, n - 2, theirs.slope, theirs.stderr)
    drawn = marks(lab, 1, "segments", "fit" if low <= 3 <= high else "alert")
    assert drawn[-1] == pytest.approx([low, samples, high, samples])


def test_the_intervals_drawn_as_misses_are_those_that_miss():
    lab = cl.SamplingLab(samples=100, show_intervals=True, level=0.8)
    hits, misses = (marks(lab, 1, "segments", role) for role in ("fit", "alert"))
    assert ((hits[:, 0] <= 3) & (hits[:, 2] >= 3)).all()
    assert ((misses[:, 0] > 3) | (misses[:, 2] < 3)).all()
    assert shown(lab, "covered") == len(hits) == 100 - len(misses) < 100


@pytest.mark.parametrize("data", [(), (HOURS, SCORES)])
def test_drawing_more_keeps_the_earlier_lines_until_the_limit(data):
    lab = cl.SamplingLab(*data)
    lab.use("one")
    earlier = lab.slopes
    lab.use("hundred")
    assert len(lab.slopes) == 102
    assert lab.slopes[:2] == pytest.approx(earlier)
    full = cl.SamplingLab(*data, **{"resamples" if data else "samples": MANY - 1})
    assert [control.enabled for control in full.screen().controls[:2]] == [True, False]


def test_resampling_keeps_the_sample_and_then_gives_the_samples_back():
    lab = cl.SamplingLab(samples=7)
    y, slopes = lab.fit.y, lab.slopes
    lab.use("resamples", True)
    lab.use("hundred")
    assert (lab.fit.y == y).all() and len(lab.slopes) == 101
    lab.use("resamples", False)
    assert (lab.slopes == slopes).all()


def test_the_bootstrap_agrees_with_scipys():
    birds = cl.load("penguins").query("species == 'Adelie'")
    lab = cl.SamplingLab(birds.flipper_length_mm, birds.body_mass_g, resamples=MANY)
    theirs = stats.bootstrap(
        (lab.fit.x, lab.fit.y),
        lambda x, y: np.cov(x, y)[0, 1] / x.var(ddof=1),
        n_resamples=MANY,
        paired=True,
        method="percentile",
        rng=0,
    )
    assert shown(lab, "sd") == pytest.approx(theirs.standard_error, rel=0.05)
    low, high = np.quantile(lab.slopes, [0.025, 0.975])
    assert (low, high) == pytest.approx(theirs.confidence_interval, abs=1)
    assert f"{low:.2f} to {high:.2f}. 1 row" in lab.screen().message


def test_the_dots_show_how_often_each_point_was_drawn():
    lab = cl.SamplingLab(HOURS, SCORES, resamples=3)
    layers = [m for m in lab.screen().panels[0].layers if (m.kind, m.role) == ("points", "data")]
    drawn = np.vstack([m.xy.repeat(round((m.weight / 0.8) ** 2), axis=0) for m in layers])
    assert len(drawn) == 6
    assert lab.slopes[-1] == pytest.approx(stats.linregress(*drawn.T).slope)
    assert len(marks(lab, 0, "points", "shade")) == 6 - len(set(drawn[:, 0]))


def test_a_resample_with_one_x_has_no_line_and_is_counted():
    rows = resampled_rows(3, 90, 1)
    flat = (rows == rows[:, :1]).all(axis=1)
    for resamples in flat.argmax() + 1, 90:
        lab = cl.SamplingLab([0.1, 0.2, 0.7], [1, 5, 2], resamples=resamples, seed=1)
        assert np.isnan(lab.slopes).tolist() == flat[:resamples].tolist()
        assert f"no line: {flat[:resamples].sum()}." in lab.screen().message


@pytest.mark.parametrize("y", [[0.3, 0.6, 0.9, 1.2], [5, 5, 5, 5]])
def test_points_exactly_on_a_line_have_no_spread(y):
    lab = cl.SamplingLab([1, 2, 3, 4], y, resamples=200)
    assert shown(lab, "sd") == shown(lab, "se") == 0 and not met(lab)


def test_an_offset_costs_no_digits():
    fitted = lines(np.array([HOURS]) + 1e9, np.array([SCORES]))
    assert (fitted.b1[0], fitted.se_b1[0]) == pytest.approx((6.36, 0.40324), abs=1e-5)


def test_each_challenge_starts_unmet_and_can_be_met():
    def draw_until(name):
        assert any(lab.use("one") or name in met(lab) for _ in range(60))

    lab = cl.SamplingLab()
    lab.use("hundred")
    assert not met(cl.SamplingLab()) and not met(cl.SamplingLab(n=6, simple=True)) and not met(lab)
    lab.use("n", 6)
    assert "steady with six" not in met(lab)
    lab.use("noise", 4)
    assert "steady with six" in met(lab)
    lab.use("noise", 16)
    draw_until("falling sample")
    assert lab.fit.b1 < 0
    lab.use("show_intervals", True)
    draw_until("interval that misses")
    low, high = lab.fit.slope_interval()
    assert not low <= 3 <= high
    lab.use("resamples", True)
    draw_until("far resample")
    assert abs(lab.slopes[-1] - lab.fit.b1) > lab.fit.se_b1


@pytest.mark.parametrize("lab", [cl.SamplingLab(simple=True), cl.SamplingLab(HOURS, SCORES)])
def test_a_lab_with_two_buttons_sets_one_challenge(lab):
    assert (len(lab.screen().controls), len(lab.screen().challenges)) == (2, 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"x": [1, 2], "y": [1, 2]}, "from 3 to 1,000 points"),
        ({"x": range(1001), "y": range(1001)}, "from 3 to 1,000 points"),
        ({"x": [1, 1, 1], "y": [1, 2, 3]}, "“x”"),
        ({"x": [1, 2, 3]}, "“y”"),
        ({"x": HOURS, "y": SCORES, "n": 6}, "not to given data"),
        ({"n": 10}, "“6”, “24”, “96”"),
        ({"level": 95}, "“0.95”"),
        ({"samples": 0}, "from 1 to 5,000"),
        ({"resamples": 2.5}, "whole number"),
        ({"seed": -1}, "seed"),
    ],
)
def test_bad_arguments_are_explained(arguments, cause):
    with pytest.raises(cl.DataError, match=cause):
        cl.SamplingLab(**arguments)
