"""Answers in real JupyterLab: from the user's event until picture and numbers have changed."""

import contextlib
import shutil
import statistics
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from tools.benchmark.calls import Table
from tools.browser import Notebook, chromium, course_lab
from tools.gallery import LABS

Measure = Callable[[Notebook, Callable[[int], object]], float]

HANDLES = {"course": ".cl-handle", "ipympl": ".jupyter-matplotlib canvas", "bqplot": ".bqplot .dot"}
# Notes the first event, and the last change to a number, an SVG or a canvas after it.
STOPWATCH = """() => {
    const watch = (window.watch = {});
    const stamp = (what) => watch.start && (watch[what] = performance.now());
    for (const type of ["pointermove", "keydown"])
        addEventListener(type, () => (watch.start ||= performance.now()), true);
    const area = document.querySelector(".jp-Notebook, article");
    const readouts = () => [...area.querySelectorAll("[data-stat]")];
    const numbers = () => readouts().map((node) => node.textContent).join();
    let shown = numbers();
    new MutationObserver((changes) => {
        const pictures = ".jp-OutputArea svg, .cl-lab svg";
        if (changes.some(({ target }) => target.closest?.(pictures))) stamp("picture");
        if (numbers() === shown) return;
        shown = numbers();
        stamp("numbers");
        watch.updates++;
    }).observe(area, { subtree: true, childList: true, attributes: true, characterData: true });
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (...image) {
        stamp("picture");
        return drawImage.apply(this, image);
    };
    window.lastChange = () => Math.max(watch.numbers, watch.picture || 0);
}"""


@contextlib.contextmanager
def _jupyterlab() -> Iterator[Notebook]:
    with tempfile.TemporaryDirectory() as name, course_lab(Path(name)) as server, chromium() as b:
        shutil.copy(Path(__file__).with_name("peers.py"), name)
        screen = {"width": 1400, "height": 1100}
        with Notebook.open(b, server, server.write(""), viewport=screen) as notebook:
            notebook.page.evaluate(STOPWATCH)
            yield notebook


def _restart(notebook: Notebook) -> None:
    zeros = "{ start: 0, numbers: 0, picture: 0, updates: 0 }"
    notebook.page.evaluate(f"() => Object.assign(watch, {zeros})")


def _elapsed_ms(notebook: Notebook) -> float:
    """From the first event until the page has stopped changing."""
    page = notebook.page
    page.wait_for_timeout(100)  # asking sooner would compete with the answer
    page.wait_for_function("() => watch.numbers && performance.now() - lastChange() > 200")
    return float(page.evaluate("() => lastChange() - watch.start"))


def _median_ms(notebook: Notebook, act: Callable[[int], object]) -> float:
    """The median of twenty answers, after five to warm up."""
    times = []
    for i in range(25):
        _restart(notebook)
        act(i)
        times.append(_elapsed_ms(notebook))
    return statistics.median(times[5:])


def _per_second(notebook: Notebook, act: Callable[[int], object]) -> float:
    """How often the numbers change under a hundred events without a pause: the median of three."""
    rates = []
    for _ in range(3):
        _restart(notebook)
        for i in range(100):
            act(i)
        seconds = _elapsed_ms(notebook) / 1000
        rates.append(notebook.page.evaluate("() => watch.updates") / seconds)
    return float(statistics.median(rates))


def _dragged(notebook: Notebook, selector: str, measure: Measure = _median_ms) -> float:
    box, mouse = notebook.page.locator(selector).first.bounding_box(), notebook.page.mouse
    assert box is not None
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # Towards the room, since a point held against an edge changes no number.
    floor = "(node) => node.closest('svg')?.getBoundingClientRect().bottom ?? Infinity"
    way = 1 if notebook.page.locator(selector).first.evaluate(floor) - y > 100 else -1
    mouse.move(x, y)
    mouse.down()
    figure = measure(
        notebook, lambda i: mouse.move(x - i, y + way * ((10 if i % 2 else 140) + i % 25))
    )
    mouse.up()
    return figure


def _peer(notebook: Notebook, call: str, selector: str, measure: Measure = _median_ms) -> float:
    notebook.run(f"import peers\npeers.{call}")
    notebook.page.locator(selector).first.wait_for()
    notebook.page.wait_for_timeout(2000)
    return _dragged(notebook, selector, measure)


def drag() -> Table:
    yield ["Points", "`ScatterLab`", "ipympl", "bqplot", "Ratio to the faster"]
    with _jupyterlab() as notebook:
        for n in (30, 1000):
            ours, *peers = (_peer(notebook, f"{way}({n})", HANDLES[way]) for way in HANDLES)
            yield [
                f"{n:,}",
                *(f"{ms:.1f} ms" for ms in (ours, *peers)),
                f"{min(peers) / ours:.1f}×",
            ]


def steady() -> Table:
    """Updates a second while a point is dragged without a pause."""
    yield ["Points", "`ScatterLab`", "ipympl", "Bare round trip", "Share of its rate"]
    with _jupyterlab() as notebook:
        bare = _peer(notebook, "Echo()", ".cl-handle", _per_second)
        ours, ipympl = (
            _peer(notebook, f"{way}(1000)", HANDLES[way], _per_second)
            for way in ("course", "ipympl")
        )
        yield ["1,000", *(f"{rate:.0f}" for rate in (ours, ipympl, bare)), f"{ours / bare:.0%}"]


def labs() -> Table:
    with _jupyterlab() as notebook:
        bare, press = _peer(notebook, "Echo()", ".cl-handle"), notebook.page.keyboard.press
        yield ["Lab", "Action", "Answer", f"Round trips of {bare:.1f} ms"]
        for name, code in LABS.items():
            root = notebook.show(code).root
            if root.locator(".cl-handle").count():
                action, ms = "drag", _dragged(notebook, ".cl-handle")
            elif root.locator("td input").count():
                root.locator("td input").first.focus()
                action, ms = "keystroke", _median_ms(notebook, lambda i: press("ArrowUp"))
            elif not root.get_by_role("combobox").count():
                root.locator(".cl-controls > button").first.focus()
                action, ms = "button", _median_ms(notebook, lambda i: press("Enter"))
            else:
                root.get_by_role("combobox").last.focus()
                ms = _median_ms(notebook, lambda i: press("ArrowDown" if i % 2 else "ArrowUp"))
                action = "another column"
            yield [f"`{name}`", action, f"{ms:.1f} ms", f"{ms / bare:.1f}"]
        notebook.show(LABS["ChiSquareLab"]).root.get_by_role("button", name="1,000").focus()
        ms = _median_ms(notebook, lambda i: press("Enter"))
        yield ["`ChiSquareLab`", "1,000 shuffles", f"{ms:.1f} ms", f"{ms / bare:.1f}"]
