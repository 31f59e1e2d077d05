"""Makes the lessons that an exercise's page fetches, from `teaching/` and the model solutions.

A step of `teaching/mystery.toml` looks like this:

    [play_mystery]
    typed = ["50", "37"]    # Optional: what the player types during the example.
    secret = 37             # Optional: the secret that the example's `demander` answers for.

    [play_mystery.fr]       # And the same in [play_mystery.en].
    title = "Jouer une partie"
    statement = ["A paragraph, with `code` between backticks."]
    calls = ["jouer_mystere(37, 5)"]
    hints = ["A nudge.", "A method."]

    [play_mystery.algorithm]    # Only for the phone exercise.
    text = "Fonction ..."
    objects = [["i", "Entier"]]

The example is not written by hand. It is what the model solution really does for these calls.
"""

from __future__ import annotations

import io
import json
import random
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import tomllib

from devinettes_checker.check_scores import in_temporary_folder
from devinettes_checker.exercises import Step, steps_of
from devinettes_checker.rules import compare

from .solutions import Solution

TEACHING = Path(__file__).parents[1] / "teaching"
EXAMPLE_SEED = 2  # With it, the first number drawn starts with 0 and repeats a digit.


def example(solution: Solution, teaching: dict[str, Any]) -> str:
    """A console session, in which the model solution answers the step's calls."""
    typed = iter(teaching.get("typed", []))
    ask_name = "demander" if solution.language == "fr" else "ask"

    def type_answer(prompt: str) -> str:
        answer: str = next(typed)
        print(prompt + answer)
        return answer

    def ask(number: int) -> int:
        answer = compare(teaching["secret"], number)
        print(f"{ask_name}({number}) -> {answer}")
        return answer

    names = {"input": type_answer, ask_name: ask}
    exec(solution.steps_text, names)
    random.seed(EXAMPLE_SEED)
    with redirect_stdout(io.StringIO()) as session, in_temporary_folder():
        for call in teaching[solution.language]["calls"]:
            print(">>>", call)
            print(repr(eval(call, names)))
    return session.getvalue().rstrip()


def step_lesson(step: Step, solution: Solution, teaching: dict[str, Any]) -> dict[str, Any]:
    is_french = solution.language == "fr"
    name = step.french_name if is_french else step.name
    parameters = step.french_parameters if is_french else step.parameters
    words = teaching[solution.language]
    return {
        "step": step.name,
        "function": name,
        "header": f"{name}({parameters})",
        "title": words["title"],
        "statement": words["statement"],
        "example": example(solution, teaching),
        "hints": words["hints"],
        "solution": solution.step(name),
        "algorithm": teaching.get("algorithm"),
    }


def lesson_text(exercise: str, solution: Solution) -> str:
    teaching = tomllib.loads((TEACHING / f"{exercise}.toml").read_text(encoding="utf-8"))
    steps = [step_lesson(step, solution, teaching[step.name]) for step in steps_of(exercise)]
    if solution.language == "fr":
        for lesson in steps:
            lesson["statement"] = list(map(with_no_break_spaces, lesson["statement"]))
            lesson["hints"] = list(map(with_no_break_spaces, lesson["hints"]))
    return json.dumps({"steps": steps}, ensure_ascii=False, indent=2) + "\n"


def with_no_break_spaces(french: str) -> str:
    """So that a narrow screen never starts a line with a question mark or a closing quote."""
    for sign in ":?!»":
        french = french.replace(f" {sign}", f"\u00a0{sign}")
    return french.replace("« ", "«\u00a0")
