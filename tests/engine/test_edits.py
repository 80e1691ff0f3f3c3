"""Each case replaces `oldlib.mark` by `f`, and makes one more edit."""

import ast
import json
from unittest.mock import Mock

import pytest

from regraft.api import Helper, Import, Refusal, Rewrite, SharedName, code, edit, statement_of
from regraft.settings import Settings
from tests.engine.toy import block, holds, migrated, on_mark, outputs, plan

HEAD = "from oldlib import mark\n"
NAMES = "a = b = c = f = x = 0\n"


def edited(source, rule, **options):
    def whole(site):
        found = rule(site.node)
        return [edit.replace(site.node.func, "f"), *(found if type(found) is list else [found])]

    after = migrated(HEAD + NAMES + source, on_mark(whole), **options)["app.py"]
    return after.partition(NAMES)[2]


def value(call, index):
    return [*call.args, *(keyword.value for keyword in call.keywords)][index]


def drop(*indexes):
    return lambda call: [edit.remove_item(value(call, index)) for index in indexes]


def append(call):
    return edit.add_item(call, "z=1")


def prepend(call):
    return [
        edit.add_item(call, "z=1", before=value(call, 0)),
        edit.set_keyword(value(call, 0), "k"),
    ]


ITEMS = [
    ("mark(a, b, c)", drop(0), "f(b, c)"),
    ("mark(a, (b), c)", drop(1), "f(a, c)"),
    ("mark(a, b, k=c)", drop(1, 2), "f(a)"),
    ("mark(a, b,)", drop(0, 1), "f()"),
    (
        block("""
            mark(
                a,
                b,
            )"""),
        drop(1),
        block("""
            f(
                a,
            )"""),
    ),
    (
        block("""
            mark(a,
                 b)"""),
        drop(1),
        "f(a)",
    ),
    (
        block("""
            mark(a, b,
                 c)"""),
        drop(1),
        block("""
            f(a,
              c)"""),
    ),
    (
        block("""
            mark(a,
                 b, c)"""),
        drop(1),
        block("""
            f(a,
              c)"""),
    ),
    (
        block("""
            mark(
                a,  # one
                b,  # two
            )"""),
        drop(0),
        block("""
            # one
            f(
                b,  # two
            )"""),
    ),
    ("mark()", append, "f(z=1)"),
    (
        "mark()",
        lambda c: [append(c), edit.add_item(c, "y=", SharedName("id"))],
        "f(z=1, y=id)",
    ),
    ("mark(a,)", append, "f(a, z=1,)"),
    (
        block("""
            mark(
                a,  # one
            )"""),
        append,
        block("""
            f(
                a,  # one
                z=1,
            )"""),
    ),
    (
        block("""
            mark(
                a  # one
            )"""),
        append,
        block("""
            f(
                a,  # one
                z=1
            )"""),
    ),
    ("mark(x for x in a)", append, "f((x for x in a), z=1)"),
    ("mark(x for x in a)", prepend, "f(z=1, k=(x for x in a))"),
    (
        "mark(x for x in a)",
        lambda call: [*prepend(call), edit.replace(call.args[0], "list", call.args[0])],
        "f(z=1, k=list(x for x in a))",
    ),
    ("mark((a))", prepend, "f(z=1, k=(a))"),
    (
        block("""
            mark(
                old = a,
            )"""),
        prepend,
        block("""
            f(
                z=1,
                k = a,
            )"""),
    ),
    (
        block("""
            mark(a,
                 b,
                 c)"""),
        drop(1, 2),
        "f(a)",
    ),
    ("mark(old=a)", lambda call: edit.set_keyword(value(call, 0), None), "f(a)"),
    ("mark((a, b))", lambda call: edit.remove_item(call.args[0].elts[1]), "f((a,))"),
    ("mark({1: a, **b})", lambda call: edit.remove_item(call.args[0].values[0]), "f({**b})"),
]


@pytest.mark.parametrize(("before", "rule", "after"), ITEMS)
def test_items(before, rule, after):
    assert edited(before + "\n", rule) == after + "\n"


def template(text):
    return lambda call: edit.replace(call, code(text, x=call.args[0]))


