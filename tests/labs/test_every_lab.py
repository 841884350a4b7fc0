"""What holds for every lab."""

import json
import re
import subprocess
import sys

import pytest

import course_lib as cl
from course_lib.labs.core.encode import frame
from tools.gallery import LABS

WIRE_WORDS = {"points", "score"}  # a kind of mark, and a readout's key
WITH_NUMPY_ALONE = """
import json
import sys

import course_lib.stats.tails

for name in [*sys.modules, "pandas", "formulaic", "matplotlib"]:
    if name.partition(".")[0] in ("scipy", "pandas", "formulaic", "matplotlib"):
        sys.modules[name] = None

import course_lib as cl
from course_lib.labs.core.encode import frame

for name, arguments in json.load(sys.stdin).items():
    lab = getattr(cl, name)(**arguments)
    if hasattr(lab, "move"):
        lab.move(0, 3, 4)
    if hasattr(lab, "edit"):
        lab.paste(0, 0, "7\\t9")
    for control in [*lab.screen().controls, *lab.tools()]:
        for value in control.values:
            if control.key in [c.key for c in [*lab.screen().controls, *lab.tools()] if c.enabled]:
                lab.use(control.key, value)
                frame(lab.screen(), lab.tools(), 0)
                eval(lab.code).screen()
    print(name)
"""


def opened(name):
    names = {"cl": cl}
    exec(LABS[name], names)
    return names["lab"]


def test_labs_work_without_pandas_formulaic_matplotlib_and_the_rest_of_scipy():
    saved = json.dumps({name: opened(name).arguments() for name in LABS})
    command = [sys.executable, "-c", WITH_NUMPY_ALONE]
    done = subprocess.run(command, input=saved, capture_output=True, text=True)
    assert done.stdout.split() == list(LABS), done.stderr


@pytest.mark.parametrize("name", LABS)
def test_a_display_builds_one_screen(name, monkeypatch):
    lab, built = opened(name), []
    build = lab.screen
    monkeypatch.setattr(lab, "screen", lambda: built.append(1) or build())
    assert lab._repr_mimebundle_()[0]["text/plain"].startswith(f"{name}: ")
    assert len(built) == 1


@pytest.mark.parametrize("name", LABS)
def test_no_name_or_unit_of_a_lesson_stays_in_english(name):
    cl.set_language("uk")
    for control in opened(name).screen().controls:
        for value in control.values if control.enabled else ():
            lab = opened(name)
            lab.use(control.key, value)
            sent = json.dumps(frame(lab.screen(), lab.tools(), 0), ensure_ascii=False)
            words = set(re.findall(r"\b[A-Za-z]{3,}\b", sent)) - WIRE_WORDS
            assert [word for word in words if cl.label(word) != word] == []


@pytest.mark.parametrize("name", LABS)
def test_a_challenge_has_the_same_name_in_every_language(name):
    english = opened(name).screen().challenges
    cl.set_language("uk")
    ukrainian = opened(name).screen().challenges
    assert english and [c.name for c in english] == [c.name for c in ukrainian]
    assert not {c.text for c in english} & {c.text for c in ukrainian}


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_values_beyond_squaring_are_explained_on_screen(unit):
    x, y = [1, 2, 3, 4], [unit * value for value in (1, 3, 2, 5)]
    for lab in cl.VarianceLab(x, y), cl.InteractionLab(x, y, [*"aabb"]):
        assert "too large or too small to square" in lab.screen().message


@pytest.mark.parametrize(
    ("make", "named"),
    [
        (lambda: cl.LeastSquaresLab([1, 2, 3], [2, 4, 5], ends=(1, 2, 3)), "ends"),
        (lambda: cl.ShapesLab(points=[[1, 2]]), "points"),
        (lambda: cl.ChiSquareLab([[8, 2], [6, 4]], batches=1000), "batches"),
        (lambda: cl.PairingLab({"a": [1, 2], "b": [3, 5]}, order={"c": ["x"]}), "“c”"),
    ],
)
def test_a_malformed_setting_is_named(make, named):
    with pytest.raises(cl.DataError, match=named):
        make()
