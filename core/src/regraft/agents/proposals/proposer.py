"""Ask a model about each held group, and plan again on top of the edits that pass every guard.

So imports, pins and the places that only waited are still moved by the packs, as they would be
after a person's edit.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from regraft.agents.proposals import guards
from regraft.agents.proposals.endpoint import Endpoint
from regraft.agents.proposals.prompt import Question, questions
from regraft.agents.proposals.readers import Readers
from regraft.agents.proposals.reply import Rejected, read_edits
from regraft.agents.proposals.rescan import as_proposed, check_rescan, restated
from regraft.agents.windows import Pages
from regraft.findings import FileChange, Notice
from regraft.plan.build import build_plan
from regraft.plan.result import Plan
from regraft.plan.second_opinion import second_opinion, with_opinion
from regraft.plan.survey import Survey
from regraft.report.style import clean, count
from regraft.settings import Settings
from regraft.source.document import Unreadable
from regraft.source.files.tree import Tree
from regraft.source.sources import Sources

_FAILURES_IN_A_ROW = 3  # Then the endpoint is taken to be down.


class Proposal(NamedTuple):
    question: Question
    splices: list[guards.Splice]


class Proposed(NamedTuple):
    """The plan with the model's edits, and the one that only reports them."""

    written: Plan
    unwritten: Plan
    groups: int


