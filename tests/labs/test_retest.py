import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

import course_lib as cl

SHARES = st.sampled_from([0, 0.25, 0.5, 0.75, 1])
SEEDS = st.integers(0, 10**6)


def shown(lab):
    return {r.stat: float(r.text.replace("−", "-")) for r in lab.screen().readouts}


def marks(lab, legend):
    (layer,) = (m for scene in lab.screen().panels for m in scene.layers if m.legend == legend)
    return layer.xy


@settings(max_examples=25)
@given(SHARES, SEEDS)
def test_both_tests_have_one_mean_and_spread_and_the_slope_is_the_share_of_skill(luck, seed):
    lab = cl.RetestLab(luck=luck, seed=seed, show_line=True)
    for scores in lab.x, lab.y:
        assert (scores.mean(), scores.std(ddof=1)) == approx((60, 10))
    line = stats.linregress(lab.x, lab.y)
    assert (line.rvalue, line.slope) == approx((1 - luck, 1 - luck))
    assert (shown(lab)["r"], shown(lab)["b1"]) == (1 - luck, 1 - luck)


@settings(max_examples=25)
@given(SHARES, SEEDS, st.sampled_from([("bottom", 0), ("middle", 45), ("top", 90)]), st.booleans())
def test_a_group_is_a_tenth_of_the_class_on_the_test_that_picks(luck, seed, tenth, swapped):
    group, start = tenth
    whole = cl.RetestLab(luck=luck, seed=seed)
    low, high = np.percentile(whole.y if swapped else whole.x, [start, start + 10])
    lab = cl.RetestLab(luck=luck, seed=seed, group=group, swapped=swapped)
    inside = (low <= lab.x) & (lab.x <= high)
    first, second = whole.x[inside].mean(), whole.y[inside].mean()
    assert inside.sum() == 40
    one, two, change = shown(lab).values()
    assert (one, two) == approx((first, second), abs=0.0501)
    assert change == approx(two - one)
    assert marks(lab, "group mean")[0] == approx([second, first] if swapped else [first, second])

    said = re.findall(r"−?\d+\.\d", lab.screen().message)
    skill, luck_1, luck_2 = (float(text.replace("−", "-")) for text in said)
    assert (skill + luck_1, skill + luck_2) == approx((one, two))


def test_over_many_classes_the_top_tenth_keeps_the_share_r_of_its_lead():
    lead = 10 * stats.truncnorm(stats.norm.ppf(0.9), np.inf).mean()
    means = [shown(cl.RetestLab(luck=0.75, group="top", seed=seed)) for seed in range(100)]
    assert np.mean([one["first"] for one in means]) == approx(60 + lead, abs=0.3)
    assert np.mean([one["second"] for one in means]) == approx(60 + lead / 4, abs=0.5)


def test_skill_is_all_of_a_lead_without_luck_and_none_of_it_with_only_luck():
    without, only = (cl.RetestLab(luck=luck, group="top").screen().message for luck in (0, 1))
    assert "Luck adds 0.0 on test 1, and 0.0 on test 2" in without
    assert "skill is 60.0" in only


def test_the_slice_means_are_those_of_the_ten_tenths():
    lab = cl.RetestLab(show_line=True, swapped=True)
    edges = np.percentile(lab.x, range(0, 101, 10))
    means = stats.binned_statistic(lab.x, [lab.x, lab.y], bins=edges).statistic
    assert marks(lab, "slice means") == approx(means.T)
    assert lab.screen().panels[0].x.label == "score on test 2"


@pytest.mark.parametrize(
    ("settings", "met"),
    [
        ({}, []),
        ({"group": "top"}, []),
        ({"group": "bottom"}, []),
        ({"group": "bottom", "luck": 1}, ["gain with no lesson"]),
        ({"group": "bottom", "luck": 1, "swapped": True}, []),
        ({"group": "top", "swapped": True}, ["top group rises"]),
        ({"group": "middle"}, ["group that stays"]),
        ({"group": "top", "luck": 0}, []),
    ],
)
def test_challenges(settings, met):
    assert [c.name for c in cl.RetestLab(**settings).screen().challenges if c.met] == met


def test_a_new_class_can_be_undone():
    lab = cl.RetestLab()
    before = lab.x
    lab.use("new")
    assert abs(stats.pearsonr(before, lab.x).statistic) < 0.2
    lab.undo()
    assert lab.x.tolist() == before.tolist()


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [({"luck": 50}, "0.75"), ({"group": "best"}, "“top”"), ({"seed": -1}, "seed")],
)
def test_a_wrong_setting_is_explained(wrong, cause):
    with pytest.raises(cl.DataError, match=cause):
        cl.RetestLab(**wrong)
