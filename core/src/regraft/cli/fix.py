"""`regraft fix`. Its dry path is the one that must be fast, so the rest is imported late."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from regraft.cli.common import (
    Exit,
    command_line,
    emit,
    fail,
    name_broken,
    open_project,
    pack_flags,
    plan_exit,
    say,
    triage_line,
    with_rules,
)
from regraft.cli.options import (
    AllowDirtyFlag,
    ApplyFlag,
    JsonFlag,
    NoHelpersFlag,
    OnlyRules,
    Option,
    PackIds,
    ProjectPath,
    RecordFlag,
    SkipRules,
    TrustFlag,
)
from regraft.plan.survey import Survey, choose_packs, survey
from regraft.report.diff import make_patch, show_patch
from regraft.report.progress import Progress
from regraft.report.style import Style
from regraft.report.terminal import render_plan


def command(
    path: ProjectPath = Path("."),
    pack: PackIds = None,
    only: OnlyRules = None,
    skip: SkipRules = None,
    apply: ApplyFlag = False,
    allow_dirty: AllowDirtyFlag = False,
    partial: Annotated[
        bool,
        Option(
            "--partial", "Move the pin although held places will be broken until you edit them."
        ),
    ] = False,
    no_helpers: NoHelpersFlag = False,
    resolve: Annotated[
        bool,
        Option("--resolve", "Ask the package index which pins install, and refresh lock files."),
    ] = False,
    rename_model: Annotated[
        list[str] | None,
        Option("--rename-model", "Replace a model's name everywhere; repeatable.", "OLD=NEW"),
    ] = None,
    verify: Annotated[
        list[str] | None,
        Option("--verify", "Run this command before and after applying; repeatable.", "CMD"),
    ] = None,
    trust_repo_config: TrustFlag = False,
    commit: Annotated[
        bool, Option("--commit", "Commit what --apply writes, marked for `regraft audit`.")
    ] = False,
    skip_hook: Annotated[
        list[str] | None,
        Option("--skip-hook", "Commit without this pre-commit hook; repeatable.", "ID"),
    ] = None,
    model: Annotated[
        str | None, Option("--model", "Ask this model for an edit to each held group.", "NAME")
    ] = None,
    model_endpoint: Annotated[
        str | None, Option("--model-endpoint", "The model's OpenAI-compatible address.", "URL")
    ] = None,
    model_key_env: Annotated[
        str | None, Option("--model-key-env", "The variable that holds its key.", "NAME")
    ] = None,
    show_context: Annotated[
        bool, Option("--show-context", "Print what the model would be sent, and send nothing.")
    ] = False,
    accept_model: Annotated[
        bool, Option("--accept-model", "Let --apply write the model's edits too.")
    ] = False,
    record: RecordFlag = False,
    json: JsonFlag = False,
) -> int:
    """Print the migration as a diff, or write it with --apply."""
    if verify and not apply:
        fail("--verify compares the project before and after writing, so it needs --apply")
    for given, clash, problem in (
        (commit, not apply, "--commit needs --apply"),
        (skip_hook, not commit, "--skip-hook needs --commit"),
        (commit, allow_dirty, "--commit holds only the packs' output, so not with --allow-dirty"),
        (commit, model, "--commit holds only the packs' output, so not with --model"),
        (
            commit,
            resolve,
            "an audit can't repeat what an index said, so no --commit with --resolve",
        ),
        (commit, rename_model, "--commit holds only the packs' output, so not --rename-model"),
        (accept_model, not model, "--accept-model needs --model"),
        (show_context, not model, "--show-context needs --model"),
        (model_endpoint or model_key_env, not model, "an endpoint or a key needs --model"),
        (show_context, apply or record, "--show-context writes nothing: drop --apply and --record"),
    ):
        if given and clash:
            fail(problem)
    root, settings = open_project(path, mention_interruption=not apply)
    settings = with_rules(settings, only, skip)
    selection = choose_packs(pack or (), settings, root)
    renames = {}
    if rename_model:
        from regraft.plan.retired.renaming import read_renames, rename_models

        renames = read_renames(rename_model)
    resolver = None
    with Progress() as progress:
        if resolve:
            from regraft.resolve.resolver import Resolver

            resolver = Resolver(root, trusted=trust_repo_config, progress=progress)
        result = survey(
            root,
            selection,
            settings,
            helpers=not no_helpers,
            partial=partial,
            progress=progress,
            resolver=resolver,
        )
    name_broken(result.broken)
    if model:
        from regraft.cli.proposing import ModelRequest

        asking = ModelRequest(model, model_endpoint, model_key_env, not no_helpers, partial)
        if show_context:
            asking.show_context(result, settings, json=json)
            return Exit.OK
        if apply and not allow_dirty:  # Refuse before the requests are paid for, not after.
            from regraft.runs.apply import check_clean

            check_clean(root, [])
        result = asking.propose(result, settings, apply=apply, accept=accept_model)
    if renames:
        result = result._replace(plan=rename_models(result.plan, renames, settings))
    if resolver and apply:
        from regraft.cli.applying import with_fresh_locks

        result = with_fresh_locks(result, resolver, settings, allow_dirty=allow_dirty)
    exit_code = plan_exit(result)
    flags = [*pack_flags(pack), *["--no-helpers"] * no_helpers, *["--partial"] * partial]
    flags += [*settings.rules.flags(), *["--resolve"] * resolve]
    flags += [f"--rename-model={old}={new}" for old, new in renames.items()]

    if apply:
        from regraft.cli.applying import Request, apply_plan

        request = Request(path, flags, allow_dirty, verify or [], trust_repo_config, json)
        request = request._replace(commit=commit, skipped_hooks=skip_hook or [])
        return apply_plan(result, settings, request, exit_code)
    if record:
        from regraft.cli.recording import record_run

        record_run(path, result, "fix", exit_code)
    if json:
        from regraft.report.document import plan_document, to_json

        emit(to_json(plan_document(result, "fix")))
    else:
        show_diff(result, path, flags)
    return exit_code


def show_diff(
    result: Survey, path: Path, flags: Sequence[str], again: Sequence[str] = ("fix",)
) -> None:
    """`again` is the command that was run, up to its path."""
    plan = result.plan
    patch = make_patch(plan.partial_changes or plan.changes, plan.root)
    if plan.partial_changes:  # git skips this line, and it stays with a saved patch.
        patch = b"# Partial: with this patch, the held places are broken until edited.\n" + patch
    proposed = any(finding.status == "model_proposed" for finding in plan.findings)
    if proposed:
        patch = b"# Part of this patch was proposed by a model.\n" + patch
    # Only a terminal gets colour or masking; a pipe gets the exact bytes, even with FORCE_COLOR.
    if not sys.stdout.isatty():
        emit(patch)
    elif patch:
        emit(show_patch(patch, Style.of(sys.stdout)) + "\n")
    say(render_plan(result, Style.of(sys.stderr)))

    if proposed:
        say(
            "Next: add --apply --accept-model, which asks the model again. To get exactly these "
            "edits, save the diff and use `git apply`."
        )
    elif plan.partial_changes:
        write = command_line(again, path, *flags, "--apply")
        say(
            "A held place stops a whole pack here, so --apply alone writes none of that pack's "
            "changes. The diff shows what --partial would write.\n"
            f"Next: settle the held places and run this again, or write the diff with "
            f"`{write} --partial`; the held places are then broken until you edit them. "
            f"`{triage_line(result, path)}` lists them as tasks."
        )
    elif plan.changes:
        say(f"Next: write it with `{command_line(again, path, *flags, '--apply')}`")
    elif any(finding.held for finding in plan.findings):
        say(f"Next: get a task list with `{triage_line(result, path)}`")
    elif not plan.packs and not flags:
        say(f"Next: see what the project imports with `{command_line('scan', path)}`")
