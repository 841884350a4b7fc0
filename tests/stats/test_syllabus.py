"""Every figure that the lecture quotes, to the lecture's own rounding."""

import math

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import course_lib as cl

VOTES = [[548, 1126, 11868], [676, 146, 3700]]
STUDY = [[80, 20], [60, 40]]
HOURS, SCORE = [2, 4, 5, 6, 8, 9], [35, 45, 48, 58, 72, 78]
DELIVERY = {
    "delivery_days": [3, 4, 5, 2, 2.5, 3],
    "segment": ["consumer"] * 3 + ["business"] * 3,
    "distance_km": [10, 20, 30] * 2,
}


def rounded(values, decimals):
    return np.round(np.asarray(values), decimals).tolist()


def test_example_5_1_a_parabola_has_no_correlation():
    assert cl.fit_line([-2, -1, 0, 1, 2], [4, 1, 0, 1, 4]).r == 0


def test_example_5_2_votes():
    table = cl.contingency(VOTES)
    assert (table.n, table.row_totals.tolist()) == (18064, [13542, 4522])
    assert rounded([table.joint[0, 0], table.row_marginal[0]], 3) == [0.030, 0.750]
    assert rounded(table.by_column[0, :2], 3) == [0.448, 0.885]
    assert rounded(table.by_row[:, 0], 3) == [0.040, 0.149]


def test_example_5_3_expected_votes():
    assert rounded(cl.contingency(VOTES).expected[:, :2], 0) == [[918, 954], [306, 318]]


def test_example_5_4_study_mode():
    test = cl.chi_square(STUDY)
    assert test.expected.tolist() == [[70, 30], [70, 30]]
    assert rounded(test.contributions, 4) == [[1.4286, 3.3333]] * 2
    assert rounded([test.chi2, test.critical, test.cramers_v], 3) == [9.524, 3.841, 0.218]
    assert (test.df, round(test.p, 5), test.reject) == (1, 0.00203, True)
    corrected = cl.chi_square(STUDY, yates=True)
    assert rounded([corrected.chi2, corrected.cramers_v], 3) == [8.595, 0.218]


def test_ten_times_the_counts_lowers_p_and_keeps_v():
    small, large = cl.chi_square(STUDY), cl.chi_square(10 * np.array(STUDY))
    assert large.p < small.p and large.cramers_v == approx(small.cramers_v)


def test_the_shuffled_p_of_example_5_4():
    assert cl.shuffle_test(cl.chi_square(STUDY), 400_000, seed=1).p == approx(0.0032, abs=3e-4)


def test_a_steeper_line_with_the_same_residuals_has_a_larger_r():
    x, e = np.arange(1, 11), np.array([1, -1, -1, 1, 0, 0, 1, -1, -1, 1])
    gentle, steep = cl.fit_line(x, 0.1 * x + e), cl.fit_line(x, 2 * x + e)
    assert gentle.residuals == approx(e)
    assert steep.residuals == approx(e)
    assert rounded([gentle.r, steep.r], 3) == [0.306, 0.988]


def test_a_change_of_unit_changes_the_slope_and_not_r():
    in_minutes = cl.fit_line(np.multiply(HOURS, 60), SCORE)
    assert rounded([in_minutes.b1, in_minutes.r], 4) == [0.106, 0.9921]


def test_example_5_5_hours_and_score():
    fit = cl.fit_line(HOURS, SCORE)
    x, y = fit.x, fit.y
    assert [x.sum(), y.sum(), x @ y, x @ x, y @ y] == [34, 336, 2116, 226, 20186]
    assert [6 * fit.sxy, 6 * fit.sxx, 6 * fit.syy] == approx([1272, 200, 8220])
    assert [fit.b1, fit.b0, fit.predict(7)] == approx([6.36, 19.96, 64.48])
    assert (round(fit.r, 4), round(fit.t, 2), round(fit.critical(), 3)) == (0.9921, 15.77, 2.776)


def test_the_offset_that_breaks_the_one_pass_formula():
    x = [hours + 1e9 for hours in HOURS]
    assert 6 * sum(v * v for v in x) - sum(x) ** 2 == 0
    assert 6 * cl.fit_line(x, SCORE).sxx == approx(200, rel=1e-14)


def test_example_5_6_the_split_of_sst():
    fit = cl.fit_line(HOURS, SCORE)
    assert [fit.sst, fit.ssr, fit.sse] == approx([1370, 1348.32, 21.68])
    assert (round(fit.r2, 4), round(fit.f, 2)) == (0.9842, 248.77)


def test_noise_explains_a_quarter_of_five_points():
    noise = np.random.default_rng(1).normal(size=(4000, 5))
    assert np.mean([cl.fit_line(range(5), y).r2 for y in noise]) == approx(0.25, abs=0.015)


