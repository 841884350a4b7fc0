"""Problems on paired numbers (sections 5.7 to 5.9)."""

from dataclasses import replace
from math import copysign, sqrt

import numpy as np

from course_lib.exercises.kinds.wording import WordedTask, put, working
from course_lib.exercises.routes import CARRY, Route, given
from course_lib.stats.line import LineFit, fit_line
from course_lib.stats.tails import t_critical
from course_lib.text import number, quoted, refusal
from course_lib.views.document import table

_STEP = 10**-CARRY


def from_sums(
    n: int,
    sxx: float,
    sxy: float,
    syy: float,
    means: tuple[float, float] = (0, 0),
    names: tuple[str, str] = ("x", "y"),
) -> LineFit:
    """The fit, for a problem that gives summaries and no points."""
    if min(n - 2, sxx, syy) <= 0 or sxy**2 > sxx * syy:
        raise refusal("kind impossible sums")
    x = np.array([-1, 0, 1]) * np.sqrt(sxx / 2)  # three stand-in points have these sums
    y = x * sxy / sxx + np.array([1, -2, 1]) * np.sqrt((sxx * syy - sxy**2) / sxx / 6)
    fit = fit_line(x + means[0], y + means[1], names=names)
    fit = replace(fit, x_mean=means[0], y_mean=means[1], sxx=sxx, sxy=sxy, syy=syy)
    return replace(fit, x=np.empty(0), y=np.empty(0), n=n, df=n - 2)


def routes(fit: LineFit, at: float = 0) -> list[Route]:
    """The ways in which the lessons get from the sums to each answer."""
    n, df, x_mean, y_mean = fit.n, fit.df, fit.x_mean, fit.y_mean
    return [
        *given(x_mean=x_mean, y_mean=y_mean, sxx=fit.sxx, sxy=fit.sxy, sst=fit.syy),
        *given(sx=fit.sx, sy=fit.sy, covariance=fit.covariance),
        ("x_mean", lambda mean: mean),  # as a correlation table asks for it
        ("sxx", lambda x_mean: fit.sxx + n * (fit.x_mean**2 - x_mean**2)),  # Σx² − n·x̄²
        ("sxy", lambda x_mean, y_mean: fit.sxy + n * (fit.x_mean * fit.y_mean - x_mean * y_mean)),
        ("b1", lambda sxy, sxx: sxy / sxx),
        ("r", lambda sxy, sxx, sst: sxy / sqrt(sxx * sst)),
        ("r", lambda covariance, sx, sy: covariance / (sx * sy)),
        ("r", lambda b1: b1 * sqrt(fit.sxx / fit.syy)),
        ("r", lambda r2: copysign(sqrt(r2), fit.sxy)),
        ("b1", lambda r, sx, sy: r * sy / sx),
        ("b0", lambda b1, x_mean, y_mean: y_mean - b1 * x_mean),
        ("prediction", lambda b0, b1: b0 + b1 * at),
        ("prediction", lambda b1: y_mean + b1 * (at - x_mean)),
        ("residual", lambda prediction: fit.y[fit.x == at].sum() - prediction),
        ("r2", lambda r: r**2),
        ("r2", lambda sxy, sxx, sst: sxy**2 / (sxx * sst)),
        ("ssr", lambda b1: b1 * fit.sxy),
        ("ssr", lambda b1: b1**2 * fit.sxx),
        ("ssr", lambda r2, sst: r2 * sst),
        ("ssr", lambda sst, sse: sst - sse),
        ("sse", lambda sst, ssr: sst - ssr),
        ("r2", lambda ssr, sst: ssr / sst),
        ("r2", lambda sse, sst: 1 - sse / sst),
        ("t", lambda r: r * sqrt(df / (1 - r**2))),
        ("t", lambda r2: copysign(sqrt(df * r2 / (1 - r2)), fit.sxy)),
        ("mse", lambda sse: sse / df),
        ("f", lambda ssr, mse: ssr / mse),
        ("f", lambda r2: df * r2 / (1 - r2)),
        ("f", lambda t: t**2),
    ]


def points(fit: LineFit) -> str:
    x, y = (
        v if str(var) == v else f"{v}: {var}" for v, var in [("x", fit.x_var), ("y", fit.y_var)]
    )
    return table([x, *map(number, fit.x)], [[y, *map(number, fit.y)]])


def _task(fit: LineFit, at: float | None = None, alpha: float = 0.05) -> WordedTask:
    values = {"x": at, "alpha": alpha, "y": quoted(fit.y_var.name)}
    task = WordedTask("lines", values, result=fit, focus=at, routes=routes(fit, at or 0))
    if len(fit.x):
        task.data, task.worked = [points(fit)], working("lines", fit, at=at, alpha=alpha)
        task.in_working = "b1", "r"  # from nSxy and nSxx, as the lecture does
    return task


