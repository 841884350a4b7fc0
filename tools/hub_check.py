"""Three students at once on a real JupyterHub, on loopback: python -m tools.hub_check PREFIX

PREFIX is a conda environment that holds the course and JupyterHub. The hub reads the documented
configuration, with throwaway logins and home folders in place of accounts. Linux only.
"""

import argparse
import contextlib
import os
import secrets
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page

from course_kit.launch import DEFAULT_FOLDER
from course_kit.notebooks import WIDGET_VIEW
from course_lib.work.file import START_PAGE
from tools.browser import PATIENCE_MS, Notebook, _listening, chromium

CONFIGURATION = Path(__file__).resolve().parents[1] / "docs" / "jupyterhub_config.py"
STUDENTS = ["student1", "student2", "student3"]
LESSON = "notebooks/5_09_r_squared.ipynb"
PASSWORD = secrets.token_hex()
TRIAL = """
load_subconfig({configuration!r})
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = {password!r}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.JupyterHub.shutdown_on_logout = True
c.Spawner.args = [*c.Spawner.args, "--allow-root", "--LabApp.expose_app_in_browser=True"]
"""


@contextlib.contextmanager
def hub(prefix: Path, folder: Path) -> Iterator[tuple[str, psutil.Process]]:
    """The address and the process of a hub that keeps its files in `folder`."""
    with contextlib.ExitStack() as stack:
        free = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(3)]
        ports = [each.getsockname()[1] for each in free]
    homes = str(folder / "{username}")
    trial = TRIAL.format(
        configuration=str(CONFIGURATION), ports=ports, password=PASSWORD, homes=homes
    )
    (folder / "trial.py").write_text(trial, encoding="utf-8")
    (folder / "students.txt").write_text("\n".join(STUDENTS), encoding="utf-8")
    env = os.environ | {"PATH": f"{prefix / 'bin'}:{os.environ['PATH']}"}
    with subprocess.Popen(["jupyterhub", "-f", "trial.py"], cwd=folder, env=env) as process:
        try:
            while not _listening(ports[0]):
                assert process.poll() is None, "the hub did not start"
                time.sleep(0.2)
            yield f"http://127.0.0.1:{ports[0]}", psutil.Process(process.pid)
        finally:
            process.terminate()


def log_in(browser: Browser, address: str, name: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_default_timeout(2 * PATIENCE_MS)
    while not (reply := page.goto(f"{address}/hub/login")) or not reply.ok:
        time.sleep(0.5)  # the proxy listens before it knows the way to the hub
    page.fill("[name=username]", name)
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    return page


def open_lesson(page: Page) -> Notebook:
    """Waits for the start page, and goes on to the lesson."""
    notebook = Notebook(page)
    notebook.wait_until_idle()
    notebook.command("docmanager:open", path=LESSON)
    page.wait_for_function(f"() => jupyterapp.shell.currentWidget.context.path === {LESSON!r}")
    notebook.wait_until_idle()
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    return notebook


def work(notebook: Notebook, name: str) -> None:
    """Runs the lesson, drags a point, signs the first cell and saves."""
    notebook.run_all()
    lab = notebook.lab()
    before = lab.number("r2")
    lab.drag(2, 0, -80)
    assert lab.number("r2") < before
    assert abs(lab.number("r2") - notebook.python("lab.fit.r2")) < 0.001
    cell = "jupyterapp.shell.currentWidget.content.model.cells.get(0).sharedModel"
    notebook.page.evaluate(f"(name) => {cell}.setSource(name)", name)
    notebook.command("docmanager:save")


def memory(process: psutil.Process) -> str:
    used = process.memory_full_info()
    return f"{used.rss / 1e6:.0f} MB resident, {used.uss / 1e6:.0f} MB of it unshared"


def check(prefix: Path, folder: Path) -> None:
    with hub(prefix, folder) as (address, process), chromium() as browser:
        pages = [log_in(browser, address, name) for name in STUDENTS]
        for page, name in zip(pages, STUDENTS, strict=True):
            page.wait_for_url(f"**/user/{name}/lab/tree/{START_PAGE}*")
            page.get_by_role("button", name="Present", exact=True).wait_for()
        for page, name in zip(pages, STUDENTS, strict=True):
            work(open_lesson(page), name)
        for each in [process, *process.children(recursive=True)]:
            print(" ".join(Path(part).name for part in each.cmdline()[:3]), "-", memory(each))

        for name in STUDENTS:
            saved = (folder / name / DEFAULT_FOLDER / LESSON).read_text(encoding="utf-8")
            assert [other for other in STUDENTS if other in saved] == [name]
            assert WIDGET_VIEW not in saved, "the pre-save hook did not run"
        first, second = STUDENTS[:2]
        pages[0].goto(f"{address}/user/{second}/lab")
        pages[0].get_by_text("403").wait_for()

        servers = process.children()
        pages[0].goto(f"{address}/hub/logout")
        while all(server.is_running() for server in servers):
            time.sleep(0.2)
        again = open_lesson(log_in(browser, address, first))
        again.page.locator(".jp-MarkdownOutput", has_text=first).wait_for()
    print("Each student had a private copy and dragged a point. A second login kept the edits.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", type=Path, metavar="PREFIX")
    with tempfile.TemporaryDirectory() as scratch:
        check(parser.parse_args().prefix.resolve(), Path(scratch))
