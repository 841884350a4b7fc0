"""A question's plots as SVG, which is small, sharp in print, and quick to make for each student."""

import math
from html import escape

from course_lib.exercises.pictures import Plots
from course_lib.views.scene import Scene

LEFT, TOP, HEIGHT, FOOT = 50, 18, 140, 34


def svg(plots: Plots) -> str:
    count = len(plots.scenes)
    across = 2 if count == 4 else min(count, 3)
    wide, high = 224 if across == 3 else 330, TOP + HEIGHT + FOOT
    panels = "".join(
        f'<g transform="translate({i % across * wide + LEFT} {i // across * high + TOP})">'
        f"{_panel(scene, wide - LEFT - 8)}</g>"
        for i, scene in enumerate(plots.scenes)
    )
    width, height = across * wide, math.ceil(count / across) * high
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {width} {height}" '
        f'role="img" aria-label="{escape(plots.alt)}" font-family="sans-serif" font-size="10" '
        f'text-anchor="middle"><rect width="100%" height="100%" fill="#fff"/>{panels}</svg>'
    )


def _panel(scene: Scene, width: int) -> str:
    def x(value: float) -> str:
        return f"{width * scene.x.fraction(value):.1f}"

    def y(value: float) -> str:
        return f"{HEIGHT * (1 - scene.y.fraction(value)):.1f}"

    def text(words: str, x: object, y: object, more: str = "") -> str:
        return f'<text x="{x}" y="{y}"{more}>{escape(words)}</text>'

    across, up = scene.x.ticks, scene.y.ticks
    grid = [f"M{x(at)} 0V{HEIGHT}" for at, _t in across] + [f"M0 {y(at)}H{width}" for at, _t in up]
    crowded = 6 * sum(len(words) + 1 for _at, words in across) > width
    out = [
        f'<path d="{"".join(grid)}" stroke="#ddd"/>',
        f'<path d="M0 0V{HEIGHT}H{width}" stroke="#000" fill="none"/>',
        text(scene.title, width / 2, -6, ' font-weight="bold"'),
        text(scene.x.label, width / 2, HEIGHT + 27),
        text(scene.y.label, -HEIGHT / 2, 11 - LEFT, ' transform="rotate(-90)"'),
        *(text(words, x(at), HEIGHT + 13) for at, words in across[:: 1 + crowded]),
        *(text(words, -4, y(at), ' dy="3" text-anchor="end"') for at, words in up),
    ]
    for layer in scene.layers:
        places = [f"{x(a)} {y(b)}" for a, b in layer.xy]
        if layer.kind == "points":  # a stroke of no length, with round ends, is a dot
            dots = "".join(f"M{place}h0" for place in places)
            out.append(f'<path d="{dots}" stroke="#000" stroke-width="5" stroke-linecap="round"/>')
        else:
            out.append(f'<path d="M{"L".join(places)}" stroke="#555" stroke-dasharray="4"/>')
    return "".join(out)
