"""A very large project is planned in parts, and the plan is the one that it would get whole."""

import gc
import weakref

import pytest

from regraft.api import Helper, Rewrite, code, edit, hookimpl
from regraft.plan import parts
from tests.engine.toy import holds, outputs, plan, toy

MAKER = """
    import oldlib
    def make():
        return oldlib.OldBook().getLeaf()
    """
USER = """
    from maker{number} import make
    make().getText()
    """
HELD = """
    import oldlib
    oldlib.OldBook().burn()
    """
UNCONNECTED = """
    def show(book):
        book.getLeaf().getText()
    """
CALL = """
    import oldlib, {name}
    oldlib.{name}()
    """
FILES = {
    **{f"maker{number}.py": MAKER for number in range(6)},
    **{f"user{number}.py": USER.format(number=number) for number in range(6)},
    "held.py": HELD,
    "old.py": "import oldlib; print 'two'",
    "unconnected.py": UNCONNECTED,
    "requirements.txt": "oldlib",
}


@pytest.fixture
def small_parts(monkeypatch):
    monkeypatch.setattr(parts, "MOST_IN_ONE", 3)
    monkeypatch.setattr(parts, "PART_SIZE", 2)


class Watcher:
    """Notes the files of each project that it is shown, and how many projects are alive."""

    def __init__(self):
        self.shown, self.alive, self.most_alive = set(), weakref.WeakSet(), 0

    @hookimpl
    def rewrite_call(self, site):
        self.shown.add(frozenset(other.path for other in site.project.sites))
        if site.project not in self.alive:
            self.alive.add(site.project)
            gc.collect()
            self.most_alive = max(self.most_alive, len(self.alive))


@pytest.mark.parametrize("coexist", [True, False])
def test_the_plan_is_the_same(coexist, request):
    whole = plan(FILES, toy(coexist=coexist))
    request.getfixturevalue("small_parts")
    assert plan(FILES, toy(coexist=coexist)) == whole
    assert ("held.py", 2, "gone") in holds(whole)
    assert ("unconnected.py" in outputs(whole)) == coexist


def test_one_part_is_in_memory_at_a_time(small_parts):
    watcher = Watcher()
    plan(FILES, toy(watcher, in_parts=True))
    assert frozenset(["maker1.py", "user1.py", "maker2.py", "user2.py"]) in watcher.shown
    assert watcher.most_alive == 1


def test_a_pack_with_code_sees_the_whole_project_unless_it_agrees(small_parts):
    watcher = Watcher()
    plan(FILES, toy(watcher))
    assert len(watcher.shown) == 1


def test_parts_add_to_one_module_of_helpers(small_parts):
    class Hooks:
        @hookimpl
        def rewrite_call(self, site):
            if site.op != "call":
                return None
            name = site.symbol.rpartition(".")[2]
            helper = Helper(name, code(f"def {name}(): pass"))
            return Rewrite([edit.replace(site.node.func, helper)])

    calls = ["first", "first", "second", "second"]
    files = {f"app{n}.py": CALL.format(name=name) for n, name in enumerate(calls)}
    files |= {"first.py": "", "second.py": ""}
    after = outputs(plan(files, toy(Hooks(), in_parts=True)))
    [module] = after.keys() - files.keys()
    assert [after[module].count(f"def {name}(") for name in ("first", "second")] == [1, 1]
