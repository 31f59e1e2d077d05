"""The steps `verif_tel`, `proposer_numero` and `choisir`."""

from __future__ import annotations

import itertools
import random
import re
from collections import Counter
from typing import Any

from .function import Function
from .games import PhoneGame
from .results import RIGHT, WRONG, Problem, Result
from .rules import DIGITS, LENGTH, TRIES, fixed_numbers, is_phone, replaced
from .statements import FIXED_SEED, is_seed_call, sets_fixed_seed
from .words import counted, options, place_name, say

# Enough for a fair draw to fail the checks below less than once in a hundred million times.
DRAWS = 400
GAMES = 100
WINS_NEEDED = 25
SITE_WINS = {"bac": 84, "counted": 99}  # In per cent, in six tries.


def require_phone(function: Function, value: Any) -> str:
    if is_phone(value):
        return str(value)
    reason = why_not_a_phone(value) if isinstance(value, str) else ""
    raise function.wrong(say("une chaîne de 8 chiffres", "a string of 8 digits"), value, reason)


def why_not_a_phone(text: str) -> str:
    for character in text:
        if character not in DIGITS:
            return say(
                f"Le caractère {character!r} n'est pas un chiffre.",
                f"The character {character!r} is not a digit.",
            )
    return say(
        f"Cette chaîne a {counted(len(text), 'chiffre', 'chiffres')}, et il en faut 8.",
        f"This string has {counted(len(text), 'digit', 'digits')}, and it needs 8.",
    )


def check_is_phone(function: Function) -> None:
    function.require_parameters(1)
    texts = ["12345678", "1234567", "123456789", "", "1", "abcdefgh", "12345678a", "a12345678"]
    texts += [digit * LENGTH for digit in DIGITS] + ["01234567", "1234567890123456"]
    texts += [replaced("12345678", place, odd) for odd in "a -+./:_Ze" for place in range(LENGTH)]
    texts += [" 12345678", "12345678 ", "1234 5678", "12 34 56 78", "+12345678", "-12345678"]
    texts += ["1234-5678", "12.34.56.78", "012345678"]
    for text in texts + fixed_numbers(20):
        if is_phone(text):
            reason = say(
                "Cette chaîne a bien huit chiffres.", "This string does have eight digits."
            )
        else:
            reason = why_not_a_phone(text)
        if "int" in function.program.wanted and re.fullmatch(r"[ +-]\d{7}", text):
            reason += say(
                " int() accepte aussi un signe, ou des espaces autour du nombre.",
                " int() also accepts a sign, or spaces around the number.",
            )
        function.reset_globals()
        function.require_truth(is_phone(text), function.call(text), reason)


def draw_number(function: Function) -> str:
    value = function.call()
    try:
        return require_phone(function, value)
    except Problem as problem:
        if isinstance(value, str) and value.isdigit():
            problem.adding(why_other_length(value))
        raise


def why_other_length(number: str) -> str:
    if len(number) > LENGTH and "10" in number:
        return say(
            "Un tirage peut-il donner 10 ? Les deux bornes de randint sont comprises.",
            "Can a draw give 10? Both of randint's bounds are included.",
        )
    if len(number) == LENGTH - 1:
        return say(
            "La boucle fait-elle bien huit tours ? Un nombre entier, lui, perd ses 0 du début.",
            "Does the loop take eight turns? Also, a whole number loses the zeros at its start.",
        )
    return ""


