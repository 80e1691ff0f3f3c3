"""Generated projects for the speed benchmark."""

import shutil
from pathlib import Path

from . import cache, corpus

BULK = [
    corpus.Entry("", "release", "django", "5.2.1"),
    corpus.Entry("", "release", "sympy", "1.14.0"),
]
REQUIREMENTS = {"gemini": "google-generativeai==0.8.6", "openai": "openai==0.28.1"}
REQUIREMENTS["pypdf"] = "PyPDF2==2.12.1"
HEADER = {
    "gemini": """\
import os

import google.generativeai as genai

genai.configure(api_key=os.environ["GEMINI_API_KEY"])
""",
    "openai": """\
import os

import openai

openai.api_key = os.environ["OPENAI_API_KEY"]
""",
    "pypdf": "import PyPDF2\n",
}
USE = {
    "gemini": """

def ask_NUMBER(question):
    model = genai.GenerativeModel("gemini-2.5-flash")
    response = model.generate_content(f"Case NUMBER: {question}")
    return response.text.strip()
""",
    "openai": """

def ask_NUMBER(question):
    messages = [{"role": "user", "content": f"Case NUMBER: {question}"}]
    response = openai.ChatCompletion.create(model="gpt-4o", messages=messages)
    return response["choices"][0]["message"]["content"]
""",
    "pypdf": """

def read_NUMBER(stream):
    reader = PyPDF2.PdfReader(stream)
    pages = [page.extract_text() for page in reader.pages]
    return "\\n".join(pages)
""",
}
OTHER = """

def summarise_NUMBER(rows, limit=10):
    totals = {}
    for row in rows:
        key = str(row.get("name", "")).strip().lower()
        if not key:
            continue
        totals[key] = totals.get(key, 0) + int(row.get("count", 1))
    ranked = sorted(totals.items(), key=lambda item: (-item[1], item[0]))
    return [f"{name}: {count}" for name, count in ranked[:limit]]
"""


def large_tree(legacy_files, copies=1):
    """Django's and SymPy's Python files, with legacy files of about 3 KB, the packs in turn."""

    def fill(root):
        for copy in range(copies):
            for entry in BULK:
                source = corpus.original(entry, None).root
                for path in (source / entry.name).rglob("*.py"):
                    target = root / f"part{copy}" / path.relative_to(source)
                    target.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(path, target)
        for number in range(legacy_files * copies):
            pack = list(USE)[number % len(USE)]
            parts = [HEADER[pack], *[USE[pack], OTHER, OTHER, OTHER] * 2]
            _write(root / f"app{number // 50}/task{number}.py", _numbered(parts, number))
        _write(root / "requirements.txt", "\n".join(REQUIREMENTS.values()) + "\n")

    return _project(f"tree-{legacy_files}x{copies}", fill)


def long_file(lines):
    """One module in which every other function calls the old library."""

    def fill(root):
        count = max(1, lines // (USE["gemini"] + OTHER).count("\n"))
        _write(root / "app.py", _numbered([HEADER["gemini"], *[USE["gemini"], OTHER] * count], 0))
        _write(root / "requirements.txt", REQUIREMENTS["gemini"] + "\n")

    return _project(f"file-{lines}", fill)


def chain(modules):
    """A response returned through each of `modules` modules, and read at the far end."""

    def fill(root):
        call = 'openai.ChatCompletion.create(model="gpt-4o", messages=messages)'
        first = f"{HEADER['openai']}\n\ndef step0(messages):\n    return {call}\n"
        _write(root / "link0.py", first)
        for n in range(1, modules):
            body = f"def step{n}(messages):\n    reply = step{n - 1}(messages)\n    return reply\n"
            _write(root / f"link{n}.py", f"from link{n - 1} import step{n - 1}\n\n\n{body}{OTHER}")
        read = f'print(step{modules - 1}([])["choices"][0]["message"]["content"])\n'
        _write(root / "app.py", f"from link{modules - 1} import step{modules - 1}\n\n{read}")
        _write(root / "requirements.txt", REQUIREMENTS["openai"] + "\n")

    return _project(f"chain-{modules}", fill)


def _numbered(parts, file):
    return "".join(part.replace("NUMBER", f"{file}_{index}") for index, part in enumerate(parts))


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def _project(name, fill):
    def build(root):
        fill(root)
        corpus.commit_all(root)

    return cache.built("workloads", f"{name}-{cache.digest(Path(__file__).read_bytes())}", build)
