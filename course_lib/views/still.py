"""Scenes and grids drawn by matplotlib, for `plot` and for labs that are not running."""

import io
import math
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import fill
from typing import TYPE_CHECKING, Any

import numpy as np

from course_lib.text import label
from course_lib.views.palette import STYLES, colours
from course_lib.views.scene import Grid, Layer, Panel, Readout, Scene

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

DPI = 140
CSS_DPI = 96
CHARACTER = 0.075  # inches
CAPTION = 0.3  # inches, at the foot of a picture
PLAIN: dict[str, Any] = {"parse_math": False, "fontsize": 9, "color": colours["ink"]}
MARKERS = {"circle": "o", "square": "s", "diamond": "D", "triangle": "^", "wedge": "v"}
ALIGN = {"start": "left", "middle": "center", "end": "right"}

Box = tuple[float, float, float, float]  # left, bottom, width and height, in inches


@dataclass(frozen=True, repr=False)
class Picture:
    """A matplotlib figure, with words for those who cannot see it."""

    figure: "Figure"
    alt: str

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        png = io.BytesIO()
        self.figure.savefig(png, format="png", dpi=DPI, metadata={"Software": None})
        data = {"image/png": b64encode(png.getvalue()).decode("ascii"), "text/plain": self.alt}
        width = round(self.figure.get_figwidth() * CSS_DPI)
        return data, {"image/png": {"alt": self.alt, "width": width}}

    def __repr__(self) -> str:
        return self.alt


def picture(
    panels: Sequence[Panel], alt: str, readouts: Sequence[Readout] = (), caption: str = ""
) -> Picture:
    """The panels side by side, or in rows if there are many, with any readouts to their right."""
    from matplotlib.figure import Figure

    across = 2 if len(panels) == 4 else min(len(panels), 3)
    rows = [panels[i : i + across] for i in range(0, len(panels), across)]
    wide, high = (5.6, 3.5) if across == 1 else (7.2, 3.1 if len(rows) == 1 else 2.6)
    lines = [len(panel.rows) for panel in panels if isinstance(panel, Grid)]
    if len(lines) == len(panels):
        high = min(high, max(0.55 * max(lines) + 0.6, 0.32 * len(readouts) + 0.4))
    aside, foot = 1.9 * bool(readouts), CAPTION * bool(caption)
    figure = Figure((wide + aside, high * len(rows) + foot), facecolor="white")
    for i, row in enumerate(reversed(rows)):
        left, shares = 0.0, sum(panel.width for panel in row) + across - len(row)
        for panel in row:
            box = (left, foot + i * high, wide * panel.width / shares, high)
            if isinstance(panel, Scene):
                _draw_scene(figure, box, panel)
            else:
                _draw_grid(figure, box, panel)
            left += box[2]
    inches: dict[str, Any] = PLAIN | {"transform": figure.dpi_scale_trans}
    for i, readout in enumerate(readouts):
        y = figure.get_figheight() - 0.45 - min(0.32, 2.6 / len(readouts)) * i
        figure.text(wide + 0.05, y, readout.label, **inches)
        figure.text(wide + aside - 0.1, y, readout.text, ha="right", weight="bold", **inches)
    figure.text(0.1, 0.1, caption, style="italic", **inches)
    return Picture(figure, alt)


def _add_axes(figure: "Figure", box: Box, title: str) -> "Axes":
    size = np.tile(figure.get_size_inches(), 2)
    axes = figure.add_axes(tuple(np.divide(box, size)))
    axes.set_title(fill(label(title), max(int(box[2] / CHARACTER), 10)), y=1, **PLAIN)
    return axes


def _draw_scene(figure: "Figure", box: Box, scene: Scene) -> None:
    layers = [*scene.layers, *(scene.handles.layers() if scene.handles else [])]
    keyed = [layer for layer in layers if layer.legend]
    entry = 0.45 + 0.9 * CHARACTER * max((len(label(layer.legend)) for layer in keyed), default=0)
    abreast = max(int(box[2] / entry), 1)
    key = 0.2 * math.ceil(len(keyed) / abreast)
    longest = max((min(len(label(text)), 14) for value, text in scene.y.ticks), default=0)
    left = 0.2 + CHARACTER * longest + 0.22 * bool(scene.y.label)
    wide = box[2] - left - 0.2
    top = 0.15 + 0.17 * math.ceil(len(scene.title) * CHARACTER / wide)
    inner = (box[0] + left, box[1] + 0.55 + key, wide, box[3] - 0.55 - key - top)
    axes = _add_axes(figure, inner, scene.title)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[:].set_color(colours["shade"])
    axes.tick_params(color=colours["shade"], length=3)

    # Marks are placed by their fraction of each axis, as on the canvas.
    axes.set(xlim=(0, 1), ylim=(0, 1))
    for drawn, axis in ((axes.xaxis, scene.x), (axes.yaxis, scene.y)):
        ticks = [(value, label(text)) for value, text in axis.ticks]
        most = 14 if axis.named else 30
        if axis is scene.x and ticks:
            room = wide / len(ticks) / CHARACTER
            crowding = math.ceil((1 + max(len(text) for value, text in ticks)) / room)
            ticks = ticks[:: crowding if axis.named is None else math.ceil(3 / room)]
            most = int(wide / len(ticks) / CHARACTER) + 1 if axis.named else most
        texts = [text if len(text) <= most else text[: most - 1] + "…" for value, text in ticks]
        drawn.set_ticks(axis.fraction([value for value, text in ticks]), texts, **PLAIN)
        drawn.set_label_text(label(axis.label), **PLAIN)
    artists = {id(layer): _draw_layer(axes, layer, scene, inner[3] / wide) for layer in layers}
    if keyed:
        legend = axes.legend(
            [artists[id(layer)] for layer in keyed],
            [label(layer.legend) for layer in keyed],
            loc="lower center",
            bbox_to_anchor=(box[0] + box[2] / 2, box[1] - 0.02),
            bbox_transform=figure.dpi_scale_trans,
            **{"ncols": abreast, "frameon": False, "fontsize": 8.5, "columnspacing": 1},
        )
        for text in legend.get_texts():
            text.set_parse_math(False)


