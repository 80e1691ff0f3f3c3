"""What fixtures cannot show: files on disk, and the pack's own output as input."""

import subprocess
from pathlib import Path

import pytest

import regraft_openai
from regraft.packs.pack import load_pack
from regraft.plan.build import build_plan, plan_files
from regraft.settings import Settings

FOLDER = Path(regraft_openai.__file__).parent
FIXTURES = FOLDER / "fixtures"
CALL = 'import openai\n\nopenai.ChatCompletion.create(model="m", messages=[])\n'


@pytest.fixture(scope="module")
def pack():
    return load_pack(FOLDER)


def migrated(root, pack, settings=None):
    (change,) = build_plan(root, [pack], settings or Settings()).changes
    return change.after.decode()


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("OPENAI_API_BASE=https://gateway.example.invalid/v1", True),
        ("AZURE_OPENAI_API_BASE=https://gateway.example.invalid/v1", False),
    ],
)
def test_an_env_file_that_git_ignores_is_read(tmp_path, pack, line, kept):
    subprocess.run(["git", "init", "-q", str(tmp_path)], check=True)
    (tmp_path / ".gitignore").write_text(".env\n")
    (tmp_path / ".env").write_text(f"{line}\n")
    (tmp_path / "app.py").write_text(CALL)
    assert ('os.environ["OPENAI_API_BASE"]' in migrated(tmp_path, pack)) is kept


@pytest.mark.parametrize(
    ("code", "places"),
    [
        ("", [(".env", 2, 1)]),
        ('import os\nos.environ["OPENAI_API_BASE"] = "x"\n', [(".env", 2, 1), ("app.py", 2, 13)]),
        ('import os\nkit.run(os.environ["OPENAI_API_BASE"])\n', []),
        ("import os\nkit.run(os.getenv('OPENAI_API_BASE'))\n", []),
        (CALL, []),
    ],
)
def test_a_variable_that_nothing_will_read_gets_a_warning(tmp_path, pack, code, places):
    (tmp_path / ".gitignore").write_text(".env\n")
    (tmp_path / ".env").write_text("A=1\nOPENAI_API_BASE=https://me:secret@example.invalid\n")
    (tmp_path / "requirements.txt").write_text("openai==0.28.1\n")
    (tmp_path / "app.py").write_text(code)
    findings = build_plan(tmp_path, [pack], Settings()).findings
    warned = [f for f in findings if "old_variable_ignored" in f.warnings]
    assert [(f.path, f.line, f.column) for f in warned] == places
    assert "secret" not in repr(findings)


def test_old_variables_are_kept_on_request(tmp_path, pack):
    (tmp_path / "app.py").write_text(CALL)
    text = migrated(tmp_path, pack, Settings(packs={"openai": {"old_variables": True}}))
    for name in ("API_BASE", "ORGANIZATION", "API_KEY_PATH"):
        assert f'"OPENAI_{name}"' in text


def test_migrated_code_gets_no_finding(pack):
    # A line that was already broken stays, and is reported again.
    keys = sorted(
        set(FIXTURES.glob("*/*.after.py")) - {FIXTURES / "removed/already_broken.after.py"}
    )
    assert keys
    for key in keys:
        plan = plan_files({"app.py": key.read_bytes()}, [pack], Settings())
        assert [f for f in plan.findings if f.status != "not_a_usage" or f.warnings] == [], key


@pytest.mark.parametrize(
    ("fixture", "lowest"),
    [
        ("calls/text", "1.109.1"),
        ("azure/active_directory", "1.109.1"),
        ("azure/one_resource", "2.48.0"),
        ("mocks/patched", "2.48.0"),
        ("errors/page_known_by_wording", "2.48.0"),
        ("errors/raised", "3.76.1"),
        ("streams/cut_off", "3.76.1"),
    ],
)
def test_the_manifest_asks_for_the_release_that_the_edits_need(pack, fixture, lowest):
    files = {"app.py": (FIXTURES / f"{fixture}.py").read_bytes(), "requirements.txt": b"openai<1\n"}
    changes = {c.path: c.after for c in plan_files(files, [pack], Settings()).changes}
    assert changes["requirements.txt"].decode().splitlines()[0] == f"openai>={lowest}"


def test_a_socks_proxy_gets_the_package_that_speaks_it(pack):
    files = {
        "app.py": CALL.encode(),
        ".env": b"ALL_PROXY=socks5://127.0.0.1:9\n",
        "requirements.txt": b"openai<1\n",
    }
    changes = {c.path: c.after for c in plan_files(files, [pack], Settings()).changes}
    assert "socksio" in changes["requirements.txt"].decode().split()
