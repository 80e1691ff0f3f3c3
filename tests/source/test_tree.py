import pytest

from regraft.source.files import tree as tree_module
from regraft.source.files.tree import Tree

FILES = {
    "UPPER.PY": b"import old\n",
    "a.pyi": b"",
    "a.pyw": b"",
    "bin/tool": b"#!/usr/bin/env python3\nimport old\n",
    "bin/uv.run": b"#!/usr/bin/env -S uv run --script\n",
    "n.ipynb": b"{}",
    "wide.py": "import old\n".encode("utf-16"),
}
OTHERS = {"Makefile": b"old", "notes.md": b"old", "run": b"#!/bin/sh\npython old.py\n"}


def on_disk(root, files, **options):
    for path, data in files.items():
        (root / path).parent.mkdir(exist_ok=True)
        (root / path).write_bytes(data)
    return Tree.on_disk(root, **options)


def test_python_files_are_told_by_suffix_or_shebang(tmp_path):
    for tree in (on_disk(tmp_path, FILES | OTHERS), Tree.in_memory(FILES | OTHERS)):
        assert tree.python() == FILES
        assert tree.mentioning(["absent", "old"]) == ["UPPER.PY", "bin/tool", "wide.py"]
        assert tree.skipped == []


def test_only_listed_files_are_read(tmp_path):
    (tmp_path / "project").mkdir()
    (tmp_path / "outside.txt").write_bytes(b"secret")
    tree = on_disk(tmp_path / "project", {"a.py": b"1", "b.py": b"2"}, exclude=["b.py"])
    assert [tree.read(path) for path in ("a.py", "b.py", "../outside.txt")] == [b"1", None, None]


def test_peeking_at_a_large_file_reports_nothing(tmp_path):
    tree = on_disk(tmp_path, {"data.txt": b"1234", "small.txt": b"123"})
    assert (tree.peek("data.txt", 3), tree.peek("small.txt", 3), tree.skipped) == (None, b"123", [])
    assert tree.with_changes({"data.txt": b"1"}).peek("data.txt", 3) == b"1"


def test_a_file_is_read_once(tmp_path):
    tree = on_disk(tmp_path, {"a.py": b"1"})
    view = tree.with_changes({})
    assert view.read("a.py") == b"1"
    (tmp_path / "a.py").write_bytes(b"2")
    assert tree.read("a.py") == b"1"


def test_changes_lie_over_the_tree_without_altering_it():
    tree = Tree.in_memory({"a.py": b"old", "b.py": b"old", "c.txt": b"old"})
    view = tree.with_changes({"a.py": b"new"}).with_changes({"c.txt": b"new"})
    assert view.python() == {"a.py": b"new", "b.py": b"old"}
    assert (view.mentioning(["old"]), view.read("c.txt")) == (["b.py"], b"new")
    assert (tree.mentioning(["old"]), tree.read("c.txt")) == (["a.py", "b.py"], b"old")


def test_a_file_that_became_a_link_is_not_read(tmp_path):
    tree = on_disk(tmp_path, {"a.py": b"1", "b.txt": b"2"})
    (tmp_path / "a.py").unlink()
    (tmp_path / "a.py").symlink_to("b.txt")
    assert tree.python() == {}
    assert [(s.path, s.reason, s.work_left) for s in tree.skipped] == [("a.py", "unreadable", True)]


@pytest.mark.parametrize("padding", [20, (1 << 20) - 2], ids=["early", "across two pieces"])
def test_a_large_file_is_work_left_only_if_it_might_hold_a_use(tmp_path, padding):
    files = {"data.py": b"#" * 11, "fits.py": b"#" * 10, "uses.py": b"#" * padding + b"oldlib"}
    tree = on_disk(tmp_path, files | {"requirements.txt": b"#" * 11}, max_file_bytes=10)
    assert tree.mentioning(["oldlib"]) == []
    assert tree.read("requirements.txt") is None
    assert {s.path: (s.reason, s.work_left) for s in tree.skipped} == {
        "data.py": ("file_too_large", False),
        "requirements.txt": ("file_too_large", True),
        "uses.py": ("file_too_large", True),
    }
    assert tree.skipped[0].detail == "11 bytes, and max_file_bytes is 10"


def test_a_file_too_large_to_search_is_work_left(tmp_path, monkeypatch):
    monkeypatch.setattr(tree_module, "MAX_SEARCHED_BYTES", 20)
    tree = on_disk(tmp_path, {"data.py": b"#" * 21}, max_file_bytes=10)
    assert tree.mentioning(["oldlib"]) == []
    assert [skipped.work_left for skipped in tree.skipped] == [True]
