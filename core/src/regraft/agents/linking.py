"""Join the held places that must be settled together."""

from __future__ import annotations

from typing import NamedTuple

from regraft.findings import Finding
from regraft.plan.survey import Survey
from regraft.report import digest


class Linked(NamedTuple):
    holds: list[digest.Hold]  # The places that need a decision.
    sharing: list[Finding]  # Those that share a value with one of them.
    waiting: list[Finding]  # Imports, pins and the like, which `fix` moves afterwards.

    @property
    def pack(self) -> str:
        return self.holds[0].finding.pack

    @property
    def places(self) -> list[Finding]:
        return digest.in_order([*(hold.finding for hold in self.holds), *self.sharing])


def linked_groups(survey: Survey) -> list[Linked]:
    holds = digest.holds(survey.plan, digest.catalogue_of(survey))
    # An inventory holds each import too, but an import only goes with its file's last use.
    users = {hold.finding.path for hold in holds if hold.finding.kind != "import"}
    imports: dict[str, list[Finding]] = {}
    groups: dict[object, Linked] = {}
    for hold in holds:
        finding = hold.finding
        if survey.library and finding.kind == "import" and finding.path in users:
            imports.setdefault(finding.path, []).extend([finding, *hold.followers])
            continue
        key = id(finding) if finding.group is None else (finding.pack, finding.group)
        group = groups.setdefault(key, Linked([], [], []))
        group.holds.append(hold)
        for follower in hold.followers:
            (group.sharing if follower.reason == "group_held" else group.waiting).append(follower)
    for group in reversed(groups.values()):
        for hold in group.holds:
            group.waiting.extend(imports.pop(hold.finding.path, ()))
    return list(groups.values())