EXPRESSIONS = [
    ("mark(a + b)", "$x * 2", "(a + b) * 2"),
    ("mark(a * b)", "$x + 2", "a * b + 2"),
    ("mark(a or b)", "$x.y", "(a or b).y"),
    ("mark(1)", "$x.real", "(1).real"),
    ("mark(a).y", "$x or b", "(a or b).y"),
    ("(mark(a)).y", "$x or b", "(a or b).y"),
    ("not mark(a)", "$x or b", "not (a or b)"),
    ("x = mark(a)", "$x or b", "x = a or b"),
    ("mark(mark(a + b))", "-$x", "--(a + b)"),
    (
        block("""
            x = mark('a'
                     'b')"""),
        "$x",
        block("""
            x = ('a'
                     'b')"""),
    ),
    ("print('s', mark(a))", '$x["k"]', "print('s', a['k'])"),
    ('f"{mark(a)}"', '$x["k"]', "f\"{a['k']}\""),
    (
        block('''
            f"""
            {b} {mark(a)}"""'''),
        "{1: $x}[1]",
        block('''
            f"""
            {b} { {1: a}[1]}"""'''),
    ),
    (
        block('''
            f"""
             é {b} {mark(mark(a))}
            {mark(a)}"""'''),
        "$x.y",
        block('''
            f"""
             é {b} {a.y.y}
            {a.y}"""'''),
    ),
    ("é = mark(a); é", "$x.y", "é = a.y; é"),
]


@pytest.mark.parametrize(("before", "new", "after"), EXPRESSIONS)
def test_expressions(before, new, after):
    assert edited(before + "\n", template(new)) == after + "\n"


def guard(call):
    return edit.insert_before(
        call,
        block("""
            if a:
                b()"""),
    )


STATEMENTS = [
    ("if a:\n\tmark()\n", guard, "if a:\n\tif a:\n\t\tb()\n\tf()\n"),
    (
        "if a: mark()\n",
        guard,
        block("""
            if a:
                if a:
                    b()
                f()
            """),
    ),
    (
        "a; mark(); b\n",
        guard,
        block("""
            a
            if a:
                b()
            f()
            b
            """),
    ),
    (
        "mark()  # why",
        lambda call: edit.insert_after(call, "b()"),
        block("""
            f()  # why
            b()"""),
    ),
    (
        block("""
            if a:
                mark()
            """),
        edit.remove_statement,
        block("""
            if a:
                pass
            """),
    ),
    (
        block("""
            if a:
                mark()
                mark()
            b
            """),
        edit.remove_statement,
        block("""
            if a:
                pass
            b
            """),
    ),
    ("a; mark(); b\n", edit.remove_statement, "a; b\n"),
    (
        block("""
            if a:
              # one
              b

              # two
              mark()  # end
              c
            """),
        lambda call: edit.move_statement(call, call.parent.parent.body[0], "x = "),
        block("""
            if a:
              # two
              x = f()  # end
              # one
              b

              c
            """),
    ),
    ("a; mark()\n", edit.remove_statement, "a\n"),
    (
        block("""
            a

            mark()


            b
            """),
        edit.remove_statement,
        block("""
            a


            b
            """),
    ),
    (
        block("""
            a

            mark()
            """),
        edit.remove_statement,
        "a\n",
    ),
    (
        block("""
            def g():
                mark()  # why
                b
            """),
        edit.remove_statement,
        block("""
            def g():
                # why
                b
            """),
    ),
    (
        block("""
            x = mark(
                '''a
             b''',
            )
            """),
        lambda call: edit.replace(statement_of(call), "with a:\n    ", statement_of(call)),
        block("""
            with a:
                x = f(
                    '''a
             b''',
                )
            """),
    ),
]


@pytest.mark.parametrize(("before", "rule", "after"), STATEMENTS)
def test_statements(before, rule, after):
    assert edited(before, rule) == after


@pytest.mark.parametrize(
    ("source", "rule", "reason"),
    [
        ('f"{mark(a)=}"', template("$x"), "edit_not_possible"),
        ('f"{mark(a)}"', template('$x + "\\n"'), "edit_not_possible"),
        (
            block("""
                if a: pass
                elif mark(): pass"""),
            guard,
            "edit_not_possible",
        ),
        ("mark(a)", lambda c: [edit.replace(c, "a"), edit.replace(c, "b")], "edit_not_possible"),
        ("mark(z=1)", append, "output_does_not_parse"),
        ("mark(a)", template("nowhere($x)"), "output_names_unresolved"),
        ("mark(a)", template("__import__('oldlib')"), "output_not_stable"),
        ("mark(a)", lambda call: 1 / 0, "internal_error"),
    ],
)
def test_an_edit_that_cannot_be_made_is_held_and_other_files_still_change(source, rule, reason):
    files = {
        "app.py": "import oldlib\n" + NAMES + source.replace("mark", "oldlib.mark") + "\n",
        "other.py": "import oldlib\n",
    }
    result = plan(files, on_mark(lambda site: rule(site.node)))
    assert reason in {reason for _, _, reason in holds(result)}
    assert outputs(result).keys() == {"other.py"}


