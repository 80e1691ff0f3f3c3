"""Code is read only when a value reaches it, and no way that a value can take is missed."""

import re
from textwrap import dedent

import pytest

from regraft.flow.analysis import analyse
from regraft.packs.oracle import PackOracle
from regraft.plan.build import build_plan
from regraft.plan.uses.seeds import find_seeds
from regraft.settings import Settings
from regraft.source.files.tree import Tree
from regraft.source.sources import Sources
from tests.engine.toy import ask, block, holds, migrated, outputs, plan, toy

MAKER = block("""
    import oldlib
    def make():
        return oldlib.OldBook().getLeaf()
    """)


def project(text):
    """Files under `# == path` lines, beside `maker.py`."""
    parts = re.split(r"(?m)^# == (\S+)\n", dedent(text))
    return {"maker.py": MAKER} | dict(zip(parts[1::2], parts[2::2], strict=True))


# In each, `getText` is called on a leaf where the line says `yes`, and on something else otherwise.
WAYS = {
    "a field that a mixin reads": """
        # == mixins.py
        class Shows:
            def show(self):
                self.leaf.getText()  # yes
        # == holder.py
        from maker import make
        class Holder:
            def __init__(self):
                self.leaf = make()
        # == both.py
        from holder import Holder
        from mixins import Shows
        class Both(Holder, Shows):
            pass
        """,
    "an override in a subclass of a renamed base": """
        # == base.py
        from maker import make
        class Base:
            def run(self):
                self.handle(make())
            def handle(self, item):
                pass
        # == child.py
        from base import Base as Parent
        class Child(Parent):
            def handle(self, item):
                item.getText()  # yes
        """,
    "an object that is handed down to a file that imports nothing": """
        # == shelf.py
        from maker import make
        class Shelf:
            def top(self):
                return make()
        # == viewer.py
        def view(shelf):
            inner(shelf)
        def inner(thing):
            deepest(thing)
        def deepest(it):
            it.top().getText()  # yes
        # == main.py
        import shelf, viewer
        viewer.view(shelf.Shelf())
        """,
    "a field that is read far from where its object is made": """
        # == shelf.py
        from maker import make
        class Shelf:
            def __init__(self):
                self.leaf = make()
        # == viewer.py
        def view(shelf):
            inner(shelf)
        def inner(thing):
            deeper(thing)
        def deeper(thing):
            deepest(thing)
        def deepest(it):
            it.leaf.getText()  # yes
        # == main.py
        import shelf, viewer
        viewer.view(shelf.Shelf())
        """,
    "a field with the name of another library's": """
        # == main.py
        import vendor
        from maker import make
        class Shelf:
            def fill(self):
                self.leaves = [make()]
                self.leaves[0].getText()  # yes
        def show(things):
            for thing in things:
                thing.leaves[0].getText()
        show([vendor.Tree()])
        """,
    "a task's result, and a future's callback": """
        # == main.py
        import asyncio
        from maker import make
        async def later():
            return make()
        async def main(pool):
            task = asyncio.create_task(later())
            task.add_done_callback(lambda done: done.result().getText())  # yes
            (await task).getText()  # yes
            task.result().getText()  # yes
            pool.submit(make).add_done_callback(lambda f: f.result().getText())  # yes
        """,
    "containers that are taken apart": """
        # == main.py
        import collections, itertools
        from maker import make
        {"a": make()}.popitem()[1].getText()  # yes
        collections.deque(iterable=[make()])[0].getText()  # yes
        ({make()} | set()).pop().getText()  # yes
        [make()].sort(key=lambda leaf: leaf.getText())  # yes
        for leaf in itertools.chain(*[[make()]]):
            leaf.getText()  # yes
        names, leaves = zip(*[(name, make()) for name in "ab"])
        leaves[0].getText()  # yes
        names[0].getText()
        """,
    "a named tuple, by position": """
        # == rows.py
        from typing import NamedTuple
        from maker import make
        class Row(NamedTuple):
            name: str
            leaf: object
        def first():
            return Row("a", leaf=make())
        # == main.py
        from rows import first
        def show():
            name, leaf = first()
            leaf.getText()  # yes
            first()[1].getText()  # yes
            name.getText()
        """,
    "an object's own dict": """
        # == main.py
        from maker import make
        class Holder:
            def __init__(self):
                self.__dict__["leaf"] = make()
        Holder().leaf.getText()  # yes
        """,
    "an object that is kept in another library's mapping": """
        # == main.py
        import vendor
        from maker import make
        class Source:
            def leaf(self):
                return make()
        vendor.app.config["SOURCE"] = Source()
        Source().leaf().getText()  # yes
        def view():
            vendor.current.config["SOURCE"].leaf().getText()  # yes
        """,
    "a module that the project's own importer gives": """
        # == main.py
        from maker import make
        from optional import import_optional, lazy
        make().getText()  # yes
        class Shelf:
            def open(self):
                self.library = import_optional("oldlib", hint="Install it.")
                return self.library.OldBook().getLeaf().getText()  # yes
        library, is_there = lazy("oldlib")
        library.OldBook().getLeaf().getText()  # yes
        # == optional.py
        import importlib
        def import_optional(name, hint):
            return importlib.import_module(name)
        def lazy(name):
            return importlib.import_module(name), True
        """,
    "a star import through a package": """
        # == pkg/__init__.py
        from .inner import *
        # == pkg/inner.py
        from maker import make
        leaf = make()
        # == main.py
        from pkg import *
        def show():
            leaf.getText()  # yes
        """,
    "a module under another name": """
        # == pkg/__init__.py
        # == pkg/inner.py
        from maker import make
        leaf = make()
        # == main.py
        from pkg import inner as other
        def show():
            other.leaf.getText()  # yes
        """,
    "a module that is kept in a variable": """
        # == inner.py
        from maker import make
        leaf = make()
        # == main.py
        import inner
        def show(source):
            source.leaf.getText()  # yes
        show(inner)
        """,
    "a global that another file sets": """
        # == state.py
        current = None
        def show():
            current.getText()  # yes
        # == main.py
        import maker, state
        state.current = maker.make()
        """,
    "a registry of objects": """
        # == registry.py
        ALL = {}
        def show(name):
            ALL[name].top().getText()  # yes
        # == shelf.py
        from maker import make
        from registry import ALL
        class Shelf:
            def top(self):
                return make()
        ALL["shelf"] = Shelf()
        """,
    "a callback": """
        # == runner.py
        from maker import make
        def each(callback):
            callback(make())
        # == main.py
        from runner import each
        def show(leaf):
            leaf.getText()  # yes
        each(show)
        """,
    "a callback's result that goes on to its caller's caller": """
        # == runner.py
        def run(compute):
            return compute(), True
        # == middle.py
        from maker import make
        from runner import run
        def first():
            value, _ = run(make)
            return value
        # == main.py
        from middle import first
        first().getText()  # yes
        """,
    "a value that passes through a helper and is then returned": """
        # == tools.py
        def same(value):
            return value
        # == middle.py
        from maker import make
        from tools import same
        def first():
            return same(make())
        # == main.py
        from middle import first
        def show():
            first().getText()  # yes
        # == unrelated.py
        from tools import same
        def show(other):
            same(other).getText()
        """,
    "a helper that runs old and other code": """
        # == main.py
        import asyncio, maker, vendor
        def run(job, *args):
            return asyncio.get_event_loop().run_in_executor(None, job, *args)
        def same(value):
            return value
        async def main():
            same(maker.make()).getText()  # yes
            same(print).getText()
            (await run(maker.make)).getText()  # yes
            (await run(vendor.load)).getText()
        """,
    "a result that only a decorator adds": """
        # == tools.py
        from maker import make
        def or_leaf(function):
            def wrapper():
                return function() or make()
            return wrapper
        @or_leaf
        def nothing():
            return None
        # == main.py
        from tools import nothing
        def show():
            nothing().getText()  # yes
        """,
    "a closure that is kept in a global": """
        # == keeper.py
        def keep(value):
            def get():
                return value
            return get
        # == middle.py
        from keeper import keep
        from maker import make
        getter = keep(make())
        # == main.py
        from middle import getter
        getter().getText()  # yes
        """,
    "an object that is called": """
        # == shelf.py
        from maker import make
        class Shelf:
            def __call__(self):
                return make()
        # == main.py
        from shelf import Shelf
        def show(shelf):
            shelf().getText()  # yes
        show(Shelf())
        """,
    "a fixture's object in a test that imports nothing": """
        # == shelf.py
        from maker import make
        class Shelf:
            def top(self):
                return make()
        # == tests/conftest.py
        import pytest
        from shelf import Shelf
        @pytest.fixture
        def shelf():
            return Shelf()
        # == tests/test_it.py
        def test_it(shelf):
            shelf.top().getText()  # yes
        """,
    "an object in the session of a page that imports nothing": """
        # == home.py
        import streamlit as st
        from maker import make
        class Shelf:
            def top(self):
                return make()
        st.session_state.shelf = Shelf()
        # == pages/other.py
        import streamlit as st
        st.session_state.shelf.top().getText()  # yes
        """,
    "a key that is a constant elsewhere": """
        # == main.py
        import streamlit as st
        from maker import make
        def put(key, value):
            st.session_state[key] = value
        put("leaf", make())
        st.session_state.leaf.getText()  # yes
        st.session_state.other.getText()
        """,
    "a key that is built from a prefix": """
        # == main.py
        from maker import make
        things = {}
        things[f"leaf_{input()}"] = make()
        things["leaf_1"].getText()  # yes
        things["other"].getText()
        """,
    "lists that are made under a key that is not known": """
        # == main.py
        import streamlit as st
        from maker import make
        st.session_state[input()] = []
        st.session_state.leaves.append(make())
        st.session_state.leaves[0].getText()  # yes
        st.session_state.others[0].getText()
        """,
    "a decorator that wraps several functions": """
        # == main.py
        import functools, vendor
        from maker import make
        def logged(function):
            @functools.wraps(function)
            def wrapper(*args):
                result = function(*args)
                return result
            return wrapper
        @logged
        def leaf():
            return make()
        @logged
        def other():
            return vendor.other()
        leaf().getText()  # yes
        other().getText()
        """,
    "a decorator that returns something else": """
        # == main.py
        from maker import make
        def as_text(function):
            def wrapper():
                return function().getText()  # yes
            return wrapper
        @as_text
        def leaf():
            return make()
        leaf().getText()
        """,
}


