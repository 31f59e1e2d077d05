"""The step `enregistrer`, which keeps the best scores in a JSON file."""

from __future__ import annotations

import json
import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Iterator

from .errors import error_meaning
from .function import Function
from .results import Problem
from .words import say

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
