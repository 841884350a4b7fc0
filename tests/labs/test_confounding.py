import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import course_lib as cl

EVERYTHING = {"hold_soil": True, "show_experiment": True}


def shown(lab):
    return {r.stat: float(r.text.replace("−", "-")) for r in lab.screen().readouts}


@settings(max_examples=20)
@given(
    effect=st.integers(-2, 2),
    favour=st.sampled_from(["poor", "neither", "rich"]),
    strength=st.sampled_from([0, 4, 8, 12]),
    seed=st.integers(0, 10**6),
)
def test_the_three_slopes_are_those_of_the_fields_drawn(effect, favour, strength, seed):
    lab = cl.ConfoundingLab(
        effect=effect, favour=favour, strength=strength, seed=seed, **EVERYTHING
    )
    survey, experiment = (
        np.vstack([m.xy for m in scene.layers if m.kind == "points"]).T
        for scene in lab.screen().panels
    )
    fields = pd.DataFrame({"x": survey[0], "y": survey[1], "soil": lab.soil})
    slopes = {
        "effect": effect,
        "crude": stats.linregress(*survey).slope,
        "adjusted": smf.ols("y ~ x + C(soil)", fields).fit().params["x"],
        "experiment": stats.linregress(*experiment).slope,
    }
    assert shown(lab) == approx(slopes, abs=0.00501)
    assert sorted(experiment[0]) == sorted(survey[0])
    for scene in lab.screen().panels:
        heights = np.append(survey[1], experiment[1])
        assert scene.y.low < heights.min() < heights.max() < scene.y.high


@pytest.mark.parametrize(
    ("favour", "strength", "bias", "said"),
    [
        ("poor", 8, -2, "too low"),
        ("rich", 12, 3, "too high"),
        ("neither", 12, 0, "same amounts"),
        ("poor", 0, 0, "does not change the harvest"),
    ],
)
def test_over_many_years_only_the_crude_slope_is_biased(favour, strength, bias, said):
    # Var(soil) = 2/3 and Var(bags) = 16/3, so two extra bags for a step give strength/4.
    world = {"favour": favour, "strength": strength, **EVERYTHING}
    years = [shown(cl.ConfoundingLab(**world, seed=seed)) for seed in range(100)]
    means = {stat: np.mean([year[stat] for year in years]) for stat in years[0]}
    assert means.pop("experiment") == approx(1, abs=0.1)
    assert means == approx({"effect": 1, "crude": 1 + bias, "adjusted": 1}, abs=0.02)
    assert said in cl.ConfoundingLab(**world).screen().message


def test_it_opens_with_the_soil_and_the_experiment_hidden():
    lab = cl.ConfoundingLab()
    (scene,) = lab.screen().panels
    assert list(shown(lab)) == ["effect", "crude"]
    assert [m.role for m in scene.layers if m.kind == "points"] == ["data"]


@pytest.mark.parametrize(
    ("settings", "met"),
    [
        ({}, []),
        ({"favour": "poor", **EVERYTHING}, []),
        ({"favour": "rich"}, []),
        ({"favour": "rich", "effect": 0}, ["useless looks useful"]),
        ({"favour": "poor", "effect": 2}, []),
        ({"favour": "poor", "effect": 2, "show_experiment": True}, ["hide an effect"]),
        ({"effect": 0, "show_experiment": True}, []),
        ({"favour": "poor", "strength": 0}, ["unfair but right"]),
    ],
)
def test_challenges(settings, met):
    assert [c.name for c in cl.ConfoundingLab(**settings).screen().challenges if c.met] == met


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [({"effect": 0.5}, "“2”"), ({"favour": "good"}, "“rich”"), ({"strength": 5}, "“12”")],
)
def test_a_wrong_setting_is_explained(wrong, cause):
    with pytest.raises(cl.DataError, match=cause):
        cl.ConfoundingLab(**wrong)
