import json
import os
import threading
import time
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from feltbook_watch import messages, server
from feltbook_watch.account import Account

_FATES = {"stored": 0, "duplicate": 0, "skipped": 0, "rejected": 0}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty computer, with no proxy between it and loopback."""
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith(("XDG_", "WINE", "SYSTEMDRIVE")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("FELTBOOK_WATCH_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setattr(messages, "language", "en")
    return tmp_path


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        stand_in, body = self.server.stand_in, self.rfile.read(int(self.headers["Content-Length"]))
        if stand_in.replies:
            return self._reply(*stand_in.replies.pop(0))
        if self.path.startswith("/api/v1/auth/"):
            stand_in.forms.append(json.loads(body or "{}"))
            return self._reply(200, {"token": "a-token"})
        head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
        parts = message_from_bytes(head + body, policy=policy.HTTP).iter_parts()
        files = {part.get_filename(): part.get_payload(decode=True) for part in parts if part.get_filename()}
        if stand_in.poison and any(stand_in.poison in name for name in files):
            return self._reply(202, {"state": "failed", "error": {"detail": "It unpacks to too much."}})
        stand_in.uploads.append(files)
        report = {"hands": _FATES, "summaries": _FATES, "warnings": [], "problems_omitted": 0}
        return self._reply(202, {"state": "done", "result": report | {"problems": stand_in.problems}})

    def do_GET(self):
        self.server.stand_in.asked.append(self.path)
        self._reply(*self.server.stand_in.replies.pop(0))

    def _reply(self, status, document, headers=()):
        self.send_response(status)
        for header in dict(headers).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write((document if isinstance(document, str) else json.dumps(document)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def feltbook(monkeypatch):
    """A stand-in for the service, already signed in to. It gives its `replies` first, and pauses take no time."""
    with HTTPServer(("127.0.0.1", 0), _Handler) as listener:
        url = f"http://127.0.0.1:{listener.server_port}"
        listener.stand_in = stand_in = SimpleNamespace(
            url=url, replies=[], asked=[], forms=[], uploads=[], problems=[], pauses=[], poison=""
        )
        clock = SimpleNamespace(sleep=stand_in.pauses.append, time=time.time, monotonic=time.monotonic)
        monkeypatch.setattr(server, "time", clock)
        Account(url, "ana@example.com", "a-token").save()
        threading.Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        yield stand_in
        listener.shutdown()
