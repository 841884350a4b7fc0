"""Whatever was done in a lab, its code and its plain arguments make the same screen again."""

import contextlib
import json
import random
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import course_lib as cl
from course_lib.views.scene import Grid

X, Y = [2, 4, 5, 6, 8, 9, None], [35, 45, 48, 58, 72, 78, 80]
NAMED = {"names": ("study time", "score"), "units": ("hours", "points")}
TABLE = {"rows": ["Online", "It's"], "columns": ["a", "b", "c"], "names": ("mode", "result")}
COUNTS = [[80, 20, 30], [60, 40, 10]]
OWN = pd.DataFrame(
    {
        "amount": [1.5, 2, 3, 4, None, 6, 7, 9],
        "level": pd.Categorical([9, 10, 9, 10, 2, 2, 9, None], categories=[10, 2, 9]),
        "ticked": [True, False] * 4,
        "town": ["Lviv", "Kyiv", None, "Lviv", "Kyiv", "Kyiv", "Lviv", "Lviv"],
        5: [3, 1, 4, 1, 5, 9, 2, 6],
    }
)
LABS = {
    "scatter": lambda: cl.ScatterLab(X, Y, **NAMED),
    "shapes": lambda: cl.ShapesLab(),
    "own shape": lambda: cl.ShapesLab(X, Y, **NAMED),
    "correlation": lambda: cl.CorrelationLab(X, Y, **NAMED, other_unit=("minutes", 60)),
    "no units": lambda: cl.CorrelationLab(X, Y),
    "variance": lambda: cl.VarianceLab(X, Y, **NAMED),
    "least squares": lambda: cl.LeastSquaresLab(X, Y, **NAMED),
    "transform": lambda: cl.TransformLab(X, Y, **NAMED),
    "dummy": lambda: cl.DummyLab(X, [9, 9, 10, 10, 2, 2, 2], **NAMED),
    "interaction": lambda: cl.InteractionLab(X, Y, [*"bbbaaab"], **NAMED, by="segment"),
    "sampling": lambda: cl.SamplingLab(n=6),
    "resampling": lambda: cl.SamplingLab(X, Y, **NAMED),
    "guess": lambda: cl.GuessLab(3),
    "retest": lambda: cl.RetestLab(),
    "confounding": lambda: cl.ConfoundingLab(),
    "pairing": lambda: cl.PairingLab(cl.load("penguins")),
    "some penguins": lambda: cl.PairingLab(cl.load("penguins")[::9]),
    "own pairs": lambda: cl.PairingLab(OWN),
    "table": lambda: cl.TableLab(COUNTS, **TABLE),
    "dependence": lambda: cl.DependenceLab(COUNTS, rows=[0, 0.5], columns=[-1, 0, 2]),
    "probability": lambda: cl.ProbabilityLab(COUNTS, **TABLE),
    "expected": lambda: cl.ExpectedLab(COUNTS, **TABLE),
    "chi-square": lambda: cl.ChiSquareLab(COUNTS, **TABLE),
    "only shuffles": lambda: cl.ChiSquareLab(COUNTS, **TABLE, only_shuffles=True),
    "data": lambda: cl.DataLab("a,b,c\n1,2,u\n2,4,v\n2,5,u\n1,9,v\n"),
}


def act(lab, rng):
    """Does one thing that a student could do."""
    screen = lab.screen()
    scenes = [p for p in screen.panels if getattr(p, "handles", None) and len(p.handles.x)]
    kind = rng.choice(["control", "control", "tool", "drag", "code"])
    if kind == "drag" and scenes:
        scene = rng.choice(scenes)
        handles, i = scene.handles, rng.randrange(len(scene.handles.x))
        x, y = (axis.at(rng.randrange(21) / 20) for axis in (scene.x, scene.y))
        with lab.changing():
            handles.move(i, handles.x[i] if handles.upright else x, y)
            if handles.drop:
                handles.drop()
    elif kind == "code" and hasattr(lab, "move") and len(lab.x):
        with contextlib.suppress(cl.DataError):  # such as a move that leaves no line
            lab.move(rng.randrange(len(lab.x)), rng.randrange(1, 12), rng.randrange(1, 90))
    elif kind in ("drag", "code") and hasattr(lab, "edit"):
        cell = [rng.randrange(size) for size in lab.counts.shape]
        with contextlib.suppress(cl.DataError):  # a paste may not fit
            lab.paste(*cell, rng.choice(["0", "7", "300", "1\t5\n9\t2"]))
    else:
        controls = screen.controls if kind != "tool" and screen.controls else lab.tools()
        control = rng.choice([control for control in controls if control.enabled])
        lab.use(control.key, rng.choice(control.values))


