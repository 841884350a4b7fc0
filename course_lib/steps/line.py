"""The worked solution for a least-squares line."""

from collections.abc import Iterable

import numpy as np

from course_lib.inputs import Floats
from course_lib.stats.line import LineFit
from course_lib.steps.board import Board, Cell, cited, picked, plus
from course_lib.steps.rounding import Number, Term, column, found, usual_places
from course_lib.text import _, number, percent
from course_lib.views.document import literal

MOST_ROWS = 20
DX = r"(x - \bar x)"


class LineBoard(Board):
    sections = (
        *("sums", "line", "correlation", "test", "residuals", "variance"),
        *("prediction", "intervals", "matrix", "conclusion"),
    )
    extras = ("matrix",)
    result: LineFit
    r: Number | None = None
    t: Number | None = None

    def begin(self) -> None:
        fit = self.result
        self.rows = picked(len(fit.x), MOST_ROWS)
        self.data = {"x": column(fit.x[self.rows]), "y": column(fit.y[self.rows])}
        self.n, self.times = Number(fit.n), "" if fit.counts is None else "f "
        self.raw = len(fit.x) <= MOST_ROWS and _is_handy(fit.x) and _is_handy(fit.y)
        only_line = self.chosen <= {"line", "residuals", "matrix", "prediction", "intervals"}
        self.pairs = ["xy", "xx"] if only_line else ["xy", "xx", "yy"]
        self.totals: dict[str, Number] = {}  # Σx, Σxy…
        self.centred: dict[str, Number] = {}  # Sxy, Sxx and Syy
        self.means: dict[str, Number] = {}
        x, y = literal(fit.x_var), literal(fit.y_var)
        if (x, y) != ("x", "y"):
            self.say("x and y are", x=x, y=y)
        self.notes(fit.notes)

    def weighted(self, terms: Iterable[Term]) -> list[Number]:
        counts = self.result.counts
        if counts is None:
            return self.column(terms)
        return self.column(t * int(f) for t, f in zip(terms, counts[self.rows], strict=True))

    def products(self, left: list[Number], right: list[Number]) -> list[Number]:
        return self.weighted(a * b for a, b in zip(left, right, strict=True))

    def by_point(self, columns: dict[str, list[Number]], *totals: Cell) -> None:
        """A table with a row for each point. The totals go under its last columns."""
        fit = self.result
        if fit.counts is not None:
            totals = (self.n, *[""] * (len(columns) - len(totals)), *totals)
            columns = {"f": column(fit.counts[self.rows]), **columns}
        self.sheet("$i$", (number(i + 1) for i in self.rows), len(fit.x), columns, *totals)

    def work_mean(self, v: str) -> None:
        mean, spread = getattr(self.result, f"{v}_mean"), getattr(self.result, f"s{v}")
        rule = rf"\bar {v} = \frac{{\sum {self.times}{v}}}{{n}}"
        self.means[v] = self.work(rule, self.totals[v] / self.n, mean, usual_places(spread))

    def symbol(self, pair: str) -> str:
        return f"{'n' * self.raw}S_{{{pair}}}"

    def sums(self) -> None:
        self.title(_("The sums"))
        if self.times:
            self.say("n of counted pairs", n=self.n)
        else:
            self.say("n of pairs", count=self.result.n, n=self.n)
        # The centred sums, or n times them: a ratio may take either.
        self.s = self.from_raw_sums() if self.raw else self.from_deviations()

    def from_raw_sums(self) -> dict[str, Number]:
        data, totals, f = self.data, self.totals, self.times
        names = {"x": "x", "y": "y", "xy": "xy", "xx": "x^2", "yy": "y^2"}
        cells = {v: self.weighted(data[v]) for v in "xy"}
        cells |= {pair: self.products(data[pair[0]], data[pair[1]]) for pair in self.pairs}
        totals |= {key: self.compute(Term("+", *cells[key])) for key in cells}
        self.by_point(data | {f + names[key]: cells[key] for key in cells}, *totals.values())
        self.say("n times the centred sums")
        sums = {}
        for pair in self.pairs:
            a, b = pair[0], pair[1]
            cross = rf"\left(\sum {f}{a}\right)^2" if a == b else rf"\sum {f}x \sum {f}y"
            product = totals[a].squared() if a == b else totals[a] * totals[b]
            rule = rf"{self.symbol(pair)} = n \sum {f}{names[pair]} - {cross}"
            sums[pair] = self.work(rule, self.n * totals[pair] - product)
        self.say("divide by n")
        for pair in self.pairs:
            result = getattr(self.result, f"s{pair}")
            self.centred[pair] = self.work(f"S_{{{pair}}}", sums[pair] / self.n, result)
        return sums

    def from_deviations(self) -> dict[str, Number]:
        fit, size, d, sums = self.result, len(self.result.x), {}, self.centred
        self.say("work with deviations")
        for v, mean in ("x", fit.x_mean), ("y", fit.y_mean):
            self.totals[v] = self.total(self.weighted(self.data[v]), fit.n * mean, size)
            self.work_mean(v)
            d[v] = self.data[f"d_{v}"] = self.column(one - self.means[v] for one in self.data[v])
        self.math(r"d_x = x - \bar x, \qquad d_y = y - \bar y")
        f = self.times
        names = {"xy": f"{f}d_x d_y", "xx": f"{f}d_x^2", "yy": f"{f}d_y^2"}
        cells = {pair: self.products(d[pair[0]], d[pair[1]]) for pair in self.pairs}
        sums |= {pair: self.total(cells[pair], getattr(fit, f"s{pair}"), size) for pair in cells}
        self.by_point(self.data | {names[pair]: cells[pair] for pair in cells}, *sums.values())
        if size > MOST_ROWS:
            self.say("totals of hidden rows")
        for pair in sums:
            self.math(rf"S_{{{pair}}} = \sum {names[pair]} = ", sums[pair])
        return sums

    def line(self) -> None:
        self.title(_("The line"), after="sums")
        if self.raw:
            self.work_mean("x")
            self.work_mean("y")
        fit, x, y = self.result, self.means["x"], self.means["y"]
        rule = rf"b_1 = \frac{{{self.symbol('xy')}}}{{{self.symbol('xx')}}}"
        b1 = self.b1 = self.work(rule, self.s["xy"] / self.s["xx"], fit.b1)
        b0 = self.b0 = self.work(r"b_0 = \bar y - b_1 \bar x", y - b1 * x, fit.b0)
        if abs(fit.x_mean) > 1000 * fit.sx:
            self.say("far from zero")
            self.math(r"\hat y = ", y, *plus(b1), DX)
            return
        self.math(r"\hat y = ", b0, *plus(b1), "x")
        self.say("check of the means")
        self.work(r"\bar y = b_0 + b_1 \bar x", b0 + b1 * x, fit.y_mean, y.places)

    def correlation(self) -> None:
        self.title(_("The correlation coefficient"), after="sums")
        if not self.result.syy:
            self.say("r without Syy")
            return
        xy, xx, yy = map(self.symbol, ("xy", "xx", "yy"))
        term = self.s["xy"] / (self.s["xx"] * self.s["yy"]).root()
        self.r = self.work(rf"r = \frac{{{xy}}}{{\sqrt{{{xx} \cdot {yy}}}}}", term, self.result.r)

    def test(self) -> None:
        self.title(_("The test of ρ = 0"), after="correlation")
        fit, r = self.result, self.r
        if r is None or fit.caveat or abs(r.value) == 1:
            self.say("no t test")
            return
        self.say("hypotheses about rho")
        term = r * ((self.n - 2) / (Number(1) - r.squared())).root()
        self.t = self.work(r"t = r \sqrt{\frac{n - 2}{1 - r^2}}", term, fit.t)
        df = f"df = n − 2 = {number(fit.df)}"
        reject = self.decide("|t|", self.t, fit.critical(self.alpha), df)
        self.verdict(reject, fit.x_var.name, fit.y_var.name)

    def residuals(self) -> None:
        self.title(_("The residuals"), after="line")
        fit, size = self.result, len(self.result.x)
        if not fit.sse:
            self.say("all residuals are 0")
            self.sse = Number(0)
            return
        names = ["x", "y", r"\hat y"] if self.raw else ["d_x", "d_y", "b_1 d_x"]
        self.math(r"e = y - \hat y" if self.raw else r"e = y - \hat y = d_y - b_1 d_x")
        x, y = self.data[names[0]], self.data[names[1]]
        fitted = self.column(self.b0 + self.b1 * v if self.raw else self.b1 * v for v in x)
        e = self.column(p - q for p, q in zip(y, fitted, strict=True))
        counted, squares = self.weighted(e) if self.times else e, self.products(e, e)
        zero, self.sse = self.total(counted, 0, size), self.total(squares, fit.sse, size)
        crossed = self.products(x, e)
        columns = dict(zip(names, (x, y, fitted), strict=True)) | {"e": e}
        summed = {"e": counted, f"{names[0]} e": crossed, "e^2": squares}
        columns |= {self.times + name: cells for name, cells in summed.items()}
        self.by_point(columns, zero, self.total(crossed, 0, size), self.sse)
        self.say("check of the residuals", x=f"${names[0]}$")
        self.math(rf"SSE = \sum {self.times}e^2 = ", self.sse)

    def variance(self) -> None:
        self.title(_("R² and the analysis of variance"), after="residuals")
        fit = self.result
        if not fit.syy:
            self.say("nothing to split")
            return
        self.math("SST = S_{yy} = ", sst := self.centred["yy"])
        ssr = self.work("SSR = b_1 S_{xy}", self.b1 * self.centred["xy"], fit.ssr)
        self.say("check of SST")
        self.work("SST = SSR + SSE", ssr + self.sse, fit.sst)
        self.work(r"R^2 = \frac{SSR}{SST}", ssr / sst, fit.r2)
        self.anova_table(ssr, self.sse, sst)
        if self.f and self.t and self.r:
            self.say("check of F")
            self.work("r^2", self.r.squared(), fit.r2)
            self.work(r"\lvert t \rvert = \sqrt{F}", self.f.root(), abs(fit.t))

    def matrix(self) -> None:
        self.title(_("The matrix form"), after="sums")
        fit, n, sums, totals = self.result, self.n, self.centred, self.totals
        if self.raw:
            self.say("X of raw values")
            x, xx, y, xy, first = totals["x"], totals["xx"], totals["y"], totals["xy"], "b_0"
        else:
            self.say("X of deviations")
            x, xx, y, xy, first = Number(0), sums["xx"], totals["y"], sums["xy"], "a"
        left, right = r"\begin{pmatrix} ", r" \end{pmatrix}"
        self.math(rf"X^T X = {left}", n, " & ", x, r" \cr ", x, " & ", xx, right)
        self.math(rf"X^T y = {left}", y, r" \cr ", xy, right)
        det = self.work(r"\Delta = \det X^T X", n * xx - x * x)
        self.say("Cramer's rule")
        tops = self.work(r"\Delta_0", y * xx - x * xy), self.work(r"\Delta_1", n * xy - y * x)
        level = self.work(rf"{first} = \frac{{\Delta_0}}{{\Delta}}", tops[0] / det)
        b1 = self.work(r"b_1 = \frac{\Delta_1}{\Delta}", tops[1] / det, fit.b1)
        if not self.raw:
            self.work(r"b_0 = a - b_1 \bar x", level - b1 * self.means["x"], fit.b0)

    def prediction(self) -> None:
        at = number(self.at, digits=15)
        self.title(_("The prediction at x = {x}").format(x=at), after="line")
        fit, x = self.result, Number(self.at)
        self.dx = x - self.means["x"]
        if self.raw:
            rule, term = r"\hat y = b_0 + b_1 x", self.b0 + self.b1 * x
        else:
            self.dx = self.work(r"d_x = x - \bar x", self.dx)
            rule, term = r"\hat y = \bar y + b_1 d_x", self.means["y"] + self.b1 * self.dx
        self.predicted = self.work(rule, term, fit.predict(self.at), usual_places(fit.sy))
        low, high = fit.x.min(), fit.x.max()
        where = "interpolation" if low <= self.at <= high else "extrapolated x"
        places = usual_places(fit.sx)
        self.say(where, low=Number(low, places=places), high=Number(high, places=places))

    def intervals(self) -> None:
        self.need("residuals")
        level = number(100 * (1 - self.alpha), digits=10) + "%"
        self.title(_("The {level} intervals").format(level=level), after="prediction")
        fit, sse, y = self.result, self.sse, self.predicted
        if not sse.value:
            self.say("no intervals")
            return
        s = self.work(r"s = \sqrt{\frac{SSE}{n - 2}}", (sse / (self.n - 2)).root(), fit.s)
        term = Number(1) / self.n + self.dx.squared() / self.centred["xx"]
        rule = rf"h = \frac{{1}}{{n}} + \frac{{{DX}^2}}{{S_{{xx}}}}"
        h, t = self.work(rule, term, fit.leverage(self.at)), found(fit.critical(self.alpha))
        self.say("critical t", df=number(fit.df), t=t)
        for kind, rule, term in ("mean y at x", "h", h), ("new y at x", "1 + h", Number(1) + h):
            self.say(kind)
            margin = self.work(rf"m = t s \sqrt{{{rule}}}", t * s * term.root())
            self.work(r"\hat y - m", y - margin, places=usual_places(margin.value) - 1)
            self.work(r"\hat y + m", y + margin, places=usual_places(margin.value) - 1)

    def conclusion(self) -> None:
        fit = self.result
        self.title(_("Conclusion"))
        trend = "line rises" if fit.b1 > 0 else "line falls" if fit.b1 < 0 else "line is flat"
        # A unit stands beside its variable's name, where it needs no plural and no case.
        self.say(trend, x=cited(fit.x_var), y=cited(fit.y_var), step=1, b=number(abs(fit.b1)))
        if fit.syy:
            share = percent(fit.r2, 1)
            self.say("R² of a line", share=share, y=cited(fit.y_var.name), r=number(fit.r, 4))


def _is_handy(values: Floats) -> bool:
    """Whether raw sums suit these values: few digits, and no large offset."""
    size = float(abs(values).max()) or 1.0
    if not 1e-3 < size < 1e4 or 0 < 100 * np.ptp(values) < size:
        return False
    return all(round(value, 3 - int(np.log10(size))) == value for value in values.tolist())
