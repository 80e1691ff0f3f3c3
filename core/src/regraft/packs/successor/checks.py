"""What follows from a package's new name, besides the renames themselves."""

from __future__ import annotations

import posixpath
from collections.abc import Generator
from typing import TYPE_CHECKING

from regraft.api import (
    Hold,
    Project,
    Reference,
    Refusal,
    Rewrite,
    Site,
    Symbol,
    hookimpl,
    renamed_mentions,
)
from regraft.packs.successor import fallbacks, loggers, ties, versions

if TYPE_CHECKING:
    from regraft.packs.rules import Rules
    from regraft.packs.schema import SuccessorSpec


class SuccessorRules:
    def __init__(self, spec: SuccessorSpec, rules: Rules) -> None:
        self._spec, self._rules = spec, rules
        self._new_names = {old: rules.new_name(old) or old for old in sorted(rules.roots)}

    @hookimpl
    def match(self, ref: Reference) -> Symbol | None:
        package, dot, rest = ref.name.partition(".")
        if ref.how == "star" or package not in self._spec.get("older_names", ()):
            return None
        return Symbol(f"{min(self._rules.roots)}{dot}{rest}")

    @hookimpl(wrapper=True)
    def rewrite_call(
        self, site: Site
    ) -> Generator[None, Rewrite | Refusal | None, Rewrite | Refusal | None]:
        answer = yield
        project = site.project
        hiding = project.decide(self._hiding_files) if site.symbol else {}
        if hiding and (path := hiding.get(posixpath.dirname(site.path)) or hiding.get("")):
            name, rule = posixpath.basename(path)[:-3], self._rules.rule_for(site.symbol or "")
            raise Hold(self._spec["hidden"], f"{path} hides {name}", rule=rule)
        if not isinstance(answer, Rewrite):
            return answer
        taker = (site.via or "").partition(".")[0].lower() if site.op == "escape" else ""
        for old in (name for name in self._new_names if name.lower() in taker):
            raise Hold("value_escapes", f"{site.via} is built on {old}, and expects its objects")
        if versions.decides_by_version(site):
            message = "the code tests the library's version, and the new one has other numbers"
            raise Hold(
                "usage_unmapped", message, "Remove the test, or write it for the new library."
            )
        site.join(*ties.partners(site))
        if site.op == "import" and site.path not in project.decide(_held_files):
            if site is project.sites_for(import_="*")[0] and not project.decide(_held_files):
                site.add(*(loggers.renamed(project, *pair) for pair in self._new_names.items()))
                site.add(project.decide(renamed_mentions))
            if merged := fallbacks.merge(site, self._rules, self._spec.get("older_names", ())):
                site.add(merged)
                answer.rule = self._spec.get("fallbacks") or answer.rule
        return answer

    def _hiding_files(self, project: Project) -> dict[str, str]:
        """By folder, a script of the project's that an import of the new library would find."""
        paths, names = set(project.paths), {f"{new}.py" for new in self._new_names.values()}
        own = {posixpath.dirname(p): p for p in paths if posixpath.basename(p) in names}
        return {f: path for f, path in own.items() if not f or f"{f}/__init__.py" not in paths}


def _held_files(project: Project) -> set[str]:
    """Those in which held code may need the old import to stay."""
    return {site.path for site in project.sites if site.held}
