"""Which uses stay as they are, because nothing replaces them exactly on every Python in use."""

from __future__ import annotations

import ast
from fnmatch import fnmatchcase

from regraft.api import (
    Hold,
    Index,
    Project,
    Site,
    edit,
    is_pinned,
    last_name,
    parent,
    remembered,
    rule,
    statement_of,
    text_of,
)
from regraft_stdlib import functions, packages
from regraft_stdlib.branches import is_for_older_pythons, is_optional

# Modules that stay, but that programs take from a compatibility module of their own.
PASSED_ON = ("configparser", "unittest", "ssl")
# Ops that only carry a name along. The place where it is spelt answers for it.
_PASSING = ("store", "escape", "pass", "catch")
_ERRORS = ("DistutilsError", "DistutilsFileError", "DistutilsInternalError")


def _module(site: Site) -> str:
    return (site.symbol or "").partition(".")[0]


def _backport(site: Site) -> str | None:
    found: str | None = site.project.tables.spec["data"]["backports"].get(_module(site))
    return found


def _is_too_new(site: Site) -> bool:
    name = site.symbol or f"{site.kind}.{site.member}"
    lowest = site.project.lowest_python(site.path)
    return lowest is not None and any(
        lowest < tuple(map(int, version.split(".")))
        for version, patterns in site.project.tables.spec["data"]["since"].items()
        if any(fnmatchcase(name, pattern) for pattern in patterns)
    )


def _builds_the_project(site: Site) -> bool:
    """`setup.py`, or a module that gives it commands."""
    project, path = site.project, site.path
    scripts = project.importers(path) if path in project.mentioning("cmdclass") else []
    return all(found.rpartition("/")[2] == "setup.py" for found in scripts or [path])


def _patched_names(project: Project) -> set[str | None]:
    patches = (s for s in project.sites_for(string="*") if (s.member or "").startswith("patch"))
    return {site.symbol for site in (*patches, *project.sites_for(write="*"))}


def _is_patched(site: Site) -> bool:
    return not site.project.decide(_patched_names).isdisjoint({site.symbol, _module(site)})


def _patched_on_the_way(project: Project) -> set[str | None]:
    """`compat.quote(...)` meets a patch of `compat.quote`, which a direct import would not."""
    borrowed = {
        site.symbol
        for site in project.sites_for(call="*")
        if isinstance(site.receiver, ast.Attribute) and site.imports
        if site.imports[0].symbol == site.symbol and site.imports[0].path != site.path
    }
    return borrowed & project.decide(_patched_names)


def _is_offered(site: Site) -> bool:
    """Whether it is an import that `__all__` lists."""
    alias, module = site.node, site.project.module(site.path)
    if not isinstance(alias, ast.alias) or not isinstance(site.parent, ast.ImportFrom):
        return False
    lines = (line for line in getattr(module, "body", []) if isinstance(line, ast.Assign))
    listed = (line.value for line in lines if last_name(line.targets[0]) == "__all__")
    return (alias.asname or alias.name) in (text_of(n) for v in listed for n in ast.walk(v))


def _has_replacement(site: Site) -> bool:
    method = site.project.tables.method(site.symbol)
    is_renamed = method and method.to
    if _is_too_new(site) or (method and method.needs and _builds_the_project(site)):
        return False
    if any(is_optional(found.node) and found.symbol != site.symbol for found in site.imports):
        return False  # The program tests for the module, so that has to stay.
    if is_renamed:
        return site.op != "write" and site.symbol not in site.project.decide(_patched_on_the_way)
    if _is_patched(site) or any(map(_is_offered, (site, *site.imports))):
        return False  # Only a new name can be patched or passed on in place of the old one.
    if site.symbol in functions.HELPERS:
        return True
    if site.op != "call" or not site.direct or any(is_optional(i.node) for i in site.imports):
        return False
    if _module(site) == "pkg_resources":
        return packages.replacement(site) is not None
    if method is None or site.project.catches(site.node, *_ERRORS, broadly=False):
        return False
    given = site.arguments(method.signature)
    is_used = not isinstance(site.parent, ast.Expr)
    return (
        not (given.extra or given.mappings)
        and list(given.named) == list(method.signature)
        and not (is_used and site.symbol in site.project.tables.spec["data"]["statements"])
    )


