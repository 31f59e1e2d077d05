"""The three steps that read with `input()`: `saisie`, `jouer_tel` and `jouer_mystere`.

They are judged by what they return and by how many answers they ask for, never by what they print.
"""

from __future__ import annotations

from typing import Any, Sequence

from .console import AskedForInput
from .function import CALL_FAILURES, Function
from .games import PhoneGame, Search
from .results import RIGHT, Problem, Result
from .rules import TRIES, is_phone
from .words import counted, say

# A program that uses none of these cannot compare what is typed with a number.
CONVERSIONS = {"int", "float", "eval", "str"}


def call_and_type(
    function: Function, arguments: Sequence[Any], typed: Sequence[str], why_no_more: str
) -> Any:
    """Calls a function that may ask for these answers, and for no others."""
    answers = ", ".join(map(repr, typed))
    text = function.call_text(arguments) + say(
        f", quand le joueur tape {answers}", f", when the player types {answers}"
    )
    function.reset_globals()
    try:
        return function.call(*arguments, text=text, typed=typed)
    except AskedForInput as error:
        line = function.program.line_of(error)
        sentence = say(
            f"La fonction demande une réponse de trop, à la ligne {line}.",
            f"The function asks for one answer too many, on line {line}.",
        )
        raise Problem(sentence, why_no_more, line=line) from None


def require_all_read(function: Function, why_more: str) -> None:
    typed = function.console.answers
    read = function.console.answers_read
    if read == 0:
        raise Problem(
            say(
                "La fonction ne demande rien : elle doit lire les réponses avec input().",
                "The function asks for nothing: it must read the answers with input().",
            )
        )
    if read < len(typed):
        sentence = say(
            f"La fonction s'arrête trop tôt, après {counted(read, 'réponse', 'réponses')} "
            f"sur {len(typed)}.",
            f"The function stops too soon, after {read} of the {len(typed)} answers.",
        )
        raise Problem(sentence, why_more)


def check_read_phone(function: Function) -> None:
    function.require_parameters(0)
    for typed in [
        ["12345678"],
        ["01234567"],
        ["123", "51784218"],
        ["123456789", "51784218"],
        ["abcdefgh", "51784218"],
        ["", "00000000"],
        ["1234567", "1234567a", "99999999"],
        ["a1234567", "-1234567", "1234.678", "1234 678", "20481632"],
        [*"123456789abc", "20481632"],
    ]:
        number = typed[-1]
        why_no_more = say(
            f"{number!r} a bien huit chiffres : il fallait le renvoyer.",
            f"{number!r} does have eight digits, so it should have been returned.",
        )
        value = call_and_type(function, [], typed, why_no_more)
        last_read = typed[function.console.answers_read - 1]
        why_more = say(
            f"{last_read!r} n'est pas un numéro de huit chiffres : il faut redemander, autant "
            "de fois que nécessaire.",
            f"{last_read!r} is not a number of eight digits: ask again, as many times as it takes.",
        )
        require_all_read(function, why_more)
        if value != number:
            raise function.wrong(repr(number), value, why_not_the_entry(value, typed))


def why_not_the_entry(value: Any, typed: Sequence[str]) -> str:
    if isinstance(value, int) and not isinstance(value, bool):
        return say(
            "Gardez le numéro en chaîne : un entier perdrait les 0 du début.",
            "Keep the number as a string: an integer would lose the zeros at its start.",
        )
    if value in typed:
        return say(
            "La fonction renvoie une réponse refusée : la nouvelle réponse n'est pas gardée.",
            "The function returns an answer that it refused: the new answer is not kept.",
        )
    return ""


