import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app

BEE = {
    "print_date": "2024-01-01",
    "center_letter": "i",
    "outer_letters": "fmduhe",
    "pangrams": ["humidified"],
    "answers": ["humid"],
}


def wordhive(*arguments):
    return CliRunner().invoke(app, arguments)


def learn(*lines):
    Path("puzzles.jsonl").write_text("\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines))
    return wordhive("learn", "puzzles.jsonl")


def test_the_solvers_use_what_was_learned_and_create_no_database_without_it():
    assert len(json.loads(wordhive("bee", "ifmduhe", "--json").stdout)["words"]) > 2
    assert not Path("wordhive.db").exists()
    assert learn(BEE).exit_code == 0
    assert json.loads(wordhive("bee", "ifmduhe", "--json").stdout)["words"] == ["humid", "humidified"]


def test_bad_lines_are_reported_by_number_and_the_rest_are_kept():
    run = learn("{oops", BEE, BEE | {"print_date": "2999-01-01"}, {"print_date": "2024-01-01", "solution": "crane"})
    assert run.exit_code == 1
    assert "line 1" in run.stderr
    assert "line 3: That puzzle is not out yet" in run.stderr
    assert "1 Spelling Bee and 1 Wordle, skipped 2" in run.stdout


def test_an_empty_or_missing_file_is_said_to_be_so():
    assert "is empty" in learn().stderr
    assert "Cannot read" in wordhive("learn", "nowhere.jsonl").stderr


@pytest.mark.parametrize("command", ["openers", "starters --dictionary"])
@pytest.mark.parametrize(("path", "problem"), [("nowhere.txt", "does not exist"), (".", "is a directory")])
def test_a_path_that_is_no_file_is_said_to_be_so(command, path, problem):
    run = wordhive(*command.split(), path)
    assert run.exit_code == 2
    assert problem in " ".join(run.stderr.replace("│", " ").split())


def test_a_pipe_works_in_the_encodings_of_windows():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONPATH": str(Path(__file__).parents[2])}
    position = "least:bbgbb pudgy:gbbbb\r\n".encode("utf-16")
    command = [sys.executable, "-m", "bot.cli", "next", "-", "--classic"]
    assert "⬛⬛🟩⬛⬛ LEAST" in subprocess.check_output(command, input=position, env=environment).decode()