@pytest.mark.parametrize(
    ("runner", "reasons"),
    [("loop.run_in_executor(None, ", {"edit_not_possible"}), ("asyncio.to_thread(", set())],
)
def test_a_keyword_is_given_only_to_a_runner_that_passes_it_on(runner, reasons):
    pack = on_mark(lambda site: [append(site.node)])
    source = f"import asyncio, oldlib\nloop = asyncio.new_event_loop()\n{runner}oldlib.mark, 1)\n"
    found = {reason for _, _, reason in holds(plan(source, pack))}
    assert found - {"group_held", "still_in_use"} == reasons


def test_a_line_that_grows_too_long_is_broken():
    def rule(call):
        return edit.add_item(call, 'options={"first_option": 1, "second_option": [a, b, c]}')

    assert edited("x = mark(a, b)  # why\n", rule, settings=Settings(line_length=48)) == (
        block("""
            x = f(
                a,
                b,
                options={
                    "first_option": 1,
                    "second_option": [a, b, c],
                },
            )  # why
            """)
    )


def test_arguments_that_shared_a_line_of_their_own_each_get_one():
    def rule(call):
        return edit.add_item(call, "options=dict(first_option=1, second=2)")

    after = edited("x = mark(\n    a, b\n)\n", rule, settings=Settings(line_length=44))
    assert after == "x = f(\n    a,\n    b,\n    options=dict(first_option=1, second=2),\n)\n"


def test_brackets_in_the_middle_of_an_expression_are_not_opened():
    def rule(call):
        return edit.add_item(call, '"a rather long argument", "another"')

    after = edited("x = mark(a) + b\n", rule, settings=Settings(line_length=40))
    assert after == 'x = f(a, "a rather long argument", "another") + b\n'


SHOW = Helper(
    "_show",
    code(
        block("""
            def _show(x):
                return ${json}.dumps(x)
            """)
    ),
)


def use_helper(site):
    return edit.replace(site.node.func, SHOW)


def test_a_helper_is_written_once_with_its_imports_and_a_free_name():
    source = block("""
        import os
        from oldlib import mark

        _show = mark(1)
        mark(2)
        """)
    result = plan(source, on_mark(use_helper))
    assert outputs(result)["app.py"] == (
        block("""
            import json
            import os


            def _show_2(x):
                return json.dumps(x)


            _show = _show_2(1)
            _show_2(2)
            """)
    )
    assert result.packs[0].uses_helpers


def test_an_optional_library_stays_optional():
    source = block("""
        def load():
            import oldlib
            return oldlib
        def use():
            load().mark()
        """)
    pack = on_mark(lambda site: edit.replace(site.node, Import("newlib", "extra"), "()"))
    after = migrated(source, pack)["app.py"]
    assert after.endswith(
        block("""
            def use():
                from newlib import extra
                extra()
            """)
    )


def test_a_new_name_follows_the_files_style_of_import():
    pack = on_mark(lambda site: edit.replace(site.node.func, Import("newlib", "Other")))
    assert migrated(
        block("""
            import oldlib
            oldlib.mark()
            """),
        pack,
    ) == {
        "app.py": block("""
            import newlib
            newlib.Other()
            """)
    }


def test_a_helper_takes_the_name_of_the_import_that_it_replaces():
    helper = Helper(
        "mark",
        block("""
            def mark():
                pass"""),
    )
    pack = on_mark(lambda site: edit.replace(site.node.func, helper))
    assert migrated(HEAD + "\nmark()\n", pack) == {
        "app.py": block("""
            def mark():
                pass


            mark()
            """)
    }


def test_a_handler_moves_with_its_comments_and_edits():
    def rule(call):
        first, second = statement_of(call).parent.parent.handlers
        return edit.move_handler(first, after=second)

    one, two = (
        block("""
            except a:  # one
                %s()  # end
            """),
        block("""
            except b:
                pass  # two
            """),
    )
    assert edited("try: pass\n" + one % "mark" + two, rule) == "try: pass\n" + two + one % "f"


def test_an_edit_can_raise_the_lowest_release():
    pack = on_mark(lambda site: Rewrite(edit.replace(site.node, "1"), release="3.0"))
    pack.spec["new"]["releases"] += [{"version": "3.0"}, {"version": "4.0"}]
    files = {"app.py": HEAD + "mark()\n", "requirements.txt": "oldlib\n"}
    assert migrated(files, pack)["requirements.txt"] == "newlib>=3.0\n"


