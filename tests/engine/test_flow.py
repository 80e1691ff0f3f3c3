"""A book is followed to `getLeaf`, and its leaf to `getText`, which only value flow can find."""

from textwrap import dedent

import pytest

from regraft.api import Kind, Symbol, Use, hookimpl
from tests.engine.toy import block, holds, migrated, outputs, plan, toy

HEAD = block("""
    import oldlib
    leaf = oldlib.OldBook().getLeaf()
    """)

FOLLOWED = {
    "alias": block("""
        other = leaf
        other.getText()
        """),
    "walrus": "if (x := leaf) is None or x.getText(): pass",
    "conditional": "(None if input() else leaf).getText()",
    "tuple_position": block("""
        a, b = Other(), leaf
        b.getText()
        """),
    "starred_target": block("""
        first, *rest = [leaf, leaf]
        rest[0].getText()
        """),
    "return": block("""
        def make():
            return leaf
        make().getText()
        """),
    "returned_pair": block("""
        def make():
            return 1, leaf
        _, x = make()
        x.getText()
        """),
    "parameter": block("""
        def use(a, b):
            b.getText()
        use(1, leaf)
        """),
    "keyword": block("""
        def use(*, b):
            b.getText()
        use(b=leaf)
        """),
    "default": block("""
        def use(b=leaf):
            b.getText()
        use()
        """),
    "forwarded": block("""
        def use(a, b):
            b.getText()
        def go(*x, **y):
            use(*x, **y)
        go(1, b=leaf)
        """),
    "closure": block("""
        def outer(x):
            return lambda: x.getText()
        outer(leaf)()
        """),
    "global": block("""
        def use():
            g.getText()
        def put():
            global g
            g = leaf
        """),
    "self": block("""
        class A:
            def a(self):
                self.x = leaf
            def b(self):
                self.x.getText()
        """),
    "inherited": block("""
        class A:
            def b(self):
                self.x.getText()
        class B(A):
            x = leaf
        """),
    "super": block("""
        class A:
            def __init__(self, x):
                x.getText()
        class B(A):
            def __init__(self):
                super().__init__(leaf)
        B()
        """),
    "property": block("""
        class A:
            @property
            def x(self):
                return leaf
        A().x.getText()
        """),
    "classmethod": block("""
        class A:
            @classmethod
            def put(cls):
                cls.x = leaf
        A.x.getText()
        """),
    "dataclass": block("""
        class A:
            n: int
            x: object
        A(1, leaf).x.getText()
        """),
    "field_factory": block("""
        from dataclasses import field
        class A:
            xs: list = field(default_factory=list)
        A().xs.append(leaf)
        A().xs[0].getText()
        """),
    "call_method": block("""
        class A:
            def __call__(self, x):
                x.getText()
        A()(leaf)
        """),
    "dict": block("""
        d = {}
        d['k'] = leaf
        d.get('k').getText()
        """),
    "dict_items": block("""
        for k, v in dict(k=leaf).items():
            v.getText()
        """),
    "list": block("""
        xs = []
        xs.append(leaf)
        for x in xs[1:] + []:
            x.getText()
        """),
    "in_place_add": block("""
        xs = ys = []
        xs += [leaf]
        ys[0].getText()
        """),
    "comprehension": "[x.getText() for x in [y for y in (leaf,)]]",
    "enumerate_zip": block("""
        for n, (a, b) in enumerate(zip('ab', [leaf])):
            b.getText()
        """),
    "generator": block("""
        def many():
            yield leaf
        next(many()).getText()
        """),
    "loop_carried": block("""
        x = None
        while True:
            if x is not None:
                x.getText()
            x = leaf
        """),
    "into_handler": block("""
        try:
            x = leaf
            x = int('a')
        except ValueError:
            x.getText()
        """),
    "into_finally": block("""
        try:
            x = leaf
            int('a')
        finally:
            x.getText()
        """),
    "out_of_break": block("""
        for _ in 'a':
            x = leaf
            break
        x.getText()
        """),
    "context_manager": block("""
        import contextlib
        @contextlib.contextmanager
        def c():
            yield leaf
        with c() as x:
            x.getText()
        """),
    "await": block("""
        async def make():
            return leaf
        async def use():
            (await make()).getText()
        """),
    "gather": block("""
        import asyncio
        async def make():
            return leaf
        async def use():
            for x in await asyncio.gather(*[make()]):
                x.getText()
        """),
    "to_thread": block("""
        import asyncio
        async def use():
            (await asyncio.to_thread(lambda x: x, leaf)).getText()
        """),
    "executor": block("""
        from concurrent.futures import ThreadPoolExecutor as T
        def same(x):
            return x
        with T() as pool:
            pool.submit(same, leaf).result().getText()
        """),
    "thread": block("""
        import threading
        def use(x):
            x.getText()
        threading.Thread(target=use, args=(leaf,))
        """),
    "cached": block("""
        import functools
        @functools.lru_cache(1)
        def make():
            return leaf
        make().getText()
        """),
    "own_decorator": block("""
        def retry(f):
            def go(*a, **k):
                return f(*a, **k)
            return go
        @retry
        def make():
            return leaf
        make().getText()
        """),
    "session_state": block("""
        import streamlit as st
        st.session_state['x'] = leaf
        st.session_state.x.getText()
        """),
    "fixture": block("""
        import pytest
        @pytest.fixture
        def x():
            return leaf
        def test_it(x):
            x.getText()
        """),
    "case_capture": block("""
        match leaf:
            case x:
                x.getText()
        """),
    "case_sequence": block("""
        match (1, leaf):
            case [_, x]:
                x.getText()
        """),
    "case_star": block("""
        match [leaf]:
            case [_, *rest]:
                rest[0].getText()
        """),
    "case_mapping": block("""
        match {'a': leaf}:
            case {'a': x}:
                x.getText()
        """),
    "named_tuple_field": block("""
        import collections
        P = collections.namedtuple('P', 'a b')
        P(1, leaf).b.getText()
        """),
    "named_tuple_unpacked": block("""
        import collections
        P = collections.namedtuple('P', ['a', 'b'])
        _, x = P(a=1, b=leaf)
        x.getText()
        """),
    "named_tuple_replaced": block("""
        from typing import NamedTuple
        class P(NamedTuple):
            a: object
        P(leaf)._replace().a.getText()
        """),
    "dict_of_pairs": block("""
        dict([('a', leaf)])['a'].getText()
        """),
    "dict_of_zip": block("""
        dict(zip('a', [leaf]))['a'].getText()
        """),
    "zip_longest": block("""
        import itertools
        for a, b in itertools.zip_longest([1], [leaf]):
            b.getText()
        """),
    "product": block("""
        import itertools
        for a, b in itertools.product([1], [leaf]):
            b.getText()
        """),
    "batched": block("""
        import itertools
        for a in itertools.batched([leaf], 2):
            a[0].getText()
        """),
    "groupby": block("""
        import itertools
        for k, g in itertools.groupby([leaf], id):
            next(g).getText()
        """),
    "takewhile": block("""
        import itertools
        for x in itertools.takewhile(bool, [leaf]):
            x.getText()
        """),
    "starmap": block("""
        import itertools
        list(itertools.starmap(lambda a, x: x.getText(), [(1, leaf)]))
        """),
    "heap": block("""
        import heapq
        h = []
        heapq.heappush(h, (1, leaf))
        heapq.heappop(h)[1].getText()
        """),
    "nlargest": block("""
        import heapq
        heapq.nlargest(1, [leaf], key=id)[0].getText()
        """),
    "sum_of_lists": block("""
        sum([[leaf]], [])[0].getText()
        """),
    "weak_dict": block("""
        import weakref
        d = weakref.WeakValueDictionary()
        d['a'] = leaf
        d.get('a').getText()
        """),
    "nullcontext": block("""
        import contextlib
        with contextlib.nullcontext(leaf) as x:
            x.getText()
        """),
    "exit_stack": block("""
        import contextlib
        with contextlib.ExitStack() as s:
            s.enter_context(leaf).getText()
        """),
    "replaced_field": block("""
        import dataclasses
        @dataclasses.dataclass
        class A:
            v: object
        dataclasses.replace(A(None), v=leaf).v.getText()
        """),
    "copied_dataclass": block("""
        import dataclasses
        @dataclasses.dataclass
        class A:
            v: object
        dataclasses.replace(A(leaf)).v.getText()
        """),
    "typed_dict": block("""
        import typing
        class A(typing.TypedDict):
            v: object
        A(v=leaf)['v'].getText()
        """),
    "context_variable": block("""
        import contextvars
        v = contextvars.ContextVar('v')
        v.set(leaf)
        v.get().getText()
        """),
    "parametrize": block("""
        import pytest
        @pytest.mark.parametrize('x', [leaf])
        def test_a(x):
            x.getText()
        """),
    "parametrize_rows": block("""
        import pytest
        @pytest.mark.parametrize('a, x', [(1, leaf), pytest.param(2, leaf, id='b')])
        def test_a(a, x):
            x.getText()
        """),
    "background_task": block("""
        def f(x):
            x.getText()
        def g(tasks):
            tasks.add_task(f, leaf)
        """),
}