@pytest.mark.parametrize("way", WAYS)
def test_a_value_is_followed_through(way):
    files = project(WAYS[way])
    after = files | migrated(files)
    lines = [line for text in after.values() for line in text.splitlines()]
    assert [line for line in lines if line.endswith("# yes")] == [
        line for line in lines if ".text()" in line
    ]


def test_a_field_with_a_common_name_is_found_where_it_is_used_as_old():
    files = project(
        """
        # == shelf.py
        import oldlib
        class Shelf:
            def __init__(self):
                self.item = oldlib.OldBook()
        # == made.py
        from shelf import Shelf
        one = Shelf()
        # == main.py
        from made import one
        def show():
            one.item.getLeaf().getText()
        """
    )
    files["maker.py"] = "import made, vendor\n" + "vendor.get().item\n" * 50
    assert "one.item.leaf().text()" in migrated(files, undistinguished())["main.py"]


def undistinguished():
    pack = toy()
    del pack.spec["rules"][0]["members"]["book"]["getLeaf"]["distinctive"]
    return pack


def test_a_decorator_can_add_a_result_of_its_own():
    source = """
        import json
        from oldlib import mark
        def cached(function):
            def wrapper():
                if input():
                    return json.loads(input())
                return function()
            return wrapper
        @cached
        def load():
            return []
        mark(load())
        """
    [found] = ask(source, lambda project, node: project.origins(node))
    assert {(origin.form, origin.name) for origin in found} == {
        ("list", None),
        ("foreign", "json.loads"),
    }


