import pytest
from scipy import stats


def test_a_guess_is_dragged_nudged_and_scored(notebook):
    lab = notebook.show("lab = cl.GuessLab()\nlab")
    r = stats.pearsonr(*notebook.python("[lab.x.tolist(), lab.y.tolist()]")).statistic
    lab.drag(0, 0, -40)
    assert lab.number("guess") > 0.2
    steps = round((r - lab.number("guess")) / 0.02)
    lab.handle(0).focus()
    lab.keys(["ArrowUp" if steps > 0 else "ArrowDown"] * abs(steps))
    assert lab.text("r") == "?"
    lab.press("Check")
    assert lab.number("r") == pytest.approx(r)
    assert lab.text("score") == "1 of 1"
    lab.press("Next cloud")
    assert (lab.text("r"), lab.number("round")) == ("?", 2)


def test_the_game_is_played_by_keyboard_alone(notebook):
    lab = notebook.show("lab = cl.GuessLab()\nlab")
    lab.root.locator(".cl-task").click()
    lab.keys(["Tab", "Tab", "Tab"])
    assert lab.focused() == "Point 1"  # the cloud, which has no handles, is no stop
    lab.keys(["Shift+ArrowUp", "Shift+Tab", "Shift+Tab", "Enter"])
    assert (lab.number("guess"), lab.focused()) == (0.2, "Check")
    assert lab.text("r") != "?"
    lab.keys(["Tab", "Enter"])
    assert lab.number("round") == 2