def correlation(fit: LineFit, alpha: float = 0.05, column: int = 1) -> WordedTask:
    """covariance, r, t, critical (in this column of its table, from 0) and decision."""
    task, n, df, t = _task(fit, alpha=alpha), fit.n, fit.df, fit.t
    r, sxx, sxy, syy = np.array([fit.r, fit.sxx, fit.sxy, fit.syy])  # NumPy's may divide by 0

    slips = {"sign": -fit.covariance, "n": sxy / n, "sum": sxy}
    task.number("covariance", fit.covariance, slips, divisor=n - 1)

    slips = {"sign": -r, "r-squared": r**2, "slope": fit.b1, "no-root": sxy / (sxx * syy)}
    task.number("r", r, slips)

    slips = {"sign": -t, "n": r * np.sqrt(n / (1 - r**2)), "r-unsquared": t * np.sqrt(1 + r)}
    # t magnifies an error in r, and many will go on from the r that they have just rounded.
    task.number("t", t, slips, drift=0.0006 * np.sqrt(df / (1 - r**2) ** 3))

    slips = {
        "one-sided": t_critical(df, 2 * alpha),
        "n": t_critical(n, alpha),
        "n-1": t_critical(n - 1, alpha),
        "negative": -t_critical(df, alpha),
    }
    task.number("critical", t_critical(df, alpha), slips)
    dfs = range(max(df - column, 1), df - column + 6)
    task.lookup("t", lambda df, tail: t_critical(df, 2 * tail), dfs, (df, alpha / 2))
    task.choice("decision/reject" if fit.p < alpha else "decision/keep")
    return task


def regression(fit: LineFit, at: float | None = None) -> WordedTask:
    """b1 and b0; prediction and reach at x = `at`; and residual, if one point lies there."""
    task, b0, b1, x_mean, y_mean = _task(fit, at), fit.b0, fit.b1, fit.x_mean, fit.y_mean
    back_b1 = np.divide(fit.sxy, fit.syy)  # the line of x on y
    back_b0 = x_mean - back_b1 * y_mean

    raw = (fit.sxy + fit.n * x_mean * y_mean) / (fit.sxx + fit.n * x_mean**2)  # Σxy / Σx²
    slips = {"sign": -b1, "x-y-swapped": back_b1, "b0-b1-swapped": b0, "r": fit.r, "uncentred": raw}
    task.number("b1", b1, slips)

    slips = {
        "x-y-swapped": back_b0,
        "b0-b1-swapped": b1,
        "sign/falling" if b1 * x_mean < 0 else "sign": y_mean + b1 * x_mean,
        "means-swapped": x_mean - b1 * y_mean,
    }
    task.number("b0", b0, slips, drift=_STEP * (2 + abs(x_mean)))
    if at is None:
        return task

    y_hat, drift = fit.predict(at), _STEP * (2 + abs(x_mean) + abs(at))
    slips = {
        "x-y-swapped": back_b0 + back_b1 * at,
        "b0-b1-swapped": b1 + b0 * at,
        "no-intercept": b1 * at,
        "sign": b0 - b1 * at,
    }
    task.number("prediction", y_hat, slips, drift)
    if len(fit.x):
        low, high = fit.x.min(), fit.x.max()
        task.choice("reach/inside" if low <= at <= high else "reach/outside", low=low, high=high)
    if len(there := fit.y[fit.x == at]) == 1:
        y = there[0]
        slips = {"sign": y_hat - y, "from-mean": y - y_mean}
        task.number("residual", y - y_hat, slips, drift, y=y, y_hat=y_hat)
    return task


def variation(fit: LineFit) -> WordedTask:
    """sst, ssr, sse, r2, f, and the meaning of R²."""
    task, drift = _task(fit), _STEP * (2 + abs(fit.sxy))
    sst, ssr, sse = np.array([fit.sst, fit.ssr, fit.sse])  # NumPy's may divide by 0

    terms = " + ".join(f"{put(y - fit.y_mean)}^2" for y in fit.y)
    task.number("sst", sst, {"x-y-swapped": fit.sxx, "variance": fit.sy**2}, terms=terms)
    task.number("ssr", ssr, {"ssr-sse-swapped": sse, "total": sst}, drift)
    task.number("sse", sse, {"ssr-sse-swapped": ssr, "total": sst}, drift)

    slips = {
        "r": abs(fit.r),
        "ssr-sse-swapped": sse / sst,
        "over-sse": ssr / sse,
        "percentage": 100 * fit.r2,
        **({"signed": -fit.r2, "signed-r": fit.r} if fit.r < 0 else {}),
    }
    task.number("r2", fit.r2, slips)

    slips = {"n": ssr / (sse / fit.n), "no-df": ssr / sse, "ssr-sse-swapped": sse / (ssr / fit.df)}
    task.number("f", fit.f, slips, drift * (1 + fit.f) / sse)
    task.choice("meaning")
    return task


def whole_fit(fit: LineFit, at: float | None = None, alpha: float = 0.05) -> WordedTask:
    """Every question of the three kinds above."""
    task = _task(fit, at, alpha)
    for part in correlation(fit, alpha), regression(fit, at), variation(fit):
        task.questions |= part.questions
    return task
