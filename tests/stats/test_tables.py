"""Contingency tables and their χ² test."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from pytest import approx
from scipy import stats

from course_lib import DataError, chi_square, contingency, steps

shapes = array_shapes(min_dims=2, max_dims=2, min_side=2, max_side=5)
tables = arrays(np.int64, shapes, elements=st.integers(1, 10**6))
PLAIN = pd.DataFrame([[8, 5, 4], [3, 1, 9]], ["a", "b"], ["u", "v", "w"])


@given(tables, st.booleans())
def test_agrees_with_scipy(counts, yates):
    test = chi_square(counts, 0.01, yates, rows=["a", "b", "c", "d", "e"][: len(counts)])
    peer = stats.chi2_contingency(counts, correction=yates)
    assert [test.chi2, test.p, test.df] == approx(list(peer[:3]), abs=1e-9)
    assert test.expected == approx(peer.expected_freq)
    assert test.critical == approx(stats.chi2.isf(0.01, peer.dof))
    assert test.cramers_v == approx(stats.contingency.association(counts), abs=1e-9)


def test_independence_is_decided_exactly():
    counts = np.outer([10**6, 3 * 10**6], [10**7, 7 * 10**7])
    assert contingency(counts).independent
    assert not contingency(counts + np.eye(2)).independent


def test_no_correction_unless_asked():
    test = chi_square([[14, 6], [7, 13]])
    assert (round(test.chi2, 5), round(test.p, 6)) == (4.91228, 0.026666)
    assert "was not applied" in repr(chi_square(PLAIN, yates=True))


@pytest.mark.parametrize("turn", [np.array, np.transpose])
def test_an_empty_line_is_left_out(turn):
    test = chi_square(turn([[8, 0, 4], [3, 0, 9]]))
    assert (round(test.chi2, 5), test.df) == (4.19580, 1)
    assert "2” is empty and was left out" in repr(test)


def test_shares_of_an_empty_row_are_undefined():
    assert np.isnan(contingency([[1, 2], [0, 0]]).by_row[1]).all()


def test_a_tiny_p_is_not_zero():
    test = chi_square([[90, 10], [10, 90]])
    assert test.p == approx(1.12243e-29, rel=1e-5, abs=0) and "p < 0.001" in repr(test)


@pytest.mark.parametrize(
    ("counts", "cause"),
    [
        ([[0.4, 0.1], [0.3, 0.2]], "not a whole number"),
        ([[1, 2], [3, -4]], "row 2, column 2 is −4"),
        (np.array([[1, 2], [3, -4]]), "cannot be negative"),
        ([[1, None], [3, 4]], "missing"),
        ([[1, 2, 3]], "two rows"),
        ([1, 2, 3], "two rows"),
        ([[1, 2], [3]], "differ in length"),
        ({"a": [1, 2], "b": [3]}, "one count for each row"),
        ([[0, 0], [0, 0]], "Every count is 0"),
        ([[1, 2], [0, 0]], "undefined"),
        ([[1e308, 1e308], [1, np.inf]], "the limit"),
        (np.full((2, 2), 2**62), "the limit"),
        (np.ones((2, 500)), "identifier"),
        ([[1, 2, 3], [4, 1, 5], [5, 3, 8]], "look like totals"),
        (PLAIN.assign(Total=[17, 99]), "not the sum"),
    ],
)
def test_refusals(counts, cause):
    with pytest.raises(DataError, match=cause):
        chi_square(counts)


def margins(**options):
    cells = PLAIN.stack()
    pairs = cells.index.repeat(cells).to_frame(index=False)
    return pd.crosstab(pairs[0], pairs[1], margins=True, **options)


@pytest.mark.parametrize(
    "counts",
    [
        margins(),
        margins(margins_name="Gesamt"),
        margins().iloc[::-1, ::-1],
        PLAIN.assign(Total=[17, 13]),
        PLAIN.assign(Разом=[17, 13]).T,
    ],
)
def test_labelled_totals_are_left_out(counts):
    test = chi_square(counts)
    assert [test.chi2, test.df] == approx([stats.chi2_contingency(PLAIN).statistic, 2])
    assert "totals were left out" in repr(test)


def test_a_category_that_happens_to_be_a_sum_is_kept():
    assert contingency(PLAIN.assign(x=[17, 13])).n == 60
    doubtful = contingency(margins().rename(index={"All": "c"}, columns={"All": "x"}))
    assert doubtful.n == 120 and "if it holds totals" in repr(doubtful)


@pytest.mark.parametrize(
    ("counts", "line"),
    [
        ([[80, 20, 100], [60, 40, 100]], "last column"),
        ([[100, 80, 20], [100, 60, 40]], "first column"),
        ([[80, 20], [60, 40], [140, 60]], "last row"),
    ],
)
def test_an_unlabelled_sum_is_counted_and_pointed_out(counts, line):
    test = chi_square(counts)
    assert test.df == 2
    assert all(f"{line} is the sum of the others" in repr(shown) for shown in (test, steps(test)))


@pytest.mark.parametrize(
    "counts",
    [
        [[5, 5], [3, 3]],
        [[5, 0, 5], [3, 0, 3]],
        [[20, 10, 10], [40, 20, 20]],
        [[1, 2, 4], [2, 1, 3]],
    ],
)
def test_other_tables_get_no_such_note(counts):
    assert "sum of the others" not in repr(chi_square(counts))


RAW = pd.DataFrame(np.random.default_rng(1).integers(1, 4, (400, 2)), columns=["a", "b"])


@pytest.mark.parametrize(
    "arguments",
    [
        [RAW.a, RAW.b],
        [RAW.a.tolist(), RAW.b.tolist()],
        [RAW],
        [RAW[:6]],
        [RAW[:40] * 10],
        [RAW[:40].query("a > 1")],
        [RAW[:40].to_numpy()],
        [RAW[:40].to_dict("list")],
        [RAW[:40].replace({1: "no", 2: "yes", 3: None})],
    ],
)
def test_uncounted_observations_are_sent_to_crosstab(arguments):
    with pytest.raises(DataError, match=r"pd\.crosstab"):
        chi_square(*arguments)


def test_long_tables_of_small_counts_pass_once_their_rows_have_labels():
    counts = RAW[:40]
    peer = stats.chi2_contingency(counts).statistic
    assert chi_square(counts, rows=range(40)).chi2 == approx(peer)
    assert chi_square(counts.rename_axis("day")).chi2 == approx(peer)


def test_later_changes_to_the_input_change_nothing():
    counts = np.array([[80, 20], [60, 40]])
    table = contingency(counts)
    counts[0, 0] = 1
    assert table.counts[0, 0] == 80 and table.expected[0, 0] == 70
