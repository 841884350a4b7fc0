"""A lecturer's own exercises, in a file beside the notebook."""

import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

import course_lib as cl
from course_lib import work
from course_lib.exercises.form import prose

GUIDE = (Path(__file__).parents[2] / "docs" / "exercises.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"(?s)```yaml\n(.*?)```", GUIDE)[1]


@pytest.fixture(autouse=True)
def lessons(tmp_path, monkeypatch):
    folder = tmp_path / "my-course" / "notebooks"
    for name in "0_start_here.ipynb", "uk/0_start_here.ipynb", "further/a.ipynb":
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    (folder / "further" / "bakery.yaml").write_text(EXAMPLE, encoding="utf-8")
    (folder / "environment.yml").write_text("name: mine\nid: bakery-1\n")
    monkeypatch.chdir(folder / "further")
    return folder


@pytest.mark.parametrize("place", ["further", ".", "uk", ".."])
def test_the_guides_example_is_found_from_anywhere_in_the_course(lessons, monkeypatch, place):
    monkeypatch.chdir(lessons / place)
    assert cl.check("bakery-1", share=0.36).marks["share"].status == "right"
    assert cl.check("bakery-1", share=0.6).marks["share"].mistakes == ("unsquared",)
    assert cl.check("bakery-2", b1=108 / 26).marks["b1"].status == "right"


def test_it_needs_no_translation_and_counts_in_progress():
    cl.set_language("uk")
    work.use(work.Store())
    try:
        assert "Rainfall and a bakery's daily sales have r = −0,6" in str(cl.exercise("bakery-1"))
        cl.check("bakery-2", b1=4.15, b0=17.38, prediction=38.15)
        row = next(line for line in str(cl.progress()).splitlines() if "| bakery |" in line)
    finally:
        work.use(None)
    assert re.findall("[✔◐○]", row) == ["○", "✔"]


def test_an_edit_shows_without_a_restart():
    assert "Rain and bread" in str(cl.exercise("bakery-1"))
    Path("bakery.yaml").write_text(EXAMPLE.replace("Rain and", "Snow and"), encoding="utf-8")
    assert "Snow and bread" in str(cl.exercise("bakery-1"))


@pytest.mark.parametrize("id", ["5.5-1", "5.5-99", "review"])
def test_it_cannot_take_an_id_of_the_course(id):
    Path("bakery.yaml").write_text(EXAMPLE.replace("bakery-2", id), encoding="utf-8")
    with pytest.raises(cl.DataError, match=rf"bakery\.yaml: {id}: id: Ids that begin"):
        cl.exercise("bakery-1")
    assert "bakery" not in str(cl.exercise("5.5-1")).lower()


def test_a_faulty_file_spoils_only_its_own_exercises():
    Path("broken.yaml").write_text("- id: broken-1\n  title: [")
    assert "Rain and bread" in str(cl.exercise("bakery-1"))
    with pytest.raises(cl.DataError, match=r"broken\.yaml cannot be read as YAML"):
        cl.exercise("broken-1")
    with pytest.raises(cl.DataError, match="bakery-1 … bakery-2"):
        cl.exercise("bakery-3")


def test_two_files_with_one_id_are_refused_unless_one_is_nearer(lessons):
    (lessons / "other.yaml").write_text(EXAMPLE.replace("Rain and", "Snow and"), encoding="utf-8")
    assert "Rain and bread" in str(cl.exercise("bakery-1"))
    (lessons / "other.yaml").rename("other.yaml")
    with pytest.raises(cl.DataError, match=r"bakery\.yaml and other\.yaml both have"):
        cl.exercise("bakery-1")


@pytest.mark.parametrize(
    "text",
    [
        "If x<y and y>z, <b>stop</b>",
        "<img src=x onerror=alert(1)>",
        "$ <script>alert(1)</script> $5",
        "``<img src=x>`",
        r"$\href{javascript:alert(1)}{x}$ [a](javascript:alert(1))",
    ],
)
def test_its_text_stays_text(text):
    story = "story: Rainfall and a bakery's daily sales have r = {r}."
    assert story in EXAMPLE
    Path("bakery.yaml").write_text(EXAMPLE.replace(story, f"story: '{text}'"), encoding="utf-8")
    page = BeautifulSoup(prose(cl.exercise("bakery-1").blocks), "html.parser")
    assert not page.select("b, img, script, [href^=javascript]")
    assert text.startswith(("$", "`")) or text in page.get_text().replace("\u200b", "")
