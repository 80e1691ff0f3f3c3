"""Files, cached contents and the list of models.

https://ai.google.dev/gemini-api/docs/migrate#files
"""

from __future__ import annotations

import ast

from regraft.api import Code, Project, Site, Value, edit, is_simple, literal, start_of
from regraft_gemini.guards import same_handlers
from regraft_gemini.mocks.seams import UPLOAD
from regraft_gemini.model.retired import model_name
from regraft_gemini.names import short
from regraft_gemini.prompts import contents
from regraft_gemini.prompts.shapes import origins
from regraft_gemini.rules.client import client
from regraft_gemini.settings import tools
from regraft_gemini.settings.config import Entry, as_dict, as_object, http_options
from regraft_gemini.snippets import helper
from regraft_gemini.syntax import rivals
from regraft_gemini.work import Held, Work, fill, keep_arguments, known_arguments

# Old function to the new method, and the keyword of its one argument.
LOOKUPS = {
    "get_model": ("models.get", "model"),
    "get_base_model": ("models.get", "model"),
    "get_file": ("files.get", "name"),
    "delete_file": ("files.delete", "name"),
    "CachedContent": ("caches.get", "name"),
    "CachedContent.get": ("caches.get", "name"),
}
LISTINGS = {"list_models": "models", "list_files": "files", "CachedContent.list": "caches"}
_STREAMS = ("io.BytesIO", "io.StringIO", "builtins.open", "streamlit.file_uploader")
_CACHE = (
    "model",
    "display_name",
    "system_instruction",
    "contents",
    "tools",
    "tool_config",
    "ttl",
    "expire_time",
)
_LAZY = '''
def when_read(listing: $Any) -> $Any:
    """Asks for nothing until the first item is wanted."""
    yield from listing()
'''


def _callee(site: Site) -> ast.expr:
    assert site.receiver is not None
    if site.via and site.receiver not in getattr(site.node, "args", ()):
        raise Held("usage_unmapped", "other code makes this call")
    return site.receiver


def _call(work: Work, method: str) -> None:
    work.add(edit.replace(_callee(work.site), client(work.site), f".{method}"))


def _request_config(work: Work, given: dict[str, ast.expr], entries: list[Entry]) -> None:
    if "request_options" in given and (options := http_options(work, given["request_options"])):
        entries = [*entries, Entry("http_options", options)]
    if entries:
        work.add(edit.add_item(work.site.node, "config=", as_dict(entries)))


def rewrite_lookup(work: Work) -> None:
    name = short(work.site.symbol) or ""
    method, keyword = LOOKUPS[name]
    given = known_arguments(work.site, "name", "request_options")
    if "name" not in given:
        raise Held("arguments_not_static")
    node = given["name"]
    found = origins(work.project, node)
    if any(str(literal(origin.node)).startswith("tunedModels/") for origin in found):
        raise Held("no_counterpart", "tuned models are gone from the Gemini API")
    objects = {origin.form == "old" for origin in found}
    if objects == {True}:
        work.wrap(node, "$x.name")
    elif True in objects and is_simple(node):
        work.wrap(node, 'getattr($x, "name", $x)')
    elif keyword == "model":
        model_name(work, node)
    _call(work, method)
    _request_config(work, given, [])
    keep_arguments(work, {node: keyword}, "name", "request_options")


def rewrite_listing(work: Work) -> None:
    site = work.site
    given = known_arguments(site, "page_size", "request_options")
    if site.via and not given:  # Other code calls the function, and got a generator from it.
        method = [client(work.site), f".{LISTINGS[short(site.symbol) or '']}.list"]
        work.add(edit.replace(_callee(site), "lambda: ", helper(_LAZY), "(", method, ")"))
        return
    _call(work, f"{LISTINGS[short(work.site.symbol) or '']}.list")
    _request_config(
        work, given, [Entry("page_size", given["page_size"])] if "page_size" in given else []
    )
    keep_arguments(work, {}, "page_size", "request_options")
    if not site.via and not _is_read_at_once(site):
        work.wrap(work.site.node, "$lazy(lambda: $x)", lazy=helper(_LAZY))


def _is_read_at_once(listing: Site) -> bool:
    """The old listing was a generator, which asked for nothing until it was read, and only once."""
    uses = [use for use in Value.made_by(listing).uses if use.op != "store"]
    if any(use.op == "escape" and use.member == "return" for use in uses):
        return True
    loops = [use for use in listing.consumers if use.op == "iterate"]
    return len(loops) == 1 and same_handlers(listing.project, listing.node, loops[0].node)


