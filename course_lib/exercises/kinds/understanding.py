"""Problems to read and judge. Each draws which option is right, and then data that make it so."""

from collections.abc import Iterator

import numpy as np

from course_lib.exercises.dice import Dice
from course_lib.exercises.fields import Field
from course_lib.exercises.kinds.wording import WordedTask
from course_lib.exercises.pictures import plots
from course_lib.inputs import Floats
from course_lib.stats.line import LineFit, fit_line
from course_lib.stats.tails import f_p
from course_lib.text import _, number, p_value, quoted
from course_lib.views.document import literal, table

X = np.arange(1.0, 33)
R = {"falls-tightly": -0.95, "falls": -0.6, "level": 0, "rises": 0.6, "rises-tightly": 0.95}


def _residuals(dice: Dice, shape: str) -> Floats:
    """Every run of four points spans the whole noise, so that chance draws no shape of its own."""
    levels = [level for _run in X[::4] for level in dice.shuffled([-3, -1, 1, 3])]
    noise = np.array([level + dice.between(-0.6, 0.6) for level in levels])
    across, sign = np.linspace(-1, 1, len(X)), dice.pick([-1, 1])
    y = {
        "even": 1.5 * noise,
        "curve": 0.6 * noise + 12 * sign * across**2,
        "fan": 1.5 * noise * (1.1 + sign * across),
        "outlier": np.where(dice.whole(9, 24) == X, 11 * sign, 0.7 * noise),
    }
    return fit_line(X, y[shape]).residuals


def _cloud(dice: Dice, r: float) -> Floats:
    """Values in standard units whose correlation with X is exactly r."""
    noise = _residuals(dice, "even")
    return np.asarray(r * (X - X.mean()) / X.std() + np.sqrt(1 - r**2) * noise / noise.std())


def scatter(dice: Dice, story: Field) -> Iterator[WordedTask]:
    task, strength = WordedTask("understanding"), dice.pick(list(R))
    task.among("strength", strength)
    a = X.tolist(), (50 + 15 * _cloud(dice, R[strength])).round().tolist()

    rest = dice.pick(["falls-tightly", "level", "rises-tightly"])
    y = (50 + 7 * _cloud(dice, R[rest])).round().tolist()
    b = [*(X / 2.5).tolist(), 32], [*y, dice.pick([12, 88])]
    task.among("without", rest, r=number(fit_line(*b).r, 2))

    shape = dice.pick(["even", "curve", "fan"])
    task.among("unseen", shape)
    c = X.tolist(), (50 + 3.5 * _residuals(dice, shape)).round().tolist()
    task.picture = plots("x", "y", a, b, c)
    yield task


def residuals(dice: Dice, story: Field) -> Iterator[WordedTask]:
    task, clouds = WordedTask("understanding"), []
    shapes = dice.shuffled(["even", "curve", "fan", "outlier"])
    for letter, shape in zip("ABC", shapes, strict=False):
        task.among(f"{letter.lower()}/pattern", shape, letter=letter)
        clouds.append((X.tolist(), _residuals(dice, shape).round(1).tolist()))
    task.picture = plots(_("Fitted value"), _("Residual"), *clouds, role="residual")
    yield task


def _coefficient(fit: LineFit, estimate: float, se: float) -> list[str]:
    """A row of the table that statsmodels prints."""
    t, reach = estimate / se, fit.critical() * se
    cells = [number(value, 3) for value in (estimate, se, t, estimate - reach, estimate + reach)]
    return [*cells[:3], p_value(f_p(t**2, 1, fit.df)), *cells[3:]]


def output(dice: Dice, fits: Iterator[LineFit]) -> Iterator[WordedTask]:
    header = ["", "coef", "std err", "t", literal("P>|t|")]
    header += [literal(f"[{number(0.025)}"), literal(f"{number(0.975)}]")]
    about = dice.pick(["slope", "intercept", "error", "fit"])
    claim, gap = dice.pick(["inside", "outside"]), dice.whole(3, 8)
    for fit in fits:
        b0, b1, se = round(fit.b0, 3), round(fit.b1, 3), round(fit.se_b1, 3)  # as printed
        se_b0 = (fit.confidence_interval(0).high - fit.b0) / fit.critical()
        names = {"x": quoted(fit.x_var.name), "y": quoted(fit.y_var.name)}
        task = WordedTask("understanding", names | {"b1": b1, "se": se, "gap": gap})
        slope = [fit.x_var.name, *_coefficient(fit, fit.b1, fit.se_b1)]
        slope[3] = "?"
        rows = [["Intercept", *_coefficient(fit, fit.b0, se_b0)], slope]
        lead = task.words("printed", n=fit.n, r2=number(fit.r2, 3)).text()
        task.data = [lead, table(header, rows)]

        shown = number({"slope": b1, "intercept": b0, "error": se, "fit": fit.r2}[about], 3)
        task.among("meaning", about, value=shown)
        slips = {"sign": -gap * b1, "one-unit": b1, "intercept": b0 + gap * b1, "error": gap * se}
        task.number("change", gap * b1, slips)
        slips = {"sign": -b1 / se, "upside-down": se / b1, "wrong-row": fit.b0 / se_b0}
        task.number("t", b1 / se, slips, drift=0.04)  # it can also be found from the printed R²
        away = dice.between(0.3, 0.7) if claim == "inside" else dice.between(1.4, 2)
        claimed = b1 + dice.pick([-1, 1]) * away * fit.critical() * se
        task.among("claim", claim, slope=number(claimed, 1))
        if "".join(task.data).count(shown) == 1:
            yield task


def confounder(dice: Dice, story: Field) -> Iterator[WordedTask]:
    x, y = story["names"].two_texts()
    task = WordedTask("understanding", {"x": quoted(x), "y": quoted(y)})
    rows, roles = [], dice.shuffled("abc")  # a goes with both, b with x only, and c with y only
    others = zip(roles, story["others"].texts(), story["signs"].numbers(), strict=True)
    for role, name, sign in others:
        strong, weak = sign * dice.between(0.6, 0.75), dice.between(-0.04, 0.04)
        both = sign * dice.between(0.45, 0.6), sign * dice.between(0.45, 0.6)
        with_x, with_y = {"a": both, "b": (strong, weak), "c": (weak, strong)}[role]
        rows.append([name, number(with_x, 2), number(with_y, 2)])
        task.values[role] = name
    task.data = [table(["r", x, y], rows)]
    task.among("confounder", "both")

    left, crude = dice.pick(["gone", "remains"]), dice.between(2, 5)
    share = dice.between(-0.05, 0.1) if left == "gone" else dice.between(0.5, 0.6)
    low, high = (number(crude * (share + side), 1) for side in (-0.25, 0.25))
    task.among("adjusted", left, crude=number(crude, 1), low=low, high=high)

    who, how = dice.pick(["sampled", "handy"]), dice.pick(["assigned", "observed"])
    task.among("design", f"{who}-{how}", who=task.words(who).text(), how=task.words(how).text())
    yield task


def tool(dice: Dice, story: Field) -> Iterator[WordedTask]:
    task = WordedTask("understanding")
    cases = [(tool, ask) for tool, asks in story["asks"].fields().items() for ask in asks.texts()]
    for name, (tool, ask) in zip("abc", dice.shuffled(cases), strict=False):
        task.among(f"{name}/tool", tool, q=ask)
    yield task
