"""How the course's notebooks are run and stored."""

from typing import Any

from jupyter_client.kernelspec import KernelSpecManager

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


class OwnKernel(KernelSpecManager):
    """Offers only the Python that is running, since another "python3" would lack the course."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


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
