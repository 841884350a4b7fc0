import contextlib
import os

import pytest
from hypothesis import settings

from course_lib import work
from course_lib.text import set_language
from course_lib.work.file import File

settings.register_profile("course", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("course")


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("en")


@pytest.fixture
def work_file(tmp_path):
    """The path of a file in which work is kept, as it is in a student's notebook."""
    work.use(File(tmp_path / "my-work.json", "lesson.ipynb"))
    (tmp_path / "lesson.ipynb").touch()
    yield tmp_path / "my-work.json"
    work.use(None)
    work.hide_earlier(False)


@pytest.fixture(scope="session")
def browser():
    from tools.browser import NoBrowserError, chromium  # conda's environment has no Playwright

    with contextlib.ExitStack() as stack:
        try:
            found = stack.enter_context(chromium())
        except NoBrowserError as error:
            stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            stop(f"the browser tests need a browser: {error}")
        yield found
