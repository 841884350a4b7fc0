"""Stands in for PyYAML. The build has parsed each of the library's files, and pickled it."""

import pickle
from typing import Any

__with_libyaml__, SafeLoader, YAMLError = False, None, pickle.UnpicklingError


def load(content: bytes, loader: None = None) -> Any:
    return pickle.loads(content)


safe_load = load


class ScalarNode:
    """The library searches a file's nodes for slips of spelling, which a pickle cannot hold."""

    def __init__(self, value: list["ScalarNode"]) -> None:
        self.tag, self.value = "", value


def compose_all(content: bytes, loader: None) -> list[ScalarNode]:
    return [ScalarNode([ScalarNode([]) for _entry in load(content)])]
