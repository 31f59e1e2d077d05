"""Devinettes : le correcteur des exercices. / The checker of the exercises.

Placez ce fichier à côté de votre programme, ouvrez-le dans Thonny et appuyez sur F5.
Put this file beside your program, open it in Thonny and press F5.

    python3 checker.py [program.py | folder] [--rule counted]
"""

# One file, since pupils download it. Each part uses those above it, and 2 and 3 know the steps:
#   1. Words and results
#   2. Reading a program: which of its statements a function needs
#   3. Running a program: loading and calling a function, against the clock
#   4. The ten steps
#   5. The worker: the child process in which parts 2 to 4 run
#   6. Directing the workers
#   7. Reports, and the command line

from __future__ import annotations

import os
import sys

# A pupil's random.py, beside this file, must not stand in for the library.
CHECKER = os.path.realpath(__file__)
sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != os.path.dirname(CHECKER)]

import __future__

import _thread
import argparse
import ast
import builtins
import csv
import dis
import inspect
import io
import itertools
import json
import math
import queue
import random
import re
import reprlib
import signal
import subprocess
import threading
import time
import traceback
import unicodedata
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from importlib.util import decode_source
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any, Callable, Iterable, Iterator, NamedTuple, NoReturn, Sequence

# ---- 1. Words and results ------------------------------------------------------------------------

options = SimpleNamespace(english=False, rule="bac")

PASSED, FAILED, STOPPED, UNDECIDED, MISSING = "passed", "failed", "stopped", "undecided", "missing"
UNREADABLE = "unreadable"  # Said of a whole file.
RUNNING = "running"  # Sent before each call, in case the worker never speaks again.


class Result(NamedTuple):
    """What became of one step."""

    status: str
    function: str = ""
    lines: Sequence[str] = ()
    figure: int | None = None  # A player's wins, or its worst number of questions.
    calls: int = 0


class Problem(BaseException):
    """Ends a step. It is no `Exception`, so that the pupil's own `except` lets it through."""

    def __init__(self, *lines: str, status: str = FAILED) -> None:
        self.result = Result(status, lines=[line for line in lines if line])


def say(french: str, english: str) -> str:
    return english if options.english else french


def plain(value: Any) -> Any:
    """Turns numpy's arrays and numbers into Python's own."""
    return value.tolist() if type(value).__module__ == "numpy" else value


def shown(value: Any) -> str:
    if inspect.isroutine(value):
        return say(f"{value.__name__}, sans ses parenthèses", f"{value.__name__}, without its ()")
    short = reprlib.Repr()
    short.maxlist = short.maxtuple = 12
    return short.repr(plain(value))


def mismatch(expected: str, got: str) -> list[str]:
    return [
        say(f"attendu : {expected}", f"expected: {expected}"),
        say(f"obtenu  : {got}", f"got:      {got}"),
    ]


def place_name(place: int) -> str:
    return say(f"position {place + 1} (indice {place})", f"place {place + 1} (index {place})")


IMPORTED_FROM = {"randint": "random", "randrange": "random", "choice": "random", "array": "numpy"}
STR_AND_INT = (r"\bstr\b", r"\bint\b")


def missing_name(error: NameError) -> str:
    match = re.match(r"name '(.+?)'", str(error))
    return match[1] if match else ""


def meaning(error: BaseException) -> str:
    """Plain words for the errors that beginners meet most."""
    if isinstance(error, IndexError):
        return say("Cet indice sort de la chaîne ou du tableau.", "That index is out of bounds.")
    if isinstance(error, NameError) and missing_name(error) in IMPORTED_FROM:
        line = f"from {IMPORTED_FROM[missing_name(error)]} import {missing_name(error)}"
        return say(f"Écrivez en haut du fichier : {line}", f"Write at the top of the file: {line}")
    if isinstance(error, NameError):
        return say("Ce nom n'a pas encore de valeur ici.", "That name has no value here yet.")
    if isinstance(error, TypeError) and "'str' object does not support item" in str(error):
        return say(
            "Une chaîne ne se modifie pas case par case : allongez-la, ou prenez un tableau.",
            "A string cannot be changed cell by cell: add to it, or use an array.",
        )
    if isinstance(error, TypeError) and all(re.search(kind, str(error)) for kind in STR_AND_INT):
        return say(
            "Une chaîne et un nombre sont mélangés : convertissez avec str() ou int().",
            "A string and a number are mixed: convert with str() or int().",
        )
    if isinstance(error, IndentationError):
        return say("Vérifiez les espaces en début de ligne.", "Check the spaces that start it.")
    if isinstance(error, SyntaxError):
        return say(
            "Python ne comprend pas cette ligne : vérifiez les « : », parenthèses et guillemets.",
            "Python cannot read this line: check its colon, brackets and quotes.",
        )
    if isinstance(error, (MemoryError, RecursionError)):
        return say("Ce calcul semble ne jamais finir.", "This seems never to end.")
    return ""


def error_problem(error: BaseException, file: str, line: int | None) -> Problem:
    """Gives an error as the pupil's own line, with no traceback."""
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    message = re.sub(r"[\s\0-\x1f]+", " ", f"{type(error).__name__}: {message}")[:200].strip(": ")
    if line is None:
        return Problem(message)
    name = Path(file).name
    where = say(f"Erreur à la ligne {line} de {name} :", f"Error on line {line} of {name}:")
    return Problem(where, message, meaning(error))


# ---- 2. Reading a program ------------------------------------------------------------------------

ANY_NAME = "*"  # What `from module import *` is said to bind.
WINDOWS = {"PyQt5", "PyQt6", "PySide2", "PySide6", "tkinter", "turtle", "pygame"}
INTERACTIVE = {"input", "stdin", "exit", "quit", "_exit", "SystemExit", "exec_", "mainloop"}


def root_name(node: ast.AST) -> str:
    """The `t` of `t[0].x`."""
    while isinstance(node, (ast.Subscript, ast.Attribute)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def altered_names(tree: ast.AST) -> Iterator[str]:
    """The `t` of each `t = x`, `t[0] = x` and `t.append(x)`."""
    for node in ast.walk(tree):
        if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
            yield root_name(node)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            if isinstance(node.value.func, ast.Attribute):
                yield root_name(node.value.func)
        elif isinstance(node, ast.Attribute) and node.attr == "pop":
            yield root_name(node)


def handed_names(tree: ast.AST) -> Iterator[str]:
    """The `t` of each `fill(t)`: a procedure may change what it is handed."""
    for node in ast.walk(tree):
        call = node.value if isinstance(node, ast.Expr) else None
        if isinstance(call, ast.Call) and root_name(call.func) != "print":
            yield from (argument.id for argument in call.args if isinstance(argument, ast.Name))


def is_interactive(node: ast.AST) -> bool:
    """Whether this asks, quits, opens a window or plainly loops for ever."""
    if isinstance(node, ast.While) and isinstance(node.test, ast.Constant):
        return not any(isinstance(inner, (ast.Break, ast.Return)) for inner in ast.walk(node))
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        return (getattr(node, "module", None) or node.names[0].name).split(".")[0] in WINDOWS
    return getattr(node, "id", None) in INTERACTIVE or getattr(node, "attr", None) in INTERACTIVE


def is_number_or_string(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Constant) and node.value is not None


def is_unwritten(function: ast.FunctionDef) -> bool:
    """Whether the body is still a starter's: a docstring, `pass`, `...` or the like."""
    return all(
        isinstance(node, ast.Pass)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.Raise) and "NotImplementedError" in ast.dump(node))
        for node in function.body
    )


