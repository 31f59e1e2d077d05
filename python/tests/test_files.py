"""A file is taken as a pupil writes it."""

import pytest
from judging import verdicts
from programs import CAMPAIGN, COMPARER, NOTER, PHONE

import checker

MARK = "1 if p[i] == tel[i] else 2 if p[i] in tel else 0"
FILL = f"\n    for i in range(8):\n        G[i] = {MARK}\n"
NUMPY = "from numpy import array"
RUNS = "open('ran', 'w').close()"


@pytest.mark.parametrize(
    "program",
    [
        f"{NUMPY}\ndef noter(tel, p):\n    G = array([int()] * 8){FILL}    return G",
        f"{NUMPY}\ndef noter(tel, p):\n    G = array([float()] * 20){FILL}    return G",
        f"{NUMPY}\ndef noter(tel, p):\n    G = array([str] * 10){FILL}    return G",
        f"{NUMPY}\ndef noter(tel, p):\n    G = array([str()] * 8){FILL}    return tuple(G)",
        f"def noter(tel, p):\n    G = [0] * 8{FILL}    print('x' * 10**6)\n    return G",
        f"def noter(tel, p, G):\n    G[:] = 0{FILL}    return tel == p",
        f"def noter(tel, p, g):\n    for i in range(8):\n        g.append(str({MARK}))",
        f"from numpy import *\ndef noter(tel, p):{FILL}p = input()\nG = array([int] * len(p))",
        f"def noter(tel, p):{FILL}def jeu():\n    global G\n    G = [0] * 8\n    input()\njeu()",
        f"def noter(tel, p):{FILL}    return 'Essayez encore'\nG = [0] * 8",
        f"{NUMPY}\ndef noter(tel, p, g):\n    g[array([c in tel for c in p])] = 2\n"
        "    g[array(list(tel)) == array(list(p))] = 1",
        f"def noter(tel, p):{FILL.replace('8', 'N')}G = [0] * 8\n"
        "def jeu():\n    global N\n    N = 8\n    input()\njeu()",
        f"def noter(tel, p):\n    global g\n    g = ''\n    for i in range(8): g += str({MARK})",
        f"def noter(tel, p):\n    G = [0] * 8{FILL}    return G, tel == p",
        f"def noter(tel, p, g):\n    g.extend({MARK} for i in range(8))\n    return g",
        f"def noter(tel, p, G):\n    global dernier\n    dernier = p{FILL}",
        f"def noter(tel, p): return ' | '.join(str({MARK}) for i in range(8))",
        f"{NUMPY}\ndef noter(tel, p, G):{FILL}    return (G == 1).all()",
        f"{NUMPY}\ndef noter(tel, p, g): g.extend({MARK} for i in range(8))",
        f"T, n = [0] * 8, 0\ndef noter(tel, p):\n    global n\n    n += 1{FILL.replace('G', 'T')}"
        "    return tel == p",
        f"def noter(tel, p):\n    T.extend({MARK} for i in range(8))\n"
        "while True:\n    T = []\n    noter(input(), input())",
    ],
)
def test_marks_are_read_in_any_form(check, program):
    assert verdicts(check(program)) == ["juste"]


@pytest.mark.parametrize("parameters", ["tel, p", "tel, p, G"])
@pytest.mark.parametrize(
    ("each_turn", "said"),
    [
        ("afficher(G)", "Les marques de l'essai précédent, 21345678"),
        ("G = array([0] * 8)", "[juste] noter\n    C'est juste à condition"),
        ("effacer(G)", "[juste] noter\n    C'est juste à condition"),
    ],
)
def test_writing_no_0_is_right_only_if_the_array_is_cleared(check, parameters, each_turn, said):
    assert said in check(f"""
        {NUMPY}
        def noter({parameters}):
            for i in range(8):
                if p[i] in tel:
                    G[i] = 1 if p[i] == tel[i] else 2
        def afficher(t):
            print(t)
        def effacer(t):
            for i in range(8):
                t[i] = 0
        G = array([0] * 8)
        for essai in range(6):
            tel, p = "51784218", input()
            {each_turn}
            noter({parameters})
    """)


NO_ZERO = "if p[i] in tel: G[i] = 1 if p[i] == tel[i] else 2"


@pytest.mark.parametrize(
    ("body", "made", "verdict"),
    [
        (f"G[i], G[9] = {MARK}, 0", "G = array([0] * N)", "juste"),
        (f"G[i] = {MARK}", "G = array([0] * 7)", "faux"),
        (
            "if p[i] == tel[i] or p[i] not in tel: G[i] = p[i] == tel[i]",
            "G = array([2] * 8)",
            "juste",
        ),
        (f"if G[i] == '0': G[i] = str({MARK})", "G = array(['0'] * 8)", "juste"),
        (NO_ZERO, "G = array([int] * 8)", "faux"),
        (NO_ZERO, "G = array([int] * 8); G.fill(0)", "juste"),
        (NO_ZERO, "G = array([0] * len(p))", "juste"),
    ],
)
def test_a_procedure_is_handed_the_array_that_its_program_makes(check, body, made, verdict):
    assert f"[{verdict}] noter" in check(f"""
        {NUMPY}
        N = 10
        def noter(tel, p, G):
            for i in range(8):
                {body}
        for essai in range(6):
            tel, p = "51784218", input()
            {made}
            noter(tel, p, G)
    """)


