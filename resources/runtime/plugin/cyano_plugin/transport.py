"""Has `requests` send the manager's calls to the runner. No port opens, and no proxy applies."""
import http.client
import importlib
import io
import os
import re
import urllib.parse
from typing import Any

from . import runner

# No name server may answer for this domain.
HOST = "manager.cyanotype.invalid"


def _bytes_of(body: Any) -> bytes:
    if isinstance(body, str):
        return body.encode()
    if body is None or isinstance(body, bytes):
        return body or b""
    return _bytes_of(body.read()) if hasattr(body, "read") else b"".join(map(_bytes_of, body))


class _RunnerAdapter:
    def send(self, request: Any, **_: Any) -> Any:
        url = urllib.parse.urlsplit(request.url)
        status, content, file_name = runner.rest(request.method, url.path, url.query, _bytes_of(request.body))
        response = importlib.import_module("requests").Response()
        response.status_code, response.reason = status, http.client.responses.get(status, "")
        response.url, response.request, response.encoding = request.url, request, "utf-8"
        response.headers["Content-Length"] = str(len(content))
        response.headers["Content-Type"] = \
            "application/json" if url.path.startswith("/api/") and not file_name else "application/octet-stream"
        if file_name:
            response.headers["Content-Disposition"] = f"attachment; filename={file_name}"
        response.raw = io.BytesIO(content)
        return response


def install() -> None:
    os.environ.update(REST_HOST=HOST, REST_PORT="80", REST_PROTOCOL="http", MANAGER_FILE_SERVER_SCHEME="http",
                      LOCAL_REST_CERT_FILE=__file__)  # Any file will do, but there must be one.
    session = importlib.import_module("requests").Session
    usual = session.get_adapter

    def get_adapter(self: Any, url: str) -> Any:
        return _RunnerAdapter() if urllib.parse.urlsplit(url).hostname == HOST else usual(self, url)

    session.get_adapter = get_adapter


def quote_blueprint_id(blueprint_id: str) -> None:
    """It is a folder's name, which may have `#`, `?` or `%`, and the library puts it into URLs as it is."""
    quoted = urllib.parse.quote(blueprint_id, safe="")
    if quoted == blueprint_id:
        return
    place = re.compile(rf"\A(http://{re.escape(HOST)}(?::\d+)?/(?:api/[^/]+/blueprints|resources/blueprints/[^/]+)/)"
                       rf"{re.escape(blueprint_id)}(?=/|\Z)")
    session = importlib.import_module("requests").Session
    usual = session.prepare_request

    def prepare_request(self: Any, request: Any) -> Any:
        if isinstance(request.url, str):
            request.url = place.sub(lambda found: found[1] + quoted, request.url)
        return usual(self, request)

    session.prepare_request = prepare_request
