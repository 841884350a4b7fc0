"""A reader with a perfect calculator redoes every line from the digits on the page."""

import re
from decimal import Decimal, localcontext
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import course_lib as cl

NUMBER = r"\d+(?:\.\d+)?(?:e-?\d+)?"
ORDINARY = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹−", "-0123456789-", ",")


def sqrt(value):
    with localcontext(prec=150):
        return Fraction((Decimal(value.numerator) / value.denominator).sqrt())


def plain(latex):
    return re.sub(r"\\times 10\^\{(-?\d+)\}", r"e\1", latex.replace("{,}", "")).strip()


def calculate(latex):
    """The value of a side of an equation, or None if it holds symbols."""
    code = plain(latex).replace("^2", "**TWO").replace("}{", ")/(")
    code = re.sub(r"\\left|\\right", "", code).replace(r"\cdot", "*")
    code = code.replace(r"\frac", "").replace(r"\sqrt", "sqrt").replace("{", "(").replace("}", ")")
    if re.sub(rf"{NUMBER}|sqrt|TWO|[-+*/() ]", "", code):
        return None
    code = re.sub(NUMBER, r"F('\g<0>')", code)
    return eval(code, {"F": Fraction, "sqrt": sqrt, "TWO": 2})


def agrees(value, shown):
    return abs(value - Fraction(shown)) <= Fraction(10) ** Decimal(shown).as_tuple().exponent


def redo(page):
    """Check each line that puts numbers in. Gives the result shown for each name."""
    results = {}
    for line in re.findall(r"\$\$(.+?)\$\$", re.sub(r"\$\$\n\n\$\$(?=[-+=] )", " ", page)):
        name, *sides = line.split(" = ")
        if sides and re.fullmatch(f"-?{NUMBER}", shown := plain(sides[-1])):
            results.setdefault(name, shown)
            if len(sides) > 1 and (value := calculate(sides[-2])) is not None:
                assert agrees(value, shown), line
            elif len(sides) > 1:  # only a column's total, or a new name, comes without numbers
                assert re.match(r"\\sum|S_|\\bar y_0", sides[-2]), line
    return results


def tables(page):
    for block in page.split("\n\n"):
        if block.startswith("|"):
            header, _rule, *rows = (
                [cell.strip(" $") for cell in row[1:-1].split("|")] for row in block.split("\n")
            )
            cells = [[c.replace("×10", "e").translate(ORDINARY) for c in row] for row in rows]
            yield [dict(zip(header, row, strict=True)) for row in cells]


def redo_columns(page, rules):
    """Check each computed cell against its row, and each total against its column."""
    for rows in tables(page):
        body = [row for row in rows if not {"⋯", "**Σ**"} & set(row.values())]
        for row in body:
            v = {k: Fraction(c) for k, c in row.items() if re.fullmatch(f"-?{NUMBER}", c)}
            for name in rules.keys() & v.keys():
                assert agrees(rules[name](v), row[name]), (name, row)
        if rows[-1].get("i") == "**Σ**" and len(body) == len(rows) - 1:
            for name, total in list(rows[-1].items())[1:]:
                assert not total or agrees(sum(Fraction(row[name]) for row in body), total), name


@st.composite
def measurements(draw, n):
    """Typed decimals or raw floats, at any scale and far from 0 or near it."""
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    values = rng.normal(0, draw(st.sampled_from([2, 30, 5000])), n)
    values = values.round(draw(st.sampled_from([0, 0, 1, 3, 17])))
    values += draw(st.sampled_from([0, 0, 50, -2000, 1e6, 1e9]))
    power = draw(st.sampled_from([0, 0, 0, -1, -4, -12, 3, 9]))
    return np.array([float(Decimal(str(value)).scaleb(power)) for value in values])


