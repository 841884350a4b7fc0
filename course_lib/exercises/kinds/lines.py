"""Problems on paired numbers (sections 5.7 to 5.9)."""

from collections.abc import Mapping
from dataclasses import replace
from math import copysign, sqrt

import numpy as np

from course_lib.exercises.kinds.shared import decision, looked_up, over, put, working
from course_lib.exercises.kinds.wording import Wording
from course_lib.exercises.problem import Task
from course_lib.exercises.questions import Question
from course_lib.exercises.routes import CARRY, Route, given
from course_lib.stats.line import LineFit, fit_line
from course_lib.stats.tails import t_critical
from course_lib.text import DataError, _, number, quoted
from course_lib.views.document import table

_STEP = 10**-CARRY
_SECTIONS = {
    "correlation": "covariance r",
    "test": "t critical decision",
    "line": "b0 b1",
    "prediction": "prediction reach",
    "residuals": "residual",
    "variance": "sst ssr sse r2 f",
}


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
        raise DataError(_("No points have these sums. Check that n > 2 and Sxy² ≤ Sxx · Syy."))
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


def _task(fit: LineFit, questions: Mapping[str, Question], **options: float) -> Task:
    task = Task(questions, result=fit, routes=routes(fit, options.get("at", 0)))
    if not len(fit.x):
        return task
    worked = working(fit, _SECTIONS, **options)
    return replace(task, data=[points(fit)], worked=worked, focus=options.get("at"))


def correlation(fit: LineFit, alpha: float = 0.05) -> Task:
    """covariance, r, t, critical and decision."""
    words = Wording("lines", alpha=number(alpha))
    n, df, t = fit.n, fit.df, fit.t
    r, sxx, sxy, syy = np.array([fit.r, fit.sxx, fit.sxy, fit.syy])  # NumPy's may divide by 0

    def point(df: int, tail: float) -> float:
        return t_critical(df, 2 * tail)

    slips = {"sign": -fit.covariance, "n": sxy / n, "sum": sxy}
    covariance = words.number("covariance", fit.covariance, slips, over(sxy, n - 1))

    slips = {"sign": -r, "r-squared": r**2, "slope": fit.b1, "no-root": sxy / (sxx * syy)}
    setup = rf"{put(sxy)} / \sqrt{{{put(sxx)} \times {put(syy)}}}"
    coefficient = words.number("r", r, slips, setup)

    slips = {"sign": -t, "n": r * np.sqrt(n / (1 - r**2)), "r-unsquared": t * np.sqrt(1 + r)}
    setup = rf"{put(r)} \sqrt{{{df} / (1 - {put(r)}^2)}}"
    # t magnifies an error in r, and many will go on from the r that they have just rounded.
    statistic = words.number("t", t, slips, setup, 0.0006 * np.sqrt(df / (1 - r**2) ** 3))

    tail = alpha / 2
    slips = {
        "one-sided": point(df, alpha),
        "n": point(n, tail),
        "n-1": point(n - 1, tail),
        "negative": -point(df, tail),
    }
    critical = words.number("critical", point(df, tail), slips)
    questions: dict[str, Question] = {
        "covariance": covariance,
        "r": coefficient,
        "t": statistic,
        "critical": looked_up(critical, "t", point, range(max(df - 1, 1), df + 5), (df, tail)),
        "decision": decision(fit.p < alpha, alpha),
    }
    return _task(fit, questions, alpha=alpha)


