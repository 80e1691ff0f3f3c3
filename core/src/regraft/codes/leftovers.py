"""What is left after a plan, and what the user chose to leave."""

from regraft.codes.code import Code

CODES: tuple[Code, ...] = (
    Code("leftover", "kind", "An old name, pin or copy that the last check found."),
    Code("document", "kind", "An install line or a code sample in the README or the docs."),
    Code(
        "document_not_migrated",
        "warning",
        "A document still shows the old library here. This does not change the exit code.",
        "Bring it up to date by hand.",
    ),
    Code("text_search", "confidence", "Its text can mean only the old library."),
    Code(
        "old_name_left",
        "hold",
        "The old API is named in something that can run, and that regraft does not rewrite.",
        "Move it by hand. If it never runs, exclude the file.",
    ),
    Code(
        "old_pin_left",
        "hold",
        "The old library is asked for in a format that regraft does not edit.",
        "Ask for the new library here. If nothing installs from this file, exclude it.",
    ),
    Code(
        "old_library_copied",
        "hold",
        "The project carries its own copy of the old library.",
        "Delete or exclude the copy and run again, then ship the new library in its place.",
    ),
    Code(
        "rule_not_chosen",
        "hold",
        "The rule that would rewrite this place was left out by `--only` or `--skip`.",
        "Run again with that rule.",
    ),
    Code(
        "kept_by_comment",
        "hold",
        "regraft could rewrite this place, and a `# regraft: keep` comment keeps it.",
        "Remove the comment to have it rewritten.",
    ),
    Code("model_renamed", "notice", "How many places `--rename-model` changes."),
    Code(
        "model_not_renamed",
        "notice",
        "`--rename-model` left the old name here, since replacing it could be wrong.",
        "Edit the place by hand.",
    ),
    Code(
        "waiver_unused",
        "notice",
        "A `# regraft: keep` comment stands at no place that these packs hold or rewrite.",
        "Remove the comment, or move it to the line that it is meant for.",
    ),
    Code(
        "waiver_without_reason",
        "notice",
        "A `# regraft: keep` comment gives no reason, so it has no effect.",
        "Write the reason after it, as in `# regraft: keep until the export is retired`.",
    ),
    Code(
        "waived_places_break",
        "notice",
        "Old and new cannot be installed together, so waived code fails if it runs.",
        "Make sure that it does not run, or move it by hand.",
    ),
)
