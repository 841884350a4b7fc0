"""fit_model, with the reading of formulas and the solver under it."""

import math
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from course_lib import DataError, fit_model, load

Y, X, G = [3, 5, 4, 9, 8, 13], [1, 2, 3, 4, 5, 6], list("bbbccc")
SIX = pd.DataFrame({"y": Y, "x": X, "g": G, "m": [1, 0] * 3, "f": [0, 1] * 3, "ціна грн": X})


def generated(seed, n=120):
    rng = np.random.default_rng(seed)
    data = pd.DataFrame(rng.uniform(1, 9, (n, 4)), columns=list("xyzw"))
    data["g"], data["h"] = np.resize(list("bca"), n), np.resize(list("uuuvvv"), n)
    data["k"], data["b"] = np.resize(np.repeat([10, 2], 6), n), np.arange(n) % 24 < 12
    data.loc[rng.integers(0, n, 2), "x"] = np.nan
    return data.sample(frac=1, random_state=seed)


FACTORS = ["x", "np.log(z)", "I(w**2)", "g", "C(h, Treatment(reference='v'))", "C(k)", "b"]
terms = st.lists(st.sampled_from(FACTORS), min_size=1, max_size=3, unique=True)
formulas = st.builds(
    "{} ~ {}{}".format,
    st.sampled_from(["y", "np.log(y)", "np.sqrt(y)"]),
    st.lists(st.builds(str.join, st.sampled_from(":*"), terms), min_size=1, max_size=3).map(
        " + ".join
    ),
    st.sampled_from(["", " - 1"]),
)


def check_against_statsmodels(formula, data):
    model, peer = fit_model(formula, data), smf.ols(formula, data).fit()
    assert model.names == peer.params.index.tolist()
    assert model.design.to_numpy() == approx(peer.model.exog)
    assert model.design.index.equals(peer.resid.index)
    theirs = np.column_stack([peer.params, peer.bse, peer.tvalues, peer.pvalues])
    assert model.table.to_numpy() == approx(theirs, abs=1e-8)
    assert model.intervals(0.9).to_numpy() == approx(peer.conf_int(0.1).to_numpy(), abs=1e-8)
    ours = [model.n, model.r2, model.adjusted_r2, model.f, model.p, model.sse]
    assert ours == approx(
        [peer.nobs, peer.rsquared, peer.rsquared_adj, peer.fvalue, peer.f_pvalue, peer.ssr]
    )
    assert model.fitted == approx(peer.fittedvalues.to_numpy())
    assert model.predict(data.loc[model.design.index[:3]]) == approx(model.fitted[:3])


@given(formulas, st.integers(0, 99))
def test_agrees_with_statsmodels(formula, seed):
    check_against_statsmodels(formula, generated(seed))


@pytest.mark.parametrize(
    "formula",
    [
        "y ~ center(z) * g",
        "y ~ I(x - x.mean()) * h",
        "y ~ I(z > 4) + I(g == 'a')",
        "y ~ C(k, Treatment(reference=10)) + np.log10(z)",
        "I(y / z) ~ (g + h) * np.power(w, 2)",
        "y ~ 0 + I(1 * b) + I(1 - b) + z",
        "y ~ g * h * z - g:h:z",
    ],
)
def test_other_forms_agree_on_many_rows(formula):
    check_against_statsmodels(formula, generated(1, 2100))


def exact_coefficients(design, y):
    """The normal equations, solved in fractions."""
    x = np.array([[Fraction(v) for v in row] for row in design])
    rows = np.column_stack([x.T @ x, x.T @ np.array([Fraction(v) for v in y])])
    for i in range(len(rows)):
        pivot = rows[i] / rows[i, i]
        rows = rows - np.outer(rows[:, i], pivot)
        rows[i] = pivot
    return rows[:, -1].astype(float)


