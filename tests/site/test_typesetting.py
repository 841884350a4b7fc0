from hypothesis import given
from hypothesis import strategies as st

from course_kit.site.typesetting import parsed, printed, prose
from course_lib.views import markup

TERMS = [
    "x",
    "=",
    "+",
    "<",
    r"\approx",
    r"\frac{a = b}{2}",
    r"\sqrt{n}",
    r"\qquad",
    "12.5",
    "S_{xy}",
]


@given(st.lists(st.sampled_from(TERMS), min_size=1, max_size=25), st.sampled_from(["$", "$$"]))
def test_cutting_a_formula_loses_nothing(terms, dollars):
    markdown = f"So {dollars}{' '.join(terms)}{dollars}."
    whole, cut = parsed(markup.typeset(markup.html([markdown]))), parsed(prose(markdown))
    assert cut.get_text() == whole.get_text()
    for kind in ("mfrac", "msqrt", "msub"):
        assert cut.find_all(kind) == whole.find_all(kind)


def test_a_chain_of_equations_can_break_before_each_later_sign():
    pieces = parsed(prose(r"$$a = b + c = 3, \qquad d = 4$$")).find_all("math")
    assert [piece.get_text() for piece in pieces] == ["a=b+c", "=3,", "d=4"]


def test_quotation_marks_curl_in_prose_but_not_in_code():
    assert parsed(prose('"**It**" isn\'t `"x"`')).get_text() == '“It” isn’t "x"'


def test_only_the_table_in_an_output_scrolls():
    text = "Linear model\n      b   SE\n  x   2  0.5\nIt is <influential>.\n"
    shown = parsed(printed(text))
    assert shown.get_text() == text
    assert [part.get_text() for part in shown.select(".wide")] == ["      b   SE\n  x   2  0.5\n"]
