import pytest
from playwright.sync_api import expect
from scipy import stats

X, Y = [1.5, 2.5, 4.0, 5.5, 7.0, 8.5], [12.5, 17.75, 19.1, 25.2, 24.0, 31.5]
ROWS = "".join(f"Київ;{x};{y}\r\n" for x, y in zip(X, Y, strict=True)).replace(".", ",")
PRICES = f"місто;вага;ціна\r\n{ROWS}".encode("cp1251")


def test_an_uploaded_cp1251_file_gives_scipys_line(notebook):
    lab, page = notebook.show("lab = cl.DataLab()\nlab"), notebook.page
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Upload a file").click()
    chooser.value.set_files({"name": "ціни.csv", "mimeType": "text/csv", "buffer": PRICES})
    page.get_by_role("cell", name="Київ").first.wait_for()
    for role, column in ("x", "вага"), ("y", "ціна"):
        lab.root.locator(f"[data-key={role}] select").select_option(label=column)
    line = stats.linregress(X, Y)
    assert [lab.number("b0"), lab.number("b1")] == pytest.approx([line[1], line[0]], rel=1e-4)

    lab.press("Worked steps")
    page.locator(".cl-form mjx-container").first.wait_for()
    page.get_by_text("Code that repeats this analysis").click()
    code = page.get_by_label("Code to copy into a cell").input_value()
    rerun = f"[exec({code!r}, names := {{}}), names['result'].b1][1]"
    assert notebook.python(rerun) == pytest.approx(line.slope)

    page.get_by_label("or paste cells").fill("вага;ціна\n1,250;2\n2,250;4\n3,250;9")
    page.get_by_role("button", name="Read the cells").click()
    page.get_by_role("button", name="Decimal comma").click()
    expect(lab.root.locator("[data-stat=b1]")).to_have_text("3.5", timeout=30_000)


def test_a_file_too_big_for_one_message_arrives_and_one_over_the_limit_is_refused(
    notebook, tmp_path
):
    notebook.show("lab = cl.DataLab()\nlab")
    page, big, huge = notebook.page, tmp_path / "big.csv", tmp_path / "huge.csv"
    big.write_text("x,note\n" + f"1,{'a' * 997}\n" * 11_000, encoding="utf-8")
    with huge.open("wb") as file:
        file.truncate(100_000_001)
    for path, shown in (big, "11,000"), (huge, "100 MB"):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Upload a file").click()
        chooser.value.set_files(path)
        page.locator(".cl-form").get_by_text(shown).first.wait_for()
    assert notebook.python("len(lab.data)") == 11_000


FLATS = "rooms,area,rent\n1,30,5\n1,35,6\n2,50,8\n2,45,7\n4+,90,12\n4+,99,15"
TALLY = "mode,result,count\nday,pass,80\nday,fail,20\nnight,pass,60\nnight,fail,40"
ANSWERS = [
    ("x,y\n1,9\n2,7\n3,8\n4,4\n5,2\n15,30", "Leave them out", "x", "y", "r", "−0.922"),
    ("id,age\nCase number,Age\n1,20\n2,31\n3,25", "Rows 1 to 2", "id", "age", "b1", "2.5"),
    (
        "day;w;h\n01.03;1,250;2\n02.03;2,250;4\n03.03;3,250;9",
        "Decimal comma",
        "w",
        "h",
        "b1",
        "3.5",
    ),
]


def test_each_question_is_answered_with_a_click(notebook):
    lab, page = notebook.show("lab = cl.DataLab()\nlab"), notebook.page

    def paste(cells):
        page.get_by_label("or paste cells").fill(cells)
        page.get_by_role("button", name="Read the cells").click()

    def pick(x, y):
        for role, column in ("x", x), ("y", y):
            lab.root.locator(f"[data-key={role}] select").select_option(label=column)
            expect(lab.root).to_have_attribute("data-settled", "true", timeout=30_000)

    def shows(stat, text):
        expect(lab.root.locator(f"[data-stat={stat}]")).to_have_text(text, timeout=30_000)

    for cells, answer, x, y, stat, text in ANSWERS:
        paste(cells)
        page.get_by_role("button", name=answer).click()
        pick(x, y)
        shows(stat, text)

    paste(FLATS)
    pick("area", "rent")
    shows("n", "6")
    pick("rooms", "rent")
    page.get_by_role("button", name="Keep “rooms” as text").click()
    shows("f", f"{stats.f_oneway([5, 6], [7, 8], [12, 15]).statistic:.2f}")

    paste(TALLY)
    pick("mode", "result")
    page.get_by_role("button", name="“count” holds counts").wait_for()
    page.get_by_role("button", name="“count” holds counts").click()
    shows("chi2", "9.524")
