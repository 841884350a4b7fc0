"""The ways to install the course agree with each other."""

import re
import tomllib
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
CONDA_NAMES = {"matplotlib-base": "matplotlib"}  # conda's "matplotlib" adds Qt


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_conda_has_the_same_packages_and_bounds():
    pyproject = tomllib.loads(read("pyproject.toml"))
    project, development = pyproject["project"], pyproject["dependency-groups"]["dev"]
    environment = yaml.safe_load(read("environment.yml"))
    *conda, from_pip = environment["dependencies"]
    for conda_name, name in CONDA_NAMES.items():
        conda = [line.replace(conda_name, name) for line in conda]
    assert environment["channels"] == ["conda-forge", "nodefaults"]
    assert {*conda, *from_pip["pip"]} == {
        f"python{project['requires-python']}",
        *(line for line in project["dependencies"] if ";" not in line),  # for PyPI's wheels only
        *(line for line in development if line.startswith(("nbval", "pytest"))),
        "pip",
        "-e .",
    }


def test_ci_ends_with_the_readmes_test_command():
    # Last, because `set -e` overlooks a failure to the left of &&.
    command = read(".ci/run").splitlines()[-1]
    assert command.endswith("pytest")
    assert command in read("README.md").splitlines()


@pytest.mark.parametrize("page", ["README.md", "README.uk.md", "docs/teaching.md"])
def test_the_students_command_leaves_out_the_developers_tools(page):
    commands = set(re.findall(r"uv run (.*?)course (\w+)", read(page)))
    assert commands
    for options, command in commands:
        assert options == ("--no-dev --extra site " if command == "site" else "--no-dev ")


@pytest.mark.parametrize(
    ("system", "name", "version", "allowed"),
    [
        ("linux", "ipykernel", "6.17.1", True),
        ("linux", "pandas", "2.2.2", True),
        ("linux", "nbconvert", "7.18.0", True),
        ("darwin", "nbconvert", "7.18.0", False),
        ("darwin", "argon2-cffi-bindings", "26.1.0", False),
    ],
)
def test_the_bounds_suit_colab_and_intel_macs(system, name, version, allowed):
    machine = {"sys_platform": system, "platform_machine": "x86_64"}
    needs = map(Requirement, tomllib.loads(read("pyproject.toml"))["project"]["dependencies"])
    bounds = [n for n in needs if n.name == name and (not n.marker or n.marker.evaluate(machine))]
    assert all(version in need.specifier for need in bounds) == allowed
