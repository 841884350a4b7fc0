"""Forms, mixed practice and the mock paper, without a browser."""

import random
import re
from collections import Counter

import pytest
from bs4 import BeautifulSoup

import course_lib as cl
from course_lib import work
from course_lib.exercises import bank, find, mixing
from course_lib.exercises.form import Form, mark_kept, prose
from course_lib.exercises.generators import TOPICS
from course_lib.views.document import literal

IDS = [id for name in bank.sets() for id in bank.entries(name)]


@pytest.fixture(autouse=True)
def store():
    work.use(work.Store())
    yield
    work.use(None)
    cl.set_language("en")


def form(id):
    return Form(id, find(id), "")


@pytest.mark.parametrize("language", ["en", "uk"])
def test_all_that_a_form_can_show_is_typeset(language):
    cl.set_language(language)
    for id in [*IDS, *(f"{topic}/1" for topic in TOPICS)]:
        opened = form(id)
        for what in [*opened.unopened, "solution"]:
            opened.open(what)
        card, questions = opened.card(), opened.problem.questions.values()
        reasons = [o.why for q in questions for o in getattr(q, "options", [])]
        reasons += [m.message for q in questions for m in getattr(q, "mistakes", [])]
        fields = [text for f in card["fields"] for text in [f["ask"], *f.get("options", [])]]
        page = "".join([card["given"], *fields, *opened.help(), prose(reasons)])
        page = re.sub(r"<code.*?</code>", "", page, flags=re.DOTALL)  # Python has ** too
        assert not re.search(r"\$|\*\*|\\[(\[a-z]|\| *:?--", page), id


def test_a_users_name_stays_text():
    name = r"<img src=x> $a$ \(b\) **c**"
    page = BeautifulSoup(prose([f"Of {literal(name)}."]), "html.parser")
    assert page.get_text() == f"Of {name}."
    assert {tag.name for tag in page.find_all()} == {"p", "span"}


def test_calls_are_kept_once_each_and_fill_the_form():
    cl.check("5.5-2", chi2=..., df=...)
    assert work.read().records == []
    for _again in range(2):
        cl.check("5.5-2", chi2=15.04, df=1), cl.hint("5.5-2", 2), cl.solution("5.5-2")
    assert [record.kind for record in work.read().records] == ["attempt", "opened", "opened"]
    assert work.read().records[0]["mistakes"] == {"chi2": ["yates"]}
    reopened = form("5.5-2")
    reopened.put(reopened.values())
    assert reopened.values() == {"chi2": "15.04", "df": "1"}
    assert {name: m.status for name, m in reopened.marks.items()} == {
        "chi2": "wrong",
        "df": "right",
    }
    assert reopened.unopened == ["hint 1", "hint 3"]


def test_a_lab_given_to_check_comes_back_in_the_form():
    counts = [[5200, 4800], [4800, 5200]]
    assert cl.check("5.5-7", lab=cl.ChiSquareLab(counts)).correct
    reopened = form("5.5-7")
    assert reopened.labs["lab"].counts.tolist() == counts
    assert reopened.marks["lab"].status == "right"
    assert mark_kept(find("5.5-7"), work.read().answers("5.5-7"))["lab"].status == "right"


@pytest.mark.parametrize(
    "kept", [7, "text", [1], {"arguments": {"counts": "a.csv"}}, {"arguments": {"counts": [{}]}}]
)
def test_nonsense_in_the_file_leaves_a_working_form(kept):
    work.record_draft("5.5-7", {"lab": kept})
    opened = form("5.5-7")
    opened.check()
    assert opened.labs["lab"].counts.tolist() == [[26, 24], [24, 26]]
    assert opened.marks["lab"].status == "wrong"


def test_a_lecture_shows_no_earlier_answers():
    work.store().add(work.Work([work.Record("draft", "5.5-1", "2020", {"answers": {"df": "6"}})]))
    assert form("5.5-1").values() == {"df": "6"}
    work.hide_earlier()
    try:
        assert form("5.5-1").values() == {}
    finally:
        work.hide_earlier(False)


def topics_drawn():
    random.seed(1)
    seeds = (mixing.fresh_seed("mixed", work.read()) for _draw in range(600))
    return Counter(map(mixing.topic_for, seeds))


def test_mixed_practice_leans_towards_mistakes_until_they_are_mended():
    assert all(30 < n < 85 for n in topics_drawn().values())
    cl.check("5.5-1", df=12), cl.check("5.4-1", expected=-1)
    drawn = topics_drawn()
    assert drawn["chi-square"] > 200
    assert set(drawn) == set(TOPICS)
    for seed in range(3):
        cl.check(f"chi-square/{seed}", df=2)
    assert topics_drawn()["chi-square"] < 85


@pytest.mark.parametrize("seed", [*range(12), *mixing.ALL_TOPICS[:12]])
def test_mixed_practice_names_no_topic_but_is_kept_under_it(seed):
    posed, topic = cl.practice(seed=seed), mixing.topic_for(seed)
    named = find(f"{topic}/{seed}")
    assert named.title not in str(posed)
    assert f"{topic}/" not in str(posed)
    assert named.story in str(posed)
    assert str(eval(re.search(r"cl\.practice\(.*?\)", str(posed))[0])) == str(posed)
    cl.hint(posed.id)
    assert work.read().opened(f"{topic}/{seed}") == ["hint 1"]


@pytest.mark.parametrize("seed", mixing.ALL_TOPICS[:5])
def test_a_paper_has_every_topic_and_no_story_twice(seed):
    ids = mixing.paper(seed)
    assert sorted(mixing.unmixed(id).partition("/")[0] for id in ids) == sorted(TOPICS)
    assert len({find(id).story[:30] for id in ids}) == len(TOPICS)
    assert str(cl.practice("exam", seed)) == str(cl.exercise(f"exam/{seed}"))


def test_a_paper_comes_back_once_it_is_begun():
    paper = cl.practice("exam", 4).sheet()
    assert cl.practice("exam").id != "exam/4"
    paper.keep(paper.forms[0])
    assert cl.practice("exam").id == "exam/4"
    paper.cards()[-1].buttons[0].act()
    marked = cl.practice("exam").sheet()
    assert marked.cards()[-1].buttons[0].act().id != "exam/4"
    assert "0 of" in marked.cards()[-1].verdict


def test_a_heading_spans_the_unnamed_columns_after_it():
    given = Form("5.10-2", find("5.10-2"), "").card()["given"]
    assert '<th colspan="5">Duration (min)</th></tr>' in given
