"""Seeded properties of each reader, against the library that the real tools use."""

import ast
import configparser
import json
import random
import shlex
import tomllib
from itertools import product

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from regraft.manifests.declaration import parse_requirement
from regraft.manifests.formats.locks import read_lock
from regraft.manifests.formats.toml_spans import entries
from regraft.manifests.versions import from_poetry, version_range
from tests.manifests.harness import holds, plan
from tests.manifests.test_forms import FORMS

ROUNDS = 40
OTHERS = ["flask", "old-kit-extra", "my_old_kit", "Zope.Interface", "a1"]


def version(rng, parts=None):
    return ".".join(str(rng.choice([0, 0, 1, 2, 10])) for _ in range(parts or rng.randint(1, 3)))


def specifier(rng, gap=""):
    clauses = [
        lambda: rng.choice(["==", ">=", "<=", ">", "<"]) + gap + version(rng),
        lambda: "~=" + gap + version(rng, rng.randint(2, 3)),
        lambda: "==" + gap + version(rng) + ".*",
    ]
    return f",{gap}".join(rng.choice(clauses)() for _ in range(rng.randint(0, 2)))


def requirement(rng, name):
    gap = rng.choice(["", " "])
    extras = rng.choice(["", "", "[a]", "[a,b]"])
    marker = rng.choice(["", "", f"{gap};{gap}os_name != 'x'"])
    return f"{name}{extras}{gap}{specifier(rng, gap)}".strip() + marker


def test_ranges_agree_with_packaging():
    rng = random.Random(1)
    for _ in range(3000):
        text, candidate = specifier(rng, rng.choice(["", " "])), version(rng)
        assert version_range(text).admits(candidate) == SpecifierSet(text).contains(candidate), text


def test_previews_and_post_releases_are_in_order():
    versions = ["1.9", "2.dev1", "2a1", "2.0.0-rc1", "2rc2", "2", "2.0.post1", "2.post2", "2.0.1"]
    for operator, bound, candidate in product(("==", "<", "<=", ">", ">="), versions, versions):
        expected = SpecifierSet(operator + bound).contains(candidate, prereleases=True)
        assert version_range(operator + bound).admits(candidate) == expected, (bound, candidate)


def test_ranges_overlap_only_where_a_version_fits_both():
    rng = random.Random(2)
    for _ in range(2000):
        one, other = specifier(rng), specifier(rng)
        assert version_range(one).overlaps(version_range(other)) == version_range(
            f"{one},{other}"
        ).overlaps(version_range(""))
    for minor in range(20):
        assert not version_range(f"==3.{minor}.*").overlaps(version_range(f"==3.{minor + 1}.*"))


@pytest.mark.parametrize(
    ("constraint", "inside", "outside"),
    [
        ("^1.2", ["1.2", "1.9"], ["1.1", "2"]),
        ("^0.2.3", ["0.2.9"], ["0.3"]),
        ("^0.0.3", ["0.0.3"], ["0.0.4"]),
        ("~1.2.3", ["1.2.9"], ["1.3"]),
        ("~1", ["1.9"], ["2"]),
        ("1.2", ["1.2.0"], ["1.2.1"]),
        ("1.*", ["1.4"], ["2"]),
        ("*", ["0", "9"], []),
        (">= 1.2 < 1.5", ["1.4"], ["1.5"]),
        ("~2.7 || ^3.6", ["2.7", "3.12"], ["2.6", "4"]),
    ],
)
def test_poetry_constraints(constraint, inside, outside):
    admitted = version_range(from_poetry(constraint))
    assert [v for v in inside + outside if admitted.admits(v)] == inside


def test_requirements_agree_with_packaging():
    rng = random.Random(3)
    for _ in range(1000):
        text = requirement(rng, rng.choice(OTHERS))
        ours, theirs = parse_requirement(text), Requirement(text)
        assert ours.name == canonicalize_name(theirs.name)
        assert (set(ours.extras), SpecifierSet(ours.specifier)) == (theirs.extras, theirs.specifier)
        assert bool(ours.marker) == bool(theirs.marker)
        assert text[slice(*ours.name_at)] == theirs.name