@st.composite
def fits(draw):
    n = draw(st.sampled_from([2, 3, 4, 6, 11, 40]))
    x, y = draw(measurements(n)), draw(measurements(n))
    assume(np.ptp(x))
    closeness = draw(st.sampled_from([0, 0, 1, -30, 1e5]))
    y = y + closeness * np.ptp(y) * (x - x[0]) / np.ptp(x)
    counts = draw(st.none() | st.lists(st.integers(1, 500), min_size=n, max_size=n))
    return cl.fit_line(x, y, counts)


@given(fits(), st.sampled_from([(), ("matrix",), ("test",), ("line",)]), st.floats(-2, 3, width=16))
def test_a_line_can_be_redone(fit, sections, where):
    page = repr(cl.steps(fit, *sections, at=fit.x.min() + where * np.ptp(fit.x)))
    shown = {name: Fraction(value) for name, value in redo(page).items()}
    rules = {
        "d_x": lambda v: v["x"] - shown[r"\bar x"] if "x" in v else v["d_x"],
        "d_y": lambda v: v["y"] - shown[r"\bar y"] if "y" in v else v["d_y"],
        r"\hat y": lambda v: shown["b_0"] + shown["b_1"] * v["x"],
        "b_1 d_x": lambda v: shown["b_1"] * v["d_x"],
        "e": lambda v: v["y"] - v[r"\hat y"] if "y" in v else v["d_y"] - v["b_1 d_x"],
    }
    products = {"xy": "x y", "x^2": "x x", "y^2": "y y", "e^2": "e e"}
    products |= {"d_x d_y": "d_x d_y", "d_x^2": "d_x d_x", "d_y^2": "d_y d_y"}
    products |= {"x e": "x e", "d_x e": "d_x e"}
    products |= {f"f {name}": f"f {factors}" for name, factors in products.items()}
    products |= {name: name for name in ("f x", "f y", "f e")}
    for name, factors in products.items():
        rules[name] = lambda v, factors=factors: np.prod([v[k] for k in factors.split()])
    redo_columns(page, rules)
    assert {"b_0", "b_1", r"\hat y"} <= shown.keys()


@given(st.integers(2, 4), st.integers(2, 9), st.sampled_from([3, 50, 1e4, 1e12]), st.data())
def test_a_chi_square_test_can_be_redone(rows, columns, most, data):
    size = rows * columns
    cells = data.draw(st.lists(st.integers(1, int(most)), min_size=size, max_size=size))
    names = {"rows": list("ABCD")[:rows], "columns": list("PQRSTUVWZ")[:columns]}
    test = cl.chi_square(np.reshape(cells, (rows, -1)), yates=data.draw(st.booleans()), **names)
    page = repr(cl.steps(test, "joint", "conditional", "test", "strength"))
    assert float(redo(page)[r"\chi^2"]) == pytest.approx(test.chi2, rel=1e-3, abs=1e-9)
    rules = {
        "O - E": lambda v: v["O"] - v["E"],
        "g": lambda v: max(abs(v["O - E"]) - Fraction(1, 2), 0),
        "g^2 / E": lambda v: v["g"] ** 2 / v["E"],
        "(O - E)^2 / E": lambda v: v["O - E"] ** 2 / v["E"],
    }
    redo_columns(page, rules)


@given(st.sampled_from([3, 7, 20, 90]).flatmap(measurements), st.sampled_from([2, 3, 30]))
def test_an_analysis_of_variance_can_be_redone(values, k):
    page = repr(cl.steps(cl.anova(values, [f"g{i % k}" for i in range(len(values))])))
    assert "b_{1}" in redo(page)
    rules = {
        r"\bar y_g": lambda v: v[r"\sum y"] / v["n_g"],
        r"n_g (\bar y_g - \bar y)^2": lambda v: v["n_g"] * v[r"\bar y_g - \bar y"] ** 2,
        r"(y - \bar y_g)^2": lambda v: v[r"y - \bar y_g"] ** 2,
    }
    redo_columns(page, rules)


