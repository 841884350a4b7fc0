"""Publishing again changes only what was published before."""

import sys
import tempfile
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from course_kit.site import folder
from course_lib import DataError


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def held(root):
    files = (path for path in root.rglob("*") if path.is_file() and path.name != folder.RECORD)
    return {path.relative_to(root).as_posix(): path.read_text() for path in files}


def publish(out, files):
    with tempfile.TemporaryDirectory() as site:
        write(Path(site), files)
        folder.update(out, Path(site))


NAMES = st.sampled_from(["index.html", "a/b.js", "a/c/d.png", "uk/мій урок.html"])


@given(
    st.dictionaries(NAMES, st.sampled_from("12"), min_size=1),
    st.dictionaries(NAMES, st.just("mine"), max_size=2),
    st.dictionaries(NAMES, st.sampled_from("12"), min_size=1),
)
def test_the_new_site_replaces_the_old_unless_a_file_of_the_users_is_in_the_way(old, mine, new):
    with tempfile.TemporaryDirectory() as temporary:
        publish(out := Path(temporary, "out"), old)
        write(out, mine)
        if mine.keys() & new.keys():
            with pytest.raises(DataError, match=f"already holds {min(mine.keys() & new.keys())}"):
                publish(out, new)
            assert held(out) == old | mine
        else:
            publish(out, new)
            assert held(out) == new | mine
            assert all(any(path.iterdir()) for path in out.rglob("*") if path.is_dir())


def test_an_interrupted_run_can_be_repeated(tmp_path, monkeypatch):
    publish(tmp_path, {"index.html": "1", "old.js": "1"})
    write_whole = folder.write_whole

    def until_the_pages(path, content):
        if path.suffix == ".html":
            raise KeyboardInterrupt
        write_whole(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(folder, "write_whole", until_the_pages)
        publish(tmp_path, {"index.html": "2", "new.js": "2"})
    assert held(tmp_path) == {"index.html": "1", "old.js": "1", "new.js": "2"}
    publish(tmp_path, {"index.html": "3"})
    assert held(tmp_path) == {"index.html": "3"}


def test_the_record_reaches_nothing_outside_the_folder(tmp_path):
    digest = sha256(b"mine").hexdigest()
    record = f"{digest}  ../notes.txt\n{digest}  {tmp_path / 'notes.txt'}\n"
    write(tmp_path, {"notes.txt": "mine", f"out/{folder.RECORD}": record})
    publish(tmp_path / "out", {"index.html": "1"})
    assert held(tmp_path) == {"notes.txt": "mine", "out/index.html": "1"}


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_nothing_is_written_through_a_link(tmp_path):
    write(tmp_path, {"elsewhere/notes.txt": "mine", "out/CNAME": "mine"})
    (tmp_path / "out" / "uk").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(DataError, match="already holds uk"):
        publish(tmp_path / "out", {"uk/index.html": "1"})


def test_a_file_in_place_of_the_folder_is_kept(tmp_path):
    write(tmp_path, {"out": "mine"})
    with pytest.raises(DataError, match="could not be written"):
        publish(tmp_path / "out", {"index.html": "1"})
    assert held(tmp_path) == {"out": "mine"}
