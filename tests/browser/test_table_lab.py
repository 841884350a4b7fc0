import pytest
from playwright.sync_api import Error
from scipy import stats

EXAM = """lab = cl.TableLab(
    [[80, 20], [60, 40]], rows=["Campus", "Online"], columns=["Passed", "Failed"]
)
lab"""


def check_against_scipy(notebook, lab, counts):
    test = stats.chi2_contingency(counts, correction=False)
    assert lab.number("chi2") == pytest.approx(test.statistic, abs=5.1e-4)
    assert lab.number("df") == test.dof
    if test.pvalue < 0.001:
        assert lab.text("p") == "< 0.001"
    else:
        assert lab.number("p") == pytest.approx(test.pvalue, rel=5e-3)
    assert lab.message().startswith("Reject" if test.pvalue < 0.05 else "Do not reject")
    assert notebook.python("lab.counts.tolist()") == counts
    notes = lab.root.locator("td:has(input) .cl-note").all_inner_texts()
    shown = [float(note.split()[2]) for note in notes]
    assert shown == pytest.approx(test.expected_freq.ravel(), abs=5.1e-3)
    assert [note.endswith("< 5") for note in notes] == list(test.expected_freq.ravel() < 5)
    totals = lab.root.locator("tr:last-child td").all_inner_texts()
    assert [int(total) for total in totals[:-1]] == [sum(c) for c in zip(*counts, strict=True)]


def test_the_test_follows_each_keystroke(notebook):
    lab = notebook.show(EXAM)
    check_against_scipy(notebook, lab, [[80, 20], [60, 40]])
    lab.cell("Online, Failed").focus()
    for key, count in [("1", 1), ("5", 15), ("ArrowUp", 16)]:
        lab.keys([key])
        check_against_scipy(notebook, lab, [[80, 20], [60, count]])
    lab.keys(["Control+z"])
    assert lab.cell("Online, Failed").input_value() == "40"
    check_against_scipy(notebook, lab, [[80, 20], [60, 40]])


def test_rows_and_columns_come_and_go_by_keyboard(notebook):
    lab = notebook.show(EXAM)
    lab.root.get_by_role("button", name="Add row").focus()
    lab.keys(["Enter"])
    assert "“Row 3” is empty and was left out" in lab.message()
    lab.cell("Name of row 3").focus()
    lab.keys([*"Mix", "Tab", "9", "Tab", "3"])
    check_against_scipy(notebook, lab, [[80, 20], [60, 40], [9, 3]])
    lab.keys(["Shift+Tab"] * 6 + ["ArrowDown", "ArrowUp", "Shift+Tab"])
    assert lab.focused() == "Remove Campus"
    lab.keys(["Enter"])
    check_against_scipy(notebook, lab, [[60, 40], [9, 3]])
    assert notebook.python("lab.table.rows") == ["Online", "Mix"]
    assert lab.root.locator(":focus").count() == 1


def test_a_finger_adds_a_column_and_fills_it(notebook):
    lab = notebook.show(EXAM)
    lab.root.get_by_role("button", name="Add column").tap()
    lab.settle().cell("Online, Column 3").tap()
    notebook.page.keyboard.insert_text("12")
    check_against_scipy(notebook, lab, [[80, 20, 0], [60, 40, 12]])


def test_what_is_no_count_gets_a_message_and_the_last_good_table_stays(notebook):
    lab = notebook.show(EXAM)
    field = lab.cell("Online, Passed")
    note = lab.root.locator("td:has([aria-invalid=true]) .cl-note")
    typos = {"": "Type a count", "−3": "Not negative", "2.5": "Whole", "many": "Whole"}
    for typed, message in typos.items():
        lab.type("Online, Passed", typed)
        assert message in note.inner_text()
        assert field.input_value() == typed
        assert lab.text("chi2") == "9.524"
        with pytest.raises(Error, match="Online, Passed needs a whole number"):
            notebook.python("lab.test.chi2")
    lab.type("Online, Passed", "70")
    check_against_scipy(notebook, lab, [[80, 20], [70, 40]])


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("120\t340\t250\t110\r\n", [[120, 340, 250, 110], [60, 40, 0, 0]]),
        ("120, 340, 250, 110", [[120, 340, 250, 110], [60, 40, 0, 0]]),
        ("120\n340\n250\n", [[120, 20], [340, 40], [250, 0]]),
        ("1\t2\t3\n4\t5\t6\n7\t8\t9\n", [[1, 2, 3], [4, 5, 6], [7, 8, 9]]),
        ("120\n", [[120, 20], [60, 40]]),
    ],
)
def test_pasted_cells_fill_the_table_and_grow_it(notebook, text, counts):
    lab = notebook.show(EXAM)
    lab.cell("Campus, Passed").click()
    lab.paste(text)
    check_against_scipy(notebook, lab, counts)
    shown = [int(field.input_value()) for field in lab.root.locator("td input").all()]
    assert shown == [count for row in counts for count in row]
    assert lab.focused() == "Campus, Passed"
    lab.keys(["Control+z"])
    check_against_scipy(notebook, lab, [[80, 20], [60, 40]])


