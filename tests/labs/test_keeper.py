"""A lab's work is kept, and comes back when it is asked for."""

import json
import random

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import course_lib as cl
from course_lib import work
from course_lib.labs.core.keeper import Keeper
from course_lib.labs.core.link import Link
from course_lib.work.records import Place
from tests.labs.test_copy_as_code import LABS, act, seen

COUNTS = [[10, 20], [30, 40]]


class Page:
    """A lab whose cell has just been run, and the page's end of its line."""

    def __init__(self, lab, notebook="lesson.ipynb", cell=""):
        work.store().place = lambda: Place(notebook, cell)
        self.lab, self.replies, self.keeper = lab, [], Keeper(lab, work.store())
        self.link = Link(lab, self.replies.append, self.keeper)

    def send(self, type, **event):
        known = {"view": "v", "id": 1, "whole": False, "gesture": object(), "panel": 0}
        self.link.receive(known | event | {"type": type})
        return self

    def use(self, key, value=0):
        return self.send("use", key=key, value=value)

    def type(self, count):
        return self.send("edit", cell=(1, 1), text=str(count))

    @property
    def offered(self):
        return [control["key"] for control in self.link.whole()["kept"]["controls"]]

    def restored(self, which=0):
        return self.use("saved", which).use("restore_work").lab.counts[0, 0]


def table(*place, **labels):
    return Page(cl.TableLab(COUNTS, **labels), *place)


def test_a_lab_shows_its_code_until_the_work_is_restored_and_that_can_be_undone(work_file):
    assert table().type(7).offered == []
    again = table()
    assert (again.lab.counts[0, 0], again.offered) == (10, ["restore_work"])
    assert again.restored() == 7
    assert again.use("undo").lab.counts[0, 0] == 10


def test_touching_the_fresh_lab_destroys_nothing(work_file):
    table().type(7)
    touched = table().type(8)
    assert touched.restored() == 7
    assert [table().restored(which) for which in (1, 1)] == [8, 7]


@pytest.mark.parametrize("reset", [lambda page: page.use("reset"), lambda page: page.lab.reset()])
def test_reset_destroys_nothing(work_file, reset):
    page = table().type(7)
    reset(page)
    assert page.offered == ["restore_work"]
    page.type(8)
    assert table().restored(1) == 7


def test_running_and_restoring_again_and_again_adds_nothing(work_file):
    table().type(7)
    for _ in range(5):
        table().use("restore_work").use("reset").use("restore_work")
        table().lab.edit(0, 0, 99)  # by the notebook's own code
    assert len(work.read().records) == 1


def test_each_cell_of_each_lesson_has_its_own_work_in_both_editions(work_file):
    for name in "a", "b":
        work_file.with_name(f"{name}.ipynb").write_text("first second")
    table("a.ipynb", "first").type(1)
    assert table("a.ipynb", "second").offered == table("b.ipynb", "first").offered == []
    table("a.ipynb", "second").type(2)
    cl.set_language("uk")
    assert table("uk/a.ipynb", "first", rows=["так", "ні"]).restored() == 1
    assert table("a.ipynb", "second").restored() == 2


def test_work_follows_its_call_to_a_renamed_notebook_or_a_new_cell(work_file):
    table("Untitled.ipynb", "first").type(1)
    assert table("lesson.ipynb", "first").restored() == 1
    assert Page(cl.TableLab([[1, 2], [3, 4]]), "other.ipynb", "first").offered == []
    assert table("lesson.ipynb", "retyped").restored() == 1


def test_a_table_is_still_offered_when_its_cells_data_have_changed(work_file):
    table().type(7)
    assert Page(cl.TableLab([[1, 2, 3], [4, 5, 6]])).restored() == 7


def test_a_drag_writes_at_its_end_with_the_challenges_met_on_the_way(work_file):
    page = Page(cl.ScatterLab([1, 2, 3], [1, 2, 3]))
    page.send("move", index=2, u=0.9, v=0).send("move", index=2, u=0.9, v=0.9)
    assert not work_file.exists()
    page.send("drop", index=2)
    assert [(r.kind, r.id) for r in work.read().records] == [
        ("challenge", "lesson/ScatterLab"),
        ("lab", "lesson/ScatterLab"),
    ]


