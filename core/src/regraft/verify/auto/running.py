"""Runs drivers on either side: confined, with their packages, and heard by the stand-ins."""

from __future__ import annotations

import ast
import json
from collections.abc import Collection
from functools import cached_property
from pathlib import Path

from regraft.api.standin import Expected, Fault, Request, Response, StandIn
from regraft.verify.auto import runtime
from regraft.verify.auto.confinement import Confinement
from regraft.verify.auto.driver import RUNTIME, Driver
from regraft.verify.auto.finding.outline import Outline, Target, texts_in
from regraft.verify.auto.finding.programs import is_test_file
from regraft.verify.auto.finding.surroundings import slow_imports, undeclared
from regraft.verify.auto.runtime.probe import VARIABLE
from regraft.verify.auto.runtime.surroundings import EXPECT_PATH
from regraft.verify.auto.saving import USUAL_FOLDER
from regraft.verify.auto.searching.notes import Notes
from regraft.verify.replay.sides import Sides, Trial
from regraft.verify.replay.stage import Stage

DRIVER = f"{USUAL_FOLDER}/driver.py"  # In the copy.
HANG_SECONDS = 30.0


class Runner:
    def __init__(self, sides: Sides, confinement: Confinement | None) -> None:
        sides.standins = [_listening(standin) for standin in sides.standins or [StandIn]]
        self._sides = sides
        self._confinement = confinement
        self._extras: dict[str, list[str]] = {}
        # Without "slow": it costs seconds for each driver, and time limits are compared anyway.
        self.faults = list(dict.fromkeys(f for standin in sides.standins for f in standin.faults))
        specs = [pack.spec for pack in sides.migration.packs]
        self.library = [name for spec in specs for name in spec.get("old", {}).get("modules", ())]

    @cached_property
    def outline(self) -> Outline:
        sides = self._sides
        return Outline(sides.files("old"), sides.files("new"), sides.migration.changes)

    def trial(self, title: str, text: str) -> Trial:
        tree = ast.parse(text)
        modules = [name.partition(":")[0].replace(".", "/") + ".py" for name in texts_in(tree)]
        named = [word for name in texts_in(tree) for word in (name, *name.split())] + modules
        near = [name for name in named if name in self.outline.files][:1]
        # Both sides would only fail in the same way, whatever the fault.
        unfaulted = any(word in text for word in ("run_tests(", "status=", '"broken.'))
        trial = Trial(
            f"python {DRIVER}",
            title,
            {**self._runtime, DRIVER: text.encode()},
            near=near,
            faults=() if unfaulted else self.faults,
            wrapper=self._confine if self._confinement else None,
            preload=slow_imports(self.outline, self.library),
            warm=True,
        )
        return trial._replace(requirements=self._undeclared(trial))

    def probe(self, driver: Driver, wanted: Collection[Target]) -> Notes:
        """One run on the old side."""
        seconds = min(HANG_SECONDS, self._sides.timeout)
        lines = sorted((target.path, min(target.lines)) for target in wanted)
        orders = {"library": self.library, "seconds": seconds, "wanted": lines}
        trial = self.trial(driver.title, driver.text)
        trial = trial._replace(variables={VARIABLE: json.dumps(orders)}, timeout=seconds + 10)
        return Notes(self._sides.run("old", trial))

    def _confine(self, words: list[str], stage: Stage) -> list[str]:
        assert self._confinement
        ports = [int(url.rpartition(":")[2]) for url in stage.urls]
        return self._confinement.wrap(words, stage.scratch, ports)

    @cached_property
    def _runtime(self) -> dict[str, bytes]:
        files = Path(runtime.__file__).parent.glob("*.py")
        return {f"{USUAL_FOLDER}/{RUNTIME}/{file.name}": file.read_bytes() for file in files}

    def _undeclared(self, trial: Trial) -> list[str]:
        """Only what the old side lacks. A package that the migration lost must stay lost."""
        key = repr(self._sides.needs("old", trial))
        if key not in self._extras:
            self._sides.tell("Preparing the environments")
            folder = self._sides.environment("old", trial).site_packages
            installed = [entry.stem for entry in folder.iterdir()]
            tested = any(is_test_file(self.outline, path) for path in self.outline.trees)
            self._extras[key] = undeclared(self.outline, installed, ["pytest"] if tested else [])
        return self._extras[key]


def _listening(standin: type[StandIn]) -> type[StandIn]:
    class Listening(standin):  # type: ignore[misc,valid-type]
        def normalise(self, request: Request) -> object:
            return None if request.path == EXPECT_PATH else super().normalise(request)

        def respond(self, request: Request, fault: Fault | None) -> Response:
            if request.path == EXPECT_PATH:
                self.expected = Expected(**request.json())
                return Response()
            return super().respond(request, fault)  # type: ignore[no-any-return]

    return Listening
