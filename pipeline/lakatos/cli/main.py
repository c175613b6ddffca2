"""The `lakatos` command. A command imports what it needs when it runs, so that `--help` and `list` start at once."""

from __future__ import annotations

import io
import os
import signal
import sys
from typing import Annotated

import typer

from lakatos.cli import discover, doctor, prove, status, verify
from lakatos.errors import InputError, LakatosError

app = typer.Typer(
    help="Find patterns in computed values, hunt for counterexamples, and keep what Lean's kernel accepts.",
    epilog="Exit status: 0 done, 1 something refuted or `verify` failed, 2 bad input, 3 something open,"
    " 4 the environment is at fault.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"max_content_width": 110},
)

_TAKES_TEXT = {"ignore_unknown_options": True}  # a claim may begin with a minus sign

app.command()(discover.discover)
app.command(context_settings=_TAKES_TEXT)(prove.prove)
app.command(context_settings=_TAKES_TEXT)(prove.refute)
app.command()(verify.verify)
app.command()(status.status)
app.command()(status.log)
app.command()(doctor.doctor)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"lakatos {version('lakatos')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    pass


def run() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # ends as cleanly as Ctrl-C
    command = typer.main.get_command(app)
    try:
        try:
            with command.make_context("lakatos", sys.argv[1:]) as context:
                command.invoke(context)
        finally:
            sys.stdout.flush()
    except typer.Exit as end:
        sys.exit(end.exit_code)
    except LakatosError as error:
        print(f"lakatos: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 4)
    except KeyboardInterrupt:
        print("lakatos: interrupted. What was proved is kept, and the next run goes on.", file=sys.stderr)
        sys.exit(128 + signal.SIGINT)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains once more as it exits
        sys.exit(128 + signal.SIGPIPE)
    except OSError as error:
        print(f"lakatos: {error}", file=sys.stderr)
        sys.exit(4)
    except Exception as error:
        if hasattr(error, "show") and hasattr(error, "exit_code"):  # a usage error; Typer keeps its class private
            error.show()
            sys.exit(error.exit_code)
        import traceback

        traceback.print_exc()
        print("lakatos: this is a bug; it says nothing about any claim. Please report it.", file=sys.stderr)
        sys.exit(4)
