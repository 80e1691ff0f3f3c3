"""Removed functions and methods whose replacement is more than a new name."""

from __future__ import annotations

import ast

from regraft.api import (
    Hold,
    Site,
    code,
    edit,
    joined,
    known_arguments,
    last_name,
    literal,
    load_helper,
    parent,
    rule,
    text_of,
)

HELPERS = ("distutils.util.strtobool", "imp.load_source", "ssl.wrap_socket")
_HOME = "regraft_stdlib.helpers.removed"
_SAME_MODULE = ["configparser.SafeConfigParser", "locale.format"]
_LISTERS = ("pkgutil.iter_modules", "pkgutil.walk_packages")
_LOADING = {
    "unittest.makeSuite": "loadTestsFromTestCase",
    "unittest.findTestCases": "loadTestsFromModule",
    "unittest.getTestCaseNames": "getTestCaseNames",
}


@rule("distutils", use="distutils.util.strtobool")
@rule("distutils", call="distutils.dir_util.copy_tree")
@rule("imp", use="imp.load_source")
@rule("certificates", use="ssl.wrap_socket")
def kept_as_a_helper(site: Site) -> None:
    node = site.receiver if site.op == "call" else site.node
    if site.op == "import":
        site.add(edit.drop_import(site.node))
    elif site.op in ("string", "write"):
        raise Hold("removed_from_python", "A test replaces it, and it is no longer there.")
    elif node and site.direct:
        site.add(edit.replace(node, load_helper(_HOME, (site.symbol or "").rpartition(".")[2])))


@rule("renamed", call=_SAME_MODULE, read=_SAME_MODULE, subclass=_SAME_MODULE)
def through_its_module(site: Site) -> None:
    """The import is right as it is, also where another file chooses it for Python 2."""
    node = site.receiver if site.op == "call" else site.node
    method = site.project.tables.method(site.symbol)
    if not (isinstance(node, ast.Attribute) and site.direct and method and method.to):
        site.decline()
    site.add(edit.rename_member(node, method.to.rpartition(".")[2]))


@rule("unittest", use=list(_LOADING))
def through_a_loader(site: Site) -> None:
    if site.op == "import":
        site.add(edit.drop_import(site.node))
        return
    if site.op != "call" or not site.direct:
        raise Hold("removed_from_python", advice="Use a method of `unittest.TestLoader`.")
    given = known_arguments(site, "tests", "prefix")
    if "prefix" in given and text_of(given["prefix"]) != "test":
        raise Hold("removed_from_python", advice="Set `testMethodPrefix` on a `TestLoader`.")
    call = f"${{unittest}}.TestLoader().{_LOADING[site.symbol or '']}($tests)"
    site.add(edit.replace(site.node, code(call, tests=given["tests"])))


@rule("unittest", call="test_case.assertDictContainsSubset")
def subset(site: Site) -> None:
    """The usual replacements compare views or merged dicts, which not every mapping allows."""
    call = site.node
    assert isinstance(call, ast.Call) and site.receiver
    first = next(iter((*call.args, *(keyword.value for keyword in call.keywords))), None)
    site.add(edit.replace(call.func, load_helper(_HOME, "assert_has_items")))
    site.add(edit.add_item(call, site.project.text(site.receiver), before=first))


@rule(use="{test_case,parser}", when=lambda site: _is_another_library_s(site))
def same_name_elsewhere(site: Site) -> None:
    """numpy's `assert_` is a function, and `MimeTypes` still has `readfp`."""


def _is_another_library_s(site: Site) -> bool:
    found = site.project.types.of(site.receiver) if site.receiver else ()
    is_module = any(known.is_class and "Case" not in (known.name or "Case") for known in found)
    return is_module or any("mimetypes" in (known.name or "") for known in found)


@rule("certificates", call="urllib.request.urlopen")
def trusted_certificates(site: Site) -> None:
    given = site.arguments().named
    trusted = {name: given[name] for name in ("cafile", "capath") if name in given}
    if "context" in given:
        raise Hold("removed_from_python", advice="Put the certificates into the context.")
    site.add(edit.remove_item(given[n]) for n in ("cafile", "capath", "cadefault") if n in given)
    if trusted:
        keywords = joined([f"{name}=", value] for name, value in trusted.items())
        context = code("context=${ssl}.create_default_context($all)", all=keywords)
        site.add(edit.add_item(site.node, context))


def group_taken(site: Site) -> tuple[ast.AST, ast.expr] | None:
    """`entry_points()["name"]` or `entry_points().get("name", [])`, and that name."""
    above = site.parent
    if isinstance(above, ast.Subscript) and not isinstance(literal(above.slice), int):
        return above, above.slice
    call = parent(above) if above and last_name(above) == "get" else None
    if isinstance(call, ast.Call) and call.args and getattr(call.args[-1], "elts", None) == []:
        return call, call.args[0]
    return None


@rule("renamed", call="importlib.metadata.entry_points")
def entry_points_by_group(site: Site) -> None:
    """With no argument it gave a dict of groups."""
    project = site.project
    if getattr(site.node, "keywords", None):
        return
    if taken := group_taken(site):
        site.add(edit.replace(taken[0], site.receiver or "", "(group=", taken[1], ")"))
        return
    members = {last_name(parent(node)) for node in (site.node, *project.reaches(site.node))}
    if members & {"get", "items", "keys", "values"} and "select" not in members:
        raise Hold("removed_from_python", advice="Use `entry_points(group=...)`.")


@rule("renamed", call="finder.find_module")
def loader_of_a_listed_module(site: Site) -> None:
    """A module that `pkgutil` has just listed is surely found, so its spec is not None."""
    project, given = site.project, site.arguments().extra
    names = [name for node in (site.receiver, *given) if node for name in project.definitions(node)]
    targets = {parent(name) for name in names}
    loop = parent(targets.pop() or site.node) if len(targets) == 1 and len(names) == 2 else None
    lister = getattr(getattr(loop, "iter", None), "func", None)
    if lister is None or project.name(lister) not in _LISTERS:
        site.decline()
    site.add(edit.rename_member(site.node, "find_spec"))
    site.wrap(site.node, "$x.loader")


@rule("no-counterpart", declare="finder.find_module")
def finder_of_the_old_kind(site: Site) -> None:
    """Python 3.12 passes over such a finder without a word."""
    cls, project = site.parent, site.project
    is_installed = project.mentioning("meta_path") or project.mentioning("path_hooks")
    if (
        is_installed
        and isinstance(cls, ast.ClassDef)
        and not project.types.member(cls, "find_spec")
    ):
        raise Hold("removed_from_python", "Imports no longer call it.", "Define `find_spec` too.")
