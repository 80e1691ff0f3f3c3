"""A PIL image was sent as its file, or else as lossless WebP. The new SDK encodes it afresh.

Where it is sure which of the two an image is, a line or two take the place of the helper.
"""

from __future__ import annotations

import ast
import re

from regraft.api import Origin, Project, edit, last_name, module_of
from regraft_gemini.guards import known_true
from regraft_gemini.prompts.shapes import all_shapes, origins, shape
from regraft_gemini.syntax import conditions
from regraft_gemini.work import Work, fill

_FROM_FILE = """\
$types.Part.from_bytes(data=${pathlib.Path}($x.filename).read_bytes(), \
mime_type=$x.get_format_mimetype())"""
_ENCODE = """\
$buffer = ${io}.BytesIO()
$x.save($buffer, format="webp", lossless=True)"""
_FROM_BUFFER = '$types.Part.from_bytes(data=$buffer.getvalue(), mime_type="image/webp")'
_PATHS = ("os.path.", "pathlib.")
_STREAMS = {"BytesIO", "file_uploader", "camera_input", "open"}
_DELETES = r"remove\(|unlink\(|rmtree\(|Temporary|rename\(|move\("
_FEW = 2  # For more in one file, the helper is shorter.


def convert_inline(work: Work, node: ast.expr) -> bool:
    """False if this part needs the helper."""
    project = work.project
    sources = project.decide(_images_by_file).get(project.path(node), {})
    if node not in sources or None in sources.values() or len(sources) > _FEW:
        return False
    name = project.text(node)
    if sources[node] == "file":
        work.add(edit.replace(node, fill(_FROM_FILE, x=name)))
    else:
        buffer = project.fresh_name(f"{name}_webp", node)
        work.add(
            edit.insert_before(node, fill(_ENCODE, x=name, buffer=buffer)),
            edit.replace(node, fill(_FROM_BUFFER, buffer=buffer)),
        )
    return True


def _images_by_file(project: Project) -> dict[str, dict[ast.AST, str | None]]:
    """The expressions in requests that can hold an image, each with its sure source."""
    found: dict[str, dict[ast.AST, str | None]] = {}
    for call in project.sites:
        if call.op != "call" or call.kind is None or not isinstance(call.node, ast.Call):
            continue
        nodes = [*call.node.args, *(keyword.value for keyword in call.node.keywords)]
        for node in nodes:
            if isinstance(node, (ast.List, ast.Tuple, ast.Dict)):
                nodes += node.values if isinstance(node, ast.Dict) else node.elts
            elif "image" in all_shapes(project, node):
                found.setdefault(call.path, {})[node] = _sure_source(project, node)
    return found


def _sure_source(project: Project, node: ast.expr) -> str | None:
    found = origins(project, node)
    if not isinstance(node, ast.Name) or {shape(project, origin) for origin in found} != {"image"}:
        return None
    if any(origin.is_none for origin in project.origins(node)) and not known_true(node):
        return None
    sources = {_source(project, origin) for origin in found}
    if sources == {"file"}:
        files = {module_of(place) for place in (node, *(origin.node for origin in found))}
        return None if any(re.search(_DELETES, project.text(file)) for file in files) else "file"
    return "memory" if sources == {"memory"} and conditions(node) == [] else None


def _source(project: Project, image: Origin) -> str | None:
    """Whether it is a "file" or in "memory". None if that shows only at run time."""
    call = image.node
    if not isinstance(call, ast.Call):
        return None
    if last_name(call.func) != "open":
        made = ("new", "fromarray", "frombytes", "convert", "resize", "crop", "copy", "rotate")
        return "memory" if last_name(call.func) in made else None
    given = origins(project, call.args[0]) if call.args else []
    if not given:
        return None
    if all(o.form in ("constant", "text") or (o.name or "").startswith(_PATHS) for o in given):
        return "file"
    makers = {last_name(o.node.func) if isinstance(o.node, ast.Call) else "" for o in given}
    return "memory" if makers <= _STREAMS else None