@given(
    st.integers(0, 10**6), st.sampled_from([3, 8, 60]), st.sampled_from([0, 1, 9]), st.booleans()
)
def test_the_working_ends_at_the_results_own_statistics(seed, n, decimals, offset):
    rng = np.random.default_rng(seed)
    x = (rng.normal(0, 40, n) + 1e6 * offset).round(decimals)
    fit = cl.fit_line(x, (x / 2 + rng.normal(0, 30, n)).round(decimals))
    shown = redo(repr(cl.steps(fit)))
    names = {"b_0": "b0", "b_1": "b1", "r": "r", "t": "t", "R^2": "r2", "F": "f", "SSE": "sse"}
    for name, attribute in names.items():
        assert float(shown[name]) == pytest.approx(getattr(fit, attribute), rel=1e-3)


@pytest.mark.parametrize(("offset", "name"), [(0, "x e"), (10**6, "d_x e")])
def test_the_residuals_are_checked_against_x_too(offset, name):
    x, y = np.array([1, 2, 4, 6, 7, 9]), [3, 5, 4, 9, 8, 12]
    *rows, totals = [*tables(repr(cl.steps(cl.fit_line(x + offset, y), "residuals")))][-1]
    e = y - np.polyval(np.polyfit(x, y, 1), x)
    expected = (x - x.mean() if offset else x) * e
    assert [float(row[name]) for row in rows] == pytest.approx(expected, abs=0.002)
    assert totals[name] == "0"


def test_raw_sums_lead_to_the_centred_ones():
    shown = redo(repr(cl.steps(cl.fit_line([1, 2, 3, 4, 5], [3, 4, 7, 8, 8]), "correlation")))
    assert [shown[f"S_{{{pair}}}"] for pair in ("xy", "xx", "yy")] == ["14", "10", "22"]


def test_mape_has_its_sign_and_an_unnamed_variable_is_not_cited():
    page = repr(cl.steps(cl.forecast_errors([10, 20], [9, 25])))
    assert "MAPE = 17.5%" in page
    assert "“y”" not in page


def test_a_comparison_writes_a_large_sse_out():
    x, y = np.arange(8), np.array([1, 9, 2, 14, 8, 21, 11, 30]) * 1001.0
    models = (cl.fit_model(formula, {"x": x, "y": y}) for formula in ("y ~ 1", "y ~ x"))
    page = repr(cl.steps(cl.compare_models(*models)))
    assert f"{np.polyfit(x, y, 1, full=True)[1][0]:,.0f}" in page
    assert "F" in redo(page)


def test_the_reader_notices_a_line_that_does_not_follow():
    with pytest.raises(AssertionError):
        redo(r"$$t = 0.9921 \cdot \sqrt{\frac{6 - 2}{1 - 0.9921^2}} = 15.77$$")


@given(measurements(12), measurements(12), st.sampled_from(["g * x", "g + x", "x - 1", "g + g:x"]))
def test_a_model_can_be_redone(x, y, terms):
    data = {"x": x, "y": y, "g": list("abc") * 4}
    try:
        model = cl.fit_model(f"y ~ {terms}", data)
    except cl.DataError:
        assume(False)
    assume(model.sst and model.df_model)
    page = repr(cl.steps(model))
    assert "R^2" in redo(page)
    redo_columns(page, {"t": lambda v: v["b"] / v["SE"]})
    if "g" in terms and model.sse:
        assert "F" in redo(repr(cl.steps(cl.compare_models(cl.fit_model("y ~ g", data), model))))


@given(st.sampled_from([1, 5, 50]).flatmap(lambda n: st.tuples(measurements(n), measurements(n))))
def test_forecast_errors_can_be_redone(pair):
    page = repr(cl.steps(cl.forecast_errors(*pair)))
    mean = Fraction(redo(page)[r"\bar e"])
    rules = {
        "e": lambda v: v["y"] - v[r"\hat y"],
        "e^2": lambda v: v["e"] ** 2,
        r"(e - \bar e)^2": lambda v: (v["e"] - mean) ** 2,
        r"\lvert e / y \rvert": lambda v: abs(v["e"] / v["y"]),
    }
    redo_columns(page, rules)
