"""A class's work, as it really arrives: a folder, a folder per pupil, or a zip."""

import csv
import json
import zipfile

import pytest
from programs import CAMPAIGN, COMPARER, DEVINER, NOTER

import checker


def rows_of(file, delimiter=";"):
    assert file.read_bytes().startswith(b"\xef\xbb\xbf")
    with open(file, encoding="utf-8-sig", newline="") as table:
        return list(csv.DictReader(table, delimiter=delimiter))


def scores_in(file):
    return [(row["fichier"], row["justes"]) for row in rows_of(file)]


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": ["# Mon jeu ("]}, *code]})


@pytest.fixture
def make_zip(tmp_path):
    def make_zip(members):
        with zipfile.ZipFile(tmp_path / "classe.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in members:
                archive.writestr(name, text)
        return tmp_path / "classe.zip"

    return make_zip


@pytest.mark.usefixtures("impatient", "downloaded")
def test_a_folder_gives_a_line_per_file_and_a_table(write, run, tmp_path):
    write("=1+1.py", COMPARER, DEVINER)
    write("Élyes; 007.py", NOTER.replace("!= -1", "> 0"), CAMPAIGN)
    write("boucle.py", "def noter(tel, p):\n    while True: pass")
    write("random.py", "def noter(")
    passed, printed = run(tmp_path)
    assert not passed
    assert "Le nombre mystère : 2 étapes justes sur 4." in printed
    columns = ("fichier", "justes", "écrites", "étapes", "noter", "questions au pire")
    rows = rows_of(tmp_path / "resultats.csv")
    assert [tuple(row[column] for column in columns) for row in rows] == [
        ("'=1+1.py", "2", "2", "4", "", "7"),
        ("boucle.py", "0", "1", "6", "arrêtée", ""),
        ("Élyes; 007.py", "4", "5", "13", "faux", ""),
        ("random.py", "0", "0", "0", "", ""),
    ]
    assert "SyntaxError" in rows[3]["premier problème"]


def test_no_pupil_vanishes_whatever_they_hand_in(write, run, tmp_path):
    write("007", COMPARER)
    write("Amal.py.txt", COMPARER)
    write("Badis.ipynb", notebook("%pip install numpy\nN = 0", "un essai (", COMPARER, "!ls"))
    write("Chedi.docx", "")
    write("Dora/jeu/mystere.PY", COMPARER)
    write("Dora/jeu/capture.png", "")
    write("Emna/devoir.zip", "")
    (tmp_path / "Farah").mkdir()
    write("Ghada.ipynb", "{")
    write(".DS_Store", "")
    printed = run(tmp_path)[1]
    assert scores_in(tmp_path / "resultats.csv") == [
        ("'007", "1"),
        ("Amal.py.txt", "1"),
        ("Badis.ipynb", "1"),
        ("Chedi.docx", ""),
        ("Dora/jeu/mystere.PY", "1"),
        ("Emna/devoir.zip", ""),
        ("Farah", ""),
        ("Ghada.ipynb", "0"),
    ]
    for skipped in ("Chedi.docx", "Dora/jeu/capture.png", "Emna/devoir.zip", "Farah"):
        assert f"Ignoré : {skipped} (" in printed


def test_an_error_in_a_notebook_shows_its_line(write, run):
    file = write("a.ipynb", notebook("x = 1", "def comparer(a, b):\n    return a[0]"))
    assert "3 | return a[0]" in run(file)[1]


def test_a_moodle_zip_names_each_line_after_its_pupil(make_zip, run, tmp_path):
    archive = make_zip(
        [
            ("Zoé Martin_40213_assignsubmission_file_/jeu.py", "from outils import *"),
            ("Zoé Martin_40213_assignsubmission_file_/outils.py", COMPARER),
            ("Ali Ben Salah_7_assignsubmission_file_jeu.py", COMPARER + DEVINER),
            ("Lina_1_assignsubmission_file/jeu.py", COMPARER),
            ("Lina_2_assignsubmission_file/jeu.py", COMPARER),
            ("__MACOSX/._jeu.py", "\0"),
        ]
    )
    assert run(archive)[0]
    assert scores_in(tmp_path / "resultats.csv") == [
        ("Ali Ben Salah/jeu.py", "2"),
        ("Lina_1_assignsubmission_file/jeu.py", "1"),
        ("Lina_2_assignsubmission_file/jeu.py", "1"),
        ("Zoé Martin/jeu.py", "1"),
        ("Zoé Martin/outils.py", "1"),
    ]
    assert sorted(file.name for file in tmp_path.iterdir()) == ["classe.zip", "resultats.csv"]


class FinderMember(zipfile.ZipInfo):
    """Has its name in UTF-8, without the flag that says so."""

    def _encodeFilenameFlags(self):
        return self.filename.encode(), self.flag_bits


def test_a_zip_from_macos_keeps_its_accents(make_zip, run, tmp_path):
    names = ["He\u0301le\u0300ne/jeu.py", "أمين/jeu.py"]
    run(make_zip([(FinderMember(name), COMPARER) for name in names]))
    assert scores_in(tmp_path / "resultats.csv") == [("Hélène/jeu.py", "1"), ("أمين/jeu.py", "1")]


def test_a_pupil_s_own_zip_is_opened_within_the_class_s_limits(
    make_zip, run, tmp_path, monkeypatch
):
    monkeypatch.setattr(checker, "MOST_MEGABYTES", 1)
    work = make_zip([("projet/jeu.py", COMPARER), ("photo.bmp", " " * 600_000)]).read_bytes()
    nested = make_zip([("encore.zip", work)]).read_bytes()
    run(
        make_zip(
            [
                ("Noé_7_assignsubmission_file/tp.zip", work),
                ("Sam/tp.zip", "abîmé"),
                ("Tom/tp.zip", nested),
            ]
        )
    )
    assert [row for row in scores_in(tmp_path / "resultats.csv") if ".bmp" not in row[0]] == [
        ("Noé/tp.zip/projet/jeu.py", "1"),
        ("Sam/tp.zip", ""),
        ("Tom/tp.zip/encore.zip", ""),
    ]
    printed = run(make_zip([("a.zip", work), ("b.zip", work)]))[1]
    assert printed.count("jeu.py") == 1
    assert printed.count("à décompresser d'abord") == 1


def test_a_program_is_found_under_a_text_file_s_name(write, run, tmp_path):
    write("jeu.txt", COMPARER)
    write("jeu.py - Lina", COMPARER)
    write("consigne.txt", "Écrivez la fonction comparer.")
    run(tmp_path)
    assert dict(scores_in(tmp_path / "resultats.csv")) == {
        "consigne.txt": "",
        "jeu.txt": "1",
        "jeu.py - Lina": "1",
    }


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_a_zip_loses_no_file_and_writes_none_outside_its_temporary_folder(make_zip, run, tmp_path):
    outside = tmp_path / "dehors.py"
    members = [("jeu.py", COMPARER), ("jeu.py", COMPARER + DEVINER), (str(outside), COMPARER)]
    run(make_zip([*members, (f"../../../..{tmp_path}/ailleurs.py", COMPARER)]))
    assert sorted(right for _, right in scores_in(tmp_path / "resultats.csv")) == list("1112")
    assert sorted(file.name for file in tmp_path.iterdir()) == ["classe.zip", "resultats.csv"]


def test_a_zip_that_is_too_large_or_damaged_is_refused(make_zip, run, monkeypatch):
    many = make_zip([(f"{number}.py", "") for number in range(checker.MOST_FILES + 1)])
    assert run(many) == (
        False,
        "classe.zip contient plus de 2000 fichiers : vérifiez une classe à la fois.\n",
    )
    monkeypatch.setattr(checker, "MOST_MEGABYTES", 1)
    archive = make_zip([("a.py", " " * 1_000_001)])
    assert "dépasse 1 Mo" in run(archive)[1]
    archive.write_bytes(archive.read_bytes()[:100])
    assert "il est abîmé" in run(archive)[1]


def test_files_are_listed_as_a_class_list_has_them(write, tmp_path):
    files = [write(f"{name}.py") for name in ("9 Zied", "10 Ali", "amal", "Élyes", "Farah")]
    with checker.class_work(tmp_path) as hand_ins:
        assert [hand_in.file for hand_in in hand_ins] == files


def test_an_english_table_has_commas_and_replaces_no_earlier_one(write, run, tmp_path):
    write("a.py", COMPARER.replace("comparer", "compare"))
    earlier = write("results.csv", "my notes")
    assert run(tmp_path)[0]
    assert earlier.read_text() == "my notes"
    (row,) = rows_of(tmp_path / "results-2.csv", ",")
    assert row["compare"] == "right"


def test_a_folder_out_of_time_gives_no_verdict(write, run, tmp_path, monkeypatch):
    monkeypatch.setattr(checker, "SECONDS_FOR_30_FILES", 0.5)
    write("a.py", "def noter(tel, p):\n    while True: pass")
    assert not run(tmp_path)[0]
    (row,) = rows_of(tmp_path / "resultats.csv")
    assert row["justes"] == "0"
    assert "vérifiez ce fichier seul" in row["premier problème"]