@pytest.mark.parametrize("right", ["z + w", "g * z", "g + g:z", "g + z - 1", "g + g:z - 1"])
@pytest.mark.parametrize("offset", [1e6, 1e12])
def test_offsets_cost_no_digits(right, offset):
    data = generated(3, 24).eval(f"z = z + {offset}\ny = y - {offset}")
    model = fit_model(f"y ~ {right}", data)
    exact = exact_coefficients(model.design.to_numpy(), model.y)
    assert model.coef.to_numpy() == approx(exact, rel=1e-12)
    near = fit_model(f"y ~ {right}", data.eval(f"z = z - {offset}\ny = y + {offset}"))
    assert [model.sse, model.f, model.se.iloc[-1]] == approx(
        [near.sse, near.f, near.se.iloc[-1]], rel=1e-12
    )


def test_a_product_of_two_years():
    data = generated(3).round().eval("u = z + 2020\nv = w + 1990")
    far, near = fit_model("y ~ u * v", data), fit_model("y ~ z * w", data)
    assert far.table.iloc[-1].tolist() == approx(near.table.iloc[-1].tolist(), rel=1e-8)


@pytest.mark.parametrize("joined", ["{}", "({}):z", "z + ({}) - w"])
def test_a_product_of_twenty_factors_is_refused_before_it_is_multiplied_out(joined):
    data = pd.DataFrame(np.eye(22), columns=[*(f"x{i}" for i in range(20)), "y", "z"])
    with pytest.raises(DataError, match="too many terms"):
        fit_model("y ~ " + joined.format(" * ".join(data.columns[:20])), data)


@pytest.mark.parametrize(
    "code",
    [
        "open('{}', 'w')",
        "I(x + open('{}', 'w').write(''))",
        "np.save('{}', x)",
        "I(x.tofile('{}'))",
        "C(g, Treatment(open('{}', 'w')))",
        "np.log([open('{}', 'w') for _ in x])",
        "np.log(x, out=open('{}', 'w'))",
        "{{open('{}', 'w')}}",
    ],
)
def test_a_formula_runs_no_code_of_its_own(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(DataError):
        fit_model("y ~ " + code.format("written"), SIX)
    assert not list(tmp_path.iterdir())


def test_comparisons_add_up_as_numbers():
    model = fit_model("y ~ I((x > 2) + (x > 4))", SIX)
    assert model.design.iloc[:, 1].tolist() == [0, 0, 1, 1, 2, 2]


@pytest.mark.parametrize("levels", [["Вінниця", "Ірпінь"], ["apple", "Banana"], ["a", "__b"]])
def test_the_baseline_is_statsmodels_own(levels):
    data = SIX.assign(g=levels * 3)
    peer = smf.ols("y ~ g", data).fit()
    assert fit_model("y ~ g", data).names == ["Intercept", f"g[T.{max(levels)}]"]
    assert fit_model("y ~ g", data).coef.tolist() == approx(peer.params.tolist())


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("y ~ m + f", "“m”, “f” and the intercept .* dummy trap"),
        ("y ~ x + m + f", "columns “m”, “f” and the intercept"),
        ("y ~ x + I(x / 60)", r"“x”, “I\(x / 60\)” are collinear"),
        ("y ~ I(x / 7 + 1e9) + x", "collinear"),
        ("y ~ x + I(0 * x + 0.1)", "same in every row"),
        ("y ~ x + m:f", "“m:f” is 0 in every row"),
        ("y ~ g * I(x > 4)", "is 0 in every row|collinear"),
        ("y ~ x + x**2", r"I\(x\*\*2\)"),
        ("y ~ x^2", r"I\(x\*\*2\)"),
        ("y ~ I(x^3)", r"I\(x\*\*3\)"),
        ("y ~ x + x*x", r"I\(x\*\*2\)"),
        ("y ~ x - m", "minus removes"),
        ("y ~ x / m", r"I\(a / b\)"),
        ("y ~ ціна грн", "`ціна грн`"),
        ("y ~ np.log(ціна грн)", "`ціна грн`"),
        ("y ~ X", "Did you mean “x”"),
        ("y ~ np.log(SIX)", "no column “SIX”"),
        ("y ~ np.log(x - 1)", "row 1: zero and negative"),
        ("np.log(9 - y) ~ x", "row 4: zero and negative"),
        ("y ~ I(1 / m)", "no finite value in row 2"),
        ("y ~ C(g, Treatment(reference='a'))", "no level “a”.*“b”, “c”"),
        ("y ~ C(g, Sum)", "cannot hold"),
        ("y ~ print(x)", "cannot hold"),
        ("y ~ I(x.size)", "cannot hold"),
        ("y ~ I(g * 2)", "“g” holds “b” in row 1"),
        ("y ~ I(x + (g == 'B'))", "no level “B”"),
        ("C(m) ~ x", "cannot be read"),
        ("y ~ I(x * 9**9**9)", "no finite value"),
        ("y ~ I(2)", "one number"),
        ("y ~ C(1 > 2)", "one number"),
        ("g ~ x", "not a number"),
        ("y ~ y + x", "both sides"),
        ("y ~ C(x) + m", "more coefficients"),
        *[(f, "cannot be read") for f in ("", "x", "y ~ .", "y = x", "y + m ~ x", "y ~ 0", None)],
        *[(f, "cannot be read") for f in ("y ~ (x", "y ~ 2*x", "y ~ x | g", "y ~ `x", "~ x")],
    ],
)
def test_refusals(formula, cause):
    with pytest.raises(DataError, match=cause):
        fit_model(formula, SIX)


