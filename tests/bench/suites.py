"""Real test suites, run on the old library and, after regraft, on the new one.

This runs outside code. It gets no network and no real key.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from . import corpus, environments, tables, tools
from .measure import measure

PDF_NEEDS = (
    "reportlab more-itertools chardet click numpy<2 openpyxl pandas==1.5.3 "
    "pdfminer.six==20211012 tabulate opencv-python-headless<4.11 matplotlib"
)
NEEDS = {
    "pypdf": PDF_NEEDS,
    "openai": "requests cssselect lxml lxml_html_clean structlog<24 typer pydantic>=2",
}
OLD_LIBRARY = {"pypdf": "PyPDF2==1.26.0", "openai": environments.OLD_OPENAI}
# The real tiktoken downloads its tables.
TIKTOKEN = """\
import types


def encoding_for_model(model):
    return types.SimpleNamespace(encode=str.split)
"""


class Suite(NamedTuple):
    pack: str
    name: str
    commit: str
    arguments: str
    passed_before: int
    reachable: int  # The other tests match the wording of the old library's errors.

    @property
    def entry(self):
        return corpus.Entry(self.pack, "repository", self.name, self.commit)


SUITES = [
    Suite(
        "pypdf",
        "hellerbarde/stapler",
        "382f1edc62296e071093a5419811a2fca9d78d93",
        "staplelib/tests.py",
        passed_before=9,
        reachable=9,
    ),
    Suite(
        "pypdf",
        "GRV96/PyPDF2_Fields",
        "b9b21b857222784f3aa74009a1931f6919553e54",
        "tests/field_type_tests.py tests/radio_btn_group_tests.py tests/name_val_dict_tests.py",
        passed_before=26,
        reachable=26,
    ),
    Suite(
        "pypdf",
        "camelot-dev/camelot",
        "644bbe7c6d57b95aefa2f049a9aacdbc061cc04f",
        "tests/test_stream.py tests/test_common.py::test_password "
        "tests/test_common.py::test_handler_pages_generator "
        "tests/test_errors.py::test_no_password tests/test_errors.py::test_bad_password",
        passed_before=16,
        reachable=16,
    ),
    Suite(
        "openai",
        "jamesturk/scrapeghost",
        "5d2a504e4b19deee218760e261a6c70db190a9e9",
        "tests --ignore=tests/live --ignore=tests/test_scraper.py --ignore=tests/test_utils.py",
        passed_before=28,
        reachable=28,
    ),
]


def run(suites, regraft, *, mirror, out):
    """A table, and whether every suite reached its count."""
    offline = loopback_only()
    out = out / "suites"
    out.mkdir(parents=True, exist_ok=True)
    rows, reached = [], []
    for suite in suites:
        print(f"suite {suite.name}", file=sys.stderr)
        try:
            original = corpus.original(suite.entry, mirror).root
        except corpus.Unavailable as error:
            rows.append([suite.name, f"unavailable: {error}", "", suite.reachable, "", ""])
            reached.append(False)
            continue
        with tempfile.TemporaryDirectory(prefix="regraft-bench-") as scratch:
            # A suite with relative imports needs the folder to have the project's name.
            folder, stem = suite.name.partition("/")[2], out / suite.entry.slug
            old = corpus.throwaway(original, Path(scratch, "old", folder))
            new = corpus.throwaway(original, Path(scratch, "new", folder))
            before = _passing(suite, "old", old, offline, Path(f"{stem}.before.log"))
            attempt = tools.apply_in(regraft, suite.pack, new)
            Path(f"{stem}.diff").write_bytes(attempt.diff.encode("latin-1"))
            Path(f"{stem}.regraft.log").write_text(attempt.output, "utf-8")
            after = before & _passing(suite, "new", new, offline, Path(f"{stem}.after.log"))
        lost = sorted(name.rpartition(".")[2] for name in before - after)
        lost = ", ".join(f"`{name}`" for name in lost) if len(lost) < 6 else f"{len(lost)} tests"
        baseline = len(before) == suite.passed_before
        first = len(before) if baseline else f"{len(before)}, expected {suite.passed_before}"
        outcome = attempt.crash or " ".join([str(attempt.exit), *attempt.holds])
        rows.append([suite.name, first, len(after), suite.reachable, outcome, lost])
        reached.append(baseline and len(after) >= suite.reachable)
    header = ["Project", "Pass before", "Pass after", "Reachable", "regraft's exit", "Now failing"]
    return tables.table(header, rows), all(reached)


def loopback_only():
    """A command prefix that leaves its program no interface but `lo`."""
    prefix = ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])]
    prefix += ["sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    try:
        subprocess.run([*prefix, "true"], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise environments.SetupError(
            f"The suites run only in a network namespace (Linux, `unshare` and `ip`): {error}"
        ) from None
    return prefix


def _passing(suite, side, root, offline, log):
    library = (OLD_LIBRARY if side == "old" else environments.NEW_LIBRARY)[suite.pack]
    by_pip = [library] if library.startswith("PyPDF2") else []
    needs = ["pytest", *NEEDS[suite.pack].split(), *([] if by_pip else [library])]
    home = environments.environment(f"{suite.pack}-{side}", needs, python="3.11", by_pip=by_pip)
    scratch, report = root.parent / "scratch", root.parent / "report.xml"
    scratch.mkdir()
    (scratch / "tiktoken.py").write_text(TIKTOKEN)
    variables = {
        "PATH": os.environ["PATH"],
        "HOME": str(scratch),
        "TMPDIR": str(scratch),
        "LANG": "C.UTF-8",
        "PYTHONPATH": os.pathsep.join([str(root / "src"), str(scratch)]),
        "OPENAI_API_KEY": "dummy",
        "OPENAI_API_BASE": "http://127.0.0.1:9/v1",
        "OPENAI_BASE_URL": "http://127.0.0.1:9/v1",
        "NO_GCE_CHECK": "true",
    }
    command = [environments.program(home, "python"), "-m", "pytest", "-o", "addopts=", "-q"]
    command += [f"--junitxml={report}", *suite.arguments.split()]
    done = measure([*offline, *command], root, env=variables, timeout=600)
    log.write_text(done.stdout + done.stderr, "utf-8")
    cases = ElementTree.parse(report).iter("testcase") if report.exists() else []
    return {
        f"{case.get('classname')}.{case.get('name')}"
        for case in cases
        if not {"failure", "error", "skipped"} & {child.tag for child in case}
    }
