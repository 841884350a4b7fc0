from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import course_lib as cl
from course_lib.exercises import answer_line
from course_lib.exercises.answers import read_number
from course_lib.exercises.questions import Mistake, Number, Status

O, E = np.array([[30, 10], [20, 40]]), np.array([[20, 20], [30, 30]])  # noqa: E741


def mark(id, **answer):
    return cl.check(id, **answer).marks[next(iter(answer))]


@pytest.mark.parametrize(
    "typed",
    [
        0.75,
        "0.75",
        "0,75",
        " ,75 ",
        "3/4",
        "3 / 4",
        "75%",
        "75,0 %",
        "7.5e-1",
        Fraction(3, 4),
        Decimal("0.75"),
        np.float32(0.75),
        np.array([0.75]),
    ],
)
def test_a_number_is_understood_however_it_is_written(typed):
    assert read_number(typed) == 0.75


def test_signs_and_thousands():
    assert read_number("−1,5") == read_number("–3/2") == -1.5
    assert read_number("3,841") == 3.841
    assert read_number("1,370", thousands=True) == read_number("1 370") == 1370
    assert read_number("1,348.32") == 1348.32


def test_a_bare_comma_gets_a_hint():
    found = mark("5.7-1", share=(0, 64))
    assert found.status == Status.UNREAD
    assert "comma" in found.message


@pytest.mark.parametrize(
    "typed",
    [
        "many",
        "1/0",
        "0/0",
        "1e999999999",
        "9" * 5000,
        10**400,
        np.nan,
        np.inf,
        True,
        [1, 2],
        1j,
        np.ones(3),
    ],
    ids=lambda typed: type(typed).__name__,
)
def test_what_is_not_one_number_is_said_to_be_so(typed):
    assert mark("5.5-2", chi2=typed).status == Status.UNREAD


@given(
    st.recursive(
        st.none() | st.floats() | st.integers() | st.text(),
        lambda inner: st.lists(inner) | st.tuples(inner, inner),
        max_leaves=4,
    )
)
def test_no_answer_makes_check_raise(answer):
    for id, name in [("5.5-2", "chi2"), ("5.5-2", "decision"), ("5.5-7", "lab")]:
        assert (
            f"`{name}`" in str(cl.check(id, **{name: answer}))
            or mark(id, **{name: answer}).status == Status.BLANK
        )


@pytest.mark.parametrize(
    ("id", "name", "value", "mistake"),
    [
        ("5.5-2", "chi2", stats.chi2_contingency(O).statistic, "yates"),
        ("5.5-2", "chi2", ((O - E) ** 2 / O).sum(), "divided-by-o"),
        (
            "5.5-2",
            "chi2",
            stats.chi2_contingency([[75, 25], [100 / 3, 200 / 3]], False).statistic,
            "row-percentages",
        ),
        ("5.5-1", "df", 12, "rows-by-columns"),
        ("5.9-3", "b1", stats.linregress([3, 4, 7, 8, 8], [1, 2, 3, 4, 5]).slope, "x-y-swapped"),
        ("5.9-3", "b1", 1.8, "b0-b1-swapped"),
        ("5.9-3", "r", 0.8909, "r-squared"),
        ("5.9-3", "r2", 0.9439, "r"),
        ("5.9-1", "ssr", 200, "ssr-sse-swapped"),
        ("5.9-2", "r", 0.9, "sign"),
        ("5.7-5", "t", 0.3 * (27 / 0.91) ** 0.5, "n"),
        ("5.7-5", "critical", stats.t.isf(0.05, 25), "one-sided"),
        ("5.3-3", "conditional", "18/90", "reversed"),
        ("5.3-3", "conditional", "18/800", "joint"),
        ("5.3-3", "conditional", 90, "percentage"),
        ("5.5-4", "critical", 5.991, "tail-0.05"),
        ("5.7-5", "critical", stats.t.isf(0.005, 25), "tail-0.005"),
        ("5.3-1", "marginal", 0.375, "row-marginal"),
        ("5.3-1", "marginal", 90, "count"),
        ("5.10-6", "dummies", 4, "k-dummies"),
        ("5.10-2", "b1", 30, "group-mean"),
    ],
)
def test_a_mistake_really_made_is_named(id, name, value, mistake):
    assert mark(id, **{name: value}).mistakes == (mistake,)


