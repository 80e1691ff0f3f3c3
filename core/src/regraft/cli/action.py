"""The script behind action.yml: scan or verify, annotate each place, and write the summary.

Every line that it prints is a workflow command of its own making, so no text from the project
can start one. It fails only on bad input; the command's exit code is an output, for the last step.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from regraft.cli.common import Exit, Stop, emit, fail, open_project
from regraft.cli.scan import FAILING_STATUSES, ScanRequest, scan_exit_code
from regraft.packs.pack import PackError
from regraft.plan.standalone import standalone_changes
from regraft.plan.survey import Survey
from regraft.report import digest
from regraft.report.document import to_json
from regraft.report.markdown import render_report
from regraft.report.regions import Regions
from regraft.report.sarif import describe, sarif_document
from regraft.report.style import clean
from regraft.settings import SettingsError

_COMMANDS = {"eligible": "notice", "needs_review": "warning", "unsupported": "error"}
_MAX_SUMMARY = 1_000_000  # GitHub drops a summary of more than 1 MiB.
_MAX_ANNOTATIONS = 10  # Of each level, for a step. GitHub drops the rest without a word.
_RUNNER_FILES = "GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)"
_NAME = r"[A-Za-z0-9][A-Za-z0-9._-]*"


def main(environment: Mapping[str, str], step: str = "scan") -> int:
    try:
        (_verify if step == "verify" else _scan)(environment)
    except (Stop, SettingsError, PackError) as error:
        _command("error", str(error), title="regraft")
        return Exit.BAD_PACK if isinstance(error, PackError) else Exit.USAGE
    return Exit.OK


def _words(
    environment: Mapping[str, str], name: str, shape: str, *, several: bool = True
) -> list[str]:
    value = environment.get("INPUT_" + name.upper().replace("-", "_"), "")
    given = value.replace(",", " ").split()
    if not all(re.fullmatch(shape, word) for word in given) or (given[1:] and not several):
        fail(f"the input {name} cannot be {value!r}")
    return given


def _project(environment: Mapping[str, str]) -> tuple[Path, str]:
    """Its root, and what makes its paths relative to the workspace."""
    workspace = Path(environment.get("GITHUB_WORKSPACE", ".")).resolve()
    path = (workspace / environment.get("INPUT_PATH", ".")).resolve()
    if not path.is_relative_to(workspace):
        fail("the input path must lie inside the workspace")
    return path, "".join(f"{part}/" for part in path.relative_to(workspace).parts)


def _scan(environment: Mapping[str, str]) -> None:
    words = partial(_words, environment)
    fail_on = words("fail-on", "|".join(FAILING_STATUSES))
    words("upload-sarif", "true|false", several=False)
    words("category", r"[\w./:-]+", several=False)
    library = "".join(words("library", _NAME, several=False)) or None
    request = ScanRequest(words("packs", _NAME), library, words("modules", r"\w+(\.\w+)*"))
    path, prefix = _project(environment)
    root, settings = open_project(path)
    survey = request.run(root, settings)
    _annotate(survey, prefix)
    sarif = Path(tempfile.mkdtemp(dir=environment.get("RUNNER_TEMP")), "regraft.sarif")
    sarif.write_bytes(to_json(sarif_document(survey, standalone_changes(survey, settings), prefix)))

    outputs = f"exit-code={int(scan_exit_code(survey, fail_on))}\nsarif-file={sarif}\n"
    _publish(environment, render_report(survey, applied=False).encode(), "the SARIF", outputs)


def _verify(environment: Mapping[str, str]) -> None:
    """Only the workflow says what runs. The project's own settings are never trusted."""
    if environment.get("GITHUB_EVENT_NAME") in ("pull_request_target", "workflow_run"):
        fail("`against` runs the project's code, and this event would give it your secrets")
    words = partial(_words, environment)
    flags = [f"--against={name}" for name in words("against", r"[\w@/.~^{}-]+", several=False)]
    flags += ["--auto"] * (words("auto", "true|false", several=False) == ["true"])
    flags += [f"--accept={name}" for name in words("accept", "[0-9a-f]{8}")]
    for name in ("verify", "with", "env"):
        lines = environment.get(f"INPUT_{name.upper()}", "").splitlines()
        flags += [f"--{name}={line.strip()}" for line in lines if line.strip()]
    if command := environment.get("INPUT_REPLAY", "").strip():
        flags.append(f"--replay={command}")
    path, prefix = _project(environment)
    # What a job accepts must not outlast it, and the runner's files are not the project's to write.
    variables = {k: v for k, v in os.environ.items() if not re.fullmatch(_RUNNER_FILES, k)}
    variables["XDG_STATE_HOME"] = tempfile.mkdtemp(dir=environment.get("RUNNER_TEMP"))
    done = subprocess.run(
        [sys.executable, "-I", "-m", "regraft", "verify", str(path), "--json", *flags],
        env=variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    if not done.stdout:
        fail(done.stderr.decode(errors="replace").strip()[-2000:])
    document = json.loads(done.stdout)
    verdict = document["verdicts"][-1]
    level = "notice" if verdict["status"] == "passed" else "error"
    _command(level, verdict["message"], title=f"regraft: {verdict['status']}")
    found = [d for entry in verdict["replays"] for d in entry["differences"] if not d["excuse"]]
    for one in found[: _MAX_ANNOTATIONS - 1]:
        behind = one["behind"]
        place = {"file": prefix + behind["path"], "line": behind["line"]} if behind else {}
        message = f"{one['where']} differs\nold: {one['old']}\nnew: {one['new']}"
        _command("error", message, **place, title=f"regraft: difference {one['id']}")
    report = Path(document["folder"], "REPORT.md").read_bytes()
    outputs = f"exit-code={done.returncode}\nstatus={verdict['status']}\n"
    _publish(environment, report, "REPORT.md", outputs)


def _publish(environment: Mapping[str, str], summary: bytes, whole: str, said: str) -> None:
    if len(summary) > _MAX_SUMMARY:
        # Cut between blocks, as the end of a code span or fence must not be lost.
        summary = summary[:_MAX_SUMMARY].rpartition(b"\n\n")[0]
        summary += f"\n\nThe rest is in {whole}.\n".encode()
    outputs = said.encode()
    for variable, content in (("GITHUB_STEP_SUMMARY", summary), ("GITHUB_OUTPUT", outputs)):
        with open(environment.get(variable, os.devnull), "ab") as file:
            file.write(content)


def _annotate(survey: Survey, prefix: str) -> None:
    catalogue, regions = digest.catalogue_of(survey), Regions(survey.plan.root)
    notes: dict[str, list[tuple[str, dict[str, object]]]] = {n: [] for n in _COMMANDS.values()}
    for pack in survey.broken:
        title = f"regraft: the pack {pack.name} is broken"
        notes["warning"].append((pack.problem, {"title": title}))
    for entry in survey.plan.skipped:
        if entry.work_left:
            notes["warning"].append((f"{prefix}{entry.path} was not read", {"title": entry.reason}))
    findings = digest.in_order(survey.plan.findings)
    for finding in sorted(findings, key=lambda finding: finding.caused_by is not None):
        if finding.status not in _COMMANDS:
            continue
        region = regions.of(finding.place, finding.end_line, finding.end_column)
        place = {"line": region["startLine"], "endLine": region["endLine"]}
        if region["startLine"] == region["endLine"]:  # GitHub takes columns only within a line.
            place |= {"col": region["startColumn"], "endColumn": region["endColumn"]}
        title = f"regraft: {finding.reason or finding.status}"
        properties = {"file": prefix + finding.path, **place, "title": title}
        level = "notice" if finding.waiver else _COMMANDS[finding.status]
        notes[level].append((describe(finding, catalogue), properties))
    for level, found in notes.items():
        if (rest := len(found) - _MAX_ANNOTATIONS + 1) > 1:
            found[-rest:] = [
                (
                    f"{rest} more are in the SARIF file; see also the job summary.",
                    {"title": "regraft"},
                )
            ]
        for message, properties in found:
            _command(level, message, **properties)


def _command(name: str, message: str, **properties: object) -> None:
    def escaped(text: str, special: str) -> str:
        return re.sub(special, lambda match: f"%{ord(match[0]):02X}", text)

    settings = ",".join(
        key + "=" + escaped(str(value), "[%\r\n:,]") for key, value in properties.items()
    )
    text = "\n".join(map(clean, message.split("\n")))
    line = f"::{name} {settings}::" + escaped(text, "[%\r\n]")
    # The runner also honours its older `##[command]` form, anywhere in a line.
    emit(line.replace("##[", "## [").encode(errors="replace") + b"\n")


if __name__ == "__main__":
    sys.exit(main(os.environ, *sys.argv[1:]))
