"""Fresh problems for practice and exams.

Within a topic every problem has the same size and the same questions, and its means and expected
counts are whole numbers. Data are drawn until they suit. Students' kept work refers to what a
practice seed gives, so a topic's draws must never change.
"""

from collections.abc import Callable, Iterator
from math import copysign, sqrt
from pathlib import Path

from course_lib.exercises.dice import Dice
from course_lib.exercises.fields import Field, shipped
from course_lib.exercises.kinds import groups, lines, tables, understanding
from course_lib.exercises.kinds.wording import WordedTask
from course_lib.exercises.problem import Problem, Task
from course_lib.stats.line import LineFit, fit_line
from course_lib.stats.table import Contingency, chi_square, contingency
from course_lib.text import listing, number, quoted, refusal
from course_lib.views import document

CLEAR = 0.1  # a statistic stays at least this share away from its critical value
STORIES = Path(__file__).with_name("stories")


def _decides(statistic: float, critical: float, reject: bool) -> bool:
    ratio = abs(statistic) / critical
    return ratio > 1 + CLEAR if reject else ratio < 1 - CLEAR


def _tables(dice: Dice, story: Field) -> Iterator[Contingency]:
    """2×3 tables with whole expected counts of at least 9, and no count below 4."""
    while True:
        tenths, totals = dice.whole(3, 7), [10 * dice.whole(3, 10) for _j in range(3)]
        gaps = dice.balanced(3, 12)
        top = [total * tenths // 10 + gap for total, gap in zip(totals, gaps, strict=True)]
        bottom = [total - count for total, count in zip(totals, top, strict=True)]
        if min(top + bottom) >= 4:
            rows, columns = story["rows"].texts(), story["columns"].texts()
            names = story["names"].two_texts()
            yield contingency([top, bottom], rows=rows, columns=columns, names=names)


def _fits(dice: Dice, story: Field, n: int, noise: int, least: float) -> Iterator[LineFit]:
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
            yield fit_line(x, y, names=names, units=units)


def _probability(dice: Dice, story: Field) -> Iterator[Task]:
    cell = dice.whole(0, 1), dice.whole(0, 2)
    for table in _tables(dice, story):
        yield tables.probabilities(table, *cell)


def _chi_square(dice: Dice, story: Field) -> Iterator[Task]:
    cell = dice.whole(0, 1), dice.whole(0, 2)
    reject, alpha = dice.pick([True, False]), dice.pick([0.05, 0.05, 0.01])
    for table in _tables(dice, story):
        test = chi_square(table, alpha)
        if _decides(test.chi2, test.critical, reject) and table.differences.all():
            yield tables.chi_square_test(test, *cell)


def _correlation(dice: Dice, story: Field) -> Iterator[Task]:
    reject = dice.pick([True, False])
    for fit in _fits(dice, story, 6, 5, 0.8 if reject else 0.35):
        if _decides(fit.t, fit.critical(), reject):
            yield lines.correlation(fit)


def _line(dice: Dice, story: Field) -> Iterator[Task]:
    inside = dice.pick([True, False])
    for fit in _fits(dice, story, 5, 4, 0.7):
        at = round(fit.x_mean) + dice.pick([-1, 1]) * dice.whole(1, 7)
        if at >= 1 and at not in fit.x and (fit.x.min() < at < fit.x.max()) == inside:
            yield lines.regression(fit, at)


def _r_squared(dice: Dice, story: Field) -> Iterator[Task]:
    return map(lines.variation, _fits(dice, story, 5, 4, 0.55))


def _dummies(dice: Dice, story: Field) -> Iterator[Task]:
    baseline = dice.whole(0, 2)
    names, units = story["names"].two_texts(), story["units"].two_texts()
    while True:
        mean, effects = dice.whole(*story["mean"].wholes(2)), dice.balanced(3, 9)
        samples = [[mean + effect + e for e in dice.balanced(4, 5)] for effect in effects]
        if len(set(effects)) == 3 and all(len(set(sample)) >= 3 for sample in samples):
            fit = groups.grouped(story["groups"].texts(), samples, names, units)
            yield groups.dummies(fit, baseline)


def _sums(dice: Dice, story: Field, least: float) -> Iterator[LineFit]:
    """Whole sums of 8 to 15 points that are not shown, with |r| from `least` to about 0.9."""
    n, names = dice.whole(8, 15), story["names"].two_texts()
    x_mean, y_mean = (dice.whole(*story[key].wholes(2)) for key in ("x_mean", "y_mean"))
    while True:
        sxx, syy = dice.whole(6 * n, 14 * n), dice.whole(25 * n, 60 * n)
        sxy = round(story["sign"].number() * dice.between(least, 0.9) * sqrt(sxx * syy))
        yield lines.from_sums(n, sxx, sxy, syy, (x_mean, y_mean), names)


def _given(task: WordedTask, fit: LineFit, sums: dict[str, float]) -> None:
    lead = task.words("summed", x=quoted(fit.x_var.name)).text()
    task.data = [lead, document.table(list(sums), [[number(value) for value in sums.values()]])]


def _correlation_from_sums(dice: Dice, story: Field) -> Iterator[Task]:
    reject, alpha, column = dice.pick([True, False]), dice.pick([0.05, 0.01]), dice.whole(0, 3)
    for fit in _sums(dice, story, 0.3):
        if _decides(fit.t, fit.critical(alpha), reject):
            task = lines.correlation(fit, alpha, column)
            _given(task, fit, {"n": fit.n, "Sxx": fit.sxx, "Sxy": fit.sxy, "Syy": fit.syy})
            yield task.pick("r", "t", "critical", "decision")


def _r_squared_from_sums(dice: Dice, story: Field) -> Iterator[Task]:
    for drawn in _sums(dice, story, 0.55):
        sxy = copysign(sqrt(round(drawn.ssr) * drawn.sxx), drawn.sxy)  # so that SSE is whole
        fit = lines.from_sums(drawn.n, drawn.sxx, sxy, drawn.syy, names=story["names"].two_texts())
        task = lines.variation(fit)
        task.number("ssr/rest", fit.ssr, {"ssr-sse-swapped": fit.sse, "added": fit.sst + fit.sse})
        slips = {"sign": -fit.r, "r-squared": fit.r2, "slope": fit.b1}
        task.number("r/root", fit.r, slips, sign="-" * (sxy < 0))
        _given(task, fit, {"n": fit.n, "b₁": round(fit.b1, 2), "SST": fit.sst, "SSE": fit.sse})
        yield task.pick("ssr", "r2", "f", "r")


def _chi_square_and_larger(dice: Dice, story: Field) -> Iterator[Task]:
    rows, columns = dice.whole(3, 6), dice.whole(4, 8)
    larger = tables.degrees_of_freedom((rows, columns))
    larger.amend("df", ask=larger.words("larger", rows=rows, columns=columns).text())
    for task in _chi_square(dice, story):
        task.questions |= larger.questions
        yield task.pick("expected", "chi2", "critical", "decision", "df")


def _dummies_and_larger(dice: Dice, story: Field) -> Iterator[Task]:
    larger = groups.dummy_count(k := dice.whole(5, 12))
    larger.amend("dummies", ask=larger.words("larger", k=k).text())
    for task in _dummies(dice, story):
        task.questions |= larger.questions
        yield task.pick("b0", "b1", "b2", "dummies")


# Each draws tasks until one suits. Their words are in stories/topics.yaml.
TOPICS: dict[str, Callable[[Dice, Field], Iterator[Task]]] = {
    "probability": _probability,
    "chi-square": _chi_square,
    "correlation": _correlation,
    "line": _line,
    "r-squared": _r_squared,
    "dummies": _dummies,
    "tool": understanding.tool,
    "scatter": understanding.scatter,
    "residuals": understanding.residuals,
    "output": lambda dice, story: understanding.output(dice, _sums(dice, story, 0.45)),
    "confounder": understanding.confounder,
}
# An exam has one table of sums to work out, and no answer that is the same for everyone.
_IN_EXAMS = {
    "chi-square": _chi_square_and_larger,
    "correlation": _correlation_from_sums,
    "r-squared": _r_squared_from_sums,
    "dummies": _dummies_and_larger,
}


def topic_words(topic: str) -> Field:
    if topic not in TOPICS:
        raise refusal("unknown topic", topic=quoted(topic), topics=listing(TOPICS))
    return shipped(STORIES / "topics.yaml")[topic]


def _generate(topic: str, seed: str, start: int | None = None) -> Problem:
    """Only an exam gives `start`, the place of its first story."""
    dice, words = Dice(f"{topic}/{seed}"), topic_words(topic)
    stories = [words]
    if "stories" in words:
        stories = list(shipped(STORIES / f"{words['stories'].string()}.yaml").values())
    if start is None:
        story = dice.pick(stories)
    else:
        story = stories[(start + list(TOPICS).index(topic)) % len(stories)]
    if start is not None and topic in _IN_EXAMS:
        drawn = _IN_EXAMS[topic](dice, story)
    else:
        asked = [name.string() for name in words["questions"].items()]
        drawn = (task.pick(*asked) for task in TOPICS[topic](dice, story))
    task = next(task for task in drawn if task.is_telling).followed_through()
    text = f"{story['story'].text()} {words.get('closing', '').text()}".strip()
    title, hints = words["title"].text(), words["hints"].texts()
    problem = Problem("standard", title, text, task, hints, picture=task.picture)
    return problem.shuffled(f"options/{topic}/{seed}")


def for_practice(topic: str, seed: int) -> Problem:
    """The problem that `practice` shows for this seed."""
    return _generate(topic, f"practice/{seed}")


def exam_draws(topic: str, secret: str, student: str) -> Iterator[Problem]:
    """One student's variant, and then others to take if a classmate has its answers.

    No seed given to `practice` leads to the same draws.
    The topics take their stories in turn from the student's own start, so a sheet has none twice.
    """
    seed = f"exam/{len(secret)}/{secret}/{student}"
    start = Dice(f"stories/{seed}").whole(0, 10**6)
    while True:  # very rarely, a tolerance that follows through would let a known mistake in
        problem = _generate(topic, seed, start)
        if all(question.suits_an_exam for question in problem.task.numbers.values()):
            yield problem
        seed += "\n"