def test_a_string_that_is_handed_in_and_returned_is_read(check):
    program = NOTER.replace("(tel, p)", "(tel, p, g)").replace('    g = ""\n', "")
    assert "[juste] noter" in check(program, "print(noter(input(), input(), ''))")


def test_an_array_that_is_cleared_only_before_play_keeps_its_marks(check):
    assert "Les marques de l'essai précédent" in check(f"""
        def noter(tel, p):
            for i in range(8):
                {NO_ZERO}
        G = [None] * 8
        for i in range(8):
            G[i] = 0
        while True:
            noter("51784218", input())
    """)


def test_a_function_with_other_parameters_gets_no_verdict(check):
    printed = check("def noter(p): return p")
    assert "[sans verdict] noter\n    Écrivez def noter(tel, p) ou def noter(tel, p, g)," in printed


def test_an_array_that_is_never_made_is_an_error_of_the_program(check):
    printed = check(f"def noter(tel, p):{FILL}noter(input(), input())")
    assert "[faux] noter" in printed
    assert "NameError" in printed


@pytest.mark.parametrize(
    "main",
    [
        "while True:\n    pass",
        "import sys\nsys.exit()",
        "tentatives = tentatives(int(input()))\nresultat = resultat(2, 4)",
        "def main():\n    input()\nif __name__ == '__main__':\n    main()",
        """
        from PyQt5.uic import loadUi
        from PyQt5.QtWidgets import *
        def jouer():
            windows.label.setText(resultat(int(windows.champ.text()), 4))
        app = QApplication([])
        windows = loadUi("interface.ui")
        windows.bouton.clicked.connect(jouer)
        app.exec_()
        """,
    ],
)
def test_the_main_program_is_not_run(check, tmp_path, main):
    assert verdicts(check(CAMPAIGN, RUNS, main)) == ["juste"] * 4
    assert not (tmp_path / "ran").exists()


def test_globals_are_found_wherever_the_file_sets_them(check):
    printed = check("""
        import winsound, string
        nom = input("Votre nom : ")
        ESSAIS = {}
        for niveau in range(1, 4):
            ESSAIS[niveau] = 10 - 2 * niveau
        def tentatives(niveau):
            global appels
            appels = appels + 1
            return ESSAIS[niveau]
        def remplir(t):
            t.extend(string.digits)
        CHIFFRES = []
        remplir(CHIFFRES)
        def verif_tel(ch):
            return len(ch) == n and all(c in CHIFFRES for c in ch)
        class Mots:
            liste = ["égalité", "victoire", "défaite"]
        signe = lambda x: (x > 0) - (x < 0)
        def ecart(a, b):
            return signe(a - b)
        comparer = ecart
        if __name__ == "__main__":
            while nom != "":
                n, appels = 8, 0
                def resultat(gagnees, manches):
                    return Mots.liste[comparer(2 * gagnees, manches)]
                nom = input()
                print(tentatives(1))
            ESSAIS = None
    """)
    assert verdicts(printed) == ["juste"] * 4


@pytest.mark.parametrize(
    "start", ["N_MAX = 100", "N_MAX = int(input())", "n_max = 100", "Nmax_ = 1", ""]
)
def test_n_max_may_be_a_global(check, start):
    program = """
        def score_victoire(restantes):
            return restantes * N_MAX
        def score_defaite(mystere, dernier):
            global N_MAX
            points = N_MAX - abs(mystere - dernier)
            N_MAX += N_MAX // 5
            return points
        while N_MAX > 0:
            N_MAX -= N_MAX // 4
            print(N_MAX)
    """
    name = start[:5] or "N_MAX"
    assert verdicts(check(start, program.replace("N_MAX", name))) == ["juste"] * 2


def test_a_score_that_rests_on_another_global_gets_no_verdict(check):
    printed = check("BORNE = 100", "def score_victoire(restantes): return restantes * BORNE")
    assert (
        "[sans verdict] score_victoire\n    Écrivez def score_victoire(restantes, n_max)" in printed
    )


