"""The parent's half of `child/`: instructions for a process, and what it reported."""

from __future__ import annotations

import json
import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

CHILD_FOLDER = Path(__file__).with_name("child")
VARIABLE = "REGRAFT_CHILD"

# For a `.pth` file, which still starts the instruments when a command sets its own PYTHONPATH.
STARTUP_LINE = (
    f"import os, sys; _ = os.environ.get('{VARIABLE}_PATH'); "
    "_ and (sys.path.append(_), __import__('_regraft_child'))\n"
)

Watched = Mapping[str, Collection[int]]  # Lines, by path in the project.


class Hit(NamedTuple):
    """One run of a watched line."""

    path: str
    line: int
    test: str
    time: float
    printed: int  # Bytes of standard output so far.


class Raised(NamedTuple):
    """An exception that reached the program."""

    names: list[str]  # Of its class, and then of the bases.
    message: str
    spellings: list[str]  # The ways in which a program might show it.
    status: int | None = None  # Of the HTTP reply that caused it.
    library: bool = False  # Its class is a library's.
    inside: bool = False  # It was raised outside the project.
    place: str = ""  # The project's last line on its way.

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.names[0], self.message)))


@dataclass
class Events:
    started: bool = False
    displaced: bool = False  # Another tracer took over, so `hits` may be short.
    hits: list[Hit] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    errors: list[Raised] = field(default_factory=list)  # Those that passed through watched files.
    deaths: list[Raised] = field(default_factory=list)  # Those that nothing caught.
    stumbles: list[tuple[str, int]] = field(default_factory=list)  # Watched lines that raised.
    notes: dict[str, list[str]] = field(default_factory=dict)  # By topic.
    # When a file was first seen in a state: its path, time of modification and size.
    writes: dict[tuple[Path, int, int], float] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    versions: dict[str, dict[str, str]] = field(default_factory=dict)  # By interpreter.


def instruct(environment: Mapping[str, str], config: Mapping[str, object]) -> dict[str, str]:
    """The environment in which every Python process starts the instruments."""
    search_path = [str(CHILD_FOLDER), environment.get("PYTHONPATH", "")]
    return {
        **environment,
        "PYTHONPATH": os.pathsep.join(filter(None, search_path)),
        VARIABLE: json.dumps(config),
        f"{VARIABLE}_PATH": str(CHILD_FOLDER),
    }


def write_watch_list(file: Path, root: Path, watched: Watched) -> str:
    entries = {
        os.path.normcase(os.path.realpath(root / path)): [path, sorted(lines)]
        for path, lines in watched.items()
    }
    file.write_text(json.dumps(entries), encoding="utf-8")
    return str(file)


def read_events(file: Path) -> Events:
    events = Events()
    for line in file.read_bytes().splitlines():
        try:
            kind, *details = json.loads(line)
        except ValueError:
            continue  # The process was ended in the middle of a line.
        match kind:
            case "started":
                events.started = True
            case "displaced":
                events.displaced = True
            case "line":
                events.hits.append(Hit(*details))
            case "refused":
                events.refused += details
            case "error":
                events.errors.append(Raised(**details[0]))
            case "died":
                events.deaths.append(Raised(**details[0]))
            case "stumbled":
                events.stumbles.append((details[0], details[1]))
            case "note":
                events.notes.setdefault(details[0], []).append(details[1])
            case "wrote":
                events.writes.setdefault((Path(details[0]), details[1], details[2]), details[3])
            case "problem":
                events.problems += details
            case "versions":
                events.versions[details[0]] = details[1]
    return events
