import csv
import datetime
import io
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import course_lib as cl
from course_lib.data import sources

CITIES = {"місто": ["Київ", "Львів", "Одеса"], "ціна": [1212.5, -7.75, 9.1]}
YEARS = {"c": ["A", "B"], "GDP 2020": [1, 5], "GDP 2021": [2, 6]}


def read(source, **options):
    frame = cl.read_data(source, **options)
    return {name: [None if pd.isna(v) else v for v in frame[name]] for name in frame}


def reading(source, **options):
    return " ".join(cl.read_data(source, **options).attrs["reading"])


def workbook(**sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize("name", ["anscombe", "berkeley", "crime", "engel", "penguins"])
@pytest.mark.parametrize(
    ("sep", "decimal", "encoding", "end", "title"),
    [
        (",", ".", "utf-8", "\n", ""),
        (";", ",", "cp1251", "\r\n", "Дані, 2024 рік\r\n\r\n"),
        ("\t", ",", "utf-16", "\r\n", "Survey\r\n"),
        (",", ",", "utf-8-sig", "\r", ""),
        (";", ".", "cp1252", "\n", "sep=;\n"),
    ],
)
def test_shipped_data_saved_again(tmp_path, name, sep, decimal, encoding, end, title):
    clean, path = cl.load(name), tmp_path / "data.csv"
    text = clean.to_csv(index=False, sep=sep, decimal=decimal, lineterminator=end)
    path.write_bytes((title + text).encode(encoding))
    assert read(path) == {n: [None if pd.isna(v) else v for v in clean[n]] for n in clean}


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_workbooks(tmp_path, suffix):
    path = tmp_path / f"data.{suffix}"
    pd.DataFrame(CITIES).to_excel(path, index=False, startrow=2, startcol=1)
    assert read(str(path)) == CITIES
    assert cl.read_data(memoryview(path.read_bytes()), numbered=True).index.tolist() == [4, 5, 6]


@pytest.mark.parametrize(
    "text",
    [
        "місто;ціна\nКиїв;1\xa0212,5\nЛьвів;−7,75\nОдеса;9,1",
        "місто;ціна\nКиїв;1.212,5\nЛьвів;-7,75\nОдеса;9,1\n;\n;\n",
        'місто, ціна\n Київ , "1,212.5"\n\nЛьвів,-7.75\nОдеса,9.1\n\nДжерело: ринок\n',
        "Звіт;;;\n;;;\n;місто;;ціна\n;Київ;;1212,5\n;Львів;;-7,75\n;Одеса;;9,1\n",
        "місто\tціна\nКиі\u0308в\t1212.5\nЛьвів\t-7.75\nОдеса\t9.1\nРазом\t1213.85\n",
    ],
)
def test_untidy_tables_give_the_clean_one(text):
    assert read(text) == CITIES


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1.5,2\n3,4\n", {"column_1": [1.5, 3], "column_2": [2, 4]}),
        ("x\n12,5\n7,75\n", {"x": [12.5, 7.75]}),
        ("x,y\n12,5\n7,75\n", {"x": [12, 7], "y": [5, 75]}),
        ("x y\n1,5 2\n3 4\n", {"x": [1.5, 3], "y": [2, 4]}),
        ("x, y\n1, 2.5\n3, 4\n", {"x": [1, 3], "y": [2.5, 4]}),
        ("ціна, грн;вага, кг\n1,5;2,5\n", {"ціна, грн": [1.5], "вага, кг": [2.5]}),
        ("x;y\n1;2,5\n2;NA\n3;-\n4;\n", {"x": [1, 2, 3, 4], "y": [2.5, None, None, None]}),
        ("g,x\nNA,1\nNone,2\n,3\n", {"g": ["NA", "None", None], "x": [1, 2, 3]}),
        ("id,x\n007,1\n12,2\n", {"id": ["007", "12"], "x": [1, 2]}),
        ("p;x\n12,3%;1\n7 %;2\n", {"p": [0.123, 0.07], "x": [1, 2]}),
        ("x;y\n1,234;2,5\n5,678;3\n", {"x": [1.234, 5.678], "y": [2.5, 3]}),
        ("x\n1,234\n5,678,000\n", {"x": [1234, 5678000]}),
        ("g,x\n,-\na,1\nb,2\n", {"g": ["a", "b"], "x": [1, 2]}),
        ("1995,a\n2012,b\n", {"column_1": [1995, 2012], "column_2": ["a", "b"]}),
        ("g,id 2\na,s1\na,s2\n", {"g": ["a", "a"], "id 2": ["s1", "s2"]}),
        ("g\n1. Poor\n2. Good\n2 Good\n", {"g": ["1. Poor", "2. Good", "2 Good"]}),
        ("x,x\n1,2\n", {"x": [1], "x_2": [2]}),
        (",x\n0,5\n1,6\n", {"column_1": [0, 1], "x": [5, 6]}),
        ("city,2020,2021\nA,1,2\n", {"city": ["A"], "2020": [1], "2021": [2]}),
        ("a,b\nf,no\nm,no\nf,yes\n", {"a": ["f", "m", "f"], "b": ["no", "no", "yes"]}),
        ("Prices;2026\nkm;price\n1;5\n2;7\n", {"km": [1, 2], "price": [5, 7]}),
        ("Prices;2026\ntown;price\nA;5\nB;7\n", {"town": ["A", "B"], "price": [5, 7]}),
        ("Year;2026\nN;3\nx;y\n1;5\n2;7\n4;8\n", {"x": [1, 2, 4], "y": [5, 7, 8]}),
        ("Poll;2026\na;b\nf;no\nm;no\nf;no\n", {"a": ["f", "m", "f"], "b": ["no"] * 3}),
        ("# by me, today, here\n# a, b\nx,y\n1,2\n# so, on\n3,5\n", {"x": [1, 3], "y": [2, 5]}),
        ("# a, b\n# c, d\n# e, f\nx;y\n1,5;2\n", {"x": [1.5], "y": [2]}),
        ("#,hue\n1,#f00\n2,#0f0\n", {"#": [1, 2], "hue": ["#f00", "#0f0"]}),
        ('"x" "y"\n"1" 1.5 2\n"2" 3 4\n', {"column_1": [1, 2], "x": [1.5, 3], "y": [2, 4]}),
        ('"x","y"\n"1",1,2\n"2",3,4\n', {"column_1": [1, 2], "x": [1, 3], "y": [2, 4]}),
        ("x\ty\nA\t1\t2\nB\t3\t4\n", {"column_1": ["A", "B"], "x": [1, 3], "y": [2, 4]}),
        ("c,GDP,\n,2020,2021\nA,1,2\nB,5,6\n", YEARS),
        ("c,GDP,GDP\n,2020,2021\nA,1,2\nB,5,6\n", YEARS),
        (",GDP,\nc,2020,2021\nA,1,2\nB,5,6\n", {"c": ["A", "B"], "2020": [1, 5], "2021": [2, 6]}),
        ("a,,b,\nn,m,n,m\n1,2,3,4\n", {"a n": [1], "a m": [2], "b n": [3], "b m": [4]}),
        ("day;w;z\n01.03;1,250;2,5\n", {"day": ["01.03"], "w": [1.25], "z": [2.5]}),
        ("x;y\n112.5;1,250\n", {"x": [112.5], "y": [1250]}),
        ("g,x\nNA,1\nUS,-\n", {"g": ["NA", "US"], "x": [1, None]}),
        ('"g","x"\n"NA",NA\nNA,2\n"US",3\n', {"g": ["NA", None, "US"], "x": [None, 2, 3]}),
        ("g,x\n1st,1\n2nd,2\n2nd,4\n", {"g": ["1st", "2nd", "2nd"], "x": [1, 2, 4]}),
        (
            "g,h,x\n3G,Lot 1,1\n4G,Lot 2,2\n",
            {"g": ["3G", "4G"], "h": ["Lot 1", "Lot 2"], "x": [1, 2]},
        ),
        ("f,no\nm,no\n", {"column_1": ["f", "m"], "column_2": ["no", "no"]}),
    ],
)
def test_reads(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "message", "mend", "expected"),
    [
        ("x;y\n1,234;1\n5,678;2\n", "“x”.*row 2.*decimal=", {"decimal": "."}, [1234, 5678]),
        ("x;y\n1,234;1\n5,678;2\n", "decimal=", {"decimal": ","}, [1.234, 5.678]),
        ("x;y\n1.234;1\n567;2\n", "decimal=", {"decimal": ","}, [1234, 567]),
        ("1,5\n2,5\n", "separator=", {"decimal": ","}, [1.5, 2.5]),
        ("1,5\n2,5\n", "separator=", {"separator": ","}, [1, 2]),
        ("Олена\nІван\n", "header=", {"header": False}, ["Олена", "Іван"]),
        ("by,me\n\ng,y\na,1\nb,2\n", "header=1 or header=3", {"header": 3}, ["a", "b"]),
        ("w;day\n1,250;01.03\n2,500;02.03\n", "decimal=", {"decimal": ","}, [1.25, 2.5]),
        ("w;day\n1.250;10.03\n2.500;11.03\n", "decimal=", {"decimal": ","}, [1250, 2500]),
        ("w\tat\n1,250\t9.30\n2,500\t14.45\n", "decimal=", {"decimal": ","}, [1.25, 2.5]),
        ("w;version\n1,250;1.2\n2,500;2.0\n", "decimal=", {"decimal": ","}, [1.25, 2.5]),
        ("id,age\nCase number,Age\n1,20\n2,31\n", "header=", {"header": [1, 2]}, [1, 2]),
        ("town,price\n,UAH\nA,1\nB,3\n", "header=", {"header": [1, 2]}, ["A", "B"]),
        ("who,Dose,\n,10,20\nA,1,2\nB,5,6\n", "header=", {"header": [1, 2]}, ["A", "B"]),
        ("c,a,b\nLand,2020,2021\nA,1,2\nB,5,6\n", "header=", {"header": 2}, ["A", "B"]),
        ("Prices;Lviv\nkm;price\n1;5\n2;7\n", "header=", {"header": 2}, [1, 2]),
        ("A,5\nB,ill\nC,7\nD,9\n", "header=", {"header": False}, list("ABCD")),
        ("g,y\na,1\nb,2\nTotal,9\n", "look like totals", {"skip": [4]}, ["a", "b"]),
        ("dose,1,2,3\na,5,6,7\n", "header=", {"header": True}, ["a"]),
    ],
)
def test_asks_and_the_argument_settles_it(text, message, mend, expected):
    with pytest.raises(cl.DataError, match=message) as asked:
        cl.read_data(text)
    assert mend in asked.value.answers.values()
    assert next(iter(read(text, **mend).values())) == expected


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x,y\n1,2\n3,4,5\n6,7\n", "Row 3 has 3 cells"),
        ("x,y,z\n1,2,3\n4,5\n6,7,8\n", "Row 3 has 2 cells"),
        ('x,y\n1,2\n"a,4\n5,6\n', "Row 3 has a quotation mark"),
        ("x\n1\ninf\n4\n", "“inf” in row 3"),
        (b"<!DOCTYPE html>\n<table><tr><td>1</td><td>2</td></tr></table>", "web page"),
        (b'\xef\xbb\xbf<?xml version="1.0"?>\n<Workbook></Workbook>', "web page"),
        (b'[{"x": 1, "y": 2},\n{"x": 3, "y": 4}]', "JSON"),
        ("x,y\n1,2,5\n2,3,5\n", "Row 2 has 3 cells"),
        ("x,y\n", "no rows"),
        (b"", "no table"),
        ("sep=;\n", "no table"),
        (b"%PDF-1.4\0\1\2", "neither text"),
        (b"PK\x03\x04 cut short", "damaged"),
        ("nowhere.csv", "cannot be opened"),
        ([1, 2], "path of a file"),
    ],
)
def test_refuses(source, message):
    with pytest.raises(cl.DataError, match=message):
        cl.read_data(source)


