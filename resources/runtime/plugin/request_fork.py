"""Asks the worker in the current folder for a process, and lasts as long as that does.

    request_fork.py ENTRY MODULE

The runner can start, stop and find this program as it does a script. The forked process takes over its tag, by which
the runner finds all that an operation has started, and its output. It imports little, since every operation waits.
"""
import _signal  # type: ignore[import]
import _socket
import os
import resource
import sys

RLIMIT_LOCKS = 10


def main(entry: str, module: str) -> int:
    words = [entry, module, str(resource.getrlimit(RLIMIT_LOCKS)[0]), os.environ["CTX_SOCKET_URL"],
             os.environ.get("CYANO_ATTEMPT", "")]
    output = (1).to_bytes(4, sys.byteorder)
    worker = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
    try:
        worker.connect("worker.socket")
        worker.sendmsg(["\0".join(words).encode()], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, output)])
        if worker.recv(16) != b"begun":
            return 1
        # The forked process is asked to end too, and has its time for that only while this one lasts.
        _signal.signal(_signal.SIGTERM, _signal.SIG_IGN)
        status = int(worker.recv(16) or 1)
    except OSError:
        return 1
    return 128 - status if status < 0 else status


if __name__ == "__main__":
    os._exit(main(*sys.argv[1:]))
