"""Chooses the statements that a function needs, so that the main program is never run."""

from __future__ import annotations

import ast
from collections import Counter
from typing import Iterator, NamedTuple

from .exercises import STEP_NAMED
from .source import Source, flattened
from .statements import (
    ANY_NAME,
    Statement,
    bound_by,
    declared_global_by,
    is_number_or_string,
    read_by,
)


class Plan(NamedTuple):
    statements: list[Statement]  # To be run, in this order.
    withheld: dict[str, int]  # Globals that the main program sets, with the line where it does.


class Planner:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.plans: dict[tuple[str, frozenset[str]], Plan] = {}
        self.changes_anywhere: Counter[str] = Counter()
        self.changes_outside_functions: Counter[str] = Counter()
        for statement in source.statements:
            self.changes_anywhere.update(statement.altered)
            if not statement.is_definition:
                self.changes_outside_functions.update(statement.altered)
        # No call can change a function, a module, a number or a string, except with `global`.
        self.unchangeable = bound_by(
            statement
            for statement in source.statements
            if statement.is_function or statement.is_import or is_number_or_string(statement.value)
        )

    def plan(self, function: str, wanted: frozenset[str]) -> Plan:
        """How to give the `wanted` names their values, in order to check `function`."""
        if (function, wanted) not in self.plans:
            self.plans[function, wanted] = self.make_plan(function, wanted)
        return self.plans[function, wanted]

    def make_plan(self, function: str, wanted: frozenset[str]) -> Plan:
        runnable, withheld = self.without_main_program(function)
        changes = {statement: self.globals_changed_by(statement) for statement in runnable}
        needed = {ANY_NAME, *wanted}
        while True:
            chosen = [statement for statement in runnable if changes[statement] & needed]
            if read_by(chosen) <= needed:
                break
            needed |= read_by(chosen)
        return Plan(chosen, {name: line for name, line in withheld.items() if name in needed})

    def without_main_program(self, function: str) -> Plan:
        plan = Plan([], {})
        # The globals that exist when the program first calls the function. Later changes to them
        # are part of the game, and must not be run.
        settled: set[str] | None = None
        waiting = self.source.statements[::-1]
        while waiting:
            statement = waiting.pop()
            changes = self.globals_changed_by(statement)
            follows_main_program = not statement.is_definition and bool(
                statement.reads & plan.withheld.keys() or changes & (settled or set())
            )
            if follows_main_program or self.is_main_program(statement, function):
                for name in (changes & self.source.globals) - {function}:
                    plan.withheld.setdefault(name, statement.node.lineno)
                if settled is None and self.source.may_call(statement, function):
                    settled = bound_by(plan.statements)
                inner = [*self.constants_within(statement.node), *self.global_constants(statement)]
                waiting += inner[::-1]
            else:
                plan.statements.append(statement)
                for name in statement.binds - {ANY_NAME}:
                    plan.withheld.pop(name, None)
        return plan

    def globals_changed_by(self, statement: Statement) -> set[str]:
        """The globals that running a statement may set or alter, through its calls too."""
        if statement.is_definition:
            return statement.binds
        called = self.source.definitions_used_by(statement.reads)
        written = statement.writes.union(*(definition.writes for definition in called))
        return statement.binds | (written - (self.unchangeable - declared_global_by(called)))

    def is_main_program(self, statement: Statement, function: str) -> bool:
        """Whether a statement talks to a person, or plays with the function being checked."""
        if statement.is_definition:
            return statement.is_import and statement.is_interactive
        called = self.source.definitions_used_by(statement.reads)
        names = statement.reads | read_by(called)
        if any(each.is_interactive for each in [statement, *called]):
            return True
        if isinstance(statement.node, ast.While) and "print" in names:
            return True
        if function in names or function in statement.binds:
            return True
        if statement.binds & self.source.function_names():  # resultat = resultat(2, 4)
            return True
        return not statement.is_assignment and bool(bound_by(called) & STEP_NAMED.keys())

    def constants_within(self, tree: ast.AST) -> Iterator[Statement]:
        """What a block of the main program defines, or assigns once and for all."""
        for child in ast.iter_child_nodes(tree):
            if isinstance(child, ast.Assign):
                assignment = self.source.statement(child)
                if all(self.changes_outside_functions[name] <= 1 for name in assignment.altered):
                    yield assignment
            elif isinstance(child, (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)):
                yield from map(self.source.statement, flattened([child], is_main_file=False))
            elif not isinstance(child, ast.expr):
                yield from self.constants_within(child)

    def global_constants(self, statement: Statement) -> Iterator[Statement]:
        """The `global N; N = 8` of the functions that a statement of the main program calls."""
        for function in self.source.definitions_used_by(statement.reads):
            if not function.declared_global:
                continue
            for constant in self.constants_within(function.node):
                is_global = constant.binds <= function.declared_global
                is_set_once = all(self.changes_anywhere[name] == 1 for name in constant.binds)
                if is_number_or_string(constant.value) and is_global and is_set_once:
                    yield constant