def test_example_5_7_salaries():
    data = {"salary": [38, 42, 47, 53], "department": list("AABB")}
    model = cl.fit_model("salary ~ department", data)
    assert model.coef.tolist() == approx([40, 10])
    assert model.f == approx(cl.anova(data["salary"], data["department"]).f)


def test_the_numeric_exercises():
    assert cl.chi_square(np.arange(1, 13).reshape(3, 4)).df == 6
    test = cl.chi_square([[30, 10], [20, 40]])
    assert test.expected.tolist() == [[20, 20], [30, 30]]
    assert round(test.chi2, 3) == 16.667 and test.reject
    fit = cl.fit_line([1, 2, 3, 4, 5], [3, 4, 7, 8, 8])
    assert rounded([fit.r, fit.b0, fit.b1, fit.r2], 4) == [0.9439, 1.8, 1.4, 0.8909]
    assert fit.predict(6) == approx(10.2)
    four = cl.fit_model("y ~ g", {"y": range(8), "g": list("abcd") * 2})
    assert len(four.coef) == 1 + 3


def test_least_squares_by_hand_and_by_matrix():
    data = pd.DataFrame({"x": [1, 3, 5, 7, 9], "y": [52, 61, 65, 69, 78]})
    fit, model = cl.fit_line(data.x, data.y), cl.fit_model("y ~ x", data)
    assert [fit.b0, fit.b1] == approx([50, 3]) and model.coef.tolist() == approx([50, 3])
    for result in fit, model:
        assert result.residuals == approx([-1, 2, 0, -2, 1])
        assert [result.sse, result.sst, round(result.r2, 3)] == approx([10, 370, 0.973])
    assert fit.predict([10, 15]) == approx([80, 95])
    assert rounded(fit.prediction_interval(10), 2) == [72.15, 87.85]
    assert rounded(fit.prediction_interval(15), 2) == [83.82, 106.18]
    x = model.design.to_numpy()
    assert (x.T @ x).tolist() == [[5, 25], [25, 165]] and (x.T @ model.y).tolist() == [325, 1745]
    assert np.linalg.det(x.T @ x) == approx(200)
    with pytest.raises(cl.DataError, match="“x”, “minutes” are collinear"):
        cl.fit_model("y ~ x + minutes", data.assign(minutes=60 * data.x))


@pytest.mark.parametrize(
    ("reference", "coef"),
    [("consumer", [2, -0.5, 0.1, -0.05]), ("business", [1.5, 0.5, 0.05, 0.05])],
)
def test_delivery_days(reference, coef):
    formula = f"delivery_days ~ C(segment, Treatment(reference='{reference}')) * distance_km"
    model = cl.fit_model(formula, DELIVERY)
    assert model.coef.tolist() == approx(coef)
    at_15 = {"segment": ["consumer", "business"], "distance_km": 15}
    assert model.predict(at_15) == approx([3.5, 2.25])
    assert model.lines == (
        (("business",), approx(1.5), approx(0.05)),
        (("consumer",), approx(2), approx(0.1)),
    )
    assert "standard errors, t, F and p mean nothing" in repr(model)


def test_a_unit_of_x_multiplies_the_geometric_mean():
    model = cl.fit_model("np.log(y) ~ x", {"x": [0, 0, 1, 1], "y": [1, 4, 2, 18]})
    assert math.exp(model.coef["x"]) == approx(6 / 2)


def test_penguins():
    penguins = cl.load("penguins")
    assert round(cl.chi_square(pd.crosstab(penguins.species, penguins.island)).chi2, 2) == 299.55
    by_sex = cl.chi_square(pd.crosstab(penguins.species, penguins.sex))
    assert (by_sex.n, round(by_sex.chi2, 3)) == (333, 0.049)
    fit = cl.fit_line(penguins.flipper_length_mm, penguins.body_mass_g)
    assert (fit.n, fit.n_dropped, round(fit.r, 3)) == (342, 2, 0.871)
    assert round(cl.fit_line(penguins.bill_length_mm, penguins.bill_depth_mm).r, 3) == -0.235
    for _name, birds in penguins.groupby("species"):
        assert cl.fit_line(birds.bill_length_mm, birds.bill_depth_mm).r > 0
    model = cl.fit_model("body_mass_g ~ species * flipper_length_mm", penguins)
    assert [round(line.slope, 1) for line in model.lines] == [32.8, 34.6, 54.6]


def test_anscombe():
    fits = [cl.fit_line(part.x, part.y) for _name, part in cl.load("anscombe").groupby("set")]
    assert [rounded([f.r, f.b0, f.b1], 2) for f in fits] == [[0.82, 3, 0.5]] * 4


def test_crime():
    crime = cl.load("crime")
    states = crime[crime.state != "District of Columbia"]
    assert round(cl.fit_line(crime.urban, crime.murder).r, 3) == 0.298
    assert round(cl.fit_line(states.urban, states.murder).r, 2) == 0.15
