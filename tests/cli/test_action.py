import json
import os
import re
import shutil
import subprocess
import sys
from urllib.parse import unquote

import pytest
import yaml
from pre_commit.clientlib import load_manifest

from regraft.cli import action
from tests.cli.harness import HELD, READY, REPOSITORY, commit, git, outside_tool, snapshot, write

ACTION = yaml.safe_load((REPOSITORY / "action.yml").read_text())
STEPS = {step.get("id"): step for step in ACTION["runs"]["steps"]}
QUICK_PIP = {"PIP_COMPILE": "false", "PYTHONPATH": ""}
LEGACY = {
    "app.py": "import PyPDF2\n\nprint(PyPDF2.PdfFileReader('a.pdf').getNumPages())\n",
    "requirements.txt": "PyPDF2==1.26.0\n",
}


def step_environment(step, tmp_path, values):
    """The variables that the runner would give a step of action.yml."""
    known = {f"inputs.{name}": spec["default"] for name, spec in ACTION["inputs"].items()} | values
    (tmp_path / "output").write_text("")
    return {
        "GITHUB_WORKSPACE": str(tmp_path / "workspace"),
        "GITHUB_OUTPUT": str(tmp_path / "output"),
        "GITHUB_STEP_SUMMARY": str(tmp_path / "summary"),
        "RUNNER_TEMP": str(tmp_path),
    } | {name: known.get(value.strip("${} "), "") for name, value in STEPS[step]["env"].items()}


def outputs(tmp_path):
    return dict(line.split("=", 1) for line in (tmp_path / "output").read_text().splitlines())


@pytest.fixture
def scan(toy_packs, tmp_path, capfd):
    def run(files, inputs):
        write(tmp_path / "workspace", files)
        values = {f"inputs.{name}": value for name, value in inputs.items()}
        code = action.main(step_environment("scan", tmp_path, values))
        out, err = capfd.readouterr()
        assert not err and "##[" not in out
        assert all(re.match("::(notice|warning|error) ", line) for line in out.splitlines())
        return code, out.splitlines()

    return run


def test_places_are_annotated_and_the_verdict_is_an_output(scan, tmp_path):
    code, lines = scan(
        {f"sub dir/{name}": text for name, text in HELD.items()}, {"path": "sub dir"}
    )
    assert code == 0 and outputs(tmp_path)["exit-code"] == "4"
    [error] = [line for line in lines if "title=regraft%3A telnet_removed" in line]
    assert error.startswith("::error file=sub dir/wire.py,line=3,endLine=3,col=1,")
    with open(outputs(tmp_path)["sarif-file"]) as file:
        results = json.load(file)["runs"][0]["results"]
    assert len(results) == len(lines)
    location = results[0]["locations"][0]["physicalLocation"]["artifactLocation"]
    assert location["uri"] == "sub%20dir/app.py"
    assert "telnet_removed" in (tmp_path / "summary").read_text()
    assert len(snapshot(tmp_path / "workspace")) == len(HELD)


@pytest.mark.parametrize(
    ("inputs", "verdict"),
    [
        ({"fail-on": ""}, "0"),
        ({"fail-on": "needs_review,\n unsupported"}, "0"),
        ({"packs": "solo"}, "0"),
        ({"packs": "solo, acme"}, "4"),
        ({"library": "other", "modules": "acme_old", "fail-on": "needs_review"}, "4"),
    ],
)
def test_inputs_shape_the_scan(scan, tmp_path, inputs, verdict):
    assert scan(READY, inputs)[0] == 0 and outputs(tmp_path)["exit-code"] == verdict


def test_odd_file_names_stay_inside_their_annotation(scan):
    names = ["a,line=9::b.py", "100%0A.py", "::stop-commands::x.py", "é ü.py", "$(id).py"]
    breaking = ["x\n::set-output name=a::b.py", "##[group]x.py"]
    code, lines = scan(dict.fromkeys(names + breaking, HELD["wire.py"]), {})
    files = {unquote(found[1]) for line in lines if (found := re.search("file=([^,:]*),", line))}
    assert code == 0 and set(names) <= files


@pytest.mark.parametrize(
    "inputs",
    [
        {"packs": "--json"},
        {"packs": "acme; id"},
        {"packs": "absent"},
        {"library": "a b"},
        {"library": "a", "packs": "acme"},
        {"library": "a", "modules": "../b"},
        {"fail-on": "not_a_usage"},
        {"fail-on": "x\n::add-mask::y"},
        {"upload-sarif": "yes"},
        {"category": "$(id)"},
        {"path": ".."},
        {"path": "absent\n::group::x"},
    ],
    ids=str,
)
def test_a_bad_input_fails_the_step(scan, tmp_path, inputs):
    code, [line] = scan(READY, inputs)
    assert code == 2 and line.startswith("::error title=regraft::") and not outputs(tmp_path)


def test_ten_annotations_of_a_level_show_the_causes_and_count_the_rest(scan):
    _, lines = scan({f"a{number}.py": HELD["wire.py"] for number in range(12)}, {})
    errors = [line for line in lines if line.startswith("::error")]
    assert len(errors) == 10 and "::3 more are" in errors[-1]


