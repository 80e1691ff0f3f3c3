"""The right bytes for each way of asking for a library."""

import codecs
import re

import pytest

from tests.manifests.harness import RENAMED, SHARED, holds, notebook, notices, plan, texts

REQUIREMENTS = {
    "bare": ("old-kit\n", "newkit>=5.1\n"),
    "exact": ("old-kit==0.8.3\n", "newkit==7.0.2\n"),
    "range": ("old-kit>=0.3, <1\n", "newkit>=5.1\n"),
    "compatible": ("old-kit~=0.8\n", "newkit>=5.1\n"),
    "wildcard": ("old-kit==0.8.*\n", "newkit>=5.1\n"),
    "spelling": ("OLD_.Kit==1\n", "newkit==7.0.2\n"),
    "spaces": ("  old-kit == 0.8  # why\n", "  newkit == 7.0.2  # why\n"),
    "parentheses": ("old-kit (>=0.3,<1)\n", "newkit (>=5.1)\n"),
    "marker": ('old-kit==1 ; os_name == "nt"\n', 'newkit==7.0.2 ; os_name == "nt"\n'),
    "python marker": ('old-kit==1;python_version<"3.11"', 'newkit==5.1;python_version<"3.11"'),
    "extras": ("old-kit[fast, gone, image]>=1\n", "newkit[speed, image]>=5.1\n"),
    "last extra goes": ("old-kit[gone]\n", "newkit>=5.1\n"),
    "continued": ("old-kit \\\n    ==0.8\nb\n", "newkit \\\n    ==7.0.2\nb\n"),
    "crlf": ("a\r\nold-kit\r\nb", "a\r\nnewkit>=5.1\r\nb"),
    "bare cr": ("a\rold-kit\rb\r", "a\rnewkit>=5.1\rb\r"),
    "longer names": ("old-kit-x\nx-old-kit\nold-kit\n", "old-kit-x\nx-old-kit\nnewkit>=5.1\n"),
    "comment": ("# old-kit==1\nold-kit\n", "# old-kit==1\nnewkit>=5.1\n"),
    "twice": ("old-kit\na\nold_kit\n", "newkit>=5.1\na\n"),
    "new is there": ("newkit==6\r\nold-kit", "newkit==6"),
    "comment outlives": ("old-kit  # why\nnewkit==6\n", "# why\nnewkit==6\n"),
    "pasted command": ("pip install a old-kit==1\n", "pip install a newkit==7.0.2\n"),
    "pip list": ("old-kit   0.8.3\n", "newkit   7.0.2\n"),
    "own repository": ("git+https://example.com/acme/kit.git  # why\n", "newkit>=5.1  # why\n"),
    "its commit": ("-e git+ssh://git@example.com/acme/kit@1a2b#egg=old_kit", "newkit>=5.1"),
    "its name too": ("old-kit @ git+https://example.com/Acme/kit\n", "newkit>=5.1\n"),
    "conda export": ("old-kit=0.8=pyhd8_0\n", "newkit=7.0.2\n"),
}


@pytest.mark.parametrize(("before", "after"), REQUIREMENTS.values(), ids=REQUIREMENTS)
def test_requirements(before, after):
    result = plan({"requirements.txt": before})
    assert texts(result) == {"requirements.txt": after}
    assert not holds(result)


@pytest.mark.parametrize(
    "path",
    [
        "requirements.in",
        "requirements-dev.txt",
        "dev_requirements.txt",
        "Requirments.txt",
        "requirements.txt.txt",
        "requirements/base.txt",
        "constraints.txt",
        "libraries.txt",
    ],
)
def test_names_of_requirement_files(path):
    assert texts(plan({path: "a==1\nold-kit==1\n"})) == {path: "a==1\nnewkit==7.0.2\n"}