def rewrite_upload(work: Work) -> None:
    signature = ("path", "mime_type", "name", "display_name", "resumable")
    given, project = known_arguments(work.site, *signature), work.project
    if "path" not in given:
        raise Held("arguments_not_static")
    path = given["path"]
    entries = [Entry(name, given[name]) for name in signature[1:4] if name in given]
    found = origins(project, path)
    names = [literal(origin.node) for origin in found]
    is_stream = bool(found) and all((origin.name or "") in _STREAMS for origin in found)
    is_plain = bool(found) and all(isinstance(name, str) and name.isascii() for name in names)
    if not (is_stream or (is_plain and (is_simple(path) or isinstance(path, ast.Constant)))):
        work.add(edit.replace(_callee(work.site), helper(UPLOAD)))
        work.add(
            edit.add_item(
                work.site.node, client(work.site), before=min(given.values(), key=start_of)
            )
        )
        by_keyword = path not in getattr(work.site.node, "args", ())
        kept: dict[ast.expr, str | None] = {given[e.key or ""]: e.key for e in entries}
        keep_arguments(work, {path: "path" if by_keyword else None, **kept}, *signature)
        return
    # The old SDK named an upload after its file.
    if is_plain and "display_name" not in given:
        bare = not any(set(str(name)) & set("/\\") for name in names)
        entries.append(
            Entry("display_name", path if bare else fill("${os}.path.basename($x)", x=path))
        )
    _call(work, "files.upload")
    _request_config(work, given, entries)
    keep_arguments(work, {path: "file"}, *signature)


def _lifetime(work: Work, given: dict[str, ast.expr]) -> list[Entry]:
    entries = [Entry("expire_time", given["expire_time"])] if "expire_time" in given else []
    if (ttl := given.get("ttl")) is None:
        return entries
    found = origins(work.project, ttl)
    value: Code
    if (
        isinstance(seconds := literal(ttl), int)
        or (seconds := _written_duration(work.project, ttl)) is not None
    ):
        value = f'"{seconds}s"'
    elif all((origin.name or "").endswith("timedelta") for origin in found):
        value = fill('str(int($x.total_seconds())) + "s"', x=ttl)
    elif all(
        isinstance(literal(origin.node), int) or isinstance(origin.node, ast.BinOp)
        for origin in found
    ):
        value = fill('str($x) + "s"', x=ttl)
    else:
        raise Held("arguments_not_static", "`ttl` may be a number or a timedelta", cause=ttl)
    return [*entries, Entry("ttl", value)]


def rewrite_cache_create(work: Work) -> None:
    given = known_arguments(work.site, *_CACHE)
    if "model" not in given:
        raise Held("arguments_not_static")
    model_name(work, given["model"])
    entries = []
    for name, node in sorted(given.items(), key=lambda item: start_of(item[1])):
        if name == "contents":
            contents.convert_contents(work, node)
        elif name == "system_instruction":
            contents.convert_instruction(work, node)
        if name == "tools":
            if tools.has_functions(work.project, node):
                raise Held("tools_unknown", "a cache takes declarations, not functions", cause=node)
            entries.append(Entry(name, tools.convert_tools(work, node)))
        elif name == "tool_config":
            entries.append(Entry(name, tools.convert_tool_config(work, node)))
        elif name in _CACHE[1:4]:
            entries.append(Entry(name, node))
    config = as_object([*entries, *_lifetime(work, given)], "CreateCachedContentConfig")
    _call(work, "caches.create")
    work.add(edit.add_item(work.site.node, "config=", config))
    keep_arguments(work, {given["model"]: "model"}, *_CACHE)


def rewrite_resource_method(work: Work) -> None:
    """`file.delete()`, `cache.delete()`, and `cache.update()`, which refreshed the object."""
    site = work.site
    service, receiver = f"{site.kind}s", site.receiver
    assert receiver is not None
    if rivals(site) or (site.member, site.kind) not in (
        ("delete", "file"),
        ("delete", "cache"),
        ("update", "cache"),
    ):
        raise Held("no_counterpart", f"`{site.member}` has no counterpart")
    if site.member == "delete":
        work.add(
            edit.replace(
                site.node, client(work.site), f".{service}.delete(name=", receiver, ".name)"
            )
        )
        return
    if not isinstance(site.parent, ast.Expr) or not is_simple(receiver):
        raise Held("usage_unmapped")
    config = as_dict(_lifetime(work, known_arguments(site, "ttl", "expire_time")))
    new = "$x.expire_time = $client.caches.update(name=$x.name, config=$config).expire_time"
    work.add(
        edit.replace(site.parent, fill(new, x=receiver, client=client(work.site), config=config))
    )


def _written_duration(project: Project, node: ast.expr) -> int | None:
    """The seconds in a call such as `timedelta(minutes=5)`."""
    if not isinstance(node, ast.Call) or project.name(node.func) != "datetime.timedelta":
        return None
    units = {"days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}
    amounts = [(units.get(k.arg or ""), literal(k.value)) for k in node.keywords]
    known = [unit * amount for unit, amount in amounts if unit and isinstance(amount, int)]
    return sum(known) if len(known) == len(amounts) and not node.args else None
