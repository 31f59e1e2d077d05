"""Each step of the phone exercise, on right programs and on the usual mistakes."""

import csv

import pytest
from judging import PYTHON, changed, judge, told
from programs import CHOISIR, JOUER_TEL, NOTER, NOTER_COUNTED, PHONE, SAISIE

import checker

VERIFY = "def verif_tel(ch): return "
DRAW = "from random import *\ndef proposer_numero(): return "
FAIR_DRAW = DRAW + "''.join(choices('0123456789', k=8))"
VALID = "len(p) == 8 and p.isdigit()"

RIGHT = [
    ("verif_tel", PHONE),
    ("verif_tel", "import re\n" + VERIFY + "bool(re.fullmatch('[0-9]{8}', ch))"),
    ("verif_tel", VERIFY + "len(ch) == 8 and all('0' <= c <= '9' for c in ch)"),
    ("verif_tel", VERIFY + "1 if len(ch) == 8 and ch.isnumeric() else 0"),
    ("saisie", SAISIE),
    ("saisie", f"def saisie():\n p = input().strip()\n return p if {VALID} else saisie()"),
    ("saisie", f"def saisie(q='?'):\n while True:\n  p = input(q)\n  if {VALID}: return p"),
    ("saisie", f"def saisie():\n global p\n p = ''\n while not ({VALID}): p = input()\n return p"),
    (
        "saisie",
        f"def saisie():\n while 1:\n  try:\n   p = input()\n   assert {VALID}\n   return p\n"
        "  except: print('Non')",
    ),
    ("proposer_numero", PHONE),
    ("proposer_numero", FAIR_DRAW),
    ("proposer_numero", DRAW + "str(randint(0, 99999999)).zfill(8)"),
    ("proposer_numero", FAIR_DRAW + "\nseed()"),
    ("proposer_numero", FAIR_DRAW + "\nimport time\nseed(int(time.time()))"),
    ("proposer_numero", "import secrets\n" + DRAW + "f'{secrets.randbelow(10**8):08}'"),
    ("proposer_numero", "import numpy\n" + DRAW + "'%08d' % numpy.random.randint(10**8)"),
    ("noter", NOTER),
    ("noter", PHONE),
    ("noter", "def noter(t, p): return [1 if a == b else 2 * (b in t) for a, b in zip(t, p)]"),
    ("jouer_tel", JOUER_TEL),
    (
        "jouer_tel",
        f"def jouer_tel(tel):\n n = 0\n while n < 6:\n  p = input()\n  if not ({VALID}): continue\n"
        "  n += 1\n  if p == tel: return n\n return 0",
    ),
    (
        "jouer_tel",
        SAISIE + "def jouer_tel(tel, n=1):\n if n > 6: return 0\n"
        " return n if saisie() == tel else jouer_tel(tel, n + 1)",
    ),
    (
        "jouer_tel",
        PHONE + SAISIE + "def jouer_tel(tel):\n for n in range(1, 7):\n  noter(tel, saisie(), G)\n"
        "  if all(G == 1): return n\n return 0",
    ),
    ("choisir", CHOISIR),
    (
        "choisir",
        """
        from random import choice
        def choisir(essais):
            p = ""
            for i in range(8):
                bons = [e[i] for e, m in essais if m[i] == "1"]
                exclus = [e[j] for e, m in essais for j in range(8) if m[j] == "0" or j == i]
                p += bons[0] if bons else choice([c for c in "0123456789" if c not in exclus])
            return p
        """,
    ),
]

