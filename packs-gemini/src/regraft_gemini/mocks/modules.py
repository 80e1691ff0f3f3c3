"""A mock of the whole old module becomes one for each of the names that it stood in for."""

from __future__ import annotations

import ast
from itertools import takewhile

from regraft.api import (
    Programs,
    Project,
    Site,
    assigned_to,
    block_of,
    contains,
    edit,
    function_of,
    literal,
    module_of,
    start_of,
    statement_of,
)
from regraft_gemini.failures.statuses import class_name
from regraft_gemini.mocks import fakes, patches, reach
from regraft_gemini.mocks.fakes import Fake
from regraft_gemini.mocks.reach import MODEL
from regraft_gemini.mocks.timing import check_import_order, imports_of
from regraft_gemini.names import OLD, short
from regraft_gemini.work import Held, Work

_OWN_MEMBERS = ("reset_mock", "__spec__", "__path__", "__version__", "__name__")


def _read(work: Work) -> tuple[Fake, dict[str, Site]]:
    """The mock, and a call for each of its new targets, the model class first."""
    site = work.site
    fake = fakes.fake_of(site)
    if fake is None:
        raise Held("mock_unsupported", "the object that replaces the module cannot be followed")
    for member in fake.members:
        if (name := fakes.member_name(member)) not in (*reach.SEAMS, *_OWN_MEMBERS):
            raise Held("mock_unsupported", f"the mock stands in for `{name}`", cause=member)
    if fakes.is_lost(site):
        raise Held("mock_unsupported", "the mock of the module cannot be followed")
    calls = sorted(fakes.seam_calls(site), key=lambda call: reach.seam_of(call) != MODEL)
    for call in calls:
        if short(call.symbol) not in reach.SEAMS:
            raise Held("mock_unsupported", f"the mock stands in for `{short(call.symbol)}`")
    if fakes.watches(site, "configure") and "configure" not in map(reach.seam_of, calls):
        raise Held("mock_unsupported", "the test checks a call that is no longer made")
    check_import_order(site, calls)
    work.joins += calls
    return fake, {patches.target_of(site, call): call for call in calls}


def rewrite_module_patch(work: Work) -> None:
    site = work.site
    if _hides_an_optional_import(site):
        return
    fake, targets = _read(work)
    if not targets:
        if not all(map(fakes.is_idle, fake.members)):
            raise Held("mock_unsupported", "the test checks a call that is no longer made")
        patches.retarget(work, "google.genai.Client")
        return
    (target, call), *others = targets.items()
    patches.retarget(work, target, call.path)
    if (value := fakes.replacement(site)) is None:
        _split_own_mock(work, fake, reach.seam_of(call), dict(others))
        return
    given = [_member_code(work, fake, value, reach.seam_of(c)) for c in targets.values()]
    work.add(edit.replace(value, given[0]))
    _rename_class(work, fake, value)
    rest = list(zip(targets, given, strict=True))[1:]
    patches.patch_too(work, patches.patch_call(site), list(rest))


def _hides_an_optional_import(site: Site) -> bool:
    """`patch("app.genai", None)`, where the guarded import keeps that name."""
    value, through = fakes.replacement(site), reach.patched_through(site)
    if value is None or through is None or ast.unparse(value) != "None":
        return False
    return site.project.decide(Programs).import_style(through.path) == "guarded"


def _split_own_mock(work: Work, fake: Fake, first: str, others: dict[str, Site]) -> None:
    """The patch's mock is now that of `first`, so `sdk.GenerativeModel` is `sdk`."""
    site = work.site
    seams = {target: reach.seam_of(call) for target, call in others.items()}
    for member in fake.members:
        assert isinstance(member, ast.Attribute)
        is_set = isinstance(member.ctx, ast.Store)
        if member.attr not in (first, *seams.values()):
            if member.attr == MODEL:
                raise Held("mock_unsupported", "the patched module makes no model", cause=member)
            if fakes.is_idle(member):
                work.add(edit.remove_statement(member))
        elif is_set and (member.attr != first or len(fake.uses(first)) > 1):
            raise Held("mock_unsupported", "a part of the mock is replaced in turn", cause=member)
        elif member.attr == first:
            work.add(edit.replace(member, member.value, ".side_effect" * is_set))
    if (parameter := patches.mock_parameter(site)) is not None:
        _add_decorators(work, fake, parameter, seams)
        return
    if seams and (start := _start_in_set_up(site)) is not None:
        patches.start_too(work, start, seams)
        return
    holder = patches.holder_of(site)
    if holder is None and any(map(fake.uses, seams.values())):
        raise Held("mock_unsupported", "the mock stands in for several things, and has no name")
    parts = [(t, f"{holder}.{s}" if fake.uses(s) else None) for t, s in seams.items()]
    patches.patch_too(work, patches.patch_call(site), parts)


def _start_in_set_up(site: Site) -> ast.expr | None:
    """`self.sdk` in `self.sdk = patcher.start()`, where a test case can undo more patches."""
    starts = [use.node for use in site.consumers if (use.op, use.member) == ("call", "start")]
    in_set_up = len(starts) == 1 and getattr(function_of(starts[0]), "name", "") == "setUp"
    return assigned_to(starts[0]) if in_set_up else None


