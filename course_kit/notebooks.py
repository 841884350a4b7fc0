"""How the course's notebooks are run and stored."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.sessions.sessionmanager import SessionManager

from course_kit.copies import originals
from course_lib.text import LANGUAGE_VARIABLE, languages

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class OwnKernel(KernelSpecManager):
    """Offers only the Python that is running, since another "python3" would lack the course."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class Sessions(SessionManager):
    """Starts a notebook's kernel in the notebook's language, or else in that of `--lang`."""

    def get_kernel_env(self, path: str | None, name: Any = None) -> dict[str, str]:
        env = super().get_kernel_env(path, name)
        file = Path(self.contents_manager.root_dir, path or "")
        with suppress(OSError, ValueError, KeyError):  # a console has no notebook
            # JupyterLab starts a session under a made-up path, in the notebook's folder.
            notebook = json.loads((file.with_name(name) if name else file).read_bytes())
            env[LANGUAGE_VARIABLE] = language_of(notebook) or env[LANGUAGE_VARIABLE]
        return env


def language_of(notebook: dict[str, Any]) -> str | None:
    """The language that the code sets, or English for any copy of an English lesson."""
    code = "\n".join(_sources(notebook, "code"))
    chosen = re.search(r"^[\w.]*set_language\(.(\w+).\)", code, re.MULTILINE)
    if chosen and chosen[1] in languages():
        return chosen[1]
    return None if _english_texts().isdisjoint(_sources(notebook, "markdown")) else "en"


def _sources(notebook: dict[str, Any], cell_type: str) -> list[str]:
    return ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == cell_type]


@cache
def _english_texts() -> set[str]:
    folder = originals() / "notebooks"
    lessons = [*folder.glob("*.ipynb"), *folder.glob("further/*.ipynb")]
    return {
        text for path in lessons for text in _sources(json.loads(path.read_bytes()), "markdown")
    }


def keep_stills(notebook: dict[str, Any], *, labs_only: bool) -> None:
    """Leave widgets as their pictures: without its kernel, a live view shows an error box."""
    outputs = [output for cell in notebook["cells"] for output in cell.get("outputs", [])]
    views = [output for output in outputs if WIDGET_VIEW in output.get("data", {})]
    for output in views:
        if not labs_only or output.get("metadata", {}).get("course_lib", {}).get("lab"):
            del output["data"][WIDGET_VIEW]
    if not any(WIDGET_VIEW in output["data"] for output in views):
        notebook["metadata"].pop("widgets", None)


def before_saving(model: dict[str, Any], **_context: object) -> None:
    """Jupyter's pre-save hook. It runs before signing, so a trusted notebook stays trusted."""
    if model.get("type") == "notebook" and model.get("content"):
        keep_stills(model["content"], labs_only=True)
