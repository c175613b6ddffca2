"""The two kinds of failure that a user is told about. Anything else that is raised is a bug."""


class LakatosError(Exception):
    """A failure whose message names the cause and, where there is one, the remedy."""


class InputError(LakatosError, ValueError):
    """The user's text, file or option is at fault. The command line exits with 2."""


class SetupError(LakatosError, RuntimeError):
    """The environment is at fault: Lean, the disk, the workspace or a missing extra. The command line exits with 4."""
