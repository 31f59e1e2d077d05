"""Each step of the mystery number, on right programs and on the usual mistakes."""

import pytest
from judging import changed, judge, told
from programs import COMPARER, DEVINER, JOUER_MYSTERE, TRICHE

BY_TRYING_ALL = """
def triche(mini, maxi, reponses):
    for n in range(mini, maxi + 1):
        if all((n > essai) - (n < essai) == reponse for essai, reponse in reponses):
            return False
    return True
"""

RIGHT = [
    ("comparer", COMPARER),
    ("comparer", "comparer = lambda s, e: (s > e) - (s < e)"),
    ("comparer", "from numpy import sign\ndef comparer(s, e): return sign(s - e)"),
    ("jouer_mystere", JOUER_MYSTERE),
    (
        "jouer_mystere",
        "def jouer_mystere(s, limite):\n e, n = 0, 0\n while e != s and n < limite:\n"
        "  e, n = int(input()), n + 1\n return n if e == s else 0",
    ),
    (
        "jouer_mystere",
        "def jouer_mystere(s, limite):\n n = 0\n while True:\n  try: e = int(input())\n"
        "  except: continue\n  if not 1 <= e <= 100: continue\n  n += 1\n"
        "  if e == s: return n\n  if n == limite: return 0",
    ),
    ("deviner", DEVINER),
    ("deviner", changed(DEVINER, "(mini + maxi) // 2", "round((mini + maxi) / 2)")),
    ("deviner", changed(DEVINER, "while True", "while mini < maxi") + "    return mini"),
    (
        "deviner",
        "def deviner(a, b, demander):\n m = (a + b) // 2\n r = demander(m)\n if r == 0: return m\n"
        " return deviner(m + 1, b, demander) if r > 0 else deviner(a, m - 1, demander)",
    ),
    ("triche", TRICHE),
    ("triche", BY_TRYING_ALL),
    (
        "triche",
        "def triche(a, b, reponses):\n restent = set(range(a, b + 1))\n while reponses:\n"
        "  e, r = reponses.pop()\n  restent = {n for n in restent if (n > e) - (n < e) == r}\n"
        " return not restent",
    ),
]

WRONG = [
    ("comparer", changed(COMPARER, "return -1", "return 2"), ["comparer(1, 2)", "attendu -1"]),
    ("comparer", changed(COMPARER, "(secret, essai)", "(essai, secret)"), ["plus petit que 2"]),
    ("comparer", changed(COMPARER, "secret >", "secret >="), ["comparer(1, 1)", "secret est 1"]),
    ("comparer", changed(COMPARER, "return 0", "return '0'"), ["renvoie une chaîne"]),
    ("comparer", "def comparer(s, e): print('Plus grand')", ["affiche, mais ne renvoie rien"]),
    ("comparer", "def comparer(s, e): return s - e", ["comparer(1, 3)", "obtenu -2"]),
    ("jouer_mystere", changed(JOUER_MYSTERE, "< limite", "<= limite"), ["de trop", "3 essais sur"]),
    ("jouer_mystere", changed(JOUER_MYSTERE, "< limite", "< 10"), ["de trop", "est perdue"]),
    ("jouer_mystere", changed(JOUER_MYSTERE, "coups = 0", "coups = 1"), ["attendu 1", "obtenu 2"]),
    ("jouer_mystere", changed(JOUER_MYSTERE, "int(input", "(input"), ["renvoie une chaîne"]),
    ("jouer_mystere", changed(JOUER_MYSTERE, 'print("Raté")', "return 0"), ["trop tôt"]),
    ("jouer_mystere", changed(JOUER_MYSTERE, "return coups", "break"), ["trouvé à l'essai 1"]),
    ("jouer_mystere", changed(JOUER_MYSTERE, "return coups", "exit()"), ["quitte le programme"]),
    ("jouer_mystere", "def jouer_mystere(s, n): return input() < s", ["str() ou int()"]),
    (
        "deviner",
        changed(DEVINER, "milieu + 1", "milieu"),
        ["deviner(1, 2, demander), quand le secret est 2", "Elle redemande 1"],
    ),
    ("deviner", changed(DEVINER, "// 2", "/ 2"), ["1.5, qui n'est pas un nombre entier", "//"]),
    ("deviner", changed(DEVINER, "(mini + maxi) // 2", "mini"), ["100 questions au pire", "peu"]),
    ("deviner", changed(DEVINER, "reponse == 1", "reponse == -1"), ["1 veut dire que le secret"]),
    ("deviner", changed(DEVINER, "while True", "while mini < maxi"), ["2 est encore possible"]),
    ("deviner", changed(DEVINER, "reponse == 1", "demander(milieu) == 1"), ["deux fois de suite"]),
    (
        "deviner",
        changed(DEVINER, "    while True", "    mini, maxi = 1, 100\n    while True"),
        ["n'est pas dans l'intervalle"],
    ),
    ("deviner", changed(DEVINER, "demander(milieu)", "int(input())"), ["Retirez input()"]),
    ("deviner", "def deviner(a, b, demander): return (a + b) // 2", ["aucune question"]),
    ("triche", changed(TRICHE, "mini > maxi", "mini >= maxi"), ["il peut penser à 51"]),
    ("triche", changed(TRICHE, "mini > maxi", "mini <= maxi"), ["n'a pas triché"]),
    ("triche", changed(TRICHE, "essai + reponse", "essai"), ["[(50, 1), (51, -1)]", "a triché"]),
    ("triche", changed(TRICHE, "max(mini, essai + reponse)", "essai + reponse"), ["a triché"]),
    ("triche", changed(TRICHE, "= 0:", " 0:"), ["(40, 0)"]),
    ("triche", changed(BY_TRYING_ALL, "maxi + 1", "maxi"), ["il peut penser à 100"]),
    ("triche", changed(BY_TRYING_ALL, "return False", "return"), ["il manque un return"]),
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


def test_a_search_is_shown_beside_the_best_with_its_worst_game():
    result = judge("deviner", DEVINER)
    assert "7 questions au pire, et 5,8 en moyenne" in told(result)
    assert "possible est 7 au pire, et 5,8 en moyenne." in told(result)
    assert [number for number, _ in result["case"]["questions"]] == [50, 25, 12, 6, 3, 1, 2]
