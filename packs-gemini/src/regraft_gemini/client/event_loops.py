"""Programs that run several event loops in turn.

Each `configure` dropped the old SDK's connections. A client that is kept for the whole process
would offer them to the next loop, and before google-genai 3 that request fails.
"""

from __future__ import annotations

import ast

from regraft.api import Programs, Project, ancestors, function_of, is_loop, last_name
from regraft_gemini.client import keys
from regraft_gemini.index import mentions

# Before this release, a client's aiohttp session stays with the first loop.
RELEASE = "2.33.0"
_STARTERS = ("asyncio.run(", "anyio.run(", "new_event_loop(", "async_to_sync(")
# These run a script afresh, or give each async view a loop of its own.
_FRAMEWORKS = ("streamlit", "flask", "django")


def is_asynchronous(project: Project) -> bool:
    return any((site.makes or "").startswith("pending") for site in project.sites)


def needs_fresh_connections(project: Project) -> bool:
    if not project.decide(is_asynchronous):
        return False
    repeats = any(_may_repeat(setup.node) for setup in project.decide(keys.all_setups))
    if not (repeats or mentions(project, _FRAMEWORKS[0])):
        return False  # A second loop failed on the old SDK too.
    importers = project.decide(Programs)
    paths = {site.path for site in project.sites if site.makes}
    running = {importer for path in paths for importer in importers.running(path)}
    if running & mentions(project, *_FRAMEWORKS):
        return True
    for path in sorted(running & mentions(project, *_STARTERS)):
        starts = [n for n in ast.walk(project.module(path) or ast.Pass()) if _starts_a_loop(n)]
        if len(starts) > 1 or any(map(_may_repeat, starts)):
            return True
    return False


def _may_repeat(node: ast.AST) -> bool:
    return function_of(node) is not None or any(is_loop(a) for a in ancestors(node))


def _starts_a_loop(node: ast.AST) -> bool:
    if not isinstance(node, ast.Call):
        return False
    return f"{ast.unparse(node.func)}(" in _STARTERS or f"{last_name(node.func)}(" in _STARTERS
