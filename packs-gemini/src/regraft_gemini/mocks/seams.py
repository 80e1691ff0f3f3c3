"""Functions of the project's own in place of those that its tests replace."""

from __future__ import annotations

from regraft.api import Code, edit
from regraft_gemini import mocking
from regraft_gemini.names import short
from regraft_gemini.snippets import helper
from regraft_gemini.work import Held, Work, known_arguments

UPLOAD = '''
def upload_by_content(client: $genai.Client, path: $Any, **config: $Any) -> $types.File:
    """Given a path, google-genai puts its name in a header, and fails unless that is ASCII."""
    if hasattr(path, "read"):
        return client.files.upload(file=path, config=config)
    config["display_name"] = config.get("display_name") or ${os}.path.basename(path)
    config["mime_type"] = config.get("mime_type") or ${mimetypes}.guess_type(path)[0]
    with open(path, "rb") as file:
        return client.files.upload(file=file, config=config)
'''
_UPLOAD = """
def NAME(path: $Any, **config: $Any) -> $types.File:
    return $upload($client, path, **config)
"""
_BY_NAME = """
def NAME(name: $Any) -> $Any:
    return $client.METHOD=getattr(name, "name", name))
"""
_LISTING = """
def NAME() -> $Any:
    yield from $client.METHOD.list()
"""
# The source of each function, and the old parameters that it takes.
FUNCTIONS = {
    "upload_file": (_UPLOAD, ("path", "mime_type", "name", "display_name")),
    "get_file": (_BY_NAME.replace("METHOD", "files.get(name"), ("name",)),
    "delete_file": (_BY_NAME.replace("METHOD", "files.delete(name"), ("name",)),
    "get_model": (_BY_NAME.replace("METHOD", "models.get(model"), ("name",)),
    "list_files": (_LISTING.replace("METHOD", "files"), ()),
    "list_models": (_LISTING.replace("METHOD", "models"), ()),
}


def call_own_function(work: Work, client: Code) -> None:
    site, project = work.site, work.project
    seam = short(site.symbol) or ""
    source, signature = FUNCTIONS[seam]
    known_arguments(site, *signature)
    callee = site.node if site.op == "read" else site.receiver
    if callee is None or (site.via and callee in getattr(site.node, "args", ())):
        raise Held("mock_unsupported", "other code makes the call that a test replaces")
    source = source.replace("NAME", mocking.own_name(project, seam))
    work.add(edit.replace(callee, helper(source, client=client, upload=helper(UPLOAD))))