@pytest.mark.parametrize("where", ["td input", "th input", "td"], ids=["count", "name", "corner"])
def test_a_pasted_table_brings_its_labels_and_leaves_its_totals(notebook, where):
    lab = notebook.show(EXAM)
    lab.root.locator(where).first.click()
    lab.paste(
        "sex\tTea\tMilk\tJuice\tTotal\nFemale\t12\t10\t18\t40\nMale\t48\t70\t42\t160\n"
        "Total\t60\t80\t60\t200\n"
    )
    check_against_scipy(notebook, lab, [[12, 10, 18], [48, 70, 42]])
    assert lab.cell("Male, Juice").input_value() == "42"
    assert lab.cell("Row variable").input_value() == "sex"
    assert "totals were left out" in lab.message()


def test_pasted_names_name_the_columns(notebook):
    lab = notebook.show(EXAM)
    lab.cell("Name of column 2").click()
    lab.paste("Resat\tLeft early\n")
    assert notebook.python("lab.table.columns") == ["Passed", "Resat", "Left early"]


def test_a_paste_that_holds_no_counts_is_refused_in_sight(notebook):
    lab = notebook.show(EXAM)
    lab.cell("Campus, Passed").click()
    lab.paste("1\t-2\n3\t4")
    assert "row 1, column 2" in lab.root.get_by_role("alert").inner_text()
    check_against_scipy(notebook, lab, [[80, 20], [60, 40]])
    lab.keys(["7"])
    assert not lab.root.get_by_role("alert").is_visible()


def test_tab_goes_from_count_to_count_and_enter_down(notebook):
    lab = notebook.show("lab = cl.TableLab([[1, 2, 3], [4, 5, 6], [9, 9, 7]])\nlab")
    lab.cell("Row 1, Column 1").click()
    lab.keys("11\t12\t13\t21\t22\t23\t31\t32\t33\t")
    check_against_scipy(notebook, lab, [[11, 12, 13], [21, 22, 23], [31, 32, 33]])
    assert notebook.python("lab.table.rows") == ["Row 1", "Row 2", "Row 3"]
    assert lab.focused() == "Undo"
    lab.cell("Name of column 1").click()
    lab.keys("A\tB\tC\tP\t5\n6\n7")
    check_against_scipy(notebook, lab, [[5, 12, 13], [6, 22, 23], [7, 32, 33]])
    assert notebook.python("lab.table.columns + lab.table.rows[:1]") == list("ABCP")


def test_a_click_beside_a_field_types_into_it(notebook):
    lab, page = notebook.show(EXAM), notebook.page
    before = notebook.cells()
    for name, text in ("Name of row 1", "Female"), ("Online, Failed", "7"):
        box = lab.cell(name).bounding_box()
        page.mouse.click(box["x"] + 5, box["y"] + box["height"] + 5)
        lab.keys(text)
    assert notebook.cells() == before
    assert notebook.python("lab.table.rows") == ["Female", "Online"]
    check_against_scipy(notebook, lab, [[80, 20], [60, 7]])


def test_the_variables_are_named_and_the_solution_follows(notebook):
    lab = notebook.show('lab = cl.TableLab([[80, 20], [60, 40]], names=("mode", "result"))\nlab')
    lab.cell("Row variable").click()
    lab.keys("age group\tfavourite drink")
    assert "Counts of age group by favourite drink" in lab.settle().root.inner_text()
    solution = notebook.python("cl.steps(lab.test)._repr_markdown_()")
    assert "favourite drink" in solution
    assert "“mode”" not in solution


def test_a_typed_row_of_totals_is_no_category(notebook):
    lab = notebook.show("lab = cl.TableLab([[12, 10, 18], [48, 70, 42]])\nlab")
    lab.press("Add row")
    lab.cell("Name of row 3").click()
    lab.keys("Total\t60\t80\t6")
    assert "“Total” looks like totals, but is not the sum" in lab.message()
    assert lab.text("p") == "undefined"
    lab.keys("0")
    assert (lab.text("n"), lab.text("df"), lab.text("p")) == ("200", "2", "0.0376")
    assert "totals were left out" in lab.message()
    assert notebook.python("[lab.test.df, lab.table.n]") == [2, 200]


@pytest.mark.parametrize("name", ["TableLab", "ChiSquareLab"])
def test_alpha_is_on_screen_and_python_types_a_float(notebook, name):
    lab = notebook.show(f"lab = cl.{name}([[80, 20], [60, 40]], alpha=0.01)\nlab")
    assert lab.number("alpha") == 0.01
    assert lab.number("critical") == pytest.approx(stats.chi2.isf(0.01, 1), abs=5e-4)
    notebook.python("lab.edit(0, 0, 50.0)")
    lab.root.get_by_text("Do not reject independence at α = 0.01").first.wait_for()
    assert lab.cell("Row 1, Column 1").input_value() == "50"


def test_pasted_sums_without_a_label_are_remarked_on(notebook):
    lab = notebook.show(EXAM)
    lab.cell("Campus, Passed").click()
    lab.paste("80\t20\t100\n60\t40\t100\n")
    assert "The last column is the sum of the others" in lab.message()
