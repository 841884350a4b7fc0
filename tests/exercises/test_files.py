"""A teacher's own file: what it can say, and what a fault in it gets."""

import copy
import re
from pathlib import Path
from random import Random

import pytest
import yaml
from scipy import stats

import course_lib as cl
from course_lib.exercises import bank, entry
from course_lib.exercises.form import Form
from course_lib.exercises.generators import STORIES
from course_lib.exercises.kinds.catalogue import KINDS
from course_lib.exercises.questions import Status
from course_lib.exercises.surprises import read_entries

PAGE = (Path(__file__).parents[2] / "docs" / "exercises.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"(?s)```yaml\n(.*?)```", PAGE)[1]
SHIPPED = {id: fields.value for name in bank.sets() for id, fields in bank.entries(name).items()}


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "bakery.yaml"
        path.write_text(text if isinstance(text, str) else yaml.safe_dump(text), encoding="utf-8")
        return {id: entry.problem(fields) for id, fields in read_entries(path).items()}

    return read


def changed(old, new):
    assert old in EXAMPLE
    return EXAMPLE.replace(old, new, 1)


def test_the_example_in_the_docs_is_marked_as_it_says(read):
    first, second = read(EXAMPLE).values()
    assert first.story == "Rainfall and a bakery's daily sales have r = −0.6."
    right = first.questions["meaning"].key
    assert {m.status for m in first.mark({"share": "36%", "meaning": right}).values()} == {"right"}
    marks = first.mark({"share": 0.6, "meaning": 3 - right})
    assert [mark.mistakes for mark in marks.values()] == [("unsquared",), ("distractor-1",)]
    line = stats.linregress([1, 2, 4, 6, 7], [20, 29, 31, 44, 46])
    for b1, b0 in (line.slope, line.intercept), (4.15, 17.40):
        marks = second.mark({"b1": b1, "b0": b0, "prediction": b0 + 5 * b1})
        assert {mark.status for mark in marks.values()} == {Status.RIGHT}


def test_numbers_in_a_file_take_the_languages_decimal_mark(read):
    cl.set_language("uk")
    problem = read(changed("{r: -0.6}", '{r: "-0.60"}'))["bakery-1"]
    assert "r = −0,60." in problem.story
    assert problem.questions["share"].setup == "(-0{,}6)^2"


def test_a_new_entry_anywhere_in_a_file_changes_no_other(read):
    entries = [SHIPPED[f"5.5-{i}"] for i in range(1, 8)]
    found = read([{**entries[2], "id": "5.5-new"}, *entries[::-1]])
    assert found["5.5-3"].questions == bank.problems("5.5")["5.5-3"].questions


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("answer: 0.36", "answer: 0,36", "bakery-1: questions.share.answer", "a number"),
        ("answer: 0.36", "answer: .nan", "bakery-1: questions.share.answer", "a number"),
        ("decimals: 2", "decimals: 0", "bakery-1: questions.share.decimals", "not a whole"),
        (
            "value: 0.6",
            "value: 0.361",
            "bakery-1: questions.share.mistakes.unsquared.value",
            "near",
        ),
        ("  title: Rain and bread\n", "", "bakery-1: title", "missing"),
        ("tier:", "teir:", "bakery-1: teir", "no such field"),
        ("warm-up", "easy", "bakery-1: tier", "warm-up, standard, challenge"),
        ("{r}", "{rho}", "bakery-1: story", "{rho}"),
        ("    meaning:", "    share:", "bakery-1: questions.share", "twice"),
        ("    meaning:", "    lambda:", "bakery-1: questions.lambda", "Python name"),
        ("Rain keeps customers away.", "No", "bakery-1: questions.meaning.wrong.1.text", "quotes"),
        ("Rain keeps customers away.", "3:1", "bakery-1: questions.meaning.wrong.1.text", "3:1"),
        ("      right:", "      rihgt:", "bakery-1: questions.meaning", "`right`"),
        ("id: bakery-2", "id: bakery-1", "bakery-1: id", "its own id"),
        ("id: bakery-2", "id: 5.10", "2.id", "quotes"),
        ("kind: line", "kind: lines", "bakery-2: kind", "chi-square"),
        ("[20, 29, ", "[20, ", "bakery-2: data", "4"),
        ("[20, 29, ", "[20, 020, ", "bakery-2: data.y.2", "020"),
        ("[1, 2, 4, 6, 7]", "[1, 1, 1, 1, 1]", "bakery-2: data", "equal"),
        ("    at: 5\n", "", "bakery-2: questions.3", "prediction"),
        ("at: 5", "x0: 5", "bakery-2: data.x0", "no such field"),
    ],
)
def test_a_fault_is_told_with_the_file_the_id_and_the_field(read, old, new, place, cause):
    with pytest.raises(cl.DataError) as error:
        read(changed(old, new))
    assert str(error.value).startswith(f"bakery.yaml: {place}: ")
    assert cause in str(error.value).removeprefix(f"bakery.yaml: {place}: ")


