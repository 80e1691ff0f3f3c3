import ast
import itertools
import random

import pytest

from regraft.source.document import load_source


def texts_of(text, kind):
    source = load_source("a.py", text.encode())
    spans = sorted(source.span(node) for node in ast.walk(source.tree) if isinstance(node, kind))
    return [source.text[start:end] for start, end in spans]


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        (
            'x = f"""\n  é {r.text}\n{r.text} {\n  r.parts}"""',
            ast.Attribute,
            ["r.text", "r.text", "r.parts"],
        ),
        ('x = ("{no.a}"  # f"{no.b}"\n  f"{a.b}" rf\'\\{c.d}\')', ast.Attribute, ["a.b", "c.d"]),
        (
            'f"{{no.a}} \\N{DASH SIGN} {a.b}"'.replace("DASH SIGN", "EM DASH"),
            ast.Attribute,
            ["a.b"],
        ),
        ('f"{a!r:>{width}} {b = }"', ast.FormattedValue, ["{a!r:>{width}}", "{width}", "{b = }"]),
        ('f"{a != b} {a >= b:5}"', ast.Compare, ["a != b", "a >= b"]),
        ('f"{ a, b } {(c, d)}"', ast.Tuple, ["a, b", "(c, d)"]),
        ('f"one {a} two"', ast.Constant, ["one ", " two"]),
        ('@mark(f"""\n{a.b}""")\ndef f(): ...', ast.Attribute, ["a.b"]),
    ],
)
def test_spans_inside_a_string(text, kind, expected):
    assert texts_of(text, kind) == expected


def random_string(chance, names, quotes):
    quote, *inner = quotes
    breaks = ["\n", "\r\n  "] if len(quote) == 3 else []
    parts = []
    for _ in range(chance.randint(1, 4)):
        parts.append(chance.choice(["", "é😀 ", "{{", "}}", "{{n0}}", "#", ": ", *breaks]))
        forms = ["N", "N.a(N, k=N)", " N ", "N[1:N]", "N != N", "(lambda: N)", " {N: N} ", "N, N"]
        forms += [f"{gap}N({gap}N)" for gap in breaks]
        if inner:
            forms += [f"N[{inner[-1]}}}:!{inner[-1]}]", "STRING"]
        field = chance.choice(forms) + chance.choice(["", "", "!r", ":>5", ":{N}.{N}f", "!s:{N}"])
        field = "".join(next(names) if c == "N" else c for c in field.replace("STRING", "\0"))
        if "\0" in field:
            field = field.replace("\0", random_string(chance, names, inner))
        parts.append("{" + field + "}")
    return chance.choice(["f", "F", "rf", "fR"]) + quote + "".join(parts) + quote


@pytest.mark.parametrize("seed", range(10))
def test_every_name_in_a_random_string_is_where_it_was_written(seed):
    chance = random.Random(seed)
    nestings = [['"""', "'''", '"', "'"], ["'''", '"'], ['"', "'"], ["'"]]
    for _ in range(40):
        names = (f"n{number}_" for number in itertools.count(1))
        strings = [random_string(chance, names, chance.choice(nestings)) for _ in range(3)]
        text = "é = (" + chance.choice([" ", "\n", " '{n0}' # '\n"]).join(strings) + ")"
        source = load_source("a.py", text.encode())
        assert ast.dump(source.tree) == ast.dump(ast.parse(text))
        for node in ast.walk(source.tree):
            if isinstance(node, ast.Name):
                start = text.index(node.id)
                assert source.span(node) == (start, start + len(node.id)), text