def rounded(values):
    return [f"{value:.9g}" for value in np.round(np.ravel(values), 9) + 0.0]


def seen(lab):
    """All of the screen but the challenges, which a copy starts afresh."""
    screen = lab.screen()
    parts = [screen.task, screen.message, *screen.readouts]
    parts += [(c.key, c.label, c.options.get(c.value, c.value), c.enabled) for c in screen.controls]
    parts += [list(control.options.values()) for control in screen.controls]
    for panel in screen.panels:
        if isinstance(panel, Grid):
            cells = [(c.text, c.note, c.role, c.tint, c.lit) for row in panel.rows for c in row]
            parts += [panel.title, *cells]
        else:
            layers = [*panel.layers, *(panel.handles.layers() if panel.handles else [])]
            parts += [panel.title, panel.x.label, panel.y.label, panel.x.named, panel.y.named]
            parts += [(m.kind, m.role, m.legend, m.texts, rounded(m.xy)) for m in layers]
    return parts


@pytest.mark.parametrize("name", LABS)
@settings(max_examples=15)
@given(seed=st.integers(0, 10**6), steps=st.integers(0, 20), language=st.sampled_from(["en", "uk"]))
def test_after_any_actions_the_copy_shows_the_same_screen(name, seed, steps, language):
    cl.set_language(language)
    lab, rng = LABS[name](), random.Random(seed)
    for _ in range(steps):
        act(lab, rng)
    saved = json.dumps(lab.arguments(), allow_nan=False)
    for copy in eval(lab.code, {"cl": cl}), type(lab)(**json.loads(saved)):
        if hasattr(lab, "cloud"):  # a copy fits its axes to the points, wherever they began
            copy.cloud = copy.cloud.on(*lab.cloud.axes)
        assert seen(copy) == seen(lab)


@pytest.mark.parametrize("name", ["table", "dependence", "probability", "expected", "chi-square"])
def test_an_emptied_table_is_copied_too(name):
    lab = LABS[name]()
    for cell in np.ndindex(lab.counts.shape):
        lab.edit(*cell, 0)
    assert seen(eval(lab.code)) == seen(lab)


def test_every_lab_is_tried():
    tried = {type(make()).__name__ for make in LABS.values()}
    assert tried == {name for name in cl.__all__ if name.endswith("Lab")}


def test_the_cell_shows_the_lab_under_the_name_that_the_notebook_uses(monkeypatch):
    lab = cl.ScatterLab([1, 2], [3, 5], show_residuals=True)
    call = "cl.ScatterLab([1, 2], [3, 5], show_residuals=True)"
    monkeypatch.setattr(sys.modules["__main__"], "_7", lab, raising=False)  # IPython's Out[7]
    assert lab.cell == f"lab = {call}\nlab"
    monkeypatch.setattr(sys.modules["__main__"], "mine", lab, raising=False)
    assert lab.cell == f"mine = {call}\nmine"


@pytest.mark.parametrize(
    ("call", "shown"),
    [
        ("ShapesLab([], [], shape='own')", "n = 0"),
        ("ShapesLab([1, 3], [2, 8])", "mean of y = 5.0"),
        ("CorrelationLab([60, 120], [1, 3], other_unit=('hours', 0.016666666666666666))", "= 60"),
        ("LeastSquaresLab([1, 2, 3], [1, 2, 6], ends=(3.0, 3.0))", "your SSE = 14.0"),
        ("TransformLab([1, 2, 4], [1, 4, 16], log_x=True, log_y=True)", "b₁ = 2.0"),
        (
            "DummyLab([1, 3, 8], ['A', 'A', 'B'], names=('y', 'group'), order=['A', 'B'], "
            "baseline='B', coding='trap', intercept=5.0)",
            "b₁ = −3.0",
        ),
        (
            "InteractionLab([0, 1, 0, 1], [0, 1, 2, 5], ['a', 'a', 'b', 'b'], by='group', "
            "order=['a', 'b'], baseline='a', lines='free')",
            "b₃ (Dx) = 2.0",
        ),
        ("GuessLab(seed=1, earlier=[0.5], guess=0.25, checked=True)", "round = 2"),
        ("PairingLab(cl.load('penguins'), 'species', 'sex', shuffle=2)", "pairs = 333"),
        ("ChiSquareLab([[80, 20], [60, 40]], alpha=0.01, yates=True)", "critical = 6.635"),
    ],
)
def test_calls_that_students_copied_from_version_0_1_still_work(call, shown):
    assert shown in repr(eval(f"cl.{call}"))
