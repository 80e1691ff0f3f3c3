"""Other ways to write the same program. Each takes a module's tree and gives the new files.

The tree's `old_members` are the names of the old library's functions that the module uses, and
its `new_names` are those that the migration of the module brings in.
"""

import ast
import builtins
import itertools
import re

IMPORTS = (ast.Import, ast.ImportFrom)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
SIMPLE = (ast.Assign, ast.Expr, ast.Return)
SHAPES = {}


def shape(function):
    SHAPES[function.__name__] = function
    return function


def parse(text, **nodes):
    """Statements in which each of the keywords stands for a node, or for a list of statements."""

    class Fill(ast.NodeTransformer):
        def visit_Expr(self, node):
            given = nodes.get(getattr(node.value, "id", None))
            return given if isinstance(given, list) else self.generic_visit(node)

        def visit_Name(self, node):
            return nodes.get(node.id, node)

    return Fill().visit(ast.parse(text)).body


def expression(text, **nodes):
    return parse(text, **nodes)[0].value


def program(*blocks):
    body = [statement for block in blocks for statement in block]
    return ast.unparse(ast.fix_missing_locations(ast.Module(body, []))) + "\n"


def halves(tree):
    """The imports at the top, and the rest."""
    top = list(itertools.takewhile(lambda s: isinstance(s, IMPORTS), tree.body))
    return top, tree.body[len(top) :]


def each_statement(tree, change, above=""):
    """`change` gets a simple statement and a source of free names, and gives statements."""
    names = (f"step_{number}" for number in itertools.count())
    for node in list(ast.walk(tree)):
        for field in ("body", "orelse") if not isinstance(node, ast.ClassDef) else ():
            if isinstance(block := getattr(node, field, None), list):
                new = (
                    change(s, names) if isinstance(s, SIMPLE) and s.value else [s] for s in block
                )
                setattr(node, field, [statement for found in new for statement in found])
    top, rest = halves(tree)
    return {"app.py": program(top, parse(above), rest)}


def calls(node):
    """Those that are always made when the node is evaluated, in that order."""
    if isinstance(node, (ast.Call, ast.Attribute, ast.Subscript, ast.Await, ast.keyword, *SIMPLE)):
        for child in ast.iter_child_nodes(node):
            yield from calls(child)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        yield node


def replace(root, old, new):
    class Swap(ast.NodeTransformer):
        def visit(self, node):
            return new if node is old else self.generic_visit(node)

    Swap().visit(root)


def each_call(tree, change, above="", indirect=True):
    """`change` gets the first call of a statement, and gives the lines above and the new call."""

    def is_a_request(call):
        """Nobody hands a library's set-up or its constructors to other code."""
        name = call.func.attr
        return not indirect or (
            name in tree.old_members and name != "configure" and name[0].islower()
        )

    def first_call(statement, names):
        if (call := next(filter(is_a_request, calls(statement)), None)) is None:
            return [statement]
        before, new = change(call, names)
        replace(statement, call, new)
        return [*before, statement]

    return each_statement(tree, first_call, above)


def each_value(tree, template, above=""):
    def assignment(statement, names):
        if isinstance(statement, ast.Assign):
            *before, last = parse(template.replace("NAME", next(names)), VALUE=statement.value)
            statement.value = last.value
            return [*before, statement]
        return [statement]

    return each_statement(tree, assignment, above)


@shape
def in_a_function(tree):
    top, rest = halves(tree)
    return {"app.py": program(top, parse("def run_all():\n    BODY\nrun_all()", BODY=rest))}


@shape
def late_imports(tree):
    return {"app.py": program(parse("def run_all():\n    BODY\nrun_all()", BODY=tree.body))}


@shape
def optional_imports(tree):
    top, rest = halves(tree)
    guard = "try:\n    BODY\nexcept ImportError:\n    raise SystemExit('Install it.')"
    return {"app.py": program(parse(guard, BODY=top), rest)}


