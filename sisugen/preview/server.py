"""The preview's web server. It knows documents by name, and never opens a file for a request."""

import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import unquote, urlsplit

from watchfiles import watch

from sisugen.pipeline.workers import WorkerPool
from sisugen.preview.pdfs import PreviewPdfs
from sisugen.preview.state import PreviewState
from sisugen.preview.views import Response, Views
from sisugen.problems import input_error

_LOOPBACK = "127.0.0.1"
# Any other name may be a web site that has pointed its own name at this computer.
_LOCAL_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)


def serve(state: PreviewState, port: int, ready: Callable[[str], None]) -> None:
    """Serve until interrupted. `ready` is called with the address."""
    # The worker starts first, because it must not inherit the listening socket or the threads.
    with WorkerPool(1) as pool:
        try:
            server = _Server(Views(state, PreviewPdfs(pool)), port)
        except OSError as error:
            message = f"cannot listen on port {port}: {error.strerror}"
            raise input_error(None, message, "Choose another with --port.", "system") from None
        Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://{_LOOPBACK}:{server.server_port}/"
        try:
            with suppress(KeyboardInterrupt):
                _watch(state, lambda: ready(url))
        finally:
            server.shutdown()
            server.server_close()


def _watch(state: PreviewState, ready: Callable[[], None]) -> None:
    """Tell the state of every save, for ever."""
    root = state.root
    if root is None:
        ready()
        while True:
            time.sleep(1)  # on Windows, Ctrl-C interrupts a sleep but not a wait for an event

    def is_source(change: object, path: str) -> bool:
        parts = Path(path).relative_to(root).parts
        is_temporary = any(part.startswith((".", "#")) or part.endswith("~") for part in parts)
        return bool(parts) and parts[0] != "output" and not is_temporary

    saves = watch(
        root,
        watch_filter=is_source,
        step=15,
        rust_timeout=200,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for turn, changes in enumerate(saves):
        if changes:
            state.saved({Path(path) for _, path in changes})
        if turn == 0:  # only now is no save missed
            ready()


class _Server(ThreadingHTTPServer):
    # On Windows this option would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, views: Views, port: int) -> None:
        self.views = views
        super().__init__((_LOOPBACK, port), _Handler)


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        if _LOCAL_HOST.fullmatch(self.headers.get("Host", "")):
            response = self.server.views.respond(unquote(urlsplit(self.path).path))
        else:
            message = b"This preview answers only to localhost."
            response = Response(message, "text/plain", HTTPStatus.FORBIDDEN)
        with suppress(ConnectionError):  # the browser has gone to another page
            self.send_response(response.status)
            self.send_header("Content-Type", response.content_type)
            self.send_header("Content-Length", str(len(response.body)))
            self.send_header("Cache-Control", "no-store")
            self.send_header("X-Content-Type-Options", "nosniff")
            self.send_header("Cross-Origin-Resource-Policy", "same-origin")
            self.end_headers()
            self.wfile.write(response.body)

    def log_message(self, format: str, *args: Any) -> None:
        """Silence the per-request log."""
