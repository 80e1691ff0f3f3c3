"""The install check, on made-up libraries from a loopback index."""

import pytest

from tests.cli.harness import commit
from tests.resolve.index import Index

pytestmark = pytest.mark.slow

WIRE = "class Client:\n    def __init__(self, {}): pass\n".format
SDK = "import wire\nclass Sdk:\n    def __init__(self, api_key=None): wire.Client(proxies=None)\n"
# As much of either library as the pack's stand-in touches.
LIBRARY = """
class PdfReader: pass
class PdfWriter: encrypt = None
class _page:
    class PageObject: extract_text = None
"""
MAIN = "from PyPDF2 import PdfReader\nprint(PdfReader.__name__)\n"


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    served = Index()
    served.wheel("PyPDF2==3.0.1", "brought", files={"PyPDF2/__init__.py": LIBRARY})
    served.wheel("pypdf==99", files={"pypdf/__init__.py": LIBRARY})
    served.wheel("brought==1")
    served.wheel("wire==1", files={"wire.py": WIRE("proxies")})
    served.wheel("wire==2", files={"wire.py": WIRE("proxy=None")})
    served.wheel("sdk==1", "wire", files={"sdk/__init__.py": SDK})
    served.wheel("openai==1.30.3", "wire", files={"openai/__init__.py": SDK})
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("UV_DEFAULT_INDEX", served.url)
        patch.setenv("UV_CACHE_DIR", str(tmp_path_factory.mktemp("uv")))
        patch.setenv("REGRAFT_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield served
    served.close()


@pytest.fixture
def checked(index, new_project):
    def checked(files, afterwards="pypdf\nsdk\nwire==1\n"):
        needs = {"requirements.txt": "PyPDF2\nsdk\nwire==1\n"}
        project = new_project("project", {"main.py": MAIN} | needs | files)
        project.regraft("fix", "--apply")
        project.write({"requirements.txt": afterwards})
        result = project.regraft("verify", "--json", "--current", "--replay", "python main.py")
        return result.exit, result.verdict

    return checked


def test_requirements_that_no_longer_install(checked):
    status, verdict = checked({}, "pypdf\nwire==3\n")
    assert (status, verdict["reason"], verdict["replays"]) == (3, "does_not_install", [])
    assert "wire==3" in verdict["installation"]["details"][0]


def test_a_package_that_came_with_the_old_library(checked):
    status, verdict = checked({"app/pdf.py": "import PyPDF2\ndef later():\n    import brought\n"})
    assert (status, verdict["reason"]) == (3, "does_not_import")
    assert verdict["installation"]["details"] == [
        "app/pdf.py: `import brought` raises ModuleNotFoundError: No module named 'brought'"
    ]


def test_another_sdk_whose_dependency_moved(checked):
    status, verdict = checked({"other.py": "import sdk\n"}, "pypdf\nsdk\nwire==2\n")
    assert (status, verdict["reason"]) == (3, "does_not_import")
    (detail,) = verdict["installation"]["details"]
    assert detail.startswith("other.py: `Sdk(api_key=...)` raises TypeError")


def test_an_sdk_that_has_a_pack_and_was_migrated_long_ago(index, new_project):
    files = {"main.py": MAIN, "other.py": "from openai import Sdk\n"}
    project = new_project("project", files | {"requirements.txt": "PyPDF2\nopenai\nwire==1\n"})
    commit(project.root)
    project.regraft("fix", "--apply")
    project.write({"requirements.txt": "pypdf\nopenai\nwire==2\n"})
    result = project.regraft("verify", "--json", "--against=HEAD", "--replay", "python main.py")
    assert (result.exit, result.verdict["reason"]) == (3, "does_not_import")


def test_what_failed_before_does_not_count_and_no_script_runs(checked, tmp_path):
    script = f"import PyPDF2, undeclared\nopen({str(tmp_path / 'ran')!r}, 'w')\n"
    quiet = script.replace(", undeclared", "")
    status, verdict = checked({"broken.py": script, "script.py": quiet})
    assert (status, verdict["installation"]["reason"]) == (0, "installs")
    assert verdict["reason"] == "same_behaviour"
    assert not (tmp_path / "ran").exists()
