import numpy as np
import pytest
from scipy import stats

import course_lib as cl

SHAPES = ["line", "curve", "fan", "clusters", "outlier", "I", "II", "III", "IV"]


def met(lab):
    return [bool(challenge.met) for challenge in lab.screen().challenges]


def shown(lab):
    return {readout.stat: readout.text.replace("−", "-") for readout in lab.screen().readouts}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_opens_in_sight_with_its_summaries_and_no_challenge_met(shape):
    lab = cl.ShapesLab()
    lab.use("shape", shape)
    assert "r" not in shown(lab)
    lab.use("show_line", True)
    x, y = lab.x, lab.y
    expected = [len(x), x.mean(), y.mean(), x.std(ddof=1), y.std(ddof=1), stats.pearsonr(x, y)[0]]
    assert [*map(float, shown(lab).values())] == pytest.approx(expected, abs=0.0051)
    assert lab.cloud.axes == (lab.cloud.x_axis.holding(x), lab.cloud.y_axis.holding(y))
    assert met(lab) == [False] * 3


@pytest.mark.parametrize("shape", SHAPES[5:])
def test_anscombes_sets_share_their_summaries(shape):
    lab = cl.ShapesLab(shape=shape)
    assert [*shown(lab).values()] == ["11", "9.00", "7.50", "3.32", "2.03"]
    assert (lab.fit.r, lab.fit.b0, lab.fit.b1) == pytest.approx((0.816, 3, 0.5), abs=0.003)


def test_the_outlier_can_be_brought_back():
    lab = cl.ShapesLab(shape="outlier")
    lab.move(13, 7.5, 4)
    assert met(lab) == [False, False, False]
    lab.move(13, 7.5, 7)
    assert met(lab) == [True, False, False]


@pytest.mark.parametrize("end", [0, -1])
def test_either_cluster_alone_has_no_direction(end):
    lab = cl.ShapesLab(shape="clusters")
    for _ in range(8):
        assert met(lab) == [False, False, False]
        lab.remove(end)
    assert met(lab) == [False, True, False]


def test_anscombes_fourth_line_hangs_on_one_point():
    lab = cl.ShapesLab(shape="IV")
    lab.remove(0)
    assert met(lab) == [False, False, False]
    lab.undo()
    lab.remove(int(lab.x.argmax()))
    assert met(lab) == [False, False, True]
    assert shown(lab)["x_mean"] == "8.00"


def test_picking_a_shape_can_be_undone_and_own_points_stay_on_the_menu():
    lab = cl.ShapesLab([1, 2, 3], [4, 6, 5])
    lab.move(0, 2, 2)
    lab.use("shape", "fan")
    lab.undo()
    assert lab.y.tolist() == [2, 6, 5]
    lab.use("shape", "own")
    assert lab.y.tolist() == [4, 6, 5]


def test_every_state_down_to_no_points_is_explained_and_copied():
    lab = cl.ShapesLab(shape="IV")
    assert lab.code == "cl.ShapesLab(shape='IV')"
    lab.use("show_line", True)
    while len(lab.x):
        lab.remove(-1)
        assert bool(lab.screen().message) == (len(set(lab.x)) < 2)
        copy = eval(lab.code)
        assert np.array_equal([copy.x, copy.y], [lab.x, lab.y])


def test_an_unknown_shape_is_refused():
    with pytest.raises(cl.DataError, match="clusters"):
        cl.ShapesLab(shape="blob")


def test_reset_keeps_the_chosen_shape_and_can_be_undone():
    lab = cl.ShapesLab()
    lab.use("shape", "fan")
    lab.move(0, 5, 9)
    lab.reset()
    assert (lab.shape, lab.y.tolist()) == ("fan", cl.ShapesLab(shape="fan").y.tolist())
    lab.undo()
    assert lab.y[0] == 9


def test_a_copied_shape_keeps_its_met_challenge():
    lab = cl.ShapesLab(shape="outlier")
    lab.move(13, 7.5, 7)
    assert met(eval(lab.code)) == [True, False, False]
