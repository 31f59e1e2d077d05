"""What became of a step, as plain data."""

from __future__ import annotations

from typing import Any, NamedTuple, Sequence

MISSING = "missing"  # The function is not written yet.
RIGHT = "right"
WRONG = "wrong"
STOPPED = "stopped"  # It did not end in time.
UNKNOWN = "unknown"  # The checker cannot tell whether it is right.


class Result(NamedTuple):
    status: str
    function: str = ""  # Its name in the pupil's program.
    call: str = ""  # The call that failed, such as "comparer(1, 2)".
    expected: str = ""
    got: str = ""
    sentences: Sequence[str] = ()
    moves: Sequence[str] = ()  # The game that the sentences speak of, a line per move.
    case: dict[str, Any] | None = None  # The same game, as data that the page can draw.
    line: int | None = None  # The faulty line of the pupil's program.
    figure: int | None = None  # A player's wins, or its worst number of questions.
    calls: int = 0  # How many calls returned.
    uses: Sequence[str] = ()  # The other steps that the function calls, by their English names.

    def adding(self, *sentences: str) -> Result:
        """The same result with more sentences. Empty ones are left out."""
        return self._replace(sentences=[*self.sentences, *filter(None, sentences)])


class Problem(BaseException):
    """Ends a step. It is not an `Exception`, so a pupil's `except Exception` lets it through."""

    def __init__(self, *sentences: str, status: str = WRONG, **fields: Any) -> None:
        self.result = Result(status, **fields).adding(*sentences)

    def adding(self, *sentences: str) -> Problem:
        self.result = self.result.adding(*sentences)
        return self

    def saying_only(self, cause: str) -> Problem:
        """Once the cause is known, the other sentences would only lead away from it."""
        self.result = self.result._replace(sentences=[cause])
        return self
