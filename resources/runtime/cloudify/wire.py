"""Requests to the runner, in the words that the `ctx` program takes. It imports nothing else of the package."""
import errno
import json
import os
import socket
import time
from typing import Any, Iterable, List, NamedTuple, Optional, Tuple, Union

# Read now, because a script may clear its environment.
_SOCKET, _, _TOKEN = os.environ.get("CTX_SOCKET_URL", "").partition("/")
_JOB = "" if _SOCKET else os.environ.get("CYANO_JOB", "")
_OVER = "The operation that started this script is over."

ON_AGENT = bool(_JOB)


class CtxError(RuntimeError):
    """The runner refused a request."""


def _join(words: List[str]) -> bytes:
    return "".join(f"{word}\0" for word in words).encode(errors="replace")


def _ask_runner(words: List[str]) -> bytes:
    body = _join(words)
    with socket.socket(socket.AF_UNIX) as runner:
        try:
            runner.connect("\0" + _SOCKET)
            runner.sendall(f"{_TOKEN} {len(body)}\n".encode() + body)
        except BrokenPipeError:
            pass  # It has already answered, with the reason.
        answer = bytearray()
        try:
            while chunk := runner.recv(65536):
                answer += chunk
        except ConnectionResetError:
            pass
    return bytes(answer)


def _take(path: str) -> bytes:
    with open(path, "rb") as file:
        content = file.read()
    os.remove(path)
    return content


def _ask_agent(words: List[str]) -> bytes:
    """As ctx.sh does where the job's output is a named pipe, and otherwise as ctx.ps1 does."""
    call = os.urandom(8).hex()
    with open(f"{_JOB}/call.{call}", "wb") as file:
        file.write(_join([call, str(len(words)), *words]))
    if os.path.exists(f"{_JOB}/output"):
        os.mkfifo(f"{_JOB}/wait.{call}")
        with open(f"{_JOB}/wait.{call}", "r+b", 0) as bell, open(f"{_JOB}/output", "r+b", 0) as output:
            open(f"{_JOB}/ready.{call}", "wb").close()
            output.write(f"\0{os.path.basename(_JOB)} call {call}\n".encode())
            status = bell.read(1)
        os.remove(f"{_JOB}/wait.{call}")
    else:
        open(f"{_JOB}/ready.{call}", "wb").close()
        while os.path.isdir(_JOB) and not os.path.exists(f"{_JOB}/status.{call}"):
            time.sleep(0.01)
        status = _take(f"{_JOB}/status.{call}")
    return status + _take(f"{_JOB}/answer.{call}")


def scratch_path() -> Optional[str]:
    """On a host, a new path that no other user can reach, and that goes with the operation."""
    return os.path.join(_JOB, f"scratch.{os.urandom(8).hex()}") if ON_AGENT else None


def _ask(words: List[str]) -> Optional[bytes]:
    try:
        answer = _ask_agent(words) if ON_AGENT else _ask_runner(words)
    except OSError as error:
        is_disk = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EROFS)
        raise CtxError(f"The agent's folder cannot be written: {error.strerror}." if is_disk else _OVER) from error
    status, text = answer[:1], answer[1:]
    if status == b"s":
        return None
    if status != b"o":
        raise CtxError(text.decode(errors="replace") or _OVER)
    return text


def request(*words: Any) -> Any:
    answer = _ask(["-j", *("@" + json.dumps(word, ensure_ascii=False, allow_nan=False) for word in words)])
    return None if answer is None else json.loads(answer.decode(errors="replace"))


class RestAnswer(NamedTuple):
    status: int
    body: bytes
    file_name: str  # Of a download, for Content-Disposition.


def rest(method: str, path: str, query: Union[str, Iterable[Tuple[str, Any]]] = "",
         body: Union[str, bytes, None] = None) -> RestAnswer:
    """A call of a manager's REST API. The path is encoded as in a URL, and so is a query that is text."""
    from urllib.parse import unquote, urlencode  # Slow to load, and most scripts do without it.

    text = body.decode(errors="replace") if isinstance(body, bytes) else body or ""
    words = ["_rest", method, path, query if isinstance(query, str) else urlencode(list(query), doseq=True), text]
    # A NUL would end the word, and JSON has none.
    head, _, content = (_ask([word.replace("\0", "\1") for word in words]) or b"").partition(b"\n")
    status, _, file_name = head.decode().partition(" ")
    return RestAnswer(int(status), content, unquote(file_name))
