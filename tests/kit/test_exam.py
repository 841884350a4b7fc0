"""The command, judged by the files that it writes."""

import csv
import html
import os
import re
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from course_kit.cli import main
from course_kit.exam import files, moodle, spreadsheet
from course_lib.exercises.generators import TOPICS, for_exam
from course_lib.exercises.questions import Choice, Mistake, Number, Option
from course_lib.views import markup

SEED = "a <secret> & long"
NAMES = {"007": "=1+1", "<i>": "<b>O'Neil]]>", "s3": "Мар’яна Ґудзь", "1-2": r'\(x\) "$y$" *z*'}
NAMES |= {str(i): f"Student {i}" for i in range(10, 22)}


def run(out, *arguments):
    main(["exam", *map(str, arguments), "--out", str(out)])
    return {name: (out / name).read_text(encoding="utf-8-sig") for name in files.FILES}


def roster(folder, names):
    with (folder / "class.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "name"), *names.items()])
    return folder / "class.csv"


@pytest.fixture(scope="module")
def exam(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exam")
    return run(folder / "midterm", roster(folder, NAMES), "--seed", SEED, "--excel", "point")


def articles(page):
    found = re.findall("<article.*?</article>", page, re.DOTALL)
    return [ElementTree.fromstring(text.replace("&emsp;", " ")) for text in found]


def words(element):
    return "".join(element.itertext())


def recompute(section):
    """A problem's answers, from nothing but what its sheet says. A choice gives some words."""
    head, *body = [[words(cell) for cell in row] for row in section.find("table").iter("tr")]
    data, labels = np.array([row[1:] for row in body], dtype=float), [row[0] for row in body]
    title, asked = words(section.find("h2")), words(section.find("div"))
    cited = re.findall("“(.*?)”", asked)
    alpha = float(found[1]) if (found := re.search(r"α = (0\.\d+)", asked)) else None
    verdicts = ["evidence of association is too weak", "give enough evidence"]
    if "Dummy" in title:
        base, *others = (data[labels.index(name)].mean() for name in cited)
        return [len(labels) - 1, base, *(mean - base for mean in others)]
    if "Conditional" in title or "χ²" in title:
        i, j = labels.index(cited[0]), head.index(cited[1]) - 1
        if alpha is None:
            cell, n, column = data[i, j], data.sum(), data[:, j].sum()
            return [cell / n, column / n, cell / data[i].sum(), cell / column]
        chi2, p, df, expected = stats.chi2_contingency(data, correction=False)
        return [expected[i, j], chi2, df, stats.chi2.isf(alpha, df), verdicts[int(p < alpha)]]
    x, y = np.array(head[1:], dtype=float), data[0]
    fit = stats.linregress(x, y)
    t = fit.slope / fit.stderr
    if "Correlation" in title:
        critical = stats.t.isf(alpha / 2, len(x) - 2)
        return [fit.rvalue, t, critical, verdicts[int(fit.pvalue < alpha)]]
    if "prediction" in title:
        at = float(re.search(r"at x = (\d+)", asked)[1])
        reach = "interpolation" if x.min() < at < x.max() else "extrapolation"
        return [fit.slope, fit.intercept, fit.intercept + fit.slope * at, reach]
    sst, r2 = len(y) * y.var(), fit.rvalue**2
    return [sst, sst * r2, sst * (1 - r2), r2, t**2, "share of the variation"]


def fields(text):
    """Each cloze field as (right, answer, feedback) alternatives, by Moodle's rules."""

    def plain(piece):
        return html.unescape(piece).replace(r"\}", "}").replace(r"\#", "#")

    def alternative(piece):
        found = re.fullmatch(r"(=|%0%)(.+?)(?:(?<!\\)#(.*))?", piece, re.DOTALL)
        return found[1] == "=", plain(found[2]), plain(found[3] or "")

    found = re.findall(r"\{1:(?:NUMERICAL|MULTICHOICE_V):(.*?)(?<!\\)\}", text, re.DOTALL)
    return [list(map(alternative, field.split("~"))) for field in found]


def graded(field, typed):
    """Moodle takes the first alternative within whose tolerance the answer lies."""
    for right, answer, feedback in field:
        value, tolerance = re.fullmatch(r"(-?\d+\.?\d*):(\d+\.?\d*)", answer).groups()
        if abs(typed - float(value)) <= float(tolerance):
            return right, feedback
    return False, ""


def clozes(exam):
    return ElementTree.fromstring(exam["moodle.xml"].encode()).findall("question[@type='cloze']")


def test_scipy_agrees_with_the_key_the_table_and_moodle(exam):
    rows = csv.DictReader(exam["answers.csv"].splitlines())
    sheets, keys, online = articles(exam["sheets.html"]), articles(exam["key.html"]), clozes(exam)
    assert len(online) == len(TOPICS) * len(sheets) > 0
    for s, (sheet, key) in enumerate(zip(sheets, keys, strict=True)):
        for t, (section, line) in enumerate(
            zip(sheet.iter("section"), key.find("table"), strict=True)
        ):
            cloze = fields(online[t * len(sheets) + s].findtext("questiontext/text"))
            for value, cell, field in zip(recompute(section), line.iter("b"), cloze, strict=True):
                row = next(rows)
                assert row["answer"] == cell.text.replace("−", "-")
                if isinstance(value, str):
                    assert value in words(list(section.iter("li"))[int(cell.text) - 1])
                    assert [value in text for _r, text, _f in field] == [f[0] for f in field]
                    continue
                unit = 10.0 ** -len(cell.text.partition(".")[2])
                assert abs(float(row["answer"]) - value) <= unit / 2 + 1e-9
                assert graded(field, value)[0] and graded(field, float(row["answer"]))[0]
                assert not graded(field, value + float(row["tolerance"]) + unit)[0]
    assert next(rows, None) is None


def test_moodle_explains_every_known_mistake(exam):
    online = iter(clozes(exam))
    for topic in TOPICS:
        for student in NAMES:
            cloze = next(online)
            assert "Answers" in cloze.findtext("generalfeedback/text")
            parts = for_exam(topic, SEED, student).questions.values()
            for part, field in zip(parts, fields(cloze.findtext("questiontext/text")), strict=True):
                for mistake in getattr(part, "mistakes", ()):
                    right, feedback = graded(field, round(mistake.value, 7))
                    assert not right and mistake.message in html.unescape(feedback)


def test_moodle_has_a_category_for_each_topic(exam):
    quiz = ElementTree.fromstring(exam["moodle.xml"].encode())
    paths = [question.findtext("category/text") for question in quiz[:: len(NAMES) + 1]]
    assert paths == [f"top/midterm/{topic}" for topic in TOPICS]
    solutions = "".join(cloze.findtext("generalfeedback/text") for cloze in clozes(exam))
    assert "$" not in solutions and "<math" not in solutions
    assert solutions.count(r"\[") == solutions.count(r"\]") > 0


def as_moodle_reads(typed, thousands):
    """The number that Moodle 5's `apply_units` finds, under a language with this separator."""
    return float(typed.replace(thousands, "").replace(",", "."))


@pytest.mark.parametrize("thousands", [",", " "], ids=["English", "Ukrainian"])
def test_a_right_answer_scores_with_a_point_or_a_comma(exam, thousands):
    [field] = fields(moodle._numerical(Number("?", 0.1772, 3, [Mistake("a", 17.72, "Per cent.")])))
    for typed in ["0.177", "0,177", "0.178", "0,178", "0,176", "17,72", "1.77"]:
        assert graded(field, as_moodle_reads(typed, thousands))[0] == typed.endswith("177"), typed
    online = iter(clozes(exam))
    for topic in TOPICS:
        for student in NAMES:
            parts = for_exam(topic, SEED, student).questions.values()
            text = next(online).findtext("questiontext/text")
            for part, field in zip(parts, fields(text), strict=True):
                if isinstance(part, Number):
                    typed = f"{part.key:.{part.decimals}f}".replace(".", ",")
                    assert graded(field, as_moodle_reads(typed, thousands))[0], typed


def test_moodle_questions_say_what_to_type_and_rule_their_tables(exam):
    for cloze in clozes(exam):
        text = cloze.findtext("questiontext/text")
        assert "with a decimal point" in text
        cells = re.findall(r"<t[hd]\b.*?>", text)
        assert cells and all("border:1px solid" in cell for cell in cells)


def test_a_fields_feedback_suits_moodles_pop_up(exam):
    """It is not typeset, and may not advise Python or a per cent sign."""
    for cloze in clozes(exam):
        for field in re.findall(r"\{1:NUMERICAL.*?(?<!\\)\}", cloze.findtext("questiontext/text")):
            for _right, _answer, feedback in fields(field)[0]:
                assert not re.search(r"\\\(|<code|\d%|quotes", feedback)
                ElementTree.fromstring(f"<span>{feedback}</span>")


def test_cloze_marks_in_a_text_stay_text():
    text = "a } b # c ~ d < e & “f”"
    [options] = fields(moodle._choice(Choice("?", [Option(text, text, 0), Option("=no", text, 1)])))
    assert [html.unescape(piece) for piece in options[0][1:]] == [f"1. {text}", text]
    assert [right for right, _answer, _feedback in options] == [True, False]


def test_mistakes_that_overlap_are_both_named():
    slips = [Mistake("a", -2.5, "First."), Mistake("b", -2.501, "Second.")]
    [field] = fields(moodle._numerical(Number("?", -1e-17, 2, slips)))
    assert field[0][1] == "0.00:0"
    assert re.search("First.*Second", graded(field, -2.5)[1])
    ElementTree.fromstring(f"<span>{graded(field, -2.5)[1]}</span>")


def test_names_stay_text(exam):
    labels = [f"{student} · {name}" for student, name in NAMES.items()]
    for page in ["sheets.html", "key.html"]:
        assert [article.findtext("header/h1") for article in articles(exam[page])] == labels
    names = [cloze.findtext("name/text") for cloze in clozes(exam)[: len(NAMES)]]
    assert "<" not in "".join(names)
    assert [html.unescape(name) for name in names] == [f"probability: {x}" for x in labels]
    rows = list(dict(row[:2] for row in csv.reader(exam["answers.csv"].splitlines())).items())
    assert rows[1:6] == [
        ('="007"', "'=1+1"),
        ("<i>", "<b>O'Neil]]>"),
        ("s3", "Мар’яна Ґудзь"),
        ('="1-2"', NAMES["1-2"]),
        ("10", "Student 10"),
    ]


@given(st.text(alphabet='=+-@"01.eE aMAR,;)&', min_size=1))
def test_a_cell_is_never_a_formula_but_a_plain_string(text):
    cell = spreadsheet._as_text(text)
    if cell[0] in "=+-@":
        assert re.fullmatch(r'="((?:[^"]|"")*)"', cell)[1].replace('""', '"') == text
    else:
        assert cell.removeprefix("'") == text


def test_a_decimal_comma_goes_with_semicolons(tmp_path):
    run(tmp_path, "--count", 1, "--topics", "line", "--excel", "comma")
    header, first, *_rest = (tmp_path / "answers.csv").read_bytes().split(b"\r\n")
    assert header.startswith(b"\xef\xbb\xbfid;name;")
    assert re.fullmatch(rb"1;;1;line;a;-?\d,\d\d;0,\d+", first)


def test_only_the_key_has_the_seed_and_nothing_needs_a_network(exam):
    assert [name for name, text in exam.items() if "secret" in text] == ["key.html"]
    assert f"<dd>{html.escape(SEED)}</dd>" in exam["key.html"]
    assert f"<dd>{version('regression-course')}</dd>" in exam["key.html"]
    assert not re.search(r"Answers|<code|cl\.|Since|<!--", exam["sheets.html"])
    assert not re.search(r"<script|<link|src=|url\(", exam["sheets.html"] + exam["key.html"])
    assert not any(re.search(r"[\\$]", words(a.find("div"))) for a in articles(exam["key.html"]))


def test_a_formula_keeps_its_own_numbers():
    for a, b in [("12", "0.5"), ("0.1", "3")]:
        formula = markup.typeset(rf"\(b_1 = \frac{{{a}}}{{4{{,}}189}} + (-{b})^2\)")
        numbers = re.findall("<mn>(.*?)</mn>", formula)
        assert numbers == ["1", a, "4,189", f"−{b}", "2"]


def test_a_variant_ignores_classmates_other_topics_and_the_process(exam, tmp_path):
    arguments = [roster(tmp_path, {"new": "A", "s3": "B"}), "--seed", SEED, "--topics", "line"]
    command = [sys.executable, "-c", "from course_kit.cli import main; main()", "exam", *arguments]
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONIOENCODING": "cp1252"}
    subprocess.run([*command, "--out", tmp_path / "іспит"], check=True, env=environment)
    new, again = articles((tmp_path / "іспит" / "sheets.html").read_text(encoding="utf-8"))
    before = articles(exam["sheets.html"])[2].findall("section")[list(TOPICS).index("line")]
    assert list(map(words, again.find("section")[1:])) == list(map(words, before[1:]))
    assert words(new.find("section/table")) != words(before.find("table"))


def test_a_random_seed_is_recorded_and_repeats_the_exam(tmp_path, capsys):
    first, second = (run(tmp_path / name, "--count", 1)["key.html"] for name in "ab")
    seed = re.search("<dd>(.*?)</dd>", first)[1]
    assert run(tmp_path / "c", "--count", 1, "--seed", seed)["key.html"] == first != second
    assert "1 of 1" in capsys.readouterr().out


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "key.html").write_bytes(b"mine")
    with pytest.raises(SystemExit, match=r"already holds key\.html"):
        run(tmp_path, "--count", 1)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


@pytest.mark.parametrize("failure", [OSError(28, "No space left"), KeyboardInterrupt()])
def test_a_failed_run_leaves_nothing(tmp_path, monkeypatch, failure):
    write = Path.write_bytes

    def failing(path, content):
        write(path, content[:9])
        if "moodle" in path.name:
            raise failure

    monkeypatch.setattr(Path, "write_bytes", failing)
    with pytest.raises(SystemExit, match=r"No space left|130"):
        run(tmp_path / "new" / "exam", "--count", 1)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--count", 1, "--topics", "lines"], "no topic “lines”. Choose one of: probability"),
        (["--count", 1, "--seed", ""], "leave --seed out"),
        (["absent.csv"], "There is no file"),
        (["absent.csv", "--count", 1], "2"),
        (["--count", 1, "--sead", 1], "2"),
    ],
)
def test_bad_arguments(tmp_path, arguments, message):
    with pytest.raises(SystemExit, match=message):
        run(tmp_path / "exam", *arguments)
    assert not list(tmp_path.iterdir())
