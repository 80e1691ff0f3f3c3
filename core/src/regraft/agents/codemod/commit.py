"""Make one commit of an applied run."""

from __future__ import annotations

import os
import re
import subprocess
import tempfile
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from regraft import __version__
from regraft.agents.codemod import objects
from regraft.agents.codemod.trailers import FLAG, PLAN_SETTINGS, Marks, patch_hash, write_marks
from regraft.findings import FileChange
from regraft.plan.survey import Survey
from regraft.report import digest
from regraft.report.diff import make_patch
from regraft.runs.folder import Run, current_bytes, update_run
from regraft.runs.paths import project_file
from regraft.runs.refusal import RunRefused, listed
from regraft.runs.undo import undo
from regraft.settings import SettingsError, hint, user_settings_path
from regraft.source.files.git import GitError, git, git_paths, in_repository
from regraft.source.masking import mask_keys

_UNDER_WAY = ("MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD")
_REDIRECTS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR")


def check_committable(root: Path, paths: Sequence[str], skipped_hooks: Sequence[str]) -> None:
    """Refuse before anything is written. Raises RunRefused, or SettingsError for a wrong hook."""
    if not in_repository(root):
        raise RunRefused("cannot_commit", "the project is not in a git repository")
    for why, question in (
        ("the repository has no commit yet", ("rev-parse", "--verify", "HEAD")),
        ("git has no user.name and user.email", ("var", "GIT_AUTHOR_IDENT")),
        ("git has no user.name and user.email", ("var", "GIT_COMMITTER_IDENT")),
    ):
        try:
            git(root, *question)
        except GitError as error:
            raise RunRefused("cannot_commit", f"{why} ({error})") from error
    folder = root / objects.git_line(root, "rev-parse", "--git-dir")
    if any((folder / name).exists() for name in _UNDER_WAY):
        raise RunRefused("cannot_commit", "a merge, cherry-pick or revert is under way")
    if untracked := sorted(set(paths) - set(git_paths(root, "ls-files", "-z"))):
        raise RunRefused("cannot_commit", f"git does not track {listed(untracked)}", untracked)
    known = _hook_ids(root) if skipped_hooks else []
    for hook in skipped_hooks:
        if hook not in known or "," in hook:
            message = f"--skip-hook {hook}: .pre-commit-config.yaml has no such hook"
            raise SettingsError(message + hint(hook, known))