def check_draw_phone(function: Function) -> None:
    function.require_parameters(0)
    first_numbers = first_draws_of_new_runs(function)
    numbers = []
    for _ in range(DRAWS):
        function.reset_globals()
        numbers.append(draw_number(function))
    different = len(set(numbers))
    has_few_numbers = different < DRAWS - 5
    if has_few_numbers and seeds_from_a_call(function):
        raise Problem(
            say(
                f"En {DRAWS} tirages, les mêmes numéros reviennent : à chaque appel, seed() fait "
                "repartir le hasard du même point. Le module random n'a pas besoin de seed().",
                f"In {DRAWS} draws, the same numbers keep coming back: at each call, seed() starts "
                "chance again from the same point. The random module does not need seed().",
            )
        )
    if len(set(first_numbers)) == 1:
        raise same_at_each_run(function, first_numbers[0])
    if different == 1:
        raise Problem(
            say(
                f"Chaque appel renvoie le même numéro, {numbers[0]}. Le tirage doit se faire dans "
                "la fonction.",
                f"Every call returns the same number, {numbers[0]}. The draw must take place "
                "inside the function.",
            )
        )
    require_every_digit(numbers)
    require_repeats(numbers)
    if has_few_numbers:
        raise Problem(
            say(
                f"En {DRAWS} tirages, il n'est sorti que {different} numéros différents. "
                "Chaque chiffre doit être tiré au hasard, sans dépendre des autres.",
                f"In {DRAWS} draws, only {different} different numbers came up. "
                "Each digit must be drawn at random, whatever the others are.",
            )
        )


def seeds_from_a_call(function: Function) -> bool:
    """`seed(int(time()))` in the function gives a new number at each run, but not at each call."""
    nodes = [node for statement in function.program.statements for node in statement.nodes]
    return any(is_seed_call(node) and not sets_fixed_seed(node) for node in nodes)


def first_draws_of_new_runs(function: Function) -> list[str]:
    function.other_globals = {FIXED_SEED}
    numbers = []
    for run in range(5):
        random.seed(run)  # Python starts each real run with a different seed.
        function.reload()
        numbers.append(draw_number(function))
    function.other_globals = set()
    return numbers


def same_at_each_run(function: Function, number: str) -> Problem:
    sentence = say(
        f"Le même numéro, {number}, sort à chaque lancement du programme.",
        f"The same number, {number}, comes up at each run of the program.",
    )
    for statement in function.program.source.statements:
        if "seed" in statement.reads | statement.attributes:
            cause = say(
                "Avec seed(), le hasard recommence toujours de la même façon.",
                "With seed(), chance always starts again in the same way.",
            )
            line = statement.node.lineno if FIXED_SEED in statement.binds else None
            return Problem(sentence, cause, line=line)
    return Problem(sentence)


def require_every_digit(numbers: list[str]) -> None:
    seen = {pair for number in numbers for pair in enumerate(number)}
    for digit in DIGITS:
        places = [place for place in range(LENGTH) if (place, digit) not in seen]
        if not places:
            continue
        where = "" if len(places) == LENGTH else say(" en ", " at ") + place_name(places[0])
        problem = Problem(
            say(
                f"En {DRAWS} tirages, le chiffre {digit} n'est jamais sorti{where}.",
                f"In {DRAWS} draws, the digit {digit} never came up{where}.",
            )
        )
        if digit == "9":
            problem.adding(
                say(
                    "randrange(0, 9), comme le randint(0, 9) de numpy, s'arrête à 8.",
                    "randrange(0, 9), like numpy's randint(0, 9), stops at 8.",
                )
            )
        raise problem


def require_repeats(numbers: list[str]) -> None:
    if all(len(set(number)) == 1 for number in numbers):
        raise Problem(
            say(
                f"Un seul chiffre est répété, comme dans {numbers[0]} : tirez-en un par position.",
                f"One digit is repeated, as in {numbers[0]}: draw one for each place.",
            )
        )
    most = max(max(Counter(number).values()) for number in numbers)
    if most == 1:
        raise Problem(
            say(
                f"En {DRAWS} tirages, aucun chiffre n'est sorti deux fois dans un même numéro. "
                "Un numéro comme 51784218 doit pouvoir sortir.",
                f"In {DRAWS} draws, no digit ever came twice in one number. "
                "A number such as 51784218 must be able to come up.",
            ),
            say(
                "sample() et shuffle() ne prennent jamais deux fois le même élément.",
                "sample() and shuffle() never take the same item twice.",
            ),
        )
    if most < 4:  # One fair number in twenty has a digit four times.
        raise Problem(
            say(
                f"En {DRAWS} tirages, aucun chiffre n'est sorti plus de {most} fois dans un même "
                "numéro. Un numéro comme 55515552 doit pouvoir sortir.",
                f"In {DRAWS} draws, no digit came more than {most} times in one number. "
                "A number such as 55515552 must be able to come up.",
            )
        )
    for first, second in itertools.combinations(range(LENGTH), 2):
        if all(number[first] != number[second] for number in numbers):
            raise Problem(
                say(
                    f"En {DRAWS} tirages, les positions {first + 1} et {second + 1} n'ont jamais "
                    "eu le même chiffre. Tous les numéros doivent pouvoir sortir.",
                    f"In {DRAWS} draws, places {first + 1} and {second + 1} never had the same "
                    "digit. Every number must be able to come up.",
                )
            )