@pytest.mark.parametrize("text", ["", "id: a", "- [", "- a: b: c", "- 2027-13-45", "[" * 600])
def test_a_file_that_is_no_list_of_entries_is_named(read, text):
    with pytest.raises(cl.DataError, match=r"bakery\.yaml"):
        read(text)


def test_nothing_in_a_file_is_evaluated(read, tmp_path):
    made = tmp_path / "made"
    with pytest.raises(cl.DataError, match="cannot be read"):
        read(changed("Rain and bread", f"!!python/object/apply:os.mkdir ['{made}']"))
    assert not made.exists()
    text = "{r.__class__} {r[0]} {r!r} {r:>9} $e^{x}$"
    assert text in read(changed("{r}.", text))["bakery-1"].story


def test_a_perfect_line_can_be_asked_about_where_it_has_answers(read):
    perfect = changed("[20, 29, 31, 44, 46]", "[3, 5, 9, 13, 15]")
    assert read(perfect)["bakery-2"].mark({"b1": 2})["b1"].status == Status.RIGHT
    with pytest.raises(cl.DataError, match="no answer to `f`"):
        read(perfect.replace("[b1, b0, prediction]", "[f]"))


def test_impossible_sums_and_an_example_that_fails_are_refused(read):
    sums, build = copy.deepcopy([SHIPPED["5.9-1"], SHIPPED["5.5-7"]])
    sums["data"]["sxy"] = 3000
    build["questions"]["lab"]["example"] = build["questions"]["lab"]["start"]
    for faulty, said in (sums, "data: No points"), (build, "lab.example: .*significant"):
        with pytest.raises(cl.DataError, match=said):
            read([faulty])


def test_the_bank_has_an_example_of_each_kind():
    on_paper = [entry for entry in SHIPPED.values() if "code" not in entry]
    assert {entry["kind"] for entry in on_paper if "kind" in entry} == set(KINDS)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value) if type(value) is list else 0)
    return [place for key in keys for place in [(value, key), *places(value[key])]]


@pytest.mark.parametrize("name", bank.sets())
def test_a_damaged_entry_is_refused_by_its_id_or_else_works(read, name):
    random = Random(name)
    junk = [None, True, "text", "", -1, 0, 0.5, 40, 1e300, [], [1], [[1]], ["a"], {}, {"a": 1}]
    for id in list(bank.entries(name)) * 3:
        entry = copy.deepcopy(SHIPPED[id])
        holder, key = random.choice(places(entry.get("data", entry))[1:] or places(entry)[1:])
        holder[key] = random.choice(junk)
        try:
            problem = read([entry])[id]
        except cl.DataError as error:
            assert str(error).startswith(f"bakery.yaml: {id}: ")
        else:
            assert problem.given() and problem.asked() and problem.hints() and problem.solved()
            assert len(problem.mark(dict.fromkeys(problem.questions, 1))) == len(problem.questions)


