"""The command line, and what happens after F5 in Thonny or a double click."""

from __future__ import annotations

import argparse
import io
import json
import os
import re
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

from .class_table import report_on_class
from .exercises import STEPS
from .hand_ins import (
    CHECKER_TITLE,
    class_order,
    class_work,
    code_or_nothing,
    is_program,
    is_system_file,
    is_zip,
)
from .printing import report_on_file
from .results import Problem
from .rules import RULES
from .supervisor import CannotStart
from .words import options, say
from .worker import WORKER_FLAG, work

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
