"""Drivers for a project's tests, console commands, scripts and notebooks."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping

from regraft.source.expressions import text_of
from regraft.verify.auto.driver import SKIP, Driver, Slots, quoted
from regraft.verify.auto.finding.outline import (
    Function,
    Outline,
    Target,
    is_main_guard,
    last_name,
    texts_in,
)
from regraft.verify.auto.finding.shapes import Shape, shape_of
from regraft.verify.auto.finding.surroundings import first_setup, named_models
from regraft.verify.auto.finding.values import Values, kind_near


def is_test_file(outline: Outline, path: str) -> bool:
    named = re.search(r"(^|/)(test_[^/]*|[^/]*_test|tests)\.py$", path)
    return bool(named) and any(
        f.path == path and f.node.name[:4] == "test" for f in outline.functions
    )


def test_drivers(outline: Outline) -> Iterator[Driver]:
    for path in outline.trees:
        if is_test_file(outline, path):
            loaded = outline.loaded_by(path)
            reach = frozenset(target for target in outline.targets if target.path in loaded)
            code = f"run_tests({quoted(path)}, {SKIP})"
            setup = first_setup(outline, path)
            # Tests patch `requests` themselves.
            setup = {**setup, "fake": [name for name in setup["fake"] if name != "requests"]}
            yield Driver("test file", f"the tests in {path}", path, reach, code, setup=setup)


def notebook_drivers(outline: Outline) -> Iterator[Driver]:
    for path, tree in outline.trees.items():
        if path.endswith(".ipynb"):
            reach = outline.reach(path, tree.body) | outline.reach_on_import(path)
            code = f"run_notebook({quoted(path)}, {SKIP})"
            setup = first_setup(outline, path)
            yield Driver("notebook", f"the notebook {path}", path, reach, code, setup=setup)


def command_drivers(outline: Outline, commands: Mapping[str, object]) -> Iterator[Driver]:
    for name, target in commands.items():
        module, _, entry = str(target).partition(":")
        pattern = rf"(^|/){re.escape(module.replace('.', '/'))}(/__init__)?\.py$"
        for path in [path for path in outline.trees if re.search(pattern, path)][:1]:
            functions = outline.called(entry, path)
            functions = functions or [f for f in outline.functions if f.path == path]
            reach = frozenset().union(
                *map(outline.reach_of, functions), _of_commands(outline, path)
            )
            slots = Slots()
            code = f"run_command({quoted(str(target))}, {_arguments(outline, path, slots)})"
            setup = first_setup(outline, path)
            yield Driver("command", f"the command {name}", path, reach, code, slots, setup=setup)


def script_drivers(outline: Outline) -> Iterator[Driver]:
    for path, tree in outline.trees.items():
        if not path.endswith(".py") or is_test_file(outline, path):
            continue
        acts = ast.Expr | ast.For | ast.While | ast.With
        runs = [
            n for n in tree.body if is_main_guard(n) or (isinstance(n, acts) and n != tree.body[0])
        ]
        reach = outline.reach(path, tree.body) | _of_commands(outline, path)
        if runs and reach and not outline.imports(path, "streamlit"):
            slots = Slots()
            code = f"run_script({quoted(path)}, {_arguments(outline, path, slots)})"
            setup = first_setup(outline, path)
            yield Driver("script", f"the script {path}", path, reach, code, slots, setup=setup)


def _subcommands(outline: Outline, path: str) -> list[Function]:
    """Those of click or typer."""
    return [
        function
        for function in outline.functions
        if function.path == path
        and outline.imports(path, "click", "typer")
        and any(last_name(node) == "command" for node in function.node.decorator_list)
    ]


def _of_commands(outline: Outline, path: str) -> frozenset[Target]:
    return frozenset().union(*map(outline.reach_of, _subcommands(outline, path)))


def _arguments(outline: Outline, path: str, slots: Slots) -> str:
    trees = [outline.trees[loaded] for loaded in outline.loaded_by(path)]
    values = Values(slots, kind_near(*trees[:3]), named_models(trees))
    if commands := _subcommands(outline, path):
        ordered = sorted(commands, key=lambda function: -len(outline.reach_of(function)))
        lines = [_command_line(function, values, len(commands) > 1) for function in ordered]
        return slots.add("command", *lines)
    for tree in trees:
        calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args]
        if any(last_name(call) == "add_argument" for call in calls):
            return _parser_line(tree, sorted(calls, key=lambda call: call.lineno), values)
    return _plain_line(outline, path, values)


def _parser_line(tree: ast.Module, calls: list[ast.Call], values: Values) -> str:
    """For argparse."""
    parsers = {
        ast.unparse(node.targets[0]): name
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign) and last_name(node.value) == "add_parser"
        for name in texts_in(node.value)[:1]
    }
    lines = {"": "", **{name: f"{quoted(name)}, " for name in parsers.values()}}
    for call in calls:
        if isinstance(call.func, ast.Attribute) and call.func.attr == "add_argument":
            lines[parsers.get(ast.unparse(call.func.value), "")] += _argument(call, values)
    shared = lines.pop("")
    return shared + (values.slots.add("command", *lines.values()) if lines else "")


def _command_line(function: Function, values: Values, named: bool) -> str:
    calls = [node for node in function.node.decorator_list if isinstance(node, ast.Call)]
    command = next((call for call in calls if last_name(call) == "command"), None)
    name = [
        *(texts_in(ast.Tuple(command.args)) if command else ()),
        function.node.name.replace("_", "-"),
    ]
    in_group = named or (
        command and last_name(getattr(command.func, "value", command)) not in ("click", "app")
    )
    line = f"{quoted(name[0])}, " if in_group else ""
    declared = [call for call in calls if last_name(call) in ("argument", "option") and call.args]
    if declared:
        return line + "".join(_argument(call, values) for call in declared)
    given = function.node.args
    defaults = [None] * (len(given.args) - len(given.defaults)) + given.defaults
    for parameter, default in zip(given.args, defaults, strict=True):
        if default is None or "Argument" in ast.unparse(default):
            line += _word(parameter.arg, ast.unparse(parameter), values)
    return line


def _argument(call: ast.Call, values: Values) -> str:
    flags = [text for node in call.args if (text := text_of(node))]
    if not flags:
        return ""
    words = {word.arg: word.value for word in call.keywords}
    name = max(flags, key=len).lstrip("-").replace("-", "_")
    flag = (
        f"{quoted(max((f for f in flags if f[0] == '-'), key=len))}, " if flags[0][0] == "-" else ""
    )
    action = text_of(words.get("action")) or ""
    if "is_flag" in words or action.startswith(("store_", "count")):
        return values.slots.add(name, "", flag)
    if action in ("help", "version"):
        return ""
    kind = ast.unparse(words["type"]) if "type" in words else ""
    choices = texts_in(words.get("choices") or (words["type"] if "Choice" in kind else ast.Pass()))
    help_text = text_of(words.get("help")) or ""
    word = _word(name, kind, values, help_text)
    word = f"{values.slots.add(name, *map(quoted, choices))}, " if choices else word
    has_default = getattr(words.get("default"), "value", "default" in words) not in (
        None,
        False,
        "",
    )
    required = getattr(words.get("required"), "value", False) or not flag
    if required and not has_default:
        return flag + word
    return values.slots.add(name, *(["", flag + word] if has_default else [flag + word, ""]))


def _word(name: str, kind: str, values: Values, help_text: str = "") -> str:
    shape = Shape(
        names=[help_text], kinds={"number"} if re.search(r"\b(int|float)\b", kind) else set()
    )
    if not shape.kinds and re.search(r"(?i)\b(path|file|filetype|pdf)\b", f"{kind} {help_text}"):
        shape.passed_to.append(
            "listdir" if re.search("(?i)folder|directory", help_text) else "open"
        )
    return f"{values.make(name, shape, 'str')}, "


def _plain_line(outline: Outline, path: str, values: Values) -> str:
    """For a script that reads `sys.argv` itself."""
    words = []
    for number in range(1, 7):

        def is_word(node: ast.expr, number: int = number) -> bool:
            return isinstance(node, ast.Subscript) and ast.unparse(node).endswith(f"argv[{number}]")

        if not any(is_word(n) for n in ast.walk(outline.trees[path]) if isinstance(n, ast.expr)):
            break
        shape = shape_of(outline, [path], is_word)
        words.append(f"{values.make([*shape.names, 'argument'][0], shape, 'str')}, ")
    if not words and "argv" in ast.unparse(outline.trees[path]):
        words.append(f"{values.text('argv', Shape())}, ")
    return "".join(words)
