"""The site as a book, in a browser. Python is kept from loading, as it has tests of its own."""

import re
from urllib.parse import unquote

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
# What sticks out of the page or of a box, unless that box is a wide table or formula.
OVERFLOWING = """async () => {
  await document.fonts.ready;
  const page = document.documentElement, edge = page.clientWidth;
  const out = (node) => node.getBoundingClientRect().right > edge
    || (node.scrollWidth > node.clientWidth + 1 && getComputedStyle(node).overflowX !== "visible");
  const found = [...document.querySelectorAll("article :not(.wide, .wide *, math *)")].filter(out);
  if (page.scrollWidth > edge) found.push(page);
  return found.map((node) => node.textContent.slice(0, 60));
}"""


@pytest.fixture
def reader(visitor):
    def without_python(**options):
        page = visitor(**options)
        page.route("**/live.js", lambda route: route.fulfill(content_type="text/javascript"))
        return page

    return without_python


def test_no_page_scrolls_sideways_on_a_phone_or_needs_a_megabyte_for_its_text(built, site, reader):
    page, asked = reader(viewport=PHONE), []
    page.on("request", lambda request: asked.append(request))
    for path in sorted(built.rglob("[0-9]*.html")):
        asked.clear()
        page.goto(site + path.relative_to(built).as_posix())
        assert page.evaluate(OVERFLOWING) == [], path.name
        text = {unquote(r.url.removeprefix(site)) for r in asked if r.resource_type != "image"}
        assert 0 < sum((built / name).stat().st_size for name in text) < 1_000_000, path.name


def test_without_javascript_a_lesson_has_its_formulas_pictures_and_poll(site, visitor):
    page = visitor(java_script_enabled=False, viewport=PHONE)
    page.goto(f"{site}5_05_chi_square_test.html")
    expect(page.locator("noscript p")).to_contain_text("JavaScript is off")
    expect(page.locator(".output pre", has_text="9.524").first).to_be_visible()
    above, below = page.locator("mfrac").first.locator("> *").all()
    assert above.bounding_box()["y"] + above.bounding_box()["height"] <= below.bounding_box()["y"]
    still = page.get_by_alt_text(re.compile("ChiSquareLab: N = 200")).first
    assert still.evaluate("picture => picture.naturalWidth") > PHONE["width"]

    wrong, right = (page.locator(f".cl-option{s}").first for s in (":not(.cl-right)", ".cl-right"))
    expect(wrong.locator("p").first).to_be_hidden()
    wrong.locator("summary").click()
    expect(wrong.locator("p").first).to_be_visible()
    right.locator("summary").click()
    expect(right.locator("p").first).to_be_visible()
    expect(wrong.locator("p").first).to_be_hidden()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("index.html", {"color_scheme": "dark"}),
        ("5_08_least_squares.html", {}),
        ("uk/5_03_contingency_tables.html", {"color_scheme": "dark", "viewport": PHONE}),
        ("search.html?q=residual", {"viewport": PHONE}),
    ],
)
def test_axe_finds_nothing_serious(site, reader, name, options):
    page = reader(**options)
    page.goto(site + name, wait_until="networkidle")
    page.evaluate("document.querySelector('.cl-option')?.setAttribute('open', '')")
    found = Axe().run(page).response["violations"]
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [(v["id"], [node["html"] for node in v["nodes"][:3]]) for v in serious] == []


def test_a_reader_changes_language_searches_and_downloads(built, site, reader):
    page = reader()
    page.goto(site)
    page.locator(".sidebar-tree").get_by_text("5.10").click()
    page.get_by_role("link", name="Українська").click()
    expect(page.locator("h1")).to_contain_text("Фіктивні змінні")
    with page.expect_download() as download:
        page.locator(".offers [download]").click()
    notebook = built / "uk" / "5_10_dummy_variables.ipynb"
    assert download.value.path().read_bytes() == notebook.read_bytes()

    page.get_by_role("textbox", name="Пошук").fill("Крамера")
    page.keyboard.press("Enter")
    expect(page.locator(".search-summary")).to_contain_text(re.compile(r"Результатів: [1-9]"))
    page.locator("#search-results a[href^='5_05']").first.click()
    expect(page.locator("h1")).to_contain_text("5.5")


def test_the_labs_follow_the_theme(site, reader):
    page = reader(color_scheme="dark")
    page.goto(site)
    expect(page.locator("html")).to_have_attribute("data-jp-theme-light", "false")
    page.locator(".theme-toggle:visible").click()
    expect(page.locator("html")).to_have_attribute("data-jp-theme-light", "true")