def test_says_how_it_read():
    data = "Звіт\n\nмісто;ціна\nКиїв;1,5\n\nкиїв;-\nЛьвів;2\n".encode("cp1251")
    said = reading(data, name="ціни.csv", case="keep")
    for part in ["ціни.csv", "1251", "by “;”", "mark: “,”", "above the table: 1, 2", "skipped: 5"]:
        assert part in said
    for part in ["data: 3", "“ціна”: numbers, 1 missing", "“місто”: text", "“київ” / “Київ”"]:
        assert part in said


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("id\n007\n\n12\n12\n", {2: "007", 4: "12", 5: "12"}),
        ("007\n012\n", {1: "007", 2: "012"}),
        ("s01\ns02\n", {1: "s01", 2: "s02"}),
        ("Список\n\nПІБ\nО. Коваль\nо. коваль\n", {4: "О. Коваль", 5: "о. коваль"}),
        ("Name\nDoe, J.\nRoe, R.\n", {2: "Doe, J.", 3: "Roe, R."}),
        ("id,name\n1,=1+1\n,NA\n3,<b>\n", {2: "1", 3: None, 4: "3"}),
    ],
)
def test_rosters(text, expected):
    ids = cl.read_data(text, text=True, numbered=True).iloc[:, 0]
    assert {row: None if pd.isna(v) else v for row, v in ids.items()} == expected


