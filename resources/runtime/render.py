"""Reads `[PATH, VARIABLES]` as JSON, and prints that Jinja2 template with them filled in."""
import json
import sys
from pathlib import Path


def main() -> None:
    path, variables = json.load(sys.stdin.buffer)
    try:
        import jinja2
        text = jinja2.Template(Path(path).read_text(encoding="utf-8-sig")).render(variables)
    except Exception as error:
        sys.exit(f"{type(error).__name__}: {error}")
    sys.stdout.buffer.write(text.encode())


if __name__ == "__main__":
    main()
