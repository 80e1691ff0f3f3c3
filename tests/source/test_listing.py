import os
import random
import subprocess

import pytest

from regraft.findings import Skipped
from regraft.source.files.listing import list_files
from regraft.source.files.patterns import excluder


def git(root, *arguments):
    done = subprocess.run(["git", *arguments], cwd=root, check=True, capture_output=True)
    return done.stdout.decode()


def write(root, *paths):
    for path in paths:
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text("x = 1\n")


def reasons(listing):
    return {skipped.path: (skipped.reason, skipped.work_left) for skipped in listing.skipped}


@pytest.fixture(params=["git", "walk"])
def root(request, tmp_path):
    root = tmp_path / "project"
    root.mkdir()
    if request.param == "git":
        git(root, "init")
    return root


def test_odd_names_and_folders_are_listed_in_order(root):
    paths = [".github/ci.py", "build/make.py", "café/my app.py", "env/settings.py", "z\u00a0.py"]
    write(root, *reversed(paths))
    assert list_files(root) == (paths, [])


def test_environments_and_run_folders_are_not_the_projects(root):
    write(root, "app.py", ".regraft/runs/1/a.py", ".venv/a.py", "old/Lib/site-packages/a.py")
    write(root, "any/pyvenv.cfg", "any/bin/tool.py", "any/a.py", "conda/conda-meta/x", "conda/a.py")
    assert list_files(root) == (["app.py"], [])


def test_a_root_that_is_an_environment_keeps_its_own_code(root):
    write(root, "pyvenv.cfg", "app.py", "bin/a.py", "lib/own.py", "lib/python3/site-packages/a.py")
    assert list_files(root).paths == ["app.py", "lib/own.py", "pyvenv.cfg"]


def test_tracked_code_in_an_environments_folder_is_the_projects(tmp_path):
    git(tmp_path, "init")
    write(tmp_path, "env/pyvenv.cfg", "env/app.py", "env/Scripts/tool.py")
    git(tmp_path, "add", ".")
    assert list_files(tmp_path).paths == ["env/app.py", "env/pyvenv.cfg"]


def test_links_are_reported_and_never_followed(root, tmp_path):
    write(tmp_path, "outside/lib.py", "project/app.py")
    (root / "folder").symlink_to(tmp_path / "outside")
    (root / "file.py").symlink_to(tmp_path / "outside/lib.py")
    (root / "alias.py").symlink_to("app.py")
    (root / "loop.py").symlink_to("loop.py")
    listing = list_files(root)
    assert listing.paths == ["app.py"]
    assert reasons(listing) == {
        "alias.py": ("symlink", False),
        "file.py": ("symlink", True),
        "folder": ("symlink", True),
        "loop.py": ("symlink", False),
    }
    assert list_files(root, ["folder", "*.py"]) == ([], [])


def test_a_link_to_a_script_is_no_work_left(root):
    (root / "tool").write_text("#!/usr/bin/env python3\n")
    (root / "plain").write_text("import oldlib\n")
    (root / "tool.py").symlink_to("tool")
    (root / "plain.py").symlink_to("plain")
    assert reasons(list_files(root)) == {
        "plain.py": ("symlink", True),
        "tool.py": ("symlink", False),
    }


def test_a_tracked_folder_that_became_a_link_is_not_entered(tmp_path):
    root = tmp_path / "project"
    write(root, "pkg/a.py", "gone.py")
    git(root, "init")
    git(root, "add", ".")
    (root / "gone.py").unlink()
    (root / "pkg").rename(tmp_path / "outside")
    (root / "pkg").symlink_to(tmp_path / "outside")
    listing = list_files(root)
    assert (listing.paths, reasons(listing)) == ([], {"pkg": ("symlink", True)})


def test_a_root_reached_through_a_link_is_listed(root, tmp_path):
    write(root, "app.py")
    (tmp_path / "link").symlink_to(root)
    assert list_files(tmp_path / "link") == (["app.py"], [])


def test_a_nested_repository_is_work_left(root):
    write(root, "app.py", "clone/a.py")
    git(root / "clone", "init")
    listing = list_files(root)
    assert (listing.paths, reasons(listing)) == (["app.py"], {"clone": ("submodule", True)})


