"""Values that share a line of code, but can never meet, are not mixed."""

from textwrap import dedent

import pytest

from tests.engine.toy import ask, holds, migrated, plan

HEAD = """\
import asyncio, functools, oldlib
class Other:
    def getText(self): pass
def make():
    return oldlib.OldBook().getLeaf()
"""

# `getText` is called on a leaf where the line says `yes`, and on something else otherwise.
APART = {
    "a dataclass is turned into a dict": """
        from dataclasses import asdict, dataclass
        @dataclass
        class Pair:
            mine: object
            theirs: object
        fields = asdict(Pair(make(), Other()))
        fields["mine"].getText()  # yes
        fields["theirs"].getText()
        """,
    "siblings pass a value up to their base": """
        class Base:
            def __init__(self, item):
                self.item = item
        class Mine(Base):
            def __init__(self):
                super().__init__(make())
            def show(self):
                self.item.getText()  # yes
        class Theirs(Base):
            def __init__(self):
                super().__init__(item=Other())
            def show(self):
                self.item.getText()
        Mine(), Theirs()
        """,
    "siblings inherit their initialiser": """
        class Base:
            def __init__(self, item):
                self.item = item
        class Mine(Base):
            def show(self):
                self.item.getText()  # yes
        class Grandchild(Mine):
            def again(self):
                self.item.getText()  # yes
        class Theirs(Base):
            def show(self):
                self.item.getText()
        Grandchild(make()), Theirs(Other())
        """,
    "siblings call a setter": """
        class Base:
            def keep(self, item):
                self.item = item
        class Mine(Base):
            def show(self):
                self.keep(make())
                self.item.getText()  # yes
        class Theirs(Base):
            def show(self):
                self.keep(Other())
                self.item.getText()
        """,
    "siblings override what their base stores": """
        class Base:
            def __init__(self):
                self.item = self.build()
            def build(self):
                raise NotImplementedError
        class Mine(Base):
            def build(self):
                return make()
            def show(self):
                self.item.getText()  # yes
        class Theirs(Base):
            def build(self):
                return Other()
            def show(self):
                self.item.getText()
        """,
    "a default reaches a subclass": """
        class Base:
            def __init__(self, item=make()):
                self.item = item
        class Mine(Base):
            def show(self):
                self.item.getText()  # yes
        Mine()
        """,
    "spread arguments reach a subclass": """
        class Base:
            def __init__(self, item):
                self.item = item
        class Mine(Base):
            def __init__(self, *options):
                super().__init__(*options)
            def show(self):
                self.item.getText()  # yes
        Mine(make())
        """,
    "a function that only calls its argument": """
        def call(function, *args, **kwargs):
            return function(*args, **kwargs)
        def show(item):
            item.getText()  # yes
        call(make).getText()  # yes
        call(Other).getText()
        call(show, item=make())
        """,
    "a method that runs its argument in a thread": """
        def mark(function):
            function.marked = True
            return function
        class Home:
            @mark
            def add_job(self, target, *args):
                "Run a job."
                task = self.loop.run_in_executor(None, target, *args)
                self.tasks.add(task)
                task.add_done_callback(self.tasks.remove)
                return task
        async def show(home: Home):
            (await home.add_job(make)).getText()  # yes
            (await home.add_job(Other)).getText()
        """,
    "a coroutine that runs its argument in a thread": """
        async def in_thread(function, *args, **kwargs):
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(None, functools.partial(function, *args, **kwargs))
        async def show():
            (await in_thread(make)).getText()  # yes
            (await in_thread(Other)).getText()
        """,
    "a runner that keeps its futures for others to read": """
        class Jobs:
            def __init__(self, pool):
                self.pool, self.futures = pool, []
            def add(self, target, *args):
                future = self.pool.submit(target, *args)
                self.futures.append(future)
                return future
            def show(self):
                self.futures[0].result().getText()  # yes
        import vendor
        Jobs(vendor.Pool()).add(make)
        """,
}

# In each, one `getText` really can be called on either.
MIXED = {
    "one subclass is given both": """
        class Base:
            def __init__(self, item):
                self.item = item
        class Mine(Base):
            def show(self):
                self.item.getText()
        Mine(make()), Mine(Other())
        """,
    "the base reads the field": """
        class Base:
            def __init__(self, item):
                self.item = item
            def show(self):
                self.item.getText()
        class Mine(Base): pass
        class Theirs(Base): pass
        Mine(make()), Theirs(Other())
        """,
    "the base replaces its parameter": """
        class Base:
            def __init__(self, item):
                if input():
                    item = Other()
                self.item = item
        class Mine(Base):
            def show(self):
                self.item.getText()
        Mine(make())
        """,
    "a setter is called from outside": """
        class Base:
            def keep(self, item):
                self.item = item
        class Mine(Base):
            def show(self):
                self.keep(make())
                self.item.getText()
        Mine().keep(Other())
        """,
}


@pytest.mark.parametrize("case", APART)
def test_kept_apart(case):
    source = HEAD + dedent(APART[case])
    lines = migrated(source)["app.py"].splitlines()
    assert [line for line in lines if ".text()" in line] == [
        line.replace("getText", "text") for line in source.splitlines() if line.endswith("# yes")
    ]


@pytest.mark.parametrize("case", MIXED)
def test_mixed(case):
    assert "receiver_ambiguous" in [hold[2] for hold in holds(plan(HEAD + dedent(MIXED[case])))]


def test_a_runner_with_a_handler_is_read_as_any_other_function():
    source = """
        import oldlib
        def guarded(function, *args):
            try:
                return function(*args)
            except KeyError:
                pass
        def job():
            oldlib.mark(1)
        guarded(job)
        """
    [handlers] = ask(source, lambda project, node: project.handlers(node))
    assert [handler.names for handler in handlers] == [("builtins.KeyError",)]
