"""The moves of a game that a pupil's function played, as text and as data."""

from __future__ import annotations

from typing import Any

from .rules import compare, marks
from .words import options, say

MOST_QUESTIONS_KEPT = 200


class PhoneGame:
    def __init__(self, secret: str) -> None:
        self.secret = secret
        self.rows: list[tuple[str, str]] = []

    def play(self, guess: str) -> None:
        self.rows.append((guess, marks(self.secret, guess, options.rule)))

    def is_won(self) -> bool:
        return bool(self.rows) and self.rows[-1][0] == self.secret

    def moves(self) -> list[str]:
        return [f"{guess} -> {clue}" for guess, clue in self.rows]

    def case(self) -> dict[str, Any]:
        rows = [list(row) for row in self.rows]
        return {"kind": "phone_game", "secret": self.secret, "rows": rows}


class Search:
    """The numbers that were tried, in a game of the mystery number."""

    def __init__(self, low: int, high: int, secret: int) -> None:
        self.low = low
        self.high = high
        self.secret = secret
        self.questions: list[int] = []

    def play(self, number: int) -> int:
        self.questions.append(number)
        return compare(self.secret, number)

    def moves(self) -> list[str]:
        ask = say("demander", "ask")
        lines = [f"{ask}({number}) -> {compare(self.secret, number)}" for number in self.questions]
        return lines if len(lines) <= 12 else [*lines[:8], "...", *lines[-3:]]

    def case(self) -> dict[str, Any]:
        kept = self.questions[:MOST_QUESTIONS_KEPT]
        answers = [(number, compare(self.secret, number)) for number in kept]
        return search_case(self.low, self.high, self.secret, answers)


def search_case(
    low: int, high: int, secret: int | None, answers: list[tuple[int, int]]
) -> dict[str, Any]:
    questions = [list(pair) for pair in answers]
    return {"kind": "search", "low": low, "high": high, "secret": secret, "questions": questions}
