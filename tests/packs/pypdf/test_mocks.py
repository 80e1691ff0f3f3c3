"""Tests of a project that would fail if it were migrated around their fakes."""

from pathlib import Path

import pytest

import regraft_pypdf
from regraft.packs.pack import load_pack
from regraft.plan.build import plan_files
from regraft.settings import Settings

PACK = load_pack(Path(regraft_pypdf.__file__).parent)
PROGRAM = b"""import PyPDF2
def count(file):
    return PyPDF2.PdfFileReader(file).getNumPages()
def merge(file):
    PyPDF2.PdfMerger().append(file)
def stamp(file, mark):
    writer, overlay = PyPDF2.PdfWriter(), PyPDF2.PdfReader(mark).pages[0]
    for page in PyPDF2.PdfReader(file).pages:
        page.merge_page(overlay)
        writer.add_page(page)
"""


def holds(*lines):
    test = "import bot\nfrom unittest.mock import Mock, patch\ndef test_it(unknown):\n"
    test += "".join(f"    {line}\n" for line in lines)
    plan = plan_files({"bot.py": PROGRAM, "test_bot.py": test.encode()}, [PACK], Settings())
    return {finding.reason for finding in plan.findings} - {None, "group_held"}


@pytest.mark.parametrize(
    "lines",
    [
        ['target = "bot.PyPDF2.PdfReader"', "patch(target).start()"],
        ['patch(f"{bot.__name__}.PyPDF2.PdfReader").start()'],
        ['patch.object(unknown, "PyPDF2").start()'],
        ['patch.object(unknown.PyPDF2, "PdfReader").start()'],
        ["bot.PyPDF2 = Mock()"],
        ['with patch("bot.PyPDF2") as m: m.PdfMerger.assert_called()'],
        ['patch("PyPDF2.PdfMerger").start()', 'patch("PyPDF2.PdfWriter").start()'],
        ['patch("PyPDF2.PdfWriter").start()', "Mock(merge_page=unknown)"],
        ["class Fake:", "    def getNumPages(self): ...", 'patch("PyPDF2.PdfFileReader", Fake)'],
    ],
)
def test_a_fake_that_would_miss_is_held(lines):
    assert "member_is_mocked" in holds(*lines)


@pytest.mark.parametrize(
    "line",
    [
        'with patch("bot.PyPDF2") as m: m.PdfReader.assert_called()',
        'with patch("bot.PyPDF2.PdfMerger") as m: m.assert_called()',
        'patch.object(bot, "BACKEND", "PyPDF2")',
    ],
)
def test_a_patch_that_follows_the_code_holds_nothing(line):
    assert not holds(line)