class Proposer:
    def __init__(self, survey: Survey, settings: Settings, *, helpers: bool, partial: bool) -> None:
        self._survey = survey
        self._settings = settings
        self._helpers = helpers
        self._partial = partial
        root, limit = survey.plan.root, settings.max_file_bytes
        self._pages = Pages(Tree.on_disk(root, exclude=settings.exclude, max_file_bytes=limit))
        self._sources = sources = Sources(self._pages.tree, root)
        for finding in survey.plan.findings:  # The analysis would fail on these again.
            if finding.reason == "internal_error":
                sources.loaded[finding.path] = Unreadable(finding.path, finding.reason, "")
        readers = cache(lambda pack: Readers(pack, sources))
        self.questions = list(questions(survey, self._pages, readers))

    def propose(self, model: str, endpoint: Endpoint, tell: Callable[[str], None]) -> Proposed:
        passed: list[Proposal] = []
        notices: list[Notice] = []
        plan, failures = self._survey.plan, 0
        for number, question in enumerate(self.questions, 1):
            try:
                if failures >= _FAILURES_IN_A_ROW:
                    raise Rejected("model_unavailable", f"not asked, after {failures} failures")
                tell(f"Asking {model} about {question.place} ({number} of {len(self.questions)})")
                edits = read_edits(endpoint.complete(question.request(model)))
                proposal = Proposal(question, guards.place_edits(edits, question, self._pages))
                plan = self._rescan([*passed, proposal])
                passed.append(proposal)
                failures = 0
            except Rejected as rejection:
                failures = failures + 1 if rejection.code == "model_unavailable" else 0
                notices.append(_notice(question, rejection.code, str(rejection)))
        while stopped := self._stopped(plan, passed):
            why = "its edit passed, but the pack cannot move the requirement with it"
            notices += [_notice(p.question, "proposal_withheld", why) for p in stopped]
            passed = [proposal for proposal in passed if proposal not in stopped]
            plan = self._replan(passed) if passed else self._survey.plan
        return self._plans(model, plan, passed, notices)

    def _rescan(self, proposals: Sequence[Proposal]) -> Plan:
        plan = self._replan(proposals)
        groups = [proposal.question.group for proposal in proposals]
        splices = [splice for proposal in proposals for splice in proposal.splices]
        check_rescan(self._survey.plan.findings, plan.findings, groups, splices, self._pages)
        return plan

    def _replan(self, proposals: Sequence[Proposal]) -> Plan:
        """Its findings lie in the edited files; its changes start from those on disk."""
        edited: dict[str, bytes] = {}
        migrated: dict[str, frozenset[str]] = {}
        for path in sorted({splice.path for p in proposals for splice in p.splices}):
            own = [p for p in proposals if any(splice.path == path for splice in p.splices)]
            splices = [splice for p in own for splice in p.splices if splice.path == path]
            edited[path] = guards.rewrite(
                self._pages[path], splices, [p.question.pack for p in own]
            )
            for pack in (p.question.pack.id for p in own):
                migrated[pack] = migrated.get(pack, frozenset()) | {path}
        plan = build_plan(
            self._survey.plan.root,
            self._survey.packs,
            self._settings,
            helpers=self._helpers,
            partial=self._partial,
            edited=edited,
            migrated=migrated,
            resolver=self._survey.resolver,
        )

        def from_disk(changes: Sequence[FileChange]) -> tuple[FileChange, ...]:
            files = {path: (self._pages.tree.read(path), new) for path, new in edited.items()}
            for path, before, after in changes:
                files[path] = files.get(path, (before,))[0], after
            return tuple(FileChange(path, *files[path]) for path in sorted(files))

        withheld = plan.partial_changes and from_disk(plan.partial_changes)
        return replace(plan, changes=from_disk(plan.changes), partial_changes=withheld)

    def _stopped(self, plan: Plan, passed: Sequence[Proposal]) -> list[Proposal]:
        """New calls must not be written where the pack keeps the old library's pin."""
        if self._partial or not passed:
            return []
        doubted = self._refined(plan).findings
        indexed = {f.pack for f in doubted if f.held and f not in plan.findings}
        held = [finding for finding in plan.findings if finding.held]
        blocked = indexed | {
            f.pack
            for f in held
            if f.reason == "repo_not_fully_migrated"
            or (f.kind == "manifest" and f.reason != "old_library_still_used")
        }
        unfinished = {finding.pack for finding in held}
        blocked |= {
            p.id for p in self._survey.packs if not p.spec.get("coexist", True)
        } & unfinished
        return [proposal for proposal in passed if proposal.question.pack.id in blocked]

    def _refined(self, plan: Plan) -> Plan:
        """With what lock files and indexes add."""
        found, notices = second_opinion(self._sources, self._survey.packs, plan.findings)
        doubted = {finding.pack for finding in found if finding.held}
        return replace(
            plan,
            packs=tuple(r._replace(complete=False) if r.id in doubted else r for r in plan.packs),
            findings=tuple(with_opinion(plan.findings, found)),
            notices=(*plan.notices, *notices),
        )

    def _plans(
        self, model: str, plan: Plan, passed: Sequence[Proposal], notices: Sequence[Notice]
    ) -> Proposed:
        plain = self._survey.plan
        plain = replace(plain, notices=(*plain.notices, *notices))
        if not passed:
            return Proposed(plain, plain, 0)
        groups = [proposal.question.group for proposal in passed]
        edits = clean(f"{count(len(groups), 'edit')} by {model}")
        accepted = Notice(
            "proposals_accepted", f"No pack vouches for the {edits}: review and test."
        )
        waiting = Notice(
            "proposals_not_accepted",
            f"Only --apply --accept-model writes the {edits}.",
            work_left=True,
        )
        findings = restated(plain.findings, plan.findings, groups)
        # A pack whose every use was the model's no longer applies, but it is part of this run.
        results = {result.id: result._replace(complete=True) for result in plain.packs}
        results |= {result.id: result for result in plan.packs}
        written = self._refined(replace(plan, findings=tuple(findings), packs=(*results.values(),)))
        places = {id(finding) for group in groups for finding in group.places}
        shown = tuple(as_proposed(f) if id(f) in places else f for f in plain.findings)
        return Proposed(
            replace(written, notices=(*written.notices, *notices, accepted)),
            replace(plain, findings=shown, notices=(*plain.notices, waiting)),
            len(groups),
        )


def _notice(question: Question, code: str, why: str) -> Notice:
    path = question.group.holds[0].finding.path
    return Notice(code, clean(f"{question.place} stays held: {why}"), question.pack.id, path)
