"""The two kinds of failure that a user is told about. Anything else that is raised is a bug."""

from lakatos.kernel.errors import InputError, LakatosError

__all__ = ["InputError", "LakatosError", "SetupError"]


class TextError(InputError):
    """A fault at one place of a text. The message shows the place; the fields say the same for a program."""

    def __init__(self, message: str, cause: str, line: int, column: int, advice: str) -> None:
        super().__init__(message)
        self.cause, self.line, self.column, self.advice = cause, line, column, advice

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return TextError, (str(self), self.cause, self.line, self.column, self.advice)


class SetupError(LakatosError, RuntimeError):
    """The environment is at fault: Lean, the disk, the workspace or a missing extra. The command line exits with 4."""
