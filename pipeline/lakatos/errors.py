"""The two kinds of failure that a user is told about. Anything else that is raised is a bug."""

from lakatos.kernel.errors import InputError, LakatosError

__all__ = ["InputError", "LakatosError", "SetupError"]


class SetupError(LakatosError, RuntimeError):
    """The environment is at fault: Lean, the disk, the workspace or a missing extra. The command line exits with 4."""