@pytest.mark.parametrize(
    ("make", "controls"),
    [
        (cl.ScatterLab, []),
        (lambda x, y: cl.CorrelationLab(x, y, other_unit=("s", 3.7)), ["converted", "swapped"]),
        (lambda x, y: cl.InteractionLab(x, y, np.where(x > 0, "a", "b")), ["lines"]),
        (lambda x, y: cl.DummyLab(y, np.where(x > 0, "a", "b")), ["coding"]),
    ],
)
def test_edits_among_100_000_points_take_little_room(work_file, make, controls):
    x, y = np.random.default_rng(1).normal(size=(2, 100_000))
    page = Page(make(x, y)).send("remove", index=3)
    page.send("move", index=90, u=0.5, v=0.5).send("drop", index=90).use("add")
    for key in controls:
        page.use(key, 1)
    assert work_file.stat().st_size < 2000
    again = Page(make(x, y)).use("restore_work").lab
    np.testing.assert_allclose([again.x, again.y], [page.lab.x, page.lab.y], rtol=1e-14)


def test_the_columns_picked_from_a_long_frame_come_back(work_file):
    frame = pd.DataFrame(np.random.default_rng(1).normal(size=(20_000, 2)), columns=["a", "b"])
    Page(cl.DataLab(frame)).use("x", 2).use("y", 1)
    assert work_file.stat().st_size < 1000
    assert (
        Page(cl.DataLab(frame)).use("restore_work").lab.result.b1
        == cl.fit_line(frame.b, frame.a).b1
    )


def test_cells_pasted_in_the_data_labs_own_form_are_kept(work_file):
    lab = cl.DataLab()
    read, cells = lab.widget.children[0].children[3].children[::-1]
    cells.value = "a,b\n1,2\n3,5\n4,4"
    read.click()
    assert Page(cl.DataLab()).use("restore_work").lab.data.b.tolist() == [2, 5, 4]


@pytest.mark.parametrize(
    "edit",
    [
        {"arguments": {"counts": [[1, "__import__('os')"], [None, {}]]}},
        {"arguments": {"self": 1, "unknown": 2}},
        {"patches": {"counts": [["a"]], "other": 3}},
    ],
)
def test_work_that_was_edited_into_nonsense_is_refused_and_stays_in_the_file(work_file, edit):
    table().type(7)
    whole = json.loads(work_file.read_bytes())
    whole["records"][0] |= edit | {"at": "yesterday"}
    work_file.write_text(json.dumps(whole))
    page = table()
    assert page.restored() == 10
    assert "does not fit" in page.replies[-1]["refusal"]
    assert json.loads(work_file.read_bytes()) == whole


@pytest.mark.parametrize("name", LABS)
@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(seed=st.integers(0, 10**6), steps=st.integers(1, 12))
def test_after_any_actions_the_screen_and_its_ticks_come_back(work_file, name, seed, steps):
    work_file.unlink(missing_ok=True)
    page, rng = Page(LABS[name]()), random.Random(seed)
    for _ in range(steps):
        act(page.lab, rng)
    page.keeper.take(page.link.screen)
    page.keeper.save()
    again = Page(LABS[name]()).use("restore_work").lab
    if hasattr(again, "cloud"):  # the axes are fitted to the points afresh
        again.cloud = again.cloud.on(*page.lab.cloud.axes)
    assert seen(again) == seen(page.lab)
    assert again.screen().challenges == page.lab.screen().challenges


@pytest.mark.parametrize("name", LABS)
def test_no_control_of_a_lab_also_restores_work(work_file, name):
    page = Page(LABS[name]())
    keys = {control.key for control in [*page.link.screen.controls, *page.lab.tools()]}
    assert keys.isdisjoint(["restore_work", "saved"])


def test_true_pairs_leaves_earlier_work_alone(work_file):
    def pairing():
        return Page(cl.PairingLab("penguins", "flipper_length_mm", "body_mass_g"))

    pairing().use("x", 0).use("shuffle").use("shuffle")
    page = pairing().use("shuffle").use("restore")
    assert "restore_work" in page.offered
    assert (page.lab.x, page.lab.shuffle) == ("flipper_length_mm", 0)


def test_a_returning_student_sees_which_challenges_were_met(work_file):
    def told(page):
        return [c["text"].endswith("(Done before.)") for c in page.link.whole()["challenges"]]

    assert told(table().type(15)) == [False, False]  # 15, 20 over 30, 40 is independent
    assert told(table()) == [True, False]
