"""The steps `comparer`, `deviner` and `triche`."""

from __future__ import annotations

import itertools
import sys
from typing import Any, Iterator

from .function import Function
from .games import MOST_QUESTIONS_KEPT, Search, search_case
from .results import RIGHT, WRONG, Problem, Result
from .rules import compare
from .words import counted, plain, say, shown

USUAL_RANGE = (1, 100)
SEARCH_RANGES = [(1, 2), (0, 10), USUAL_RANGE, (-12, 7), (501, 800)]
MOST_QUESTIONS = 2000
LARGEST_QUESTION = 10**15  # The page's numbers are exact up to here.


def meaning_of_answer(answer: int, number: int) -> str:
    if answer == 0:
        return say(f"le secret est {number}", f"the secret is {number}")
    if answer == 1:
        return say(f"le secret est plus grand que {number}", f"the secret is higher than {number}")
    return say(f"le secret est plus petit que {number}", f"the secret is lower than {number}")


def check_compare(function: Function) -> None:
    function.require_parameters(2)
    numbers = ["1", "2", "3", "0", "9", "10", "50", "100", "-1", "-10", "1000"]
    for secret, guess in itertools.product(numbers, repeat=2):
        function.reset_globals()
        # Each number is made anew, as after input(), so that `is` does not pass for `==`.
        value = function.call(int(secret), int(guess))
        answer = compare(int(secret), int(guess))
        reason = say("Ici, ", "Here, ") + meaning_of_answer(answer, int(guess)) + "."
        if isinstance(value, int) and abs(value) > 1:
            reason += say(
                " La réponse est toujours 1, -1 ou 0.", " The answer is always 1, -1 or 0."
            )
        function.require_number(answer, value, reason)


class SearchPlay:
    """One game of the pupil's `deviner`. Its method `ask` is their `demander`."""

    def __init__(self, function: Function, low: int, high: int, secret: int) -> None:
        self.function = function
        self.search = Search(low, high, secret)
        self.most_questions = min(max(100, 2 * (high - low)), MOST_QUESTIONS)
        self.callers: list[tuple[int, int]] = []  # For each question: its line and instruction.

    def play(self) -> SearchPlay:
        function = self.function
        search = self.search
        function.game = search
        function.reset_globals()
        start = f"{function.name}({search.low}, {search.high}"
        text = say(
            f"{start}, demander), quand le secret est {search.secret}",
            f"{start}, ask), when the secret is {search.secret}",
        )
        value = function.call(search.low, search.high, self.ask, text=text)
        if value == search.secret:
            return self
        cause = self.why_not_found(value)
        problem = function.wrong(str(search.secret), value, cause)
        # If the search never reached the secret, a missing `return` is not the cause.
        raise problem if search.secret in search.questions else problem.saying_only(cause)

    def ask(self, number: Any) -> int:
        number = plain(number)
        caller = sys._getframe(1)
        clock = self.function.program.clock
        if not isinstance(number, (int, float)) or number % 1 or abs(number) > LARGEST_QUESTION:
            clock.interrupt(self.not_a_question(number))
        if len(self.callers) == self.most_questions:
            sentence = say(
                f"La fonction n'a pas fini après {self.most_questions} questions.",
                f"The function has not finished after {self.most_questions} questions.",
            )
            clock.interrupt(Problem(sentence, self.wasted_question()))
        self.callers.append((caller.f_lineno, caller.f_lasti))
        return self.search.play(int(number))

    def not_a_question(self, number: Any) -> Problem:
        if isinstance(number, (int, float)) and abs(number) > LARGEST_QUESTION:
            sentence = say(
                "La fonction demande un nombre immense, loin de l'intervalle.",
                "The function asks about a huge number, far outside the range.",
            )
            return Problem(sentence, self.wasted_question())
        problem = Problem(
            say(
                f"La fonction demande {shown(number)}, qui n'est pas un nombre entier.",
                f"The function asks about {shown(number)}, which is not a whole number.",
            )
        )
        return problem.adding(whole_division()) if isinstance(number, float) else problem

    def why_not_found(self, value: Any) -> str:
        questions = self.search.questions
        if not questions:
            return say(
                "La fonction n'a posé aucune question : appelez demander(n).",
                "The function asked no question: call ask(n).",
            )
        if self.search.secret in questions and value == len(questions):
            return say(
                "Il faut renvoyer le secret, et non le nombre de questions.",
                "It must return the secret, not the number of questions.",
            )
        wasted = self.wasted_question()
        if wasted or self.search.secret in questions:
            return wasted
        secret = self.search.secret
        answer = compare(secret, questions[-1])
        known = meaning_of_answer(answer, questions[-1])
        return say(
            f"La fonction s'arrête alors que {secret} est encore possible. La dernière réponse, "
            f"{answer}, veut dire que {known}.",
            f"The function stops while {secret} is still possible. The last answer, {answer}, "
            f"means that {known}.",
        )

    def wasted_question(self) -> str:
        """Explains the first question whose answer was already known."""
        questions = self.search.questions[:MOST_QUESTIONS_KEPT]
        for turn, number in enumerate(questions):
            if turn > 0 and number == questions[turn - 1]:
                if self.callers[turn] != self.callers[turn - 1]:
                    return asked_twice(number, self.callers[turn][0])
            if number in questions[:turn]:
                return say(
                    f"Elle redemande {number}, dont elle connaît déjà la réponse : ce nombre "
                    "devrait être sorti de l'intervalle.",
                    f"It asks about {number} again, although it already knows the answer: that "
                    "number should have left the range.",
                )
            for earlier in questions[:turn]:
                answer = compare(self.search.secret, earlier)
                if compare(number, earlier) != answer:
                    known = meaning_of_answer(answer, earlier)
                    return say(
                        f"La réponse {answer} veut dire que {known}. Pourtant, la fonction demande "
                        f"ensuite {number}.",
                        f"The answer {answer} means that {known}. Yet the function goes on to ask "
                        f"about {number}.",
                    )
            if not self.search.low <= number <= self.search.high:
                return say(
                    f"Elle demande {number}, qui n'est pas dans l'intervalle reçu en paramètres.",
                    f"It asks about {number}, which is outside the range that it was given.",
                )
        return ""


