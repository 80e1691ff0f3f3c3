"""One `verify --auto`, `--drivers` or `--serve`, from finding what to run to the replays."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from regraft.verify.auto.confinement import find_confinement
from regraft.verify.auto.driver import Driver, quoted
from regraft.verify.auto.finding import programs
from regraft.verify.auto.finding.functions import function_drivers
from regraft.verify.auto.finding.outline import Outline
from regraft.verify.auto.finding.pages import page_drivers
from regraft.verify.auto.finding.routes import route_drivers
from regraft.verify.auto.options import Options
from regraft.verify.auto.running import Runner
from regraft.verify.auto.saving import Saved, read_drivers, save_drivers
from regraft.verify.auto.searching.search import Search
from regraft.verify.errors import CannotRun
from regraft.verify.installation import check_installation
from regraft.verify.logs import mask_secrets
from regraft.verify.replay.scripts import console_scripts
from regraft.verify.replay.sides import Sides, Trial
from regraft.verify.replay.trial import Replayed, replay
from regraft.verify.verdict import Reason, ReplayEntry
from regraft.verify.verification import Driven

UNCONFINED = (
    "This system offers no way to confine a run, and made-up input could delete a file or send a "
    "message. Nothing was run; --allow-unconfined runs it all the same."
)
PROVE_NOTHING = ("no_edit_ran", "old_program_failed")
MOST_FAILURES = 8


def drive(options: Options, sides: Sides) -> Driven:
    confinement = None
    if options.makes_up_calls:
        if confinement := find_confinement():
            sides.tell(f"Runs are confined by {confinement.method}")
        elif options.allow_unconfined:
            sides.tell("This system offers no way to confine a run")
        else:
            return Driven(None, [_nothing(sides, "cannot_run", UNCONFINED, [])])
    try:
        return _Session(options, sides, Runner(sides, confinement)).run()
    except CannotRun as error:
        return Driven(None, [_nothing(sides, "cannot_run", f"The replay {error}", [])])


class _Session:
    def __init__(self, options: Options, sides: Sides, runner: Runner) -> None:
        self._options = options
        self._sides = sides
        self._runner = runner

    def run(self) -> Driven:
        options, sides, replayed = self._options, self._sides, []
        own = read_drivers(options.folder) if options.folder else []
        adapt = self._runner.adapted if options.makes_up_calls else lambda trial: trial
        checked = check_installation(sides, "", project_code=False, adapt=adapt)
        if checked["status"] == "failed":
            return Driven(checked, [])
        if options.makes_up_calls and checked["status"] == "passed":
            checked["message"] = "The requirements that the drivers need install on the new side."
            checked["details"] += self._runner.notes
        if command := sides.request["command"]:
            replayed.append(replay(sides, Trial(command)))
        if options.server:
            replayed.append(self._serve(options.server))
        replayed += map(self._replay, own)
        if options.search:
            replayed += self._search(replayed)
        elif not replayed:
            replayed = [_nothing(sides, "no_commands", f"{options.folder} holds no driver.", [])]
        return Driven(checked, replayed)

    def _serve(self, command: str) -> Replayed:
        requests = self._options.requests
        port = next((f", port={request.port}" for request in requests if request.port), "")
        lines = [f"with Server({quoted(command)}{port}) as server:"]
        for method, path, _, parts in requests:
            keywords = "".join(f", {name}={value!r}" for name, value in parts.items())
            lines.append(f"    server.request({method!r}, {path!r}{keywords})")
        driver = Driver("route", f"the server {command}", "", frozenset(), "\n".join(lines))
        # The user wrote every request, so this is a replay like any other.
        trial = self._runner.plain_trial(driver.title, driver.text)
        return replay(self._sides, trial._replace(near=[*trial.near, command]))

    def _search(self, earlier: list[Replayed]) -> list[Replayed]:
        sides, runner = self._sides, self._runner
        if earlier and not self._unrun(earlier):
            return []
        drivers = first_drivers(runner.outline)
        sides.tell(f"Found {_counted(drivers)} that may reach an edit")
        search = Search(runner.outline, runner.probe, self._options.seconds, sides.tell)
        kept = search.best_of(drivers)
        replayed = {one.driver.text: self._compare(one.driver) for one in kept}
        found = [one.driver for one in kept]
        for driver in search.mishaps(kept):
            # What only the new side has, such as a guard for a missing key, gave the search no aim.
            if not (unrun := self._unrun([*earlier, *replayed.values()])):
                break
            if not search.proves_something(driver):  # First, since only a probe ends a hang early.
                continue
            hits = sides.run("new", runner.trial(driver.heading, driver.text)).hits
            if unrun.intersection(hit[:2] for hit in hits):
                found.append(driver)
                replayed[driver.text] = self._compare(driver)

        # One that the old side does not get through a second time proves nothing either.
        found = [d for d in found if replayed[d.text].entry["reason"] not in PROVE_NOTHING]
        texts = [(driver.heading, driver.text) for driver in found]
        saved = save_drivers(sides.migration.root, self._options.folder, texts) if texts else []
        results = [self._described(replayed[one.text], one) for one in saved]
        titles: Counter[str] = Counter()
        for entry in (result.entry for result in results):
            titles[title := entry["title"]] += 1
            entry["title"] += f" (input {titles[title]})" if titles[title] > 1 else ""
        failures = list(search.failures.items())[:MOST_FAILURES]
        notes = [f"dropped, as it fails on the old side: {title}: {why}" for title, why in failures]
        notes += ["The time ran out; --auto-time allows more."] if search.timed_out else []
        unrun_files = {path for path, _ in self._unrun([*earlier, *results])}
        if added := sorted(p for p in unrun_files if sides.migration.originals[p] is None):
            notes.append(f"The old side has no file to compare with: {', '.join(added)}")
        silent = sides.has_service and not any(one.sends for one in kept)
        if not results and not earlier:
            message = "Nothing was found that runs an edited place on the old side."
            results.append(_nothing(sides, "no_edit_ran", message, notes))
        elif search.unrun and silent and not earlier:
            message = "No driver got as far as a request, so little of the migration was tried."
            results.append(_nothing(sides, "no_edit_ran", message, notes))
        elif search.timed_out and unrun_files:
            message = "The search was cut short, with edited places that nothing has run."
            results.append(_nothing(sides, "timed_out", message, notes))
        elif unrun_files and self._ran_too_little([*earlier, *results]):
            message = "Half of the edited places or more were not run, which is too many to pass."
            results.append(_nothing(sides, "no_edit_ran", message, notes))
        elif results and self._unrun([*earlier, *results]):
            results[-1].entry["notes"] += map(mask_secrets, notes)
        return results

    def _unrun(self, replayed: Iterable[Replayed]) -> set[tuple[str, int]]:
        """The lines of the edited places that none of these ran."""
        ran = {hit[:2] for one in replayed for hit in one.hits}
        places = ({(p.place.path, n) for n in p.lines} for p in self._sides.migration.places)
        return {line for lines in places if not lines & ran for line in lines}

    def _ran_too_little(self, replayed: Iterable[Replayed]) -> bool:
        ran = {hit[:2] for one in replayed for hit in one.hits}
        places = self._sides.migration.places
        return 2 * sum(place.is_among(ran) for place in places) <= len(places)

    def _compare(self, driver: Driver) -> Replayed:
        return replay(self._sides, self._runner.trial(driver.heading, driver.text))

    def _replay(self, saved: Saved) -> Replayed:
        trial = self._runner.trial(saved.title, saved.text)
        return self._described(replay(self._sides, trial), saved)

    def _described(self, replayed: Replayed, saved: Saved) -> Replayed:
        root = self._sides.migration.root
        shown = saved.file.relative_to(root) if saved.file.is_relative_to(root) else saved.file
        replayed.entry["request"]["command"] = f"python {shown.as_posix()}"
        notes = [f"driver: {shown}"]
        if faked := re.search(r"\bfake=\[([^]]+)", saved.text):
            notes.append("faked on both sides: " + ", ".join(re.findall(r"[\w.]+", faked[1])))
        replayed.entry["notes"][:0] = notes
        return replayed


def first_drivers(outline: Outline) -> list[Driver]:
    """Those that run the program as its users do come first."""
    drivers = [
        *programs.test_drivers(outline),
        *route_drivers(outline),
        *page_drivers(outline),
        *programs.command_drivers(outline, console_scripts(outline.files)),
        *programs.script_drivers(outline),
        *programs.notebook_drivers(outline),
        *function_drivers(outline),
    ]
    return [driver for driver in drivers if driver.reach]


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
