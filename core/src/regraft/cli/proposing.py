"""The model's half of `regraft fix --model`."""

from __future__ import annotations

import os
import sys
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlsplit

from regraft.agents.proposals.endpoint import Endpoint
from regraft.agents.proposals.proposer import Proposer
from regraft.cli.common import emit, fail, say
from regraft.plan.survey import Survey
from regraft.report.document import to_json
from regraft.report.style import Style, clean, count
from regraft.settings import Settings, user_settings_path

FORMAT = 1


class ModelRequest(NamedTuple):
    model: str
    url: str | None
    key_variable: str | None
    helpers: bool
    partial: bool

    def show_context(self, result: Survey, settings: Settings, *, json: bool) -> None:
        asked = self._proposer(result, settings).questions
        if json:
            emit(to_json({"format": FORMAT, "requests": [q.request(self.model) for q in asked]}))
        for number, question in enumerate(() if json else asked, 1):
            for message in question.request(self.model)["messages"]:
                emit(f"=== request {number}, {message['role']}\n{message['content']}\n\n")
        say(f"Nothing was sent. Without --show-context: {count(len(asked), 'request')}.")

    def propose(self, result: Survey, settings: Settings, *, apply: bool, accept: bool) -> Survey:
        """A dry run shows the model's edits; an apply writes them only if they are accepted."""
        endpoint, style = self.endpoint(settings), Style.of(sys.stderr)
        written, unwritten, groups = self._proposer(result, settings).propose(
            self.model, endpoint, lambda step: say(style.faint(clean(step)))
        )
        if accept or not groups:
            return result._replace(plan=written)
        if apply:
            return result._replace(plan=unwritten)
        notices = (*written.notices[:-1], unwritten.notices[-1])
        return result._replace(plan=replace(written, notices=notices))

    def endpoint(self, settings: Settings) -> Endpoint:
        own = settings.model
        url = self.url or own.endpoint
        if not url:
            fail(f"--model needs --model-endpoint URL, or model.endpoint in {user_settings_path()}")
        try:
            parts = urlsplit(url)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable or "@" in parts.netloc:
            fail("the model's endpoint must be an http:// or https:// address with no password")
        # The key in the settings belongs to the endpoint in the settings.
        variable = self.key_variable or (own.api_key_env if url == own.endpoint else None)
        if variable and not (variable.isidentifier() and os.environ.get(variable, "").strip()):
            fail(f"the model's key must be in an environment variable, and {variable} is not set")
        return Endpoint(url, os.environ[variable].strip() if variable else None, own.timeout)

    def _proposer(self, result: Survey, settings: Settings) -> Proposer:
        return Proposer(result, settings, helpers=self.helpers, partial=self.partial)
