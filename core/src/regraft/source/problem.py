"""Why a file could not be read as Python, or written back."""


class SourceError(Exception):
    """`code` is a hold code. Lines and columns count from 1."""

    def __init__(self, code: str, message: str, line: int = 1, column: int = 1) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.line = line
        self.column = column
        self.cell: int | None = None

    def located(self) -> str:
        cell = "" if self.cell is None else f"cell {self.cell}, "
        return f"{cell}line {self.line}: {self.message}"


class CannotWrite(Exception):
    """An edited program that was embedded does not fit back into its file."""

    def __init__(self, notebook: str, message: str) -> None:
        super().__init__(message)
        self.notebook = notebook
