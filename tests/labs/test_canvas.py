"""The Python end of the line to the page."""

import json
from base64 import b64decode
from itertools import count

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import course_lib as cl
from course_lib.labs.core.link import Link

X, Y = [2, 4, 5, 6, 8, 9], [35, 45, 48, 58, 72, 78]


class Page:
    """Stands in for the browser: it sends events, and merges the replies."""

    def __init__(self, lab):
        self.link, self.ids = Link(lab, self.receive), count()
        self.frame = {}
        self.send("hello", whole=True)

    def receive(self, reply):
        self.reply = json.loads(json.dumps(reply, allow_nan=False))
        self.frame |= self.reply.get("parts", {})

    def send(self, type, gesture=None, **event):
        id = next(self.ids)
        fixed = {"type": type, "view": "v", "id": id, "gesture": gesture or id, "whole": False}
        self.link.receive(fixed | {"panel": 0} | event)
        assert self.reply["id"] == id

    def readout(self, stat):
        return next(r["text"] for r in self.frame["readouts"] if r["stat"] == stat)


def test_a_move_sends_only_what_changed():
    page = Page(cl.ScatterLab(X, Y))
    page.send("move", index=0, u=0.3, v=0.9)
    assert set(page.reply["parts"]) == {"0.0", "0.handles", "readouts", "message", "tools"}


def test_a_drag_is_undone_in_one_step_and_lands_on_round_values():
    lab = cl.ScatterLab(X, Y)
    page = Page(lab)
    for v in (0.31, 0.52, 0.7777):
        page.send("move", gesture="drag", index=0, u=0.3333, v=v)
    assert (lab.x[0], lab.y[0]) == (3.87, 73.2)
    page.send("use", key="undo", value=0)
    assert (lab.x.tolist(), lab.y.tolist()) == (X, Y)


def test_a_large_offset_does_not_blur_the_picture():
    plain, far = (Page(cl.ScatterLab(np.add(X, offset), Y)) for offset in (0, 1e12))
    places = [np.frombuffer(b64decode(p.frame["0.handles"]["xy"]), "<f4") for p in (plain, far)]
    assert places[1] == pytest.approx(places[0], abs=1e-4)


def test_a_failure_is_answered_and_changes_nothing():
    class Broken(cl.ScatterLab):
        def drag(self, i, x, y):
            super().drag(i, x, y)
            raise RuntimeError

    lab = Broken(X, Y)
    page = Page(lab)
    with pytest.raises(RuntimeError):
        page.send("move", index=0, u=0.5, v=0.5)
    assert page.reply["failed"]
    assert lab.x.tolist() == X


fractions, few = st.floats(-0.2, 1.2), st.integers(0, 7)
POINT_EVENTS = st.one_of(
    st.fixed_dictionaries({"type": st.just("move"), "index": few, "u": fractions, "v": fractions}),
    st.fixed_dictionaries({"type": st.just("add"), "u": fractions, "v": fractions}),
    st.fixed_dictionaries({"type": st.sampled_from(["remove", "drop"]), "index": few}),
    st.fixed_dictionaries({"type": st.just("step"), "across": few, "up": few}),
    st.sampled_from([{"type": "use", "key": k, "value": 1} for k in ("undo", "reset", "remove")]),
)


@given(st.lists(POINT_EVENTS, max_size=25))
def test_after_any_events_the_page_shows_the_points_that_python_holds(events):
    lab = cl.ScatterLab(X[:3], Y[:3])
    page = Page(lab)
    for event in events:
        page.send(**event)
    assert page.readout("n") == str(len(lab.x))
    if len(set(lab.x)) > 1 and len(set(lab.y)) > 1:
        shown = float(page.readout("r").replace("−", "-"))
        assert shown == pytest.approx(stats.pearsonr(lab.x, lab.y).statistic, abs=5.1e-4)
    else:
        assert page.readout("r") == "undefined"
        assert page.frame["message"]
    again = eval(lab.code)
    assert (again.x.tolist(), again.y.tolist()) == (lab.x.tolist(), lab.y.tolist())


cells = st.tuples(st.integers(0, 4), st.integers(0, 4))
texts = st.sampled_from(["0", "0", "3", "41", "", "-3", "2.5", "1,200", "Total", "9" * 30])
pastes = st.sampled_from(
    [
        *("", "1\t2\t3", "4\n0\n6\n7", "1\t\n\t2", "a\tb", "Total\t8\t4", "1\t" * 30, "0\t0\n0\t0"),
        *("\tp\tq\na\t1\t2\nb\t3\t5", "\tp\tq\tAll\na\t1\t2\t3\nb\t3\t5\t8"),
    ]
)
TABLE_EVENTS = st.one_of(
    st.fixed_dictionaries({"type": st.just("edit"), "cell": cells, "text": texts}),
    st.fixed_dictionaries({"type": st.just("paste"), "cell": cells, "text": pastes}),
    st.fixed_dictionaries({"type": st.just("remove"), "cell": cells}),
    st.sampled_from([{"type": "use", "key": k, "value": 0} for k in ("undo", "add_row")]),
)


@given(st.lists(TABLE_EVENTS, max_size=25))
def test_after_any_events_the_page_shows_the_table_that_python_holds(events):
    lab = cl.TableLab([[8, 0], [0, 4]])
    page = Page(lab)
    for event in events:
        page.send(**event)
    if "totals" in page.frame["message"] and page.readout("chi2") == "undefined":
        with pytest.raises(cl.DataError):
            _ = lab.test
        return
    counts = lab.counts[lab.counts.any(axis=1)][:, lab.counts.any(axis=0)]
    if min(counts.shape) > 1:
        chi2 = stats.chi2_contingency(counts, correction=False).statistic
        assert float(page.readout("chi2").replace(",", "")) == pytest.approx(chi2, abs=5.1e-4)
    else:
        assert page.readout("chi2") == "undefined"


@pytest.mark.parametrize("name", ["ChiSquareLab", "ProbabilityLab", "ExpectedLab", "DependenceLab"])
@given(events=st.lists(TABLE_EVENTS, max_size=8))
def test_every_table_lab_outlives_any_events(name, events):
    chosen = {"row": 2, "column": 2, "view": "by_row"} if name == "ProbabilityLab" else {}
    lab = getattr(cl, name)([[8, 0, 1], [0, 4, 1], [1, 1, 5]], **chosen)
    page = Page(lab)
    for event in events:
        page.send(**event)
    fields = [cell for row in page.frame["0.cells"] for cell in row if cell["edit"]]
    for cell, held in zip(fields, lab.counts.ravel(), strict=True):
        assert cell["invalid"] or cell["text"] == str(held)


def test_a_display_builds_one_screen_and_shows_the_present_state():
    built = []

    class Counting(cl.TableLab):
        def screen(self):
            built.append(self.alpha)
            return super().screen()

    lab = Counting([[80, 20], [60, 40]])
    lab._repr_mimebundle_()
    hello = {"type": "hello", "view": "v", "id": 1, "gesture": 1, "whole": True}
    lab._canvas._link.receive(hello)
    assert built == [0.05]
    lab.alpha = 0.01
    assert "α = 0.01" in lab._repr_mimebundle_()[0]["text/plain"]
    assert built == [0.05, 0.01]
