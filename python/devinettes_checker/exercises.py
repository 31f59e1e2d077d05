"""The three exercises, and the names of their seventeen steps."""

from __future__ import annotations

from typing import NamedTuple

from .words import options, say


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
