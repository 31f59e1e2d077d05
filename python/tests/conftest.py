import shutil
from textwrap import dedent

import pytest

import checker


@pytest.fixture(autouse=True)
def french(monkeypatch):
    monkeypatch.setattr(checker.options, "english", False)
    monkeypatch.setattr(checker.options, "rule", "bac")


@pytest.fixture
def impatient(monkeypatch):
    """Stops an endless loop sooner. The limit is processor time, so load does not change it."""
    monkeypatch.setattr(checker, "PATIENT", checker.PATIENT._replace(call=0.2))


@pytest.fixture
def write(tmp_path):
    def write(name, *parts):
        file = tmp_path / name
        file.parent.mkdir(exist_ok=True, parents=True)
        file.write_text("\n".join(dedent(part).lstrip("\n") for part in parts), encoding="utf-8")
        return file

    return write


@pytest.fixture
def run(capsys):
    """Runs the command line. Gives whether it passed, and what it printed."""

    def run(*arguments):
        status = checker.main([str(argument) for argument in arguments])
        return status == 0, capsys.readouterr().out

    return run


@pytest.fixture
def check(write, run):
    """Checks a program made of these parts on the command line, and gives what is printed."""
    return lambda *parts: run(write("eleve.py", *parts))[1]


@pytest.fixture
def downloaded(tmp_path):
    """The checker, beside the pupil's files."""
    return shutil.copy(checker.__file__, tmp_path)
