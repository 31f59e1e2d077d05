"""Devinettes : le correcteur des exercices. / The checker of the exercises.

Enregistrez ce fichier à côté de votre programme, ouvrez-le dans Thonny 4 et appuyez sur F5.
Save this file beside your program, open it in Thonny 4 and press F5.

    python3 checker.py [program.py | folder | class.zip] [--rule counted]
    py checker.py ...      (Windows)
"""

# This file is generated. To change it, edit python/devinettes_checker in the project, and run
# python/generate.py. Its parts are:
#    1. words
#    2. results
#    3. exercises
#    4. rules
#    5. games
#    6. errors
#    7. clock
#    8. console
#    9. reading
#   10. statements
#   11. source
#   12. plans
#   13. program
#   14. function
#   15. check_reading
#   16. check_phone
#   17. arrays
#   18. check_mark
#   19. check_mystery
#   20. check_campaign
#   21. check_scores
#   22. slips
#   23. overview
#   24. checking
#   25. summary
#   26. page
#   27. worker
#   28. supervisor
#   29. hand_ins
#   30. printing
#   31. class_table
#   32. command
#   33. __main__

from __future__ import annotations

import os
import sys

# A pupil's random.py, beside this file, must not stand in for the library.
if __name__ == "__main__":
    own_folder = os.path.dirname(os.path.realpath(globals().get("__file__", "checker.py")))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != own_folder]

import __future__
import argparse
import ast
import builtins
import csv
import difflib
import dis
import inspect
import io
import itertools
import json
import math
import queue
import random
import re
import reprlib
import shutil
import signal
import subprocess
import tempfile
import threading
import time
import traceback
import unicodedata
import warnings
import zipfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from importlib.util import decode_source
from pathlib import Path, PurePosixPath
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any, Callable, Dict, IO, Iterable, Iterator, NamedTuple, NoReturn, Optional, Sequence


# ==== 1. words ====================================================================================
# The language of the report, and how values are written in it.


options = SimpleNamespace(english=False, rule="bac", in_page=False)


def say(french: str, english: str) -> str:
    return english if options.english else french


def plain(value: Any) -> Any:
    """Turns numpy's arrays and numbers into Python's own."""
    return value.tolist() if type(value).__module__ == "numpy" else value


def shown(value: Any) -> str:
    """A value that a pupil's function returned, cut short if it is long."""
    if inspect.isroutine(value):
        return say(f"{value.__name__}, sans ses parenthèses", f"{value.__name__}, without its ()")
    short = reprlib.Repr()
    short.maxlist = 12
    short.maxtuple = 12
    try:
        return short.repr(plain(value))
    except ValueError:  # Python refuses to write a number with thousands of digits.
        return say("un nombre immense", "a huge number")


def place_name(place: int) -> str:
    return say(f"position {place + 1} (indice {place})", f"place {place + 1} (index {place})")


def listed(items: Sequence[str]) -> str:
    """Joins items as a sentence does: "a, b and c"."""
    if len(items) == 1:
        return items[0]
    return ", ".join(items[:-1]) + say(" et ", " and ") + items[-1]


def counted(count: int, singular: str, plural: str) -> str:
    """A number with its noun. Zero is singular in French, and plural in English."""
    is_singular = count == 1 or (count == 0 and not options.english)
    return f"{count} {singular if is_singular else plural}"


def letters(text: str) -> str:
    """Only the letters, in lower case and without accents: "Égalité !" gives "egalite"."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", text.lower())))


# ==== 2. results ==================================================================================
# What became of a step, as plain data.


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


# ==== 3. exercises ================================================================================
# The three exercises, and the names of their seventeen steps.


class Step(NamedTuple):
    """A function to write. A program may give it either name."""

    exercise: str
    name: str
    parameters: str
    french_name: str
    french_parameters: str

    def names(self) -> list[str]:
        """Both names, with the one in the report's language first."""
        return [self.name, self.french_name] if options.english else [self.french_name, self.name]

    def local_name(self) -> str:
        return self.names()[0]


STEPS = [
    Step("phone", "is_phone", "text", "verif_tel", "ch"),
    Step("phone", "read_phone", "", "saisie", ""),
    Step("phone", "draw_phone", "", "proposer_numero", ""),
    Step("phone", "mark", "secret, guess", "noter", "tel, p"),
    Step("phone", "play_phone", "secret", "jouer_tel", "tel"),
    Step("phone", "choose", "rows", "choisir", "essais"),
    Step("mystery", "compare", "secret, guess", "comparer", "secret, essai"),
    Step("mystery", "play_mystery", "secret, limit", "jouer_mystere", "secret, limite"),
    Step("mystery", "find", "low, high, ask", "deviner", "mini, maxi, demander"),
    Step("mystery", "is_cheating", "low, high, answers", "triche", "mini, maxi, reponses"),
    Step("campaign", "tries", "level", "tentatives", "niveau"),
    Step("campaign", "win_score", "left, n_max", "score_victoire", "restantes, n_max"),
    Step(
        "campaign", "loss_score", "secret, last, n_max", "score_defaite", "mystere, dernier, n_max"
    ),
    Step("campaign", "verdict", "won, rounds", "resultat", "gagnees, manches"),
    Step("campaign", "after_penalty", "n_max", "apres_malus", "n_max"),
    Step("campaign", "buy", "choice, score, n_max, lives", "acheter", "choix, score, n_max, vies"),
    Step("campaign", "save_score", "file, name, score", "enregistrer", "fichier, nom, score"),
]
STEP_NAMED = {name: step for step in STEPS for name in step.names()}
EXERCISES = ["phone", "mystery", "campaign"]


def steps_of(exercise: str) -> list[Step]:
    return [step for step in STEPS if step.exercise == exercise]


def exercise_title(exercise: str) -> str:
    return {
        "phone": say("Le numéro de téléphone", "The phone number"),
        "mystery": say("Le nombre mystère", "The mystery number"),
        "campaign": say("La campagne", "The campaign"),
    }[exercise]


# ==== 4. rules ====================================================================================
# The rules of the games, against which a pupil's functions are judged.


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


# ==== 5. games ====================================================================================
# The moves of a game that a pupil's function played, as text and as data.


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


# ==== 6. errors ===================================================================================
# Python's errors, in words that a beginner understands.


# The line that a pupil has forgotten, when one of these names is unknown.
USUAL_IMPORTS = {
    "randint": "from random import randint",
    "randrange": "from random import randrange",
    "choice": "from random import choice",
    "array": "from numpy import array",
    "random": "import random",
    "json": "import json",
    "os": "import os",
}

# Each entry has a pattern for Python's own message, then what it means in French and in English.
ERROR_MEANINGS = [
    (
        r"^IndexError",
        "Cet indice sort de la chaîne ou du tableau. Le premier indice est 0.",
        "That index is outside the string or the array. The first index is 0.",
    ),
    (
        r"^NameError: name '(true|false|[Vv]rai|[Ff]aux)'",
        "En Python, vrai et faux s'écrivent True et False, avec une majuscule.",
        "Python writes True and False with a capital letter.",
    ),
    (
        r"^UnboundLocalError",
        "La fonction lit cette variable avant de lui avoir donné une valeur. Une variable qu'elle "
        "modifie est la sienne, même si le même nom existe en dehors.",
        "The function reads this variable before it has given it a value. A variable that it "
        "changes is its own, even if the same name exists outside it.",
    ),
    (
        r"(?i)^NameError: name '(long|pos|al[eé]a|convch|valeur|estnum|lire|[eé]crire)'",
        "Ce mot s'écrit dans un algorithme, mais Python ne le connaît pas : cherchez le sien.",
        "That word belongs to written algorithms, and Python does not know it: find Python's own.",
    ),
    (
        r"^NameError",
        "Ce nom n'a pas encore de valeur ici. Vérifiez son orthographe.",
        "That name has no value here yet. Check its spelling.",
    ),
    (
        r"^TypeError: 'str' object does not support item",
        "Une chaîne ne se modifie pas case par case : allongez-la, ou prenez un tableau.",
        "A string cannot be changed cell by cell: add to it, or use an array.",
    ),
    (
        r"^TypeError(?=.*\bstr(ing)?\b)(?=.*\bint(eger)?\b)",
        "Une chaîne et un nombre sont mélangés : convertissez avec str() ou int().",
        "A string and a number are mixed: convert with str() or int().",
    ),
    (
        r"^TypeError: 'module' object is not callable",
        "Ce nom est celui d'un module, et non d'une fonction. Vérifiez vos lignes import : la "
        "dernière peut remplacer un nom venu des précédentes.",
        "That is the name of a module, not of a function. Check your import lines: a later one "
        "can replace a name from an earlier one.",
    ),
    (
        r"^TypeError: .*positional argument",
        "Cet appel ne donne pas à la fonction autant de valeurs que son def a de paramètres.",
        "This call does not give the function as many values as its def has parameters.",
    ),
    (
        r"^KeyError",
        "Cette clé n'est pas dans le dictionnaire.",
        "That key is not in the dictionary.",
    ),
    (
        r"^(TypeError|AttributeError).*NoneType",
        "Une valeur vaut None ici. Elle vient sans doute d'une fonction qui ne renvoie rien.",
        "A value is None here. It probably comes from a function that returns nothing.",
    ),
    (
        r"^ValueError: invalid literal for int",
        "int() ne peut pas convertir ce texte : il ne contient pas que des chiffres.",
        "int() cannot convert this text, because it is not made of digits alone.",
    ),
    (
        r"^FileNotFoundError",
        "Ce fichier n'existe pas encore : votre fonction doit prévoir ce cas.",
        "That file does not exist yet: your function must allow for that.",
    ),
    (
        r"^JSONDecodeError: Extra data",
        'Le fichier a du texte en trop. Le mode "a" et le mode "r+" gardent son ancien contenu.',
        'The file has text left over. Mode "a" and mode "r+" keep what it held before.',
    ),
    (
        r"^JSONDecodeError",
        "Le fichier est vide, ou n'est pas du JSON. L'ouvrir en mode \"w\" efface son contenu.",
        'The file is empty, or is not JSON. Opening it in mode "w" erases what it holds.',
    ),
    (
        r"^(MemoryError|RecursionError)",
        "Ce calcul semble ne jamais finir.",
        "This calculation seems never to end.",
    ),
]

# Each entry is a way to repair a line: a pattern, its replacement, and what to tell the pupil if
# the repaired line compiles. Python's own messages are not used, since 3.8 has few of them.
SYNTAX_REPAIRS = [
    (
        r"=([<>])",
        r"\1=",
        "Les comparaisons s'écrivent <= et >=, avec le signe = en second.",
        "Comparisons are written <= and >=, with the = sign second.",
    ),
    (
        r"(?<![=!<>+*/%-])=(?!=)",
        "==",
        "Une comparaison s'écrit avec ==. Un seul = sert à donner une valeur à une variable.",
        "A comparison is written with ==. A single = gives a value to a variable.",
    ),
    (
        r"^([^#]*).*",
        r"\1:",
        "Il manque deux-points (:) à la fin de cette ligne.",
        "A colon (:) is missing at the end of this line.",
    ),
    (
        r"\belse\b\s*(if\b)?(?!\s*:)",
        "elif ",
        "else ne prend pas de condition. Pour en tester une autre, écrivez elif.",
        "else takes no condition. To test another one, write elif.",
    ),
    (
        r"\bprint +(?!\()(.*)",
        r"print(\1)",
        "Ce que print affiche s'écrit entre parenthèses.",
        "What print shows is written between brackets.",
    ),
    (
        r"<>|≠|=!",
        "!=",
        "« Différent de » s'écrit != en Python.",
        'Python writes "is not equal to" as !=.',
    ),
    (
        r"&&|\|\||\b(et|ou|ET|OU|AND|OR)\b",
        " and ",
        "Pour relier deux conditions, Python utilise les mots and et or.",
        "To join two conditions, Python uses the words and and or.",
    ),
    (
        r"[“”«»‘’]",
        '"',
        "Python ne comprend que les guillemets droits : \" ou '.",
        "Python only understands straight quotes: \" or '.",
    ),
    (
        r"[\u00a0\u202f]",
        " ",
        "Cette ligne contient une espace insécable, venue d'un copier-coller. Retapez-la.",
        "This line holds a no-break space, which came with pasted text. Type the line again.",
    ),
]


def missing_name(error: NameError) -> str:
    match = re.match(r"name '(.+?)'", str(error))
    return match[1] if match else ""


def python_message(error: BaseException) -> str:
    """The error as Python names it, on one short line."""
    if isinstance(error, SyntaxError):
        detail = error.msg
    elif isinstance(error, OSError) and isinstance(error.filename, str):
        detail = f"{error.strerror}: {os.path.basename(error.filename)}"
    else:
        detail = str(error)
    message = f"{type(error).__name__}: {detail}"[:200]
    return re.sub(r"[\s\0-\x1f]+", " ", message).strip(": ")


def error_meaning(error: BaseException) -> str:
    if isinstance(error, NameError) and missing_name(error) in USUAL_IMPORTS:
        line = USUAL_IMPORTS[missing_name(error)]
        return say(f"Écrivez en haut du fichier : {line}", f"Write at the top of the file: {line}")
    for pattern, french, english in ERROR_MEANINGS:
        if re.search(pattern, python_message(error)):
            return say(french, english)
    return ""


def compiles_past(lines: list[str], number: int) -> bool:
    """Whether Python finds no fault in these lines, up to line `number` included."""
    try:
        compile("\n".join(lines), "", "exec", dont_inherit=True)
    except IndentationError:  # The line now opens a block, which may still be empty.
        return True
    except SyntaxError as error:
        return (error.lineno or 0) > number
    return True


def syntax_meaning(error: SyntaxError, text: str) -> str:
    if isinstance(error, IndentationError):
        return say(
            "Vérifiez les espaces en début de ligne : les lignes d'un même bloc sont alignées, "
            "et décalées par rapport à la ligne qui finit par deux-points.",
            "Check the spaces at the start of the line: the lines of a block are aligned, "
            "and further right than the line that ends with a colon.",
        )
    if "outside" in error.msg:
        return say(
            "Cette ligne est en dehors de sa fonction ou de sa boucle : décalez-la vers la droite.",
            "This line is outside its function or its loop: move it to the right.",
        )
    lines = text.split("\n")
    number = error.lineno or 0
    # A repair could hide an unclosed bracket or string, by moving the error further down.
    if 1 <= number <= len(lines) and not re.search(r"never closed|unterminated|EO[FL]", error.msg):
        for pattern, replacement, french, english in SYNTAX_REPAIRS:
            repaired = lines.copy()
            repaired[number - 1] = re.sub(pattern, replacement, lines[number - 1])
            if compiles_past(repaired, number):
                return say(french, english)
    return say(
        "Python ne comprend pas cette ligne. Vérifiez ses parenthèses, ses guillemets et ses "
        "deux-points, puis ceux de la ligne précédente.",
        "Python cannot read this line. Check its brackets, quotes and colon, and then those of "
        "the line before.",
    )


