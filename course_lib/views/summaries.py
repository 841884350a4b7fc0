"""Results in words: the summary that a cell shows, and what to beware of."""

import math
from collections.abc import Iterator
from textwrap import wrap
from typing import TYPE_CHECKING, Any

from course_lib.inputs import dropped_note
from course_lib.stats.anova import Anova
from course_lib.stats.forecast import ForecastErrors
from course_lib.stats.line import LineFit
from course_lib.stats.relation import Analysis
from course_lib.stats.result import Split
from course_lib.stats.shuffle import ShuffleTest
from course_lib.stats.table import ChiSquare, Contingency
from course_lib.text import _, aligned, equals, label, listing, number, p_value, percent, say
from course_lib.views.cautions import model_cautions

if TYPE_CHECKING:  # these load pandas
    from course_lib.stats.compare import Comparison
    from course_lib.stats.model import Model


def summary(result: Any) -> str:
    kind, said = type(result).__name__, notes(result)
    if kind == "Model":  # its cautions are long, and JupyterLab would break them inside a word
        said = [line for note in said for line in wrap(note, 90, break_on_hyphens=False)]
    return "\n  ".join([*_LINES[kind](result), *said])


def _line(fit: LineFit) -> Iterator[str]:
    yield _("Least-squares line of {y} on {x}").format(y=fit.y_var, x=fit.x_var)
    yield equation(fit)
    yield _row({"n": number(fit.n), "r": number(fit.r, 4), "R²": number(fit.r2, 4)})
    yield _row({"t": number(fit.t, 2), "df": number(fit.df), "p": p_value(fit.p)})


def _table(table: Contingency) -> Iterator[str]:
    yield say("table of counts", rows=table.names[0], columns=table.names[1])
    lines = [["", *map(label, table.columns), _("Total")]]
    for name, row in zip(table.rows, table.counts, strict=True):
        lines.append([label(name), *map(number, row), number(row.sum())])
    yield from aligned([*lines, [_("Total"), *map(number, table.column_totals), number(table.n)]])


def _chi_square(test: ChiSquare) -> Iterator[str]:
    rows, columns = test.table.names
    yield say("χ² test with Yates" if test.yates else "χ² test of", rows=rows, columns=columns)
    yield _row({"χ²": number(test.chi2, 3), "df": number(test.df), "p": p_value(test.p)})
    critical = number(test.critical, 3)
    yield say("χ² in brief", n=number(test.n), critical=critical, v=number(test.cramers_v, 3))
    yield decision(test)


def _shuffle(test: ShuffleTest) -> Iterator[str]:
    yield say("shuffle test of", symbol=test.symbol, value=number(test.observed, 3))
    yield say("shuffles as extreme", extreme=number(test.extreme), shuffles=number(test.shuffles))
    yield equals("p", p_value(test.p))


def _anova(result: Anova) -> Iterator[str]:
    yield _("Analysis of variance of {y} by {x}").format(y=result.y_var, x=result.x_var)
    yield means(result)
    yield _row({"n": number(result.n), "R²": number(result.r2, 4)})
    yield _f_test(result, result.df_model)


def _model(model: "Model") -> Iterator[str]:
    yield _("Linear model {formula}").format(formula=model.formula)
    cells = [["", "b", "SE", "t", "p"]]
    for name, b, se, t, p in model.table.itertuples():
        cells.append([name, number(b, digits=6), number(se), number(t, 2), p_value(p)])
    yield from aligned(cells if model.sse else [row[:2] for row in cells])
    for factor in model.layout.with_baseline:
        yield say("baseline of", name=factor.variable.name, level=label(factor.baseline))
    r2 = "R²" if model.centred else _("uncentred R²")
    adjusted = {_("adjusted R²"): number(model.adjusted_r2, 4)} if model.df else {}
    yield _row({"n": number(model.n), r2: number(model.r2, 4), **adjusted})
    if not caveat(model):
        yield _f_test(model, model.df_model)


def _comparison(test: "Comparison") -> Iterator[str]:
    yield _("F test of nested models")
    for model in test.smaller, test.larger:
        yield f"{model.formula}: SSE = {number(model.sse, digits=6)}"
    if not caveat(test):
        yield _f_test(test, test.df_extra)
        yield decision(test)


