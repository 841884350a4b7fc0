"""Slow, busy and restarted kernels; stored notebooks; awkward names."""

import pytest

from tools.browser import KERNEL, Notebook, course_lab
from tools.gallery import LABS

HOURS = "lab = cl.ScatterLab([2, 4, 5, 6, 8, 9], [35, 45, 48, 58, 72, 78])\nlab"
SLOW = """import time
class Slow(cl.ScatterLab):
    def drag(self, i, x, y):
        time.sleep(0.1)
        moves.append(y)
        super().drag(i, x, y)
moves = []
lab = Slow([2, 4, 5, 6, 8, 9], [35, 45, 48, 58, 72, 78])
lab"""


def test_with_a_slow_kernel_the_point_keeps_up_and_no_backlog_plays_out(notebook):
    lab = notebook.show(SLOW)
    mouse, (x, y) = notebook.page.mouse, lab.centre(5)
    mouse.move(x, y)
    mouse.down()
    for down in range(6, 151, 3):
        mouse.move(x, y + down)
        notebook.page.evaluate("new Promise(requestAnimationFrame)")
        assert lab.centre(5) == pytest.approx((x, y + down), abs=1)
    mouse.move(x, y + 170, steps=20)
    mouse.up()
    assert lab.centre(5) == pytest.approx((x, y + 170), abs=1)
    assert lab.settle().centre(5) == pytest.approx((x, y + 170), abs=1.5)
    moves = notebook.python("moves")
    assert moves == sorted(moves, reverse=True)
    assert moves[-1] == notebook.python("lab.y[5]")
    assert sum(move < moves[-1] + 4 for move in moves) < 15  # of the last twenty positions


def test_while_a_cell_runs_the_numbers_are_current_or_marked_stale(notebook):
    lab = notebook.show(HOURS)
    # Without the interpreter's lock, not even JupyterLab's thread for widgets can answer.
    busy = "import sys, time; sys.setswitchinterval(9); end = time.time() + 4\\n"
    busy += "while time.time() < end: pass\\nsys.setswitchinterval(0.005)"
    notebook.page.evaluate(f'void {KERNEL}.requestExecute({{ code: "{busy}" }})')
    notebook.page.wait_for_timeout(700)
    mouse, (x, y) = notebook.page.mouse, lab.centre(5)
    mouse.move(x, y)
    mouse.down()
    mouse.move(x, y + 150)
    mouse.up()
    lab.root.get_by_role("alert").get_by_text("out of date").wait_for()
    assert lab.number("r") == pytest.approx(notebook.python("lab.fit.r"), abs=5.1e-4)
    assert lab.number("r") < 0.9
    assert not lab.root.get_by_role("alert").is_visible()


def test_a_lab_lives_though_a_slow_browser_misses_anywidgets_deadline(notebook):
    notebook.page.evaluate(
        """() => {
            const { timeout } = AbortSignal;
            AbortSignal.timeout = () => {
                AbortSignal.timeout = timeout;
                const deadline = new AbortController();
                queueMicrotask(() => deadline.abort());
                return deadline.signal;
            };
        }"""
    )
    with notebook.page.expect_event("pageerror") as alarm:
        lab = notebook.show(HOURS)
    assert "Failed to initialize" in alarm.value.message
    lab.drag(5, 0, 150)
    assert lab.number("r") == pytest.approx(notebook.python("lab.fit.r"), abs=5.1e-4)
    assert lab.number("r") < 0.9


def test_the_notebook_does_not_take_the_labs_keys(notebook):
    lab = notebook.show(HOURS)
    before = notebook.cells()
    notebook.page.mouse.click(*lab.centre(3))
    lab.keys(["ArrowDown", "b", "d", "d"])
    assert notebook.python("lab.y[3]") == 57.5
    assert notebook.cells() == before


