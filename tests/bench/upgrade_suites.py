"""Real test suites on the old and the new numpy or pydantic, beside ruff and bump-pydantic.

Like `suites`, this runs outside code, with no network.
"""

import csv
import os
import re
import sys
import tarfile
import tempfile
import urllib.request
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin
from xml.etree import ElementTree

from . import cache, corpus, environments, suites, tables, tools
from .measure import measure

LIBRARIES = {
    "numpy": (["numpy==1.26.4"], ["numpy==2.5.5"]),
    "pydantic": (
        ["pydantic==1.10.27", "python-dotenv", "email-validator"],
        ["pydantic==2.14.4", "pydantic-settings", "pydantic-extra-types", "email-validator"],
    ),
}
STRICT = {"pydantic": ["-W", "error::pydantic.PydanticDeprecationWarning"], "numpy": []}
PEERS = {"numpy": environments.RUFF, "pydantic": "bump-pydantic==0.8.0"}
PEER_TIME_LIMIT = 3600  # bump-pydantic takes minutes on a small project.
TARGETS = {"numpy": 0.85, "pydantic": 0.6}


class Suite(NamedTuple):
    pack: str  # Or `DIST==VERSION`, for a library that has no pack.
    name: str  # OWNER/NAME on GitHub, or the name of a source release on PyPI.
    version: str
    requirements: str
    pytest: str
    wording: str  # The tests that assert on the old library's own wording or schema.

    tier = "suite"


def entries(name="upgrade_suites.tsv"):
    with open(Path(__file__).with_name(name), newline="") as stream:
        return [Suite(**row) for row in csv.DictReader(stream, delimiter="\t", restval="")]


def run(chosen, regraft, *, peers, mirror, out):
    """Tables, and whether each pack reached its target with no silent failure."""
    rows, restored = [], {suite.pack: [] for suite in chosen}
    (out := out / "upgrades").mkdir(parents=True, exist_ok=True)
    silent = []
    for suite in chosen:
        print(f"suite {suite.name}", file=sys.stderr)
        original, stem = original_of(suite, mirror), out / suite.name.replace("/", "+")

        def passing(side, change=None, suite=suite, original=original, stem=stem):
            with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
                root = corpus.throwaway(original, Path(scratch, "project"))
                result = change(root) if change else None
                needs = LIBRARIES[suite.pack][side != "old"]
                needs = [*suite.requirements.split(), *needs]
                flags = STRICT[suite.pack] * (side != "old")
                return passing_tests(suite, needs, root, Path(f"{stem}.{side}.log"), flags), result

        def stored(side, change=None, suite=suite, passing=passing):
            key = cache.digest(suite[:5], side, LIBRARIES[suite.pack], PEERS[suite.pack])
            return set(cache.remembered("upgrades", key, lambda: sorted(passing(side, change)[0])))

        old = stored("old")
        apart = {test for test in old if suite.wording and re.search(suite.wording, test)}
        wanted = old - apart
        ours, attempt = passing(
            "regraft", lambda root, s=suite: tools.apply_in(regraft, s.pack, root)
        )
        Path(f"{stem}.diff").write_bytes(attempt.diff.encode("latin-1"))
        Path(f"{stem}.json").write_text(attempt.output, "utf-8")
        Path(f"{stem}.lost").write_text("".join(f"{test}\n" for test in sorted(wanted - ours)))
        others = [stored("unmigrated"), stored("peer", _peer(suite.pack))] if peers else [set()] * 2
        restored[suite.pack].append([bool(old) and wanted <= found for found in (*others, ours)])
        # A stale lock file gives exit 4 too, and must not hide a broken migration.
        silent += [suite.name] * (not attempt.holds and not wanted <= ours)
        counts = [
            len(wanted & found) if peers or found is ours else "" for found in (*others, ours)
        ]
        outcome = attempt.crash or " ".join([str(attempt.exit), *attempt.holds])
        rows.append([suite.pack, suite.name, len(wanted), len(apart), *counts, outcome])
    header = [
        "Pack",
        "Project",
        "Pass on old",
        "Apart",
        "Unmigrated",
        "Peer",
        "regraft",
        "Its exit",
    ]
    totals = [
        [pack, *(f"{sum(column)}/{len(found)}" for column in zip(*found, strict=True))]
        for pack, found in restored.items()
    ]
    for row in totals if not peers else ():
        row[1:3] = ["", ""]
    text = tables.table(header, rows) + "\n\n"
    text += tables.table(["Projects with every test passing", *header[4:7]], totals)
    text += f"\n\nNothing held, and a test newly failing: {', '.join(silent) or 'none'}."
    shares = {pack: sum(row[2] for row in found) / len(found) for pack, found in restored.items()}
    return text, not silent and all(shares[pack] >= TARGETS[pack] for pack in shares)


