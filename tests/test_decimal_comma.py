"""Results, steps, answers and exams in a language with a decimal comma and three plural forms."""

import re
from xml.etree import ElementTree

import pandas as pd
import pytest

import course_lib as cl
from course_kit.exam import spreadsheet
from course_kit.exam.files import write_exam
from course_kit.exam.roster import counted
from course_lib import text
from course_lib.exercises.answers import read_number
from course_lib.exercises.generators import TOPICS, exam_draws

MESSAGES = r"""
msgid ""
msgstr "Language: uk\n"

msgid "line"
msgstr "пряма"

msgid "There is n = {n} pair."
msgid_plural "There are n = {n} pairs."
msgstr[0] "{n} пара"
msgstr[1] "{n} пари"
msgstr[2] "{n} пар"
"""
LABELS = {"tea": "чай", "juice": "сік", "young": "молоді", "drink": "напій", "mass": "маса"}


@pytest.fixture(autouse=True)
def ukrainian(tmp_path, monkeypatch):
    folder = tmp_path / "locale" / "uk"
    folder.mkdir(parents=True)
    labels = "".join(f'msgid "{name}"\nmsgstr "{own}"\n\n' for name, own in LABELS.items())
    (folder / "library.po").write_text(MESSAGES, encoding="utf-8")
    (folder / "labels.po").write_text(labels, encoding="utf-8")
    monkeypatch.setattr(text, "LOCALES", folder.parent)
    monkeypatch.setattr(
        text, "language_named", text.language_named.__wrapped__
    )  # not into its cache
    text.set_language("uk")
    yield
    text.set_language("en")


def table():
    labels = {"rows": ["tea", "juice"], "columns": ["young", "b"], "names": ("drink", "Y")}
    return cl.contingency([[8000, 2001], [6000, 4000]], **labels)


def drinks():
    return pd.DataFrame({"drink": ["tea", "juice"] * 3, "mass": [1.5, 2.5, 1.7, 2.9, 1.1, 2.2]})


RESULTS = {
    "table": table,
    "chi-square": lambda: cl.chi_square(table()),
    "anova": lambda: cl.anova(drinks().mass, drinks().drink),
    "line": lambda: cl.fit_line([1.5, 2, 4, 7], [2, 3.5, 4, 9], names=("drink", "mass")),
    "long": lambda: cl.fit_line([1e9 + 1, 1e9 + 3, 1e9 + 7], [0.5, 0.25, 2], names=("tea", "y")),
}


@pytest.mark.parametrize("kind", RESULTS)
def test_results_and_steps_have_no_decimal_point_and_no_english_label(kind):
    result = RESULTS[kind]()
    for shown in repr(result), repr(cl.steps(result)):
        assert not re.search(r"\d\.\d|\d(,|\{,\})\d+(,|\{,\})\d", shown)
        assert not re.search(rf"\b({'|'.join(LABELS)})\b", shown)
        assert any(own in shown for own in LABELS.values())


def test_code_still_finds_categories_by_their_english_names():
    assert table().frame().loc["tea", "young"] == 8000
    assert cl.anova(drinks().mass, drinks().drink).groups == ("juice", "tea")
    model = cl.fit_model("mass ~ drink", drinks())
    assert model.predict({"drink": "tea"}) == pytest.approx(4.3 / 3)
    assert model.names == ["Intercept", "drink[T.tea]"]
    assert "напій: сік" in repr(model)


@pytest.mark.parametrize(("n", "said"), [(3, "3 пари"), (5, "5 пар\n"), (21, "21 пара")])
def test_a_count_governs_its_noun(n, said):
    assert said in repr(cl.steps(cl.fit_line(range(n), range(n)), "sums"))


def test_a_typed_comma_is_decimal():
    assert read_number("1,250", thousands=True) == 1.25
    assert read_number("1\xa0250,5", thousands=True) == 1250.5


def test_a_files_encoding_does_not_depend_on_the_language():
    saved = "ville;prix\nOrléans;1\nSète;2\nNîmes;3\n".encode("cp1252")
    assert cl.read_data(saved).ville[0] == "Orléans"


@pytest.mark.parametrize("topic", TOPICS)
def test_a_variant_is_the_same_in_either_language(topic, monkeypatch):
    def keys():
        return [
            question.key for question in next(exam_draws(topic, "seed", "7")).questions.values()
        ]

    # Every message differs, and sorts differently, so that no draw can lean on the words.
    monkeypatch.setattr(text.language().messages, "gettext", lambda m: f"{len(m) % 7}{m}")
    translated = keys()
    text.set_language("en")
    assert translated == keys()


def test_an_exam_follows_the_language(tmp_path):
    write_exam(counted(1), "seed", list(TOPICS), tmp_path / "exam", spreadsheet.local_decimal())
    files = {path.name: path.read_text(encoding="utf-8") for path in (tmp_path / "exam").iterdir()}
    assert re.search(r";пряма;a;-?\d+,\d\d;", files["answers.csv"])
    paths = ElementTree.fromstring(files["moodle.xml"].encode()).findall("*/category/text")
    assert "top/exam/пряма" in [path.text for path in paths]
    for page in files["sheets.html"], files["key.html"]:
        assert '<html lang="uk">' in page
        body = page[page.index("<article") :]
        assert not re.search(r"\d\.\d", re.sub(r"<[^>]*>", "", body))
