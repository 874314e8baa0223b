"""The preview's web server. It knows documents by name, and never opens a file for a request."""

import os
import re
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from typing import Any
from urllib.parse import unquote, urlsplit

from watchfiles import watch

from sisugen.pdf.page_images import page_picture, page_sizes
from sisugen.preview.state import PreviewState
from sisugen.preview.views import pages_view, web_view
from sisugen.problems import input_error

_LOOPBACK = "127.0.0.1"
# Any other name may be a web site that has pointed its own name at this computer.
_LOCAL_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
_ROUTE = re.compile(r"/(?P<name>.+)\.(?P<form>html|pdf|pages|pages/(?P<page>[0-9]{1,5})\.png)")
_POLL_SECONDS = 20
_HTML = "text/html; charset=utf-8"


def serve(root: Path | None, port: int, ready: Callable[[str], None]) -> None:
    """Serve until interrupted."""
    state = PreviewState(root)
    try:
        server = _Server(state, port)
    except OSError as error:
        message = f"cannot listen on port {port}: {error.strerror}"
        raise input_error(None, message, "Choose another with --port.", "system") from None
    Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://{_LOOPBACK}:{server.server_port}/"
    try:
        if root is None:
            ready(url)
            Event().wait()
        else:
            _watch(state, root, lambda: ready(url))
    except KeyboardInterrupt:
        pass
    finally:
        server.shutdown()
        server.server_close()


def _watch(state: PreviewState, root: Path, ready: Callable[[], None]) -> None:
    def matters(change: object, path: str) -> bool:
        parts = Path(path).relative_to(root).parts
        scratch = any(part.startswith((".", "#")) or part.endswith("~") for part in parts)
        return bool(parts) and parts[0] != "output" and not scratch

    saves = watch(
        root,
        watch_filter=matters,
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
    def __init__(self, state: PreviewState, port: int) -> None:
        self.state = state
        # A page left open from an earlier run must not mistake this one's count for its own.
        state.edits = int.from_bytes(os.urandom(4))
        super().__init__((_LOOPBACK, port), _Handler)


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        state, path = self.server.state, unquote(urlsplit(self.path).path)
        if not _LOCAL_HOST.fullmatch(self.headers.get("Host", "")):
            self.answer(b"This preview answers only to localhost.", status=HTTPStatus.FORBIDDEN)
        elif seen := re.fullmatch(r"/-/edits/([0-9]{1,20})", path):
            self.answer(b"%d" % state.wait_for_edit(int(seen[1]), _POLL_SECONDS))
        elif not self.document(state, _ROUTE.fullmatch("/index.html" if path == "/" else path)):
            page = web_view(None, state.edits, "")
            self.answer(page, _HTML, HTTPStatus.NOT_FOUND)

    def document(self, state: PreviewState, route: re.Match[str] | None) -> bool:
        if route is None:
            return False
        name, form, edits = route["name"], route["form"], state.edits
        showing = state.show(name) if form == "html" else state.show_printed(name)
        if showing is None:
            return False
        if form == "html":
            self.answer(web_view(showing, edits, name), _HTML)
        elif form == "pdf" and showing.pdf:
            self.answer(showing.pdf, "application/pdf")
        else:
            with state.printing:
                sizes = page_sizes(showing.pdf) if showing.pdf else []
                if not route["page"]:
                    body, kind = pages_view(showing, edits, name, sizes), _HTML
                elif showing.pdf and 1 <= int(route["page"]) <= len(sizes):
                    body, kind = page_picture(showing.pdf, int(route["page"]) - 1), "image/png"
                else:
                    return False
            self.answer(body, kind)
        return True

    def answer(self, body: bytes, kind: str = "text/plain", status: int = HTTPStatus.OK) -> None:
        try:
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-store")
            self.send_header("X-Content-Type-Options", "nosniff")
            self.send_header("Cross-Origin-Resource-Policy", "same-origin")
            self.end_headers()
            self.wfile.write(body)
        except ConnectionError:
            pass  # the browser has moved on

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not news."""