def commit_run(run: Run, survey: Survey, flags: Sequence[str], skipped_hooks: Sequence[str]) -> str:
    """The new commit's id. If git refuses, the run is undone and RunRefused is raised."""
    root, changes = run.root, survey.plan.changes
    hooks = list(dict.fromkeys(skipped_hooks))
    # SKIP is replaced, so that no pre-commit hook is skipped without a record of it.
    environment = {k: v for k, v in os.environ.items() if k not in _REDIRECTS}
    environment["SKIP"] = ",".join(hooks)
    created = [f":(literal){change.path}" for change in changes if change.before is None]

    def run_git(*arguments: str) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(
            ["git", *arguments],
            cwd=root,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    with tempfile.TemporaryDirectory(prefix="regraft-") as scratch:
        message, paths = Path(scratch, "message"), Path(scratch, "paths")
        message.write_text(_message(survey, flags, hooks), "utf-8")
        paths.write_bytes(b"".join(b":(literal)%b\0" % os.fsencode(c.path) for c in changes))
        only = ["--only", f"--pathspec-from-file={paths}", "--pathspec-file-nul"]
        if created:  # `--only` takes no path that the index lacks. If this fails, so does it.
            run_git("add", "--intent-to-add", "--", *created)
        done = run_git("commit", "--quiet", f"--file={message}", *only)
    if done.returncode:
        if created:
            run_git("rm", "--cached", "--force", "--quiet", "--ignore-unmatch", "--", *created)
        said = mask_keys(done.stdout.decode(errors="replace")).strip()
        _take_back(run, changes, said)
        lines = [*said.splitlines()[-30:], "git made no commit, and the run was undone"]
        raise RunRefused("commit_rejected", "\n".join(lines))
    name = objects.git_line(root, "rev-parse", "HEAD")
    update_run(run, commit=name, skipped_hooks=hooks)
    return name


def _take_back(run: Run, changes: Sequence[FileChange], said: str) -> None:
    """A formatting hook edits the files that it rejects. Its edits are kept as a log."""
    edits = [
        FileChange(change.path, change.after, now)
        for change in changes
        if (now := current_bytes(run.root, change.path)) not in (None, change.after) and now
    ]
    logs = {"commit.log": said.encode()}
    if edits:
        logs["hooks.diff"] = make_patch(edits, run.root)
    update_run(run, exit_code=5, logs=logs)
    for edit in edits:
        project_file(run.root, edit.path).write_bytes(edit.before or b"")
    undo(run.root, run.id)


def _message(survey: Survey, flags: Sequence[str], hooks: Sequence[str]) -> str:
    plan = survey.plan
    writing = {finding.pack for finding in plan.findings if finding.status == "eligible"}
    titles = [pack.spec["title"] for pack in survey.packs if pack.id in writing]
    subject = f"Migrate {' '.join(titles[0].split())}" if len(titles) == 1 else ""
    if not 0 < len(subject) <= 72:
        subject = f"Migrate with regraft: {', '.join(pack.id for pack in plan.packs)}"
    # An audit runs the packs that are named here, and must know each rule that the flags name.
    chosen = {flag.partition("=")[2] for flag in flags}
    versions = {pack.id: pack.version for pack in plan.packs} | {
        pack.id: pack.version
        for pack in survey.packs
        if any({rule["name"], f"{pack.id}/{rule['name']}"} & chosen for rule in pack.spec["rules"])
    }
    marks = Marks(
        __version__,
        versions,
        patch_hash(make_patch(_as_stored(plan.root, plan.changes), plan.root)),
        objects.git_line(plan.root, "rev-parse", "--show-prefix").rstrip("/"),
        [flag for flag in flags if re.fullmatch(FLAG, flag)],
        _own_settings([pack.id for pack in plan.packs]),
        hooks,
    )
    body = [*digest.summary(survey, applied=True), "", "Check this commit with `regraft audit`."]
    return "\n".join([subject, "", *body, "", write_marks(marks)])


def _as_stored(root: Path, changes: Sequence[FileChange]) -> list[FileChange]:
    """Where git converts line ends, an audit sees other bytes than the work tree has."""
    if not any(b"\r\n" in (change.before or b"") for change in changes):
        return list(changes)
    rows = (row.partition("\t") for row in git_paths(root, "ls-files", "-z", "--eol"))
    converted = {path for ends, _, path in rows if ends.startswith("i/lf")}
    return [
        FileChange(path, before.replace(b"\r\n", b"\n"), after.replace(b"\r\n", b"\n"))
        if path in converted and before is not None
        else FileChange(path, before, after)
        for path, before, after in changes
    ]


def _own_settings(packs: Sequence[str]) -> dict[str, Any]:
    path = user_settings_path()
    own = tomllib.loads(path.read_text("utf-8-sig")) if path.is_file() else {}
    own["packs"] = {name: table for name, table in own.get("packs", {}).items() if name in packs}
    return {key: own[key] for key in PLAN_SETTINGS if own.get(key)}


def _hook_ids(root: Path) -> list[str]:
    import yaml

    path = Path(objects.git_line(root, "rev-parse", "--show-toplevel"), ".pre-commit-config.yaml")
    try:
        hooks = [h for repo in yaml.safe_load(path.read_bytes())["repos"] for h in repo["hooks"]]
        return [str(hook[key]) for hook in hooks for key in ("id", "alias") if key in hook]
    except OSError as error:
        raise SettingsError(f"--skip-hook needs {path.name}: {error.strerror}") from error
    except (yaml.YAMLError, KeyError, TypeError) as error:
        raise SettingsError(f"{path.name}: its hooks cannot be read ({error})") from error
