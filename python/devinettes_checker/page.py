"""The three calls that the site's page makes. They need no thread or process, and return data.

`docs/exercises.md` describes what they return.
"""

from __future__ import annotations

from contextlib import contextmanager
from typing import Any, Callable, Dict, Iterator, Sequence

from .check_mystery import SearchPlay, search_report
from .check_phone import check_choose, play_choose
from .checking import Check, check_step
from .clock import PATIENT, Clock, Observer
from .console import Console
from .exercises import STEP_NAMED, Step, steps_of
from .function import Function
from .overview import overview_of
from .program import Program
from .results import MISSING, RIGHT, STOPPED, UNKNOWN, Problem, Result
from .source import Source
from .summary import Report
from .words import options, say

Event = Dict[str, Any]
PAGE_FILE = "<program>"
WIDEST_RANGE_SEARCHED = 10_000  # For the worst game, every secret of the range is played.


class PageObserver(Observer):
    def __init__(self, report: Callable[[Event], Any]) -> None:
        self.report = report
        self.step = ""

    def start(self, step: Step) -> None:
        self.step = step.name
        self.send_sign_of_life()

    def send_sign_of_life(self) -> None:
        self.report({"type": "alive", "step": self.step})


@contextmanager
def page_console(rule: str, language: str, observer: Observer) -> Iterator[Console]:
    before = vars(options).copy()
    vars(options).update(english=language == "en", rule=rule, in_page=True)
    console = Console(Clock(PATIENT, observer))
    try:
        with console.installed():
            yield console
    finally:
        vars(options).update(before)


def page_program(text: str, console: Console) -> Program:
    """An opened file may still have its byte-order mark."""
    return Program(Source(PAGE_FILE, text.lstrip("\ufeff"), is_main_file=True), console)


def step_event(step: Step, result: Result) -> Event:
    return {
        "type": "step",
        "step": step.name,
        "function": result.function or step.local_name(),
        "result": result.status,
        "call": result.call,
        "expected": result.expected,
        "got": result.got,
        "sentences": list(result.sentences),
        "moves": list(result.moves),
        "line": result.line,
        "figure": result.figure,
        "case": result.case,
    }


def stuck_result(step: Step) -> Result:
    return Result(STOPPED, step.local_name()).adding(
        say(
            "La fonction a été arrêtée : un de ses calculs prend trop de temps ou de mémoire.",
            "The function was stopped: one of its calculations takes too much time or memory.",
        )
    )


def check_program(
    source: str,
    exercise: str,
    rule: str,
    language: str,
    report: Callable[[Event], Any],
    stuck: Sequence[str] = (),
) -> Event:
    """Gives `report` each step's result as it comes, and returns the summary.

    `stuck` names steps in which the page had to end an earlier check. They are not run again.
    """
    observer = PageObserver(report)
    steps = steps_of(exercise)
    whole = Report()
    with page_console(rule, language, observer) as console:
        try:
            program = page_program(source, console)
        except Problem as problem:
            whole.error = problem.result
        else:
            whole.overview = overview_of(program.source, steps)
        for step in steps:
            if whole.error:
                whole.results[step.name] = Result(UNKNOWN, step.local_name())
            elif step.name in stuck:
                whole.results[step.name] = stuck_result(step)
            else:
                observer.start(step)
                whole.results[step.name] = check_step(program, step)
            report(step_event(step, whole.result(step)))
        return summary_event(whole, exercise)


def summary_event(whole: Report, exercise: str) -> Event:
    left = whole.steps_left(exercise)
    error = whole.error
    sentences = [whole.count_sentence(exercise), whole.next_sentence(exercise)]
    return {
        "type": "summary",
        "right": whole.right_count(exercise),
        "total": len(steps_of(exercise)),
        "next": left[0].name if left else None,
        "sentences": [] if error else sentences,
        "notes": list(whole.overview.notes),
        "error": {"line": error.line, "sentences": list(error.sentences)} if error else None,
    }


def watch(
    source: str, step: Step, play: Check, rule: str, language: str, report: Callable[[Event], Any]
) -> Event:
    observer = PageObserver(report)
    with page_console(rule, language, observer) as console:
        try:
            program = page_program(source, console)
        except Problem as problem:
            return step_event(step, problem.result._replace(status=UNKNOWN))
        observer.start(step)
        result = check_step(program, step, play)
        if result.status == MISSING:
            name = result.function
            result = result.adding(
                say(
                    f"Écrivez d'abord la fonction {name}, pour la regarder jouer.",
                    f"Write the function {name} first, so that you can watch it play.",
                )
            )
        return step_event(step, result)


def watch_choose(
    source: str, secret: str | None, rule: str, language: str, report: Callable[[Event], Any]
) -> Event:
    """The game that the pupil's `choisir` plays for a secret. With none, its worst game."""

    def play(function: Function) -> Result:
        if secret is None:
            return check_choose(function)._replace(status=RIGHT)
        function.require_parameters(1)
        game = play_choose(function, secret)
        return Result(RIGHT, moves=game.moves(), case=game.case())

    return watch(source, STEP_NAMED["choose"], play, rule, language, report)


def watch_find(
    source: str,
    low: int,
    high: int,
    secret: int | None,
    language: str,
    report: Callable[[Event], Any],
) -> Event:
    """The game that the pupil's `deviner` plays for a secret. With none, its worst game."""

    def play(function: Function) -> Result:
        function.require_parameters(3)
        if secret is not None:
            game = SearchPlay(function, low, high, secret).play()
            result = Result(RIGHT, moves=game.search.moves(), case=game.search.case())
            return result.adding(game.wasted_question())
        if high - low >= WIDEST_RANGE_SEARCHED:
            sentence = say(
                f"Pour chercher la pire partie, prenez au plus {WIDEST_RANGE_SEARCHED} nombres.",
                f"To look for the worst game, take at most {WIDEST_RANGE_SEARCHED} numbers.",
            )
            raise Problem(sentence, status=UNKNOWN)
        return search_report(function, low, high)._replace(status=RIGHT)

    return watch(source, STEP_NAMED["find"], play, "bac", language, report)
