import ipywidgets as widgets
import pandas as pd
import pytest
from scipy import stats

import course_lib as cl
from course_lib.labs.data_form import Upload

X, Y = [1.5, 2.5, 4.0, 5.5, 7.0, 8.5], [12.5, 17.75, 19.1, 25.2, 24.0, 31.5]
PRICES = "вага;ціна\n" + "".join(f"{x};{y}\n" for x, y in zip(X, Y, strict=True)).replace(".", ",")
PENGUINS = cl.load("penguins")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("IPython.display.display", lambda *parts: None)
    return tmp_path


def parts(widget, kind):
    inner = [found for child in getattr(widget, "children", ()) for found in parts(child, kind)]
    return [widget] if isinstance(widget, kind) else inner


def page(lab):
    return "".join(html.value for html in parts(lab.widget, widgets.HTML)[1:])


def press(lab, label):
    next(b for b in parts(lab.widget, widgets.Button) if b.description == label).click()


def repeated(lab):
    names = {}
    exec(lab.script, names)
    pd.testing.assert_frame_equal(names["data"], lab.data)
    assert repr(eval(lab.code)) == repr(lab)
    return names["result"]


def test_an_upload_gives_scipys_line_and_so_does_its_code():
    lab = cl.DataLab()
    content = memoryview(PRICES.encode("cp1251"))
    (upload,) = parts(lab.widget, Upload)
    for start, end in (0, 20), (20, len(content)):
        piece = {"name": "ціни.csv", "size": len(content), "start": start, "last": end > 20}
        upload._handle_custom_msg(piece, [content[start:end]])
    lab.use("x", "вага")
    lab.use("y", "ціна")
    line = stats.linregress(X, Y)
    for fit in lab.result, repeated(lab):
        assert (fit.b0, fit.b1) == pytest.approx((line.intercept, line.slope))


