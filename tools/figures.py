"""Makes every picture in img/: `python -m tools.figures`. The README's need Chromium and npm."""

import io
import tempfile
from dataclasses import replace
from pathlib import Path
from threading import Thread

import numpy as np
from PIL import Image, ImageDraw

import course_lib as cl
from course_kit.site import preview
from course_kit.site.build import build
from course_lib.text import _, equals, label, languages, number
from course_lib.views.axis import Axis
from course_lib.views.lines import beyond_the_data, fitted_line, level, line_scene, straight
from course_lib.views.palette import group_role
from course_lib.views.scene import Scene, labels, points, segments
from course_lib.views.still import DPI, Picture, picture
from tools.browser import PATIENCE_MS, Notebook, chromium, course_lab
from tools.gallery import LABS

IMG = Path(__file__).parents[1] / "img"
HOURS, SCORES = [2, 4, 5, 6, 8, 9], [35, 45, 48, 58, 72, 78]


def table_heat_map() -> Picture:
    rows, columns = (
        [_("Candidate 1"), _("Candidate 2")],
        [_("Lviv"), _("Kharkiv"), _("Other regions")],
    )
    votes = cl.contingency([[548, 1126, 11868], [676, 146, 3700]], rows=rows, columns=columns)
    return cl.plot(votes, "differences")


def four_correlations() -> Picture:
    fits = [cl.fit_line(*cl.cloud(r, seed=i)) for i, r in enumerate([0.96, 0.48, 0.01, -0.88])]
    return cl.plot({equals("r", number(fit.r, 2)): fit for fit in fits}, "points", same_axes=True)


def least_squares_line() -> Picture:
    fit = cl.fit_line(HOURS, SCORES, names=(_("study time"), _("score")), units=(_("hours"), ""))
    axes = Axis(0, 11, str(fit.x_var)), Axis(10, 95, str(fit.y_var))
    means = points(fit.x_mean, fit.y_mean, "mean", _("point of means"), 1.2)
    layers = [beyond_the_data(fit.x, axes), fitted_line(fit, axes), points(fit.x, fit.y), means]
    return picture([Scene(*axes, layers, fit.equation)], "")


def split_of_a_deviation() -> Picture:
    fit = cl.fit_line([1, 2, 3, 4, 5, 6], [2, 3.5, 3, 4.5, 8.5, 5.5])
    scene, x, y, fitted = line_scene(fit), fit.x[4], fit.y[4], fit.fitted[4]
    layers = [
        level(scene.x, fit.y_mean, _("mean of y")),
        segments((x, fit.y_mean), (x, fitted), "fit", weight=2.5),
        segments((x, fitted), (x, y), "residual", weight=2.5),
        labels(x + 0.1, (fit.y_mean + fitted) / 2, [_("explained")], "start"),
        labels(x + 0.1, (fitted + 2 * y) / 3, [_("residual")], "start"),
    ]
    return picture([replace(scene, layers=[*layers, *scene.layers])], "")


def residuals() -> Picture:
    engel = cl.load("engel")
    return cl.plot(cl.fit_line(engel.income, engel.food), "residuals")


def dummy_groups() -> Picture:
    fit = cl.fit_line(np.repeat([0, 1], 3), [36, 40, 44, 47, 50, 53])
    x_axis = Axis.of_categories(["A (D = 0)", "B (D = 1)"], label("department"))
    axes = x_axis, Axis(32, 57, _("salary (thousands)"))
    layers = [
        straight(axes, (0, fit.b0), fit.b1, "fit"),
        level(x_axis, fit.b0),
        segments((1, fit.b0), (1, fit.predict(1)), "fit", weight=2),
        labels(1.05, fit.y_mean - 1, [equals("b₁", number(fit.b1))], "start"),
        labels(0.45, fit.b0 - 1.3, [equals("b₀", number(fit.b0))]),
        *(points(d, fit.y[fit.x == d], group_role(d)) for d in (0, 1)),
    ]
    return picture([Scene(*axes, layers, fit.equation.replace("x", "D"))], "")


FIGURES = {
    "table_heat_map": table_heat_map,
    "four_correlations": four_correlations,
    "fitted_line": least_squares_line,
    "split_of_a_deviation": split_of_a_deviation,
    "residuals": residuals,
    "dummy_groups": dummy_groups,
}


def draw_figures(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, make in FIGURES.items():
        make().figure.savefig(folder / f"{name}.png", dpi=DPI, metadata={"Software": None})


def film_a_drag() -> None:
    """A real drag in JupyterLab, there and back."""
    with (
        tempfile.TemporaryDirectory() as folder,
        course_lab(Path(folder)) as server,
        chromium() as browser,
        Notebook.open(browser, server, server.write("")) as notebook,
    ):
        lab, mouse, frames = notebook.show(LABS["ScatterLab"]), notebook.page.mouse, []
        x, y = lab.centre(5)
        mouse.move(x, y)
        mouse.down()
        for along in (1 - np.cos(np.linspace(0, np.pi, 16))) / 2:
            mouse.move(x + 40 * np.sin(np.pi * along), y + 175 * along)
            frames.append(Image.open(io.BytesIO(lab.settle().root.screenshot())).convert("RGB"))
        mouse.up()
    palette = frames[8].quantize(96)
    film = [f.quantize(palette=palette, dither=Image.Dither.NONE) for f in frames + frames[-2:0:-1]]
    pauses = [900 if i % 15 == 0 else 80 for i in range(len(film))]
    film[0].save(IMG / "drag.gif", save_all=True, append_images=film[1:], duration=pauses, loop=0)


def photograph_the_site() -> None:
    """Three screens of a phone, in each language: a poll, a lab and an exercise."""
    width, height, frame = 750, 1340, 22
    with (
        tempfile.TemporaryDirectory() as folder,
        preview.server(Path(folder), 0) as server,
        chromium() as browser,
    ):
        build(IMG.parent, Path(folder))
        Thread(target=server.serve_forever, daemon=True).start()
        page = browser.new_page(
            viewport={"width": width // 2, "height": height // 2},
            device_scale_factor=2,
            has_touch=True,
            service_workers="block",
        )
        for edition in ("", *(f"{code}/" for code in languages()[1:])):
            page.goto(f"http://127.0.0.1:{server.server_port}/{edition}5_08_least_squares.html")
            page.wait_for_selector("html[data-python=ready]", timeout=PATIENCE_MS)
            sheet = Image.new("RGBA", (3 * width + 10 * frame, height + 2 * frame))
            for i, part in enumerate(["h1", ".cl-lab", ".cl-exercise"]):
                page.locator(part).first.evaluate(
                    "n => scrollBy(0, n.getBoundingClientRect().y - 58)"
                )
                left = i * (width + 4 * frame)
                box = (left, 0, left + width + 2 * frame - 1, sheet.height - 1)
                ImageDraw.Draw(sheet).rounded_rectangle(box, 3 * frame, "#30343a")
                screen = Image.new("L", (width, height))
                ImageDraw.Draw(screen).rounded_rectangle((0, 0, width, height), 2 * frame, 255)
                shot = Image.open(io.BytesIO(page.screenshot(animations="disabled")))
                sheet.paste(shot, (left + frame, frame), screen)
            sheet.reduce(2).save(IMG / edition / "phone.png", optimize=True)
        server.shutdown()


if __name__ == "__main__":
    draw_figures(IMG)
    film_a_drag()
    photograph_the_site()
