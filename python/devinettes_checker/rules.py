"""The rules of the games, against which a pupil's functions are judged."""

from __future__ import annotations

import random
from typing import Any

DIGITS = "0123456789"
LENGTH = 8
TRIES = 6
RULES = ["bac", "counted"]


def is_phone(value: Any) -> bool:
    return isinstance(value, str) and len(value) == LENGTH and set(value) <= set(DIGITS)


def marks(secret: str, guess: str, rule: str) -> str:
    unmatched = [digit for digit, guessed in zip(secret, guess) if digit != guessed]
    found = ""
    for digit, guessed in zip(secret, guess):
        if guessed == digit:
            found += "1"
        elif rule == "bac" and guessed in secret:
            found += "2"
        elif rule == "counted" and guessed in unmatched:
            unmatched.remove(guessed)
            found += "2"
        else:
            found += "0"
    return found


def compare(secret: int, guess: int) -> int:
    """1 if the secret is higher, -1 if it is lower, and otherwise 0."""
    return (secret > guess) - (secret < guess)


def fixed_numbers(count: int, digits: str = DIGITS) -> list[str]:
    """The same numbers every time. `random()` is the one draw that no Python version changes."""
    draw = random.Random(len(digits)).random
    return ["".join(digits[int(draw() * len(digits))] for _ in range(LENGTH)) for _ in range(count)]


def replaced(text: str, place: int, character: str) -> str:
    return text[:place] + character + text[place + 1 :]