def _users(project: Project) -> Index[Site]:
    uses = (site for site in project.sites if site.op not in ("import", *_PASSING))
    return Index(uses, lambda site: site.imports)


def _kept_parts(project: Project) -> set[str]:
    """The parts of `pkg_resources` whose names work only together, and of which one stays."""
    uses = (s for s in project.sites_for(use="pkg_resources.*") if s.op not in _PASSING)
    live = (site for site in uses if site.op != "import" and not is_for_older_pythons(site))
    return {part for s in live if not _has_replacement(s) for part in packages.parts_tied_to(s)}


@remembered
def _stays(site: Site) -> bool:
    if packages.part_of(site) in site.project.decide(_kept_parts):
        return True
    if site.op != "import" or _has_replacement(site):
        return not _has_replacement(site)
    users = site.project.decide(_users).under([site])
    if users:
        return any(is_for_older_pythons(user) or _stays(user) for user in users)
    # With no use, a name may be there for other projects, and an optional import is a test.
    is_passed_on = isinstance(site.parent, ast.ImportFrom) and _passes_names_on(site)
    return is_passed_on or is_optional(site.node) or _is_tried(site)


def _is_tried(site: Site) -> bool:
    line = statement_of(site.node)
    return isinstance(above := parent(line), ast.Try) and line in above.body


def _passes_names_on(site: Site) -> bool:
    project, line = site.project, getattr(site.node, "lineno", 1)
    is_marked = "noqa" in project.text(project.module(site.path) or site.node).split("\n")[line - 1]
    is_front = site.path.endswith("__init__.py")
    return is_marked or is_front or _is_offered(site) or bool(project.importers(site.path))


def _is_the_project_s_own(site: Site) -> bool:
    """A module beside a script, or at the top, comes before the standard library."""
    folder, paths = site.path[: site.path.rfind("/") + 1], site.project.paths
    folders = ["", "src/", *[folder] * (f"{folder}__init__.py" not in paths)]
    names = (f"{f}{_module(site)}{end}" for f in folders for end in (".py", "/__init__.py"))
    return any(name in paths for name in names)


def _is_left_alone(site: Site) -> bool:
    is_supplied = _module(site) == "distutils" and _builds_the_project(site)  # By setuptools.
    is_fine = is_supplied or _is_the_project_s_own(site) or is_for_older_pythons(site)
    return is_fine or site.op in _PASSING or site.symbol in PASSED_ON or _is_no_test_case(site)


def _is_no_test_case(site: Site) -> bool:
    """Other libraries have an `assert_` too, as lxml's schemas do."""
    if site.kind != "test_case" or site.receiver is None:
        return False
    found = site.project.types.of(site.receiver)
    return all(t.is_known and t.name and "test" not in t.name.lower() for t in found)


@rule(use="*", when=_is_left_alone)
def left_alone(site: Site) -> None:
    """It does not fail on a new Python."""


@rule("backports", use="*", when=lambda site: _backport(site) and _stays(site))
def keep(site: Site) -> None:
    if _builds_the_project(site):
        raise Hold("needed_to_build", f"On a new Python, the build needs `{_backport(site)}`.")
    site.needs(_backport(site) or "")
    if _module(site) == "pkg_resources" and is_pinned(site.project, "setuptools", "<66.1"):
        message = "The `pkg_resources` of the pinned setuptools fails on Python 3.12."
        raise Hold("removed_from_python", message, "Require `setuptools>=66.1,<82`, and run again.")
    if site.op == "import" or not site.imports:
        site.warn("kept_with_a_backport")


@rule(use="*", when=_is_too_new)
def too_new(site: Site) -> None:
    if site.symbol == "importlib.metadata.entry_points" and not functions.group_taken(site):
        return
    raise Hold("successor_is_too_new")


@rule(import_="*", when=_backport)
def no_longer_needed(site: Site) -> None:
    method = site.project.tables.method(site.symbol)
    if method and method.to:
        site.decline()
    site.add(edit.drop_import(site.node))
