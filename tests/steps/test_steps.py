"""What the worked solutions say. The figures are the syllabus's."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import course_lib as cl
from course_lib.views.document import literal

HOURS = cl.fit_line([2, 4, 5, 6, 8, 9], [35, 45, 48, 58, 72, 78], units=("h", "points"))
EXAM = cl.fit_line([1, 3, 5, 7, 9], [52, 61, 65, 69, 78])
MODE = [[80, 20], [60, 40]]
SALARIES = cl.anova([38, 42, 47, 53], list("AABB"))
DAYS = {"days": [3, 4, 5, 2, 2.5, 3], "km": [10, 20, 30] * 2, "to": ["home"] * 3 + ["work"] * 3}
SIX = {"y": [3, 5, 4, 9, 8, 13], "x": [1, 2, 3, 4, 5, 6], "g": list("bbbccc")}
SIX |= {"z": [2, 7, 1, 8, 2, 9], "w": [3, 1, 4, 1, 5, 9], "h": list("pqpqpq")}


def page(result, *sections, **options):
    return cl.steps(result, *sections, **options)._repr_markdown_().replace("{,}", ",")


def has(text, *pieces):
    assert [piece for piece in pieces if piece not in text] == []


def test_the_lectures_line():
    text = page(HOURS, at=7)
    has(text, "| 34 | 336 | 2,116 | 226 | 20,186 |", r"\frac{1,272}{200} = 6.36$", "= 19.96$")
    has(text, "|t| = 15.77 > 2.776", "= 1,348.32$", "= 21.68$", "= 0.9842$", "= 248.77$")
    has(text, "= 64.48$", "lies within")
    has(page(HOURS, "correlation"), "= 0.9921$")


@pytest.mark.parametrize(
    ("language", "units", "words"),
    [
        (
            "en",
            ("hours", "points"),
            ["of 1 in “x (hours)”", "of 6.36 in “y (points)”, on average."],
        ),
        ("uk", ("hours", "points"), ["«x (год)» на 1 пов", "«y (бали)» у середньому на 6,36.\n"]),
        ("uk", ("франки", "тис."), ["«x (франки)» на 1 пов", "«y (тис.)» у середньому на 6,36.\n"]),
    ],
)
def test_a_unit_stands_beside_its_name_and_never_after_a_number(language, units, words):
    cl.set_language(language)
    has(page(cl.fit_line(HOURS.x, HOURS.y, units=units), "conclusion"), *words)


@pytest.mark.parametrize("sections", [(), ("expected",), ("statistic",), ("test", "strength")])
@pytest.mark.parametrize("counts", [[[3, 0, 1], [1, 0, 3]], [[80, 20, 100], [60, 40, 100]]])
def test_a_tests_notes_are_shown_once_whatever_the_sections(counts, sections):
    test = cl.chi_square(counts, yates=True)
    text = page(test, *sections)
    assert {text.count(literal(note)) for note in test.notes} == {1}


def test_an_extrapolation_with_its_prediction_interval():
    has(page(EXAM, at=15), "= 95$", "extrapolation", "= 83.82$", "= 106.18$")
    has(page(EXAM, at=0, alpha=0.1), "at x = 0", "90% intervals")
    assert "interval" not in page(EXAM, "prediction", at=10)


def test_the_matrix_form_comes_only_when_chosen():
    has(page(EXAM, "matrix"), r"5 & 25 \cr 25 & 165", r"325 \cr 1,745", "= 200$", "= 50$", "= 3$")
    assert "matrix" not in page(EXAM)


def test_sections_bring_their_working_once_and_nothing_else():
    text = page(HOURS, "test", "correlation", "test")
    assert text == page(HOURS, "test")
    assert text.count("**The sums**") == text.count("$$r =") == 1
    assert "b_1" not in text
    assert "y^2" not in page(HOURS, "line")


def test_a_large_offset_is_worked_from_deviations():
    has(page(cl.fit_line(HOURS.x + 1e9, HOURS.y)), "deviations", r"56 + 6.36(x - \bar x)")


def test_grouped_data_give_the_line_of_the_repeated_points():
    grouped = page(cl.fit_line([1, 2, 3], [2, 5, 6], counts=[2, 1, 2]), "line")
    has(grouped, "Σf = 5", r"\hat y = 0.2 + 2x")


def test_the_lectures_table():
    text = page(cl.chi_square(MODE))
    has(text, r"\frac{100 \cdot 140}{200} = 70$", "1.4286 + 3.3333", "9.524 > 3.841", "0.00203")
    has(page(cl.chi_square(MODE, yates=True)), "= 8.595$", r"\frac{9.524}{200", "= 0.2182$")
    has(page(cl.contingency(MODE)), "| 0.4 | 0.1 | 0.5 |", "| 0.8 | 0.2 |", "| 0.5714 | 0.3333 |")


def test_a_close_decision_shows_the_digits_that_decide_it():
    for factor, sign in ((1.0001, ">"), (0.9999, "≤")):
        text = page(EXAM, "test", alpha=EXAM.p * factor)
        t, critical = text.split("|t| = ")[1].split(",")[0].split(f" {sign} ")
        assert (float(t) > float(critical)) == (sign == ">")


def test_groups_are_read_as_dummies():
    has(page(SALARIES), "baseline is “A”", r"\hat y = 40 + 10D$", r"\frac{100}{13} = 7.692")
    has(page(SALARIES), "do not reject", "does not prove")


def test_a_shuffle_test_counts_the_data_as_one_more():
    test = cl.shuffle_test(HOURS, shuffles=99, seed=1)
    has(page(test), rf"\frac{{{test.extreme} + 1}}{{99 + 1}}", "**reject H₀**")


def test_a_model_is_read_in_words():
    text = page(cl.fit_model("days ~ to * km", DAYS))
    has(text, "baseline of “to” is “home”", r"\hat y = 2 + 0.1x", r"\hat y = 1.5 + 0.05x")
    has(text, "for “work”, minus that for “home”. It applies where “km” = 0.", "mean nothing")
    has(text, "on average. It applies where “to” = “home”.", "minus the slope for “home”")
    assert "SE |" not in text


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("y ~ x - 1", "**uncentred**"),
        ("y ~ g + x", "held fixed"),
        ("y ~ g - 1", "= 10. This is the predicted “y”. It applies where “g” = “c”."),
        ("y ~ x + I(x**2)", "read them together"),
        ("np.log(y) ~ g", "a factor of 2.499"),  # the cube root of 9·8·13 / (3·5·4)
        ("y ~ 1", "no predictor"),
        ("y ~ x * z", "The slope on “x” changes by this much for each rise of 1 in “z”."),
        ("y ~ g * h", "the gap from “b” to “c” for “q”, minus the same gap for “p”."),
        ("y ~ x:z:w", "read it from a plot"),
    ],
)
def test_each_kind_of_term_has_its_reading(formula, words):
    has(page(cl.fit_model(formula, SIX)), words)


def test_nested_models_and_forecasts():
    models = cl.fit_model("y ~ 1", SIX), cl.fit_model("y ~ g", SIX)
    has(page(cl.compare_models(*models)), r"\frac{70 - 16}{1}", "F = 13.5 > 7.709")
    has(page(cl.forecast_errors([10, 20], [11, 16])), "= 1.5$", "= 2.5$", "= 8.5$", "= 15%")


@pytest.mark.parametrize(
    ("result", "words"),
    [
        (cl.fit_line([1, 3], [2, 7]), "a test needs three"),
        (cl.fit_line([1, 2, 4], [0.1] * 3), "r is undefined"),
        (cl.fit_line([1, 2, 3], np.array([1, 2, 3]) * 0.1), "exactly on a line"),
        (cl.fit_line([1e9 + 0.1, 1e9 + 0.2, 1e9 + 0.4], [1, 2, 4]), "There is no test"),
        (cl.fit_line([1, 2, 3, 4, 5], [2, 4, None, 5, 9]), "1 row with a missing value"),
        (cl.anova([0.1] * 3 + [0.7] * 3, list("aaabbb")), "F is not finite"),
        (cl.anova([1, 2], list("ab")), "Each group has one value"),
        (cl.contingency([[8, 0, 4], [3, 0, 9]]), "empty row or column is undefined"),
        (cl.chi_square([[8, 0, 4], [3, 0, 9]]), "was left out"),
        (cl.chi_square([[3, 1], [1, 3]]), "5 in 4 cells"),
        (cl.forecast_errors([0, 1], [1, 1]), "MAPE is undefined"),
    ],
)
def test_what_is_undefined_is_explained(result, words):
    has(page(result), words)


@pytest.mark.parametrize(
    ("result", "words"),
    [
        (cl.fit_line([1, 2, 3], [6, 5, 1]), "a fall of 2.5"),
        (cl.fit_line([1, 2, 3], [1, 4, 1]), "The line is flat"),
        (cl.shuffle_test(cl.fit_line([1, 2, 3], [1, 4, 1]), seed=1), "**do not reject H₀**"),
        (cl.forecast_errors(pd.Series([1, 2], name="rain"), [2, 2]), "the actual “rain”"),
        (
            cl.compare_models(*(cl.fit_model(f, SIX) for f in ("y ~ g", "y ~ g + w"))),
            "Chance could lower SSE",
        ),
    ],
)
def test_the_words_follow_the_result(result, words):
    has(page(result), words)


def test_steps_need_no_pandas_and_reach_scipy_only_through_the_tails():
    code = """
