"""One pack at work on a project: its sites, its answers, and what is held."""

from __future__ import annotations

import ast
import os
import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from regraft.api import Edit, Group, Project, Refusal, Rewrite, Site, Tables
from regraft.api.planner import record_of, start_round
from regraft.edit.changes import EditError
from regraft.findings import Finding, Place
from regraft.flow.analysis import analyse
from regraft.flow.budget import Exhausted, Jammed
from regraft.flow.models.concurrency import takes_no_keywords
from regraft.flow.reading.loading import Report
from regraft.manifests.libraries import Libraries
from regraft.manifests.policy import is_beyond
from regraft.packs.oracle import PackOracle
from regraft.packs.pack import Pack
from regraft.plan.text.mentions import unread_code
from regraft.plan.uses.choices import hold_declined
from regraft.plan.uses.groups import form_groups, partition
from regraft.plan.uses.liveness import uses_helper
from regraft.plan.uses.mixing import Mixing
from regraft.settings import Settings
from regraft.source.document import Source, Unreadable
from regraft.source.outline import parent, source_of
from regraft.source.sources import Sources
from regraft.toolkit import indirect
from regraft.toolkit.mentions import package_beside

if TYPE_CHECKING:
    from regraft.plan.text.examples import Example
    from regraft.plan.text.samples import PlanSamples

_DOUBTS = ("receiver_unresolved", "receiver_ambiguous", "group_held")


class Hold(NamedTuple):
    refusal: Refusal
    cause: Place | None = None  # Set where the fault lies elsewhere.


def place_of(node: ast.AST | None) -> Place | None:
    if node is None or not hasattr(node, "lineno") or parent(node) is None:
        return None
    source = source_of(node)
    return source.place(source.span(node)[0])


def set_aside(sources: Sources, error: Jammed) -> None:
    """Count the files that jammed the solver as unreadable: more each time, to need few rounds."""
    loaded = sources.loaded
    before = sum(getattr(found, "code", "") == "budget_exhausted" for found in loaded.values())
    blamed = filter(None, map(place_of, error.nodes))
    places = [place for place in blamed if isinstance(loaded.get(place.path), Source)]
    newest = (Place(path, 1, 1) for path in reversed(loaded) if isinstance(loaded[path], Source))
    message = "Too many values meet here to follow them all."
    for path, line, column, cell in (places or list(newest))[: 1 + 3 * before]:
        loaded[path] = Unreadable(path, "budget_exhausted", message, line, column, cell)


