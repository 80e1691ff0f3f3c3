"""What becomes of a request's errors where no old class is named."""

from __future__ import annotations

import ast

from regraft.api import (
    Hold,
    Programs,
    Project,
    Site,
    caught_errors,
    edit,
    is_pickled,
    rule,
    text_of,
)
from regraft_openai.client.preamble import placed
from regraft_openai.errors import attributes
from regraft_openai.names import METHODS, OPENAI, THIRD_RELEASE
from regraft_openai.results import results

_CUT_OFF = ("ChunkedEncodingError", "ConnectionError", "RequestException")
# The classes whose name, as `type(error).__name__` gives it, is now another.
_RENAMED = (
    *("APIError", "InvalidRequestError", "PermissionError", "TryAgain", "Timeout"),
    *("ServiceUnavailableError", "InvalidAPIType", "SignatureVerificationError"),
)


@rule(call=METHODS, also=True)
def class_name_test(site: Site) -> None:
    """A handler that compares `type(error).__name__` with a string would take another branch."""
    spelt = site.project.decide(_quoted_classes)
    for handler in site.project.handlers(site.node) if spelt else ():
        nodes = list(ast.walk(handler.node))
        test = next((node for node in nodes if text_of(node) in spelt), None)
        if test and any(getattr(node, "attr", "") == "__name__" for node in nodes):
            message = "This compares the name of an error class that has been renamed or widened."
            raise Hold("openai_error_class", message, "Use `isinstance`.", test, "errors")


def _quoted_classes(project: Project) -> list[str]:
    """Those that some file has in a string, unless the project has a class of that name itself."""
    quoted = (n for n in _RENAMED if project.mentioning(f'"{n}"') or project.mentioning(f"'{n}'"))
    return [n for n in quoted if not any(project.mentioning(f"class {n}{end}") for end in "(:")]


@rule(call=METHODS, read=METHODS, also=True)
def caught_without_a_class(site: Site) -> None:
    """Old attributes are also read under `except Exception`, and in a retry policy's callbacks."""
    project, errors = site.project, attributes.in_retry_policy(site)
    for catcher in project.catchers(site.node):
        if isinstance(catcher.node, ast.expr):
            errors += caught_errors(project, catcher.node)
        elif isinstance(catcher.node, ast.ExceptHandler) and catcher.is_broad:
            is_typed = project.sites_at(catcher.node)
            errors += [] if is_typed else caught_errors(project, catcher.node)
    # `gather(return_exceptions=True)` hands the errors on among the results.
    mixed = (c for c in site.consumers if any(o.name == "builtins.Exception" for o in c.others))
    errors += (found.receiver for found in mixed if found.receiver)
    site.add(edit for error in errors for edit in attributes.on_untyped(project, error))


@rule(call=METHODS, also=True, when=lambda site: is_pickled(site.project, site.node))
def failing_in_a_worker(site: Site) -> None:
    site.add(placed(site, attributes.PICKLING))


@rule(call=METHODS, also=True)
def stream_cut_off(site: Site) -> None:
    """That raised an error of `requests`, and now raises the library's own."""
    project, new = site.project, (OPENAI, ".APIConnectionError")
    for loop in site.consumers:
        if loop.op != "iterate" or not project.decide(results).may_stream(loop):
            continue
        for handler in project.handlers(loop.node):
            takes = any(n.startswith("requests.") and n.endswith(_CUT_OFF) for n in handler.names)
            if not takes or (classes := handler.node.type) is None:
                continue
            # A file that loads without the library must not come to need it for this.
            styles = map(project.decide(Programs).import_style, (site.path, project.path(classes)))
            if "plain" not in styles:
                site.warn("openai_cut_stream")
                break
            if isinstance(classes, ast.Tuple):
                site.add(edit.add_item(classes, new))
            else:
                site.wrap(
                    classes, "($x, $new)" if project.name(classes) else "(*$x, $new)", new=new
                )
            site.needs_release(THIRD_RELEASE)
            break
