"""The exercises on checking a model, against statsmodels on data that fit their stories."""

import numpy as np
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from statsmodels.stats.outliers_influence import variance_inflation_factor

import course_lib as cl


def at_right_angles(n, k):
    """Columns of length 1 and mean 0 that are uncorrelated."""
    return np.linalg.qr(sm.add_constant(np.random.default_rng(0).normal(size=(n, k))))[0][:, 1:]


def test_two_cars():
    def price(age, distance):
        return 21_000 - 900 * age - 40 * distance

    assert cl.check("model-1", gap=price(3, 50) - price(5, 80), meaning=1).correct


def test_adjusted_r2():
    q = at_right_angles(21, 9)
    fit = sm.OLS(0.55**0.5 * q[:, 0] + 0.45**0.5 * q[:, 8], sm.add_constant(q[:, :8])).fit()
    assert fit.rsquared == pytest.approx(0.55)
    assert cl.check("model-2", adjusted=fit.rsquared_adj).correct


def test_leverage_and_cooks_distance():
    x = sm.add_constant(6.0 + np.array([6, -6, 3, -3, 0, 0, 0, 0, 0, 0]))
    y = np.array([3, 3, 0, 0, -1, -1, -1, -1, -1, -1]) + 2 * np.array(
        [0, 0, 0, 0, 1, -1, 0, 0, 0, 0]
    )
    fit = sm.OLS(y, x).fit()
    assert (fit.resid[0], fit.mse_resid) == pytest.approx((3, 4))
    found = fit.get_influence()
    leverage, cook = found.hat_matrix_diag[0], found.cooks_distance[0][0]
    assert cl.check("model-3", leverage=leverage, cook=cook).correct


def test_variance_inflation():
    left, other = at_right_angles(20, 2).T
    feet = np.column_stack([np.ones(20), left, 0.98 * left + (1 - 0.98**2) ** 0.5 * other])
    assert cl.check("model-5", vif=variance_inflation_factor(feet, 1), meaning=4).correct


def test_violent_crime_and_its_moral():
    crime, formula = cl.load("crime"), "violent ~ poverty + urban"
    fit = smf.ols(formula, crime).fit()
    distances = fit.get_influence().cooks_distance[0]
    rest = smf.ols(formula, crime.drop(np.argmax(distances))).fit()
    assert cl.check("model-6", with_row=fit.params.urban, without_row=rest.params.urban).correct
    assert (max(distances), 1 - rest.params.urban / fit.params.urban) == pytest.approx(
        (0.97, 0.30), abs=0.005
    )
    assert cl.fit_model(formula, crime).notes == []
