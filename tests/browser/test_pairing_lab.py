import pytest
from scipy import stats


def test_a_shuffle_keeps_the_means_and_the_menus_choose_the_tool(notebook):
    lab = notebook.show(
        'lab = cl.PairingLab(cl.load("penguins"), "flipper_length_mm", "body_mass_g")\nlab'
    )
    assert (lab.number("strength"), lab.text("y")) == (0.87, "4,202")
    lab.press("Shuffle Y")
    x, y = notebook.python("[lab.result.x.tolist(), lab.result.y.tolist()]")
    assert lab.number("strength") == pytest.approx(abs(stats.pearsonr(x, y).statistic), abs=5e-3)
    assert (lab.text("y"), lab.met()) == ("4,202", [True, False, False])

    for key, column in ("x", "species"), ("y", "sex"):
        lab.root.locator(f'[data-key="{key}"] select').select_option(label=column)
    assert "table of counts" in lab.message()
    assert (lab.number("n"), lab.met()) == (333, [False, False, True])