# The receiver is known only by how it is spelt, so it may be something else too.
SUSPECTED = {
    "unknown_receiver_by_method_name": block("""
        class A:
            def fetch(self):
                return leaf
        def apart(x):
            x.fetch().getText()
        """),
    "stored_on_a_foreign_object": block("""
        import web
        web.app.state.x = leaf
        def apart(request):
            request.app.state.x.getText()
        """),
}

UNTOUCHED = {
    "rebound": block("""
        x = leaf
        x = Other()
        x.getText()
        """),
    "other_position": block("""
        a, b = Other(), leaf
        a.getText()
        """),
    "other_key": block("""
        d = {'a': leaf, 'b': Other()}
        d['b'].getText()
        """),
    "shadowing_parameter": block("""
        def use(leaf):
            leaf.getText()
        use(Other())
        """),
    "shadowing_comprehension": "[leaf.getText() for leaf in [Other()]]",
    "branch_that_returns": block("""
        def use(c):
            x = Other()
            if c:
                x = leaf
                return
            x.getText()
        """),
    "other_class": block("""
        class A:
            x = leaf
        class B:
            x = Other()
        B().x.getText()
        """),
    "other_field_of_a_named_tuple": block("""
        import collections
        Pair = collections.namedtuple('Pair', 'a b')
        Pair(Other(), leaf).a.getText()
        """),
    "other_column": block("""
        import pytest
        @pytest.mark.parametrize('a, b', [(Other(), leaf)])
        def test_it(a, b):
            a.getText()
        """),
    "look_alike": block("""
        import elsewhere
        elsewhere.OldBook().getLeaf().getText()
        """),
}
# The value goes where it is not followed.
ESCAPING = {
    "singledispatch": block("""
        import functools
        @functools.singledispatch
        def f(x):
            pass
        @f.register
        def _(x: object):
            x.getText()
        f(leaf)
        """),
    "init_var": block("""
        import dataclasses
        @dataclasses.dataclass
        class A:
            v: dataclasses.InitVar[object]
            def __post_init__(self, v):
                v.getText()
        A(leaf)
        """),
    "named_tuple_as_a_dict": block("""
        import collections
        Pair = collections.namedtuple('Pair', 'a b')
        Pair(1, leaf)._asdict()['b'].getText()
        """),
}
OTHER = block("""
    class Other:
        def getText(self): pass
    """)


