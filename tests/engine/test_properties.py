"""Seeded: programs are built from random statements in random layouts."""

import ast
import random

import pytest

from regraft.api import edit
from tests.engine.toy import block, holds, on_mark, outputs, plan

STATEMENTS = [
    "{b} = «oldlib.OldBook|newlib.Book»({gap}1,{gap}'é'{gap})",
    "{b} = «oldlib.OldBook|newlib.Book»(); {b}.«getLeaf|leaf»()",
    "({gap}«oldlib.OldBook|newlib.Book»(){gap}.«getLeaf|leaf»(){gap}.«getText|text»())",
    "print(f'{{«oldlib.OldBook|newlib.Book»().«getLeaf|leaf»().«getText|text»()!r:>9}}')",
    "text = '''oldlib.OldBook # no comment{nl}  getLeaf'''",
    "if 1: «oldlib|newlib».same  ;",
    "def f{n}( ) :{nl}{tab}return «oldlib|newlib».same \\{nl}  + 1",
    "\x0c# a form feed and a comment, number {n}",
    "",
]


def program(rng):
    newline, tab = rng.choice(["\n", "\r\n", "\r"]), rng.choice(["\t", "  "])
    lines = ["import «oldlib|newlib»"]
    for n in range(rng.randint(1, 12)):
        gap = rng.choice(["", " ", f"  # note {n}{newline}{tab}"])
        line = rng.choice(STATEMENTS).format(b=f"b{n}", gap=gap, n=n, nl=newline, tab=tab)
        lines.append(line + rng.choice(["", "  ", f" # end {n}"]))
    text = rng.choice(["", "\ufeff"]) + newline.join(lines) + rng.choice(["", newline])
    pieces = text.replace("»", "«").split("«")
    return tuple(
        "".join(p.split("|")[side] if n % 2 else p for n, p in enumerate(pieces)).encode()
        for side in (0, 1)
    )


@pytest.mark.parametrize("seed", range(60))
def test_only_the_renamed_bytes_change(seed):
    before, after = program(random.Random(seed))
    result = plan(before)
    assert holds(result) == []
    assert [change.after for change in result.changes] == [after]


@pytest.mark.parametrize("seed", range(150))
def test_item_edits_give_the_right_arguments_and_keep_comments(seed):
    rng = random.Random(seed)
    names = [f"k{n}" for n in range(rng.randint(1, 5))]
    counter = iter(range(99))

    def gap():
        return rng.choice(["", " ", "\n    ", f"  # note {next(counter)}\n    "])

    items = [
        f"{gap()}{name}={rng.choice(['1', '(1)', '[1, 2]'])}{rng.choice(['', gap()])}"
        for name in names
    ]
    source = f"from oldlib import mark\nmark({','.join(items)}{rng.choice(['', ','])}{gap()})\n"
    removed = [name for name in names if rng.random() < 0.4]
    before = rng.choice([None, *names])

    def rule(site):
        given = site.arguments().named
        return [
            edit.replace(site.node.func, "print"),
            edit.add_item(site.node, "new=1", before=given.get(before)),
            *(edit.remove_item(given[name]) for name in removed),
        ]

    result = plan(source, on_mark(rule))
    assert holds(result) == [], (source, removed, before)
    after = outputs(result)["app.py"]
    expected = [*names]
    expected.insert(names.index(before) if before else len(names), "new")
    keywords = ast.parse(after).body[0].value.keywords
    assert [keyword.arg for keyword in keywords] == [n for n in expected if n not in removed]
    assert after.count("# note") == source.count("# note")


@pytest.mark.parametrize("seed", range(20))
def test_the_order_of_files_changes_nothing(seed):
    """Files are read in the order of their names, so the names are shuffled."""
    texts = [
        block("""
            import oldlib
            book = oldlib.OldBook()
            other = oldlib.OldBook()
            """),
        block("""
            from {0} import book
            class A:
                def get(self):
                    return book.getLeaf()
            """),
        block("""
            import {1}, {3}
            {3}.show({1}.A().get())
            """),
        block("""
            def show(x):
                x.getText()
            """),
        block("""
            import {0}
            {0}.other.burn()
            """),
    ]

    def run(names):
        result = plan({f"{n}.py": t.format(*names) for n, t in zip(names, texts, strict=True)})
        place = {f"{name}.py": index for index, name in enumerate(names)}
        after = {place[path]: text for path, text in outputs(result).items()}
        for index, name in enumerate(names):
            after = {key: text.replace(name, f"<{index}>") for key, text in after.items()}
        return after, sorted((place[f.path], f.line, f.column, f.status) for f in result.findings)

    names = [f"mod_{letter}" for letter in "abcde"]
    expected = run(names)
    assert expected[0].keys() == {0, 1, 3}
    assert run(random.Random(seed).sample(names, 5)) == expected
