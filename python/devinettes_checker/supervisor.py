"""Starts the worker processes, shares the time between them, and ends those that go silent."""

from __future__ import annotations

import json
import math
import os
import queue
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import IO

from .clock import HURRIED, PATIENT, Limits
from .exercises import STEPS
from .overview import Overview
from .program import no_time_left
from .results import STOPPED, UNKNOWN, Result
from .summary import Report
from .words import options, say
from .worker import WORKER_FLAG

LOADING_SECONDS = 30  # For Python to start, or to load a library, on a slow computer.


class CannotStart(Exception):
    """No worker could be started. This says nothing about the pupil's program."""


def worker_command() -> list[str]:
    if __package__:
        return [sys.executable, "-m", __package__, WORKER_FLAG]
    return [sys.executable, os.path.abspath(__file__), WORKER_FLAG]


def forward_lines(output: IO[bytes], lines: queue.SimpleQueue[bytes]) -> None:
    """Runs in a thread, since Windows cannot wait on a pipe for a limited time."""
    with output:
        for line in output:
            lines.put(line)
    lines.put(b"")


class WorkerRun:
    """One worker process, which adds what it finds to a report."""

    def __init__(self, report: Report, limits: Limits, deadline: float) -> None:
        self.report = report
        self.limits = limits
        self.deadline = deadline
        self.has_started = False
        self.has_read_the_file = False
        self.is_loading = True
        self.last_complaint = ""  # What Python printed, if it could not start the worker.
        self.unfinished: tuple[str, Result] | None = None

    def run(self, file: Path, steps: list[str]) -> None:
        if time.monotonic() >= self.deadline:
            return
        order = json.dumps([os.path.abspath(file), steps, self.limits, vars(options)])
        try:
            process = subprocess.Popen(
                [*worker_command(), order],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env={**os.environ, "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
            )
        except OSError as error:
            raise CannotStart(str(error)) from None
        lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=forward_lines, args=(process.stdout, lines), daemon=True).start()
        try:
            why_it_ended = self.listen(lines)
        finally:
            process.kill()
            process.wait()

        is_past_deadline = time.monotonic() >= self.deadline
        if not self.has_started and not is_past_deadline:
            raise CannotStart(self.last_complaint)
        if self.unfinished:
            step, result = self.unfinished
            self.report.results[step] = result.adding(why_it_ended)
        elif not self.has_read_the_file and not self.report.results and not is_past_deadline:
            self.report.error = Result(UNKNOWN).adding(
                say("Python n'a pas réussi à lire ce fichier.", "Python could not read this file.")
            )

    def listen(self, lines: queue.SimpleQueue[bytes]) -> str:
        """Reads the worker's messages. Returns what to say of a call that it did not finish."""
        while time.monotonic() < self.deadline:
            patience = LOADING_SECONDS if self.is_loading else self.limits.silence
            try:
                line = lines.get(timeout=max(0, min(patience, self.deadline - time.monotonic())))
            except queue.Empty:
                if self.limits == HURRIED or time.monotonic() >= self.deadline:
                    break
                return say(
                    f"La fonction a été arrêtée après {patience:g} s sans réponse.",
                    f"The function was stopped after {patience:g} s with no answer.",
                )
            if not line:
                return say("Python s'est fermé pendant cet appel.", "Python quit during this call.")
            if line.strip():
                self.receive(line)
        return no_time_left()

    def receive(self, line: bytes) -> None:
        try:
            kind, *details = json.loads(line)
        except (ValueError, TypeError):
            self.last_complaint = line.decode(errors="replace").strip()
            return
        self.has_started = True
        if kind == "overview":
            self.report.overview = Overview(*details[0])
            self.has_read_the_file = True
        elif kind == "error":
            self.report.error = Result(*details[0])
            self.has_read_the_file = True
        elif kind == "calling":
            self.unfinished = (details[0], Result(*details[1]))
        elif kind == "result":
            self.report.results[details[0]] = Result(*details[1])
            self.unfinished = None
        self.is_loading = kind == "importing" or not self.has_read_the_file


def check_files(files: list[Path], seconds: float = math.inf) -> dict[Path, Report]:
    """A report for each file, within `seconds`."""
    deadline = time.monotonic() + seconds
    reports = {file: Report() for file in files}

    def steps_not_reached(file: Path) -> list[str]:
        report = reports[file]
        return (
            [] if report.error else [each.name for each in STEPS if each.name not in report.results]
        )

    def check_in_a_hurry(file: Path) -> None:
        WorkerRun(reports[file], HURRIED, deadline).run(file, steps_not_reached(file))

    def check_patiently(job: tuple[Path, str]) -> None:
        file, step = job
        WorkerRun(reports[file], PATIENT, deadline).run(file, [step])

    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        # A worker that has to be ended leaves its later steps for the next round.
        for _ in STEPS:
            list(pool.map(check_in_a_hurry, filter(steps_not_reached, files)))
        slow = [
            (file, step)
            for file in files
            for step, result in reports[file].results.items()
            if result.status == STOPPED
        ]
        # A function that was getting through its cases is likelier to end than one that was stuck.
        slow.sort(key=lambda job: -reports[job[0]].results[job[1]].calls)
        list(pool.map(check_patiently, slow))

    for file, report in reports.items():
        mark_out_of_time(report, steps_not_reached(file))
    return reports


def mark_out_of_time(report: Report, steps: list[str]) -> None:
    if not steps:
        return
    late = Result(STOPPED).adding(no_time_left())
    exercises = report.exercises()
    if not exercises:
        report.error = late
    for step in STEPS:
        if step.name in steps and step.exercise in exercises:
            report.results[step.name] = late._replace(function=step.local_name())
