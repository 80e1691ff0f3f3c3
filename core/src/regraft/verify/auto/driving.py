"""One `verify --auto`, `--drivers` or `--serve`, from finding what to run to the replays."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from regraft.verify.auto.confinement import find_confinement
from regraft.verify.auto.driver import Driver, quoted
from regraft.verify.auto.finding import programs
from regraft.verify.auto.finding.functions import function_drivers
from regraft.verify.auto.finding.pages import page_drivers
from regraft.verify.auto.finding.routes import route_drivers
from regraft.verify.auto.options import Options
from regraft.verify.auto.running import Runner
from regraft.verify.auto.saving import Saved, read_drivers, save_drivers
from regraft.verify.auto.searching.search import Search
from regraft.verify.errors import CannotRun
from regraft.verify.logs import mask_secrets
from regraft.verify.replay.scripts import console_scripts
from regraft.verify.replay.sides import Sides, Trial
from regraft.verify.replay.trial import Replayed, replay
from regraft.verify.verdict import Reason, ReplayEntry

UNCONFINED = (
    "This system offers no way to confine a run, and made-up input could delete a file or send a "
    "message. Nothing was run; --allow-unconfined runs it all the same."
)
MOST_FAILURES = 8


def drive(options: Options, sides: Sides) -> Iterator[Replayed]:
    confinement = None
    if options.search or options.folder:
        if confinement := find_confinement():
            sides.tell(f"Runs are confined by {confinement.method}")
        elif options.allow_unconfined:
            sides.tell("This system offers no way to confine a run")
        else:
            yield _nothing(sides, "cannot_run", UNCONFINED, [])
            return
    try:
        yield from _Session(options, sides, Runner(sides, confinement)).replays()
    except CannotRun as error:
        yield _nothing(sides, "cannot_run", f"The replay {error}", [])


class _Session:
    def __init__(self, options: Options, sides: Sides, runner: Runner) -> None:
        self._options = options
        self._sides = sides
        self._runner = runner

    def replays(self) -> Iterator[Replayed]:
        options, replayed = self._options, []
        if command := self._sides.request["command"]:
            replayed.append(replay(self._sides, Trial(command)))
        if options.server:
            replayed.append(self._serve(options.server))
        if options.folder:
            replayed += map(self._replay, read_drivers(options.folder))
        yield from replayed
        if options.search:
            yield from self._search(replayed)
        elif not replayed:
            yield _nothing(self._sides, "no_commands", f"{options.folder} holds no driver.", [])

    def _serve(self, command: str) -> Replayed:
        requests = self._options.requests
        port = next((f", port={request.port}" for request in requests if request.port), "")
        lines = [f"with Server({quoted(command)}{port}) as server:"]
        for method, path, _, parts in requests:
            keywords = "".join(f", {name}={value!r}" for name, value in parts.items())
            lines.append(f"    server.request({method!r}, {path!r}{keywords})")
        driver = Driver("route", f"the server {command}", "", frozenset(), "\n".join(lines))
        # The user wrote every request, so this is a replay like any other.
        trial = self._runner.trial(driver.title, driver.text)._replace(wrapper=None)
        return replay(self._sides, trial)

    def _search(self, earlier: list[Replayed]) -> Iterator[Replayed]:
        sides, runner, outline = self._sides, self._runner, self._runner.outline
        ran = {(hit.path, hit.line) for replayed in earlier for hit in replayed.hits}
        places = sides.migration.places
        if earlier and all(any((p.place.path, n) in ran for n in p.lines) for p in places):
            return
        drivers = [
            *programs.test_drivers(outline),
            *route_drivers(outline),
            *page_drivers(outline),
            *programs.command_drivers(outline, console_scripts(outline.files)),
            *programs.script_drivers(outline),
            *programs.notebook_drivers(outline),
            *function_drivers(outline),
        ]
        drivers = [driver for driver in drivers if driver.reach]
        sides.tell(f"Found {_counted(drivers)} that may reach an edit")
        search = Search(outline, runner.library, runner.probe, self._options.seconds, sides.tell)
        kept = search.best_of(drivers)
        notes = [f"{title}: {why}" for title, why in search.failures.items()][:MOST_FAILURES]
        notes += ["The time ran out; --auto-time allows more."] if search.timed_out else []
        if not kept and not earlier:
            message = "Nothing was found that runs an edited place on the old side."
            yield _nothing(sides, "no_edit_ran", message, notes)
            return

        known = (
            {saved.text for saved in read_drivers(self._options.folder)}
            if self._options.folder
            else ()
        )
        texts = [
            (one.driver.heading, one.driver.text) for one in kept if one.driver.text not in known
        ]
        replayed = [
            self._replay(saved)
            for saved in save_drivers(sides.migration.root, self._options.folder, texts)
        ]
        # One that ran an old place, and of the new ones none, has nothing to say.
        telling = [one for one in replayed if one.entry["reason"] != "no_edit_ran"]
        replayed = telling or ([] if earlier else replayed)
        silent = not earlier and not any(one.sends for one in kept)
        if search.unrun and silent and all(standin.faults for standin in sides.standins):
            message = "No driver got as far as a request, so little of the migration was tried."
            replayed.append(_nothing(sides, "no_edit_ran", message, notes))
        elif search.unrun and replayed:
            replayed[-1].entry["notes"] += [mask_secrets(f"Dropped: {note}") for note in notes]
        yield from replayed

    def _replay(self, saved: Saved) -> Replayed:
        replayed = replay(self._sides, self._runner.trial(saved.title, saved.text))
        root = self._sides.migration.root
        shown = saved.file.relative_to(root) if saved.file.is_relative_to(root) else saved.file
        replayed.entry["request"]["command"] = f"python {shown.as_posix()}"
        notes = [f"driver: {shown}"]
        if faked := re.search(r"\bfake=\[([^]]+)", saved.text):
            notes.append("faked on both sides: " + ", ".join(re.findall(r"[\w.]+", faked[1])))
        replayed.entry["notes"][:0] = notes
        return replayed


def _counted(drivers: list[Driver]) -> str:
    kinds = Counter("web application" if d.kind == "route" else d.kind for d in drivers)
    parts = [f"{number} {kind}{'s' * (number > 1)}" for kind, number in kinds.items()]
    return ", ".join(parts) or "nothing"


def _nothing(sides: Sides, reason: Reason, message: str, notes: list[str]) -> Replayed:
    request = sides.request
    entry: ReplayEntry = {
        "status": "inconclusive",
        "reason": reason,
        "message": mask_secrets(message),
        "title": "the project",
        "request": {**request, "variables": [], "requirements": []},
        "faults": [],
        "differences": [],
        "notes": [mask_secrets(note) for note in notes],
        "log": None,
    }
    return Replayed(entry, [], "")