@pytest.mark.parametrize("start", ["", "n = 0"])
def test_a_global_that_is_typed_in_gets_no_verdict(check, start):
    printed = check(start, "n = int(input())", NOTER.replace("range(8)", "range(n)"))
    assert "[sans verdict] noter" in printed
    assert "utilise n, qui dépend du programme principal (ligne 2)" in printed


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("print('00000000')", "affiche, mais ne renvoie rien"),
        ("g = tel", "il manque un return"),
        ("while 1:\n        try: return input()\n        except: pass", "input() de la ligne 3"),
        ("exit()", "La ligne 2 quitte le programme"),
        ("g.append(0)", "ligne 2 : NameError"),
        ("return array([0] * 8)", "en haut du fichier : from numpy import array"),
        ("p[0] = '1'", "Une chaîne ne se modifie pas"),
        ("return p + 1", "convertissez avec str() ou int()"),
        ("return p[8]", "ligne 2 : IndexError"),
        ("return noter(tel, p)", "ligne 2 : RecursionError"),
        ("return [0] * 10**15", "ligne 2 : MemoryError"),
        ("import os; os._exit(0)", "Python s'est fermé"),
        ("import nunpy", "Le module nunpy est introuvable"),
        ("while 1:\n        try: print(tel)\n        except: pass", "boucle infinie"),
    ],
)
@pytest.mark.usefixtures("impatient")
def test_a_function_that_gives_no_answer_is_told_why_and_the_rest_is_checked(check, body, said):
    printed = check(f"def noter(tel, p):\n    {body}", COMPARER)
    assert "noter('12345678', '99999999')\n" in printed
    assert said in printed
    assert "[juste] comparer" in printed
    assert "[juste] noter" not in printed
    assert "checker.py" not in printed


def test_a_procedure_that_prints_in_place_of_filling_is_told_so(check):
    printed = check(f"def noter(tel, p, g):\n    for i in range(8): print({MARK})")
    assert "affiche, mais ne renvoie rien" in printed


def test_a_function_that_uses_a_window_gets_no_verdict(check):
    printed = check("from PyQt5.QtWidgets import *", "def verif_tel(ch): QMessageBox.about(ch)")
    assert "[sans verdict] verif_tel" in printed
    assert "QMessageBox est inconnu" in printed


def test_a_function_that_waits_for_ever_is_stopped(check, monkeypatch):
    def run(worker, file, steps, real=checker.WorkerRun.run):
        # Only the waiting step is given little time, so that load cannot stop any other.
        worker.limits = worker.limits._replace(silence=2 if "mark" in steps else 60)
        real(worker, file, steps)

    monkeypatch.setattr(checker.WorkerRun, "run", run)
    printed = check("import threading\ndef noter(tel, p): threading.Event().wait()", COMPARER)
    assert "[arrêtée] noter\n    noter('12345678', '99999999')" in printed
    assert "[juste] comparer" in printed


def test_a_slow_function_is_given_more_time(check):
    printed = check("""
        import time
        def tentatives(niveau):
            time.sleep(60)
            fin = time.process_time() + 0.15
            while time.process_time() < fin:
                pass
            return 10 - 2 * niveau
    """)
    assert "[juste] tentatives" in printed


def test_a_file_that_does_not_compile_is_told_its_line(check):
    printed = check("x = 1\ndef noter(tel, p)\n")
    assert "Erreur à la ligne 2 : SyntaxError" in printed
    assert "2 | def noter(tel, p)" in printed


def test_an_error_in_a_neighbour_names_that_file(check, write):
    write("outils.py", "def noter(tel, p):\n    return p[8]")
    assert "Erreur à la ligne 2 de outils.py : IndexError" in check("from outils import noter")


def test_a_saisie_that_reads_for_another_exercise_is_not_the_step(check):
    printed = check("def saisie(): return int(input())", COMPARER)
    assert verdicts(printed) == ["juste"]
    assert "n'a pas vérifié saisie()" in printed


def test_a_file_is_decoded_as_python_decodes_it(tmp_path, run):
    file = tmp_path / "Noël à l'école" / "télé phone.py"
    file.parent.mkdir()
    file.write_bytes(PHONE.replace("\n", "\r\n").encode("utf-8-sig"))
    assert run(file)[0]
    file.write_bytes(f"# coding: cp1252\n{CAMPAIGN}".encode("cp1252"))
    assert run(file)[0]
    file.write_bytes(CAMPAIGN.encode("cp1252"))
    assert "enregistrez-le en UTF-8" in run(file)[1]


@pytest.mark.parametrize(
    "program",
    [
        "from outils import *",
        "from outils import noter",
        "import outils\ndef noter(tel, p): return outils.noter(tel, p)",
    ],
)
def test_a_neighbour_is_imported_without_its_main_program(check, write, tmp_path, program):
    write("outils.py", "N = 8", NOTER.replace("range(8)", "range(N)"), RUNS, "input()")
    assert verdicts(check(program)) == ["juste"]
    assert sorted(file.name for file in tmp_path.iterdir()) == ["eleve.py", "outils.py"]