def respelt(tree, spell):
    """`spell` gets a top import and one of its names, and gives a new import and a new spelling."""
    top, rest = halves(tree)
    nodes = [node for statement in rest for node in ast.walk(statement)]
    # A name that is bound again, or that a string may stand for, is left as it is.
    words = {n.id for n in nodes if isinstance(n, ast.Name) and not isinstance(n.ctx, ast.Load)}
    for node in nodes:
        texts = (getattr(node, field, None) for field in ("arg", "name", "asname", "value"))
        words.update(w for text in texts if isinstance(text, str) for w in re.findall(r"\w+", text))
    lines, spellings = [], {}
    for line in top:
        for alias in line.names:
            name, source = alias.asname or alias.name, getattr(line, "module", None)
            if name.isidentifier() and name not in words and source != "__future__":
                text, spellings[name] = spell(source, alias.name, name)
            else:
                text = import_as(source, alias.name, name)
            lines.append(text)

    class Respell(ast.NodeTransformer):
        def visit_Name(self, node):
            return expression(spellings[node.id]) if node.id in spellings else node

    return parse("\n".join(dict.fromkeys(lines))), [Respell().visit(s) for s in rest]


def import_as(source, imported, name):
    line = f"{f'from {source} ' if source else ''}import {imported}"
    return line if name == imported else f"{line} as {name}"


@shape
def aliased_imports(tree):
    numbers = itertools.count()

    def spell(source, imported, name):
        alias = f"{name[0]}_{next(numbers)}"
        return import_as(source, imported, alias), alias

    return {"app.py": program(*respelt(tree, spell))}


@shape
def qualified_imports(tree):
    def spell(source, imported, name):
        if source and not imported.islower():  # A lower-case one may be a submodule.
            return f"import {source}", f"{source}.{imported}"
        return import_as(source, imported, name), name

    return {"app.py": program(*respelt(tree, spell))}


@shape
def members_imported(tree):
    """`a.b` becomes `b`, unless it is assigned to or another thing has that name."""
    top, rest = halves(tree)
    modules = {a.asname or a.name: a.name for s in top if type(s) is ast.Import for a in s.names}
    nodes = list(ast.walk(tree))
    taken = {getattr(n, field, None) for n in nodes for field in ("id", "arg", "name", "asname")}
    taken |= {getattr(n, "attr", None) for n in nodes if type(getattr(n, "ctx", 0)) is ast.Store}
    homes = {}

    class Shorten(ast.NodeTransformer):
        def visit_Attribute(self, node):
            module = modules.get(getattr(node.value, "id", None))
            is_free = module and node.attr not in taken and not node.attr.startswith("_")
            if is_free and homes.setdefault(node.attr, module) == module:
                return ast.Name(node.attr)
            return self.generic_visit(node)

    rest = [Shorten().visit(statement) for statement in rest]
    lines = "\n".join(f"from {module} import {name}" for name, module in homes.items())
    return {"app.py": program(top, parse(lines), rest)}


def through_a_module(tree, line, spelling="{}"):
    """The imports move to another module, from which `line` gets them."""
    moved = []

    def spell(source, imported, name):
        moved.append(import_as(source, imported, name))
        return line.format(name), spelling.format(name)

    return {"app.py": program(*respelt(tree, spell)), "shared_names.py": "\n".join([*moved, ""])}


@shape
def imports_in_a_module(tree):
    return through_a_module(tree, "from shared_names import {}")


@shape
def star_of_a_module(tree):
    return through_a_module(tree, "from shared_names import *")


@shape
def members_of_a_module(tree):
    return through_a_module(tree, "import shared_names", "shared_names.{}")


@shape
def in_a_package(tree):
    files = through_a_module(tree, "from ._compat import {}")
    return {
        "app.py": "import toolbox.core\n",
        "toolbox/__init__.py": "",
        "toolbox/_compat.py": files["shared_names.py"],
        "toolbox/core.py": files["app.py"].replace("__name__ == '__main__'", "True"),
    }


@shape
def own_base_classes(tree):
    """Each class gets its imported base through a class of another module."""
    top, rest = halves(tree)
    imported = {(alias.asname or alias.name).partition(".")[0] for s in top for alias in s.names}
    bases = {}
    for node in rest:
        first = next(iter(getattr(node, "bases", ())), None)
        text = ast.unparse(first) if isinstance(first, (ast.Name, ast.Attribute)) else ""
        if text.partition(".")[0] in imported:
            node.bases[0] = ast.Name(bases.setdefault(text, f"Parent{len(bases)}"))
    if not bases:
        return {"app.py": program(tree.body)}
    classes = "\n".join(f"class {name}({text}):\n    pass" for text, name in bases.items())
    line = f"from parents import {', '.join(bases.values())}"
    return {"parents.py": program(top, parse(classes)), "app.py": program(top, parse(line), rest)}


