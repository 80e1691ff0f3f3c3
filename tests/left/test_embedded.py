"""Code and pins in files of other kinds are migrated where they stand."""

import json
import re

import pytest

from tests.cli.harness import notebook
from tests.left.cases import CHAT, PDF, files_in, held, outputs, plan

CASES = {}
for name, content in files_in("embedded.txt").items():
    case, _, path = name.partition("/")
    CASES.setdefault(case, {})[path] = content

# Parts of each result, with `V` for a version.
EXPECTED = {
    "workflow": [
        "<<'EOF'\n          import pypdf\n",
        '\n          print(len(pypdf.PdfReader("$HOME.pdf").pages))\n          EOF\n',
        '\n\n          print(len(PdfReader("a.pdf").pages))  # All of them.\n',
        'python -c "import pypdf; print(pypdf.__version__)"\n',
    ],
    "script": ["print(reply.choices[0].message.content)\n'\n", '"a.pdf").pages))\nEOF\n'],
    "suffixless": ['count(pypdf.PdfReader("a.pdf"))', "return len(reader.pages)"],
    "quarto": ["{r}\nreader.getNumPages()\n```\n\n```{python}\nlen(reader.pages)\n```"],
    "myst": ['from pypdf import PdfReader\nlen(PdfReader("a.pdf").pages)\n```'],
    "marimo": [
        "def _(reply):\n    reply.choices[0].message.content\n    return\n",
        "    import pypdf\n    return mo, pypdf\n",
        "def _(mo, pypdf):\n    # The first page.\n    reader = pypdf.PdfReader(",
    ],
    "databricks": [
        "# MAGIC %pip install openai==V six\n",
        "# MAGIC %run ./setup\n\n# COMMAND ----------\n\nprint(ask().choices[0].message.content)\n",
        'print(openai.embeddings.create(model="m", input="x").data)',
    ],
    "exported": [
        "'pip', 'install pypdf==V'",
        "'pip install pypdf'",
        "# %pip install pypdf==V",
        "!pip install -q pypdf==V\n%cd /content\nfrom pypdf import PdfReader\n\nfiles = !ls\n",
    ],
    "named": ['"PDF support" "pypdf"', "pypdf==V\n", "pypdf>=V\n"],
    "plugins": [
        '"dependencies": ["openai"],\n  "requirements": [\n    "openai==V"\n  ]',
        '    - "pypdf==V"  # For forms.\n',
        "requirements: six, pypdf==V\n",
        'requirements=["pypdf==V"]',
        '{"python": ["pypdf"]}',
    ],
    "filters": ["ignore::pypdf.errors.PdfReadWarning", "error:Xref:pypdf.errors.PdfReadWarning"],
    "bundler": [
        '    "yaml",\n    "pypdf",\n    "pypdf.generic",\n',
        "--collect-all google.genai --hidden-import=pypdf app.py",
        'collect_submodules("pypdf")',
        'packages=["gi", "pypdf"]',
    ],
    "readme": [
        "You'll need PyPDF2, so run `pip install pypdf`.",
        "$ pip install six 'pypdf[cryptodome]' openai==V google-genai\n",
        "```\npypdf==V\nsix\n```",
        '   from pypdf import PdfReader\n\n   reader = PdfReader("a.pdf")\n',
        "   print(len(reader.pages))\n",
        "```python\nreply = openai.chat.completions.create(",
        "    >>> for n in range(len(reader.pages)):\n    ...     print(n)\n    0\n",
        "   :caption: Writing\n\n   import pypdf\n   pypdf.PdfWriter().add_blank_page(1, 1)\n",
    ],
}
PROJECT = {"app.py": PDF, "requirements.txt": "PyPDF2==2.12.1\n"}
SAMPLE = f"pip install PyPDF2\n```python\n{PDF}```\n"


def cells(text):
    return ["".join(cell["source"]) for cell in json.loads(text)["cells"][1:]]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("case", CASES)
def test_it_is_migrated_in_place_and_a_second_run_changes_nothing(case, newline):
    files = {path: text.replace("\n", newline) for path, text in CASES[case].items()}
    result = plan(files)
    assert held(result) == set()
    written = outputs(result)
    text = re.sub(r"(?<==)\d+(\.\d+)+", "V", "\0".join(written.values()))
    assert text.count("\n") == text.count(newline)
    for part in EXPECTED[case]:
        assert part.replace("\n", newline) in text
    if case != "readme":
        assert not re.search(r"PyPDF2|Completion|0\.28", "\0".join((files | written).values()))
    again = plan(files | written)
    assert (again.changes, again.work_left) == ((), False)


def test_a_finding_stands_at_its_place_in_the_file():
    path = ".github/workflows/ci.yml"
    lines = CASES["workflow"][path].splitlines()
    calls = [f for f in plan(CASES["workflow"]).findings if f.symbol == "PyPDF2.PdfFileReader"]
    assert [(f.path, f.cell, f.line) for f in calls] == [(path, None, n) for n in (9, 13, 15)]
    for found in calls:
        assert found.source_line == lines[found.line - 1]
        assert "PdfFileReader" in found.source_line[found.column - 1 : found.end_column - 1]


