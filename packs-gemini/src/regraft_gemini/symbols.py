"""Imports, classes and enums: names that only need another spelling."""

from __future__ import annotations

import ast
from collections.abc import Callable

from regraft.api import (
    Code,
    Import,
    Project,
    Site,
    Value,
    call_taking,
    edit,
    method_of,
    parent,
    statement_of,
)
from regraft_gemini import mocking
from regraft_gemini.chat import chat_forms
from regraft_gemini.chat.chat_class import chat_class
from regraft_gemini.enums import ENUMS
from regraft_gemini.index import mentions
from regraft_gemini.kinds import FUNCTION_KINDS
from regraft_gemini.model import forms
from regraft_gemini.model.model_class import model_class
from regraft_gemini.module_values import meant_for_another
from regraft_gemini.names import (
    CLASSES,
    CONSTRUCTORS,
    ENUM_CLASSES,
    EVER_PUBLIC,
    NEW_TYPES,
    OLD,
    PALM,
    STOPS,
    enum_member,
    short,
)
from regraft_gemini.results.stream_class import stop_error
from regraft_gemini.rules.client import GeminiClients, client
from regraft_gemini.settings import config
from regraft_gemini.settings.tools import convert_schema
from regraft_gemini.work import Held, Work, fill, known_arguments

_NEW_MODULE = Import("google", "genai")
_NEW_TYPES = Import("google.genai", "types")
_REPLACED = (*CONSTRUCTORS, *FUNCTION_KINDS, *STOPS, "ChatSession", "configure", "delete_file")


def new_type(name: str) -> str | None:
    """The name under `google.genai.types` of an old class, enum or enum member."""
    owner, _, member = name.rpartition(".")
    if owner in ENUM_CLASSES:
        known = member in ENUMS[ENUM_CLASSES[owner]].values() or member in (
            "OFF",
            "HARM_CATEGORY_CIVIC_INTEGRITY",
        )
        member = "BLOCKED_REASON_UNSPECIFIED" if member == "BLOCK_REASON_UNSPECIFIED" else member
        return f"{ENUM_CLASSES[owner]}.{member}" if known else None
    return CLASSES.get(name) or ENUM_CLASSES.get(name)


def refuse_unknown(site: Site) -> Held:
    name, first = short(site.symbol) or "", (site.symbol or "").removeprefix(f"{OLD}.")
    if name.partition(".")[0] in PALM:
        return Held("palm_api")
    if first.isidentifier() and first not in EVER_PUBLIC and first[0] != "_" and site.op != "write":
        message = f"this line was already broken: google-generativeai never had `{first}`"
        return Held("value_never_valid", message)
    return Held("no_counterpart", f"`{name}` has no counterpart in google-genai")


def rewrite_import(work: Work) -> None:
    site, name = work.site, short(work.site.symbol) or ""
    alias = site.node
    assert isinstance(alias, ast.alias)
    guarded = isinstance(parent(statement_of(alias)), ast.Try)
    exported = site.path.endswith("__init__.py") or site.path in mentions(work.project, "__all__")
    unused = not work.project.reads(alias) and not guarded and not (exported and new_type(name))
    if site.imports or unused or alias.name == "*" or name in _REPLACED:
        if guarded and not site.imports and name in CONSTRUCTORS:
            work.add(edit.move_import(alias, _NEW_MODULE))
        elif name in ("", "protos", *_REPLACED) or new_type(name):
            work.add(edit.drop_import(alias))
        else:
            raise refuse_unknown(site)
    elif site.symbol == OLD:
        # Only this form fails for None in `sys.modules`, once the package has been imported.
        hidden = "sys.modules" in work.project.decide(mocking.ways_patched)
        work.add(edit.move_import(alias, "google.genai" if hidden else _NEW_MODULE))
    elif site.symbol == f"{OLD}.types":
        work.add(edit.move_import(alias, _NEW_TYPES))
    elif name in ("", "protos") or (new_type(name) and alias.asname):
        work.add(edit.drop_import(alias))
    elif new := new_type(name):
        work.add(edit.move_import(alias, Import(NEW_TYPES, new)))
    else:
        raise refuse_unknown(site)


def respell(work: Work, node: ast.expr, new: str) -> None:
    """Write a class of `google.genai.types` in the style of the old name."""
    root = node
    while isinstance(root, ast.Attribute) and short(work.project.name(root.value)) is not None:
        root = root.value
    origin = work.project.name(root)
    site = work.site
    own_import = bool(site.imports) and not site.imports[0].imports
    alias = site.imports[0].node if own_import else None
    plain = isinstance(alias, ast.alias) and alias.name != "*"
    moved = origin == f"{OLD}.types" or (
        bool(known := new_type(short(origin) or ""))
        and f"{new}.".startswith(f"{known}.")
        and not getattr(alias, "asname", None)
    )
    if not site.direct and origin == OLD:
        work.add(edit.replace(node, root, f".types.{new}"))
    elif not site.direct and root is node:
        return  # A variable holds the class, and is given the new one where it is assigned.
    elif plain and moved and isinstance(root, ast.Name):
        work.add(edit.rename(node, f"{NEW_TYPES}.{new}"))
    else:
        work.add(edit.replace(node, fill(f"$types.{new}")))


