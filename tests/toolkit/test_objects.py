"""Which object a use is on: the leaves of a made-up book."""

import ast

import pytest

from regraft.api import Objects, terms_of
from tests.engine.toy import ask, on_mark, plan

LEAVES = Objects("leaf", containers=["book"], getters=["getLeaf"])
OPENING = "import copy, oldlib\nbook = oldlib.OldBook()\n"


def answer(code, question):
    """What `question(site, *arguments)` says at the one call of `oldlib.mark`."""
    found = []
    plan(OPENING + code, on_mark(lambda site: found.append(question(site, *site.node.args))))
    return found[-1]


def source_of(site, node):
    (source,) = LEAVES.sources(site.project, node)
    return source


@pytest.mark.parametrize(
    ("code", "shared"),
    [
        ("a = b = book.getLeaf(0)", True),
        ("a = book.getLeaf(0); b = [a][0]; a = b", True),
        ("a = book.getLeaf(0); b = book.getLeaf(1)", False),
    ],
)
def test_expressions_that_share_a_pick_hold_one_object(code, shared):
    def share(site, a, b):
        return bool(LEAVES.picks(site, a) & LEAVES.picks(site, b))

    assert answer(f"{code}\noldlib.mark(a, b)", share) is shared


def test_an_object_belongs_to_the_container_that_it_was_taken_from():
    code = "other = oldlib.OldBook()\nbook.getLeaf(0)\noldlib.mark(other.getLeaf(0))"
    made = answer(code, lambda site, leaf: LEAVES.containers(source_of(site, leaf)))
    assert [node.lineno for node in made] == [3]


@pytest.mark.parametrize(
    ("loop", "position", "once"),
    [("for n in range(3)", "n", True), ("for n in range(3)", "0", False), ("while 1", "1", False)],
)
def test_a_counting_loop_takes_each_object_once(loop, position, once):
    code = f"{loop}:\n    oldlib.mark(book.getLeaf({position}))"
    found = answer(code, lambda site, leaf: LEAVES.taken_once(source_of(site, leaf), site.node))
    assert found is once


@pytest.mark.parametrize(("start", "overlaps"), [(0, 2), (1, 1)])
def test_the_first_object_is_apart_from_the_rest(start, overlaps):
    code = f"for n in range({start}, 9):\n    book.getLeaf(n)\noldlib.mark(book.getLeaf(0))"
    assert len(answer(code, lambda s, leaf: LEAVES.overlapping(source_of(s, leaf)))) == overlaps


@pytest.mark.parametrize(("code", "other"), [("leaf.getText()", False), ("kept = leaf", True)])
def test_a_second_variable_is_another_name(code, other):
    def has_other(site, leaf):
        return LEAVES.has_other_name(source_of(site, leaf), leaf)

    assert answer(f"leaf = book.getLeaf(0)\n{code}\noldlib.mark(leaf)", has_other) is other


def test_the_terms_of_a_number_say_what_is_not_known():
    code = "import oldlib\nfor n in range(3):\n    oldlib.mark(n + len('ab') - outside())"
    (terms,) = ask(code, terms_of)
    assert [ast.unparse(term) for term, known in terms.items() if not known] == ["outside()"]
