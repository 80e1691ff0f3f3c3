"""The rules' work grows in step with the program. It is counted in calls, not timed."""

import cProfile
from pathlib import Path

import pytest

import regraft_pypdf
from regraft.packs.pack import load_pack
from regraft.plan.build import plan_files
from regraft.settings import Settings

PACK = load_pack(Path(regraft_pypdf.__file__).parent)
SHARED = """
import PyPDF2

def load(path):
    return PyPDF2.PdfFileReader(path)

def save(writer, target):
    writer.write(target)
"""
STAMPER = """
import PyPDF2
from shared import load, save

class Stamper:
    def __init__(self, path):
        self.reader, self.writer = load(path), PyPDF2.PdfFileWriter()

    def stamp(self, mark, target):
        try:
            for page in self.reader.pages:
                page.mergePage(mark)
                self.writer.addPage(page)
                page.rotateClockwise(90)
            save(self.writer, target)
        except PyPDF2.utils.PdfReadError as error:
            print("empty" in str(error))

Stamper("in.pdf").stamp(load("mark.pdf").getPage(0), open("out.pdf", "wb"))
"""


def blocks(count):
    start = 'import PyPDF2\nw = PyPDF2.PdfFileWriter()\nr = PyPDF2.PdfFileReader("in.pdf")\n'
    block = "p = r.getPage({})\np.mergePage(r.getPage(0))\nw.addPage(p)\n"
    return {"app.py": start + "".join(map(block.format, range(count))) + "w.write(out)\n"}


def classes(count):
    return {"shared.py": SHARED, **{f"stamper_{n}.py": STAMPER for n in range(count)}}


def calls_in_rules(files):
    with cProfile.Profile() as profile:
        plan = plan_files({path: text.encode() for path, text in files.items()}, [PACK], Settings())
    assert {change.path for change in plan.changes} == files.keys()
    home = str(PACK.folder)
    entries = profile.getstats()
    return sum(e.callcount for e in entries if home in getattr(e.code, "co_filename", ""))


@pytest.mark.parametrize("program", [blocks, classes])
def test_four_times_the_code_takes_about_four_times_the_calls(program):
    assert calls_in_rules(program(80)) < 5 * calls_in_rules(program(20))
