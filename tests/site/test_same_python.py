"""The site's Python, run by Node, shows what this Python shows with SciPy and 64-bit integers."""

import json
import subprocess
from pathlib import Path

from course_kit.site.live import fetch
from course_kit.site.typesetting import parsed
from tests.site.survey import survey

SCRIPT = """
import { readFileSync } from "node:fs";
const [module, survey, ...archives] = process.argv.slice(1);
const pyodide = await (await import(module)).loadPyodide();
for (const path of archives) pyodide.unpackArchive(new Uint8Array(readFileSync(path)), "zip");
pyodide.runPython("from course_lib import work; work.use(work.Store())");
pyodide.runPython(readFileSync(survey, "utf8"));
console.log(pyodide.globals.get("survey")(readFileSync(0, "utf8")));
"""


def test_every_lab_and_every_exercise_shows_the_same_as_in_jupyter(built):
    paths = [*built.glob("[0-9]*.html"), *built.glob("further/*.html")]
    boxes = (box for p in paths for box in parsed(p.read_text("utf-8")).select("[data-live=lab]"))
    calls = f"[{','.join(box['data-call'] for box in boxes)}]"
    module = (fetch.npm_package(fetch.PYODIDE) / "pyodide.mjs").as_uri()
    archives = [*built.glob("live/*/packages.zip"), *built.glob("live/*/course.zip")]
    files = [module, Path(__file__).with_name("survey.py"), *archives]
    command = ["node", "--input-type=module", "--eval", SCRIPT, *files]
    run = subprocess.run(command, input=calls, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr[-3000:]
    in_browser, here = json.loads(run.stdout), json.loads(survey(calls))
    assert len(here) > 100
    assert [shown for shown in in_browser.values() if isinstance(shown, str)] == []  # tracebacks
    for name, shown in here.items():
        assert in_browser[name] == shown, name