def original_of(suite, mirror):
    if "/" in suite.name:
        entry = corpus.Entry(suite.pack, "repository", suite.name, suite.version)
        return corpus.original(entry, mirror).root

    def build(draft):
        # Not through pip, which would run the release's setup.py.
        index = os.environ.get("PIP_INDEX_URL", "https://pypi.org/simple").rstrip("/")
        with urllib.request.urlopen(f"{index}/{suite.name}/", timeout=60) as page:
            wanted = rf'href="([^"#]*-{re.escape(suite.version)}\.tar\.gz)'
            link = re.search(wanted, page.read().decode())
        if link is None:
            raise corpus.Unavailable(f"{suite.name} {suite.version} has no source release")
        with (
            urllib.request.urlopen(urljoin(page.url, link[1]), timeout=60) as stream,
            tarfile.open(fileobj=stream, mode="r|gz") as archive,
        ):
            archive.extractall(draft / "unpacked", filter="data")
        corpus.commit_all(next((draft / "unpacked").iterdir()).rename(draft / "tree"))

    return cache.built("entries", f"{suite.name}@{suite.version}.sdist", build) / "tree"


def _peer(pack):
    def change(root):
        home = environments.environment(f"peer-{pack}", [PEERS[pack], "click<8.2"], python="3.12")
        command = [environments.program(home, "bump-pydantic"), "."]
        if pack == "numpy":
            command = [environments.program(home, "ruff"), "check", "--isolated", "--no-cache"]
            command += ["--select=NPY001,NPY003,NPY201", "--fix", "--unsafe-fixes", "."]
        if measure(command, root, timeout=PEER_TIME_LIMIT).exit is None:
            raise environments.SetupError(f"{PEERS[pack]} did not finish, so it has no result.")

    return change


def passing_tests(suite, needs, root, log, flags=(), python="3.12"):
    home = environments.environment("upgrade", ["pytest==8.3.5", *needs], python=python)
    scratch, report = root.parent / "scratch", root.parent / "report.xml"
    # Some projects ask for their own version when they are imported.
    own = suite.name.rpartition("/")[2]
    for name in {
        own,
        *(
            path.parent.name
            for path in (*root.glob("*/__init__.py"), *root.glob("src/*/__init__.py"))
        ),
    }:
        (record := scratch / f"{name.replace('-', '_')}-0.dist-info").mkdir(
            parents=True, exist_ok=True
        )
        (record / "METADATA").write_text(f"Name: {name}\nVersion: 1.0.0\n")
    variables = {"PATH": os.environ["PATH"], "HOME": str(scratch), "TMPDIR": str(scratch)}
    variables |= {"LANG": "C.UTF-8", "OPENBLAS_NUM_THREADS": "1", "PYTHONHASHSEED": "0"}
    variables["PYTHONPATH"] = os.pathsep.join(map(str, (root / "src", root, scratch)))
    command = [environments.program(home, "python"), "-m", "pytest", "-q", "--tb=short"]
    command += ["-o", "addopts=", "-o", "filterwarnings=", "--continue-on-collection-errors"]
    command += [*flags, f"--junitxml={report}", *suite.pytest.split()]
    done = measure([*suites.loopback_only(), *command], root, env=variables, timeout=600)
    log.write_text(done.stdout + done.stderr, "utf-8")
    cases = ElementTree.parse(report).iter("testcase") if report.exists() else []
    return {
        f"{case.get('classname')}.{case.get('name')}".replace(str(root), "")
        for case in cases
        if not {"failure", "error", "skipped"} & {child.tag for child in case}
    }
