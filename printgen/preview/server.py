"""Serves the board on loopback. No request names a file, so nothing else on this computer can be read."""

import json
import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from typing import Any

from werkzeug import Request, Response
from werkzeug.exceptions import Forbidden, MethodNotAllowed, NotFound
from werkzeug.serving import WSGIRequestHandler, make_server

from printgen.base.diagnostics import PrintgenError, fault
from printgen.build.web import FOLDER, render_page
from printgen.preview.board import Board
from printgen.preview.commands import Command
from printgen.preview.downloads import Downloads

_HOST, _USUAL_PORT, _PORTS_TRIED = "127.0.0.1", 8000, 50
_WAIT = 20.0  # seconds that a request for the state waits for a change
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; font-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _QuietHandler(WSGIRequestHandler):
    def log(self, type: str, message: str, *args: Any) -> None:
        """Log nothing, so that the terminal shows only diagnostics."""


@contextmanager
def serving(board: Board, downloads: Downloads, port: int | None) -> Iterator[str]:
    """Serve the board from another thread during the block, and yield the page's address."""
    page = render_page("preview.html")
    scripts = {f"/{path.name}": path.read_bytes() for path in (FOLDER / "scripts").glob("*.js")}

    def answer(request: Request) -> Response:
        if request.path == "/":
            return Response(page, mimetype="text/html")
        if request.path in scripts:
            return Response(scripts[request.path], mimetype="text/javascript")
        if request.path == "/state":
            return Response(json.dumps(board.state(request.args.get("after", ""), _WAIT)), mimetype="application/json")
        if png := board.png(request.path.removeprefix("/pictures/")):
            return Response(png, mimetype="image/png", headers={"Cache-Control": "private, max-age=3600, immutable"})
        if command := board.command(request.path.removeprefix("/")):
            return _download(downloads, command)
        raise NotFound

    @Request.application
    def application(request: Request) -> Response:
        # Another site could point its own name at this address, and so read the page.
        if request.host.partition(":")[0] not in (_HOST, "localhost"):
            raise Forbidden
        if request.method not in ("GET", "HEAD"):
            raise MethodNotAllowed(["GET", "HEAD"])
        response = answer(request)
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers.update(_HEADERS)
        return response

    with _listen(port) as listener:  # Werkzeug would print and exit if it could not listen
        port = listener.getsockname()[1]
        server = make_server(
            _HOST, port, application, threaded=True, request_handler=_QuietHandler, fd=listener.fileno()
        )
    thread = threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True)
    thread.start()
    try:
        yield f"http://{_HOST}:{port}/"
    finally:
        server.shutdown()
        thread.join()


def _download(downloads: Downloads, command: Command) -> Response:
    try:
        return Response(downloads.make(command), mimetype="application/pdf")
    except PrintgenError as error:
        return Response(str(error), HTTPStatus.CONFLICT, mimetype="text/plain")


def _listen(port: int | None) -> socket.socket:
    """Return a socket that listens on `port`.

    Without one, take the first that is free from the usual one on, so that a page left open finds the next preview.
    """
    if port is None:
        for each in range(_USUAL_PORT, _USUAL_PORT + _PORTS_TRIED):
            with suppress(OSError):
                return socket.create_server((_HOST, each))
    try:
        return socket.create_server((_HOST, port or 0))
    except OSError as error:
        message = f"cannot listen on port {port or 0}: {os.strerror(error.errno or 0)}"
        raise fault("no-port", message, hint="give another --port, or leave it out") from error
