"""Sends a REST call, to the runner or to a real manager that a script has named."""
import base64
import json
from typing import Any, Dict, Optional, Tuple
from urllib.parse import quote, urlencode

from cloudify import wire
from cloudify_rest_client.exceptions import ERROR_MAPPING, CloudifyClientError

Query = Optional[Dict[str, Any]]


class Api:
    def send(self, method: str, path: str, query: str, body: Optional[bytes]) -> Tuple[int, bytes]:
        answer = wire.rest(method, path, query, body)
        return answer.status, answer.body

    def fetch(self, method: str, path: str, query: Query = None, body: Any = None) -> bytes:
        """A path with no leading slash is under the API's version."""
        given = {name: value for name, value in (query or {}).items() if value is not None}
        if "_include" in given:
            given["_include"] = ",".join(given["_include"])
        status, content = self.send(method, quote(path if path.startswith("/") else f"/api/v3.1/{path}"),
                                    urlencode(given, doseq=True), None if body is None else json.dumps(body).encode())
        if status < 300:
            return content
        try:
            refusal = json.loads(content)
        except ValueError:
            refusal = {"message": content.decode(errors="replace")}
        code = refusal.get("error_code")
        raise ERROR_MAPPING.get(code, CloudifyClientError)(refusal.get("message"), status_code=status, error_code=code)

    def call(self, method: str, path: str, query: Query = None, body: Any = None) -> Any:
        return json.loads(self.fetch(method, path, query, body) or "null")


class RemoteApi(Api):
    def __init__(self, host: str, port: Optional[int] = None, protocol: str = "http",
                 headers: Optional[Dict[str, str]] = None, cert: Optional[str] = None, trust_all: bool = False,
                 username: Optional[str] = None, password: Optional[str] = None, token: Optional[str] = None,
                 tenant: Optional[str] = None, timeout: Any = None, api_version: str = "v3.1") -> None:
        self._address = f"{protocol}://{host}" + (f":{port}" if port else "")
        self._version = api_version
        self._cert, self._trusts_all = cert, trust_all
        self._timeout = (timeout[-1] if isinstance(timeout, (tuple, list)) else timeout) or 300
        login = username and "Basic " + base64.b64encode(f"{username}:{password}".encode()).decode()
        own = {"Content-Type": "application/json", "Authorization": login, "Authentication-Token": token,
               "Tenant": tenant}
        self._headers = {**(headers or {}), **{name: value for name, value in own.items() if value}}

    def send(self, method: str, path: str, query: str, body: Optional[bytes]) -> Tuple[int, bytes]:
        import ssl  # These are slow to load, and few scripts come here.
        import urllib.error
        import urllib.request

        trust = ssl.create_default_context(cafile=self._cert)
        if self._trusts_all:
            trust.check_hostname, trust.verify_mode = False, ssl.CERT_NONE
        path = path.replace("/api/v3.1/", f"/api/{self._version}/", 1)
        request = urllib.request.Request(self._address + path + (query and f"?{query}"), body, method=method)
        for name, value in self._headers.items():
            request.add_unredirected_header(name, value)  # A redirection must not take the login elsewhere.
        try:
            with urllib.request.urlopen(request, timeout=self._timeout, context=trust) as answer:
                return answer.status, answer.read()
        except urllib.error.HTTPError as refusal:
            return refusal.code, refusal.read()