def listed(rng, items, margin=""):
    """A bracketed list in a random layout, with a comment that looks like an element."""
    quoted = [json.dumps(item) for item in items]
    if rng.random() < 0.4:
        return "[" + rng.choice([",", ", ", " , "]).join(quoted) + "]"
    text = f'[ # keep "old-kit",\n{margin}  '
    for item in quoted[:-1]:
        text += item + rng.choice([", ", f",\n{margin}  ", f", # keep\n{margin}\t"])
    return text + quoted[-1] + rng.choice(["]", f",\n{margin}]", f" # keep\n{margin}]"])


def lines(rng, items, margin):
    return "".join(margin + item + rng.choice(["\n", "  # keep\n", "\n\n"]) for item in items)


def keyed(rng, items):
    text = ""
    for item in map(Requirement, items):
        value = json.dumps(str(item.specifier) or "*")
        value = rng.choice([value, f"{{version = {value}}}", f"{{ index='x', version={value} }}"])
        text += f'"{item.name}"{rng.choice(["=", " = "])}{value}{rng.choice(["", " # keep"])}\n'
    return text


def read_keyed(table):
    values = {name: v["version"] if isinstance(v, dict) else v for name, v in table.items()}
    return [n + ("==" + v if v[0].isdigit() else v.lstrip("*")) for n, v in values.items()]


def read_lines(text):
    return [line for raw in text.splitlines() if (line := raw.partition("#")[0].strip())]


def read_cfg(text):
    parser = configparser.ConfigParser()
    parser.read_string(text)
    return read_lines(parser["options"]["install_requires"])


def read_header(text):
    return tomllib.loads("\n".join(line[1:] for line in text.splitlines()[1:-1]))["dependencies"]


def command(rng, items):
    words = (rng.choice([" ", " -U ", " \\\n  "]) + json.dumps(item) for item in items)
    return "RUN pip install" + "".join(words) + "\n"


def read_command(text):
    words = shlex.split(text.replace("\\\r\n", " ").replace("\\\n", " "))[3:]
    return [word for word in words if word != "-U"]


# A path, a writer of random layouts, and an independent reader.
FORMATS = {
    "requirements.txt": (lambda rng, items: lines(rng, items, ""), read_lines),
    "pyproject.toml": (
        lambda rng, items: f"[project]\ndependencies = {listed(rng, items)}\n",
        lambda text: tomllib.loads(text)["project"]["dependencies"],
    ),
    "poetry/pyproject.toml": (
        lambda rng, items: "[tool.poetry.dependencies]\n" + keyed(rng, items),
        lambda text: read_keyed(tomllib.loads(text)["tool"]["poetry"]["dependencies"]),
    ),
    "Pipfile": (
        lambda rng, items: "[packages]\n" + keyed(rng, items),
        lambda text: read_keyed(tomllib.loads(text)["packages"]),
    ),
    "setup.cfg": (
        lambda rng, items: "[options]\ninstall_requires =\n" + lines(rng, items, "  "),
        read_cfg,
    ),
    "setup.py": (
        lambda rng, items: f"needs = {listed(rng, items)}\nsetup(install_requires=needs)\n",
        lambda text: ast.literal_eval(ast.parse(text).body[0].value),
    ),
    "script.py": (
        lambda rng, items: f"# /// script\n# dependencies = {listed(rng, items, '# ')}\n# ///\n",
        read_header,
    ),
    "environment.yml": (
        lambda rng, items: "dependencies:\n- pip:\n" + lines(rng, items, "  - "),
        lambda text: yaml.safe_load(text)["dependencies"][0]["pip"],
    ),
    "Dockerfile": (command, read_command),
}


