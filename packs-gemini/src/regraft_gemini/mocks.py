"""Names of the old SDK inside strings: dynamic imports and the targets of patches."""

from __future__ import annotations

from regraft.api import edit
from regraft_gemini.names import OLD
from regraft_gemini.work import Held, Work


def rewrite_string(work: Work) -> None:
    site = work.site
    if site.symbol == OLD and site.member in ("import_module", "find_spec"):
        work.add(edit.replace(site.node, '"google.genai"'))
        return
    raise Held("mock_unsupported")