def with_namesakes(tree):
    """The program has variables of its own under the names that the migration would bring in."""
    names = sorted(tree.new_names - set(dir(builtins)))
    top, rest = halves(tree)
    mine = parse("\n".join(f"{name} = 'mine'" for name in names))
    return top, [*mine, *rest, *parse("\n".join(f"print({name})" for name in names))]


@shape
def global_namesakes(tree):
    return {"app.py": program(*with_namesakes(tree))}


@shape
def local_namesakes(tree):
    top, rest = with_namesakes(tree)
    return {"app.py": program(top, parse("def run_all():\n    BODY\nrun_all()", BODY=rest))}


@shape
def postponed_annotations(tree):
    return {"app.py": program(parse("from __future__ import annotations"), tree.body)}


@shape
def quoted_annotations(tree):
    for node in list(ast.walk(tree)):
        for field in ("annotation", "returns"):
            if isinstance(written := getattr(node, field, None), ast.expr):
                is_quoted = any(isinstance(n, ast.Constant) for n in ast.walk(written))
                setattr(node, field, written if is_quoted else ast.Constant(ast.unparse(written)))
    return {"app.py": program(tree.body)}


@shape
def under_a_handler(tree):
    top, rest = halves(tree)
    guard = "try:\n    BODY\nexcept Exception:\n    print('failed')"
    blocks = ([s] if isinstance(s, DEFINITIONS) else parse(guard, BODY=[s]) for s in rest)
    return {"app.py": program(top, *blocks)}


@shape
def in_two_modules(tree):
    top, rest = halves(tree)
    first, second = rest[: len(rest) // 2], rest[len(rest) // 2 :]
    bound = [s.name for s in first if isinstance(s, DEFINITIONS)]
    bound += [t.id for s in first for t in getattr(s, "targets", ()) if isinstance(t, ast.Name)]
    line = (
        f"from first_half import {', '.join(dict.fromkeys(bound))}"
        if bound
        else "import first_half"
    )
    return {"first_half.py": program(top, first), "app.py": program(top, parse(line), second)}


@shape
def on_an_object(tree):
    top, rest = halves(tree)
    own = {t.id for s in rest for t in getattr(s, "targets", ()) if isinstance(t, ast.Name)}
    own -= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}

    class Qualify(ast.NodeTransformer):
        def visit_Name(self, node):
            return ast.Attribute(ast.Name("this"), node.id) if node.id in own else node

    body = [Qualify().visit(statement) for statement in rest]
    text = "class Program:\n    def run_all(this):\n        BODY\nProgram().run_all()"
    return {"app.py": program(top, parse(text, BODY=body))}


@shape
def through_a_function(tree):
    return each_value(tree, "handed_on(VALUE)", "def handed_on(value):\n    return value")


@shape
def through_a_dict(tree):
    return each_value(tree, "NAME = {'value': VALUE}\nNAME['value']")


@shape
def through_a_dataclass(tree):
    above = "import dataclasses\n@dataclasses.dataclass\nclass Holder:\n    value: object"
    return each_value(tree, "NAME = Holder(VALUE)\nNAME.value", above)


@shape
def through_a_tuple(tree):
    above = "def with_a_note(value):\n    return value, 'done'"
    return each_value(tree, "NAME, _ = with_a_note(VALUE)\nNAME", above)


@shape
def through_a_generator(tree):
    return each_value(
        tree, "[NAME for NAME in once(VALUE)][0]", "def once(value):\n    yield value"
    )


@shape
def through_a_cast(tree):
    return each_value(tree, "NAME: Any = VALUE\ncast(Any, NAME)", "from typing import Any, cast")


@shape
def named_first(tree):
    return each_value(tree, "NAME = VALUE\nNAME")


