"""Work outlives the server, and a saved notebook shows it."""

import contextlib
import json
import os
import signal

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from course_kit.copies import copy_missing, originals
from course_kit.notebooks import WIDGET_VIEW
from tools.browser import LabView, Notebook, course_lab

TYPED = [[11, 12, 13, 14], [21, 22, 23, 24], [31, 32, 33, 94]]
TABLE = "lab = cl.TableLab([[10, 20], [30, 40]])\nlab"
RESTORE = "Restore my work"


def test_the_strip_offers_each_sitting_and_reset_destroys_none(notebook):
    lab = notebook.show(TABLE)
    expect(lab.root.get_by_role("button", name=RESTORE)).to_have_count(0)
    lab.type("Row 1, Column 1", "7")
    lab.press("Reset")
    lab.type("Row 1, Column 1", "8")
    lab = notebook.show(TABLE)
    assert lab.number("n") == 100
    lab.press(RESTORE)
    assert lab.number("n") == 98
    lab.root.get_by_role("combobox").select_option(index=1)
    lab.press(RESTORE)
    assert lab.number("n") == 97
    assert Axe().run(notebook.page, context=".cl-lab").violations_count == 0


def saved_output(server, path):
    (output,) = json.loads((server.folder / path).read_bytes())["cells"][0]["outputs"]
    return output


@pytest.mark.parametrize("plain", [False, True], ids=["course lab", "plain JupyterLab"])
def test_a_saved_notebook_reopens_on_the_lab_as_it_was_saved(browser, tmp_path, plain):
    with course_lab(tmp_path, plain=plain) as server:
        path = server.write(TABLE)
        with Notebook.open(browser, server, path) as notebook:
            notebook.run_all()
            lab = notebook.lab()
            notebook.command("docmanager:save")
            before = saved_output(server, path)["data"]
            lab.type("Row 1, Column 1", "77")
            notebook.command("docmanager:save")
            after = saved_output(server, path)["data"]
            assert WIDGET_VIEW not in before | after
            assert "N = 167" in "".join(after["text/plain"])
            assert before["image/png"] != after["image/png"]
            lab.type("Row 1, Column 1", "78")  # it is still live
            assert lab.number("n") == 168
        with Notebook.open(browser, server, path) as notebook:
            picture = notebook.page.locator(".jp-OutputArea img")
            assert picture.get_attribute("src").endswith(after["image/png"])
            notebook.run_all()
            notebook.lab().press(RESTORE)
            assert notebook.lab().number("n") == 168
