"""Serve a written site on this computer alone, to try it."""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from sisugen.problems import input_error

_LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    # Some systems have .js down as plain text, which a browser refuses to run as a module.
    extensions_map = {".js": "text/javascript", ".css": "text/css"}

    def send_head(self) -> Any:
        if self.headers.get("Host", "").partition(":")[0] not in (_LOOPBACK, "localhost"):
            return self.send_error(HTTPStatus.FORBIDDEN)
        if not Path(self.translate_path(self.path)).resolve().is_relative_to(self.directory):
            return self.send_error(HTTPStatus.NOT_FOUND)
        return super().send_head()

    def log_message(self, format: str, *args: Any) -> None:
        """Silence the per-request log."""


def site_server(folder: Path, port: int) -> ThreadingHTTPServer:
    handler = partial(_Handler, directory=str(folder.resolve()))
    try:
        return ThreadingHTTPServer((_LOOPBACK, port), handler)
    except OSError as error:
        message = f"cannot serve on port {port}: {error.strerror}"
        raise input_error(None, message, "The site is written. Try --port 0.", "system") from None


def serve_site(folder: Path, port: int, announce: Callable[[str], None]) -> None:
    with site_server(folder, port) as server:
        announce(f"http://{_LOOPBACK}:{server.server_port}/")
        server.serve_forever()