def error_problem(error: BaseException, meaning: str, line: int | None, neighbour: str) -> Problem:
    """An error, with no traceback. `neighbour` names its file, unless that is the one checked."""
    message = python_message(error)
    if not message.endswith((".", "?", "!")):
        message += "."
    if line is None:
        return Problem(message, meaning)
    where = say(f"Erreur à la ligne {line}", f"Error on line {line}")
    if neighbour:
        where += say(f" de {neighbour}", f" of {neighbour}")
    heading = where + say(" : ", ": ") + message
    return Problem(heading, meaning, line=None if neighbour else line)


# ==== 7. clock ====================================================================================
# Stops a pupil's function that does not end, with no thread, process or signal.
#
# Before a program is compiled, a call of `Clock.tick` is put in each of its loops and functions:
#
#     while mini <= maxi:
#         __tick__()
#         ...
#
# When time is up, that call raises. A bare `except:` can catch this once, but every later tick
# raises it again, so each loop around the `try` ends at its next turn.


TICK = "__tick__"
TICKS_BETWEEN_LOOKS = 64  # Reading the time costs much more than a tick.

# A busy machine does not use up processor time. A browser can only give the real time.
seconds_used = time.monotonic if sys.platform == "emscripten" else time.process_time


class Limits(NamedTuple):
    """In seconds."""

    call: float
    step: float
    silence: float  # The real time for which a worker process may send nothing.


# The files of a class are first checked in a hurry, so that those which never end cannot use up
# the time of the others.
HURRIED = Limits(call=0.1, step=1, silence=2)
PATIENT = Limits(call=3, step=120, silence=10)


class OutOfTime(BaseException):
    def __init__(self, is_whole_step: bool) -> None:
        self.is_whole_step = is_whole_step


class Observer:
    """Is told how a check is going. A tick cannot stop one long operation, such as `10**10**10`.

    So the page and the command line run the check apart, and end it if it goes silent.
    """

    last_sign_of_life = 0.0

    def still_running(self) -> None:
        if time.monotonic() > self.last_sign_of_life + 0.2:
            self.last_sign_of_life = time.monotonic()
            self.send_sign_of_life()

    def send_sign_of_life(self) -> None:
        raise NotImplementedError

    def before_call(self, unfinished: Result) -> None:
        """`unfinished` is the step's result if this call never returns."""
        self.still_running()

    def before_import(self) -> None:
        """A library such as numpy can take many seconds to load."""
        self.still_running()


class Clock:
    def __init__(self, limits: Limits, observer: Observer) -> None:
        self.limits = limits
        self.observer = observer
        self.ticks_left = 0
        self.interruption: BaseException | None = None
        self.start_step()

    def start_step(self) -> None:
        self.step_end = seconds_used() + self.limits.step
        self.call_end = self.step_end

    def run(self, action: Callable[..., Any], *arguments: Any) -> Any:
        """Calls a pupil's code. An interruption comes out even if that code has caught it."""
        self.call_end = seconds_used() + self.limits.call
        try:
            return action(*arguments)
        finally:
            self.raise_interruption()

    def raise_interruption(self) -> None:
        interruption = self.interruption
        self.interruption = None
        if interruption:
            raise interruption

    def interrupt(self, reason: BaseException) -> NoReturn:
        """Ends the call under way. The first reason is the one that counts."""
        self.interruption = self.interruption or reason
        self.ticks_left = 0
        raise self.interruption

    def tick(self) -> bool:
        self.ticks_left -= 1
        if self.ticks_left < 0:
            self.look_at_the_time()
        return True

    def look_at_the_time(self) -> None:
        if self.interruption:
            raise self.interruption
        now = seconds_used()
        if now > min(self.call_end, self.step_end):
            self.interrupt(OutOfTime(is_whole_step=now <= self.call_end))
        self.observer.still_running()
        self.ticks_left = TICKS_BETWEEN_LOOKS

    @contextmanager
    def paused(self) -> Iterator[None]:
        """The checker's own work, and loading a library, are not counted against the pupil."""
        start = seconds_used()
        try:
            yield
        finally:
            spent = seconds_used() - start
            self.call_end += spent
            self.step_end += spent


def tick_at(place: ast.AST) -> ast.Call:
    name = ast.copy_location(ast.Name(TICK, ast.Load()), place)
    return ast.copy_location(ast.Call(name, [], []), place)


