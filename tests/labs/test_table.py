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
    "text", ["", "-3", "−3", "2.5", "2,5", "0,500", "1e3", "ten", "²", "120\t340", "9" * 15]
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
        cl.TableLab([[1, 2]] * 21, rows=[f"r{i}" for i in range(21)])


def test_a_table_opens_from_a_file(tmp_path):
    path = tmp_path / "exam.csv"
    path.write_text(",Passed,Failed\nCampus,80,20\nOnline,60,40\n", encoding="utf-8")
    assert cl.TableLab(str(path)).counts.tolist() == EXAM


@pytest.mark.parametrize("kind", [cl.TableLab, cl.ChiSquareLab, cl.ExpectedLab, cl.ProbabilityLab])
def test_a_lab_remarks_on_a_column_that_is_the_sum_of_the_others(kind):
    remark = "The last column is the sum of the others"
    lab = kind([[80, 20, 100], [60, 40, 100]])
    assert remark in lab.screen().message
    lab.edit(0, 0, 70)
    assert remark not in lab.screen().message
    lab.edit(0, 2, 90)
    assert remark in lab.screen().message


@pytest.mark.parametrize("kind", [cl.TableLab, cl.ChiSquareLab])
def test_a_pasted_row_of_totals_is_not_counted(kind):
    lab = kind([[12, 10, 18], [1, 1, 1]])
    lab.paste(1, 0, "Male\t48\t70\t42\nTotal\t60\t80\t60")
    assert (lab.test.df, round(lab.test.p, 4), lab.table.rows[-1]) == (2, 0.0376, "Male")


def test_a_paste_mends_the_cells_that_it_covers_and_no_other():
    lab = cl.TableLab(EXAM)
    lab.edit(0, 1, "x")
    lab.edit(1, 1, 2.5)
    lab.paste(0, 0, "5\t6\t7")
    with pytest.raises(cl.DataError, match="Row 2, Column 2 needs a whole number"):
        _ = lab.test


def test_a_lab_with_fixed_values_refuses_to_grow():
    lab = cl.DependenceLab()
    with pytest.raises(cl.DataError, match="fixed"):
        lab.paste(0, 0, "1\t2\t3\t4")
    assert lab.counts[0].tolist() == [4, 2, 0]
