import sys
from pathlib import Path

import pytest

from regraft.packs.cache import cache_folder
from regraft.runs.ownership import state_folder
from regraft.settings import Settings, SettingsError, load_settings, user_settings_path
from tests.cli.harness import READY, write

STORED = Path(__file__).parent / "fixtures" / "settings-0.1"

pytestmark = pytest.mark.usefixtures("toy_packs")


def test_stored_files_keep_their_meaning():
    settings = load_settings(STORED, STORED / "config.toml")
    assert settings.exclude == ("vendor/", "**/*_pb2.py", "scratch/")
    assert (settings.max_file_bytes, settings.line_length) == (2_000_000, 110)
    assert settings.packs == {"acme": {"retries": 5}}
    assert settings.user_verify == (("make check",), 30.5)
    assert settings.project_verify == (("pytest -q",), 120)
    assert settings.triage.threshold == 20
    assert settings.model == ("http://127.0.0.1:8080/v1", "LOCAL_MODEL_KEY", 90)


@pytest.mark.parametrize("pyproject", ["", "[project]\nname = 'x'\n", "[broken", "line-length = ["])
def test_a_project_without_our_table_has_the_defaults(tmp_path, pyproject):
    assert load_settings(write(tmp_path, {"pyproject.toml": pyproject})) == Settings()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_pyproject_as_people_save_it(tmp_path, encoding):
    write(tmp_path, {"pyproject.toml": "[tool.regraft]\r\nexclude = ['é']\r\n".encode(encoding)})
    assert load_settings(tmp_path).exclude == ("é",)


@pytest.mark.parametrize(
    ("files", "length"),
    [
        ({"pyproject.toml": "[tool.black]\nline-length = 90"}, 90),
        ({"pyproject.toml": "tool.black.line-length = 90\ntool.ruff.line-length = 95"}, 95),
        ({"pyproject.toml": "tool.ruff.line-length = 95", "ruff.toml": "line-length = 99"}, 99),
        ({"regraft.toml": "line_length = 70", "ruff.toml": "line-length = 99"}, 70),
        ({"ruff.toml": "line-length = 'wide'", ".ruff.toml": "[broken"}, None),
    ],
)
def test_line_length_follows_the_formatter(tmp_path, files, length):
    assert load_settings(write(tmp_path, files)).line_length == length


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("regraft.toml", "exclud = []", "unknown key exclud; did you mean exclude?"),
        ("pyproject.toml", "[tool.regraft.verify]\nx = 1", "unknown key tool.regraft.verify.x"),
        ("pyproject.toml", "tool.regraft = 3", "tool.regraft: must be a table"),
        ("pyproject.toml", "[tool.regraft]\nexclude = [", "is not valid TOML"),
        ("regraft.toml", "exclude = 'a'", "exclude: must be a valid list"),
        ("regraft.toml", "max_file_bytes = true", "max_file_bytes: must be a valid integer"),
        ("regraft.toml", "verify.timeout = 0", "verify.timeout: must be greater than 0"),
        ("regraft.toml", "a = " + "[" * 50_000, "is nested too deeply"),
        ("regraft.toml", "#" * 2_000_001, "is larger than"),
        ("regraft.toml", "model.endpoint = 'http://127.0.0.1'", "model: a project may not"),
        ("regraft.toml", "packs.acme.retrys = 1", "unknown key packs.acme.retrys; did you mean"),
        ("regraft.toml", "packs.acme.retries = '1'", "packs.acme.retries: must be of type int"),
        ("regraft.toml", "packs.acmee = {}", "packs.acmee: no such pack is installed"),
    ],
    ids=lambda value: value[:24],
)
def test_an_error_names_the_file_and_the_key(regraft, tmp_path, name, text, problem):
    result = regraft("scan", write(tmp_path, READY | {name: text}))
    assert (result.code, result.out) == (2, "")
    assert result.err.startswith(f"error: {name}: {problem}")


def test_the_users_file_is_named_in_full(tmp_path):
    write(user_settings_path().parent, {"config.toml": "model.api_key_env = 'not-a-name'"})
    with pytest.raises(SettingsError) as raised:
        load_settings(tmp_path)
    assert str(raised.value).startswith(f"{user_settings_path()}: model.api_key_env: must be the")


def test_two_homes_for_settings_are_refused(tmp_path):
    write(tmp_path, {"regraft.toml": "", "pyproject.toml": "[tool.regraft]"})
    with pytest.raises(SettingsError, match="keep one"):
        load_settings(tmp_path)


def test_a_linked_file_is_not_read(tmp_path):
    (tmp_path / "regraft.toml").symlink_to(STORED / "regraft.toml")
    with pytest.raises(SettingsError, match="symbolic link"):
        load_settings(tmp_path)


def test_the_hash_follows_content_and_not_layout(tmp_path):
    def digest(text):
        return load_settings(write(tmp_path, {"regraft.toml": text})).project_hash

    assert digest("verify.commands = ['a']") == digest("# Hello\n[verify]\ncommands=['a']")
    assert digest("verify.commands = ['a']") != digest("verify.commands = ['b']")


@pytest.mark.skipif(sys.platform != "linux", reason="These are the folders of Linux.")
@pytest.mark.parametrize("given", [None, "", "/elsewhere"])
def test_the_users_folders_are_where_they_always_were(monkeypatch, given):
    monkeypatch.setenv("HOME", "/home/u")
    monkeypatch.delenv("REGRAFT_CACHE_DIR", raising=False)
    for name in ("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"):
        monkeypatch.delenv(name, raising=False)
        if given is not None:
            monkeypatch.setenv(name, given)
    bases = [given or f"/home/u/{name}" for name in (".config", ".cache", ".local/state")]
    folders = [user_settings_path().parent, cache_folder(), state_folder()]
    assert folders == [Path(base, "regraft") for base in bases]
