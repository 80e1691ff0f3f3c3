"""Read the benchmark's programs.

In each file, a line `=== NAME` starts a section. A project file is written as a diff: lines with
`-` are the old program's, those with `+` the migrated one's. `faults` has one on each line, as
`kind | text of the migrated program | what takes its place`.
"""

import re
from pathlib import Path
from typing import NamedTuple


class Fault(NamedTuple):
    kind: str
    right: str
    wrong: str

    def plant(self, files):
        (path,) = (path for path, text in files.items() for _ in range(text.count(self.right)))
        planted = files[path].replace(self.right, self.wrong)
        compile(planted, path, "exec")
        return {**files, path: planted}


class Program(NamedTuple):
    name: str
    command: str
    old: dict[str, str]
    new: dict[str, str]
    faults: list[Fault]


def load():
    return [_read(file) for file in sorted(Path(__file__).with_name("programs").glob("*.txt"))]


def _read(file):
    parts = re.split(r"(?m)^=== (.+)\n", file.read_text(encoding="utf-8"))
    sections = dict(zip(parts[1::2], parts[2::2], strict=True))
    command, faults = sections.pop("command").strip(), sections.pop("faults").splitlines()

    def without(sign):
        return {
            path: "".join(f"{line[1:]}\n" for line in text.splitlines() if line[:1] != sign)
            for path, text in sections.items()
        }

    planted = [Fault(*(part.strip() for part in line.split("|"))) for line in faults]
    return Program(file.stem, command, without("+"), without("-"), planted)
