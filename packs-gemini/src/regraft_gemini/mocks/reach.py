"""Which tests mock the old SDK, and which of the project's calls their mocks stand in for."""

from __future__ import annotations

import ast
import re
from posixpath import basename, dirname

from regraft.api import (
    Programs,
    Project,
    Site,
    Value,
    call_taking,
    function_of,
    functions_run_by,
    is_test,
    last_name,
    parent,
    remembered,
)
from regraft_gemini.index import mentions
from regraft_gemini.names import CONSTRUCTORS, OLD, short

MODEL = CONSTRUCTORS[0]
# What a test can replace, and the names that the project's own version can take.
SEAMS = {
    MODEL: ("GeminiModel", "GenaiModel", "ConfiguredModel"),
    "configure": ("configure_gemini", "set_gemini_key"),
    "embed_content": ("embed_texts", "embed_with_gemini"),
    "embed_content_async": ("embed_texts_async", "embed_with_gemini_async"),
    "upload_file": ("upload_gemini_file", "upload_genai_file"),
    "get_file": ("get_gemini_file", "get_genai_file"),
    "delete_file": ("delete_gemini_file", "delete_genai_file"),
    "list_files": ("list_gemini_files", "list_genai_files"),
    "list_models": ("list_gemini_models", "list_genai_models"),
    "get_model": ("describe_gemini_model", "describe_genai_model"),
}
MOCK_MEMBERS = (
    *("return_value", "side_effect", "assert_", "call_", "called", "await_"),
    *("reset_mock", "method_calls", "mock_calls"),
)
_METHODS = ("generate_content", "generate_content_async", "start_chat", MODEL)
_CHAT_METHODS = ("send_message", "send_message_async")
_MOCKING = r"(?i)mock|patch|fake|stub|dummy"
# A fake class, an attribute that is set, or a chain on a mock.
_BY_HAND = r"""def NAME\(|\bNAME ?=[^=]|["'.]NAME(["'.]|\(\)\.)"""


def is_patch(site: Site) -> bool:
    is_old = site.symbol is None or short(site.symbol) is not None
    return site.op == "string" and site.via is not None and is_old


def installed(site: Site) -> ast.expr | None:
    """What a test puts into `sys.modules` under the name at `site`."""
    if site.op != "string" or site.member != "sys.modules" or short(site.symbol) is None:
        return None
    above = site.parent
    if isinstance(above, ast.Dict):
        return above.values[above.keys.index(site.node)]  # type: ignore[arg-type]
    if isinstance(above, ast.Subscript) and isinstance(statement := parent(above), ast.Assign):
        return statement.value if above in statement.targets else None
    call = call_taking(site.node)
    return call.args[-1] if call and last_name(call.func) in ("setitem", "setdefault") else None


def sets_sys_modules(project: Project) -> bool:
    return any(map(installed, project.sites))


def installs_a_fake(site: Site) -> bool:
    value = installed(site)
    return value is not None and ast.unparse(value) != "None"


def mocking_tests(project: Project) -> set[str]:
    """The files that put a mock in a model's place, by a patch or by hand."""
    found = set()
    for site in project.sites:
        patches = is_patch(site) and short(site.symbol) != "configure"
        assigns = site.op == "write" and site.kind in ("model", "chat") and is_method(site.member)
        if patches or assigns or installs_a_fake(site):
            found.add(site.path)
    chats = any(site.member == "start_chat" for site in project.sites)
    for method in (*_METHODS, *_CHAT_METHODS * chats):
        paths = project.mentioning(method)
        for path in filter(is_test, paths):
            text = source_text(project, path)
            if re.search(_BY_HAND.replace("NAME", method), text) and re.search(_MOCKING, text):
                found.add(path)
        if paths and project.mentioning(f".{method}."):
            found.update(p for end in MOCK_MEMBERS for p in project.mentioning(f".{method}.{end}"))
    return found


def is_method(name: str | None) -> bool:
    return (name or "").startswith(("generate_content", "count_tokens", "start_chat", "send_mess"))


def is_mocked(project: Project) -> bool:
    """If so, calls of our classes keep their old arguments, in every file alike."""
    return bool(project.decide(mocking_tests))


def mocked_paths(project: Project) -> set[str]:
    """The files whose models can be mocks."""
    paths = {site.path for site in project.sites if site.op == "call"}
    found = {
        path for test in project.decide(mocking_tests) for path in _run_by(project, test, paths)
    }
    mocks = (
        calls for mock, calls in project.decide(_replaced).items() if seam_of(mock) != "configure"
    )
    return found | {call.path for calls in mocks for call in calls}


