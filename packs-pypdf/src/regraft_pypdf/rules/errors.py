"""Keeps the failures that a program handles."""

import ast
from sys import stdlib_module_names

from regraft.api import (
    Hold,
    Site,
    assigned_to,
    call_taking,
    code,
    edit,
    literal,
    parent,
    rule,
    statement_of,
)
from regraft_pypdf.members import PAGE_NUMBER, WRITERS, before_3, may_be_1, of_writer, pinned, spelt

_READ_ERRORS = ("BaseException", "Exception", "PyPdfError", "PdfReadError", "PdfStreamError")


def was_strict(maker: Site) -> bool:
    """Whether it calls a class, or the `__init__` of one, that was strict by default."""
    classes = maker.producers if maker.member == "__init__" else [maker]
    return any(".PdfFile" in (found.symbol or "") for found in classes)


def is_guarded(site: Site) -> bool:
    """Whether a read error raised here would be caught."""
    return site.project.catches(site.node, *_READ_ERRORS)


def strictness(maker: Site) -> set[bool]:
    """What `strict` can be for a reader or a merger whose errors are caught."""
    given = maker.arguments(["strict"] if maker.makes == "merger" else ["stream", "strict"])
    if (flag := given.get("strict")) is None:
        return {was_strict(maker)}
    constant = maker.project.constant(flag)
    return {bool(constant.value)} if constant else {True, False}


@rule("errors", call="PyPDF2.{PdfReader,PdfFileReader}", also=True)
def stream_errors_caught_first(site: Site) -> None:
    """A handler of PdfStreamError would now take the errors which went to a later one."""
    if False in strictness(site) and site.project.mentioning("PdfStreamError"):
        caught = [c for c in site.project.catchers(site.node) if c.takes(*_READ_ERRORS)]
        if caught[1:] and not caught[0].takes(*_READ_ERRORS[:-1]):
            message = "pypdf raises PdfStreamError for a file that is cut off or no PDF"
            raise Hold("error_tested_differs", message, cause=caught[0].node, rule="errors")


@rule(catch="PyPDF2.*", also=True)
def raised_by_another_package(site: Site) -> None:
    """A project that opens no file itself gets the error from a package that still has PyPDF2."""
    if not site.project.sites_for(use="PyPDF2*.Pdf*{Reader,Writer,Merger}"):
        for call in (n for n in ast.walk(statement_of(site.node)) if isinstance(n, ast.Call)):
            package = (site.project.name(call.func) or "PyPDF2").partition(".")[0]
            if package not in ("PyPDF2", *stdlib_module_names) and not site.project.callees(call):
                raise Hold("error_tested_differs", f"it comes from {package}", rule="errors")


@rule("errors", call=["PyPDF2.PdfFileReader", "reader.__init__"], also=True)
def stay_strict(site: Site) -> None:
    arguments = site.arguments(["stream", "strict", "third"])
    if third := arguments.get("third"):
        # It is dropped as `warndest`, but from 2.0 is the password.
        is_stream = all(o.is_none or o.form == "name" for o in site.project.origins(third))
        if not was_strict(site) or not (is_stream or (pinned(site) or (2,))[0] == 1):
            raise Hold("unsupported_argument", "it is `warndest` or `password`", cause=third)
    if not was_strict(site) or arguments.get("strict") or arguments.extra or arguments.mappings:
        return
    reads = (site, *(use for use in site.consumers if use.op in ("call", "read")))
    if site.via or not any(map(is_guarded, reads)):
        site.warn("damaged_files_are_repaired")
        return
    site.add(edit.add_item(site.node, "strict=True"))
    site.warn("strict_checks_differ")
    site.rule = "errors"


@rule(call="PyPDF2.Pdf{,File}Reader", when=lambda s: may_be_1(s) and before_3(s), also=True)
def encryption_is_handled(site: Site) -> None:
    """1.x could tell that a file has AES-256. pypdf alone cannot open it, and says so otherwise."""
    is_tested = any(use.member in spelt("isEncrypted") for use in site.consumers)
    if is_tested or site.project.catches(site.node, "PdfReadError", broadly=False):
        site.needs("cryptography")