@pytest.mark.parametrize(
    ("mark", "codec"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_encodings(mark, codec):
    result = plan({"requirements.txt": mark + "old-kit==1 # café\r\n".encode(codec)})
    assert result.changes == {"requirements.txt": mark + "newkit==7.0.2 # café\r\n".encode(codec)}
    (finding,) = result.findings
    assert (finding.line, finding.column, finding.end_column) == (1, 1, 8)
    finding.source_line.encode()


POETRY = "[tool.poetry.dependencies]\n"
RUN = "import subprocess, sys\n"
PIP = 'subprocess.check_call([sys.executable, "-m", "pip", "install", %s])\n'
# A file with a hole, what fills it before and after, and after when the old library must stay.
FORMS = {
    "requirements": (
        "requirements.txt",
        "a\r\n%s",
        "old-kit==1  # why",
        "newkit==7.0.2  # why",
        "old-kit==1  # why\r\nnewkit==7.0.2",
    ),
    "pep 621": (
        "pyproject.toml",
        '[project]\nkeywords = ["old-kit"]\ndependencies = [\n  # "old-kit",\n  %s\n]\n',
        '"old-kit>=1",  # why',
        '"newkit>=5.1",  # why',
        '"old-kit>=1",  # why\n  "newkit>=5.1",',
    ),
    "last element": (
        "pyproject.toml",
        "[project]\r\ndependencies = [\r\n\t%s\r\n]\r\n",
        "'old-kit' # why",
        "'newkit>=5.1' # why",
        "'old-kit', # why\r\n\t'newkit>=5.1'",
    ),
    "escaped marker": (
        "pyproject.toml",
        "project.dependencies = [%s]\n",
        r'"old-kit; os_name == \"nt\""',
        r'"newkit>=5.1; os_name == \"nt\""',
        r'"old-kit; os_name == \"nt\"", "newkit>=5.1; os_name == \"nt\""',
    ),
    **{
        name: ("pyproject.toml", text, '"old-kit"', '"newkit>=5.1"', '"old-kit", "newkit>=5.1"')
        for name, text in {
            "extra": '[project.optional-dependencies]\nold-kit = ["a", %s]\n',
            "inline extra": "[project]\noptional-dependencies = { x = [], y = [%s] }\n",
            "group": '[dependency-groups]\ndev = [{include-group = "x"}, %s]\n',
            "pdm": "[tool.pdm.dev-dependencies]\ntest = [%s]\n",
            "uv": "[tool.uv]\ndev-dependencies = [%s]\n",
            "uv constraint": "[tool.uv]\nconstraint-dependencies = [%s]\n",
            "hatch": "[tool.hatch.envs.default]\ndependencies = [%s]\n",
            "split tables": "[tool.a]\nx = 1\n[[b]]\nx = 1\n[project]\ndependencies = [%s]\n"
            "[[b]]\nx = 1\n[tool.c]\nx = 1\n",
        }.items()
    },
    "poetry": (
        "pyproject.toml",
        POETRY + '%s\nb = "*"\n',
        'Old_Kit = "^0.8"  # why',
        'newkit = ">=5.1"  # why',
        'Old_Kit = "^0.8"  # why\nnewkit = ">=5.1"',
    ),
    "poetry exact": (
        "pyproject.toml",
        "[tool.poetry.group.x.dependencies]\n%s\n",
        "\"old.kit\" = '0.8.3'",
        "\"newkit\" = '7.0.2'",
        "\"old.kit\" = '0.8.3'\n\"newkit\" = '7.0.2'",
    ),
    "poetry inline": (
        "pyproject.toml",
        POETRY + "%s\n",
        'old-kit = {extras = ["fast"], version = "~0.8"}',
        'newkit = {extras = ["speed"], version = ">=5.1"}',
        'old-kit = {extras = ["fast"], version = "~0.8"}\n'
        'newkit = {extras = ["speed"], version = ">=5.1"}',
    ),
    "poetry table": (
        "pyproject.toml",
        "%s\n\n[x]\n",
        '[tool.poetry.dependencies.old-kit]\nversion = "*"',
        '[tool.poetry.dependencies.newkit]\nversion = ">=5.1"',
        '[tool.poetry.dependencies.old-kit]\nversion = "*"\n'
        '[tool.poetry.dependencies.newkit]\nversion = ">=5.1"',
    ),
    "poetry extra": (
        "pyproject.toml",
        POETRY + "%s]\n",
        'old-kit = {version = "1", optional = true}\n[tool.poetry.extras]\nx = ["old-kit"',
        'newkit = {version = "7.0.2", optional = true}\n[tool.poetry.extras]\nx = ["newkit"',
        'old-kit = {version = "1", optional = true}\nnewkit = {version = "7.0.2", optional = true}'
        '\n[tool.poetry.extras]\nx = ["old-kit", "newkit"',
    ),
    "pipfile": (
        "Pipfile",
        '[[source]]\nname = "old-kit"\n\n[packages]\n%s\n',
        'old-kit = "==0.8"',
        'newkit = "==7.0.2"',
        'old-kit = "==0.8"\nnewkit = "==7.0.2"',
    ),
    "setup.cfg": (
        "setup.cfg",
        "[metadata]\nkeywords = old-kit\n[options]\ninstall_requires =\n\ta\n; b\n\t%s\nx = 1\n",
        "old-kit>=1",
        "newkit>=5.1",
        "old-kit>=1\n\tnewkit>=5.1",
    ),
    "setup.cfg on the key's line": (
        "setup.cfg",
        "[options.extras_require]\npdf = %s\n",
        "old-kit",
        "newkit>=5.1",
        "old-kit\n    newkit>=5.1",
    ),
    "setup.cfg with semicolons": (
        "setup.cfg",
        "[options]\ninstall_requires = %s; a\n",
        "old-kit",
        "newkit>=5.1",
        "old-kit; newkit>=5.1",
    ),
    "tox": (
        "tox.ini",
        "[testenv]\ndeps =\n    -rother.txt\n    %s\n",
        "py311,lint: old-kit==1",
        "py311,lint: newkit==7.0.2",
        "py311,lint: old-kit==1\n    py311,lint: newkit==7.0.2",
    ),
    **{
        name: (path, text, '"old-kit>=1"', '"newkit>=5.1"', '"old-kit>=1", "newkit>=5.1"')
        for name, (path, text) in {
            "setup.py": ("setup.py", 'setup(keywords=["old-kit"], install_requires=["é", %s])\n'),
            "variable": ("setup.py", 'A = (%s,)\nB = ["b"]\nB += A\nsetup(install_requires=B)\n'),
            "extras": ("setup.py", 'x = {"old-kit": [%s]}\nsetup(extras_require=x)\n'),
            "dictionary": ("setup.py", 'meta = {"install_requires": [%s]}\nsetup(**meta)\n'),
            "subprocess": ("app.py", RUN + PIP),
            "nox": ("noxfile.py", 'def test(session):\n    session.install("-U", %s)\n'),
            "exec form": ("Dockerfile", 'RUN ["pip", "install", %s]\n'),
            "pre-commit": (".pre-commit-config.yaml", "- x:\n  additional_dependencies: [%s]\n"),
        }.items()
    },
    "list of packages": (
        "app.py",
        RUN + "def get(name):\n    " + PIP % "name" + "for p in [%s]:\n    get(p)\n",
        '"old-kit"',
        '"newkit"',
        '"old-kit", "newkit"',
    ),
    "os.system": (
        "app.py",
        'import os\nos.system("pip install %s")\nprint("run pip install old-kit")\n',
        "old-kit",
        "newkit",
        "old-kit newkit",
    ),
    "script header": (
        "app.py",
        "# /// script\n# dependencies = [\n#   %s\n# ]\n# ///\nx = 1\n",
        '"old-kit",',
        '"newkit>=5.1",',
        '"old-kit",\n#   "newkit>=5.1",',
    ),
    "conda": (
        "environment.yml",
        "name: old-kit\ndependencies:\n  - %s\n",
        "conda-forge::old-kit=0.8=py_0",
        "conda-forge::newkit=7.0.2",
        "conda-forge::old-kit=0.8=py_0\n  - conda-forge::newkit=7.0.2",
    ),
    "conda's pip list": (
        "lab.yaml",
        "dependencies:\n- pip:\n  - %s\n",
        "'old-kit>=1' # why",
        "'newkit>=5.1' # why",
        "'old-kit>=1' # why\n  - 'newkit>=5.1'",
    ),
    **{
        name: (path, text, "old-kit", '"newkit>=5.1"', 'old-kit "newkit>=5.1"')
        for name, (path, text) in {
            "dockerfile": ("Dockerfile", "RUN pip3 install --no-cache-dir -t old-kit %s && ls\n"),
            "workflow": (".github/workflows/ci.yml", "steps:\n  - run: uv pip install %s\n"),
            "folded": (".github/workflows/a.yml", "x:\n  - run: >\n      pip install\n      %s\n"),
            "tox command": ("tox.ini", "[testenv]\ncommands = python -m pip install %s\n"),
            "makefile": ("Makefile", "all:\n\t$(PIP) install %s\n"),
            "batch": ("go.bat", "REM pip install old-kit\r\npy -m pip install %s\r\n"),
            "shell": ("go.sh", 'echo "pip install old-kit"\n"$V/bin/pip" install %s >log\n'),
        }.items()
    },
    "continued command": (
        "Dockerfile",
        "RUN pip install \\\n    # tools\n    %s \\\n    b\n",
        "old-kit==1",
        "newkit==7.0.2",
        "old-kit==1 \\\n    newkit==7.0.2",
    ),
    "command in quotes": (
        "compose.yml",
        'command: sh -c "pip install %s && go"\n',
        "old-kit",
        "newkit",
        "old-kit newkit",
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_replaced(form):
    path, text, before, after, _ = FORMS[form]
    result = plan({path: text % before})
    assert texts(result) == {path: text % after}
    assert not holds(result)


@pytest.mark.parametrize("form", FORMS)
def test_added_beside_the_old_library_while_code_is_held(form):
    path, text, before, _, both = FORMS[form]
    held = [path] if form == "script header" else ["rest.py"]
    result = plan({path: text % before}, held=held)
    assert texts(result) == {path: text % both}
    assert set(holds(result)) == {(path, "old_library_still_used")}


@pytest.mark.parametrize("form", FORMS)
def test_removed_once_the_held_code_is_finished(form):
    path, text, _, after, both = FORMS[form]
    (finished,) = texts(plan({path: text % both})).values()
    assert finished.count("old-kit") == (text % after).count("old-kit")
    if "#" not in both and form not in ("list of packages", "setup.cfg on the key's line"):
        assert finished == text % after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("!pip install -q -U old-kit", '!pip install -q -U "newkit>=5.1"'),
        ("%pip install 'old-kit>=0.3' a\nx = 1", "%pip install 'newkit>=5.1' a\nx = 1"),
        (
            "!{sys.executable} -m pip install old_kit==1",
            "!{sys.executable} -m pip install newkit==7.0.2",
        ),
        (
            "%%writefile requirements.txt\nold-kit\na",
            "%%writefile requirements.txt\nnewkit>=5.1\na",
        ),
        ("pip install old-kit==1", "pip install newkit==7.0.2"),
        ("%%bash\ncd x\npip install old-kit==1", "%%bash\ncd x\npip install newkit==7.0.2"),
        ("%conda install -c forge old-kit=1.0", "%conda install -c forge newkit=7.0.2"),
    ],
)
def test_notebook(before, after):
    result = plan({"a.ipynb": notebook("import os", before)}, migrated=["a.ipynb"])
    assert texts(result) == {"a.ipynb": notebook("import os", after)}
    assert [finding.cell for finding in result.findings] == [2]
    assert not notices(result)


def test_a_version_lookup_follows_the_pin():
    code = 'from importlib.metadata import version\nprint(version("%s"))\n'
    assert texts(plan({"app.py": code % "old-kit"})) == {"app.py": code % "newkit"}
    assert texts(plan({"app.py": code % "old-kit"}, held=["rest.py"])) == {}


@pytest.mark.parametrize("lookup", ['version("{}")', '[version(n) for n in ("a", "{}")]'])
def test_a_version_lookup_in_another_file_follows_too(lookup):
    text = f"from importlib.metadata import version\n{lookup}\n"
    assert texts(plan({"about.py": text.format("old-kit")})) == {"about.py": text.format("newkit")}


@pytest.mark.parametrize(("more", "is_renamed"), [("", True), ('SIZES = {"old-kit": 1}\n', False)])
def test_a_name_with_a_hyphen_in_a_list_is_a_package(more, is_renamed):
    found = texts(plan({"plugin.py": 'NEEDS = ["a", "old-kit"]\n' + more}))
    assert found == ({"plugin.py": 'NEEDS = ["a", "newkit"]\n'} if is_renamed else {})


def test_a_list_of_bare_names_is_known_by_its_file_name():
    assert texts(plan({"packages.txt": "a\nold-kit\n"})) == {"packages.txt": "a\nnewkit>=5.1\n"}


def test_a_pair_stays_a_tuple():
    result = plan({"setup.py": 'setup(install_requires=("newkit>=6", "old-kit"))\n'})
    assert texts(result) == {"setup.py": 'setup(install_requires=("newkit>=6",))\n'}


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("setup.py", 'setup(install_requires="a {} b".split())'),
        ("setup.py", 'setup(install_requires="a, {}".split(","))'),
        ("Earthfile", "RUN pip install {}\n"),
        ("job.py", 'ray.init(runtime_env={{"pip": ["{}"]}})'),
        ("job.py", 'mlflow.pyfunc.log_model("m", pip_requirements=["{}"])'),
        ("tox.ini", "[base]\nreqs = {}\n[testenv]\ndeps = {{[base]reqs}}\n"),
    ],
)
def test_a_list_in_a_rarer_place(path, text):
    result = plan({path: text.format("old-kit==1")})
    assert texts(result) == {path: text.format("newkit==7.0.2")}


