"""The command as a pupil runs it: in a terminal, with F5 in Thonny, or with a double click."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from judging import PYTHON
from programs import NOTER, PHONE

import checker


def python(*arguments, typed="", encoding="utf-8", folder=None):
    return subprocess.run(
        [sys.executable, *arguments],
        input=typed,
        capture_output=True,
        encoding=encoding,
        cwd=folder,
        env={**os.environ, "PYTHONIOENCODING": encoding},
    )


@pytest.mark.parametrize(
    ("program", "status"), [(NOTER, 0), (NOTER + "def comparer(a, b): return 0", 1), ("exit()", 1)]
)
def test_the_status_is_0_only_if_something_is_found_and_all_of_it_passes(write, program, status):
    assert python(checker.__file__, write("a.py", program)).returncode == status


def test_the_package_runs_as_the_one_file_does(write):
    file = write("a.py", NOTER)
    done = python("-m", "devinettes_checker", file, folder=PYTHON)
    assert (done.returncode, done.stdout) == (0, python(checker.__file__, file).stdout)


def test_with_no_argument_it_asks_which_file(write, downloaded):
    for library in ("random.py", "numbers.py", "json.py"):
        write(library, "raise SystemExit('a pupil named a file like a library')")
    write("jeu.py", PHONE)
    done = python(downloaded, typed="9\n1\n")
    assert "1  jeu.py" in done.stdout
    assert "checker.py" not in done.stdout
    assert "Tapez un nombre de 0 à 4." in done.stdout
    assert "3 étapes justes sur 6." in done.stdout
    assert (done.returncode, done.stderr) == (0, "")


def test_after_f5_a_failure_does_not_look_like_a_crash(write, downloaded):
    write("jeu.py", "def comparer(a, b): return 0")
    done = python(downloaded, typed="\n")
    assert "[faux] comparer" in done.stdout
    assert (done.returncode, done.stderr) == (0, "")


def test_a_copy_that_starts_with_a_blank_line_still_finds_programs(write):
    copy = write("correcteur.py")
    copy.write_bytes(b"\r\n" + Path(checker.__file__).read_bytes().replace(b"\n", b"\r\n"))
    write("jeu.py", NOTER)
    assert "[juste] noter" in python(copy, typed="1\n").stdout


def test_a_tab_that_was_never_saved_is_told_to_be():
    done = python("-c", "exec(open(0, encoding='utf-8').read())", typed=checker_text())
    assert "Enregistrez d'abord ce fichier" in done.stdout
    assert (done.returncode, done.stderr) == (0, "")


def checker_text():
    return Path(checker.__file__).read_text(encoding="utf-8")


def test_thonny_3_is_told_at_once_that_thonny_4_is_needed(write, run, monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 7, 9))
    passed, printed = run(write("a.py", NOTER))
    assert not passed
    assert printed.startswith("Ce Python (3.7) est trop ancien : installez Thonny 4")


@pytest.mark.parametrize("command", [["absent-python"], [sys.executable, "-c", "import absent"]])
def test_a_worker_that_cannot_start_is_not_said_to_be_out_of_time(check, monkeypatch, command):
    monkeypatch.setattr(checker, "worker_command", lambda: command)
    printed = check(NOTER)
    assert "n'a pas pu lancer Python" in printed
    assert "absent" in printed
    assert "temps" not in printed


@pytest.mark.parametrize(("in_thonny", "waits"), [(False, True), (True, False)])
def test_after_a_double_click_on_windows_the_window_waits(run, monkeypatch, in_thonny, waits):
    monkeypatch.setattr(checker, "run_checker", lambda path: False)
    monkeypatch.setattr(sys, "platform", "win32")
    keyboard = io.StringIO("\n") if in_thonny else io.TextIOWrapper(io.BytesIO(b"\n"))
    monkeypatch.setattr(sys, "stdin", keyboard)
    assert ("Appuyez sur Entrée pour fermer" in run()[1]) == waits


def test_a_windows_console_takes_any_text(write):
    file = write("أمين.py", "def verif_tel(ch): return '✓'")
    done = python(checker.__file__, file, encoding="cp1252")
    assert "Vérification de ????.py" in done.stdout
    assert "obtenu  : '?'" in done.stdout
    assert done.stderr == ""


def test_an_endless_loop_ends_when_the_checker_is_stopped(write):
    file = write("a.py", "def verif_tel(ch):\n    while True: pass")
    order = json.dumps([str(file), ["is_phone"], [1000] * 3, {}])
    worker = subprocess.Popen([*checker.worker_command(), order], stdout=subprocess.PIPE)
    try:
        with worker.stdout as lines:
            next(line for line in lines if b"12345678" in line)
        assert worker.wait(timeout=60) == 1
    finally:
        worker.kill()


def test_a_wrong_path_is_named(run, tmp_path):
    absent = tmp_path / "absent.py"
    assert run(absent) == (False, f"Fichier introuvable / No such file: {absent}\n")
    assert "Aucun programme" in run(tmp_path)[1]


def test_a_document_is_not_told_to_change_its_encoding(run, tmp_path):
    document = tmp_path / "devoir.docx"
    document.write_bytes(b"PK\x03\x04\xff\x00")
    assert "n'est ni un programme Python" in run(document)[1]
