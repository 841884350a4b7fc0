"""A real JupyterLab on loopback, driven by Playwright: for tests, pictures and benchmarks."""

import contextlib
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import nbformat
from playwright.sync_api import Browser, Error, Locator, Page, sync_playwright

PATIENCE_MS = 90_000
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"


class NoBrowserError(RuntimeError):
    """Neither Chromium nor Chrome is installed."""


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium or Chrome that is installed."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as driver:
        try:
            channel = None if path else "chrome"
            browser = driver.chromium.launch(executable_path=path, channel=channel, args=QUIET)
        except Error as error:
            if path:
                raise
            raise NoBrowserError("found neither chromium on PATH nor Google Chrome") from error
        yield browser
        browser.close()


@dataclass
class Server:
    folder: Path
    port: int
    token: str
    process: "subprocess.Popen[bytes]" = field(init=False)

    def address(self, path: str) -> str:
        """A notebook's address, in a workspace of its own."""
        workspace = secrets.token_hex(4)
        root = f"http://127.0.0.1:{self.port}/lab/workspaces/{workspace}"
        return f"{root}/tree/{path}?token={self.token}"

    def write(self, *cells: str) -> str:
        """Writes a new notebook of these code cells, and returns its name."""
        v4: Any = nbformat.v4
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        cells = (f"import course_lib as cl\n{cells[0]}", *cells[1:])
        notebook = v4.new_notebook(
            cells=[v4.new_code_cell(cell) for cell in cells], metadata={"kernelspec": kernel}
        )
        name = f"{secrets.token_hex(4)}.ipynb"
        (self.folder / name).write_text(v4.writes(notebook), encoding="utf-8")
        return name


