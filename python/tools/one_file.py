"""Joins the package's files into the one `checker.py` that pupils download."""

from __future__ import annotations

import ast
from collections import defaultdict
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "devinettes_checker"

# In reading order. A part imports only from those above it.
PARTS = """
    words results exercises rules games errors
    clock console reading statements source plans program function
    check_reading check_phone arrays check_mark check_mystery check_campaign check_scores
    slips overview checking summary page
    worker supervisor hand_ins printing class_table command __main__
""".split()

OPENING = '''\
"""Devinettes : le correcteur des exercices. / The checker of the exercises.

Enregistrez ce fichier à côté de votre programme, ouvrez-le dans Thonny 4 et appuyez sur F5.
Save this file beside your program, open it in Thonny 4 and press F5.

    python3 checker.py [program.py | folder | class.zip] [--rule counted]
    py checker.py ...      (Windows)
"""

# This file is generated. To change it, edit python/devinettes_checker in the project, and run
# python/generate.py. Its parts are:
{contents}

from __future__ import annotations

import os
import sys

# A pupil's random.py, beside this file, must not stand in for the library.
if __name__ == "__main__":
    own_folder = os.path.dirname(os.path.realpath(globals().get("__file__", "checker.py")))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != own_folder]

{imports}
'''


class Part:
    def __init__(self, name: str) -> None:
        self.name = name
        text = (PACKAGE / f"{name}.py").read_text(encoding="utf-8")
        tree = ast.parse(text)
        self.description = ast.get_docstring(tree) or ""
        self.imports = [n for n in tree.body if isinstance(n, (ast.Import, ast.ImportFrom))]
        self.code = "\n".join(text.split("\n")[self.imports[-1].end_lineno :]).strip()
        self.defined = {name for node in tree.body for name in names_defined_by(node)}

    def section(self, number: int) -> str:
        heading = f"# ==== {number}. {self.name} ".ljust(100, "=")
        comments = [f"# {line}".rstrip() for line in self.description.split("\n")]
        return "\n".join([heading, *comments, "", "", self.code])


def names_defined_by(node: ast.stmt) -> list[str]:
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        return [node.name]
    if isinstance(node, ast.Assign):
        return [ast.unparse(target) for target in node.targets]
    if isinstance(node, ast.AnnAssign):
        return [ast.unparse(node.target)]
    return []


def require_joinable(parts: list[Part]) -> None:
    """In one file, a name that two parts define would silently take the later meaning."""
    left_out = {file.stem for file in PACKAGE.glob("*.py")} - {"__init__", *PARTS}
    if left_out:
        raise ValueError(f"add to PARTS: {sorted(left_out)}")
    defined: set[str] = set()
    for index, part in enumerate(parts):
        if part.defined & defined:
            raise ValueError(f"{part.name} defines again: {sorted(part.defined & defined)}")
        defined |= part.defined
        for node in part.imports:
            if isinstance(node, ast.ImportFrom) and node.level and node.module not in PARTS[:index]:
                raise ValueError(f"{part.name} imports {node.module}, which is not above it")


def library_imports(parts: list[Part]) -> str:
    modules: set[str] = set()
    names: dict[str, set[str]] = defaultdict(set)
    for part in parts:
        for node in part.imports:
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif node.module and not node.level and node.module != "__future__":
                names[node.module].update(alias.name for alias in node.names)
    lines = [f"import {module}" for module in sorted(modules - {"os", "sys"})]
    for module in sorted(names):
        lines.append(f"from {module} import {', '.join(sorted(names[module]))}")
    return "\n".join(lines)


def checker_text() -> str:
    parts = [Part(name) for name in PARTS]
    require_joinable(parts)
    contents = "\n".join(f"# {number:4}. {part.name}" for number, part in enumerate(parts, 1))
    opening = OPENING.format(contents=contents, imports=library_imports(parts))
    sections = [part.section(number) for number, part in enumerate(parts, 1)]
    return opening + "\n\n" + "\n\n\n".join(sections) + "\n"
