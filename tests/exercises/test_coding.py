"""“Write it yourself”: the model solutions, and what a student's code is told."""

import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

import course_lib as cl
from course_lib import work
from course_lib.exercises import bank, entry, find, notebook
from course_lib.exercises.bank import own
from course_lib.exercises.form import Form, mark_kept
from course_lib.exercises.progress import DONE, TRIED, exercise_states

IDS = [id for name in bank.sets() for id, it in bank.entries(name).items() if "code" in it]
MANUAL = (Path(__file__).parents[2] / "docs" / "exercises.md").read_text(encoding="utf-8")
[EXAMPLE] = yaml.safe_load(re.search(r"```yaml\n(- id: bakery-3.*?)```", MANUAL, re.DOTALL)[1])
PENGUINS = cl.load("penguins")
GENTOO = PENGUINS[PENGUINS.species == "Gentoo"]
WEIGHED = GENTOO.dropna(subset=["body_mass_g"])


@pytest.fixture(autouse=True)
def store():
    work.use(work.Store())
    yield
    work.use(None)


@pytest.fixture
def pose(tmp_path, monkeypatch):
    """Makes the manual's example, with these changes, the exercise that `cl.check` finds."""

    def pose(**changes):
        path = tmp_path / "bakery.yaml"
        path.write_text(yaml.safe_dump([EXAMPLE | changes], sort_keys=False), encoding="utf-8")
        problem = entry.problem(own.entries(path)["bakery-3"])
        monkeypatch.setattr(notebook, "find", lambda id: problem)
        return problem

    return pose


def solved(problem):
    names = {"cl": cl, "np": np, "pd": pd, "stats": stats, "smf": smf}
    exec(problem.code, names)
    return {name: names[name] for name in problem.questions}


def mark(**answer):
    return cl.check("bakery-3", **answer).marks[next(iter(answer))]


def slope(x, y):
    return stats.linregress(x, y).slope


@pytest.mark.parametrize("id", IDS)
def test_the_model_solution_is_right_and_is_shown_only_as_the_solution(id):
    problem = find(id)
    assert cl.check(id, **solved(problem)).correct
    assert exercise_states(work.read()) == {id: DONE}
    assert problem.code in str(cl.solution(id))
    assert problem.code not in str(cl.exercise(id))


@pytest.mark.parametrize("id", IDS)
def test_each_mistake_that_an_author_lists_is_told_from_the_answer(id):
    problem = find(id)
    for name, fields in bank.entries(id.rpartition("-")[0])[id]["questions"].fields().items():
        question = problem.questions[name]
        for slip in fields.get("mistakes", {}).fields():
            values = [m.value for due in question.due for m in due.mistakes if m.name == slip]
            answer = {"returned": values} if question.calls else values[0]
            assert slip in question.mark(answer).mistakes, (name, slip)


def test_the_manuals_example_is_right_and_its_starter_records_nothing(pose):
    problem = pose()
    *lines, call = re.search(r"```text\n(def slope.*?)```", MANUAL, re.DOTALL)[1].splitlines()
    exec("\n".join(lines), names := {"cl": cl})
    assert str(eval(call, names)).startswith("Not tried yet.")
    assert work.read().records == []
    assert cl.check("bakery-3", **solved(problem)).correct


