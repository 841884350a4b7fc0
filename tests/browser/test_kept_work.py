"""Work outlives the server, and a saved notebook shows it."""

import contextlib
import json
import os
import signal

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from course_kit.copies import originals
from course_kit.notebooks import WIDGET_VIEW
from course_kit.updates import Update
from tests.browser.test_slides import present
from tools.browser import LabView, Notebook, course_lab
from tools.forms import FormView

TYPED = [[11, 12, 13, 14], [21, 22, 23, 24], [31, 32, 33, 94]]
TABLE = "lab = cl.TableLab([[10, 20], [30, 40]])\nlab"
RESTORE = "Restore my work"
CHI_SQUARE = "notebooks/5_05_chi_square_test.ipynb"
MATRIX = "notebooks/uk/further/1_by_hand_and_by_matrix.ipynb"


def go_to(notebook, code):
    """Scrolls to the cell that holds this code: JupyterLab draws only those near the window."""
    (index,) = (
        i for i, cell in enumerate(notebook.cells()) if cell[0] == "code" and code in cell[1]
    )
    script = "(i) => jupyterapp.shell.currentWidget.content.scrollToItem(i, 'start')"
    notebook.page.evaluate(script, index)
    return notebook.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]')


def lab_in(notebook, name):
    return LabView(go_to(notebook, f"cl.{name}(").locator(".cl-lab")).settle()


def form(notebook, id):
    go_to(notebook, f'cl.exercise("{id}")')
    return FormView.of(notebook, id)


def type_a_table(notebook):
    lab = lab_in(notebook, "TableLab")
    for label in "Add row", "Add column", "Add column":
        lab.press(label)
    lab.root.locator("td input").first.click()
    lab.keys(["ControlOrMeta+a", *"\t".join(str(count) for row in TYPED for count in row)])
    assert lab.number("n") == 330


def check_the_table(notebook):
    lab = lab_in(notebook, "TableLab")
    assert lab.number("n") == 200
    lab.press(RESTORE)
    assert notebook.python("lab.counts.tolist()") == TYPED


def kill(server, *notebooks):
    """With no warning, and with nothing saved by JupyterLab."""
    kernels = [notebook.python("__import__('os').getpid()") for notebook in notebooks]
    for pid in server.process.pid, *kernels:
        os.kill(pid, getattr(signal, "SIGKILL", signal.SIGTERM))


@contextlib.contextmanager
def lessons(browser, folder, *paths, plain=False):
    """A server, and these notebooks in it, each after Run All."""
    with contextlib.ExitStack() as stack:
        server = stack.enter_context(course_lab(folder, plain=plain))
        notebooks = [stack.enter_context(Notebook.open(browser, server, path)) for path in paths]
        for notebook in notebooks:
            notebook.run_all()
        yield server, *notebooks


def test_a_table_and_two_answers_outlive_a_killed_server(browser, tmp_path):
    with lessons(browser, tmp_path, CHI_SQUARE) as (server, lesson):
        type_a_table(lesson)
        form(lesson, "5.5-2").answer(chi2="16,67", df="4").press("check")
        form(lesson, "5.5-4").answer(df="2").press("check").press("hint")
        marks = form(lesson, "5.5-4").marks()
        kill(server, lesson)
    with lessons(browser, tmp_path, CHI_SQUARE) as (server, lesson):
        check_the_table(lesson)
        first = form(lesson, "5.5-2")
        expect(first.field("chi2")).to_have_value("16,67")
        assert (first.marks()["chi2"], first.marks()["df"]) == ("right", "wrong")
        second = form(lesson, "5.5-4")
        expect(second.field("df")).to_have_value("2")
        assert second.marks()["df"] == marks["df"] is not None
        expect(second.root).to_contain_text("Hint 1")


def test_two_open_lessons_lose_nothing_even_in_plain_jupyter(browser, tmp_path):
    Update(originals(), tmp_path).run()
    with lessons(browser, tmp_path, CHI_SQUARE, MATRIX, plain=True) as (server, one, other):
        form(one, "5.5-2").answer(df="1").press("check")
        form(other, "matrix-3").answer(b1="0,25").press("check")
        type_a_table(one)
        line = lab_in(other, "LeastSquaresLab")
        line.drag(0, 0, -40)
        dragged = line.root.locator(".cl-readouts").inner_text()
        form(one, "5.5-4").answer(df="7")  # and not checked
        kill(server, one, other)
    assert list(tmp_path.rglob("my-work*")) == [tmp_path / "my-work.json"]
    with lessons(browser, tmp_path, CHI_SQUARE, MATRIX) as (server, one, other):
        check_the_table(one)
        assert form(one, "5.5-2").marks()["df"] == "right"
        expect(form(one, "5.5-4").field("df")).to_have_value("7")
        expect(form(other, "matrix-3").field("b1")).to_have_value("0,25")
        line = lab_in(other, "LeastSquaresLab")
        assert line.root.locator(".cl-readouts").inner_text() != dragged
        line.press("Відновити мою роботу")
        assert line.root.locator(".cl-readouts").inner_text() == dragged


