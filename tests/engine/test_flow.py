"""A book is followed to `getLeaf`, and its leaf to `getText`, which only value flow can find."""

from textwrap import dedent

import pytest

from regraft.api import Kind, Symbol, Use, hookimpl
from tests.engine.toy import holds, migrated, outputs, plan, toy

HEAD = "import oldlib\nleaf = oldlib.OldBook().getLeaf()\n"

FOLLOWED = {
    "alias": "other = leaf\nother.getText()",
    "walrus": "if (x := leaf) is None or x.getText(): pass",
    "conditional": "(None if input() else leaf).getText()",
    "tuple_position": "a, b = Other(), leaf\nb.getText()",
    "starred_target": "first, *rest = [leaf, leaf]\nrest[0].getText()",
    "return": "def make():\n    return leaf\nmake().getText()",
    "returned_pair": "def make():\n    return 1, leaf\n_, x = make()\nx.getText()",
    "parameter": "def use(a, b):\n    b.getText()\nuse(1, leaf)",
    "keyword": "def use(*, b):\n    b.getText()\nuse(b=leaf)",
    "default": "def use(b=leaf):\n    b.getText()\nuse()",
    "forwarded": "def use(a, b):\n    b.getText()\ndef go(*x, **y):\n    use(*x, **y)\n"
    "go(1, b=leaf)",
    "closure": "def outer(x):\n    return lambda: x.getText()\nouter(leaf)()",
    "global": "def use():\n    g.getText()\ndef put():\n    global g\n    g = leaf",
    "self": "class A:\n    def a(self):\n        self.x = leaf\n    def b(self):\n"
    "        self.x.getText()",
    "inherited": "class A:\n    def b(self):\n        self.x.getText()\nclass B(A):\n    x = leaf",
    "super": "class A:\n    def __init__(self, x):\n        x.getText()\n"
    "class B(A):\n    def __init__(self):\n        super().__init__(leaf)\nB()",
    "property": "class A:\n    @property\n    def x(self):\n        return leaf\nA().x.getText()",
    "classmethod": "class A:\n    @classmethod\n    def put(cls):\n        cls.x = leaf\n"
    "A.x.getText()",
    "dataclass": "class A:\n    n: int\n    x: object\nA(1, leaf).x.getText()",
    "field_factory": "from dataclasses import field\nclass A:\n"
    "    xs: list = field(default_factory=list)\nA().xs.append(leaf)\nA().xs[0].getText()",
    "call_method": "class A:\n    def __call__(self, x):\n        x.getText()\nA()(leaf)",
    "dict": "d = {}\nd['k'] = leaf\nd.get('k').getText()",
    "dict_items": "for k, v in dict(k=leaf).items():\n    v.getText()",
    "list": "xs = []\nxs.append(leaf)\nfor x in xs[1:] + []:\n    x.getText()",
    "in_place_add": "xs = ys = []\nxs += [leaf]\nys[0].getText()",
    "comprehension": "[x.getText() for x in [y for y in (leaf,)]]",
    "enumerate_zip": "for n, (a, b) in enumerate(zip('ab', [leaf])):\n    b.getText()",
    "generator": "def many():\n    yield leaf\nnext(many()).getText()",
    "loop_carried": "x = None\nwhile True:\n    if x is not None:\n        x.getText()\n"
    "    x = leaf",
    "into_handler": "try:\n    x = leaf\n    x = int('a')\nexcept ValueError:\n    x.getText()",
    "into_finally": "try:\n    x = leaf\n    int('a')\nfinally:\n    x.getText()",
    "out_of_break": "for _ in 'a':\n    x = leaf\n    break\nx.getText()",
    "context_manager": "import contextlib\n@contextlib.contextmanager\ndef c():\n    yield leaf\n"
    "with c() as x:\n    x.getText()",
    "await": "async def make():\n    return leaf\nasync def use():\n    (await make()).getText()",
    "gather": "import asyncio\nasync def make():\n    return leaf\nasync def use():\n"
    "    for x in await asyncio.gather(*[make()]):\n        x.getText()",
    "to_thread": "import asyncio\nasync def use():\n"
    "    (await asyncio.to_thread(lambda x: x, leaf)).getText()",
    "executor": "from concurrent.futures import ThreadPoolExecutor as T\ndef same(x):\n"
    "    return x\n"
    "with T() as pool:\n    pool.submit(same, leaf).result().getText()",
    "thread": "import threading\ndef use(x):\n    x.getText()\n"
    "threading.Thread(target=use, args=(leaf,))",
    "cached": "import functools\n@functools.lru_cache(1)\ndef make():\n    return leaf\n"
    "make().getText()",
    "own_decorator": "def retry(f):\n    def go(*a, **k):\n        return f(*a, **k)\n"
    "    return go\n"
    "@retry\ndef make():\n    return leaf\nmake().getText()",
    "session_state": "import streamlit as st\nst.session_state['x'] = leaf\n"
    "st.session_state.x.getText()",
    "unknown_receiver_by_method_name": "class A:\n    def fetch(self):\n        return leaf\n"
    "def apart(x):\n    x.fetch().getText()",
    "stored_on_a_foreign_object": "import web\nweb.app.state.x = leaf\n"
    "def apart(request):\n    request.app.state.x.getText()",
    "fixture": "import pytest\n@pytest.fixture\ndef x():\n    return leaf\ndef test_it(x):\n"
    "    x.getText()",
}  # fmt: skip

