from hypothesis import given
from hypothesis import strategies as st

from course_kit.site.typesetting import coloured, parsed, printed, prose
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


def test_a_formula_never_breaks_inside_brackets():
    assert len(parsed(prose("$$P(X = 1, Y = 1) = P(X = 1) P(Y = 1)$$")).find_all("math")) == 1


def test_signs_and_logarithms_are_spaced_and_a_determinants_bars_stretch():
    formula = parsed(prose(r"$a \pm b \ln x$")).mrow
    assert [part.name for part in formula] == ["mi", "mo", "mi", "mspace", "mi", "mspace", "mi"]
    bars = parsed(prose(r"$\begin{vmatrix} 1 \\ 2 \end{vmatrix}$")).find_all("mo")
    assert [bar["stretchy"] for bar in bars] == ["true", "true"]


def test_code_keeps_its_text_and_each_line_knows_its_indent():
    source = 'if a < b:\n    text = """one\n\n  <two>"""\n'
    shown = parsed(coloured(source))
    assert shown.get_text() == source
    assert [line["style"][-3:] for line in shown.select("pre > span")] == [
        "0ch",
        "4ch",
        "0ch",
        "2ch",
    ]


def test_quotation_marks_curl_in_prose_but_not_in_code():
    assert parsed(prose('"**It**" isn\'t `"x"`')).get_text() == '“It” isn’t "x"'


def test_only_the_table_in_an_output_scrolls():
    text = "Linear model\n      b   SE\n  x   2  0.5\nIt is <influential>.\n"
    shown = parsed(printed(text))
    assert shown.get_text() == text
    assert [part.get_text() for part in shown.select(".wide")] == ["      b   SE\n  x   2  0.5\n"]
