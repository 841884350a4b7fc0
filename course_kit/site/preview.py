"""A built site, served to this computer only."""

import os
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from course_lib.text import refusal


class Files(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where a script is often plain text.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".wasm": "application/wasm",
    }

    def log_message(self, format: str, *arguments: object) -> None:
        """A visit asks for hundreds of files."""


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # on Windows it would share a port that is taken
    request_queue_size = 64

    def handle_error(self, *request: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # the reader left the page
            super().handle_error(*request)


def server(folder: Path, port: int) -> Server:
    try:
        return Server(("127.0.0.1", port), partial(Files, directory=folder))
    except (OSError, OverflowError):
        raise refusal("port taken", port=port) from None
