import ast
import json
import random

import pytest

from regraft.findings import Place
from regraft.source.document import Source, compile_error, load_source


def notebook(*sources, split=True):
    cells = [{"cell_type": "markdown", "metadata": {}, "source": ["old() in prose"]}]
    for source in sources:
        lines = [line + "\n" for line in source.split("\n")]
        lines[-1] = lines[-1][:-1]
        cells.append(
            {
                "cell_type": "code",
                "metadata": {"source": "old()"},
                "outputs": [{"text": ["old() é\n"], "size": 1.50}],
                "source": [line for line in lines if line] if split else source,
            }
        )
    return {"cells": cells, "metadata": {}, "nbformat": 4}


def load(*sources):
    source = load_source("n.ipynb", json.dumps(notebook(*sources), indent=1).encode())
    assert isinstance(source, Source), source
    assert len(source.code) == len(source.text)
    return source


def calls(source):
    spans = sorted(source.span(n) for n in ast.walk(source.tree) if isinstance(n, ast.Call))
    return [source.text[start:end] for start, end in spans]


CELLS = {
    "shell": ("!pip install é(x)\nf()", ["!pip install é(x)"]),
    "continued": ("!pip install \\\n  a(\nf()", ["!pip install \\\n  a("]),
    "quote in a shell line": ("!echo it's\nf()", ["!echo it's"]),
    "in a block": ("if x:\n    %cd ..\nelse:\n    f()", ["%cd .."]),
    "assigned": ("a, b = !ls\nc = %env X\nf()", ["!ls", "%env X"]),
    "help": ("f?\n??f\nf()", ["f?", "??f"]),
    "no percent": ("pip install -q x\nf()", ["pip install -q x"]),
    "timed": ("%time x = f()", ["%time "]),
    "timed value": ("x = %timeit -n 3 -o f()", ["%timeit -n 3 -o "]),
    "timed shell": ("%time !ls\nf()", ["%time !ls"]),
    "timed cell": ("%%time\nf()", ["%%time"]),
    "captured cell": ("\n%%capture out\n!ls\nf()", ["%%capture out", "!ls"]),
    "operators": ("x = (1\n  % 2\n  != 3)\nx %= 2\nx != 1\nx = x %y\nf()", []),
    "in a string": ("x = '''\n!ls\n%time\n'''\nf()", []),
    "names of commands": ("ls = cd\nrun if cat else env\nf()", []),
    "await": ("await f()", []),
    "indented": ("  x = 1\n  !ls\n  if x:\n      f()", ["!ls"]),
    "future": ("from __future__ import annotations\nf()", []),
    "half a surrogate pair": ("x = '\ud83d'; f()", []),
    "carriage returns": ("!ls\r\nx = 1\rf()\r", ["!ls"]),
}


@pytest.mark.parametrize(("cell", "masked"), CELLS.values(), ids=CELLS)
def test_python_is_read_around_what_is_ipythons(cell, masked):
    source = load("x = 1", cell, "y = 2")
    assert (calls(source), source.unparsed, compile_error(source)) == (["f()"], [], None)
    assert [source.text[start:end] for start, end in source.masked] == masked


@pytest.mark.parametrize("cell", ["%%bash\nf()", "%%writefile app.py\nf()"])
def test_a_cell_that_runs_elsewhere_is_masked_whole(cell):
    source = load(cell, "g()")
    assert (calls(source), source.unparsed, source.masked) == (["g()"], [], [(0, len(cell))])


@pytest.mark.parametrize("broken", ["f()\ndef (", "f()\nelse: 1", "f()\nx = '''", "f()\n@f"])
def test_a_broken_cell_costs_only_itself(broken):
    source = load("if x: g()", broken, "def h(): '''a'''\nh()")
    (cell,) = source.unparsed
    assert (calls(source), source.text[cell.start : cell.end]) == (["g()", "h()"], broken + "\n")
    assert cell.message.startswith("line 2: ")


def test_a_place_gives_the_cell_and_the_line_in_it():
    source = load("x = 1\n", "", "!ls\ny = 'é', f()")
    at = source.text.index("f()")
    assert (source.place(at), source.line_text(at)) == (Place("n.ipynb", 2, 10, 4), "y = 'é', f()")


def test_compile_errors_give_the_cell():
    assert compile_error(load("x", "\nreturn")) == "cell 3, line 2: 'return' outside function"