def test_workbook_cells():
    day = datetime.datetime(2024, 5, 1)
    rows = [["d", "x", "ok", "id"], [day, 1.234, True, "007"], [None, "2,5", False, 12]]
    assert read(workbook(a=rows)) == {
        "d": [day, None],
        "x": [1.234, 2.5],
        "ok": ["TRUE", "FALSE"],
        "id": ["007", "12"],
    }
    for cell, shown in [("#DIV/0!", "#DIV/0!"), (day, "2024-05-01")]:
        with pytest.raises(cl.DataError, match=f"“{shown}.*” in row 3"):
            cl.read_data(workbook(a=[["x"], [1], [cell], [2]]))


def test_sheets():
    one, two = [["x", "y"], [1, 2]], [["x", "y"], [3, 4]]
    assert read(workbook(notes=[["Read me"]], a=one)) == {"x": [1], "y": [2]}
    assert read(workbook(a=one, b=two), sheet="b") == read(workbook(a=one, b=two), sheet=2)
    assert read(workbook(a=one, b=two), sheet=2) == {"x": [3], "y": [4]}
    for sheet in (None, "c"):
        with pytest.raises(cl.DataError, match=r"“a”, “b”.*sheet="):
            cl.read_data(workbook(a=one, b=two), sheet=sheet)


