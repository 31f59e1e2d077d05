"""Runs a whole program in the page's console.

A worker on a static host cannot wait for the page, so `input()` cannot block. When the program
asks a question that has no answer yet, it is interrupted. Once the pupil has answered, it is run
again from its first line, silently, with all the answers so far. `repeatable.py` gives it the same
chance, the same times and the same files, so that it comes back to the same question.
"""

from __future__ import annotations

import ast
import getpass
import io
import math
import re
import sys
import time
import traceback
import types
from typing import Any, Callable, Sequence

from checker import (
    TICK,
    Clock,
    Limits,
    Observer,
    OutOfTime,
    Problem,
    Source,
    add_ticks,
    error_meaning,
    error_problem,
    options,
    say,
    seconds_used,
)
from repeatable import Circumstances, FilesTooLarge, files_here, replaced

Send = Callable[[object], None]

FILE_NAME = "<program>"
# This limit starts again at each `input()` and at each `sleep()`.
SECONDS_ALLOWED = 8
# The page shows only the end of a long output, so no more than this is sent at once.
CHARACTERS_SHOWN = 20_000
# The first lines are sent one by one. A flood is then sent in batches, to spare the page.
LINES_SENT_AT_ONCE = 100
SECONDS_BETWEEN_BATCHES = 0.1
# The page takes a long silence for a crash, so a long `sleep()` is cut into pieces.
LONGEST_NAP = 0.5
# A terminal's codes for colours and for clearing the screen would show as stray characters.
TERMINAL_CODES = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")

real_sleep = time.sleep
real_time = time.monotonic


class NeedsAnswer(BaseException):
    pass


def typeset(sentences: Sequence[str]) -> list[str]:
    """French sets a space before some signs, and a line must not break there.

    The checker writes plain spaces, which every console can print.
    """
    return [re.sub(r" (?=[:;!?%»]([\s.,]|$))|(?<=«) ", "\u00a0", text) for text in sentences]


def outcome(result: str, sentences: Sequence[str], line: int | None = None) -> dict[str, Any]:
    """The event that ends a task, in the shape of a step's verdict."""
    fields = {"step": "", "call": "", "expected": "", "got": "", "case": None}
    return {"outcome": {**fields, "result": result, "sentences": typeset(sentences), "line": line}}


class Run:
    """One press of "Run", with all the answers that the pupil then types."""

    def __init__(self, program: str, language: str, files: str) -> None:
        self.program = program
        self.language = language
        self.circumstances = Circumstances(files)
        self.answers: list[str] = []
        self.code: types.CodeType | None = None

    def start(self, send: Send) -> None:
        options.english = self.language == "en"
        try:
            # The checker's reader explains a syntax error as "Check" would.
            Source(FILE_NAME, self.program, is_main_file=True)
        except Problem as problem:
            send(outcome("wrong", problem.result.sentences, problem.result.line))
            return
        tree = ast.parse(self.program)
        add_ticks(list(ast.walk(tree)))
        self.code = compile(tree, FILE_NAME, "exec", dont_inherit=True)
        self.play(send)

    def answer(self, line: str, send: Send) -> None:
        self.answers.append(line)
        self.play(send)

    def play(self, send: Send) -> None:
        assert self.code
        terminal = Terminal(self.answers, send)
        main = types.ModuleType("__main__")
        vars(main).update({TICK: terminal.clock.tick, "__file__": "programme.py"})
        with self.circumstances.repeated():
            ending = execute(self.code, main, terminal)
            # This frees the program's memory, and closes the files that it left open.
            vars(main).clear()
            if ending:
                terminal.send_files()
        terminal.send_output()
        send(ending or "waiting")


def execute(code: types.CodeType, main: types.ModuleType, terminal: Terminal) -> object:
    """Returns the event that says how the program ended, or None if it is waiting for an answer."""
    outer_main = sys.modules["__main__"]
    sys.modules["__main__"] = main
    recursion_limit = sys.getrecursionlimit()
    try:
        with replaced(sys, stdin=terminal, stdout=terminal, stderr=terminal):
            with replaced(time, sleep=terminal.sleep), replaced(getpass, getpass=terminal.getpass):
                terminal.clock.run(exec, code, vars(main))
    except NeedsAnswer:
        return None
    except SystemExit as request:
        if isinstance(request.code, str):
            terminal.unsent += request.code + "\n"
    except BaseException as error:
        # After a MemoryError, there may be no room even for a sentence until this is done.
        vars(main).clear()
        traceback.clear_frames(error.__traceback__)
        return failure(error, faulty_line(error))
    finally:
        sys.modules["__main__"] = outer_main
        sys.setrecursionlimit(recursion_limit)
    if terminal.is_silent:
        sentence = say(
            "Le programme s'est terminé sans rien afficher. Pour essayer une fonction, "
            "appelez-la en bas du programme, dans un print().",
            "The program ended without printing anything. To try a function, call it at the "
            "bottom of the program, inside a print().",
        )
        return outcome("right", [sentence])
    return outcome("right", [say("Le programme est terminé.", "The program has ended.")])


