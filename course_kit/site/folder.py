"""Bringing a published folder up to date, without harm to anything else in it."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from course_kit.copies import refuse_taken, writing_to
from course_lib.work.file import write_whole

RECORD = ".course-site"  # a line for each file that was written: its SHA-256 and its name


def fingerprints(root: Path) -> dict[str, str]:
    files = (path for path in root.rglob("*") if path.is_file())
    return dict(sorted((path.relative_to(root).as_posix(), _digest(path)) for path in files))


def version(root: Path) -> str:
    return sha256(repr(fingerprints(root)).encode()).hexdigest()[:16]


def versioned(root: Path) -> str:
    """Renames a folder after its content, so that no cache can hold a stale file from it."""
    return root.rename(root.with_name(f"{root.name.strip('_')}-{version(root)}")).name


def update(out: Path, site: Path) -> None:
    """Make `out` hold the site. A file is replaced or removed only if it is as we left it."""
    with writing_to(out):
        _update(out, site)


def _update(out: Path, site: Path) -> None:
    new, recorded = fingerprints(site), _recorded(out)
    ours = {name: digest for digest, name in recorded if _holds(out, name, digest)}
    in_the_way = {name for name in new if name not in ours}
    folders = {parent for name in new for parent in Path(name).parents[:-1]}
    in_the_way |= {f.as_posix() for f in folders if (out / f).is_symlink() or (out / f).is_file()}
    refuse_taken(out, sorted(name for name in in_the_way if os.path.lexists(out / name))[:5])

    _record(out, [*ours.items(), *new.items()])  # so that an interrupted run can be repeated
    # Pages follow what they need, and the service worker follows the pages.
    for name in sorted(new, key=lambda name: (name == "offline.js", name.endswith(".html"))):
        if ours.get(name) != new[name]:
            write_whole(out / name, (site / name).read_bytes())
    for name in ours.keys() - new.keys():
        (out / name).unlink()
        with suppress(OSError):  # the folder still holds something
            for parent in Path(name).parents[:-1]:
                (out / parent).rmdir()
    _record(out, list(new.items()))


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


def _holds(out: Path, name: str, digest: str) -> bool:
    """Whether the file lies inside the folder, by no symbolic link, and is unchanged."""
    path = out.resolve() / name
    inside = path.resolve() == path and path.is_relative_to(out.resolve())
    return inside and path.is_file() and _digest(path) == digest


def _recorded(out: Path) -> list[tuple[str, str]]:
    text = (out / RECORD).read_text("utf-8", "replace") if (out / RECORD).exists() else ""
    return [(line[:64], line[66:]) for line in text.splitlines()]


def _record(out: Path, files: list[tuple[str, str]]) -> None:
    write_whole(out / RECORD, "".join(f"{digest}  {name}\n" for name, digest in files).encode())
