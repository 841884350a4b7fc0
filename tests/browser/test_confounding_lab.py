from pytest import approx


def test_the_crude_slope_turns_over_and_the_two_remedies_find_the_effect(notebook):
    lab = notebook.show("cl.ConfoundingLab()")
    assert lab.number("crude") == approx(1, abs=0.2)

    lab.press("Poor soil")
    lab.press("Hold the soil fixed")
    lab.press("Assign at random")
    slopes = [lab.number(stat) for stat in ("crude", "adjusted", "experiment")]
    assert slopes == approx([-1, 1, 1], abs=0.2)
    assert lab.root.locator(".cl-scene").count() == 2

    lab.press("2")
    assert lab.met() == [False, True, False]
