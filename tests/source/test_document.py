import ast
import random
import subprocess
import sys
import warnings

import pytest

from regraft.codes.files import CODES
from regraft.findings import Place
from regraft.source.document import Source, Unreadable, compile_error, load_source


def renamed(raw, path="a.py"):
    """The file with each name `old` replaced through its span."""
    source = load_source(path, raw)
    assert isinstance(source, Source), source
    assert len(source.code) == len(source.text)
    text = source.text
    names = [node for node in ast.walk(source.tree) if getattr(node, "id", None) == "old"]
    for start, end in sorted(map(source.span, names), reverse=True):
        text = text[:start] + "newer" + text[end:]
    return source.encode(text)


FORMS = {
    "crlf": b"x = 1\r\nold(\r\n    old)\r\n",
    "bare cr": b"x = 1\rif x:\r    old()\r",
    "mixed": b"x = 1\r\ny = 2\rold()\nold \\\r\n ()\r\r\nold",
    "bom": b"\xef\xbb\xbfold('\xc3\xa9', old)\n",
    "bom and cookie": b"\xef\xbb\xbf# coding: UTF_8\nold()\n",
    "latin-1": b"# -*- coding: latin-1-unix -*-\nx = '\xe9\xe9'; old()\n",
    "cookie on line 2": b"#!/usr/bin/python\r# vim: set fileencoding=cp1251 :\rx = '\xff'; old\r",
    "cookie below code": b"x = 1\n# coding: ascii\nx = '\xc3\xa9'; old()\n",
    "shift_jis": "# coding: shift_jis\nx = '表'; old()\n".encode("shift_jis"),
    "tabs": b"if x:\n\tif y:\n\t\told()\n",
    "form feed": b"x = 1\n\x0c\n\x0cold()\x0c\n",
    "not line ends": "x = '\u2028\x85\x0b\x1c'; old()\nold()\n".encode(),
    "astral": "x = '😀'; old('''é\n😀''', old)\n".encode(),
    "no last newline": b"old()",
    "empty": b"",
    "600 terms": b"x = " + b" + ".join([b"old"] * 600) + b"\n",
    "300 calls": b"x = old" + b".a(old)" * 300 + b"\n",
    "long data": b"x = '" + b"a+" * 150_000 + b"'; old()\n",
    "600 branches": b"if a: pass\n" + b"elif b: old()\n" * 600,
}


@pytest.mark.parametrize("raw", FORMS.values(), ids=FORMS)
def test_an_edit_keeps_every_other_byte(raw):
    assert renamed(raw) == raw.replace(b"old", b"newer")
    assert compile_error(load_source("a.py", raw)) is None


@pytest.mark.parametrize("seed", range(10))
def test_files_saved_in_any_way_are_edited_exactly(seed):
    chance = random.Random(seed)
    lines = ["old()", "x = 'é' + old", "# é", "", "\f", "if x:\n\told", "x = ['é',\n old]"]
    lines += ["x = '''é\né''', old", "x = \\\n  old", "f'''é{old}\né{old!r:{old}}'''"]
    for _ in range(50):
        encoding = chance.choice(["utf-8", "utf-8-sig", "latin-1", "cp1252", "gb18030"])
        text = "\n".join(
            [f"# coding: {encoding.removesuffix('-sig')}", *chance.choices(lines, k=6)]
        )
        text = "".join(chance.choice(["\n", "\r\n", "\r"]) if c == "\n" else c for c in text)
        raw = text.encode(encoding)
        assert renamed(raw) == raw.replace(b"old", b"newer")


@pytest.mark.parametrize("seed", range(5))
def test_a_damaged_file_loads_exactly_or_names_a_cause(seed):
    chance = random.Random(seed)
    holds = {code.name for code in CODES if code.category == "hold"}
    for _ in range(300):
        raw = bytearray(chance.choice([raw for raw in FORMS.values() if len(raw) < 100]))
        for _ in range(chance.randint(1, 3)):
            at = chance.randint(0, len(raw))
            raw[at : at + chance.randrange(2)] = [chance.choice(b"\0\r\n\f\t \\'(#:\xe9\xffa")]
        loaded = load_source("a.py", bytes(raw))
        if isinstance(loaded, Source):
            assert loaded.encode(loaded.text) == raw
        else:
            assert loaded.code in holds


