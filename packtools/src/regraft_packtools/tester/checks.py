"""What must hold for every fixture."""

from __future__ import annotations

import io
import tokenize
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

import libcst

from regraft.edit.layout import is_directive
from regraft.findings import Finding
from regraft.packs.pack import Pack
from regraft.plan.result import Plan
from regraft.source.document import Source, compile_error, load_source
from regraft_packtools.diffs import diff
from regraft_packtools.fixtures import Fixture, key_path
from regraft_packtools.tester.planning import applied, plan_fixture, transcript
from regraft_packtools.tester.results import Failure

_PYTHON = (".py", ".pyi", ".pyw", ".ipynb")
_KNOCK_ONS = ("group_held", "still_in_use", "repo_not_fully_migrated")
# The core holds a faulty rewrite before the checks here can see it.
_FAULTS = {
    "internal_error": ("crash", "the pack or regraft failed. REGRAFT_DEBUG=1 shows the trace."),
    "output_does_not_parse": ("parses", "the output would not compile."),
    "output_names_unresolved": ("parses", "the output would use a name that is not defined."),
    "output_loses_comment": ("comments", "the output would lose a comment."),
    "output_not_stable": ("stable", "a second run would find more to do."),
}


def check_keys(fixture: Fixture, after: Mapping[str, bytes]) -> Iterator[Failure]:
    keys = fixture.keys()
    for name in {**after, **keys}:
        source, before = fixture.source(name), fixture.before.get(name)
        key = key_path(source).name
        if name not in after:
            yield Failure("key", f"{key} has no input, and the run creates no {source.name}.")
        elif name not in keys and after[name] != before:
            what = "was created" if before is None else "changed"
            message = f"{source.name} {what}, and has no {key}. If that is right, run --update."
            yield Failure("key", message, diff(before or b"", after[name], source.name, "output"))
        elif keys.get(name) == before:
            yield Failure("key", f"{key} is the same as its input. Delete it, or edit it.")
        elif name in keys and after[name] != keys[name]:
            how = "did not change, unlike" if after[name] == before else "differs from"
            detail = diff(keys[name], after[name], key, "output")
            yield Failure("key", f"the output {how} {key}.", detail)


def own_holds(plan: Plan) -> list[Finding]:
    """The holds that a fixture must declare."""
    held = [finding for finding in plan.findings if finding.held]
    return [finding for finding in held if not _follows(finding, held)] or held


def check_holds(fixture: Fixture, plan: Plan) -> Iterator[Failure]:
    declared = fixture.directives.held
    held = [finding for finding in plan.findings if finding.held]
    causes = own_holds(plan)
    for code in sorted({str(finding.reason) for finding in causes} - declared):
        usual = "held", f"held as {code}. If that is right, add `# fixture: held {code}`."
        check, message = _FAULTS.get(code, usual)
        yield Failure(check, message, _places(f for f in causes if f.reason == code))
    for code in sorted(declared - {finding.reason for finding in held}):
        yield Failure("held", f"nothing is held as {code}.", _places(plan.findings))
    for skipped in plan.skipped:
        yield Failure("held", f"{skipped.path} was not read: {skipped.reason}.", skipped.detail)


def check_warnings(pack: Pack, fixture: Fixture, plan: Plan) -> Iterator[Failure]:
    declared = fixture.directives.warns
    warned = {code for finding in plan.findings for code in finding.warnings}
    for code in sorted(warned - declared - {pack.spec.get("warn", "")}):
        message = f"warned of {code}. If that is right, add `# fixture: warns {code}`."
        yield Failure("warns", message, _places(f for f in plan.findings if code in f.warnings))
    for code in sorted(declared - warned - {notice.code for notice in plan.notices}):
        yield Failure("warns", f"nothing warns of {code}.")


def check_output(pack: Pack, plan: Plan) -> Iterator[Failure]:
    """The output parses, by two independent parsers, and has kept its comments."""
    for change in plan.changes:
        if not change.path.endswith(_PYTHON):
            continue
        before = load_source(change.path, change.before or b"")
        after = load_source(change.path, change.after)
        if not isinstance(before, Source):
            continue
        if not isinstance(after, Source):
            yield Failure("parses", f"the output of {change.path} does not parse: {after.message}")
        elif (error := _syntax_error(after)) and not _syntax_error(before):
            yield Failure("parses", f"the output of {change.path} does not parse: {error}")
        elif lost := _lost_comments(pack, before, after):
            yield Failure("comments", f"{change.path} lost comments.", "\n".join(lost))


def check_stable(pack: Pack, fixture: Fixture, plan: Plan) -> Iterator[Failure]:
    if not plan.changes:
        return
    for change in plan_fixture(pack, applied(fixture.before, plan), fixture.directives).changes:
        detail = diff(change.before or b"", change.after, "first run", "second run")
        yield Failure("stable", f"a second run changes {change.path} again.", detail)


def check_prefilter(pack: Pack, eager: Pack, fixture: Fixture, plan: Plan) -> Iterator[Failure]:
    """`eager` is the same pack, made to parse every file."""
    unfiltered = plan_fixture(eager, fixture.before, fixture.directives)
    if _acts(unfiltered) == _acts(plan):
        return
    again = plan_fixture(pack, fixture.before, fixture.directives)
    if transcript(again) != transcript(plan):
        yield Failure("repeatable", "two runs on the same input differ.", _changes(plan, again))
        return
    missed = [finding for finding in unfiltered.findings if finding not in plan.findings]
    message = "a file that the pack acts on holds none of its tokens. Add one to `tokens`."
    yield Failure("prefilter", message, _places(missed) or _changes(plan, unfiltered))


def _follows(finding: Finding, held: Iterable[Finding]) -> bool:
    """Whether it is held only because something else is."""
    return finding.reason in _KNOCK_ONS or any(
        other.place == finding.caused_by and other.reason not in _KNOCK_ONS for other in held
    )


def _acts(plan: Plan) -> object:
    return plan.changes, [
        (finding.place, finding.reason) for finding in plan.findings if finding.held
    ]


def _changes(first: Plan, second: Plan) -> str:
    one, other = ({change.path: change.after for change in p.changes} for p in (first, second))
    originals = {c.path: c.before or b"" for c in first.changes + second.changes}
    return "\n".join(
        diff(one.get(path, before), other.get(path, before), path, path)
        for path, before in originals.items()
    )


def _places(findings: Iterable[Finding]) -> str:
    return "\n".join(
        f"{f.path}:{f.line}:{f.column}: {f.symbol}: {f.reason or f.status}"
        + (f": {f.message}" if f.message else "")
        for f in findings
    )


def _syntax_error(source: Source) -> str | None:
    if error := compile_error(source):
        return error
    try:
        libcst.parse_module(source.code)
    except libcst.ParserSyntaxError as problem:
        return f"libcst: {problem.message}"
    return None


def _lost_comments(pack: Pack, before: Source, after: Source) -> list[str]:
    # A comment may be an install line or inline script metadata, which is migrated too.
    library = pack.spec["old"]["distribution"].lower() if "old" in pack.spec else None
    kept = "\n".join(_comments(after))
    return [
        comment
        for comment, count in Counter(_comments(before)).items()
        if kept.count(comment) < count and not is_directive(comment)
        if not (library and library in comment.lower())
    ]


def _comments(source: Source) -> list[str]:
    tokens = tokenize.generate_tokens(io.StringIO(source.code, newline=None).readline)
    return [token.string.rstrip() for token in tokens if token.type == tokenize.COMMENT]
