"""What was released keeps working: its packs run on today's core, and its snapshots only gain.

The release is read from git, so a checkout with no history skips these tests.
"""

import ast
import io
import json
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RELEASE = "f9502af"
# Every other answer key may differ only in its imports, which the core now tidies.
REWRITTEN = {
    "gemini": {
        "mocks/two_modules",  # Two modules now share one copy of their helpers.
        # In these, a helper's constants now stand above its functions.
        "contents/from_a_request_body",
        "mocks/checked_arguments",
        "mocks/fake_module",
        "mocks/pytest_fixtures",
        "mocks/set_up_once",
        "mocks/whole_module",
    },
    "openai": {"streams/cut_off"},  # A field is read as an attribute, with no dict in between.
    "pypdf": {"guarded-imports/two_generations"},  # Two names no longer get a needless alias.
}


def released(*paths):
    """The release's files under these paths."""
    done = subprocess.run(["git", "archive", RELEASE, *paths], cwd=ROOT, capture_output=True)
    if done.returncode:
        pytest.skip(f"needs the commit {RELEASE} in git")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        return {m.name: archive.extractfile(m).read() for m in archive if m.isfile()}


def without_imports(path, data):
    if not path.endswith(".py"):
        return data
    body = ast.parse(data).body
    return [ast.dump(node) for node in body if not isinstance(node, (ast.Import, ast.ImportFrom))]


@pytest.mark.slow
@pytest.mark.parametrize("pack", REWRITTEN)
def test_a_released_pack_passes_its_fixtures(pack, tmp_path):
    files = released(f"packs-{pack}")
    for path, data in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    command = [sys.executable, "-m", "regraft", "pack", "test", f"./packs-{pack}", "--update"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr

    changed = set()
    for path, before in files.items():
        after = (tmp_path / path).read_bytes()
        if after != before and without_imports(path, after) != without_imports(path, before):
            rule, case, *_ = path.partition("/fixtures/")[2].split("/")
            changed.add(f"{rule}/{case.partition('.')[0]}")
    assert changed == REWRITTEN[pack]


@pytest.mark.parametrize("path", ["tests/engine/fixtures/api.txt", "tests/cli/fixtures/flags.txt"])
def test_every_released_name_and_flag_is_still_there(path):
    today = (ROOT / path).read_text().splitlines()

    def is_kept(line):
        """A signature may gain parameters at its end, if they have defaults."""
        start = line.removesuffix(")")
        added = (new[len(start) :] for new in today if line != start and new.startswith(start))
        return line in today or any(all("=" in p for p in a.split(", ") if p) for a in added)

    assert [line for line in released(path)[path].decode().splitlines() if not is_kept(line)] == []


def losses(old, new, where):
    """What a schema had and has no more, and what it newly requires."""
    if isinstance(old, dict) and isinstance(new, dict):
        if set(new.get("required", ())) - set(old.get("required", ())):
            yield f"{where} requires more"
        for key, value in old.items():
            is_prose = key in ("description", "title") and isinstance(value, str)
            yield from () if is_prose else losses(value, new.get(key), f"{where}/{key}")
    elif isinstance(old, list) and isinstance(new, list):
        for item in old:
            if all(any(losses(item, other, where)) for other in new):
                yield f"{where} lost {item}"
    elif old != new:
        yield f"{where} was {old}"


def test_the_schemas_have_only_gained():
    found = [
        loss
        for path, data in released("docs/schemas").items()
        for loss in losses(json.loads(data), json.loads((ROOT / path).read_bytes()), path)
    ]
    assert found == []