def test_python_finds_its_shared_library_in_both_steps(tmp_path):
    write(tmp_path, {"tool/bin/python": '#!/bin/sh\necho "$LD_LIBRARY_PATH"\nexit 1\n'})
    (tmp_path / "tool/bin/python").chmod(0o755)
    values = {"steps.python.outputs.python-path": str(tmp_path / "tool/bin/python")}
    environment = step_environment("install", tmp_path, values) | {"PATH": os.environ["PATH"]}
    script = ["bash", "-eo", "pipefail", "-c", STEPS["install"]["run"]]
    seen = subprocess.run(script, env=environment, capture_output=True, text=True).stdout.strip()
    values = {f"steps.install.outputs.{k}": v for k, v in outputs(tmp_path).items()}
    later = step_environment("scan", tmp_path, values)["LD_LIBRARY_PATH"]
    assert seen == later == str(tmp_path / "tool/lib")


def test_the_hook_does_not_run_at_every_stage():
    (hook,) = load_manifest(str(REPOSITORY / ".pre-commit-hooks.yaml"))
    assert "pre-commit" in hook["stages"] and "commit-msg" not in hook["stages"]


def test_no_expression_is_pasted_into_a_script():
    assert not any("${{" in step.get("run", "") for step in ACTION["runs"]["steps"])


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The work tree as a repository of its own, whatever state the real one is in."""
    copy = tmp_path_factory.mktemp("checkout") / "regraft"
    junk = shutil.ignore_patterns(".git", ".venv", "__pycache__", ".*_cache", "tests", "fixtures")
    return commit(shutil.copytree(REPOSITORY, copy, ignore=junk))


@pytest.mark.slow
def test_actionlint_passes(tmp_path):
    tool = shutil.which("actionlint")
    if not tool:
        micromamba = outside_tool("micromamba", "to fetch actionlint")
        install = [micromamba, "create", "-qy", "-p", tmp_path / "tool", "-c", "conda-forge"]
        subprocess.run([*install, "actionlint"], check=True)
        tool = tmp_path / "tool" / "bin" / "actionlint"
    [workflow] = re.findall(r"```yaml\n(on:.*?)```", (REPOSITORY / "docs/ci.md").read_text(), re.S)
    workflow = re.sub(r"uses: OWNER/regraft@\S+", "uses: ./", workflow)
    # actionlint reads only an action's metadata, so its steps are also checked as a workflow's.
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    steps = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}
    files = {
        "action.yml": (REPOSITORY / "action.yml").read_bytes(),
        ".github/workflows/documented.yml": workflow,
        ".github/workflows/steps.yml": yaml.safe_dump(steps),
    }
    root = commit(write(tmp_path / "p", files))
    done = subprocess.run([tool], cwd=root, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.slow
def test_the_steps_run_in_order_from_a_checkout(checkout, tmp_path):
    workspace = write(tmp_path / "workspace", LEGACY | {"venv.py": "open('imported', 'w')\n"})
    values, codes = {"steps.python.outputs.python-path": sys.executable}, []
    for step in ("install", "scan", "verdict"):
        environment = os.environ | QUICK_PIP | step_environment(step, tmp_path, values)
        environment["GITHUB_ACTION_PATH"] = str(checkout)
        script = ["bash", "-eo", "pipefail", "-c", STEPS[step]["run"]]
        codes.append(subprocess.run(script, cwd=workspace, env=environment).returncode)
        values |= {f"steps.{step}.outputs.{k}": v for k, v in outputs(tmp_path).items()}
    assert codes == [0, 0, 4]
    assert not (workspace / "imported").exists()


@pytest.mark.slow
def test_pre_commit_fails_until_the_project_is_fixed(regraft, checkout, tmp_path):
    root = commit(write(tmp_path / "p", LEGACY))
    # try-repo installs afresh each time. One shared build backend saves twelve build environments.
    backend = tmp_path / "backend"
    install = [sys.executable, "-m", "uv", "pip", "install", "-q", "--python", sys.executable]
    subprocess.run([*install, "--target", backend, "hatchling"], check=True)
    shared = {"PYTHONPATH": str(backend), "PIP_NO_BUILD_ISOLATION": "false"}  # pip inverts this.

    def pre_commit(*args):
        environment = os.environ | QUICK_PIP | shared | {"PRE_COMMIT_HOME": str(tmp_path / "home")}
        command = [sys.executable, "-m", "pre_commit", *args, "--all-files"]
        return subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)

    before = pre_commit("try-repo", checkout)
    assert before.returncode == 1 and "exit code: 4" in before.stdout, before.stdout
    assert "app.py:3" in before.stdout and git(root, "status", "--porcelain") == ""
    assert regraft("fix", root, "--apply").code == 0
    after = pre_commit("try-repo", checkout)
    assert after.returncode == 0 and "Passed" in after.stdout, after.stdout
