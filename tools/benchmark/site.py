"""The website in Chromium, from loopback: what it downloads, how soon it is live, and a drag."""

import contextlib
import gzip
import json
import shutil
import statistics
import tempfile
import threading
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, Route

from course_kit.copies import originals
from course_kit.site import preview
from course_kit.site.build import build
from course_kit.site.live import fetch
from course_kit.site.typesetting import parsed
from tools.benchmark import peers, pointer
from tools.benchmark.calls import Table
from tools.browser import PATIENCE_MS, Notebook, chromium

LESSON = "5_08_least_squares.html"
LAB = """[data-call*='"lab": "ScatterLab"']"""
LIVE = ".cl-lab[data-settled=true]"
SLOWDOWN = 4
# Pyodide as its own manual starts it, with NumPy's wheel as it is published.
BARE = """<script type="module">
    import { loadPyodide } from "./pyodide.mjs";
    (await loadPyodide({ packages: [new URL("%s", location).href] })).runPython("import numpy");
    document.body.innerHTML = "<p class=cl-lab data-settled=true>";
</script><body>"""
NOTE_TIME = f"""new MutationObserver(() => {{
    if (document.querySelector("{LIVE}")) window.liveAt ??= performance.now();
}}).observe(document, {{ subtree: true, childList: true, attributeFilter: ["data-settled"] }})"""
# Chromium slows only the page's own thread, so Python's is made to wait in proportion.
SLOW_WORKER = f"""{{
    const plain = self.onmessage, post = postMessage;
    let begun = 0, ended = 0;
    self.onmessage = (message) => ((begun = performance.now()), plain(message));
    self.postMessage = (reply) => {{
        const now = performance.now(), took = now - Math.max(begun, ended);
        if (reply.outcome?.includes('"type": "move"'))
            while (performance.now() < now + {SLOWDOWN - 1} * took);
        ended = performance.now();
        post(reply);
    }};
}}"""

# Among a thousand points, a small move changes no digit and no pixel. So the answers are counted.
NOTE_ANSWERS = """Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", () => dispatchEvent(new Event("answered")));
    }
}"""
# Playwright waits for each move to be handled, so it would slow down with the page. This does not.
SWEEP = """async (handle) => {
    const { x, y } = handle.getBoundingClientRect(), surface = handle.closest("svg");
    const begun = performance.now();
    let [moved, drawn, updates] = [begun, begun, 0];
    addEventListener("answered", () => ([drawn, updates] = [performance.now(), updates + 1]));
    while (moved - begun < 2000) {
        await new Promise(requestAnimationFrame);
        const share = ((moved = performance.now()) - begun) / 2000;
        const place = { clientX: x - 200 * share, clientY: y + 120 * share };
        surface.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, ...place }));
    }
    await new Promise((later) => setTimeout(later, 1000));
    return [(1000 * updates) / (drawn - begun), drawn - moved];
}"""


@contextlib.contextmanager
def _hosted() -> Iterator[tuple[Path, str]]:
    with tempfile.TemporaryDirectory() as name, preview.server(Path(name), 0) as server:
        build(originals(), Path(name))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Path(name), f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def _visitor(browser: Browser, scripts: bool = True) -> Page:
    """Nothing is cached. The copy for offline use would begin only after what is timed here."""
    page = browser.new_page(
        service_workers="block",
        java_script_enabled=scripts,
        viewport={"width": 1400, "height": 1100},
    )
    page.set_default_timeout(PATIENCE_MS)
    return page


def _megabytes(page: Page, folder: Path, address: str, until: str) -> float:
    asked = set[str]()
    page.context.on("request", lambda request: asked.add(urlsplit(request.url).path[1:]))
    with page:
        page.goto(address + LESSON)
        page.locator(until).first.wait_for(state="attached")
    files = [folder / name for name in asked if (folder / name).is_file()]
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def _seconds(page: Page, address: str) -> float:
    with page:
        page.add_init_script(NOTE_TIME)
        page.goto(address)
        return float(page.wait_for_function("window.liveAt", polling=500).json_value()) / 1000