def _forecast(e: ForecastErrors) -> Iterator[str]:
    yield _("Forecast errors (actual − forecast) of {y}").format(y=e.y_var)
    spread = {"n": e.n, _("mean error"): e.mean_error, _("variance"): e.variance, "SD": e.sd}
    yield _row({symbol: number(value) for symbol, value in spread.items()})
    yield _row({"MAD": number(e.mad), "MSE": number(e.mse), "MAPE": percent(e.mape, 2)})


_LINES: dict[str, Any] = {  # by name, since importing a model would load pandas
    "LineFit": _line,
    "Contingency": _table,
    "ChiSquare": _chi_square,
    "ShuffleTest": _shuffle,
    "Anova": _anova,
    "Model": _model,
    "Comparison": _comparison,
    "ForecastErrors": _forecast,
}


def _row(shown: dict[str, str]) -> str:
    return listing(equals(symbol, value) for symbol, value in shown.items())


def both_df(df_top: int, df_bottom: int) -> str:
    return _("df = {0} and {1}").format(number(df_top), number(df_bottom))


def _f_test(test: "Split | Comparison", df_top: int) -> str:
    df = both_df(df_top, test.df)
    return listing([equals("F", number(test.f, 2)), df, equals("p", p_value(test.p))])


def means(result: Anova) -> str:
    pairs = zip(result.groups, result.means, strict=True)
    shown = listing(f"{label(group)} {number(mean, digits=5)}" for group, mean in pairs)
    return _("Means: {means}").format(means=shown)


def equation(fit: LineFit) -> str:
    # Far from x = 0 the two terms nearly cancel, so each needs more digits.
    digits = 4 + int(math.log10(max(abs(fit.x_mean) / fit.sx, 1)))
    b0, b1 = (number(b, digits=digits) for b in (fit.b0, abs(fit.b1)))
    return f"ŷ = {b0} {'−' if fit.b1 < 0 else '+'} {b1}x"


def decision(test: "ChiSquare | Comparison") -> str:
    if isinstance(test, ChiSquare):
        verdict = "reject independence" if test.reject else "keep independence"
    else:
        verdict = "reject the smaller" if test.reject else "keep the smaller"
    return caveat(test) or say(verdict, alpha=number(test.alpha))


def caveat(result: Any) -> str:
    """Which statistics do not exist for these data, and why; empty if all do."""
    if hasattr(result, "larger"):
        return "" if result.larger.sse else say("exact larger model")
    if not isinstance(result, Split):
        return ""
    if isinstance(result, LineFit):
        why = ["constant y of a line", "no df of a line", "exact fit of a line"]
    elif isinstance(result, Anova):
        why = ["constant y of groups", "no df of groups", "exact fit of groups"]
    else:
        why = ["constant y of a model", "no df of a model", "exact fit of a model", "no predictor"]
    divisors = [result.sst, result.df, result.sse, result.df_model]
    return say(why[divisors.index(0)]) if 0 in divisors else ""


def notes(result: Any) -> list[str]:
    """What was left out, and what to beware of."""
    dropped = getattr(result, "n_dropped", 0)
    found = [dropped_note(dropped) if dropped else "", caveat(result)]
    if isinstance(result, Contingency):
        found += result.remarks
    elif isinstance(result, ChiSquare):
        found += result.table.remarks
        if small := int(result.small.sum()):
            found.append(say("small expected counts", n=number(small), count=small))
    elif isinstance(result, ForecastErrors):
        if math.isnan(result.mape):
            found.append(say("no MAPE"))
        if result.n == 1:
            found.append(say("one error"))
    elif type(result).__name__ == "Model":
        found += ["" if result.centred else say("uncentred"), *model_cautions(result)]
    return [note for note in found if note]


def anova_table(result: Anova) -> Any:
    import pandas as pd

    rows = {
        _("Between groups"): [result.ssr, result.df_model, result.msr, result.f, result.p],
        _("Within groups"): [result.sse, result.df, result.mse],
        _("Total"): [result.sst, result.n - 1],
    }
    return pd.DataFrame(list(rows.values()), list(rows), ["SS", "df", "MS", "F", "p"])


def advice(analysis: Analysis) -> str:
    """Why the types of two columns call for this result."""
    if isinstance(analysis.result, LineFit):
        return say("both numeric")
    if isinstance(analysis.result, ChiSquare):
        return say("both categorical")
    return say("categorical y" if analysis.swapped else "categorical x")