def add_ticks(nodes: list[ast.AST]) -> None:
    """Puts a tick in everything that can repeat, among all the nodes of a program."""
    for node in nodes:
        if isinstance(node, (ast.While, ast.For)):
            node.body.insert(0, ast.copy_location(ast.Expr(tick_at(node)), node))
        elif isinstance(node, ast.FunctionDef):
            after_docstring = 0 if ast.get_docstring(node, clean=False) is None else 1
            node.body.insert(after_docstring, ast.copy_location(ast.Expr(tick_at(node)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, tick_at(node.iter))
        elif isinstance(node, ast.Lambda):
            node.body = ast.copy_location(ast.BoolOp(ast.And(), [tick_at(node), node.body]), node)


# ==== 8. console ==================================================================================
# The keyboard and the screen of a pupil's function, while it is checked.


class AskedForInput(BaseException):
    """The program called `input()`, and the checker had nothing more to type."""


class Console(io.StringIO):
    """Types the answers that it is given, and keeps only the end of what is printed."""

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self.clock = clock
        self.prepare([])

    def prepare(self, answers: Sequence[str]) -> None:
        self.answers = answers
        self.answers_read = 0
        self.printed = ""

    def write(self, text: str) -> int:
        self.printed = (self.printed + text)[-500:]
        return len(text)

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        if self.answers_read == len(self.answers):
            self.clock.interrupt(AskedForInput())
        self.answers_read += 1
        return self.answers[self.answers_read - 1] + "\n"

    def read(self, size: int | None = -1) -> str:
        return self.readline()

    def input(self, prompt: object = "") -> str:
        return self.readline()[:-1]

    def close(self) -> None:
        """`exit()` closes the keyboard, but the next step needs it."""

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Stands in for the real console, and afterwards puts back all that a check changes."""
        streams = (sys.stdin, sys.stdout, sys.stderr)
        sleep = time.sleep
        chance = random.getstate()
        sys.stdin = sys.stdout = sys.stderr = self
        time.sleep = lambda _: None  # A pause for suspense changes no answer.
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                yield
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
            time.sleep = sleep
            random.setstate(chance)


# ==== 9. reading ==================================================================================
# Gets the code out of a file: a program, or a notebook.


PROGRAM_ENDINGS = (".py", ".pyw", ".py.txt", ".ipynb")


def has_program_ending(file: Path) -> bool:
    return file.name.lower().endswith(PROGRAM_ENDINGS)


def is_notebook(file: Path) -> bool:
    return file.suffix.lower() == ".ipynb"


def read_code(file: Path) -> str:
    """Decodes a file as Python itself would. Raises a `Problem` if it cannot be read."""
    try:
        text = decode_source(file.read_bytes())
    except OSError as error:
        raise Problem(python_message(error)) from None
    except (UnicodeError, SyntaxError):
        raise undecodable(file) from None
    if "\0" in text:
        raise undecodable(file)
    return notebook_code(file, text) if is_notebook(file) else text


def undecodable(file: Path) -> Problem:
    if has_program_ending(file):
        return Problem(
            say(
                f"Python ne peut pas lire {file.name} : enregistrez-le en UTF-8.",
                f"Python cannot read {file.name}: save it as UTF-8.",
            )
        )
    return Problem(
        say(
            f"{file.name} n'est ni un programme Python en UTF-8, ni un notebook, ni un zip.",
            f"{file.name} is not a Python program in UTF-8, a notebook or a zip.",
        )
    )


def notebook_code(file: Path, text: str) -> str:
    """The code cells, one after another."""
    try:
        cells = json.loads(text)["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Problem(
            say(
                f"Le notebook {file.name} est abîmé : téléchargez-le de nouveau.",
                f"The notebook {file.name} is damaged: download it again.",
            )
        ) from None
    return "\n".join(cell_code(source) for source in sources)


def cell_code(source: str) -> str:
    """A cell, without the notebook's own commands, such as `%pip install numpy`."""
    code = re.sub(r"(?m)^([ \t]*)[%!]+[a-zA-Z].*", r"\1pass", source)
    try:
        ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # In a notebook, a broken cell does not stop the others. It matters if it holds a function.
        if not re.search(r"\bdef\b", code):
            return ""
    return code


# ==== 10. statements ==============================================================================
# Which global names one statement of a program reads and changes.


# Two names that no variable can have.
ANY_NAME = "*"  # `from random import *` is said to give this name a value.
FIXED_SEED = "fixed seed"  # `random.seed(4)` is said to give this name a value.

WINDOW_LIBRARIES = {"PyQt5", "PyQt6", "PySide2", "PySide6", "tkinter", "turtle", "pygame"}
INTERACTIVE_NAMES = {"input", "stdin", "exit", "quit", "_exit", "SystemExit", "exec_", "mainloop"}


def root_name(node: ast.AST) -> str:
    """The `t` of `t[0].x`."""
    while isinstance(node, (ast.Subscript, ast.Attribute)):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def last_name(node: ast.AST) -> str:
    """The `exit` of `exit`, and of `sys.exit`."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def altered_names(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The `t` of each `t = x`, `t[0] = x` and `t.append(x)`."""
    for node in nodes:
        if isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
            yield root_name(node)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            if isinstance(node.value.func, ast.Attribute):
                yield root_name(node.value.func)
        elif isinstance(node, ast.Attribute) and node.attr == "pop":
            yield root_name(node)


def names_given_to_procedures(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The `t` of each `fill(t)`, since a procedure may change what it is given."""
    for node in nodes:
        call = node.value if isinstance(node, ast.Expr) else None
        if isinstance(call, ast.Call) and root_name(call.func) != "print":
            yield from (argument.id for argument in call.args if isinstance(argument, ast.Name))


def is_interactive(node: ast.AST) -> bool:
    """Whether this asks a question, quits, opens a window or plainly loops for ever."""
    if isinstance(node, ast.While) and isinstance(node.test, ast.Constant):
        return not any(isinstance(inner, (ast.Break, ast.Return)) for inner in ast.walk(node))
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        module = getattr(node, "module", None) or node.names[0].name
        return module.split(".")[0] in WINDOW_LIBRARIES
    return last_name(node) in INTERACTIVE_NAMES


def is_seed_call(node: ast.AST) -> bool:
    call = node.value if isinstance(node, ast.Expr) else None
    return isinstance(call, ast.Call) and last_name(call.func) == "seed"


def sets_fixed_seed(node: ast.AST) -> bool:
    """True for `random.seed(4)`, but not for `random.seed(time())`.

    It is also true for `random.seed()`, which does no harm when it is run.
    """
    return is_seed_call(node) and sum(isinstance(each, ast.Call) for each in ast.walk(node)) == 1


def is_number_or_string(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Constant) and node.value is not None


class Statement:
    """A statement that is outside any function. A whole `def` is one statement."""

    def __init__(self, node: ast.stmt, file: str, flags: int) -> None:
        self.node = node
        self.nodes = list(ast.walk(node))
        self.code = compile(ast.Module([node], []), file, "exec", flags, dont_inherit=True)

        self.binds: set[str] = set()  # The globals to which it gives a value.
        self.reads: set[str] = set()
        self.writes: set[str] = set()  # The globals that it changes; for a function, when called.
        self.attributes: set[str] = set()
        self.collect_names(self.code)
        self.altered = list(altered_names(self.nodes))
        self.writes |= self.reads & {*self.altered, *names_given_to_procedures(self.nodes)}
        self.declared_global = {
            name for inner in self.nodes if isinstance(inner, ast.Global) for name in inner.names
        }
        if any(isinstance(inner, ast.alias) and inner.name == ANY_NAME for inner in self.nodes):
            self.binds.add(ANY_NAME)
        if sets_fixed_seed(node):
            self.binds.add(FIXED_SEED)

        self.is_interactive = any(is_interactive(inner) for inner in self.nodes)
        self.is_import = isinstance(node, (ast.Import, ast.ImportFrom))
        self.is_assignment = isinstance(node, (ast.Assign, ast.AnnAssign))
        self.value = getattr(node, "value", None) if self.is_assignment else None
        self.is_function = isinstance(node, ast.FunctionDef) or isinstance(self.value, ast.Lambda)
        self.is_definition = self.is_import or self.is_function or isinstance(node, ast.ClassDef)

    def collect_names(self, code: CodeType) -> None:
        """Reads the names from the compiled code, where locals and globals are already apart."""
        is_top_level = code is self.code
        stored = self.binds if is_top_level else set()
        for instruction in dis.get_instructions(code):
            operation = instruction.opname
            name = instruction.argval
            if operation == "STORE_NAME" or (operation == "STORE_GLOBAL" and is_top_level):
                stored.add(name)
            elif operation == "STORE_GLOBAL":
                self.writes.add(name)
            elif operation == "LOAD_GLOBAL" or (operation == "LOAD_NAME" and name not in stored):
                self.reads.add(name)
            elif operation in ("LOAD_ATTR", "LOAD_METHOD", "IMPORT_FROM"):
                self.attributes.add(name)
            elif isinstance(name, CodeType):
                self.collect_names(name)


def bound_by(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.binds}


def read_by(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.reads}


def declared_global_by(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.declared_global}


# ==== 11. source ==================================================================================
# A pupil's file, cut into statements.


LONGEST_PROGRAM = 200_000  # In characters.


def is_unwritten(function: ast.FunctionDef) -> bool:
    """Whether the body is still a starter's: a docstring, `pass`, `...` or the like."""
    return all(
        isinstance(node, ast.Pass)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.Raise) and "NotImplementedError" in ast.dump(node))
        for node in function.body
    )


def first_line(function: ast.FunctionDef) -> int:
    """The line at which Python says that a function starts: that of a decorator, if it has one."""
    return min([function.lineno, *(decorator.lineno for decorator in function.decorator_list)])


def flattened(nodes: Iterable[ast.AST], is_main_file: bool) -> Iterator[ast.stmt]:
    """Splits `import a, b` in two. In the main file, opens `if __name__ == "__main__":` too."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (ast.copy_location(ast.Import([alias]), node) for alias in node.names)
        elif is_main_file and isinstance(node, ast.If) and "'__main__'" in ast.dump(node.test):
            yield from flattened(node.body, is_main_file)
        elif isinstance(node, ast.stmt):
            yield node


class Source:
    """Raises a `Problem` if the text does not compile."""

    def __init__(self, file: str, text: str, is_main_file: bool) -> None:
        self.file = file
        self.neighbour_name = "" if is_main_file else os.path.basename(file)
        tree = self.parse(text)
        self.nodes = list(ast.walk(tree))
        self.all_functions = [node for node in self.nodes if isinstance(node, ast.FunctionDef)]
        self.unwritten_lines = {
            first_line(function) for function in self.all_functions if is_unwritten(function)
        }
        add_ticks(self.nodes)

        self.known_statements: dict[ast.stmt, Statement] = {}
        self.statements = [self.statement(node) for node in flattened(tree.body, is_main_file)]
        functions = self.function_names()
        for statement in self.statements:
            # `noter = remplir` gives a function a second name.
            if isinstance(statement.value, ast.Name) and statement.value.id in functions:
                statement.is_function = True
                statement.is_definition = True
        self.definitions = [statement for statement in self.statements if statement.is_definition]
        self.globals = declared_global_by(self.statements) | bound_by(self.statements)

    def parse(self, text: str) -> ast.Module:
        if len(text) > LONGEST_PROGRAM:
            raise Problem(
                say(
                    f"Ce programme est trop long : il dépasse {LONGEST_PROGRAM} caractères.",
                    f"This program is too long: it has more than {LONGEST_PROGRAM} characters.",
                )
            )
        try:
            # Only compiling finds some faults, such as a `return` outside a function.
            code = compile(text, self.file, "exec", dont_inherit=True)
            self.flags = code.co_flags & __future__.annotations.compiler_flag
            return ast.parse(text)
        except SyntaxError as error:
            meaning = syntax_meaning(error, text)
            raise error_problem(error, meaning, error.lineno, self.neighbour_name) from None
        except (ValueError, RecursionError, MemoryError) as error:
            raise error_problem(error, error_meaning(error), None, self.neighbour_name) from None

    def statement(self, node: ast.stmt) -> Statement:
        if node not in self.known_statements:
            self.known_statements[node] = Statement(node, self.file, self.flags)
        return self.known_statements[node]

    def function_names(self) -> set[str]:
        return bound_by(statement for statement in self.statements if statement.is_function)

    def top_level_functions(self) -> list[ast.FunctionDef]:
        nodes = [statement.node for statement in self.statements]
        return [node for node in nodes if isinstance(node, ast.FunctionDef)]

    def is_written(self, function: ast.FunctionDef) -> bool:
        return first_line(function) not in self.unwritten_lines

    def definitions_used_by(self, names: set[str]) -> list[Statement]:
        """The definitions of these names, and those that they use in turn."""
        while True:
            found = [definition for definition in self.definitions if definition.binds & names]
            if read_by(found) <= names:
                return found
            names = names | read_by(found)

    def may_call(self, statement: Statement, function: str) -> bool:
        if statement.is_definition:
            return False
        return function in bound_by(self.definitions_used_by(statement.reads))

    def imports(self, module: str) -> bool:
        imports = (node for node in self.nodes if isinstance(node, (ast.Import, ast.ImportFrom)))
        return any(f"'{module}'" in ast.dump(node) for node in imports)

    def while_around(self, line: int) -> int | None:
        """The first line of the innermost `while` loop that holds this line."""
        loops = [node for node in self.nodes if isinstance(node, ast.While)]
        starts = [loop.lineno for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)]
        return max(starts, default=None)


# ==== 12. plans ===================================================================================
# Chooses the statements that a function needs, so that the main program is never run.


class Plan(NamedTuple):
    statements: list[Statement]  # To be run, in this order.
    withheld: dict[str, int]  # Globals that the main program sets, with the line where it does.


class Planner:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.plans: dict[tuple[str, frozenset[str]], Plan] = {}
        self.changes_anywhere: Counter[str] = Counter()
        self.changes_outside_functions: Counter[str] = Counter()
        for statement in source.statements:
            self.changes_anywhere.update(statement.altered)
            if not statement.is_definition:
                self.changes_outside_functions.update(statement.altered)
        # No call can change a function, a module, a number or a string, except with `global`.
        self.unchangeable = bound_by(
            statement
            for statement in source.statements
            if statement.is_function or statement.is_import or is_number_or_string(statement.value)
        )

    def plan(self, function: str, wanted: frozenset[str]) -> Plan:
        """How to give the `wanted` names their values, in order to check `function`."""
        if (function, wanted) not in self.plans:
            self.plans[function, wanted] = self.make_plan(function, wanted)
        return self.plans[function, wanted]

    def make_plan(self, function: str, wanted: frozenset[str]) -> Plan:
        runnable, withheld = self.without_main_program(function)
        changes = {statement: self.globals_changed_by(statement) for statement in runnable}
        needed = {ANY_NAME, *wanted}
        while True:
            chosen = [statement for statement in runnable if changes[statement] & needed]
            if read_by(chosen) <= needed:
                break
            needed |= read_by(chosen)
        return Plan(chosen, {name: line for name, line in withheld.items() if name in needed})

    def without_main_program(self, function: str) -> Plan:
        plan = Plan([], {})
        # The globals that exist when the program first calls the function. Later changes to them
        # are part of the game, and must not be run.
        settled: set[str] | None = None
        waiting = self.source.statements[::-1]
        while waiting:
            statement = waiting.pop()
            changes = self.globals_changed_by(statement)
            follows_main_program = not statement.is_definition and bool(
                statement.reads & plan.withheld.keys() or changes & (settled or set())
            )
            if follows_main_program or self.is_main_program(statement, function):
                for name in (changes & self.source.globals) - {function}:
                    plan.withheld.setdefault(name, statement.node.lineno)
                if settled is None and self.source.may_call(statement, function):
                    settled = bound_by(plan.statements)
                inner = [*self.constants_within(statement.node), *self.global_constants(statement)]
                waiting += inner[::-1]
            else:
                plan.statements.append(statement)
                for name in statement.binds - {ANY_NAME}:
                    plan.withheld.pop(name, None)
        return plan

    def globals_changed_by(self, statement: Statement) -> set[str]:
        """The globals that running a statement may set or alter, through its calls too."""
        if statement.is_definition:
            return statement.binds
        called = self.source.definitions_used_by(statement.reads)
        written = statement.writes.union(*(definition.writes for definition in called))
        return statement.binds | (written - (self.unchangeable - declared_global_by(called)))

    def is_main_program(self, statement: Statement, function: str) -> bool:
        """Whether a statement talks to a person, or plays with the function being checked."""
        if statement.is_definition:
            return statement.is_import and statement.is_interactive
        called = self.source.definitions_used_by(statement.reads)
        names = statement.reads | read_by(called)
        if any(each.is_interactive for each in [statement, *called]):
            return True
        if isinstance(statement.node, ast.While) and "print" in names:
            return True
        if function in names or function in statement.binds:
            return True
        if statement.binds & self.source.function_names():  # resultat = resultat(2, 4)
            return True
        return not statement.is_assignment and bool(bound_by(called) & STEP_NAMED.keys())

    def constants_within(self, tree: ast.AST) -> Iterator[Statement]:
        """What a block of the main program defines, or assigns once and for all."""
        for child in ast.iter_child_nodes(tree):
            if isinstance(child, ast.Assign):
                assignment = self.source.statement(child)
                if all(self.changes_outside_functions[name] <= 1 for name in assignment.altered):
                    yield assignment
            elif isinstance(child, (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)):
                yield from map(self.source.statement, flattened([child], is_main_file=False))
            elif not isinstance(child, ast.expr):
                yield from self.constants_within(child)

    def global_constants(self, statement: Statement) -> Iterator[Statement]:
        """The `global N; N = 8` of the functions that a statement of the main program calls."""
        for function in self.source.definitions_used_by(statement.reads):
            if not function.declared_global:
                continue
            for constant in self.constants_within(function.node):
                is_global = constant.binds <= function.declared_global
                is_set_once = all(self.changes_anywhere[name] == 1 for name in constant.binds)
                if is_number_or_string(constant.value) and is_global and is_set_once:
                    yield constant


# ==== 13. program =================================================================================
# Loads one function of a pupil's program, and explains the errors that it raises.


def no_time_left() -> str:
    return say(
        "Le temps a manqué pour finir : vérifiez ce fichier seul.",
        "There was no time to finish: check this file alone.",
    )


class Program:
    """A pupil's file, and the neighbours that it imports: the files in the same folder."""

    def __init__(self, source: Source, console: Console) -> None:
        self.source = source
        self.console = console
        self.clock: Clock = console.clock
        self.planners = {source.file: Planner(source)}
        # A neighbour named random.py must not stand in for the library.
        self.libraries = {*sys.modules, "numpy"}
        self.builtins = {
            **vars(builtins),
            "__import__": self.import_module,
            "input": console.input,
            TICK: self.clock.tick,
        }
        self.reset("", {}, [])

    def reset(self, function: str, defaults: dict[str, Any], also: Iterable[str]) -> None:
        self.function = function
        self.defaults = defaults
        self.wanted = {function, *also}  # Grows to all the names that the loaded code uses.
        self.modules: dict[str, ModuleType] = {}
        self.statements: list[Statement] = []
        self.withheld: dict[str, int] = {}
        self.failed_imports: list[tuple[Statement, ImportError]] = []

    def load(self, function: str, defaults: dict[str, Any], also: Iterable[str]) -> Any:
        """Runs afresh what `function` needs, and returns it if the pupil has written it.

        `defaults` are values for globals that only the main program would set. `also` names
        other globals to load.
        """
        self.reset(function, defaults, also)
        if not self.source.globals & {function, ANY_NAME}:
            return None
        module = self.clock.run(self.run_file, self.source.file)
        found = vars(module).get(function)
        code = getattr(inspect.unwrap(found), "__code__", None) if callable(found) else None
        # `from numpy import *` brings a `choose` that is not the pupil's.
        if code and code.co_filename in self.planners:
            unwritten_lines = self.planners[code.co_filename].source.unwritten_lines
            return None if code.co_firstlineno in unwritten_lines else found
        for statement, error in self.failed_imports:
            if function in statement.binds:
                raise error
        return None

    def run_file(self, file: str) -> ModuleType:
        if file in self.modules:
            return self.modules[file]
        with self.clock.paused():
            if file not in self.planners:
                neighbour = Source(file, read_code(Path(file)), is_main_file=False)
                self.planners[file] = Planner(neighbour)
            planner = self.planners[file]
            plan = planner.plan(self.function, frozenset(self.wanted))

        module = ModuleType(f"pupil_{len(self.modules)}")
        self.modules[file] = module
        sys.modules[module.__name__] = module  # A dataclass looks for its module there.
        vars(module).update(__file__=file, __builtins__=self.builtins)
        for name in planner.source.globals & self.defaults.keys():
            vars(module)[name] = self.defaults[name]

        self.statements += plan.statements
        self.withheld.update(plan.withheld)
        for statement in plan.statements:
            self.wanted |= statement.reads | statement.attributes
        for statement in plan.statements:
            self.run_statement(statement, module)
        return module

    def run_statement(self, statement: Statement, module: ModuleType) -> None:
        try:
            try:
                exec(statement.code, vars(module))
            finally:
                self.clock.raise_interruption()
        except ImportError as error:  # It matters only if the function goes on to use the module.
            self.failed_imports.append((statement, error))
        except AskedForInput:  # The statement calls a neighbour's function, which asks.
            self.withheld.update(dict.fromkeys(statement.binds, statement.node.lineno))
        except NameError as error:
            if missing_name(error) not in self.withheld:
                raise
            self.withheld.update(dict.fromkeys(statement.binds, statement.node.lineno))

    def import_module(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        """Stands in for `import`, so that a neighbour's main program is not run either."""
        if name not in self.libraries and not options.in_page:
            neighbour = os.path.join(os.path.dirname(self.source.file), *name.split(".")) + ".py"
            is_itself = neighbour == (globals or {}).get("__file__")
            if os.path.isfile(neighbour) and not is_itself and (fromlist or "." not in name):
                return self.run_file(neighbour)
        is_new = name not in sys.modules
        if is_new:
            self.clock.observer.before_import()
        with self.clock.paused():
            library = builtins.__import__(name, globals, locals, fromlist, level)
        if is_new:
            self.clock.observer.send_sign_of_life()
        return library

    def globals_written(self) -> set[str]:
        """The globals that the loaded functions may change."""
        return {name for each in self.statements if each.is_definition for name in each.writes}

    def globals_read(self) -> set[str]:
        """The globals that the loaded functions read."""
        return read_by(statement for statement in self.statements if statement.is_function)

    def places_of(self, error: BaseException) -> list[tuple[Source, int]]:
        """The pupil's lines that were running when an error was raised, the innermost first."""
        places = []
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename in self.planners:
                places.append((self.planners[frame.f_code.co_filename].source, line))
        return places[::-1]

    def line_of(self, error: BaseException) -> int | None:
        """The innermost of those lines that is in the checked file."""
        return next((line for source, line in self.places_of(error) if source is self.source), None)

    def explain(self, error: BaseException) -> Problem:
        """Says, in the pupil's terms, why their code did not return."""
        if isinstance(error, Problem):
            return error
        if isinstance(error, OutOfTime):
            return self.explain_stop(error)
        if isinstance(error, NameError):
            problem = self.explain_unloaded_name(missing_name(error))
            if problem:
                return problem
        if isinstance(error, ModuleNotFoundError):
            return missing_module(error.name or "", self.line_of(error))
        line = self.line_of(error)
        if isinstance(error, AskedForInput):
            sentence = say(
                f"Retirez input() de la ligne {line} : cette fonction utilise ses paramètres, "
                "et ne demande rien au joueur.",
                f"Take input() out of line {line}: this function uses its parameters, "
                "and asks the player nothing.",
            )
            return Problem(sentence, line=line)
        if isinstance(error, SystemExit):
            sentence = say(
                f"La ligne {line} quitte le programme. Pour finir la fonction, écrivez return.",
                f"Line {line} quits the program. To end the function, write return.",
            )
            return Problem(sentence, line=line)
        places = self.places_of(error)
        if not places:
            return error_problem(error, error_meaning(error), None, "")
        # The stack may overflow on any line. The one to show is the call that keeps repeating.
        if isinstance(error, RecursionError):
            places = [place for place, _ in Counter(places).most_common()]
        source, line = places[0]
        return error_problem(error, error_meaning(error), line, source.neighbour_name)

    def explain_unloaded_name(self, name: str) -> Problem | None:
        """A name may be unknown only because the checker has not run the whole program."""
        if name in self.withheld:
            return self.needs_main_program(name)
        for statement, cause in self.failed_imports:
            if statement.binds & {ANY_NAME, name}:
                return self.explain(cause)
        if name and ANY_NAME in self.withheld:
            sentence = say(
                f"{name} est inconnu : corrigez ce nom ou, s'il vient de la fenêtre, laissez-le "
                "au programme principal.",
                f"{name} is unknown: correct that name or, if it belongs to the window, leave it "
                "to the main program.",
            )
            return Problem(sentence, status=UNKNOWN)
        return None

    def needs_main_program(self, name: str) -> Problem:
        line = self.withheld[name]
        sentence = say(
            f"La fonction utilise {name}, qui dépend du programme principal (ligne {line}). "
            "Utilisez ses paramètres, ou une constante écrite en haut du fichier.",
            f"The function uses {name}, which depends on the main program (line {line}). "
            "Use its parameters, or a constant written at the top of the file.",
        )
        return Problem(sentence, status=UNKNOWN)

    def explain_stop(self, error: OutOfTime) -> Problem:
        limits = self.clock.limits
        if limits == HURRIED:
            return Problem(no_time_left(), status=STOPPED)
        if error.is_whole_step:
            sentence = say(
                f"La fonction est trop lente : l'étape n'est pas finie après {limits.step:g} s.",
                f"The function is too slow: the step is not over after {limits.step:g} s.",
            )
            return Problem(sentence, status=STOPPED)
        # An endless loop is nearly always a `while`, even if the time ran out in what it calls.
        lines = [line for source, line in self.places_of(error) if source is self.source]
        loops = filter(None, map(self.source.while_around, lines))
        line = next(loops, self.line_of(error))
        where = say(f", à la ligne {line}", f", on line {line}") if line else ""
        sentence = say(
            f"La fonction a été arrêtée après {limits.call:g} s{where} : c'est une boucle "
            "infinie, ou un calcul trop long.",
            f"The function was stopped after {limits.call:g} s{where}: this is an endless loop, "
            "or too long a calculation.",
        )
        return Problem(sentence, status=STOPPED, line=line)


def missing_module(name: str, line: int | None) -> Problem:
    if options.in_page:
        sentence = say(
            f"Le module {name} n'existe pas dans cette page. Vérifiez son nom.",
            f"The module {name} does not exist in this page. Check its name.",
        )
    else:
        sentence = say(
            f"Le module {name} est introuvable : installez-le, ou corrigez son nom.",
            f"The module {name} was not found: install it, or correct its name.",
        )
    return Problem(sentence, status=UNKNOWN, line=line)


# ==== 14. function ================================================================================
# A pupil's function, as the check of a step calls it.


# All the ways in which a call can fail, apart from running out of time.
CALL_FAILURES = (Problem, Exception, AskedForInput, SystemExit)


class Function:
    def __init__(self, program: Program, step: Step, defaults: dict[str, Any]) -> None:
        self.program = program
        self.console = program.console
        self.step = step
        self.defaults = defaults
        self.name = step.local_name()
        self.callable: Any = None
        self.other_globals: set[str] = set()  # Loaded too, although the function may not use them.
        self.changes_globals = False
        self.calls = 0
        # What the report shows if the step fails now.
        self.last_call = ""
        self.game: PhoneGame | Search | None = None
        self.case: dict[str, Any] | None = None

    def find(self) -> bool:
        """Loads the function under either of its names. Returns whether it is written."""
        for name in self.step.names():
            self.name = name
            self.announce()
            self.reload()
            if self.callable:
                self.changes_globals = bool(self.program.globals_written())
                return True
        self.name = self.step.local_name()
        return False

    def announce(self) -> None:
        unfinished = Result(STOPPED, self.name, self.last_call, calls=self.calls)
        self.program.clock.observer.before_call(unfinished)

    def reload(self) -> None:
        """Starts the program again, as a new run would."""
        self.console.prepare([])
        defaults = {name: make() for name, make in self.defaults.items()}
        self.callable = self.program.load(self.name, defaults, self.other_globals)

    def reset_globals(self) -> None:
        """Starts a case from the globals that a new run of the program would have."""
        if self.changes_globals:
            self.reload()

    def takes(self, count: int) -> bool:
        try:
            inspect.signature(self.callable).bind(*range(count))
        except TypeError:
            return False
        return True

    def require_parameters(self, count: int) -> None:
        if not self.takes(count):
            raise self.other_parameters(self.header())

    def header(self, more: str = "") -> str:
        return f"def {self.name}({say(self.step.french_parameters, self.step.parameters)}{more})"

    def other_parameters(self, header: str) -> Problem:
        sentence = say(
            f"Écrivez {header}, ou renommez cette fonction si elle sert à autre chose.",
            f"Write {header}, or rename this function if it is for something else.",
        )
        return Problem(sentence, status=UNKNOWN)

    def call_text(self, arguments: Sequence[Any]) -> str:
        return f"{self.name}({', '.join(map(repr, arguments))})"

    def call(self, *arguments: Any, text: str = "", typed: Sequence[str] = ()) -> Any:
        """`text` is how the report shows the call, and `typed` is what `input()` will answer."""
        self.last_call = text or self.call_text(arguments)
        self.announce()
        self.console.prepare(typed)
        value = self.program.clock.run(self.callable, *arguments)
        self.calls += 1
        return plain(value)

    def would_return(self, expected: Any, *arguments: Any) -> bool:
        """Tries a call that is not one of the step's cases, to find the cause of a failure."""
        try:
            self.reset_globals()
            value = self.call(*arguments, text=self.last_call)
            return bool((tuple(value) if isinstance(value, list) else value) == expected)
        except CALL_FAILURES:
            return False

    def wrong(self, expected: str, value: Any, *sentences: str) -> Problem:
        """The problem of a call that returned `value`."""
        if value is not None:
            return Problem(*sentences, expected=expected, got=shown(value))
        if self.console.printed and not self.console.answers:
            advice = say(
                "La fonction affiche, mais ne renvoie rien : renvoyez le résultat avec return.",
                "The function prints, but returns nothing: give the result back with return.",
            )
        else:
            advice = say(
                "La fonction ne renvoie rien dans ce cas : il manque un return.",
                "The function returns nothing in this case: a return is missing.",
            )
        return Problem(advice, *sentences, expected=expected, got="None")

    def require_number(self, expected: int, value: Any, *sentences: str) -> None:
        if value == expected:
            return
        if value == str(expected):
            quotes = say(
                "La fonction renvoie une chaîne, entre guillemets. Il faut un nombre.",
                "The function returns a string, in quotes. It must return a number.",
            )
            raise self.wrong(str(expected), value, quotes)
        raise self.wrong(str(expected), value, *sentences)

    def require_truth(self, expected: bool, value: Any, reason: str) -> None:
        """None and "" are not False: `while verif_tel(ch) == False` would take any entry."""
        if isinstance(value, int) and value == expected:
            return
        if isinstance(value, int):
            raise self.wrong(str(expected), value, reason)
        advice = say(
            f"Il faut renvoyer True ou False, et {shown(value)} n'est ni l'un ni l'autre.",
            f"It must return True or False, and {shown(value)} is neither.",
        )
        raise self.wrong(str(expected), value, advice)


# ==== 15. check_reading ===========================================================================
# The three steps that read with `input()`: `saisie`, `jouer_tel` and `jouer_mystere`.
#
# They are judged by what they return and by how many answers they ask for, never by what they print.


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


# ==== 16. check_phone =============================================================================
# The steps `verif_tel`, `proposer_numero` and `choisir`.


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


# ==== 17. arrays ==================================================================================
# What a program does with its array of marks, outside the function that fills it.
#
# The exam teaches `noter(tel, p, g)`, a procedure. Whether it is right can depend on how the main
# program makes `g`, and on whether it clears `g` between two guesses.


class ArrayOrigin(NamedTuple):
    expression: ast.expr  # Such as `array([0] * 8)`.
    is_untouched: bool  # Whether nothing but the function then changes the array.


def changed_in_place(function: Statement) -> set[str]:
    """`g[0] = 0`, `g.fill(0)` and `g *= 0` change the caller's array, but `g = ...` does not."""
    names = set(altered_names(node for node in function.nodes if not isinstance(node, ast.Name)))
    updates = [node for node in function.nodes if isinstance(node, ast.AugAssign)]
    return names | {root_name(update.target) for update in updates}


class ArrayUse:
    def __init__(self, source: Source, function: str) -> None:
        self.source = source
        self.function = function
        self.calls = [node for node in source.nodes if isinstance(node, ast.Call)]
        self.other_statements = [each for each in source.statements if function not in each.binds]

    def third_arguments(self) -> list[ast.expr]:
        """The `g` of each `noter(tel, p, g)`."""
        own_calls = [call for call in self.calls if root_name(call.func) == self.function]
        return [call.args[2] for call in own_calls if len(call.args) > 2]

    def another_function_may_change(self, array: str) -> bool:
        receivers = {
            root_name(call.func) for call in self.calls if array in map(root_name, call.args)
        }
        for definition in self.source.definitions_used_by(receivers - {self.function}):
            parameters = {node.arg for node in definition.nodes if isinstance(node, ast.arg)}
            if parameters & changed_in_place(definition):
                return True
        return False

    def changes(self, statement: Statement, name: str) -> bool:
        """A local variable of that name is another one, unless it is the array that is given."""
        is_local = statement.is_function and name not in statement.writes
        if is_local and name not in map(root_name, self.third_arguments()):
            return False
        return name in statement.altered

    def is_never_cleared(self, array: str) -> bool:
        """Whether it is certain that, once play has begun, only the function changes `array`."""
        before_play = set()
        for statement in self.other_statements:
            if self.source.may_call(statement, self.function):
                break
            if not statement.is_definition:
                before_play.add(statement)
        changing = {each for each in self.other_statements if self.changes(each, array)}
        if not changing or not changing <= before_play:
            return False
        return not self.another_function_may_change(array)

    def origin(self) -> ArrayOrigin | None:
        """How the program makes the array that it gives, if it does so in one simple way."""
        given = self.third_arguments()
        names = {argument.id for argument in given if isinstance(argument, ast.Name)}
        assigned = []
        for statement in self.other_statements:
            for node in statement.nodes:
                if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                    if node.targets[0].id in names:
                        assigned.append(node.value)
        expressions = [
            expression
            for expression in [*given, *assigned]
            if not isinstance(expression, ast.Name) and self.function not in names_in(expression)
        ]
        if len(set(map(ast.dump, expressions))) != 1:
            return None
        if names_in(expressions[0]) & (self.source.function_names() | INTERACTIVE_NAMES):
            return None
        changes = sum(name in names for each in self.other_statements for name in each.altered)
        is_shared = any(self.another_function_may_change(name) for name in names)
        return ArrayOrigin(expressions[0], changes == len(assigned) and not is_shared)

    def replaced_parameter(self) -> str:
        """The function's third parameter, if it says `g = ...` and so loses the array given."""
        for function in self.source.top_level_functions():
            if function.name == self.function and len(function.args.args) > 2:
                array = function.args.args[2].arg
                for node in ast.walk(function):
                    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                        if node.id == array:
                            return array
        return ""


# ==== 18. check_mark ==============================================================================
# The step `noter`, which may return its marks, fill a parameter or fill a global.


SEQUENCES = (str, list, tuple)


class Cells(list):  # type: ignore[type-arg]
    """A list of marks to fill, which can also be filled in the usual ways of a numpy array."""

    size = LENGTH
    shape = (LENGTH,)

    def __init__(self) -> None:
        super().__init__([0] * LENGTH)

    def __setitem__(self, index: Any, value: Any) -> None:
        if isinstance(index, slice) and not hasattr(value, "__iter__"):  # g[:] = 0
            value = [value] * len(self[index])
        super().__setitem__(index, value)

    def fill(self, value: Any) -> None:
        self[:] = value


def mark_cases() -> Iterator[tuple[str, str]]:
    """Secrets and guesses, from the simplest: one digit in common, then two, then any."""
    secret = "12345678"
    blank = "9" * LENGTH
    places = range(LENGTH)
    yield secret, blank
    yield from ((secret, replaced(blank, place, secret[place])) for place in places)
    yield from ((secret, replaced(blank, place, digit)) for digit in secret for place in places)
    yield from [(secret, secret), ("01234567", "09999999"), ("12345670", "09999999")]
    for repeating in (secret, "11345678", "23456711"):
        for first, second in itertools.combinations(places, 2):
            yield repeating, replaced(replaced(blank, first, "1"), second, "1")
    for digits in (DIGITS, "0189", "012"):
        numbers = fixed_numbers(100, digits)
        yield from zip(numbers[::2], numbers[1::2])


def filled_part(array: Sequence[Any]) -> Sequence[Any]:
    """If the pupil has appended to the checker's own list, its eight blank cells are left out."""
    return array[LENGTH:] if isinstance(array, Cells) and len(array) > LENGTH else array[:]


def could_hold_marks(value: Any) -> bool:
    return isinstance(value, SEQUENCES) and len(value) >= LENGTH


def cells_of(value: Sequence[Any]) -> Sequence[Any]:
    """A string may have separators between its marks, as in "1 | 0 | 2"."""
    return re.sub(r"[\s|,;-]", "", value) if isinstance(value, str) else value


def as_digits(cells: Sequence[Any]) -> str:
    """The first eight cells, with "?" for any that is not a mark."""
    texts = [str(plain(cell)) for cell in cells[:LENGTH]]
    return "".join(text[0] if re.fullmatch(r"[012](\.0)?", text) else "?" for text in texts)


def reason_for_mark(secret: str, digit: str, mark: str) -> str:
    if mark == "1":
        return say(f"le {digit} est à sa place", f"the {digit} is in its place")
    if mark == "2":
        return say(
            f"le {digit} est dans le numéro, à une autre place",
            f"the {digit} is in the number, at another place",
        )
    if digit not in secret:
        return say(f"le {digit} n'est pas dans le numéro", f"the {digit} is not in the number")
    return say(
        f"chaque {digit} du numéro est déjà compté (les bien placés, puis de gauche à droite)",
        f"each {digit} of the number is already counted (exact places, then left to right)",
    )


def why_not_eight_marks(count: int) -> list[str]:
    sentences = [
        say(
            f"Il faut 8 marques, et il y en a {count}.", f"It takes 8 marks, and there are {count}."
        )
    ]
    if count > LENGTH:
        sentences.append(
            say(
                "Un même chiffre reçoit-il plusieurs marques ? Deux if à la suite peuvent être "
                "vrais tous les deux.",
                "Does one digit get several marks? Two ifs in a row can both be true.",
            )
        )
    return sentences


class MarkCheck:
    """An `order` says which argument goes where: (1, 0) gives the guess first, then the secret."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.program = function.program
        self.fills_parameter = not function.takes(2)
        if self.fills_parameter and not function.takes(3):
            headers = function.header() + say(" ou ", " or ") + function.header(", g")
            raise function.other_parameters(headers)
        self.right_order = (0, 1, 2) if self.fills_parameter else (0, 1)
        self.array_use = ArrayUse(self.program.source, function.name)
        self.grows_a_list = bool(self.program.wanted & {"append", "extend", "insert"})
        uses_a_list = self.grows_a_list or self.program.wanted & {"clear", "count"}
        self.uses_numpy = self.program.source.imports("numpy") and not uses_a_list
        self.make_array: Callable[[], Any] = self.blank_array
        self.array: Any = None  # The third argument.
        self.has_returned = False
        self.first_length: int | None = None  # How many cells the first answer had.

    def blank_array(self) -> Any:
        if self.fills_parameter and self.uses_numpy:
            with suppress(ImportError):  # This is the pupil's numpy. The checker needs none.
                return self.program.import_module("numpy").array(Cells(), object)
        return Cells()

    def choose_array(self) -> None:
        """Makes the third argument as the program does, since its size and cells may matter."""
        origin = self.array_use.origin() if self.fills_parameter else None
        if not origin:
            return
        program = self.program
        file = program.source.file
        self.function.other_globals = names_in(origin.expression)
        self.function.reload()
        code = compile(ast.Expression(origin.expression), file, "eval")
        self.make_array = lambda: program.clock.run(eval, code, vars(program.modules[file]))
        try:
            is_usable = isinstance(plain(self.make_array()), (str, list))
        except Exception:  # The array depends on the main program.
            is_usable = False
        # A program that goes on to prepare its array may well fill it with zeros.
        if not is_usable or not (origin.is_untouched or self.would_pass(options.rule)):
            self.make_array = self.blank_array

    def start_game(self) -> None:
        self.function.reset_globals()
        self.array = self.make_array()

    def marks_given(self, secret: str, guess: str, order: Sequence[int]) -> Any:
        """What the function returns, or else the array that it was given, or else its global."""
        function = self.function
        arguments = [secret, guess, self.array]
        text = f"{function.name}({secret!r}, {guess!r}{', g' if self.fills_parameter else ''})"
        value = function.call(*(arguments[index] for index in order), text=text)
        self.has_returned = value is not None
        if isinstance(value, tuple) and len(value) < LENGTH:  # return g, has_won
            value = next(filter(could_hold_marks, map(plain, value)), value)
        if isinstance(value, (list, tuple)) or (isinstance(value, str) and value[:1].isdigit()):
            return filled_part(value)

        own_globals = inspect.unwrap(function.callable).__globals__
        written = self.program.globals_written()
        names = written & {"g", "G"}
        if not names and not self.fills_parameter:
            names = {name for name in written if could_hold_marks(plain(own_globals.get(name)))}
        arrays = [plain(own_globals.get(name)) for name in sorted(names)]
        if self.fills_parameter:  # If it is still blank, the marks may be in a global instead.
            arrays.insert(0 if any(self.array) else len(arrays), plain(self.array))
        return next((filled_part(array) for array in arrays if isinstance(array, SEQUENCES)), value)

    def check_case(self, secret: str, guess: str, rule: str, order: Sequence[int]) -> None:
        function = self.function
        expected = marks(secret, guess, rule)
        value = self.marks_given(secret, guess, order)
        if not isinstance(value, SEQUENCES):
            form = say(", en chaîne ou en tableau", ", as a string or an array")
            raise function.wrong(expected + form, value)
        cells = cells_of(value)
        got = as_digits(cells)
        if self.first_length is None:
            self.first_length = len(cells)
        # An array may have spare cells. But if it grows and is wrong, its length is the cause.
        has_grown = got != expected and (self.grows_a_list or len(cells) != self.first_length)
        has_too_many = len(cells) > LENGTH and (isinstance(value, str) or has_grown)
        if len(cells) < LENGTH or has_too_many:
            raise function.wrong(expected, value, *why_not_eight_marks(len(cells)))
        if got == expected:
            return
        if not self.has_returned and expected in re.sub(r"\D", "", function.console.printed):
            raise function.wrong(expected, None)

        place = next(place for place in range(LENGTH) if got[place] != expected[place])
        where = place_name(place)
        mark = expected[place]
        why = reason_for_mark(secret, guess[place], mark)
        case = {"secret": secret, "guess": guess, "expected": expected, "got": got, "place": place}
        raise Problem(
            say(f"En {where}, il faut {mark} : {why}.", f"At {where} it must be {mark}: {why}."),
            expected=expected,
            got=shown(value) if "?" in got or len(cells) > LENGTH else got,
            case={"kind": "marks", **case},
        )

    def check_cases(self, rule: str, order: Sequence[int]) -> None:
        self.first_length = None
        for secret, guess in mark_cases():
            self.start_game()
            self.check_case(secret, guess, rule, order)

    def would_pass(self, rule: str, order: Sequence[int] = ()) -> bool:
        last_call = self.function.last_call
        try:
            self.check_cases(rule, order or self.right_order)
        except CALL_FAILURES:
            return False
        finally:
            self.function.last_call = last_call
        return True

    def advice(self) -> str:
        """What would make the function right, if that is only its rule, header or array."""
        has_returned = self.has_returned
        other = "counted" if options.rule == "bac" else "bac"
        if self.would_pass(other):
            name = say("du bac", "exam's") if other == "bac" else say("de Motus", "Wordle")
            option = "" if options.in_page else f" (option --rule {other})"
            return say(
                f"Vos marques sont justes avec l'autre règle, celle {name}{option}.",
                f"Your marks are right under the other rule, the {name} one{option}.",
            )
        for order in itertools.permutations(self.right_order):
            if order != self.right_order and self.would_pass(options.rule, order):
                header = self.function.header(", g" if self.fills_parameter else "")
                return say(
                    f"Vos marques sont justes, mais les paramètres vont dans cet ordre : {header}.",
                    f"Your marks are right, but the parameters go in this order: {header}.",
                )
        array = self.array_use.replaced_parameter()
        if array and not has_returned:
            return say(
                f"{array} = ... crée un autre tableau : remplissez celui que la fonction reçoit.",
                f"{array} = ... makes another array: fill the one that the function is given.",
            )
        return ""

    def check_second_guess(self) -> Result:
        """The marks of one guess must not stay in the next, unless the program clears them."""
        secret = "12345678"
        first = "21345678"
        self.start_game()
        self.marks_given(secret, first, self.right_order)
        try:
            self.check_case(secret, "9" * LENGTH, options.rule, self.right_order)
        except Problem as problem:
            if self.fills_parameter:
                arrays = set(map(root_name, self.array_use.third_arguments()))
            else:
                arrays = self.program.globals_written()
            if arrays and all(self.array_use.is_never_cleared(array) for array in arrays):
                cause = say(
                    f"Les marques de l'essai précédent, {first}, sont restées : chaque appel doit "
                    "repartir de zéro.",
                    f"The marks of the guess before, {first}, have stayed: each call must start "
                    "from nothing.",
                )
                raise problem.saying_only(cause) from None
            condition = say(
                "C'est juste à condition que le programme vide le tableau avant chaque essai.",
                "This is right as long as the program clears the array before each guess.",
            )
            return Result(RIGHT).adding(condition)
        return Result(RIGHT)


def check_mark(function: Function) -> Result:
    check = MarkCheck(function)
    check.choose_array()
    try:
        check.check_cases(options.rule, check.right_order)
    except (Problem, Exception) as error:
        raise function.program.explain(error).adding(check.advice()) from None
    return check.check_second_guess()


# ==== 19. check_mystery ===========================================================================
# The steps `comparer`, `deviner` and `triche`.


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


# ==== 20. check_campaign ==========================================================================
# The campaign's sums: tries, points, the verdict, the penalty and the shop.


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


# ==== 21. check_scores ============================================================================
# The step `enregistrer`, which keeps the best scores in a JSON file.


SCORES_KEPT = 3
# Each list is saved in a new file, one score at a time.
SCORE_SERIES = [
    [("Lina", 400), ("Sami", 700), ("Zoé", 500), ("Adam", 100), ("Nour", 600)],
    [("Lina", 90), ("Sami", 1000), ("Adam", 0)],
    [("Lina", 400), ("Sami", 400), ("Adam", 400), ("Nour", 400), ("Yanis", 401)],
    [("Lina", 400), ("Lina", 700), ("Lina", 400)],
    [("Mohamed Amine", 10), ("Lina", 30), ("Sami", 20), ("Ali", 40)],  # The file gets shorter.
]


@contextmanager
def in_temporary_folder() -> Iterator[Path]:
    """A function that writes to "scores.json" must not touch the pupil's real scores."""
    before = os.getcwd()
    folder = tempfile.mkdtemp()
    os.chdir(folder)
    try:
        yield Path(folder)
    finally:
        os.chdir(before)
        shutil.rmtree(folder, ignore_errors=True)  # Windows keeps a file that was left open.


def check_save_score(function: Function) -> None:
    function.require_parameters(3)
    # The second time, the program is not started again between two scores.
    for restarts in (True, False):
        for series in SCORE_SERIES:
            with in_temporary_folder() as folder:
                file = folder / "given" / "scores.json"
                file.parent.mkdir()
                for count in range(1, len(series) + 1):
                    if restarts or count == 1:
                        function.reload()
                    check_one_save(function, file, series[:count])


def check_one_save(function: Function, file: Path, saved: list[tuple[str, int]]) -> None:
    """Saves the last of these scores. The others are already in the file."""
    text = function.call_text([file.name, *saved[-1]])
    if len(saved) == 1:
        text += say(", quand le fichier n'existe pas", ", when the file does not exist")
    else:
        text += say(", après ", ", after ") + ", ".join(map(str, saved[:-1]))
    value = function.call(str(file), *saved[-1], text=text)

    expected = sorted(saved, key=lambda pair: -pair[1])[:SCORES_KEPT]
    pairs = as_pairs(value)
    if pairs is None:
        shape = say(
            "Il faut renvoyer une liste de paires (nom, score).",
            "It must return a list of (name, score) pairs.",
        )
        raise function.wrong(str(expected), value, shape)
    if pairs != expected:
        raise function.wrong(str(expected), value, why_other_scores(pairs, expected, saved))
    require_json(file)


def as_pairs(value: Any) -> list[tuple[str, Any]] | None:
    """JSON turns a tuple into a list, so a pair may be either."""
    if not isinstance(value, (list, tuple)):
        return None
    for pair in value:
        if not isinstance(pair, (list, tuple)) or len(pair) != 2:
            return None
        if not isinstance(pair[0], str) or not isinstance(pair[1], (int, float)):
            return None
    return [(name, score) for name, score in value]


def why_other_scores(
    pairs: list[tuple[str, Any]], expected: list[tuple[str, int]], saved: list[tuple[str, int]]
) -> str:
    scores = [score for _, score in pairs]
    if len(pairs) > SCORES_KEPT:
        return say("Il ne faut garder que trois scores.", "Only three scores must be kept.")
    if len(pairs) < len(expected) and len({name for name, _ in saved}) < len(saved):
        return say(
            "Un même joueur peut avoir plusieurs scores dans le tableau.",
            "One player may have several scores in the table.",
        )
    if len(pairs) < len(expected) and len({score for _, score in saved}) < len(saved):
        return say(
            "Deux joueurs peuvent avoir le même score.", "Two players may have equal scores."
        )
    if saved[-1] in expected and saved[-1] not in pairs:
        return say("Le nouveau score manque.", "The new score is missing.")
    if len(pairs) < len(expected):
        return say(
            "Des scores précédents sont perdus. Le programme a été relancé depuis : seul le "
            "fichier peut s'en souvenir.",
            "Earlier scores are lost. The program has been started again since then, so only the "
            "file can remember them.",
        )
    if scores == [score for _, score in expected]:
        return say(
            "À score égal, le plus ancien passe devant, quel que soit le nom.",
            "Of equal scores, the earlier stands first, whatever the names.",
        )
    return say(
        "Il faut les meilleurs scores, du plus grand au plus petit.",
        "It must give the best scores, from the highest to the lowest.",
    )


def require_json(file: Path) -> None:
    if not file.is_file():
        raise Problem(
            say(
                "La fonction n'a pas écrit le fichier dont elle reçoit le nom en paramètre.",
                "The function has not written the file whose name it is given as a parameter.",
            )
        )
    try:
        json.loads(file.read_text(encoding="utf-8-sig", errors="replace"))
    except ValueError as error:
        if "Extra data" in str(error):
            raise Problem(error_meaning(error)) from None
        raise Problem(
            say(
                "Ce que la fonction a écrit n'est pas du JSON. Utilisez le module json, et "
                "refermez le fichier.",
                "What the function wrote is not JSON. Use the json module, and close the file.",
            )
        ) from None


# ==== 22. slips ===================================================================================
# The slips that beginners often make, found by reading a function that has failed.
#
# A failing case shows that `verif_tel("abcdefgh")` is True, but not that `ch.isdigit` lacks its
# brackets. A slip never changes a verdict. It only adds a sentence about one line.


DIGIT_TESTS = {"isdigit", "isdecimal", "isnumeric"}
METHODS_THAT_RETURN_NOTHING = {"append", "insert", "reverse", "sort"}


def called_name(node: ast.AST) -> str:
    """The `sort` of `scores.sort()`, or "" if the node is not a call."""
    return last_name(node.func) if isinstance(node, ast.Call) else ""


def holds(tree: ast.AST, *kinds: type) -> bool:
    return any(isinstance(node, kinds) for node in ast.walk(tree))


def always_returns(block: list[ast.stmt]) -> bool:
    last = block[-1] if block else None
    if isinstance(last, ast.If):
        return always_returns(last.body) and always_returns(last.orelse)
    return isinstance(last, ast.Return)


def method_without_brackets(node: ast.AST, function: ast.FunctionDef) -> str:
    """`if ch.isdigit:`. But `map(str.isdigit, ch)` is no slip."""
    if not isinstance(node, ast.Attribute) or node.attr not in DIGIT_TESTS:
        return ""
    is_called = any(isinstance(call, ast.Call) and call.func is node for call in ast.walk(function))
    if is_called or root_name(node) == "str":
        return ""
    return say(
        f"sans ses parenthèses, {node.attr} n'est pas appelée, et compte toujours comme vrai.",
        f"without its brackets, {node.attr} is not called, and always counts as true.",
    )


def or_without_comparison(node: ast.AST, function: ast.FunctionDef) -> str:
    """`if niveau == 1 or 2:`"""
    if not isinstance(node, ast.BoolOp) or not isinstance(node.op, ast.Or):
        return ""
    last = node.values[-1]
    if not isinstance(node.values[0], ast.Compare) or not isinstance(last, ast.Constant):
        return ""
    if not last.value:
        return ""
    return say(
        f"or {last.value!r} est toujours vrai. Il faut une comparaison de chaque côté de or.",
        f"or {last.value!r} is always true. Each side of or needs a comparison of its own.",
    )


def is_between_numbers(node: ast.AST, function: ast.FunctionDef) -> str:
    """`if secret is essai:`. But `is None` and `is True` are no slip."""
    if not isinstance(node, ast.Compare) or not isinstance(node.ops[0], (ast.Is, ast.IsNot)):
        return ""
    other = node.comparators[0]
    if isinstance(other, ast.Constant) and (other.value is None or isinstance(other.value, bool)):
        return ""
    if holds(node.left, ast.Call):  # type(n) is int
        return ""
    return say(
        "is ne compare pas les valeurs. Pour cela, Python a == et !=.",
        "is does not compare values. For that, Python has == and !=.",
    )


def loop_of_one_turn(node: ast.AST, function: ast.FunctionDef) -> str:
    """A `return` that is indented too far, or one in both the `if` and the `else`."""
    if not isinstance(node, (ast.For, ast.While)) or holds(node, ast.Continue):
        return ""
    if not always_returns(node.body):
        return ""
    return say(
        "cette boucle ne fait jamais de deuxième tour, car un return quitte la fonction avant.",
        "this loop never takes a second turn, because a return leaves the function first.",
    )


def loop_that_changes_nothing(node: ast.AST, function: ast.FunctionDef) -> str:
    """`while not verif_tel(ch): input("Encore : ")`"""
    if not isinstance(node, ast.While) or holds(node, ast.Break, ast.Return):
        return ""
    tested = names_in(node.test) & set(altered_names(ast.walk(function)))
    calls = {called_name(inner) for line in node.body for inner in ast.walk(line)}
    # Any other call might change a variable from afar.
    if not tested or calls - {"", TICK, "print", "input", "int"}:
        return ""
    if tested.intersection(altered_names(ast.walk(node))):
        return ""
    name = min(tested)
    return say(
        f"la condition de cette boucle dépend de {name}, qui ne change jamais dans la boucle.",
        f"this loop's condition depends on {name}, which never changes inside the loop.",
    )


def result_thrown_away(node: ast.AST, function: ast.FunctionDef) -> str:
    """A function that returns values, and calls itself with no `return` before the call."""
    if not isinstance(node, ast.Expr) or called_name(node.value) != function.name:
        return ""
    if not any(isinstance(inner, ast.Return) and inner.value for inner in ast.walk(function)):
        return ""
    return say(
        f"{function.name} s'appelle elle-même, mais ne fait rien du résultat de cet appel.",
        f"{function.name} calls itself, but does nothing with the result of that call.",
    )


def nothing_kept(node: ast.AST, function: ast.FunctionDef) -> str:
    """`scores = scores.sort()`"""
    if not isinstance(node, (ast.Assign, ast.Return)) or not isinstance(node.value, ast.Call):
        return ""
    method = node.value.func
    if not isinstance(method, ast.Attribute) or method.attr not in METHODS_THAT_RETURN_NOTHING:
        return ""
    if root_name(method) in ("np", "numpy"):  # numpy's own sort and append return an array.
        return ""
    return say(
        f"{method.attr}() modifie la liste elle-même, et renvoie None.",
        f"{method.attr}() changes the list itself, and returns None.",
    )


def parameter_overwritten(node: ast.AST, function: ast.FunctionDef) -> str:
    """`secret = randint(1, 100)`, before `secret` has been read.

    Only the first two parameters are looked at, since `noter` has its own advice on its third.
    """
    if not isinstance(node, ast.Assign) or node not in function.body:
        return ""
    earlier = [*function.body[: function.body.index(node)], node.value]
    used = {name for part in earlier for name in names_in(part)}
    targets = [name for name in ast.walk(node) if isinstance(name, ast.Name)]
    assigned = {target.id for target in targets if isinstance(target.ctx, ast.Store)}
    for parameter in function.args.args[:2]:
        if parameter.arg in assigned - used:
            return say(
                f"la valeur reçue dans le paramètre {parameter.arg} est remplacée avant de servir.",
                f"the value given in the parameter {parameter.arg} is replaced before it is used.",
            )
    return ""


def middle_without_brackets(node: ast.AST, function: ast.FunctionDef) -> str:
    """`mini + maxi // 2`, where these are the first two parameters."""
    if not isinstance(node, ast.BinOp) or not isinstance(node.op, ast.Add):
        return ""
    half = node.right
    if not isinstance(half, ast.BinOp) or not isinstance(half.op, (ast.Div, ast.FloorDiv)):
        return ""
    bounds = {parameter.arg for parameter in function.args.args[:2]}
    if len(bounds) < 2 or {last_name(node.left), last_name(half.left)} != bounds:
        return ""
    return say(
        "sans parenthèses, Python fait la division avant l'addition.",
        "without brackets, Python divides before it adds.",
    )


# Each is given a node and the function that holds it. It returns the end of a sentence, or "".
SLIPS = [
    method_without_brackets,
    or_without_comparison,
    is_between_numbers,
    loop_of_one_turn,
    loop_that_changes_nothing,
    result_thrown_away,
    nothing_kept,
    parameter_overwritten,
    middle_without_brackets,
]


def slips_in(source: Source, name: str) -> Iterator[str]:
    """The slips of a step and of its helpers. The other steps have their own reports."""
    for definition in source.definitions_used_by({name}):
        function = definition.node
        if not isinstance(function, ast.FunctionDef):
            continue
        if function.name != name and function.name in STEP_NAMED:
            continue
        for node in definition.nodes:
            for slip in SLIPS:
                sentence = slip(node, function)
                if sentence:
                    line = getattr(node, "lineno", function.lineno)
                    yield say(f"À la ligne {line}, {sentence}", f"On line {line}, {sentence}")


# ==== 23. overview ================================================================================
# What can be said of a program without running it: above all, what will not be checked.


MOST_NAMES_LISTED = 8


class Overview(NamedTuple):
    exercises: Sequence[str] = ()  # Those of which the program has a step, even an empty one.
    notes: Sequence[str] = ()


def steps_to_check(source: Source) -> list[Step]:
    """Every step, except a `saisie` that reads something else for another exercise."""
    named = {STEP_NAMED[name] for name in source.function_names() & STEP_NAMED.keys()}
    read_phone = STEP_NAMED["read_phone"]
    others = {step.exercise for step in named - {read_phone}}
    if others and read_phone.exercise not in others:
        return [step for step in STEPS if step != read_phone]
    return STEPS


def overview_of(source: Source, steps: list[Step]) -> Overview:
    """`steps` are those that are checked."""
    names = {name for step in steps for name in step.names()}
    begun = {STEP_NAMED[name].exercise for name in source.function_names() & names}
    notes = [*misnamed_steps(source), *nested_steps(source)]
    for name in sorted(source.function_names() - names):
        notes.append(defined_twice(source, name)[0])
    notes.append(not_checked(source, names))
    return Overview([each for each in EXERCISES if each in begun], list(filter(None, notes)))


def not_checked(source: Source, step_names: set[str]) -> str:
    used = source.definitions_used_by(step_names)
    unused = []
    for statement in source.definitions:
        if statement not in used and not statement.is_import:
            unused += [name for name in sorted(statement.binds) if name.isidentifier()]
    # Python adds names of its own, such as __annotate__.
    parts = [f"{name}()" for name in dict.fromkeys(unused) if not name.startswith("__")]
    if len(parts) > MOST_NAMES_LISTED:
        others = len(parts) - MOST_NAMES_LISTED + 1
        parts[-others:] = [say(f"{others} autres fonctions", f"{others} other functions")]
    if has_main_program(source):
        parts.append(say("le programme principal", "the main program"))
    if not parts:
        return ""
    return say(
        f"Le correcteur n'a pas vérifié {listed(parts)}.",
        f"The checker has not looked at {listed(parts)}.",
    )


def has_main_program(source: Source) -> bool:
    planner = Planner(source)
    for statement in source.statements:
        node = statement.node
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if statement.is_definition or is_docstring or isinstance(node, ast.Pass):
            continue
        if not statement.is_assignment or planner.is_main_program(statement, ""):
            return True
    return False


def unwritten_step_names(source: Source) -> list[str]:
    functions = source.top_level_functions()
    empty = {function.name for function in functions if not source.is_written(function)}
    written = {function.name for function in functions if source.is_written(function)}
    present = (source.globals - empty) | written
    return [name for step in STEPS if present.isdisjoint(step.names()) for name in step.names()]


def misnamed_steps(source: Source) -> list[str]:
    """Points out `Verif_tel` or `score_défaite`, when the real step is not written."""
    wanted = {letters(name): name for name in unwritten_step_names(source)}
    notes = []
    for function in source.top_level_functions():
        if function.name in STEP_NAMED:
            continue
        for match in difflib.get_close_matches(letters(function.name), wanted, n=1, cutoff=0.75):
            notes.append(
                say(
                    f"Le nom {function.name} (ligne {function.lineno}) ressemble à celui de "
                    f"l'étape {wanted[match]}. Si c'est elle, écrivez son nom lettre pour lettre.",
                    f"The name {function.name} (line {function.lineno}) is close to that of the "
                    f"step {wanted[match]}. If it is that step, spell it letter for letter.",
                )
            )
    return notes


def nested_steps(source: Source) -> list[str]:
    """Points out a step that is written inside a function or a class, where it cannot be called."""
    wanted = unwritten_step_names(source)
    notes = []
    for statement in source.definitions:
        for node in statement.nodes[1:]:
            if isinstance(node, ast.FunctionDef) and node.name in wanted:
                outer = getattr(statement.node, "name", "")
                notes.append(
                    say(
                        f"{node.name} (ligne {node.lineno}) est à l'intérieur de {outer}. Pour "
                        "qu'elle soit vérifiée, son def doit commencer tout à gauche.",
                        f"{node.name} (line {node.lineno}) is inside {outer}. To be checked, its "
                        "def must start at the far left.",
                    )
                )
    return notes


def defined_twice(source: Source, name: str) -> tuple[str, int | None]:
    """If a later `def` replaces a function that was written: a sentence, and its line."""
    versions = [function for function in source.top_level_functions() if function.name == name]
    replaced_versions = [function for function in versions[:-1] if source.is_written(function)]
    if not replaced_versions:
        return "", None
    earlier = replaced_versions[-1].lineno
    last = versions[-1].lineno
    empty = "" if source.is_written(versions[-1]) else say(", qui est vide,", ", which is empty,")
    sentence = say(
        f"{name} est définie deux fois. Celle de la ligne {last}{empty} remplace celle de la "
        f"ligne {earlier} : n'en gardez qu'une.",
        f"{name} is defined twice. The one on line {last}{empty} replaces the one on line "
        f"{earlier}: keep only one.",
    )
    return sentence, last


# ==== 24. checking ================================================================================
# Checks one step of a program. The page and the command line both come here.


# A check raises a `Problem` at the first case that fails. It may return a result with figures.
Check = Callable[[Function], Optional[Result]]
Defaults = Dict[str, Callable[[], Any]]


CHECKS: dict[str, Check] = {
    "is_phone": check_is_phone,
    "read_phone": check_read_phone,
    "draw_phone": check_draw_phone,
    "mark": check_mark,
    "play_phone": check_play_phone,
    "choose": check_choose,
    "compare": check_compare,
    "play_mystery": check_play_mystery,
    "find": check_find,
    "is_cheating": check_is_cheating,
    "tries": check_tries,
    "win_score": check_win_score,
    "loss_score": check_loss_score,
    "verdict": check_verdict,
    "after_penalty": check_after_penalty,
    "buy": check_buy,
    "save_score": check_save_score,
}
# These steps play a whole game, or already call their function several times in one run.
CHECKED_ONCE = {"mark", "play_phone", "choose", "play_mystery", "find", "save_score"}


def check_fully(function: Function) -> Result | None:
    """Runs a step's check, and then makes sure that one call does not spoil the next.

    A global `valide = True`, which `verif_tel` only ever sets to False, passes every case of a
    fresh program. Yet after one typing mistake, the game would refuse every number.
    """
    check = CHECKS[function.step.name]
    result = check(function)
    written = sorted(function.program.globals_written())
    if function.step.name in CHECKED_ONCE or not written:
        return result
    use = ArrayUse(function.program.source, function.name)
    if not all(use.is_never_cleared(name) for name in written):
        return result
    function.reload()
    function.changes_globals = False
    try:
        return check(function)
    except CALL_FAILURES as error:
        raise function.program.explain(error).saying_only(
            say(
                "Le premier appel est juste, mais pas les suivants : ce qui est rangé dans "
                f"{listed(written)} reste d'un appel à l'autre.",
                "The first call is right, but later ones are not: what is stored in "
                f"{listed(written)} stays from one call to the next.",
            )
        ) from None


def default_globals(step: Step) -> Defaults:
    """The globals that the exercise itself suggests, in case only the main program sets them."""
    if step.name in ("mark", "play_phone", "choose"):
        return {"g": Cells, "G": Cells}
    if step.name in ("win_score", "loss_score"):
        return {"n_max": lambda: 100, "N_MAX": lambda: 100}
    if step.name == "verdict":
        return {"N_MANCHES": lambda: 4, "N_ROUNDS": lambda: 4}
    return {}


def check_step(program: Program, step: Step, check: Check = check_fully) -> Result:
    """Runs the step's own check, or else `check`. The program's console must be installed."""
    function = Function(program, step, default_globals(step))
    random.seed(0)  # So that a program gets the same verdict every time.
    program.clock.start_step()
    try:
        if function.find():
            result = check(function) or Result(RIGHT)
        else:
            result = Result(MISSING)
    except BaseException as error:
        result = failure_of(function, error)

    used = {STEP_NAMED[name].name for name in program.globals_read() & STEP_NAMED.keys()}
    result = result._replace(
        function=function.name, calls=function.calls, uses=sorted(used - {step.name})
    )
    for name in step.names():
        sentence, line = defined_twice(program.source, name)
        if sentence and result.status == MISSING:
            return Result(WRONG, name, line=line).adding(sentence)
        result = result.adding(sentence)
    return result


def failure_of(function: Function, error: BaseException) -> Result:
    program = function.program
    result = program.explain(error).result._replace(call=function.last_call)
    if function.game:
        result = result._replace(moves=function.game.moves(), case=function.game.case())
    elif function.case:
        result = result._replace(case=function.case)

    # If the function reads a global that only the main program gets right, it may be right too.
    unsure = (program.withheld.keys() & program.globals_read()) - program.globals_written()
    unsure -= {*function.defaults, *STEP_NAMED}
    if result.status == WRONG and unsure:
        cause = program.needs_main_program(min(unsure)).result
        return result._replace(status=UNKNOWN).adding(*cause.sentences)
    if result.status == UNKNOWN:
        return result
    return result.adding(next(slips_in(program.source, function.name), ""))


# ==== 25. summary =================================================================================
# The results of a whole program, and the sentences that sum them up.


class Report:
    def __init__(self) -> None:
        self.error: Result | None = None  # Why the file cannot be read or compiled.
        self.overview = Overview()
        self.results: dict[str, Result] = {}  # By the step's English name.

    def result(self, step: Step) -> Result:
        """A step's result. If it fails, it also says which of the steps that it uses fail."""
        result = self.results.get(step.name, Result(MISSING, step.local_name()))
        if result.status in (RIGHT, MISSING):
            return result
        for name in result.uses:
            used = self.results.get(name)
            if used and used.status != RIGHT:
                result = result.adding(
                    say(
                        f"Cette fonction utilise {used.function}, qui n'est pas encore juste : "
                        "commencez par là.",
                        f"This function uses {used.function}, which is not right yet: start there.",
                    )
                )
        return result

    def written(self) -> list[Result]:
        """The results of the steps that the program has, in the order of the exercises."""
        results = [self.result(step) for exercise in EXERCISES for step in steps_of(exercise)]
        return [result for result in results if result.status != MISSING]

    def all_pass(self) -> bool:
        written = self.written()
        return bool(written) and all(result.status == RIGHT for result in written)

    def exercises(self) -> list[str]:
        """The exercises that the program has begun. A step may also come from a neighbour."""
        begun = set(self.overview.exercises)
        for name, result in self.results.items():
            if result.status != MISSING:
                begun.add(STEP_NAMED[name].exercise)
        return [exercise for exercise in EXERCISES if exercise in begun]

    def steps_left(self, exercise: str) -> list[Step]:
        return [step for step in steps_of(exercise) if self.result(step).status != RIGHT]

    def right_count(self, exercise: str) -> int:
        return len(steps_of(exercise)) - len(self.steps_left(exercise))

    def count_sentence(self, exercise: str) -> str:
        right = self.right_count(exercise)
        total = len(steps_of(exercise))
        return say(
            f"{counted(right, 'étape juste', 'étapes justes')} sur {total}.",
            f"{right} of {total} steps right.",
        )

    def next_sentence(self, exercise: str) -> str:
        left = self.steps_left(exercise)
        if not left:
            return say(
                "Bravo ! Lancez maintenant votre programme, et jouez une partie.",
                "Well done! Now run your program, and play a game.",
            )
        result = self.result(left[0])
        if result.status == MISSING:
            return say(
                f"Prochaine étape : écrire {result.function}.",
                f"Next step: write {result.function}.",
            )
        return say(
            f"Prochaine étape : corriger {result.function}.",
            f"Next step: correct {result.function}.",
        )


# ==== 26. page ====================================================================================
# The three calls that the site's page makes. They need no thread or process, and return data.
#
# `docs/exercises.md` describes what they return.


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


# ==== 27. worker ==================================================================================
# The child process in which the command line runs a pupil's code, so that it can always end it.
#
# It writes one JSON list per line, as things happen:
#
#     ["alive"]
#     ["overview", [["phone"], ["Le correcteur n'a pas vérifié le programme principal."]]]
#     ["calling", "is_phone", ["stopped", "verif_tel", "verif_tel('12345678')", ...]]
#     ["result", "is_phone", ["right", "verif_tel", ...]]


WORKER_FLAG = "--worker"
MEMORY_LIMIT = 2 * 1024**3


class PipeObserver(Observer):
    def __init__(self) -> None:
        # The pipe is moved aside, so that nothing which the pupil's code prints can get into it.
        self.pipe = os.dup(1)
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.dup2(nowhere, 2)
        self.step = ""

    def send(self, *message: Any) -> None:
        try:
            os.write(self.pipe, b"\n" + json.dumps(message).encode() + b"\n")
        except OSError:  # The checker was stopped, and an endless loop must not outlive it.
            os._exit(1)

    def send_sign_of_life(self) -> None:
        self.send("alive")

    def before_call(self, unfinished: Result) -> None:
        self.send("calling", self.step, unfinished)

    def before_import(self) -> None:
        self.send("importing")


def limit_memory() -> None:
    with suppress(ImportError, ValueError, OSError):  # Not every system has such a limit.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))


def work(file: str, steps: list[str], limits: list[float], chosen: dict[str, Any]) -> NoReturn:
    """Checks some steps of one file."""
    vars(options).update(chosen)
    observer = PipeObserver()
    observer.send_sign_of_life()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C is not an error of the pupil's.
    limit_memory()
    os.chdir(os.path.dirname(file))
    sys.path.append(os.path.dirname(file))
    sys.argv[:] = [file]
    sys.dont_write_bytecode = True

    console = Console(Clock(Limits(*limits), observer))
    with console.installed():
        try:
            source = Source(file, read_code(Path(file)), is_main_file=True)
        except Problem as problem:
            observer.send("error", problem.result)
            os._exit(0)
        checked = steps_to_check(source)
        observer.send("overview", overview_of(source, checked))
        program = Program(source, console)
        for name in steps:
            observer.step = name
            step = STEP_NAMED[name]
            if step in checked:
                observer.send("result", name, check_step(program, step))
            else:
                observer.send("result", name, Result(MISSING, step.local_name()))
    os._exit(0)  # Do not wait for any thread that the pupil's code has left running.


# ==== 28. supervisor ==============================================================================
# Starts the worker processes, shares the time between them, and ends those that go silent.


LOADING_SECONDS = 30  # For Python to start, or to load a library, on a slow computer.


class CannotStart(Exception):
    """No worker could be started. This says nothing about the pupil's program."""


def worker_command() -> list[str]:
    if __package__:
        return [sys.executable, "-m", __package__, WORKER_FLAG]
    return [sys.executable, os.path.abspath(__file__), WORKER_FLAG]


def forward_lines(output: IO[bytes], lines: queue.SimpleQueue[bytes]) -> None:
    """Runs in a thread, since Windows cannot wait on a pipe for a limited time."""
    with output:
        for line in output:
            lines.put(line)
    lines.put(b"")


class WorkerRun:
    """One worker process, which adds what it finds to a report."""

    def __init__(self, report: Report, limits: Limits, deadline: float) -> None:
        self.report = report
        self.limits = limits
        self.deadline = deadline
        self.has_started = False
        self.has_read_the_file = False
        self.is_loading = True
        self.last_complaint = ""  # What Python printed, if it could not start the worker.
        self.unfinished: tuple[str, Result] | None = None

    def run(self, file: Path, steps: list[str]) -> None:
        if time.monotonic() >= self.deadline:
            return
        order = json.dumps([os.path.abspath(file), steps, self.limits, vars(options)])
        try:
            process = subprocess.Popen(
                [*worker_command(), order],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                env={**os.environ, "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
            )
        except OSError as error:
            raise CannotStart(str(error)) from None
        lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=forward_lines, args=(process.stdout, lines), daemon=True).start()
        try:
            why_it_ended = self.listen(lines)
        finally:
            process.kill()
            process.wait()

        is_past_deadline = time.monotonic() >= self.deadline
        if not self.has_started and not is_past_deadline:
            raise CannotStart(self.last_complaint)
        if self.unfinished:
            step, result = self.unfinished
            self.report.results[step] = result.adding(why_it_ended)
        elif not self.has_read_the_file and not self.report.results and not is_past_deadline:
            self.report.error = Result(UNKNOWN).adding(
                say("Python n'a pas réussi à lire ce fichier.", "Python could not read this file.")
            )

    def listen(self, lines: queue.SimpleQueue[bytes]) -> str:
        """Reads the worker's messages. Returns what to say of a call that it did not finish."""
        while time.monotonic() < self.deadline:
            patience = LOADING_SECONDS if self.is_loading else self.limits.silence
            try:
                line = lines.get(timeout=max(0, min(patience, self.deadline - time.monotonic())))
            except queue.Empty:
                if self.limits == HURRIED or time.monotonic() >= self.deadline:
                    break
                return say(
                    f"La fonction a été arrêtée après {patience:g} s sans réponse.",
                    f"The function was stopped after {patience:g} s with no answer.",
                )
            if not line:
                return say("Python s'est fermé pendant cet appel.", "Python quit during this call.")
            if line.strip():
                self.receive(line)
        return no_time_left()

    def receive(self, line: bytes) -> None:
        try:
            kind, *details = json.loads(line)
        except (ValueError, TypeError):
            self.last_complaint = line.decode(errors="replace").strip()
            return
        self.has_started = True
        if kind == "overview":
            self.report.overview = Overview(*details[0])
            self.has_read_the_file = True
        elif kind == "error":
            self.report.error = Result(*details[0])
            self.has_read_the_file = True
        elif kind == "calling":
            self.unfinished = (details[0], Result(*details[1]))
        elif kind == "result":
            self.report.results[details[0]] = Result(*details[1])
            self.unfinished = None
        self.is_loading = kind == "importing" or not self.has_read_the_file


def check_files(files: list[Path], seconds: float = math.inf) -> dict[Path, Report]:
    """A report for each file, within `seconds`."""
    deadline = time.monotonic() + seconds
    reports = {file: Report() for file in files}

    def steps_not_reached(file: Path) -> list[str]:
        report = reports[file]
        return (
            [] if report.error else [each.name for each in STEPS if each.name not in report.results]
        )

    def check_in_a_hurry(file: Path) -> None:
        WorkerRun(reports[file], HURRIED, deadline).run(file, steps_not_reached(file))

    def check_patiently(job: tuple[Path, str]) -> None:
        file, step = job
        WorkerRun(reports[file], PATIENT, deadline).run(file, [step])

    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        # A worker that has to be ended leaves its later steps for the next round.
        for _ in STEPS:
            list(pool.map(check_in_a_hurry, filter(steps_not_reached, files)))
        slow = [
            (file, step)
            for file in files
            for step, result in reports[file].results.items()
            if result.status == STOPPED
        ]
        # A function that was getting through its cases is likelier to end than one that was stuck.
        slow.sort(key=lambda job: -reports[job[0]].results[job[1]].calls)
        list(pool.map(check_patiently, slow))

    for file, report in reports.items():
        mark_out_of_time(report, steps_not_reached(file))
    return reports


def mark_out_of_time(report: Report, steps: list[str]) -> None:
    if not steps:
        return
    late = Result(STOPPED).adding(no_time_left())
    exercises = report.exercises()
    if not exercises:
        report.error = late
    for step in STEPS:
        if step.name in steps and step.exercise in exercises:
            report.results[step.name] = late._replace(function=step.local_name())


# ==== 29. hand_ins ================================================================================
# Finds the programs of a class, in a folder or in a zip as Moodle and Classroom make them.


# Every copy of the checker holds this, and is not a pupil's program.
CHECKER_TITLE = "Devinettes : le correcteur des exercices."
MOST_FILES = 2000
MOST_MEGABYTES = 100  # Of all the zips of a class, once they are unpacked.
UTF8_NAME_FLAG = 0x800  # Among the flags of a zip's member.
SYSTEM_NAMES = {"__pycache__", "__macosx", "thumbs.db", "desktop.ini"}
# Moodle writes "Lina Ben Ali_40213_assignsubmission_file_", as a folder or before a file's name.
MOODLE_MARK = re.compile(r"_\d+_assignsubmission_(?:file|onlinetext)_?/?")


class HandIn(NamedTuple):
    label: str  # Such as "Lina Ben Ali/telephone.py".
    file: Path
    is_program: bool


def code_or_nothing(file: Path) -> str:
    try:
        return read_code(file)
    except Problem:
        return ""


def may_be_code(file: Path) -> bool:
    """Programs also arrive under names such as `jeu`, `jeu.txt` and `jeu.py - Lina`."""
    if not file.is_file():
        return False
    if has_program_ending(file):
        return True
    has_loose_name = file.suffix.lower() in ("", ".txt") or ".py " in file.name.lower()
    return has_loose_name and file.stat().st_size <= 1_000_000


def is_checker(file: Path) -> bool:
    return may_be_code(file) and CHECKER_TITLE in code_or_nothing(file)


def is_program(file: Path) -> bool:
    if not may_be_code(file) or is_checker(file):
        return False
    return has_program_ending(file) or bool(re.search(r"(?m)^def \w+", code_or_nothing(file)))


def is_zip(file: Path) -> bool:
    return file.suffix.lower() == ".zip" and file.is_file()


def is_system_file(name: str) -> bool:
    return name.startswith(".") or name.lower() in SYSTEM_NAMES


def class_order(label: str) -> tuple[list[Any], str]:
    """Élyes comes before Farah, and 9 before 10."""
    parts = re.split(r"([0-9]+)", os.path.splitext(label)[0])
    return [int(part) if index % 2 else letters(part) for index, part in enumerate(parts)], label


def too_many_files(name: str) -> Problem:
    return Problem(
        say(
            f"{name} contient plus de {MOST_FILES} fichiers : vérifiez une classe à la fois.",
            f"{name} holds more than {MOST_FILES} files: check one class at a time.",
        )
    )


def files_under(folder: Path) -> list[Path]:
    """A folder of installed libraries, or a link to a folder, is listed but not entered."""
    found = []
    waiting = [folder]
    while waiting:
        for path in waiting.pop().iterdir():
            if is_system_file(path.name):
                continue
            can_enter = path.is_dir() and not path.is_symlink() and os.access(path, os.R_OK)
            # An empty folder is listed too, since it may be all that a pupil has handed in.
            if can_enter and not (path / "pyvenv.cfg").exists() and any(path.iterdir()):
                waiting.append(path)
            else:
                found.append(path)
            if len(found) > MOST_FILES:
                raise too_many_files(folder.name)
    return found


def names_under(folder: Path, prefix: str = "") -> dict[Path, str]:
    return {
        file: prefix + unicodedata.normalize("NFC", file.relative_to(folder).as_posix())
        for file in files_under(folder)
    }


@contextmanager
def class_work(path: Path) -> Iterator[list[HandIn]]:
    """What a folder or a zip holds. The files that were zipped last until the block ends."""
    with tempfile.TemporaryDirectory() as temporary:
        unpacker = Unpacker(temporary)
        folder = unpacker.unpack(path) if is_zip(path) else path
        names = {}
        for file, name in names_under(folder).items():
            inner_names = {}
            if is_zip(file):
                # A pupil's zip that cannot be opened is named as skipped, and the class goes on.
                with suppress(Problem):
                    inner_names = names_under(unpacker.unpack(file), prefix=f"{name}/")
            names.update(inner_names or {file: name})
        yield labelled(names)


def labelled(names: dict[Path, str]) -> list[HandIn]:
    short_names = {file: MOODLE_MARK.sub("/", name) for file, name in names.items()}
    uses = Counter(short_names.values())
    hand_ins = []
    for file, short_name in short_names.items():
        # Two pupils of one name are told apart by Moodle's numbers.
        label = short_name if uses[short_name] == 1 else names[file]
        hand_ins.append(HandIn(re.sub(r"[\0-\x1f]", " ", label), file, is_program(file)))
    return sorted(hand_ins, key=lambda hand_in: class_order(hand_in.label))


class Unpacker:
    """Unpacks zips in a temporary folder. The limits are on all of them together."""

    def __init__(self, temporary: str) -> None:
        self.temporary = temporary
        self.files_left = MOST_FILES
        self.bytes_left = MOST_MEGABYTES * 1_000_000

    def unpack(self, archive: Path) -> Path:
        folder = tempfile.mkdtemp(dir=self.temporary)
        try:
            with zipfile.ZipFile(archive) as contents:
                self.make_room(contents.infolist(), archive.name)
                extract_all(contents, folder)
        except Exception as error:  # Each kind of compression has errors of its own.
            raise Problem(
                say(
                    f"Impossible d'ouvrir {archive.name} : il est abîmé, ou protégé par un mot de "
                    "passe. Décompressez-le vous-même, puis vérifiez le dossier.",
                    f"{archive.name} cannot be opened: it is damaged, or has a password. Unzip it "
                    "yourself, and then check the folder.",
                )
            ) from error
        return Path(folder)

    def make_room(self, members: list[zipfile.ZipInfo], name: str) -> None:
        files = sum(not member.is_dir() for member in members)
        size = sum(member.file_size for member in members)
        if files > self.files_left or len(members) > 3 * self.files_left:
            raise too_many_files(name)
        if size > self.bytes_left:
            raise Problem(
                say(
                    f"{name} n'est pas ouvert : décompressé, il dépasse {MOST_MEGABYTES} Mo.",
                    f"Once unzipped, {name} is over {MOST_MEGABYTES} MB, so it was not opened.",
                )
            )
        self.files_left -= files
        self.bytes_left -= size


def extract_all(contents: zipfile.ZipFile, folder: str) -> None:
    seen: Counter[str] = Counter()
    for member in contents.infolist():
        # macOS writes names in UTF-8 without saying so, and Python then reads them as CP437.
        if not member.flag_bits & UTF8_NAME_FLAG:
            with suppress(UnicodeError):
                member.filename = member.filename.encode("cp437").decode("utf-8")
        # A zip can hold two files of one name, and the second must not replace the first.
        key = member.filename.lower()
        seen[key] += 1
        if seen[key] > 1 and not member.is_dir():
            path = PurePosixPath(member.filename)
            member.filename = str(path.with_name(f"({seen[key]}) {path.name}"))
        contents.extract(member, folder)  # This drops any ".." or drive from the member's path.


# ==== 30. printing ================================================================================
# The report on one program, as the command line prints it.


def status_label(status: str) -> str:
    return {
        MISSING: "",
        RIGHT: say("juste", "right"),
        WRONG: say("faux", "wrong"),
        STOPPED: say("arrêtée", "stopped"),
        UNKNOWN: say("sans verdict", "no verdict"),
    }[status]


def result_heading(result: Result) -> str:
    return f"[{status_label(result.status)}] {result.function}"


def result_lines(result: Result) -> list[str]:
    lines = [result.call] if result.call else []
    if result.expected:
        lines.append(say("attendu : ", "expected: ") + result.expected)
    if result.got:
        lines.append(say("obtenu  : ", "got:      ") + result.got)
    return [*lines, *result.sentences, *(f"  {move}" for move in result.moves)]


def quoted_line(file: Path, result: Result) -> list[str]:
    """The faulty line itself. In a notebook, its number alone would not lead to it."""
    if result.line is None:
        return []
    lines = code_or_nothing(file).split("\n")[result.line - 1 : result.line]
    return [f"  {result.line} | {line.strip()[:100]}" for line in lines if line.strip()]


def no_step_found() -> str:
    return say("Aucune étape à vérifier.", "There is no step to check.")


def exercise_count(report: Report, exercise: str) -> str:
    return exercise_title(exercise) + say(" : ", ": ") + report.count_sentence(exercise)


def report_on_file(file: Path) -> bool:
    """Prints the report, and returns whether all the steps that were found pass."""
    print(say(f"Vérification de {file.name}...", f"Checking {file.name}..."), flush=True)
    if is_notebook(file):
        print(
            say(
                "Les lignes sont comptées comme si les cellules de code étaient bout à bout.",
                "Lines are counted as if the code cells were joined end to end.",
            )
        )
    print()
    report = check_files([file])[file]
    if report.error:
        print(*result_lines(report.error), *quoted_line(file, report.error), sep="\n")
        return False
    for result in report.written():
        lines = [*result_lines(result), *quoted_line(file, result)]
        print(result_heading(result), *lines, sep="\n    ")
    if report.written():
        print()
    print_summary(report)
    return report.all_pass()


def print_summary(report: Report) -> None:
    for exercise in report.exercises():
        print(exercise_count(report, exercise))
        results = [report.result(step) for step in steps_of(exercise)]
        missing = [result.function for result in results if result.status == MISSING]
        if missing:
            print(say("Pas encore écrit :", "Not written yet:"), ", ".join(missing))
        print(report.next_sentence(exercise))
    if not report.exercises():
        print(
            no_step_found(),
            say(
                "Donnez à vos fonctions les noms de l'exercice :",
                "Give your functions the names that the exercise uses:",
            ),
        )
        for exercise in EXERCISES:
            names = ", ".join(step.local_name() for step in steps_of(exercise))
            print(f"    {exercise_title(exercise)}{say(' :', ':')} {names}")
    for note in report.overview.notes:
        print(note)


# ==== 31. class_table =============================================================================
# The report on a class: a printed line per program, and a table for a spreadsheet.


SECONDS_FOR_30_FILES = 50
TABLE_NAME = re.compile(r"(resultats|results)(-\d+)?\.csv")


def report_on_class(hand_ins: list[HandIn], table_folder: Path) -> bool:
    """Returns whether every program has at least one step, and all of those pass."""
    programs = [hand_in for hand_in in hand_ins if hand_in.is_program]
    seconds = SECONDS_FOR_30_FILES * max(1, len(programs) / 30)
    print(
        say(
            f"Programmes à vérifier : {len(programs)}, en {seconds:.0f} s au plus...",
            f"Programs to check: {len(programs)}, in {seconds:.0f} s at most...",
        ),
        flush=True,
    )
    reports = check_files([program.file for program in programs], seconds)
    width = max((len(program.label) for program in programs), default=0)
    for program in programs:
        print(f"{program.label:{width}} ", class_line(reports[program.file]))
    for hand_in in hand_ins:
        if not hand_in.is_program:
            print(say("Ignoré :", "Skipped:"), hand_in.label, f"({why_skipped(hand_in)})")
    if not programs:
        return False
    print(
        say(
            "Seules les étapes sont vérifiées, pas le programme principal ni les autres fonctions.",
            "Only the steps are checked, not the main programs or the other functions.",
        )
    )
    print(say("Tableau :", "Table:"), write_table(table_folder, table_rows(hand_ins, reports)))
    return all(report.all_pass() for report in reports.values())


def class_line(report: Report) -> str:
    if report.error:
        return " ".join(report.error.sentences)
    counts = [exercise_count(report, exercise) for exercise in report.exercises()]
    faults = [result_heading(result) for result in report.written() if result.status != RIGHT]
    return " ".join([*counts, *faults]) or no_step_found()


def why_skipped(hand_in: HandIn) -> str:
    if is_checker(hand_in.file):
        return say("c'est le correcteur", "this is the checker")
    if hand_in.file.suffix.lower() in (".zip", ".rar", ".7z"):
        return say("cette archive est à décompresser d'abord", "unpack this archive first")
    if hand_in.file.is_dir():
        return say("ce dossier ne contient pas de travail", "this folder holds no work")
    return say("ce n'est pas un programme Python", "this is not a Python program")


def table_rows(hand_ins: list[HandIn], reports: dict[Path, Report]) -> list[list[Any]]:
    headings = [say("fichier", "file"), say("justes", "right"), say("écrites", "written")]
    headings += [say("étapes", "steps"), *(step.local_name() for step in STEPS)]
    headings += [say("victoires sur 100", "wins in 100")]
    headings += [say("questions au pire", "questions at worst")]
    headings += [say("premier problème", "first problem"), say("remarques", "notes")]
    rows: list[list[Any]] = [headings]
    folders_with_a_program = {file.parent for file in reports}
    for hand_in in hand_ins:
        if hand_in.is_program:
            rows.append([hand_in.label, *program_cells(reports[hand_in.file])])
            continue
        # A pupil who has handed in only a document must not look absent.
        is_beside_program = "/" in hand_in.label and hand_in.file.parent in folders_with_a_program
        is_teachers = TABLE_NAME.fullmatch(hand_in.file.name) or is_checker(hand_in.file)
        if not is_beside_program and not is_teachers:
            note = say("Ignoré : ", "Skipped: ") + why_skipped(hand_in)
            rows.append([hand_in.label, *[None] * (len(headings) - 2), note])
    return rows


def program_cells(report: Report) -> list[Any]:
    written = report.written()
    faults: list[Result] = [report.error] if report.error else []
    faults += [result for result in written if result.status != RIGHT]
    results = {step.name: report.result(step) for step in STEPS}
    return [
        sum(result.status == RIGHT for result in written),
        len(written),
        sum(len(steps_of(exercise)) for exercise in report.exercises()),
        *(status_label(result.status) for result in results.values()),
        results["choose"].figure,
        results["find"].figure,
        " | ".join(line.strip() for line in result_lines(faults[0])) if faults else "",
        " ".join(report.overview.notes),
    ]


def as_text(cell: Any) -> Any:
    """Keeps a spreadsheet from reading `=1+1.py` as a formula, or `007` and `4-2` as numbers."""
    if not isinstance(cell, str):
        return cell
    text = unicodedata.normalize("NFKC", cell)
    is_formula = re.match(r"\s*[-=+@]", text)
    is_number = re.fullmatch(r"[\d\s.,:/%eE+-]+", text)
    return f"'{cell}" if is_formula or is_number else cell


def write_table(folder: Path, rows: list[list[Any]]) -> Path:
    """Writes a new file each time, since the last one may be open or hold the teacher's notes."""
    stem = say("resultats", "results")
    path = folder / f"{stem}.csv"
    numbers = itertools.count(2)
    while path.exists():
        path = folder / f"{stem}-{next(numbers)}.csv"
    with path.open("x", encoding="utf-8-sig", errors="replace", newline="") as output:
        writer = csv.writer(output, delimiter=say(";", ","), quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([as_text(cell) for cell in row] for row in rows)
    return path


# ==== 32. command =================================================================================
# The command line, and what happens after F5 in Thonny or a double click.


OLDEST_PYTHON = (3, 8)


def is_named_in_english(files: list[Path]) -> bool:
    """Whether these programs define or import more steps in English than in French."""
    names: Counter[str] = Counter()
    for file in files:
        code = code_or_nothing(file)
        for match in re.finditer(r"\bdef\s+\w+|\bimport\s+[\w, ]+|\b\w+ *= *lambda\b", code):
            names.update(re.findall(r"\w+", match[0]))
    english = sum(names[step.name] for step in STEPS)
    french = sum(names[step.french_name] for step in STEPS)
    return english > french


def check_class(path: Path) -> bool:
    with class_work(path) as hand_ins:
        programs = [hand_in.file for hand_in in hand_ins if hand_in.is_program]
        options.english = is_named_in_english(programs)
        if not programs:
            print(no_program_in(path))
        table_folder = path if path.is_dir() else path.parent
        return bool(hand_ins) and report_on_class(hand_ins, table_folder)


def no_program_in(path: Path) -> str:
    return f"Aucun programme Python dans / No Python program in: {path}"


def check_path(path: Path) -> bool:
    if not path.exists():
        print(f"Fichier introuvable / No such file: {path}")
        return False
    if path.is_dir() or is_zip(path):
        return check_class(path)
    options.english = is_named_in_english([path])
    return report_on_file(path)


def ask_which(folder: Path) -> Path:
    """Asks which program or zip of the checker's folder to check."""
    paths = [path for path in folder.iterdir() if not is_system_file(path.name)]
    files = [path for path in paths if is_program(path) or is_zip(path)]
    if not files and not any(path.is_dir() for path in paths):
        raise Problem(
            no_program_in(folder),
            "Enregistrez votre programme dans le même dossier que checker.py.",
            "Save your program in the same folder as checker.py.",
        )
    files.sort(key=lambda file: class_order(file.name))
    options.english = is_named_in_english([file for file in files if not is_zip(file)])
    for number, file in enumerate(files, 1):
        print(f"{number:3}  {file.name}")
    print(
        "  0 ",
        say("tout le dossier, avec ses sous-dossiers", "the whole folder and its subfolders"),
    )

    choices = {name.lower(): file for file in files for name in (file.stem, file.name)}
    choices.update({str(number): path for number, path in enumerate([folder, *files])})
    if len(files) == 1:
        choices[""] = files[0]
    while True:
        answer = input(say("Numéro du fichier à vérifier : ", "Number of the file to check: "))
        answer = answer.strip(' "')
        if answer.lower() in choices:
            return choices[answer.lower()]
        if answer and os.path.exists(folder / answer):
            return folder / answer
        print(
            say(f"Tapez un nombre de 0 à {len(files)}.", f"Type a number from 0 to {len(files)}.")
        )


def require_a_way_to_run() -> None:
    """These are said in both languages, since no program has been read yet."""
    if sys.version_info < OLDEST_PYTHON:
        version = f"{sys.version_info[0]}.{sys.version_info[1]}"
        raise Problem(
            f"Ce Python ({version}) est trop ancien : installez Thonny 4, ou Python 3.8 au moins.",
            f"This Python ({version}) is too old: install Thonny 4, or Python 3.8 or later.",
        )
    # Thonny runs a tab that has never been saved, but the workers are started from the file.
    if not os.path.isfile(globals().get("__file__", "")):
        raise Problem(
            "Enregistrez d'abord ce fichier sous le nom checker.py, à côté de votre programme.",
            "Save this file first, under the name checker.py, beside your program.",
        )


def run_checker(path: Path | None) -> bool:
    """Returns whether a step was found, and all that were found pass."""
    try:
        require_a_way_to_run()
        return check_path(path or ask_which(Path(__file__).resolve().parent))
    except Problem as problem:
        print(*problem.result.sentences, sep="\n")
    except CannotStart as error:
        print(
            say(
                "Le correcteur n'a pas pu lancer Python, et n'a donc rien vérifié. Cela ne vient "
                "pas de votre programme.",
                "The checker could not start Python, so it has checked nothing. Your program is "
                "not the cause.",
            ),
            error,
            sep="\n",
        )
    except (KeyboardInterrupt, EOFError):
        print()
    except OSError as error:
        print(say("Impossible de continuer :", "Cannot go on:"), error)
    return False


def window_will_close() -> bool:
    """After a double click on Windows, it does. Thonny and IDLE have a keyboard of their own."""
    return sys.platform == "win32" and isinstance(sys.stdin, io.TextIOWrapper)


def main(arguments: list[str]) -> int:
    """Returns the exit status."""
    if arguments[:1] == [WORKER_FLAG]:
        work(*json.loads(arguments[1]))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # An old console lacks some letters.
    parser = argparse.ArgumentParser(description=f"{CHECKER_TITLE} / The checker of the exercises.")
    parser.add_argument(
        "path", nargs="?", type=Path, help="programme, dossier ou zip / program, folder or zip"
    )
    parser.add_argument("--rule", choices=RULES, default="bac", help="counted: Motus / Wordle")
    chosen = parser.parse_args(arguments)
    options.rule = chosen.rule

    has_passed = run_checker(chosen.path)
    if chosen.path:
        return 0 if has_passed else 1
    if window_will_close():
        with suppress(KeyboardInterrupt, EOFError):
            input(say("\nAppuyez sur Entrée pour fermer.", "\nPress Enter to close."))
    return 0  # Thonny would show any other status as a crash.


# ==== 33. __main__ ================================================================================
# Starts the command line.


if __name__ == "__main__":
    exit_status = main(sys.argv[1:])
    if exit_status != 0:  # Thonny reports any call of `exit`, even with a status of 0.
        sys.exit(exit_status)