def test_present_shows_no_earlier_work_and_leaves_it_kept(browser, tmp_path):
    with course_lab(tmp_path) as server:
        path = server.write(f'{TABLE}\ndisplay(cl.exercise("5.5-2"), lab)')
        with Notebook.open(browser, server, path) as notebook:
            notebook.run_all()
            FormView.of(notebook).answer(df="4").press("check").press("solution")
            notebook.lab().type("Row 1, Column 1", "7")
            present(notebook)
            shown = FormView.of(notebook)
            expect(shown.field("df")).to_have_value("")
            expect(shown.root.locator(".cl-help")).to_have_text("")
            expect(notebook.lab().root.get_by_role("button", name=RESTORE)).to_have_count(0)
            notebook.command("deck:stop")
            notebook.run_all()
            expect(FormView.of(notebook).field("df")).to_have_value("4")
            notebook.lab().press(RESTORE)
            assert notebook.lab().number("n") == 97


def test_the_strip_offers_each_sitting_and_reset_destroys_none(notebook):
    lab = notebook.show(TABLE)
    expect(lab.root.get_by_role("button", name=RESTORE)).to_have_count(0)
    lab.type("Row 1, Column 1", "7")
    lab.press("Reset")
    lab.type("Row 1, Column 1", "8")
    lab = notebook.show(TABLE)
    assert lab.number("n") == 100
    lab.press(RESTORE)
    assert lab.number("n") == 98
    lab.root.get_by_role("combobox").select_option(index=1)
    lab.press(RESTORE)
    assert lab.number("n") == 97
    assert Axe().run(notebook.page, context=".cl-lab").violations_count == 0


def saved_output(server, path):
    (output,) = json.loads((server.folder / path).read_bytes())["cells"][0]["outputs"]
    return output


@pytest.mark.parametrize("plain", [False, True], ids=["course lab", "plain JupyterLab"])
def test_a_saved_notebook_reopens_on_the_lab_as_it_was_saved(browser, tmp_path, plain):
    with course_lab(tmp_path, plain=plain) as server:
        path = server.write(TABLE)
        with Notebook.open(browser, server, path) as notebook:
            notebook.run_all()
            lab = notebook.lab()
            notebook.command("docmanager:save")
            before = saved_output(server, path)["data"]
            lab.type("Row 1, Column 1", "77")
            notebook.command("docmanager:save")
            after = saved_output(server, path)["data"]
            assert WIDGET_VIEW not in before | after
            assert "N = 167" in "".join(after["text/plain"])
            assert before["image/png"] != after["image/png"]
            lab.type("Row 1, Column 1", "78")  # it is still live
            assert lab.number("n") == 168
        with Notebook.open(browser, server, path) as notebook:
            picture = notebook.page.locator(".jp-OutputArea img")
            assert picture.get_attribute("src").endswith(after["image/png"])
            notebook.run_all()
            notebook.lab().press(RESTORE)
            assert notebook.lab().number("n") == 168


@pytest.mark.parametrize("full_screen", [False, True])
def test_the_offer_after_reset_moves_neither_the_picture_nor_the_button(notebook, full_screen):
    lab = notebook.show("cl.ScatterLab([1, 2, 3, 4], [2, 3, 5, 4])")
    parts = lab.root.locator(".cl-picture"), lab.root.get_by_role("button", name="Reset")
    lab.drag(1, 0, -30)
    if full_screen:
        lab.press("Full screen")
        lab.root.get_by_role("button", name="Leave full screen").wait_for()
    try:
        parts[1].hover()
        before = [pytest.approx(part.bounding_box(), abs=1) for part in parts]
        lab.press("Reset")
        expect(lab.root.get_by_role("button", name=RESTORE)).to_be_visible()
        assert [part.bounding_box() for part in parts] == before
    finally:
        if full_screen:
            lab.press("Leave full screen")


def test_a_returning_student_meets_the_offer_above_the_picture(notebook):
    code = "cl.ScatterLab([1, 2, 3, 4], [2, 3, 5, 6])"
    notebook.show(code).drag(1, 0, -30)
    root = notebook.show(code).root
    offer, picture = root.get_by_role("button", name=RESTORE), root.locator(".cl-picture")
    assert offer.bounding_box()["y"] < picture.bounding_box()["y"]
