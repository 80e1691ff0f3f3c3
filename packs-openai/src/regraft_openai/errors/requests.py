"""What becomes of a request's errors where no old class is named."""

from __future__ import annotations

import re

from regraft.api import Programs, Site, is_pickled, rule
from regraft_openai.client.settings import Settings
from regraft_openai.errors import attributes
from regraft_openai.errors.classes import OpenAIErrors
from regraft_openai.names import METHODS, OPENAI, THIRD_RELEASE
from regraft_openai.results import results

_CUT_OFF = re.compile(r"requests\..*(ChunkedEncodingError|ConnectionError|RequestException)")


@rule(call=METHODS, read=METHODS, also=True)
def caught_without_a_class(site: Site) -> None:
    site.project.decide(OpenAIErrors).rewrite_caught(site)


@rule(call=METHODS, also=True, when=lambda site: is_pickled(site.project, site.node))
def failing_in_a_worker(site: Site) -> None:
    site.add(Settings.at_start(site, attributes.PICKLING))


@rule(call=METHODS, also=True)
def stream_cut_off(site: Site) -> None:
    """That raised an error of `requests`, and now raises the library's own."""
    project, new = site.project, (OPENAI, ".APIConnectionError")
    for loop in site.consumers:
        if loop.op != "iterate" or not project.decide(results).may_stream(loop):
            continue
        handlers = (h for h in project.handlers(loop.node) if any(map(_CUT_OFF.fullmatch, h.names)))
        if classes := next((handler.node.type for handler in handlers), None):
            # A file that loads without the library must not come to need it for this.
            styles = map(project.decide(Programs).import_style, (site.path, project.path(classes)))
            if "plain" in styles:
                site.also_catch(classes, new)
                site.needs_release(THIRD_RELEASE)
            else:
                site.warn("openai_cut_stream")
