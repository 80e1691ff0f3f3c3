import random

import pytest

from regraft.findings import FileChange
from regraft.report.diff import make_patch, show_patch
from regraft.report.style import Style
from regraft.source.differences import changed_blocks
from tests.cli.harness import git, snapshot, write

PIECES = [b"a", b"b", b"x = 1", b"\n", b"\n", b"\n", b"\r\n", b"\r", b"\f", b"\xe9", b"\t ", b"\\"]
PIECES += [b"--- a/x\n", b"@@ -1 +1 @@\n", b"diff --git a/x b/x\n", b"\xef\xbb\xbf"]
NAMES = ["plain", "with space", "dir/é ü", 'quo"te', "back\\slash", "-dash", "tab\there"]


def varied(rng):
    before = [rng.choice(PIECES) for _ in range(rng.choice([0, 1, 5, 60, 600]))]
    after = list(before)
    for _ in range(rng.randint(1, 6)):
        at = rng.randint(0, len(after))
        after[at : at + rng.randint(0, 4)] = rng.choices(PIECES, k=rng.randint(0, 4))
    sides = b"".join(before), b"".join(after)
    if rng.random() < 0.25:
        return tuple(side.decode("latin-1").encode("utf-16") for side in sides)
    return sides


@pytest.mark.parametrize("home", ["no git", "top", "subfolder", "sha256"])
def test_git_applies_and_reverts_any_bytes(tmp_path, home):
    rng = random.Random(home)
    changes = [FileChange(f"{rng.choice(NAMES)}{n}.py", *varied(rng)) for n in range(150)]
    root = write(tmp_path / "dir", {change.path: change.before for change in changes})
    if home != "no git":
        objects = "--object-format=" + ("sha256" if home == "sha256" else "sha1")
        git(tmp_path if home == "subfolder" else root, "init", "-q", objects)
    patch = make_patch(changes, root)
    git(root, "apply", input=patch)
    assert snapshot(root) == {change.path: change.after for change in changes}
    git(root, "apply", "-R", input=patch)
    assert snapshot(root) == {change.path: change.before for change in changes}


def test_a_hunk_reads_as_gits_would():
    before = b"".join(b"%d\n" % n for n in range(1, 10))
    patch = make_patch([FileChange("a.py", before, before.replace(b"5", b"five"))])
    assert patch.decode() == (
        "diff --git a/a.py b/a.py\n--- a/a.py\n+++ b/a.py\n"
        "@@ -2,7 +2,7 @@\n 2\n 3\n 4\n-5\n+five\n 6\n 7\n 8\n"
    )


def test_scattered_edits_of_a_long_file_stay_small():
    old = [line for n in range(5000) for line in (f"def f{n}():", "    old()", "", "")]
    new = [line.replace("old", "new") for line in old]
    assert changed_blocks(old, new) == [(n, n + 1, n, n + 1) for n in range(1, len(old), 4)]


def test_a_utf16_change_can_be_read():
    sides = (text.encode("utf-16") for text in ("old==1\r\n", "new==2\r\n"))
    shown = show_patch(make_patch([FileChange("r.txt", *sides)]), Style())
    assert "# -old==1\n# +new==2\n" in shown and "literal" not in shown
