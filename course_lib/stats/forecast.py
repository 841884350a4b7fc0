"""How far forecasts fell from what happened."""

from dataclasses import dataclass
from math import nan, sqrt

import numpy as np

from course_lib import inputs
from course_lib.inputs import Data, Floats, Variable
from course_lib.stats.result import Result
from course_lib.stats.sums import Deviations, ratio, unless_noise


@np.errstate(over="ignore")  # `Deviations` explains an overflow
def forecast_errors(actual: Data, forecast: Data) -> "ForecastErrors":
    """The errors of forecasts, best judged on data that the model was not fitted to."""
    y_var = inputs.variable(actual, "y")
    y, forecasts, n_dropped = inputs.forecasts(actual, forecast)
    e, n = y - forecasts, len(y)
    de = Deviations(e, y_var.name)

    # On the fitted data the mean error is 0, and only rounding is left of it.
    mean = de.origin
    bias = mean if mean**2 >= 1e-16 * (de @ de) else unless_noise(mean, abs(y).max())
    variance = ratio(de @ de, n - 1)  # Σ(e − ē)² / (n − 1)
    mad = float(np.mean(abs(e)))
    mse = float(np.mean(e**2))
    mape = float(np.mean(abs(e / y))) if y.all() else nan
    summaries = bias, de @ de, variance, sqrt(variance), mad, mse, sqrt(mse), mape
    return ForecastErrors(y, forecasts, e, y_var, n, n_dropped, *summaries)


@dataclass(frozen=True, eq=False, repr=False)
class ForecastErrors(Result):
    """Summaries of e = actual − forecast."""

    actual: Floats
    forecast: Floats
    errors: Floats
    y_var: Variable
    n: int
    n_dropped: int
    mean_error: float  # positive if the forecasts run low
    squares: float  # Σ(e − ē)²
    variance: float
    sd: float
    mad: float
    mse: float
    rmse: float
    mape: float  # as a share of 1: 0.05 is 5%
