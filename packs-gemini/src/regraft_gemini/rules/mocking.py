"""What the other rules need to know of tests that mock the old SDK.

Whatever a test replaces becomes a name in the project that it can still replace: the model class,
or a small function. Calls of those keep their arguments, so the mocks and assertions stay.
"""

from __future__ import annotations

import ast

from regraft.api import (
    Mocks,
    OwnNames,
    Project,
    Site,
    Value,
    function_of,
    is_none,
    last_name,
    module_of,
    parent,
    remembered,
)
from regraft_gemini.names import DATA, OLD, SENDS, calls, short

MODEL = "GenerativeModel"
OWN_NAMES: dict[str, list[str]] = DATA["own_names"]
_MODEL_METHODS = ("generate_content", "generate_content_async", "start_chat", MODEL)


def own_names(project: Project) -> OwnNames:
    return OwnNames(
        project,
        OWN_NAMES,
        old=OLD,
        new="google.genai",
        client="google.genai.Client",
        hold="mock_unsupported",
        setup=["configure"],
        short=short,
    )


def own_name(project: Project, old: str) -> str:
    return project.decide(own_names).name(old)


def is_replaced(call: Site) -> bool:
    """Whether a call must go through a name of the project's, for a mock to replace it."""
    return call.project.decide(own_names).is_replaced(call)


def is_patch(site: Site) -> bool:
    is_old = site.symbol is None or short(site.symbol) is not None
    return site.op == "string" and site.via is not None and is_old


def is_method(name: str | None) -> bool:
    return (name or "").startswith(("generate_content", "count_tokens", "start_chat", "send_mess"))


def ways_patched(project: Project) -> set[str]:
    """The `how` of each patch of the old SDK."""
    patches = project.decide(Mocks).patches
    return {
        patch.how for patch in patches if is_patch(patch.site) or short(patch.site.symbol) == ""
    }


def mocking_tests(project: Project) -> set[str]:
    """The files that put a mock in the place of a model or a function."""
    sites = (patch.site for patch in project.decide(own_names).reached)
    patching = {site.path for site in sites if short(site.symbol) != "configure"}
    return patching | project.decide(_faking_by_hand)


def _faking_by_hand(project: Project) -> set[str]:
    mocks = project.decide(Mocks)
    sites = [patch.site for patch in mocks.patches if patch.site.kind]
    sites += [s for s in project.sites_for(write=["model", "chat"]) if is_method(s.member)]
    chats = any(site.member == "start_chat" for site in project.sites)
    return {site.path for site in sites} | mocks.faking(*_MODEL_METHODS, *SENDS * chats)


def is_mocked(project: Project) -> bool:
    """If a model can be a mock, calls of our classes keep their old arguments in every file."""
    functions = OWN_NAMES.keys() - {MODEL}
    patches = project.decide(own_names).reached
    others = (patch.site.path for patch in patches if short(patch.site.symbol) not in functions)
    return any(others) or bool(project.decide(_faking_by_hand))


def mocked_paths(project: Project) -> set[str]:
    """The files whose models can be mocks."""
    mocks, paths = project.decide(Mocks), {site.path for site in project.sites_for(call="*")}
    found = {path for test in project.decide(mocking_tests) for path in mocks.run_by(test, paths)}
    for patch, reached in project.decide(own_names).reached.items():
        if short(patch.site.symbol) != "configure":
            found.update(call.path for call in reached)
    return found


@remembered
def tests_naming(project: Project, name: str) -> list[ast.AST]:
    """Where the tests that mock a model spell a name."""
    return project.decide(Mocks).naming(name, project.decide(mocking_tests))


def has_reply_without_text(project: Project) -> bool:
    """Whether a test's reply can have None for its text."""
    values = project.decide(Mocks).values_of("text", project.decide(mocking_tests))
    return any(map(is_none, values))


def can_be_canned(value: Value) -> bool:
    """Whether a test replaces one of the project's functions that return this value."""
    returns = (use for use in value.uses if use.member == "return")
    return any(use.project.decide(Mocks).replaces(function_of(use.node)) for use in returns)


def stray_classes(project: Project) -> list[ast.Attribute]:
    """`client.GenerativeModel.return_value`, on a mock that no patch is seen to make."""
    return [
        node
        for node in project.decide(Mocks).strays(MODEL)
        if Mocks.is_own_member(last_name(parent(node)))
        and "vertexai" not in project.text(module_of(node))
    ]


def class_stands_for_module(project: Project) -> bool:
    """Whether tests put a mock where the program passes the module around, or compare the two."""
    if not any(calls(site, MODEL) and not site.direct for site in project.sites):
        return False
    modules = (p for p in project.decide(Mocks).patches if p.site.symbol == OLD)
    compared = (patch.fake.is_compared for patch in modules if patch.replacement is None)
    return any(compared) or bool(project.decide(stray_classes))