@shape
def from_factories(tree):
    """Each call whose result is assigned is made in a function of its own."""

    def change(statement, names):
        if not isinstance(statement, ast.Assign) or not isinstance(statement.value, ast.Call):
            return [statement]
        if any(isinstance(node, (ast.Await, ast.Yield)) for node in ast.walk(statement)):
            return [statement]
        name = next(names)
        factory = parse(f"def {name}():\n    made = CALL\n    return made", CALL=statement.value)
        statement.value = expression(f"{name}()")
        return [*factory, statement]

    return each_statement(tree, change)


@shape
def in_nested_blocks(tree):
    def change(statement, names):
        if not isinstance(statement.value, (ast.Call, ast.Await, ast.Subscript)):
            return [statement]
        return parse("with contextlib.nullcontext():\n    BODY", BODY=[statement])

    return each_statement(tree, change, "import contextlib")


@shape
def in_a_loop(tree):
    top, rest = halves(tree)
    return {"app.py": program(top, parse("for _round in range(1):\n    BODY", BODY=rest))}


@shape
def under_a_main_guard(tree):
    """The definitions come first, and all else stands under the guard."""
    top, rest = halves(tree)
    first = [s for s in rest if isinstance(s, DEFINITIONS) and not s.decorator_list]
    guard = "if __name__ == '__main__':\n    BODY"
    body = [statement for statement in rest if statement not in first] or parse("pass")
    return {"app.py": program(top, first, parse(guard, BODY=body))}


@shape
def arguments_through_parameters(tree):
    """A request is made in a function that is given its arguments."""

    def change(call, names):
        given = [node for node in call.args if not isinstance(node, ast.Starred)]
        given += [keyword.value for keyword in call.keywords]
        name, parameters = next(names), [next(names) for _ in given]
        for node, parameter in zip(given, parameters, strict=True):
            replace(call, node, ast.Name(parameter))
        function = parse(f"def {name}({', '.join(parameters)}):\n    return CALL", CALL=call)
        return function, ast.Call(ast.Name(name), given, [])

    return each_call(tree, change, indirect=False)


@shape
def set_up_in_functions(tree):
    """Each variable of the module starts as None, and a function gives it its value."""
    top, rest = halves(tree)
    body = []
    for number, statement in enumerate(rest):
        name = isinstance(statement, ast.Assign) and getattr(statement.targets[0], "id", None)
        if not name or not isinstance(statement.value, ast.Call):
            body.append(statement)
            continue
        top += parse(f"{name} = None")
        text = f"def set_up_{number}():\n    global {name}\n    BODY\nset_up_{number}()"
        body += parse(text, BODY=[statement])
    return {"app.py": program(top, body)}


@shape
def decorated(tree):
    """The plain functions of the module get a decorator that hands their arguments on."""
    top, rest = halves(tree)
    for node in rest:
        if isinstance(node, ast.FunctionDef):
            node.decorator_list.append(ast.Name("logged"))
    above = (
        "import functools\n"
        "def logged(function):\n"
        "    @functools.wraps(function)\n"
        "    def wrapper(*args, **kwargs):\n"
        "        return function(*args, **kwargs)\n"
        "    return wrapper"
    )
    is_used = any(isinstance(node, ast.FunctionDef) for node in rest)
    return {"app.py": program(top, parse(above if is_used else ""), rest)}


@shape
def printed_in_f_strings(tree):
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "print":
            for number, given in enumerate(node.args):
                # Before Python 3.12, a field can hold one more kind of quote and no backslash.
                if not isinstance(given, ast.Starred) and not re.search(
                    r'["\\]', ast.unparse(given)
                ):
                    node.args[number] = ast.JoinedStr([ast.FormattedValue(given, -1)])
    return {"app.py": program(tree.body)}


@shape
def on_few_lines(tree):
    """Simple statements are joined by semicolons, and short blocks follow their colon."""
    text = program(tree.body)
    simple = r"(?![ @]|.*:$|.*\"\"\").+"
    while (joined := re.sub(rf"(?m)^( *)({simple})\n\1({simple})$", r"\1\2; \3", text)) != text:
        text = joined
    text = re.sub(rf"(?m)^( *)(\S.*:)\n\1    ({simple})$(?!\n+\1 )", r"\1\2 \3", text)
    return {"app.py": text if is_the_same(text, tree) else program(tree.body)}


