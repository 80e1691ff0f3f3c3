"""`regraft upgrade`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from regraft.cli.common import Exit, emit, fail, name_broken, open_project, plan_exit, say
from regraft.cli.options import (
    AllowDirtyFlag,
    ApplyFlag,
    Argument,
    JsonFlag,
    Option,
    ProjectPath,
    TrustFlag,
)
from regraft.manifests.declaration import normalise
from regraft.plan.survey import Selection, Survey, choose_packs, survey
from regraft.report.progress import Progress
from regraft.settings import Settings
from regraft.source.files.tree import Tree

if TYPE_CHECKING:
    from regraft.packs.pack import Pack
    from regraft.upgrade.choosing import Wanted
    from regraft.upgrade.session import Upgrade


def command(
    library: Annotated[
        str, Argument("DIST[==VERSION]", "The dependency, and its release if not the newest.")
    ],
    path: ProjectPath = Path("."),
    old: Annotated[
        str | None, Option("--from", "The release that the code was written for.", "VERSION")
    ] = None,
    apply: ApplyFlag = False,
    verify: Annotated[
        list[str] | None,
        Option("--verify", "Run this in fresh old and new environments; repeatable.", "CMD"),
    ] = None,
    allow_dirty: AllowDirtyFlag = False,
    partial: Annotated[
        bool, Option("--partial", "Move the pin although held places will then be broken.")
    ] = False,
    python: Annotated[
        str | None, Option("--python", "The Python to import and verify on.", "PYTHON")
    ] = None,
    beside: Annotated[
        list[str] | None,
        Option("--with", "Install this beside the old release; repeatable.", "REQUIREMENT"),
    ] = None,
    trust_repo_config: TrustFlag = False,
    json: JsonFlag = False,
) -> int:
    """Upgrade one dependency: its uses, its requirement and the lock."""
    from regraft.cli.applying import Request, apply_plan, with_fresh_locks
    from regraft.cli.fix import show_diff
    from regraft.report.document import plan_document, to_json
    from regraft.verify.verification import Fresh

    if verify and not apply:
        fail("--verify compares the project before and after writing, so it needs --apply")
    root, settings = open_project(path, mention_interruption=not apply)
    planner = _Planner(root, settings, partial, trust_repo_config, python)
    result, drafted = planner.plan(library, old, beside or [])
    name_broken(result.broken)
    if apply:
        result = with_fresh_locks(result, planner.resolver, settings, allow_dirty=allow_dirty)
    exit_code = plan_exit(result)
    flags = [*(["--from", old] if old else []), *(["--python", python] if python else [])]
    flags += [word for requirement in beside or () for word in ("--with", requirement)]
    flags += ["--partial"] * partial
    again = ("upgrade", library)
    if apply:
        request = Request(path, flags, allow_dirty, verify or [], trust_repo_config, json)
        before = [str(drafted.old)] if drafted else planner.old_requirements(result)
        fresh = Fresh(python, [*before, *(beside or ())])
        return apply_plan(result, settings, request._replace(again=again, fresh=fresh), exit_code)
    if json:
        emit(to_json(plan_document(result, "fix")))
    elif result.packs:  # With none, there was nothing to do, and that has been said.
        show_diff(result, path, flags, again)
    return exit_code


class _Planner:
    def __init__(
        self, root: Path, settings: Settings, partial: bool, trusted: bool, python: str | None
    ) -> None:
        from regraft.resolve.resolver import Resolver

        self.root = root
        self.settings = settings
        self.tree = Tree.on_disk(
            root, exclude=settings.exclude, max_file_bytes=settings.max_file_bytes
        )
        self.partial = partial
        self.python = python
        self.resolver = Resolver(root, trusted=trusted)
        self.resolver.only_declared = True

    def plan(
        self, library: str, old: str | None, beside: list[str]
    ) -> tuple[Survey, "Upgrade | None"]:
        """The plan, and the releases that were compared if its pack is a draft."""
        from regraft.resolve.errors import CannotResolve
        from regraft.upgrade.choosing import Wanted, pack_for, with_doubt
        from regraft.upgrade.errors import CannotDraft, NoSuchRelease

        try:
            wanted = Wanted.parse(library)
            usual, broken, waiting = choose_packs((), self.settings)
            installed = [*usual, *waiting]
            name_broken(broken)
            pack = pack_for(wanted, installed)
            # A project that has left the pack's old releases behind may still have far to go.
            if pack and ((result := self._survey(pack)).plan.findings or "old" not in pack.spec):
                whole = next(found for found in installed if found.id == pack.id)
                return with_doubt(result, wanted, whole), None
            return self._with_draft(wanted, old, beside, [found.id for found in installed])
        except NoSuchRelease as error:
            fail(str(error))
        except (CannotDraft, CannotResolve) as error:
            fail(str(error), Exit.NO_VERDICT)

    def old_requirements(self, result: Survey) -> list[str]:
        """For a pack whose pin has moved already, so that no manifest asks for an old release."""
        from regraft.manifests.policy import is_beyond
        from regraft.upgrade.current import declared
        from regraft.verify.libraries import old_requirement

        for spec in (pack.spec for pack in result.packs if "old" in pack.spec):
            name = spec["old"]["distribution"]
            if is_beyond(name + (declared(self.tree, name).specifier or ""), spec["old"]):
                return old_requirement(spec)
        return []

    def _with_draft(
        self, wanted: "Wanted", old: str | None, beside: list[str], taken: list[str]
    ) -> tuple[Survey, "Upgrade | None"]:
        from regraft.resolve.indexes import index_settings
        from regraft.upgrade.choosing import draft_for_project, upgrade_for, with_notice
        from regraft.upgrade.current import declared
        from regraft.upgrade.session import installer

        root, settings, tree = self.root, self.settings, self.tree
        asked = declared(tree, wanted.name)
        indexes = index_settings(root, tree, asked.manifests, trusted=self.resolver.trusted)
        name = normalise(wanted.name if wanted.name[0].isalpha() else f"lib-{wanted.name}")
        name += "-draft" * (name in taken)
        with installer(indexes, self.python) as tool:
            if (upgrade := upgrade_for(wanted, old, root, asked, tool)) is None:
                say(f"The project has {wanted.name}{asked.specifier}, so there is nothing to do.")
                return survey(root, Selection([], []), settings), None
            upgrade = upgrade._replace(beside=beside)
            say(upgrade.notice)
            with Progress() as progress:
                pack = draft_for_project(upgrade, name, root, tree, tool, progress)
        return with_notice(self._survey(pack), upgrade, pack), upgrade

    def _survey(self, pack: "Pack") -> Survey:
        with Progress() as progress:
            self.resolver.progress = progress
            return survey(
                self.root,
                Selection([pack], []),
                self.settings,
                partial=self.partial,
                progress=progress,
                resolver=self.resolver,
            )