def on(rows):
    return slope(rows.flipper_length_mm, rows.body_mass_g)


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        (on(GENTOO), "nan"),
        (on(GENTOO.dropna()), "dropped-too-many"),
        (on(PENGUINS.dropna(subset=["body_mass_g"])), "all-rows"),
        (on(PENGUINS.dropna(subset=["body_mass_g"]).query("species == 'Adelie'")), "adelie"),
        (slope(WEIGHED.body_mass_g, WEIGHED.flipper_length_mm), "x-y-swapped"),
        (WEIGHED.flipper_length_mm.corr(WEIGHED.body_mass_g), "r"),
        (stats.linregress(WEIGHED.flipper_length_mm, WEIGHED.body_mass_g), "whole-result"),
        (cl.fit_line(WEIGHED.flipper_length_mm, WEIGHED.body_mass_g), "whole-result"),
        (WEIGHED.body_mass_g, "several"),
        (np.polyfit(WEIGHED.flipper_length_mm, WEIGHED.body_mass_g, 1), "several"),
        (WEIGHED.body_mass_g.mean, "not-called"),
        (f"{on(WEIGHED):.2f}", "text"),
        (None, "none"),
        (np.inf, "infinite"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_number_is_diagnosed(pose, answer, mistake):
    pose()
    found = mark(b1=answer)
    assert (found.status, found.mistakes) == ("wrong", (mistake,))
    assert "54.6" not in found.message


def slips_in_the_lessons():
    rows = cl.load("berkeley").query("department == 'A'")
    once = stats.chi2_contingency(pd.crosstab(rows.sex, rows.decision), correction=False)
    table = pd.crosstab(rows.sex, rows.decision, rows["count"], aggfunc="sum", margins=True)
    framed = stats.chi2_contingency(table, correction=False)
    line = smf.ols("body_mass_g ~ flipper_length_mm", WEIGHED).fit()
    adelie = PENGUINS[PENGUINS.species == "Adelie"]
    dream = smf.ols("body_mass_g ~ C(island, Treatment('Dream'))", adelie).fit()
    biscoe = smf.ols("body_mass_g ~ island", adelie).fit()

    def expected(first, second):
        return lambda counts, i, j: counts.sum(first)[i] * counts.sum(second)[j] / counts.sum()

    return [
        ("5.4-8", "expected_count", expected(1, 1), "a row's total for a column"),
        ("5.4-8", "expected_count", expected(0, 0), "a row's total for a column"),
        ("5.4-8", "expected_count", expected(0, 1), "a row's total for a column"),
        ("5.4-8", "women_in_a", 1835 * 2691 / 4526, "a row's total for a column"),
        ("5.5-8", "chi2", once.statistic, "counts each row of the data once"),
        ("5.5-8", "p", once.pvalue, "counts each row of the data once"),
        ("5.5-8", "v", np.sqrt(once.statistic / len(rows)), "counts each row of the data once"),
        ("5.5-8", "p", framed.pvalue, "margins=True"),
        ("5.5-8", "v", np.sqrt(framed.statistic / table.sum().sum()), "margins=True"),
        ("5.5-8", "v", stats.contingency.association(table), "margins=True"),
        ("5.9-9", "f", line.ess / (line.ssr / (len(WEIGHED) - 1)), "SSE by n − 1,"),
        ("5.9-9", "f", line.ess / (line.ssr / len(WEIGHED)), "SSE by n."),
        *[("5.10-8", "p", p, "one dummy") for p in [*dream.pvalues[1:], *biscoe.pvalues[1:]]],
    ]


@pytest.mark.parametrize(("id", "name", "answer", "said"), slips_in_the_lessons())
def test_a_slip_in_pandas_or_statsmodels_has_one_diagnosis(id, name, answer, said):
    found = cl.check(id, **{name: answer}).marks[name]
    assert (found.status, len(found.mistakes)) == ("wrong", 1)
    assert said in found.message


def test_collinear_predictors_are_a_fault_in_the_entry(pose):
    source = {"set": "engel", "x": ["income", "income"], "y": "food"}
    with pytest.raises(cl.DataError, match=r"questions\.b1: One of these predictors"):
        pose(kind="model", questions={"b1": {"ask": "?"}}, **{"from": source})


def test_a_number_may_be_rounded_but_not_be_merely_near(pose):
    pose()
    exact = on(WEIGHED)
    given = [exact, round(exact, 2), round(exact, 1), round(exact), exact * 1.0005]
    assert [mark(b1=b1).status for b1 in given] == ["right"] * 3 + ["wrong"] * 2


@pytest.mark.parametrize(
    ("function", "mistake", "said"),
    [
        (lambda x, y: print(slope(x, y)), "printed", "prints its result"),
        (lambda x, y: None, "no-return", "returns nothing"),
        (lambda x, y: on(WEIGHED), "constant", "same number"),
        (lambda x, y: slope(y, x), "x-y-swapped", "changed places"),
        (lambda x, y: abs(slope(x, y)), "sign", "x = np.array("),
        (lambda x, y: x.corr(y), "raised", "AttributeError"),
        (lambda x: 1, "raised", "TypeError"),
        (lambda x, y: int("<b>"), "raised", "&#60;b&#62;"),
        (stats.linregress, "whole-result", "LinregressResult"),
        (lambda x, y: y / x, "several", "ndarray"),
    ],
)
def test_a_wrong_function_is_diagnosed(pose, capsys, function, mistake, said):
    pose()
    found = mark(slope=function)
    assert (found.status, found.mistakes) == ("wrong", (mistake,))
    assert said in found.message
    assert capsys.readouterr().out == ""


def test_the_input_that_is_shown_is_the_one_on_which_the_function_failed(pose):
    pose()
    message = mark(slope=lambda x, y: abs(slope(x, y))).message
    exec(re.search(r"```python\n(.*)```", message, re.DOTALL)[1], names := {"np": np})
    assert slope(names["x"], names["y"]) < 0
    assert f"is −{-slope(names['x'], names['y']):.6g} for" in message


def test_a_function_may_alter_its_arguments_and_a_result_is_no_function(pose):
    def centring(x, y):
        x -= x.mean()
        return x @ y / (x @ x)

    problem = pose()
    before = str(problem.questions["slope"].calls)
    assert mark(slope=centring).status == "right"
    assert str(problem.questions["slope"].calls) == before
    for answer in 54.6, problem.questions["slope"].key:
        assert mark(slope=answer).status == "unread"


def test_kept_work_is_marked_again_from_plain_data(pose):
    problem = pose()
    tries = [(lambda x, y: 1 / 0, on(GENTOO)), (lambda x, y: slope(y, x), GENTOO), (slope, 54.62)]
    for function, b1 in tries:
        assert exercise_states(work.read()).get("bakery-3", TRIED) == TRIED
        marks = cl.check("bakery-3", slope=function, b1=b1).marks
        assert mark_kept(problem, json.loads(work.read().records[-1].line)["answers"]) == marks
    assert exercise_states(work.read()) == {"bakery-3": DONE}


def test_the_inputs_of_a_function_stay_as_kept_work_assumes(pose):
    calls = pose().questions["slope"].calls
    assert [len(call["x"]) for call in calls] == [6, 9, 12, 15]
    assert [round(call["y"].sum(), 1) for call in calls] == [336.7, 233.3, 523.2, 524.1]


def test_any_kept_data_get_a_mark(pose):
    problem = pose()
    keys = st.sampled_from(["returned", "fault", "what"])
    atoms = (
        st.none() | st.floats() | st.integers() | st.sampled_from(["code raised", "code nan", "x"])
    )
    data = st.recursive(atoms, lambda it: st.lists(it, max_size=4) | st.dictionaries(keys, it))

    @settings(max_examples=100, derandomize=True, deadline=None)
    @given(data | st.fixed_dictionaries({"returned": st.lists(data, min_size=4, max_size=4)}))
    def marked(answer):
        marks = mark_kept(problem, {"slope": answer, "b1": answer})
        assert {mark.status for mark in marks.values()} <= {"wrong", "unread", "blank"}

    marked()


def test_the_form_offers_help_and_leaves_the_attempts_alone():
    form = Form("data-7", find("data-7"), "")
    cl.check("data-7", n=124)
    form.open("hint 1"), form.keep()
    assert work.read().answers("data-7") == {"n": 124}
    assert work.read().records[0]["mistakes"] == {"n": ["missing-kept"]}
    assert form.card()["fields"] == []
    assert "<code>slope</code>" in form.card()["given"]
    [card] = cl.exercise("data-7").sheet().cards()
    assert [button.key for button in card.buttons] == ["hint", "solution"]


def test_a_mistake_made_in_code_counts_among_those_that_recur():
    rows = GENTOO.dropna()
    cl.check("data-7", n=len(rows), slope=slope(rows.bill_length_mm, rows.body_mass_g))
    assert "Too many rows were dropped" in str(cl.progress())


def cases():
    crime, engel, galton, berkeley = map(cl.load, ["crime", "engel", "galton", "berkeley"])
    states, tall = crime[crime.state != "District of Columbia"], galton.query("parent >= 70")
    line = smf.ols("murder ~ urban", states).fit()
    admitted = berkeley.pivot_table("count", "sex", "decision", aggfunc="sum")
    test = stats.chi2_contingency(admitted, correction=False)
    groups = smf.ols("body_mass_g ~ C(species, Treatment('Gentoo'))", PENGUINS).fit()
    model = smf.ols("bill_depth_mm ~ species + bill_length_mm", PENGUINS).fit()
    return [
        (
            "summary",
            {"set": "galton", "y": "child", "where": {"parent": {"at_least": 70}}},
            {"n": len(tall), "mean": tall.child.mean(), "sd": tall.child.std()},
        ),
        (
            "line",
            {"set": "crime", "x": "urban", "y": "murder", "at": 50}
            | {"without": {"state": ["District of Columbia"]}},
            {"se_b1": line.bse.urban, "p": line.pvalues.urban, "low": line.conf_int()[0].urban}
            | {"prediction": line.predict(pd.DataFrame({"urban": [50]})).item()},
        ),
        (
            "line",
            {"set": "engel", "x": "income", "y": "food", "log": ["income", "food"]},
            {"b1": slope(np.log(engel.income), np.log(engel.food))},
        ),
        (
            "line",
            {"set": "anscombe", "x": "x", "y": "y", "where": {"set": "I"}, "at": 7},
            {"residual": smf.ols("y ~ x", cl.load("anscombe")[:11]).fit().resid[9]},
        ),
        (
            "table",
            {"set": "berkeley", "x": "sex", "y": "decision", "cell": ["Women", "Admitted"]},
            {"chi2": test.statistic, "p": test.pvalue, "conditional": 557 / 1835, "n": 4526},
        ),
        (
            "dummies",
            {"set": "penguins", "x": "species", "y": "body_mass_g", "baseline": "Gentoo"},
            dict(zip(["b0", "b1", "b2"], groups.params, strict=True)) | {"f": groups.fvalue},
        ),
        (
            "model",
            {"set": "penguins", "x": ["species", "bill_length_mm"], "y": "bill_depth_mm"},
            {"b2": model.params.iloc[2], "b3": model.params.bill_length_mm}
            | {"r2": model.rsquared, "adjusted_r2": model.rsquared_adj},
        ),
    ]


@pytest.mark.parametrize(("kind", "source", "expected"), cases())
def test_measures_agree_with_scipy_and_statsmodels(pose, kind, source, expected):
    questions = {name: {"ask": "?"} for name in expected}
    problem = pose(kind=kind, questions=questions, **{"from": source})
    keys = {name: question.key for name, question in problem.questions.items()}
    assert keys == pytest.approx(expected, rel=1e-9, abs=0)


def test_functions_of_tables_and_of_groups(pose):
    questions = {
        "chi2": {"ask": "?", "kind": "table", "takes": ["counts"]},
        "p": {"ask": "?", "kind": "table", "takes": ["counts"]},
        "v": {"ask": "?", "kind": "table", "takes": ["counts"]},
        "expected": {"ask": "?", "kind": "table", "takes": ["counts", "i", "j"]},
        "b1": {"ask": "?", "kind": "dummies", "takes": ["x", "y"]},
    }
    pose(questions=questions)
    test = stats.chi2_contingency
    assert mark(chi2=lambda counts: test(counts, correction=False).statistic).status == "right"
    assert mark(chi2=lambda counts: test(counts).statistic).mistakes == ("yates",)
    assert mark(p=lambda counts: test(counts).pvalue).mistakes == ("yates",)
    cramer = stats.contingency.association
    assert mark(v=lambda counts: cramer(counts)).status == "right"
    assert mark(v=lambda counts: cramer(counts, correction=True)).mistakes == ("yates",)
    assert mark(expected=lambda counts, i, j: test(counts).expected_freq[i, j]).status == "right"
    assert mark(b1=lambda x, y: y[x == "B"].mean() - y[x == "A"].mean()).status == "right"


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"set": "birds"}, "from.set: There is no “birds”"),
        ({"x": "__import__('os')"}, "from.x: There is no"),
        ({"where": {"species": "Emperor"}}, "from: No row meets"),
        ({"wher": {}}, "from.wher: There is no such field"),
        ({"x": "island"}, "bakery-3: questions.b1: "),
        ({"y": "island", "log": ["island"]}, "bakery-3: questions.b1: "),
        ({"baseline": "Gentoo"}, "bakery-3: questions.b1"),
    ],
)
def test_a_fault_in_an_entry_says_where_it_is(pose, change, fault):
    with pytest.raises(cl.DataError, match=re.escape(fault)):
        pose(**{"from": EXAMPLE["from"] | change})


