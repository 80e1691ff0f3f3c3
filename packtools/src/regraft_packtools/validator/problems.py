"""Problems, and the lines of `pack.yaml` that they belong to."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from regraft_packtools.locate import shown

Keys = tuple[str | int, ...]


class Problem(NamedTuple):
    path: Path
    line: int
    message: str

    def __str__(self) -> str:
        return f"{shown(self.path)}:{self.line}: {self.message}"


class Outline:
    """The positions in a YAML file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._root: yaml.Node | None = None
        self._error_line = 1
        try:
            self._root = yaml.compose(path.read_bytes(), yaml.SafeLoader)
        except yaml.MarkedYAMLError as error:
            self._error_line = error.problem_mark.line + 1 if error.problem_mark else 1
        except (OSError, yaml.YAMLError, RecursionError):
            pass  # Reading the pack reports it.

    def line(self, keys: Sequence[str | int]) -> int:
        """The line of the deepest of these keys that is there."""
        node, line = self._root, self._error_line
        for key in keys:
            if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
                if key >= len(node.value):
                    break  # A drafted rule, which is in another file.
                node = node.value[key]
                line = node.start_mark.line + 1
            elif isinstance(node, yaml.MappingNode):
                for name, value in node.value:
                    if name.value == str(key):
                        node, line = value, name.start_mark.line + 1
        return line

    def problem(self, keys: Sequence[str | int], message: str) -> Problem:
        return Problem(self.path, self.line(keys), message)

    def repeated_keys(self) -> Iterator[Problem]:
        """YAML keeps the last of two equal keys, so the first would never take effect."""
        pending, visited = [self._root], set()
        while pending:
            node = pending.pop()
            if id(node) in visited:
                continue
            visited.add(id(node))
            if isinstance(node, yaml.SequenceNode):
                pending += node.value
            elif isinstance(node, yaml.MappingNode):
                first: dict[str, yaml.Node] = {}
                for name, value in node.value:
                    pending.append(value)
                    earlier = first.setdefault(str(name.value), name)
                    if earlier is not name:
                        message = (
                            f"{name.value} is also given on line {earlier.start_mark.line + 1}. "
                            "Keep one of the two."
                        )
                        yield Problem(self.path, name.start_mark.line + 1, message)
