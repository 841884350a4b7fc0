import json

import numpy as np
import pytest

import course_lib as cl
from course_lib.labs.core.encode import frame

X, Y, GROUPS = [10, 20, 30] * 2, [3, 4, 5, 2, 2.5, 3], ["consumer"] * 3 + ["business"] * 3


@pytest.fixture
def lab():
    names = "distance, km", "days"
    return cl.InteractionLab(X, Y, GROUPS, names=names, baseline="consumer", lines="free")


def shown(lab):
    texts = [r.text for r in lab.screen().readouts if r.stat[0] == "b"]
    return [float(text.replace("−", "-")) for text in texts]


def met(lab):
    return [bool(challenge.met) for challenge in lab.screen().challenges]


def press_up(lab, i, times):
    for _ in range(abs(times)):
        lab.move(i, lab.x[i], lab.cloud.y_axis.stepped(lab.y[i], int(np.sign(times))))


def test_the_deliveries_under_each_baseline(lab):
    assert shown(lab) == [2, -0.5, 0.1, -0.05]
    lab.use("baseline", "business")
    assert shown(lab) == [1.5, 0.5, 0.05, 0.05]


@pytest.mark.parametrize("lines", ["parallel", "free"])
@pytest.mark.parametrize("baseline", ["consumer", "business"])
def test_the_model_and_the_code_are_what_is_on_screen(lab, lines, baseline):
    lab.use("lines", lines)
    lab.use("baseline", baseline)
    lab.move(0, 12, 4.4)
    lab.add(25, 2, "business")
    assert lab.model.coef.tolist() == pytest.approx(shown(lab), abs=5e-4)
    assert f"is “{baseline}”" in str(cl.steps(lab.model))
    assert repr(eval(lab.code)) == repr(lab)


def test_a_point_goes_to_the_chosen_group_even_an_empty_one(lab):
    for _ in range(3):
        lab.remove(-1)
    assert "“business” has no points" in lab.screen().message
    assert eval(lab.code).groups == lab.groups
    lab.use("adding", "business")
    lab.use("add")
    assert "needs two different x" in lab.screen().message
    lab.use("add")
    assert lab.groups == GROUPS[:5]
    assert "undefined" not in repr(lab)


def test_challenges_are_unmet_at_first_and_reachable_by_arrow_keys(lab):
    assert met(lab) == [False] * 3
    lab.use("baseline", "business")
    assert met(lab) == [True, False, False]
    lab.reset()
    press_up(lab, 5, 20)
    assert met(lab) == [False, True, False]
    lab.reset()
    press_up(lab, 2, -40)
    assert met(lab) == [False, False, True]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("lines", ["parallel", "free"])
@pytest.mark.parametrize(("x", "y"), [(X, Y), ([4] * 6, Y), (X, [0] * 6)])
def test_every_state_down_to_no_points_can_be_drawn(x, y, lines):
    lab = cl.InteractionLab(x, y, GROUPS, lines=lines)
    while len(lab.x):
        lab.remove(0)
        json.dumps(frame(lab.screen(), lab.tools(), 0), allow_nan=False)
    assert "b₀ undefined" in repr(lab)


def test_missing_values_are_dropped_and_three_groups_refused():
    lab = cl.InteractionLab([*X, None, 5], [*Y, 1, 1], [*GROUPS, "business", None])
    assert lab.groups == GROUPS
    assert "2 rows" in lab.screen().message
    with pytest.raises(cl.DataError, match="two groups"):
        cl.InteractionLab(X, Y, [*"aabbcc"])


@pytest.mark.parametrize(("i", "x", "y"), [(5, 30, 5.5), (3, 10, 5.5), (2, 30, 1), (0, 18, 1)])
def test_both_lines_cross_the_whole_plot_after_a_move(lab, i, x, y):
    lab.move(i, x, y)
    across, up = lab.cloud.axes
    for rows in slice(3), slice(3, 6):
        ends = np.polyval(np.polyfit(lab.x[rows], lab.y[rows], 1), [across.low, across.high])
        assert up.low < ends.min() <= ends.max() < up.high


def test_a_nearly_vertical_line_does_not_squeeze_the_points(lab):
    lab.remove(5)
    lab.move(4, 10.01, 4)
    assert lab.cloud.y_axis.span < 3 * np.ptp(lab.y)
