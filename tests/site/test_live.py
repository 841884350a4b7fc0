"""Labs, forms and kept work on the built site, worked with real clicks, keys and touches."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import pytest
from playwright.sync_api import expect
from scipy import stats

import course_lib as cl
from course_kit.site.typesetting import parsed
from course_lib.exercises import find
from course_lib.exercises.questions import Build, Choice, Number, Open
from course_lib.work.records import Record, Work, decode, encode
from tests.browser.test_every_lab import AXE, VIOLATIONS
from tests.browser.test_forms import answers, sort_of
from tools.browser import LabView
from tools.forms import FormView

LESSON = "5_05_chi_square_test.html"
LABS = sorted(name for name in cl.__all__ if name.endswith("Lab") and name != "DataLab")
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SOON = {"timeout": 60_000}


def ready(page, address):
    page.goto(address)
    page.locator("html:not([data-python=loading])[data-python]").wait_for(state="attached")
    assert page.locator("html").get_attribute("data-python") == "ready"
    return page


def lab_in(page, name):
    return LabView(page.locator(f"""[data-call*='"lab": "{name}"'] .cl-lab""").last).settle()


def form_in(page, id):
    root = page.locator(f'.cl-exercise[data-id="{id}"]')
    root.scroll_into_view_if_needed()
    return FormView(root).settle()


def link_of(lab):
    lab.root.locator('[data-key="code"]').click()
    return lab.settle().root.locator(".cl-code textarea").input_value()


def data_in(link):
    return json.loads(zlib.decompress(urlsafe_b64decode(link.rpartition(".")[2] + "==")))


def link_with(link, data):
    packed = urlsafe_b64encode(zlib.compress(json.dumps(data).encode())).decode()
    return f"{link.rpartition('.')[0]}.{packed}"


def type_counts(lab, counts):
    cells = (count for row in counts for count in row)
    for field, count in zip(lab.root.locator("td input").all(), cells, strict=True):
        field.fill(str(count))
    return lab.settle()


def downloaded(page):
    with page.expect_download() as download:
        page.locator('.cl-work [data-key="download"]').click()
    assert download.value.suggested_filename == "my-work-website.json"
    return decode(download.value.path().read_bytes())


def load(page, content):
    with page.expect_file_chooser() as chooser:
        page.locator('.cl-work [data-key="load"]').click()
    file = {"name": "my-work.json", "mimeType": "application/json", "buffer": content}
    chooser.value.set_files(file)
    return page.locator(".cl-work [role=status]")


@pytest.fixture(scope="module")
def cells(built):
    """The live cells of the English pages, by the name of a lab or by their code."""
    paths = sorted([*built.glob("[0-9]*.html"), *built.glob("further/*.html")])
    boxes = (box for path in paths for box in parsed(path.read_text("utf-8")).select("[data-live]"))
    calls = ((json.loads(box["data-call"]), box) for box in boxes)
    return {call.get("lab") or call["source"].splitlines()[-1]: box for call, box in calls}


@pytest.fixture(scope="module")
def sorts(cells):
    """The id of an exercise of each sort."""
    ids = [code.split('"')[1] for code in cells if code.startswith("cl.exercise(")]
    found = {"code": next(id for id in ids if find(id).code)}
    for sort in (Number, Choice, Build, Open):
        has = (id for id in ids if sort_of(find(id).questions, sort))
        found[sort] = next(id for id in has if id not in found.values())
    return found


@pytest.fixture(scope="module")
def phone(browser, built, site, cells, sorts):
    """One page at 360 pixels, with cells from all the others: Python takes seconds to start."""
    mixed = next(code for code in cells if code.startswith("cl.practice(seed"))
    exercises = {f'cl.exercise("{id}")' for id in sorts.values()}
    soup = parsed((built / LESSON).read_text("utf-8"))
    soup.article.clear()
    for name in [*LABS, *exercises, mixed, "cl.progress()"]:
        soup.article.append(box := parsed(str(cells[name])).div)
        for still in box.select("img"):  # its address is from another folder
            still.decompose()
    context, faults = browser.new_context(service_workers="block", **PHONE), []
    context.set_default_timeout(60_000)
    context.route(site + LESSON, lambda r: r.fulfill(body=str(soup), content_type="text/html"))
    context.on("request", lambda r: r.url.startswith((site, "data:")) or faults.append(r.url))
    context.on("weberror", lambda failure: faults.append(failure.error))
    yield ready(context.new_page(), site + LESSON)
    context.close()
    assert faults == []


def swipe(lab, down):
    lab.handle(0).evaluate("(node) => node.scrollIntoView({block: 'center', behavior: 'instant'})")
    touch, (x, y) = lab.root.page.context.new_cdp_session(lab.root.page), lab.centre(0)
    for kind, share in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
        finger = [{"x": x, "y": y + share * down}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": finger})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize("name", LABS)
def test_a_lab_answers_a_finger_and_its_link_holds_what_it_shows(phone, name):
    lab = lab_in(phone, name)
    before = data_in(link_of(lab))
    if lab.root.locator(".cl-handle").count():
        swipe(lab, -30)
    elif lab.root.locator("td input").count():
        lab.root.locator("td input").first.fill("37")
    else:
        lab.root.locator(".cl-controls button[aria-disabled=false]").first.tap()
    expect(lab.root.locator('[data-key="undo"]')).to_have_attribute("aria-disabled", "false")
    data = data_in(link_of(lab))
    assert data != before
    here = getattr(cl, name)(**data).screen()  # whose tails are SciPy's
    assert [lab.text(r.stat) for r in here.readouts] == [r.text for r in here.readouts]
    if name == "ScatterLab":
        fit = stats.linregress(data["x"], data["y"])
        assert lab.number("r") == pytest.approx(fit.rvalue, abs=5e-4)
        assert lab.number("b1") == pytest.approx(fit.slope, rel=1e-3, abs=5e-3)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize("sort", [Number, Choice, Build, Open])
def test_an_exercise_is_marked_wrong_and_then_right(phone, sorts, sort):
    form, questions = form_in(phone, sorts[sort]), find(sorts[sort]).questions
    own = sort_of(questions, Open)
    begun = phone.locator("[data-live=progress] .cl-view td:nth-child(2) span")  # done or tried
    before = begun.count()
    form.answer(**answers(questions, 1)).press("check")
    assert form.marks() == {n: "blank" if n in own else "wrong" for n in questions}
    for build in sort_of(questions, Build).values():
        form.build(build.example)
    form.answer(**answers(questions, 0)).press("check")
    assert form.marks() == {n: "self-marked" if n in own else "right" for n in questions}
    expect(begun).to_have_count(before + 1)


def test_a_coding_exercise_has_its_hints_and_no_fields(phone, sorts):
    form = form_in(phone, sorts["code"]).press("hint")
    expect(form.root.locator(".cl-help")).to_contain_text("Hint 1")
    assert form.root.locator("input").count() == 0


def test_practice_has_another_problem_every_topic_and_a_mock_exam(phone):
    box = phone.locator("[data-live]:has(.cl-topic)")
    form = FormView(box.locator(".cl-exercise").first)
    first = form.root.get_attribute("data-id")
    assert form.press("another").root.get_attribute("data-id") != first
    box.get_by_label("Topic", exact=False).first.select_option("line")
    box.locator('[data-id^="line/"]').wait_for()
    box.locator(".cl-topic select").select_option("exam")
    box.locator('[data-key="hand-in"]').click()
    expect(box).to_contain_text("Marks when you handed in: 0 of")


def test_progress_leads_to_the_pages_and_the_live_page_is_accessible(phone, site):
    link = phone.locator("[data-live=progress] .cl-view").get_by_role("link", name="5.5").last
    assert link.evaluate("(link) => link.href") == site + LESSON
    phone.evaluate(AXE.read_text(encoding="utf-8"))
    for part in phone.locator(".cl-work, .cl-text, .cl-topic").all():
        assert part.evaluate(VIOLATIONS) == []
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_a_students_own_table_is_solved_and_travels_as_a_link(page, site):
    lab, counts = lab_in(ready(page, site + LESSON), "TableLab"), [[31, 12], [17, 25]]
    test, steps = stats.chi2_contingency(counts, correction=False), page.locator(".cl-text")
    opening = lab.text("chi2")
    assert type_counts(lab, counts).number("chi2") == round(test.statistic, 3)
    assert lab.number("p") == float(f"{test.pvalue:.3g}")
    expect(steps).to_contain_text(f"{test.statistic:.3f}", **SOON)

    link = link_of(lab)
    lab.press("Reset")
    expect(steps).to_contain_text(opening)
    page.goto("about:blank")
    lab = lab_in(ready(page, link), "TableLab")
    assert lab.number("chi2") == round(test.statistic, 3)
    expect(lab.root).to_be_in_viewport()
    expect(steps).to_contain_text(f"{test.statistic:.3f}", **SOON)
    lab.press("Reset")
    assert lab.text("chi2") == opening

    markup = "<img src=x> $x$ \\(y\\)"
    page.goto(link_with(link, data_in(link) | {"rows": [markup, "b"]}))
    expect(steps).to_contain_text(markup)
    assert page.locator(".cl-view img").count() == 0

    flipped = link[:-20] + ("A" if link[-20] != "A" else "B") + link[-19:]
    unfit = [link_with(link, data) for data in ({"counts": "1/0"}, {"source": "print()"}, [1])]
    for damaged in [link[:-3], flipped, *unfit, link[: link.index("#") + 8]]:
        page.goto(link)
        expect(page.locator(".cl-said")).to_have_count(0)
        page.goto(damaged)
        expect(page.locator(".cl-said")).to_contain_text("This link is damaged")


def test_two_tabs_in_two_languages_keep_merge_and_forget_the_same_work(page, site):
    other = page.context.new_page()
    other.goto(f"{site}uk/{LESSON}")
    ready(page, site + LESSON)
    type_counts(lab_in(page, "TableLab"), [[31, 12], [17, 25]])
    form_in(other, "5.5-2").answer(chi2="7,5").press("check")
    assert "Поки що ні" in form_in(other, "5.5-2").said("chi2")
    assert lab_in(other, "TableLab").text("chi2") == "9,524"
    # Both write at once, and neither waits for Python.
    for tab, id in [(page, "5.5-1"), (other, "5.5-3")]:
        form_in(tab, id).root.evaluate(
            "(form) => setTimeout(() => form.querySelector('[data-key=hint]').click(),"
            " 1000 - Date.now() % 1000)"
        )
    for tab, id in [(page, "5.5-1"), (other, "5.5-3")]:
        form_in(tab, id).root.locator(".cl-help > *").wait_for()
    kept = downloaded(page)
    assert {r.id for r in kept.of("opened")} == {"5.5-1", "5.5-3"}
    assert kept.answers("5.5-2") == {"chi2": "7,5"}
    assert kept.of("lab")[-1]["notebook"] == "notebooks/5_05_chi_square_test.ipynb"

    expect(load(page, b"[1, 2]")).to_contain_text("not a file of the course")
    expect(load(page, b'{"format": 2}')).to_contain_text("newer version")
    elsewhere = Work([Record("opened", "5.5-4", "2026-01-01T00:00:00.000Z", {"what": "hint 1"})])
    expect(load(page, encode(elsewhere))).to_contain_text("has been added", **SOON)
    assert encode(downloaded(other)) == encode(kept | elsewhere)

    ready(page, site + LESSON)
    assert form_in(page, "5.5-2").field("chi2").input_value() == "7,5"
    lab_in(page, "TableLab").press("Restore my work")
    assert lab_in(page, "TableLab").number("n") == 85

    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Forget my work").click()
    assert downloaded(page).records
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Forget my work").click()
    for tab, said in [(page, "removed"), (other, "вилучено")]:
        tab.locator(".cl-work [role=status]").filter(has_text=said).wait_for()
        assert form_in(tab, "5.5-2").field("chi2").input_value() == ""
        assert downloaded(tab).records == []


def test_a_browser_that_cannot_save_says_so_and_still_gives_the_work(page, site):
    def without_storage(route):
        refusing = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };"
        route.fulfill(response=(got := route.fetch()), body=refusing + got.text())

    page.context.route("**/worker.js", without_storage)
    ready(page, site + "5_08_least_squares.html")
    expect(page.locator(".cl-status")).to_contain_text("not saving your work")
    lab_in(page, "ScatterLab").drag(0, 0, -30)
    [data] = (record["arguments"] for record in downloaded(page).of("lab"))
    r = stats.pearsonr(data["x"], data["y"]).statistic
    expect(page.locator("[data-live=text] .cl-view").first).to_contain_text(f"r = {r:.4f}")


@pytest.mark.parametrize("file", ["worker.js", "pyodide.asm.js", "pyodide.asm.wasm", "course.zip"])
def test_a_page_that_cannot_load_says_so_and_stays_readable(page, site, file):
    page.context.route(f"**/{file}", lambda route: route.fulfill(status=404))
    page.goto(site + LESSON)
    expect(page.locator(".cl-status")).to_contain_text("could not start", **SOON)
    expect(page.locator("[data-live=lab] img").first).to_be_visible()
    page.get_by_role("button", name="Close").click()
    expect(page.locator(".cl-status")).to_be_hidden()
