"""A model's leverage, Cook's distance, variance inflation and intervals for predictions."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from statsmodels.stats.outliers_influence import variance_inflation_factor

import course_lib as cl

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

X, Y = [2, 4, 5, 6, 8, 9], [35, 45, 48, 58, 72, 78]
WITH_INTERCEPT = ["y ~ x", "y ~ x + z", "y ~ g", "y ~ g * x", "np.log(y) ~ g + z + I(z**2)"]
WITHOUT = ["y ~ x - 1", "y ~ x + z - 1", "y ~ g + x - 1"]
seeds = st.integers(0, 999)


def generated(seed, n=30):
    rng = np.random.default_rng(seed)
    data = pd.DataFrame(rng.lognormal(size=(n, 3)), [f"row {i}" for i in range(n)], list("xyz"))
    data.iloc[rng.integers(0, n, 2), 1] = np.nan
    return data.assign(g=np.resize(list("bca"), n)).sample(frac=1, random_state=seed)


@given(st.sampled_from([*WITH_INTERCEPT, *WITHOUT, "y ~ 1"]), seeds)
def test_rows_and_intervals_agree_with_statsmodels(formula, seed):
    data, new = generated(seed), generated(seed + 1, 4)
    model, peer = cl.fit_model(formula, data), smf.ols(formula, data).fit()
    theirs = peer.get_influence()
    for ours, expected in [
        (model.leverage, theirs.hat_matrix_diag),
        (model.standardised_residuals, theirs.resid_studentized_internal),
        (model.cooks_distance, theirs.cooks_distance[0]),
    ]:
        assert ours.index.equals(data.dropna().index)
        assert ours.to_numpy() == approx(np.asarray(expected))
    predicted = peer.get_prediction(new)
    assert np.transpose(model.confidence_interval(new, 0.9)) == approx(
        predicted.conf_int(alpha=0.1)
    )
    assert np.transpose(model.prediction_interval(new)) == approx(predicted.conf_int(obs=True))


@given(st.sampled_from(WITH_INTERCEPT), seeds)
def test_variance_inflation_agrees_with_statsmodels(formula, seed):
    model = cl.fit_model(formula, generated(seed))
    theirs = {name: variance_inflation_factor(model.x, j) for j, name in enumerate(model.names)}
    del theirs["Intercept"]
    assert model.vif.to_dict() == approx(theirs)


def test_variance_inflation_without_an_intercept():
    data = generated(0).dropna()
    uncentred = 1 / (1 - sm.OLS(data.x, data.z).fit().rsquared)
    assert cl.fit_model("y ~ x + z - 1", data).vif.tolist() == approx([uncentred] * 2)
    centred = 1 / (1 - smf.ols("x ~ g", data).fit().rsquared)
    assert cl.fit_model("y ~ g + x - 1", data).vif.tolist() == approx(
        [np.nan] * 3 + [centred], nan_ok=True
    )
    assert cl.fit_model("y ~ 1", data).vif.empty


@given(st.sampled_from(WITH_INTERCEPT + WITHOUT), seeds, st.integers(0, 27))
def test_leaving_a_row_out_is_the_same_as_fitting_again(formula, seed, row):
    data = generated(seed).dropna()
    model, rest = cl.fit_model(formula, data), smf.ols(formula, data.drop(data.index[row])).fit()
    assert model.b_without(row) == approx(rest.params.to_numpy())
    moved = ((model.fitted - rest.predict(data)) ** 2).sum()
    assert model.cooks_distance.iloc[row] == approx(moved / len(model.b) / model.mse)


@pytest.mark.parametrize("offset", [0, 1e9])
def test_one_predictor_gives_what_a_line_does(offset):
    model, line = cl.fit_model("y ~ x", {"x": np.add(X, offset), "y": Y}), cl.fit_line(X, Y)
    assert model.leverage.tolist() == approx(line.leverage(X))
    assert model.vif.to_dict() == approx({"x": 1})
    for name in "confidence_interval", "prediction_interval":
        found = getattr(model, name)({"x": 7 + offset})
        assert type(found.low) is float
        assert found == approx(getattr(line, name)(7))


def test_an_interval_is_missing_where_a_value_is_and_refuses_a_bad_level():
    model = cl.fit_model("y ~ x", {"x": X, "y": Y})
    assert np.isnan(model.prediction_interval({"x": [7, None]}).high).tolist() == [False, True]
    with pytest.raises(cl.DataError, match="level"):
        model.confidence_interval({"x": 7}, 95)


def test_a_group_of_one_has_leverage_1_and_no_distance():
    model = cl.fit_model("y ~ g", {"y": Y, "g": list("aaabbc")})
    assert model.leverage.tolist() == [*map(approx, [1 / 3] * 3 + [1 / 2] * 2), 1]
    for values in model.cooks_distance, model.standardised_residuals:
        assert values.isna().tolist() == [False] * 5 + [True]
    assert np.isnan(model.b_without(5)).all()


def test_an_exact_fit_has_no_distances():
    exact = cl.fit_model("y ~ x", {"x": X, "y": np.multiply(X, 0.1)})
    saturated = cl.fit_model("y ~ x", {"x": [1, 2], "y": [5, 3]})
    assert exact.cooks_distance.isna().all() and saturated.cooks_distance.isna().all()
    assert exact.prediction_interval({"x": 7}) == approx((0.7, 0.7))
    assert np.isnan(saturated.prediction_interval({"x": 7})).all()


def test_memory_grows_only_with_the_rows():
    n = 20_000
    data = generated(0, n)
    model = cl.fit_model("y ~ g * x", data)
    repr(model)  # loads the sentences
    tracemalloc.start()
    repr(model), model.prediction_interval(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100 * 8 * n


def test_the_syllabus_figures():
    crime = cl.load("crime").set_index("state")
    formula, dc = "murder ~ poverty + single + urban + hs_grad", "District of Columbia"
    model, rest = cl.fit_model(formula, crime), cl.fit_model(formula, crime.drop(dc))
    found = model.r2, model.adjusted_r2, model.coef.hs_grad, model.p_values.hs_grad
    assert found == approx((0.813, 0.797, 0.306, 0.012), abs=5e-4)
    assert (model.leverage[dc], rest.coef.hs_grad) == approx((0.743, -0.016), abs=5e-4)
    assert (model.cooks_distance[dc], rest.p_values.hs_grad) == approx((4.75, 0.91), abs=5e-3)
