"""The fixtures' PDFs, and what the describer makes of them."""

import runpy
from pathlib import Path

import pytest

import regraft_pypdf
from regraft.packs.pack import load_pack
from regraft.verify.behaviour import BehaviourRunner

SAMPLES = runpy.run_path(str(Path(__file__).with_name("samples.py")))
PACK = load_pack(Path(regraft_pypdf.__file__).parent)
PROGRAM = """
from {package} import PdfReader, PdfWriter, Transformation
reader, writer = PdfReader("doc.pdf"), PdfWriter()
page = reader.pages[1]
page = writer.add_page(page)
{after}
writer.write("out.pdf")
"""


def test_the_samples_are_those_that_the_generator_writes():
    wanted = dict(SAMPLES["wanted"]())
    assert wanted
    assert [path for path, data in wanted.items() if path.read_bytes() != data] == []


@pytest.fixture(scope="module")
def runner():
    with BehaviourRunner(PACK.spec, PACK.folder) as opened:
        yield opened


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "aspect"),
    [
        ("page.add_transformation(Transformation().translate(4, 0))", "pixels"),
        ("page.cropbox.top = 390", "crop"),
        ("writer.add_outline_item(title='Extra', page_number=0)", "outline"),
    ],
)
def test_a_change_to_the_written_file_is_seen(runner, change, aspect):
    def project(package, after):
        program = PROGRAM.format(package=package, after=after)
        return {"app.py": program.encode(), "doc.pdf": SAMPLES["SAMPLES"]["doc.pdf"]}

    result = runner.compare(project("PyPDF2", ""), project("pypdf", change), script="app.py")
    assert (result.old.exit, result.new.exit) == (0, 0)
    assert aspect in str(result.differences[0])
