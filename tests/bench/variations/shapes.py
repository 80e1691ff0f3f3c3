"""Other ways to write the same program. Each takes a module's tree and gives the new files.

The tree's `old_members` are the names of the old library's functions that the module uses.
"""

import ast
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