def test_a_release_that_the_pack_does_not_list_is_its_fault():
    pack = on_mark(lambda site: Rewrite(edit.replace(site.node, "1"), release="3.0"))
    assert ("app.py", 2, "internal_error") in holds(plan(HEAD + "mark()\n", pack))


def test_an_error_with_a_path_of_its_own_is_not_blamed_on_a_file(monkeypatch):
    errors = [ImportError("a broken install", path="site-packages/regraft/x.py")]

    def fail(*_):
        raise errors.pop()  # A second try gives an IndexError, and no endless loop.

    monkeypatch.setattr("regraft.plan.build.make_draft", fail)
    with pytest.raises(ImportError):
        plan(HEAD)


def test_a_notebook_cell_that_is_indented_as_a_whole():
    cells = [HEAD + NAMES, "  if c:\n    mark()"]
    notebook = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
    pack = on_mark(lambda site: [guard(site.node), edit.replace(site.node.func, "f")])
    after = migrated({"a.ipynb": json.dumps(notebook)}, pack)["a.ipynb"]
    assert json.loads(after)["cells"][1]["source"] == "  if c:\n    if a:\n      b()\n    f()"


def test_no_helpers_holds_their_users():
    result = plan(HEAD + "mark(1)\n", on_mark(use_helper), helpers=False)
    assert ("app.py", 2, "helper_not_allowed") in holds(result)


def test_a_shared_name_is_imported_from_its_home():
    def rule(site):
        client = SharedName("client", home=site.project.module("pkg/setup.py"))
        if isinstance(site.parent, ast.Expr):
            return edit.replace(site.parent, client, " = ", Import("newlib", "Client"), "()")
        return edit.replace(site.node, client, ".go()")

    files = {
        "pkg/__init__.py": "",
        "pkg/setup.py": block("""
            import oldlib
            oldlib.mark()
            KEY = 1
            """),
        "pkg/use.py": block("""
            import oldlib
            from .setup import KEY
            client = oldlib.mark()
            """),
    }
    assert migrated(files, on_mark(rule)) == {
        "pkg/setup.py": block("""
            import newlib
            client = newlib.Client()
            KEY = 1
            """),
        "pkg/use.py": block("""
            from .setup import KEY, client as setup_client
            client = setup_client.go()
            """),
    }


def test_a_long_line_in_a_notebook_is_wrapped_with_one_parse_of_the_whole(monkeypatch):
    parse = Mock(wraps=ast.parse)
    monkeypatch.setattr(ast, "parse", parse)
    cells = [HEAD + "unchanged = 1", "mark()"]
    notebook = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
    pack = on_mark(lambda site: edit.replace(site.node, f"print({'1' * 50}, {'2' * 50})"))
    after = migrated({"a.ipynb": json.dumps(notebook)}, pack)["a.ipynb"]
    assert json.loads(after)["cells"][1]["source"].startswith("print(\n")
    parsed = [call.args[0] for call in parse.call_args_list]
    assert sum("unchanged" in code and "print" in code for code in parsed) == 1


@pytest.mark.parametrize("refuses", [True, False])
def test_joined_sites_are_held_together(refuses):
    def rule(site):
        first, second, _ = (other for other in site.project.sites if other.op == "call")
        if site is first:
            change = Rewrite(edit.replace(site.node, "0"), joins=[second])
            return Refusal("gone", joins=(second,)) if refuses else change
        if site is second and not refuses:
            return Refusal("gone")
        return edit.replace(site.node, "0")

    result = plan(
        HEAD
        + block("""
            mark(1)
            mark(2)
            mark(3)
            """),
        on_mark(rule),
    )
    assert outputs(result)["app.py"].endswith(
        block("""
            mark(1)
            mark(2)
            0
            """)
    )
    assert {line for _, line, _ in holds(result)} == {1, 2, 3}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            block("""
                x = mark(a,
                         [b,
                          c])
                """),
            block("""
                x = f(a,
                      [b,
                       c])
                """),
        ),
        (
            block("""
                x = mark(a,
                    b)
                """),
            block("""
                x = f(a,
                    b)
                """),
        ),
        (
            block("""
                x = mark(a,
                         '''
                         ''')
                """),
            block("""
                x = f(a,
                         '''
                         ''')
                """),
        ),
    ],
    ids=["aligned", "hanging", "a string over several lines"],
)
def test_lines_that_were_aligned_with_a_bracket_move_with_it(before, after):
    assert edited(before, lambda call: []) == after