def test_size_limits(tmp_path):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(sources.MOST_BYTES + 1)
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        for part in range(101):
            book.writestr(f"{part}.xml", bytes(10**6))
    for name in ("big.csv", "big.xlsx"):
        with pytest.raises(cl.DataError, match="100 MB"):
            cl.read_data(tmp_path / name)
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["ZZ50000"] = 1
    book.save(tmp_path / "far.xlsx")
    with pytest.raises(cl.DataError, match="ZZ50000"):
        cl.read_data(tmp_path / "far.xlsx")


def test_an_empty_cell_with_a_format_does_not_make_a_sheet_large(tmp_path):
    book = openpyxl.Workbook()
    for row in [["x", "y"], *([i, i * i] for i in range(8))]:
        book.active.append(row)
    book.active["AZ1048576"].number_format = "0.00"
    book.save(tmp_path / "far.xlsx")
    assert cl.read_data(tmp_path / "far.xlsx").shape == (8, 2)


@pytest.mark.parametrize(
    "options",
    [{"index": False}, {"sep": " ", "index_label": False, "quoting": csv.QUOTE_NONNUMERIC}],
)
def test_a_mark_for_missing_numbers_is_missing_in_text_too(options):
    saved = cl.load("penguins").to_csv(na_rep="NA", **options)
    data = cl.read_data(saved)
    assert cl.anova(data.body_mass_g, data.sex).f == pytest.approx(72.96, abs=0.005)
    assert "In “sex”, “NA” means missing" in reading(saved)
    assert (cl.read_data(saved, text="sex").sex == "NA").sum() == 11


