import pytest
from scipy import stats


def test_freeing_the_lines_switching_the_baseline_and_dragging(notebook):
    lab = notebook.show(
        "lab = cl.InteractionLab([10, 20, 30] * 2, [3, 4, 5, 2, 2.5, 3], [*'aaabbb'])\nlab"
    )
    assert lab.number("b2") == 0.075
    lab.press("free")
    assert [lab.number(f"b{j}") for j in range(4)] == [2, -0.5, 0.1, -0.05]
    lab.press("b")
    assert [lab.number(f"b{j}") for j in range(4)] == [1.5, 0.5, 0.05, 0.05]
    assert lab.met() == [True, False, False]

    lab.drag(2, -20, 60)
    x, y = notebook.python("[lab.x.tolist(), lab.y.tolist()]")
    assert y[2] < 4.5
    assert lab.number("b3") == pytest.approx(stats.linregress(x[:3], y[:3]).slope - 0.05, abs=1e-4)


def test_each_readout_takes_one_line(notebook):
    groups = ["consumer"] * 3 + ["business"] * 3
    lab = notebook.show(f"cl.InteractionLab([10, 20, 30] * 2, [5, 4, 3, 3, 2.5, 2], {groups})")
    rows = lab.root.locator(".cl-readouts > div").all()
    assert len({round(row.bounding_box()["height"]) for row in rows}) == 1
