import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from course_kit.cli import main
from course_kit.copies import originals
from course_kit.handout import handout

LESSONS = sorted((originals() / "notebooks").glob("*.ipynb"))


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_keeps_its_pictures_and_formulas(path):
    cells = nbformat.read(path, 4).cells
    page = handout(cells, path.stem)
    stored = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    assert page.count('src="data:image/png') == sum("image/png" in data for data in stored)
    assert "<math" in page
    text = re.sub(r"<pre.*?</pre>|<code>.*?</code>|<[^>]*>", "", page, flags=re.DOTALL)
    assert not re.findall(r"\$|\\[a-z(\[]+|\*\*|\.ipynb|Not tried yet", text)
    assert "<script" not in page


def test_folded_answers_move_to_the_end():
    fold = "<details><summary>Look</summary>\n\n**B.** Since $x > 1$.\n\n</details>"
    page = handout([new_markdown_cell(text) for text in ["Predict.", fold, "Recap."]], "")
    places = [page.index(text) for text in ["see answer 1", "Recap.", "Answer 1.", "Since <math"]]
    assert places == sorted(places)


def test_code_and_printed_text_stay_text():
    cell = new_code_cell("print('<b>$x$')", outputs=[new_output("stream", text="<b>$x$")])
    page = handout([cell], "<b>")
    assert "<b>" not in page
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