@pytest.mark.parametrize("case", FOLLOWED)
def test_followed(case):
    result = plan(HEAD + OTHER + FOLLOWED[case], pack=_open_leaves())
    assert "leaf.getText" in [finding.symbol for finding in result.findings]
    assert holds(result) == []
    assert ".getText()" not in outputs(result)["app.py"]


@pytest.mark.parametrize("case", SUSPECTED)
def test_found_and_held(case):
    result = plan(HEAD + OTHER + SUSPECTED[case], pack=_open_leaves())
    reasons = [finding.reason for finding in result.findings if finding.symbol == "leaf.getText"]
    assert reasons == ["receiver_ambiguous"]


@pytest.mark.parametrize("case", ESCAPING)
def test_escapes(case):
    assert "value_escapes" in [reason for *_, reason in holds(plan(HEAD + ESCAPING[case]))]


def _open_leaves():
    pack = toy()
    pack.spec["kinds"]["leaf"] = {"open": True}
    return pack


@pytest.mark.parametrize("case", UNTOUCHED)
def test_not_followed(case):
    after = migrated(HEAD + OTHER + UNTOUCHED[case])["app.py"]
    assert after.endswith(UNTOUCHED[case])


@pytest.mark.parametrize(
    ("use", "reason"),
    [
        ("print(leaf)", "value_escapes"),
        ("import json; json.dumps({'a': [leaf]})", "value_escapes"),
        ("f'{leaf}'", "value_escapes"),
        ("def unused(): return leaf", "value_escapes"),
        ("import app2; app2.state.x = leaf", "value_escapes"),
        (
            block("""
                import pydantic
                class M(pydantic.BaseModel): x: dict
                M(x=leaf)
                """),
            "value_escapes",
        ),
        ("o = Other(); o.x = leaf; print(vars(o))", "value_escapes"),
        (
            block("""
                import web
                class M(web.Model): pass
                M.parse(leaf)
                """),
            "value_escapes",
        ),
        ("import json; map(json.dumps, [leaf])", "value_escapes"),
        ("import vendor; vendor.show(*[leaf])", "value_escapes"),
        ("import collections; collections.defaultdict(list, {'a': leaf})", "value_escapes"),
        ("found = map({'a': leaf}.get, 'a')", "value_escapes"),
        ("(x for x in [leaf]).send(None)", "value_escapes"),
        ("again = lambda: leaf; again(); again.__call__()", "value_escapes"),
        (
            block("""
                import tenacity
                @tenacity.retry(retry=tenacity.retry_if_result(bool))
                def again(): return leaf or again()
                """),
            "value_escapes",
        ),
        (
            block("""
                class Watched:
                    def __setattr__(self, name, value): print(name)
                Watched().x = leaf
                """),
            "value_escapes",
        ),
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
    assert ("app.py", 5 + use.rstrip().count("\n"), reason) in holds(result)
    assert result.changes == ()


def test_a_source_that_lacks_the_member_is_no_rival():
    source = HEAD + block("""
        import vendor
        (leaf if input() else vendor.Client()).getText()
        """)
    assert ".text()" in migrated(source)["app.py"]


def test_groups_are_held_apart_and_the_old_import_stays_for_the_held_one():
    result = plan(
        block("""
            import oldlib
            oldlib.OldBook().burn()
            oldlib.OldBook().getLeaf()
            """)
    )
    assert outputs(result)["app.py"] == (
        block("""
            import oldlib
            import newlib
            oldlib.OldBook().burn()
            newlib.Book().leaf()
            """)
    )
    by_reason = {f.reason: f for f in result.findings if f.held}
    assert by_reason.keys() == {"still_in_use", "group_held", "gone"}
    assert by_reason["still_in_use"].caused_by.line == 2
    assert by_reason["gone"].status == "unsupported"


def test_values_reach_files_that_never_name_the_library():
    after = migrated(
        {
            "pkg/__init__.py": "from .shelf import Shelf\n",
            "pkg/shelf.py": block("""
                import oldlib
                class Shelf:
                    def top(self):
                        return oldlib.OldBook().getLeaf()
                """),
            "middle.py": block("""
                from pkg import Shelf
                shelf = Shelf()
                """),
            "main.py": block("""
                import middle, sink
                sink.show(middle.shelf.top())
                """),
            "sink.py": block("""
                def show(x):
                    print(x.getText())
                """),
            "unrelated.py": block("""
                def show(x):
                    print(x.getText())
                """),
        }
    )
    assert after.keys() == {"pkg/shelf.py", "sink.py"}


def test_a_long_chain_of_modules():
    files = {f"m{n}.py": f"from m{n - 1} import x as y\nx = y\n" for n in range(1, 200)}
    files["m0.py"] = block("""
        import oldlib
        x = oldlib.OldBook().getLeaf()
        """)
    files["end.py"] = block("""
        import m199
        m199.x.getText()
        """)
    assert migrated(files)["end.py"] == block("""
        import m199
        m199.x.text()
        """)


def test_an_importer_that_cannot_be_read_holds_the_value():
    result = plan(
        {
            "a.py": HEAD,
            "b.py": block("""
                from a import leaf
                print leaf.getText()
                """),
        }
    )
    assert {reason for _, _, reason in holds(result)} >= {"dependent_not_read", "python2_source"}
    assert result.changes == ()


@pytest.mark.parametrize(
    "use", ["import a\nprint a.oldlib.OldBook()", "from a import *\nprint oldlib"]
)
def test_an_importer_that_cannot_be_read_may_borrow_the_library(use):
    result = plan({"a.py": "import oldlib\noldlib.OldBook()\n", "b.py": f"{use}\n"})
    assert ("b.py", 2, "python2_source") in holds(result)


def test_an_unreadable_caller_that_gets_no_old_value_holds_nothing():
    own = block("""
        import oldlib
        def text():
            return oldlib.OldBook().getLeaf().getText()
        """)
    assert migrated(
        {
            "a.py": own,
            "b.py": block("""
                import a
                print a.text()
                """),
        }
    ).keys() == {"a.py"}


def test_what_another_library_returns_is_not_taken_to_be_old():
    result = plan(
        HEAD
        + block("""
            import forms
            forms.fill(oldlib.OldBook()).getLeaf()
            """)
    )
    assert ("app.py", 4, "receiver_unresolved") in holds(result)


def test_an_unreadable_file_holds_only_itself():
    result = plan(
        {
            "a.py": HEAD,
            "b.py": block("""
                import oldlib
                print 'x'
                """),
        }
    )
    assert holds(result) == [("b.py", 2, "python2_source")]
    assert outputs(result).keys() == {"a.py"}


def test_a_distinctive_member_gives_an_unknown_receiver_away():
    after = migrated(
        {
            "a.py": HEAD,
            "b.py": block("""
                def f(x):
                    x.getLeaf().getText()
                """),
        }
    )
    assert after["b.py"] == block("""
        def f(x):
            x.leaf().text()
        """)


def test_a_projects_own_distinctive_member_stays():
    own = block("""
        class Mine:
            def getLeaf(self): pass
        def f(x):
            x.getLeaf()
        """)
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


@pytest.mark.parametrize("owner", ["self", "super()"])
def test_what_a_subclass_gets_from_its_old_base_reaches_its_callers(owner):
    own = block(f"""
        import oldlib
        class Mine(oldlib.OldBook):
            def same(self):
                return self
            def first(self):
                return {owner}.getLeaf()
        """)
    app = "from own import Mine\ndef f(book: Mine):\n    book.same().first().getText()\n"
    assert migrated({"own.py": own, "app.py": app})["app.py"] == app.replace("getText", "text")


def test_a_key_of_a_typed_dict_is_no_attribute():
    source = block("""
        import oldlib, typing
        class Row(typing.TypedDict):
            sheet: oldlib.OldBook
        def other(thing: typing.Union[Row, typing.Any]):
            if hasattr(thing, "sheet"):
                thing.sheet.anything()
        """)
    assert "sheet: newlib.Book" in migrated(source)["app.py"]


def test_super_reaches_the_old_base():
    source = block("""
        import oldlib
        class A(oldlib.OldBook):
            def f(self):
                super().getLeaf()
        """)
    assert "super().leaf()" in migrated(source)["app.py"]


def test_a_call_can_give_a_symbol():
    class Hooks:
        @hookimpl
        def bind(self, use):
            return Symbol("oldlib") if use == Use("call", "oldlib.load") else None

    source = block("""
        import oldlib
        lib = oldlib.load()
        lib.vanish()
        """)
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
        (
            block("""
                not isinstance(x, str):
                    pass
                else"""),
            object,
            False,
        ),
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
