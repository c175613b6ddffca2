"""The explorer on loopback. It cannot write, and no other site that is open in the browser can read from it."""

from __future__ import annotations

import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from socketserver import TCPServer
from typing import Any

from lakatos.errors import LakatosError, SetupError
from lakatos.explorer.pages import ASSETS, Pages
from lakatos.knowledge.browsing import pulse
from lakatos.knowledge.store import Store

_LOOPBACK = "127.0.0.1"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    "": "text/plain; charset=utf-8",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",  # or another site could load our data as a script
    "X-Content-Type-Options": "nosniff",
}


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, port: int = 0) -> None:
        self.folder = folder
        self.rendering = threading.Lock()  # the parser and the evaluator keep caches
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except OSError as error:
            raise SetupError(f"cannot listen on port {port}: {error.strerror}; choose another with --port") from error
        self.url = f"http://{_LOOPBACK}:{self.server_address[1]}/"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # `HTTPServer` would also ask DNS for its name

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a browser may leave before it is answered
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def do_GET(self) -> None:
        # A site whose name was made to point at this machine sends that name. The port may be a tunnel's.
        if self.headers.get("Host", "").partition(":")[0].lower() not in (_LOOPBACK, "localhost"):
            self._send(HTTPStatus.MISDIRECTED_REQUEST, b"This server answers only to its own address.")
            return
        path = self.path.removeprefix("/").partition("?")[0] or "index.html"
        try:
            content = self._content(path)
        except LakatosError as error:
            self._send(HTTPStatus.INTERNAL_SERVER_ERROR, str(error).encode(errors="replace"))
            return
        if content is None:
            self._send(HTTPStatus.NOT_FOUND, b"There is no such page in this workspace.")
        else:
            self._send(HTTPStatus.OK, content, PurePosixPath(path).suffix)

    def do_HEAD(self) -> None:
        self.do_GET()

    def _content(self, path: str) -> bytes | None:
        if path in ASSETS:
            return ASSETS[path].read_bytes()
        with Store(self.server.folder) as store:
            store.database.forbid_writing()
            if path == "pulse":
                return pulse(store).encode()
            with self.server.rendering:
                return Pages(store, live=True).read(path)

    def _send(self, status: HTTPStatus, content: bytes, suffix: str = "") -> None:
        self.send_response(status)
        keep = "max-age=86400" if suffix == ".ttf" else "no-cache"
        own = {"Content-Type": _TYPES[suffix], "Content-Length": str(len(content)), "Cache-Control": keep}
        for name, value in (_HEADERS | own).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """An open page asks for the pulse all the time."""
