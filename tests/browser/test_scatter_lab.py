import pytest
from playwright.sync_api import expect
from scipy import stats

X, Y = [2, 4, 5, 6, 8, 9], [35, 45, 48, 58, 72, 78]
HOURS = f"lab = cl.ScatterLab({X}, {Y})\nlab"


def points_checked_against_scipy(notebook, lab):
    x, y = notebook.python("[lab.x.tolist(), lab.y.tolist()]")
    line = stats.linregress(x, y)
    assert lab.number("n") == len(x) == lab.root.locator(".cl-handle").count()
    assert lab.number("r") == pytest.approx(line.rvalue, abs=5.1e-4)
    assert lab.number("r2") == pytest.approx(line.rvalue**2, abs=5.1e-4)
    assert lab.number("b1") == pytest.approx(line.slope, abs=5.1e-4)
    assert lab.number("b0") == pytest.approx(line.intercept, abs=5.1e-3)
    return x, y


def test_line_and_numbers_follow_during_a_drag_on_still_axes(notebook):
    lab = notebook.show(HOURS)
    line = lab.root.locator(".cl-marks path")
    before, other, (left, top) = line.get_attribute("d"), lab.centre(0), lab.centre(5)
    lab.drag(5, -40, 150, release=False)
    assert lab.centre(5) == pytest.approx((left - 40, top + 150), abs=1)
    assert line.get_attribute("d") != before
    x, y = points_checked_against_scipy(notebook, lab)
    assert (x[:5], y[:5]) == (X[:5], Y[:5])
    assert x[5] < 9 and y[5] < 50

    notebook.page.mouse.move(left, top + 400)
    assert lab.settle().centre(0) == pytest.approx(other)
    notebook.page.mouse.up()
    assert lab.settle().centre(0) != pytest.approx(other, abs=5)  # the axis made room below

    lab.press("Undo")
    assert points_checked_against_scipy(notebook, lab) == (X, Y)


def test_a_click_that_slips_moves_nothing(notebook):
    lab = notebook.show(HOURS)
    lab.drag(1, 1, 0)
    lab.drag(2, -2, 3)
    assert points_checked_against_scipy(notebook, lab) == (X, Y)
    assert lab.focused() == "Point 3"
    assert notebook.python("lab.cloud is lab.start")


def test_double_clicks_add_and_remove_and_reset_goes_back(notebook):
    lab = notebook.show(HOURS)
    notebook.page.mouse.dblclick(lab.centre(0)[0], lab.centre(5)[1])
    x, y = points_checked_against_scipy(notebook, lab.settle())
    assert (x[6], y[6]) == pytest.approx((2, 78), abs=0.3)
    notebook.page.mouse.dblclick(*lab.centre(1))
    assert points_checked_against_scipy(notebook, lab.settle())[0][:3] == [2, 5, 6]
    lab.press("Reset")
    assert points_checked_against_scipy(notebook, lab) == (X, Y)


def test_copied_code_makes_the_same_lab(notebook):
    lab = notebook.show(HOURS)
    lab.drag(2, 25, -60)
    dragged = points_checked_against_scipy(notebook, lab)
    lab.press("Copy as code")
    expect(lab.root.get_by_text("Copied", exact=True)).to_be_in_viewport()
    again = notebook.show(notebook.page.evaluate("navigator.clipboard.readText()"))
    assert points_checked_against_scipy(notebook, again) == dragged != (X, Y)


def test_the_keyboard_does_everything_and_a_screen_reader_hears_it(notebook):
    lab = notebook.show(HOURS)
    voice, focus = lab.root.locator("[aria-live]"), lab.root.locator(":focus")
    lab.root.get_by_role("checkbox").focus()
    lab.keys(["Tab", "Space", "Space", "Shift+Space", "ArrowUp", "Shift+ArrowRight"])
    x, y = points_checked_against_scipy(notebook, lab)
    assert (x[1], y[1]) == (4.5, 45.5)
    voice.get_by_text(f"r {lab.text('r')}").wait_for()
    lab.keys(["ArrowUp"])
    assert "Point 2 of 6: x 4.5, y 46." in lab.root.locator("[aria-live]").text_content()

    lab.keys(["Enter"])
    assert len(points_checked_against_scipy(notebook, lab)[0]) == 7
    assert focus.get_attribute("aria-label") == "Point 7"
    lab.keys(["Delete", "Delete", "Delete", "Control+z"])
    assert points_checked_against_scipy(notebook, lab)[0] == [2, 4.5, 5, 6, 8]
    lab.keys(["Tab"])
    assert focus.inner_text() == "Add point"


def test_an_emptied_plot_keeps_the_focus_explains_and_recovers(notebook):
    lab = notebook.show("lab = cl.ScatterLab([1, 2], [3, 5])\nlab")
    lab.handle(0).focus()
    lab.keys(["Delete", "Delete", "Delete"])
    assert lab.text("b1") == "undefined"
    assert "at least two" in lab.message()
    lab.keys(["Enter", "Enter", "Enter", "ArrowDown"])
    assert len(points_checked_against_scipy(notebook, lab)[0]) == 3


def test_a_finger_drags_a_point_and_not_the_page(notebook):
    lab = notebook.show(f"print('\\n' * 60)\n{HOURS}")
    touch = notebook.page.context.new_cdp_session(notebook.page)
    (x, y), top = lab.centre(5), lab.root.bounding_box()["y"]
    for kind, down in [("touchStart", 0), *(("touchMove", d) for d in range(20, 121, 20))]:
        finger = [{"x": x + 9, "y": y + down}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": finger})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    notebook.page.wait_for_timeout(100)
    assert lab.settle().centre(5) == pytest.approx((x, y + 120), abs=2)
    assert lab.root.bounding_box()["y"] == top
    assert points_checked_against_scipy(notebook, lab)[1][5] < 60


def test_a_drag_lands_under_the_pointer_on_a_scaled_page(notebook):
    lab = notebook.show(HOURS)
    lab.root.evaluate("(node) => (node.style.scale = 0.7)")
    x, y = lab.centre(2)
    lab.drag(2, 60, -50)
    assert lab.centre(2) == pytest.approx((x + 60, y - 50), abs=1.5)


def test_every_point_is_painted_during_and_after_a_drag_in_a_crowd(notebook):
    lab = notebook.show("cl.ScatterLab(*cl.cloud(0.5, 300))")

    def outlines(selector):
        paths = lab.root.locator(selector).evaluate_all(
            "(all) => all.map((p) => p.getAttribute('d'))"
        )
        return sorted("".join(paths).split("M"))

    for i in 7, 200:
        lab.drag(i, 60, -400, release=False)
        assert outlines(".cl-crowd path, .cl-chosen") == outlines(".cl-handle")
        notebook.page.mouse.up()  # at the edge, so the axis grows and every point moves
        lab.settle()
        assert outlines(".cl-crowd path, .cl-chosen") == outlines(".cl-handle")
    assert lab.handle(0).is_visible()


def test_a_crowd_is_sampled_but_counted_whole(notebook):
    lab = notebook.show(
        "import numpy as np\nx = np.arange(5000)\nlab = cl.ScatterLab(x, x % 97 + x / 50)\nlab"
    )
    assert lab.root.locator(".cl-handle").count() == 2000
    assert lab.number("n") == 5000
    assert "sample of 2,000" in lab.message()
