"""The shipped data give the lecture's figures, computed here by SciPy and pandas."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy import stats

from course_lib import DataError, load
from course_lib.data.shipped import columns
from course_lib.inputs import Variable, variable

ROWS = {"anscombe": 44, "berkeley": 24, "crime": 51, "engel": 235, "galton": 928, "penguins": 344}


@pytest.mark.parametrize("name", ROWS)
def test_every_column_has_a_label(name):
    frame = load(name)
    assert len(frame) == ROWS[name]
    assert list(frame.attrs["labels"]) == list(frame)
    numeric = frame.select_dtypes("number")
    for column, label in frame.attrs["labels"].items():
        assert set(label) == ({"name", "unit", "range"} if column in numeric else {"name"})


def test_labels_follow_a_column_but_not_a_change_of_unit():
    penguins = load("penguins").dropna()
    assert variable(penguins.flipper_length_mm, "x") == Variable("flipper length", "mm")
    assert variable(penguins.body_mass_g / 1000, "y").unit == ""


def test_each_load_is_a_new_copy():
    spoilt = load("engel")
    spoilt["food"] = 0
    spoilt.attrs["labels"].clear()
    assert load("engel").food.min() > 0
    assert load("engel").attrs["labels"]


@pytest.mark.parametrize("name", ["iris", "penguins.csv", "../data/engel", None, ["engel"]])
def test_an_unknown_name_gets_the_list(name):
    with pytest.raises(DataError, match="anscombe, berkeley, crime, engel, galton, penguins"):
        load(name)


def test_penguin_tables():
    penguins = load("penguins")
    assert (penguins.body_mass_g.count(), penguins.sex.count()) == (342, 333)
    island, sex = (
        stats.chi2_contingency(pd.crosstab(penguins.species, penguins[column])).statistic
        for column in ("island", "sex")
    )
    assert (round(island, 2), round(sex, 3)) == (299.55, 0.049)


def test_penguin_lines():
    penguins = load("penguins").dropna(subset="body_mass_g")
    assert round(penguins.flipper_length_mm.corr(penguins.body_mass_g), 3) == 0.871
    assert round(penguins.bill_length_mm.corr(penguins.bill_depth_mm), 3) == -0.235
    species = [group for _, group in penguins.groupby("species")]
    assert all(one.bill_length_mm.corr(one.bill_depth_mm) > 0 for one in species)
    slopes = [stats.linregress(one.flipper_length_mm, one.body_mass_g).slope for one in species]
    assert slopes == approx([32.8, 34.6, 54.6], abs=0.05)


def test_anscombe_sets_share_a_line():
    quartet = load("anscombe")
    assert list(quartet.set.unique()) == ["I", "II", "III", "IV"]
    assert quartet.query("set == 'I' and x == 7").y.item() == 4.82
    for _, one in quartet.groupby("set"):
        fit = stats.linregress(one.x, one.y)
        assert (fit.intercept, fit.slope, fit.rvalue) == approx((3, 0.5, 0.816), abs=0.003)


def test_berkeley_shows_simpsons_paradox():
    counts = load("berkeley").pivot(index=["sex", "department"], columns="decision", values="count")
    # The totals in R's help page for UCBAdmissions.
    assert counts.groupby("sex").sum().to_numpy().tolist() == [[1198, 1493], [557, 1278]]
    admitted = counts.Admitted / counts.sum(axis=1)
    assert (admitted["Women"] > admitted["Men"]).sum() == 4


def test_one_district_doubles_the_crime_correlation():
    crime = load("crime")
    states = crime[crime.state != "District of Columbia"]
    assert round(crime.urban.corr(crime.murder), 3) == 0.298
    assert round(states.urban.corr(states.murder), 2) == 0.15


def test_engel_fans_out_until_logs_are_taken():
    engel = load("engel").sort_values("income")

    def widening(x, y):
        residuals = y - np.polyval(np.polyfit(x, y, 1), x)
        return residuals.iloc[117:].std() / residuals.iloc[:117].std()

    assert widening(engel.income, engel.food) > 2
    assert widening(np.log(engel.income), np.log(engel.food)) < 1.5


def test_galtons_two_lines():
    galton = load("galton")
    forward = stats.linregress(galton.parent, galton.child)
    back = stats.linregress(galton.child, galton.parent)
    assert (forward.rvalue, forward.slope, back.slope) == approx((0.459, 0.646, 0.326), abs=5e-4)


def test_crime_and_engel_equal_their_source():
    crime = load("crime").drop(columns="state")
    assert crime.to_numpy() == approx(sm.datasets.statecrime.load().data[list(crime)].to_numpy())
    assert load("engel").to_numpy() == approx(sm.datasets.engel.load().data.to_numpy())


@pytest.mark.parametrize("name", ROWS)
def test_the_lists_that_labs_read_hold_what_pandas_reads(name):
    listed = pd.DataFrame(columns(name))
    pd.testing.assert_frame_equal(listed, load(name), check_dtype=False)