@given(st.lists(st.sampled_from([*"xygm+-*:()`'1,.{}~^ ", "C(", "I(", "np.log("]), max_size=7))
def test_any_typing_gives_a_model_or_a_message(pieces):
    try:
        assert "n = 6" in repr(fit_model("y ~ " + "".join(pieces), SIX))
    except DataError as error:
        assert str(error).endswith((".", "?"))


@pytest.mark.parametrize(
    ("x", "cause"),
    [
        ([f"{x},5" for x in X], "numbers as text"),
        (["1", "2", "three", "4", "5", None], "Row 3 holds “three”"),
        ([1, 2, "three", 4, 5, 6], "“three” in row 3"),
        (pd.date_range("2020", periods=6), "dates"),
        ([1, 2, math.inf, 4, 5, 6], "infinite in row 3"),
        ([1e200 * x for x in X], "too large or too small"),
        ([1e-200 * x for x in X], "too large or too small"),
        ([None] * 6, "No row"),
        (["a"] * 6, "one category"),
        ([1, 2], "differ in length"),
    ],
)
def test_bad_columns(x, cause):
    with pytest.raises(DataError, match=cause):
        fit_model("y ~ x", {"y": Y, "x": x})


@pytest.mark.parametrize("levels", [180, 5000])
def test_hundreds_of_levels(levels):
    data = {"y": range(5000), "name": [f"id{i % levels}" for i in range(5000)]}
    with pytest.raises(DataError, match="identifier"):
        fit_model("y ~ name", data)


@pytest.mark.parametrize(
    "g",
    [
        *[pd.Series([*G, None], dtype=kind) for kind in (object, "str", "string", "category")],
        pd.Categorical([*G, None], list("abc")),
        *[pd.Series([False] * 3 + [True] * 3 + [None], dtype=kind) for kind in ("boolean", object)],
        *[pd.Series([0] * 3 + [1] * 3 + [None], dtype=k) for k in ("Int8", "Float64", object)],
    ],
)
@pytest.mark.parametrize("index", [[0] * 7, [5, 3, 1, 6, 0, 2, 4]])
def test_dtypes_and_indexes(g, index):
    data = pd.DataFrame({"y": pd.array([*Y, 1], "Int64"), "g": g}).set_axis(index)
    model = fit_model("y ~ g", data)
    assert [*model.coef, model.f, model.n_dropped] == approx([4, 6, 13.5, 1])
    assert model.predict(data) == approx([4, 4, 4, 10, 10, 10, math.nan], nan_ok=True)