def is_the_same(text, tree):
    try:
        return program(ast.parse(text).body) == program(tree.body)
    except SyntaxError:
        return False


@shape
def on_many_lines(tree):
    """Each item in brackets has a line and a comment of its own, and blocks are set off by tabs."""
    lines, depth = [], 0
    for line in program(tree.body).splitlines():
        line = re.sub(r"^(    )+", lambda found: "\t" * (len(found[0]) // 4), line)
        pieces = []
        for piece in re.split(r"""('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[][(){},])""", line):
            depth += (piece in ("(", "[", "{")) - (piece in (")", "]", "}"))
            is_a_break = piece in ("(", "[", "{") or (piece == "," and depth > 0)
            pieces.append(f"{piece}  # note\n\t\t\t" if is_a_break else piece)
        lines.append("".join(pieces))
    text = "\n".join([*lines, ""])
    return {"app.py": text if is_the_same(text, tree) else program(tree.body)}


@shape
def or_else_none(tree):
    return each_value(tree, "VALUE if sys.argv else None", "import sys")


@shape
def step_by_step(tree):
    def named_calls(statement, names):
        before = []
        for call in [call for call in calls(statement) if call is not statement.value]:
            name = next(names)
            replace(statement, call, ast.Name(name))
            before += parse(f"{name} = CALL", CALL=call)
        return [*before, statement]

    return each_statement(tree, named_calls)


@shape
def named_arguments(tree):
    def change(call, names):
        before = []
        for node in [*call.args, *(keyword.value for keyword in call.keywords)]:
            if not isinstance(node, (ast.Starred, ast.Name)):
                name = next(names)
                replace(call, node, ast.Name(name))
                before += parse(f"{name} = VALUE", VALUE=node)
        return before, call

    return each_call(tree, change, indirect=False)


@shape
def keywords_in_a_dict(tree):
    def change(call, names):
        if not call.keywords:
            return [], call
        name = next(names)
        keys = [keyword.arg and ast.Constant(keyword.arg) for keyword in call.keywords]
        given = ast.Dict(keys, [keyword.value for keyword in call.keywords])
        call.keywords = [ast.keyword(None, ast.Name(name))]
        return parse(f"{name} = VALUE", VALUE=given), call

    return each_call(tree, change, indirect=False)


@shape
def method_in_a_variable(tree):
    def change(call, names):
        name, method = next(names), call.func
        call.func = ast.Name(name)
        return parse(f"{name} = METHOD", METHOD=method), call

    return each_call(tree, change)


@shape
def in_a_lambda(tree):
    return each_call(tree, lambda call, names: ([], expression("(lambda: CALL)()", CALL=call)))


@shape
def in_an_executor(tree):
    def change(call, names):
        submit = ast.Call(expression("POOL.submit"), [call.func, *call.args], call.keywords)
        return [], expression("CALL.result()", CALL=submit)

    above = "from concurrent.futures import ThreadPoolExecutor\nPOOL = ThreadPoolExecutor(4)"
    return each_call(tree, change, above)


@shape
def in_an_event_loop(tree):
    """`run_in_executor` passes no keywords on, so those need a partial."""

    def change(call, names):
        given = [call.func, *call.args]
        if call.keywords:
            given = [ast.Call(expression("functools.partial"), given, call.keywords)]
        run = ast.Call(expression("LOOP.run_in_executor"), [ast.Constant(None), *given], [])
        return [], expression("LOOP.run_until_complete(CALL)", CALL=run)

    return each_call(tree, change, "import asyncio, functools\nLOOP = asyncio.new_event_loop()")


@shape
def as_a_partial(tree):
    def change(call, names):
        partial = ast.Call(expression("functools.partial"), [call.func, *call.args], call.keywords)
        return [], expression("CALL()", CALL=partial)

    return each_call(tree, change, "import functools")


@shape
def through_a_retry(tree):
    def change(call, names):
        return [], ast.Call(ast.Name("attempted"), [call.func, *call.args], call.keywords)

    above = (
        "def attempted(function, /, *args, **kwargs):\n"
        "    for _ in range(2):\n"
        "        try:\n"
        "            return function(*args, **kwargs)\n"
        "        except FloatingPointError:\n"
        "            pass"
    )
    return each_call(tree, change, above)
