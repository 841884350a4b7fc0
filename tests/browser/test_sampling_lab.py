import pytest
from scipy import stats

from tests.browser.test_every_lab import MISFITS


def choose(lab, name, option):
    lab.root.get_by_role("group", name=name, exact=True).get_by_text(option, exact=True).click()


def test_samples_are_drawn_narrowed_checked_and_resampled(notebook):
    lab = notebook.show("lab = cl.SamplingLab()\nlab")
    lab.press("Draw 1 sample")
    theirs = stats.linregress(*notebook.python("[lab.fit.x.tolist(), lab.fit.y.tolist()]"))
    assert lab.number("b1") == pytest.approx(theirs.slope, abs=0.005)
    lab.press("Draw 100")
    lab.keys(["Enter"] * 4)
    assert lab.number("drawn") == 502
    wide = lab.number("sd")
    choose(lab, "noise σ", "4")
    assert lab.number("sd") == pytest.approx(wide / 2, abs=0.01)
    choose(lab, "n", "6")
    assert lab.met()[1]
    lab.press("Intervals")
    choose(lab, "level", "80%")
    assert 74 < float(lab.text("covered").removesuffix("%")) < 86
    kept = lab.number("b1")
    lab.press("Bootstrap")
    lab.press("Resample 100 times")
    assert (lab.number("drawn"), lab.number("b1")) == (101, kept)
    assert "The middle 95%" in lab.message()


@pytest.mark.parametrize("language", ["en", "uk"])
@pytest.mark.parametrize("arguments", ["samples=300, show_intervals=True", "resamples=300"])
def test_it_fits_a_phone(notebook, language, arguments):
    try:
        lab = notebook.show(f'cl.set_language("{language}")\ncl.SamplingLab({arguments})')
        lab.root.evaluate("(root) => (root.style.width = '344px')")
        notebook.page.wait_for_timeout(200)
        assert lab.root.evaluate(MISFITS) == []
    finally:
        notebook.python('cl.set_language("en")')
