import base64
import html
import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from course_kit import handout as handouts
from course_kit.cli import main
from course_kit.copies import originals
from course_lib import DataError
from course_lib.text import language
from tools.refresh_notebooks import find

LESSONS = sorted((originals() / "notebooks").glob("*.ipynb"))
NOTEBOOKS = find(originals() / "notebooks")
PICTURE = (originals() / "img" / "fitted_line.png").read_bytes()


@pytest.fixture
def page_of(tmp_path):
    def page_of(*cells, name="mine"):
        cells = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
        nbformat.write(new_notebook(cells=cells), tmp_path / f"{name}.ipynb")
        return handout(tmp_path / f"{name}.ipynb")

    return page_of


def handout(path, solutions=False):
    return handouts.handout(path, solutions).decode()


def digits(text):
    return "".join(re.findall("[0-9]", text))


def visible(page):
    return html.unescape(re.sub(r"<head>.*?</head>|<[^>]*>", "", page, flags=re.DOTALL))


def pictures(page):
    return list(map(base64.b64decode, re.findall(r'src="data:image/[\w+]+;base64,(.*?)"', page)))


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_number_picture_and_formula_reaches_the_handout(path):
    cells, page = nbformat.read(path, 4).cells, handout(path)
    cells = [cell for cell in cells if cell.metadata.get("tags") != ["notebook-only"]]
    texts = [cell.source for cell in cells if cell.cell_type == "markdown"]
    printed = digits(visible(page))
    # What paper does not show as digits: alt texts, addresses, and the numbers of a list's items.
    unseen = r"!\[.*?\]|(?<=\])\(\S*?\)|^ *\d+\. |&#\d+;|<\w[^<>$]*>|^[←\[][^\n]*ipynb\)[ →]*$"
    for paragraph in re.split(r"\n\n", "\n\n".join(texts)):
        assert digits(re.sub(unseen, "", paragraph, flags=re.M | re.S)) in printed, paragraph
    stored = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    linked = "".join(texts).count("![")
    assert len(pictures(page)) == linked + sum("image/png" in data for data in stored)
    assert "<math" in page
    text = re.sub(r"<pre.*?</pre>|<code>.*?</code>|<[^>]*>", "", page, flags=re.DOTALL)
    assert not re.findall(r"\$|\\[a-z(\[]+|\*\*|\.ipynb|Not tried yet", text)
    assert "<script" not in page


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"$\frac46$", "<mfrac><mn>4</mn><mn>6</mn></mfrac>"),
        ("[Table 2](https://example.org/1973) has 45 of 60.", "Table 2</a> has 45 of 60."),
        ("|p|n|\n|-|-|\n|$P(A|B)$|7|", "<td>7</td>"),
        ("So $x =\n12$.", "<mn>12</mn>"),
        ("**12**\n34", "</strong>\n34"),
        ("It costs $5, or $10.", "It costs $5, or $10."),
        (r"Type `$x$` or `\(x\)`.", r"<code>$x$</code> or <code>\(x\)</code>"),
        (r"$\text{a<b}$", "<mtext>a&lt;b</mtext>"),
        (r"$$\begin{aligned}a&=1\\b&=2\end{aligned}$$", "<mtable"),
    ],
)
def test_text_prints_as_jupyter_shows_it(page_of, text, expected):
    assert expected in page_of(text)


@pytest.mark.parametrize("typo", [r"\frac{1}{2", r"\frac{1}", r"\fraq12", "x^", r"\left( x", "x}"])
def test_a_latex_typo_gets_a_message(page_of, typo):
    with pytest.raises(DataError, match=rf"mine\.ipynb: .*cannot be typeset.*{re.escape(typo)}"):
        page_of(f"So ${typo}$.")


def test_linked_and_pasted_pictures_are_embedded(page_of, tmp_path):
    (tmp_path / "мій plot 1.png").write_bytes(PICTURE)
    pasted = [
        new_markdown_cell(text, attachments={"image.png": {"image/png": content}})
        for text, content in [
            ("![](attachment:image.png)", "AAAA"),
            ("<details><summary>B</summary>\n\n![](attachment:image.png)</details>", "AQEB"),
        ]
    ]
    linked = ["![$x$](мій%20plot%201.png)", "<img width=90 src='мій plot 1.png'>"]
    page = page_of(*linked, *pasted, "![On the web](https://example.org/a.png)")
    assert pictures(page) == [PICTURE, PICTURE, b"\0\0\0", b"\1\1\1"]


@pytest.mark.parametrize("name", ["absent.png", "attachment:absent.png", "marks.csv"])
def test_a_link_that_is_no_picture_gets_a_message(page_of, tmp_path, name):
    (tmp_path / "marks.csv").write_bytes(b"private")
    with pytest.raises(DataError, match="There is no picture"):
        page_of(f"![]({name})")


@pytest.mark.parametrize("given", ["en", "uk"])
def test_a_handout_takes_its_language_from_its_notebook(tmp_path, given):
    english, ukrainian = LESSONS[1], LESSONS[2].parent / "uk" / LESSONS[2].name
    main(["handout", str(ukrainian), str(english), "--lang", given, "--out", str(tmp_path)])
    first, second = (path.read_text(encoding="utf-8") for path in sorted(tmp_path.iterdir()))
    assert '<html lang="en">' in first and "<h2>Answers</h2>" in first
    assert '<html lang="uk">' in second and "<h2>Відповіді</h2>" in second
    assert language().code == given


