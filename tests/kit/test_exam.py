"""The command, judged by the files that it writes."""

import base64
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
from course_kit.exam.roster import counted
from course_kit.exam.variant import variants
from course_lib.exercises import bank
from course_lib.exercises.generators import TOPICS, exam_draws
from course_lib.exercises.questions import Choice, Mistake, Number, Open, Option
from course_lib.views import markup

SVG = "{http://www.w3.org/2000/svg}"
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
    return "".join(element.itertext()).replace("−", "-")


def after(lead, text):
    return float(re.search(rf"{lead} (-?\d+(\.\d+)?)", text)[1])


def parts(section):
    return [div for div in section.iter("div") if div.get("class", "").startswith("part")]


def marks(part):
    return int(part.find("span").text.strip("[]"))


def dots(svg):
    """The points of each plot, as they are drawn."""
    paths = [path.get("d") for path in svg.iter(f"{SVG}path") if path.get("stroke-linecap")]
    return [np.array(re.findall(r"M(\S+) (\S+?)h", d), dtype=float).T * [[1], [-1]] for d in paths]


def nearest_r(x, y):
    r = stats.pearsonr(x, y)[0]
    return f"r ≈ {min([-0.95, -0.6, 0, 0.6, 0.95], key=lambda option: abs(option - r))}"


def shape(x, y):
    """Only one of these stands out in any plot."""
    e = y - y.mean()
    if np.sort(abs(e))[-1] > 2.5 * np.sort(abs(e))[-2]:
        return "outlier"
    if abs(stats.pearsonr((x - x.mean()) ** 2, e)[0]) > 0.8:
        return "curve"
    return "fan" if abs(np.log(e[:8].std() / e[-8:].std())) > 1 else "even band"


def tool(question):
    """By the kinds of the two variables."""
    sides = question.split("associated with")
    named = r"whether|\(|kind of|group|make of|material|way of|purpose"
    return ["fitted line", "dummy", "χ²"][sum(bool(re.search(named, side)) for side in sides)]


def recompute(section):
    """A problem's answers, from nothing but what its sheet says. A choice gives some words."""
    title = words(section.find("h2"))
    asks = [words(part.find("div")) for part in parts(section)]
    asked = " ".join(asks)
    if "tool" in title:
        return list(map(tool, asks))
    if "residual plots" in title:
        return [shape(*plot) for plot in dots(section.find(f"{SVG}svg"))]
    if "scatter plots" in title:
        a, b, c = dots(section.find(f"{SVG}svg"))
        assert stats.pearsonr(*b)[0] == pytest.approx(after("r =", asked), abs=0.01)
        seen = {"even band": "Neither", "curve": "mean of y changes", "fan": "spread of y changes"}
        return [nearest_r(*a), nearest_r(*b[:, :-1]), seen[shape(*c)]]
    head, *body = [[words(cell) for cell in row] for row in section.find("table").iter("tr")]
    if "output" in title:
        return read_output(words(section), body, asked)
    data, labels = np.array([row[1:] for row in body], dtype=float), [row[0] for row in body]
    cited = re.findall("“(.*?)”", asked)
    alpha = after("α =", asked) if "α" in asked else None
    verdicts = ["evidence of association is too weak", "give enough evidence"]
    if "Confounding" in title:
        designs = "association, among", "association, in the", "cause, but only", "cause, in the"
        return [
            labels[abs(data).min(axis=1).argmax()],
            "whole association" if after("runs from", asked) < 0 else "leaves some",
            designs[2 * ("lottery" in asked) + ("random sample" in asked)],
        ]
    if "Dummy" in title:
        base, *others = (data[labels.index(name)].mean() for name in cited)
        return [base, *(mean - base for mean in others), after("were", asked) - 1]
    if "Conditional" in title or "χ²" in title:
        i, j = labels.index(cited[0]), head.index(cited[1]) - 1
        if alpha is None:
            cell, n, column = data[i, j], data.sum(), data[:, j].sum()
            return [cell / n, column / n, cell / data[i].sum(), cell / column]
        chi2, p, df, expected = stats.chi2_contingency(data, correction=False)
        larger = np.ones([*map(int, re.search(r"(\d)×(\d)", asked).groups())])
        decided = [stats.chi2.isf(alpha, df), verdicts[int(p < alpha)]]
        return [expected[i, j], chi2, *decided, stats.chi2_contingency(larger).dof]
    if "Correlation" in title:
        n, sxx, sxy, syy = map(float, body[0])
        r = sxy / (sxx * syy) ** 0.5
        p = 2 * stats.beta.cdf(-abs(r), n / 2 - 1, n / 2 - 1, -1, 2)
        t = np.sign(r) * stats.t.isf(p / 2, n - 2)
        return [r, t, stats.t.isf(alpha / 2, n - 2), verdicts[int(p < alpha)]]
    if "prediction" in title:
        x, at = np.array(head[1:], dtype=float), after("at x =", asked)
        fit = stats.linregress(x, data[0])
        reach = "interpolation" if x.min() < at < x.max() else "extrapolation"
        return [fit.slope, fit.intercept, fit.intercept + fit.slope * at, reach]
    n, slope, sst, sse = map(float, body[0])
    r2 = 1 - sse / sst
    return [sst - sse, r2, (n - 2) * r2 / (1 - r2), np.sign(slope) * r2**0.5]