def check_game(
    function: Function, arguments: Sequence[Any], typed: list[str], guesses: int, limit: int
) -> None:
    """Plays one game. The secret is the first argument, and `guesses` of the answers count."""
    is_won = typed[-1] == str(arguments[0])
    if is_won:
        ending = say(
            f"Le joueur a trouvé à l'essai {guesses}, et la partie est gagnée.",
            f"The player found it with guess {guesses}, so the game is won.",
        )
        to_return = say(
            "Il faut renvoyer le nombre d'essais joués, le dernier compris.",
            "It must return the number of guesses played, the last one included.",
        )
    else:
        ending = say(
            f"Le joueur a utilisé {counted(limit, 'essai', 'essais')} sur {limit} sans trouver, "
            "et la partie est perdue.",
            f"The player has used {limit} of {counted(limit, 'guess', 'guesses')} without finding "
            "it, so the game is lost.",
        )
        to_return = say("Il faut alors renvoyer 0.", "It must then return 0.")
    invalid = ""
    if guesses < len(typed):
        invalid = say(
            "Une réponse qui n'a pas huit chiffres ne compte pas comme un essai.",
            "An answer that is not eight digits does not count as a guess.",
        )
    why_more = say(
        f"Le joueur n'a pas encore trouvé, et il a droit à {limit} essais.",
        f"The player has not found it yet, and is allowed {limit} guesses.",
    )
    why_no_more = ending + say(
        " Vérifiez ce qui arrête la boucle, et combien de réponses chaque tour demande.",
        " Check what ends the loop, and how many answers each turn asks for.",
    )
    value = call_and_type(function, arguments, typed, why_no_more)
    require_all_read(function, invalid or why_more)
    function.require_number(guesses if is_won else 0, value, ending, invalid or to_return)


def check_play_phone(function: Function) -> None:
    function.require_parameters(1)
    misses = ["12345678", "90909090", "81248715", "51784210", "01784218", "55555555"]
    secret = "51784218"
    games = [(secret, [*misses[:count], secret]) for count in (0, 1, 2, 4, 5)]
    games += [
        (secret, misses),
        (secret, ["123", secret]),
        (secret, [misses[0], "abcdefgh", "", "517842180", secret]),
        (secret, [*misses[:5], "5178421", secret]),
        (secret, ["1", *misses[:3], "2", *misses[3:]]),
        (secret, [misses[0], misses[0], secret]),
        ("00420042", ["42004200", "420042", "00420042"]),
        ("00000000", ["11111111", "00000000"]),
    ]
    for secret, typed in games:
        game = PhoneGame(secret)
        for guess in filter(is_phone, typed):
            game.play(guess)
        function.case = game.case()
        check_game(function, [secret], typed, len(game.rows), TRIES)


def check_play_mystery(function: Function) -> Result:
    function.require_parameters(2)
    # A program may refuse a guess that is outside 1 to 100, so these games have none.
    for secret, limit, guesses in [
        (37, 5, [37]),
        (37, 5, [50, 37]),
        (37, 5, [50, 25, 37]),
        (37, 3, [50, 25, 37]),
        (37, 3, [50, 25, 40]),
        (37, 1, [37]),
        (37, 1, [36]),
        (9, 4, [10, 10, 8, 9]),
        (1, 7, [50, 25, 12, 6, 3, 2, 1]),
        (100, 7, [50, 75, 88, 94, 97, 98, 99]),
        (100, 20, [*range(89, 101)]),
    ]:
        search = Search(1, 100, secret)
        search.questions = guesses
        function.case = search.case()
        try:
            check_game(function, [secret, limit], list(map(str, guesses)), len(guesses), limit)
        except Problem as problem:
            if function.calls == 0 and function.program.wanted.isdisjoint(CONVERSIONS):
                problem.adding(
                    say(
                        "input() renvoie une chaîne, et la chaîne '37' n'est pas le nombre 37.",
                        "input() returns a string, and the string '37' is not the number 37.",
                    )
                )
            raise
    return Result(RIGHT).adding(remark_on_other_ranges(function))


def remark_on_other_ranges(function: Function) -> str:
    """A loop that starts from `essai = 0` is right from 1 to 100, but not if the secret is 0."""
    for secret in (0, -1, 150):
        try:
            check_game(function, [secret, 5], [str(secret)], guesses=1, limit=5)
        except CALL_FAILURES:
            return say(
                "C'est juste de 1 à 100. Mais le joueur peut choisir un autre intervalle, et la "
                f"fonction se trompe quand le secret est {secret}.",
                "This is right from 1 to 100. But the player may choose another range, and the "
                f"function goes wrong when the secret is {secret}.",
            )
    return ""
