import shutil

import pytest
from playwright.sync_api import expect
from scipy import stats

from tools.browser import Notebook, course_lab


def test_a_point_is_dragged_and_an_exercise_checked_in_ukrainian(browser, tmp_path):
    start = "notebooks/uk/0_start_here.ipynb"
    with (
        course_lab(tmp_path, "--lang", "uk") as server,
        Notebook.open(browser, server, start) as nb,
    ):
        expect(nb.page.get_by_role("menuitem", name="Виконати")).to_be_visible()
        nb.run_all()
        lab = nb.lab()
        lab.drag(2, 20, -60)
        r = stats.pearsonr(*nb.python("[lab.x.tolist(), lab.y.tolist()]")).statistic
        assert "," in lab.text("r")
        assert float(lab.text("r").replace(",", ".")) == pytest.approx(r, abs=5.1e-4)
        lab.press("Скасувати")
        assert float(lab.text("r").replace(",", ".")) != pytest.approx(r, abs=5.1e-4)

        nb.command("notebook:insert-cell-below")
        nb.command("notebook:replace-selection", text='cl.check("5.5-2", chi2="16,67", df=4)')
        nb.command("notebook:run-cell")
        verdict = nb.page.locator(".jp-OutputArea .jp-RenderedMarkdown", has_text="chi2:")
        expect(verdict).to_contain_text("chi2: ✓ Правильно", timeout=30_000)
        expect(verdict).to_contain_text("df: ✗")
        assert nb.errors == []


def test_a_new_notebook_answers_in_ukrainian_and_an_english_lesson_in_english(browser, tmp_path):
    fit = "str(__import__('course_lib').fit_line([1, 2, 3], [1, 2, 4]))"
    with course_lab(tmp_path, "--lang", "uk") as server:
        shutil.copy(tmp_path / "notebooks/0_start_here.ipynb", tmp_path / "notebooks/mine.ipynb")
        for path, slope in [(server.write(""), "1,5"), ("notebooks/mine.ipynb", "1.5")]:
            with Notebook.open(browser, server, path) as notebook:
                assert slope in notebook.python(fit)