def flattened(nodes: Iterable[ast.AST], open_guard: bool) -> Iterator[ast.stmt]:
    """Statements, with one import apiece, and `if __name__ == "__main__"` opened if asked."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
        elif open_guard and isinstance(node, ast.If) and "'__main__'" in ast.dump(node.test):
            yield from flattened(node.body, open_guard)
        elif isinstance(node, ast.stmt):
            yield node


class Statement:
    """A statement outside any function, with the global names that it touches."""

    def __init__(self, node: ast.stmt, file: str, flags: int) -> None:
        self.node = node
        self.code = compile(ast.Module([node], []), file, "exec", flags, dont_inherit=True)
        self.binds: set[str] = set()
        self.reads: set[str] = set()
        self.writes: set[str] = set()  # For a function: when it is called.
        self.attributes: set[str] = set()
        self.scan(self.code)
        self.writes |= self.reads & {*altered_names(node), *handed_names(node)}

        inner = list(ast.walk(node))
        self.interactive = any(map(is_interactive, inner))
        if any(isinstance(each, ast.alias) and each.name == ANY_NAME for each in inner):
            self.binds.add(ANY_NAME)
        self.is_import = isinstance(node, (ast.Import, ast.ImportFrom))
        self.is_assignment = isinstance(node, (ast.Assign, ast.AnnAssign))
        self.value = getattr(node, "value", None) if self.is_assignment else None
        self.is_function = isinstance(node, ast.FunctionDef) or isinstance(self.value, ast.Lambda)
        self.is_definition = self.is_import or self.is_function or isinstance(node, ast.ClassDef)

    def scan(self, code: CodeType) -> None:
        """Reads the names from the compiled code, where locals are already told from globals."""
        stored = self.binds if code is self.code else set()
        for instruction in dis.get_instructions(code):
            operation, name = instruction.opname, instruction.argval
            if operation == "STORE_NAME":
                stored.add(name)
            elif operation == "STORE_GLOBAL":
                (stored if code is self.code else self.writes).add(name)
            elif operation == "LOAD_GLOBAL" or (operation == "LOAD_NAME" and name not in stored):
                self.reads.add(name)
            elif operation in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM"):
                self.attributes.add(name)
            elif isinstance(name, CodeType):
                self.scan(name)


def bound_by(statements: Iterable[Statement]) -> set[str]:
    return {name for each in statements for name in each.binds}


def read_by(statements: Iterable[Statement]) -> set[str]:
    return {name for each in statements for name in each.reads}


class Plan(NamedTuple):
    """How to load some of a file's names without running its main program."""

    statements: list[Statement]
    withheld: dict[str, int]  # Globals that the main program sets, with the line where it does.


