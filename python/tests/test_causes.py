"""Mistakes whose failing case does not show their cause, and what the pupil is told of it."""

import pytest
from judging import PYTHON, changed, judge, told
from programs import DEVINER, JOUER_MYSTERE, JOUER_TEL, NOTER, SAISIE

VERIFY = "def verif_tel(ch):\n "
DRAW = "from random import *\ndef proposer_numero(): return "
SAVE = """import json, os
def best(scores): return sorted(scores, key=lambda pair: -pair[1])[:3]
def enregistrer(fichier, nom, score):
 scores = json.load(open(fichier)) if os.path.exists(fichier) else []
 """

CAUSES = [
    ("verif_tel", VERIFY + "return bool(len(ch) == 8 and ch.isdigit)", "2, sans ses parenthèses"),
    ("verif_tel", VERIFY + "for c in ch:\n  return c.isdigit()", "2, cette boucle ne fait jamais"),
    ("verif_tel", VERIFY + "return Long(ch) == 8", "dans un algorithme"),
    (
        "verif_tel",
        VERIFY + "try: int(ch)\n except ValueError: return False\n return len(ch) == 8",
        "int() accepte aussi",
    ),
    ("saisie", changed(SAISIE, "        p = input", "        input"), "p, qui ne change jamais"),
    (
        "saisie",
        "def saisie():\n p = input()\n if len(p) == 8: return p\n saisie()",
        "ligne 4, saisie s'appelle elle-même",
    ),
    ("proposer_numero", DRAW + "''.join(str(randint(0, 10)) for _ in range(8))", "donner 10"),
    ("proposer_numero", DRAW + "str(randint(0, 99999999))", "perd ses 0"),
    ("proposer_numero", DRAW + "TEL\nTEL = f'{randrange(10**8):08}'", "Chaque appel renvoie"),
    ("proposer_numero", DRAW + "random()\nfrom numpy import *", "celui d'un module"),
    (
        "proposer_numero",
        "import random, time\ndef proposer_numero():\n random.seed(int(time.time()))\n"
        " return f'{random.randrange(10**8):08}'",
        "à chaque appel, seed()",
    ),
    ("noter", changed(NOTER, "    return g", "        return g"), "jamais de deuxième tour"),
    (
        "jouer_tel",
        changed(JOUER_TEL, "def jouer_tel(tel):", "def jouer_tel(tel):\n    tel = '0' * 8"),
        "le paramètre tel est remplacée",
    ),
    ("choisir", "def choisir(essais): return essais[-1][0]", "la liste est vide"),
    ("comparer", "def comparer(s, e): return 0 if s is e else 2 * (s > e) - 1", "is ne compare"),
    ("deviner", changed(DEVINER, "(mini + maxi)", "mini + maxi"), "division avant l'addition"),
    ("tentatives", "def tentatives(n):\n if n == 1 or 2: return 8", "or 2 est toujours vrai"),
    ("enregistrer", "def enregistrer(f, n, s): return [(n, s)].sort()", "sort() modifie la liste"),
    (
        "enregistrer",
        SAVE + "scores = best(scores + [[nom, score]])\n"
        " with open(fichier, 'r+' if scores[1:] else 'w') as f: json.dump(scores, f)\n"
        " return scores",
        "du texte en trop",
    ),
    (
        "enregistrer",
        SAVE + "scores = best([s for s in scores if s[1] != score] + [[nom, score]])\n"
        " with open(fichier, 'w') as f: json.dump(scores, f)\n return scores",
        "le même score",
    ),
]

# Each is right at its first call, and leaves in a global what spoils the next.
SPOILED = {
    "saisie": "x = ''\ndef saisie():\n global x\n"
    " while not (len(x) == 8 and x.isdigit()): x = input()\n return x",
    "proposer_numero": "from random import randint\nx = ''\ndef proposer_numero():\n global x\n"
    " for i in range(8): x += str(randint(0, 9))\n return x",
    "triche": "x = False\ndef triche(a, b, rs):\n global x\n if not any(all((n > e) - (n < e) == r"
    " for e, r in rs) for n in range(a, b + 1)): x = True\n return x",
    "score_victoire": "x = 0\ndef score_victoire(r, n):\n global x\n x += r * n\n return x",
}


@pytest.mark.parametrize(("step", "program", "cause"), CAUSES)
def test_the_cause_is_named(step, program, cause):
    result = judge(step, program)
    assert result["result"] == "wrong"
    assert cause in told(result)


@pytest.mark.parametrize(
    "line",
    [
        "return all(map(str.isdigit, ch))",
        "return ch is not None or type(ch) is str",
        "ch = ch.strip(); return True",
        "while ch:\n  if ch[0] == '1': ch = ch[1:]; continue\n  return True",
    ],
)
def test_sound_code_in_a_wrong_function_is_not_blamed(line):
    result = judge("verif_tel", VERIFY + line)
    assert result["result"] == "wrong"
    assert "À la ligne" not in told(result)


@pytest.mark.parametrize(("step", "program"), SPOILED.items())
def test_one_call_must_not_spoil_the_next(step, program):
    # A local variable of the same name, in another function, clears nothing.
    result = judge(step, program + "\ndef autre():\n x = 0")
    assert result["result"] == "wrong"
    assert "rangé dans x reste d'un appel à l'autre" in told(result)


def test_a_global_that_the_program_clears_spoils_nothing():
    program = SPOILED["saisie"] + "\nwhile True:\n print(saisie())\n x = ''"
    assert judge("saisie", program)["result"] == "right"


def test_a_search_that_stops_early_is_not_told_to_add_a_return():
    program = changed(DEVINER, "while True", "while mini <= maxi")
    said = told(judge("deviner", changed(program, "reponse == 1", "reponse == -1")))
    assert "1, veut dire que le secret est plus grand" in said
    assert "return" not in said


def test_a_game_that_works_only_from_1_to_100_is_told_so():
    from_zero = (
        "def jouer_mystere(s, limite):\n e = n = 0\n while e != s and n < limite:\n"
        "  e = int(input())\n  n += 1\n return n if e == s else 0"
    )
    result = judge("jouer_mystere", from_zero)
    assert result["result"] == "right"
    assert "quand le secret est 0" in told(result)
    assert judge("jouer_mystere", JOUER_MYSTERE)["sentences"] == []


def test_the_starter_s_main_program_hides_no_spoiled_call():
    starter = (PYTHON / "starters/campagne.py").read_text(encoding="utf-8")
    header = "def score_victoire(restantes, n_max):\n"
    body = "    global score\n    score += restantes * n_max\n    return score\n"
    program = changed(starter, header, f"score = 0\n{header}{body}")
    assert "rangé dans score" in told(judge("score_victoire", program))
