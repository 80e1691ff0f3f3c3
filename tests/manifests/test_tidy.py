"""What a manifest needs beyond the pin itself, and what must not be left behind in one."""

import json

import pytest

from regraft.api import edit
from tests.engine import toy
from tests.manifests.harness import holds, notebook, plan, texts

APP = "import oldlib\n"
NEEDY = {"distribution": "newlib", "needed_for": {"socks5://": "socksio"}}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, "newlib\n"),
        ({"net.py": "PROXY = 'socks5://gate'\n"}, "newlib\nsocksio\n"),
        ({".env.example": "ALL_PROXY=socks5://gate\n"}, "newlib\nsocksio\n"),
        ({".env": "P=socks5://", "requirements.txt": "socksio\noldlib\n"}, "socksio\nnewlib\n"),
    ],
)
def test_text_in_the_project_can_call_for_a_package(files, expected):
    files = {"app.py": APP, "requirements.txt": "oldlib\n"} | files
    assert toy.migrated(files, toy.toy(new=NEEDY))["requirements.txt"] == expected


def test_a_command_that_only_installed_a_companion_goes():
    book = notebook("!pip -q install old-kit\n!pip -q install old-wire\nx = 1")
    after = json.loads(texts(plan({"a.ipynb": book}, migrated=["a.ipynb"]))["a.ipynb"])
    assert after["cells"][0]["source"] == ['!pip -q install "newkit>=5.1"\n', "x = 1"]


@pytest.mark.parametrize(
    "line", ["RUN pip install old-wire && echo", "RUN a && \\\n  pip install old-wire"]
)
def test_a_command_that_cannot_go_keeps_something_to_install(line):
    after = texts(plan({"Dockerfile": f"RUN pip install old-kit==1\n{line}\n"}))
    assert after["Dockerfile"] == f"RUN pip install newkit==7.0.2\n{line}\n"


def test_a_function_that_installs_by_name_follows_the_pin():
    code = 'if not pm.is_installed("{0}"):\n    pm.install("{0}")\npm.uninstall("old-kit")\n'
    assert texts(plan({"app.py": code.format("Old_Kit")})) == {"app.py": code.format("newkit")}


def test_a_dotted_name_given_to_one_may_be_the_module():
    result = plan({"app.py": 'check_installed("old.kit")\n'})
    assert holds(result) == [("app.py", "manifest_not_editable")]


@pytest.mark.parametrize("migrated", [[], ["app.py"]])
def test_a_requirement_that_nothing_imports_is_pointed_out(migrated):
    (finding,) = plan({"requirements.txt": "old-kit\n"}, migrated=migrated).findings
    assert ("No code here imports it" in finding.message) == (not migrated)


def test_a_package_is_not_declared_for_an_import_that_the_edit_removed():
    pack = toy.on_mark(lambda site: edit.replace(site.node, "1"))
    pack.spec["old"]["brings"] = {"yarn": "yarn"}
    files = {
        "app.py": "import oldlib\nimport yarn\noldlib.mark(yarn)\n",
        "requirements.txt": "oldlib",
    }
    assert "yarn" not in toy.migrated(files, pack)["requirements.txt"]
