"""`edit.transform`, through the whole engine."""

import libcst as cst
import pytest
from libcst.metadata import PositionProvider

from regraft.api import Rewrite, Symbol, edit, hookimpl
from regraft.packs.pack import Pack
from regraft.plan.build import plan_files
from regraft.settings import Settings

SPEC = {"api": 1, "id": "t", "title": "t", "tokens": ["lib"], "rules": []}


class Double(cst.CSTTransformer):
    def leave_Integer(self, original_node, updated_node):
        return updated_node.with_changes(value="2") if updated_node.value == "1" else updated_node


class LineNumber(cst.CSTTransformer):
    METADATA_DEPENDENCIES = (PositionProvider,)

    def leave_Integer(self, original_node, updated_node):
        return cst.Integer(str(self.get_metadata(PositionProvider, original_node).start.line))


class Statement(cst.CSTTransformer):
    def __init__(self, reshape):
        self.reshape = reshape

    def leave_SimpleStatementLine(self, original_node, updated_node):
        return self.reshape(updated_node)


def guard(line):
    return cst.If(cst.Name("ready"), cst.IndentedBlock([line]))


def then_log(line):
    return cst.FlattenSentinel([line, cst.parse_statement("print()")])


def run(source, transformer, *, whole=False, also=lambda site: None):
    class Hooks:
        @hookimpl
        def match(self, ref):
            return Symbol(ref.name) if ref.name == "lib.go" else None

        @hookimpl
        def rewrite_call(self, site):
            if site.op != "call" or "1" not in site.project.text(site.node):
                return None
            node = site.project.module(site.path) if whole else site.node
            return Rewrite(edit.transform(node, transformer), also(site))

    plan = plan_files({"app.py": source.encode()}, [Pack(SPEC, plugin=Hooks())], Settings())
    held = [finding.message for finding in plan.findings if finding.held]
    return held[0] if held else plan.changes[0].after.decode()


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("whole", [True, False])
def test_bytes_that_libcst_would_tidy_stay(newline, whole):
    source = (
        "import lib\n\f\ntry:\n\tlib.go('é', 1)  # Why.\nexcept OSError :\n\tpass\n\f\nlib.go(1)\n"
    ).replace("\n", newline)
    assert run(source, Double(), whole=whole) == source.replace("1", "2")


def test_only_the_statement_is_visited():
    source = "import lib\nx = 1; lib.go(1); y = 1\n"
    assert run(source, Double()) == "import lib\nx = 1; lib.go(2); y = 1\n"


def test_compound_statement_with_a_decorator():
    source = (
        "import lib\nclass A:\n  @lib.go(1)\n  def f(self):\n    # Why.\n    return 1\n  x = 1\n"
    )
    assert run(source, Double()) == source.replace("1", "2", 2)


def test_metadata_has_the_lines_of_the_file():
    source = "import lib\n\nif lib:\n    lib.go(1)\nlib.go(1)\n"
    assert run(source, LineNumber()) == "import lib\n\nif lib:\n    lib.go(4)\nlib.go(5)\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_new_lines_are_indented_and_strings_are_not(newline):
    class Guard(Double, Statement): ...

    source = 'import lib\ndef f(ready):\n\tlib.go(1, """a\n b""")  # Why.\n'
    expected = 'import lib\ndef f(ready):\n\tif ready:\n\t\tlib.go(2, """a\n b""")  # Why.\n'
    assert run(source.replace("\n", newline), Guard(guard)) == expected.replace("\n", newline)


def test_one_statement_becomes_two():
    class Log(Double, Statement): ...

    assert run("import lib\nlib.go(1)\n", Log(then_log)) == "import lib\nlib.go(2)\nprint()\n"


def test_removal_leaves_no_empty_block():
    remove = Statement(lambda line: cst.RemoveFromParent())
    assert run("import lib\nif lib:\n    lib.go(1)\n", remove) == "import lib\nif lib:\n    pass\n"


def test_change_follows_code_that_another_edit_moves():
    def swap(site):
        first, second = site.node.args
        return edit.replace(site.node, site.node.func, "(", second, ", ", first, ")")

    assert run("import lib\nlib.go([1], 5)\n", Double(), also=swap).endswith("lib.go(5, [2])\n")


@pytest.mark.parametrize(
    ("source", "transformer", "reason"),
    [
        ("if lib: lib.go(1)\n", Statement(then_log), "shares its line"),
        ("if lib:\n    pass\nelif lib.go(1):\n    pass\n", Double(), "an elif"),
        ("lib.go(1" + " + 0" * 400 + ")\n", Double(), "nested too deeply"),
    ],
    ids=["shared line", "elif", "deep"],
)
def test_what_cannot_be_transformed_is_held(source, transformer, reason):
    assert reason in run(f"import lib\n{source}", transformer)