@pytest.mark.parametrize("path", FORMATS)
@pytest.mark.parametrize("case", ["replace", "add", "remove"])
def test_an_edit_changes_one_requirement_and_keeps_the_comments(path, case):
    write, read = FORMATS[path]
    rng = random.Random(f"{path} {case}")
    for _ in range(ROUNDS):
        old = rng.choice(["old-kit", "Old_Kit", "OLD.KIT"])
        items = [requirement(rng, name) for name in [old, *rng.sample(OTHERS, rng.randint(0, 3))]]
        items += ["newkit[a,b]>=6"] * (case == "remove")
        if "Pipfile" in path or "poetry" in path:
            items[0] = items[0].replace("[a,b]", "").replace("[a]", "")
        rng.shuffle(items)
        text = write(rng, items).replace("\n", rng.choice(["\n", "\r\n"]))
        held = [path if path == "script.py" else "rest.py"] * (case == "add")
        edited = plan({path: text}, held=held, migrated=["app.py", *held]).changes[path].decode()

        before, now = (list(map(Requirement, read(t))) for t in (text, edited))
        at = next(i for i, item in enumerate(before) if item.name == old)
        if case != "remove":
            new = now.pop(at + (case == "add"))
            assert (new.name, new.extras) == ("newkit", before[at].extras), edited
            assert new.marker == before[at].marker
            assert str(new.specifier) in (">=5.1", "==7.0.2")
        if case != "add":
            del before[at]
        assert now == before, edited
        assert edited.count("# keep") == text.count("# keep"), edited
        assert edited.count("\r") in (0, edited.count("\n"))


def toml_value(rng, depth):
    choices = ['"a = 1"', "'#'", '"""\nk = "a"\n"""', "1", "true", "1979-05-27"]
    if depth < 3 and rng.random() < 0.5:
        parts = [toml_value(rng, depth + 1) for _ in range(rng.randint(0, 3))]
        if rng.random() < 0.5:
            return "[" + "".join(p + rng.choice([",", ', # "a"\n']) for p in parts) + "]"
        return (
            "{"
            + ", ".join(f"k{i}{rng.choice(['', '.x'])} = {p}" for i, p in enumerate(parts))
            + "}"
        )
    return rng.choice(choices)


def test_toml_spans_hold_the_value_of_their_path():
    rng = random.Random(4)
    for _ in range(150):
        text = ""
        for table in ["", *rng.sample(["[a.b]", "[c]", "[a.d]", '["e.f"]', "[a]"], 4)]:
            keys = rng.sample(["k", '"q k"', "m.n", "m . o", "'z'"], 3)
            text += table + " # k = 1\n" + "".join(f"{k} = {toml_value(rng, 0)}\n" for k in keys)
        document = tomllib.loads(text)
        found = entries(text)
        assert len({entry.value_at for entry in found if not entry.inline}) == 15
        for entry in (entry for entry in found if not entry.inline):
            value = document
            for key in entry.path:
                value = value[key]
            assert tomllib.loads("v = " + text[slice(*entry.value_at)])["v"] == value, text
        for entry in found:
            tomllib.loads("v = " + text[slice(*entry.value_at)])


def test_locks_give_each_package_its_own_version():
    rng = random.Random(5)
    for _ in range(ROUNDS):
        pins = {name: version(rng) for name in rng.sample(OTHERS, 3)}
        pipenv = {
            n: {"hashes": ["x"] * rng.randint(0, 2), "version": f"=={v}"} for n, v in pins.items()
        }
        for text in (
            json.dumps({"default": pipenv}, indent=4),
            "".join(f'[[package]]\nname = "{n}"\nversion = "{v}"\n' for n, v in pins.items()),
            "".join(f"- name: {n}\n  version: '{v}'\n" for n, v in pins.items()),
        ):
            found = read_lock(text.replace("\n", rng.choice(["\n", "\r\n"]))).declarations
            assert {d.name: d.specifier[2:] for d in found} == {
                canonicalize_name(name): pinned for name, pinned in pins.items()
            }


def parses(data):
    try:
        return ast.parse(bytes(data))
    except (SyntaxError, ValueError):
        return None


@pytest.mark.filterwarnings("ignore:.*invalid .*escape")
@pytest.mark.parametrize("form", FORMS)
def test_a_damaged_file_never_crashes_or_loses_its_other_lines(form):
    path, text, before, _, _ = FORMS[form]
    rng = random.Random(form)
    for _ in range(25):
        data = bytearray((text % before).encode())
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 2)] = rng.choices(b"\"'[]{},=#\\\n\r\t \0\xff-;", k=1)
        if path.endswith(".py") and not parses(data):
            continue  # Finding out why is slow, and belongs to the tests of sources.
        result = plan({path: bytes(data)})
        assert {reason for _, reason in holds(result)} <= {
            "manifest_not_editable",
            "manifest_unreadable",
        }
        kept = [line for line in data.splitlines() if b"kit" not in line.lower()]
        edited = result.changes.get(path, data).splitlines()
        assert [line for line in kept if line not in edited] == [], data
