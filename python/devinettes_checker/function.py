"""A pupil's function, as the check of a step calls it."""

from __future__ import annotations

import inspect
from typing import Any, Sequence

from .console import AskedForInput
from .exercises import Step
from .games import PhoneGame, Search
from .program import Program
from .results import STOPPED, UNKNOWN, Problem, Result
from .words import plain, say, shown

# All the ways in which a call can fail, apart from running out of time.
CALL_FAILURES = (Problem, Exception, AskedForInput, SystemExit)


class Function:
    def __init__(self, program: Program, step: Step, defaults: dict[str, Any]) -> None:
        self.program = program
        self.console = program.console
        self.step = step
        self.defaults = defaults
        self.name = step.local_name()
        self.callable: Any = None
        self.other_globals: set[str] = set()  # Loaded too, although the function may not use them.
        self.changes_globals = False
        self.calls = 0
        # What the report shows if the step fails now.
        self.last_call = ""
        self.game: PhoneGame | Search | None = None
        self.case: dict[str, Any] | None = None

    def find(self) -> bool:
        """Loads the function under either of its names. Returns whether it is written."""
        for name in self.step.names():
            self.name = name
            self.announce()
            self.reload()
            if self.callable:
                self.changes_globals = bool(self.program.globals_written())
                return True
        self.name = self.step.local_name()
        return False

    def announce(self) -> None:
        unfinished = Result(STOPPED, self.name, self.last_call, calls=self.calls)
        self.program.clock.observer.before_call(unfinished)

    def reload(self) -> None:
        """Starts the program again, as a new run would."""
        self.console.prepare([])
        defaults = {name: make() for name, make in self.defaults.items()}
        self.callable = self.program.load(self.name, defaults, self.other_globals)

    def reset_globals(self) -> None:
        """Starts a case from the globals that a new run of the program would have."""
        if self.changes_globals:
            self.reload()

    def takes(self, count: int) -> bool:
        try:
            inspect.signature(self.callable).bind(*range(count))
        except TypeError:
            return False
        return True

    def require_parameters(self, count: int) -> None:
        if not self.takes(count):
            raise self.other_parameters(self.header())

    def header(self, more: str = "") -> str:
        return f"def {self.name}({say(self.step.french_parameters, self.step.parameters)}{more})"

    def other_parameters(self, header: str) -> Problem:
        sentence = say(
            f"Écrivez {header}, ou renommez cette fonction si elle sert à autre chose.",
            f"Write {header}, or rename this function if it is for something else.",
        )
        return Problem(sentence, status=UNKNOWN)

    def call_text(self, arguments: Sequence[Any]) -> str:
        return f"{self.name}({', '.join(map(repr, arguments))})"

    def call(self, *arguments: Any, text: str = "", typed: Sequence[str] = ()) -> Any:
        """`text` is how the report shows the call, and `typed` is what `input()` will answer."""
        self.last_call = text or self.call_text(arguments)
        self.announce()
        self.console.prepare(typed)
        value = self.program.clock.run(self.callable, *arguments)
        self.calls += 1
        return plain(value)

    def would_return(self, expected: Any, *arguments: Any) -> bool:
        """Tries a call that is not one of the step's cases, to find the cause of a failure."""
        try:
            self.reset_globals()
            value = self.call(*arguments, text=self.last_call)
            return bool((tuple(value) if isinstance(value, list) else value) == expected)
        except CALL_FAILURES:
            return False

    def wrong(self, expected: str, value: Any, *sentences: str) -> Problem:
        """The problem of a call that returned `value`."""
        if value is not None:
            return Problem(*sentences, expected=expected, got=shown(value))
        if self.console.printed and not self.console.answers:
            advice = say(
                "La fonction affiche, mais ne renvoie rien : renvoyez le résultat avec return.",
                "The function prints, but returns nothing: give the result back with return.",
            )
        else:
            advice = say(
                "La fonction ne renvoie rien dans ce cas : il manque un return.",
                "The function returns nothing in this case: a return is missing.",
            )
        return Problem(advice, *sentences, expected=expected, got="None")

    def require_number(self, expected: int, value: Any, *sentences: str) -> None:
        if value == expected:
            return
        if value == str(expected):
            quotes = say(
                "La fonction renvoie une chaîne, entre guillemets. Il faut un nombre.",
                "The function returns a string, in quotes. It must return a number.",
            )
            raise self.wrong(str(expected), value, quotes)
        raise self.wrong(str(expected), value, *sentences)

    def require_truth(self, expected: bool, value: Any, reason: str) -> None:
        """None and "" are not False: `while verif_tel(ch) == False` would take any entry."""
        if isinstance(value, int) and value == expected:
            return
        if isinstance(value, int):
            raise self.wrong(str(expected), value, reason)
        advice = say(
            f"Il faut renvoyer True ou False, et {shown(value)} n'est ni l'un ni l'autre.",
            f"It must return True or False, and {shown(value)} is neither.",
        )
        raise self.wrong(str(expected), value, advice)