import sys
from course_lib.stats import tails
sys.modules.update(dict.fromkeys(["pandas", "matplotlib", "scipy", "scipy.special"]))
import course_lib as cl
line, test = cl.fit_line([1, 2, 3, 4], [1, 3, 2, 5]), cl.chi_square([[80, 20], [60, 40]])
results = line, test, cl.anova([38, 42, 47, 53], list("AABB")), cl.shuffle_test(test, 99)
print(sum("reject H" in repr(cl.steps(result)) for result in results))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "4"


def test_a_half_is_rounded_up_whatever_floating_point_made_of_it():
    fit = cl.fit_line(range(400), [50] * 399 + [50.153])  # ȳ is exactly 50.0003825
    has(page(fit, "line"), r"\frac{20,000.153}{400} = 50.000383$")


def test_long_data_are_abridged():
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(2, 50_000))
    table = cl.chi_square(rng.integers(1, 9, (200, 200)))
    for result in (cl.fit_line(x, y), cl.anova(y, np.arange(len(y)) % 200), table):
        text = page(result)
        assert "⋯" in text
        assert len(text) < 6000


def test_names_never_enter_as_markup():
    names = ("<b>{x}</b>", "$a|b$")
    results = [
        cl.fit_line([1, 2, 3], [1, 3, 2], names=names, units=names),
        cl.chi_square([[1, 0, 2], [3, 0, 4]], rows=names, columns=["a", *names], names=names),
        cl.anova([1, 2, 3, 5], names * 2, names=names),
        cl.fit_model("y ~ g * x", SIX | {"g": names * 3}),
    ]
    for text in map(page, results):
        assert "{x}" in text
        assert "<b>" not in text
        assert "a|b" not in text


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        ((HOURS, "slope"), {}, '"line", "correlation"'),
        ((HOURS, 7), {}, "no section"),
        ((HOURS, "prediction"), {}, "at=7"),
        ((HOURS,), {"at": [1, 2]}, "one number"),
        ((HOURS,), {"alpha": 5}, "between 0 and 1"),
        ((SALARIES,), {"at": 1}, "fit_line"),
        ((cl.chi_square(MODE),), {"alpha": 0.01}, "α = 0.05"),
        ((MODE,), {}, "takes a result"),
    ],
)
def test_a_wrong_request_says_how_to_mend_it(arguments, options, words):
    with pytest.raises(cl.DataError, match=words):
        cl.steps(*arguments, **options)
