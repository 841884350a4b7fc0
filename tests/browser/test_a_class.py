"""The whole way: from a lecturer's own exercise, through a student's page, to the marks."""

import csv
import re
import zipfile
from pathlib import Path

import nbformat
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_notebook

from course_kit.cli import main
from course_kit.launch import START_PAGE
from course_kit.updates import Update
from tools.browser import Notebook, course_lab
from tools.forms import FormView
from tools.refresh_notebooks import METADATA

GUIDE = (Path(__file__).parents[2] / "docs" / "exercises.md").read_text(encoding="utf-8")


def test_an_own_exercise_is_answered_handed_in_and_marked(browser, tmp_path, monkeypatch):
    course, student = tmp_path / "course", tmp_path / "my-course"
    (course / "notebooks").mkdir(parents=True)
    (course / START_PAGE).touch()
    entries, code = (
        re.search(rf"(?s)```{sort}\n(.*?)```", GUIDE)[1] for sort in ("yaml", "python")
    )
    (course / "notebooks/bakery.yaml").write_text(entries, encoding="utf-8")
    homework = new_notebook(cells=[new_code_cell(code)], metadata=METADATA)
    nbformat.write(homework, course / "notebooks/homework.ipynb")

    Update(course, student).run()
    with (
        course_lab(student) as server,
        Notebook.open(browser, server, "notebooks/homework.ipynb") as notebook,
    ):
        notebook.run_all()
        form = FormView.of(notebook, "bakery-1")
        assert "Square it." in form.answer(share="0,6").press("check").said("share")
        form.root.get_by_text("Wetter days").click()
        assert form.answer(share="36%").press("check").marks()["share"] == "right"

    monkeypatch.chdir(course)
    with zipfile.ZipFile("submissions.zip", "w") as archive:
        archive.write(student / "my-work.json", "Аб Вг_412_assignsubmission_file/my-work.json")
    Path("class.csv").write_text(
        "Email address,Name\na@example.org,Аб Вг\nb@example.org,Де Жз\n", "utf-8"
    )
    main(
        [
            "mark",
            "submissions.zip",
            "--exercises",
            "bakery",
            "--roster",
            "class.csv",
            "--out",
            "out",
        ]
    )

    with Path("out/marks.csv").open(encoding="utf-8-sig") as file:
        present, absent = csv.DictReader(file)
    asked = (
        "Identifier",
        "Grade",
        "Points",
        "Out of",
        "Right at the first try",
        "Right at a later try",
    )
    assert [present[title] for title in asked] == ["a@example.org", "40", "2", "5", "1", "1"]
    assert (absent["Identifier"], absent["Grade"]) == ("b@example.org", "")
    report = BeautifulSoup(Path("out/report.html").read_bytes(), "html.parser")
    assert "This is the size of r. Square it." in report.select_one(".mistakes").get_text()
    assert [item.get_text() for item in report("li")] == ["b@example.org · Де Жз"]
