"""The work on disk: where it goes, who writes it, and what it survives."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from jupyter_client.manager import KernelManager

from course_kit.notebooks import OwnKernel
from course_lib import work
from course_lib.work.file import File, course_folder
from course_lib.work.records import decode

SAMPLE = Path(__file__).with_name("format_1.json").read_bytes()
RECORD = "from course_lib import work; work.record_opened('5.5-2', 'solution')"
OPENING = """
import os, pathlib, sys
from course_lib import work
from course_lib.work.file import File
work.use(File(pathlib.Path(sys.argv[1])))
"""


def python(code, *arguments, **options):
    return subprocess.Popen([sys.executable, "-c", code, *map(str, arguments)], **options)


def test_kernels_that_write_at_once_lose_nothing(work_file):
    code = OPENING + "for n in range(40): work.record_opened(sys.argv[2], f'hint {n}')"
    writers = [python(code, work_file, name) for name in "abc"]
    assert [writer.wait(120) for writer in writers] == [0] * 3
    assert len(work.read().records) == 120


def test_a_kernel_that_dies_in_mid_write_leaves_the_old_file_and_no_lock(work_file):
    work_file.write_bytes(SAMPLE)
    dying = OPENING + "os.fsync = lambda file: os._exit(9)\n" + RECORD
    assert python(dying, work_file).wait(120) == 9
    assert work_file.read_bytes() == SAMPLE
    work.record_opened("5.6", "solution")
    assert len(decode(work_file.read_bytes()).records) == 8


@pytest.mark.parametrize(
    ("damaged", "saved"),
    [
        (SAMPLE[:-30], 6),
        (SAMPLE.replace(b'"what": "solution"', b'"what": 2'), 6),
        (SAMPLE.replace(b"hint 1", b"\xff"), 6),
        (SAMPLE.replace(b'"format": 1', b'"format": "one"'), 7),
        (b"\0" * 99, 0),
        (b"[" * 10**5, 0),
        (b"[]", 0),
    ],
    ids=range(7),
)
def test_a_damaged_file_is_set_aside_and_its_sound_records_are_kept(work_file, damaged, saved):
    work_file.write_bytes(damaged)
    assert len(work.read().records) == saved
    work.record_opened("5.6", "solution")
    (aside,) = work_file.parent.glob("my-work-damaged-*.json")
    assert aside.read_bytes() == damaged
    assert aside.name in work.notice()
    assert len(decode(work_file.read_bytes()).records) == saved + 1


@pytest.mark.parametrize("name", ["my-work-website.json", "notebooks/my-work-website (1).json"])
def test_a_download_from_the_website_is_merged_and_left_as_it_is(work_file, name):
    work.record_opened("5.6", "solution")
    (download := work_file.parent / name).parent.mkdir(exist_ok=True)
    download.write_bytes(SAMPLE)
    assert len(work.read().records) == 8
    assert len(decode(work_file.read_bytes()).records) == 8
    assert (download.read_bytes(), work.notice()) == (SAMPLE, "")


def test_an_old_download_undoes_nothing_that_was_done_since(work_file):
    work_file.with_name("my-work-website.json").write_bytes(SAMPLE)
    (draft,) = work.read().of("draft")
    work.record_draft(draft.id, {"df": "3"})
    work.use(File(work_file))  # the next day
    assert work.read().answers(draft.id) == {"df": "3"}


@pytest.mark.parametrize("content", [SAMPLE[:-30], b'{"format": 2}'], ids=["cut", "newer"])
def test_a_download_that_cannot_be_merged_is_named(work_file, content):
    work_file.with_name("my-work-website.json").write_bytes(content)
    work.record_opened("5.6", "solution")
    assert len(work.read().records) == 1
    assert "my-work-website.json was not added" in work.notice()


def test_a_newer_file_is_left_alone(work_file):
    newer = json.dumps({"format": 2, "anything": []})
    work_file.write_text(newer)
    work.record_opened("5.6", "solution")
    assert work_file.read_text() == newer
    assert "newer version" in work.notice()
    assert work.read().opened("5.6") == ["solution"]


def test_work_waits_with_a_notice_until_the_folder_can_be_written(work_file):
    folder = work_file.with_name("blocked")
    folder.touch()  # no permission would stop root, but a file in a folder's place does
    work.use(File(folder / "my-work.json"))
    work.record_opened("5.5", "solution")
    assert "not being saved" in work.notice()
    assert work.read().opened("5.5") == ["solution"]
    folder.unlink()
    folder.mkdir()
    work.record_opened("5.6", "solution")
    assert work.notice() == ""
    assert len(decode((folder / "my-work.json").read_bytes()).records) == 2


@pytest.mark.parametrize("below", ["", "further", "uk", "uk/further"])
def test_every_lesson_finds_the_same_folder(tmp_path, below):
    assert course_folder(tmp_path / "loose" / below) == tmp_path / "loose"
    (tmp_path / "notebooks").mkdir()
    (tmp_path / "notebooks/0_start_here.ipynb").touch()
    assert course_folder(tmp_path / "notebooks" / below / "mine") == tmp_path


def test_a_script_writes_nothing(tmp_path):
    path = {"PYTHONPATH": str(Path(__file__).parents[2])}
    assert python(RECORD, cwd=tmp_path, env=os.environ | path).wait(120) == 0
    assert list(tmp_path.iterdir()) == []


def test_a_kernel_writes_only_for_a_person_and_beside_the_notebook_that_vs_code_names(tmp_path):
    lesson = tmp_path / "course/further/lesson.ipynb"
    lesson.parent.mkdir(parents=True)
    manager = KernelManager(kernel_spec_manager=OwnKernel())
    manager.start_kernel(cwd=tmp_path)
    client = manager.client()
    try:
        client.start_channels()
        client.wait_for_ready(120)
        for person, files in (False, []), (True, [tmp_path / "course/my-work.json"]):
            code = f"__vsc_ipynb_file__ = {str(lesson)!r}; {RECORD}"
            reply = client.execute(code, allow_stdin=person, reply=True, timeout=120)
            assert reply["content"]["status"] == "ok"
            assert list(tmp_path.rglob("*.json")) == files
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
