"""A correction reaches a student's copy, and nothing of theirs is lost."""

import shutil
from itertools import count
from pathlib import Path

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from course_kit.copies import originals
from course_kit.launch import START_PAGE, own_copy
from course_kit.updates import Update
from course_lib import DataError

LESSON, NEW, PICTURE = "notebooks/further/a.ipynb", "notebooks/further/a-new.ipynb", "img/b.png"


def publish(course, text):
    (course / LESSON).parent.mkdir(parents=True, exist_ok=True)
    cells = [new_markdown_cell(text), new_code_cell("1 + 1")]
    nbformat.write(new_notebook(cells=cells), course / LESSON)


def save(path, change):
    notebook = nbformat.read(path, 4)
    change(notebook.cells)
    nbformat.write(notebook, path)
    return path.read_bytes()


def run(cells, shown="my result"):
    """What JupyterLab does to a lesson that is only run, with its sidebar open."""
    code = next(cell for cell in cells if cell.cell_type == "code")
    code.update(execution_count=7, outputs=[new_output("stream", text=shown)])
    code.metadata.update(slideshow={"slide_type": ""} | code.metadata.get("slideshow", {}))
    code.metadata.update(tags=[], editable=True)
    cells.append(new_code_cell(""))


def write(cells, text="my notes"):
    cells.append(new_markdown_cell(text))


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".given.txt")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def updated(course, mine):
    update = Update(course, mine)
    update.run()
    return update


@pytest.fixture
def course(tmp_path):
    course = tmp_path / ".hidden" / "course"
    publish(course, "a mistake")
    for name in PICTURE, "notebooks/.ipynb_checkpoints/a.ipynb", "README.md":
        (course / name).parent.mkdir(exist_ok=True)
        (course / name).write_bytes(b"original")
    return course


@pytest.fixture
def mine(course, tmp_path):
    return updated(course, tmp_path / "мій курс").target


def test_without_a_correction_only_missing_files_are_copied(course, mine):
    assert sorted(contents(mine)) == [PICTURE, LESSON]
    work = save(mine / LESSON, write)
    (mine / PICTURE).unlink()
    assert updated(course, mine).added == [Path(PICTURE)]
    assert contents(mine) == {PICTURE: b"original", LESSON: work}


def test_a_lesson_that_was_only_run_is_replaced_and_its_outputs_are_kept(course, mine):
    work = save(mine / LESSON, run)
    publish(course, "corrected")
    update = updated(course, mine)
    assert update.replaced == [Path(LESSON)]
    assert (mine / LESSON).read_bytes() == (course / LESSON).read_bytes()
    assert contents(update.backups) == {"further/a.ipynb": work}
    assert updated(course, mine).replaced == []


@pytest.mark.parametrize(
    "change",
    [
        write,
        lambda cells: cells.pop(),
        lambda cells: cells.reverse(),
        lambda cells: cells[1].update(source="1 + 2"),
        lambda cells: cells[0].metadata.update(slideshow={"slide_type": "skip"}),
    ],
)
def test_a_changed_lesson_stays_and_gets_the_new_version_beside_it_once(course, mine, change):
    work = save(mine / LESSON, change)
    publish(course, "corrected")
    assert updated(course, mine).beside == {Path(LESSON): Path(NEW)}
    new = (course / LESSON).read_bytes()
    assert contents(mine) == {PICTURE: b"original", LESSON: work, NEW: new}
    (mine / NEW).unlink()
    assert updated(course, mine).beside == {}
    assert not (mine / NEW).exists()


@pytest.mark.parametrize("content", [b"", b'{"cells": [', b"[1]", b'{"cells": [1]}', b"\xff"])
def test_a_damaged_lesson_is_left_alone(course, mine, content):
    (mine / LESSON).write_bytes(content)
    publish(course, "corrected")
    assert updated(course, mine).beside == {Path(LESSON): Path(NEW)}
    assert (mine / LESSON).read_bytes() == content


def test_a_lesson_that_was_given_before_any_list_was_kept(tmp_path, capsys):
    released = Path(__file__).with_name("start_page_0.1.0.json")
    for name, change in ("ran", run), ("wrote", write):
        path = tmp_path / name / START_PAGE
        path.parent.mkdir(parents=True)
        work = save(Path(shutil.copy(released, path)), change)
        own_copy(tmp_path / name)
        said, files = capsys.readouterr().out, contents(tmp_path / name)
        new = (originals() / START_PAGE).read_bytes()
        if name == "ran":
            assert "Files brought up to date: 1." in said
            assert [content for at, content in files.items() if "backups" in at] == [work]
            assert files[START_PAGE] == new
        else:
            assert "Its new version is 0_start_here-new.ipynb" in said
            assert (files[START_PAGE], files["notebooks/0_start_here-new.ipynb"]) == (work, new)


@pytest.mark.parametrize("change", [run, write])
def test_an_interruption_at_any_step_loses_nothing(course, mine, change, monkeypatch, tmp_path):
    work = save(mine / LESSON, change)
    publish(course, "corrected")
    for last in count():
        copy, steps = shutil.copytree(mine, tmp_path / str(last)), count()

        def step(real, steps=steps, last=last):
            def stopped(path, argument):
                if next(steps) < last:
                    return real(path, argument)
                if isinstance(argument, bytes):
                    real(path, argument[:3])
                raise KeyboardInterrupt

            return stopped

        with monkeypatch.context() as patch:
            for name in "write_bytes", "rename", "replace":
                patch.setattr(Path, name, step(getattr(Path, name)))
            try:
                updated(course, copy)
                break
            except KeyboardInterrupt:
                pass
        updated(course, copy)
        expected = [b"original", work, (course / LESSON).read_bytes()]
        assert sorted(contents(copy).values()) == sorted(expected)
    assert last >= 4


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from([run, write, publish]), st.integers(0, 3)), max_size=8))
def test_any_history_keeps_all_work_and_offers_the_last_version(tmp_path_factory, history):
    course, mine = tmp_path_factory.mktemp("course"), tmp_path_factory.mktemp("mine")
    publish(course, text := "version 0")
    updated(course, mine)
    for n, (act, k) in enumerate(history):
        before = set(contents(mine).values())
        if act is publish:
            previous, text = text, f"version {k}"
            publish(course, text)
            updated(course, mine)
            assert before <= set(contents(mine).values())
            lessons = [nbformat.read(path, 4).cells for path in mine.glob("notebooks/*/*.ipynb")]
            sources = [[cell.source for cell in cells if cell.source] for cells in lessons]
            assert text == previous or [text, "1 + 1"] in sources
        else:
            paths = sorted(mine.glob("notebooks/*/*.ipynb"))
            save(paths[k % len(paths)], lambda cells, act=act, n=n: act(cells, f"work {n}"))


def test_a_folder_that_cannot_be_written_still_opens(tmp_path, monkeypatch, capsys):
    def refuse(*arguments):
        raise PermissionError(13, "Permission denied")

    (tmp_path / START_PAGE).parent.mkdir()
    (tmp_path / START_PAGE).touch()
    monkeypatch.setattr(Path, "write_bytes", refuse)
    own_copy(tmp_path)
    assert "could not be brought up to date: Permission denied" in capsys.readouterr().out


def test_the_course_is_not_copied_into_itself(course):
    before = sorted(course.rglob("*"))
    updated(course, course)
    assert sorted(course.rglob("*")) == before
    with pytest.raises(DataError, match="originals"):
        updated(course, course / "notebooks")