def failure(error: BaseException, line: int | None) -> object:
    if isinstance(error, OutOfTime):
        sentence = say(
            f"Le programme a été arrêté après {SECONDS_ALLOWED} secondes de calcul. "
            "Une de ses boucles ne finit sans doute jamais.",
            f"The program was stopped after {SECONDS_ALLOWED} seconds of work. "
            "One of its loops probably never ends.",
        )
    else:
        result = error_problem(error, meaning_of(error), line, "").result
        return outcome("wrong", result.sentences, result.line)
    return outcome("stopped", [sentence], line)


def meaning_of(error: BaseException) -> str:
    if isinstance(error, MemoryError):
        return say(
            "Le programme demande trop de mémoire. Une liste ou une chaîne devient immense.",
            "The program needs too much memory. A list or a string is becoming huge.",
        )
    if isinstance(error, ModuleNotFoundError):
        return say(
            "Ce module n'existe pas dans la page, qui a les modules usuels de Python et numpy, "
            "mais pas de fenêtres.",
            "The page does not have this module. It has Python's usual modules and numpy, but "
            "no windows.",
        )
    return error_meaning(error)


def faulty_line(error: BaseException) -> int | None:
    """The last line of the pupil's program that was running."""
    steps = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in steps if frame.f_code.co_filename == FILE_NAME]
    return lines[-1] if lines else None


class Terminal(io.TextIOBase, Observer):
    """The program's keyboard and screen, for one run from its first line."""

    def __init__(self, answers: Sequence[str], send: Send) -> None:
        self.answers_left = list(answers)
        self.send = send
        self.clock = Clock(Limits(call=SECONDS_ALLOWED, step=math.inf, silence=math.inf), self)
        self.unsent = ""
        self.sent_at = real_time()
        self.lines = 0
        self.is_silent = True

    def write(self, text: str) -> int:
        self.stop_if_interrupted()
        self.is_silent = False
        # While answers are left, the page has already shown what is being printed.
        if self.answers_left:
            return len(text)
        self.unsent += TERMINAL_CODES.sub("", text[-CHARACTERS_SHOWN:])
        self.unsent = self.unsent[-CHARACTERS_SHOWN:]
        if "\n" in text:
            self.lines += 1
            is_due = real_time() > self.sent_at + SECONDS_BETWEEN_BATCHES
            if self.lines <= LINES_SENT_AT_ONCE or is_due:
                self.send_output()
        return len(text)

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        return self.next_answer(is_shown=True) + "\n"

    def getpass(self, prompt: str = "Password: ", stream: object = None) -> str:
        """A game for two asks for the secret this way, so that it does not stay on the screen."""
        self.write(prompt)
        return self.next_answer(is_shown=False)

    def next_answer(self, is_shown: bool) -> str:
        self.stop_if_interrupted()
        self.is_silent = False
        if not self.answers_left:
            self.send_files()
            self.clock.interrupt(NeedsAnswer())
        line = self.answers_left.pop(0)
        # The newest answer is shown after its question, as a terminal would show it.
        if not self.answers_left:
            self.unsent += line + "\n" if is_shown else "\n"
            self.send_output()
        self.restart_clock()
        return line

    def reconfigure(self, **settings: object) -> None:
        """Programs written on Windows often set the encoding, which needs no setting here."""

    def sleep(self, seconds: float) -> None:
        self.stop_if_interrupted()
        if not self.answers_left:
            end = real_time() + seconds
            while real_time() < end:
                self.send_sign_of_life()
                real_sleep(max(0, min(LONGEST_NAP, end - real_time())))
        # `while True: sleep(0)` is an endless loop like any other.
        if seconds > 0:
            self.restart_clock()

    def restart_clock(self) -> None:
        self.clock.call_end = seconds_used() + SECONDS_ALLOWED

    def stop_if_interrupted(self) -> None:
        """A bare `except:` may have caught the interruption, and gone on to print or to ask."""
        if self.clock.interruption:
            raise self.clock.interruption

    def still_running(self) -> None:
        # The program's own clock is being replayed, so the checker's version cannot be used.
        if real_time() > self.sent_at + SECONDS_BETWEEN_BATCHES:
            self.send_sign_of_life()

    def send_sign_of_life(self) -> None:
        self.send({"output": self.unsent})
        self.unsent = ""
        self.sent_at = real_time()

    def send_output(self) -> None:
        if self.unsent:
            self.send_sign_of_life()

    def send_files(self) -> None:
        try:
            self.send({"files": files_here()})
        except FilesTooLarge:
            self.unsent += say(
                "\n(Les fichiers écrits dépassent 1 Mo : ils ne seront pas gardés.)\n",
                "\n(The files written are over 1 MB, so they will not be kept.)\n",
            )