@pytest.mark.parametrize("name", ["ціна грн", "class", "a:b", "об'єм", "1", "1/0", "µ", 2020, "y "])
def test_any_name_works_in_backticks(name):
    for form in "`{}`", "I(1 * `{}`)":
        model = fit_model("y ~ " + form.format(name), pd.DataFrame({"y": Y, name: X}))
        assert model.coef.round(5).tolist() == [0.6, 1.82857]


def test_a_keyword_needs_no_backticks_and_braces_hold_arithmetic():
    model = fit_model("y ~ class + {x + 1}", SIX.rename(columns={"g": "class"}))
    assert model.r2 == approx(smf.ols("y ~ g + x", SIX).fit().rsquared)


def test_labels_stay_text():
    model = fit_model("y ~ g", {"y": Y, "g": ["a]:b"] * 3 + ["{1/0}"] * 3})
    assert model.layout.columns[1].parts[0].level == "{1/0}" and "{1/0}" in repr(model)


def test_only_a_model_with_no_constant_is_uncentred():
    through_zero = fit_model("y ~ x - 1", SIX)
    assert "uncentred R²" in repr(through_zero) and through_zero.sst == approx(364)
    assert "uncentred" not in repr(fit_model("y ~ g - 1", SIX))


def test_predictions():
    model = fit_model("y ~ C(m) + center(x)", SIX)
    assert model.predict({"m": 1.0, "x": 1}) == approx(model.fitted[0])
    assert model.predict(SIX.iloc[1]) == approx(model.fitted[1])
    found = model.predict({"m": [None, 1, 0], "x": [1, None, 6]})
    assert found == approx([math.nan, math.nan, model.fitted[5]], nan_ok=True)
    assert fit_model("y ~ 1", SIX).predict(SIX) == approx([7] * 6)
    with pytest.raises(DataError, match=r"no level “2” of “m”.*“0”, “1”"):
        model.predict({"m": 2, "x": 1})
    with pytest.raises(DataError, match="no column “x”"):
        model.predict({"m": 1})
    with pytest.raises(DataError, match="no log"):
        fit_model("y ~ np.log(x)", SIX).predict({"x": 0})


@pytest.mark.parametrize(
    ("formula", "why"),
    [
        ("I(0.1 * x) ~ x + g", "fit is exact"),
        ("I(0 * y + 0.1) ~ x", "All y are equal"),
        ("y ~ C(x)", "as many coefficients"),
        ("y ~ 1", "no predictor"),
    ],
)
def test_no_finite_f_and_why(formula, why):
    model = fit_model(formula, SIX)
    assert not math.isfinite(model.f) and why in repr(model)


def test_an_exact_fit_shows_no_rounding_as_a_coefficient():
    model = fit_model("I(0.1 * x) ~ x + g", SIX)
    assert model.coef.tolist() == [0, 0, approx(0.1)] and model.p_values.isna().all()


def test_a_model_describes_its_columns():
    formula = "np.log(body_mass_g) ~ C(species, Treatment('Gentoo')) * flipper_length_mm"
    model = fit_model(formula, load("penguins"))
    species, flipper = model.layout.values
    assert model.layout.response.logged and str(model.layout.response.variable) == "body mass (g)"
    assert (species.levels, species.baseline) == (("Adelie", "Chinstrap", "Gentoo"), "Gentoo")
    assert str(flipper) == "flipper length (mm)"
    assert model.layout.columns[-1].parts == ((species, "Chinstrap", True), (flipper, None, False))


def test_later_changes_change_nothing():
    data = SIX.astype({"x": float, "y": float})
    model = fit_model("y ~ x", data)
    data.loc[0, ["x", "y"]] = 99.0
    for shown in model.coef, model.design:
        shown.iloc[0] = 99
    assert [model.coef.iloc[0], model.design.x[0], model.y[0]] == approx([0.6, 1, 3])


def test_a_name_with_log_in_it_is_not_taken_for_a_logarithm():
    data = {"y": [1, 2, 4, 3], "biology": [1, 0, 2, 5]}
    with pytest.raises(DataError) as refused:
        fit_model("y ~ I(1 / biology)", data)
    assert "log" not in str(refused.value).replace("biology", "")