@remembered
def tests_match(project: Project, word: str, pattern: str = "") -> bool:
    """Whether a mocking test, or one that shares its fixtures, has a word, in this pattern."""
    tests = project.decide(mocking_tests)
    near = project.mentioning(word) if tests else []
    paths = (path for path in near if any(_shares_mocks(path, test) for test in tests))
    return any(re.search(pattern, source_text(project, path)) for path in paths)


def source_text(project: Project, path: str) -> str:
    return project.decide(Programs).text(path)


@remembered
def tests_sharing(project: Project, test: str) -> list[str]:
    """The file itself first, then for a `conftest.py` the tests that can use its fixtures."""
    return [test, *(path for path in project.paths if path != test and _shares_mocks(path, test))]


def _shares_mocks(path: str, test: str) -> bool:
    below = path.startswith(dirname(test)) and is_test(path)
    return path == test or (basename(test) == "conftest.py" and below)


def _run_by(project: Project, test: str, paths: set[str]) -> set[str]:
    """Those of `paths` that a test imports. All of them, if it is seen to import none."""
    importers = project.decide(Programs)
    found = {p for p in paths - {test} if any(_shares_mocks(i, test) for i in importers.running(p))}
    return found | (paths & {test}) if found else paths


def can_be_canned(family: Value) -> bool:
    """Whether a test replaces one of the project's functions that return this value."""
    for use in family.uses:
        name = getattr(function_of(use.node), "name", None) if use.member == "return" else None
        tests = filter(is_test, mentions(use.project, name)) if name else ()
        if any(
            re.search(rf"""[."']{name}["']""", source_text(use.project, path)) for path in tests
        ):
            return True
    return False


def seam_of(site: Site) -> str:
    """`GenerativeModel` for a patch of that class or of its method; "" for the whole module."""
    return (short(site.symbol) or "").partition(".")[0]


def patched_through(site: Site) -> Site | None:
    """The import in another file by which a patch names its target, as in `app.genai`."""
    return site.imports[0] if site.imports and site.imports[0].path != site.path else None


def replaced_calls(site: Site) -> list[Site]:
    return site.project.decide(_replaced).get(site, [])


def _replaced(project: Project) -> dict[Site, list[Site]]:
    mocks = [s for s in project.sites if s.symbol and (is_patch(s) or installs_a_fake(s))]
    calls = [s for s in project.sites if s.op == "call" and short(s.symbol)] if mocks else []
    return {mock: _in_reach(mock, [c for c in calls if _covers(mock, c)]) for mock in mocks}


def _covers(mock: Site, call: Site) -> bool:
    if mock.symbol == OLD:
        return seam_of(call) in (*SEAMS, "CachedContent", "get_base_model")
    return seam_of(mock) == seam_of(call)


def _in_reach(mock: Site, calls: list[Site]) -> list[Site]:
    project, through = mock.project, patched_through(mock)
    paths = {call.path for call in calls}
    if through is None:
        paths = _run_by(project, mock.path, paths)
        if len(paths) > 1:
            called = _called_from(project, mock.node)
            paths = {
                c.path for c in calls if c.path in paths and function_of(c.node) in called
            } or paths
    elif through.symbol == mock.symbol:
        paths &= {through.path}
    else:
        # The attribute of the SDK itself is replaced, for whatever else the test runs too.
        called = _called_from(project, mock.node)
        paths = {path for path in paths if through.path in project.decide(Programs).running(path)}
        paths |= {call.path for call in calls if function_of(call.node) in called}
    return [call for call in calls if call.path in paths]


def _called_from(project: Project, node: ast.AST) -> set[ast.AST]:
    """The functions that the test around, or under, `node` is seen to call."""
    call = call_taking(node)
    decorated = parent(call) if call else None
    test = decorated if isinstance(decorated, ast.FunctionDef | ast.AsyncFunctionDef) else None
    function = test or function_of(node)
    return functions_run_by(project, [function] if function else [])


def free_names(project: Project) -> dict[str, str]:
    """A patch spells its target in a string, so the name must be free in every file."""
    return {
        seam: next((name for name in names if not project.mentioning(name)), f"_own_{names[-1]}")
        for seam, names in SEAMS.items()
    }