def test_places_count_characters_from_one():
    source = load_source("a.py", "x = 1\r\ny = 'é'; old()\r\n".encode())
    start, _ = source.span(source.tree.body[2])
    assert source.place(start) == Place("a.py", 2, 10)
    assert (source.line_text(start), source.newline) == ("y = 'é'; old()", "\r\n")


def test_text_that_the_encoding_cannot_hold_is_refused():
    with pytest.raises(ValueError, match="cannot be written in latin-1"):
        load_source("a.py", b"# coding: latin-1\n").encode("'€'")


UNREADABLE = {
    "utf-16": ("x\n".encode("utf-16"), "undecodable_source", "UTF-16", 1),
    "utf-16 without a mark": ("x = 1\n".encode("utf-16-le"), "undecodable_source", "UTF-16", 1),
    "utf-32": ("x\n".encode("utf-32"), "undecodable_source", "UTF-32", 1),
    "null": (b"x = 1\ny\0 = 2", "undecodable_source", "null byte", 2),
    "undeclared": (b"x = 1\ny = '\xe9'\n", "undecodable_source", "0xe9", 2),
    "unknown codec": (b"# coding: klingon\n", "undecodable_source", "klingon", 1),
    "not a text codec": (b"# coding: zlib\n", "undecodable_source", "zlib", 1),
    "mark against cookie": (b"\xef\xbb\xbf# coding: latin-1\n", "undecodable_source", "mark", 1),
    "lossy codec": (b"# coding: cp932\n'\x87\x90'\n", "roundtrip_mismatch", "cp932", 1),
    "print": (b"x = 1\nprint 'x'\n", "python2_source", "Python 2", 2),
    "except comma": (b"try: x\nexcept E, e: y\n", "python2_source", "Python 2", 2),
    "octal": (b"mode = 0755\n", "python2_source", "Python 2", 1),
    "mistake": (b"x = 1\ndef f(:\n", "input_does_not_parse", "", 2),
    "mistake in an f-string": (b"f'{a b}'\n", "input_does_not_parse", "", 1),
    "long sum": (b"\nx = " + b"+".join([b"a"] * 1100), "nesting_too_deep", "1,000", 2),
    "endless sum": (b"x = " + b"+".join([b"a"] * 50_000), "nesting_too_deep", "", 1),
    "megabyte sum": (b"\nx = " + b"a+" * 500_000 + b"a", "nesting_too_deep", "1,000", 2),
    "brackets": (b"[" * 5000 + b"]" * 5000, "nesting_too_deep", "parentheses", 1),
    "signs": (b"-" * 50_000 + b"1", "nesting_too_deep", "", 1),
}


@pytest.mark.parametrize(("raw", "code", "words", "line"), UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_file_gets_its_cause(raw, code, words, line):
    problem = load_source("a.py", raw)
    assert (problem.path, problem.code, problem.line) == ("a.py", code, line)
    assert words in problem.message


@pytest.mark.parametrize(
    ("text", "minor"),
    [
        ("def first[T](x: T): ...", 12),
        ('f"{row["name"]}"', 12),
        ("f\"{'\\n'.join(x)}\"", 12),
        ('x = f"""\n{"\\n".join(x)}\n"""', 12),
        ("type Pair[T = int] = tuple[T, T]", 13),
        ('t"{name}"', 14),
    ],
)
def test_newer_syntax_names_the_python_to_use(text, minor):
    loaded = load_source("a.py", text.encode())
    if sys.version_info.minor >= minor:
        assert isinstance(loaded, Source)
    else:
        assert isinstance(loaded, Unreadable)
        assert loaded.code == "syntax_too_new"
        assert f"rerun it with Python 3.{minor} or later" in loaded.message


def test_compiling_finds_what_parsing_accepts():
    assert compile_error(load_source("a.py", b"\nf(a=1, a=2)")).startswith("line 2: keyword")
    assert "await" in compile_error(load_source("a.py", b"await f()"))


def test_doubtful_code_prints_no_warning():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert compile_error(load_source("a.py", b"x = '\\d' is 1; f'{1if x else 2}'")) is None
    assert caught == []


def test_loading_imports_nothing_heavy():
    program = (
        "import sys, regraft.source.files.tree, regraft.runs.interruption\n"
        "import regraft.source.document as d\n"
        "d.load_source('a.py', b'f\"{x}\"'), d.load_source('a.py', b'def (')\n"
        "print({'libcst', 'pydantic', 'difflib', 'tempfile'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"set()"
