"""Finds what would stop Python files from loading, without running them.

The first line of input is a JSON object with the source of each module of our own packages. Each further line is a
JSON list: a file, and the folder that its imports may be in. Those are checked with it. Each answer is a JSON list of
problems, each with its `kind`, the `file`, and the `name` that is lacking or the text of the error.
"""
import ast
import functools
import importlib
import importlib.machinery
import importlib.util
import json
import os
import sys
import warnings
from typing import Dict, Iterator, List, Optional, Set

OWN_PACKAGES = ("cloudify", "cloudify_rest_client")
# As in cyano_dialects.py.
ALIASES = ("dell", "nativeedge")
# These do something when they are imported.
STANDARD = set(getattr(sys, "stdlib_module_names", ())) - {"antigravity", "idlelib", "this", "turtledemo"}

own_sources: Dict[str, str] = {}


def names_in(tree: ast.AST) -> Set[str]:
    """What a module binds at its top, also under `if` or `try`. A `*` means that it may have any name."""
    names = set()
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            names.add("*" if node.name == "__getattr__" else node.name)
            names.update(name for inner in ast.walk(node) if isinstance(inner, ast.Global) for name in inner.names)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.Name) and node.id in ("globals", "vars", "locals", "exec", "setattr"):
            names.add("*")
        else:
            names |= names_in(node)
    return names


@functools.lru_cache(maxsize=None)
def own_names(module: str) -> Set[str]:
    return names_in(ast.parse(own_sources[module]))


def standard_lacks(module: str, name: str) -> bool:
    try:
        return not hasattr(importlib.import_module(module), name) and not importlib.import_module(f"{module}.{name}")
    except ImportError:
        return True


def file_of(folder: str, module: str) -> Optional[str]:
    """The folder itself for a package with no `__init__.py`."""
    path = os.path.join(folder, *module.split("."))
    places = os.path.join(path, "__init__.py"), path + ".py", path + os.sep
    return next((place for place in places if os.path.exists(place)), None)


def has_code(package: str, folders: List[str]) -> bool:
    spec = importlib.machinery.PathFinder.find_spec(package, folders)
    return bool(spec and spec.origin)


class Check:
    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.problems: List[Dict[str, str]] = []
        self.names: Dict[str, Set[str]] = {}

    def report(self, kind: str, path: str, name: str) -> None:
        problem = {"kind": kind, "file": path, "name": name}
        if problem not in self.problems:
            self.problems.append(problem)

    def visit(self, path: str) -> Set[str]:
        """Checks a file once, and gives its names."""
        if path in self.names or os.path.isdir(path):
            return self.names.get(path, set())
        self.names[path] = {"*"}
        try:
            with open(path, "rb") as file:
                tree = ast.parse(file.read())
        except SyntaxError as error:
            self.report("syntax", path, f"line {error.lineno}: {error.msg}")
        except (ValueError, OSError) as error:
            self.report("syntax", path, str(error))
        else:
            self.names[path] = names_in(tree)
            # An import under `if` or `try` may be optional, so only the outermost count.
            for statement in tree.body:
                self.visit_statement(path, statement)
        return self.names[path]

    def visit_statement(self, path: str, statement: ast.stmt) -> None:
        if isinstance(statement, ast.Import):
            for alias in statement.names:
                self.visit_import(path, alias.name, [])
        elif isinstance(statement, ast.ImportFrom):
            names = [alias.name for alias in statement.names if alias.name != "*" and not alias.name.startswith("__")]
            if statement.level == 0:
                self.visit_import(path, statement.module or "", names)
            else:
                package = os.path.normpath(os.path.join(path, *[os.pardir] * statement.level))
                self.visit_local(path, package, statement.module or "", names)

    def visit_import(self, path: str, module: str, names: List[str]) -> None:
        package = module.partition(".")[0]
        if package in OWN_PACKAGES:
            for lacking in self.lacking_of_ours(module, names):
                self.report("cloudify", path, lacking)
        elif package in ALIASES and not has_code(package, sys.path + [self.folder]):
            for lacking in self.lacking_of_ours(module.replace(package, "cloudify", 1), names):
                self.report("cloudify", path, lacking.replace("cloudify", package, 1))
        elif file_of(self.folder, package):
            # If another module has its name, which of the two it gets depends on how it is run.
            if not importlib.util.find_spec(package):
                self.visit_local(path, self.folder, module, names)
        elif package not in sys.modules and not importlib.util.find_spec(package):
            if not importlib.machinery.PathFinder.find_spec(package, [self.folder]):
                self.report("module", path, module)
        elif package in STANDARD and package != "__future__" and "__main__" not in module:
            for name in names:
                if standard_lacks(module, name):
                    self.report("standard", path, f"{module}.{name}")

    @staticmethod
    def lacking_of_ours(module: str, names: List[str]) -> Iterator[str]:
        if module not in own_sources:
            yield module
            return
        for name in names:
            if name not in own_names(module) and f"{module}.{name}" not in own_sources:
                yield f"{module}.{name}"

    def visit_local(self, path: str, folder: str, module: str, names: List[str]) -> None:
        steps = module.split(".")
        defined: Set[str] = set()
        for count in range(1, len(steps) + 1):
            file = file_of(folder, ".".join(steps[:count]))
            if not file:
                return self.report("module", path, module)
            defined = self.visit(file)
        for name in names:
            inner = file_of(folder, f"{module}.{name}".lstrip("."))
            if inner and name not in defined:
                self.visit(inner)
            elif not defined & {name, "*"}:
                self.report("module", path, f"{module}.{name}")


def main() -> None:
    warnings.simplefilter("ignore")
    if sys.path[0] == "":
        del sys.path[0]
    own_sources.update(json.loads(sys.stdin.buffer.readline()))
    for line in sys.stdin.buffer:
        path, folder = json.loads(line)
        check = Check(folder)
        check.visit(path)
        print(json.dumps(check.problems), flush=True)


if __name__ == "__main__":
    main()