def whole_division() -> str:
    return say(
        "La division / donne un nombre à virgule. La division entière s'écrit //.",
        "Dividing with / gives a decimal number. Whole division is written //.",
    )


def asked_twice(number: int, line: int) -> str:
    return say(
        f"Elle demande deux fois de suite le même nombre, {number} (ligne {line}). Chaque appel "
        "de demander compte comme une question, même dans un elif.",
        f"It asks about the same number, {number}, twice in a row (line {line}). Each call of ask "
        "counts as a question, even in an elif.",
    )


def mean_text(numbers: list[int]) -> str:
    return f"{sum(numbers) / len(numbers):.1f}".replace(".", say(",", "."))


def search_report(function: Function, low: int, high: int) -> Result:
    """Plays every secret of a range, and sets the result beside that of halving."""
    secrets = range(low, high + 1)
    plays = [SearchPlay(function, low, high, secret).play() for secret in secrets]
    worst_play = max(plays, key=lambda play: len(play.callers))
    worst = len(worst_play.callers)
    best = len(secrets).bit_length()
    mean = mean_text([len(play.callers) for play in plays])
    # Halving finds one secret with its first question, two with its second, four with its third...
    best_mean = mean_text([rank.bit_length() for rank in range(1, len(plays) + 1)])
    figures = say(
        f"De {low} à {high}, il lui faut {counted(worst, 'question', 'questions')} au pire, et "
        f"{mean} en moyenne. Le mieux possible est {best} au pire, et {best_mean} en moyenne",
        f"From {low} to {high}, it needs {counted(worst, 'question', 'questions')} at worst, and "
        f"{mean} on average. The best possible is {best} at worst, and {best_mean} on average",
    )
    if any(play.search.secret not in play.search.questions for play in plays):
        figures += say(", si l'on demande aussi le secret", ", if the secret is asked about too")

    search = worst_play.search
    result = Result(RIGHT, figure=worst, moves=search.moves(), case=search.case())
    result = result.adding(figures + ".")
    if worst > best:
        too_few_removed = say(
            "Ses questions éliminent trop peu de nombres à la fois.",
            "Its questions rule out too few numbers at a time.",
        )
        result = result._replace(status=WRONG)
        result = result.adding(worst_play.wasted_question() or too_few_removed)
    return result.adding(
        say(
            f"Voici sa pire partie, pour le secret {search.secret}.",
            f"Here is its worst game, for the secret {search.secret}.",
        )
    )


def check_find(function: Function) -> Result:
    function.require_parameters(3)
    reports = {bounds: search_report(function, *bounds) for bounds in SEARCH_RANGES}
    usual = reports[USUAL_RANGE]
    for report in [usual, *reports.values()]:
        if report.status == WRONG:
            return report._replace(figure=usual.figure)
    return usual


def cheating_cases() -> Iterator[tuple[int, int, list[tuple[int, int]]]]:
    """A few games such as a player would meet, and then every short game on a small range."""
    for answers in [
        [(50, 1)],
        [(50, -1), (25, 1)],
        [(50, -1), (60, 1)],
        [(50, 1), (51, -1)],
        [(50, 1), (52, -1)],
        [(100, 1)],
        [(1, -1)],
        [(99, 1)],
        [(2, -1)],
        [],
        [(50, 0)],
        [(50, 1), (40, 0)],
        [(50, 1), (20, 1), (30, -1)],
        [(50, -1), (80, -1), (70, 1)],
        [(50, -1), (25, 1), (37, 1), (43, -1), (40, -1), (38, 1), (39, 0)],
        [(50, -1), (25, 1), (37, 1), (43, -1), (40, -1), (38, 1), (39, 1)],
    ]:
        yield 1, 100, answers
    yield from [(-10, 10, [(0, -1)]), (-10, 10, [(0, 0)]), (101, 200, [(150, 1)])]
    yield from [(101, 200, [(101, -1)]), (10, 20, [(5, 0)]), (10, 20, [(25, -1), (20, 1)])]
    possible_answers = list(itertools.product([1, 2, 3], [1, -1, 0]))
    for length in (1, 2, 3):
        for game in itertools.product(possible_answers, repeat=length):
            yield 1, 3, list(game)


def check_is_cheating(function: Function) -> None:
    function.require_parameters(3)
    for low, high, answers in cheating_cases():
        fitting = [
            secret
            for secret in range(low, high + 1)
            if all(compare(secret, guess) == answer for guess, answer in answers)
        ]
        if fitting:
            reason = say(
                f"Le joueur n'a pas triché : il peut penser à {fitting[0]}.",
                f"The player has not cheated: they may be thinking of {fitting[0]}.",
            )
        else:
            reason = say(
                f"Le joueur a triché : aucun nombre de {low} à {high} ne va avec toutes ses "
                "réponses.",
                f"The player has cheated: no number from {low} to {high} fits all their answers.",
            )
        function.case = search_case(low, high, fitting[0] if fitting else None, answers)
        function.reset_globals()
        function.require_truth(not fitting, function.call(low, high, answers.copy()), reason)
