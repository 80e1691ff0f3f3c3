"""Reading a release from its source alone."""

import pytest

from regraft.releases.comparison import Comparison
from regraft.releases.release import Release
from tests.upgrade.conftest import LIBRARIES

FILES = {
    "lib/__init__.py": "from .core import *\nfrom . import fast\nimport json as coder\n",
    "lib/core.py": """
__all__ = ["Base", "Child", "Mixed", "run"]
from typing import TYPE_CHECKING
from other import Mixin
if TYPE_CHECKING:
    from lib.lazy import Typed

def run(a, /, b=1, *rest, c=len, **more): ...
def hidden(): ...
class Base:
    def __init__(self, size): self.size = size
    @property
    def area(self): ...
    @area.setter
    def area(self, value): ...
class Child(Base): ...
class Mixed(Mixin): ...
""",
    "lib/lazy.py": "_HOMES = {'run': 'lib.core'}\ndef __getattr__(name): ...\n",
    "lib/loop.py": "from lib.loop import *\nfrom lib.loop import a as b\n",
    "lib/fast.cpython-311-x86_64-linux-gnu.so": "",
    "lib/broken.py": "print 'a'\n",
}
RELEASE = Release("lib 1", FILES, lambda path: FILES[path].encode())


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("lib.run", "function"),
        ("lib.lazy.run", "function"),
        ("lib.Child.area", "property"),
        ("lib.Child.size", "value"),
        ("lib.hidden", None),
        ("lib.Child.other", None),
        ("lib.core.Typed", None),
        ("lib.loop.c", None),
        ("other.Mixin", None),
        ("lib.Mixed.other", "unknown"),
        ("lib.lazy.other", "unknown"),
        ("lib.fast.other", "unknown"),
        ("lib.broken.other", "unknown"),
        ("lib.coder.dumps", "unknown"),
    ],
)
def test_a_name_is_missing_only_if_the_source_shows_it(name, kind):
    assert getattr(RELEASE.find(name), "kind", None) == kind


def test_signatures():
    assert RELEASE.find("lib.run").parameters == (
        ("a", "position", None),
        ("b", "either", "1"),
        ("rest", "*", None),
        ("c", "keyword", "..."),
        ("more", "**", None),
    )
    assert RELEASE.find("lib.Child").parameters == (("size", "either", None),)


def test_releases_can_be_compared_without_importing_them():
    old, new = (Release.of_folder(name, LIBRARIES / name) for name in ("kit-1.0", "kit-2.0"))
    comparison = Comparison(old, new)
    assert comparison.symbol("kit.text.slug").action == {"to": "kit.strings.slug"}
    assert comparison.member("kit.Box", "area").action == {"call": "$self.area"}
    assert comparison.symbol("kit.text.title").gone
    assert comparison.symbol("kit.computed") is None