def read_output(text, rows, asked):
    (_name, b0, *_rest), (_name, b1, se, _t, _p, low, high) = rows
    meanings = {float(b0): "is zero", float(b1): "one more unit", float(se): "between samples"}
    meanings[after("R² =", text)] = "share of the variation"
    return [
        meanings[after("the number", asked)],
        float(b1) * after("higher by", asked),
        float(b1) / float(se),
        "agrees" if float(low) < after("slope is", asked) < float(high) else "conflicts",
    ]


def fields(text):
    """Each cloze field as (right, answer, feedback) alternatives, by Moodle's rules."""

    def plain(piece):
        return html.unescape(piece).replace(r"\}", "}").replace(r"\#", "#")

    def alternative(piece):
        found = re.fullmatch(r"(=|%0%)(.+?)(?:(?<!\\)#(.*))?", piece, re.DOTALL)
        return found[1] == "=", plain(found[2]), plain(found[3] or "")

    found = re.findall(r"\{\d:(?:NUMERICAL|MULTICHOICE_V):(.*?)(?<!\\)\}", text, re.DOTALL)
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
            due = recompute(section), line.iter("b"), cloze, parts(section)
            for value, cell, field, part in zip(*due, strict=True):
                row = next(rows)
                assert row["answer"] == cell.text.replace("−", "-")
                if isinstance(value, str):
                    assert value in words(list(part.iter("li"))[int(cell.text) - 1])
                    options = [text.replace("−", "-") + "." for _r, text, _f in field]
                    value += "." * value.startswith("r ≈")  # or 0 would match 0.6
                    found = [bool(re.search(rf"{re.escape(value)}(?!\d)", o)) for o in options]
                    assert found == [right for right, _a, _f in field]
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
            parts = next(exam_draws(topic, SEED, student)).questions.values()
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
            parts = next(exam_draws(topic, SEED, student)).questions.values()
            text = next(online).findtext("questiontext/text")
            for part, field in zip(parts, fields(text), strict=True):
                if isinstance(part, Number):
                    typed = f"{part.key:.{part.decimals}f}".replace(".", ",")
                    assert graded(field, as_moodle_reads(typed, thousands))[0], typed


def test_moodle_questions_say_what_to_type_and_rule_their_tables(exam):
    for cloze in clozes(exam):
        text = cloze.findtext("questiontext/text")
        assert ("with a decimal point" in text) == ("NUMERICAL" in text)
        cells = re.findall(r"<t[hd]\b.*?>", text)
        assert cells or "NUMERICAL" not in text
        assert all("border:1px solid" in cell for cell in cells)


