"""The ways to run a model, a tool or a retriever that `invoke` has replaced.

https://docs.langchain.com/oss/python/migrate/langchain-v1
"""

from __future__ import annotations

import ast

from regraft.api import Hold, Site, awaited, call_taking, edit, joined, rule

CHAT = "BaseChatModel_and_others"
LLM = "BaseLLM_and_others"
_MODELS = f"{{BaseLanguageModel_and_others,{LLM}}}"
_INPUTS = ("text", "prompt", "message", "messages", "query")
_CONFIG = ("callbacks", "tags", "metadata")


def _is_chat_model(site: Site) -> bool:
    """A chat model answers with a message, and any other with a text."""
    assert site.receiver is not None
    names = (known.name or "" for known in site.project.types.of(site.receiver))
    if any(name.endswith(".BaseLanguageModel") for name in names):
        raise Hold("kind_of_model_not_known")
    return site.kind != LLM


def _is_tool(site: Site) -> bool:
    """The drafted kind has the models too, which inherited the same validator."""
    assert site.receiver is not None
    kinds, types = site.project.tables.spec["kinds"], site.project.types
    names = {name for known in types.of(site.receiver) for name in types.names(known)}
    return all(names.isdisjoint(kinds[kind]["traced"]) for kind in (CHAT, LLM))


def _invoke(site: Site, method: str) -> None:
    """Gives the call its new method. Only the input may come by position."""
    if not isinstance(site.node, ast.Call) or site.op != "call":
        raise Hold("name_removed", advice=f"Use `{method}`, whose result may differ.")
    arguments = site.arguments(["input", "stop"])
    if arguments.extra or arguments.mappings:
        raise Hold("arguments_not_static")
    if config := {name: value for name, value in arguments.named.items() if name in _CONFIG}:
        entries = joined([f'"{name}": ', value] for name, value in config.items())
        site.add(map(edit.remove_item, config.values()))
        site.add(edit.add_item(site.node, "config={", entries, "}"))
    for name, value in arguments.named.items():
        if name in _INPUTS or (name == "stop" and value in site.node.args):
            site.add(edit.set_keyword(value, "input" if name in _INPUTS else name))
    if site.member == "__call__":
        site.add(edit.replace(site.node.func, site.node.func, f".{method}"))
    else:
        site.add(edit.rename_member(site.node, method))


def _result(site: Site) -> ast.AST:
    if not (site.member or "").startswith("apredict"):
        return site.node
    if awaited(site.node) is site.node:
        raise Hold("usage_unmapped", "the result must be awaited where the call is made")
    return awaited(site.node)


@rule("models", use=[f"{_MODELS}.{{predict,apredict}}", f"{CHAT}.call_as_llm"])
def text_to_text(site: Site) -> None:
    _invoke(site, "ainvoke" if site.member == "apredict" else "invoke")
    if _is_chat_model(site):
        site.wrap(_result(site), "$x.content")


@rule("models", use=f"{_MODELS}.{{predict_messages,apredict_messages}}")
def messages_to_message(site: Site) -> None:
    _invoke(site, "invoke" if site.member == "predict_messages" else "ainvoke")
    if not _is_chat_model(site):
        site.wrap(_result(site), "${langchain_core.messages.AIMessage}(content=$x)")


@rule("models", call=[f"{CHAT}.__call__", f"{LLM}.__call__"])
def model_called(site: Site) -> None:
    _invoke(site, "invoke")


@rule("models", call="BaseTool_and_others.__call__")
def tool_called(site: Site) -> None:
    """`run` is what calling a tool did. `invoke` would take some dicts for a model's tool call."""
    assert isinstance(site.node, ast.Call)
    if not _is_tool(site):
        return
    if len(site.node.args) > 1:
        site.add(edit.set_keyword(site.node.args[1], "callbacks"))
    site.add(edit.replace(site.node.func, site.node.func, ".run"))


@rule("models", read=f"{{{CHAT},{LLM},BaseTool_and_others}}.__call__")
def given_to_be_called(site: Site) -> None:
    """Only the input may come by position, as with `map(llm, prompts)`."""
    is_tool, taker = site.kind == "BaseTool_and_others", call_taking(site.node)
    if (is_tool and not _is_tool(site)) or taker is None:
        return
    more = taker.args[taker.args.index(site.node) + 1 :] if site.node in taker.args else None
    if more is not None and (more[1:] or taker.keywords):
        raise Hold("name_removed", "It can no longer be called.", "Pass its `invoke` method.")
    site.wrap(site.node, "$x.run" if is_tool else "$x.invoke")


@rule(use="*.__call__", also=True)
def may_be_a_function(site: Site) -> None:
    types = site.project.types
    for known in types.of(site.receiver or site.node):
        is_callable = known.definition and types.member(known.definition, "__call__")
        if is_callable or known.name == "builtins.function":
            advice = "Call `invoke` only on langchain's own objects."
            raise Hold("name_removed", "It may also be a plain function.", advice)


@rule("retrievers", call="BaseRetriever_and_others.{get,aget}_relevant_documents")
def retrieved_with_callbacks(site: Site) -> None:
    given = site.arguments().named.keys() - {"query"}
    if not given or not given <= {*_CONFIG} or not site.resolved:
        site.decline()
    _invoke(site, "ainvoke" if site.member == "aget_relevant_documents" else "invoke")


@rule("retrievers", declare="BaseRetriever_and_others.{get,aget}_relevant_documents")
def own_retriever(site: Site) -> None:
    """The base class made it the private method, which is now the only one that it calls."""
    project, name = site.project, site.member
    is_alone = not any(getattr(node, "attr", "") == name for node in project.nodes_near(f".{name}"))
    if not is_alone or project.mentioning(f"def _{name}("):
        raise Hold("retriever_overrides_old_method")
    site.add(edit.rename_member(site.node, f"_{name}"))


@rule("retrievers", declare="BaseRetriever_and_others.{,a}rank_fusion")
def own_fusion(site: Site) -> None:
    """`invoke` gives it a `config`."""
    given = getattr(site.node, "args", None)
    if given and not given.kwarg and "config" not in (p.arg for p in given.args + given.kwonlyargs):
        raise Hold("usage_unmapped", "It is now given `config`.", "Add `*, config=None`.")