@pytest.mark.parametrize(
    ("value", "status"),
    [
        (16.67, "right"),
        ("50/3", "right"),
        (16.7, "coarse"),
        (17, "coarse"),
        (16.66, "wrong"),
        (16.68, "wrong"),
        (16, "wrong"),
        (..., "blank"),
        ("...", "blank"),
    ],
)
def test_digits(value, status):
    assert mark("5.5-2", chi2=value).status == status
    assert "16.67" not in str(cl.check("5.5-2", chi2=value))


def test_a_mistake_is_named_even_when_rounded_too_far():
    assert mark("5.3-3", conditional=0.02).mistakes == ("joint",)


def test_rounding_is_offered_as_a_cause_only_if_the_answer_rounds_that_way():
    assert "rounded" not in mark("logs-2", change=0.3).message  # the answer is 0.350
    assert "rounded" in Number("", 0.32, 2, [Mistake("a", 0.3, "")]).mark(0.3).message


def test_an_added_slope_term_is_described_by_its_sign():
    message = mark("5.8-2", b0=47).message
    assert "You added" in message
    assert "negative" not in message


def test_a_choice_says_to_give_a_number():
    for shown in (cl.exercise("5.5-3"), cl.check("5.5-3"), cl.check("5.5-2", df=1)):
        assert str(shown).count("give its number") == 1
    assert "give its number" not in str(cl.exercise("5.7-3")) + str(cl.check("5.7-3"))


def test_whole_working_needs_no_decimals_kept():
    assert not any("Keep at least" in str(cl.exercise(f"5.10-{i}")) for i in (2, 3, 4))
    assert "Keep at least" in str(cl.exercise("5.5-2"))


def test_two_mistakes_with_one_value_are_both_named():
    found = Number("", 1, 2, [Mistake("a", 2, "First."), Mistake("b", 2.001, "Second.")]).mark(2)
    assert found.mistakes == ("a", "b")
    assert "- First.\n- Second." in found.message


def test_data_on_which_a_mistake_looks_right_are_not_telling():
    assert not Number("", 1, 2, [Mistake("a", 1.004, "")]).is_telling


def test_a_partial_answer_is_marked_part_by_part():
    verdict = cl.check("5.5-2", chi2=16.67, df=4)
    assert [m.status for m in verdict.marks.values()] == [
        "blank",
        "right",
        "wrong",
        "blank",
        "blank",
    ]
    assert not verdict.correct


@pytest.mark.parametrize("typed", [0, 5, -1, 1.5, "b", True])
def test_a_choice_takes_an_options_number(typed):
    assert mark("5.5-3", meaning=typed) == (
        Status.UNREAD,
        "Give the number of one option, from 1 to 4.",
        (),
    )


def test_an_open_question_shows_its_checklist_but_not_the_proof():
    shown = str(cl.check("5.9-7", done=True))
    assert "A full answer does each of these" in shown
    assert "$$" not in shown
    assert mark("5.9-7", done=False).status == Status.BLANK


def test_the_wrong_lab_or_an_empty_one_gets_a_message():
    assert "cl.ScatterLab(" in mark("5.7-6", lab=cl.TableLab([[1, 2], [3, 4]])).message
    assert "cl.TableLab(" in mark("5.5-7", lab=cl.ScatterLab([1, 2], [3, 4])).message
    assert "are equal" in mark("5.7-6", lab=cl.ScatterLab([1, 1], [3, 4])).message


@pytest.mark.parametrize("call", [cl.exercise, cl.check, cl.hint, cl.solution, answer_line])
def test_an_unknown_id_lists_the_valid_ones(call):
    with pytest.raises(cl.DataError, match=r"5\.5-1, 5\.5-2, .*5\.5-8\."):
        call("5.5-9")
    with pytest.raises(cl.DataError, match=r"5\.1-1 … 5\.1-8, .*5\.10-1 … .*review-12"):
        call(5.5 - 2)


def test_an_unknown_or_missing_name_lists_the_valid_ones():
    for attempt in (lambda: cl.check("5.7-3", cov=1), lambda: cl.check("5.7-3", 1)):
        with pytest.raises(cl.DataError, match=r"covariance=\.\.\., r=\.\.\."):
            attempt()


@pytest.mark.parametrize("n", [0, 4, "1", 1.5])
def test_a_hint_out_of_range_says_how_many_there_are(n):
    with pytest.raises(cl.DataError, match="1 to 3"):
        cl.hint("5.5-2", n)


@pytest.mark.parametrize("typed", ["1 1/2", "3 4", "12 50", "1 2500", "0.5 2"])
def test_two_numbers_are_not_joined_into_one(typed):
    with pytest.raises(cl.DataError):
        read_number(typed)
