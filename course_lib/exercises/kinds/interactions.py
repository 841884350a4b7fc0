"""Problems on interactions: two lines, two dummies, and nested models."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from course_lib.exercises.kinds.shared import lost_sign, over, put
from course_lib.exercises.problem import Task
from course_lib.exercises.questions import Mistake, Number
from course_lib.stats.two_lines import TwoLines
from course_lib.steps.solution import steps
from course_lib.text import _, number, quoted
from course_lib.views.document import formula, table

if TYPE_CHECKING:  # these load pandas
    from course_lib.stats.compare import Comparison
    from course_lib.stats.model import Model


def free_lines(fit: TwoLines, groups: Sequence[str], at: float) -> Task:
    """Of the second group: slope and prediction; and b0 to b3 once it is made the baseline."""
    (b0, b1, b2, b3), new = fit.coef(0), fit.coef(1)
    first, second = map(quoted, groups)
    main_effect = _("This is the slope where D = 0. With an interaction it is not everyone's.")
    difference = _("This is the difference between the two slopes, and is neither of them.")
    slips = [Mistake("main-effect", b2, main_effect), Mistake("interaction", b3, difference)]
    slope_rule, slope_setup = _("Put D = 1, and collect the terms in x."), f"{put(b2)} + {put(b3)}"
    reverse = _("The difference is now taken the other way round.")
    refit = _("With {group} as the baseline, find {coefficient}.")
    questions = {
        "slope": Number(
            _("Find the slope for {group}.").format(group=second),
            *(new[2], 2, slips, slope_rule, slope_setup),
        ),
        "prediction": Number(
            _("Predict y for {group} at x = {x}.").format(group=second, x=number(at)),
            new[0] + new[2] * at,
            2,
            [
                Mistake("baseline", b0 + b2 * at, _("This is the prediction where D = 0.")),
                Mistake("main-effect", new[0] + b2 * at, _("You left out the term in Dx.")),
                Mistake("interaction", new[0] + b3 * at, _("The term in x alone applies too.")),
                Mistake("no-step", b0 + new[2] * at, _("You left out the term in D alone.")),
            ],
            _("With D = 1, all four terms count."),
            f"{put(b0)} + {put(b1)} + ({slope_setup}) \\cdot {put(at)}",
        ),
        "b0": Number(
            refit.format(group=second, coefficient="b₀"),
            new[0],
            2,
            [
                Mistake("unchanged", b0, _("This is the old baseline's intercept.")),
                Mistake("step", b1, _("This is the gap between the intercepts.")),
            ],
            _("b₀ is the baseline's own intercept."),
            f"{put(b0)} + {put(b1)}",
        ),
        "b1": Number(
            refit.format(group=second, coefficient="b₁"),
            new[1],
            2,
            [
                *lost_sign(new[1], reverse),
                Mistake("own", b0, _("This is a group's own intercept, and b₁ is a difference.")),
            ],
            _("Subtract the intercept for {0} from that for {1}.").format(second, first),
            f"{put(b0)} - {put(new[0])}",
        ),
        "b2": Number(
            refit.format(group=second, coefficient="b₂"),
            new[2],
            2,
            [Mistake("unchanged", b2, _("This is the old baseline's slope.")), slips[1]],
            _("b₂ is the baseline's own slope."),
            slope_setup,
        ),
        "b3": Number(
            refit.format(group=second, coefficient="b₃"),
            new[3],
            2,
            [
                *lost_sign(new[3], reverse),
                Mistake("own", b2, _("This is a group's own slope, and b₃ is a difference.")),
            ],
            _("Subtract the slope for {0} from that for {1}.").format(second, first),
            f"{put(b2)} - {put(new[2])}",
        ),
    }
    equation = rf"\hat y = {put(b0)}" + "".join(
        rf" {'-' if b < 0 else '+'} {put(abs(b))}\,{term}"
        for b, term in [(b1, "D"), (b2, "x"), (b3, "Dx")]
    )
    coding = _("D is 0 for {0} and 1 for {1}.").format(first, second)
    return Task(questions, [formula(equation), coding], result=fit)


def two_dummies(model: "Model", rows: Sequence[str], columns: Sequence[str]) -> Task:
    """b1 and b3 of a model y ~ a * b, in which a and b are 0 or 1, from its four means."""
    m00, m01, m10, m11 = model.predict({"a": [0, 0, 1, 1], "b": [0, 1, 0, 1]}).tolist()
    elsewhere = _("This is the gap between the rows where D₂ = 1.")
    b1 = Number(
        _("Find b₁, the coefficient of D₁."),
        model.coef["a"],
        1,
        [
            Mistake("other-column", m11 - m01, elsewhere),
            Mistake(
                "averaged",
                (m10 - m00 + m11 - m01) / 2,
                _("This averages over both columns. Beside a product, b₁ speaks for only one."),
            ),
            Mistake("cell-mean", m10, _("This is a cell's mean, and b₁ is a difference.")),
        ],
        _("Compare the two rows where D₂ = 0."),
        f"{put(m10)} - {put(m00)}",
    )
    b3 = Number(
        _("Find b₃, the coefficient of D₁D₂."),
        model.coef["a:b"],
        1,
        [
            *lost_sign(model.coef["a:b"], _("Is the gap wider or narrower where D₂ = 1?")),
            Mistake("one-gap", m11 - m01, elsewhere + " " + _("b₃ compares two such gaps.")),
            Mistake("corner", m11 - m00, _("This is b₁ + b₂ + b₃, from corner to corner.")),
            Mistake("cell-mean", m11, _("This is a cell's mean: all four coefficients added.")),
        ],
        _("Subtract the gap between the rows where D₂ = 0 from the gap where D₂ = 1."),
        f"({put(m11)} - {put(m01)}) - ({put(m10)} - {put(m00)})",
    )
    header = ["", *(f"{label} (D₂ = {j})" for j, label in enumerate(columns))]
    means = enumerate(zip(rows, [(m00, m01), (m10, m11)], strict=True))
    lines = [[f"{label} (D₁ = {i})", *map(number, row)] for i, (label, row) in means]
    return Task({"b1": b1, "b3": b3}, [table(header, lines)], result=model)


def nested(test: "Comparison") -> Task:
    """q and f, from the two models' SSE."""
    smaller, larger, q = test.smaller, test.larger, test.df_extra
    extra = Number(
        _("How many more coefficients has the larger model?"),
        q,
        0,
        [
            Mistake("one-term", 1, _("That counts terms. A term has a column for each dummy.")),
            Mistake("k-dummies", q + 1, _("The baseline's slope is in both models already.")),
        ],
        _("Each dummy is multiplied by x."),
        f"{len(larger.columns)} - {len(smaller.columns)}",
    )
    f = Number(
        _("Find F for the test that the lines are parallel."),
        test.f,
        2,
        [
            Mistake("no-q", test.f * q, _("Divide the fall in SSE by the extra coefficients.")),
            Mistake(
                "smaller-sse",
                test.gain / q / (smaller.sse / test.df),
                _("The denominator takes the larger model's SSE."),
            ),
            Mistake(
                "n",
                test.gain / q / (larger.sse / test.n),
                _("You divided SSE by n. Each coefficient uses up one degree of freedom."),
            ),
        ],
        _("Divide the fall in SSE for each extra coefficient by the larger model's SSE / df."),
        f"(({put(smaller.sse)} - {put(larger.sse)}) / {q}) / ({over(larger.sse, test.df)})",
        drift=0.002,
    )
    rows = [[f"`{model.formula}`", number(model.sse, 2)] for model in (smaller, larger)]
    data = table([_("Model"), "SSE"], rows)
    return Task({"q": extra, "f": f}, [data], lambda names: steps(test), test)
