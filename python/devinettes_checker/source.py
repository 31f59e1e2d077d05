"""A pupil's file, cut into statements."""

from __future__ import annotations
import __future__

import ast
import os
from typing import Iterable, Iterator

from .clock import add_ticks
from .errors import error_meaning, error_problem, syntax_meaning
from .results import Problem
from .statements import Statement, bound_by, declared_global_by, read_by
from .words import say

LONGEST_PROGRAM = 200_000  # In characters.


def is_unwritten(function: ast.FunctionDef) -> bool:
    """Whether the body is still a starter's: a docstring, `pass`, `...` or the like."""
    return all(
        isinstance(node, ast.Pass)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.Raise) and "NotImplementedError" in ast.dump(node))
        for node in function.body
    )


def first_line(function: ast.FunctionDef) -> int:
    """The line at which Python says that a function starts: that of a decorator, if it has one."""
    return min([function.lineno, *(decorator.lineno for decorator in function.decorator_list)])


def flattened(nodes: Iterable[ast.AST], is_main_file: bool) -> Iterator[ast.stmt]:
    """Splits `import a, b` in two. In the main file, opens `if __name__ == "__main__":` too."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
        elif is_main_file and isinstance(node, ast.If) and "'__main__'" in ast.dump(node.test):
            yield from flattened(node.body, is_main_file)
        elif isinstance(node, ast.stmt):
            yield node


class Source:
    """Raises a `Problem` if the text does not compile."""

    def __init__(self, file: str, text: str, is_main_file: bool) -> None:
        self.file = file
        self.neighbour_name = "" if is_main_file else os.path.basename(file)
        tree = self.parse(text)
        self.nodes = list(ast.walk(tree))
        self.all_functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        self.unwritten_lines = {
            first_line(function) for function in self.all_functions if is_unwritten(function)
        }
        add_ticks(self.nodes)

        self.known_statements: dict[ast.stmt, Statement] = {}
        self.statements = [self.statement(node) for node in flattened(tree.body, is_main_file)]
        functions = self.function_names()
        for statement in self.statements:
            # `noter = remplir` gives a function a second name.
            if isinstance(statement.value, ast.Name) and statement.value.id in functions:
                statement.is_function = True
                statement.is_definition = True
        self.definitions = [statement for statement in self.statements if statement.is_definition]
        self.globals = declared_global_by(self.statements) | bound_by(self.statements)

    def parse(self, text: str) -> ast.Module:
        if len(text) > LONGEST_PROGRAM:
            raise Problem(
                say(
                    f"Ce programme est trop long : il dépasse {LONGEST_PROGRAM} caractères.",
                    f"This program is too long: it has more than {LONGEST_PROGRAM} characters.",
                )
            )
        try:
            # Only compiling finds some faults, such as a `return` outside a function.
            code = compile(text, self.file, "exec", dont_inherit=True)
            self.flags = code.co_flags & __future__.annotations.compiler_flag
            return ast.parse(text)
        except SyntaxError as error:
            meaning = syntax_meaning(error, text)
            raise error_problem(error, meaning, error.lineno, self.neighbour_name) from None
        except (ValueError, RecursionError, MemoryError) as error:
            raise error_problem(error, error_meaning(error), None, self.neighbour_name) from None

    def statement(self, node: ast.stmt) -> Statement:
        if node not in self.known_statements:
            self.known_statements[node] = Statement(node, self.file, self.flags)
        return self.known_statements[node]

    def function_names(self) -> set[str]:
        return bound_by(statement for statement in self.statements if statement.is_function)

    def top_level_functions(self) -> list[ast.FunctionDef]:
        nodes = [statement.node for statement in self.statements]
        return [node for node in nodes if isinstance(node, ast.FunctionDef)]

    def is_written(self, function: ast.FunctionDef) -> bool:
        return first_line(function) not in self.unwritten_lines

    def definitions_used_by(self, names: set[str]) -> list[Statement]:
        """The definitions of these names, and those that they use in turn."""
        while True:
            found = [definition for definition in self.definitions if definition.binds & names]
            if read_by(found) <= names:
                return found
            names = names | read_by(found)

    def may_call(self, statement: Statement, function: str) -> bool:
        if statement.is_definition:
            return False
        return function in bound_by(self.definitions_used_by(statement.reads))

    def imports(self, module: str) -> bool:
        imports = (node for node in self.nodes if isinstance(node, (ast.Import, ast.ImportFrom)))
        return any(f"'{module}'" in ast.dump(node) for node in imports)

    def while_around(self, line: int) -> int | None:
        """The first line of the innermost `while` loop that holds this line."""
        loops = [node for node in self.nodes if isinstance(node, ast.While)]
        starts = [loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)]
        return max(starts, default=None)
