"""Which global names one statement of a program reads and changes."""

from __future__ import annotations

import ast
import dis
from types import CodeType
from typing import Iterable, Iterator

# Two names that no variable can have.
ANY_NAME = "*"  # `from random import *` is said to give this name a value.
FIXED_SEED = "fixed seed"  # `random.seed(4)` is said to give this name a value.

WINDOW_LIBRARIES = {"PyQt5", "PyQt6", "PySide2", "PySide6", "tkinter", "turtle", "pygame"}
INTERACTIVE_NAMES = {"input", "stdin", "exit", "quit", "_exit", "SystemExit", "exec_", "mainloop"}


def root_name(node: ast.AST) -> str:
    """The `t` of `t[0].x`."""
    while isinstance(node, (ast.Subscript, ast.Attribute)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def last_name(node: ast.AST) -> str:
    """The `exit` of `exit`, and of `sys.exit`."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def altered_names(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The `t` of each `t = x`, `t[0] = x` and `t.append(x)`."""
    for node in nodes:
        if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
            yield root_name(node)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            if isinstance(node.value.func, ast.Attribute):
                yield root_name(node.value.func)
        elif isinstance(node, ast.Attribute) and node.attr == "pop":
            yield root_name(node)


def names_given_to_procedures(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The `t` of each `fill(t)`, since a procedure may change what it is given."""
    for node in nodes:
        call = node.value if isinstance(node, ast.Expr) else None
        if isinstance(call, ast.Call) and root_name(call.func) != "print":
            yield from (argument.id for argument in call.args if isinstance(argument, ast.Name))


def is_interactive(node: ast.AST) -> bool:
    """Whether this asks a question, quits, opens a window or plainly loops for ever."""
    if isinstance(node, ast.While) and isinstance(node.test, ast.Constant):
        return not any(isinstance(inner, (ast.Break, ast.Return)) for inner in ast.walk(node))
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        module = getattr(node, "module", None) or node.names[0].name
        return module.split(".")[0] in WINDOW_LIBRARIES
    return last_name(node) in INTERACTIVE_NAMES


def is_seed_call(node: ast.AST) -> bool:
    call = node.value if isinstance(node, ast.Expr) else None
    return isinstance(call, ast.Call) and last_name(call.func) == "seed"


def sets_fixed_seed(node: ast.AST) -> bool:
    """True for `random.seed(4)`, but not for `random.seed(time())`.

    It is also true for `random.seed()`, which does no harm when it is run.
    """
    return is_seed_call(node) and sum(isinstance(each, ast.Call) for each in ast.walk(node)) == 1


def is_number_or_string(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Constant) and node.value is not None


class Statement:
    """A statement that is outside any function. A whole `def` is one statement."""

    def __init__(self, node: ast.stmt, file: str, flags: int) -> None:
        self.node = node
        self.nodes = list(ast.walk(node))
        self.code = compile(ast.Module([node], []), file, "exec", flags, dont_inherit=True)

        self.binds: set[str] = set()  # The globals to which it gives a value.
        self.reads: set[str] = set()
        self.writes: set[str] = set()  # The globals that it changes; for a function, when called.
        self.attributes: set[str] = set()
        self.collect_names(self.code)
        self.altered = list(altered_names(self.nodes))
        self.writes |= self.reads & {*self.altered, *names_given_to_procedures(self.nodes)}
        self.declared_global = {
            name for inner in self.nodes if isinstance(inner, ast.Global) for name in inner.names
        }
        if any(isinstance(inner, ast.alias) and inner.name == ANY_NAME for inner in self.nodes):
            self.binds.add(ANY_NAME)
        if sets_fixed_seed(node):
            self.binds.add(FIXED_SEED)

        self.is_interactive = any(is_interactive(inner) for inner in self.nodes)
        self.is_import = isinstance(node, (ast.Import, ast.ImportFrom))
        self.is_assignment = isinstance(node, (ast.Assign, ast.AnnAssign))
        self.value = getattr(node, "value", None) if self.is_assignment else None
        self.is_function = isinstance(node, ast.FunctionDef) or isinstance(self.value, ast.Lambda)
        self.is_definition = self.is_import or self.is_function or isinstance(node, ast.ClassDef)

    def collect_names(self, code: CodeType) -> None:
        """Reads the names from the compiled code, where locals and globals are already apart."""
        is_top_level = code is self.code
        stored = self.binds if is_top_level else set()
        for instruction in dis.get_instructions(code):
            operation = instruction.opname
            name = instruction.argval
            if operation == "STORE_NAME" or (operation == "STORE_GLOBAL" and is_top_level):
                stored.add(name)
            elif operation == "STORE_GLOBAL":
                self.writes.add(name)
            elif operation == "LOAD_GLOBAL" or (operation == "LOAD_NAME" and name not in stored):
                self.reads.add(name)
            elif operation in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM"):
                self.attributes.add(name)
            elif isinstance(name, CodeType):
                self.collect_names(name)


def bound_by(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.binds}


def read_by(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.reads}


def declared_global_by(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.declared_global}