def test_a_fields_feedback_suits_moodles_pop_up(exam):
    """It is not typeset, and may not advise Python or a per cent sign."""
    for cloze in clozes(exam):
        for field in re.findall(r"\{\d:NUMERICAL.*?(?<!\\)\}", cloze.findtext("questiontext/text")):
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
    cell = spreadsheet.as_text(text)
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


@pytest.fixture(scope="module")
def large_class():
    return list(variants(counted(150), "large", list(TOPICS)))


def numbers(item):
    return tuple(question.key for question in item.problem.task.numbers.values())


def test_no_part_has_one_answer_and_no_two_students_share_a_problems_numbers(large_class):
    for items in zip(*large_class, strict=True):
        if numbers(items[0]):
            assert len(set(map(numbers, items))) == 150
        for same_part in zip(*(item.parts for item in items), strict=True):
            asked = [part.question for part in same_part]
            given = [q.options[q.key - 1].text if isinstance(q, Choice) else q.key for q in asked]
            assert max(map(given.count, given)) < 120, (items[0].topic, same_part[0].letter)
            assert len({part.marks for part in same_part}) == 1


def test_of_two_students_with_one_draw_only_the_later_draws_again():
    [student] = counted(1)
    [first], [second] = variants([student, student], SEED, ["dummies"])
    assert first.problem.given() == next(exam_draws("dummies", SEED, student.id)).given()
    assert numbers(second) != numbers(first)


def test_a_third_of_the_marks_are_for_understanding_and_moodle_weighs_alike(exam):
    sheet = articles(exam["sheets.html"])[0]
    worth = dict(zip(TOPICS, ([*map(marks, parts(s))] for s in sheet.iter("section")), strict=True))
    total = sum(map(sum, worth.values()))
    assert after("Marks in all:", words(sheet)) == total
    judged = "tool", "scatter", "residuals", "output", "confounder"
    assert 3 * sum(sum(worth[topic]) for topic in judged) >= total
    assert words(sheet).count("x: ") == 1  # one table of points to sum
    texts = [cloze.findtext("questiontext/text") for cloze in clozes(exam)[:: len(NAMES)]]
    assert [[*map(int, re.findall(r"\{(\d):", text))] for text in texts] == list(worth.values())


def test_the_key_lists_wrong_values_with_their_causes(exam):
    line = list(TOPICS).index("line")
    for key in articles(exam["key.html"]):
        section = list(key.iter("section"))[line]
        x, y = ([float(cell.text) for cell in row[1:]] for row in section.find("table").iter("tr"))
        slips = words(section.find("div[@class='slips']"))
        swapped = float(re.search(r"(\S+) This belongs to the line of x on y", slips)[1])
        assert swapped == pytest.approx(stats.linregress(y, x).slope, abs=0.00501)


def test_a_title_and_the_minutes_are_shown_and_stay_text(tmp_path):
    title = r"Test 1/2 <b> & \(x\)"
    made = run(tmp_path, "--count", 1, "--topics", "tool", "--title", title, "--minutes", 45)
    [sheet] = articles(made["sheets.html"])
    assert sheet.findtext("p") == title
    assert "Minutes allowed: 45." in words(sheet)
    assert html.escape(title) in made["key.html"]
    path = ElementTree.fromstring(made["moodle.xml"].encode()).findtext("question/category/text")
    assert html.unescape(path) == r"top/Test 1//2 <b> & \(x\)/tool"


OWN = """
- id: 2-1
  title: Frost
  story: Four nights.
  picture: {axes: [Night <b>, Frost & ice], plots: [{x: [1, 2, 3, 4], y: [0, 3, 1, 2]}]}
  questions:
    top: {ask: Which night was coldest, answer: 2, decimals: 0}
    why: {ask: Explain the frost., model: [It was cold.], checklist: [Cold, Night]}
  hints: [Look.]
"""


