import pytest

from tools.browser import Notebook, course_lab


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with course_lab(tmp_path_factory.mktemp("course")) as running:
        yield running


@pytest.fixture(scope="session")
def shared_notebook(browser, server):
    """One page and one kernel for most tests, as opening them takes seconds."""
    with Notebook.open(browser, server, server.write("", "'kept'"), has_touch=True) as opened:
        opened.page.set_default_timeout(30_000)
        yield opened


@pytest.fixture
def notebook(shared_notebook):
    """Use `notebook.show("lab = cl.ScatterLab(...)\\nlab")` to get a live lab."""
    shared_notebook.errors.clear()
    shared_notebook.python("(w := __import__('course_lib.work').work).use(w.Store())")
    yield shared_notebook
    shared_notebook.page.mouse.up()
    assert shared_notebook.errors == []