def test_only_the_changed_line_differs():
    raw = (
        b'\xef\xbb\xbf{"cells":[ {"source" : ['
        b'\r\n\t"a = \'\\u00E9\\/\'\\n",\r\n\t"a \\u003c old()\\n",'
        b'\r\n\t""\r\n], "outputs":["old()", 1.50, 1e3, NaN], "cell_type":"code"} ]}'
    )
    source = load_source("n.ipynb", raw)
    edited = source.encode(source.text.replace("old()", "new()\nb = 'é'"))
    assert edited == raw.replace(b"old()\\n", b"new()\\n\",\r\n\t\"b = '\\u00E9'\\n")


def test_format_3_is_edited():
    raw = b'{"worksheets": [{"cells": [{"cell_type": "code", "input": ["old()"]}]}]}'
    source = load_source("n.ipynb", raw)
    assert source.encode(source.text.replace("old", "new")) == raw.replace(b"old", b"new")


def test_deleting_a_cells_last_line_leaves_no_line_end():
    source = load("a\nb", "c", "d")
    edited = source.encode(source.text.replace("b\n", "").replace("c\n", ""))
    assert json.loads(edited) == notebook("a", "", "d")


def test_a_cell_may_hold_the_separators_own_text():
    separator = load("a", "b").text.split("\n")[1]
    source = load(f"{separator}\nold", "b")
    assert json.loads(source.encode(source.text.replace("old", "new"))) == notebook(
        f"{separator}\nnew", "b"
    )


def test_edits_that_would_break_the_cells_are_refused():
    source = load("%%time\na", "b")
    with pytest.raises(ValueError, match="add or remove a cell"):
        source.encode("a\nb\n")
    with pytest.raises(ValueError, match="displace the magic"):
        source.encode("import x\n" + source.text)


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        (b"", "not valid JSON"),
        (b'{"cells": [\n<<<<<<< HEAD', "not valid JSON"),
        (b"[]", "not a notebook"),
        (b'{"cells": 3}', "no list of cells"),
        (b'{"worksheets": [{}]}', "no list of cells"),
        (b'{"cells": [{"source": "old()"}]}', "cell 1 is neither"),
        (b'{"cells": [{"cell_type": "Code", "source": "old()"}]}', "cell 1 is neither"),
        (b'{"cells": [{"cell_type": "code", "source": [1]}]}', "not text"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_is_no_notebook_gets_its_cause(raw, words):
    problem = load_source("n.ipynb", raw)
    assert (problem.code, words in problem.message) == ("notebook_invalid", True)


@pytest.mark.parametrize("seed", range(10))
def test_an_edit_gives_the_bytes_that_the_same_tool_would_save(seed):
    chance = random.Random(seed)
    lines = ["old()", "x = 'é😀\\\\' + old", '"\t]"', "!ls old", "", "def (", "# old", "\u2028"]
    for _ in range(30):
        cells = ["\n".join(chance.choices(lines, k=chance.randint(2, 4))) for _ in range(3)]
        split, newline = chance.random() < 0.7, chance.choice(["\n", "\r\n"])
        style = {
            "indent": chance.choice([1, 2, "\t"]),
            "ensure_ascii": chance.random() < 0.5,
            "sort_keys": chance.random() < 0.5,
        }
        replacement = chance.choice(["new", "a = 'ü'\nnew"])
        before, after = (
            json.dumps(notebook(*texts, split=split), **style).replace("\n", newline).encode()
            for texts in (cells, [cell.replace("old", replacement) for cell in cells])
        )
        source = load_source("n.ipynb", before)
        assert source.encode(source.text) == before
        assert source.encode(source.text.replace("old", replacement)) == after


@pytest.mark.parametrize("seed", range(10))
def test_any_cell_keeps_its_length_and_spares_its_neighbours(seed):
    chance = random.Random(seed)
    pieces = [*"!%?=\\'\"()#é \t\f\r\n\n\n", "x", "%time ", "%%time", "%%sh", "if x:", "'''", "ls "]
    for _ in range(150):
        cell = "".join(chance.choices(pieces, k=chance.randint(1, 8)))
        source = load("if f(): pass", cell, "g()")
        found = calls(source)
        assert (found[0], found[-1]) == ("f()", "g()"), cell


@pytest.mark.parametrize("seed", range(3))
def test_damaged_json_loads_exactly_or_is_refused(seed):
    chance = random.Random(seed)
    whole = load("a\nb", "c").raw
    for _ in range(200):
        raw = bytearray(whole)
        at = chance.randrange(len(raw))
        raw[at : at + chance.randrange(3)] = chance.choice(
            [b"", b'"', b"[", b"}", b"\\", b",", b"1"]
        )
        loaded = load_source("n.ipynb", bytes(raw))
        if isinstance(loaded, Source):
            assert loaded.encode(loaded.text) == raw
        else:
            assert loaded.code == "notebook_invalid"