@rule("errors", call="PyPDF2.PdfFileMerger", also=True)
def merger_was_strict(site: Site) -> None:
    appends = (use for use in site.consumers if use.kind in WRITERS and use.op == "call")
    if not site.arguments(["strict"]).get("strict") and not any(map(is_guarded, appends)):
        site.warn("damaged_files_are_repaired")


@rule("errors", call="reader.decrypt", when=may_be_1, also=True)
def decrypt(site: Site) -> None:
    """1.x raised NotImplementedError for AES, and KeyError for a file that is not encrypted."""
    for catcher in site.project.catchers(site.node):
        if catcher.takes("NotImplementedError"):
            raise Hold("error_tested_differs", cause=catcher.node, rule="errors")
    _catch_too(site, "KeyError", "${pypdf.errors.PdfReadError}", "PdfReadError", "PyPdfError")


@rule("errors", call="reader.decrypt", when=lambda s: may_be_1(s) and before_3(s), also=True)
def password_kind_tested(site: Site) -> None:
    tests = (test for test in _contexts(site) if isinstance(test, ast.Compare))
    equal = [literal(t.comparators[0]) for t in tests if isinstance(t.ops[0], (ast.Eq, ast.NotEq))]
    if (1 in equal) != (2 in equal):
        raise Hold("password_kind_differs")


def _contexts(site: Site) -> list[ast.AST | None]:
    return [*map(parent, (site.node, *site.project.reaches(site.node)))]


@rule("errors", call=of_writer(["addMetadata", "add_metadata"]), also=True)
@rule("errors", call="reader.getFormTextFields", when=may_be_1, also=True)
def type_error_caught(site: Site) -> None:
    """It was raised for metadata that is not text, and by 1.26 for a file with no form."""
    for catcher in site.project.catchers(site.node):
        if catcher.takes("TypeError") and catcher.distance == 0:
            message, advice = "pypdf raises no TypeError here", "Test for that case yourself."
            raise Hold("error_tested_differs", message, advice, catcher.node, "errors")


@rule("errors", read="PyPDF2.*.PdfReadWarning", when=may_be_1, also=True)
def warning_made_an_error(site: Site) -> None:
    if "error" in map(literal, ast.walk(call_taking(site.node) or site.node)):
        raise Hold("error_tested_differs", "pypdf logs this damage, so no filter can raise it")


@rule("errors", call="page.{rotateClockwise,rotateCounterClockwise}", also=True)
def odd_angle(site: Site) -> None:
    """1.26 asserted that the angle is a multiple of 90."""
    _catch_too(site, "AssertionError", "ValueError", "ValueError")


def _catch_too(site: Site, old: str, template: str, *takers: str) -> None:
    """Add pypdf's error to the handler of the old one. `takers` are the classes that catch it."""
    near = [c for c in site.project.catchers(site.node) if c.is_broad or c.takes(old, *takers)]
    if not any(catcher.takes(old) for catcher in near) or near[0].is_broad:
        return
    if near[0].takes(old) and near[0].takes(*takers):
        return
    if near[1:] or (caught := getattr(near[0].node, "type", None)) is None:
        raise Hold("error_tested_differs", cause=near[0].node, rule="errors")
    site.rule = "errors"
    site.also_catch(caught, code(template))


@rule("errors", call=[f"reader.{member}" for member in PAGE_NUMBER], also=True)
def unknown_page(site: Site) -> None:
    """The number of a page that is not in the file was -1."""
    # A program looks up its own pages, but a file's outline may well point nowhere.
    acts = (ast.Compare,) if "estination" not in (site.member or "") else (ast.Compare, ast.BinOp)
    if not any(isinstance(context, acts) for context in _contexts(site)):
        site.warn("unknown_page_is_none")
        return
    site.rule = "errors"
    if isinstance(target := assigned_to(site.node), ast.Name) and not site.via:
        site.add(edit.insert_after(site.node, f"if {target.id} is None:\n    {target.id} = -1"))
    else:
        name = site.project.fresh_name("number", site.node)
        site.wrap(site.node, "-1 if ($name := $x) is None else $name", name=name)
