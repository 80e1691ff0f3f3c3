"""Runs drivers on either side: confined, with their packages, and heard by the stand-ins."""

from __future__ import annotations

import ast
import json
import shutil
from collections.abc import Collection, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from regraft.api.standin import Expected, Fault, Request, Response, StandIn
from regraft.verify.auto import runtime
from regraft.verify.auto.confinement import Confinement
from regraft.verify.auto.driver import RUNTIME, Driver
from regraft.verify.auto.finding.outline import Outline, Target, texts_in
from regraft.verify.auto.packages import Packages, choose_packages, slow_imports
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
        self._packages: dict[str, Packages] = {}
        # Without "slow": it costs seconds for each driver, and time limits are compared anyway.
        self.faults = list(dict.fromkeys(f for standin in sides.standins for f in standin.faults))
        specs = [pack.spec for pack in sides.migration.packs]
        self.keys = [n for s in specs for n in s.get("behaviour", {}).get("key_variables", ())]
        self.library = [name for spec in specs for name in spec.get("old", {}).get("modules", ())]

    @cached_property
    def outline(self) -> Outline:
        sides = self._sides
        old, new = sides.files("old"), sides.files("new")
        return Outline(old, new, sides.migration.changes, self.keys, self.library)

    @cached_property
    def _preload(self) -> list[str]:
        return slow_imports(self.outline)

    def trial(self, title: str, text: str) -> Trial:
        return self.adapted(self.plain_trial(title, text))

    def plain_trial(self, title: str, text: str) -> Trial:
        """Not confined, and with just the packages that the manifests ask for."""
        tree = ast.parse(text)
        modules = [name.partition(":")[0].replace(".", "/") + ".py" for name in texts_in(tree)]
        named = [word for name in texts_in(tree) for word in (name, *name.split())] + modules
        near = [name for name in named if name in self.outline.files][:1]
        # Both sides would only fail in the same way, whatever the fault.
        unfaulted = any(
            word in text for word in ("run_tests(", "status=", "environ.pop(", '"broken.')
        )
        return Trial(
            f"python {DRIVER}",
            title,
            {DRIVER: text.encode()},
            {"PYTHONPATH": str(self._runtime)},
            near=near,
            faults=() if unfaulted else self.faults,
        )

    def adapted(self, trial: Trial) -> Trial:
        """Confined, and with the drivers' packages."""
        key = repr(self._sides.needs("old", trial))
        if key not in self._packages:
            self._sides.tell("Preparing the environments")
            self._packages[key] = choose_packages(self._sides, self.outline, trial)
        trim, added, _ = self._packages[key]
        wrapper = self._confine if self._confinement else None
        return trial._replace(
            trim=trim, requirements=added, wrapper=wrapper, preload=self._preload, warm=True
        )

    @property
    def notes(self) -> list[str]:
        return sorted({packages.note for packages in self._packages.values() if packages.note})

    def probe(self, driver: Driver, wanted: Collection[Target]) -> Notes:
        """One run on the old side."""
        seconds = min(HANG_SECONDS, self._sides.timeout)
        lines = sorted((target.path, min(target.lines)) for target in wanted)
        orders = {"library": self.library, "seconds": seconds, "wanted": lines}
        orders["imports"] = self.outline.needed_packages(driver.path)
        trial = self.trial(driver.title, driver.text)
        variables = {**trial.variables, VARIABLE: json.dumps(orders)}
        trial = trial._replace(variables=variables, timeout=seconds + 10)
        return Notes(self._sides.run("old", trial))

    def _confine(self, words: list[str], stage: Stage) -> list[str]:
        assert self._confinement
        ports = [int(url.rpartition(":")[2]) for url in stage.urls]
        return self._confinement.wrap(words, stage.scratch, ports)

    @cached_property
    def _runtime(self) -> Path:
        """A folder from which drivers can import `regraft_driving`, and nothing else of ours."""
        folder = self._sides.stage.scratch / "runtime"
        shutil.copytree(Path(runtime.__file__).parent, folder / RUNTIME)
        return folder


def _listening(standin: type[StandIn]) -> type[StandIn]:
    class Listening(standin):  # type: ignore[misc,valid-type]
        wishes: Mapping[str, Any] = {}
        served = 0  # How many more requests are answered before `status` applies.

        def normalise(self, request: Request) -> object:
            return None if request.path == EXPECT_PATH else super().normalise(request)

        def respond(self, request: Request, fault: Fault | None) -> Response:
            if request.path == EXPECT_PATH:
                wishes = request.json()
                self.wishes, self.served = wishes, wishes.pop("served", 0)
                return Response()
            expected = Expected(**self.wishes)
            self.expected = expected._replace(status=None) if self.served else expected
            self.served -= self.served > 0 and self.normalise(request) is not None
            return super().respond(request, fault)  # type: ignore[no-any-return]

    return Listening
