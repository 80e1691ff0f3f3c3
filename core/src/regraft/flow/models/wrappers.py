"""Decorators that leave a function's result as it is: caches, retries and the like."""

from __future__ import annotations

import ast

from regraft.flow.solver.state import Flow
from regraft.flow.solver.values import WRAPPER, Call, Relay
from regraft.source.expressions import last_name

_STANDARD = """
    builtins.staticmethod builtins.classmethod builtins.property abc.abstractmethod
    functools.wraps contextlib.contextmanager contextlib.asynccontextmanager
    typing.final typing.override typing_extensions.override
"""
# Their first argument is always the function, and never a setting.
_ADAPTERS = """
    asgiref.sync.sync_to_async asgiref.sync.async_to_sync channels.db.database_sync_to_async
    asyncer.asyncify
"""
_CACHES = """
    functools.cache functools.lru_cache functools.cached_property cachetools.cached
    streamlit.cache streamlit.cache_data streamlit.cache_resource
    streamlit.experimental_memo streamlit.experimental_singleton
"""
_RETRIES = """
    tenacity.retry tenacity.Retrying backoff.on_exception backoff.on_predicate retry.retry
    retrying.retry stamina.retry ratelimit.limits ratelimit.sleep_and_retry
"""


def makes_async(node: ast.AST | None) -> bool:
    """Whether it is a call that gives a coroutine function in place of a plain one."""
    return last_name(getattr(node, "func", None)).endswith(("sync_to_async", "asyncify"))


def sees_result(decorator: ast.expr) -> bool:
    """Whether a retry hands each result to a callback, which decides whether to try again."""
    names = (last_name(part) or getattr(part, "arg", None) or "" for part in ast.walk(decorator))
    return any(name.endswith(("_result", "on_predicate")) for name in names)


def _wrap(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    only_configures = name == "functools.wraps" or name.startswith("backoff.")
    if not only_configures and (first := call.argument(0)):
        flow.link(first.cell, call.out)
    flow.emit(call.out, WRAPPER)
    return True


def _adapt(flow: Flow, call: Call, name: str, relay: Relay) -> bool:
    if (first := call.argument(0)) is None:
        return _wrap(flow, call, name, relay)
    flow.link(first.cell, call.out)
    return True


CALLS = {
    **dict.fromkeys((_STANDARD + _CACHES + _RETRIES).split(), _wrap),
    **dict.fromkeys(_ADAPTERS.split(), _adapt),
}
