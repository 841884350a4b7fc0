import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import course_lib as cl
from course_lib.stats.relation import analyse
from course_lib.views.summaries import advice

PENGUINS = cl.load("penguins")


def test_two_numeric_columns_get_a_line():
    found = analyse(PENGUINS.bill_length_mm, PENGUINS.bill_depth_mm)
    assert (found.result.r, found.strength) == pytest.approx((-0.235, 0.235), abs=5e-4)
    assert "regression" in advice(found)


def test_two_categorical_columns_get_chi_square_and_say_what_was_dropped():
    assert analyse(PENGUINS.species, PENGUINS.island).result.chi2 == pytest.approx(299.55, abs=5e-3)
    test = analyse(PENGUINS.species, PENGUINS.sex).result
    assert (test.n, test.chi2) == pytest.approx((333, 0.049), abs=5e-4)
    assert test.notes == ["11 rows with missing values were dropped."]


def test_mixed_columns_compare_the_groups_in_either_order():
    groups = [mass.dropna() for name, mass in PENGUINS.groupby("species").body_mass_g]
    usual = analyse(PENGUINS.species, PENGUINS.body_mass_g)
    turned = analyse(PENGUINS.body_mass_g, PENGUINS.species)
    assert usual.result.f == turned.result.f == pytest.approx(stats.f_oneway(*groups).statistic)
    assert (usual.swapped, turned.swapped) == (False, True)
    assert "classification" in advice(turned)


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from(["u", "Total", None]))))
def test_the_table_is_pandas_crosstab(pairs):
    frame = pd.DataFrame([("a", "u"), ("b", "Total"), ("a", "u"), ("b", "u"), *pairs])
    expected = pd.crosstab(frame[0], frame[1]).to_numpy()
    found = analyse(frame[0], frame[1])
    assert found.result.observed.tolist() == expected.tolist()
    assert found.strength == pytest.approx(stats.contingency.association(expected))


@pytest.mark.parametrize(
    ("dtype", "kind"),
    [("Int64", "LineFit"), (object, "LineFit"), (bool, "Anova"), ("category", "Anova")],
)
def test_the_type_decides(dtype, kind):
    found = analyse(pd.Series([0, 1, 0, 1]).astype(dtype), pd.Series([1.0, 4, 2, 6]))
    assert type(found.result).__name__ == kind


@pytest.mark.parametrize("n", [5, 150, 20_000])
def test_identifiers_are_refused(n):
    ids, amounts = pd.Series([f"id{i}" for i in range(n)], name="id"), pd.Series(np.arange(n))
    for pair in (ids, ids), (ids, amounts), (amounts, ids), (amounts % 2 == 0, ids):
        with pytest.raises(cl.DataError, match=r"“id” has .* identifier"):
            analyse(*pair)


@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        (["a", "a", "a"], ["u", "v", "u"], "fewer than two"),
        (["a", "b", None, None], [None, None, "u", "v"], "undefined"),
        (["a", "b"], ["u", "v", "u"], "differ in length"),
        (pd.date_range("2024-01-01", periods=3), [1, 2, 4], "dates"),
    ],
)
def test_other_bad_columns_are_explained(x, y, cause):
    with pytest.raises(cl.DataError, match=cause):
        analyse(x, y)
