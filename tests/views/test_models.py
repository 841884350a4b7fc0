"""A model's cautions and pictures."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from pytest import approx

import course_lib as cl
from course_lib.views.lines import MOST_STILL
from course_lib.views.plot import describe

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

FORMULA = "murder ~ poverty + single + urban + hs_grad"
CRIME, PENGUINS = cl.load("crime").set_index("state"), cl.load("penguins")
STUDENTS = {"hours": [2, 4, 5, 6, 8, 9], "score": [35, 45, 48, 58, 72, 78]}


def layers(model, view, kind):
    (scene,), _alt = describe(model, view)
    return [layer for layer in scene.layers if layer.kind == kind]


def test_the_summary_names_the_row_and_what_it_changes():
    model = cl.fit_model(FORMULA, CRIME)
    (note,) = model.notes
    assert "“District of Columbia” is influential (Cook's distance 4.75)" in note
    assert "“hs_grad” 0.306 → −0.0164" in note and "urban" not in note
    assert note in " ".join(repr(model).split()) and "adjusted R² = 0.7970" in repr(model)


@pytest.mark.parametrize(
    ("index", "name"),
    [
        (range(51), "8"),
        (range(150, 99, -1), "142"),
        ([i // 2 for i in range(51)], "4"),
        (pd.MultiIndex.from_product([range(17), list("abc")]), "(2, 'c')"),
    ],
)
def test_the_row_keeps_its_label_when_earlier_rows_are_dropped(index, name):
    data = CRIME.set_axis(index).assign(urban=[np.nan, np.nan, *CRIME.urban.iloc[2:]])
    assert f"index “{name}” is influential" in cl.fit_model(FORMULA, data).notes[-1]


@pytest.mark.parametrize(
    ("name", "words"),
    [("I", ""), ("II", ""), ("III", "“24” is influential"), ("IV", "“40” has leverage 1")],
)
def test_anscombes_sets(name, words):
    notes = cl.fit_model("y ~ x", cl.load("anscombe").query("set == @name")).notes
    assert [words in note for note in notes] == [True] * bool(words)


@pytest.mark.parametrize(
    ("formula", "data"),
    [
        ("score ~ hours", STUDENTS),
        (FORMULA, CRIME.drop("District of Columbia")),
        ("np.log(food) ~ np.log(income)", cl.load("engel")),
        ("body_mass_g ~ species * flipper_length_mm", PENGUINS),
        ("body_mass_g ~ species + flipper_length_mm - 1", PENGUINS),
        ("body_mass_g ~ flipper_length_mm + I(flipper_length_mm**2)", PENGUINS),
        ("hs_grad ~ poverty + urban + I(poverty * urban)", CRIME.drop("District of Columbia")),
        ("body_mass_g ~ species + sex + flipper_length_mm + bill_length_mm", PENGUINS),
    ],
)
def test_sound_models_get_no_caution(formula, data):
    assert cl.fit_model(formula, pd.DataFrame(data).dropna()).notes == []


@pytest.mark.parametrize("n", [8, 30])
def test_data_that_meet_the_assumptions_seldom_get_a_caution(n):
    rng, x = np.random.default_rng(1), np.linspace(0, 1, n)
    models = [cl.fit_model("y ~ x", {"x": x, "y": x + rng.normal(size=n)}) for _ in range(200)]
    assert sum(bool(model.notes) for model in models) < 10


def test_near_copies_are_named_and_other_predictors_are_not():
    birds = PENGUINS.dropna().assign(inches=(PENGUINS.flipper_length_mm / 25.4).round(1))
    (note,) = cl.fit_model("body_mass_g ~ flipper_length_mm + inches + sex", birds).notes
    assert "nearly collinear" in note and "“inches”" in note and "“flipper_length_mm”" in note
    assert "sex" not in note


def test_the_plotted_points_are_those_of_statsmodels():
    model, peer = cl.fit_model(FORMULA, CRIME), smf.ols(FORMULA, CRIME).fit()
    h, z = peer.get_influence().hat_matrix_diag, peer.get_influence().resid_studentized_internal
    quantiles = sm.ProbPlot(z, a=0.5)
    for view, expected in {
        "residuals": (peer.fittedvalues, peer.resid),
        "quantiles": (quantiles.theoretical_quantiles, quantiles.sample_quantiles),
        "influence": (h, z),
    }.items():
        assert layers(model, view, "points")[0].xy == approx(np.column_stack(expected))
    assert layers(model, "influence", "labels")[0].texts == ["District of Columbia"]
    h, z = np.vstack([layer.xy for layer in layers(model, "influence", "curve")]).T
    assert z**2 / 5 * h / (1 - h) == approx(1)


@pytest.mark.parametrize("view", ["residuals", "quantiles", "influence"])
def test_a_large_model_is_drawn_from_a_sample_with_its_outlier(view):
    x, y = np.random.default_rng(0).normal(size=(2, 2 * MOST_STILL))
    y[777] = 50
    (scene,), _alt = describe(cl.fit_model("y ~ x", {"x": x, "y": y}), view)
    (dots,) = (layer.xy for layer in scene.layers if layer.kind == "points")
    assert len(dots) == MOST_STILL and dots[:, 1].max() > 40
    assert scene.title == "A sample of 20,000 of the 40,000 points"


def test_an_exact_fit_has_only_its_residuals_to_draw():
    model = cl.fit_model("y ~ x", {"x": [1, 2, 9], "y": [2, 4, 18]})
    assert model.notes == [model.caveat]
    assert layers(model, "residuals", "points")[0].xy[:, 1].tolist() == [0, 0, 0]
    with pytest.raises(cl.DataError, match="fit is exact"):
        cl.plot(model, "influence")