def _add_decorators(work: Work, fake: Fake, parameter: ast.arg, seams: dict[str, str]) -> None:
    """A decorator cannot name another's mock, so each target gets a parameter of its own."""
    test = statement_of(parameter)
    assert isinstance(test, (ast.FunctionDef, ast.AsyncFunctionDef))
    names = {seam: work.project.fresh_name(f"mock_{seam}", test.body[0]) for seam in seams.values()}
    if len(names) < len(seams):
        raise Held("mock_unsupported", "one mock stands in for the calls of several modules")
    for seam, name in names.items():
        for member in fake.uses(seam):
            if not contains(test, member):
                raise Held("mock_unsupported", "the mock is set up elsewhere", cause=member)
            work.add(edit.replace(member, name))
    patches.decorate_too(work, parameter, [(t, names[seam]) for t, seam in seams.items()])


def _member_code(work: Work, fake: Fake, value: ast.expr, seam: str) -> str:
    """The part of a hand-made module that replaces one name."""
    project, uses = work.project, fake.uses(seam)
    if value in fake.makers:
        keyword = next((use for use in uses if isinstance(use, ast.keyword)), None)
        if keyword is None and not fake.is_mock:
            raise Held("mock_unsupported", f"the replacement has no `{seam}`", cause=value)
        return project.text(keyword.value if keyword else value)
    holder = patches.holder_of(work.site)
    stores = [use for use in uses if not isinstance(getattr(use, "ctx", None), ast.Load)]
    late = [use for use in stores if start_of(use) > start_of(value) or _is_elsewhere(use, value)]
    if holder is None or late or not (stores or fake.is_mock):
        raise Held(
            "mock_unsupported", f"`{seam}` is not set before the mock is in use", cause=value
        )
    return f"{holder}.{project.decide(reach.free_names)[seam] if seam == MODEL else seam}"


def _is_elsewhere(member: ast.AST, value: ast.expr) -> bool:
    """Whether a part is set by a test that the mock is handed to."""
    function = function_of(member)
    return function is not function_of(value) and getattr(function, "name", "").startswith("test")


def _rename_class(work: Work, fake: Fake, value: ast.expr) -> None:
    name = work.project.decide(reach.free_names)[MODEL]
    for member in fake.uses(MODEL) if value not in fake.makers else ():
        if isinstance(member, ast.keyword):
            work.add(edit.set_keyword(member.value, name))
        else:
            work.add(edit.rename_member(member, name))


def rewrite_fake_module(work: Work) -> None:
    """The object in `sys.modules` now stands for the new SDK, and lends its parts to patches."""
    site, project = work.site, work.project
    fake, targets = _read(work)
    value = fakes.replacement(site)
    assert value is not None
    if project.decide(_names_errors):
        raise Held("mock_unsupported", "the program's handlers need the real errors of the new SDK")
    programs = project.decide(Programs)
    if not fake.is_mock and any(
        programs.import_style(c.path) != "local" for c in reach.replaced_calls(site)
    ):
        raise Held("mock_unsupported", "the fake module lacks what the program now imports")
    _rename_in_package(work, fake)
    _rename_class(work, fake, value)
    given = [(t, _member_code(work, fake, value, reach.seam_of(c))) for t, c in targets.items()]
    models = [call for call in reach.replaced_calls(site) if reach.seam_of(call) == MODEL]
    if not set(models) <= set(targets.values()) and project.decide(_sets_up_models):
        raise Held("mock_unsupported", "tests take the models from this fake module for mocks")
    if not given:
        return
    call = fakes.installing_call(site)
    # A module that is imported under the fake keeps it, after a block at the top level has ended.
    if call is None or function_of(call) is None:
        raise Held("mock_unsupported", "nothing would undo a patch beside this fake module")
    if patches.is_on_fixture(project, call):
        last = _after_imports(site, call, [found.path for found in targets.values()])
        patches.patch_too(work, call, list(given), after=last)
    else:
        patches.patch_too(work, call, list(given))


def _names_errors(project: Project) -> bool:
    return any(class_name(site.symbol) for site in project.sites if site.op != "string")


def _sets_up_models(project: Project) -> bool:
    """As in `app.model.generate_content.return_value = ...`."""
    uses = (site for site in project.sites if (site.kind or "").startswith(("model", "chat")))
    return any((use.member or "").startswith(reach.MOCK_MEMBERS) for use in uses)


def _rename_in_package(work: Work, fake: Fake) -> None:
    """`ModuleType("google.generativeai")`, and `google.generativeai = fake` on a fake package."""
    project, old = work.project, OLD.rpartition(".")[2]
    for maker in fake.makers:
        if maker.args and literal(maker.args[0]) == OLD:
            patches.respell(work, maker.args[0], "google.genai")
    for node in ast.walk(module_of(work.site.node)):
        if isinstance(node, ast.Attribute) and node.attr == old and not project.name(node.value):
            work.add(edit.rename_member(node, "genai"))
        elif isinstance(node, ast.keyword) and node.arg == old:
            work.add(edit.set_keyword(node.value, "genai"))


def _after_imports(site: Site, call: ast.Call, paths: list[str]) -> ast.stmt:
    """A patch imports its module, so it waits for the test's own imports of it."""
    statement = statement_of(call)
    block = block_of(statement)
    imports = [s for path in paths for s in imports_of(site.project, site.path, path) if s in block]
    setups = [s for s in block if "sys.modules" in ast.unparse(s)] if not imports else []
    index = block.index(max([statement, *imports, *setups], key=start_of))
    following = takewhile(lambda s: isinstance(s, ast.ImportFrom), block[index + 1 :])
    return [block[index], *(following if imports else ())][-1]
