"""Which cells come alive, and the files that they need; and a lecturer's own lab and exercise."""

import json
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output
from playwright.sync_api import expect

import course_lib as cl
from course_kit.site.build import build
from course_kit.site.live import fetch
from course_kit.site.live.cells import live_cells
from tests.site.test_live import form_in, lab_in, ready

BAKERY = """
- id: bakery-1
  title: Rain and bread
  story: Rainfall and a bakery's daily sales have r = −0.6.
  questions:
    share: {ask: Find R²., answer: 0.36, decimals: 2, rule: R² = r²., setup: (-0.6)^2}
  hints: [Square it.]
"""


def cell(source, shown=None):
    data, metadata = shown._still(shown.screen()) if shown else ({"text/plain": "stored"}, {})
    outputs = [new_output("display_data", data, metadata=metadata)]
    return new_code_cell(source, outputs=outputs, execution_count=1)


@pytest.fixture(scope="module")
def lab_cell():
    return cell("lab = cl.TableLab(votes)\nlab", cl.TableLab([[3, 9], [8, 2]]))


def kinds(*cells):
    live = live_cells({"cells": cells}, "notebooks/mine.ipynb")
    return [live[c.id].kind if c.id in live else None for c in cells]


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ('cl.exercise("5.5-1")', "form"),
        ("cl.practice(topic)", None),
        ("import course_lib as cl\ncl.progress()", "progress"),
        ("cl.steps(lab.test)", "text"),
        ("print([np.sum(row) for row in lab.counts])", "text"),
        ("print([row / total for row in lab.counts])", None),
        ("stats.chi2_contingency(lab.counts)", None),
        ("print(1 + 1)", None),
        ("%time lab.test", None),
    ],
)
def test_a_cell_is_live_only_if_the_browser_has_all_that_it_names(lab_cell, source, kind):
    assert kinds(lab_cell, cell(source)) == ["lab", kind]


def test_a_variable_that_is_set_again_no_longer_names_the_lab(lab_cell):
    assert kinds(lab_cell, cell("lab = other"), cell("lab.test")) == ["lab", None, None]


def test_a_stored_lab_holds_its_data_unless_they_are_long():
    short, long = (cell("lab", cl.ScatterLab(*cl.cloud(0.5, n))) for n in (1000, 30_000))
    assert kinds(short, long) == ["lab", None]
    call = json.loads(short.outputs[0].metadata.course_lib.call)
    assert call["arguments"]["x"] == cl.cloud(0.5, 1000)[0].tolist()


def test_a_failed_download_is_named_and_not_cached(tmp_path, monkeypatch):
    monkeypatch.setattr(fetch, "CACHE", tmp_path)
    command = [sys.executable, "-c", "open('half', 'w'); exit('cut off')"]
    with pytest.raises(cl.DataError, match=r"(?s)pyodide could not be fetched.*cut off"):
        fetch._cached("pyodide", lambda folder: fetch._run("pyodide", command, folder))
    assert [path for path in tmp_path.iterdir() if path.is_dir()] == []


def test_a_lecturers_own_lab_and_exercise_work(page, host, lab_cell, tmp_path):
    (notebooks := tmp_path / "course" / "notebooks").mkdir(parents=True)
    (notebooks / "bakery.yaml").write_text(BAKERY, encoding="utf-8")
    sources = ['cl.exercise("bakery-1")', "import pandas\nlab.test", "cl.progress()"]
    notebook = new_notebook(cells=[lab_cell, *map(cell, sources)])
    nbformat.write(notebook, notebooks / "0_start_here.ipynb")
    build(notebooks.parent, tmp_path / "site")
    with host(tmp_path / "site") as address:
        lab = lab_in(ready(page, address), "TableLab")
        assert lab.number("n") == 22
        form = form_in(page, "bakery-1").answer(share="0.36").press("check")
        assert form.marks() == {"share": "right"}
        expect(page.get_by_role("row", name="bakery")).to_contain_text("✔")
        lab.root.locator("td input").first.fill("4")
        expect(page.locator("[data-live=text]")).to_contain_text("cannot run in a browser")
        expect(page.get_by_text("stored", exact=True).nth(1)).to_be_visible()
