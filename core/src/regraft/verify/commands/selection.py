"""Choose the commands to run. Only those that the user wrote run without being asked for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from regraft.runs.folder import Run
from regraft.settings import Settings


class Selection(NamedTuple):
    commands: list[str]
    remembered: list[str]  # The user's own, which a later `verify` may run unasked.
    skipped: list[str]  # Those that need --trust-repo-config.


def select_commands(
    given: Sequence[str], settings: Settings, run: Run | None, *, trust: bool
) -> Selection:
    if given:
        return Selection(_distinct(given), _distinct(given), [])
    recorded = run.record["commands"] if run else []
    mine = run is not None and run.mine
    own = _distinct((recorded if mine else []) or settings.user_verify.commands)
    foreign = [*([] if mine else recorded), *settings.project_verify.commands]
    others = [command for command in _distinct(foreign) if command not in own]
    vouched = settings.project_verify.commands if settings.project_trusted else ()
    skipped = [command for command in others if not trust and command not in vouched]
    return Selection([*own, *(c for c in others if c not in skipped)], own, skipped)


def _distinct(commands: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(commands))