def test_the_model_solution_is_never_run(pose):
    problem = pose(code="raise SystemExit")
    assert "raise SystemExit" in "".join(problem.solved())
    assert mark(slope=slope).status == "right"


def test_the_reviews_report_cites_what_the_data_give():
    def fitted(rows):
        return stats.linregress(rows.bill_depth_mm, rows.body_mass_g)

    whole, depth = fitted(WEIGHED), WEIGHED.bill_depth_mm
    females, males = (fitted(rows) for _sex, rows in WEIGHED.groupby("sex"))
    cited = re.findall(r"\d+(?:\.\d+)?", " ".join(find("review-12").questions["report"].model))
    s = (WEIGHED.body_mass_g - whole.intercept - whole.slope * depth).std(ddof=2)
    found = [len(WEIGHED), 1, whole.slope, 100 * whole.rvalue**2, round(s, -1)]
    found += [females.slope, males.slope]
    assert list(map(float, cited)) == [*map(round, found), depth.min(), depth.max()]


def with_a_plus(x, y, at):
    b1 = slope(x, y)
    return y.mean() + b1 * x.mean() + b1 * at


def with_two_divisors(x, y, at):
    return y.mean() + np.cov(x, y)[0, 1] / np.var(x) * (at - x.mean())


def more_slips():
    berkeley = cl.load("berkeley")
    rows = berkeley[berkeley.department == "A"]
    counts = rows.pivot_table("count", index="sex", columns="decision", aggfunc="sum")
    chi2 = stats.chi2_contingency(counts, correction=False).statistic
    line = smf.ols("body_mass_g ~ flipper_length_mm", WEIGHED).fit()
    b = smf.ols("body_mass_g ~ species * bill_length_mm", PENGUINS).fit().params
    product = b["species[T.Chinstrap]:bill_length_mm"]
    parallel = smf.ols("body_mass_g ~ species + bill_length_mm", PENGUINS).fit()
    bird = {"species": ["Chinstrap"], "bill_length_mm": [50]}
    common = smf.ols("np.log10(body_mass_g) ~ flipper_length_mm", PENGUINS).fit()
    galton = cl.load("galton")
    table = pd.crosstab(galton.parent, galton.child)
    return [
        ("5.5-8", "v", np.sqrt(chi2 / len(rows)), "n-rows"),
        ("5.5-8", "v", np.sqrt(chi2 / berkeley["count"].sum()), "n-all"),
        ("5.8-2", "b1", 40 / 100, "upside-down"),
        ("5.8-9", "predict", with_a_plus, "b0-sign"),
        ("5.8-9", "predict", with_two_divisors, "ddof"),
        ("5.9-9", "sse", line.mse_resid, "mse"),
        ("interactions-7", "chinstrap", product, "product"),
        (
            "interactions-7",
            "predicted",
            b.Intercept + 50 * (b.bill_length_mm + product),
            "no-dummy",
        ),
        ("interactions-7", "predicted", parallel.predict(bird)[0], "parallel"),
        ("logs-7", "per_mm", common.params.flipper_length_mm, "base-10"),
        ("grouped-7", "n", len(table), "rows"),
        ("grouped-7", "n", table.size, "cells"),
        ("grouped-7", "mean", np.mean(table.index), "no-counts"),
    ]


@pytest.mark.parametrize(("id", "name", "answer", "mistake"), more_slips())
def test_a_listed_value_is_what_the_wrong_code_gives(id, name, answer, mistake):
    assert cl.check(id, **{name: answer}).marks[name].mistakes == (mistake,)


def test_a_result_rounded_too_far_is_told_so():
    exact = smf.ols("np.log(body_mass_g) ~ flipper_length_mm", PENGUINS).fit().params.iloc[1]
    assert cl.check("logs-7", per_mm=round(exact, 3)).marks["per_mm"].status == "coarse"
    assert cl.check("logs-7", per_mm=round(exact, 3) + 0.002).marks["per_mm"].status == "wrong"