def play_choose(function: Function, secret: str) -> PhoneGame:
    """Lets the pupil's `choisir` play one game."""
    game = PhoneGame(secret)
    function.game = game
    function.reset_globals()
    while len(game.rows) < TRIES and not game.is_won():
        try:
            game.play(require_phone(function, function.call(game.rows.copy())))
        except IndexError as error:
            if game.rows:
                raise
            empty = say("Au premier essai, la liste est vide.", "At first, the list is empty.")
            raise function.program.explain(error).adding(empty) from None
    return game


def check_choose(function: Function) -> Result:
    function.require_parameters(1)
    games = [play_choose(function, secret) for secret in fixed_numbers(GAMES)]
    wins = sum(game.is_won() for game in games)
    worst = min(games, key=lambda game: (game.rows[-1][1].count("1"), -len(game.rows)))
    site = SITE_WINS[options.rule]
    score = say(
        f"Votre fonction gagne {counted(wins, 'partie', 'parties')} sur {GAMES} en six essais. "
        f"L'ordinateur du site en gagne {site} %.",
        f"Your function wins {wins} of {GAMES} games in six tries. "
        f"The site's computer wins {site}%.",
    )
    result = Result(RIGHT, figure=wins, moves=worst.moves(), case=worst.case()).adding(score)
    if wins < WINS_NEEDED:
        needed = say(
            f"Il faut en gagner au moins {WINS_NEEDED}.", f"It must win at least {WINS_NEEDED}."
        )
        result = result._replace(status=WRONG).adding(needed, unused_clue(worst))
    return result.adding(
        say(
            f"Voici sa pire partie, pour le numéro {worst.secret}.",
            f"Here is its worst game, for the number {worst.secret}.",
        )
    )


def unused_clue(game: PhoneGame) -> str:
    """The first time in a game that a guess goes against the marks of an earlier one."""
    for turn, (guess, _) in enumerate(game.rows):
        for earlier, (old_guess, old_marks) in enumerate(game.rows[:turn], 1):
            if guess == old_guess:
                return say(
                    f"L'essai {turn + 1} répète l'essai {earlier}, et n'apprend donc rien.",
                    f"Guess {turn + 1} repeats guess {earlier}, so it learns nothing.",
                )
            for place, (digit, mark) in enumerate(zip(old_guess, old_marks)):
                where = place_name(place)
                if mark == "1" and guess[place] != digit:
                    return say(
                        f"L'essai {turn + 1} abandonne le {digit} en {where}, qui avait la marque "
                        f"1 à l'essai {earlier}. Les marques sont des caractères : '1', et non 1.",
                        f"Guess {turn + 1} gives up the {digit} at {where}, which had the mark 1 "
                        f"in guess {earlier}. The marks are characters: '1', not 1.",
                    )
                if mark != "1" and guess[place] == digit:
                    return say(
                        f"L'essai {turn + 1} remet un {digit} en {where}, où il avait déjà la "
                        f"marque {mark} à l'essai {earlier}.",
                        f"Guess {turn + 1} puts a {digit} at {where} again, where it already had "
                        f"the mark {mark} in guess {earlier}.",
                    )
    return say(
        "Un chiffre qui a eu la marque 0 renseigne aussi sur les autres positions.",
        "A digit that had the mark 0 also tells you about the other places.",
    )
