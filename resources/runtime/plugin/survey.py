"""Says what a plugin's environment has, as a JSON object, and imports none of it.

Each line of input is the dotted name of one of the plugin's functions.
"""
import importlib.util
import json
import os
import sys


def has_package(name: str) -> bool:
    try:
        return importlib.util.find_spec(name) is not None
    except (ImportError, ValueError):
        return False


def has_common() -> bool:
    """The small `cloudify` package that scripts get has the same name, and no dispatcher."""
    spec = importlib.util.find_spec("cloudify")
    folders = spec.submodule_search_locations or [] if spec else []
    return any(os.path.exists(os.path.join(folder, "dispatch.py")) for folder in folders)


def main() -> None:
    del sys.path[0]
    packages = {function.partition(".")[0] for function in sys.stdin.read().split()}
    json.dump({"has_common": has_common(), "has_plugin": any(map(has_package, packages))}, sys.stdout)


if __name__ == "__main__":
    main()