def test_a_poll_prints_its_options_and_their_answers_at_the_end(page_of):
    option = '<details class="cl-option{}"><summary><b>{}.</b> {}</summary>\n\n{}\n\n</details>'
    poll = [("", "A", "Up", "No, look."), (" cl-right", "B", "Down", "Yes, it falls.")]
    page = page_of(new_markdown_cell("\n\n".join(option.format(*o) for o in poll)))
    order = ["A.</b> Up", "B.</b> Down", "see answer 1", "Answer 1.", "No, look", "it falls"]
    assert re.search(".*".join(order), page, re.DOTALL)
    assert "<details" not in page


def test_folded_answers_move_to_the_end(page_of):
    fold = "<details><summary>Look</summary>\n\n**B.** Since $x > 1$.\n\n</details>"
    page = page_of("Predict.", fold, "Recap.")
    places = [page.index(text) for text in ["see answer 1", "Recap.", "Answer 1.", "Since <math"]]
    assert places == sorted(places)


def test_code_and_printed_text_stay_text(page_of):
    cell = new_code_cell("print('<b>$x$')", outputs=[new_output("stream", text="<b>$x$")])
    cell.execution_count = 1
    page = page_of(cell, name="R&amp;D")
    assert "<b>" not in page and "<title>R&amp;amp;D<" in page
    assert page.count("&lt;b&gt;$x$") == 2


def test_nothing_is_overwritten(tmp_path):
    mine = tmp_path / f"{LESSONS[1].stem}.html"
    mine.write_bytes(b"mine")
    arguments = ["handout", *map(str, LESSONS[:2]), "--out"]
    with pytest.raises(SystemExit, match="already holds"):
        main([*arguments, str(tmp_path)])
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]
    main([*arguments, str(tmp_path / "нові")])
    assert len(list((tmp_path / "нові").iterdir())) == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("x,y", "not a notebook"),
        ("[]", "not a notebook"),
        ("{}", "not a notebook"),
        (nbformat.writes(new_notebook(cells=[new_code_cell("1")])), "not run"),
    ],
    ids=["csv", "list", "empty", "not run"],
)
def test_a_bad_notebook_gets_a_message_and_leaves_nothing(tmp_path, content, message):
    (tmp_path / "a.ipynb").write_text(content, encoding="utf-8")
    with pytest.raises(SystemExit, match=message):
        main(["handout", str(LESSONS[0]), str(tmp_path / "a.ipynb"), "--out", str(tmp_path / "o")])
    assert not (tmp_path / "o").exists()


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_solutions_follow_for_every_exercise_and_practice_problem(path):
    code = "\n".join(c.source for c in nbformat.read(path, 4).cells if c.cell_type == "code")
    ids = re.findall(r'^cl\.exercise\("(.*?)"', code, re.M)
    lesson, _heading, solutions = handout(path, solutions=True).partition('<h2 class="apart">')
    titles = re.findall("<h3>(.*?):", solutions)
    assert [title.split()[-1] for title in titles if "/" not in title] == ids
    assert len(titles) == len(ids) + len(re.findall(r"^cl\.practice\(", code, re.M))
    assert handout(path).startswith(lesson)
    text = re.sub(r"<pre.*?</pre>|<code>.*?</code>|<[^>]*>", "", solutions, flags=re.DOTALL)
    assert not re.findall(r"\$|\\[a-z(\[]+|\*\*", text)


def test_a_lecturers_own_exercise_gets_its_solution_from_any_folder(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "- {id: pears, title: Pears, story: Six pears., hints: [Count.], moral: Halves are equal.,"
        " questions: {half: {ask: How many are half of them, answer: 3, decimals: 0}}}"
    )
    shown = {"text/markdown": "**Exercise pears (standard): Pears**\n\nSix pears."}
    shown["text/markdown"] += "\n\nHow many are half of them"
    output = new_output("display_data", shown, metadata={"course_lib": {"lab": True}})
    cell = new_code_cell('cl.exercise("pears")', execution_count=1, outputs=[output])
    nbformat.write(new_notebook(cells=[cell]), tmp_path / "mine.ipynb")
    main(["handout", str(tmp_path / "mine.ipynb"), "--solutions", "--out", str(tmp_path)])
    text = visible((tmp_path / "mine.html").read_text(encoding="utf-8"))
    assert re.search("Solution to pears: Pears.*3.*Halves are equal", text, re.DOTALL)
    assert "Halves" not in handout(tmp_path / "mine.ipynb")

    edited = (tmp_path / "mine.yaml").read_text().replace("Six", "Eight").replace("3", "4")
    (tmp_path / "mine.yaml").write_text(edited)
    with pytest.raises(SystemExit, match="“pears” has changed since the notebook was run"):
        main(["handout", str(tmp_path / "mine.ipynb"), "--solutions", "--out", str(tmp_path / "2")])