def test_requirements_in_one_string():
    text = 'setup(install_requires="""\n    a\n    %s\n""".split())\n'
    assert texts(plan({"setup.py": text % "old-kit"})) == {"setup.py": text % "newkit>=5.1"}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("kit==0.28", "kit==3.2"),
        ("Kit", "Kit>=1.9.1"),
        ("kit<1", "kit>=1.9.1"),
        ("kit>=0.27,<2", "kit>=1.9.1,<2"),
        ("kit==1.3", "kit==1.9.1"),
        ("kit>=1.0", "kit>=1.9.1"),
        ("kit==2.0", None),
    ],
)
def test_one_distribution(before, after):
    assert texts(plan({"requirements.txt": before}, SHARED)).get("requirements.txt") == after


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("requirements.txt", "old-kit @ git+https://example.invalid/fork"),
        ("requirements.txt", "-e git+https://example.invalid/x#egg=old_kit"),
        ("requirements.txt", "git+https://example.invalid/me/old-kit.git@main"),
        ("requirements.txt", "./wheels/old_kit-0.8-py3-none-any.whl"),
        ("requirements.txt", "flask, old-kit"),
        ("pyproject.toml", POETRY + 'old-kit = {git = "https://example.invalid/x"}'),
        ("pyproject.toml", POETRY + 'old-kit = [{version = "1"}, {version = "2"}]'),
        ("pyproject.toml", '[tool.uv.sources]\nold-kit = {path = "x"}'),
        ("pyproject.toml", '[tool.other]\nneeds = ["old-kit==1"]'),
        ("setup.py", 'setup(install_requires=[f"old-kit=={V}"])'),
        ("setup.py", 'setup(install_requires=["old-kit==" + V])'),
        ("setup.py", 'class A:\n    needs = ["old-kit"]\nsetup(install_requires=A.needs)'),
        ("setup.py", 'needs = {"old-kit": ">=1"}\nsetup(install_requires=joined(needs))'),
        ("dag.py", 'Task(requirements=["a", "old-kit==0.8"])'),
        ("lambda.cfg", "layers = old-kit==0.8"),
        ("Dockerfile", "RUN apt-get install python3-old-kit"),
        ("Dockerfile", 'ARG P="a old-kit"\nRUN pip install $P'),
        ("Dockerfile", "RUN pip install old-kit==${V}"),
        ("go.sh", "pipx inject tool old-kit"),
        ("go.ps1", '$needs = @("a", "old-kit"); pip install $needs'),
        ("site.yml", "- pip: name=old-kit state=present"),
        ("compose.yml", '_PIP_ADDITIONAL_REQUIREMENTS: "a old-kit"'),
        ("go.sh", 'python -c "import old_kit"'),
        ("buildozer.spec", "requirements = python3,old-kit"),
    ],
)
def test_what_cannot_be_edited_is_work_left(path, text):
    result = plan({path: text + "\n"})
    assert result.changes == {}
    assert holds(result) == [(path, "manifest_not_editable")]