@contextlib.contextmanager
def course_lab(folder: Path, *more: str, plain: bool = False) -> Iterator[Server]:
    """`course lab` in this folder, or a plain JupyterLab, with settings of its own."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        server = Server(folder, free.getsockname()[1], secrets.token_hex())
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        f"--port={server.port}",
        f"--IdentityProvider.token={server.token}",
        "--LabApp.expose_app_in_browser=True",
    ]
    course = ["-c", "from course_kit.cli import main; main()", "lab"]
    start = ["-m", "jupyterlab", *OFFLINE] if plain else course
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        private = ["JUPYTERLAB_WORKSPACES_DIR", "JUPYTERLAB_SETTINGS_DIR", "JUPYTER_DATA_DIR"]
        env = os.environ | {name: str(Path(home, name)) for name in private}
        log = Path(home, "server.log")
        with log.open("wb") as output:
            command = [sys.executable, *start, str(folder), *options, *more]
            server.process = process = subprocess.Popen(
                command, env=env, stdout=output, stderr=output
            )
        try:
            deadline = time.monotonic() + PATIENCE_MS / 1000
            while not _listening(server.port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(log.read_text(encoding="utf-8", errors="replace"))
                time.sleep(0.2)
            yield server
        finally:
            process.terminate()
            process.wait()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@dataclass
class Notebook:
    """A notebook open in the browser."""

    page: Page
    errors: list[str] = field(default_factory=list)  # from the labs' own script

    @classmethod
    @contextlib.contextmanager
    def open(
        cls, browser: Browser, server: Server, path: str, **context: Any
    ) -> Iterator["Notebook"]:
        context.setdefault("viewport", {"width": 1366, "height": 768})
        context.setdefault("permissions", ["clipboard-read", "clipboard-write"])
        page = browser.new_page(**context)
        page.set_default_timeout(PATIENCE_MS)
        self = cls(page)
        # anywidget loads our script from a blob: address.
        page.on("pageerror", lambda error: self._note(f"{error.stack}"))
        page.on("console", lambda m: self._note(f"{m.text} {m.location}" * (m.type == "error")))
        page.goto(server.address(path))
        self.wait_until_idle()
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        try:
            yield self
        finally:
            with contextlib.suppress(Error):
                page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
            page.close()

    def _note(self, error: str) -> None:
        slow_start = "Failed to initialize model" in error  # anywidget's alarm; the labs outlive it
        if ("blob:" in error or "anywidget" in error) and not slow_start:
            self.errors.append(error)

    def wait_until_idle(self) -> None:
        kernel = KERNEL.replace(".", "?.")
        self.page.wait_for_function(f"() => window.{kernel}?.status === 'idle'")

    def command(self, name: str, **arguments: Any) -> None:
        """Runs one of JupyterLab's commands, and waits for it."""
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def run_all(self) -> None:
        self.command("notebook:run-all-cells")
        # JupyterLab goes on scrolling to the last cell for a while, which would spoil a drag.
        self.page.evaluate(
            """async () => {
                const pane = jupyterapp.shell.currentWidget.content.outerNode;
                for (let top = -1; top !== pane.scrollTop; ) {
                    top = pane.scrollTop;
                    await new Promise((later) => setTimeout(later, 1200));
                }
            }"""
        )

    def run(self, source: str) -> None:
        """Runs this code in place of the first cell's."""
        self.page.evaluate(
            """(source) => {
                const notebook = jupyterapp.shell.currentWidget.content;
                notebook.activeCellIndex = 0;
                notebook.activeCell.model.sharedModel.setSource(source);
            }""",
            f"import course_lib as cl\n{source}",
        )
        self.command("notebook:run-cell")

    def show(self, source: str) -> "LabView":
        """Runs this code, and returns the lab that it shows."""
        self.run(source)
        return self.lab()

    def python(self, expression: str) -> Any:
        """The value of an expression in the notebook's kernel. It must suit JSON."""
        code = f"print(__import__('json').dumps({expression}))"
        return self.page.evaluate(
            f"""async (code) => {{
                let text = "";
                const future = {KERNEL}.requestExecute({{ code, store_history: false }});
                future.onIOPub = ({{ content }}) => (text += content.text ?? "");
                const {{ content }} = await future.done;
                if (content.status !== "ok") throw new Error(content.evalue);
                return JSON.parse(text);
            }}""",
            code,
        )

    def cells(self) -> list[tuple[str, str]]:
        """Each cell's type and source."""
        model = "jupyterapp.shell.currentWidget.content.model.sharedModel"
        cells = self.page.evaluate(f"{model}.cells.map((cell) => [cell.cell_type, cell.source])")
        return list(map(tuple, cells))

    def lab(self, index: int = 0) -> "LabView":
        """A live lab on the page, scrolled into view."""
        root = self.page.locator(".cl-lab").nth(index)
        root.wait_for(state="attached")
        root.evaluate("(node) => node.scrollIntoView({ block: 'center' })")
        return LabView(root).settle()

    def theme(self, name: str) -> None:
        """Switches to the "Light" or the "Dark" theme."""
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.locator(f'body[data-jp-theme-name="JupyterLab {name}"]').wait_for(
            state="attached"
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")


@dataclass
class LabView:
    """One lab in the page."""

    root: Locator

    def settle(self) -> "LabView":
        """Waits until Python has answered everything."""
        self.root.and_(self.root.page.locator("[data-settled=true]")).wait_for()
        return self

    def text(self, stat: str) -> str:
        return self.settle().root.locator(f'[data-stat="{stat}"]').inner_text()

    def number(self, stat: str) -> float:
        return float(self.text(stat).replace("−", "-").replace(",", ""))

    def message(self) -> str:
        return self.settle().root.locator(".cl-message").inner_text()

    def met(self) -> list[bool]:
        """Which challenges are ticked."""
        items = self.settle().root.locator(".cl-challenges li")
        return [item.get_attribute("class") == "cl-met" for item in items.all()]

    def handle(self, i: int) -> Locator:
        return self.root.locator(".cl-handle").nth(i)

    def centre(self, i: int) -> tuple[float, float]:
        box = self.handle(i).bounding_box()
        assert box is not None
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, i: int, right: float, down: float, release: bool = True) -> None:
        """Drags a point by so many pixels."""
        self.handle(i).scroll_into_view_if_needed()
        mouse, (x, y) = self.root.page.mouse, self.centre(i)
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + right, y + down, steps=5)
        if release:
            mouse.up()
        self.settle()

    def press(self, label: str) -> None:
        """Clicks the button or the tick box with this label."""
        button = self.root.get_by_role("button", name=label, exact=True)
        button.or_(self.root.get_by_role("checkbox", name=label, exact=True)).click()
        self.settle()

    def keys(self, keys: Sequence[str]) -> None:
        """Presses named keys, or the characters of a text, with its tabs and line ends."""
        for key in keys:
            self.root.page.keyboard.press("Tab" if key == "\t" else key)
        self.settle()

    def paste(self, text: str) -> None:
        """Pastes from the clipboard, wherever the focus is."""
        self.root.evaluate("(_, text) => navigator.clipboard.writeText(text)", text)
        self.keys(["ControlOrMeta+v"])

    def focused(self) -> str:
        """The name of what has the focus in the lab."""
        focus = self.settle().root.locator(":focus")
        name = "(node) => node.ariaLabel ?? (node.labels?.[0] ?? node).textContent"
        return str(focus.evaluate(name))

    def cell(self, name: str) -> Locator:
        """The field for a count, named by its row and column: "Online, Passed"."""
        return self.root.get_by_role("textbox", name=name, exact=True)

    def type(self, name: str, text: str) -> None:
        self.cell(name).fill(text)
        self.settle()
