"""A screen as the page receives it: plain data in named parts, so that only changes are sent."""

from base64 import b64encode
from typing import Any

import numpy as np

from course_lib.inputs import Floats
from course_lib.labs.core.lab import Control, Screen
from course_lib.text import _, label, number, say
from course_lib.views.axis import Axis
from course_lib.views.palette import STYLES
from course_lib.views.scene import Cell, Grid, Handles, Layer, Scene, point_size

Frame = dict[str, Any]

_LIGHT = "".join(f"--cl-{role}:{style.light};" for role, style in STYLES.items())
_DARK = "".join(f"--cl-{role}:{style.dark};" for role, style in STYLES.items())
_ROOTS = ":is(.cl-lab, .cl-card)"
COLOURS = f'{_ROOTS}{{{_LIGHT}}} [data-jp-theme-light="false"] {_ROOTS}{{{_DARK}color-scheme:dark}}'


def frame(screen: Screen, tools: list[Control], chosen: int) -> Frame:
    parts: Frame = {
        "task": screen.task,
        "controls": [_control(control) for control in screen.controls],
        "tools": [_control(control) for control in tools],
        "panels": ["grid" if isinstance(panel, Grid) else "scene" for panel in screen.panels],
        "readouts": [readout._asdict() for readout in screen.readouts],
        "message": screen.message,
        "challenges": [{"text": c.text, "met": c.met} for c in screen.challenges],
    }
    for p, panel in enumerate(screen.panels):
        parts[f"{p}"] = {"title": label(panel.title), "width": panel.width}
        if isinstance(panel, Grid):
            parts[f"{p}"]["names"] = [_cell(cell) for cell in panel.names]
            parts[f"{p}.cells"] = [[_cell(cell) for cell in row] for row in panel.rows]
            parts[f"{p}.legend"] = [["tint", role, text, 2] for role, text in panel.legend]
            continue
        parts[f"{p}"] |= {"x": _axis(panel.x), "y": _axis(panel.y), "layers": len(panel.layers)}
        parts[f"{p}.legend"] = [
            [m.kind, m.role, label(m.legend), m.weight] for m in panel.layers if m.legend
        ]
        parts[f"{p}.handles"] = panel.handles and _handles(panel.handles, panel, chosen)
        for i, layer in enumerate(panel.layers):
            parts[f"{p}.{i}"] = _layer(layer, panel)
    return parts


def fixed_parts() -> Frame:
    """What no event changes: the page's own few texts, and the palette."""
    words = {
        "stale": say("numbers out of date"),
        "keys": say("keys for points"),
        "editKeys": say("keys for adding"),
        "tableKeys": say("keys for tables"),
        "copied": _("Copied"),
        "point": _("Point {i}"),
        "movable": _("movable point"),
        "plot": _("Plot of {y} against {x}"),
        "remove": _("Remove {name}"),
        "challenges": _("Challenges"),
        "met": _("Done:"),
        "unmet": _("To do:"),
        "fullScreen": _("Full screen"),
        "leave": _("Leave full screen"),
        "code": say("paste the code"),
    }
    return {"words": words, "styles": {role: style._asdict() for role, style in STYLES.items()}}


def _packed(xy: Floats, scene: Scene) -> str:
    """Coordinates as fractions of the plot, which a large offset cannot spoil."""
    fractions = np.empty(xy.shape, dtype="<f4")
    fractions[:, 0::2] = scene.x.fraction(xy[:, 0::2])
    fractions[:, 1::2] = scene.y.fraction(xy[:, 1::2])
    return b64encode(fractions.tobytes()).decode("ascii")


def _axis(axis: Axis) -> Frame:
    ticks = [[float((value - axis.low) / axis.span), label(text)] for value, text in axis.ticks]
    return {"label": label(axis.label), "ticks": ticks, "named": axis.named is not None}


def _layer(layer: Layer, scene: Scene) -> Frame:
    look = {"kind": layer.kind, "role": layer.role, "weight": float(layer.weight)}
    return look | {"xy": _packed(layer.xy, scene), "texts": list(layer.texts), "align": layer.align}


def _handles(handles: Handles, scene: Scene, chosen: int) -> Frame:
    n = len(handles.x)
    chosen = min(chosen, n - 1)
    return {
        "xy": _packed(np.column_stack([handles.x, handles.y]), scene),
        "roles": list(handles.roles),
        "codes": [] if handles.codes is None else handles.codes.tolist(),
        "size": point_size(n),
        "upright": handles.upright,
        "editable": handles.add is not None,
        "chosen": chosen,
        "said": _position(handles, scene, chosen) if n else _("There are no points."),
    }


def _position(handles: Handles, scene: Scene, i: int) -> str:
    if handles.describe:
        return handles.describe(i)
    return say(
        "place of a point",
        i=number(i + 1),
        n=number(len(handles.x)),
        x_name=scene.x.label,
        x=number(handles.x[i], digits=12),
        y_name=scene.y.label,
        y=number(handles.y[i], digits=12),
    )


def _cell(cell: Cell) -> Frame:
    return cell._asdict() | {
        "text": label(cell.text) if cell.header else cell.text,
        **{
            flag: bool(getattr(cell, flag))
            for flag in ("edit", "paste", "remove", "lit", "warning")
        },
    }


def _control(control: Control) -> Frame:
    return {
        "kind": control.kind,
        "key": control.key,
        "label": control.label,
        "options": list(map(label, control.options.values())),
        "value": control.values.index(control.value) if control.value in control.values else -1,
        "enabled": bool(control.enabled),
    }
