"""Answers the page's requests, inside the worker of `web/python/worker.js`.

Every verdict is the checker's own. This only gives it the shape that the page reads, which
`src/games/exercises/messages.rs` describes.
"""

from __future__ import annotations

import contextlib
import importlib
import json
from typing import Any, Callable, Dict

from checker import check_program, watch_choose, watch_find
from console_run import Run, Send, outcome, typeset

Event = Dict[str, Any]

RULE = "bac"
WATCHED_RANGE = (1, 100)
LARGEST_GUESS = 10**9


class Answerer:
    def __init__(self) -> None:
        self.run: Run | None = None

    def __call__(self, message: str, post: Callable[[str], object]) -> None:
        """`message` is a request, or else a line typed in the console."""

        def send(event: object) -> None:
            post(json.dumps(event, ensure_ascii=False).encode(errors="replace").decode())

        request = json.loads(message)
        if isinstance(request, str):
            if self.run:
                self.run.answer(request, send)
        elif request["task"] == "run":
            self.run = Run(request["program"], request["language"], request["files"])
            self.run.start(send)
        elif request["task"] == "check":
            check(request, send)
        else:
            watch(request, send)


def start(has_numpy: bool) -> Answerer:
    # numpy takes seconds to load on a phone, which the page would mistake for a stuck program.
    if has_numpy:
        with contextlib.suppress(ImportError):
            importlib.import_module("numpy.random")
    return Answerer()


def check(request: Event, send: Send) -> None:
    def report(event: Event) -> None:
        send({"alive": event["step"]} if event["type"] == "alive" else {"verdict": verdict(event)})

    summary = check_program(
        request["program"], request["exercise"], RULE, request["language"], report, request["stuck"]
    )
    error = summary["error"]
    if error:
        send(outcome("wrong", error["sentences"], error["line"]))
    else:
        send(outcome("right", summary["notes"]))


def watch(request: Event, send: Send) -> None:
    def report(event: Event) -> None:
        send({"alive": event["step"]})

    program = request["program"]
    language = request["language"]
    secret = request["task"]["watch"]
    if request["exercise"] == "phone":
        game = watch_choose(program, secret, RULE, language, report)
    else:
        low, high = WATCHED_RANGE
        number = None if secret is None else int(secret)
        game = watch_find(program, low, high, number, language, report)
    send({"outcome": verdict(game)})


def verdict(step: Event) -> Event:
    case = drawable(step["case"]) if step["case"] else None
    return {**step, "sentences": typeset(step["sentences"]), "case": case}


def drawable(case: Event) -> Event:
    if case["kind"] == "marks":
        return {"marks": case}
    if case["kind"] == "phone_game":
        return {"phone_game": [case["secret"], case["rows"]]}
    # A program can ask about any number, and the page's number line stops at a billion.
    questions = [
        [int(max(-LARGEST_GUESS, min(guess, LARGEST_GUESS))), answer]
        for guess, answer in case["questions"]
    ]
    return {"search": {**case, "questions": questions}}
