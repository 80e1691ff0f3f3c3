import pytest

from regraft.findings import FileChange
from regraft.verify.evidence.places import edited_places
from regraft.verify.replay.compare import compare
from regraft.verify.replay.observation import Observation


def run(stdout="", requests=(), files=None, errors=()):
    return Observation(0, stdout, "", list(requests), files or {}, [], errors)


def differences(old, again, new):
    found = compare(old, new, lambda name, versions, notes: [None] * len(versions), again)
    return [difference.where for difference in found]


@pytest.mark.parametrize(
    ("old", "again", "new", "expected"),
    [
        ("at 10:01 ok\n", "at 10:03 ok\n", "at 10:02 ok\n", []),
        ("at 10:01 ok\n", "at 10:03 ok\n", "at 10:02 None\n", ["output line 1"]),
        ("id 1\nok\n", "id 3\nok\n", "id 2\nbad\n", ["output line 2"]),
        ("id 1\n", "id 3\n", "", ["output line 1"]),
        ("a\nwait\nb\n", "a\nwait\nwait\nb\n", "a\nwait\nwait\nwait\nb\n", []),
        ("a\nwait\nb\n", "a\nwait\nwait\nb\n", "a\nwait\nc\n", ["output line 3"]),
        ("a\nb\nc\n", "b\na\nc\n", "c\nb\na\n", []),
        ("a\nb\n", "b\na\n", "a\nx\n", ["output line 2"]),
        ("a\n", "a\n", "a\n\n", ["output line 2"]),
    ],
)
def test_only_output_that_varies_by_itself_is_set_aside(old, again, new, expected):
    assert differences(run(old), run(again), run(new)) == expected


def test_a_varying_field_does_not_excuse_the_rest_of_a_request():
    old, again = (run(requests=[{"seed": seed, "model": "a"}]) for seed in (1, 3))
    assert differences(old, again, run(requests=[{"seed": 2, "model": "a"}])) == []
    assert differences(old, again, run(requests=[{"seed": 2, "model": "b"}])) == [
        "request 1 at model"
    ]
    assert differences(old, again, run(requests=[{"model": "a"}])) == ["request 1 at seed"]


def test_files_with_varying_names_are_still_compared():
    old, again = (run(files={f"log-{stamp}": b"same"}) for stamp in (1, 3))
    assert differences(old, again, run(files={"log-2": b"same"})) == []
    assert differences(old, again, run(files={"log-2": b"other"})) == ["the file log-2, line 1"]
    assert differences(old, again, run()) == ["the file log-1"]


def places(before, after, path="app.py"):
    found = edited_places([FileChange(path, before.encode(), after.encode())])
    return [(edited.place.line, sorted(edited.lines)) for edited in found]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("import a\nx = a.f(\n 1,\n 2)\n", "import b\nx = a.f(\n 1)\n", [(2, [2, 3])]),
        ("from a import f\nf()\n", "from b import f\nf()\n", [(1, [1])]),
        ("if a():\n    x()\n", "if b():\n    x()  # same\n", [(1, [1])]),
        ("a()\n", "def helper():\n    x()\n    y()\na()\n", [(1, [2, 3])]),
        ("a()\n", "a()\nif r is None:\n    raise E\n", [(2, [2])]),
        ("try:\n a()\nexcept A:\n b()\n", "try:\n a()\nexcept B:\n b()\n", [(3, [4])]),
        ("a()\nb()\n", "b()\n", []),
    ],
    ids=["argument", "import alone", "head", "helper", "guard", "handler", "deletion"],
)
def test_edited_places_and_the_lines_that_run_them(before, after, expected):
    assert places(before, after) == expected
