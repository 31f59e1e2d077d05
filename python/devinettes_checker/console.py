"""The keyboard and the screen of a pupil's function, while it is checked."""

from __future__ import annotations

import io
import random
import sys
import time
import warnings
from contextlib import contextmanager
from typing import Iterator, Sequence

from .clock import Clock


class AskedForInput(BaseException):
    """The program called `input()`, and the checker had nothing more to type."""


class Console(io.StringIO):
    """Types the answers that it is given, and keeps only the end of what is printed."""

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self.clock = clock
        self.prepare([])

    def prepare(self, answers: Sequence[str]) -> None:
        self.answers = answers
        self.answers_read = 0
        self.printed = ""

    def write(self, text: str) -> int:
        self.printed = (self.printed + text)[-500:]
        return len(text)

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        if self.answers_read == len(self.answers):
            self.clock.interrupt(AskedForInput())
        self.answers_read += 1
        return self.answers[self.answers_read - 1] + "\n"

    def read(self, size: int | None = -1) -> str:
        return self.readline()

    def input(self, prompt: object = "") -> str:
        return self.readline()[:-1]

    def close(self) -> None:
        """`exit()` closes the keyboard, but the next step needs it."""

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Stands in for the real console, and afterwards puts back all that a check changes."""
        streams = (sys.stdin, sys.stdout, sys.stderr)
        sleep = time.sleep
        chance = random.getstate()
        sys.stdin = sys.stdout = sys.stderr = self
        time.sleep = lambda _: None  # A pause for suspense changes no answer.
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                yield
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
            time.sleep = sleep
            random.setstate(chance)