@pytest.mark.parametrize(
    ("path", "data", "cause"),
    [
        ("pyproject.toml", b'[project\ndependencies = ["old-kit"]', "not valid TOML"),
        ("pyproject.toml", b'a = "old-kit"\nb = ' + b"[" * 5000, "TOML|deeply"),
        ("environment.yml", b"dependencies:\n  - old-kit\n\t- x: [", "not valid YAML"),
        ("environment.yml", b"dependencies: [old-kit, " + b"[" * 5000, "deeply"),
        ("requirements.txt", b"a\r\n" + "old-kit\r\n".encode("utf-16-le"), "mixes encodings"),
        ("requirements.txt", "old-kit\n".encode("utf-16") + b"a", "cut short"),
        ("setup.py", b'print "x"\nsetup(install_requires=["old-kit"])', "Python 2|print"),
        ("run.py", b'# /// script\n# dependencies = ["old-kit"\n# ///\n', "not valid TOML"),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_is_work_left(path, data, cause):
    result = plan({path: data})
    assert holds(result) == [(path, "manifest_unreadable")]
    assert re.search(cause, result.findings[0].message)


def test_a_broken_file_that_does_not_name_the_library_is_ignored():
    assert plan({"pyproject.toml": "[shapes", "requirements.txt": "old-kit"}).changes
    assert not holds(plan({"pyproject.toml": "[shapes # old-kit"}))


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("requirements.txt", "-e .[old-kit,kit]\napp[old-kit,kit]==1"),
        ("requirements.txt", "This app uses Kit"),
        ("product_requirements.txt", "Users upload a file, and we read it for them with old-kit."),
        ("requests.txt", "old-kit"),
        ("ci.yml", 'run: pip install -e ".[old-kit]" .[kit]\nname: pip install old-kit kit==0.1'),
        ("Dockerfile", "ENV KIT=0 OLD_KIT=1\nRUN pip uninstall old-kit kit"),
        ("setup.py", 'setup(name="old-kit", extras_require={"kit": ["a"]}, keywords=["kit"])'),
        ("app.py", 'import subprocess\nsubprocess.run(["npm", "install", "kit", "old-kit"])'),
        ("app.py", 'import subprocess\nlog.error("pip install old-kit kit")'),
        ("pyproject.toml", '[[tool.mypy.overrides]]\nmodule = ["old_kit", "kit.*"]'),
        ("pnpm-lock.yaml", "dependencies:\n  kit: 0.2.0"),
    ],
)
@pytest.mark.parametrize("pack", [RENAMED, SHARED], ids=["renamed", "shared"])
def test_look_alikes_are_neither_changed_nor_held(path, text, pack):
    result = plan({path: text + "\n"}, pack)
    assert (result.changes, holds(result)) == ({}, [])


