"""The functions of `regraft.api` that need only a node."""

import ast

import pytest

from regraft import api
from regraft.source.document import load_source
from regraft.source.outline import outline
from tests.engine.toy import block


def marked(code):
    """The name `x` in some code."""
    tree = outline(load_source("app.py", code.encode())).source.tree
    return next(node for node in ast.walk(tree) if getattr(node, "id", "") == "x")


@pytest.mark.parametrize(
    ("code", "taken"),
    [
        ("f(x)", True),
        ("f(k=x)", True),
        ("x(1)", False),
        ("f([x])", False),
        ("class A(k=x): 0", False),
    ],
)
def test_call_taking(code, taken):
    assert (api.call_taking(marked(code)) is not None) == taken


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("raise x", True),
        ("sys.exit(x)", True),
        ("quit(x)", True),
        ("st.stop(x)", True),
        ("x.quit()", False),
        ("x.stop()", False),
        ("return x", False),
    ],
)
def test_aborts(code, expected):
    assert api.aborts(api.statement_of(marked(code))) == expected


def test_effects():
    statement = api.statement_of(marked("x.a[1] + f(await b) + (c := 1) + (yield from d)"))
    found = {type(part) for part in api.effects(statement)}
    assert found == {ast.Call, ast.Await, ast.NamedExpr, ast.YieldFrom}


def test_place_in_the_tree():
    node = marked(
        block("""
            a
            while b:
                c
            else:
                d
                1
                [x for y in z]
                e
            """)
    )
    first, loop = api.module_of(node).body
    assert [api.literal(s.value) for s in api.statements_before(node)] == [None, 1]
    assert api.contains(loop, node) and api.contains(node, node)
    assert not api.contains(first, node) and not api.contains(node, loop)
    assert api.start_of(node) == (7, 5)
    assert [type(a) for a in api.ancestors(node) if api.is_loop(a)] == [ast.ListComp, ast.While]
