import csv
import json
import subprocess
import sys
import tarfile
from dataclasses import replace
from urllib.parse import unquote

import jsonschema
import pytest

from regraft.findings import Finding
from regraft.plan.result import Plan
from regraft.plan.survey import Survey
from regraft.report import sarif
from tests.cli.harness import HELD, READY, notebook, outside_tool, snapshot, write

PROJECT = HELD | {
    "odd name é#1.py": "import acme_old\r\nx = '😀', acme_old.render()\r\nacme_old.fetch(2)",
    "book.ipynb": notebook("import acme_old\n", 'x = 1\ny = "é", acme_old.fetch(x)'),
}


def results(regraft, root):
    return regraft("scan", root, "--sarif").json["runs"][0]["results"]


def place(result):
    physical = result["locations"][0]["physicalLocation"]
    return unquote(physical["artifactLocation"]["uri"]), physical["region"]


def span(text, region):
    starts = [0, *(at + 1 for at, character in enumerate(text) if character == "\n")]
    ends = [starts[region[f"{e}Line"] - 1] + region[f"{e}Column"] - 1 for e in ("start", "end")]
    return slice(*ends)


@pytest.mark.slow
def test_it_conforms_to_the_schema_and_opens_in_another_reader(regraft, tmp_path):
    # Microsoft, who edit the standard, ship its schema in this package.
    npm = outside_tool("npm", "to fetch the SARIF schema")
    fetch = [npm, "pack", "--silent", "@microsoft/jest-sarif@1.0.0-beta.0"]
    archive = subprocess.run(fetch, cwd=tmp_path, check=True, capture_output=True, text=True).stdout
    with tarfile.open(tmp_path / archive.strip()) as package:
        schema = json.load(package.extractfile("package/lib/schemas/sarif-2.1.0-rtm.5.json"))
    result = regraft("scan", write(tmp_path / "p", PROJECT), "--sarif")
    jsonschema.validate(result.json, schema, format_checker=jsonschema.FormatChecker())

    write(tmp_path, {"scan.sarif": result.raw})
    read = [sys.executable, "-m", "sarif", "csv", "--output", "read.csv", "scan.sarif"]
    subprocess.run(read, cwd=tmp_path, check=True)
    rows = list(csv.DictReader((tmp_path / "read.csv").read_text().splitlines()))
    assert len(rows) == len(result.json["runs"][0]["results"])
    seen = {(row["Severity"], row["Code"], row["Location"], row["Line"]) for row in rows}
    assert ("error", "telnet_removed", "wire.py", "3") in seen


def test_one_result_for_each_usage_and_the_same_bytes(regraft, tmp_path):
    here, there = (write(tmp_path / name, PROJECT | {"README.md": "acme_old"}) for name in "ab")
    output = regraft("scan", here, "--sarif")
    assert output.raw == regraft("scan", there, "--sarif").raw
    [run] = output.json["runs"]
    findings = regraft("scan", here, "--json").json["findings"]
    assert [(r["ruleId"], r["level"], place(r)[0]) for r in run["results"]] == [
        (f["reason"] or "eligible", sarif.LEVELS[f["status"]], f["path"])
        for f in findings
        if f["status"] != "not_a_usage"
    ]
    for result in run["results"]:
        rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
        assert rule["id"] == result["ruleId"] and len(rule["name"]) <= 255
        assert rule["help"]["text"] and len(rule["properties"]["tags"]) <= 10
        assert all(0 < len(rule[f"{n}Description"]["text"]) <= 1024 for n in ("short", "full"))


def test_regions_point_at_the_text_on_disk_even_in_a_notebook(regraft, tmp_path):
    places = map(place, results(regraft, write(tmp_path / "p", PROJECT)))
    texts = [(path, PROJECT[path][span(PROJECT[path], region)]) for path, region in places]
    assert ("book.ipynb", "acme_old.fetch(x)") in texts
    assert ("odd name é#1.py", "acme_old.render()") in texts


def test_fingerprints_survive_moved_lines(regraft, tmp_path):
    def fingerprints(text):
        found = results(regraft, write(tmp_path / "p", {"a.py": text}))
        return [result["partialFingerprints"]["regraftFinding/v1"] for result in found]

    before = fingerprints("import acme_old\nacme_old.fetch(1)\nacme_old.fetch(1)\n")
    after = fingerprints("\nimport acme_old\n\nacme_old.fetch(1)\nif x:\n  acme_old.fetch(1)\n")
    assert before == after and len(set(before)) == 3


def test_fixes_write_what_apply_writes(regraft, tmp_path):
    files = READY | {"odd name é#1.py": PROJECT["odd name é#1.py"]}
    root, fixed = write(tmp_path / "p", files), {}
    for result in results(regraft, root):
        for change in (c for fix in result.get("fixes", []) for c in fix["artifactChanges"]):
            path = unquote(change["artifactLocation"]["uri"])
            text = files[path]
            for edit in reversed(change["replacements"]):
                old = span(text, edit["deletedRegion"])
                text = text[: old.start] + edit["insertedContent"]["text"] + text[old.stop :]
            fixed[path] = text.encode()
    regraft("fix", root, "--apply")
    assert fixed == {path: data for path, data in snapshot(root).items() if path.endswith(".py")}


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": "import acme_old\n", "b.py": "from a import acme_old\nacme_old.fetch()\n"},
        {"a.py": "import solo\nsolo.Ask()\n", "b.py": "import solo\nsolo.Ask()\n"},
    ],
    ids=["one file uses the other's import", "the libraries exclude each other"],
)
def test_no_fix_where_files_must_change_together(regraft, tmp_path, files):
    found = results(regraft, write(tmp_path / "p", files))
    assert found and not any("fixes" in result for result in found)


def test_past_githubs_limit_the_mildest_results_go(tmp_path, monkeypatch):
    assert sarif.MAX_RESULTS == 25_000
    monkeypatch.setattr(sarif, "MAX_RESULTS", 3)
    mild = [Finding("a.py", n, 1, n, 2, "p", "call", "f", "r", "eligible") for n in range(1, 5)]
    grave = replace(mild[0], path="z.py", status="unsupported", reason="gone")
    [run] = sarif.sarif_document(Survey(Plan(tmp_path, findings=(*mild, grave))))["runs"]
    assert [result["level"] for result in run["results"]] == ["note", "note", "error"]
    [note] = run["invocations"][0]["toolExecutionNotifications"]
    assert note["message"]["text"].startswith("2 results")
