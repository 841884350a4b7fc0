"""Problems on groups coded by dummies (section 5.10)."""

from collections.abc import Sequence

import numpy as np

from course_lib.exercises.kinds.shared import over, put, working
from course_lib.exercises.kinds.wording import Wording
from course_lib.exercises.problem import Task
from course_lib.exercises.questions import Mistake, Number
from course_lib.exercises.routes import given
from course_lib.inputs import Variable
from course_lib.stats.anova import Anova, split_by_group
from course_lib.text import DataError, _, number, quoted
from course_lib.views.document import table


def grouped(
    groups: Sequence[str],
    samples: Sequence[Sequence[float]],
    names: tuple[str, str],
    units: tuple[str, str],
) -> Anova:
    """The analysis, with the groups in the order given, which no translation can change."""
    if len(groups) != len(samples):
        raise DataError(_("Give one sample for each group."))
    values = np.concatenate(samples, dtype=float)
    codes = np.repeat(np.arange(len(groups)), [len(sample) for sample in samples])
    x, y = map(Variable, names, units)
    return split_by_group(values, codes, tuple(groups), x, y)


def dummy_count(k: int) -> Number:
    """How many dummies k categories take."""
    slips = {"k-dummies": k, "one-code": 1} if k > 2 else {"k-dummies": k}
    return Wording("groups").number("dummies", k - 1, slips, f"{k} - 1")


def dummies(fit: Anova, baseline: int) -> Task:
    """dummies, b0, then b1, b2… for the other groups in order, and f."""
    k, base, label = len(fit.groups), fit.means[baseline], quoted(fit.groups[baseline])
    samples = [fit.values[fit.codes == g] for g in range(k)]
    drift = Number.drift if any(sample.sum() % len(sample) for sample in samples) else 0
    words = Wording("groups", baseline=label)

    setup = over(samples[baseline].sum(), fit.sizes[baseline])
    b0 = words.number("b0", base, {"overall-mean": fit.mean}, setup, drift)
    questions, routes = {"dummies": dummy_count(k), "b0": b0}, given(b0=base)
    for place, g in enumerate([g for g in range(k) if g != baseline], 1):
        mean, own = fit.means[g], Wording("groups", baseline=label, group=quoted(fit.groups[g]))
        why = own.fields["b0"]["mistakes"]["baseline"].text()
        questions["b0"] = questions["b0"].also(Mistake(f"baseline-{g}", mean, why))
        slips = {"sign": base - mean, "group-mean": mean, "from-overall-mean": mean - fit.mean}
        setup = f"{put(mean)} - {put(base)}"
        questions[f"b{place}"] = own.number("coefficient", mean - base, slips, setup, drift)
        routes.append((f"b{place}", lambda b0, *, mean=mean: mean - b0))

    ssr, sse = np.array([fit.ssr, fit.sse])  # NumPy's may divide by 0
    slips = {
        "no-df": ssr / sse,
        "k-dummies": (ssr / k) / (sse / (fit.n - k)),
        "n": (ssr / (k - 1)) / (sse / fit.n),
    }
    setup = f"({over(ssr, k - 1)}) / ({over(sse, fit.n - k)})"
    questions["f"] = words.number("f", fit.f, slips, setup, drift=0.005)
    routes += [*given(r2=fit.r2), ("f", lambda r2: (r2 / (k - 1)) / ((1 - r2) / (fit.n - k)))]

    width = max(map(len, samples))
    rows = [
        [name, *map(number, sample), *[""] * (width - len(sample))]
        for name, sample in zip(fit.groups, samples, strict=True)
    ]
    data = table([str(fit.x_var), str(fit.y_var), *[""] * (width - 1)], rows)
    # The steps' own dummies take the first group as the baseline, which this one may not be.
    worked = working(fit, {"means": " ".join(questions), "variance": "f"})
    return Task(questions, [data], worked, fit, baseline, routes)
