"""`course mark`, on work files that are written out here by hand."""

import csv
import json
import zipfile
from itertools import count

import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from course_kit.cli import main
from course_kit.exam.roster import Student
from course_kit.mark.files import exercises
from course_kit.mark.outcomes import Result
from course_lib.exercises import bank
from course_lib.work.records import decode

# A 3×4 table has 6 degrees of freedom; 12 counts its cells.
OWN = """
- id: tables-1
  title: Two tables
  story: One table is 3 by 4, and one is 2 by 2.
  hints: [Count the free cells.]
  questions:
    large:
      ask: What is df for the first?
      answer: 6
      decimals: 0
      mistakes: {cells: {value: 12, why: That counts every cell.}}
    small: {ask: "And for the second?", answer: 1, decimals: 0}
    why: {ask: Explain., model: [The totals are fixed.], checklist: [You name the totals.]}
"""
_clock = count()


def record(kind, id="tables-1", **fields):
    return {"at": f"2027-01-05T09:00:00.{next(_clock):06}Z", "kind": kind, "id": id, **fields}


def attempt(id="tables-1", **answers):
    """Its stored marks always claim that all is right."""
    return record(
        "attempt", id, answers=answers, marks=dict.fromkeys(answers, "right"), mistakes={}
    )


def work(*records, format=1):
    lines = ",\n".join(map(json.dumps, records))
    return f'{{"format": {format}, "records": [\n{lines}\n]}}'.encode()


def moodle(name, n, file="my-work.json"):
    return f"{name}_{n}_assignsubmission_file/{file}"


