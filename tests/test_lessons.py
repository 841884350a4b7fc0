"""The English lessons as a set."""

import re
from collections import defaultdict
from itertools import pairwise

import nbformat
import pandas as pd
import pytest
import statsmodels.formula.api as smf

import course_lib as cl
from course_lib.exercises import bank, find
from tools.refresh_notebooks import sources

NOTEBOOKS = {path.stem: nbformat.read(path, 4) for path in sources()}
INSTRUCTION = "Run each cell, answer in the form that appears, and press **Check**."


def texts(notebook, kind):
    return [cell.source for cell in notebook.cells if cell.cell_type == kind]


def sentences(notebook):
    for line in "\n".join(texts(notebook, "markdown")).splitlines():
        if (
            not line.startswith(("#", "|", "$$", "←", "[Contents]", "<details"))
            and line != INSTRUCTION
        ):
            for sentence in re.split(r"(?<=[.?!])\s+", re.sub(r"</?\w+>|\*", "", line)):
                if len(re.findall(r"[A-Za-z]{2,}", sentence)) >= 4:
                    yield sentence


def test_no_two_lessons_share_a_sentence():
    homes = defaultdict(set)
    for name, notebook in NOTEBOOKS.items():
        for sentence in sentences(notebook):
            homes[sentence].add(name)
    assert len(homes) > 1000
    assert {sentence: names for sentence, names in homes.items() if len(names) > 1} == {}


@pytest.mark.parametrize("name", bank.sets())
def test_one_notebook_poses_each_set_of_exercises(name):
    wanted = [f'cl.exercise("{id}")' for id in bank.problems(name)]
    (code,) = (c for n in NOTEBOOKS.values() if wanted[0] in (c := texts(n, "code")))
    assert [cell for cell in code if cell.startswith("cl.exercise(")] == wanted


@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if name != "0_start_here"])
def test_a_poll_answers_each_option_and_one_is_right(name):
    option = r'<details class="cl-option( cl-right)?">.*?<b>(.)\.</b>.*?\n\n\*\*(.).{60}'
    found = re.findall(option, NOTEBOOKS[name].cells[1].source)
    assert "".join(letter for _right, letter, _sign in found) in ("ABC", "ABCD")
    assert [sign for right, _letter, sign in found if right] == ["✓"]
    assert {sign for right, _letter, sign in found if not right} == {"✗"}


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_only_an_untouched_starter_cell_shows_a_check_and_none_a_hint_or_a_solution(name):
    for before, cell in pairwise(NOTEBOOKS[name].cells):
        posed = re.fullmatch(r'cl.exercise\("(.+)"\)', before.source)
        if posed and find(posed[1]).code:
            answers = ", ".join(f"{name}={name}" for name in find(posed[1]).questions)
            assert cell.source.endswith(f'\ncl.check("{posed[1]}", {answers})')
            assert "notebook-only" in cell.metadata.tags
            [shown] = cell.outputs
            assert shown.data["text/markdown"].startswith("Not tried yet.")
        elif cell.cell_type == "code":
            assert not re.search(r"cl\.(check|hint|solution)\(", cell.source)


def test_no_code_parts_thousands_with_a_comma():
    # Every edition runs the same code, and in Ukrainian 2,008 is a little over two.
    code = "\n".join(cell for notebook in NOTEBOOKS.values() for cell in texts(notebook, "code"))
    assert re.findall(r"\{[^{}]*:[^{}\s]*,(?:\.\d+)?[a-z%]?\}", code) == []


def test_the_lessons_say_which_level_is_the_baseline():
    prose = {name: "\n".join(texts(notebook, "markdown")) for name, notebook in NOTEBOOKS.items()}
    assert [name for name, text in prose.items() if "alphabet" in text] == []
    pairs = re.findall(r"`(\w+)` comes before `(\w+)`", prose["5_10_dummy_variables"])
    assert pairs == [("Banana", "apple"), ("Ірпінь", "Вінниця")]
    for first, second in pairs:
        data = pd.DataFrame({"y": [1, 2, 4, 7], "g": [second, first] * 2})
        assert cl.anova(data.y, data.g).groups[0] == first
        for model in cl.fit_model("y ~ g", data).coef, smf.ols("y ~ g", data).fit().params:
            assert list(model.index) == ["Intercept", f"g[T.{second}]"]
