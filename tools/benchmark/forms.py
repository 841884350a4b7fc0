"""Exercises in real JupyterLab: a check, and a whole lesson until its forms are live."""

import statistics
import tempfile
from pathlib import Path

from tools.benchmark.calls import Table
from tools.benchmark.pointer import _elapsed_ms, _jupyterlab, _peer, _restart
from tools.browser import Notebook, chromium, course_lab
from tools.forms import FormView

# A term's work: three tries at the first part of every exercise, and its solution.
TERM = """from course_lib.exercises import bank
for name in bank.sets():
    for id, problem in bank.problems(name).items():
        for n in (1, 2, 3):
            cl.check(id, **{next(iter(problem.questions)): n})
        cl.solution(id)"""
RUN_ALL = """async () => {
    const { widgets } = jupyterapp.shell.currentWidget.content;
    const start = performance.now();
    await jupyterapp.commands.execute("notebook:run-all-cells");
    const isLive = ({ metadata }) => metadata?.course_lib?.lab;
    const due = widgets.filter(({ model }) => model.outputs?.toJSON().some(isLive));
    const live = ":is(.cl-exercise, .cl-lab:not(.cl-exercise *))[data-settled=true]";
    do await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    while (document.querySelectorAll(live).length < due.length);
    return (performance.now() - start) / 1000;
}"""


def _check_ms(notebook: Notebook, id: str, name: str) -> float:
    """From Enter to the diagnosis: the median of twenty new answers, after five to warm up."""
    notebook.run(f'cl.exercise("{id}")')
    form, times = FormView.of(notebook, id), []
    form.root.locator(".cl-mark").evaluate_all("(all) => all.forEach((n) => (n.dataset.stat = ''))")
    for i in range(25):
        form.answer(**{name: f"{i},5"})
        notebook.page.wait_for_timeout(100)
        _restart(notebook)
        notebook.page.keyboard.press("Enter")
        times.append(_elapsed_ms(notebook))
    return statistics.median(times[5:])


def check() -> Table:
    with _jupyterlab() as notebook:
        bare = _peer(notebook, "Echo()", ".cl-handle")
        yield ["Check", "Work kept", "Answer", f"Round trips of {bare:.1f} ms"]
        for kept, code in ("none", ""), ("a term's", TERM):
            notebook.run(code)
            for id, name in ("5.5-2", "chi2"), ("5.9-3", "b1"):
                ms = _check_ms(notebook, id, name)
                yield [id, kept, f"{ms:.1f} ms", f"{ms / bare:.1f}"]


def run_all() -> Table:
    """In a new page with a new kernel: the best of three."""
    yield ["Lesson", "Run All, to the last live form"]
    with tempfile.TemporaryDirectory() as name, course_lab(Path(name)) as server, chromium() as b:
        for path in sorted(server.folder.glob("notebooks/[56]_*.ipynb")):
            times = []
            for _ in range(3):
                with Notebook.open(b, server, f"notebooks/{path.name}") as notebook:
                    times.append(notebook.page.evaluate(RUN_ALL))
            yield [path.stem, f"{min(times):.1f} s"]
