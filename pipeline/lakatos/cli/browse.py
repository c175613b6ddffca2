"""`browse`."""

from __future__ import annotations

import sys
from contextlib import suppress
from pathlib import Path

import click

from lakatos.cli import options


@click.command(context_settings=options.TAKES_TEXT)
@click.argument("reference", metavar="[ID]", required=False)
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: any free one]")
@click.option("--open/--no-open", "launch", default=True, help="Open a browser, or only print the address.")
@options.workspace
@options.json
def browse(reference: str | None, port: int, launch: bool, workspace: Path, json: bool) -> None:
    """Explore the workspace in a browser, following any discovery that runs. Ctrl-C ends it."""
    import gc
    import threading
    import webbrowser

    from lakatos.explorer.pages import Pages
    from lakatos.explorer.server import Server
    from lakatos.knowledge.lookup import resolve
    from lakatos.knowledge.standing import screened

    with screened(workspace) as store:
        page = "" if reference is None else f"claims/{resolve(store, reference).id}.html"
        Pages(store).read(page or "index.html")  # loads the parser and the templates, and finds damage at once
    gc.set_threshold(200_000)  # a page of a large workspace reads many rows, none of them garbage
    with Server(workspace, port) as server, suppress(KeyboardInterrupt):
        url = server.url + page
        if json:
            options.print_json({"url": url})
        else:
            print(url, flush=True)
        print(f"Serving {workspace} to this machine only. Ctrl-C ends it.", file=sys.stderr)
        if launch and sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()  # a text browser would block
        server.serve_forever()
