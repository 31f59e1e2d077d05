"""Each step of the campaign, on right programs and on the usual mistakes."""

import pytest
from judging import changed, judge, told
from programs import ACHETER, CAMPAIGN, ENREGISTRER

PENALTY = "def apres_malus(n_max): return "
BY_GLOBAL_ROUNDS = changed(CAMPAIGN, "gagnees, manches", "gagnees").replace("manches", "N_MANCHES")
SORT = "key=lambda paire: paire[1], reverse=True"

RIGHT = [
    ("tentatives", CAMPAIGN),
    ("tentatives", "ESSAIS = {1: 8, 2: 6, 3: 4}\ndef tentatives(n): return ESSAIS[n]"),
    ("tentatives", "def tentatives(n): return [8, 6, 4][int(n) - 1]"),
    ("score_victoire", CAMPAIGN),
    ("score_victoire", "N_MAX = 100\ndef score_victoire(r): return r * N_MAX"),
    ("score_victoire", "def score_victoire(r, n=100): return sum(n for _ in range(r))"),
    ("score_defaite", CAMPAIGN),
    ("score_defaite", "from math import fabs\ndef score_defaite(m, d, n): return n - fabs(m - d)"),
    ("score_defaite", "def score_defaite(m, d): return n_max - max(m, d) + min(m, d)"),
    ("resultat", CAMPAIGN),
    ("resultat", changed(CAMPAIGN, "Victoire", "victory!").replace("Égalité", "EGALITE")),
    ("resultat", "N_MANCHES = 4" + BY_GLOBAL_ROUNDS),
    ("resultat", "N_MANCHES = int(input())" + BY_GLOBAL_ROUNDS),
    ("resultat", "nb_manches = 4" + BY_GLOBAL_ROUNDS.replace("N_MANCHES", "nb_manches")),
    ("apres_malus", PENALTY + "n_max + n_max // 5"),
    ("apres_malus", PENALTY + "int(n_max * 1.2)"),
    ("apres_malus", "from math import floor\n" + PENALTY + "floor(n_max * 6 / 5)"),
    ("acheter", ACHETER),
    ("acheter", changed(ACHETER, "return score, n_max, vies", "return [score, n_max, vies]")),
    ("acheter", changed(ACHETER, "n_max + n_max // 2", "int(1.5 * n_max)")),
    ("enregistrer", ENREGISTRER),
    ("enregistrer", changed(ENREGISTRER, "except FileNotFoundError", "except")),
    (
        "enregistrer",
        """
        import json
        from pathlib import Path
        def enregistrer(fichier, nom, score):
            chemin = Path(fichier)
            tout = json.loads(chemin.read_text("utf-8")) if chemin.exists() else {"scores": []}
            tout["scores"].append({"nom": nom, "points": score})
            chemin.write_text(json.dumps(tout, ensure_ascii=False, indent=2), "utf-8")
            tries = sorted(tout["scores"], key=lambda ligne: -ligne["points"])
            return [(ligne["nom"], ligne["points"]) for ligne in tries[:3]]
        """,
    ),
]

