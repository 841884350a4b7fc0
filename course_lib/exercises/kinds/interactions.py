"""Problems on interactions: two lines, two dummies, and nested models."""

from collections.abc import Sequence
from types import SimpleNamespace

from course_lib.exercises.kinds.wording import WordedTask, put
from course_lib.exercises.routes import given
from course_lib.stats.tails import f_p
from course_lib.steps.model import ComparisonBoard
from course_lib.text import _, number, quoted, refusal
from course_lib.views.document import formula, table


def free_lines(coefficients: Sequence[float], groups: Sequence[str], at: float) -> WordedTask:
    """Of the second group: slope and prediction; and b0 to b3 once it is made the baseline."""
    (b0, b1, b2, b3), (first, second) = coefficients, map(quoted, groups)
    intercept, slope = b0 + b1, b2 + b3  # where D = 1
    task = WordedTask("interactions", {"x": at, "group": second, "0": second, "1": first})
    task.values |= {"b0": b0, "b1": b1, "b2": b2, "b3": b3, "intercept": intercept, "slope": slope}

    task.number("slope", slope, {"main-effect": b2, "interaction": b3})
    slips = {
        "baseline": b0 + b2 * at,
        "main-effect": intercept + b2 * at,
        "interaction": intercept + b3 * at,
        "no-step": b0 + slope * at,
    }
    task.number("prediction", intercept + slope * at, slips)

    task.number("b0", intercept, {"unchanged": b0, "step": b1}, coefficient="b₀")
    task.number("b1", -b1, {"sign": b1, "own": b0}, coefficient="b₁")
    task.number("b2", slope, {"unchanged": b2, "interaction": b3}, coefficient="b₂")
    task.number("b3", -b3, {"sign": b3, "own": b2}, coefficient="b₃")

    old_intercept, old_slope = b0, b2
    task.routes = [
        ("prediction", lambda slope: intercept + slope * at),
        ("b1", lambda b0: old_intercept - b0),
        ("b3", lambda b2: old_slope - b2),
    ]
    equation = rf"\hat y = {put(b0)}" + "".join(
        rf" {'-' if b < 0 else '+'} {put(abs(b))}\,{term}"
        for b, term in [(b1, "D"), (b2, "x"), (b3, "Dx")]
    )
    task.data = [formula(equation), _("D is 0 for {0} and 1 for {1}.").format(first, second)]
    return task


def two_dummies(
    cell_means: Sequence[Sequence[float]], rows: Sequence[str], columns: Sequence[str]
) -> WordedTask:
    """b1 and b3 of ŷ = b₀ + b₁D₁ + b₂D₂ + b₃D₁D₂, from its four means."""
    (m00, m01), (m10, m11) = cell_means
    task = WordedTask("interactions", {"m00": m00, "m01": m01, "m10": m10, "m11": m11})
    left, right = m10 - m00, m11 - m01  # the gap between the rows, in each column

    slips = {"other-column": right, "averaged": (left + right) / 2, "cell-mean": m10}
    task.number("b1/cell-b1", left, slips)

    slips = {"sign": left - right, "one-gap": right, "corner": m11 - m00, "cell-mean": m11}
    task.number("b3/cell-b3", right - left, slips)
    task.routes = [("b3", lambda b1: right - b1)]

    header = ["", *(f"{label} (D₂ = {j})" for j, label in zip((0, 1), columns, strict=True))]
    labelled = enumerate(zip(rows, cell_means, strict=True))
    lines = [[f"{label} (D₁ = {i})", *map(number, means)] for i, (label, means) in labelled]
    task.data = [table(header, lines)]
    return task


def nested(
    n: int, formulas: Sequence[str], sizes: Sequence[int], sse: Sequence[float]
) -> WordedTask:
    """q and f, from each model's number of coefficients and SSE, the smaller model first."""
    q, df, gain = sizes[1] - sizes[0], n - sizes[1], sse[0] - sse[1]
    if min(q, df, gain, sse[1]) <= 0:
        raise refusal("kind not nested")
    f = (gain / q) / (sse[1] / df)
    task = WordedTask("interactions", {"q": q, "df": df, "sse0": sse[0], "sse1": sse[1]})
    task.number("q", q, {"one-term": 1, "k-dummies": q + 1}, smaller=sizes[0], larger=sizes[1])
    slips = {"no-q": f * q, "smaller-sse": f * sse[1] / sse[0], "n": f * n / df}
    task.number("f", f, slips, drift=0.002)
    task.routes = [*given(mse=sse[1] / df), ("f", lambda mse: gain / q / mse)]

    rows = [[f"`{text}`", number(value, 2)] for text, value in zip(formulas, sse, strict=True)]
    task.data = [table([_("Model"), "SSE"], rows)]
    # With no data to fit, the worked steps get just the figures that they read of a comparison.
    test = SimpleNamespace(f=f, p=f_p(f, q, df), df_extra=q, df=df, caveat="")
    test.smaller = SimpleNamespace(formula=formulas[0], sse=sse[0], df=df + q)
    test.larger = SimpleNamespace(formula=formulas[1], sse=sse[1], df=df)
    task.worked = lambda names: ComparisonBoard(test, {"test"}, 0.05, None).document()
    return task
