"""The releases that some edits need, beyond the lowest in pack.yaml."""

from __future__ import annotations

from regraft.api import Project
from regraft_openai.settings.replies import needs_check
from regraft_openai.settings.survey import Survey

# 1.x cannot build the module client without a key, even to patch it. It also sends an Azure key
# as a bearer token, and takes an error raised by a response hook for a lost connection.
SECOND = "2.48.0"
# 2.x runs on httpx, not httpx2, and lets its errors out of a stream that is cut off.
THIRD = "3.76.1"


def for_calls(project: Project) -> str | None:
    survey = project.decide(Survey)
    azure_key = survey.mode != "plain" and not survey.uses_token
    return SECOND if azure_key or project.decide(needs_check) else None