@pytest.mark.parametrize(
    "path", [*bank.FOLDER.glob("*.yaml"), *STORIES.glob("*.yaml")], ids=lambda p: p.stem
)
def test_the_courses_own_files_pass_the_checks_on_a_lecturers(path):
    assert list(read_entries(path)) == [item["id"] for item in yaml.safe_load(path.read_bytes())]


def test_a_test_whose_cell_would_shift_past_an_empty_column_is_refused(read):
    data = {"counts": [[8, 0, 4, 9], [3, 0, 9, 7]], "cell": [1, 3], "names": ["a", "b"]}
    data |= {"rows": ["p", "q"], "columns": ["w", "x", "y", "z"]}
    told = {"id": "own-1", "title": "T", "story": "S", "hints": ["H"]}
    with pytest.raises(cl.DataError, match="own-1: data: A row or a column has no counts"):
        read([told | {"kind": "chi-square", "data": data}])


def test_every_part_of_a_long_exercise_has_a_label(read):
    data = {"x": [1, 2, 4, 7, 9], "y": [3, 8, 6, 15, 14], "at": 4}
    told = {"id": "own-1", "title": "T", "story": "S", "hints": ["H"]}
    problem = read([told | {"kind": "line", "data": data}])["own-1"]
    asks = [field["ask"] for field in Form("own-1", problem, "T").card()["fields"]]
    labels = [re.match(r"<strong>\((\w+)\)", ask)[1] for ask in asks]
    assert labels == [*"abcdefghijkl", "13", "14", "15", "16"]


OWN = "- {id: own-1, title: T, story: S, hints: [H], %s}"
NUMBER = OWN % "questions: {a: {ask: A, answer: 0.49, decimals: 2, setup: %s}}"
OPEN = OWN % "questions: {a: {ask: A, model: [M], checklist: %s}}"
LINE = OWN % "kind: line, questions: [b1], data: {x: %s, y: [2, 1, 4, 3, 7, 5]}"
CHOICE = OWN % "questions: {a: {ask: A, right: {text: Up, why: W}, wrong: [{text: %s, why: W}]}}"


@pytest.mark.parametrize(
    ("text", "meant", "slip", "said"),
    [
        (NUMBER, r"'\frac{49}{100}'", r'"\frac{49}{100}"', "setup: Between double quotes"),
        (NUMBER, r"'0.7 \times 0.7'", r'"0.7 \times 0.7"', "single quotes"),
        (NUMBER, r"'a \ne b'", r'"a \ne b"', "single quotes"),
        (
            OPEN,
            "['It is small, so it shrinks.']",
            "[It is small, so it shrinks.]",
            "“It is small,”",
        ),
        (OPEN, "[You say why., You name r.]", "[You say why, and name r.]", "checklist: The comma"),
        (LINE, "[1,5,2,5,4,0]", "[1,5, 2,5, 4,0]", "data.x: The comma in “1,5”"),
        (
            OPEN,
            "['Find b₁, SSE']",
            "[Once you have the slope, SSE follows]",
            "checklist: The comma",
        ),
        (NUMBER, r"'\Pr(A)'", r'"\Pr(A)"', "single quotes"),
        (LINE, "[1,2,4,\n  6,7,9], units: [sq ft, lbs.]", "[1, 2,4, 6, 7, 9]", "“2,4”"),
        (CHOICE, "Down", "Up", "same text"),
    ],
)
def test_what_yaml_would_misread_is_refused(read, text, meant, slip, said):
    assert list(read(text % meant)) == ["own-1"]
    with pytest.raises(cl.DataError, match=said):
        read(text % slip)


def test_a_setup_may_stand_between_dollars(read):
    assert read(NUMBER % "$0.7^2$")["own-1"].questions["a"].solve() == ["$0.7^2 = 0.49$"]
