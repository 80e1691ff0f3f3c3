"""A pin decides whether a change made after `add_page` reached the output."""

from pathlib import Path

import pytest

import regraft_pypdf
from regraft.packs.pack import load_pack
from regraft.plan.build import plan_files
from regraft.settings import Settings

PACK = load_pack(Path(regraft_pypdf.__file__).parent)
PROGRAM = b"""from PyPDF2 import PdfReader, PdfWriter
writer = PdfWriter()
page = PdfReader("in.pdf").pages[0]
writer.add_page(page)
page.rotate(90)
writer.write("out.pdf")
"""


@pytest.mark.parametrize(
    ("name", "text", "rebound", "warned"),
    [
        ("requirements.txt", "PyPDF2==2.12.1\n", True, False),
        ("requirements.txt", "pypdf2 >=1.28, <3\n", True, False),
        ("requirements-dev.txt", "PyPDF2[crypto]~=2.4\n", True, False),
        ("pyproject.toml", '[tool.poetry.dependencies]\nPyPDF2 = "^2.1"\n', True, False),
        ("Pipfile", '[packages]\npypdf2 = "==3.0.1"\n', False, False),
        ("requirements.txt", "PyPDF2==3.0.1\n", False, False),
        ("requirements.txt", "PyPDF2>=3\n", False, False),
        ("requirements.txt", "PyPDF2>=2\n", True, True),
        ("requirements.txt", "PyPDF2\nother==3.0.1\n", True, True),
    ],
)
def test_the_pin_is_read(name, text, rebound, warned):
    plan = plan_files({"app.py": PROGRAM, name: text.encode()}, [PACK], Settings())
    after = next(change.after for change in plan.changes if change.path == "app.py")
    assert (b"page = writer.add_page(page)" in after) is rebound
    assert any("change_after_add_is_kept" in f.warnings for f in plan.findings) is warned
