"""Each step, on right programs and on the usual mistakes."""

import csv
import re
from pathlib import Path

import pytest
from programs import (
    CAMPAIGN,
    CHOISIR,
    COMPARER,
    DEVINER,
    EVERYTHING,
    NOTER,
    NOTER_COUNTED,
    PHONE,
)

import checker

ROOT = Path(__file__).parents[2]
DRAW = "from random import *\ndef proposer_numero(): return "
VERIFY = "def verif_tel(ch): return "


def test_marks_agree_with_the_vectors_of_the_rust_rules():
    with open(ROOT / "tests/data/phone-clues.tsv") as vectors:
        rows = list(csv.DictReader(vectors, delimiter="\t"))
    assert len(rows) > 400
    for row in rows:
        for rule in ("bac", "counted"):
            assert checker.marks(row["secret"], row["guess"], rule) == row[rule]


def test_all_ten_steps_pass_in_either_language(check):
    assert "Fonctions justes : 10 sur 10." in check(EVERYTHING)
    english = EVERYTHING.replace("Victoire", "victory!").replace("Égalité", "EGALITE")
    for step in checker.STEPS:
        english = english.replace(*step.names)
    assert "Right: 10 of 10." in check(english)


@pytest.mark.parametrize(
    ("program", "said"),
    [
        (VERIFY + "len(ch) == 8", ["verif_tel('abcdefgh')", "attendu : False"]),
        (VERIFY + "len(ch) == 8 and ch[:7].isdigit()", ["verif_tel('1234567a')"]),
        (VERIFY + "len(ch) == 8 and ch.isdigit() and ch[0] != '0'", ["verif_tel('00000000')"]),
        (VERIFY + "len(ch) == 8 and ch.isdigit", ["isdigit, sans ses parenthèses"]),
        (VERIFY + "'Vrai' if len(ch) == 8 else 'Faux'", ["obtenu  : 'Vrai'"]),
        (
            DRAW + "''.join(str(randrange(0, 9)) for i in range(8))",
            ["le chiffre 9 n'est jamais sorti."],
        ),
        (
            DRAW + "str(randint(10000000, 99999999))",
            ["le chiffre 0 n'est jamais sorti en position 1 (indice 0)"],
        ),
        (DRAW + "str(randint(0, 9)) * 8", ["Un seul chiffre est répété"]),
        (DRAW + "str(randint(0, 99999999))", ["attendu : une chaîne de 8 chiffres"]),
        (NOTER.replace("range(8)", "range(7)"), ["Il faut 8 notes, pas 7."]),
        (
            PHONE.replace("range(8):\n        if", "range(7):\n        if"),
            ["noter('12345678', '99999998', g)", "position 8 (indice 7), il faut 1"],
        ),
        (
            NOTER.replace("!= -1", "> 0"),
            [
                "noter('12345678', '91999999')",
                "attendu : 02000000",
                "obtenu  : 00000000",
                "position 2 (indice 1), il faut 2 : le 1 est dans le numéro, à une autre place",
            ],
        ),
        (NOTER_COUNTED, ["noter('12345678', '11999999')", "l'autre règle", "--rule counted"]),
        (NOTER.replace("return g", "return int(g)"), ["en chaîne ou en tableau", "obtenu  : 0"]),
        (NOTER.replace("(tel, p)", "(p, tel)"), ["cet ordre : def noter(tel, p)."]),
        (PHONE.replace("(tel, p, G)", "(G, tel, p)"), ["cet ordre : def noter(tel, p, g)."]),
        (PHONE.replace("G):\n", "G):\n    G = [0] * 8\n"), ["G = ... crée un autre tableau"]),
        (NOTER.replace("elif", "if"), ["obtenu  : '120000000'"]),
        ("g = ''" + NOTER.replace('g = ""', "global g"), ["l'essai précédent"]),
        ("def choisir(essais): return '1234567' + '8' * (not essais)", ["choisir([('12345678', "]),
        (COMPARER.replace("return -1", "return 2"), ["comparer(1, 2)", "attendu : -1"]),
        (
            DEVINER.replace("milieu + 1", "milieu"),
            ["deviner(1, 2, demander), quand le secret est 2", "demander(1) -> 1"],
        ),
        (DEVINER.replace("// 2", "/ 2"), ["1.5, qui n'est pas un nombre entier"]),
        (
            DEVINER.replace("(mini + maxi) // 2", "mini"),
            ["100 questions au pire, 50,5 en moyenne. Le mieux possible : 7 et 5,8."],
        ),
        (CAMPAIGN.replace("10 - 2 * niveau", "9 - niveau"), ["tentatives(2)", "attendu : 6"]),
        ("def score_victoire(r): return r * 100", ["score_victoire(1), avec N_MAX = 120"]),
        (CAMPAIGN.replace("abs(", "("), ["score_defaite(2, 64, 100)", "attendu : 38"]),
        (CAMPAIGN.replace("== manches /", "== manches //"), ["resultat(0, 1)", "'Défaite'"]),
    ],
)
def test_a_mistake_is_shown_its_smallest_case(check, program, said):
    printed = check(program)
    assert printed.count("[faux]") == 1
    assert [part for part in said if part not in printed] == []
    assert ("l'autre règle" in printed) == (program == NOTER_COUNTED)


def test_an_option_chooses_the_counted_rule(write, run):
    assert run(write("a.py", NOTER_COUNTED), "--rule", "counted")[0]
    passed, printed = run(write("b.py", NOTER), "--rule", "counted")
    assert not passed
    assert "chaque 1 du numéro est déjà compté" in printed
    assert "--rule bac" in printed


def test_a_search_is_shown_beside_the_best_with_its_worst_game(check):
    printed = check(DEVINER)
    assert "7 questions au pire, 5,8 en moyenne. Le mieux possible : 7 et 5,8." in printed
    assert re.findall(r"demander\((\d+)\)", printed) == ["50", "25", "12", "6", "3", "1", "2"]


def test_a_search_need_not_ask_about_the_last_number_left(check):
    printed = check(DEVINER.replace("while True", "while mini < maxi") + "    return mini")
    assert "[juste] deviner" in printed
    assert "6 questions au pire" in printed


def test_a_player_s_wins_are_those_of_a_replay(check):
    scope = {}
    exec(CHOISIR, scope)
    wins = 0
    for secret in checker.fixed_numbers(100):
        rows = []
        for _ in range(6):
            guess = scope["choisir"](rows)
            rows.append((guess, checker.marks(secret, guess, "bac")))
        wins += guess == secret
    printed = check(CHOISIR)
    assert 0 < wins < 100
    assert f"Gagne {wins} % des 100 parties en six essais. Le site en gagne 84 %." in printed
    assert len(re.findall(r"\d{8} -> [012]{8}", printed)) == 6


def test_a_player_s_globals_start_afresh_at_each_game(check):
    printed = check("""
        restants = list("0123456789")
        def choisir(essais):
            return restants.pop() * 8
    """)
    assert "[juste] choisir" in printed


@pytest.mark.parametrize("starter", sorted((ROOT / "python/starters").glob("*.py")), ids=str)
def test_a_starter_has_its_steps_and_none_is_written(run, starter):
    headers = re.findall(r"def (\w+)\((.*)\):", starter.read_text(encoding="utf-8"))
    known = [header for step in checker.STEPS for header in zip(step.names, step.parameters)]
    assert headers
    assert all(header in known for header in headers)
    passed, printed = run(starter)
    assert not passed
    assert "[" not in printed
    assert all(name in printed for name, _ in headers)