def test_an_upload_never_overwrites_and_stays_in_its_folder(folder):
    lab = cl.DataLab(None, "a", "b")
    first, second = b"a,b\n1,2\n2,5\n3,4\n", b"a,b\n1,2\n2,5\n3,9\n"
    for content in first, second, first, second:
        lab.upload(content, "d.csv")
    lab.upload(second, "../d.csv")
    kept = {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.csv")}
    assert kept == {"uploads/d.csv": first, "uploads/d_2.csv": second, "uploads/_d.csv": second}
    assert repeated(lab).b1 == 3.5


def test_a_copy_that_cannot_be_saved_is_explained(folder):
    (folder / "uploads").write_text("mine", encoding="utf-8")
    lab = cl.DataLab()
    lab.upload(b"a,b\n1,2\n", "d.csv")
    assert "could not be saved" in page(lab)
    assert (folder / "uploads").read_text(encoding="utf-8") == "mine"


def test_a_short_paste_writes_no_file_and_a_long_one_keeps_the_code_short(folder):
    lab = cl.DataLab(None, "вага", "ціна")
    parts(lab.widget, widgets.Textarea)[0].value = PRICES.strip()
    press(lab, "Read the cells")
    assert (repeated(lab).n, list(folder.iterdir())) == (6, [])
    lab.paste(PRICES + "3,5;20,25\n" * 3000)
    assert repeated(lab).n == 3006
    assert len(lab.script) < 500


@pytest.mark.parametrize(
    ("x", "y"),
    [("species", "body_mass_g"), ("body_mass_g", "sex"), ("species", "sex")],
)
def test_each_pair_of_types_gets_scipys_p(x, y):
    lab, data = cl.DataLab(PENGUINS.to_csv(index=False), x, y), PENGUINS[[x, y]].dropna()
    if "body_mass_g" in data:
        groups = data.groupby(x if y == "body_mass_g" else y).body_mass_g
        p = stats.f_oneway(*(values for _, values in groups)).pvalue
    else:
        p = stats.chi2_contingency(pd.crosstab(data[x], data[y])).pvalue
    assert [lab.result.p, repeated(lab).p] == pytest.approx([p, p], rel=1e-6, abs=0)
    assert f"{344 - len(data)} rows with missing values" in lab.cautions[0]


def test_codes_can_be_taken_as_categories():
    lab = cl.DataLab("g,y\n1,2\n1,3\n2,8\n2,9\n3,2\n3,4\n", "g", "y")
    lab.use("x_categories", True)
    assert repeated(lab).f == pytest.approx(stats.f_oneway([2, 3], [8, 9], [2, 4]).statistic)


def test_a_category_called_total_is_a_category_in_the_code_too():
    lab = cl.DataLab("knee,pain\n" + "total,yes\ntotal,no\npartial,no\n" * 4, "knee", "pain")
    assert repeated(lab).observed.tolist() == [[4, 0], [4, 4]]
    assert "course_lib." not in lab.script


def test_questions_are_settled_in_turn_while_the_old_table_stays():
    lab = cl.DataLab(PRICES, "вага", "ціна")
    lab.paste("a;b\n1,250;1\n2,500;ill\n3,125;away\n4,750;4\n5,500;7\n6,250;8")
    assert lab.result.n == 6
    assert "read before" in page(lab)
    press(lab, "Decimal comma")
    lab.use("x", "a")
    lab.use("y", "b")
    press(lab, "Treat “ill” as missing")
    press(lab, "Treat “away” as missing")
    assert repeated(lab).x.tolist() == [1.25, 4.75, 5.5, 6.25]
    assert 'role="alert"' not in page(lab)


def test_a_doubtful_column_is_asked_about_only_when_it_is_picked():
    text = "rooms,area,rent\n1,30,5\n1,35,6\n2,50,8\n2,45,7\n4+,90,12\n4+,99,15\n"
    lab = cl.DataLab(text, "area", "rent")
    assert (lab.question, repeated(lab).n) == (None, 6)
    lab.use("x", "rooms")
    with pytest.raises(cl.DataError, match=r"“4\+” in row 6"):
        _ = lab.result
    press(lab, "Keep “rooms” as text")
    assert repeated(lab).f == pytest.approx(stats.f_oneway([5, 6], [8, 7], [12, 15]).statistic)


@pytest.mark.parametrize("name", ["count", "students"])
def test_a_column_of_counts_is_asked_about(name):
    text = f"mode,result,{name}\nday,pass,80\nday,fail,20\nnight,pass,60\nnight,fail,40\n"
    lab = cl.DataLab(text, "mode", "result")
    with pytest.raises(cl.DataError, match=f"counts='{name}'"):
        _ = lab.result
    press(lab, f"“{name}” holds counts")
    assert (repeated(lab).chi2, lab.result.n) == (pytest.approx(200 / 21), 200)
    lab.use("counts", False)
    assert repeated(lab).n == 4


def test_counts_are_added_over_a_third_variable():
    lab = cl.DataLab(cl.load("berkeley").rename(columns={"count": "people"}), "sex", "decision")
    press(lab, "“people” holds counts")
    assert sorted(lab.result.observed.ravel()) == [557, 1198, 1278, 1493]


def test_counts_weigh_a_line_and_group_means():
    text = "g,x,y,n\na,1,2,3\na,2,5,1\nb,4,4,2\nb,5,9,0\nb,6,7,1\n"
    line = stats.linregress([1, 1, 1, 2, 4, 4, 6], [2, 2, 2, 5, 4, 4, 7])
    assert cl.DataLab(text, "x", "y").question
    for x, p in ("x", line.pvalue), ("g", stats.f_oneway([2, 2, 2, 5], [4, 4, 7]).pvalue):
        lab, names = cl.DataLab(text, x, "y", counts="n"), {}
        exec(lab.script, names)
        assert [lab.result.p, names["result"].p] == pytest.approx([p, p])


@pytest.mark.parametrize("count", ["-1", "2.5", "", "few"])
def test_what_is_no_count_is_refused(count):
    lab = cl.DataLab(f"a,b,n\nf,y,7\nf,z,{count}\nm,y,3\nm,z,5\n", "a", "b", counts="n")
    with pytest.raises(cl.DataError, match=r"row [23]"):
        _ = lab.result


def test_a_dataframe_is_used_as_it_is_and_its_code_runs(folder):
    lab, names = cl.DataLab(PENGUINS, "sex", "body_mass_g"), {}
    exec(lab.script, names)
    found = [lab.result.f, names["result"].f, eval(lab.code).result.f]
    assert found == pytest.approx([72.96] * 3, abs=0.005)
    names = {"frame": pd.concat([PENGUINS] * 30)}
    long = cl.DataLab(names["frame"], "sex", "body_mass_g")
    exec(long.script, names)
    assert (long.result.n, names["result"].n, list(folder.iterdir())) == (9990, 9990, [])


def test_a_dataframe_brings_its_doubts_with_it():
    data = cl.read_data("x,y\n1,2\n2,4\n3,ill\n4,9\n")
    lab = cl.DataLab(data, "x", "y")
    press(lab, "Treat “ill” as missing")
    assert lab.result.y.tolist() == [2, 4, 9]


def test_several_columns_for_x_point_to_fit_model():
    with pytest.raises(cl.DataError, match="fit_model"):
        cl.DataLab(PRICES, x=["a", "b"], y="ціна")


def test_a_named_file_may_be_in_quotes_and_a_wrong_name_loses_nothing(folder):
    (folder / "p.csv").write_text(PRICES, encoding="utf-8")
    lab = cl.DataLab(None, "вага", "ціна")
    for name in '"p.csv" ', "gone.csv":
        parts(lab.widget, widgets.Text)[0].value = name
        press(lab, "Read the file")
        assert repeated(cl.DataLab("p.csv", "вага", "ціна")).b1 == lab.result.b1
    assert "cannot be opened" in page(lab)


def test_an_identifier_is_explained_and_a_wrong_column_refused():
    crime = cl.load("crime").to_csv(index=False)
    lab = cl.DataLab(crime, "state", "murder")
    assert "identifier" in lab.screen().message
    with pytest.raises(cl.DataError, match="identifier"):
        _ = lab.result
    with pytest.raises(cl.DataError, match="“urban”"):
        cl.DataLab(crime, "Urban", "murder")


def test_a_caution_names_the_row_of_the_file():
    lab = cl.DataLab("Title\n\nx,y\n1,1\n2,\n3,3.2\n4,3.9\n5,5\n20,1\n", "x", "y")
    assert "Row 9 is influential" in lab.cautions[1]


def test_users_text_stays_text():
    name = "</textarea><b>'x'</b>"
    lab = cl.DataLab(f"{name};y\n<i>a;1\n<i>a;2\nb;4\nb;6\n", name, "y")
    lab.use("show_steps", True)
    worked = parts(lab.widget, widgets.Output)[0].outputs[0]["data"]["text/markdown"]
    assert not any(tag in page(lab) + worked for tag in ("<i>", "<b>'", "<b>&#x27;"))
    assert repeated(lab).groups == ("<i>a", "b")


@pytest.mark.parametrize("source", [None, PRICES, "gone.csv"])
def test_every_state_has_a_still(source):
    data, metadata = cl.DataLab(source, "вага", "ціна")._repr_mimebundle_()
    assert {"image/png", "application/vnd.jupyter.widget-view+json"} < set(data)
    assert metadata["course_lib"] == {"lab": True}
