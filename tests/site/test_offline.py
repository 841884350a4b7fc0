"""The copy that a browser keeps. Offline here means that the host has really stopped."""

import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from course_kit.site.build import build

# The state of the newest service worker for this page's site.
NEWEST = """async () => {
  const script = new URL(document.querySelector("[data-worker]").dataset.worker, location);
  const kept = await navigator.serviceWorker.getRegistration();
  if (kept?.scope !== new URL(".", script).href) return "none";
  return (kept.installing ?? kept.waiting ?? kept.active)?.state;
}"""


def wait_for(page, script, expected):
    deadline = time.monotonic() + 120
    while (found := page.evaluate(script)) != expected:
        assert time.monotonic() < deadline, found
        page.wait_for_timeout(100)


def visit(page, address):
    """Open a page, and stay until its version has been kept, or has failed to be."""
    page.goto(address)
    page.evaluate("navigator.serviceWorker.getRegistration().then((k) => k?.active && k.update())")
    wait_for(page, NEWEST, "activated")


def version_shown(page):
    """The lesson's heading, and the width of its picture."""
    return page.locator("h1").inner_text(), page.locator("article img").evaluate("i => i.width")


@pytest.fixture
def publish(small_course):
    def version(n, out):
        course = small_course(f"# Version {n}\n\n![a picture](picture.svg)")
        picture = f'<svg xmlns="http://www.w3.org/2000/svg" width="{n}" height="9"/>'
        (course / "notebooks" / "picture.svg").write_text(picture)
        build(course, out)

    return version


def test_after_one_visit_other_lessons_are_live_offline_in_both_languages(built, host, visitor):
    page = visitor(service_workers="allow")
    with host(built.parent) as address:
        page.goto(site := f"{address}{built.name}/")
        wait_for(page, NEWEST, "activated")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    page.goto(f"{site}uk/5_07_correlation.html")
    page.wait_for_selector("html[data-python=ready] .cl-exercise")
    expect(page.locator(".cell:has(.cl-exercise) .pointer a[download]")).to_be_visible()
    assert [url for url in failed if not url.endswith(".html")] == []
    page.goto(f"{site}search.html?q=Anscombe")
    expect(page.locator("#search-results a[href^='5_06']").first).to_be_visible()


def test_a_new_version_arrives_at_the_next_visit_and_is_kept_only_whole(
    publish, host, visitor, tmp_path
):
    page, out = visitor(service_workers="allow"), tmp_path / "host"
    publish(1, out)
    with host(out) as address:
        visit(page, lesson := f"{address}lesson.html")
    port = int(re.findall(r"\d+", address)[-1])

    def offline():
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(lesson)
        return version_shown(page)

    assert offline() == ("Version 1", 1)
    old_start = (out / "index.html").read_bytes()
    publish(2, out)
    new_start = (out / "index.html").read_bytes()
    (out / "index.html").write_bytes(old_start)  # as if the upload were not finished
    with host(out, port):
        visit(page, lesson)
        assert version_shown(page) == ("Version 2", 2)
    assert offline() == ("Version 1", 1)

    (out / "index.html").write_bytes(new_start)
    with host(out, port):
        visit(page, lesson)
    assert offline() == ("Version 2", 2)

    publish(3, out)
    with host(out, port):
        visit(page, lesson)
    assert offline() == ("Version 3", 3)
    assert len(page.evaluate("caches.keys()")) == 2  # this version and the one before


def test_sites_on_one_host_leave_each_other_alone(publish, host, visitor, tmp_path):
    page, out = visitor(service_workers="allow"), tmp_path / "host"
    publish(1, out)
    shutil.copytree(out, tmp_path / "copy")
    (tmp_path / "copy").rename(out / "inner")
    with host(out) as address:
        visit(page, f"{address}lesson.html")
        page.evaluate("caches.open('another application')")
        visit(page, f"{address}inner/lesson.html")
        for n in (2, 3):
            publish(n, out)
            visit(page, f"{address}lesson.html")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for place, n in {"": 3, "inner/": 1}.items():
        page.goto(f"{address}{place}lesson.html")
        assert version_shown(page) == (f"Version {n}", n)
    assert "another application" in page.evaluate("caches.keys()")
