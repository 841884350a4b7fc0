import os
import shutil
import threading
from contextlib import contextmanager

import nbformat
import pytest
from filelock import FileLock
from nbformat.v4 import new_markdown_cell, new_notebook

from course_kit.copies import originals
from course_kit.site import preview
from course_kit.site.build import build

SUB_PATH = "teaching/my course"


@contextmanager
def hosting(folder, port=0):
    with preview.server(folder, port) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@pytest.fixture(scope="session")
def npm():
    if not shutil.which("npm"):
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("the website's tests need npm")


@pytest.fixture(scope="session")
def host():
    """`with host(folder) as address:` serves a folder on loopback."""
    return hosting


@pytest.fixture(scope="session")
def built(npm, tmp_path_factory):
    """The folder of the course's site. It is built once, however many workers run the tests."""
    run = tmp_path_factory.getbasetemp()
    run = run.parent if "PYTEST_XDIST_WORKER" in os.environ else run
    folder = run / "host" / SUB_PATH
    with FileLock(run / "site.lock"):
        if not (folder / "offline.js").exists():
            build(originals(), folder)
    return folder


@pytest.fixture(scope="session")
def site(built):
    """The site's address, which ends in a slash."""
    with hosting(built.parents[1]) as address:
        yield f"{address}{SUB_PATH.replace(' ', '%20')}/"


@pytest.fixture
def visitor(browser):
    """`visitor(**options)` is a page in a new browser profile, with Playwright's options.

    The test fails if a script does, or if anything is asked of another host.
    """
    contexts, faults = [], []

    def note(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            faults.append(request.url)

    def new_page(**options):
        contexts.append(context := browser.new_context(**{"service_workers": "block"} | options))
        context.set_default_timeout(60_000)
        context.on("request", note)
        context.on("weberror", lambda failure: faults.append(failure.error))
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(visitor):
    return visitor()


@pytest.fixture
def small_course(npm, tmp_path, monkeypatch):
    """`small_course(*cells)` writes a course whose one lesson has these cells, and returns it.

    A text is a Markdown cell. Its site has an empty runtime, which is much quicker to write.
    """

    def write_runtime(folder, exercises):
        folder.mkdir()
        return []

    def write(*cells):
        start = ["# Start\n\n[The lesson](lesson.ipynb)"]
        for name, parts in {"0_start_here": start, "lesson": cells}.items():
            parts = [new_markdown_cell(p) if isinstance(p, str) else p for p in parts]
            for i, part in enumerate(parts):
                part.id = f"c{i}"
            nbformat.write(new_notebook(cells=parts), notebooks / f"{name}.ipynb")
        return notebooks.parent

    monkeypatch.setattr("course_kit.site.build.write_runtime", write_runtime)
    (notebooks := tmp_path / "мій курс" / "notebooks").mkdir(parents=True)
    return write
