"""A file is chosen by its bytes, so no way of writing a use may slip through that choice."""

import pytest

from tests.engine.toy import ask, migrated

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
    "a bracket in a comment": "from store import (  # noqa (F401)\n    leaf,\n)\nleaf",
    "a backslash": "from store import \\\n    leaf\nleaf",
    "a star with no space": "from store import*\nleaf",
    "a module in a variable": "import store as kept\nsource = kept\nsource.leaf",
    "a break before the dot": "import store as kept\n(kept\n    .get())",
    "getattr on several lines": "import store\ngetattr(\n    store.Shelf(),\n    'top',\n)()",
    "a subclass with a comment": "from store import Shelf\nclass Mine(  # type: ignore\n"
    "    Shelf\n):\n    def show(self):\n        (self\n            .top())",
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
        "config.py": "from oldlib import mark\nMODEL = 'a'\ndef ask():\n    mark(MODEL)\n",
        "main.py": f"{PADDING[padding]}import config\n{STORES[store]}\n",
    }
    [found] = ask(files, lambda project, node: project.origins(node))
    assert {"a", "b"} <= {getattr(origin.node, "value", None) for origin in found}
