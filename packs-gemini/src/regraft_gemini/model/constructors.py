"""`GenerativeModel(...)`. The new SDK has no model object: each request names its model.

https://ai.google.dev/gemini-api/docs/migrate#generate-content
"""

from __future__ import annotations

import ast

from regraft.api import (
    Code,
    SharedName,
    Site,
    Value,
    assigned_to,
    edit,
    function_of,
    is_simple,
    last_name,
    parent,
    same,
    statement_of,
)
from regraft_gemini import mocking
from regraft_gemini.chat import chat_forms
from regraft_gemini.index import uses_of
from regraft_gemini.mocks import written
from regraft_gemini.model import forms
from regraft_gemini.model.forms import is_cache_object
from regraft_gemini.model.model_class import model_class
from regraft_gemini.model.retired import model_name
from regraft_gemini.names import CONSTRUCTORS, calls
from regraft_gemini.rules.client import client
from regraft_gemini.settings import tools
from regraft_gemini.settings.config import Config, Entry, as_dict, as_object, read_config
from regraft_gemini.settings.spread import read_spread
from regraft_gemini.work import Held, Work, fill, known_arguments


def read_model(work: Work, site: Site) -> tuple[Code, Config]:
    """The model's name and its configuration, from a call of its constructor."""
    if not calls(site, CONSTRUCTORS[1]):
        given = known_arguments(site, *forms.CONSTRUCTOR, spread=True)
        automatic = _calls_automatically(work, Value.made_by(site), given.get("tools"))
        config = read_config(work, given, automatic=automatic)
        name, more = read_spread(work, site, *forms.CONSTRUCTOR)
        if (
            more
            and forms.may_set(site, "tools")
            and any(map(chat_forms.automatic_calling, Value.made_by(site).calls("start_chat")))
        ):
            raise Held("tools_unknown", "the tools that the chat calls come in a dict")
        config = Config([*config.entries, *more]) if more else config
        return name or model_name(work, given.get("model_name")), config
    given = known_arguments(site, "cached_content", "generation_config", "safety_settings")
    cache = given["cached_content"]
    if not is_simple(cache) and is_cache_object(site):
        raise Held("argument_not_movable", "put the cache into a variable first", cause=cache)
    entries = read_config(work, given).entries
    if is_cache_object(site):
        return [cache, ".model"], Config([*entries, Entry("cached_content", [cache, ".name"])])
    name = fill("$client.caches.get(name=$x).model", client=client(work.site), x=cache)
    return name, Config([*entries, Entry("cached_content", cache)])


def _calls_automatically(work: Work, family: Value, given: ast.expr | None) -> bool:
    uses = family.calls(*forms.GENERATES, "start_chat")
    automatic = [use for use in uses if chat_forms.automatic_calling(use)]
    if not automatic or given is None:
        return False
    flags = (use.arguments().named["enable_automatic_function_calling"] for use in automatic)
    if len(automatic) < len(uses) or not all(isinstance(flag, ast.Constant) for flag in flags):
        message = "the model is used both with and without automatic function calling"
        raise Held("automatic_calling", message, cause=automatic[0].node)
    if not all(map(chat_forms.starts_natively, automatic)):
        message = "the chat needs more than the new SDK's own chat, which alone calls functions"
        raise Held("automatic_calling", message, cause=automatic[0].node)
    tools.check_automatic(work.project, given)
    work.warn("automatic_calling_differs")
    return True


def sibling(family: Value, place: ast.expr) -> Code:
    """Where the configuration lives that goes with the model at `place`."""
    if own := family.decide(_own_variable):
        return own
    name = last_name(place)
    if isinstance(place, ast.Attribute):
        return [place.value, ".", SharedName(f"{name}_config", attribute=True)]
    made = forms.constructors(family)[0]
    suffix = "_CONFIG" if name.isupper() else "_config"
    return SharedName(name + suffix, home=made.node)


def _own_variable(family: Value) -> ast.expr | None:
    """The program's own configuration variable, if every request can simply name it."""
    made = forms.constructors(family)
    given = forms.constructor_arguments(made[0])
    node, project = given.get("generation_config"), made[0].project
    if len(made) > 1 or given.keys() - {"model_name", "generation_config"} or is_merged(family):
        return None
    if not isinstance(node, ast.Name) or made[0].arguments().mappings:
        return None
    written = uses_of(project, "config", "write")
    uses = forms.requests_of(family)
    moves = all(use.path == made[0].path and project.can_move(node, use.node) for use in uses)
    return node if moves and not written else None


