"""Follow the tutorials outside the checkout, then install the example packs beside its result."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from uv import find_uv_bin

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"(?:^(Create|Append to) `([^`]+)`:\n\n)?^```(\w+)\n(.*?)^```", re.M | re.S)
PAGES = ("writing-a-pack.md", "writing-a-python-rule.md")
MARK = "=== next step ==="

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name == "nt", reason="the tutorial's commands are for a POSIX shell"),
]


def steps(page):
    """Each shell command of the page, with the output that the page shows for it."""
    for verb, path, language, body in BLOCK.findall(page):
        if verb:
            redirect = ">" if verb == "Create" else ">>"
            yield (
                f"mkdir -p {Path(path).parent}; printf %s {shlex.quote(body)} {redirect} {path}",
                "",
            )
            continue
        assert language == "console", "a block that is neither a file nor a session is untested"
        for session in re.split(r"^\$ ", body, flags=re.M)[1:]:
            yield session.partition("\n")[::2]


def shell(script, folder):
    uv_alone = folder.parent / "tools"
    if not uv_alone.exists():
        uv_alone.mkdir()
        (uv_alone / "uv").symlink_to(find_uv_bin())
    inherited = {k: v for k, v in os.environ.items() if k not in ("VIRTUAL_ENV", "PYTHONPATH")}
    variables = {"REGRAFT": str(ROOT), "PATH": f"{uv_alone}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        ["sh", "-ec", script], cwd=folder, env=inherited | variables, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def follow(names, folder):
    folder.mkdir()
    pages = "".join((ROOT / "docs" / name).read_text("utf-8") for name in names)
    commands, shown = zip(*steps(pages), strict=True)
    printed = shell(f"\necho '{MARK}'\n".join(commands), folder).split(f"{MARK}\n")
    return folder, list(zip(commands, shown, printed, strict=True))


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    return follow(PAGES, tmp_path_factory.mktemp("tutorial") / "empty")


def test_each_command_prints_what_the_tutorial_shows(followed):
    check_output(followed[1])


def test_the_tutorial_for_drafts_ends_with_an_installed_pack(tmp_path):
    check_output(follow(["drafting-a-pack.md"], tmp_path / "empty")[1])


def check_output(steps):
    for command, shown, printed in steps:
        pattern = "(?:.*\n)*".join(map(re.escape, shown.split("...\n")))
        assert re.fullmatch(pattern, printed), f"$ {command}\n{printed}"


def test_example_packs_install_pass_and_run(followed):
    folder = followed[0]
    source = "import flask_restplus\n\n\ndef now():\n    import time\n\n    return time.time()\n"
    app = folder / "service" / "app.py"
    app.parent.mkdir()
    app.write_text(source)

    def run(script):
        return shell(f". .venv/bin/activate\n{script}", folder)

    run(
        'uv pip install --quiet "$REGRAFT"/docs/examples/*\n'
        "for pack in restx hoist-imports; do\n"
        "regraft pack validate $pack; regraft pack test $pack; done"
    )
    unnamed = run("regraft fix service")
    assert "+import flask_restx" in unnamed and "+import time" not in unnamed
    run("regraft fix service --pack hoist-imports --apply --allow-dirty")
    assert (
        app.read_text()
        == "import flask_restplus\nimport time\n\n\ndef now():\n    return time.time()\n"
    )
    run("regraft undo service")
    assert app.read_text() == source