def _draw_layer(axes: "Axes", layer: Layer, scene: Scene, aspect: float) -> Any:
    from matplotlib.collections import PolyCollection

    style = STYLES[layer.role]
    x, y = scene.x.fraction(layer.xy[:, 0::2]), scene.y.fraction(layer.xy[:, 1::2])
    if layer.kind == "labels":
        for u, v, text in zip(x[:, 0], y[:, 0], layer.texts, strict=True):
            axes.text(u, v, text, ha=ALIGN[layer.align], va="center", **PLAIN)
        return None
    if layer.kind == "points":
        look: dict[str, Any] = {"ms": 7 * layer.weight, "mec": "white", "mew": 0.5 * layer.weight}
        return axes.plot(x, y, MARKERS[style.shape], color=style.light, alpha=0.9, **look)[0]
    if layer.kind in ("curve", "segments"):
        if layer.kind == "segments":
            x, y = (np.column_stack([ends, np.full(len(ends), np.nan)]) for ends in (x, y))
        dash = (0, style.dash) if style.dash else "-"
        look = {"ls": dash, "lw": 1.8 * layer.weight, "solid_capstyle": "butt"}
        return axes.plot(x.ravel(), y.ravel(), color=style.light, **look)[0]
    if layer.kind == "squares":
        x[:, 1] += (y[:, 1] - y[:, 0]) * aspect
    if layer.kind == "area":
        shapes = np.hstack([x, y])[None]
    else:
        shapes = np.stack([x[:, [0, 1, 1, 0]], y[:, [0, 0, 1, 1]]], axis=-1)
    polygons = PolyCollection(
        list(shapes),
        facecolors=[(style.light, min(0.2 * layer.weight, 1))],
        edgecolors=[(style.light, 0.55)],
        linewidths=0 if layer.role == "shade" else 0.7,
        hatch="////" if style.hatched else None,
        hatch_linewidth=0.5,
    )
    return axes.add_collection(polygons, autolim=False)


def _draw_grid(figure: "Figure", box: Box, grid: Grid) -> None:
    from matplotlib.patches import Rectangle

    rows = [row[:9] for row in grid.rows[:14]]  # the corner of a table too big to read
    high = min(0.55 * len(rows), box[3] - 0.6)
    wide = min(1.2 * len(rows[0]), box[2] - 0.2)
    cut = len(rows) < len(grid.rows) or len(rows[0]) < len(grid.rows[0])
    inner = (box[0] + (box[2] - wide) / 2, box[1] + box[3] - 0.45 - high, wide, high)
    axes = _add_axes(figure, inner, grid.title + " …" * cut)
    axes.set(xlim=(0, len(rows[0])), ylim=(len(rows), 0))
    axes.set_axis_off()
    room = max(int(wide / len(rows[0]) / CHARACTER), 4)
    longest = max(len(cell.note) for row in rows for cell in row)
    small = 7.5 * min(1.15 * room / max(longest, 1), 1)
    centred: dict[str, Any] = PLAIN | {"ha": "center", "va": "center"}
    header = centred | {"fontsize": min(8, 0.8 * room), "weight": "bold"}
    for i, row in enumerate(rows):
        for j, cell in enumerate(row):
            face = (colours[cell.role or "shade"], 0.45 * cell.tint)
            edge: dict[str, Any] = {"lw": 1.8, "zorder": 2} if cell.lit else {"lw": 0.5}
            colour = colours["ink" if cell.lit else "shade"]
            axes.add_patch(Rectangle((j, i), 1, 1, fc=face, ec=colour, clip_on=False, **edge))
            text = fill(label(cell.text)[:40], max(room, 11)) if cell.header else cell.text
            font = header if cell.header else centred
            axes.text(j + 0.5, i + (0.36 if cell.note else 0.5), text, **font)
            axes.text(j + 0.5, i + 0.74, cell.note, **centred).set_fontsize(small)