@pytest.mark.parametrize("code", [-99, -99.0, "-99", [7, "−99,0"]])
def test_a_numeric_code_matches_by_value(code):
    text = "x;g;w\n-99.0;a;5 kg\n−99;-99.00;-99\n-99.000;b;6 kg\n-99.5;b;8 kg\n"
    assert read(text, missing=code) == {
        "x": [None, None, None, -99.5],
        "g": ["a", None, "b", "b"],
        "w": [5, None, 6, 8],
    }


@pytest.mark.parametrize(
    ("cells", "values", "unit"),
    [
        (["900,00 €", "1\xa0200,50\xa0€", "-3 €"], [900, 1200.5, -3], "€"),
        (["$1,300.50", "($45.00)", "-$3", "$ (2.00)", "7"], [1300.5, -45, -3, -2, 7], "$"),
        (["12 грн.", "7,5 грн."], [12, 7.5], "грн."),
        (["kr 12,50", "kr 7,00"], [12.5, 7], "kr"),
        (["12.5kg", "7kg", "0"], [12.5, 7, 0], "kg"),
        (["−4 °C", "12 °C"], [-4, 12], "°C"),
    ],
)
def test_amounts_are_numbers_and_their_unit_is_reported(cells, values, unit):
    text = "p;g\n" + "".join(f"{cell};a\n" for cell in cells)
    assert read(text)["p"] == values
    assert f"“p”: numbers with the unit “{unit}”" in reading(text)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["miasto", "Łódź", "Kraków"]),
        *((encoding, ["місто", "Київ", "Львів"]) for encoding in ("koi8-u", "mac-cyrillic")),
    ],
)
def test_encodings(encoding, names):
    assert read("{};x\n{};1\n{};2\n".format(*names).encode(encoding))[names[0]] == names[1:]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Name;Größe\nAnna;170\nBen;182\n"),
        ("cp1252", "area;price\n50;900,00 €\n60;1200,00 €\n"),
        ("cp1252", "name,t °C\na,1\nb,2\n"),
        ("cp1251", "ціна;y\n12 грн;1\n7 грн;2\n"),
    ],
)
def test_a_file_with_few_signs_beyond_ascii(encoding, text):
    assert reading(text.encode(encoding)).endswith(reading(text).partition("text. ")[2])


@pytest.mark.parametrize(
    ("encoding", "towns"),
    [("cp1256", "القاهرة دمشق بيروت تونس"), ("cp850", "München Köln Düsseldorf Bonn")],
)
def test_rarer_encodings(encoding, towns):
    text = "name;v\n" + "".join(f"{town};{i},5\n" for i, town in enumerate(towns.split()))
    assert read(text.encode(encoding))["name"] == towns.split()


def test_the_encoding_is_judged_by_the_whole_file():
    assert read(("g,x\n" + "a,1\n" * 60_000 + "Київ,2\n").encode())["g"][-1] == "Київ"


def test_an_identifier_far_down_keeps_its_zeros():
    assert read("id,x\n" + "12,1.5\n" * 200 + "007,2\n")["id"][-2:] == ["12", "007"]
    assert read("ok,x\n" + "True,1.5\n" * 200)["ok"][0] == "True"