WRONG = [
    ("tentatives", changed(CAMPAIGN, "10 - 2 * niveau", "9 - niveau"), ["(2)", "attendu 6"]),
    ("tentatives", "def tentatives(n): return {'1': 8, '2': 6, '3': 4}[n]", ["non le texte '1'"]),
    ("tentatives", "def tentatives(n):\n if n == 'facile': return 8", ["non le texte 'facile'"]),
    ("tentatives", "def tentatives(n): return [8, 6, 4][n]", ["tentatives(1)", "obtenu 6"]),
    ("tentatives", "def tentatives(n): return str(10 - 2 * n)", ["renvoie une chaîne"]),
    ("score_victoire", "def score_victoire(r): return r * 100", ["N_MAX = 120", "pas compte"]),
    ("score_victoire", "def score_victoire(r, n): return (r + 1) * n", ["il en reste 1"]),
    ("score_defaite", changed(CAMPAIGN, "abs(", "("), ["(2, 64, 100)", "est de 62"]),
    ("score_defaite", changed(CAMPAIGN, "n_max - abs", "abs"), ["se retire de 100"]),
    ("resultat", changed(CAMPAIGN, "manches / 2", "manches // 2"), ["1 sur 3, c'est moins de"]),
    ("resultat", changed(CAMPAIGN, "gagnees >", "gagnees >="), ["2 sur 4, c'est exactement"]),
    ("resultat", changed(BY_GLOBAL_ROUNDS, "N_MANCHES / 2", "2"), ["pas compte de N_MANCHES"]),
    ("apres_malus", PENALTY + "n_max + n_max / 5", ["obtenu 120.0", "nombre entier", "//"]),
    ("apres_malus", PENALTY + "round(n_max * 1.2)", ["(144)", "arrondi vers le bas"]),
    ("apres_malus", PENALTY + "n_max // 5", ["attendu 120", "augmente"]),
    ("apres_malus", "def apres_malus(n_max): n_max += n_max // 5", ["il manque un return"]),
    ("acheter", changed(ACHETER, ">=", ">"), ["égal au prix suffit"]),
    ("acheter", changed(ACHETER, "if score >= 10 * n_max", "if True"), ["pas assez de points"]),
    ("acheter", changed(ACHETER, "// 4", "/ 4"), ["nombre entier"]),
    ("acheter", changed(ACHETER, "// 2", "/ 2"), ["coûte 112 points"]),
    ("acheter", changed(ACHETER, "choix == 1", "choix == '1'"), ["non le texte '1'"]),
    ("acheter", changed(ACHETER, "elif choix == 2", "else"), ["n'achète rien"]),
    ("acheter", changed(ACHETER, "vies += 1", "vies = 1"), ["attendu (250, 100, 3)"]),
    ("acheter", changed(ACHETER, "return score, n_max", "return n_max, score"), ["cet ordre"]),
    (
        "acheter",
        changed(ACHETER, "score -= 10 * n_max", "score -= 10 * (n_max - n_max // 4)"),
        ["coûte 1000 points"],
    ),
    ("enregistrer", changed(ENREGISTRER, "FileNotFoundError", "KeyError"), ["n'existe pas encore"]),
    ("enregistrer", changed(ENREGISTRER, '"w"', '"a"'), ['mode "a"']),
    ("enregistrer", changed(ENREGISTRER, "open(fichier)", 'open(fichier, "w+")'), ['mode "w"']),
    ("enregistrer", changed(ENREGISTRER, "[:3]", ""), ["que trois scores"]),
    ("enregistrer", changed(ENREGISTRER, ", reverse=True", ""), ["du plus grand au plus petit"]),
    ("enregistrer", changed(ENREGISTRER, "paire[1]", "paire[::-1]"), ["le plus ancien"]),
    ("enregistrer", changed(ENREGISTRER, "paire[1]", "str(paire[1])"), ["du plus grand"]),
    ("enregistrer", changed(ENREGISTRER, "return scores", "return dict(scores)"), ["paires"]),
    ("enregistrer", changed(ENREGISTRER, "open(fichier", "open('scores.json'"), ["pas écrit le"]),
    ("enregistrer", changed(ENREGISTRER, "json.dump(scores, f)", "f.write(str(scores))"), ["JSON"]),
    ("enregistrer", changed(ENREGISTRER, "json.load(f)", "[]"), ["précédents sont perdus"]),
    (
        "enregistrer",
        changed(ENREGISTRER, "scores[:3]", "list(dict(scores).items())[:3]"),
        ["plusieurs scores"],
    ),
    (
        "enregistrer",
        "import json\nscores = []\ndef enregistrer(fichier, nom, score):\n"
        f" scores.append((nom, score))\n scores.sort({SORT})\n"
        " with open(fichier, 'w') as f: json.dump(scores, f)\n return scores[:3]",
        ["a été relancé"],
    ),
]


@pytest.mark.parametrize(("step", "program"), RIGHT)
def test_a_right_program_passes(step, program):
    result = judge(step, program)
    assert result["result"] == "right", told(result)


@pytest.mark.parametrize(("step", "program", "said"), WRONG)
def test_a_mistake_is_told_its_cause(step, program, said):
    result = judge(step, program)
    assert result["result"] == "wrong"
    assert [part for part in said if part not in told(result)] == [], told(result)


def test_a_global_that_is_worked_out_from_the_rounds_gets_no_verdict():
    program = "N_MANCHES = 4\nMOITIE = N_MANCHES / 2\n"
    program += changed(BY_GLOBAL_ROUNDS, "N_MANCHES / 2", "MOITIE")
    assert judge("resultat", program)["result"] == "unknown"


def test_a_pupil_s_real_scores_are_left_alone(check, write):
    scores = write("scores.json", '[["Lina", 9000]]')
    check(changed(ENREGISTRER, "open(fichier", "open('scores.json'"))
    assert scores.read_text() == '[["Lina", 9000]]'
