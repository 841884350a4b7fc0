"""Fresh problems for practice and exams.

Within a topic every problem has the same size and the same questions, and its means and expected
counts are whole numbers. Data are drawn until they suit; only `Random.random()` is used, since
Python promises the same sequence from it in every version.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import TypeVar

from course_lib.exercises.fields import Field, shipped
from course_lib.exercises.kinds import groups, lines, tables
from course_lib.exercises.problem import Problem, Task, Tier
from course_lib.stats.line import LineFit, fit_line
from course_lib.stats.table import Contingency, chi_square, contingency
from course_lib.text import DataError, _, listing, quoted

T = TypeVar("T")
CLEAR = 0.1  # a statistic stays at least this share away from its critical value
STORIES = Path(__file__).with_name("stories")


class Dice:
    def __init__(self, seed: str, turn: int | None = None) -> None:
        self._random, self._turn = Random(seed).random, turn

    def whole(self, low: int, high: int) -> int:
        return low + int(self._random() * (high - low + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[self.whole(0, len(items) - 1)]

    def story(self, subject: str) -> Field:
        """Any story, or the one whose turn it is."""
        items = list(shipped(STORIES / f"{subject}.yaml").values())
        return self.pick(items) if self._turn is None else items[self._turn % len(items)]

    def balanced(self, n: int, most: int) -> list[int]:
        """n whole numbers from −most to most that add up to 0."""
        while True:
            some = [self.whole(-most, most) for _i in range(n - 1)]
            if abs(sum(some)) <= most:
                return [*some, -sum(some)]


def _first(draw: Callable[[], Task | None]) -> Task:
    """The first task drawn on which every known mistake shows."""
    while True:
        if (task := draw()) and task.is_telling:
            return task.followed_through()


def _decides(statistic: float, critical: float, reject: bool) -> bool:
    ratio = abs(statistic) / critical
    return ratio > 1 + CLEAR if reject else ratio < 1 - CLEAR


def _table(dice: Dice, story: Field) -> Contingency:
    """A 2×3 table with whole expected counts of at least 9, and no count below 4."""
    while True:
        tenths, totals = dice.whole(3, 7), [10 * dice.whole(3, 10) for _j in range(3)]
        top = [
            total * tenths // 10 + gap
            for total, gap in zip(totals, dice.balanced(3, 12), strict=True)
        ]
        bottom = [total - count for total, count in zip(totals, top, strict=True)]
        if min(top + bottom) >= 4:
            rows, columns = story["rows"].texts(), story["columns"].texts()
            names = story["names"].two_texts()
            return contingency([top, bottom], rows=rows, columns=columns, names=names)


def _points(dice: Dice, story: Field, n: int, noise: int, least: float) -> LineFit:
    """Points with whole means, a slope exact to two decimals, and |r| from `least` to 0.96."""
    sign = story["sign"].whole(least=-1)
    while True:
        dx = sorted(dice.balanced(n, 5))
        if len(set(dx)) < n:
            continue
        slope = sign * dice.whole(1, 4)
        dy = [slope * d // 2 + e for d, e in zip(dx, dice.balanced(n, noise), strict=True)]
        dy[dice.whole(0, n - 1)] -= sum(dy)
        sxx, sxy, syy = (sum(map(int.__mul__, a, b)) for a, b in [(dx, dx), (dx, dy), (dy, dy)])
        # Whole numbers decide, so that no machine's rounding can.
        strength = round(100 * least) ** 2 * sxx * syy <= (100 * sxy) ** 2 <= 96**2 * sxx * syy
        if sxy * sign > 0 and strength and not 100 * sxy % sxx and max(map(abs, dy)) <= 14:
            x_mean, y_mean = (dice.whole(*story[key].wholes(2)) for key in ("x_mean", "y_mean"))
            x, y = [x_mean + d for d in dx], [y_mean + d for d in dy]
            names, units = story["names"].two_texts(), story["units"].two_texts()
            return fit_line(x, y, names=names, units=units)


def _problem(title: str, story: Field, task: Task, nudge: str, closing: str = "") -> Problem:
    text = f"{story['story'].text()} {closing}".strip()
    return Problem(Tier.STANDARD, title, text, task, [nudge])


def _probability(dice: Dice) -> Problem:
    story, cell = dice.story("tables"), (dice.whole(0, 1), dice.whole(0, 2))
    task = _first(lambda: tables.probabilities(_table(dice, story), *cell))
    closing = _("One case is picked at random from the table.")
    nudge = _("Add the totals to the table. Then ask, for each probability: out of which cases?")
    return _problem(_("Conditional probabilities"), story, task, nudge, closing)


def _chi_square(dice: Dice) -> Problem:
    story, cell = dice.story("tables"), (dice.whole(0, 1), dice.whole(0, 2))
    reject, alpha = dice.pick([True, False]), dice.pick([0.05, 0.05, 0.01])

    def draw() -> Task | None:
        test = chi_square(_table(dice, story), alpha)
        if not (_decides(test.chi2, test.critical, reject) and test.table.differences.all()):
            return None
        return tables.chi_square_test(test, *cell).pick(
            "expected", "chi2", "df", "critical", "decision"
        )

    closing = _("Test H₀: the rows and the columns are independent.")
    nudge = _(
        "Start from the totals. What would the table look like if every column split in the same "
        "proportions?"
    )
    return _problem(_("The χ² test"), story, _first(draw), nudge, closing)


def _correlation(dice: Dice) -> Problem:
    story, reject = dice.story("lines"), dice.pick([True, False])

    def draw() -> Task | None:
        fit = _points(dice, story, 6, 5, 0.8 if reject else 0.35)
        if not _decides(fit.t, fit.critical(), reject):
            return None
        return lines.correlation(fit).pick("r", "t", "critical", "decision")

    nudge = _("Find both means, and make a table of x − x̄, y − ȳ, their squares and their product.")
    return _problem(_("Correlation and its test"), story, _first(draw), nudge)


def _line(dice: Dice) -> Problem:
    story, inside = dice.story("lines"), dice.pick([True, False])

    def draw() -> Task | None:
        fit = _points(dice, story, 5, 4, 0.7)
        at = round(fit.x_mean) + dice.pick([-1, 1]) * dice.whole(1, 7)
        if at < 1 or at in fit.x or (fit.x.min() < at < fit.x.max()) != inside:
            return None
        return lines.regression(fit, at)

    nudge = _(
        "Find both means, and make a table of x − x̄, y − ȳ, (x − x̄)² and the product. The slope "
        "comes first."
    )
    return _problem(_("The line and a prediction"), story, _first(draw), nudge)


def _r_squared(dice: Dice) -> Problem:
    story = dice.story("lines")

    def draw() -> Task:
        return lines.variation(_points(dice, story, 5, 4, 0.55))

    closing = _("A least-squares line of y on x is fitted.")
    nudge = _("Everything follows from three sums of deviations: Sxx, Sxy and Syy.")
    return _problem(_("R² and the analysis of variance"), story, _first(draw), nudge, closing)


def _dummies(dice: Dice) -> Problem:
    story, baseline = dice.story("groups"), dice.whole(0, 2)

    def draw() -> Task | None:
        mean = dice.whole(*story["mean"].wholes(2))
        values = [
            [mean + effect + e for e in dice.balanced(4, 5)] for effect in dice.balanced(3, 9)
        ]
        if any(len(set(group)) < 3 for group in values) or len({*map(sum, values)}) < 3:
            return None
        names, units = story["names"].two_texts(), story["units"].two_texts()
        fit = groups.grouped(story["groups"].texts(), values, names, units)
        return groups.dummies(fit, baseline).pick("dummies", "b0", "b1", "b2")

    closing = _("The groups are coded by dummies, in a regression with an intercept.")
    nudge = _("The model predicts each group by its own mean. Find those means first.")
    return _problem(_("Dummy variables"), story, _first(draw), nudge, closing)


TOPICS = {
    "probability": _probability,
    "chi-square": _chi_square,
    "correlation": _correlation,
    "line": _line,
    "r-squared": _r_squared,
    "dummies": _dummies,
}


def _generate(topic: str, seed: str, start: int | None = None) -> Problem:
    if topic not in TOPICS:
        message = _("There is no topic {topic}. Choose one of: {topics}.")
        raise DataError(message.format(topic=quoted(topic), topics=listing(TOPICS)))
    turn = None if start is None else start + list(TOPICS).index(topic)
    return TOPICS[topic](Dice(f"{topic}/{seed}", turn)).shuffled(f"options/{topic}/{seed}")


def for_practice(topic: str, seed: int) -> Problem:
    """The problem that `practice` shows for this seed."""
    return _generate(topic, f"practice/{seed}")


def for_exam(topic: str, secret: str, student: str) -> Problem:
    """One student's variant. No seed given to `practice` leads to the same draws.

    The topics take their stories in turn from the student's own start, so a sheet has none twice.
    """
    seed = f"exam/{len(secret)}/{secret}/{student}"
    start = Dice(f"stories/{seed}").whole(0, 10**6)
    while True:  # very rarely, a tolerance that follows through would let a known mistake in
        problem = _generate(topic, seed, start)
        if all(question.suits_an_exam for question in problem.task.numbers.values()):
            return problem
        seed += "\n"
