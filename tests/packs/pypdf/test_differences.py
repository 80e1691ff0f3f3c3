"""What the holds and warnings say of the two libraries is true of the real ones."""

import json
import runpy
import subprocess
from pathlib import Path

import pytest

import regraft_pypdf
from regraft.packs.pack import load_pack
from regraft.verify.environments import make_environment
from regraft.verify.libraries import new_requirement, old_requirement

pytestmark = pytest.mark.slow
PACK = load_pack(Path(regraft_pypdf.__file__).parent)
SAMPLES = runpy.run_path(str(Path(__file__).with_name("samples.py")))
PLAIN = SAMPLES["SAMPLES"]["plain.pdf"]
FILES = {
    "plain": PLAIN,
    "cut": PLAIN[:-200],
    "html": b"<html>" + b"x" * 3000,
    "damaged": SAMPLES["SAMPLES"]["damaged.pdf"],
    "dangling": SAMPLES["SAMPLES"]["dangling.pdf"],
}
PROGRAM = """
import importlib, io, json, pickle, sys, zlib
lib = importlib.import_module(sys.argv[1])
filters = importlib.import_module(".filters", sys.argv[1])
Reader = getattr(lib, "PdfReader", None) or lib.PdfFileReader

def merge():
    merger = getattr(lib, "PdfMerger", lib.PdfWriter)()
    merger.append("dangling")
    merger.write(io.BytesIO())

def attempt(text):
    try:
        eval(text)
    except Exception as error:
        return [type(error).__name__, str(error)]

print(json.dumps([attempt(text) for text in sys.argv[2:]]))
"""


@pytest.fixture
def errors(tmp_path):
    """The class and text of the error that each expression raises, or None."""
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)

    def run(version, *expressions):
        wanted = old_requirement(PACK.spec, version) if version else new_requirement(PACK.spec)
        python = make_environment([*wanted, *PACK.spec["behaviour"]["requirements"]]).python
        command = [python, "-W", "ignore", "-c", PROGRAM, "PyPDF2" if version else "pypdf"]
        return json.loads(subprocess.check_output([*command, *expressions], cwd=tmp_path))

    return run


@pytest.mark.parametrize("version", PACK.spec["old"]["tested"])
@pytest.mark.parametrize("strict", [False, True])
def test_the_table_of_messages(errors, version, strict):
    names = ["cut", "html", "damaged"] if strict else ["cut", "html"]
    reads = [f"Reader({name!r}, strict={strict})" for name in names]
    listed = (f for f in PACK.spec["data"]["failures"] if f.get("strict", strict) == strict)
    known = {(old, failure["new"]) for failure in listed for old in failure["old"]}
    said = zip(errors(version, *reads), errors(None, *reads), strict=True)
    assert {(old[1], new[1]) for old, new in said} <= known


@pytest.mark.parametrize(
    ("expression", "raised"),
    [
        ("pickle.loads(pickle.dumps(Reader('plain').pages[0]))", "RecursionError"),
        ("pickle.loads(pickle.dumps([r := Reader('plain'), r.pages[0]][0]))", "RecursionError"),
        ("merge()", "AttributeError"),
        ("filters.FlateDecode.decode(zlib.compress(bytes(80_000_000)))", "LimitReachedError"),
    ],
)
def test_what_only_pypdf_refuses(errors, expression, raised):
    assert errors("2.12.1", expression) == [None]
    assert errors(None, expression)[0][0] == raised