# Each mistake is given with what the pupil must be told.
WRONG = [
    ("verif_tel", VERIFY + "len(ch) == 8", ["verif_tel('abcdefgh')", "'a' n'est pas un chiffre"]),
    ("verif_tel", VERIFY + "ch.isdigit()", ["verif_tel('1234567')", "7 chiffres"]),
    ("verif_tel", VERIFY + "len(ch) == 8 and ch[:7].isdigit()", ["verif_tel('1234567a')"]),
    ("verif_tel", VERIFY + "len(ch) == 8 and ch.isdigit() and ch[0] != '0'", ["('00000000')"]),
    ("verif_tel", VERIFY + "len(ch) == 8 and ch.isdigit", ["isdigit, sans ses parenthèses"]),
    ("verif_tel", VERIFY + "'Vrai' if len(ch) == 8 else 'Faux'", ["'Vrai' n'est ni l'un"]),
    ("verif_tel", VERIFY + "ch and len(ch) == 8 and ch.isdigit()", ["'' n'est ni l'un"]),
    ("verif_tel", "import re\n" + VERIFY + "re.fullmatch('[0-9]{8}', ch)", ["True ou False"]),
    ("verif_tel", VERIFY + "len(ch.replace(' ', '')) == 8 and ch[0] < 'a'", ["n'est pas un"]),
    ("verif_tel", VERIFY + "true", ["avec une majuscule"]),
    (
        "verif_tel",
        f"ok = True\ndef verif_tel(p):\n global ok\n if not ({VALID}): ok = False\n return ok",
        ["rangé dans ok reste d'un appel à l'autre"],
    ),
    ("saisie", "def saisie(): return input()", ["tape '123', '51784218'", "il faut redemander"]),
    ("saisie", changed(SAISIE, "while", "if"), ["après 2 réponses sur 3", "'1234567a' n'est"]),
    ("saisie", changed(SAISIE, "return p", "return int(p)"), ["perdrait les 0"]),
    ("saisie", changed(SAISIE, "return p", "print(p)"), ["il manque un return"]),
    ("saisie", changed(SAISIE, "while not", "while"), ["une réponse de trop, à la ligne 5"]),
    ("saisie", changed(SAISIE, "        p = input", "        input"), ["de trop", "'51784218' a"]),
    ("saisie", changed(SAISIE, "8 and", "8 or"), ["'123' n'est pas un numéro"]),
    ("saisie", f"def saisie():\n p = input()\n if not ({VALID}): saisie()\n return p", ["refusée"]),
    ("saisie", "def saisie(): return '12345678'", ["ne demande rien"]),
    (
        "saisie",
        "def verif_tel(ch): pass\n"
        + changed(SAISIE, "len(p) == 8 and p.isdecimal()", "verif_tel(p)"),
        ["utilise verif_tel, qui n'est pas encore juste"],
    ),
    ("proposer_numero", DRAW + "''.join(choices('012345678', k=8))", ["9 n'est jamais sorti."]),
    ("proposer_numero", DRAW + "str(randint(10**7, 10**8 - 1))", ["0 n'est jamais sorti en pos"]),
    ("proposer_numero", DRAW + "str(randint(0, 9)) * 8", ["Un seul chiffre est répété"]),
    ("proposer_numero", DRAW + "str(randint(0, 99999999))", ["7 chiffres, et il en faut 8"]),
    ("proposer_numero", DRAW + "choices(range(10), k=8)", ["attendu une chaîne de 8 chiffres"]),
    ("proposer_numero", DRAW + "'51784218'", ["Le même numéro, 51784218"]),
    ("proposer_numero", DRAW + "''.join(sample('0123456789' * 2, 8))", ["plus de 2 fois"]),
    ("proposer_numero", DRAW + "f'{randrange(100):02}' * 4", ["numéros différents"]),
    (
        "proposer_numero",
        "import random\nc = list('0123456789')\ndef proposer_numero():\n random.shuffle(c)\n"
        " return ''.join(c[:8])",
        ["aucun chiffre n'est sorti deux fois"],
    ),
    ("proposer_numero", FAIR_DRAW + "\nGRAINE = 7\nseed(GRAINE)", ["à chaque lancement", "seed()"]),
    ("proposer_numero", changed(FAIR_DRAW, "return", "seed(1); return"), ["lancement", "seed()"]),
    (
        "proposer_numero",
        changed(FAIR_DRAW, "choices", "hasard.choices") + "\nhasard = Random(3)",
        ["à chaque lancement"],
    ),
    ("noter", changed(NOTER, "range(8)", "range(7)"), ["Il faut 8 marques, et il y en a 7."]),
    ("noter", changed(NOTER, "return g", "return g + '0'"), ["il y en a 9."]),
    (
        "noter",
        "def noter(tel, p):\n g = []\n for a, b in zip(tel, p):\n  if a == b: g.append(1)\n"
        "  g.append(2 if b in tel else 0)\n return g",
        ["il y en a 9.", "Deux if"],
    ),
    (
        "noter",
        changed(PHONE, "range(8):\n        if", "range(7):\n        if"),
        ["noter('12345678', '99999998', g)", "position 8 (indice 7), il faut 1"],
    ),
    (
        "noter",
        changed(NOTER, "!= -1", "> 0"),
        ["noter('12345678', '91999999')", "attendu 02000000", "obtenu 00000000", "autre place"],
    ),
    ("noter", NOTER_COUNTED, ["noter('12345678', '11999999')", "l'autre règle"]),
    ("noter", changed(NOTER, "return g", "return int(g)"), ["en chaîne ou en tableau"]),
    ("noter", changed(NOTER, "(tel, p)", "(p, tel)"), ["cet ordre : def noter(tel, p)."]),
    ("noter", changed(PHONE, "(tel, p, G)", "(G, tel, p)"), ["ordre : def noter(tel, p, g)."]),
    ("noter", changed(PHONE, "G):\n", "G):\n    G = [0] * 8\n"), ["crée un autre tableau"]),
    ("noter", "g = ''" + changed(NOTER, 'g = ""', "global g"), ["l'essai précédent"]),
    ("jouer_tel", changed(JOUER_TEL, "n < 6", "n <= 6"), ["de trop", "6 essais sur 6"]),
    ("jouer_tel", changed(JOUER_TEL, "n < 6", "n < 5"), ["trop tôt", "droit à 6 essais"]),
    ("jouer_tel", changed(JOUER_TEL, "6 and", "6 or"), ["de trop", "trouvé à l'essai 1"]),
    ("jouer_tel", changed(JOUER_TEL, "if trouve", "if n < 6"), ["attendu 6", "obtenu 0"]),
    ("jouer_tel", changed(JOUER_TEL, "return 0", "return n"), ["attendu 0", "est perdue"]),
    ("jouer_tel", changed(JOUER_TEL, "p = saisie()", "p = input()"), ["ne compte pas"]),
    ("jouer_tel", changed(JOUER_TEL, "    return 0\n", ""), ["il manque un return"]),
    ("jouer_tel", changed(JOUER_TEL, "return n", "return True"), ["attendu 2", "obtenu True"]),
    ("choisir", "def choisir(essais): return '1234567' + '8' * (not essais)", ["7 chiffres"]),
    ("choisir", "def choisir(essais): return str(len(essais)) * 8", ["au moins 25", "abandonne"]),
    ("choisir", changed(CHOISIR, '== "', '== 0 + 1 * len(p) or "" == "'), ["gagne 0 partie"]),
    ("choisir", "def choisir(essais): return essais[-1][0]", ["choisir([])", "IndexError"]),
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
    assert ("l'autre règle" in told(result)) == (program == NOTER_COUNTED)


def test_marks_agree_with_the_vectors_of_the_rust_rules():
    with open(PYTHON.parent / "tests/data/phone-clues.tsv") as vectors:
        rows = list(csv.DictReader(vectors, delimiter="\t"))
    assert len(rows) > 400
    for row in rows:
        for rule in ("bac", "counted"):
            assert checker.marks(row["secret"], row["guess"], rule) == row[rule]


def test_an_option_chooses_the_counted_rule(write, run):
    assert run(write("a.py", NOTER_COUNTED), "--rule", "counted")[0]
    passed, printed = run(write("b.py", NOTER), "--rule", "counted")
    assert not passed
    assert "chaque 1 du numéro est déjà compté" in printed
    assert "--rule bac" in printed


def test_a_player_s_wins_are_those_of_a_replay():
    scope = {}
    exec(CHOISIR, scope)
    wins = 0
    for secret in checker.fixed_numbers(100):
        rows = []
        for _ in range(6):
            guess = scope["choisir"](rows)
            rows.append((guess, checker.marks(secret, guess, "bac")))
        wins += guess == secret
    result = judge("choisir", CHOISIR)
    assert result["figure"] == wins
    assert f"gagne {wins} parties sur 100 en six essais" in told(result)
    assert "du site en gagne 84 %" in told(result)


@pytest.mark.parametrize(("known", "verdict"), [(24, "wrong"), (25, "right")])
def test_a_player_must_win_25_games(known, verdict):
    result = judge(
        "choisir",
        f"""
        def choisir(essais):
            if not essais:
                return "01234567"
            for tel in {checker.fixed_numbers(known)}:
                notes = lambda p: "".join("1" if a == b else "02"[b in tel] for a, b in zip(tel, p))
                if all(notes(p) == marques for p, marques in essais):
                    return tel
            return "01234567"
        """,
    )
    assert (result["figure"], result["result"]) == (known, verdict)


def test_a_player_s_globals_start_afresh_at_each_game():
    program = "restants = list('0123456789')\ndef choisir(essais): return restants.pop() * 8"
    assert judge("choisir", program)["figure"] == 0