UNTOUCHED = {
    "rebound": "x = leaf\nx = Other()\nx.getText()",
    "other_position": "a, b = Other(), leaf\na.getText()",
    "other_key": "d = {'a': leaf, 'b': Other()}\nd['b'].getText()",
    "shadowing_parameter": "def use(leaf):\n    leaf.getText()\nuse(Other())",
    "shadowing_comprehension": "[leaf.getText() for leaf in [Other()]]",
    "branch_that_returns": "def use(c):\n    x = Other()\n    if c:\n        x = leaf\n"
    "        return\n"
    "    x.getText()",
    "other_class": "class A:\n    x = leaf\nclass B:\n    x = Other()\nB().x.getText()",
    "look_alike": "import elsewhere\nelsewhere.OldBook().getLeaf().getText()",
}  # fmt: skip
OTHER = "class Other:\n    def getText(self): pass\n"


@pytest.mark.parametrize("case", FOLLOWED)
def test_followed(case):
    result = plan(HEAD + OTHER + FOLLOWED[case] + "\n", pack=_open_leaves())
    assert "leaf.getText" in [finding.symbol for finding in result.findings]
    if case not in ("unknown_receiver_by_method_name", "stored_on_a_foreign_object"):
        assert holds(result) == []
        assert ".getText()" not in outputs(result)["app.py"]


def _open_leaves():
    pack = toy()
    pack.spec["kinds"]["leaf"] = {"open": True}
    return pack


@pytest.mark.parametrize("case", UNTOUCHED)
def test_not_followed(case):
    after = migrated(HEAD + OTHER + UNTOUCHED[case] + "\n")["app.py"]
    assert after.endswith(UNTOUCHED[case] + "\n")


@pytest.mark.parametrize(
    ("use", "reason"),
    [
        ("print(leaf)", "value_escapes"),
        ("import json; json.dumps({'a': [leaf]})", "value_escapes"),
        ("f'{leaf}'", "value_escapes"),
        ("def unused(): return leaf", "value_escapes"),
        ("import app2; app2.state.x = leaf", "value_escapes"),
        ("import pydantic\nclass M(pydantic.BaseModel): x: dict\nM(x=leaf)", "value_escapes"),
        ("o = Other(); o.x = leaf; print(vars(o))", "value_escapes"),
        ("import web\nclass M(web.Model): pass\nM.parse(leaf)", "value_escapes"),
        ("import json; map(json.dumps, [leaf])", "value_escapes"),
        ("leaf + 1", "value_escapes"),
        ("leaf.unheard_of", "usage_unmapped"),
        ("leaf['a']", "usage_unmapped"),
        ("assert leaf", "usage_unmapped"),
        ("'a' in leaf", "usage_unmapped"),
        ("(leaf if input() else Other()).getText()", "receiver_ambiguous"),
    ],
)
def test_a_use_that_no_rule_understands_holds_its_group(use, reason):
    result = plan(HEAD + OTHER + use + "\n")
    assert ("app.py", 5 + use.count("\n"), reason) in holds(result)
    assert result.changes == ()


def test_a_source_that_lacks_the_member_is_no_rival():
    source = HEAD + "import vendor\n(leaf if input() else vendor.Client()).getText()\n"
    assert ".text()" in migrated(source)["app.py"]


def test_groups_are_held_apart_and_the_old_import_stays_for_the_held_one():
    result = plan("import oldlib\noldlib.OldBook().burn()\noldlib.OldBook().getLeaf()\n")
    assert outputs(result)["app.py"] == (
        "import oldlib\nimport newlib\noldlib.OldBook().burn()\nnewlib.Book().leaf()\n"
    )
    by_reason = {f.reason: f for f in result.findings if f.held}
    assert by_reason.keys() == {"still_in_use", "group_held", "gone"}
    assert by_reason["still_in_use"].caused_by.line == 2
    assert by_reason["gone"].status == "unsupported"


def test_values_reach_files_that_never_name_the_library():
    after = migrated(
        {
            "pkg/__init__.py": "from .shelf import Shelf\n",
            "pkg/shelf.py": "import oldlib\nclass Shelf:\n    def top(self):\n"
            "        return oldlib.OldBook().getLeaf()\n",
            "middle.py": "from pkg import Shelf\nshelf = Shelf()\n",
            "main.py": "import middle, sink\nsink.show(middle.shelf.top())\n",
            "sink.py": "def show(x):\n    print(x.getText())\n",
            "unrelated.py": "def show(x):\n    print(x.getText())\n",
        }
    )
    assert after.keys() == {"pkg/shelf.py", "sink.py"}


