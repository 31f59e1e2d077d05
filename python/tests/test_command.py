"""The command as pupils and teachers run it."""

import csv
import json
import os
import subprocess
import sys

import pytest
from programs import CAMPAIGN, COMPARER, DEVINER, NOTER, PHONE

import checker


def command(script, *arguments, typed="", encoding="utf-8"):
    return subprocess.run(
        [sys.executable, script, *arguments],
        input=typed,
        capture_output=True,
        encoding=encoding,
        env={**os.environ, "PYTHONIOENCODING": encoding},
    )


def rows_of(file, delimiter=";"):
    assert file.read_bytes().startswith(b"\xef\xbb\xbf")
    with open(file, encoding="utf-8-sig", newline="") as table:
        return list(csv.DictReader(table, delimiter=delimiter))


@pytest.mark.parametrize(
    ("program", "status"), [(NOTER, 0), (NOTER + "def comparer(a, b): return 0", 1), ("exit()", 1)]
)
def test_the_status_is_0_only_if_something_is_found_and_all_of_it_passes(write, program, status):
    assert command(checker.__file__, write("a.py", program)).returncode == status


def test_with_no_argument_it_asks_which_file_and_a_pass_shows_no_error(write, downloaded):
    for library in ("random.py", "numbers.py", "json.py"):
        write(library, "raise SystemExit('a pupil named a file like a library')")
    write("jeu.py", PHONE)
    done = command(downloaded, typed="9\n1\n")
    assert "1  jeu.py" in done.stdout
    assert "checker.py" not in done.stdout
    assert "Tapez un nombre de 0 à 4." in done.stdout
    assert "Fonctions justes : 3 sur 3." in done.stdout
    assert (done.returncode, done.stderr) == (0, "")


def test_a_windows_console_takes_any_text(write):
    file = write("أمين.py", "def verif_tel(ch): return '✓'")
    done = command(checker.__file__, file, encoding="cp1252")
    assert "Vérification de ????.py" in done.stdout
    assert "obtenu  : '?'" in done.stdout
    assert done.stderr == ""


def test_an_endless_loop_ends_when_the_checker_is_stopped(write):
    file = write("a.py", "def verif_tel(ch):\n    while True: pass")
    order = json.dumps([str(file), [0], [1000] * 3, {}])
    arguments = [sys.executable, checker.__file__, checker.WORKER_FLAG, order]
    worker = subprocess.Popen(arguments, stdout=subprocess.PIPE)
    try:
        with worker.stdout as lines:
            next(line for line in lines if b"12345678" in line)
        assert worker.wait(timeout=60) == 1
    finally:
        worker.kill()


def test_a_wrong_path_is_named(run, tmp_path):
    assert run(tmp_path / "absent.py") == (
        False,
        f"Fichier introuvable / No such file: {tmp_path / 'absent.py'}\n",
    )
    assert "Aucun programme" in run(tmp_path)[1]


@pytest.mark.usefixtures("impatient", "downloaded")
def test_a_folder_gives_a_line_per_file_and_a_table(write, run, tmp_path):
    write("=1+1.py", COMPARER, DEVINER)
    write("Élyes; 007.py", NOTER.replace("!= -1", "> 0"), CAMPAIGN)
    write("boucle.py", "def noter(tel, p):\n    while True: pass")
    write("random.py", "def noter(")
    passed, printed = run(tmp_path)
    assert not passed
    assert len([line for line in printed.splitlines() if ".py " in line]) == 4
    columns = ("fichier", "justes", "écrites", "noter", "questions au pire")
    rows = rows_of(tmp_path / "resultats.csv")
    assert [tuple(row[column] for column in columns) for row in rows] == [
        ("'=1+1.py", "2", "2", "", "7"),
        ("boucle.py", "0", "1", "arrêtée", ""),
        ("Élyes; 007.py", "4", "5", "faux", ""),
        ("random.py", "0", "0", "", ""),
    ]
    assert "SyntaxError" in rows[3]["premier problème"]


def test_files_are_listed_as_a_class_list_has_them(write, tmp_path):
    files = [write(f"{name}.py") for name in ("9 Zied", "10 Ali", "amal", "Élyes", "Farah")]
    assert checker.programs_in(tmp_path) == files


def test_an_english_table_has_commas_and_replaces_no_earlier_one(write, run, tmp_path):
    write("a.py", COMPARER.replace("comparer", "compare"))
    earlier = write("results.csv", "my notes")
    assert run(tmp_path)[0]
    assert earlier.read_text() == "my notes"
    assert rows_of(tmp_path / "results-2.csv", ",")[0]["compare"] == "right"


def test_a_folder_out_of_time_gives_no_verdict(write, run, tmp_path, monkeypatch):
    monkeypatch.setattr(checker, "FOLDER_SECONDS", 0.5)
    write("a.py", "def noter(tel, p):\n    while True: pass")
    assert not run(tmp_path)[0]
    (row,) = rows_of(tmp_path / "resultats.csv")
    assert row["noter"] == "arrêtée"
    assert "vérifiez ce fichier seul" in row["premier problème"]
