"""The `lakatos` command. A command imports what it needs when it runs, so that `--help` and `list` start at once."""

from __future__ import annotations

import gc
import io
import os
import signal
import sys

import click

from lakatos.cli import (
    browse,
    discover,
    doctor,
    explain,
    export,
    graph,
    guess,
    listing,
    prove,
    solve,
    status,
    values,
    verify,
)
from lakatos.cli.display import error_as_json, print_error
from lakatos.cli.options import print_json
from lakatos.errors import InputError, LakatosError

COMMANDS = (
    discover.discover,
    prove.prove,
    prove.refute,
    values.values,
    guess.guess,
    solve.solve,
    listing.list_claims,
    listing.show,
    explain.explain,
    listing.name,
    listing.forget,
    graph.graph,
    browse.browse,
    export.export,
    verify.verify,
    status.status,
    status.log,
    doctor.doctor,
)


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_InOrder,
    commands=COMMANDS,
    context_settings={"max_content_width": 120},
    epilog="Exit status: 0 done, 1 something refuted or `verify` failed, 2 bad input, 3 something open,"
    " 4 the environment is at fault.",
)
@click.version_option(package_name="lakatos", message="%(prog)s %(version)s")
def lakatos() -> None:
    """Find patterns in computed values, hunt for counterexamples, and keep what Lean's kernel accepts."""


def run() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    gc.set_threshold(20_000)  # terms are many, and hold no cycles
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # ends as cleanly as Ctrl-C
    try:
        try:
            with lakatos.make_context("lakatos", sys.argv[1:]) as context:
                lakatos.invoke(context)
        finally:
            sys.stdout.flush()
    except click.exceptions.Exit as end:
        sys.exit(end.exit_code)
    except InputError as error:
        print_error(error, json="--json" in sys.argv)
        sys.exit(2)
    except LakatosError as error:
        print(f"lakatos: {error}", file=sys.stderr)
        sys.exit(4)
    except KeyboardInterrupt:
        print("lakatos: interrupted. What was proved is kept, and the next run goes on.", file=sys.stderr)
        sys.exit(128 + signal.SIGINT)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains once more as it exits
        sys.exit(128 + signal.SIGPIPE)
    except OSError as error:
        print(f"lakatos: {error}", file=sys.stderr)
        sys.exit(4)
    except click.ClickException as error:
        error.show()
        if "--json" in sys.argv:
            print_json(error_as_json(InputError(error.format_message())))
        sys.exit(error.exit_code)
    except Exception:
        import traceback

        traceback.print_exc()
        print("lakatos: this is a bug; it says nothing about any claim. Please report it.", file=sys.stderr)
        sys.exit(4)
