"""Small programs that are easy to misjudge, and what is said of a program as a whole."""

import pytest
from judging import PYTHON, check_in_page, verdicts
from programs import COMPARER

import checker

SAMPLES = PYTHON / "tests/samples"
TOLD = {
    "choose_constant.py": (["faux"], ["gagne 0 partie sur 100"]),
    "defined_twice.py": (["faux"], ["ligne 4, qui est vide, remplace celle de la ligne 1"]),
    "draw_no_repeats.py": (["faux"], ["aucun chiffre n'est sorti deux fois"]),
    "draw_seeded.py": (["faux"], ["sort à chaque lancement", "2 | random.seed(4)"]),
    "find_asks_twice.py": (["faux"], ["deux fois de suite le même nombre, 50 (ligne 6)"]),
    "mark_two_ifs.py": (["faux"], ["Il faut 8 marques, et il y en a 9."]),
    "marks_inside_game.py": (
        ["juste"],
        ["1 étape juste sur 6", "écrire saisie", "pas vérifié jeu() et le programme principal"],
    ),
    "method_of_the_same_name.py": (["juste"], ["1 étape juste sur 6"]),
    "name_near_miss.py": (["juste"], ["score_défaite (ligne 1) ressemble", "Verif_tel (ligne 3)"]),
    "phone_no_false.py": (["faux"], ["None n'est ni l'un ni l'autre"]),
    "phone_strip.py": (["faux"], ["verif_tel(' 12345678')"]),
    "syntax_elsewhere.py": ([], ["ligne 5", "Une comparaison s'écrit avec =="]),
    "tries_text_level.py": (["faux"], ["le nombre entier 1, et non le texte '1'"]),
    "verdict_global_rounds.py": (["juste"], ["1 étape juste sur 7"]),
}


@pytest.mark.parametrize("sample", sorted(file.name for file in SAMPLES.glob("*.py")))
def test_a_sample_is_told_the_truth_on_the_command_line_and_in_the_page(run, sample):
    expected, said = TOLD[sample]
    passed, printed = run(SAMPLES / sample)
    assert verdicts(printed) == expected
    assert passed == (expected == ["juste"])
    assert [part for part in said if part not in printed] == []

    source = (SAMPLES / sample).read_text(encoding="utf-8")
    for exercise in checker.EXERCISES:
        results, summary = check_in_page(source, exercise)
        for result in results.values():
            if result["result"] != "missing" and not summary["error"]:
                assert f"[{checker.status_label(result['result'])}] {result['function']}" in printed
            assert all(sentence in printed for sentence in result["sentences"])


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("if a = 1:", "s'écrit avec =="),
        ("while a != 1 and b = 2:", "s'écrit avec =="),
        ("if a == 1  # un", "Il manque deux-points"),
        ("for i in range(8)", "Il manque deux-points"),
        ("if a =< 1:", "<= et >="),
        ("if a <> 1:", "s'écrit !="),
        ("if a > 1 && b > 1:", "and et or"),
        ("if a == “1”:", "guillemets droits"),
        ("if a\u00a0== 1:", "espace insécable"),
        ("else if a == 1:", "écrivez elif"),
        ("else a == 1:", "écrivez elif"),
        ("  a = 1", "espaces en début de ligne"),
        ("a = len(b", "ses parenthèses"),
        ("a = 'b", "ses guillemets"),
    ],
)
def test_a_syntax_error_is_told_its_own_cause(line, said):
    source = f"def comparer(a, b):\n    if a: pass\n    {line}\n        return 0\n"
    results, summary = check_in_page(source, "mystery")
    assert summary["error"]["line"] == 3
    assert said in summary["error"]["sentences"][1]
    assert {result["result"] for result in results.values()} == {"unknown"}


@pytest.mark.parametrize(
    ("more", "notes"),
    [
        ("N = 8\nimport random", []),
        ("def aide(): pass\ndef triche(a, b, c): return aide()", []),
        ("print(comparer(1, 2))", ["pas vérifié le programme principal."]),
        ("n = input()", ["pas vérifié le programme principal."]),
        ("def devine(a, b, c): return a", ["ressemble à celui de l'étape deviner", "devine()"]),
        ("def compare2(a, b): return a", ["pas vérifié compare2()."]),
        ("def jeu():\n def triche(a, b, c): return a", ["à l'intérieur de jeu", "jeu()"]),
        ("def f(): return 1\ndef f(): return 2", ["f est définie deux fois", "f()"]),
    ],
)
def test_the_summary_says_what_was_not_checked(more, notes):
    _, summary = check_in_page(COMPARER + more, "mystery")
    assert len(summary["notes"]) == len(notes)
    assert all(part in note for part, note in zip(notes, summary["notes"]))


def test_a_function_written_below_its_stub_is_simply_checked():
    results, _ = check_in_page("def comparer(a, b): pass" + COMPARER, "mystery")
    assert (results["compare"]["result"], results["compare"]["sentences"]) == ("right", [])