def test_a_lecturers_exercise_goes_to_paper_and_once_to_moodle(tmp_path, monkeypatch, capsys):
    (tmp_path / "mine.yaml").write_text(OWN, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    made = run(tmp_path / "quiz", "--count", 2, "--topics", "2-1", "--excel", "point")
    assert "same numbers for everyone" in capsys.readouterr().out
    sheet = articles(made["sheets.html"])[1]
    assert [marks(part) for part in parts(sheet)] == [1, 2]
    assert "It was cold" in made["key.html"] and "It was cold" not in made["sheets.html"]
    rows = [row[3:] for row in csv.reader(made["answers.csv"].splitlines())]
    assert rows[1:3] == [['="2-1"', "a", "2", "0"], ['="2-1"', "b", "", ""]]

    quiz = ElementTree.fromstring(made["moodle.xml"].encode())
    assert [question.get("type") for question in quiz] == ["category", "cloze", "category", "essay"]
    assert "Explain" not in quiz[1].findtext("questiontext/text")
    assert quiz[3].findtext("defaultgrade") == "2"
    assert "It was cold" in quiz[3].findtext("graderinfo/text")
    for question in quiz[1], quiz[3]:
        file = question.find("questiontext/file")
        assert f'src="@@PLUGINFILE@@/{file.get("name")}"' in question.findtext("questiontext/text")
        picture = ElementTree.fromstring(base64.b64decode(file.text))
        assert "Frost & ice" in words(picture)
        [(x, y)] = dots(picture)
        assert stats.pearsonr(x, y)[0] == pytest.approx(0.4, abs=0.002)

    (tmp_path / "mine.yaml").write_text(OWN.replace("answer: 2", "answer: two"), encoding="utf-8")
    with pytest.raises(SystemExit, match=r"^mine\.yaml: 2-1: questions\.top\.answer"):
        run(tmp_path / "again", "--count", 1, "--topics", "2-1")


def test_every_shipped_exercise_for_paper_can_be_set(tmp_path):
    problems = {id: p for name in bank.sets() for id, p in bank.problems(name).items()}
    sorts = Number | Choice | Open
    ids = [
        id for id, p in problems.items() if all(isinstance(q, sorts) for q in p.questions.values())
    ]
    made = run(tmp_path, "--count", 1, "--topics", *ids)
    assert made["sheets.html"].count("<svg") == sum(bool(problems[id].picture) for id in ids) > 10
    assert not re.search(r"cl\.check|\\\(", made["sheets.html"])
    online = iter(clozes(made))
    for id in ids:
        if asked := [q for q in problems[id].questions.values() if not isinstance(q, Open)]:
            for part, field in zip(
                asked, fields(next(online).findtext("questiontext/text")), strict=True
            ):
                if isinstance(part, Number):
                    assert graded(field, part.key)[0], id
                    slips = [m.value for m in part.mistakes if np.isfinite(m.value)]
                    assert not any(graded(field, value)[0] for value in slips), id
                else:
                    assert (
                        sum(right for right, _a, _f in field) == 1 < len(field) == len(part.options)
                    )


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
        (["--count", 1, "--topics", "5.8-99"], "no exercise “5.8-99”"),
        (["--count", 1, "--topics", "line", "review-8"], "“review-8” is answered in a lab"),
        (["--count", 1, "--topics", "review-9"], "“review-9” is answered in a lab or in code"),
        (["--count", 1, "--minutes", 0], "whole number from 1"),
        (["--count", 1, "--title", "a\x07"], "cannot be printed"),
        (["absent.csv"], "There is no file"),
        (["absent.csv", "--count", 1], "2"),
        (["--count", 1, "--sead", 1], "2"),
    ],
)
def test_bad_arguments(tmp_path, arguments, message):
    with pytest.raises(SystemExit, match=message):
        run(tmp_path / "exam", *arguments)
    assert not list(tmp_path.iterdir())
