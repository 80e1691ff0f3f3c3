"""A standard stream that is closed or full gives no traceback."""

import os
import subprocess
import sys

import pytest

from tests.cli.harness import HELD, write

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")

# Each with the exit code that it has when its output can be written.
COMMANDS = {
    "fix": 4,
    "fix --apply --json": 4,
    "scan": 0,
    "triage": 0,
    "packs": 0,
    "explain tree_dirty": 0,
    "--version": 0,
    "fix --help": 0,
}


def run(root, words, redirect):
    command = ["sh", "-c", f'"$0" -m regraft {words} {redirect}', sys.executable]
    return subprocess.run(command, cwd=root, stderr=subprocess.PIPE, text=True)


@pytest.mark.parametrize("words", COMMANDS)
def test_a_closed_output_changes_no_exit_code(toy_packs, tmp_path, words):
    done = run(write(tmp_path / "p", HELD), words, "<&- >&-")
    assert (done.returncode, "Traceback" in done.stderr) == (COMMANDS[words], False)


@pytest.mark.parametrize("words", COMMANDS)
def test_a_full_output_is_an_error_in_one_line(toy_packs, tmp_path, words):
    done = run(write(tmp_path / "p", HELD), words, ">/dev/full")
    assert done.returncode == 2
    assert done.stderr == "error: cannot write to standard output: No space left on device\n"


def test_the_mcp_server_with_a_full_output(toy_packs, tmp_path):
    (tmp_path / "in").write_text('{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n')
    done = run(tmp_path, "mcp", "<in >/dev/full")
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)


def test_wrong_usage_with_a_full_standard_error(tmp_path):
    assert run(tmp_path, "--bogus", "2>/dev/full").returncode == 2


@pytest.mark.parametrize("redirect", ["2>&-", "2>/dev/full"])
def test_the_diff_is_printed_without_standard_error(toy_packs, tmp_path, redirect):
    assert run(write(tmp_path / "p", HELD), "fix", f">../out {redirect}").returncode == 4
    assert "+import acme_new" in (tmp_path / "out").read_text()
