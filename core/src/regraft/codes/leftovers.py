"""What is left after a plan, and what the user chose to leave."""

from regraft.codes.code import Code

CODES: tuple[Code, ...] = (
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
