"""`pkg_resources`: versions, entry points and the data files of a package.

https://importlib-resources.readthedocs.io/en/latest/migration.html
"""

from __future__ import annotations

import ast
import re

from regraft.api import (
    Code,
    Edit,
    Project,
    Site,
    call_taking,
    code,
    edit,
    last_name,
    literal,
    parent,
    rule,
    text_of,
)

_FILE = "${importlib.resources}.files($package).joinpath($name)"
_RESOURCES = {
    "resource_filename": f"str({_FILE})",
    "resource_string": f"{_FILE}.read_bytes()",
    "resource_stream": f'{_FILE}.open("rb")',
    "resource_isdir": f"{_FILE}.is_dir()",
    "resource_exists": f"${{os}}.path.exists(str({_FILE}))",
    "resource_listdir": f"[entry.name for entry in {_FILE}.iterdir()]",
}
_FINDING_FILES = ("register_loader_type", "get_provider", "set_extraction_path", "ResourceManager")
# What may be done with each kind of value, as an op and a member, for it to be the same in both.
_SAME: dict[str, set[tuple[str, str | None]]] = {
    "distribution": {("read", "version")},
    "entry_points": {("iterate", None)},
    "entry_point": {("read", "name"), ("call", "load")},
}


def _name(site: Site) -> str:
    return (site.symbol or "").removeprefix("pkg_resources.")


def part_of(site: Site) -> str | None:
    if not (site.symbol or "").startswith("pkg_resources."):
        return None
    return "files" if _name(site) in _RESOURCES else "distributions"


def parts_tied_to(site: Site) -> list[str]:
    """What must stay with this use: its errors and versions, or the files that it redirects."""
    if _name(site).startswith(_FINDING_FILES):
        return ["files"]
    is_alone = _name(site) in (*_RESOURCES, "declare_namespace")
    return [] if is_alone else ["distributions"]


def replacement(site: Site) -> Edit | None:
    """The edit for a call, or None if it would not do the same."""
    call, name = site.node, _name(site)
    assert isinstance(call, ast.Call)
    if any(isinstance(given, ast.Starred) for given in call.args):
        return None
    if name in _RESOURCES and len(call.args) == 2:
        return _resource(site, *call.args)
    if not all(map(_is_the_same, site.group.sites)):
        return None
    if name == "iter_entry_points":
        return _entry_points(site)
    is_lookup = name in ("get_distribution", "require") and len(call.args) == 1
    return _version(site, call.args[0]) if is_lookup else None


def _is_the_same(site: Site) -> bool:
    if site.kind not in _SAME or site.op == "store":
        return True
    has_arguments = site.op == "call" and any(site.arguments())
    return (site.op, site.member) in _SAME[site.kind] and not has_arguments


def _entry_points(site: Site) -> Edit | None:
    given = site.arguments(["group", "name"])
    if given.mappings or any(
        o.is_none for n in given.named.values() for o in site.project.origins(n)
    ):
        return None
    template = "group=$group, name=$name" if "name" in given.named else "group=$group"
    new = code(f"${{importlib.metadata}}.entry_points({template})", **given.named)
    takers = (call_taking(use.node) for use in site.group.sites if use.kind == "entry_points")
    is_stepped = any(call and last_name(call.func) == "next" for call in takers)
    return edit.replace(site.node, ("iter(", new, ")") if is_stepped else new)


def _version(site: Site, wanted: ast.expr) -> Edit | None:
    """Only a plain name can be looked up, where `pkg_resources` also took a requirement."""
    texts = (text_of(origin.node) or "" for origin in site.project.origins(wanted))
    is_own = getattr(wanted, "id", "") in ("__name__", "__package__")
    if not is_own and not all(re.fullmatch(r"[\w.-]+", text) for text in texts):
        return None
    found: ast.AST | None = site.node
    if _name(site) == "require":  # The distribution comes first, and then what it depends on.
        is_first = literal(getattr(site.parent, "slice", None)) == 0
        found = site.parent if is_first else None
    above = parent(found) if found else None
    if isinstance(above, ast.Attribute) and above.attr == "version":
        return edit.replace(above, code("${importlib.metadata}.version($name)", name=wanted))
    new = code("${importlib.metadata}.distribution($name)", name=wanted)
    return edit.replace(site.node, new) if _name(site) == "get_distribution" else None


def _resource(site: Site, anchor: ast.expr, name: ast.expr) -> Edit | None:
    package = _package(site, anchor)
    if package is None:
        return None
    template = _RESOURCES[_name(site)]
    if _name(site) == "resource_filename" and _ends_in_a_slash(site, name):
        template = "${os}.path.join(str(${importlib.resources}.files($package)), $name)"
    if not _is_relative(site.project, name):
        template = template.replace("$name", '$name.lstrip("/")')
    return edit.replace(site.node, code(template, package=package, name=name))


def _is_relative(project: Project, name: ast.AST) -> bool:
    """A name with a leading slash was inside the package too, and would now be absolute."""
    starts = (text_of(_start_of(project, origin.node)) for origin in project.origins(name))
    return all(start is not None and not start.startswith(("/", "{", "%")) for start in starts)


def _start_of(project: Project, text: ast.AST) -> ast.AST:
    match text:
        case ast.JoinedStr([start, *_]) | ast.BinOp(start):
            return _start_of(project, start)
        case ast.Call(ast.Attribute(start, "format")):
            return _start_of(project, start)
        case ast.Call(callee, [start, *_]) if project.name(callee) == "os.path.join":
            return _start_of(project, start)
    return project.constant(text) or text


def _ends_in_a_slash(site: Site, name: ast.expr) -> bool:
    """`joinpath` drops it, and programs add a file's name to such a path."""
    ends = (getattr(o.node, "values", [o.node])[-1] for o in site.project.origins(name))
    return any((text_of(end) or "").endswith("/") for end in ends)


def _package(site: Site, anchor: ast.expr) -> Code | None:
    """Before Python 3.12, `files` takes only a package, and not a module in it."""
    project = site.project
    folder, _, file = site.path.rpartition("/")
    match anchor:
        case ast.Name("__name__") if file != "__init__.py":
            is_script = file == "__main__.py" or site.path in project.mentioning("__main__")
            is_inside = f"{folder}/__init__.py" in project.paths and not is_script
            return "__package__" if is_inside else None
        case ast.Name("__name__" | "__package__"):
            return anchor
    text = text_of(project.constant(anchor))
    if text is None:
        return None
    place, paths = "/" + text.replace(".", "/"), [f"/{path}" for path in project.paths]
    if any(path.endswith(f"{place}.py") for path in paths):
        return f'"{text.rpartition(".")[0]}"' if "." in text else None
    is_ours = any(f"/{text.partition('.')[0]}/" in path for path in paths)
    takes_modules = (project.lowest_python(site.path) or (3, 12)) >= (3, 12)
    return anchor if "." not in text or is_ours or takes_modules else None


@rule("pkg-resources", call="pkg_resources.{resource_*,get_distribution,require,iter_entry_points}")
def through_importlib(site: Site) -> None:
    site.add(replacement(site))


@rule("pkg-resources", read="pkg_resources.DistributionNotFound")
def not_found(site: Site) -> None:
    """It is spelt like the calls that raise it."""
    if not site.direct or not isinstance(site.node, ast.Attribute):
        site.decline()
    site.add(edit.replace(site.node, code("${importlib.metadata}.PackageNotFoundError")))
