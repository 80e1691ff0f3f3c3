"""Names and metadata keys need their slash. PyPDF2 wrote a broken entry, and pypdf raises."""

from __future__ import annotations

import ast

from regraft.api import Edit, Refusal, Rewrite, Site, code, edit, literal
from regraft_pypdf.lineage import first_argument

_SLASHED = '{"/" + $key.lstrip("/"): $value for $key, $value in $given.items()}'


def add_slashes(site: Site) -> Rewrite | None:
    project, given = site.project, first_argument(site, "infos")
    if given is None:
        return None
    if isinstance(given, ast.Dict) and all(isinstance(key, ast.Constant) for key in given.keys):
        bare = [key for key in given.keys if key and _is_bare(getattr(key, "value", None))]
        return Rewrite([_with_slash(site, key) for key in bare])
    origins = [o for o in project.origins(given) if o.form != "old" and not o.is_none]
    keys = {key for origin in origins for key in project.entries(origin)}
    if any(map(_is_bare, keys)) or any(
        isinstance(origin.node, ast.arg) and origin.form == "dict" for origin in origins
    ):
        # The dictionary may have other readers, so it keeps its own keys.
        key, value = (project.fresh_name(name, given) for name in ("key", "value"))
        return Rewrite(edit.replace(given, code(_SLASHED, key=key, value=value, given=given)))
    if ... in keys or any(origin.form != "dict" for origin in origins):
        return Rewrite(warnings=["metadata_keys_need_a_slash"])
    return None


def slash_name(site: Site) -> Rewrite | Refusal | None:
    """`NameObject("Yes")`, which pypdf refuses to write."""
    given = first_argument(site, "name")
    word = literal(given)
    if given is None or not _is_bare(word):
        return None
    if not str(word).isidentifier() or word in ("true", "false", "null"):
        return Refusal("unsupported_argument", "pypdf writes only names that start with a slash")
    return Rewrite(_with_slash(site, given), rule="objects")


def _is_bare(key: object) -> bool:
    return isinstance(key, str) and not key.startswith("/")


def _with_slash(site: Site, key: ast.expr) -> Edit:
    text = site.project.text(key)
    start = site.project.span(key)[0] + len(text) - len(text.lstrip("rRuU").lstrip("'\""))
    return edit.replace_text(key, start, start, "/")
