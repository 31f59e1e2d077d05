"""The child process in which the command line runs a pupil's code, so that it can always end it.

It writes one JSON list per line, as things happen:

    ["alive"]
    ["overview", [["phone"], ["Le correcteur n'a pas vérifié le programme principal."]]]
    ["calling", "is_phone", ["stopped", "verif_tel", "verif_tel('12345678')", ...]]
    ["result", "is_phone", ["right", "verif_tel", ...]]
"""

from __future__ import annotations

import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from .checking import check_step
from .clock import Clock, Limits, Observer
from .console import Console
from .exercises import STEP_NAMED
from .overview import overview_of, steps_to_check
from .program import Program
from .reading import read_code
from .results import MISSING, Problem, Result
from .source import Source
from .words import options

WORKER_FLAG = "--worker"
MEMORY_LIMIT = 2 * 1024**3


class PipeObserver(Observer):
    def __init__(self) -> None:
        # The pipe is moved aside, so that nothing which the pupil's code prints can get into it.
        self.pipe = os.dup(1)
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.dup2(nowhere, 2)
        self.step = ""

    def send(self, *message: Any) -> None:
        try:
            os.write(self.pipe, b"\n" + json.dumps(message).encode() + b"\n")
        except OSError:  # The checker was stopped, and an endless loop must not outlive it.
            os._exit(1)

    def send_sign_of_life(self) -> None:
        self.send("alive")

    def before_call(self, unfinished: Result) -> None:
        self.send("calling", self.step, unfinished)

    def before_import(self) -> None:
        self.send("importing")


def limit_memory() -> None:
    with suppress(ImportError, ValueError, OSError):  # Not every system has such a limit.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))


def work(file: str, steps: list[str], limits: list[float], chosen: dict[str, Any]) -> NoReturn:
    """Checks some steps of one file."""
    vars(options).update(chosen)
    observer = PipeObserver()
    observer.send_sign_of_life()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C is not an error of the pupil's.
    limit_memory()
    os.chdir(os.path.dirname(file))
    sys.path.append(os.path.dirname(file))
    sys.argv[:] = [file]
    sys.dont_write_bytecode = True

    console = Console(Clock(Limits(*limits), observer))
    with console.installed():
        try:
            source = Source(file, read_code(Path(file)), is_main_file=True)
        except Problem as problem:
            observer.send("error", problem.result)
            os._exit(0)
        checked = steps_to_check(source)
        observer.send("overview", overview_of(source, checked))
        program = Program(source, console)
        for name in steps:
            observer.step = name
            step = STEP_NAMED[name]
            if step in checked:
                observer.send("result", name, check_step(program, step))
            else:
                observer.send("result", name, Result(MISSING, step.local_name()))
    os._exit(0)  # Do not wait for any thread that the pupil's code has left running.