@pytest.fixture
def mark(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tables.yaml").write_text(OWN, encoding="utf-8")

    def run(files, *options, zipped=False, roster=None, exercises=("--exercises", "tables-1")):
        if zipped:
            with zipfile.ZipFile("handins", "w", zipfile.ZIP_DEFLATED) as archive:
                for name, content in files.items():
                    archive.writestr(name, content)
        for name, content in {} if zipped else files.items():
            (tmp_path / "handins" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "handins" / name).write_bytes(content)
        if roster:
            (tmp_path / "class.csv").write_text(roster, encoding="utf-8-sig")
            options += "--roster", "class.csv"
        main(["mark", "handins", "--out", "out", *exercises, *options])
        with (tmp_path / "out/marks.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        return rows, BeautifulSoup((tmp_path / "out/report.html").read_bytes(), "html.parser")

    return run


def section(report, title):
    return report.find("h2", string=title).find_next_sibling().get_text(" ")


def grades(rows, by="Identifier"):
    return {row[by]: row["Grade"] for row in rows}


def test_answers_are_marked_afresh_and_tries_are_told_apart(mark):
    solution = lambda: record("opened", what="solution")  # noqa: E731
    rows, report = mark(
        {
            "first.json": work(attempt(large="6", small="1", why="The totals."), solution()),
            "later.json": work(attempt(large="12", small="one"), attempt(large="6", small="1")),
            "shown.json": work(attempt(large="12"), solution(), attempt(large="6", small="1")),
            "wrong.json": work(attempt(large="12", small="4"), attempt(large="12", small="5")),
            "idle.json": work(record("opened", what="hint 1")),
        }
    )
    counts = {row["Identifier"]: [*row.values()][5:] for row in rows}
    assert counts == {
        "first": ["2", "2", "2", "0", "0", "1", "0", "0"],
        "later": ["2", "2", "1", "1", "0", "0", "0", "1"],
        "shown": ["0", "2", "0", "0", "2", "0", "0", "1"],
        "wrong": ["0", "2", "0", "0", "0", "0", "2", "1"],
        "idle": ["0", "2", "0", "0", "0", "0", "0", "3"],
    }
    assert grades(rows) == {"first": "100", "later": "100", "shown": "0", "wrong": "0", "idle": "0"}
    (mistake,) = report.select(".mistakes tr:has(td)")
    assert [cell.get_text() for cell in mistake][::2] == ["3", "That counts every cell."]
    assert report.select_one("[role=img]")["aria-label"] == (
        "Right at the first try: 1; Right at a later try: 1; "
        "Right after opening the solution: 1; Still wrong: 1; Not tried: 1"
    )


def test_a_shipped_mistake_names_its_lesson_and_only_lessons_worked_on_count(mark):
    rows, report = mark({"a.json": work(attempt("5.5-1", df="12"))}, exercises=())
    assert "5.5 Pearson's χ² test" in section(report, "The commonest mistakes")
    assert [title.get_text().split()[0] for title in report("h3")] == list(bank.entries("5.5"))
    assert grades(rows) == {"a": "0"}


def test_what_was_set_can_be_named_in_any_usual_way(mark):
    lesson = list(bank.entries("5.5"))
    for name in "5.5", "5_05_chi_square_test", "notebooks/uk/5_05_chi_square_test.ipynb":
        assert list(exercises([name])) == lesson
    assert list(exercises(["tables", "5.3-1,line/17"])) == ["tables-1", "5.3-1", "line/17"]
    assert list(exercises(["tables.yaml"])) == ["tables-1"]
    with pytest.raises(SystemExit, match=r"no exercise “5\.11”"):
        mark({"a.json": work()}, exercises=("--exercises", "5.11"))


@pytest.mark.parametrize("zipped", [False, True])
def test_bad_files_are_listed_and_stop_nothing(mark, zipped, capsys):
    whole = work(attempt(large="6"), attempt(small="1"))
    files = {
        moodle("Cut", 1): work(attempt(large="6"), attempt(small="1"))[:-30],
        moodle("Huge", 2): b" " * 6_000_000 + work(),
        moodle("Newer", 3): work(format=2),
        moodle("Notebook", 4, "5_05.ipynb"): b'{"cells": []}',
        moodle("Twice", 5): work(attempt(large="6")),
        moodle("Twice", 5, "my-work (1).json"): work(attempt(small="1")),
        moodle("Lender", 6): whole,
        moodle("Borrower", 7): whole,
        "Flat_8_assignsubmission_file_my-work.json": work(attempt(large="6")),
        moodle("Empty", 9): b"",
        "__MACOSX/._my-work.json": b"\0",
    }
    rows, report = mark(files, zipped=zipped)
    expected = {"Cut": "50", "Twice": "100", "Lender": "100", "Borrower": "100", "Flat": "50"}
    assert grades(rows, "Full name") == expected
    assert rows[0]["Identifier"] == "Participant 7"
    notes = dict(item.get_text().split(" · ")[1].split(": ", 1) for item in report("li"))
    causes = {"Cut": "damaged", "Huge": "over 5 MB", "Newer": "newer", "Notebook": "Not a work"}
    causes |= {"Twice": "merged", "Lender": "copies", "Borrower": "copies", "Empty": "Not a work"}
    assert notes.keys() == causes.keys()
    assert all(causes[name] in note for name, note in notes.items())
    assert "over 5 MB" in capsys.readouterr().out


def test_files_of_different_students_are_never_merged(mark):
    names = ["a/homework.json", "b/homework.json", "b/c.json", "d/my-course/my-work.json"]
    names += ["my-work.json", "my-work (1).json", "e_my-work.json"]
    rows, _report = mark({f"week 3/{name}": work(attempt(large="6")) for name in names})
    assert len(rows) == len(names)
    assert {"d", "e", "a/homework"} < set(grades(rows))


def test_a_class_list_gives_the_ids_and_the_absent(mark):
    roster = "id,First name,Last name\n007,Аб'я,Вг\n008,Ab,Cd\n009,Ab,Cd\n010,Ef,Gh\n011,Ij,Kl"
    files = [moodle("ВГ Абя", 1), moodle("Ab Cd", 2), moodle("Not Listed", 3), "010.json"]
    rows, report = mark({name: work(attempt(large="6")) for name in files}, roster=roster)
    assert grades(rows) == {"007": "50", "008": "", "009": "", "010": "50", "011": ""}
    assert rows[0]["Identifier as text"] == '="007"'
    assert "011 · Ij Kl" in section(report, "Handed in nothing")
    assert "010" not in section(report, "Handed in nothing")
    assert section(report, "Files that need a look").count("not in marks.csv") == 2


def test_two_namesakes_in_moodle_are_not_one_student(mark):
    files = {moodle("Ab Cd", n): work(attempt(large="6")) for n in (1, 2)}
    rows, _report = mark(files, roster="id,name\n1001,Ab Cd\n1002,Ef Gh")
    assert grades(rows) == {"1001": "", "1002": ""}


@pytest.mark.parametrize(
    ("header", "who", "highest", "half"),
    [
        (
            "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,"
            "Last modified (submission),Last modified (grade),Feedback comments",
            "Participant",
            "15.00",
            "7.50",
        ),
        (
            "Код,Повне ім'я,Пошта,Статус,Оцінка,Найвища оцінка,Можна змінити,"
            "Змінено (відповідь),Змінено (оцінка),Коментар",
            "Учасник",
            "15,00",
            "7,50",
        ),
    ],
)
def test_moodles_worksheet_comes_back_filled_in(mark, header, who, highest, half):
    lines = [f'"{who} {n}",Ab Cd,{n}@example.org,-,,"{highest}",Yes,-,-,"a\nb"' for n in (31, 32)]
    files = {moodle("Ab Cd", 32): work(attempt(large="6"))}
    rows, report = mark(files, zipped=True, roster="\n".join([header, *lines]))
    id, _name, _mail, _status, grade, _most, _free, _sent, graded, feedback = header.split(",")
    assert [(row[id], row[grade], row[graded]) for row in rows] == [
        (f"{who} 31", "", "-"),
        (f"{who} 32", half, "-"),
    ]
    assert feedback not in rows[0]
    assert f"{who} 31" in section(report, "Handed in nothing")


HEADINGS = (
    "Identifier,Full name,ID number,Email address,Status,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments"
)


SENT = '"Monday, 4 January 2027, 5:34 PM"'


def worksheet(who="Participant ", highest="20.00", grade="", names=("Ab Cd", "Ef Gh", "Ij Kl")):
    rows = [
        f"{who}{n},{name},41{n},s{n}@example.org,Submitted,{grade},{highest},Yes,{SENT},-,"
        for n, name in enumerate(names, 31)
    ]
    return "\n".join([HEADINGS, *rows])


HALF = work(attempt(large="6"))


@pytest.mark.parametrize(
    ("roster", "half"),
    [
        (worksheet(highest="15"), "7.50"),  # as a spreadsheet saves 15.00
        (worksheet(highest="2.5"), "1.25"),
        (worksheet(grade="5.00"), "10.00"),
        (worksheet(who="Teilnehmer/in"), "10.00"),
        (worksheet(who="Учасник"), "10.00"),
        (worksheet().replace(",", ";") + "\n;;;;;;;;;;\n  \n", "10.00"),
        ("Week 3\n\n" + worksheet(), "10.00"),
        (worksheet().replace("ID number", "Programme (major)"), "10.00"),
        (worksheet().replace("(submission)", "by the student"), "10.00"),
    ],
)
def test_a_worksheet_is_known_however_it_was_saved(mark, roster, half):
    rows, _report = mark({moodle("Ef Gh", 32): HALF}, roster=roster)
    assert [row["Grade"] for row in rows] == ["", half, ""]
    assert all(row["Identifier"] in roster and row["Last modified (grade)"] for row in rows)
    assert rows[1]["Identifier"].endswith("32")


@pytest.mark.parametrize(
    ("roster", "said"),
    [
        (worksheet(highest="Poor Fair Good"), "graded in points"),  # graded on a scale
        (worksheet(grade="5.00").replace("20.00", "", 1), "graded in points"),
        (worksheet() + "\nAverage,,,,,,20.00,,,,", "participant"),
        (worksheet(grade="5.00").replace("20.00,", "").replace("Maximum Grade,", ""), "missing"),
        (worksheet().replace(",-,", ",").replace("Last modified (grade),", ""), "missing"),
        ("Identifier,Full name,Maximum Grade\nParticipant 32,Ef Gh,20.00", "missing"),
        (worksheet().replace("Participant 3", "Participant 9"), "the same assignment"),
    ],
)
def test_a_spoilt_worksheet_is_never_taken_for_a_class_list(mark, roster, said):
    with pytest.raises(SystemExit, match=said):
        mark({moodle("Ef Gh", 32): HALF}, roster=roster)


@pytest.mark.parametrize(
    "roster",
    [
        "Username,Name,Programme,Year,Quiz (%),Final (%)\nstu1,Ab Cd,Law,2,,\nstu2,Ef Gh,Law,2,,",
        "Name,ID,Group,Quiz (Real),Total (Real)\nAb Cd,STU1,ЕК-21,-,-\nEf Gh,STU2,ЕК-21,-,-",
        "Login,Name,Programme,Signed up\nstu1,Ab Cd,Law,4.1.27 9:30\nstu2,Ef Gh,Law,4.1.27 9:31",
        "ПІБ,Залікова книжка,Модуль 1 (бали),Модуль 2 (бали)\nCd Ab Ij,КВ 001,,\nGh Ef Ij,КВ 002,,",
    ],
)
def test_a_class_list_is_not_taken_for_a_worksheet(mark, roster):
    rows, _report = mark({moodle("Ef Gh", 32): HALF}, roster=roster)
    assert [row["Grade"] for row in rows] == ["", "50"]


def test_a_named_column_of_ids_makes_any_file_a_class_list(mark):
    rows, _report = mark({"4132.json": HALF}, "--column", "ID number", roster=worksheet())
    assert grades(rows) == {"4131": "", "4132": "50", "4133": ""}


def test_a_groups_number_is_not_taken_for_a_participants(mark):
    with pytest.raises(SystemExit, match="Submissions by groups"):
        mark({moodle("Team A", 32): HALF}, roster=worksheet())


@pytest.mark.parametrize(
    ("who", "folder"), [("Participant ",) * 2, ("Teilnehmer/in", "Teilnehmerin")]
)
def test_blind_marking_matches_by_number_alone(mark, who, folder):
    rows, _report = mark({moodle(folder, 32): HALF}, roster=worksheet(who, names=["Sent"] * 2))
    assert [row["Grade"] for row in rows] == ["", "10.00"]


def test_a_groups_folder_is_not_taken_for_the_student_of_that_number(mark):
    files = dict.fromkeys(["1/Ef Gh.json", "1/Not Listed.json", "3/homework.json"], HALF)
    rows, _report = mark(files, roster="id,name\n1,Ab Cd\n2,Ef Gh\n3,Ij Kl")
    assert grades(rows) == {"1": "", "2": "50", "3": "50"}


def test_a_namesake_who_is_not_on_the_worksheet_neither_gives_nor_takes_a_grade(mark):
    files = {moodle("Ab Cd", 31): HALF, moodle("Ab Cd", 77): work(), moodle("Ef Gh", 78): HALF}
    rows, _report = mark(files, roster=worksheet())
    assert [row["Grade"] for row in rows] == ["10.00", "", ""]


@pytest.mark.parametrize(
    "name", ["4132", "s32@example.org", "s32", "4132 Maria Garcia", "garcía_maría"]
)
@pytest.mark.parametrize("as_list", [False, True])
def test_a_file_may_be_named_after_anything_that_identifies_a_student(mark, name, as_list, capsys):
    roster = worksheet(names=["Ab Cd", "María García"])
    if as_list:
        roster = (
            "ID,Повне ім’я,Email\n4131,Ab Cd,s31@example.org\n4132,María García,s32@example.org"
        )
    rows, _report = mark({f"{name}.json": HALF, "nobody.json": work()}, roster=roster)
    assert [bool(row["Grade"]) for row in rows] == [False, True]
    assert "Students with a grade in marks.csv: 1 of 2." in capsys.readouterr().out


def test_a_class_gets_no_zeros_for_a_mistyped_lesson(mark, tmp_path):
    with pytest.raises(SystemExit, match=r"Nobody has answered.*answers to: 5\.3-1"):
        mark({"a.json": work(attempt("5.3-1", joint="1"))}, exercises=("--exercises", "5.9"))
    assert not (tmp_path / "out").exists()


def test_exercises_whose_file_is_missing_are_named(mark, capsys):
    done = work(attempt(large="6"), attempt("cafe-1", r="1"), attempt("line/3", b1="2"))
    mark({"a.json": done}, exercises=())
    assert "their file is not in this folder: cafe-1\n" in capsys.readouterr().out


def test_names_stay_text(mark):
    names = ["=1+1", "<img src=x onerror=alert(1)>", r"$x$ & *y*"]
    files = {moodle(name, n): work(attempt(large=name)) for n, name in enumerate(names)}
    rows, report = mark(files | {moodle(names[1], 1, "<b>.txt"): b""}, zipped=True)
    assert {row["Full name"] for row in rows} == {"'=1+1", *names[1:]}
    assert not report.select("img, li b, .students math")
    assert all(name in section(report, "Students") for name in names)


def test_nothing_is_replaced_and_a_wrong_place_gets_a_message(mark, tmp_path):
    with pytest.raises(SystemExit, match="neither a folder nor a whole ZIP"):
        main(["mark", "tables.yaml", "--out", "out"])
    mark({"a.json": work()})
    (tmp_path / "out/marks.csv").write_text("my corrections")
    with pytest.raises(SystemExit, match="already holds"):
        mark({})
    assert (tmp_path / "out/marks.csv").read_text() == "my corrections"


def test_the_report_in_ukrainian(mark):
    rows, report = mark({"a.json": work(attempt("5.5-1", df="12"))}, "--lang", "uk", exercises=())
    assert rows[0]["Підсумковий бал"] == "0"
    assert " the " not in report.body.get_text()


PROBLEMS = exercises(bank.sets())
KEYS = st.sampled_from(["lab", "arguments", "x", "y", "counts", "names", "rows", "returned"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=3),
)
LAB = st.fixed_dictionaries({"arguments": st.dictionaries(KEYS, st.lists(ANYTHING, max_size=3))})


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from(list(PROBLEMS)), ANYTHING | LAB)
def test_no_stored_answer_stops_the_marking(id, answer):
    names = PROBLEMS[id].questions
    result = Result(Student("1"))
    result.mark(decode(work(attempt(id, **dict.fromkeys(names, answer)))), PROBLEMS)
    assert sum(result.tally({id: PROBLEMS[id]}).values()) == len(names)


def test_a_students_files_from_jupyterlab_and_from_the_website_are_one_hand_in(mark):
    files = {"7/my-work.json": HALF, "7/my-work-website (1).json": work(attempt(small="1"))}
    rows, _report = mark(files | {"8_my-work-website.json": HALF})
    assert grades(rows) == {"7": "100", "8": "50"}
