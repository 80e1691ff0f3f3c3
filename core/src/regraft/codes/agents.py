"""Codemod commits, the MCP server and model proposals."""

from regraft.codes.code import Code

_BY_HAND = "The place stays held: ask again, or edit it by hand."

CODES: tuple[Code, ...] = (
    Code(
        "cannot_commit",
        "refusal",
        "`--commit` needs a git repository with a commit, an author, and no merge under way.",
        "Set git up as the message says, or leave out `--commit`.",
    ),
    Code(
        "commit_rejected",
        "refusal",
        "git or one of its hooks refused the commit, so the run was undone.",
        "If a pre-commit hook objects to the packs' output, pass `--skip-hook ID`.",
    ),
    Code(
        "run_not_from_server",
        "refusal",
        "An MCP server verifies and undoes only the runs that it applied.",
        "Call apply first, or ask the project's owner to use the command line.",
    ),
    Code(
        "settings_changed",
        "refusal",
        "The project's settings changed after an MCP server was told to trust them.",
        "Put them back, or ask the project's owner to restart the server.",
    ),
    Code(
        "proposals_not_accepted",
        "notice",
        "A model's edits passed every guard, and are written only on request.",
        "Read them, then pass `--apply --accept-model`.",
    ),
    Code(
        "proposals_accepted",
        "notice",
        "The plan holds a model's edits. The guards do not show that they behave the same.",
        "Read them, and run the project's tests.",
    ),
    Code(
        "proposal_withheld",
        "notice",
        "A model's edit passed, but its pack cannot be migrated while something else is held.",
        "Settle the rest, or use `--partial`.",
    ),
    Code(
        "model_unavailable",
        "notice",
        "The model's endpoint timed out, could not be reached, or answered with an error.",
        "Check the endpoint, the key and `model.timeout`, and ask again.",
    ),
    Code("proposal_malformed", "notice", "The reply is not the JSON that was asked for.", _BY_HAND),
    Code("proposal_declined", "notice", "The model proposed no change.", _BY_HAND),
    Code(
        "proposal_misquotes",
        "notice",
        "A proposal does not quote the lines that it replaces, or replaces a line twice.",
        _BY_HAND,
    ),
    Code("proposal_outside_window", "notice", "A proposal edits code it was not shown.", _BY_HAND),
    Code("proposal_too_large", "notice", "A proposal is over the size limit.", _BY_HAND),
    Code(
        "proposal_adds_import",
        "notice",
        "A proposal imports something besides the new library, or under a name that is taken.",
        _BY_HAND,
    ),
    Code(
        "proposal_masked_text",
        "notice",
        "A proposal replaces a line with a key, or holds masked or unprintable text.",
        _BY_HAND,
    ),
    Code(
        "proposal_fails_gates",
        "notice",
        "With a proposal, the file would not compile, would lack a name or would lose a comment.",
        _BY_HAND,
    ),
    Code(
        "proposal_fails_rescan",
        "notice",
        "A proposal leaves an old use held, or hides one from the packs.",
        _BY_HAND,
    ),
)