def is_merged(family: Value) -> bool:
    """Whether some request adds to the model's configuration, which is then kept as a dict."""
    chats = [Value.made_by(start) for start in family.calls("start_chat")]
    sends = [send for chat in chats for send in chat.calls(*forms.SENDS)]
    if not all(chat.decide(chat_forms.chat_is_native) for chat in chats):
        return True
    return any(map(forms.has_overrides, [*family.calls(*forms.GENERATES), *sends]))


def rewrite_constructor(work: Work) -> None:
    site, family = work.site, Value.made_by(work.site)
    if site.via:
        raise Held("model_escapes", "the class is called by other code")
    form = family.decide(forms.model_form)
    if form == "object" and work.project.decide(mocking.is_mocked):
        _construct_as_written(work)
        return
    name, config = read_model(work, site)
    if form == "folded":
        if assigned_to(site.node) is not None:
            work.add(edit.remove_statement(site.node))
        return
    if form == "object":
        arguments = [name, ", ", as_dict(config.entries)] if config.entries else name
        work.add(
            edit.replace(
                site.node, model_class(work.project, client(work.site)), "(", arguments, ")"
            )
        )
        return
    target = assigned_to(site.node)
    if form == "sibling" and target is not None and not family.decide(_own_variable):
        _assign_sibling(work, family, target, config)
    is_same = isinstance(name, ast.Name) and isinstance(target, ast.Name) and same(name, target)
    if is_same or family.decide(forms.name_in_place):
        work.add(edit.remove_statement(site.node))
    elif form == "name" and (guard := _dead_guard(site, name)):
        work.add(edit.replace(guard, target or "", " = ", name))
    else:
        work.add(edit.replace(site.node, name))


def _dead_guard(site: Site, name: Code) -> ast.Try | None:
    """A `try` around nothing but the constructor, which is now a name that cannot fail."""
    guard = parent(site.parent) if isinstance(site.parent, ast.Assign) else None
    if not isinstance(guard, ast.Try) or guard.body != [site.parent]:
        return None
    bare = not (guard.orelse or guard.finalbody or "#" in site.project.text(guard))
    is_plain = isinstance(name, (str, ast.Constant, ast.Name)) and assigned_to(site.node)
    alone = not any(site.project.sites_at(n) for h in guard.handlers for n in ast.walk(h))
    return guard if bare and is_plain and alone else None


def _construct_as_written(work: Work) -> None:
    """Only the class changes, since a test may check what it is given."""
    site, project = work.site, work.project
    if calls(site, CONSTRUCTORS[1]) or len(getattr(site.node, "args", ())) > 1:
        raise Held("mock_unsupported", "the model may be a mock, and is not made by keywords")
    given = known_arguments(site, *forms.CONSTRUCTOR, spread=True)
    _calls_automatically(work, Value.made_by(site), given.get("tools"))
    written.convert_settings(work, given)
    spread = written.check_spread(work, *forms.CONSTRUCTOR[:3], "system_instruction")
    name = spread or model_name(work, given.get("model_name"))
    if isinstance(name, str):
        work.add(edit.add_item(site.node, name, before=next(iter(given.values()), None)))
    callee = site.receiver
    assert callee is not None
    if not site.direct and project.decide(mocking.class_stands_for_module):
        strays = project.decide(mocking.stray_classes)
        work.add(
            *(edit.replace(n, n.value) for n in (callee, *strays) if isinstance(n, ast.Attribute))
        )
    else:
        work.add(edit.replace(callee, model_class(work.project, client(work.site))))


def _assign_sibling(work: Work, family: Value, target: ast.expr, config: Config) -> None:
    value: Code
    if family.decide(is_merged):
        lone = config.entries[0].value if len(config.entries) == 1 else None
        is_copy = (
            isinstance(lone, tuple)
            and config.entries[0].key is None
            and "model_dump" in str(lone[-1])
        )
        value = lone if lone and is_copy else as_dict(config.entries)
    elif isinstance(config.whole, ast.Call) or (config.whole and _never_changes(work, config)):
        value = config.whole
    else:
        value = as_object(config.entries) if config.entries else "None"
    place = sibling(family, target)
    work.add(edit.insert_before(statement_of(target), place, " = ", value))
    for statement in ast.walk(function_of(target) or target):
        if isinstance(statement, ast.Global) and getattr(target, "id", "") in statement.names:
            work.add(edit.replace(statement, f"global {', '.join(statement.names)}, ", place))


def _never_changes(work: Work, config: Config) -> bool:
    """The old constructor copied its configuration, which shows only if the original changes."""
    project = work.project
    if not isinstance(config.whole, ast.Name):
        return False
    written = uses_of(project, "config", "write")
    return not written and not any(map(project.changes, project.origins(config.whole)))
