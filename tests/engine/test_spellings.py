"""A file is chosen by its bytes, so no way of writing a use may slip through that choice."""

import pytest

from tests.engine.toy import ask, block, migrated

STORE = """import oldlib
def get():
    return oldlib.OldBook().getLeaf()
class Shelf:
    def top(self):
        return get()
leaf = Shelf().top()
"""
# Long files are sorted by how they spell a name. Short ones are simply parsed.
PADDING = {"short": "", "long": "#" * 30_000 + "\n"}

USES = {
    "a bracket in a comment": block("""
        from store import (  # noqa (F401)
            leaf,
        )
        leaf"""),
    "a backslash": block(r"""
        from store import \
            leaf
        leaf"""),
    "a star with no space": block("""
        from store import*
        leaf"""),
    "a module in a variable": block("""
        import store as kept
        source = kept
        source.leaf"""),
    "a break before the dot": block("""
        import store as kept
        (kept
            .get())"""),
    "getattr on several lines": block("""
        import store
        getattr(
            store.Shelf(),
            'top',
        )()"""),
    "a subclass with a comment": block("""
        from store import Shelf
        class Mine(  # type: ignore
            Shelf
        ):
            def show(self):
                (self
                    .top())"""),
}
STORES = {
    "setattr": "setattr(config, 'MODEL', 'b')",
    "unpacking": "(config.MODEL, other) = 'b', 1",
    "an annotation": "config.MODEL:str='b'",
    "a loop": "for config.MODEL in ['b']: pass",
}


@pytest.mark.parametrize("padding", PADDING)
@pytest.mark.parametrize("use", USES)
def test_a_use_is_found(use, padding):
    text = f"{PADDING[padding]}{USES[use]}.getText()\n"
    assert migrated({"store.py": STORE, "use.py": text})["use.py"].endswith(".text()\n")


@pytest.mark.parametrize("padding", PADDING)
@pytest.mark.parametrize("store", STORES)
def test_a_store_is_found(store, padding):
    files = {
        "config.py": block("""
            from oldlib import mark
            MODEL = 'a'
            def ask():
                mark(MODEL)
            """),
        "main.py": f"{PADDING[padding]}import config\n{STORES[store]}\n",
    }
    [found] = ask(files, lambda project, node: project.origins(node))
    assert {"a", "b"} <= {getattr(origin.node, "value", None) for origin in found}
