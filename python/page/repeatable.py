"""Gives each run of one program the same chance, the same times and the same files."""

from __future__ import annotations

import base64
import json
import os
import random
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Callable, Iterator

LARGEST_FILES = 1_000_000  # In bytes, for all of them together.
CLOCKS = ["time", "time_ns", "monotonic", "perf_counter"]


class FilesTooLarge(Exception):
    pass


@contextmanager
def replaced(owner: object, **stand_ins: object) -> Iterator[None]:
    originals = {name: getattr(owner, name) for name in stand_ins}
    for name, stand_in in stand_ins.items():
        setattr(owner, name, stand_in)
    try:
        yield
    finally:
        for name, original in originals.items():
            setattr(owner, name, original)


def files_here() -> str:
    """The files under the current folder, as one text that the page keeps for the next run."""
    paths = [path for path in Path().rglob("*") if path.is_file()]
    if sum(path.stat().st_size for path in paths) > LARGEST_FILES:
        raise FilesTooLarge
    return json.dumps({str(path): base64.b64encode(path.read_bytes()).decode() for path in paths})


def write_files(files: str) -> None:
    for name, content in json.loads(files or "{}").items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(base64.b64decode(content))


class Circumstances:
    def __init__(self, files: str) -> None:
        self.files = files
        self.seed = os.urandom(16)
        self.readings: dict[str, list[float]] = {name: [] for name in CLOCKS}

    @contextmanager
    def repeated(self) -> Iterator[None]:
        with self.same_files(), self.same_chance(), self.same_times():
            yield

    @contextmanager
    def same_files(self) -> Iterator[None]:
        outer_folder = os.getcwd()
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            try:
                write_files(self.files)
                yield
            finally:
                os.chdir(outer_folder)

    @contextmanager
    def same_chance(self) -> Iterator[None]:
        """`secrets`, numpy and `random.seed()` all draw on the system, so that is replaced too."""
        system = random.Random(self.seed)
        real_seed = random.Random.seed

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            real_seed(generator, system.getrandbits(128) if a is None else a, version)

        def seed_the_module(a: Any = None, version: int = 2) -> None:
            seed(vars(random)["_inst"], a, version)

        def urandom(count: int) -> bytes:
            return bytes(system.getrandbits(8) for _ in range(count))

        seed_the_module()
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed(system.getrandbits(32))
        with replaced(random.Random, seed=seed), replaced(os, urandom=urandom):
            with replaced(random, seed=seed_the_module, _urandom=urandom):
                yield

    @contextmanager
    def same_times(self) -> Iterator[None]:
        """A program that times the player reads its earlier times again, and then the real ones."""
        clocks = {name: replayed(getattr(time, name), self.readings[name]) for name in CLOCKS}
        with replaced(time, **clocks):
            yield


def replayed(clock: Callable[[], float], readings: list[float]) -> Callable[[], float]:
    """A clock that gives `readings` first, and adds to them whatever it gives afterwards."""
    count = 0

    def read() -> float:
        nonlocal count
        if count == len(readings):
            readings.append(clock())
        count += 1
        return readings[count - 1]

    return read
