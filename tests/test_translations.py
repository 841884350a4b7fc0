"""The Ukrainian edition is whole, current, and the same course."""

import re

import nbformat
import pytest
from babel.messages import Message

import course_lib as cl
from course_kit.cli import main
from course_kit.launch import jupyter_arguments
from course_lib.exercises import bank
from tools.gallery import LABS
from tools.refresh_notebooks import NOTEBOOKS, find, sources
from tools.translate import catalogs, code_cells, edition, faults

each_source = pytest.mark.parametrize("source", sources(), ids=lambda path: path.stem)


@pytest.mark.parametrize("path", faults.po_files("uk"), ids=lambda path: path.stem)
def test_a_po_file_is_sound(path):
    assert list(faults.file_faults("uk", path)) == []


SOURCE = "See [5.7](a.ipynb): $E(Y) = 1{,}272.5$ for {name}, or 0.25 by `f(1.5)`."
GOOD = "Див. [5.7](a.ipynb): $M(Y) = 1\\,272{,}5$ для {name}, або 0,25 за `f(1.5)`."


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("", "", None),
        (GOOD, "", "missing"),
        ("0,25", "0,52", "numbers"),
        ("0,25", "0.25", "decimal marks"),
        ("(Y) =", "(Y) <", "formulas"),
        ("a.ipynb", "b.ipynb", "links"),
        ("{name}", "{ім_я}", "placeholders"),
        ("f(1.5)", "f(1,5)", "code"),
    ],
)
def test_each_kind_of_fault_is_found(old, new, fault):
    found = list(faults.message_faults(Message(SOURCE, GOOD.replace(old, new)), ",", 3))
    assert [text[: len(fault)] for text in found] == [fault] * bool(fault)


def test_stale_orphaned_and_absent_entries_are_found(tmp_path, monkeypatch):
    path, catalog = tmp_path / "part.po", catalogs.blank("uk")
    catalog.add("changed", "змінено", flags=["fuzzy"])
    catalog.add("unused", "зайве")
    catalog.add(("{n} row", "{n} rows"), ("{n} рядок", "{n} рядки", ""))
    catalogs.write(path, catalog)
    wanted = dict.fromkeys(["changed", "new", ("{n} row", "{n} rows")])
    monkeypatch.setattr(catalogs, "english", lambda code: {path: wanted})
    kinds = sorted(fault.split(":")[0] for fault in faults.file_faults("uk", path))
    assert kinds == ["missing", "missing", "orphaned", "stale"]


@each_source
def test_the_committed_notebook_is_what_the_po_file_gives(source):
    def inputs(notebook):
        return [(cell.source, cell.metadata) for cell in notebook.cells]

    committed = nbformat.read(edition.destination("uk", source), 4)
    assert inputs(committed) == inputs(edition.translated("uk", source))


@each_source
def test_both_editions_print_the_same_numbers(source):
    def printed(path):
        outputs = (out for cell in nbformat.read(path, 4).cells for out in cell.get("outputs", []))
        return sorted(re.findall(r"\d+", "".join(out.get("text", "") for out in outputs)))

    assert printed(edition.destination("uk", source)) == printed(source)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ('print(f"slope = {b1:.2f} g")  # per mm', ["slope = {b1:.2f} g", "per mm"]),
        ('plt.xlabel("hours")\nplt.plot(x, y, "o", label="data")', ["hours", "data"]),
        ("print(\n    f\"mean {row['body mass']}\"\n)", ["mean {row['body mass']}"]),
        ('def slope(x):\n    """Return b1."""  # noqa: F841', ["Return b1."]),
        ('birds[birds.species == "Adelie"].plot(color="#0072b2")', []),
        ('cl.fit_model("mass ~ species + flipper", birds)', []),
        ('print(f"SSE = {error:.1f}, R² = {share}")', []),
        ('table = """first name,age\nAda Bell,20"""', []),
    ],
)
def test_only_a_readers_words_in_code_are_translated(code, words):
    assert code_cells.texts(code) == words
    expected = code
    for text in words:
        expected = expected.replace(text, "слова")
    assert code_cells.translated(code, lambda text: "слова") == expected


def test_no_notebook_outlives_its_source():
    assert find(NOTEBOOKS / "uk") == sorted(edition.destination("uk", path) for path in sources())


def english_words(text):
    """Runs of small Latin letters, outside code and formulas."""
    text = re.sub(r"(?m)^\| \d: .*&#126;.*$", "", text)  # a model's formula, in a comparison
    text = re.sub(r"(?s)```.*?```|`[^`]*`|\$\$.*?\$\$|\$[^$]*\$|&#\d+;|</?span>", " ", text)
    return set(re.findall(r"(?<![\w.=\"\\])[A-Za-z][a-z]{3,}(?![\w=(/.])", text))


@pytest.mark.parametrize("name", [name for name in bank.sets() if name != "data"])
def test_exercises_hints_and_solutions_hold_no_english(name):
    cl.set_language("uk")
    for id, problem in bank.problems(name).items():
        shown = [cl.exercise(id), cl.solution(id), cl.check(id), *problem.hints()]
        assert english_words("\n".join(map(str, shown)).replace(id, "")) <= NAMES, id


NAMES = {"Python", "Excel"}


@pytest.mark.parametrize("name", LABS)
def test_a_lab_holds_no_english(name):
    cl.set_language("uk")
    names = {"cl": cl}
    exec(LABS[name], names)
    frame = names["lab"].widget.opening
    texts = [frame["task"], frame["message"], *frame["words"].values()]
    for part in "controls", "tools", "readouts", "challenges":
        for item in frame[part]:
            texts += [item.get("label", ""), item.get("text", ""), *item.get("options", [])]
    assert english_words(re.sub(r"{\w+}", "", " ".join(texts))) <= {
        "Shift",
        "Enter",
        "Delete",
        *NAMES,
    }


def test_numbers_and_plurals_are_ukrainian():
    cl.set_language("uk")
    x, y = [2, 4, 5, 6, 8, 9], [35, 45, 48, 58, 72, 78]
    assert "ŷ = 19,96 + 6,36x\n  n = 6; r = 0,9921" in repr(cl.fit_line(x, y))
    for n, rows in (1, "1 рядок"), (3, "3 рядки"), (11, "11 рядків"), (21, "21 рядок"):
        assert rows in repr(cl.fit_line(x + [1] * n, y + [None] * n))


def test_the_lab_command_opens_the_edition_with_settings_of_its_own(tmp_path):
    cl.set_language("uk")
    options = jupyter_arguments(tmp_path, [])
    assert "--LabApp.default_url=/lab/tree/notebooks/uk/0_start_here.ipynb" in options
    assert f"--LabApp.user_settings_dir={tmp_path / '.jupyterlab' / 'uk'}" in options


def test_the_exam_command_writes_ukrainian(tmp_path):
    main(["exam", "--lang", "uk", "--count", "2", "--seed", "x", "--out", str(tmp_path)])
    for name in "sheets.html", "key.html", "moodle.xml":
        text = (tmp_path / name).read_text(encoding="utf-8")
        assert len(re.findall("[а-яіїє]{4,}", text)) > 300
        assert not re.search(r"\b(the|Find)\b", re.sub(r"(?s)<style.*?</style>", "", text))
