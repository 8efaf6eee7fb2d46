"""The warm worker of one plugin in one run. It imports the plugin's modules, and forks for each `request_fork.py`.

It never runs an operation and never sees its inputs, so what it prints may be shown. Plugins change the environment
and the import machinery as they run, which is why no process serves two operations.
"""
import atexit
import faulthandler
import gc
import os
import resource
import select
import signal
import socket
import sys
import tempfile
import threading
import traceback
from typing import Dict, List, NoReturn, Set

from . import library

RLIMIT_LOCKS = 10
# The others wait meanwhile. Past this the worker ends, and each operation imports the module for itself.
MOST_SECONDS_TO_PRELOAD = 60


def _become_operation(words: List[str], requester: socket.socket, report: int) -> NoReturn:
    entry, _, tag, address, attempt = words
    status = 1
    try:
        os.setsid()
        resource.setrlimit(RLIMIT_LOCKS, (int(tag), resource.getrlimit(RLIMIT_LOCKS)[1]))
        os.write(report, b"begun\n")
        requester.send(b"begun")
        os.environ.update(CTX_SOCKET_URL=address, CYANO_ATTEMPT=attempt)
        os.chdir(tempfile.mkdtemp(dir="."))
        # A plugin may print anything, private keys too. A crash is reported as a stack, which holds no value.
        output = os.open(os.environ.get("CYANO_PLUGIN_OUTPUT") or os.devnull,
                         os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o600)
        os.dup2(output, 1)
        os.dup2(output, 2)
        faulthandler.enable(report)
        # What the worker's imports registered would clear up under the other operations.
        atexit._clear()
        library.load(f"cyano_plugin.{entry}").main()
        status = 0
    except BaseException:
        os.write(report, traceback.format_exc().encode(errors="replace"))
    finally:
        # Python's own way out would touch, and so copy, all of the worker's memory.
        try:
            atexit._run_exitfuncs()
            sys.stdout.flush()
            requester.send(b"%d" % status)
        finally:
            os._exit(status)


class _Worker:
    def __init__(self, runner: int) -> None:
        self.runner = runner
        self.folder = os.getcwd()
        self.listener = socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self.listener.bind("worker.socket")
        self.listener.listen(socket.SOMAXCONN)
        self.requesters: Dict[int, socket.socket] = {}
        self.preloaded: Set[str] = {""}
        self.signals, self.signal_sender = socket.socketpair()
        self.signal_sender.setblocking(False)
        signal.set_wakeup_fd(self.signal_sender.fileno(), warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)

    def serve(self) -> None:
        os.write(self.runner, b"\0ready\n")
        while True:
            events = select.poll()
            for readable in (self.listener, self.signals):
                events.register(readable, select.POLLIN)
            # These are watched only for their other end to close.
            for watched in (self.runner, *(each.fileno() for each in self.requesters.values())):
                events.register(watched, 0)
            ready = dict(events.poll())
            if self.runner in ready:
                return
            if self.signals.fileno() in ready:
                self.signals.recv(4096)
            self.reap(ready)
            if self.listener.fileno() in ready:
                self.accept()

    def reap(self, closed: Dict[int, int]) -> None:
        for child, requester in list(self.requesters.items()):
            is_abandoned = requester.fileno() in closed
            if is_abandoned:
                os.kill(child, signal.SIGKILL)
            ended, status = os.waitpid(child, 0 if is_abandoned else os.WNOHANG)
            if ended:
                with self.requesters.pop(child):
                    try:
                        requester.send(b"%d" % os.waitstatus_to_exitcode(status))
                    except OSError:
                        pass  # The child has told it already.

    def preload(self, module: str) -> None:
        if module in self.preloaded:
            return
        self.preloaded.add(module)
        signal.alarm(MOST_SECONDS_TO_PRELOAD)
        library.preload(module)
        signal.alarm(0)
        if threading.active_count() > 1:
            os.write(self.runner, f"{module} starts a thread, which a forked process would lack.\n".encode())
            os._exit(1)
        os.chdir(self.folder)
        gc.freeze()

    def accept(self) -> None:
        requester, _ = self.listener.accept()
        message, descriptors, _, _ = socket.recv_fds(requester, 4096, 1)
        if not descriptors:
            return requester.close()
        os.set_inheritable(descriptors[0], False)
        words = message.decode().split("\0")
        self.preload(f"cyano_plugin.{words[0]}")
        self.preload(words[1])
        sys.stdout.flush()
        child = os.fork()
        if child == 0:
            signal.set_wakeup_fd(-1)
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.close(self.runner)
            for own in (self.listener, self.signals, self.signal_sender, *self.requesters.values()):
                own.close()
            _become_operation(words, requester, descriptors[0])
        os.close(descriptors[0])
        self.requesters[child] = requester


def serve(runner: int) -> None:
    """Until the runner closes the other end of this descriptor, or dies."""
    faulthandler.enable()
    library.prepare()
    _Worker(runner).serve()
    os._exit(0)