class Source:
    """A pupil's file."""

    def __init__(self, file: str, is_neighbour: bool) -> None:
        self.file = file
        tree, self.flags = self.parse()
        self.nodes = list(ast.walk(tree))
        self.statements = [self.statement(node) for node in flattened(tree.body, not is_neighbour)]
        self.plans: dict[tuple[str, frozenset[str]], Plan] = {}

        functions = self.functions()
        for each in self.statements:
            if isinstance(each.value, ast.Name) and each.value.id in functions:
                each.is_function = each.is_definition = True  # noter = remplir
        self.definitions = [each for each in self.statements if each.is_definition]
        self.globals = self.declared(self.statements) | bound_by(self.statements)
        self.altered_outside = Counter(
            name
            for each in self.statements
            if not each.is_definition
            for name in altered_names(each.node)
        )
        self.altered_anywhere = Counter(altered_names(tree))
        # What no call can change: functions, modules, numbers and strings.
        self.fixed = bound_by(
            each
            for each in self.statements
            if each.is_function or each.is_import or is_number_or_string(each.value)
        )
        last = {node.name: node for node in self.nodes if isinstance(node, ast.FunctionDef)}
        self.unwritten = {name for name, node in last.items() if is_unwritten(node)}

    def parse(self) -> tuple[ast.Module, int]:
        try:
            text = decode_source(Path(self.file).read_bytes())
        except OSError as error:
            raise error_problem(error, self.file, None) from None
        except (UnicodeError, SyntaxError):
            name = Path(self.file).name
            raise Problem(
                say(
                    f"Python ne peut pas lire {name} : enregistrez-le en UTF-8.",
                    f"Python cannot read {name}: save it as UTF-8.",
                )
            ) from None
        try:
            flags = compile(text, self.file, "exec", dont_inherit=True).co_flags
            tree = ast.parse(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise error_problem(error, self.file, getattr(error, "lineno", None)) from None
        for node in ast.walk(tree):
            # A bare `except:` in a loop would swallow every attempt to stop it.
            if isinstance(node, ast.ExceptHandler) and node.type is None:
                node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
        return tree, flags & __future__.annotations.compiler_flag

    def statement(self, node: ast.stmt) -> Statement:
        return Statement(node, self.file, self.flags)

    def functions(self) -> set[str]:
        return bound_by(each for each in self.statements if each.is_function)

    def reached(self, names: set[str]) -> list[Statement]:
        """The definitions of these names, and those that they use in turn."""
        found = [each for each in self.definitions if each.binds & names]
        further = names | read_by(found)
        return found if further == names else self.reached(further)

    def changes(self, statement: Statement) -> set[str]:
        """The globals that running a statement may set or alter."""
        if statement.is_definition:
            return statement.binds
        called = self.reached(statement.reads)
        written = statement.writes.union(*(each.writes for each in called))
        return statement.binds | (written - (self.fixed - self.declared(called)))

    @staticmethod
    def declared(statements: Iterable[Statement]) -> set[str]:
        """The names that follow `global` in these statements."""
        nodes = (node for each in statements for node in ast.walk(each.node))
        return {name for node in nodes if isinstance(node, ast.Global) for name in node.names}

    def is_main_program(self, statement: Statement, function: str) -> bool:
        """Whether a statement talks to a person, or plays with the function being checked."""
        if statement.is_definition:
            return statement.is_import and statement.interactive
        called = self.reached(statement.reads)
        names = statement.reads | read_by(called)
        defined = bound_by(called)
        return (
            any(each.interactive for each in [statement, *called])
            or (isinstance(statement.node, ast.While) and "print" in names)
            or function in names | statement.binds
            or any(each.is_function and each.binds & statement.binds for each in self.definitions)
            or (not statement.is_assignment and not defined.isdisjoint(STEP_NAMES))
        )

    def constants_within(self, tree: ast.AST) -> Iterator[Statement]:
        """What a block of the main program defines, or assigns once and for all."""
        for child in ast.iter_child_nodes(tree):
            if isinstance(child, ast.Assign):
                if all(self.altered_outside[name] <= 1 for name in altered_names(child)):
                    yield self.statement(child)
            elif isinstance(child, (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)):
                yield from map(self.statement, flattened([child], open_guard=False))
            elif not isinstance(child, ast.expr):
                yield from self.constants_within(child)

    def global_constants(self, statement: Statement) -> Iterator[Statement]:
        """The `global N; N = 8` of the functions that a statement of the main program calls."""
        for function in self.reached(statement.reads):
            for each in self.constants_within(function.node):
                if is_number_or_string(each.value) and each.binds <= self.declared([function]):
                    if all(self.altered_anywhere[name] == 1 for name in each.binds):
                        yield each

    def imports(self, module: str) -> bool:
        imports = (node for node in self.nodes if isinstance(node, (ast.Import, ast.ImportFrom)))
        return any(f"'{module}'" in ast.dump(node) for node in imports)

    def calls(self) -> Iterator[tuple[str, list[ast.expr]]]:
        """The `f` and the `t, u` of each `f(t, u)`."""
        return ((root_name(n.func), n.args) for n in self.nodes if isinstance(n, ast.Call))

    def third_arguments(self, function: str) -> list[ast.expr]:
        return [each for name, given in self.calls() if name == function for each in given[2:3]]

    def outside(self, function: str) -> list[Statement]:
        return [each for each in self.statements if function not in each.binds]

    def is_lent(self, array: str, function: str) -> bool:
        """Whether `array` is handed to another function, which may change it."""
        takers = {name for name, given in self.calls() if array in map(root_name, given)}
        return any(
            isinstance(node, ast.arg) and node.arg in altered_names(each.node)
            for each in self.reached(takers - {function})
            for node in ast.walk(each.node)
        )

    def never_resets(self, array: str, function: str) -> bool:
        """Whether it is certain that, once play has begun, only `function` changes `array`."""
        others = self.outside(function)
        before_play = itertools.takewhile(lambda each: not self.plays(each, function), others)
        preparing = {each for each in before_play if not each.is_definition}
        changing = {each for each in others if array in altered_names(each.node)}
        return bool(changing) and changing <= preparing and not self.is_lent(array, function)

    def plays(self, statement: Statement, function: str) -> bool:
        """Whether running a statement may call `function`."""
        called = [] if statement.is_definition else self.reached(statement.reads)
        return any(function in each.binds for each in called)

    def array_handed_to(self, function: str) -> tuple[ast.expr, bool] | None:
        """The one way in which the program makes it, and whether nothing else then changes it."""
        given = self.third_arguments(function)
        names = {each.id for each in given if isinstance(each, ast.Name)}
        trees = [each.node for each in self.outside(function)]
        assigned = [
            node.value
            for tree in trees
            for node in ast.walk(tree)
            if isinstance(node, ast.Assign) and root_name(node.targets[0]) in names
            if isinstance(node.targets[0], ast.Name)
        ]
        functions = self.functions()
        makers = [each for each in [*given, *assigned] if not isinstance(each, ast.Name)]
        makers = [each for each in makers if function not in names_in(each)]
        if len(set(map(ast.dump, makers))) != 1 or names_in(makers[0]) & (functions | INTERACTIVE):
            return None
        changes = sum(name in names for tree in trees for name in altered_names(tree))
        is_lent = any(self.is_lent(name, function) for name in names)
        return makers[0], changes == len(assigned) and not is_lent

    def without_main_program(self, function: str) -> Plan:
        plan = Plan([], {})
        settled: set[str] | None = None  # The globals as the function's first call finds them.
        waiting = self.statements[::-1]
        while waiting:
            statement = waiting.pop()
            changes = self.changes(statement)
            depends = statement.reads & plan.withheld.keys() or changes & (settled or set())
            if self.is_main_program(statement, function) or (
                depends and not statement.is_definition
            ):
                for name in (changes & self.globals) - {function}:
                    plan.withheld.setdefault(name, statement.node.lineno)
                if settled is None and self.plays(statement, function):
                    settled = bound_by(plan.statements)
                inner = [*self.constants_within(statement.node), *self.global_constants(statement)]
                waiting += inner[::-1]
            else:
                plan.statements.append(statement)
                for name in statement.binds - {ANY_NAME}:
                    plan.withheld.pop(name, None)
        return plan

    def plan(self, function: str, wanted: frozenset[str]) -> Plan:
        """The statements, in the file's order, that give the `wanted` names their values."""
        if (function, wanted) not in self.plans:
            runnable, withheld = self.without_main_program(function)
            changes = {each: self.changes(each) for each in runnable}
            needed, more = {ANY_NAME, *wanted}, True
            while more:
                chosen = [each for each in runnable if changes[each] & needed]
                reads = read_by(chosen)
                needed, more = needed | reads, not reads <= needed
            withheld = {name: line for name, line in withheld.items() if name in needed}
            self.plans[function, wanted] = Plan(chosen, withheld)
        return self.plans[function, wanted]


# ---- 3. Running a program ------------------------------------------------------------------------


class Limits(NamedTuple):
    """In seconds. The first two count processor time, which a busy machine does not use up."""

    call: float
    step: float
    silence: float  # Real time in which a worker neither speaks nor computes.


# Every file is first checked in a hurry, so that those which hang cannot use up the others' time.
HURRIED = Limits(call=0.1, step=1, silence=2)
PATIENT = Limits(call=4, step=120, silence=10)


class Clock:
    """Interrupts the main thread when a call or a step has used its time."""

    def __init__(self, limits: Limits, send: Callable[[Any], None]) -> None:
        self.limits, self.send = limits, send
        self.call_end = self.step_end = math.inf
        self.expired = ""
        signal.signal(signal.SIGINT, self.interrupt)
        threading.Thread(target=self.watch, args=(time.sleep,), daemon=True).start()

    def watch(self, sleep: Callable[[float], None]) -> NoReturn:
        heard = 0.0
        while True:
            sleep(0.02)
            now = time.process_time()
            if not self.expired and now > min(self.call_end, self.step_end):
                self.expired = "call" if now > self.call_end else "step"
                _thread.interrupt_main()
            elif not self.expired and now > heard + 0.05:
                heard = now
                self.send(None)

    def interrupt(self, *_: Any) -> None:
        if not self.expired:  # Ctrl+C
            os._exit(1)
        if self.step_end < math.inf:  # Else the step has ended by itself meanwhile.
            raise KeyboardInterrupt

    def start_step(self) -> None:
        self.step_end = time.process_time() + self.limits.step
        self.start_call()
        self.expired = ""

    def start_call(self) -> None:
        self.call_end = time.process_time() + self.limits.call

    def stop(self) -> None:
        self.call_end = self.step_end = math.inf

    @contextmanager
    def paused(self, longest: float = 20) -> Iterator[None]:
        start, call_end, step_end = time.process_time(), self.call_end, self.step_end
        self.call_end = self.step_end = start + longest
        try:
            yield
        finally:
            spent = time.process_time() - start
            self.call_end, self.step_end = call_end + spent, step_end + spent


class AskedForInput(BaseException):
    pass


class Console(io.StringIO):
    """The pupil's keyboard and screen: nothing can be read, and only the last lines are kept."""

    printed = ""

    def write(self, text: str) -> int:
        self.printed = (self.printed + text)[-500:]
        return len(text)

    def read(self, size: int | None = -1) -> NoReturn:
        raise AskedForInput

    readline = read


class Program:
    """A pupil's file and the neighbours that it imports, loaded for one function at a time."""

    def __init__(self, file: str, clock: Clock) -> None:
        self.file, self.clock = file, clock
        self.sources = {file: Source(file, is_neighbour=False)}
        self.libraries = {*sys.modules, "numpy"}
        self.import_library = builtins.__import__
        builtins.__import__ = self.import_module
        self.load("", {})

    def load(self, function: str, defaults: dict[str, Any], also: Iterable[str] = ()) -> Any:
        """Runs afresh what `function` needs, and returns it if the pupil has written it."""
        self.function, self.defaults, self.wanted = function, defaults, {function, *also}
        self.modules: dict[str, ModuleType] = {}
        self.statements: list[Statement] = []
        self.withheld: dict[str, int] = {}
        self.failed_imports: list[tuple[Statement, ImportError]] = []
        found = vars(self.run(self.file)).get(function) if function else None
        code = getattr(inspect.unwrap(found), "__code__", None) if found else None
        # `from numpy import *` brings a `choose` that is not the pupil's.
        if code and code.co_filename in self.sources:
            return None if code.co_name in self.sources[code.co_filename].unwritten else found
        for statement, error in self.failed_imports:
            if function in statement.binds:
                raise error
        return None

    def run(self, file: str) -> ModuleType:
        if file in self.modules:
            return self.modules[file]
        if file not in self.sources:
            with self.clock.paused():
                self.sources[file] = Source(file, is_neighbour=True)
        module = self.modules[file] = ModuleType(f"pupil_{len(self.modules)}")
        sys.modules[module.__name__] = module
        source, module.__file__ = self.sources[file], file
        vars(module).update(
            {name: self.defaults[name] for name in source.globals & {*self.defaults}}
        )
        with self.clock.paused():
            plan = source.plan(self.function, frozenset(self.wanted))
        self.statements += plan.statements
        self.withheld.update(plan.withheld)
        for statement in plan.statements:
            self.wanted |= statement.reads | statement.attributes
        for statement in plan.statements:
            try:
                exec(statement.code, vars(module))
            except ImportError as error:  # It matters only if the function goes on to use it.
                self.failed_imports.append((statement, error))
            except AskedForInput:  # Through a neighbour's function.
                self.withheld.update(dict.fromkeys(statement.binds, statement.node.lineno))
            except NameError as error:
                if missing_name(error) not in self.withheld:
                    raise
                self.withheld.update(dict.fromkeys(statement.binds, statement.node.lineno))
        return module

    def import_module(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        """Stands in for `import`: a neighbour is loaded as the pupil's file is."""
        importer = (globals or {}).get("__file__")
        if importer in self.sources and name not in self.libraries:
            neighbour = os.path.join(os.path.dirname(self.file), *name.split(".")) + ".py"
            if neighbour != importer and (fromlist or "." not in name):
                if os.path.isfile(neighbour):
                    return self.run(neighbour)
        if name in sys.modules:
            return self.import_library(name, globals, locals, fromlist, level)
        with self.clock.paused():
            return self.import_library(name, globals, locals, fromlist, level)

    def written_globals(self) -> set[str]:
        """The globals that the loaded functions may change."""
        return {name for each in self.statements if each.is_definition for name in each.writes}

    def explain(self, error: BaseException) -> Problem:
        """Says in the pupil's terms why their code did not return."""
        if isinstance(error, Problem):
            return error
        if isinstance(error, NameError) and missing_name(error) in self.withheld:
            return self.needs_main_program(missing_name(error))
        if isinstance(error, NameError):
            for statement, cause in self.failed_imports:
                if statement.binds & {ANY_NAME, missing_name(error)}:
                    return self.explain(cause)
            if missing_name(error) and ANY_NAME in self.withheld:
                return Problem(
                    say(
                        f"{missing_name(error)} est inconnu : corrigez ce nom ou, s'il vient de la "
                        "fenêtre, laissez-le au programme principal.",
                        f"{missing_name(error)} is unknown: correct that name or, if it is the "
                        "window's, leave it to the main program.",
                    ),
                    status=UNDECIDED,
                )
        if isinstance(error, ModuleNotFoundError):
            return Problem(
                say(
                    f"Le module {error.name} est introuvable : installez-le, ou corrigez son nom.",
                    f"The module {error.name} is not found: install it, or correct its name.",
                ),
                status=UNDECIDED,
            )
        file, line = self.last_line(error)
        if isinstance(error, AskedForInput):
            return Problem(
                say(
                    f"Retirez input() de la ligne {line} : la fonction utilise ses paramètres, "
                    "et c'est le programme principal qui fait la saisie.",
                    f"Take input() out of line {line}: the function uses its parameters, "
                    "and the main program does the asking.",
                )
            )
        if isinstance(error, SystemExit):
            return Problem(
                say(
                    f"La ligne {line} quitte le programme : utilisez return.",
                    f"Line {line} quits the program: use return.",
                )
            )
        return error_problem(error, file, line)

    def needs_main_program(self, name: str) -> Problem:
        line = self.withheld[name]
        return Problem(
            say(
                f"La fonction utilise {name}, qui dépend du programme principal (ligne {line}) : "
                "utilisez ses paramètres, ou une constante écrite en haut du fichier.",
                f"The function uses {name}, which depends on the main program (line {line}): "
                "use its parameters, or a constant written at the top of the file.",
            ),
            status=UNDECIDED,
        )

    def last_line(self, error: BaseException) -> tuple[str, int | None]:
        frames = traceback.walk_tb(error.__traceback__)
        places = [(frame.f_code.co_filename, line) for frame, line in frames]
        return next((place for place in places[::-1] if place[0] in self.sources), ("", None))


class Function:
    """The pupil's function, as a step calls it."""

    def __init__(self, program: Program, step: Step, announce: Callable[[Result], None]) -> None:
        self.program, self.step, self.announce = program, step, announce
        self.name = self.case = ""
        self.calls = 0
        self.callable: Any = None
        self.other_names: set[str] = set()  # Globals that its step needs, beside its own.
        self.has_state = self.returned = False
        self.console = Console()
        sys.stdin = sys.stdout = sys.stderr = self.console

    def find(self) -> bool:
        for name in self.step.names[:: -1 if options.english else 1]:
            self.name = name
            self.announce(Result(RUNNING, name))
            self.reload()
            if self.callable:
                self.has_state = bool(self.program.written_globals())
                return True
        return False

    def reload(self) -> None:
        self.program.clock.start_call()
        self.callable = self.program.load(self.name, self.step.defaults(), self.other_names)

    def forget(self) -> None:
        """Starts a case from the globals that a new run of the program would have."""
        if self.has_state:
            self.reload()

    def takes(self, count: int) -> bool:
        try:
            inspect.signature(self.callable).bind(*range(count))
        except TypeError:
            return False
        return True

    def require(self, *counts: int, last: str = "") -> int:
        """The first of these numbers of arguments that it takes. `last` names an optional one."""
        for count in filter(self.takes, counts):
            return count
        header = self.header() + (say(" ou ", " or ") + self.header(f", {last}") if last else "")
        raise Problem(
            say(
                f"Écrivez {header}, ou renommez cette fonction si elle sert à autre chose.",
                f"Write {header}, or rename this function if it is for something else.",
            ),
            status=UNDECIDED,
        )

    def header(self, more: str = "") -> str:
        return f"def {self.name}({say(*self.step.parameters)}{more})"

    def call(self, *arguments: Any, case: str = "") -> Any:
        self.case = case or f"{self.name}({', '.join(map(repr, arguments))})"
        self.announce(Result(RUNNING, self.name, [self.case], calls=self.calls))
        self.console.printed = ""
        self.program.clock.start_call()
        value = self.callable(*arguments)
        self.calls += 1
        self.returned = value is not None
        return plain(value)

    def wrong(self, expected: str, value: Any, *more: str) -> Problem:
        if value is not None:
            return Problem(*mismatch(expected, shown(value)), *more)
        if self.console.printed:
            advice = say(
                "La fonction affiche, mais ne renvoie rien : renvoyez le résultat avec return.",
                "The function prints, but returns nothing: give the result back with return.",
            )
        else:
            advice = say(
                "La fonction ne renvoie rien dans ce cas : il manque un return.",
                "The function returns nothing in this case: a return is missing.",
            )
        return Problem(mismatch(expected, "")[0], advice, *more)

    def expect(self, expected: int, *arguments: int) -> None:
        self.forget()
        value = self.call(*arguments)
        if value != expected:
            raise self.wrong(str(expected), value)


# ---- 4. The ten steps ----------------------------------------------------------------------------

DIGITS, LENGTH, TRIES = "0123456789", 8, 6
SITE_WINS = {"bac": 84, "counted": 99}  # Whole per cent, in six tries.


def is_phone(value: Any) -> bool:
    return isinstance(value, str) and len(value) == LENGTH and set(value) <= set(DIGITS)


def marks(secret: str, guess: str, rule: str) -> str:
    spare = [digit for digit, guessed in zip(secret, guess) if digit != guessed]
    found = ""
    for digit, guessed in zip(secret, guess):
        if guessed == digit:
            found += "1"
        elif rule == "counted" and guessed in spare:
            spare.remove(guessed)
            found += "2"
        else:
            found += "2" if rule == "bac" and guessed in secret else "0"
    return found


def fixed_numbers(count: int, digits: str = DIGITS) -> list[str]:
    """The same numbers every time: `random()` is the one draw that no Python version changes."""
    draw = random.Random(len(digits)).random
    return ["".join(digits[int(draw() * len(digits))] for _ in range(LENGTH)) for _ in range(count)]


def replaced(text: str, place: int, character: str) -> str:
    return text[:place] + character + text[place + 1 :]


def require_phone(function: Function, value: Any) -> str:
    if not is_phone(value):
        raise function.wrong(say("une chaîne de 8 chiffres", "a string of 8 digits"), value)
    return str(value)


def check_is_phone(function: Function) -> None:
    function.require(1)
    texts = ["12345678", "", "1", "1234567", "123456789", "abcdefgh", "12345678a", "a12345678"]
    texts += [digit * LENGTH for digit in DIGITS] + ["01234567", "1234 5678", "1234567890123456"]
    texts += [replaced("12345678", place, odd) for odd in "a -+./:_Ze" for place in range(LENGTH)]
    for text in texts + fixed_numbers(20):
        function.forget()
        value = function.call(text)
        # Read as an `if` would read it, except that "Faux" is not taken for true.
        if bool(value) != is_phone(text) or (value and isinstance(value, str)):
            raise function.wrong(str(is_phone(text)), value)


def check_draw_phone(function: Function) -> None:
    function.require(0)
    draws = 1000  # A fair draw misses a digit at some place less than once in 10^43 checks.
    numbers = []
    for _ in range(draws):
        function.forget()
        numbers.append(require_phone(function, function.call()))
    if all(len(set(number)) == 1 for number in numbers):
        raise Problem(
            say(
                f"Un seul chiffre est répété, comme dans {numbers[0]} : tirez-en un par position.",
                f"One digit is repeated, as in {numbers[0]}: draw one for each place.",
            )
        )
    seen = {pair for number in numbers for pair in enumerate(number)}
    for digit in DIGITS:
        places = [place for place in range(LENGTH) if (place, digit) not in seen]
        if places:
            where = "" if len(places) == LENGTH else say(" en ", " at ") + place_name(places[0])
            bound = say(
                "randrange(0, 9), comme le randint(0, 9) de numpy, s'arrête à 8.",
                "randrange(0, 9), like numpy's randint(0, 9), stops at 8.",
            )
            raise Problem(
                say(
                    f"En {draws} tirages, le chiffre {digit} n'est jamais sorti{where}.",
                    f"In {draws} draws, the digit {digit} never came up{where}.",
                ),
                bound if digit == "9" else "",
            )


class Cells(list):  # type: ignore[type-arg]
    """A list of marks to fill, which also takes the commonest ways to fill numpy's arrays."""

    size, shape = LENGTH, (LENGTH,)

    def __init__(self) -> None:
        super().__init__([0] * LENGTH)

    def __setitem__(self, index: Any, value: Any) -> None:
        if isinstance(index, slice) and not hasattr(value, "__iter__"):  # g[:] = 0
            value = [value] * len(self[index])
        super().__setitem__(index, value)

    def fill(self, value: Any) -> None:
        self[:] = value


def mark_cases() -> Iterator[tuple[str, str]]:
    """Secrets and guesses, from the simplest: one digit in common, then two, then any."""
    secret, blank, places = "12345678", "9" * LENGTH, range(LENGTH)
    yield secret, blank
    yield from ((secret, replaced(blank, place, secret[place])) for place in places)
    yield from ((secret, replaced(blank, place, digit)) for digit in secret for place in places)
    yield from [(secret, secret), ("01234567", "09999999"), ("12345670", "09999999")]
    for repeating in (secret, "11345678", "23456711"):
        for first, second in itertools.combinations(places, 2):
            yield repeating, replaced(replaced(blank, first, "1"), second, "1")
    for digits in (DIGITS, "0189", "012"):
        numbers = fixed_numbers(100, digits)
        yield from zip(numbers[::2], numbers[1::2])


def as_filled(array: Sequence[Any]) -> Sequence[Any]:
    """Less the blank cells of the checker's own list, if the pupil has appended to it."""
    return array[LENGTH:] if isinstance(array, Cells) and len(array) > LENGTH else array[:]


def holds_marks(value: Any) -> bool:
    return isinstance(value, (str, list, tuple)) and len(value) >= LENGTH


def read_marks(value: Any) -> str:
    """The first eight cells as digits, with `?` for any that holds none."""
    cells = re.sub(r"[\s|,;-]", "", value) if isinstance(value, str) else value
    texts = [re.sub(r"\.0$", "", str(plain(cell))) for cell in cells[:LENGTH]]
    return "".join(text if len(text) == 1 and text in DIGITS else "?" for text in texts)


def reason(secret: str, digit: str, mark: str) -> str:
    if mark == "1":
        return say(f"le {digit} est à sa place", f"the {digit} is in its place")
    if mark == "2":
        return say(
            f"le {digit} est dans le numéro, à une autre place",
            f"the {digit} is in the number, at another place",
        )
    if digit not in secret:
        return say(f"le {digit} n'est pas dans le numéro", f"the {digit} is not in the number")
    return say(
        f"chaque {digit} du numéro est déjà compté (les bien placés, puis de gauche à droite)",
        f"each {digit} of the number is already counted (exact places, then left to right)",
    )


class Marker:
    """The pupil's `noter`, whether it returns its marks, fills a parameter or fills a global."""

    def __init__(self, function: Function) -> None:
        self.function, self.fills = function, function.require(2, 3, last="g") == 3
        self.source = function.program.sources[function.program.file]
        uses_a_list = function.program.wanted & {"append", "extend", "insert", "clear", "count"}
        self.uses_numpy = self.source.imports("numpy") and not uses_a_list
        self.array: Any = None  # What it is handed to fill.
        self.make_array: Callable[[], Any] = self.blank_array

    def blank_array(self) -> Any:
        if self.fills and self.uses_numpy:
            with suppress(ImportError):  # It is the pupil's numpy: the checker needs none.
                return __import__("numpy").array(Cells(), object)
        return Cells()

    def choose_array(self, order: Sequence[int]) -> None:
        """Hands it an array made as the program makes its own, whose size and cells may matter."""
        function, program = self.function, self.function.program
        found = self.source.array_handed_to(function.name) if self.fills else None
        if not found:
            return
        maker, is_untouched = found
        function.other_names = names_in(maker)
        function.reload()
        code = compile(ast.Expression(maker), program.file, "eval")
        self.make_array = lambda: eval(code, vars(program.modules[program.file]))
        try:
            is_usable = isinstance(plain(self.make_array()), (str, list))
        except Exception:  # It depends on the main program.
            is_usable = False
        # A program that goes on to prepare its array may well blank it.
        if not (is_usable and (is_untouched or self.would_pass(options.rule, order))):
            self.make_array = self.blank_array

    def start_afresh(self) -> None:
        self.function.forget()
        self.array = self.make_array()

    def marks(self, secret: str, guess: str, order: Sequence[int]) -> Any:
        """What it returns, or else the array that it was handed, or else its global."""
        function, arguments = self.function, [secret, guess, self.array]
        case = f"{function.name}({secret!r}, {guess!r}{', g' * self.fills})"
        value = function.call(*(arguments[index] for index in order), case=case)
        if isinstance(value, tuple) and len(value) < LENGTH:  # return g, has_won
            value = next(filter(holds_marks, map(plain, value)), value)
        if isinstance(value, (list, tuple)) or (isinstance(value, str) and value[:1].isdigit()):
            return as_filled(value)

        own = inspect.unwrap(function.callable).__globals__
        written = function.program.written_globals()
        names = written & {"g", "G"}
        if not names and not self.fills:
            names = {name for name in written if holds_marks(plain(own.get(name)))}
        arrays = [plain(own.get(name)) for name in sorted(names)]
        if self.fills:  # If it is still blank, it may have been left for a global.
            arrays.insert(0 if any(self.array) else len(arrays), plain(self.array))
        return next((as_filled(a) for a in arrays if isinstance(a, (str, list, tuple))), value)

    def check_case(self, secret: str, guess: str, rule: str, order: Sequence[int]) -> None:
        function, expected = self.function, marks(secret, guess, rule)
        value = self.marks(secret, guess, order)
        if not isinstance(value, (str, list, tuple)):
            form = say(", en chaîne ou en tableau", ", as a string or an array")
            raise function.wrong(expected + form, value)
        got = read_marks(value)
        if len(got) < LENGTH:
            count = say(f"Il faut 8 notes, pas {len(got)}.", f"It takes 8 marks, not {len(got)}.")
            raise function.wrong(expected, value, count)
        if got == expected:
            return
        if not function.returned and expected in re.sub(r"\D", "", function.console.printed):
            raise function.wrong(expected, None)
        place = next(place for place in range(LENGTH) if got[place] != expected[place])
        where, mark = place_name(place), expected[place]
        why = reason(secret, guess[place], mark)
        raise Problem(
            *mismatch(expected, shown(value) if "?" in got or len(value) > LENGTH else got),
            say(f"En {where}, il faut {mark} : {why}.", f"At {where} it is {mark}: {why}."),
        )

    def check(self, rule: str, order: Sequence[int]) -> None:
        for secret, guess in mark_cases():
            self.start_afresh()
            self.check_case(secret, guess, rule, order)

    def would_pass(self, rule: str, order: Sequence[int]) -> bool:
        case = self.function.case
        try:
            self.check(rule, order)
        except (Problem, Exception, AskedForInput, SystemExit):
            return False
        finally:
            self.function.case = case
        return True

    def advice(self, orders: list[tuple[int, ...]]) -> str:
        """What would make it right, if that is only its rule, its header or a lost array."""
        other = "counted" if options.rule == "bac" else "bac"
        if self.would_pass(other, orders[0]):
            name = say("du bac", "exam's") if other == "bac" else say("de Motus", "Wordle")
            return say(
                f"Vos notes sont justes avec l'autre règle, celle {name} : option --rule {other}.",
                f"Your marks are right under the other rule, the {name} one: --rule {other}.",
            )
        if any(self.would_pass(options.rule, order) for order in orders[1:]):
            header = self.function.header(", g" * self.fills)
            return say(
                f"Vos notes sont justes, mais les paramètres vont dans cet ordre : {header}.",
                f"Your marks are right, but the parameters go in this order: {header}.",
            )
        code = inspect.unwrap(self.function.callable).__code__
        stored = {i.argval for i in dis.get_instructions(code) if i.opname == "STORE_FAST"}
        for array in stored & set(code.co_varnames[2 : code.co_argcount]):
            if not self.function.returned:
                return say(
                    f"{array} = ... crée un autre tableau : remplissez celui qui est reçu.",
                    f"{array} = ... makes another array: fill the one that is handed in.",
                )
        return ""

    def check_second_guess(self, order: Sequence[int]) -> Result:
        """One guess's marks must not stay in the next's, unless the program clears them."""
        secret, first, name = "12345678", "21345678", self.function.name
        self.start_afresh()
        self.marks(secret, first, order)
        try:
            self.check_case(secret, "9" * LENGTH, options.rule, order)
        except Problem as problem:
            stale = say(
                f"Les notes de l'essai précédent, {first}, sont restées : réécrivez les 8 cases.",
                f"The marks of the guess before, {first}, have stayed: write all 8 cells again.",
            )
            handed = set(map(root_name, self.source.third_arguments(name)))
            arrays = handed if self.fills else self.function.program.written_globals()
            if arrays and all(self.source.never_resets(array, name) for array in arrays):
                raise Problem(*problem.result.lines, stale) from None
            note = say(
                "À condition que le programme remette le tableau à zéro avant chaque essai.",
                "As long as the program clears the array before each guess.",
            )
            return Result(PASSED, lines=[note])
        return Result(PASSED)


def check_mark(function: Function) -> Result:
    marker = Marker(function)
    orders = list(itertools.permutations(range(2 + marker.fills)))  # The right one comes first.
    marker.choose_array(orders[0])
    try:
        marker.check(options.rule, orders[0])
    except (Problem, Exception) as error:
        result = function.program.explain(error).result
        raise Problem(*result.lines, marker.advice(orders), status=result.status) from None
    return marker.check_second_guess(orders[0])


def check_choose(function: Function) -> Result:
    function.require(1)
    games = []
    for secret in fixed_numbers(100):
        function.forget()
        rows: list[tuple[str, str]] = []
        while len(rows) < TRIES and (secret, "1" * LENGTH) not in rows:
            guess = require_phone(function, function.call(rows.copy()))
            rows.append((guess, marks(secret, guess, options.rule)))
        games.append((secret, rows))
    wins, site = sum(rows[-1][0] == secret for secret, rows in games), SITE_WINS[options.rule]
    secret, rows = min(games, key=lambda game: (game[1][-1][1].count("1"), -len(game[1])))
    lines = [
        say(
            f"Gagne {wins} % des 100 parties en six essais. Le site en gagne {site} %.",
            f"Wins {wins}% of 100 games in six tries. The site wins {site}%.",
        ),
        say(f"Sa pire partie, pour le numéro {secret} :", f"Its worst game, for {secret}:"),
        *(f"  {guess} -> {clue}" for guess, clue in rows),
    ]
    return Result(PASSED, lines=lines, figure=wins)


def compare(secret: int, guess: int) -> int:
    return (secret > guess) - (secret < guess)


def check_compare(function: Function) -> None:
    function.require(2)
    numbers = ["1", "2", "3", "0", "9", "10", "50", "100", "-1", "-10", "1000"]
    for secret, guess in itertools.product(numbers, repeat=2):
        # Each is made anew, as after input(), so that `is` does not pass for `==`.
        function.expect(compare(int(secret), int(guess)), int(secret), int(guess))


def questions_shown(secret: int, questions: list[int]) -> list[str]:
    ask = say("demander", "ask")
    lines = [f"  {ask}({number}) -> {compare(secret, number)}" for number in questions]
    return lines if len(lines) <= 12 else [*lines[:8], "  ...", *lines[-3:]]


def play_mystery(function: Function, low: int, high: int, secret: int) -> list[int]:
    """The questions with which the function finds `secret`."""
    questions: list[int] = []

    def ask(number: Any) -> int:
        number = plain(number)
        if not isinstance(number, (int, float)) or number % 1:
            raise Problem(
                say(
                    f"Elle demande {shown(number)}, qui n'est pas un nombre entier.",
                    f"It asks about {shown(number)}, which is not a whole number.",
                )
            )
        if len(questions) == max(100, 2 * (high - low)):
            raise Problem(
                say(
                    f"Elle n'a pas fini après {len(questions)} questions :",
                    f"It has not finished after {len(questions)} questions:",
                ),
                *questions_shown(secret, questions[:TRIES]),
                "  ...",
            )
        questions.append(int(number))
        return compare(secret, int(number))

    function.forget()
    case = say(
        f"{function.name}({low}, {high}, demander), quand le secret est {secret}",
        f"{function.name}({low}, {high}, ask), when the secret is {secret}",
    )
    value = function.call(low, high, ask, case=case)
    if value != secret:
        raise function.wrong(str(secret), value, *questions_shown(secret, questions))
    return questions


def search_report(games: dict[int, list[int]]) -> Result:
    """How a search did on every secret of a range, beside halving."""
    low, high, count = min(games), max(games), len(games)
    secret = max(games, key=lambda secret: len(games[secret]))
    worst, best = len(games[secret]), count.bit_length()
    mean = f"{sum(map(len, games.values())) / count:.1f}"
    best_mean = f"{sum(rank.bit_length() for rank in range(1, count + 1)) / count:.1f}"
    lines = [
        say(
            f"De {low} à {high} : {worst} questions au pire, {mean.replace('.', ',')} en moyenne. "
            f"Le mieux possible : {best} et {best_mean.replace('.', ',')}",
            f"From {low} to {high}: {worst} questions at worst, {mean} on average. "
            f"The best possible: {best} and {best_mean}",
        )
        + (
            "."
            if all(secret in questions for secret, questions in games.items())
            else say(", en demandant aussi le secret.", ", when the secret is asked about too.")
        ),
        say(f"Sa pire partie, pour le secret {secret} :", f"Its worst game, for {secret}:"),
        *questions_shown(secret, games[secret]),
    ]
    return Result(PASSED if worst <= best else FAILED, lines=lines, figure=worst)


def check_find(function: Function) -> Result:
    function.require(3)
    reports = {
        (low, high): search_report(
            {secret: play_mystery(function, low, high, secret) for secret in range(low, high + 1)}
        )
        for low, high in [(1, 2), (0, 10), (1, 100), (-12, 7), (501, 800)]
    }
    usual = reports[1, 100]
    slow = [report for report in [usual, *reports.values()] if report.status == FAILED]
    return slow[0]._replace(figure=usual.figure) if slow else usual


def check_tries(function: Function) -> None:
    function.require(1)
    for level, tries in [(1, 8), (2, 6), (3, 4)]:
        function.expect(tries, level)


def check_score(function: Function, cases: Sequence[tuple[Sequence[int], int, int]]) -> None:
    """Each case holds the first arguments, `n_max` and the points."""
    count = len(cases[0][0])
    is_parameter = function.require(count + 1, count) > count
    program = function.program
    names = sorted(name for name in program.wanted if letters(name) == "nmax") or ["N_MAX"]
    variables = bound_by(each for each in program.statements if each.is_assignment)
    if names[0] not in program.wanted and (variables or program.withheld):
        function.require(count + 1)  # Any of its globals may stand for n_max.
    for arguments, n_max, points in cases:
        if is_parameter:
            function.expect(points, *arguments, n_max)
            continue
        function.forget()
        for module in program.modules.values():
            vars(module).update(dict.fromkeys(names, n_max))
        call = f"{function.name}({', '.join(map(str, arguments))})"
        case = f"{call}, {say('avec', 'with')} {names[0]} = {n_max}"
        value = function.call(*arguments, case=case)
        if value != points:
            raise function.wrong(str(points), value)


def check_win_score(function: Function) -> None:
    cases = itertools.product([100, 120, 75, 1000], [1, 2, 0, 3, 4, 5, 6, 7, 8])
    check_score(function, [((left,), n_max, left * n_max) for n_max, left in cases])


def check_loss_score(function: Function) -> None:
    cases = [
        (pair, n_max, n_max - abs(pair[0] - pair[1]))
        for n_max in (100, 120, 75, 1000)
        for pair in itertools.permutations([2, 1, 0, 64, 70, n_max], 2)
    ]
    check_score(function, cases)


VERDICTS = {
    1: ("Victoire", "Victory", "Win", "Won"),
    0: ("Égalité", "Tie", "Draw"),
    -1: ("Défaite", "Defeat", "Loss", "Lost"),
}


def letters(text: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", text.lower())))


def check_verdict(function: Function) -> None:
    function.require(2)
    for rounds in (4, 1, 2, 3, 5, 6, 10):
        for won in range(rounds + 1):
            function.forget()
            words, value = VERDICTS[compare(2 * won, rounds)], function.call(won, rounds)
            if not isinstance(value, str) or letters(value) not in map(letters, words):
                raise function.wrong(repr(say(*words[:2])), value)


class Step(NamedTuple):
    names: tuple[str, str]
    parameters: tuple[str, str]
    check: Callable[[Function], Result | None]
    defaults: Callable[[], dict[str, Any]] = dict  # Globals, if the main program sets them.


def mark_arrays() -> dict[str, Any]:
    return {"g": Cells(), "G": Cells()}


def first_n_max() -> dict[str, Any]:
    return {"n_max": 100, "N_MAX": 100}


STEPS = [
    Step(("verif_tel", "is_phone"), ("ch", "text"), check_is_phone),
    Step(("proposer_numero", "draw_phone"), ("", ""), check_draw_phone),
    Step(("noter", "mark"), ("tel, p", "secret, guess"), check_mark, mark_arrays),
    Step(("choisir", "choose"), ("essais", "rows"), check_choose, mark_arrays),
    Step(("comparer", "compare"), ("secret, essai", "secret, guess"), check_compare),
    Step(("deviner", "find"), ("mini, maxi, demander", "low, high, ask"), check_find),
    Step(("tentatives", "tries"), ("niveau", "level"), check_tries),
    Step(
        ("score_victoire", "win_score"),
        ("restantes, n_max", "left, n_max"),
        check_win_score,
        first_n_max,
    ),
    Step(
        ("score_defaite", "loss_score"),
        ("mystere, dernier, n_max", "secret, last, n_max"),
        check_loss_score,
        first_n_max,
    ),
    Step(("resultat", "verdict"), ("gagnees, manches", "won, rounds"), check_verdict),
]
STEP_NAMES = {name for step in STEPS for name in step.names}

# ---- 5. The worker -------------------------------------------------------------------------------

WORKER_FLAG = "--worker"
MEMORY_LIMIT = 2 * 1024**3


def out_of_time() -> str:
    return say(
        "Le temps a manqué pour finir : vérifiez ce fichier seul.",
        "There was no time to finish: check this file alone.",
    )


def stop_reason(program: Program, error: BaseException) -> str:
    limits, (_, line) = program.clock.limits, program.last_line(error)
    if limits == HURRIED:
        return out_of_time()
    if program.clock.expired == "step":
        return say(
            f"Trop lente : l'étape n'est pas finie après {limits.step:g} s de calcul.",
            f"Too slow: the step is not over after {limits.step:g} s of computing.",
        )
    where = say(f", à la ligne {line}", f", on line {line}") if line else ""
    return say(
        f"Arrêtée après {limits.call:g} s de calcul{where} : boucle infinie, ou calcul trop long.",
        f"Stopped after {limits.call:g} s of computing{where}: an endless loop, or too much work.",
    )


def check_step(program: Program, step: Step, announce: Callable[[Result], None]) -> Result:
    function = Function(program, step, announce)
    random.seed(0)
    try:
        try:
            program.clock.start_step()
            result = (step.check(function) or Result(PASSED)) if function.find() else None
        finally:
            program.clock.stop()
    except KeyboardInterrupt as error:
        result = Result(STOPPED, lines=[function.case, stop_reason(program, error)])
    except BaseException as error:
        result = program.explain(error).result
        lines = [function.case, *result.lines]
        # With a global that only the main program gets right, the function may be right too.
        unsure = program.withheld.keys() - program.written_globals() - step.defaults().keys()
        unsure &= read_by(each for each in program.statements if each.is_function)
        if result.status == FAILED and unsure - STEP_NAMES:
            result = program.needs_main_program(min(unsure - STEP_NAMES)).result
            lines += result.lines
        result = result._replace(lines=lines)
    if result is None:
        return Result(MISSING)
    lines = list(filter(None, result.lines))
    return result._replace(function=function.name, lines=lines, calls=function.calls)


def work(file: str, steps: list[int], limits: list[float], chosen: dict[str, Any]) -> NoReturn:
    """Checks some steps of one file. Each line of output is `[step, result]`, or a sign of life."""
    vars(options).update(chosen)
    channel, nowhere = os.dup(1), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)

    def send(message: Any) -> None:
        try:
            os.write(channel, b"\n" + json.dumps(message).encode() + b"\n")
        except OSError:  # The checker was stopped: an endless loop must not outlive it.
            os._exit(1)

    with suppress(ImportError, ValueError, OSError):  # Only where the system has such a limit.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))
    clock = Clock(Limits(*limits), send)
    time.sleep = lambda _: None  # A pause for suspense changes no answer.
    os.chdir(os.path.dirname(file))
    sys.path.append(os.path.dirname(file))
    sys.argv[:], sys.dont_write_bytecode = [file], True
    try:
        program = Program(file, clock)
    except Problem as problem:
        for index in steps:
            send([index, problem.result._replace(status=UNREADABLE)])
    else:
        for index in steps:

            def announce(result: Result, index: int = index) -> None:
                send([index, result])

            announce(check_step(program, STEPS[index], announce))
    os._exit(0)  # Whatever threads the pupil's code has left.


# ---- 6. Directing the workers --------------------------------------------------------------------

FOLDER_SECONDS = 50  # For up to 30 files.


def run_worker(file: Path, steps: list[int], limits: Limits, end: float) -> dict[int, Result]:
    """The results of the steps that one worker reaches before the time `end`."""
    if time.monotonic() >= end:
        return {}
    order = json.dumps([os.path.abspath(file), steps, limits, vars(options)])
    worker = subprocess.Popen(
        [sys.executable, CHECKER, WORKER_FLAG, order],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
    )
    lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def listen(output: Any) -> None:
        with output:
            for line in output:
                lines.put(line)
        lines.put(b"")

    threading.Thread(target=listen, args=(worker.stdout,), daemon=True).start()
    results: dict[int, Result] = {}
    why = out_of_time()
    try:
        while time.monotonic() < end:
            line = lines.get(timeout=max(0, min(limits.silence, end - time.monotonic())))
            if not line:
                why = say("Python s'est fermé pendant cet appel.", "Python quit during this call.")
                break
            with suppress(ValueError, TypeError):
                index, result = json.loads(line)
                results[index] = Result(*result)
    except queue.Empty:
        if limits != HURRIED and time.monotonic() < end:
            why = say(
                f"Arrêtée après {limits.silence:g} s sans réponse.",
                f"Stopped after {limits.silence:g} s with no answer.",
            )
    finally:
        worker.kill()
        worker.wait()
    for index, result in results.items():
        if result.status == RUNNING:
            results[index] = result._replace(status=STOPPED, lines=[*result.lines, why])
    return results


def check_files(files: list[Path], seconds: float = math.inf) -> dict[Path, list[Result]]:
    """A result for each step of each file, within `seconds`."""
    end, steps = time.monotonic() + seconds, list(range(len(STEPS)))
    reports = {
        file: [Result(STOPPED, say(*step.names), [out_of_time()], calls=1) for step in STEPS]
        for file in files
    }

    def check(file: Path, steps: list[int], limits: Limits) -> None:
        for index, result in run_worker(file, steps, limits, end).items():
            reports[file][index] = result

    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        list(pool.map(lambda file: check(file, steps, HURRIED), files))
        slow = [(file, i) for file in files for i in steps if reports[file][i].status == STOPPED]
        # Those that were getting on are likelier to end than those that were stuck.
        slow.sort(key=lambda job: -reports[job[0]][job[1]].calls)
        list(pool.map(lambda job: check(job[0], [job[1]], PATIENT), slow))
    return reports


# ---- 7. Reports, and the command line ------------------------------------------------------------


def label(status: str) -> str:
    return {
        PASSED: say("juste", "right"),
        FAILED: say("faux", "wrong"),
        STOPPED: say("arrêtée", "stopped"),
        UNDECIDED: say("sans verdict", "no verdict"),
    }.get(status, "")


def found(results: list[Result]) -> list[Result]:
    return [result for result in results if result.status not in (MISSING, UNREADABLE)]


def passed_count(results: list[Result]) -> int:
    return sum(result.status == PASSED for result in results)


def all_pass(results: list[Result]) -> bool:
    return 0 < passed_count(results) == len(found(results))


def summary(results: list[Result]) -> str:
    if results[0].status == UNREADABLE:
        return " ".join(results[0].lines)
    passed, total = passed_count(results), len(found(results))
    if not total:
        return say("Aucune fonction à vérifier.", "No function to check.")
    return say(f"Fonctions justes : {passed} sur {total}.", f"Right: {passed} of {total}.")


def report_file(file: Path) -> bool:
    print(
        say(f"Vérification de {file.name}...", f"Checking {file.name}..."), end="\n\n", flush=True
    )
    results = check_files([file])[file]
    for result in found(results):
        print(f"[{label(result.status)}] {result.function}", *result.lines, sep="\n    ")
    if found(results):
        print()
    missing = [say(*step.names) for step, result in zip(STEPS, results) if result.status == MISSING]
    if missing:
        print(say("Pas encore écrit :", "Not written yet:"), ", ".join(missing))
    print(*results[0].lines if results[0].status == UNREADABLE else [summary(results)], sep="\n")
    if len(missing) == len(STEPS):
        print(
            say(
                "Écrivez-en une, ou donnez à la vôtre l'un de ces noms, sans majuscule ni accent.",
                "Write one, or give yours one of those names, letter for letter.",
            )
        )
    return all_pass(results)


def table(reports: dict[Path, list[Result]]) -> Iterator[list[Any]]:
    players = {
        3: say("victoires sur 100", "wins in 100"),
        5: say("questions au pire", "questions at worst"),
    }
    yield [
        *(say("fichier", "file"), say("justes", "right"), say("écrites", "written")),
        *(say(*step.names) for step in STEPS),
        *players.values(),
        say("premier problème", "first problem"),
    ]
    for file, results in reports.items():
        problems = [result.lines for result in results if result.status not in (PASSED, MISSING)]
        yield [
            *(file.name, passed_count(results), len(found(results))),
            *(label(result.status) for result in results),
            *(results[index].figure for index in players),
            " | ".join(line.strip() for line in problems[0]) if problems else "",
        ]


def as_text(cell: Any) -> Any:
    """Keeps a spreadsheet from running a cell. With its `.py`, no name reads as a number."""
    is_formula = isinstance(cell, str) and re.match(
        r"\s*[-=+@]", unicodedata.normalize("NFKC", cell)
    )
    return f"'{cell}" if is_formula else cell


def write_table(folder: Path, reports: dict[Path, list[Result]]) -> Path:
    """Writes a new file each time: the last one may be open, or hold the teacher's notes."""
    stem = say("resultats", "results")
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.csv" for n in itertools.count(1))
    path = next(path for path in paths if not path.exists())
    with path.open("x", encoding="utf-8-sig", errors="replace", newline="") as output:
        writer = csv.writer(output, delimiter=say(";", ","), quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows(map(as_text, row) for row in table(reports))
    return path


def report_folder(folder: Path, files: list[Path]) -> bool:
    seconds = FOLDER_SECONDS * max(1, len(files) / 30)
    print(
        say(
            f"Fichiers à vérifier : {len(files)}, en {seconds:.0f} s au plus...",
            f"Files to check: {len(files)}, in {seconds:.0f} s at most...",
        ),
        flush=True,
    )
    reports = check_files(files, seconds)
    width = max(len(file.name) for file in files)
    for file, results in reports.items():
        faults = [f"[{label(r.status)}] {r.function}" for r in found(results) if r.status != PASSED]
        print(f"{file.name:{width}} ", summary(results), *faults)
    print(say("Tableau :", "Table:"), write_table(folder, reports))
    return all(map(all_pass, reports.values()))


def text_of(file: Path) -> str:
    with suppress(OSError):
        return file.read_bytes().decode(errors="replace")
    return ""


def class_order(file: Path) -> tuple[list[Any], str]:
    """Élyes comes before Farah, and 9 before 10."""
    parts = re.split(r"([0-9]+)", file.stem)
    return [int(part) if i % 2 else letters(part) for i, part in enumerate(parts)], file.name


def programs_in(folder: Path) -> list[Path]:
    """The folder's Python files, less hidden ones and copies of the checker."""
    files = [file for file in folder.iterdir() if file.suffix.lower() == ".py" and file.is_file()]
    title = text_of(Path(CHECKER)).splitlines()[0]
    files = [file for file in files if file.name[0] != "." and title not in text_of(file)]
    return sorted(files, key=class_order)


def named_in_english(files: list[Path]) -> bool:
    headers = r"\bdef\s+(\w+)|\bimport\s+([\w, ]+)|(\w+)\s*=\s*lambda\b"
    names = Counter(re.findall(r"\w+", str([re.findall(headers, text_of(f)) for f in files])))
    french, english = (sum(names[step.names[side]] for step in STEPS) for side in (0, 1))
    return english > french


def ask_which(folder: Path, files: list[Path]) -> Path:
    for number, file in enumerate(files, 1):
        print(f"{number:3}  {file.name}")
    print("  0 ", say("tout le dossier", "the whole folder"))
    choices = {name.lower(): file for file in files for name in (file.stem, file.name)}
    choices.update({str(number): path for number, path in enumerate([folder, *files])})
    if len(files) == 1:
        choices[""] = files[0]
    while True:
        answer = input(say("Numéro du fichier à vérifier : ", "Number of the file to check: "))
        answer = answer.strip(' "')
        if answer.lower() in choices:
            return choices[answer.lower()]
        if answer and os.path.exists(folder / answer):
            return folder / answer
        print(
            say(f"Tapez un nombre de 0 à {len(files)}.", f"Type a number from 0 to {len(files)}.")
        )


def check_path(path: Path | None) -> bool:
    target = path or Path(CHECKER).parent
    if not target.exists():
        print(f"Fichier introuvable / No such file: {target}")
        return False
    files = programs_in(target) if target.is_dir() else [target]
    if not files:
        print(f"Aucun programme .py dans / No .py program in: {target}")
        return False
    options.english = named_in_english(files)
    if path is None:
        return check_path(ask_which(target, files))
    return report_folder(target, files) if target.is_dir() else report_file(target)


def main(arguments: list[str]) -> bool:
    if arguments[:1] == [WORKER_FLAG]:
        work(*json.loads(arguments[1]))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # An old console lacks some letters.
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("path", nargs="?", type=Path, help="programme, dossier / program, folder")
    parser.add_argument("--rule", choices=list(SITE_WINS), default="bac", help="counted: Wordle")
    chosen = parser.parse_args(arguments)
    options.rule = chosen.rule
    try:
        return check_path(chosen.path)
    except (KeyboardInterrupt, EOFError):
        print()
    except OSError as error:
        print(say("Impossible de continuer :", "Cannot go on:"), error)
    return False


# Thonny reports any call of `exit`, so a pass makes none.
if __name__ == "__main__" and not main(sys.argv[1:]):
    sys.exit(1)
