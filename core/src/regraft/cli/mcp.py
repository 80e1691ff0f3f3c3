"""`regraft mcp`."""

import os
import sys
from pathlib import Path
from typing import Annotated

from regraft.cli.common import Exit, fail, open_project, output_failed, say
from regraft.cli.options import Option, ProjectPath
from regraft.report.style import clean


def command(
    path: ProjectPath = Path("."),
    read_only: Annotated[
        bool, Option("--read-only", "Leave out the tools apply, verify and undo.")
    ] = False,
    trust_repo_config: Annotated[
        bool, Option("--trust-repo-config", "Run the verify commands that the project sets now.")
    ] = False,
    replay: Annotated[
        str | None, Option("--replay", "Have the tool verify replay this command too.", "CMD")
    ] = None,
    auto: Annotated[
        bool, Option("--auto", "Have the tool verify find what to replay, confined.")
    ] = False,
) -> int:
    """Serve a coding agent over the Model Context Protocol."""
    if replay is not None and not replay.strip():
        fail("a command cannot be empty")
    root, settings = open_project(path)
    # The SDK is imported late, and by then the agent may have written a module of its name.
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != str(root)]
    from regraft.agents.server.tools import Tools

    try:
        from regraft.agents.server.protocol import serve
    except ImportError as error:
        fail(
            f"the MCP SDK is missing or too old ({error}). "
            "Install it beside regraft: pip install 'mcp>=2.4,<3'"
        )
    say(f"Serving {clean(str(root))} on standard input and output.")
    flags = [*([] if replay is None else [f"--replay={replay}"]), *["--auto"] * auto]
    try:
        serve(Tools(root, settings, trust=trust_repo_config, replay=flags), read_only=read_only)
    except ExceptionGroup as failed:  # Each tool reports its own errors, so this is the stream's.
        if not isinstance(cause := failed.exceptions[0], OSError):
            raise
        output_failed(cause)
    return Exit.OK