def test_the_result_under_a_decorator_that_is_a_class_is_unknown():
    source = """
        from oldlib import mark
        class Cached:
            def __init__(self, function):
                pass
        @Cached
        def load():
            return []
        mark(load())
        """
    [found] = ask(source, lambda project, node: project.origins(node))
    assert "unknown" in {origin.form for origin in found}


def test_a_member_read_on_a_subclass_reaches_the_old_base():
    source = """
        import oldlib
        class Mine(oldlib.OldError):
            def own(self):
                pass
        Mine.oldCode(None)
        Mine.own(None)
        """
    assert migrated(source)["app.py"].endswith(
        block("""
            Mine.code(None)
            Mine.own(None)
            """)
    )


@pytest.mark.parametrize(
    ("gather", "catches"),
    [
        ("asyncio.gather(one(), return_exceptions=True)", True),
        ("asyncio.gather(*[one() for _ in 'ab'], return_exceptions=True)", True),
        ("asyncio.gather(*tasks, return_exceptions=True)", True),
        ("asyncio.gather(one(), return_exceptions=False)", False),
        ("asyncio.gather(one())", False),
    ],
)
def test_gather_hands_errors_on_as_results(gather, catches):
    source = f"""
        import asyncio
        from oldlib import mark
        async def one():
            mark(None)
            return []
        async def main():
            tasks = []
            tasks.append(asyncio.create_task(one()))
            for result in await {gather}:
                mark(result)
        """

    def question(project, node):
        names = [handler.names for handler in project.handlers(node)]
        return names, {origin.name for origin in project.origins(node)}

    (handlers, _), (_, origins) = ask(source, question)
    assert handlers == ([("builtins.BaseException",)] if catches else [])
    assert ("builtins.Exception" in origins) == catches


