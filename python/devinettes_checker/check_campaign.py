"""The campaign's sums: tries, points, the verdict, the penalty and the shop."""

from __future__ import annotations

import itertools
from typing import Any, Sequence

from .check_mystery import whole_division
from .function import Function
from .results import Problem
from .rules import compare
from .words import letters, say

# By how the rounds won compare with half of the rounds. The first two are French and English.
VERDICTS = {
    1: ("Victoire", "Victory", "Win", "Won"),
    0: ("Égalité", "Tie", "Draw"),
    -1: ("Défaite", "Defeat", "Loss", "Lost"),
}
LEVEL_NAMES = {1: ("facile", "easy"), 2: ("moyen", "medium"), 3: ("difficile", "hard")}


def number_not_text(number: int, text: str) -> str:
    return say(
        f"La fonction reçoit le nombre entier {number}, et non le texte {text!r}. Pour Python, ce "
        "n'est pas la même chose.",
        f"The function is given the whole number {number}, not the text {text!r}. To Python, "
        "these are not the same.",
    )


def check_tries(function: Function) -> None:
    function.require_parameters(1)
    for level, tries in [(1, 8), (2, 6), (3, 4)]:
        reason = say(
            f"Au niveau {level}, le joueur a {tries} essais.",
            f"At level {level}, the player has {tries} tries.",
        )
        try:
            function.reset_globals()
            function.require_number(tries, function.call(level), reason)
        except (Problem, Exception) as error:
            problem = function.program.explain(error)
            for text in [str(level), *LEVEL_NAMES[level]]:
                # A last `else` gives its number for any text, which proves nothing.
                if function.would_return(tries, text) and not function.would_return(tries, "?"):
                    raise problem.saying_only(number_not_text(level, text)) from None
            raise problem from None


class LastValue:
    """`n_max` or the number of rounds: a function's last parameter, or else a global."""

    def __init__(self, function: Function, count: int, spellings: Sequence[str]) -> None:
        """`count` includes that parameter. The first spelling is the global's usual name."""
        self.function = function
        self.is_parameter = function.takes(count)
        if self.is_parameter:
            return
        program = function.program
        known = {letters(spelling) for spelling in spellings}
        self.globals = sorted(name for name in program.wanted if letters(name) in known)
        assignments = [statement for statement in program.statements if statement.is_assignment]
        # Setting N_MAX would not change `HALF = N_MAX // 2`, nor a global with another name.
        has_derived_global = any(each.reads.intersection(self.globals) for each in assignments)
        may_have_other_name = not self.globals and bool(assignments or program.withheld)
        if not function.takes(count - 1) or has_derived_global or may_have_other_name:
            raise function.other_parameters(function.header())
        self.name = self.globals[0] if self.globals else spellings[0]

    def call(self, arguments: Sequence[int], value: int) -> Any:
        function = self.function
        function.reset_globals()
        if self.is_parameter:
            return function.call(*arguments, value)
        for module in function.program.modules.values():
            vars(module).update(dict.fromkeys(self.globals, value))
        text = f"{function.call_text(arguments)}, {say('avec', 'with')} {self.name} = {value}"
        return function.call(*arguments, text=text)

    def advice(self) -> str:
        if self.is_parameter or self.globals:
            return ""
        return say(
            f"La fonction ne tient pas compte de {self.name}. Écrivez {self.function.header()}.",
            f"The function takes no account of {self.name}. Write {self.function.header()}.",
        )


def check_win_score(function: Function) -> None:
    last = LastValue(function, 2, ["N_MAX"])
    for n_max, left in itertools.product([100, 120, 75, 1000], [1, 2, 0, 3, 4, 5, 6, 7, 8]):
        reason = say(
            f"Chaque essai qui reste rapporte {n_max} points, et il en reste {left}.",
            f"Each try that is left earns {n_max} points, and the player has {left} left.",
        )
        function.require_number(left * n_max, last.call([left], n_max), reason, last.advice())


def check_loss_score(function: Function) -> None:
    last = LastValue(function, 3, ["N_MAX"])
    for n_max in (100, 120, 75, 1000):
        for secret, guess in itertools.permutations([2, 1, 0, 64, 70, n_max], 2):
            gap = abs(secret - guess)
            reason = say(
                f"L'écart entre {secret} et {guess} est de {gap}, et il se retire de {n_max}.",
                f"The gap between {secret} and {guess} is {gap}, and it is taken from {n_max}.",
            )
            value = last.call([secret, guess], n_max)
            if value == n_max + gap:
                reason += say(" Un écart n'est jamais négatif.", " A gap is never negative.")
            function.require_number(n_max - gap, value, reason, last.advice())