def test_a_chain_of_aliases_is_not_expanded():
    chain = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    text = "a0: &a0 [x]\n" + chain + "dependencies: [%s]\n"
    result = plan({"environment.yml": text % "old-kit"})
    assert texts(result) == {"environment.yml": text % "newkit>=5.1"}


def test_prose_is_reported_and_left():
    files = {
        "README.md": "# App\n\nRun `pip install Old_Kit`.\n",
        "CHANGELOG.md": "Use old-kit.\n",
        "words.txt": "apple\nold-kit\n",
    }
    result = plan(files)
    assert result.changes == {}
    (finding,) = result.findings
    assert finding.place == ("README.md", 3, 18, None)
    assert (finding.kind, finding.status) == ("text_mention", "not_a_usage")


def test_an_install_hint_in_python_is_reported_and_left():
    result = plan({"app.py": '# old-kit\n# pip install old-kit\nprint("pip install old-kit")\n'})
    assert result.changes == {}
    assert [(found.line, found.kind) for found in result.findings] == [
        (2, "text_mention"),
        (3, "text_mention"),
    ]


def test_prose_about_one_distribution_counts_only_with_an_old_version():
    result = plan({"README.md": "Uses kit.\npip install kit==0.28.\nkit==3.0\n"}, SHARED)
    assert [finding.line for finding in result.findings] == [2]