def analysed(files, pack):
    sources = Sources(Tree.in_memory({p: text.encode() for p, text in files.items()}), None)
    flow = analyse(sources, find_seeds(sources, pack), PackOracle(pack))
    read = {function.node.name for function in flow.functions.values() if function.is_read}
    return set(sources.loaded), read


def test_only_what_an_old_value_reaches_is_read():
    files = project(
        """
        # == main.py
        import maker, other
        def show():
            other.prepare()
            print(maker.make().getText())
        def apart():
            other.prepare()
        # == other.py
        def prepare():
            pass
        """
    )
    assert analysed(files, toy()) == ({"maker.py", "main.py"}, {"make", "show"})


RENAMES = {
    "old": {"distribution": "lib", "modules": ["lib"], "versions": "<2"},
    "new": {"distribution": "lib", "releases": [{"version": "2.0"}]},
    "kinds": {},
    "rules": [
        {
            "name": "names",
            "summary": "One name.",
            "source": "https://example.invalid",
            "symbols": {"lib.Old": "lib.new"},
        }
    ],
}


def test_a_rename_follows_no_value():
    files = project(
        """
        # == a.py
        import lib as l
        import sink
        def uses():
            return sink.take(l.Old)
        def apart():
            return l.other()
        # == b.py
        import lib
        print(lib.other())
        # == sink.py
        def take(value):
            pass
        """
    )
    assert analysed(files, toy(**RENAMES)) == ({"a.py"}, {"uses"})
    assert "take(l.new)" in migrated(files, toy(**RENAMES))["a.py"]


@pytest.mark.parametrize(
    "files",
    [
        {
            "a.py": "import lib\n",
            "b.py": block("""
                from a import lib
                lib.Old
                """),
        },
        {
            "a.py": "import lib as l\n",
            "b.py": block("""
                from a import l
                l.Old
                """),
        },
        {
            "a.py": "import lib as l\n",
            "b.py": block("""
                from a import *
                l.Old
                """),
        },
        {
            "a.py": "from lib import Old\n",
            "b.py": block("""
                from a import Old
                Old
                """),
        },
        {
            "b.py": block("""
                import lib
                getattr(lib, 'Old')
                """)
        },
    ],
)
def test_a_rename_is_found_however_it_is_reached(files):
    result = plan(files, toy(**RENAMES))
    assert "b.py" in {finding.path for finding in result.findings}
    assert holds(result) or "new" in "".join(outputs(result).values())


def test_progress_names_the_file_in_hand(tmp_path):
    (tmp_path / "maker.py").write_text(MAKER + "make().getText()\n")
    lines = []
    build_plan(tmp_path, [toy()], Settings(), progress=lines.append)
    assert set(lines) == {"toy: reading maker.py", "rewriting maker.py"}


def test_a_rename_is_found_below_a_comment_that_closes_a_bracket():
    source = """
        from lib import (
            other,  # (the usual one)
            Old,
        )
        Old()
        """
    assert "new()" in migrated(source, toy(**RENAMES))["app.py"]
