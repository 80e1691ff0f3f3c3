"""Tests of a project that would fail, or reach the service, if it were migrated around them."""

from pathlib import Path

import pytest

import regraft_openai
from regraft.packs.pack import load_pack
from regraft.plan.build import plan_files
from regraft.settings import Settings

PACK = load_pack(Path(regraft_openai.__file__).parent)
PROGRAM = b"""import openai
def ask():
    return openai.Completion.create(engine="e", prompt="p")["choices"][0]["text"]
def hear(file):
    return openai.Audio.transcribe("whisper-1", file)["text"]
"""
HEAD = "import sys, bot, openai, pytest\nfrom unittest.mock import Mock, patch\n"
PATCHED = 'with patch("openai.Completion.create") as m: '


def plan(*lines):
    test = HEAD + "def test_it(unknown):\n" + "".join(f"    {line}\n" for line in lines)
    return plan_files({"bot.py": PROGRAM, "test_bot.py": test.encode()}, [PACK], Settings())


def holds(*lines):
    return {finding.reason for finding in plan(*lines).findings} - {None, "group_held"}


@pytest.mark.parametrize(
    "lines",
    [
        ['target = "bot.openai.Completion.create"', "patch(target).start()"],
        ['patch(f"{bot.__name__}.openai").start()'],
        ['patch("%s.openai.Completion" % unknown).start()'],
        ['patch.object(unknown, "openai").start()'],
        ['patch.object(unknown.openai.Completion, "create").start()'],
        ["m = Mock()", "m.Completion.create.return_value = 1", "sys.modules.update(openai=m)"],
        ['patch("bot.openai", **{"Completion.create.return_value": 1}).start()'],
        ['patch("bot.openai", Mock(Completion=unknown)).start()'],
        ['patch("openai.Completion.create", classmethod(unknown)).start()'],
        [PATCHED + "m.assert_called_with(**unknown)"],
        ['with patch("openai.Audio.transcribe") as m: assert m.call_args[0][0]'],
    ],
)
def test_a_fake_that_would_miss_is_held(lines):
    assert "openai_mock" in holds(*lines)


@pytest.mark.parametrize(
    "lines",
    [
        [PATCHED + 'm.side_effect = openai.error.Timeout("slow")', 'assert "slow" in bot.ask()'],
        ["openai.api_key = None", "pytest.raises(openai.error.AuthenticationError, bot.ask)"],
    ],
)
def test_an_expected_error_that_changes_is_held(lines):
    assert "openai_error_class" in holds(*lines)


@pytest.mark.parametrize(
    "lines",
    [
        ['provider = "openai"', 'patch.object(bot, "PROVIDER", provider).start()'],
        ['patch(f"{bot.__name__}.ask").start()'],
        [PATCHED + 'm.side_effect = openai.error.Timeout("slow")'],
    ],
)
def test_a_likeness_holds_nothing(lines):
    assert not holds(*lines)


@pytest.mark.parametrize(
    "line",
    [
        PATCHED + "m().__getitem__.return_value = []",
        PATCHED + "m.return_value = {}",
        PATCHED + 'r = {"choices": []}; m.return_value = r; r["choices"].append(1)',
    ],
)
def test_a_reply_that_cannot_be_converted_is_left_as_it_is(line):
    changes = {change.path: change.after for change in plan(line).changes}
    assert b"return as_record(" in changes["bot.py"]
    assert b"construct" not in changes["test_bot.py"]
