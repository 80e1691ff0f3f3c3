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
        "Reinstall the requirements to check that the other pins accept it too.",
    ),
    Code(
        "dependency_added",
        "warning",
        "The code needs a package that the new library does not install, so it is now declared.",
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
        "lock_file_stale",
        "notice",
        "A lock file or a hashed requirements file no longer matches. These are never edited.",
        "Run the command shown.",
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
