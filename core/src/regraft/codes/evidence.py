"""What lock files, environments and SCIP indexes add to a plan."""

from regraft.codes.code import Code

CODES: tuple[Code, ...] = (
    Code("indexed_reference", "kind", "A use that only the project's SCIP index knows of."),
    Code("scip_index", "confidence", "The project's `index.scip` resolves it to the old library."),
    Code(
        "found_by_index",
        "hold",
        "The project's SCIP index shows a use of the old library that regraft could not follow.",
        "Annotate the value's type and run again, or use `--partial` and move this use by hand.",
    ),
    Code(
        "indexed_call_unchanged",
        "warning",
        "The project's SCIP index shows a call of an old method here, which is left as it is.",
        "Check that the new library has the same method.",
    ),
    Code(
        "dependent_needs_old",
        "hold",
        "A locked or installed package accepts only old releases of the library.",
        "Upgrade or remove that package first, or use `--partial` to move the pin anyway.",
    ),
    Code(
        "old_library_has_dependents",
        "notice",
        "The old requirement goes, but another package needs the same library.",
        "Upgrade that package, or pin the old library again for it.",
    ),
    Code(
        "dependents_unknown",
        "notice",
        "The lock file or environment is stale or unreadable, so it can't show who needs what.",
        "Refresh it and run again.",
    ),
    Code(
        "index_unusable",
        "notice",
        "`index.scip` is stale or unreadable, so it can't show that no use was missed.",
        "Index the project again, or delete the file.",
    ),
)
