"""Run notebooks and store their outputs. Running it again changes nothing."""

import argparse
import re
import sys
from pathlib import Path

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from course_kit.notebooks import OwnKernel, keep_stills
from course_lib.text import languages
from course_lib.work.file import write_whole

NOTEBOOKS = Path(__file__).resolve().parents[1] / "notebooks"
SECONDS_PER_CELL = 300
# Without version numbers, which would differ from one maintainer to the next.
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


class OwnKernelManager(AsyncKernelManager):
    def _kernel_spec_manager_default(self) -> OwnKernel:
        return OwnKernel()


def find(path: Path) -> list[Path]:
    """The notebook at `path`, or all those below it."""
    if not path.is_dir():
        return [path]
    return sorted(p for p in path.rglob("*.ipynb") if ".ipynb_checkpoints" not in p.parts)


def sources() -> list[Path]:
    """The English notebooks, from which the other editions are built."""
    return [p for p in find(NOTEBOOKS) if p.relative_to(NOTEBOOKS).parts[0] not in languages()]


def execute(notebook: NotebookNode, folder: Path) -> None:
    """Run every cell in a new kernel. Only a cell tagged `raises-exception` may fail."""
    NotebookClient(
        notebook,
        kernel_name="python3",
        kernel_manager_class=OwnKernelManager,
        resources={"metadata": {"path": str(folder)}},
        timeout=SECONDS_PER_CELL,
        coalesce_streams=True,
        record_timing=False,
        store_widget_state=False,
    ).execute()


def tidy(notebook: NotebookNode) -> None:
    """Drop what belongs to one run or one machine, and give pictures their alt text."""
    keep_stills(notebook, labs_only=False)
    notebook.metadata.update(METADATA)
    for cell in notebook.cells:
        cell.metadata.pop("execution", None)
        for output in cell.get("outputs", []):
            if output.output_type == "error":
                output.traceback = [f"{output.ename}: {output.evalue}"]  # frames hold paths
            elif "alt" in cell.metadata and "image/png" in output.get("data", {}):
                output.metadata.setdefault("image/png", {})["alt"] = cell.metadata.alt


def refresh(path: Path) -> bool:
    """Whether running the notebook changed it. If a cell fails, the file stays as it was."""
    before = path.read_bytes()
    notebook = nbformat.reads(before.decode("utf-8"), as_version=4)
    execute(notebook, path.parent)
    tidy(notebook)
    after: bytes = (nbformat.writes(notebook) + "\n").encode("utf-8")
    if path.read_bytes() != before:
        raise ValueError("It was edited while it ran. Run it again.")
    if after != before:
        write_whole(path, after)
    return after != before


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "paths", nargs="*", type=Path, default=sources(), help="notebooks or folders (the English)"
    )
    for path in (found for given in parser.parse_args(arguments).paths for found in find(given)):
        try:
            changed = refresh(path)
        except (
            CellExecutionError,
            CellTimeoutError,
            DeadKernelError,
            OSError,
            ValueError,
        ) as error:
            cause = re.sub(r"\x1b\[[\d;]*m", "", str(error))  # without the terminal's colours
            sys.exit(f"{path} failed, and is left as it was.\n{cause}")
        print("updated  " if changed else "unchanged", path, flush=True)


if __name__ == "__main__":
    main()
