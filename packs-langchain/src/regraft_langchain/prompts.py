"""Templates, whose variables can no longer be followed by an attribute or an index."""

from __future__ import annotations

import ast
import string
from contextlib import suppress

from regraft.api import Hold, Site, ancestors, keywords_of, rule, text_of


@rule("prompts", read="template.lookup")
def lookup_in_a_template(site: Site) -> None:
    project, names = site.project, list[str]()
    with suppress(ValueError):
        names = [name or "" for _, name, _, _ in string.Formatter().parse(text_of(site.node) or "")]
    if not any("." in name or "[" in name for name in names):
        return
    for place in (site.node, *project.reaches(site.node)):
        call = next((node for node in ancestors(place) if isinstance(node, ast.Call)), None)
        if call is None or place in ast.walk(call.func):
            continue
        maker = project.name(call.func) or ""
        has_own_format = "template_format" in keywords_of(call)
        if maker.startswith("langchain") and "PromptTemplate" in maker and not has_own_format:
            raise Hold("lookup_in_a_template")
