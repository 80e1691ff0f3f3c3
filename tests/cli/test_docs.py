"""The manual is run: each `$ regraft` line of a page, in order, in one small project."""

import re
import shlex

import pytest
import yaml

from regraft.settings import load_settings
from regraft.settings_schema import SettingsFile
from tests.cli import snapshots
from tests.cli.harness import REPOSITORY, commit, write

PROJECT = {
    "pages.py": 'import PyPDF2\n\nPyPDF2.PdfFileReader("report.pdf")\n',
    "download.py": 'import requests\n\nrequests.get("a")\nrequests.get("b")\n',
    "requirements.txt": "PyPDF2>=1.26\n",
    "repositories.txt": ".\n",
}


def page(name):
    return (REPOSITORY / "docs" / f"{name}.md").read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


@pytest.mark.parametrize("name", ["guide", "commands", "ci", "fleet", "agents"])
def test_commands_run_and_print_what_is_shown(regraft, tmp_path, monkeypatch, name):
    root = commit(write(tmp_path / "p", PROJECT))
    monkeypatch.chdir(root)
    steps = re.findall(r"^(?:\$ |```python\n# )(.*)\n((?:(?!\$ |```).*\n)*)", page(name), re.M)
    assert steps
    for line, shown in steps:
        if line.endswith(".py"):
            commit(write(root, {line: f"# {line}\n{shown}"}))
            continue
        program, *args = shlex.split(line)
        result = regraft(*args)
        assert program == "regraft" and result.code in (0, 4), result.err
        printed = [text.rstrip() for text in (result.out + result.err).splitlines()]
        wanted = re.escape(shown).replace(re.escape("..."), "(?s:.*?)")
        assert re.fullmatch(wanted or "(?s).*", "\n".join(printed) + "\n"), (line, printed)


def test_every_flag_is_on_some_page():
    manual = "".join(path.read_text("utf-8") for path in (REPOSITORY / "docs").glob("*.md"))
    parameters = (p for command in snapshots.commands().values() for p in command.params)
    flags = {flag for parameter in parameters for flag in parameter.opts if flag.startswith("--")}
    assert {flag for flag in flags if not re.search(rf"{flag}(?![\w-])", manual)} == set()


def test_the_settings_page_has_every_key_and_its_examples_load(toy_packs, tmp_path):
    keys = set()
    for name, field in SettingsFile.model_fields.items():
        inner = getattr(field.annotation, "model_fields", None)
        keys |= {f"{name}.{key}" for key in inner} if inner else {name}
    table = page("settings").partition("## Keys")[2].partition("## Trust")[0]
    assert set(re.findall(r"^\| `([a-z_.]+?)(?:\.ID\.OPTION)?`", table, re.M)) == keys

    write(tmp_path, {block.split()[1]: block for block in blocks("settings", "toml")})
    settings = load_settings(tmp_path, tmp_path / "config.toml")
    assert settings.project_verify.commands and settings.model.endpoint


def test_the_ci_page_has_every_input_of_the_action():
    action = yaml.safe_load((REPOSITORY / "action.yml").read_text())
    assert all(f"`{name}`" in page("ci") for name in (*action["inputs"], *action["outputs"]))


def test_every_link_between_pages_leads_somewhere():
    def prose(path):
        return re.sub(r"(?ms)^```.*?^```", "", path.read_text("utf-8"))

    def anchors(path):
        titles = re.findall(r"(?m)^#+ (.*)", prose(path))
        return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}

    broken = []
    for path in [*REPOSITORY.glob("*.md"), *(REPOSITORY / "docs").rglob("*.md")]:
        text = re.sub(r"`[^`\n]*`", "", prose(path))
        for file, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", text):
            target = path.parent / file if file else path
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{path.name}: {file}#{anchor}")
    assert broken == []
