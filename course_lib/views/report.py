"""All that is said of two columns of a user's table: picture, numbers, cautions and code."""

from collections.abc import Collection
from functools import cached_property

import pandas as pd

from course_lib.data.tallies import ask_for_counts, checked_counts
from course_lib.inputs import dropped_note
from course_lib.inputs.doubts import check_settled
from course_lib.inputs.groups import is_numeric
from course_lib.stats.anova import Anova
from course_lib.stats.line import LineFit
from course_lib.stats.relation import Analysis, analyse
from course_lib.stats.table import ChiSquare, chi_square
from course_lib.text import _, number, p_value
from course_lib.views.cautions import cautions
from course_lib.views.plot import describe
from course_lib.views.scene import Panel, Readout
from course_lib.views.summaries import advice, means

_VIEWS = {LineFit: "residuals", ChiSquare: "by_row", Anova: "groups"}


class Report:
    def __init__(
        self, data: pd.DataFrame, x: str, y: str, labels: Collection[str], counts: str | bool | None
    ) -> None:
        """The columns in `labels` are categories. If `counts` is None, it may ask about them."""
        typed = data.astype(dict.fromkeys(labels, "category"))
        self.code = []  # the lines that lead from `data` to `result`
        for name in x, y:
            check_settled(data[name])
        if counts is None:
            ask_for_counts(typed, x, y)
        crossed = isinstance(counts, str) and not (is_numeric(typed[x]) or is_numeric(typed[y]))
        if isinstance(counts, str):
            checked_counts(data[counts], repeated=not crossed)
            if not crossed:
                typed = typed.loc[data.index.repeat(data[counts])]
                self.code.append(f"data = data.loc[data.index.repeat(data[{counts!r}])]")
        self.analysis, complete = analyse(typed[x], typed[y]), typed[x].notna() & typed[y].notna()
        by_group = "anova(x, y)" if self.analysis.swapped else "anova(y, x)"
        calls = {LineFit: "fit_line(x, y)", Anova: by_group}
        call, notes = calls.get(type(self.analysis.result), "analyse(x, y).result"), []
        if crossed:
            table = pd.crosstab(typed[x], typed[y], data[counts], aggfunc="sum").fillna(0)
            self.analysis = Analysis(chi_square(table))
            call = f"chi_square(pd.crosstab(x, y, data[{counts!r}], aggfunc='sum').fillna(0))"
            notes = [] if complete.all() else [dropped_note((~complete).sum())]
        columns = (f"data[{n!r}]" + ".astype('category')" * (n in labels) for n in (x, y))
        self.code += ["x, y = {}, {}".format(*columns), f"result = cl.{call}"]
        self.result = self.analysis.result
        self.cautions = notes + cautions(self.result, typed.index[complete].to_numpy())

    @cached_property
    def panels(self) -> list[Panel]:
        drawn = self.result.table if isinstance(self.result, ChiSquare) else self.result
        return describe(drawn, _VIEWS[type(self.result)])[0]

    def findings(self) -> tuple[list[Readout], str]:
        """The numbers beside the picture, and the sentence under it."""
        match result := self.result:
            case LineFit():
                finding = result.equation
                own = [
                    Readout("b0", "b₀", number(result.b0, digits=5), "fit"),
                    Readout("b1", "b₁", number(result.b1, digits=5), "fit"),
                    Readout("r", "r", number(result.r, 3)),
                    Readout("r2", "R²", number(result.r2, 3)),
                ]
            case ChiSquare():
                finding = result.decision
                own = [
                    Readout("chi2", "χ²", number(result.chi2, 3)),
                    Readout("df", "df", number(result.df)),
                    Readout("cramers_v", _("Cramér's V"), number(result.cramers_v, 3)),
                ]
            case Anova():
                finding = means(result)
                own = [
                    Readout("r2", "R²", number(result.r2, 3)),
                    Readout("f", "F", number(result.f, 2)),
                ]
        n, p = Readout("n", "n", number(result.n), "data"), Readout("p", "p", p_value(result.p))
        return [n, *own, p], f"{advice(self.analysis)} {finding}"

    def script(self, reading: str) -> str:
        """The code that repeats the analysis, given the call that reads the table."""
        kind = type(self.result)
        drawn = f"cl.plot({'result.table' if kind is ChiSquare else 'result'}, {_VIEWS[kind]!r})"
        imports = ["from IPython.display import display", "import course_lib as cl", ""]
        if "cl.chi_square" in self.code[-1]:
            imports.insert(1, "import pandas as pd")
        shown = f"display(result, {drawn}, cl.steps(result))"
        return "\n".join([*imports, f"data = {reading}", *self.code, shown])
