"""Loads one function of a pupil's program, and explains the errors that it raises."""

from __future__ import annotations

import builtins
import inspect
import os
import sys
import traceback
from collections import Counter
from pathlib import Path
from types import ModuleType
from typing import Any, Iterable

from .clock import HURRIED, TICK, Clock, OutOfTime
from .console import AskedForInput, Console
from .errors import error_meaning, error_problem, missing_name
from .plans import Planner
from .reading import read_code
from .results import STOPPED, UNKNOWN, Problem
from .source import Source
from .statements import ANY_NAME, Statement, read_by
from .words import options, say


def no_time_left() -> str:
    return say(
        "Le temps a manqué pour finir : vérifiez ce fichier seul.",
        "There was no time to finish: check this file alone.",
    )


class Program:
    """A pupil's file, and the neighbours that it imports: the files in the same folder."""

    def __init__(self, source: Source, console: Console) -> None:
        self.source = source
        self.console = console
        self.clock: Clock = console.clock
        self.planners = {source.file: Planner(source)}
        # A neighbour named random.py must not stand in for the library.
        self.libraries = {*sys.modules, "numpy"}
        self.builtins = {
            **vars(builtins),
            "__import__": self.import_module,
            "input": console.input,
            TICK: self.clock.tick,
        }
        self.reset("", {}, [])

    def reset(self, function: str, defaults: dict[str, Any], also: Iterable[str]) -> None:
        self.function = function
        self.defaults = defaults
        self.wanted = {function, *also}  # Grows to all the names that the loaded code uses.
        self.modules: dict[str, ModuleType] = {}
        self.statements: list[Statement] = []
        self.withheld: dict[str, int] = {}
        self.failed_imports: list[tuple[Statement, ImportError]] = []

    def load(self, function: str, defaults: dict[str, Any], also: Iterable[str]) -> Any:
        """Runs afresh what `function` needs, and returns it if the pupil has written it.

        `defaults` are values for globals that only the main program would set. `also` names
        other globals to load.
        """
        self.reset(function, defaults, also)
        if not self.source.globals & {function, ANY_NAME}:
            return None
        module = self.clock.run(self.run_file, self.source.file)
        found = vars(module).get(function)
        code = getattr(inspect.unwrap(found), "__code__", None) if callable(found) else None
        # `from numpy import *` brings a `choose` that is not the pupil's.
        if code and code.co_filename in self.planners:
            unwritten_lines = self.planners[code.co_filename].source.unwritten_lines
            return None if code.co_firstlineno in unwritten_lines else found
        for statement, error in self.failed_imports:
            if function in statement.binds:
                raise error
        return None

    def run_file(self, file: str) -> ModuleType:
        if file in self.modules:
            return self.modules[file]
        with self.clock.paused():
            if file not in self.planners:
                neighbour = Source(file, read_code(Path(file)), is_main_file=False)
                self.planners[file] = Planner(neighbour)
            planner = self.planners[file]
            plan = planner.plan(self.function, frozenset(self.wanted))

        module = ModuleType(f"pupil_{len(self.modules)}")
        self.modules[file] = module
        sys.modules[module.__name__] = module  # A dataclass looks for its module there.
        vars(module).update(__file__=file, __builtins__=self.builtins)
        for name in planner.source.globals & self.defaults.keys():
            vars(module)[name] = self.defaults[name]

        self.statements += plan.statements
        self.withheld.update(plan.withheld)
        for statement in plan.statements:
            self.wanted |= statement.reads | statement.attributes
        for statement in plan.statements:
            self.run_statement(statement, module)
        return module

    def run_statement(self, statement: Statement, module: ModuleType) -> None:
        try:
            try:
                exec(statement.code, vars(module))
            finally:
                self.clock.raise_interruption()
        except ImportError as error:  # It matters only if the function goes on to use the module.
            self.failed_imports.append((statement, error))
        except AskedForInput:  # The statement calls a neighbour's function, which asks.
            self.withheld.update(dict.fromkeys(statement.binds, statement.node.lineno))
        except NameError as error:
            if missing_name(error) not in self.withheld:
                raise
            self.withheld.update(dict.fromkeys(statement.binds, statement.node.lineno))

    def import_module(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        """Stands in for `import`, so that a neighbour's main program is not run either."""
        if name not in self.libraries and not options.in_page:
            neighbour = os.path.join(os.path.dirname(self.source.file), *name.split(".")) + ".py"
            is_itself = neighbour == (globals or {}).get("__file__")
            if os.path.isfile(neighbour) and not is_itself and (fromlist or "." not in name):
                return self.run_file(neighbour)
        is_new = name not in sys.modules
        if is_new:
            self.clock.observer.before_import()
        with self.clock.paused():
            library = builtins.__import__(name, globals, locals, fromlist, level)
        if is_new:
            self.clock.observer.send_sign_of_life()
        return library

    def globals_written(self) -> set[str]:
        """The globals that the loaded functions may change."""
        return {name for each in self.statements if each.is_definition for name in each.writes}

    def globals_read(self) -> set[str]:
        """The globals that the loaded functions read."""
        return read_by(statement for statement in self.statements if statement.is_function)

    def places_of(self, error: BaseException) -> list[tuple[Source, int]]:
        """The pupil's lines that were running when an error was raised, the innermost first."""
        places = []
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename in self.planners:
                places.append((self.planners[frame.f_code.co_filename].source, line))
        return places[::-1]

    def line_of(self, error: BaseException) -> int | None:
        """The innermost of those lines that is in the checked file."""
        return next((line for source, line in self.places_of(error) if source is self.source), None)

    def explain(self, error: BaseException) -> Problem:
        """Says, in the pupil's terms, why their code did not return."""
        if isinstance(error, Problem):
            return error
        if isinstance(error, OutOfTime):
            return self.explain_stop(error)
        if isinstance(error, NameError):
            problem = self.explain_unloaded_name(missing_name(error))
            if problem:
                return problem
        if isinstance(error, ModuleNotFoundError):
            return missing_module(error.name or "", self.line_of(error))
        line = self.line_of(error)
        if isinstance(error, AskedForInput):
            sentence = say(
                f"Retirez input() de la ligne {line} : cette fonction utilise ses paramètres, "
                "et ne demande rien au joueur.",
                f"Take input() out of line {line}: this function uses its parameters, "
                "and asks the player nothing.",
            )
            return Problem(sentence, line=line)
        if isinstance(error, SystemExit):
            sentence = say(
                f"La ligne {line} quitte le programme. Pour finir la fonction, écrivez return.",
                f"Line {line} quits the program. To end the function, write return.",
            )
            return Problem(sentence, line=line)
        places = self.places_of(error)
        if not places:
            return error_problem(error, error_meaning(error), None, "")
        # The stack may overflow on any line. The one to show is the call that keeps repeating.
        if isinstance(error, RecursionError):
            places = [place for place, _ in Counter(places).most_common()]
        source, line = places[0]
        return error_problem(error, error_meaning(error), line, source.neighbour_name)

    def explain_unloaded_name(self, name: str) -> Problem | None:
        """A name may be unknown only because the checker has not run the whole program."""
        if name in self.withheld:
            return self.needs_main_program(name)
        for statement, cause in self.failed_imports:
            if statement.binds & {ANY_NAME, name}:
                return self.explain(cause)
        if name and ANY_NAME in self.withheld:
            sentence = say(
                f"{name} est inconnu : corrigez ce nom ou, s'il vient de la fenêtre, laissez-le "
                "au programme principal.",
                f"{name} is unknown: correct that name or, if it belongs to the window, leave it "
                "to the main program.",
            )
            return Problem(sentence, status=UNKNOWN)
        return None

    def needs_main_program(self, name: str) -> Problem:
        line = self.withheld[name]
        sentence = say(
            f"La fonction utilise {name}, qui dépend du programme principal (ligne {line}). "
            "Utilisez ses paramètres, ou une constante écrite en haut du fichier.",
            f"The function uses {name}, which depends on the main program (line {line}). "
            "Use its parameters, or a constant written at the top of the file.",
        )
        return Problem(sentence, status=UNKNOWN)

    def explain_stop(self, error: OutOfTime) -> Problem:
        limits = self.clock.limits
        if limits == HURRIED:
            return Problem(no_time_left(), status=STOPPED)
        if error.is_whole_step:
            sentence = say(
                f"La fonction est trop lente : l'étape n'est pas finie après {limits.step:g} s.",
                f"The function is too slow: the step is not over after {limits.step:g} s.",
            )
            return Problem(sentence, status=STOPPED)
        # An endless loop is nearly always a `while`, even if the time ran out in what it calls.
        lines = [line for source, line in self.places_of(error) if source is self.source]
        loops = filter(None, map(self.source.while_around, lines))
        line = next(loops, self.line_of(error))
        where = say(f", à la ligne {line}", f", on line {line}") if line else ""
        sentence = say(
            f"La fonction a été arrêtée après {limits.call:g} s{where} : c'est une boucle "
            "infinie, ou un calcul trop long.",
            f"The function was stopped after {limits.call:g} s{where}: this is an endless loop, "
            "or too long a calculation.",
        )
        return Problem(sentence, status=STOPPED, line=line)


def missing_module(name: str, line: int | None) -> Problem:
    if options.in_page:
        sentence = say(
            f"Le module {name} n'existe pas dans cette page. Vérifiez son nom.",
            f"The module {name} does not exist in this page. Check its name.",
        )
    else:
        sentence = say(
            f"Le module {name} est introuvable : installez-le, ou corrigez son nom.",
            f"The module {name} was not found: install it, or correct its name.",
        )
    return Problem(sentence, status=UNKNOWN, line=line)
