import pandas as pd
import pytest

import course_lib as cl
from course_lib.labs.core.counts import read_count

EXAM = [[80, 20], [60, 40]]


def met(lab):
    return [bool(challenge.met) for challenge in lab.screen().challenges]


def test_challenges_are_unmet_at_first_and_reachable():
    lab = cl.TableLab(EXAM)
    assert met(lab) == [False, False]
    lab.edit(1, 1, 15)
    assert met(lab) == [True, False]
    for i, j, count in [(0, 0, 8000), (0, 1, 2000), (1, 0, 6000), (1, 1, 1700)]:
        lab.edit(i, j, count)
    assert met(lab) == [False, True]


@pytest.mark.parametrize("text", ["1200", " 1200 ", "1,200", "1 200", "01200"])
def test_a_count_may_be_typed_as_people_type_it(text):
    assert read_count(text) == 1200


@pytest.mark.parametrize(
    "text", ["", "-3", "−3", "2.5", "2,5", "0,500", "1e3", "ten", "²", "9" * 15]
)
def test_anything_else_is_no_count(text):
    assert isinstance(read_count(text), str)


def test_an_emptied_row_is_explained_and_recovers():
    lab = cl.TableLab(EXAM)
    lab.edit(0, 0, 0)
    lab.edit(0, 1, 0)
    assert "χ² is undefined" in lab.screen().message
    with pytest.raises(cl.DataError):
        _ = lab.test
    lab.edit(0, 0, 14)
    assert lab.test.df == 1


def test_copied_code_keeps_counts_and_labels():
    frame = pd.DataFrame(EXAM, ["it's", "<b>"], pd.Index(["так", "ні"], name="vote"))
    lab = cl.TableLab(frame)
    lab.use("add_row")
    lab.edit(2, 0, 7)
    pd.testing.assert_frame_equal(eval(lab.code).table.frame(), lab.table.frame())


def test_cells_pasted_with_totals_open_without_them():
    lab = cl.TableLab("\tPassed\tFailed\tTotal\nCampus\t80\t20\t100\nOnline\t60\t40\t100\n")
    assert lab.counts.tolist() == EXAM
    assert "totals were left out" in lab.screen().message


def test_a_table_too_big_to_show_is_refused():
    with pytest.raises(cl.DataError, match="at most 20"):
        cl.TableLab([[1, 2]] * 21)
