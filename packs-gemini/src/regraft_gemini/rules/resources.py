"""Files, cached contents and the list of models.

https://ai.google.dev/gemini-api/docs/migrate#files
"""

from __future__ import annotations

import ast
from collections.abc import Mapping

from regraft.api import (
    Code,
    Hold,
    Project,
    Site,
    Value,
    edit,
    is_simple,
    keep_arguments,
    known_arguments,
    last_name,
    literal,
    parent,
    rule,
    same_catchers,
    text_of,
)
from regraft_gemini.names import client_method, old, short, signature
from regraft_gemini.rules import mocking
from regraft_gemini.rules.asked import REPLACEABLE, is_deferred, leave_for_rivals
from regraft_gemini.rules.client import client
from regraft_gemini.rules.config import (
    Entry,
    as_dict,
    as_object,
    model_name,
    read_config,
    request_options,
)
from regraft_gemini.rules.contents import Conversion
from regraft_gemini.rules.prompts import origins
from regraft_gemini.rules.tools import has_functions
from regraft_gemini.rules.writing import by_position, call_of, fill, helper, put_first

_STREAMS = ("io.BytesIO", "io.StringIO", "builtins.open", "streamlit.file_uploader")
_SECONDS = {"days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}


@rule(
    "mocks", use=old(*REPLACEABLE), when=lambda site: mocking.is_replaced(site) or is_deferred(site)
)
def own_function(site: Site) -> None:
    """A test replaces the function, or other code calls it, so the project gets one like it."""
    name, function = short(site.symbol) or "", site.node if site.op == "read" else site.receiver
    source, *parameters = REPLACEABLE[name]
    known_arguments(site, *parameters)
    if function is None or (site.via and not is_deferred(site) and by_position(site, function)):
        raise Hold("mock_unsupported", "other code makes the call that a test replaces")
    values = {"own_client": client(site), "method": _method(site)}
    own = helper(f"resources.{source}", called=mocking.own_name(site.project, name), **values)
    site.add(edit.replace(function, own))


@rule("catalogue", call=old("get_model", "get_base_model"))
@rule("files", call=old("get_file", "delete_file"))
@rule("caches", call=old("caching.CachedContent", "CachedContent.get"))
def look_up(site: Site) -> None:
    given = known_arguments(site, "name", "request_options")
    if "name" not in given:
        raise Hold("arguments_not_static")
    node, keyword = given["name"], "model" if site.makes == "model_info" else "name"
    found = origins(site.project, node)
    if any(str(literal(origin.node)).startswith("tunedModels/") for origin in found):
        raise Hold("no_counterpart", "tuned models are gone from the Gemini API")
    objects = {origin.form == "old" for origin in found}
    if objects == {True}:
        site.wrap(node, "$x.name")
    elif True in objects and is_simple(node):
        site.wrap(node, 'getattr($x, "name", $x)')
    elif keyword == "model":
        model_name(site, node)
    _call_client(site, request_options(site, given))
    keep_arguments(site, {node: keyword}, "name", "request_options")


@rule("catalogue", call=old("list_models"))
@rule("files", call=old("list_files"))
@rule("caches", call=old("CachedContent.list"))
def listing(site: Site) -> None:
    """The old listing was a generator, which asked for nothing until it was read."""
    given = known_arguments(site, "page_size", "request_options")
    lazy = helper("resources.when_read")
    if site.via and not given:
        site.add(edit.replace(_function(site), "lambda: ", call_of(lazy, _method(site))))
        return
    size = [Entry("page_size", given["page_size"])] if "page_size" in given else []
    _call_client(site, [*size, *request_options(site, given)])
    keep_arguments(site, {}, "page_size", "request_options")
    is_returned = any((u.op, u.member) == ("escape", "return") for u in Value.made_by(site).uses)
    loops = [use for use in site.consumers if use.op == "iterate"]
    if not (site.via or is_returned or (len(loops) == 1 and same_catchers(site, loops[0]))):
        site.wrap(site.node, "$lazy(lambda: $x)", lazy=lazy)


@rule("files", call=old("upload_file"))
def upload(site: Site) -> None:
    given = known_arguments(site, *signature(site))
    if "path" not in given:
        raise Hold("arguments_not_static")
    path, found = given["path"], origins(site.project, given["path"])
    options = {given[name]: name for name in ("mime_type", "name", "display_name") if name in given}
    entries = [Entry(name, node) for node, name in options.items()]
    names = [text_of(origin.node) for origin in found]
    is_stream = found and all(o.name in _STREAMS and _is_at_start(site, o.node) for o in found)
    is_plain = found and is_simple(path) and all(name and name.isascii() for name in names)
    if not (is_stream or is_plain):
        site.add(edit.replace(_function(site), helper("resources.upload_by_content")))
        put_first(site, given, client(site))
        keyword = None if by_position(site, path) else "path"
        keep_arguments(site, {path: keyword, **options}, *signature(site))
        return
    if is_plain and "display_name" not in given:  # The old SDK named an upload after its file.
        is_bare = not any(set(str(name)) & set("/\\") for name in names)
        entries.append(
            Entry("display_name", path if is_bare else fill("${os}.path.basename($x)", x=path))
        )
    _call_client(site, entries)
    keep_arguments(site, {path: "file"}, *signature(site))


def _is_at_start(site: Site, stream: ast.AST) -> bool:
    """The old SDK sent all of a stream, wherever the program had read or written up to."""
    methods = {last_name(parent(use)) for use in site.project.reaches(stream)}
    is_filled_later = isinstance(stream, ast.Call) and not stream.args
    return "seek" in methods or not (is_filled_later or methods & {"read", "write"})


@rule("files", call="file.to_dict")
def file_as_dict(site: Site) -> None:
    """The same JSON, in which the size was a string."""
    if not is_simple(site.receiver) or site.receiver is None:
        raise Hold("argument_not_movable", "put the file into a variable first")
    new = '{**$x.to_json_dict(), "size_bytes": str($x.size_bytes)}'
    site.add(edit.replace(site.node, fill(new, x=site.receiver)))
    leave_for_rivals(site)


@rule("caches", call=old("CachedContent.create"))
def create_cache(site: Site) -> None:
    given = known_arguments(site, *signature(site))
    if "model" not in given:
        raise Hold("arguments_not_static")
    if "tools" in given and has_functions(site.project, given["tools"]):
        raise Hold(
            "tools_unknown", "a cache takes declarations, not functions", cause=given["tools"]
        )
    model_name(site, given["model"])
    entries = []
    for name, node in given.items():
        if name == "contents":
            Conversion(site.project).contents(node).give_to(site)
        is_kept = name in ("contents", "display_name")
        entries += [Entry(name, node)] if is_kept else read_config(site, {name: node}).entries
    config = as_object([*entries, *_lifetime(site, given)], "CreateCachedContentConfig")
    site.add(
        edit.replace(_function(site), _method(site)), edit.add_item(site.node, "config=", config)
    )
    keep_arguments(site, {given["model"]: "model"}, *signature(site))


@rule("files", call="file.delete")
@rule("caches", call="cache.delete")
def delete(site: Site) -> None:
    new = f"$client.{site.kind}s.delete(name=$x.name)"
    site.add(edit.replace(site.node, fill(new, client=client(site), x=site.receiver or "")))
    leave_for_rivals(site)


@rule("caches", call="cache.update")
def update_cache(site: Site) -> None:
    """The old method also refreshed the object."""
    if not isinstance(site.parent, ast.Expr) or not is_simple(site.receiver):
        raise Hold("usage_unmapped")
    config = as_dict(_lifetime(site, known_arguments(site, "ttl", "expire_time")))
    new = "$x.expire_time = $client.caches.update(name=$x.name, config=$config).expire_time"
    values = {"x": site.receiver or "", "client": client(site), "config": config}
    site.add(edit.replace(site.parent, fill(new, **values)))
    leave_for_rivals(site)


def _function(site: Site) -> ast.expr:
    if site.receiver is None or (site.via and not by_position(site, site.receiver)):
        raise Hold("usage_unmapped", "other code makes this call")
    return site.receiver


def _method(site: Site) -> Code:
    return [client(site), f".{client_method(short(site.symbol))}"]


def _call_client(site: Site, config: list[Entry]) -> None:
    site.add(edit.replace(_function(site), _method(site)))
    site.add(edit.add_item(site.node, "config=", as_dict(config)) if config else None)


def _lifetime(site: Site, given: Mapping[str, ast.expr]) -> list[Entry]:
    entries = [Entry("expire_time", given["expire_time"])] if "expire_time" in given else []
    if (ttl := given.get("ttl")) is None:
        return entries
    found = origins(site.project, ttl)
    if (seconds := _written_seconds(site.project, ttl)) is not None:
        template = f'"{seconds}s"'
    elif all((origin.name or "").endswith("timedelta") for origin in found):
        template = 'str(int($x.total_seconds())) + "s"'
    elif all(isinstance(literal(o.node), int) or isinstance(o.node, ast.BinOp) for o in found):
        template = 'str($x) + "s"'
    else:
        raise Hold("arguments_not_static", "`ttl` may be a number or a timedelta", cause=ttl)
    return [*entries, Entry("ttl", fill(template, x=ttl))]


def _written_seconds(project: Project, node: ast.expr) -> int | None:
    """A number, or the seconds in a call such as `timedelta(minutes=5)`."""
    if not isinstance(node, ast.Call) or project.name(node.func) != "datetime.timedelta":
        return value if isinstance(value := literal(node), int) else None
    amounts = [(_SECONDS.get(k.arg or ""), literal(k.value)) for k in node.keywords]
    known = [unit * amount for unit, amount in amounts if unit and isinstance(amount, int)]
    return sum(known) if len(known) == len(amounts) and not node.args else None
