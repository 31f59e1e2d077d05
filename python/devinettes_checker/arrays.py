"""What a program does with its array of marks, outside the function that fills it.

The exam teaches `noter(tel, p, g)`, a procedure. Whether it is right can depend on how the main
program makes `g`, and on whether it clears `g` between two guesses.
"""

from __future__ import annotations

import ast
from typing import NamedTuple

from .source import Source
from .statements import INTERACTIVE_NAMES, Statement, altered_names, names_in, root_name


class ArrayOrigin(NamedTuple):
    expression: ast.expr  # Such as `array([0] * 8)`.
    is_untouched: bool  # Whether nothing but the function then changes the array.


def changed_in_place(function: Statement) -> set[str]:
    """`g[0] = 0`, `g.fill(0)` and `g *= 0` change the caller's array, but `g = ...` does not."""
    names = set(altered_names(node for node in function.nodes if not isinstance(node, ast.Name)))
    updates = [node for node in function.nodes if isinstance(node, ast.AugAssign)]
    return names | {root_name(update.target) for update in updates}


class ArrayUse:
    def __init__(self, source: Source, function: str) -> None:
        self.source = source
        self.function = function
        self.calls = [node for node in source.nodes if isinstance(node, ast.Call)]
        self.other_statements = [each for each in source.statements if function not in each.binds]

    def third_arguments(self) -> list[ast.expr]:
        """The `g` of each `noter(tel, p, g)`."""
        own_calls = [call for call in self.calls if root_name(call.func) == self.function]
        return [call.args[2] for call in own_calls if len(call.args) > 2]

    def another_function_may_change(self, array: str) -> bool:
        receivers = {
            root_name(call.func) for call in self.calls if array in map(root_name, call.args)
        }
        for definition in self.source.definitions_used_by(receivers - {self.function}):
            parameters = {node.arg for node in definition.nodes if isinstance(node, ast.arg)}
            if parameters & changed_in_place(definition):
                return True
        return False

    def changes(self, statement: Statement, name: str) -> bool:
        """A local variable of that name is another one, unless it is the array that is given."""
        is_local = statement.is_function and name not in statement.writes
        if is_local and name not in map(root_name, self.third_arguments()):
            return False
        return name in statement.altered

    def is_never_cleared(self, array: str) -> bool:
        """Whether it is certain that, once play has begun, only the function changes `array`."""
        before_play = set()
        for statement in self.other_statements:
            if self.source.may_call(statement, self.function):
                break
            if not statement.is_definition:
                before_play.add(statement)
        changing = {each for each in self.other_statements if self.changes(each, array)}
        if not changing or not changing <= before_play:
            return False
        return not self.another_function_may_change(array)

    def origin(self) -> ArrayOrigin | None:
        """How the program makes the array that it gives, if it does so in one simple way."""
        given = self.third_arguments()
        names = {argument.id for argument in given if isinstance(argument, ast.Name)}
        assigned = []
        for statement in self.other_statements:
            for node in statement.nodes:
                if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                    if node.targets[0].id in names:
                        assigned.append(node.value)
        expressions = [
            expression
            for expression in [*given, *assigned]
            if not isinstance(expression, ast.Name) and self.function not in names_in(expression)
        ]
        if len(set(map(ast.dump, expressions))) != 1:
            return None
        if names_in(expressions[0]) & (self.source.function_names() | INTERACTIVE_NAMES):
            return None
        changes = sum(name in names for each in self.other_statements for name in each.altered)
        is_shared = any(self.another_function_may_change(name) for name in names)
        return ArrayOrigin(expressions[0], changes == len(assigned) and not is_shared)

    def replaced_parameter(self) -> str:
        """The function's third parameter, if it says `g = ...` and so loses the array given."""
        for function in self.source.top_level_functions():
            if function.name == self.function and len(function.args.args) > 2:
                array = function.args.args[2].arg
                for node in ast.walk(function):
                    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                        if node.id == array:
                            return array
        return ""