class Migration:
    def __init__(
        self,
        pack: Pack,
        sources: Sources,
        seeds: list[str],
        settings: Settings,
        helpers: bool,
        report: Report = lambda path: None,
        plan_samples: PlanSamples | None = None,
    ) -> None:
        self.pack = pack
        self.sources = sources
        self.seeds = seeds
        self.settings = settings
        self.plan_samples = plan_samples
        releases = pack.spec["new"].get("releases", []) if "new" in pack.spec else []
        self._releases = [release["version"] for release in releases]
        oracle = PackOracle(pack)
        self.rules = oracle.rules
        self.flow = analyse(sources, seeds, oracle, report)
        defaults = {
            name: option["default"] for name, option in pack.spec.get("options", {}).items()
        }
        options = {**defaults, **settings.packs.get(pack.id, {})}
        tables, types = Tables(pack.spec), None
        if tables.traced or self.rules.calls:
            from regraft.plan.uses.traced import add_traced_uses

            types = add_traced_uses(self.flow, pack, self.rules, seeds)
        self.project = Project(self.flow, sources, options, helpers, tables, types)
        self.groups = form_groups(self.project, self.flow)
        is_apart = "old" in pack.spec and not Libraries(pack.spec["old"], pack.spec["new"]).shared
        self._mixing = Mixing(self.project, self.flow) if is_apart else None
        self.units: list[list[Site]] = []  # Groups, merged by the joins that rules asked for.
        self.rewrites: dict[Site, Rewrite] = {}  # The last one for each site, held or not.
        self.holds: dict[Site, Hold] = {}
        self._held_when_asked: int | None = None
        # The doctests that can be rewritten, each under the finding that it is if it must wait.
        self.examples: dict[Finding, Example] = {}
        self.unread: list[Finding] = unread_code(self, seeds)
        self._hold_for_unread_importers()

    def _hold_for_unread_importers(self) -> None:
        for site in self.project.sites:
            importer = self.flow.unread_importers.get(site.path)
            if importer is not None and site.makes:
                self.hold([site], Refusal("dependent_not_read"), Place(importer, 1, 1))

    def hold(self, sites: Iterable[Site], refusal: Refusal, cause: Place | None = None) -> bool:
        """True if anything was not held before."""
        fresh = [site for site in sites if site not in self.holds]
        self.holds.update(dict.fromkeys(fresh, Hold(refusal, cause)))
        return bool(fresh)

    @property
    def settled(self) -> bool:
        """Whether the pack gave its answers knowing all that is held."""
        return self._held_when_asked == len(self.holds)

    def ask_all(self) -> None:
        """Ask the pack about each site that is not held, and hold what goes with its refusals."""
        self._held_when_asked = len(self.holds)
        start_round(self.project, self.groups, self.holds)
        spent: set[Group] = set()
        for site in self.project.sites:
            if not (site.held or site.group in spent):
                self.flow.report(site.path)
                try:
                    with self.flow.budget.question(len(site.group.sites)):
                        self._ask(site)
                except Jammed:
                    raise
                except Exhausted as error:
                    if self._is_candidate(site):  # Like any other whose types stay unknown.
                        self.rewrites[site] = Rewrite()
                        continue
                    self.hold([site], Refusal("budget_exhausted"), place_of(error.node))
                    spent.add(site.group)
        self._hold_early_edits()
        self._hold_groups()
        if self.settled and hold_declined(self):
            self._hold_groups()

    def _ask(self, site: Site) -> None:
        try:
            answer = (
                self._from_outside(site) or self._in_doubt(site) or site._answer(self._call_hook)
            )
        except EditError as error:
            answer = Refusal("edit_not_possible", str(error))
        except RecursionError:
            raise
        except Exception as error:
            if os.environ.get("REGRAFT_DEBUG"):
                raise
            answer = Refusal("internal_error", crash_message(error))
        if answer is None:
            code = "usage_unmapped" if site.resolved else "receiver_unresolved"
            if site.op == "escape":
                code = "value_escapes"
            # With no old library, only what the tables list must be answered for.
            is_due = "old" in self.pack.spec or site.symbol in self.rules.symbols
            is_quiet = site._is_quiet or self._is_candidate(site)
            answer = Refusal(code) if is_due and not is_quiet else Rewrite()
        if isinstance(answer, Rewrite) and answer.release not in (None, *self._releases):
            answer = Refusal("internal_error", f"{answer.release} is not one of `new.releases`")
        if isinstance(answer, Rewrite) and site.via:
            answer = self._unfit_for_runner(site, answer) or answer
        if isinstance(answer, Rewrite) and answer.edits and self._calls_a_traced_method(site):
            from regraft.toolkit.mocks.stubs import with_stubs

            answer = with_stubs(site, answer)
        if isinstance(answer, Rewrite):
            if answer.edits and (site.op, site.member) == ("string", "import_module"):
                answer.edits += tuple(package_beside(site))
            self.rewrites[site] = answer
            if not self.project.helpers and any(map(uses_helper, answer.edits)):
                answer = Refusal("helper_not_allowed", rule=answer.rule)
        if isinstance(answer, Refusal):
            self.hold([site], answer, place_of(answer.cause))

    def _calls_a_traced_method(self, site: Site) -> bool:
        return site.op == "call" and site._is_traced and not (site.member or "_").startswith("_")

    def _is_candidate(self, site: Site) -> bool:
        """Whether only a pattern found it, so that it may have nothing to do with the library."""
        return site.member in self.rules.kind(site.kind or "").get("spelt", ())

    def _unfit_for_runner(self, site: Site, answer: Rewrite) -> Refusal | None:
        """Other code makes this call, as `executor.submit(function, argument)` does."""
        if _gives_a_runner_keywords(site, answer):
            return Refusal("edit_not_possible", "the code that makes this call takes no keywords")
        stays = site.symbol in self.rules.calls and not self.rules.is_old(site.symbol or "")
        if stays and not indirect.suits(site, site.receiver or site.node, answer):
            return indirect.only_direct(site.symbol).refusal._replace(rule=answer.rule)
        return None

    def _call_hook(self, site: Site) -> Rewrite | Refusal | None:
        answer: Rewrite | Refusal | None = self.pack.hooks().rewrite_call(
            site=site, group=site.group
        )
        return answer

    def _from_outside(self, site: Site) -> Refusal | None:
        """Another library may well hand back an object of the old one, which stays old."""
        for value in record_of(site).values:
            maker = value.site.via if value.site.guessed else None
            if maker and maker.partition(".")[0] not in sys.stdlib_module_names:
                return Refusal("receiver_unresolved", f"This value may come from {maker}.")
        return None

    def _in_doubt(self, site: Site) -> Rewrite | Refusal | None:
        """A traced member whose receiver may be something else gets its action's `unsure`."""
        if not site._is_traced or site.resolved:
            return None
        rule, action = self.rules.members[site.kind or "", site.member or ""]
        if action.keys() - {"advice"} == {"warn"}:
            return Rewrite(warnings=[action["warn"]], rule=rule)  # Nothing would change either way.
        unsure = action.get("unsure", {"refuse": "receiver_ambiguous"})
        if "refuse" not in action and (code := self.rules.kind(site.kind or "").get("still_works")):
            unsure = {"warn": code}
        if "warn" in unsure:
            return Rewrite(warnings=[unsure["warn"]], rule=rule)
        return Refusal(unsure["refuse"], rule=rule)

    def _hold_early_edits(self) -> None:
        """While held code keeps an old release installed, no edit may need a new one."""
        if not ((self.holds or self.unread) and self.pack.spec.get("runs_on_both")):
            return
        old = self.pack.spec["old"]
        cause = self.blame(self.holds) if self.holds else self.unread[0].place
        for site, rewrite in self.rewrites.items():
            if rewrite.edits and any(is_beyond(need, old) for need in rewrite.needs):
                self.hold([site], Refusal("needs_new_release"), cause)
        for waiting, example in list(self.examples.items()):
            if any(is_beyond(need, old) for found in example.findings for need in found.needs):
                self.unread.append(waiting)
                del self.examples[waiting]

    def _hold_groups(self) -> None:
        pairs = [(group.sites[0], site) for group in self.groups for site in group.sites]
        pairs += [(site, other) for site, found in self.rewrites.items() for other in found.joins]
        pairs += [
            (site, other) for site, hold in self.holds.items() for other in hold.refusal.joins
        ]
        self.units = partition(self.project.sites, pairs)
        self._hold_together(self.units)
        if self.holds and self._mixing:
            pairs += self._mixing.pairs(self.holds, self._taken_for_old)
            self._hold_together(partition(self.project.sites, pairs))
            self._hold_idle_edits()

    def _hold_idle_edits(self) -> None:
        """While every call is held, a new import or annotation would only add a dependency."""
        calls = [site for site in self.project.sites if site.op == "call"]
        held = [site for site in calls if site in self.holds and self._taken_for_old(site)]
        if held and not any(self.rewrites[site].edits for site in calls if site not in self.holds):
            edited = [site for site, found in self.rewrites.items() if found.edits]
            idle = (site for site in edited if site.op != "import")
            self.hold(idle, Refusal("group_held"), self.blame(held))

    def _hold_together(self, units: list[list[Site]]) -> None:
        for unit in units:
            if held := [site for site in unit if site in self.holds]:
                self.hold(unit, Refusal("group_held"), self.blame(held))

    def _taken_for_old(self, site: Site) -> bool:
        """Whether the pack would change a site, or holds it for more than a doubt."""
        if site in self.rewrites:
            return bool(self.rewrites[site].edits)
        return site in self.holds and self.holds[site].refusal.code not in _DOUBTS

    def blame(self, held: Iterable[Site]) -> Place | None:
        """The place behind a set of held sites: the first that is not itself a knock-on."""
        sites = sorted(held, key=lambda site: self.holds[site].refusal.code == "group_held")
        first = self.holds[sites[0]]
        return first.cause if first.refusal.code == "group_held" else place_of(sites[0].node)

    def rule_of(self, site: Site) -> str | None:
        rewrite = self.rewrites.get(site)
        return (rewrite and rewrite.rule) or self.rules.rule_for(site.symbol or "")

    def release(self) -> str | None:
        """The latest of the releases that the edits ask for."""
        asked = {found.release for site, found in self.rewrites.items() if site not in self.holds}
        return next((version for version in reversed(self._releases) if version in asked), None)

    def edits(self) -> dict[Edit, list[Site]]:
        """Each edit to make, with the sites that asked for it."""
        found: dict[Edit, list[Site]] = {example.edit: [] for example in self.examples.values()}
        for site in self.project.sites:
            if site not in self.holds:
                for edit in self.rewrites[site].edits:
                    found.setdefault(edit, []).append(site)
        return found


def _gives_a_runner_keywords(site: Site, rewrite: Rewrite) -> bool:
    """`run_in_executor(None, function, argument)` and its like pass on only by position."""
    if not takes_no_keywords(site.node):
        return False
    named = (
        parent(edit.node) for edit in rewrite.edits if edit.action == "keyword" and edit.detail
    )
    added = (edit for edit in rewrite.edits if (edit.action, edit.node) == ("add_item", site.node))
    return site.node in named or any(re.match(r"\w+=|\*\*", str(e.parts[0])) for e in added)


def crash_message(error: BaseException) -> str:
    """The exception, and where it was raised."""
    trace = error.__traceback__
    while trace is not None and trace.tb_next is not None:
        trace = trace.tb_next
    name = os.path.basename(trace.tb_frame.f_code.co_filename) if trace else "?"
    return f"{type(error).__name__} at {name}:{trace.tb_lineno if trace else 0}: {error}"
