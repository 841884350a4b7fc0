"""The worked solution for a least-squares line."""

from functools import cached_property

import numpy as np

from course_lib import inputs
from course_lib.stats.line import LineFit
from course_lib.steps.board import Board, Cell, amount, cited, picked, with_gap
from course_lib.steps.figures import Figure, Term, column, exact, found, usual_places
from course_lib.text import _, ngettext, number, percent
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

    def begin(self) -> None:
        fit = self.result
        self.rows = picked(len(fit.x), MOST_ROWS)
        self.whole = len(self.rows) == len(fit.x)
        self.data = {v: column([*map(Figure, getattr(fit, v)[self.rows])]) for v in "xy"}
        self.n, self.f = Figure(fit.n), "" if fit.counts is None else "f "
        self.raw = self.whole and _is_handy(fit.x) and _is_handy(fit.y)
        only_line = set(self.chosen) <= {"line", "residuals", "matrix", "prediction", "intervals"}
        self.pairs = ["xy", "xx"] if only_line else ["xy", "xx", "yy"]
        self.known: dict[str, Figure] = {}
        x, y = literal(fit.x_var), literal(fit.y_var)
        if (x, y) != ("x", "y"):
            self.say(_("Here x is {x}, and y is {y}."), x=x, y=y)
        self.notes(fit.notes)

    def weighted(self, terms: list[Term] | list[Figure]) -> list[Figure]:
        counts = self.result.counts
        if counts is None:
            return self.column(terms)
        return self.column(t * int(f) for t, f in zip(terms, counts[self.rows], strict=True))

    def sheet(self, columns: dict[str, list[Figure]], totals: list[Cell]) -> None:
        """A table with a row for each point. The totals go under its last columns."""
        counts = self.result.counts
        totals = [""] * (len(columns) - len(totals)) + totals
        if counts is not None:
            columns = {"f": [*map(Figure, counts[self.rows])], **columns}
            totals = [self.n, *totals]
        body = [[number(i + 1), *r] for i, *r in zip(self.rows, *columns.values(), strict=True)]
        header = ["$i$", *(f"${name}$" for name in columns)]
        self.table(header, [*with_gap(body, len(self.result.x)), ["**Σ**", *totals]])

    def mean(self, v: str) -> Figure:
        if v not in self.known:
            fit, rule = self.result, rf"\bar {v} = \frac{{\sum {self.f}{v}}}{{n}}"
            places = usual_places(getattr(fit, f"s{v}") or 1e300)
            self.known[v] = self.work(
                rule, self.totals[v] / self.n, getattr(fit, f"{v}_mean"), places
            )
        return self.known[v]

    def centred(self, pair: str) -> Figure:
        """Sxy, Sxx or Syy."""
        sums = self.sums
        return self.known[pair] if self.raw else sums[pair]

    def symbol(self, pair: str) -> str:
        return f"{'n' * self.raw}S_{{{pair}}}"

    @cached_property
    def sums(self) -> dict[str, Figure]:
        """The centred sums; n times them, if they come from the raw sums."""
        self.title(_("The sums"))
        if self.f:
            self.say(_("Each pair counts f times, so n = Σf = {n}."), n=self.n)
        else:
            pairs = ngettext("There is n = {n} pair.", "There are n = {n} pairs.", self.result.n)
            self.say(pairs, n=self.n)
        self.totals: dict[str, Figure] = {}
        return self.from_raw_sums() if self.raw else self.from_deviations()

    def from_raw_sums(self) -> dict[str, Figure]:
        data, totals, f = self.data, self.totals, self.f
        names = {"x": "x", "y": "y", "xy": "xy", "xx": "x^2", "yy": "y^2"}
        cells = {v: self.weighted(data[v]) for v in "xy"}
        for a, b in map(tuple, self.pairs):
            cells[a + b] = self.weighted([p * q for p, q in zip(data[a], data[b], strict=True)])
        totals |= {key: self.figure(Term("+", *cells[key])) for key in cells}
        self.sheet(data | {f + names[key]: cells[key] for key in cells}, [*totals.values()])
        self.say(_("The totals give the centred sums, each multiplied by n:"))
        sums = {}
        for pair in self.pairs:
            a, b = pair[0], pair[1]
            cross = rf"\left(\sum {f}{a}\right)^2" if a == b else rf"\sum {f}x \sum {f}y"
            product = totals[a].squared if a == b else totals[a] * totals[b]
            rule = rf"{self.symbol(pair)} = n \sum {f}{names[pair]} - {cross}"
            sums[pair] = self.work(rule, self.n * totals[pair] - product)
        self.say(_("Divide by n for the centred sums themselves. In a ratio, either form will do."))
        for pair in self.pairs:
            result = getattr(self.result, f"s{pair}")
            self.known[pair] = self.work(f"S_{{{pair}}}", sums[pair] / self.n, result)
        return sums

    def from_deviations(self) -> dict[str, Figure]:
        fit, self.deviations = self.result, {}
        self.say(_("These data are easier to handle as deviations from their means."))
        for v, values, deviations in (("x", fit.x, fit.dx), ("y", fit.y, fit.dy)):
            result = fit.n * exact(values[0]) - exact(f"{fit.n * deviations[0]:.13g}")
            self.totals[v] = self.total(self.weighted(self.data[v]), result, len(values))
            self.deviations[v] = self.column(value - self.mean(v) for value in self.data[v])
        d, names = self.deviations, {"xy": "d_x d_y", "xx": "d_x^2", "yy": "d_y^2"}
        self.math(r"d_x = x - \bar x, \qquad d_y = y - \bar y")
        cells = {
            pair: self.weighted([p * q for p, q in zip(d[pair[0]], d[pair[1]], strict=True)])
            for pair in self.pairs
        }
        sums = {
            pair: self.total(cells[pair], getattr(fit, f"s{pair}"), len(fit.x)) for pair in cells
        }
        products = {self.f + names[pair]: cells[pair] for pair in cells}
        self.sheet(self.data | {"d_x": d["x"], "d_y": d["y"]} | products, [*sums.values()])
        if not self.whole:
            self.say(_("The totals include the rows that are not shown."))
        for pair in sums:
            self.math(rf"S_{{{pair}}} = \sum {self.f}{names[pair]} = ", sums[pair])
        return sums

    @cached_property
    def line(self) -> tuple[Figure, Figure]:
        fit, sums = self.result, self.sums
        self.title(_("The line"))
        x, y = self.mean("x"), self.mean("y")
        rule = rf"b_1 = \frac{{{self.symbol('xy')}}}{{{self.symbol('xx')}}}"
        b1 = self.work(rule, sums["xy"] / sums["xx"], fit.b1)
        b0 = self.work(r"b_0 = \bar y - b_1 \bar x", y - b1 * x, fit.b0)
        if abs(fit.x_mean) > 1000 * fit.sx:
            self.say(
                _("So far from x = 0, b₀ and b₁x nearly cancel. Write the line from the means:")
            )
            self.math(r"\hat y = ", y, " " if b1.value < 0 else " + ", b1, DX)
            return b0, b1
        self.equation(b0, b1)
        self.say(_("Check: the line passes through the point of means."))
        self.work(r"\bar y = b_0 + b_1 \bar x", b0 + b1 * x, fit.y_mean, y.places)
        return b0, b1

    @cached_property
    def correlation(self) -> Figure | None:
        fit, sums = self.result, self.sums
        self.title(_("The correlation coefficient"))
        if not fit.syy:
            self.say(_("r is undefined: it divides by Syy = 0."))
            return None
        xy, xx, yy = map(self.symbol, ("xy", "xx", "yy"))
        term = sums["xy"] / (sums["xx"] * sums["yy"]).root
        return self.work(rf"r = \frac{{{xy}}}{{\sqrt{{{xx} \cdot {yy}}}}}", term, fit.r)

    @cached_property
    def test(self) -> Figure | None:
        fit, r = self.result, self.correlation
        # So near ±1, 1 − r² would take a long row of nines: the slope gives the same t.
        sse = self.residuals if r and not fit.caveat and r.value**2 > 1 - 1e-6 else None
        self.title(_("The test of ρ = 0"))
        if r is None or fit.caveat or (sse and not sse.value):
            self.say(_("There is no test: t needs three or more points, not all on one line."))
            return None
        self.say(
            _(
                "H₀: ρ = 0, against H₁: ρ ≠ 0. The test assumes independent pairs, "
                "and normal errors of equal variance."
            )
        )
        if sse:
            term = self.line[1] * ((self.n - 2) * self.centred("xx") / sse).root
            t = self.work(r"t = b_1 \sqrt{\frac{(n - 2) S_{xx}}{SSE}}", term, fit.t)
        else:
            term = r * ((self.n - 2) / (Figure(1) - r.squared)).root
            t = self.work(r"t = r \sqrt{\frac{n - 2}{1 - r^2}}", term, fit.t)
        df = f"df = n − 2 = {number(fit.df)}"
        reject = self.decide("|t|", t, fit.critical(self.alpha), df, fit.p)
        self.verdict(reject, fit.x_var.name, fit.y_var.name)
        return t

    @cached_property
    def residuals(self) -> Figure:
        """SSE."""
        fit, (b0, b1) = self.result, self.line
        self.title(_("The residuals"))
        if not fit.sse:
            self.say(_("Every point is on the line, so every residual is 0, and SSE = 0."))
            return Figure(0)
        if self.raw:
            self.math(r"e = y - \hat y")
            x, y, names = self.data["x"], self.data["y"], ["x", "y", r"\hat y"]
            fitted = self.column(b0 + b1 * value for value in x)
        else:
            self.math(r"e = y - \hat y = d_y - b_1 d_x")
            x, y, names = self.deviations["x"], self.deviations["y"], ["d_x", "d_y", "b_1 d_x"]
            fitted = self.column(b1 * value for value in x)
        e = self.column(p - q for p, q in zip(y, fitted, strict=True))
        counted, squares = self.weighted(e) if self.f else e, self.weighted([v.squared for v in e])
        zero, sse = self.total(counted, 0, len(fit.x)), self.total(squares, fit.sse, len(fit.x))
        columns = dict(zip(names, (x, y, fitted), strict=True)) | {"e": e}
        products = self.weighted([p * q for p, q in zip(x, e, strict=True)])
        summed = {"e": counted, f"{names[0]} e": products, "e^2": squares}
        columns |= {self.f + name: cells for name, cells in summed.items()}
        self.sheet(columns, [zero, self.total(products, 0, len(fit.x)), sse])
        message = _(
            "Check: the residuals add up to 0, and so do their products with {x}. "
            "The second sum would catch a wrong slope. The squares add up to SSE."
        )
        self.say(message, x=f"${names[0]}$")
        self.math(rf"SSE = \sum {self.f}e^2 = ", sse)
        return sse

    @cached_property
    def variance(self) -> None:
        fit, sse = self.result, self.residuals
        self.title(_("R² and the analysis of variance"))
        if not fit.syy:
            self.say(_("R² and F are undefined: SST = 0, so there is no variation to split."))
            return
        self.math("SST = S_{yy} = ", sst := self.centred("yy"))
        ssr = self.work("SSR = b_1 S_{xy}", self.line[1] * self.centred("xy"), fit.ssr)
        self.say(_("Check: the two parts add up to the whole."))
        self.work("SST = SSR + SSE", ssr + sse, fit.sst)
        self.work(r"R^2 = \frac{SSR}{SST}", ssr / sst, fit.r2)
        f = self.anova_table([ssr, sse, sst], [1, fit.df], fit.f)
        if f and "test" in self.chosen and self.test and self.correlation:
            self.say(_("Check: with one predictor, R² = r² and F = t²."))
            self.work("r^2", self.correlation.squared, fit.r2)
            self.work(r"\lvert t \rvert = \sqrt{F}", f.root, abs(fit.t))

    @cached_property
    def matrix(self) -> None:
        fit, n, sums, totals = self.result, self.n, self.sums, self.totals
        self.title(_("The matrix form"))
        if self.raw:
            self.say(_("X has a row for each observation: a 1, then its x."))
            x, xx, y, xy, first = totals["x"], totals["xx"], totals["y"], totals["xy"], "b_0"
        else:
            self.say(_("X has a row for each observation: a 1, then its deviation x − x̄."))
            x, xx, y, xy, first = Figure(0), sums["xx"], totals["y"], sums["xy"], "a"
        left, right = r"\begin{pmatrix} ", r" \end{pmatrix}"
        self.math(rf"X^T X = {left}", n, " & ", x, r" \cr ", x, " & ", xx, right)
        self.math(rf"X^T y = {left}", y, r" \cr ", xy, right)
        det = self.work(r"\Delta = \det X^T X", n * xx - x * x)
        self.say(
            _(
                "Δ is not 0, so the normal equations XᵀXb = Xᵀy have one solution. "
                "Cramer's rule puts Xᵀy in place of each column of XᵀX in turn."
            )
        )
        tops = self.work(r"\Delta_0", y * xx - x * xy), self.work(r"\Delta_1", n * xy - y * x)
        level = self.work(rf"{first} = \frac{{\Delta_0}}{{\Delta}}", tops[0] / det)
        b1 = self.work(r"b_1 = \frac{\Delta_1}{\Delta}", tops[1] / det, fit.b1)
        if not self.raw:
            self.work(r"b_0 = a - b_1 \bar x", level - b1 * self.mean("x"), fit.b0)

    @cached_property
    def prediction(self) -> tuple[Term, Figure]:
        """x − x̄ and ŷ, at the x asked about."""
        fit, (b0, b1), x = self.result, self.line, Figure(self.at)
        self.title(_("The prediction at x = {x}").format(x=number(self.at, digits=15)))
        if self.raw:
            rule, term = r"\hat y = b_0 + b_1 x", b0 + b1 * x
            dx = x - self.mean("x")
        else:
            dx = self.work(r"d_x = x - \bar x", x - self.mean("x"))
            rule, term = r"\hat y = \bar y + b_1 d_x", self.mean("y") + b1 * dx
        y = self.work(rule, term, fit.predict(self.at), usual_places(fit.sy or 1e300))
        low, high = fit.x.min(), fit.x.max()
        if low <= self.at <= high:
            message = _("This x lies within the data, which run from {low} to {high}.")
        else:
            message = _(
                "This is an **extrapolation**: the data run from {low} to {high}, "
                "and cannot show whether the line holds beyond them."
            )
        places = usual_places(fit.sx)
        self.say(message, low=Figure(low, places=places), high=Figure(high, places=places))
        return dx, y

    @cached_property
    def intervals(self) -> None:
        fit, sse, (dx, y) = self.result, self.residuals, self.prediction
        level = number(100 * (1 - self.alpha), digits=10) + "%"
        self.title(_("The {level} intervals").format(level=level))
        if not sse.value:
            self.say(_("There are no intervals: they need some scatter about the line."))
            return
        s = self.work(r"s = \sqrt{\frac{SSE}{n - 2}}", (sse / (self.n - 2)).root, fit.s)
        term = Figure(1) / self.n + dx.squared / self.centred("xx")
        rule = rf"h = \frac{{1}}{{n}} + \frac{{{DX}^2}}{{S_{{xx}}}}"
        h, t = self.work(rule, term, fit.leverage(self.at)), found(fit.critical(self.alpha))
        self.say(_("With df = {df}, the critical value is t = {t}."), df=number(fit.df), t=t)
        mean = _("The confidence interval, for the mean of y at this x, is ŷ ± m:")
        new = _("The prediction interval, for one new y at this x, is wider:")
        for message, inside, spread in ((mean, "h", h), (new, "1 + h", Figure(1) + h)):
            self.say(message)
            margin = self.work(rf"m = t s \sqrt{{{inside}}}", t * s * spread.root)
            self.work(r"\hat y - m", y - margin, places=usual_places(margin.value) - 1)
            self.work(r"\hat y + m", y + margin, places=usual_places(margin.value) - 1)

    @cached_property
    def conclusion(self) -> None:
        fit = self.result
        self.title(_("Conclusion"))
        if fit.b1 > 0:
            message = _(
                "A rise of {step} in {x} is associated with a rise of {b} in {y}, on average."
            )
        elif fit.b1 < 0:
            message = _(
                "A rise of {step} in {x} is associated with a fall of {b} in {y}, on average."
            )
        else:
            message = _("The line is flat: it predicts the same {y} whatever {x} is.")
        x, y = cited(fit.x_var.name), cited(fit.y_var.name)
        self.say(message, x=x, y=y, step=amount(fit.x_var, 1), b=amount(fit.y_var, abs(fit.b1)))
        if fit.syy:
            message = _("The line accounts for {share} of the variation in {y} (r = {r}).")
            self.say(message, share=percent(fit.r2, 1), y=y, r=number(fit.r, 4))


def _is_handy(values: inputs.Floats) -> bool:
    """Whether raw sums suit these values: few digits, and no large offset."""
    size = float(abs(values).max()) or 1.0
    if not 1e-3 < size < 1e4 or 0 < 100 * np.ptp(values) < size:
        return False
    return all(round(value, 3 - int(np.log10(size))) == value for value in values.tolist())