def test_a_long_chain_of_modules():
    files = {f"m{n}.py": f"from m{n - 1} import x as y\nx = y\n" for n in range(1, 200)}
    files["m0.py"] = "import oldlib\nx = oldlib.OldBook().getLeaf()\n"
    files["end.py"] = "import m199\nm199.x.getText()\n"
    assert migrated(files)["end.py"] == "import m199\nm199.x.text()\n"


def test_an_importer_that_cannot_be_read_holds_the_value():
    result = plan({"a.py": HEAD, "b.py": "from a import leaf\nprint leaf.getText()\n"})
    assert {reason for _, _, reason in holds(result)} >= {"dependent_not_read", "python2_source"}
    assert result.changes == ()


def test_an_unreadable_caller_that_gets_no_old_value_holds_nothing():
    own = "import oldlib\ndef text():\n    return oldlib.OldBook().getLeaf().getText()\n"
    assert migrated({"a.py": own, "b.py": "import a\nprint a.text()\n"}).keys() == {"a.py"}


def test_what_another_library_returns_is_not_taken_to_be_old():
    result = plan(HEAD + "import forms\nforms.fill(oldlib.OldBook()).getLeaf()\n")
    assert ("app.py", 4, "receiver_unresolved") in holds(result)


def test_an_unreadable_file_holds_only_itself():
    result = plan({"a.py": HEAD, "b.py": "import oldlib\nprint 'x'\n"})
    assert holds(result) == [("b.py", 2, "python2_source")]
    assert outputs(result).keys() == {"a.py"}


def test_a_distinctive_member_gives_an_unknown_receiver_away():
    after = migrated({"a.py": HEAD, "b.py": "def f(x):\n    x.getLeaf().getText()\n"})
    assert after["b.py"] == "def f(x):\n    x.leaf().text()\n"


def test_a_projects_own_distinctive_member_stays():
    own = "class Mine:\n    def getLeaf(self): pass\ndef f(x):\n    x.getLeaf()\n"
    assert migrated({"a.py": HEAD, "b.py": own}).keys() == {"a.py"}


def test_annotations_subclasses_and_handlers_make_values():
    source = """
        import oldlib
        from typing import Optional
        ERRORS = (oldlib.OldError,)
        class Mine(oldlib.OldBook):
            def first(self):
                self.getLeaf().getText()
        def f(books: "Optional[list[oldlib.OldBook]]"):
            try:
                books[0].getLeaf().getText()
            except ERRORS as error:
                error.oldCode
        """
    after = migrated(source)["app.py"]
    for old, new in [("oldlib.Old", "newlib."), ("oldlib", "newlib"), ("getLeaf", "leaf")]:
        source = source.replace(old, new)
    assert after == dedent(source).lstrip().replace("getText", "text").replace("oldCode", "code")


def test_super_reaches_the_old_base():
    source = (
        "import oldlib\nclass A(oldlib.OldBook):\n    def f(self):\n        super().getLeaf()\n"
    )
    assert "super().leaf()" in migrated(source)["app.py"]


def test_a_call_can_give_a_symbol():
    class Hooks:
        @hookimpl
        def bind(self, use):
            return Symbol("oldlib") if use == Use("call", "oldlib.load") else None

    source = "import oldlib\nlib = oldlib.load()\nlib.vanish()\n"
    reasons = [reason for _, _, reason in holds(plan(source, toy(Hooks())))]
    assert reasons == ["still_in_use", "group_held", "gone"]


def test_a_deep_expression():
    after = migrated(HEAD + "x = " + " + ".join(["leaf.getText()"] * 600) + "\n")["app.py"]
    assert after.count("leaf.text()") == 600


def test_code_that_is_run_from_a_string_is_work_left():
    result = plan("exec('import oldlib')\n")
    assert holds(result) == [("app.py", 1, "code_in_text")]


def test_a_comment_is_context_only():
    result = plan("x = 1  # was oldlib\n")
    assert [(f.kind, f.status) for f in result.findings] == [("text_mention", "not_a_usage")]
    assert not result.work_left


@pytest.mark.parametrize(
    ("test", "base", "followed"),
    [
        ("isinstance(x, str)", object, False),
        ("x and isinstance(x, (dict, list))", object, False),
        ("not isinstance(x, str):\n    pass\nelse", object, False),
        ("isinstance(x, (str, dict))", dict, True),
        ("isinstance(x, str)", None, True),
        ("not isinstance(x, str)", object, True),
        ("x or isinstance(x, str)", object, True),
        ("isinstance(x, (str, Other))", object, True),
    ],
)
def test_isinstance_rules_out_a_kind_of_another_class(test, base, followed):
    class Hooks:
        @hookimpl
        def bind(self, use):
            return Kind("leaf", base) if use.member == "getLeaf" else None

    sites = plan(f"{HEAD}x = leaf\nif {test}:\n    x.getText()\nx.getText()\n", toy(Hooks()))
    lines = [finding.line for finding in sites.findings if finding.symbol == "leaf.getText"]
    assert len(lines) == 1 + followed
