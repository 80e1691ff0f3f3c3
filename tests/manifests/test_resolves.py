"""Frozen requirements that resolve before the migration resolve after it, with the real packs."""

import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
import yaml

from regraft.manifests.declaration import parse_requirement
from regraft.manifests.versions import Range
from tests.manifests.harness import holds, plan

FROZEN = sorted((Path(__file__).parent / "fixtures").glob("*.txt"))


def pack_data(pack):
    return {"coexist": True} | yaml.safe_load((files(f"regraft_{pack}") / "pack.yaml").read_bytes())


def resolve(requirements, python, *flags):
    command = [sys.executable, "-m", "uv", "--no-config", "-q", "pip", "compile", "-"]
    command += ["--python-version", python, "--only-binary", ":all:", "--no-header", *flags]
    return subprocess.run(command, input=requirements, capture_output=True)


@pytest.mark.slow
@pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.stem)
def test_a_frozen_file_still_resolves(path):
    pack, _, python = path.stem.split("-")
    spec, before = pack_data(pack), path.read_bytes()
    assert resolve(before, python).returncode == 0

    result = plan({"requirements.txt": before, ".python-version": python}, spec)
    assert not holds(result)
    after = resolve(result.changes["requirements.txt"], python)
    assert after.returncode == 0, after.stderr.decode()
    name, releases = spec["new"]["distribution"], spec["new"]["releases"]
    assert any(
        f"{name}=={r['version']}\n".encode() in after.stdout.replace(b"\r", b"") for r in releases
    )

    # Without the raised pins it would not: the file is a real test of the floors.
    raised = {finding.line - 1 for finding in result.findings if "pin_raised" in finding.warnings}
    assert raised or pack == "pypdf"
    if raised:
        (new,) = (s for s in after.stdout.splitlines() if s.startswith(f"{name}==".encode()))
        kept = [line for number, line in enumerate(before.splitlines()) if number in raised]
        assert resolve(b"\n".join([new, *kept]), python).returncode != 0


@pytest.mark.slow
@pytest.mark.parametrize("pack", ["gemini", "openai", "pypdf", "pydantic", "mcp"])
def test_the_floors_of_a_release_resolve_together(pack):
    new = pack_data(pack)["new"]
    for release in new["releases"]:
        floors = (t.partition(",")[0].replace(">=", "==") for t in release.get("requires", []))
        pins = "\n".join([f"{new['distribution']}=={release['version']}", *floors])
        done = resolve(pins.encode(), "3.11")
        assert done.returncode == 0, done.stderr.decode()


@pytest.mark.slow
def test_each_floor_of_langchain_is_a_release():
    """Most are those of providers, which are never all installed together."""
    new = pack_data("langchain")["new"]
    for release in new["releases"]:
        bounds = [text for text in new["needed_for"].values() if ">=" in text]
        floors = {t.partition(",")[0].replace(">=", "==") for t in (*release["requires"], *bounds)}
        done = resolve("\n".join(sorted(floors)).encode(), "3.11", "--no-deps")
        assert done.returncode == 0, done.stderr.decode()


@pytest.mark.parametrize("pack", ["gemini", "openai", "pypdf"])
def test_every_floor_of_a_pack_names_a_version(pack):
    new = pack_data(pack)["new"]
    texts = [t for r in new["releases"] for t in [*r.get("requires", []), *r.get("conflicts", {})]]
    texts += [text for key, needs in new.get("raising", {}).items() for text in [key, *needs]]
    texts += [f"python{release['python']}" for release in new["releases"]]
    assert [text for text in texts if parse_requirement(text).range == Range()] == []
