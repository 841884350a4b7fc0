import numpy as np
import pytest
from scipy import stats

import course_lib as cl
from course_lib.stats.shuffle import shuffled_tables

EXAM = [[80, 20], [60, 40]]


def shown(lab):
    return {readout.stat: readout.text for readout in lab.screen().readouts}


def met(lab):
    return [bool(challenge.met) for challenge in lab.screen().challenges]


def notes(lab):
    return [[cell.note for cell in row[1:-1]] for row in lab.screen().panels[0].rows[1:-1]]


def unfolded(counts=EXAM):
    lab = cl.ChiSquareLab(counts)
    lab.use("show_settings", True)
    lab.use("show_shuffles", True)
    return lab


def test_it_opens_on_example_5_4_with_few_controls():
    lab = cl.ChiSquareLab(EXAM)
    assert "χ² = 9.524, df = 1, critical = 3.841, p = 0.00203, V = 0.218" in repr(lab)
    assert notes(lab) == [["adds 1.43", "adds 3.33"]] * 2
    assert len(lab.screen().controls) == 4


def test_only_shuffles_shows_nothing_of_the_curve_or_the_test():
    lab = cl.ChiSquareLab(EXAM, only_shuffles=True)
    lab.use("thousand")
    screen = lab.screen()
    assert list(shown(lab)) == ["n", "chi2", "shuffles", "extreme"]
    assert [control.key for control in screen.controls] == ["once", "thousand"]
    assert [layer.legend for layer in screen.panels[1].layers if layer.legend] == ["shuffles"]
    assert (screen.message, screen.challenges) == ("", [])
    lab.paste(0, 0, "0\t0")
    assert "χ² is undefined" in lab.screen().message


def test_a_shuffled_count_has_the_hypergeometric_spread():
    dealt = shuffled_tables(cl.contingency(EXAM), 20_000, np.random.default_rng(0))
    exact = stats.hypergeom(200, 140, 100).std()
    assert round(exact, 2) == 3.25
    assert dealt.std(axis=0) == pytest.approx(np.full((2, 2), exact), abs=0.05)


def test_ten_times_the_counts_lowers_p_and_keeps_v():
    lab = cl.ChiSquareLab(EXAM)
    lab.use("times_ten")
    assert [shown(lab)[s] for s in ("chi2", "p", "cramers_v")] == ["95.238", "< 0.001", "0.218"]
    lab.use("tenth")
    lab.use("tenth")
    assert lab.counts.tolist() == [[8, 2], [6, 4]]
    with pytest.raises(cl.DataError):
        lab.use("tenth")


def test_settings_change_the_test_and_are_copied():
    lab = unfolded()
    lab.use("alpha", 0.001)
    lab.use("yates", True)
    assert [shown(lab)[s] for s in ("chi2", "critical", "cramers_v")] == [
        "8.595",
        "10.828",
        "0.218",
    ]
    assert "Do not reject" in lab.screen().message
    assert repr(eval(lab.code)) == repr(lab)


@pytest.mark.parametrize("yates", [False, True])
def test_one_shuffle_shows_its_table_and_keeps_the_margins(yates):
    lab = unfolded()
    lab.use("yates", yates)
    for n in range(1, 6):
        lab.use("once")
        dealt = np.array([[int(note.split()[-1]) for note in row] for row in notes(lab)])
        assert (dealt.sum(1).tolist(), dealt.sum(0).tolist()) == ([100, 100], [140, 60])
        assert lab.shuffles.shuffles == n
        assert lab.shuffled[-1] == pytest.approx(stats.chi2_contingency(dealt, yates).statistic)
    assert len(set(lab.shuffled)) > 1
    assert lab.counts.tolist() == EXAM


def test_many_shuffles_tend_to_the_exact_p_and_then_stop():
    lab = unfolded()
    for _press in range(100):
        lab.use("thousand")
    assert lab.shuffles.p == pytest.approx(stats.fisher_exact(EXAM).pvalue, abs=0.0006)
    assert "enough shuffles" in lab.screen().message


@pytest.mark.parametrize(
    "change",
    [
        lambda lab: lab.edit(0, 0, 81),
        lambda lab: lab.use("times_ten"),
        lambda lab: lab.use("yates", True),
    ],
)
def test_shuffles_go_when_the_statistic_changes_and_undo_brings_them_back(change):
    lab = unfolded()
    lab.use("thousand")
    lab.use("alpha", 0.01)
    change(lab)
    assert lab.shuffles is None
    assert "shuffles" not in shown(lab)
    lab.undo()
    assert shown(lab)["shuffles"] == "1,000"


def test_challenges_are_unmet_at_first_and_reachable():
    lab = unfolded()
    assert met(lab) == [False, False, False]
    for _press in range(3):
        lab.use("thousand")
    assert met(lab) == [False, False, True]
    lab.use("times_ten")
    assert met(lab) == [False, False, False]
    lab.edit(1, 1, 220)
    assert met(lab) == [True, False, False]
    lab.reset()
    lab.use("tenth")
    lab.edit(1, 1, 7)
    assert met(lab) == [False, True, False]


@pytest.mark.filterwarnings("error")
def test_an_empty_column_is_left_out_and_the_rest_keep_their_places():
    lab = unfolded([[8, 0, 4], [3, 0, 9]])
    assert shown(lab)["chi2"] == "4.196"
    assert notes(lab)[0] == ["adds 1.14", "", "adds 0.96"]
    lab.use("once")
    assert [bool(note) for note in notes(lab)[0]] == [True, False, True]


@pytest.mark.filterwarnings("error")
def test_tables_without_a_test_or_too_large_to_shuffle_say_so():
    lab = unfolded([[0, 0], [0, 5]])
    assert "χ² is undefined" in lab.screen().message
    lab.edit(1, 1, 0)
    assert met(lab) == [False, False, False]
    lab.edit(1, 1, 5)
    lab.edit(0, 0, 10**12)
    assert "too large to shuffle" in lab.screen().message
    assert not {"once", "thousand", "times_ten"} & {
        c.key for c in lab.screen().controls if c.enabled
    }