def test_a_submodule_is_only_reported(tmp_path):
    (tmp_path / ".gitmodules").write_text('[submodule "v"]\npath = vendor\n')
    write(tmp_path, "vendor/a.py")
    git(tmp_path, "init")
    git(tmp_path / "vendor", "init")
    git(tmp_path, "update-index", "--add", "--cacheinfo", f"160000,{'1' * 40},vendor")
    listing = list_files(tmp_path)
    assert (listing.paths, reasons(listing)) == ([".gitmodules"], {"vendor": ("submodule", False)})


def test_a_name_that_cannot_be_shown_is_reported_escaped(root):
    write(root, "a\x1b[2J.py", "b\n.png")
    assert reasons(list_files(root)) == {
        "a\\x1b[2J.py": ("unusable_name", True),
        "b\\n.png": ("unusable_name", False),
    }


def test_a_pipe_is_not_opened(tmp_path):
    os.mkfifo(tmp_path / "pipe.py")
    assert reasons(list_files(tmp_path)) == {"pipe.py": ("not_a_file", False)}


def test_a_folder_that_will_not_list_is_work_left(tmp_path, monkeypatch):
    write(tmp_path, "secret/a.py")
    listdir = os.listdir

    def denied(path):
        if path.endswith("secret"):
            raise PermissionError(13, "Permission denied")
        return listdir(path)

    monkeypatch.setattr(os, "listdir", denied)
    assert list_files(tmp_path) == (
        [],
        [Skipped("secret", "unreadable", "Permission denied", True)],
    )


def test_ignored_files_are_left_out_unless_the_root_itself_is_ignored(tmp_path):
    git(tmp_path, "init")
    write(tmp_path, "sub/app.py", "scratch/a.py")
    (tmp_path / ".gitignore").write_text("scratch/\n")
    assert list_files(tmp_path).paths == [".gitignore", "sub/app.py"]
    assert list_files(tmp_path / "sub").paths == ["app.py"]
    assert list_files(tmp_path / "scratch").paths == ["a.py"]


def test_without_git_installed_a_repository_is_walked(tmp_path, monkeypatch):
    git(tmp_path, "init")
    write(tmp_path, "app.py")
    monkeypatch.setenv("PATH", "")
    assert list_files(tmp_path) == (["app.py"], [])


def test_a_later_pattern_takes_a_path_back(root):
    write(root, "old/a.py", "old/keep.py", "src/old/b.py", "src/c.py")
    assert list_files(root, ["./old/", "!keep.py"]).paths == [
        "old/keep.py",
        "src/c.py",
        "src/old/b.py",
    ]


@pytest.mark.parametrize(
    ("pattern", "excluded"),
    [
        ("./a", ["a/b/x.py"]),
        ("a\\b", ["a/b/x.py"]),
        ("a/*", ["a/b/x.py"]),
        ("#old", ["#old/x.py"]),
        ("[z-a]", []),
        ("!", []),
    ],
)
def test_patterns_as_people_type_them(pattern, excluded):
    assert list(filter(excluder([pattern]), ["a/b/x.py", "c/a/x.py", "#old/x.py"])) == excluded


def test_patterns_agree_with_gitignore(tmp_path):
    chance = random.Random(4)
    folders = ["", "a/", "b/", "a/b/", "b/a/", "a/a/b/", "ab/"]
    paths = [folder + name for folder in folders for name in ("x.py", "ay.py", "z.txt")]
    write(tmp_path, *paths)
    git(tmp_path, "init")
    for _ in range(120):
        parts = chance.choices(["a", "b", "*", "**", "a?", "[ab]", "[!a]"], k=chance.randrange(3))
        parts.append(chance.choice(["a", "b/", "*.py", "x.py", "a*", "**"]))
        pattern = chance.choice(["", "/"]) + "/".join(parts)
        ignored = git(tmp_path, "ls-files", "--others", "--ignored", f"--exclude={pattern}").split()
        assert sorted(filter(excluder([pattern]), paths)) == ignored, pattern
