"""Why a file was not read, or a write was refused."""

from regraft.codes.code import Code

CODES: tuple[Code, ...] = (
    Code(
        "input_does_not_parse",
        "hold",
        "The file or notebook cell has a syntax error.",
        "Correct the error and run again, or exclude the file.",
    ),
    Code(
        "python2_source",
        "hold",
        "The file is written in Python 2.",
        "Port it to Python 3 first, or exclude it.",
    ),
    Code(
        "syntax_too_new",
        "hold",
        "The file uses syntax that is newer than the Python running regraft.",
        "Run regraft with the Python that the message names.",
    ),
    Code(
        "undecodable_source",
        "hold",
        "The file is UTF-16, holds null bytes, or is not in the encoding that it declares.",
        "Save it as UTF-8, or declare its encoding in a `# coding:` line.",
    ),
    Code(
        "roundtrip_mismatch",
        "hold",
        "Decoding and encoding the file would change bytes outside any edit.",
        "Save it as UTF-8.",
    ),
    Code(
        "nesting_too_deep",
        "hold",
        "The code is nested more than 1,000 levels deep, or deeper than Python can parse.",
        "Split the expression, or exclude the file.",
    ),
    Code(
        "notebook_invalid",
        "hold",
        "The notebook is not JSON with a list of cells.",
        "Repair it (look for merge conflict markers), or exclude it.",
    ),
    Code(
        "file_too_large",
        "skip",
        "The file is larger than `max_file_bytes`.",
        "Raise `max_file_bytes`, clear the notebook's outputs, or exclude the file.",
    ),
    Code(
        "not_a_file",
        "skip",
        "The path is a pipe, a socket or a device.",
    ),
    Code(
        "not_checked_out",
        "skip",
        "The path's content is not here, because of a sparse checkout, Git LFS or git-crypt.",
        "Check it out, as with `git sparse-checkout disable` or `git lfs pull`, or exclude it.",
    ),
    Code(
        "submodule",
        "skip",
        "The folder is a git repository of its own.",
        "Run regraft inside it, or exclude it.",
    ),
    Code(
        "symlink",
        "skip",
        "The path is a symbolic link or a junction. regraft follows none.",
        "Run regraft where the target lies, or exclude the link.",
    ),
    Code(
        "unreadable",
        "skip",
        "The system would not open the file or list the folder.",
        "Check its permissions, or exclude it.",
    ),
    Code(
        "unusable_name",
        "skip",
        "The name is not UTF-8 or holds a control character.",
        "Rename the file, or exclude it.",
    ),
    Code(
        "tree_dirty",
        "refusal",
        "A tracked file has uncommitted changes, or git does not track a file that would change.",
        "Commit or stash your work, or pass --allow-dirty.",
    ),
    Code(
        "tree_unknown",
        "refusal",
        "git could not say whether the work tree is clean.",
        "Make `git status` work, or pass --allow-dirty.",
    ),
    Code(
        "file_changed_since_read",
        "refusal",
        "A file changed between planning and writing.",
        "Run the command again.",
    ),
    Code(
        "file_changed_since_run",
        "refusal",
        "A file was edited after the run wrote it, so undoing would lose that edit.",
        "Revert the edit and undo again, or copy what you need from the run's originals.",
    ),
    Code(
        "needed_by_later_run",
        "refusal",
        "Undoing would remove a module that a later run made other files import.",
        "Undo the later run first.",
    ),
    Code(
        "unsafe_path",
        "refusal",
        "A write would leave the project, pass through a link or enter `.git`.",
        "Replace the link with a real file or folder, or delete the run folder that asks for it.",
    ),
    Code(
        "project_locked",
        "refusal",
        "Another regraft command is writing in this project.",
        "Run the command again when it has finished.",
    ),
    Code(
        "write_failed",
        "refusal",
        "The system refused a write, for instance on a full disk.",
        "Remove the cause and run the command again.",
    ),
    Code(
        "run_interrupted",
        "refusal",
        "An earlier apply or undo stopped half way. Each file is whole, old or new.",
        "Run `regraft undo` to restore the originals.",
    ),
    Code(
        "run_not_found",
        "refusal",
        "There is no such run, or none that is still applied.",
        "The runs are the folders in `.regraft/runs`.",
    ),
    Code(
        "run_invalid",
        "refusal",
        "The run folder is damaged, or a newer regraft wrote it in a newer format.",
        "Upgrade regraft, or restore the files from git and delete the folder.",
    ),
)
