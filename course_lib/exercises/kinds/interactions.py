"""Problems on interactions: two lines, two dummies, and nested models."""

from collections.abc import Sequence

from course_lib.exercises.kinds.shared import over, put
from course_lib.exercises.kinds.wording import Wording
from course_lib.exercises.problem import Task
from course_lib.exercises.routes import Route, given
from course_lib.stats.tails import f_critical, f_p
from course_lib.text import DataError, _, equals, number, p_value, quoted, tex
from course_lib.views.document import Document, formula, heading, table


def free_lines(coefficients: Sequence[float], groups: Sequence[str], at: float) -> Task:
    """Of the second group: slope and prediction; and b0 to b3 once it is made the baseline."""
    (b0, b1, b2, b3), (first, second) = coefficients, map(quoted, groups)
    intercept, slope = b0 + b1, b2 + b3  # where D = 1
    both = {"group": second, "0": second, "1": first}
    words, slope_setup = Wording("interactions", x=number(at), **both), f"{put(b2)} + {put(b3)}"

    slips = {"main-effect": b2, "interaction": b3}
    questions = {"slope": words.number("slope", slope, slips, slope_setup)}

    slips = {
        "baseline": b0 + b2 * at,
        "main-effect": intercept + b2 * at,
        "interaction": intercept + b3 * at,
        "no-step": b0 + slope * at,
    }
    setup = rf"{put(b0)} + {put(b1)} + ({slope_setup}) \cdot {put(at)}"
    questions["prediction"] = words.number("prediction", intercept + slope * at, slips, setup)

    for name, symbol, value, slips, setup in [
        ("b0", "b₀", intercept, {"unchanged": b0, "step": b1}, f"{put(b0)} + {put(b1)}"),
        ("b1", "b₁", -b1, {"sign": b1, "own": b0}, f"{put(b0)} - {put(intercept)}"),
        ("b2", "b₂", slope, {"unchanged": b2, "interaction": b3}, slope_setup),
        ("b3", "b₃", -b3, {"sign": b3, "own": b2}, f"{put(b2)} - {put(slope)}"),
    ]:
        refit = Wording("interactions", coefficient=symbol, **both)
        questions[name] = refit.number(name, value, slips, setup)

    old_intercept, old_slope = b0, b2
    routes: list[Route] = [
        ("prediction", lambda slope: intercept + slope * at),
        ("b1", lambda b0: old_intercept - b0),
        ("b3", lambda b2: old_slope - b2),
    ]
    equation = rf"\hat y = {put(b0)}" + "".join(
        rf" {'-' if b < 0 else '+'} {put(abs(b))}\,{term}"
        for b, term in [(b1, "D"), (b2, "x"), (b3, "Dx")]
    )
    coding = _("D is 0 for {0} and 1 for {1}.").format(first, second)
    return Task(questions, [formula(equation), coding], routes=routes)


def two_dummies(
    cell_means: Sequence[Sequence[float]], rows: Sequence[str], columns: Sequence[str]
) -> Task:
    """b1 and b3 of ŷ = b₀ + b₁D₁ + b₂D₂ + b₃D₁D₂, from its four means."""
    words, ((m00, m01), (m10, m11)) = Wording("interactions"), cell_means
    left, right = m10 - m00, m11 - m01  # the gap between the rows, in each column

    slips = {"other-column": right, "averaged": (left + right) / 2, "cell-mean": m10}
    b1 = words.number("cell-b1", left, slips, f"{put(m10)} - {put(m00)}")

    slips = {"sign": left - right, "one-gap": right, "corner": m11 - m00, "cell-mean": m11}
    setup = f"({put(m11)} - {put(m01)}) - ({put(m10)} - {put(m00)})"
    b3 = words.number("cell-b3", right - left, slips, setup)

    header = ["", *(f"{label} (D₂ = {j})" for j, label in zip((0, 1), columns, strict=True))]
    labelled = enumerate(zip(rows, cell_means, strict=True))
    lines = [[f"{label} (D₁ = {i})", *map(number, means)] for i, (label, means) in labelled]
    routes = [("b3", lambda b1: right - b1)]
    return Task({"b1": b1, "b3": b3}, [table(header, lines)], routes=routes)


def nested(n: int, formulas: Sequence[str], sizes: Sequence[int], sse: Sequence[float]) -> Task:
    """q and f, from each model's number of coefficients and SSE, the smaller model first."""
    q, df, gain = sizes[1] - sizes[0], n - sizes[1], sse[0] - sse[1]
    if min(q, df, gain, sse[1]) <= 0:
        raise DataError(_("The second model needs more coefficients, fewer than n, and less SSE."))
    words, f = Wording("interactions"), (gain / q) / (sse[1] / df)
    extra = words.number("q", q, {"one-term": 1, "k-dummies": q + 1}, f"{sizes[1]} - {sizes[0]}")

    slips = {"no-q": f * q, "smaller-sse": f * sse[1] / sse[0], "n": f * n / df}
    setup = f"(({put(sse[0])} - {put(sse[1])}) / {q}) / ({over(sse[1], df)})"
    ratio = words.number("f", f, slips, setup, drift=0.002)

    rows = [[f"`{text}`", number(value, 2)] for text, value in zip(formulas, sse, strict=True)]
    numbered = [[f"{i}: {row[0]}", row[1], number(n - sizes[i])] for i, row in enumerate(rows)]
    critical, p = f_critical(q, df), equals("p", p_value(f_p(f, q, df)))
    shown = {"q": number(q), "df": number(df), "f": number(f, 2), "critical": number(critical, 3)}
    said = Wording("interactions", p=p, **shown).fields["nested-working"]
    working = [
        heading(said["title"].text()),
        table([_("Model"), "SSE", "df"], numbered),
        said["hypothesis"].text(),
        formula(f"q = df_0 - df_1 = {put(df + q)} - {put(df)} = {q}"),
        formula(
            r"F = \frac{SSE_0 - SSE_1}{q} \cdot \frac{df_1}{SSE_1} = "
            rf"\frac{{{put(sse[0])} - {put(sse[1])}}}{{{q}}} \cdot "
            rf"\frac{{{put(df)}}}{{{put(sse[1])}}} = {tex(number(f, 2))}"
        ),
        said["assumes"].text(),
        *said["reject" if f > critical else "keep"].texts(),
    ]
    data = table([_("Model"), "SSE"], rows)
    routes: list[Route] = [*given(mse=sse[1] / df), ("f", lambda mse: gain / q / mse)]
    return Task({"q": extra, "f": ratio}, [data], lambda names: Document(working), routes=routes)