@given(st.text('01,;.\t\n\r" a-%', max_size=25))
def test_any_text_gives_a_table_or_a_message(text):
    for function in (cl.read_data, cl.read_counts):
        try:
            assert len(function(text + "\n"))
        except cl.DataError as error:
            assert str(error).endswith(".")


@given(st.lists(st.floats(-1e12, 1e12), min_size=1, max_size=9), st.sampled_from([1, 120]))
def test_numbers_come_back_exactly(values, repeats):
    frame = pd.DataFrame({"x": [0.5, *values * repeats], "g": "a"})
    found = cl.read_data(frame.to_csv(index=False, sep=";", decimal=","), skip=[])  # none is a sum
    np.testing.assert_array_equal(found["x"], frame["x"])


@pytest.mark.parametrize(
    ("source", "rows", "columns"),
    [
        ("1200\t20\n60\t40\n", None, None),
        ("1200 20\n60 40", None, None),
        ("1200,20\n60,40", None, None),
        ("1,200\t20\n60\t40", None, None),
        ("yes;no\n1 200;20\n60;40", None, ("yes", "no")),
        ("m,1200,20\nf,60,40", ("m", "f"), None),
        ("yes no\nm 1200 20\nf 60 40", ("m", "f"), ("yes", "no")),
        ("\t0\t1\n1\t1200\t20\n2\t60\t40", ("1", "2"), ("0", "1")),
        (
            "T\n\n;a;b;Sum\nm;1200;20;1220\nf;60;40;100\nSum;1260;60;1320",
            ("m", "f"),
            ("a", "b"),
        ),
        (workbook(a=[["sex", "a", "b"], ["m", 1200, 20], ["f", 60, 40]]), ("m", "f"), ("a", "b")),
    ],
    ids=range(10),
)
def test_counts(source, rows, columns):
    table = cl.contingency(cl.read_counts(source))
    assert table.counts.tolist() == [[1200, 20], [60, 40]]
    assert table.rows == (rows or ("Row 1", "Row 2"))
    assert table.columns == (columns or ("Column 1", "Column 2"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("8\t2\t10\n3\t7\t10\n11\t9\t20", "look like totals"),
        ("8\t\t3\n3\t7\t1", "row 1, column 2 is missing"),
        ("8\t2\t1\n3\tx\t1\n1\t1\t1", "not a count"),
        ("0,4\t0,1\n0,3\t0,2", "not a whole number"),
        ("g\t1\t2\na\t5\t6\nb\t7\t8", "header="),
        ("1\t2\n", "two rows"),
        ("Dose,a,b\n10,20,20\n20,20,20\n100,20,20", "labels="),
        ("Dose,,\n10,20,20\n20,20,20\n100,20,20", "labels="),
        ("a,b\n1.125,2\n3,4", "“1.125”, which is not a count"),
        (workbook(a=[["a", "b"], [1.125, 2], [3, 4]]), "“1.125”, which is not a count"),
        ("a,b\n$1,$2\n$3,$4", "not a count"),
    ],
    ids=range(11),
)
def test_counts_refused(text, message):
    with pytest.raises(cl.DataError, match=message):
        cl.contingency(cl.read_counts(text))


def test_counts_with_numbered_rows():
    text = "year,yes,no\n1,12,20\n2,60,40"
    with pytest.raises(cl.DataError, match=r"first column.*labels="):
        cl.read_counts(text)
    assert cl.contingency(cl.read_counts(text, labels=True)).rows == ("1", "2")
    assert cl.read_counts(text, labels=False).shape == (2, 3)


def test_a_very_long_cell_is_no_unclosed_quotation():
    frame = cl.read_data(f'id,essay\n1,"{"word " * 40_000}"\n2,short\n')
    assert frame.essay.str.len().tolist() == [199_999, 5]
