import gzip
import io
import json
import math
import sqlite3
import zipfile
from contextlib import closing

import pytest

from regraft.findings import FileChange
from regraft.verify.evidence.places import edited_places
from regraft.verify.instruments import Raised
from regraft.verify.replay.compare import compare
from regraft.verify.replay.observation import Observation
from regraft.verify.replay.wording import both_from_a_withheld_reply, same_failure, scrubbers


def run(stdout="", requests=(), files=None, **more):
    return Observation(0, stdout, "", list(requests), files or {}, [], **more)


def compared(old, again, new):
    scrubs = scrubbers(old.errors, new.errors, same_failure)
    return compare(old, new, lambda name, versions, notes: [None] * 3, again, scrubs, [600])


def differences(old, again, new):
    return [difference.where for difference in compared(old, again, new)]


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
        ("17.25,4,x\n", "17.75,4,x\n", "17.5,5,x\n", ["output line 1"]),
        ('{"t":1,"n":4}', '{"t":3,"n":4}', '{"t":2,"n":5}', ["output line 1"]),
        ("took 1\n", "took 3\n", "took None\n", ["output line 1"]),
        ("9:59:59 ok", "10:00:01 ok", "10:00:00 ok", []),
        ("/tmp/a_b1/x 1", "/tmp/k9q/x 1", "/tmp/_z_/x 1", []),
        ("/tmp/a_b1/x 1", "/tmp/k9q/x 1", "/tmp/_z_/x 2", ["output line 1"]),
        ("a\nwait\nb\n", "a\nwait\nwait\nb\n", "a\nwait\nodd\nb\n", ["output line 3"]),
        ("t 1.5\na\nb\n", "t 3.5\na\nb\n", "t 2.5\nx\ny\n", ["output line 2", "output line 3"]),
    ],
)
def test_only_output_that_varies_by_itself_is_set_aside(old, again, new, expected):
    assert differences(run(old), run(again), run(new)) == expected


@pytest.mark.parametrize("end", ["\n", ";"], ids=["many lines", "one line"])
def test_many_varying_parts_are_compared_in_good_time(end):
    old, again, new = (f"tick {what}{end}" * 60 for what in ("a, b", "c", "d"))
    runs = [run(f"{text}done\n") for text in (old, again)]
    assert differences(*runs, run(f"{new}done\n")) == []
    assert differences(*runs, run(f"{new}{new}failed\n")) != []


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


def zipped(rows):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("inner/rows.json.gz", gzip.compress(json.dumps(rows).encode()))
    return data.getvalue()


def database(rows):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("CREATE TABLE turns (at, pages)")
        connection.executemany("INSERT INTO turns VALUES (?, ?)", rows)
        return connection.serialize()


@pytest.mark.parametrize(
    ("pack", "where"),
    [
        (zipped, "the file out at inner/rows.json.gz, line 1"),
        (database, "the file out at turns.rows[0].pages"),
    ],
)
def test_a_timestamp_in_a_container_excuses_only_itself(pack, where):
    old, again, same, other = (
        run(files={"out": pack([row])}) for row in ([1.5, 2], [3.5, 2], [2.5, 2], [2.5, 42])
    )
    assert (differences(old, again, same), differences(old, again, other)) == ([], [where])


def test_bytes_that_never_repeat_are_not_taken_to_agree():
    old, again, new = (run(files={"out": b"\xff" * size}) for size in (1, 2, 3))
    assert [found.only for found in compared(old, again, new)] == ["unsteady"]


@pytest.mark.parametrize(
    ("new", "only"), [("t 2.5\npages:2 a\nb\n", {"spacing"}), ("t 2.5\npages: 42 a b\n", {None})]
)
def test_spacing_is_told_from_content_beside_a_timestamp(new, only):
    old, again = (run(f"t {stamp}\npages: 2 a b\n") for stamp in (1.5, 3.5))
    assert {found.only for found in compared(old, again, run(new))} == only


def test_order_is_free_only_in_a_concurrent_program():
    for notes, only in (({}, None), ({"concurrent": [""]}, "order")):
        old, new = run("a\nb\n", [1, 2], notes=notes), run("b\na\n", [2, 1], notes=notes)
        assert {found.only for found in compared(old, old, new)} == {only}


@pytest.mark.parametrize(
    ("old", "new", "differs"),
    [
        (600, math.inf, False),
        (29.99, 30, False),
        (30, 600, True),
        (600, 30, True),
        (30, 0.03, True),
    ],
)
def test_only_time_limits_that_the_program_sets_are_compared(old, new, differs):
    before, after = (run(requests=[{}], limits=[limit]) for limit in (old, new))
    assert bool(differences(before, before, after)) == differs


def error(names, message="it went wrong", status=None, library=False, inside=True):
    return Raised(names.split(), message, [message], status, library, inside)


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        (error("Exhausted", status=429), error("ClientError", status=429), True),
        (error("ClientError", status=400), error("ClientError", status=404), False),
        (error("DeadlineExceeded", status=504), error("ReadTimeout"), True),
        (error("ReadError", library=True), error("EmptyError ReadError", library=True), True),
        (error("ReadError", library=True), error("LimitError", library=True), False),
        (error("ValueError"), error("ValueError", "no text", inside=False), True),
        (error("ValueError", inside=False), error("ValueError", "other", inside=False), False),
        (error("FileNotFoundError", "no 'a'"), error("FileNotFoundError", "no 'b'"), False),
        (error("FileNotFoundError"), error("NameError", inside=False), False),
        (error("TypeError"), error("TypeError", "unexpected keyword"), False),
    ],
)
def test_two_different_exceptions_are_never_wording(old, new, same):
    assert same_failure(old, new) == same


def test_a_withheld_reply_excuses_no_mistake():
    empty = error("IndexError")
    assert both_from_a_withheld_reply(empty, error("TypeError", "'NoneType' object"))
    assert not both_from_a_withheld_reply(empty, error("AttributeError", "no 'block_reason'"))


def test_an_errors_wording_is_told_apart_from_its_handling():
    errors = [
        error("A", text, 429) for text in ("429 Quota exceeded for you", "Resource exhausted!!")
    ]
    old, new, other = (
        run(f"{label}: {found.message}\nshort: {found.message[:18]}.\n", errors=[found])
        for label, found in zip(("quota", "quota", "failed"), [*errors, errors[1]], strict=True)
    )
    assert {found.only for found in compared(old, old, new)} == {"wording"}
    assert [(found.new, found.only) for found in compared(old, old, other)] == [
        ("failed: <429>", None)
    ]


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
