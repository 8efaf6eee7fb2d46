"""Finds what would stop Python files from loading, without running them.

Each line of input is a JSON list: a file, the folder that its imports may be in, and the modules of our
`cloudify` package. Each answer is a JSON object, with `syntax` or with the `missing` modules.
"""
import ast
import importlib.util
import json
import sys
from typing import Any, Dict, Iterator, List


def imported_by(tree: ast.Module) -> Iterator[str]:
    """An import under `if` or `try` may be optional, so only the outermost count."""
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.level == 0 and statement.module:
            yield statement.module


def exists(module: str, ours: List[str]) -> bool:
    package, _, rest = module.partition(".")
    if package == "cloudify":
        return not rest or rest in ours
    return package in sys.modules or importlib.util.find_spec(package) is not None


def check(path: str, ours: List[str]) -> Dict[str, Any]:
    try:
        with open(path, "rb") as file:
            tree = ast.parse(file.read())
    except SyntaxError as error:
        return {"syntax": f"line {error.lineno}: {error.msg}"}
    except ValueError as error:
        return {"syntax": str(error)}
    return {"missing": sorted({module for module in imported_by(tree) if not exists(module, ours)})}


if __name__ == "__main__":
    for line in sys.stdin:
        source, sys.path[0], modules = json.loads(line)
        print(json.dumps(check(source, modules)), flush=True)