def rewrite_annotation(work: Work) -> None:
    site, name = work.site, short(work.site.symbol)
    family = Value.made_by(site)
    new: Code
    if name == "GenerativeModel":
        is_object = family.decide(forms.model_form) == "object"
        new = _own_class(work, forms.constructors(family), model_class) if is_object else "str"
    elif family.decide(chat_forms.chat_is_native):
        is_async = any(method_of(send).endswith("_async") for send in family.calls(*forms.SENDS))
        new = Import("google.genai.chats", "AsyncChat" if is_async else "Chat")
    else:
        new = _own_class(work, chat_forms.chat_starts(family), chat_class)
    work.joins += family.makers
    work.add(edit.replace(site.node, new))


def _own_class(work: Work, makers: list[Site], write: Callable[[Project, Code], Code]) -> Code:
    """Each module that makes such objects has its own class, so others cannot name one."""
    here = any(maker.path == work.site.path for maker in makers)
    if here and work.project.decide(GeminiClients).is_used_in(work.site.path):
        return write(work.project, client(work.site))
    return Import("typing", "Any")


def rewrite_class_call(work: Work) -> None:
    site, name = work.site, short(work.site.symbol) or ""
    new = CLASSES[name]
    assert site.receiver is not None
    if name == "RequestOptions":
        _request_options(work)
        return
    arguments = site.arguments(config.GENERATION_FIELDS if name == "GenerationConfig" else ())
    if arguments.extra:
        raise Held("arguments_not_static", f"the new `{new}` takes keywords only")
    for keyword, node in arguments.named.items():
        if name == "GenerationConfig" and node in getattr(site.node, "args", ()):
            work.add(edit.set_keyword(node, keyword))
        elif keyword in ("type_", "format_"):
            work.add(edit.set_keyword(node, keyword[:-1]))
        if keyword == "response_schema":
            config.note_schema(work, node)
        elif keyword in ("parameters", "properties", "items", "function_declarations"):
            for origin in work.project.origins(node):
                inner = work.project.items(origin) if origin.form == "list" else []
                if any(item.form == "function" for item in inner):
                    raise Held("tools_unknown", "the new `Tool` takes no functions", cause=node)
                convert_schema(work, origin)
    respell(work, site.receiver, new)


def rewrite_stop_call(work: Work) -> None:
    site = work.site
    assert site.receiver is not None
    work.add(edit.replace(site.receiver, stop_error(work.project, short(site.symbol) or "")))


def _request_options(work: Work) -> None:
    """This form turned the retry of 503 off, where a plain dict kept it."""
    site = work.site
    given = known_arguments(site, "retry", "timeout")
    if "retry" in given:
        raise Held("request_options_unsupported")
    assert site.receiver is not None
    respell(work, site.receiver, "HttpOptions")
    if "timeout" in given:
        seconds = given["timeout"]
        work.add(edit.replace(seconds, config.timeout_code(work.project, seconds)))
        if not config.is_long_enough(work.project.origins(seconds)):
            work.add(edit.add_item(site.node, f"headers={config.LONG_DEADLINE}"))
    work.add(edit.add_item(site.node, 'retry_options={"attempts": 1}'))


def rewrite_name(work: Work) -> None:
    """A class, an enum or a member, read or used as an annotation."""
    site, name = work.site, short(work.site.symbol) or ""
    node = site.node
    assert isinstance(node, ast.expr)
    owner, _, last = name.rpartition(".")
    member = enum_member(f"{OLD}.{owner}")
    if name in STOPS:
        work.add(edit.replace(node, stop_error(work.project, name)))
    elif name == "__version__":
        work.add(edit.replace(node, fill("$genai.__version__")))
    elif member is not None and last in ("name", "value") and new_type(owner):
        number = next(n for n, known in ENUMS[member[0]].items() if known == member[1])
        work.add(edit.replace(node, f'"{member[1]}"' if last == "name" else str(number)))
    elif (new := new_type(name)) is not None:
        if name in ENUM_CLASSES and site.op == "read" and not _only_names_the_class(site):
            raise Held("usage_unmapped", "the new enum has other members, and no numbers")
        respell(work, node, new)
    elif name in _REPLACED and site.op == "read" and _is_relayed(site):
        return
    elif name in _REPLACED:
        raise Held(
            "usage_unmapped", f"`{name}` is used as a value, and the new SDK has no such name"
        )
    elif not meant_for_another(site):
        raise refuse_unknown(site)


def _only_names_the_class(site: Site) -> bool:
    call = call_taking(site.node)
    is_test = call is not None and site.project.name(call.func) == "builtins.isinstance"
    return is_test or isinstance(site.parent, ast.Assign)


def _is_relayed(site: Site) -> bool:
    call = call_taking(site.node)
    return call is not None and any(
        other.via and other.op in ("call", "string")
        for node in (call, *call.args[1:2])
        for other in site.project.sites_at(node)
    )
