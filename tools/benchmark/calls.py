"""Functions and commands. Each part yields a table: its header, then its rows."""

import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from timeit import timeit
from typing import Any

import nbformat
import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from nbclient import NotebookClient
from scipy import stats
from statsmodels.stats.outliers_influence import variance_inflation_factor

import course_lib as cl

Call = Callable[[], object]
Table = Iterator[list[str]]
RNG = np.random.default_rng()  # fresh data on every run, so that nothing is tuned to them


def best(*calls: Call, seconds: float = 1.5) -> list[float]:
    """The least time of each call. They take turns, so that noise falls on all alike."""
    once = [timeit(call, number=1) for call in calls * 2][len(calls) :]
    repeats = [max(int(0.01 / took), 1) for took in once]
    rounds, end = [once], time.perf_counter() + seconds
    while time.perf_counter() < end or len(rounds) < 4:
        rounds.append([timeit(c, number=k) / k for c, k in zip(calls, repeats, strict=True)])
    return [min(times) for times in zip(*rounds, strict=True)]


def duration(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


def race(what: str, ours: Call, peer_name: str, peer: Call) -> list[str]:
    mine, theirs = best(ours, peer)
    return [what, duration(mine), peer_name, duration(theirs), f"{theirs / mine:.2f}×"]


def sample(n: int) -> pd.DataFrame:
    x, g = RNG.normal(size=n), RNG.choice(["a", "b", "c"], n)
    return pd.DataFrame({"x": x, "g": g, "y": x * (1 + (g == "b")) + RNG.normal(size=n)})


def _line(n: int) -> list[str]:
    x, y = (sample(n).x.to_numpy() for _ in "xy")
    what = f"`fit_line` with p, {n:,} points"
    return race(what, lambda: cl.fit_line(x, y).p, "`linregress`", lambda: stats.linregress(x, y))


def _model(n: int) -> list[str]:
    data, formula = sample(n), "y ~ g * x"
    return race(
        f"`fit_model` of `{formula}` with p-values, {n:,} rows",
        lambda: cl.fit_model(formula, data).p_values,
        "`ols().fit()`",
        lambda: smf.ols(formula, data).fit().pvalues,
    )


def _diagnostics(n: int) -> list[str]:
    data, formula = sample(n).assign(z=RNG.normal(size=n)), "y ~ g + x + z"
    new = data.head(5)

    def ours() -> object:
        model = cl.fit_model(formula, data)
        return model.leverage, model.cooks_distance, model.vif, model.prediction_interval(new)

    def peer() -> object:
        fit = smf.ols(formula, data).fit()
        x, influence = fit.model.exog, fit.get_influence()
        vif = [variance_inflation_factor(x, j) for j in range(1, x.shape[1])]
        interval = fit.get_prediction(new).conf_int(obs=True)
        return influence.hat_matrix_diag, influence.cooks_distance, vif, interval

    what = f"a model with leverage, Cook's distance, VIF and intervals, {n:,} rows"
    return race(what, ours, "statsmodels", peer)


def _anova(n: int) -> list[str]:
    data = sample(n)
    y, g = data.y, data.g
    return race(
        f"`anova` with p, {n:,} values",
        lambda: cl.anova(y, g).p,
        "`f_oneway`, with the splitting",
        lambda: stats.f_oneway(*(part.to_numpy() for _, part in y.groupby(g))),
    )


def _reading(n: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "clean.csv")
        sample(n).round(3).to_csv(path, index=False)
        what = f"`read_data`, {n:,} rows"
        return race(what, lambda: cl.read_data(path), "`read_csv`", lambda: pd.read_csv(path))


def compute() -> Table:
    yield ["What", "Time", "Peer", "Its time", "Ratio"]
    yield from map(_line, (30, 10**4, 10**6))
    counts = RNG.integers(5, 50, (3, 4))
    peer = partial(stats.chi2_contingency, counts)
    yield race(
        "`chi_square` with p, 3×4", lambda: cl.chi_square(counts).p, "`chi2_contingency`", peer
    )
    x, y = RNG.normal(size=(2, 100))
    yield race(
        "`shuffle_test`, 100 points, 9,999 shuffles",
        lambda: cl.shuffle_test(cl.fit_line(x, y)).p,
        "`pearsonr`, permuted",
        lambda: stats.pearsonr(x, y, method=stats.PermutationMethod(9999)),
    )
    yield from map(_model, (300, 10**4))
    yield from map(_diagnostics, (50, 300, 10**4))
    yield from map(_anova, (300, 10**4))
    yield from map(_reading, (10**5, 10**6))


def _python(*arguments: str) -> Call:
    return partial(subprocess.run, [sys.executable, *arguments], check=True, capture_output=True)


def start() -> Table:
    yield ["What", "Time", "Peer", "Its time", "Ratio"]
    lab = "import course_lib as cl; cl.ScatterLab([1, 2, 3], [2, 1, 4])._repr_mimebundle_()"
    imports = "import scipy.stats, pandas, matplotlib.pyplot, ipywidgets"
    yield race(
        "a new process, to a lab", _python("-c", lab), "four imports", _python("-c", imports)
    )


def _peak(call: Call) -> str:
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{peak / 1e6:.1f} MB"


def sizes() -> Table:
    """Time and peak memory, as the data grow."""
    jobs: dict[str, Callable[[Any], object]] = {
        "`fit_line`": lambda d: cl.fit_line(d.x, d.y).p,
        "`anova`": lambda d: cl.anova(d.y, d.g).p,
        "`fit_model`": lambda d: cl.fit_model("y ~ g * x", d).p,
        "a model's summary, with cautions": lambda d: repr(cl.fit_model("y ~ g * x", d)),
        "`shuffle_test`, 20 shuffles": lambda d: cl.shuffle_test(cl.fit_line(d.x, d.y), 20).p,
        "`plot`, drawn": lambda d: cl.plot(cl.fit_line(d.x, d.y))._repr_mimebundle_(),
        "`steps`": lambda d: repr(cl.steps(cl.fit_line(d.x, d.y))),
        "`ScatterLab`, drawn": lambda d: cl.ScatterLab(d.x, d.y)._repr_mimebundle_(),
        "`check` of a lab": lambda d: repr(cl.check("5.7-6", lab=cl.ScatterLab(d.x, d.y))),
    }
    frames = [sample(n) for n in (30, 10**5, 10**6)]
    yield ["What", *(f"{len(frame):,} rows" for frame in frames)]
    for what, job in jobs.items():
        calls = [partial(job, frame) for frame in frames]
        times = best(*calls, seconds=0.5)
        yield [what, *(f"{duration(t)}, {_peak(c)}" for t, c in zip(times, calls, strict=True))]


def lessons() -> Table:
    """Run All in a new kernel, with the kernel's start and its peak memory (on Linux)."""
    yield ["Notebook", "Run All", "Store"]
    root = Path(__file__).parents[2] / "notebooks"
    probe = "print(next(row.split()[1] for row in open('/proc/self/status') if 'VmHWM' in row))"
    for path in [*sorted(root.glob("*.ipynb")), *sorted(root.glob("further/*.ipynb"))]:
        notebook = nbformat.read(path, 4)
        notebook.cells.append(nbformat.v4.new_code_cell(probe))
        began = time.perf_counter()
        NotebookClient(notebook, allow_errors=True).execute(stderr=subprocess.DEVNULL)
        took, kilobytes = time.perf_counter() - began, notebook.cells[-1].outputs[0].get("text")
        yield [path.stem, duration(took), f"{int(kilobytes) / 1024:.0f} MB" if kilobytes else "?"]
