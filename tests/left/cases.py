"""Projects that use the three real packs, and case files that hold several small files."""

import re
from pathlib import Path

from regraft.packs.discovery import discover
from regraft.plan.build import plan_files
from regraft.settings import Settings

PACKS = [pack for pack in discover()[0] if pack.id in ("gemini", "openai", "pypdf")]
PDF = 'import PyPDF2\n\nprint(PyPDF2.PdfFileReader("a.pdf").getNumPages())\n'
CHAT = 'import openai\n\nopenai.ChatCompletion.create(model="gpt-4o", messages=[])\n'
GEMINI = 'import google.generativeai as genai\n\ngenai.configure(api_key="k")\n'


def files_in(name):
    text = (Path(__file__).parent / "fixtures" / name).read_text()
    parts = re.split(r"(?m)^== (.*)\n", text)[1:]
    return dict(zip(parts[::2], parts[1::2], strict=True))


def plan(files, **options):
    raw = {path: text if isinstance(text, bytes) else text.encode() for path, text in files.items()}
    return plan_files(raw, PACKS, Settings(), **options)


def outputs(result):
    return {change.path: change.after.decode() for change in result.changes}


def held(result):
    return {(f.path, f.line, f.reason) for f in result.findings if f.held}
