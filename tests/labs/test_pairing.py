from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import course_lib as cl

pytestmark = pytest.mark.filterwarnings("error")
PENGUINS = cl.load("penguins")


def opened(x="flipper_length_mm", y="body_mass_g"):
    return cl.PairingLab(PENGUINS, x, y)


def met(lab):
    return [bool(challenge.met) for challenge in lab.screen().challenges]


def marks(scene):
    return [layer.xy.tolist() for layer in scene.layers]


def test_the_opening_numbers():
    assert repr(opened()) == (
        "PairingLab: pairs = 342, mean X (mm) = 200.9, mean Y (g) = 4,202, strength = 0.87"
    )


def test_with_numeric_x_and_categorical_y_each_keeps_its_place():
    lab = opened("body_mass_g", "species")
    together = lab.screen().panels[1]
    assert (together.x.label, together.y.label) == ("body mass (g)", "species")
    assert together.layers[0].xy[:, 0].tolist() == PENGUINS.body_mass_g.dropna().tolist()
    assert "mean X (g) = 4,202, groups in Y = 3" in repr(lab)
    assert "classification" in lab.screen().message


@pytest.mark.parametrize(("x", "y"), list(product(["species", "body_mass_g"], PENGUINS)))
def test_a_shuffle_changes_only_the_joint_picture(x, y):
    lab = opened(x, y)
    before = lab.screen()
    lab.use("shuffle")
    after = lab.screen()
    same = [marks(a) == marks(b) for a, b in zip(before.panels, after.panels, strict=True)]
    assert same == [True, False, True]
    assert before.readouts[:3] == after.readouts[:3]
    assert float(after.readouts[3].text) < 0.2
    lab.use("restore")
    assert lab.screen().readouts == before.readouts


def test_challenges_are_unmet_at_first_and_reachable():
    lab = opened()
    assert met(lab) == [False, False, False]
    lab.use("shuffle")
    assert met(lab) == [True, False, False]
    lab.use("y", "bill_depth_mm")
    assert met(lab) == [False, True, False]
    lab.use("x", "species")
    lab.use("y", "sex")
    assert met(lab) == [False, False, True]


def test_copied_code_is_short_and_keeps_the_shuffle():
    lab = opened()
    lab.use("shuffle")
    assert len(lab.code) < 88
    assert eval(lab.code).result.y.tolist() == lab.result.y.tolist()
    data = PENGUINS.head(50)
    assert eval(cl.PairingLab(data).code, {"cl": cl}).result.n == 49


def test_the_name_of_a_shipped_set_opens_the_same_lab():
    for x, y in ("sex", "body_mass_g"), ("island", "sex"), ("bill_length_mm", "body_mass_g"):
        named, loaded = (cl.PairingLab(data, x, y, shuffle=1) for data in ("penguins", PENGUINS))
        assert repr(named.result) == repr(loaded.result)
    assert loaded.code.startswith("cl.PairingLab('penguins', ")


def test_an_identifier_is_explained_and_the_next_choice_recovers():
    lab = cl.PairingLab(cl.load("crime"), "state", "murder")
    assert "identifier" in lab.screen().message
    lab.use("x", "urban")
    assert lab.result.r == pytest.approx(0.298, abs=5e-4)


@pytest.mark.parametrize(
    ("x", "y"), [([], []), ([1], [2]), ([1, 1], [2, 3]), ([1, 2], [3, 3]), (["a", "b"], [3, 3])]
)
def test_degenerate_columns_say_why(x, y):
    lab = cl.PairingLab(pd.DataFrame({"x": x, "y": y}), "x", "y", shuffle=1)
    assert "strength undefined" in repr(lab)
    assert "undefined" in lab.screen().message or "at least two" in lab.screen().message
    assert "image/png" in lab._repr_mimebundle_()[0]


def test_a_large_table_is_sampled_for_the_picture_only():
    data = pd.DataFrame(np.random.default_rng(0).normal(size=(5000, 2)))
    lab = cl.PairingLab(data)
    assert len(lab.screen().panels[1].layers[0].xy) == 2000
    assert "sample of 2,000" in lab.screen().message
    assert lab.result.r == pytest.approx(stats.pearsonr(data[0], data[1]).statistic)


@pytest.mark.parametrize("arguments", [([1, 2],), (PENGUINS[["sex", "sex"]],), (PENGUINS, "mass")])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(cl.DataError):
        cl.PairingLab(*arguments)
