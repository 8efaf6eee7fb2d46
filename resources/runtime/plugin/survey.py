"""Says what a plugin's environment has, as a JSON object, and imports none of it.

Its argument is the name of the plugin's distribution, which may be empty.
"""
import importlib.metadata
import importlib.util
import json
import os
import sys
from typing import Optional


def version_of(distribution: str) -> Optional[str]:
    try:
        return importlib.metadata.version(distribution) if distribution else None
    except importlib.metadata.PackageNotFoundError:
        return None


def has_common() -> bool:
    """The small `cloudify` package that scripts get has the same name, and no dispatcher."""
    spec = importlib.util.find_spec("cloudify")
    folders = spec.submodule_search_locations or [] if spec else []
    return any(os.path.exists(os.path.join(folder, "dispatch.py")) for folder in folders)


def main() -> None:
    del sys.path[0]
    json.dump({"has_common": has_common(), "plugin_version": version_of(sys.argv[1])}, sys.stdout)


if __name__ == "__main__":
    main()