def regression(fit: LineFit, at: float | None = None) -> Task:
    """b1 and b0; prediction and reach at x = `at`; and residual, if one point lies there."""
    b0, b1, x_mean, y_mean = fit.b0, fit.b1, fit.x_mean, fit.y_mean
    back_b1 = np.divide(fit.sxy, fit.syy)  # the line of x on y
    back_b0 = x_mean - back_b1 * y_mean
    words, questions = Wording("lines", x=number(at or 0)), dict[str, Question]()

    slips = {
        "sign": -b1,
        "x-y-swapped": back_b1,
        "b0-b1-swapped": b0,
        "r": fit.r,
        "uncentred": (fit.sxy + fit.n * x_mean * y_mean) / (fit.sxx + fit.n * x_mean**2),
    }
    questions["b1"] = words.number("b1", b1, slips, over(fit.sxy, fit.sxx))

    slips = {
        "x-y-swapped": back_b0,
        "b0-b1-swapped": b1,
        "sign/falling" if b1 * x_mean < 0 else "sign": y_mean + b1 * x_mean,
        "means-swapped": x_mean - b1 * y_mean,
    }
    setup = rf"{put(y_mean)} - {put(b1)} \times {put(x_mean)}"
    questions["b0"] = words.number("b0", b0, slips, setup, _STEP * (2 + abs(x_mean)))
    if at is None:
        return _task(fit, questions)

    y_hat, drift = fit.predict(at), _STEP * (2 + abs(x_mean) + abs(at))
    slips = {
        "x-y-swapped": back_b0 + back_b1 * at,
        "b0-b1-swapped": b1 + b0 * at,
        "no-intercept": b1 * at,
        "sign": b0 - b1 * at,
    }
    setup = rf"{put(b0)} + {put(b1)} \times {put(at)}"
    questions["prediction"] = words.number("prediction", y_hat, slips, setup, drift)
    if len(fit.x):
        low, high = fit.x.min(), fit.x.max()
        span = Wording("lines", low=number(low), high=number(high))
        questions["reach"] = span.choice("inside" if low <= at <= high else "outside")
    if len(there := fit.y[fit.x == at]) == 1:
        y = there[0]
        slips, setup = {"sign": y_hat - y, "from-mean": y - y_mean}, f"{put(y)} - {put(y_hat)}"
        questions["residual"] = words.number("residual", y - y_hat, slips, setup, drift)
    return _task(fit, questions, at=at)


def variation(fit: LineFit) -> Task:
    """sst, ssr, sse, r2, f, and the meaning of R²."""
    words, questions = Wording("lines", y=quoted(fit.y_var.name)), dict[str, Question]()
    sst, ssr, sse = np.array([fit.sst, fit.ssr, fit.sse])  # NumPy's may divide by 0
    drift = _STEP * (2 + abs(fit.sxy))

    slips = {"x-y-swapped": fit.sxx, "variance": fit.sy**2}
    setup = " + ".join(f"{put(y - fit.y_mean)}^2" for y in fit.y)
    questions["sst"] = words.number("sst", sst, slips, setup)

    slips, setup = {"ssr-sse-swapped": sse, "total": sst}, rf"{put(fit.b1)} \times {put(fit.sxy)}"
    questions["ssr"] = words.number("ssr", ssr, slips, setup, drift)

    slips, setup = {"ssr-sse-swapped": ssr, "total": sst}, f"{put(sst)} - {put(ssr)}"
    questions["sse"] = words.number("sse", sse, slips, setup, drift)

    slips = {
        "r": abs(fit.r),
        "ssr-sse-swapped": sse / sst,
        "over-sse": ssr / sse,
        "percentage": 100 * fit.r2,
        **({"signed": -fit.r2, "signed-r": fit.r} if fit.r < 0 else {}),
    }
    questions["r2"] = words.number("r2", fit.r2, slips, over(ssr, sst))

    slips = {"n": ssr / (sse / fit.n), "no-df": ssr / sse, "ssr-sse-swapped": sse / (ssr / fit.df)}
    setup = f"{put(ssr)} / ({over(sse, fit.df)})"
    questions["f"] = words.number("f", fit.f, slips, setup, drift * (1 + fit.f) / sse)
    return _task(fit, {**questions, "meaning": words.choice("meaning")})


def whole_fit(fit: LineFit, at: float | None = None, alpha: float = 0.05) -> Task:
    """Every question of the three kinds above."""
    parts = correlation(fit, alpha), regression(fit, at), variation(fit)
    questions = {name: question for part in parts for name, question in part.questions.items()}
    return _task(fit, questions, alpha=alpha, **({} if at is None else {"at": at}))
