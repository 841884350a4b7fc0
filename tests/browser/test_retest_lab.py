import numpy as np
from pytest import approx


def test_the_top_group_falls_whichever_test_picks_it(notebook):
    lab = notebook.show("lab = cl.RetestLab()\nlab")
    assert (lab.number("first"), lab.number("second")) == (60, 60)
    first, second = np.array(notebook.python("[lab.x.tolist(), lab.y.tolist()]"))

    lab.press("Top")
    assert lab.number("second") == approx(second[first.argsort()[-40:]].mean(), abs=0.05)
    assert lab.number("change") < -5

    lab.press("Pick by test 2")
    assert lab.number("first") == approx(first[second.argsort()[-40:]].mean(), abs=0.05)
    assert lab.met() == [False, True, False]

    lab.press("0%")
    lab.press("Show the line")
    assert (lab.number("change"), lab.number("r")) == (0, 1)
