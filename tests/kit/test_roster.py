import pytest
from openpyxl import Workbook

from course_kit.exam.roster import counted, read_roster
from course_lib import DataError


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", **options):
        path = tmp_path / "class.csv"
        path.write_bytes(text.encode(encoding))
        return read_roster(path, **options)[0]

    return read


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("id,name\n007,Ann Lee\n7,Bob Ray\n", ("007", "Ann Lee")),
        ("student_id\n007\n008\n", ("007", "")),
        ("007\n008\n009\n", ("007", "")),
        ("Name\nAnn Lee\nBob Ray\n", ("Ann Lee", "")),
        ("№;ПІБ;Група\n1;Коваль Ія;К-1\n2;Бойко Лев;К-1\n", ("Коваль Ія", "")),
        ("Прізвище,Ім’я,Залікова книжка\nКоваль,Ія,01\nБойко,Лев,02\n", ("01", "Коваль Ія")),
        (
            "First name,Last name,ID number,Email address\nAnn,Lee,,a@x.org\nBob,Ray,,b@x.org\n",
            ("a@x.org", "Ann Lee"),
        ),
        ("Student,ID,Section,Quiz\nOut of,,,10\nAnn,7,A,4\nBob,8,A,10\n", ("7", "Ann")),
        ("Student,ID,SIS User ID,Login\nOut of,,,\nAnn,7,,\nBob,8,S8,bob\n", ("7", "Ann")),
        ("id,name\nNA,Ann\nb2,\n", ("NA", "Ann")),
    ],
)
def test_ordinary_lists(read, text, first):
    assert read(text)[0] == first


CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (501),Essay (502),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,10.00,20.00,(read only)
"Lee, Ann",101,S007,alee,Stats A,8.00,15.00,76.67
"Ray, Bob",102,S008,bray,Stats A,6.00,,60.00
"Fox, Cy",103,S009,cfox,Stats B,7.00,15.00,73.33
"Student, Test",199,,5b1e7d0c2f4a6980b3c5d7e9f1a2b4c6d8e0f213,Stats A and Stats B,,,
"""


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        ({}, ["101", "102", "103"]),
        ({"column": "SIS User ID"}, ["S007", "S008", "S009"]),
        ({"column": "Student"}, ["Lee, Ann", "Ray, Bob", "Fox, Cy"]),
    ],
)
@pytest.mark.parametrize(
    "text",
    [
        CANVAS,
        CANVAS.replace(",,,,,Manual Posting,,\n", ""),
        CANVAS.replace("Points Possible", "Можливі бали").replace("Student, Test", "Тест, Учень"),
    ],
    ids=["whole", "one heading", "translated"],
)
def test_a_canvas_gradebook_gives_its_students_only(read, text, options, ids):
    assert [student.id for student in read(text, **options)] == ids


def test_a_row_that_is_left_out_is_reported(tmp_path):
    (path := tmp_path / "grades.csv").write_text(CANVAS, encoding="utf-8")
    notes = "\n".join(read_roster(path)[1])
    assert "Row 3 is not a student, and is left out: “Points Possible”" in notes
    assert "Row 7 is not a student, and is left out: “Student, Test”" in notes


def test_characters_that_xml_cannot_hold_are_dropped(tmp_path):
    (path := tmp_path / "class.csv").write_bytes(b"id,name\na1,A\x01nn\nb2,Bob\n")
    assert read_roster(path, encoding="utf-8")[0][0] == ("a1", "Ann")


def test_a_list_saved_on_ukrainian_windows(read):
    text = "Код;Прізвище\r\n01;Шевченко\r\n02;Ковальчук\r\n"
    assert read(text, "cp1251") == [("01", "Шевченко"), ("02", "Ковальчук")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,name\na1,Ann\nb2,Bob\nA1,Cy\n", "Row 4 repeats the id “A1” of row 2"),
        ("id,name\na1,Ann\n,Bob\nc3,Cy\n ,Di\n", "Row 3 has no id.\nRow 5 has no id"),
        (
            "name,id,email,q1,q2\nAnn,,,,\nBob,b2,b@x.org,4,5\nCy,c3,c@x.org,3,5\n",
            "Row 2 has no id",
        ),
        ("name,id,email,q1\nAnn,,,3\nBob,b2,b@x.org,4\nCy,c3,c@x.org,3\n", "Row 2 has no id"),
        (CANVAS + "Di Late,,,,,,,\n", "Row 8 has no id"),
        ("id\na1\n\nc3\n", "Row 3 has no id"),
        ("Ann Lee\nBob Ray\nCy Fox\n", "--header yes if it names them, or --header no"),
        ("Card,Name\n17,Ann\n29,Bob\n", "--column"),
        ("Student ID,Moodle ID\n17,5\n29,8\n", "--column"),
        ("1,5\n2,5\n3,5\n", '--separator "," for two columns, or --separator ";" for one'),
    ],
)
def test_refusals_name_the_row_or_the_option(read, text, message):
    with pytest.raises(DataError, match=message):
        read(text)


def test_options_settle_a_doubt(read):
    assert len(read("Ann Lee\nBob Ray\nCy Fox\n", header=False)) == 3
    assert read("Card,Who\n17,Ann\n29,Bob\n", column="Card", names=["Who"])[1] == ("29", "Bob")
    with pytest.raises(DataError, match="no column “Crad”"):
        read("Card,Name\n17,Ann\n29,Bob\n", column="Crad")


def test_a_workbook_with_two_sheets(tmp_path):
    book = Workbook()
    for title in ["Group A", "Group B"]:
        sheet = book.create_sheet(title)
        for row in [["ID", "Name"], ["007", "Ann"], [20270001, title]]:
            sheet.append(row)
    book.save(path := tmp_path / "class.xlsx")
    with pytest.raises(DataError, match='--sheet "Group A"'):
        read_roster(path)
    assert read_roster(path, sheet="Group B")[0] == [("007", "Ann"), ("20270001", "Group B")]


@pytest.mark.parametrize("n", [0, -1, 2001])
def test_the_size_is_bounded(n):
    with pytest.raises(DataError, match="from 1 to 2,000"):
        counted(n)
