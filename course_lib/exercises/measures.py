"""What "Write it yourself" can ask of a shipped data set, and the mistakes that code makes."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import Any

import numpy as np

from course_lib.data import shipped
from course_lib.exercises.coding import Code, mistake_name
from course_lib.exercises.fields import Field
from course_lib.exercises.kinds import groups, lines, tables
from course_lib.exercises.problem import Task
from course_lib.exercises.questions import Mistake, Number
from course_lib.stats.line import fit_line
from course_lib.stats.qr import solve
from course_lib.stats.table import chi_square
from course_lib.stats.tails import chi2_p, f_p
from course_lib.text import refusal, say

Measures = dict[str, Number]
_FROM = "set", "x", "y", "where", "without", "log", "at", "cell", "baseline"


def _measures(task: Task, result: object, *attributes: str, **values: float) -> Measures:
    values |= {name: getattr(result, name) for name in attributes}
    return {name: Number("", float(value), 0) for name, value in values.items()} | task.numbers


def _summary(y: Any) -> Measures:
    sd = y.std(ddof=1) if len(y) > 1 else np.nan
    found = _measures(Task(), None, n=len(y), mean=y.mean(), median=np.median(y), sd=sd)
    return found | {"sd": found["sd"].also(Mistake("n", y.std(), say("code ddof")))}


def _line(x: Any, y: Any, at: float | None = None) -> Measures:
    fit = fit_line(x, y)
    low, high = fit.slope_interval()
    own = "n", "p", "s", "se_b1", "x_mean", "y_mean", "sx", "sy", "sxx", "sxy"
    there = replace(fit, x=x[x == at], y=y[x == at])  # or the kind would write out every point
    found = _measures(lines.whole_fit(there, at), fit, *own, low=low, high=high)
    found["sse"] = found["sse"].also(Mistake("mse", fit.mse, say("code mse for sse")))
    if at is not None:
        plus = Mistake("b0-sign", fit.y_mean + fit.b1 * (at + fit.x_mean), say("code b0 sign"))
        slope = fit.b1 * fit.n / (fit.n - 1)
        mixed = Mistake("ddof", fit.y_mean + slope * (at - fit.x_mean), say("code cov by var"))
        found["prediction"] = found["prediction"].also(plus, mixed)
    for end, se in ("low", -fit.se_b1), ("high", fit.se_b1):
        for z in 2, 1.96:
            found[end] = found[end].also(Mistake(f"z-{z}", fit.b1 + z * se, say("code z for t")))
    for slip, divisor, why in ("n", fit.n, "code sse by n"), ("n-1", fit.n - 1, "code sse by n-1"):
        for name, power in ("s", 0.5), ("se_b1", 0.5), ("f", -1):  # of MSE, in each
            value = found[name].value * np.float64(fit.df / divisor) ** power
            found[name] = found[name].also(Mistake(slip, value, say(why)))
    return found


def _table(counts: Any, i: int, j: int) -> Measures:
    test = chi_square(counts)
    task = tables.chi_square_test(test, i, j)
    task.questions |= tables.probabilities(test.table, i, j).questions
    found = _measures(task, test, "n", "p", count=counts[i, j], least_expected=test.expected.min())
    if test.df == 1:
        yates = chi_square(counts, yates=True)
        for name, value in ("p", yates.p), ("v", np.sqrt(yates.chi2 / test.n)):
            found[name] = found[name].also(Mistake("yates", value, say("code yates")))
    r, c = dict(enumerate(counts.sum(axis=1))), dict(enumerate(counts.sum(axis=0)))
    for slip, first, second in ("two-rows", r, r), ("two-columns", c, c), ("axes-swapped", c, r):
        value = first.get(i, np.nan) * second.get(j, np.nan) / test.n
        found["expected"] = found["expected"].also(Mistake(slip, value, say("code wrong totals")))
    # Margins leave χ² as it is, but add a row and a column, and make N four times as large.
    for name, slip, value in (
        ("p", "margins", chi2_p(test.chi2, counts.size)),
        ("v", "margins", np.sqrt(test.chi2 / (4 * test.n * min(counts.shape)))),
        ("v", "margins-in-n", test.cramers_v / 2),
    ):
        found[name] = found[name].also(Mistake(slip, value, say("code margins")))
    return found


def _dummies(x: Any, y: Any, baseline: int = 0) -> Measures:
    levels = np.unique(x).tolist()
    fit = groups.grouped(levels, [y[x == level] for level in levels], ("x", "y"), ("", ""))
    found = _measures(groups.dummies(fit, baseline), fit, "n", "p", "r2", "sst", "ssr", "sse")
    for g, h in combinations(range(len(levels)), 2):  # the t test of a dummy, with any baseline
        t2 = (fit.means[g] - fit.means[h]) ** 2 / (fit.mse * (1 / fit.sizes[[g, h]]).sum())
        slip = Mistake(f"dummy-p-{g}-{h}", f_p(t2, 1, fit.df), say("code dummy p"))
        found["p"] = found["p"].also(slip)
    return found


def _model(x: list[Any], y: Any) -> Measures:
    """Without `fit_model`, which needs pandas. A categorical predictor becomes its dummies."""
    coded = [v if v.dtype == float else v[:, None] == np.unique(v)[1:] for v in x]
    design = np.column_stack([np.ones(len(y)), *coded])
    b, *_rest, ssr, sse = solve(design, y, "y", lambda _columns: refusal("code collinear"))
    left, (n, k) = sse / (ssr + sse), design.shape
    slopes = {f"b{i}": value for i, value in enumerate(b)}
    return _measures(
        Task(), None, n=n, r2=1 - left, adjusted_r2=1 - left * (n - 1) / (n - k), **slopes
    )


KINDS: dict[str, Callable[..., Measures]]
KINDS = {"summary": _summary, "line": _line, "table": _table, "dummies": _dummies, "model": _model}


def _rows(source: Field) -> list[dict[str, Any]]:
    data = shipped.columns(source.only(*_FROM)["set"].one_of(shipped.data_sets()))
    rows = [dict(zip(data, row, strict=True)) for row in zip(*data.values(), strict=True)]
    for rule, wanted in ("where", True), ("without", False):
        for name, among in source.get(rule, {}).only(*data).fields().items():
            rows = [row for row in rows if _is_among(row[name], among) == wanted]
    if not rows:
        raise source.fault(say("code no rows"))
    return rows


def _columns(source: Field, wholly_complete: bool, counted: bool) -> list[Any]:
    """x, or each of several, and then y: in the rows that are chosen, and that have them all."""
    rows, x = _rows(source), source.get("x", source["y"].value)
    data = list(rows[0])
    used = [it.one_of(data) for it in [*(x.items() if type(x.value) is list else [x]), source["y"]]]
    rows = [row for row in rows if None not in map(row.get, data if wholly_complete else used)]
    # A row of Berkeley's is many applicants.
    times = [int(row.get("count", 1)) for row in rows] if counted else 1
    logs = [it.one_of(data) for it in source["log"].items()] if source.get("log").value else []
    columns = [np.repeat([row[name] for row in rows], times) for name in used]
    return [np.log(v) if name in logs else v for name, v in zip(used, columns, strict=True)]


def _is_among(value: Any, among: Field) -> bool:
    if not isinstance(among.value, dict):
        return value in (among.value if isinstance(among.value, list) else [among.value])
    among.only("at_least", "at_most")
    least, most = among.get("at_least", -1e14).number(), among.get("at_most", 1e14).number()
    return isinstance(value, float) and least <= value <= most


def _arguments(
    kind: str, source: Field, wholly_complete: bool = False, counted: bool = True
) -> dict[str, Any]:
    *xs, y = _columns(source, wholly_complete, counted)
    x = xs if kind == "model" else xs[0]
    if kind == "table":
        rows, columns = np.unique(x).tolist(), np.unique(y).tolist()
        counts = [[np.sum((x == row) & (y == column)) for column in columns] for row in rows]
        row, column = source.get("cell", [rows[0], columns[0]]).items(2)
        i, j = rows.index(row.one_of(rows)), columns.index(column.one_of(columns))
        return {"counts": np.array(counts), "i": i, "j": j}
    if "baseline" in source:
        levels = np.unique(x).tolist()
        return {"x": x, "y": y, "baseline": levels.index(source["baseline"].one_of(levels))}
    at = {"at": source["at"].number()} if "at" in source else {}
    return {"y": y} if kind == "summary" else {"x": x, "y": y, **at}


def _fresh(kind: str) -> Iterator[dict[str, Any]]:
    """The inputs for a function. Kept work holds what it returned on them, so they must stay."""
    draw = Random(5).randint
    for n, slope, shape in (6, 2, (2, 2)), (9, -3, (2, 3)), (12, 1, (4, 3)), (15, -1, (3, 3)):
        x = np.array([draw(10, 99) / 10 for _i in range(n)])
        y = np.round([40 + slope * value + draw(-60, 60) / 10 for value in x], 1)
        counts = np.array([[draw(5, 60) for _j in range(shape[1])] for _i in range(shape[0])])
        inputs: dict[str, dict[str, Any]] = {
            "summary": {"y": y},
            "line": {"x": x, "y": y, "at": draw(20, 80) / 10},
            "table": {"counts": counts, "i": shape[0] - 1, "j": shape[1] - 2},
            "dummies": {"x": np.resize(list("BAC"[: shape[1]]), n), "y": y},
        }
        yield inputs[kind]


def question(name: str, fields: Field, entry: Field) -> Code:
    fields = fields.only("ask", "kind", "from", "measure", "takes", "mistakes")
    kind = fields.get("kind", entry.get("kind").value).one_of(KINDS)
    measure = fields.get("measure", name)

    def source(*changes: Field) -> Field:
        parts = (part.get("from", {}).fields().items() for part in (entry, fields, *changes))
        return fields.inner("from", {key: it.value for part in parts for key, it in part})

    def measured(arguments: dict[str, Any], wanted: Field = measure) -> Number:
        with fields.blamed():
            found = KINDS[kind](**arguments)
        return found[wanted.one_of(found)]

    def due(arguments: dict[str, Any], others: dict[str, dict[str, Any]]) -> Number:
        """`others` holds the data that each of the usual slips would use instead."""
        if kind == "line":
            others["code x-y-swapped"] = arguments | {"x": arguments["y"], "y": arguments["x"]}
        right = measured(arguments)
        found = {key: KINDS[kind](**used).get(measure.string()) for key, used in others.items()}
        slips = [Mistake(mistake_name(key), it.value, say(key)) for key, it in found.items() if it]
        for key, slip in fields.get("mistakes", {}).fields().items():
            changed = "from" in slip.only("why", "measure", "from", "value")
            used = _arguments(kind, source(slip)) if changed else arguments
            other = measured(used, slip.get("measure", measure.value))
            value = slip["value"].number() if "value" in slip else other.value
            slips.append(Mistake(key, value, slip["why"].text()))
        return replace(right, mistakes=[*{m.name: m for m in [*right.mistakes, *slips]}.values()])

    if "takes" in fields:
        fields.get("kind", kind).one_of(["summary", "line", "table", "dummies"])
        inputs = list(_fresh(kind))
        takes = [it.one_of(inputs[0]) for it in fields["takes"].items()]
        calls = [{key: arguments[key] for key in takes} for arguments in inputs]
        return Code(fields["ask"].text(), [due(arguments, {}) for arguments in inputs], calls)

    others = {"code dropped-too-many": _arguments(kind, source(), wholly_complete=True)}
    if "count" in _rows(source())[0]:
        others["code count-ignored"] = _arguments(kind, source(), counted=False)
    if "where" in source() or "without" in source():
        every_row = fields.inner("", {"from": {"where": {}, "without": {}}})
        others["code all-rows"] = _arguments(kind, source(every_row))
    right = due(_arguments(kind, source()), others)
    if measure.value == "n" and (rows := len(_rows(source()))) > right.value:
        right = right.also(Mistake("missing-kept", rows, say("code missing-kept")))
    return Code(fields["ask"].text(), [right])