def check_verdict(function: Function) -> None:
    spellings = [say("N_MANCHES", "N_ROUNDS"), "N_MANCHES", "NB_MANCHES", "MANCHES"]
    last = LastValue(function, 2, [*spellings, "N_ROUNDS", "ROUNDS"])
    for rounds in (4, 3, 1, 2, 5, 6, 10):
        for won in range(rounds + 1):
            side = compare(2 * won, rounds)
            words = VERDICTS[side]
            value = last.call([won], rounds)
            if isinstance(value, str) and letters(value) in map(letters, words):
                continue
            share = {
                1: say("plus de", "more than"),
                0: say("exactement", "exactly"),
                -1: say("moins de", "less than"),
            }[side]
            reason = say(
                f"{won} sur {rounds}, c'est {share} la moitié des manches.",
                f"{won} out of {rounds} is {share} half of the rounds.",
            )
            raise function.wrong(repr(say(*words[:2])), value, reason, last.advice())


def check_after_penalty(function: Function) -> None:
    function.require_parameters(1)
    for n_max in (100, 120, 144, 172, 75, 57, 9, 4, 1000):
        function.reset_globals()
        value = function.call(n_max)
        expected = n_max + n_max // 5
        if isinstance(value, float) and abs(value - expected) < 1:
            raise function.wrong(str(expected), value, n_max_is_whole(), whole_division())
        reason = say(
            f"n_max augmente d'un cinquième, arrondi vers le bas : ici, de {n_max // 5}.",
            f"n_max grows by a fifth, rounded down: here, by {n_max // 5}.",
        )
        function.require_number(expected, value, reason)


def n_max_is_whole() -> str:
    return say(
        "n_max doit rester un nombre entier, pour que randint(0, n_max) fonctionne.",
        "n_max must stay a whole number, so that randint(0, n_max) works.",
    )


def purchase(choice: int, score: int, n_max: int, lives: int) -> tuple[tuple[int, int, int], str]:
    """The score, `n_max` and lives after a choice in the shop, and the reason for them."""
    if choice == 3:
        reason = say("Le choix 3 n'achète rien.", "Choice 3 buys nothing.")
        return (score, n_max, lives), reason
    if choice == 1:
        price = n_max + n_max // 2
        reason = say(f"Ici, une vie coûte {price} points.", f"Here a life costs {price} points.")
        after = (score - price, n_max, lives + 1)
    else:
        price = 10 * n_max
        reason = say(
            f"Ici, réduire l'intervalle coûte {price} points, puis n_max perd {n_max // 4}.",
            f"Here a shrink costs {price} points, and then n_max loses {n_max // 4}.",
        )
        after = (score - price, n_max - n_max // 4, lives)
    if score < price:
        reason += say(
            " Le joueur n'a pas assez de points, donc rien ne change.",
            " The player has too few points, so nothing changes.",
        )
        return (score, n_max, lives), reason
    if score == price:
        reason += say(" Un score égal au prix suffit.", " A score equal to the price is enough.")
    return after, reason


def check_buy(function: Function) -> None:
    function.require_parameters(4)
    cases = [(1, 400, 100, 0), (2, 1500, 100, 0), (3, 400, 100, 0), (1, 400, 100, 2)]
    for n_max in (100, 120, 75, 57):
        for choice, price in [(1, n_max + n_max // 2), (2, 10 * n_max), (3, 10 * n_max)]:
            cases += [(choice, score, n_max, 1) for score in (0, price - 1, price, 3 * price + 7)]
    for case in cases:
        expected, reason = purchase(*case)
        try:
            function.reset_globals()
            require_purchase(function, expected, function.call(*case), reason)
        except (Problem, Exception) as error:
            problem = function.program.explain(error)
            choice = case[0]
            if expected != case[1:] and function.would_return(expected, str(choice), *case[1:]):
                raise problem.saying_only(number_not_text(choice, str(choice))) from None
            raise problem from None


def require_purchase(function: Function, expected: tuple[int, ...], value: Any, why: str) -> None:
    is_three_values = isinstance(value, (tuple, list)) and len(value) == 3
    if not is_three_values or (tuple(value) != expected and set(expected) == set(value)):
        shape = say(
            "Il faut renvoyer trois valeurs, dans cet ordre : le score, n_max et les vies.",
            "It must return three values, in this order: the score, n_max and the lives.",
        )
        raise function.wrong(str(expected), value, shape)
    if isinstance(value[1], float):
        raise function.wrong(str(expected), value, n_max_is_whole(), whole_division())
    if tuple(value) != expected:
        division = whole_division() if isinstance(value[0], float) else ""
        raise function.wrong(str(expected), value, why, division)
