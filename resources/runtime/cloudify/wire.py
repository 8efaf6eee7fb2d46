"""Requests to the runner, in the words that the `ctx` program takes."""
import json
import os
import socket
from typing import Any

# Read now, because a script may clear its environment.
_SOCKET, _, _TOKEN = os.environ.get("CTX_SOCKET_URL", "").partition("/")


class CtxError(RuntimeError):
    """The runner refused a request."""


def request(*words: Any) -> Any:
    encoded = (json.dumps(word, ensure_ascii=False, allow_nan=False) for word in words)
    body = ("-j\0" + "".join(f"@{word}\0" for word in encoded)).encode(errors="replace")
    with socket.socket(socket.AF_UNIX) as runner:
        try:
            runner.connect("\0" + _SOCKET)
            runner.sendall(f"{_TOKEN} {len(body)}\n".encode() + body)
        except BrokenPipeError:
            pass  # It has already answered, with the reason.
        except OSError as error:
            raise CtxError("The operation that started this script is over.") from error
        answer = bytearray()
        try:
            while chunk := runner.recv(65536):
                answer += chunk
        except ConnectionResetError:
            pass
    status, text = answer[:1], answer[1:].decode(errors="replace")
    if status == b"s":
        return None
    if status != b"o":
        raise CtxError(text or "The operation that started this script is over.")
    return json.loads(text)
