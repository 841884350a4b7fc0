"""Problems on groups coded by dummies (section 5.10)."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from course_lib.exercises.kinds.wording import WordedTask
from course_lib.exercises.questions import Number
from course_lib.exercises.routes import given
from course_lib.inputs import Variable
from course_lib.stats.anova import Anova, split_by_group
from course_lib.steps.solution import steps
from course_lib.text import number, quoted, refusal
from course_lib.views.document import table


def grouped(
    groups: Sequence[str],
    samples: Sequence[Sequence[float]],
    names: tuple[str, str],
    units: tuple[str, str],
) -> Anova:
    """The analysis, with the groups in the order given, which no translation can change."""
    if len(groups) != len(samples):
        raise refusal("kind samples")
    values = np.concatenate(samples, dtype=float)
    codes = np.repeat(np.arange(len(groups)), [len(sample) for sample in samples])
    x, y = map(Variable, names, units)
    return split_by_group(values, codes, tuple(groups), x, y)


def dummy_count(categories: int) -> WordedTask:
    """dummies, the number that so many categories take."""
    task, k = WordedTask("groups"), categories
    slips = {"k-dummies": k, "one-code": 1} if k > 2 else {"k-dummies": k}
    task.number("dummies", k - 1, slips, k=k)
    return task


def dummies(fit: Anova, baseline: int) -> WordedTask:
    """dummies, b0, then b1, b2… for the other groups in order, and f."""
    k, base = len(fit.groups), fit.means[baseline]
    samples = [fit.values[fit.codes == g] for g in range(k)]
    drift = Number.drift if any(sample.sum() % len(sample) for sample in samples) else 0
    task = replace(dummy_count(k), result=fit, focus=baseline, routes=given(b0=base))
    task.values = {"baseline": quoted(fit.groups[baseline]), "base": base}

    total, size = samples[baseline].sum(), fit.sizes[baseline]
    task.number("b0", base, {"overall-mean": fit.mean}, drift, total=total, size=size)
    for place, g in enumerate([g for g in range(k) if g != baseline], 1):
        mean, group = fit.means[g], quoted(fit.groups[g])
        task.also("b0", {f"baseline-{g}/baseline": mean}, group=group)
        slips = {"sign": base - mean, "group-mean": mean, "from-overall-mean": mean - fit.mean}
        task.number(f"b{place}/coefficient", mean - base, slips, drift, group=group, mean=mean)
        task.routes.append((f"b{place}", lambda b0, *, mean=mean: mean - b0))

    ssr, sse = np.array([fit.ssr, fit.sse])  # NumPy's may divide by 0
    slips = {
        "no-df": ssr / sse,
        "k-dummies": (ssr / k) / (sse / fit.df),
        "n": (ssr / (k - 1)) / (sse / fit.n),
    }
    task.number("f", fit.f, slips, drift=0.005)
    task.routes += [*given(r2=fit.r2), ("f", lambda r2: (r2 / (k - 1)) / ((1 - r2) / fit.df))]

    width = max(map(len, samples))
    rows = [
        [name, *map(number, sample), *[""] * (width - len(sample))]
        for name, sample in zip(fit.groups, samples, strict=True)
    ]
    task.data = [table([str(fit.x_var), str(fit.y_var), *[""] * (width - 1)], rows)]
    # The steps' own dummies take the first group as the baseline, which this one may not be.
    task.worked = lambda names: steps(fit, "variance" if "f" in names else "means")
    return task
