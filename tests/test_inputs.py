from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from course_lib import inputs, load
from course_lib.inputs import DataError, Variable
from course_lib.inputs.groups import categories


@pytest.mark.parametrize(
    "values",
    [
        [1, 2.0],
        (1, 2),
        range(1, 3),
        iter([1, 2]),
        [Decimal(1), Fraction(2)],
        np.array([1, 2], np.uint8),
        pd.Series([1, 2], dtype="Int64"),
        pd.Series([1, 2], dtype="category"),
        pd.DataFrame({"x": [1, 2]}),
    ],
)
def test_kinds_of_column(values):
    assert inputs.column(values, "x").tolist() == [1, 2]


@pytest.mark.parametrize(
    "values",
    [
        "12",
        None,
        {1, 2},
        {"a": 1},
        [1, "2"],
        [1, 2j],
        [[1, 2], [3, 4]],
        pd.Series(["1", "2"]),
        pd.Series(pd.date_range("2020", periods=2, tz="UTC")),
    ],
)
def test_what_is_no_column_of_numbers(values):
    with pytest.raises(DataError, match="“height”"):
        inputs.column(values, "height")


@pytest.mark.parametrize("kind", [list, tuple, iter, np.array, pd.Series, pd.Categorical])
def test_categories_are_sorted_and_a_rare_one_is_found(kind):
    codes, labels = categories(kind(["c", "a"] + ["b"] * 3000), "g")
    assert (codes[:3].tolist(), labels) == ([2, 0, 1], ("a", "b", "c"))


def test_categories_keep_their_own_order_and_spelling():
    assert categories(pd.Categorical(["hi", "lo"], ["lo", "hi"]), "g")[1] == ("lo", "hi")
    codes, labels = categories([10, None, 2], "g")
    assert (codes.tolist(), labels) == ([1, -1, 0], ("2", "10"))


@pytest.mark.parametrize("values", ["ab", {"a"}, 3, [["a"], ["b", "c"]], [1, "1"], np.eye(2)])
def test_what_is_no_column_of_categories(values):
    with pytest.raises(DataError, match="“g”"):
        categories(values, "g")


def test_a_unit_does_not_follow_a_conversion():
    mass = load("penguins").body_mass_g
    assert inputs.variable(mass, "y") == Variable("body mass", "g")
    assert inputs.variable(mass / 1000, "y").unit == ""


def test_given_names_and_units_win():
    found = inputs.variables(pd.Series([1], name="a"), [1], (None, "b"), ("cm", None))
    assert found == (Variable("a", "cm"), Variable("b"))
    with pytest.raises(DataError, match="two texts"):
        inputs.variables([1], [1], "ab", None)


@pytest.mark.parametrize("value", [0, 1, 95, "0.05", None, float("nan")])
def test_what_is_no_probability(value):
    with pytest.raises(DataError, match="between 0 and 1"):
        inputs.probability(value, "alpha")


def test_a_notebook_shows_only_the_message():
    assert DataError("Add a point.")._render_traceback_() == ["DataError: Add a point."]
