"""The sentences in words/, and the code that names them."""

import ast
from collections import Counter
from pathlib import Path
from string import Formatter

import yaml

import course_kit
import course_lib
from course_lib import text

PACKAGES = [Path(package.__file__).parent for package in (course_lib, course_kit)]
SOURCES = [path for package in PACKAGES for path in package.rglob("*.py")]
NODES = [node for path in SOURCES for node in ast.walk(ast.parse(path.read_bytes()))]
WORDING = text.wording() | text.words_beside(PACKAGES[1] / "site/live/browser/tab.py")


def names_in(node):
    """The names that an argument can be, if it is a string or a choice of strings."""
    if isinstance(node, ast.IfExp):
        return [*names_in(node.body), *names_in(node.orelse)]
    return [node.value] if isinstance(node, ast.Constant) else []


def test_no_name_is_defined_twice():
    files = [
        yaml.compose(path.read_bytes()) for top in PACKAGES for path in top.glob("words/*.yaml")
    ]
    names = Counter(key.value for file in files for key, _sentence in file.value)
    assert [name for name, times in names.items() if times > 1] == []


def test_every_sentence_is_used():
    strings = {node.value for node in NODES if isinstance(node, ast.Constant)}
    assert set(WORDING) - strings == set()


def test_every_call_names_a_sentence_and_fills_it():
    calls = [node for node in NODES if isinstance(node, ast.Call)]
    calls = [call for call in calls if ast.unparse(call.func) in ("say", "self.say", "refusal")]
    assert calls
    for call in calls:
        given = {word.arg for word in call.keywords}
        for name in names_in(call.args[0]):
            sentence = WORDING[name]
            plural = isinstance(sentence, list)
            assert not plural or "count" in given, name
            parts = Formatter().parse(sentence[-1] if plural else sentence)
            wanted = {field for _text, field, *_format in parts if field and field.isidentifier()}
            assert None in given or wanted <= given, name
