"""A static web server on 127.0.0.1."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class _RecordingHandler(SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.requested_paths.append(self.path)


@contextmanager
def serve_directory(directory):
    """Yield a server of `directory`, which has a `url` and a list of its `requested_paths`."""
    handler = partial(_RecordingHandler, directory=directory)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.url, server.requested_paths = f"http://127.0.0.1:{server.server_port}", []
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