def test_values_flow_through_run():
    setup = notebook(
        "import openai\nimport PyPDF2",
        "def ask():\n    return openai.ChatCompletion.create(model='m', messages=[])",
    )
    use = notebook('%run "lib/01 setup.ipynb"', "ask()['id']\nPyPDF2.PdfFileReader('a').numPages")
    result = plan({"lib/01 setup.ipynb": setup, "use.ipynb": use})
    assert {f.path for f in result.findings} == {"lib/01 setup.ipynb", "use.ipynb"}
    assert cells(outputs(result)["lib/01 setup.ipynb"])[0] == "import openai\nimport pypdf"
    assert cells(outputs(result)["use.ipynb"]) == [
        '%run "lib/01 setup.ipynb"',
        "from pypdf import PdfReader\nask().id\nlen(PdfReader('a').pages)",
    ]


def test_a_program_that_a_notebook_saves_is_migrated_with_the_notebook():
    saved = f"%%writefile app.py\n{PDF}"
    result = plan({"a.ipynb": notebook("!pip install PyPDF2", saved, "import PyPDF2", "!ls")})
    assert cells(outputs(result)["a.ipynb"])[1:] == [
        '%%writefile app.py\nimport pypdf\n\nprint(len(pypdf.PdfReader("a.pdf").pages))\n',
        "import pypdf",
        "!ls",
    ]
    assert "install PyPDF2" not in outputs(result)["a.ipynb"]
    assert [(f.cell, f.line) for f in result.findings if f.kind == "call"] == [(3, 4)]


def test_a_saved_program_that_the_notebook_imports_is_held():
    result = plan({"a.ipynb": notebook(f"%%writefile app.py\n{PDF}", "from app import reader")})
    assert held(result) == {("a.ipynb", 2, "code_in_text")}


def test_a_marimo_file_with_code_outside_its_cells_is_read_as_a_module():
    text = CASES["marimo"]["chat.py"] + "from PyPDF2 import PdfFileReader\n"
    result = plan({"a.py": text})
    assert "from pypdf import PdfReader" in outputs(result)["a.py"]
    assert ("a.py", 8, "receiver_unresolved") in held(result)


def test_a_run_of_a_file_that_is_not_there_leaves_work():
    use = notebook("%run ../shared.ipynb", "openai.Image.create(prompt='p')")
    assert held(plan({"use.ipynb": use})) == {("use.ipynb", 1, "old_name_left")}


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("a.py", CASES["marimo"]["pdf.py"].replace("    {reader", "{reader")),
        ("a.sh", "python -c 'import PyPDF2; PyPDF2.PdfFileWriter().encrypt(p)\n'\n"),
    ],
)
def test_an_edit_that_does_not_fit_its_file_is_held(path, text):
    result = plan({path: text})
    assert result.changes == ()
    assert {finding.path for finding in result.findings if finding.held} == {path}


def test_an_ipython_transcript_is_only_listed():
    page = ".. ipython::\n\n    In [1]: import PyPDF2\n\n"
    page += "    In [2]: PyPDF2.PdfFileReader(p)\n    Out[2]: <a>\n"
    result = plan({"app.py": "import PyPDF2\n", "docs/use.rst": page})
    (found,) = [finding for finding in result.findings if finding.path == "docs/use.rst"]
    assert found.warnings == ("document_not_migrated",) and not result.work_left


def test_a_sample_that_cannot_be_migrated_is_listed_and_is_no_work_left():
    result = plan(CASES["readme"])
    listed = [f for f in result.findings if "document_not_migrated" in f.warnings]
    assert [(f.path, f.line, f.status) for f in listed] == [
        ("README.md", 31, "not_a_usage"),
        ("README.md", 36, "not_a_usage"),
    ]
    assert "does not parse" in listed[0].message
    assert not result.work_left


@pytest.mark.parametrize(
    "path",
    ["CHANGELOG.md", "docs/migrating.md", "docs/blog/a.md", "_posts/2023-01-02-a.md", "notes.txt"],
)
def test_a_record_of_the_past_is_left_alone(path):
    assert set(outputs(plan(PROJECT | {path: SAMPLE}))) == set(PROJECT)


def test_a_document_that_shows_both_libraries_is_only_listed():
    result = plan(PROJECT | {"README.md": f"{SAMPLE}Or:\n```python\nimport pypdf\n```\n"})
    assert set(outputs(result)) == set(PROJECT)
    assert [f.line for f in result.findings if f.kind == "document"] == [1, 3]


@pytest.mark.parametrize(
    "code", [{}, {"app.py": PDF, "fast.pyx": "import PyPDF2\n"}, {"app.py": CHAT}]
)
def test_documents_change_only_with_the_last_of_the_code(code):
    assert "README.md" not in outputs(plan(code | {"README.md": SAMPLE}))


def test_a_broken_sample_stops_no_other_and_a_system_package_is_listed():
    text = (
        f"apt install python3-pypdf2\n```python\n{PDF}```\n```python\nPyPDF2.PdfFileReader(\n```\n"
    )
    result = plan(PROJECT | {"README.md": text})
    assert "import pypdf" in outputs(result)["README.md"]
    assert [f.line for f in result.findings if f.warnings and f.kind == "document"] == [1, 8]


def test_a_filter_waits_for_held_code():
    result = plan(CASES["filters"] | {"held.py": "import PyPDF2  # regraft: keep for now\n"})
    assert "pytest.ini" not in outputs(result)
