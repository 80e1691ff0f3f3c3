"""Uses that neither a call's own spelling nor a `class` line leads to."""

from textwrap import dedent

import pytest

from tests.engine.toy import ask, holds, migrated, plan

HEAD = """\
import json, oldlib
class Other:
    def getText(self): pass
def make():
    return oldlib.OldBook().getLeaf()
"""

# `getText` is called on a leaf where the line says `yes`, and on something else otherwise.
WRAPPERS = {
    "adds an argument in front": """
        def with_log(function):
            def wrapper(*args, **kwargs):
                return function([], *args, **kwargs)
            return wrapper
        @with_log
        def show(log, leaf):
            leaf.getText()  # yes
        show(make())
        """,
    "reads an argument": """
        def logged(function):
            def wrapper(leaf):
                leaf.getText()  # yes
                return function(leaf)
            return wrapper
        @logged
        def show(leaf): pass
        show(make())
        """,
    "takes an argument for itself": """
        def logged(function):
            def wrapper(*args, about, **kwargs):
                about.getText()  # yes
                return function(*args, **kwargs)
            return wrapper
        @logged
        def show(): pass
        show(about=make())
        """,
    "reads a field of self": """
        def logged(function):
            def wrapper(self, *args):
                self.leaf.getText()  # yes
                return function(self, *args)
            return wrapper
        class Shelf:
            def __init__(self):
                self.leaf = make()
            @logged
            def show(self): pass
        """,
    "looks at the arguments of strangers": """
        def counted(function):
            def wrapper(*args, **kwargs):
                print(len(args))
                return function(*args, **kwargs)
            return wrapper
        @counted
        def mine(item):
            item.getText()  # yes
        @counted
        def theirs(item):
            item.getText()
        mine(make()), theirs(Other())
        """,
    "reuses the name of a parameter": """
        def logged(function):
            def wrapper(item):
                function(item)
                item = Other()
                item.getText()
            return wrapper
        @logged
        def show(item):
            item.getText()  # yes
        show(make())
        """,
}


@pytest.mark.parametrize("case", WRAPPERS)
def test_a_wrapper_that(case):
    source = HEAD + dedent(WRAPPERS[case])
    lines = migrated(source)["app.py"].splitlines()
    assert [line for line in lines if ".text()" in line] == [
        line.replace("getText", "text") for line in source.splitlines() if line.endswith("# yes")
    ]


def test_an_old_value_escapes_from_a_wrapper():
    source = """
        def as_text(function):
            def wrapper(leaf):
                return function(json.dumps(leaf))
            return wrapper
        @as_text
        def show(text): pass
        show(make())
        """
    assert ("app.py", 9, "value_escapes") in holds(plan(HEAD + dedent(source)))


def test_a_wrapper_knows_where_its_arguments_come_from():
    source = """
        import oldlib
        def marked(function):
            def wrapper(name="default"):
                oldlib.mark(name)
                return function(name)
            return wrapper
        @marked
        def show(name): pass
        show("given")
        """
    [origins] = ask(source, lambda project, node: project.origins(node))
    assert {origin.node.value for origin in origins} == {"default", "given"}


def test_keywords_reach_the_wrapper_that_looks_at_them():
    source = """
        import oldlib
        def cached(function):
            def wrapper(**given):
                print(sorted(given))
                return function(**given)
            return wrapper
        @cached
        def show(**options):
            oldlib.mark(options)
        show(name="a")
        """

    def reached(project, node):
        [origin, *_] = project.origins(node)
        project.entries(origin)
        return {found.lineno for found in project.reaches(origin.node)}

    assert ask(source, reached) == [{4, 9}]


SHELF = f"""{HEAD}
class Shelf:
    def __init__(self):
        self.leaf = make()
def shelf_class():
    return Shelf
"""
READERS = {
    "a base that a call gives": """
        from shelf import shelf_class
        class Mine(shelf_class()):
            def show(self):
                self.leaf.getText()
        """,
    "a base that is a parameter": """
        from shelf import Shelf
        def extended(base):
            class Mine(base):
                def show(self):
                    self.leaf.getText()
            return Mine
        extended(Shelf)
        """,
    "a function whose parameter is called self": """
        from shelf import Shelf
        class Before: pass
        def show(self):
            self.leaf.getText()
        show(Shelf())
        """,
    "a variable that is called like an imported module": """
        import code
        from shelf import Shelf
        def show(code):
            code.leaf.getText()
        show(Shelf())
        """,
}


@pytest.mark.parametrize("case", READERS)
def test_a_field_is_found_in_a_long_file_through(case):
    reader = dedent(READERS[case]) + "#" * 30_000
    assert ".leaf.text()" in migrated({"shelf.py": SHELF, "reader.py": reader})["reader.py"]