def start() -> Table:
    yield ["Lesson 5.8", "Measured", "Aim"]
    with _hosted() as (folder, address), chromium() as browser:
        text = _megabytes(_visitor(browser, scripts=False), folder, address, "article")
        yield ["text, fonts and pictures, compressed", f"{text:.2f} MB", "under 1 MB"]
        live = _megabytes(_visitor(browser), folder, address, LIVE)
        yield ["to a live lab, compressed", f"{live:.1f} MB", "at most 15 MB"]
        bare, numpy = folder / "bare", fetch.wheel(fetch.WHEELS[0])
        shutil.copy(numpy, shutil.copytree(fetch.npm_package(fetch.PYODIDE), bare))
        (bare / "index.html").write_text(BARE % numpy.name, encoding="utf-8")
        pages = [LESSON, f"uk/{LESSON}", "bare/"]
        runs = [[_seconds(_visitor(browser), address + page) for page in pages] for _ in range(5)]
        *ours, least = map(statistics.median, zip(*runs, strict=True))
        yield ["bare Pyodide with NumPy", f"{least:.2f} s", ""]
        for name, s in zip(["the first lab", "the same in Ukrainian"], ours, strict=True):
            yield [name, f"{s:.2f} s, {s / least:.2f}×", "at most 1.25×"]


def _slowed(route: Route) -> None:
    response = route.fetch()
    route.fulfill(response=response, body=response.text() + SLOW_WORKER)


@contextlib.contextmanager
def _lab(browser: Browser, address: str, n: int, slow: bool) -> Iterator[Notebook]:
    """The lesson's `ScatterLab`, given the peers' points through a link."""
    x, y = peers._points(n)
    data = zlib.compress(json.dumps({"x": x.tolist(), "y": y.tolist()}).encode())
    with _visitor(browser) as page:
        if slow:
            page.context.route("**/worker.js", _slowed)
            page.add_init_script(NOTE_ANSWERS)
        page.goto(address + urlsafe_b64encode(data).decode())
        page.locator("html[data-python=ready]").wait_for()
        page.wait_for_timeout(2000)
        page.locator(f"{LAB} .cl-lab").scroll_into_view_if_needed()
        assert page.locator(f"{LAB} .cl-handle").count() == n
        page.evaluate(pointer.STOPWATCH)
        throttle = {"rate": SLOWDOWN if slow else 1}
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", throttle)
        yield Notebook(page)


def _sweep(page: Page) -> list[float]:
    """With a move in each frame: answers a second, and how long after the last move they end."""
    handle = page.locator(f"{LAB} .cl-handle").first
    handle.hover(force=True)
    page.mouse.down()
    return list(page.evaluate(SWEEP, handle.element_handle()))


def drag() -> Table:
    sizes, handle = (30, 1000), f"{LAB} .cl-handle"
    with pointer._jupyterlab() as notebook:
        ipympl = [pointer._peer(notebook, f"ipympl({n})", pointer.HANDLES["ipympl"]) for n in sizes]
    yield ["Points", "Site", "ipympl", "Ratio", "Slowed: answers a second", "Lag"]
    with _hosted() as (folder, address), chromium() as browser:
        [box] = parsed((folder / LESSON).read_text(encoding="utf-8")).select(LAB)
        link = f"{address}{LESSON}#lab={box['data-cell']}."
        for n, peer in zip(sizes, ipympl, strict=True):
            with _lab(browser, link, n, slow=False) as tab:
                ms = pointer._dragged(tab, handle)
            with _lab(browser, link, n, slow=True) as tab:
                rate, lag = _sweep(tab.page)
            times = [f"{ms:.1f} ms", f"{peer:.1f} ms", f"{peer / ms:.1f}×"]
            yield [f"{n:,}", *times, f"{rate:.0f}", f"{lag:.0f} ms"]
