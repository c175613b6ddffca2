"""A scripted stand-in for a model's server, on loopback."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@dataclass(frozen=True)
class Raw:
    """A response just as it is sent. With no status, the server keeps silent until it is stopped."""

    status: int | None
    body: str = "{}"
    headers: dict = field(default_factory=dict)


def said(content, ending="stop", tokens=100):
    choice = {"index": 0, "message": {"role": "assistant", "content": content}, "finish_reason": ending}
    return Raw(200, json.dumps({"choices": [choice], "usage": {"total_tokens": tokens}}))


def fenced(code):
    return f"Here you are.\n```lean\n{code}\n```\nI hope that this helps."


@contextmanager
def serving(*script):
    """Gives the script's answers in turn, and then its last for ever. A string is a reply; a function makes one."""
    seen, stopped = SimpleNamespace(requests=[], headers=[]), threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            seen.requests.append(request := json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            seen.headers.append(self.headers)
            answer = script[min(len(seen.requests), len(script)) - 1]
            answer = answer(request) if callable(answer) else answer
            answer = answer if isinstance(answer, Raw) else said(answer)
            if answer.status is None:
                stopped.wait()
                return
            with suppress(ConnectionError):
                self.send_response(answer.status)
                for name, value in {"Content-Type": "application/json", **answer.headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(answer.body.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        seen.url = f"http://127.0.0.1:{server.server_port}/v1"
        seen.options = ("--model", "scripted", "--endpoint", seen.url)
        try:
            yield seen
        finally:
            stopped.set()
            server.shutdown()
