"""Retired models and endpoints: where they are seen, and `--rename-model`."""

import json

import pytest

from tests.cli.harness import commit, conforms, notebook, snapshot, write


@pytest.fixture
def seen(regraft, tmp_path):
    def seen(files):
        result = regraft("fix", write(tmp_path / "p", files), "--json")
        assert result.code == 0 and conforms(result.json, "plan")
        entries = result.json.get("retired", [])
        return [(e["name"], at["path"], at["line"]) for e in entries for at in e["places"]]

    return seen


@pytest.mark.parametrize(
    ("path", "line", "name"),
    [
        ("a.py", 'client.models.generate_content(model="gemini-2.0-flash")', "gemini-2.0-flash"),
        ("a.py", "Wrapper(model_name='models/gemini-1.5-pro-002')", "gemini-1.5-pro-002"),
        ("a.py", 'CHOICES = ["mine", "openai:gpt-4"]', "gpt-4"),
        ("a.py", 'post(f"{BASE}/models/gemini-pro:generateContent?key={key}")', "gemini-pro"),
        ("a.py", 'complete(engine="davinci")', "davinci"),
        ("a.py", "client.beta.threads.create()", "Assistants API"),
        ("config.yaml", "model: gpt-3.5-turbo  # cheap", "gpt-3.5-turbo"),
        ("config.yaml", "  - dall-e-3\r", "dall-e-3"),
        ("settings.json", '{"model": "o1"}', "o1"),
        (".env.example", "MODEL=gpt-4-turbo", "gpt-4-turbo"),
        ("compose.yml", "M: ${MODEL:-o1-mini}", "o1-mini"),
    ],
)
def test_a_name_is_seen_wherever_it_is_a_value(seen, path, line, name):
    assert seen({path: f"\n{line}\n"}) == [(name, path, 2)]


def test_what_is_no_request_for_a_retired_model(seen):
    code = """
'''Once used "gpt-4".'''
# model="gpt-4"
print("Try gpt-4 now", "my-gpt-4", "gpt-4-mine", ["ada", "bob"], "gemini-2.5-flash-lite")
tiktoken.encoding_for_model("gpt-4")
"""
    settings = "# model: gpt-4\ntitle: Better than gpt-4\n"
    assert not seen({"a.py": code, "README.md": "model: gpt-4\n", "c.yaml": settings})


def test_fix_ends_with_them_and_chooses_none(regraft, tmp_path):
    result = regraft("fix", write(tmp_path / "p", {"a.py": 'M = "gemini-2.5-flash"\n'}))
    assert (result.code, result.out) == (0, "")
    assert "gemini-2.5-flash  rerouted 2026-12-01  a.py:1" in result.err
    assert "--rename-model gemini-2.5-flash=NEW" in result.err


def test_a_rename_is_one_run_that_undo_takes_back(regraft, tmp_path):
    files = {
        "a.py": b'# caf\xe9, "gpt-4"\r\nM = ["gpt-4", "gpt-4o", "azure/gpt-4"]\r\n',
        "c.yaml": "model: gpt-4\n".encode("utf-16"),
        "n.ipynb": notebook("x = 1\n", 'ask(model="gpt-4")\n'),
    }
    root = commit(write(tmp_path / "p", files))
    before = snapshot(root)
    result = regraft("fix", root, "--apply", "--json", "--rename-model", "gpt-4=next")
    after = snapshot(root)
    assert result.code == 0
    assert after["a.py"] == b'# caf\xe9, "gpt-4"\r\nM = ["next", "gpt-4o", "azure/next"]\r\n'
    assert after["c.yaml"] == "model: next\n".encode("utf-16")
    assert json.loads(after["n.ipynb"])["cells"][2]["source"] == ['ask(model="next")\n']
    assert [entry["name"] for entry in result.json["retired"]] == ["gpt-4o"]
    assert regraft("undo", root).code == 0 and snapshot(root) == before


def test_a_rename_joins_a_migration(regraft, tmp_path):
    code = 'import openai\nopenai.ChatCompletion.create(model="gpt-4", messages=[])\n'
    result = regraft("fix", write(tmp_path / "p", {"a.py": code}), "--rename-model=gpt-4=next")
    assert '+openai.chat.completions.create(model="next", messages=[])' in result.out


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"a.py": 'm.startswith("gpt-4")\n'}, "part of a name"),
        ({"a.py": 'big = "gpt-4" in self.model\n'}, "part of a name"),
        ({"a.py": 'PRICES = {"gpt-4": 3, "next": 1}\n'}, "next is a key here too"),
        ({"a.py": 'open("prompts/gpt-4")\n', "prompts/gpt-4": "Hi"}, "names a file"),
        ({".env": "MODEL=gpt-4\n", ".gitignore": ".env\n"}, "ignored"),
    ],
)
def test_a_place_that_a_rename_could_break_is_work_left(regraft, tmp_path, files, why):
    result = regraft("fix", commit(write(tmp_path / "p", files)), "--rename-model", "gpt-4=next")
    assert (result.code, result.out) == (4, "") and why in result.err


@pytest.mark.parametrize("given", [["gpt-4"], ['gpt-4=x"'], ["a=a"], ["a=b", "a=c"]])
def test_a_malformed_rename(regraft, tmp_path, given):
    result = regraft("fix", tmp_path, *(f"--rename-model={one}" for one in given))
    assert result.code == 2 and "--rename-model" in result.err
