"""Where the lessons are, and writing files without replacing anyone's work."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from course_lib.text import listing, refusal
from course_lib.work.file import write_whole

FOLDERS = ("notebooks", "img")


def originals() -> Path:
    """Where the lessons are: inside an installed wheel, or else beside this package's source."""
    kit = Path(__file__).resolve().parent
    return kit / "course" if (kit / "course").is_dir() else kit.parent


def typed_path(text: str) -> Path:
    """A path from the command line. Not every shell turns ~ into the home folder."""
    first = re.split(r"[/\\]", text)[0]
    if first == "~" or (first.startswith("~") and not os.path.lexists(first)):
        if not os.path.isdir(os.path.expanduser(first)):  # noqa: PTH111, PTH112 (pathlib raises)
            raise refusal("home of another", path=first, home=f"~/{text[1:]}", here=f"./{text}")
        return Path(text).expanduser()
    return Path(text).absolute()


def refuse_taken(folder: Path, names: Iterable[str]) -> None:
    """Stop before any work is done, if a file of one of these names is in the way."""
    if taken := [name for name in names if os.path.lexists(folder / name)]:
        raise refusal("names taken", folder=folder, files=listing(taken))


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise refusal("files not written", folder=folder, cause=error.strerror) from None


def write_all(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Write all of these new files or none of them. No file is ever replaced."""
    with writing_to(folder), ExitStack() as undo:
        for new in reversed([path for path in [folder, *folder.parents] if not path.exists()]):
            new.mkdir()
            undo.callback(new.rmdir)
        for name, content in contents.items():
            (folder / name).touch(exist_ok=False)  # fails if another run took the name meanwhile
            undo.callback((folder / name).unlink)
            write_whole(folder / name, content)
        undo.pop_all()