def test_nor_those_of_its_menus_and_buttons(notebook):
    lab = notebook.show("lab = cl.ShapesLab()\nlab")
    before = notebook.cells()
    lab.root.get_by_role("combobox").focus()
    lab.keys(["ArrowDown"])
    assert notebook.python("lab.shape") == "curve"
    lab.press("Reset")
    lab.keys(["b", "d", "d", "x"])
    assert notebook.cells() == before


@pytest.mark.parametrize("name", ["ScatterLab", "TableLab", "GuessLab"])
def test_nor_those_that_follow_a_click_anywhere_in_a_lab(notebook, name):
    lab, page = notebook.show(LABS[name]), notebook.page
    before = notebook.cells()
    for part in ".cl-task", ".cl-panel", ".cl-readouts", ".cl-message", ".cl-challenges":
        page.locator(".jp-InputPrompt").first.click()
        lab.root.locator(part).first.click(position={"x": 3, "y": 3})
        lab.keys("Female")
        assert notebook.cells() == before


def test_after_twenty_runs_two_views_of_one_lab_agree_and_a_move_is_one_message(notebook):
    for _ in range(19):
        notebook.show("lab = cl.TableLab([[1, 2], [3, 4]])\nlab.widget")
    first = notebook.show(f"{HOURS}.reset()\ndisplay(lab)\nlab")
    second = notebook.lab(1)
    notebook.page.evaluate(
        f"""void (window.heard = 0, {KERNEL}.iopubMessage.connect(
            (_, {{ header }}) => (window.heard += header.msg_type === "comm_msg")))"""
    )
    second.handle(0).evaluate("(node) => node.focus()")
    second.keys(["Shift+ArrowUp"])
    assert notebook.page.evaluate("heard") == 1
    assert first.text("b1") == second.text("b1") != "6.360"
    notebook.python("lab.move(0, 2, 35)")
    first.root.get_by_text("6.360").wait_for()
    assert second.text("b1") == "6.360"


def test_names_are_shown_as_typed(notebook):
    names = ("<b>x</b>", "$a_1$ a|b")
    lab = notebook.show(f"cl.ScatterLab([1, 2, 3], [2, 1, 4], names={names})")
    assert set(names) <= set(lab.root.locator("svg text").all_text_contents())
    lab = notebook.show(f"cl.TableLab([[1, 0], [2, 0], [0, 0]], columns={names}, names={names})")
    notebook.page.wait_for_timeout(300)  # MathJax would have run by now
    assert "Counts of <b>x</b> by $a_1$ a|b" in lab.root.inner_text()
    assert lab.root.locator("b, mjx-container").count() == 0


def assert_pictures_and_no_error_box(notebook, labs):
    stills = notebook.page.locator(".jp-CodeCell", has_text="Lab(").locator(".jp-OutputArea img")
    stills.nth(labs - 1).wait_for(state="attached")
    assert notebook.page.get_by_text("Error displaying widget").count() == 0
    assert notebook.page.locator(".cl-lab").count() == 0


def test_a_lesson_opens_with_pictures_before_and_after_it_was_run(browser, tmp_path):
    lesson, tall = "notebooks/5_08_least_squares.ipynb", {"width": 1000, "height": 14000}
    with (
        course_lab(tmp_path) as server,
        Notebook.open(browser, server, lesson, viewport=tall) as nb,
    ):
        assert_pictures_and_no_error_box(nb, labs=3)
        nb.run_all()
        lab = nb.lab(2)
        nb.command("docmanager:save")

        nb.page.evaluate(f"{KERNEL}.restart()")
        nb.wait_until_idle()
        lab.handle(0).focus()
        nb.page.keyboard.press("ArrowUp")
        lab.root.get_by_role("alert").get_by_text("run the notebook again").wait_for()
    with (
        course_lab(tmp_path) as server,
        Notebook.open(browser, server, lesson, viewport=tall) as nb,
    ):
        assert_pictures_and_no_error_box(nb, labs=3)
