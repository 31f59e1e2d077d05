"""Stops a pupil's function that does not end, with no thread, process or signal.

Before a program is compiled, a call of `Clock.tick` is put in each of its loops and functions:

    while mini <= maxi:
        __tick__()
        ...

When time is up, that call raises. A bare `except:` can catch this once, but every later tick
raises it again, so each loop around the `try` ends at its next turn.
"""

from __future__ import annotations

import ast
import sys
import time
from contextlib import contextmanager
from typing import Any, Callable, Iterator, NamedTuple, NoReturn

from .results import Result

TICK = "__tick__"
TICKS_BETWEEN_LOOKS = 64  # Reading the time costs much more than a tick.

# A busy machine does not use up processor time. A browser can only give the real time.
seconds_used = time.monotonic if sys.platform == "emscripten" else time.process_time


class Limits(NamedTuple):
    """In seconds."""

    call: float
    step: float
    silence: float  # The real time for which a worker process may send nothing.


# The files of a class are first checked in a hurry, so that those which never end cannot use up
# the time of the others.
HURRIED = Limits(call=0.1, step=1, silence=2)
PATIENT = Limits(call=3, step=120, silence=10)


class OutOfTime(BaseException):
    def __init__(self, is_whole_step: bool) -> None:
        self.is_whole_step = is_whole_step


class Observer:
    """Is told how a check is going. A tick cannot stop one long operation, such as `10**10**10`.

    So the page and the command line run the check apart, and end it if it goes silent.
    """

    last_sign_of_life = 0.0

    def still_running(self) -> None:
        if time.monotonic() > self.last_sign_of_life + 0.2:
            self.last_sign_of_life = time.monotonic()
            self.send_sign_of_life()

    def send_sign_of_life(self) -> None:
        raise NotImplementedError

    def before_call(self, unfinished: Result) -> None:
        """`unfinished` is the step's result if this call never returns."""
        self.still_running()

    def before_import(self) -> None:
        """A library such as numpy can take many seconds to load."""
        self.still_running()


class Clock:
    def __init__(self, limits: Limits, observer: Observer) -> None:
        self.limits = limits
        self.observer = observer
        self.ticks_left = 0
        self.interruption: BaseException | None = None
        self.start_step()

    def start_step(self) -> None:
        self.step_end = seconds_used() + self.limits.step
        self.call_end = self.step_end

    def run(self, action: Callable[..., Any], *arguments: Any) -> Any:
        """Calls a pupil's code. An interruption comes out even if that code has caught it."""
        self.call_end = seconds_used() + self.limits.call
        try:
            return action(*arguments)
        finally:
            self.raise_interruption()

    def raise_interruption(self) -> None:
        interruption = self.interruption
        self.interruption = None
        if interruption:
            raise interruption

    def interrupt(self, reason: BaseException) -> NoReturn:
        """Ends the call under way. The first reason is the one that counts."""
        self.interruption = self.interruption or reason
        self.ticks_left = 0
        raise self.interruption

    def tick(self) -> bool:
        self.ticks_left -= 1
        if self.ticks_left < 0:
            self.look_at_the_time()
        return True

    def look_at_the_time(self) -> None:
        if self.interruption:
            raise self.interruption
        now = seconds_used()
        if now > min(self.call_end, self.step_end):
            self.interrupt(OutOfTime(is_whole_step=now <= self.call_end))
        self.observer.still_running()
        self.ticks_left = TICKS_BETWEEN_LOOKS

    @contextmanager
    def paused(self) -> Iterator[None]:
        """The checker's own work, and loading a library, are not counted against the pupil."""
        start = seconds_used()
        try:
            yield
        finally:
            spent = seconds_used() - start
            self.call_end += spent
            self.step_end += spent


def tick_at(place: ast.AST) -> ast.Call:
    name = ast.copy_location(ast.Name(TICK, ast.Load()), place)
    return ast.copy_location(ast.Call(name, [], []), place)


def add_ticks(nodes: list[ast.AST]) -> None:
    """Puts a tick in everything that can repeat, among all the nodes of a program."""
    for node in nodes:
        if isinstance(node, (ast.While, ast.For)):
            node.body.insert(0, ast.copy_location(ast.Expr(tick_at(node)), node))
        elif isinstance(node, ast.FunctionDef):
            after_docstring = 0 if ast.get_docstring(node, clean=False) is None else 1
            node.body.insert(after_docstring, ast.copy_location(ast.Expr(tick_at(node)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, tick_at(node.iter))
        elif isinstance(node, ast.Lambda):
            node.body = ast.copy_location(ast.BoolOp(ast.And(), [tick_at(node), node.body]), node)
