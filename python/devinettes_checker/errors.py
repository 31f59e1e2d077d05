"""Python's errors, in words that a beginner understands."""

from __future__ import annotations

import os
import re

from .results import Problem
from .words import say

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
