"""The format of the work file, and merging."""

import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from course_lib import work
from course_lib.exercises import find
from course_lib.work.patches import patched, split
from course_lib.work.records import Record, Work, decode, encode

SAMPLE = Path(__file__).with_name("format_1.json").read_bytes().replace(b"\r\n", b"\n")


def attempt(id, **answers):
    work.record_attempt(id, answers, find(id).mark(answers))


def test_the_sample_is_read_and_written_back_byte_for_byte():
    done = decode(SAMPLE)
    assert done.answers("5.5-2") == {"df": "2", "chi2": "7,5"}
    assert done.opened("5.5-2") == ["hint 1"]
    assert encode(done) == SAMPLE


def test_the_docs_show_the_sample():
    docs = (Path(__file__).parents[2] / "docs/work.md").read_text(encoding="utf-8")
    shown = decode(docs.split("```json\n")[1].split("```")[0].encode()).records
    assert shown
    assert all(record in decode(SAMPLE).records for record in shown)


def test_unknown_kinds_and_fields_are_carried_along():
    whole = json.loads(SAMPLE)
    whole["records"][0]["seconds"] = 12
    whole["records"] += [{"at": "2027", "kind": "note", "id": "a", "text": t} for t in "xy"]
    assert json.loads(encode(decode(json.dumps(whole).encode()))) == whole


@given(st.lists(st.sampled_from("abx"), min_size=7, max_size=7))
def test_two_parts_merge_into_the_whole_in_either_order(sides):
    whole = decode(SAMPLE).records
    a, b = (Work(r for r, side in zip(whole, sides, strict=True) if side != no) for no in "ba")
    assert (a | b).records == (b | a).records == (a | b | a).records == whole


def test_a_merge_keeps_the_first_of_an_event_and_the_last_of_a_state():
    def at(time, x):
        opened = Record("opened", "a", time, {"what": "solution"})
        return Work([opened, Record("draft", "a", time, {"answers": {"x": x}})])

    merged = at("2", 3) | at("1", 1)
    assert [(r.kind, r.at) for r in merged.records] == [("opened", "1"), ("draft", "2")]


def test_the_same_answers_count_once_and_blank_ones_never(work_file):
    attempt("5.5-2", df=...)
    assert not work_file.exists()
    for df in 9, 8, 9, np.int64(9):
        attempt("5.5-2", df=df, chi2=...)
    assert [r["answers"] for r in work.read().of("attempt")] == [{"df": 9}, {"df": 8}]


def test_a_form_reopens_on_an_earlier_answer_that_was_typed_again(work_file):
    for df in "989":
        work.record_draft("5.5-2", {"df": df})
        attempt("5.5-2", df=df)
    assert work.read().answers("5.5-2") == {"df": "9"}


def on_a_new_device(*drafts):
    work.use(work.Store())
    for answers in drafts:
        work.record_draft("a", answers)
    return work.read()


def test_a_merge_keeps_what_each_device_typed(work_file):
    laptop = on_a_new_device({"proof": "Since r"}, {"proof": "Since r is a ratio", "b": "1"})
    phone = on_a_new_device({"proof": True}, {"proof": ""}, {"b": "2", "c": "3"})
    merged = decode(encode(laptop | phone))
    assert merged.answers("a") == {"proof": "Since r is a ratio", "b": "2", "c": "3"}
    assert [draft["answers"]["b"] for draft in merged.of("draft")] == ["1", "2"]


def test_an_answer_that_was_emptied_stays_empty(work_file):
    attempt("5.5-2", df="9")
    work.record_draft("5.5-2", {"df": "9", "chi2": "7"})
    work.use(work.store())  # the next day
    work.record_draft("5.5-2", {"critical": "6"})
    assert work.read().answers("5.5-2") == {"critical": "6"}


def test_a_draft_wins_though_the_clock_was_put_back(work_file):
    work.store().add(Work([Record("draft", "a", "2999-01-01", {"answers": {"x": "old"}})]))
    work.record_draft("a", {"x": "new"})
    assert work.read().answers("a") == {"x": "new"}


@pytest.mark.parametrize(
    "odd",
    [float("nan"), float("inf"), np.arange(10**5), (1, 25), "\ud800", 1j, {1}, 10**5000, int],
    ids=lambda odd: type(odd).__name__,
)
def test_any_answer_leaves_small_and_strict_json(work_file, odd):
    attempt("5.5-2", df=odd)
    assert len(json.loads(work_file.read_bytes(), parse_constant=pytest.fail)["records"]) == 1
    assert work_file.stat().st_size < 500


def test_a_lecture_hides_earlier_work_and_keeps_new_work(work_file):
    work_file.write_bytes(SAMPLE)
    work.hide_earlier()
    work.record_opened("5.5-2", "solution")
    assert (work.read().answers("5.5-2"), work.read().opened("5.5-2")) == ({}, ["solution"])
    work.hide_earlier(False)
    assert work.read().opened("5.5-2") == ["hint 1", "solution"]


@given(st.data(), st.sampled_from([2, 10**6]))
def test_a_patch_makes_the_new_column_and_is_as_short_as_the_edits(data, kinds):
    old = np.random.default_rng(1).integers(kinds, size=1000).tolist()
    new, edits = list(old), data.draw(st.lists(st.sampled_from(["move", "cut", "add"]), max_size=6))
    for edit in edits:
        i = data.draw(st.integers(0, len(new) - 1))
        new[slice(len(new), None) if edit == "add" else slice(i, i + 1)] = [-1] * (edit != "cut")
    whole, patches = split({"x": old}, {"x": new, "k": 1})
    assert (whole, patched(old, patches["x"])) == ({"k": 1}, new)
    assert len(json.dumps(patches)) < 20 + 300 * len(edits)
