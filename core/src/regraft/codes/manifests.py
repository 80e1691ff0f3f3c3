"""Holds, warnings and notices about dependencies."""

from regraft.codes.code import Code

CODES: tuple[Code, ...] = (
    Code(
        "old_library_still_used",
        "hold",
        "The old requirement stays, because code that this manifest answers for is held.",
        "Finish the held places and run `regraft fix` again.",
    ),
    Code(
        "manifest_not_editable",
        "hold",
        "The old library is asked for in a form that can't be rewritten safely, such as a URL, "
        "a hashed line, a system package or a shell variable.",
        "Ask for the new library there yourself.",
    ),
    Code(
        "manifest_unreadable",
        "hold",
        "A manifest names the old library, but its syntax or encoding is broken.",
        "Repair the file and run `regraft fix` again.",
    ),
    Code(
        "python_too_old",
        "hold",
        "The project admits no Python version that the new library runs on.",
        "Move the project to a newer Python first.",
    ),
    Code(
        "dependency_clash",
        "hold",
        "The new library needs another major version of a package that the project imports.",
        "Upgrade that package first, or use `--partial` to raise its pin anyway.",
    ),
    Code(
        "does_not_resolve",
        "hold",
        "With `--resolve`: no tested release of the new library can be installed beside the "
        "project's other requirements.",
        "Change the requirement that is named, or use `--partial` to write the plan anyway.",
    ),
    Code(
        "wrapper_needs_old_library",
        "hold",
        "The project uses the old library through a pinned package that can't work with the new "
        "one, and the two libraries can't be installed together.",
        "Upgrade that package first.",
    ),
    Code(
        "python_range_too_low",
        "warning",
        "The project's Python range starts below what the new library runs on.",
        "Raise the start of the range. Poetry and uv refuse to lock until you do.",
    ),
    Code(
        "pin_raised",
        "warning",
        "A pin was moved to a version that the new library accepts.",
    ),
    Code(
        "dependency_added",
        "warning",
        "The code needs a package that the new library may not install, so it is now declared.",
    ),
    Code(
        "wrapper_may_break",
        "warning",
        "A pinned package needs the old library for some features, but it is optional or the "
        "project uses it for something else.",
        "Upgrade it before you use those features.",
    ),
    Code(
        "old_variable_ignored",
        "warning",
        "The project names an environment variable that the new library ignores, and none of its "
        "own code reads it.",
        "Rename it wherever it is set, also outside the project, or pass its value in code.",
    ),
    Code(
        "old_pin_kept_for_wrapper",
        "notice",
        "The old library stays declared, because a pinned package needs it.",
        "Upgrade that package and run `regraft fix` again.",
    ),
    Code(
        "pins_unchecked",
        "notice",
        "Another package's pin was moved, or the project has a date cutoff, and nothing has "
        "checked that the requirements still install.",
        "Use `regraft fix --resolve`, or install the requirements yourself.",
    ),
    Code(
        "python_narrowed",
        "notice",
        "The project names no Python, and its exact pin now needs a newer one than it has to.",
        "Name the project's Python, or use `regraft fix --resolve`.",
    ),
    Code(
        "resolved",
        "notice",
        "With `--resolve`: the new requirements can be installed on the Pythons that are named.",
    ),
    Code(
        "release_not_tested",
        "notice",
        "`regraft upgrade` was given a release that is older than any that the pack was tested on.",
        "It may lack what the edits use. Leave the version out, or run `regraft verify`.",
    ),
    Code(
        "only_names_compared",
        "notice",
        "`regraft upgrade` had no pack for the library, so it drafted one from two releases.",
        "A name that kept its signature may do something else. Read the release notes, and run "
        "the tests with `--apply --verify`.",
    ),
    Code(
        "python_lost",
        "notice",
        "With `--resolve`: the project could be installed on a Python on which it now can't.",
        "Stop supporting that Python, and say so in the project's Python range.",
    ),
    Code(
        "did_not_resolve_before",
        "notice",
        "With `--resolve`: these requirements could not be installed before the migration "
        "either, so they were planned as without the flag.",
        "Repair the requirement that is named, and run `regraft fix --resolve` again.",
    ),
    Code(
        "not_resolved",
        "notice",
        "With `--resolve`: the package index could not be asked, so the plan is as without the "
        "flag.",
        "Check the network and the index settings, and run `regraft fix --resolve` again.",
    ),
    Code(
        "lock_file_stale",
        "notice",
        "A lock file or a hashed requirements file no longer matches. Only its own tool can "
        "write it.",
        "Run the command shown, or let `regraft fix --resolve --apply` run it.",
    ),
    Code(
        "lock_file_refreshed",
        "notice",
        "With `--resolve --apply`: the project's own tool wrote this file, as part of the run.",
    ),
    Code(
        "compiled_file_edited",
        "notice",
        "A generated requirements file was edited, so it installs but may not list every "
        "indirect dependency.",
        "Run the command shown to generate it again.",
    ),
    Code(
        "library_not_declared",
        "notice",
        "No manifest declares the library for some migrated code.",
        "Install the new library with the command shown.",
    ),
)
