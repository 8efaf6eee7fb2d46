"""Runs in a plugin's own environment, beside the real cloudify-common. Cyanotype calls it as one of:

    start.py serve [FOLDER...]  the worker, which forks a process for each operation or workflow
    start.py check [FOLDER...]  reads a function's dotted name from each line of input, and prints a JSON object that
                                says why each of those that cannot be loaded cannot

Each FOLDER holds packages that are not installed in the environment.
"""
import json
import os
import sys

from cyano_plugin import library, worker


def take_output() -> int:
    """Gives a descriptor for standard output, and discards what plugins print from now on."""
    kept = os.dup(1)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 1)
    return kept


def check() -> None:
    names = sys.stdin.read().split()
    with os.fdopen(take_output(), "w") as answer:
        library.prepare()
        problems = {name: library.problem_with(name) for name in names}
        json.dump({name: problem for name, problem in problems.items() if problem}, answer)
    # A thread that an import has started would keep Python from ending.
    os._exit(0)


def main(mode: str, *folders: str) -> None:
    # In place of this program's own folder, whose files must not hide a plugin's modules.
    sys.path[:1] = folders
    # They may be the user's, or a revision's that never changes.
    sys.dont_write_bytecode |= bool(folders)
    if mode == "check":
        check()
    else:
        worker.serve(take_output())


if __name__ == "__main__":
    main(*sys.argv[1:])
