"""The files that `generate.py` makes: the one-file checker, the starters and the lessons."""

import ast
import json
import re

import pytest
from judging import PYTHON, check_in_page, judge, told

import checker
from generate import generated_files

LESSONS = [(exercise, language) for exercise in checker.EXERCISES for language in ("fr", "en")]


def lesson_steps(exercise, language):
    file = PYTHON / "lessons" / f"{exercise}.{language}.json"
    return json.loads(file.read_text(encoding="utf-8"))["steps"]


def test_every_generated_file_is_up_to_date():
    files = generated_files()
    stale = [path.name for path in files if path.read_text(encoding="utf-8") != files[path]]
    assert stale == [], "run python3 python/generate.py"


def test_python_3_7_can_read_the_checker_and_so_can_say_that_it_is_too_old():
    ast.parse((PYTHON / "checker.py").read_text(encoding="utf-8"), feature_version=(3, 7))


@pytest.mark.parametrize(("exercise", "language"), LESSONS)
def test_the_solutions_that_the_page_shows_pass(exercise, language):
    program = "\n".join(step["solution"] for step in lesson_steps(exercise, language))
    _, summary = check_in_page(program, exercise)
    assert (summary["next"], summary["notes"]) == (None, [])


@pytest.mark.parametrize(("exercise", "language"), LESSONS)
def test_a_lesson_names_its_function_and_its_hints_hold_no_line_of_code(exercise, language):
    for step in lesson_steps(exercise, language):
        assert f"`{step['header']}`" in " ".join(step["statement"])
        assert step["example"].startswith(f">>> {step['function']}(")
        assert len(step["hints"]) == 2
        for text in [*step["statement"], *step["hints"]]:
            assert text.count("`") % 2 == 0
        lines = [line.strip() for line in step["solution"].split("\n") if len(line.strip()) > 8]
        assert [line for line in lines if line in " ".join(step["hints"])] == []


def test_the_examples_agree_with_the_rules():
    examples = "\n".join(
        step["example"] for exercise in checker.EXERCISES for step in lesson_steps(exercise, "fr")
    )
    assert """>>> noter("51784218", "49167813")\n'20202210'""" in examples
    assert "demander(50) -> -1\ndemander(25) -> 1\ndemander(37) -> 0\n37" in examples
    assert ">>> score_defaite(70, 64, 100)\n94" in examples
    assert ">>> acheter(1, 494, 120, 0)\n(314, 120, 1)" in examples
    assert f'("01234567", "{checker.marks("51784218", "01234567", "bac")}")' in examples


# How each line of the exam's notation reads in Python. Its blocks are already indented.
AS_PYTHON = [
    (r"^\s*(Début|Fin|FinSi|Fin Pour|Fin Tant que)$", ""),
    (r" : (Chaîne|Entier|Booléen|Caractère|Tab)\b", ""),
    (r" = ", " == "),
    (r"Fonction (\w+) (.*)", r"def \1\2:"),
    (r"Pour (\w) de 0 à (.*) Faire", r"for \1 in range(\2 + 1):"),
    (r"Tant que (.*) Faire", r"while \1:"),
    (r"Répéter", "while True:"),
    (r"Jusqu'à (.*)", r"    if \1: break"),
    (r"Sinon Si (.*) Alors", r"elif \1:"),
    (r"Si (.*) Alors", r"if \1:"),
    (r"Sinon", "else:"),
    (r"Lire\((\w+)\)", r"\1 = input()"),
    *{"←": "=", "≠": "!=", "≤": "<=", " Et ": " and ", " Ou ": " or "}.items(),
    ("Retourner", "return"),
]
PREDEFINED = """
from random import randint as Aléa
from types import SimpleNamespace
Long, Convch, Écrire, Vrai, Faux = len, str, print, True, False
def Pos(part, text): return text.find(part)
"""
CHOOSE_FROM_PAIRS = """
def choisir(essais):
    return choisir_dans_tab([SimpleNamespace(p=p, marques=m) for p, m in essais], len(essais))
"""


def algorithms_in_python():
    text = "\n".join(step["algorithm"]["text"] for step in lesson_steps("phone", "fr"))
    for pattern, replacement in AS_PYTHON:
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    return PREDEFINED + text.replace("def choisir", "def choisir_dans_tab") + CHOOSE_FROM_PAIRS


def test_the_exam_s_algorithms_pass_every_step_and_play_as_the_solution_does():
    results, summary = check_in_page(algorithms_in_python(), "phone")
    assert summary["next"] is None, told(results[summary["next"]])
    solution = judge("choisir", (PYTHON / "solutions/telephone.py").read_text(encoding="utf-8"))
    assert results["choose"] == solution


def test_an_algorithm_s_table_has_each_of_its_variables():
    for step in lesson_steps("phone", "fr"):
        algorithm = step["algorithm"]
        found = re.findall(r"(\w+) ←|Pour (\w+) de|Lire\((\w+)", algorithm["text"])
        declared = re.findall(r"\w+", " ".join(name for name, _ in algorithm["objects"]))
        assert {"".join(groups) for groups in found} <= set(declared)
