"""Names of the old SDK inside strings: dynamic imports, `sys.modules` and patch targets."""

from __future__ import annotations

import ast

from regraft.api import Site, call_taking, parent
from regraft_gemini.mocks import fakes, modules, patches, reach
from regraft_gemini.mocks.timing import check_import_order
from regraft_gemini.names import OLD, short
from regraft_gemini.work import Held, Work

_NEW_MODULES = {OLD: "google.genai", f"{OLD}.types": "google.genai.types"}


def rewrite_string(work: Work) -> None:
    site = work.site
    if site.symbol is None:
        return  # A patch of a model or of its method, which our class has too.
    if not reach.is_patch(site):
        _rename_module(work)
    elif site.symbol == OLD:
        modules.rewrite_module_patch(work)
    elif reach.seam_of(site) in reach.SEAMS:
        _rewrite_patch(work)
    else:
        name = short(site.symbol)
        raise Held("mock_unsupported", f"`{name}` is replaced by a mock, and is no longer called")


def _rename_module(work: Work) -> None:
    site = work.site
    call = call_taking(site.node)
    # `__import__` gives the package `google`, whose attribute is then read by name.
    gives_package = site.member == "__import__" and call and not isinstance(parent(call), ast.Expr)
    if site.member == "sys.modules":
        work.joins += [s for s in work.project.sites if s.op == "call" and short(s.symbol)]
    if site.symbol not in _NEW_MODULES or gives_package:
        raise Held("mock_unsupported" if site.member == "sys.modules" else "usage_unmapped")
    patches.respell(work, site.node, _NEW_MODULES[site.symbol])
    if reach.installs_a_fake(site):
        modules.rewrite_fake_module(work)


def _rewrite_patch(work: Work) -> None:
    """A patch of one function, of the model class, or of one of its methods."""
    site, seam = work.site, reach.seam_of(work.site)
    method = (short(site.symbol) or "").removeprefix(seam)
    if method and not reach.is_method(method[1:]):
        raise Held("mock_unsupported", f"`{method[1:]}` is replaced by a mock")
    calls = fakes.seam_calls(site)
    if not calls:
        if fakes.watches(site, seam) and (seam == "configure" or _is_checked(site)):
            raise Held("mock_unsupported", "the test checks a call that is no longer made")
        # The patch only kept the test off the network.
        patches.retarget(work, "google.genai.Client")
        return
    if not method:
        check_import_order(site, calls)
    work.joins += calls
    first, *others = {patches.target_of(site, call) + method: call.path for call in calls}.items()
    patches.retarget(work, first[0], None if method else first[1])
    shared = patches.holder_of(site)
    if others and shared is None and (fakes.watches(site, seam) or site.arguments().named):
        raise Held("mock_unsupported", "one mock stands in for the calls of several modules")
    patches.patch_too(work, patches.patch_call(site), [(target, shared) for target, _ in others])


def _is_checked(site: Site) -> bool:
    return any((use.member or "").startswith(("assert_called", "call")) for use in site.consumers)
