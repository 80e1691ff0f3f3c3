"""How the old SDK was given its key."""

from __future__ import annotations

from regraft.api import Keys, Project, Setup, text_of
from regraft_gemini.names import FUNCTIONS, old
from regraft_gemini.rules import mocking


class GeminiKeys(Keys):
    setup = old("configure")
    requests = ("model", *old(*FUNCTIONS))
    variables = ("GEMINI_API_KEY", "GOOGLE_API_KEY")
    ignored = ("transport", "client_info")

    def can_be_deferred(self, setup: Setup) -> bool:
        is_watched = setup.key and any(map(text_of, mocking.tests_naming(self.project, "getenv")))
        return super().can_be_deferred(setup) and not is_watched


def keys_of(project: Project) -> GeminiKeys:
    return project.decide(GeminiKeys)
