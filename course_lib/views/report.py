"""All that is said of two columns of a user's table: picture, numbers, cautions and code."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from course_lib.inputs import DataError
from course_lib.stats.anova import Anova
from course_lib.stats.chi_square import ChiSquare
from course_lib.stats.contingency import Contingency, contingency
from course_lib.stats.line import LineFit
from course_lib.stats.relation import Analysis, analyse
from course_lib.text import _, label, listing, number, p_value
from course_lib.views.cautions import cautions
from course_lib.views.plot import describe
from course_lib.views.scene import Panel, Readout


@dataclass(frozen=True, eq=False)
class Report:
    analysis: Analysis
    cautions: tuple[str, ...]
    columns: tuple[str, str]  # the code for X and for Y

    @classmethod
    def of(cls, data: pd.DataFrame, x: str, y: str, categories: Collection[str]) -> "Report":
        analysis = analyse(
            *(data[n].astype("category") if n in categories else data[n] for n in (x, y))
        )
        rows = data.index[data[x].notna() & data[y].notna()].to_numpy()
        x, y = (f"data[{n!r}]" + ".astype('category')" * (n in categories) for n in (x, y))
        return cls(analysis, tuple(cautions(analysis.result, rows)), (x, y))

    @property
    def _subject(self) -> tuple[LineFit | Contingency | Anova, str]:
        """What to draw, and in which view."""
        result = self.analysis.result
        if isinstance(result, ChiSquare):
            return result.table, "by_row"
        return result, "residuals" if isinstance(result, LineFit) else "groups"

    @cached_property
    def panels(self) -> list[Panel]:
        return describe(*self._subject)[0]

    @property
    def message(self) -> str:
        match result := self.analysis.result:
            case LineFit():
                finding = result.equation
            case ChiSquare():
                finding = result.decision
            case Anova():
                pairs = zip(result.groups, result.means, strict=True)
                means = listing(f"{label(group)} {number(mean, digits=5)}" for group, mean in pairs)
                finding = _("Means: {means}").format(means=means)
        return f"{self.analysis.advice} {finding}"

    @property
    def readouts(self) -> list[Readout]:
        match result := self.analysis.result:
            case LineFit():
                own = [
                    Readout("b0", "b₀", number(result.b0, digits=5), "fit"),
                    Readout("b1", "b₁", number(result.b1, digits=5), "fit"),
                    Readout("r", "r", number(result.r, 3)),
                    Readout("r2", "R²", number(result.r2, 3)),
                ]
            case ChiSquare():
                own = [
                    Readout("chi2", "χ²", number(result.chi2, 3)),
                    Readout("df", "df", number(result.df)),
                    Readout("cramers_v", _("Cramér's V"), number(result.cramers_v, 3)),
                ]
            case Anova():
                own = [
                    Readout("r2", "R²", number(result.r2, 3)),
                    Readout("f", "F", number(result.f, 2)),
                ]
        return [
            Readout("n", "n", number(result.n), "data"),
            *own,
            Readout("p", "p", p_value(result.p)),
        ]

    def script(self, reading: str) -> str:
        """The code that repeats the analysis, given the call that reads the table."""
        (subject, view), imports = self._subject, ["import course_lib as cl"]
        if isinstance(subject, LineFit):
            analysis = "cl.fit_line(x, y)"
        elif isinstance(subject, Anova):
            analysis = "cl.anova(x, y)" if self.analysis.swapped else "cl.anova(y, x)"
        elif _has_no_totals(subject):
            imports, analysis = (
                ["import pandas as pd", *imports],
                "cl.chi_square(pd.crosstab(x, y))",
            )
        else:
            imports.append("from course_lib.stats.relation import analyse")
            analysis = "analyse(x, y).result"
        drawn = "result.table" if isinstance(subject, Contingency) else "result"
        lines = [
            f"data = {reading}",
            "x, y = {}, {}".format(*self.columns),
            f"result = {analysis}",
            f"display(result, cl.plot({drawn}, {view!r}), cl.steps(result))",
        ]
        return "\n".join(["from IPython.display import display", *imports, "", *lines])


def _has_no_totals(table: Contingency) -> bool:
    """False if a category, such as "total" beside "partial", would be taken for a margin."""
    try:
        return contingency(table.frame()).counts.shape == table.counts.shape
    except DataError:
        return False
