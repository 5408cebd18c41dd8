"""./run, in a copy whose pip is a stand-in."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
NO_PACKAGE = "ERROR: No matching distribution found for numpy==2.5.5"


@pytest.fixture
def run():
    for name in ("run", "pyproject.toml", "requirements.txt"):
        shutil.copy(ROOT / name, name)
    return runpy.run_path("run")


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (NO_PACKAGE, "no build for this Python"),
        ("error: subprocess-exited-with-error\nERROR: Unknown compiler(s)", "no build for this Python"),
        (f"WARNING: Retrying after connection broken by 'NewConnectionError'\n{NO_PACKAGE}", "Check the network"),
        (
            f"WARNING: Retrying after connection broken by CERTIFICATE_VERIFY_FAILED\n{NO_PACKAGE}",
            "Certificates.command",
        ),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [Errno 13] Permission denied", "may not write"),
        ("ERROR: Something new", "otherwise"),
    ],
)
def test_a_failed_install_gives_its_cause_under_pips_own_words(run, capsys, said, cause):
    with pytest.raises(SystemExit, match=cause):
        run["attempt"]([sys.executable, "-c", f"raise SystemExit({said!r})"], otherwise="otherwise")
    assert said in capsys.readouterr().err


def test_an_environment_is_made_again_if_no_install_finished_or_its_python_was_replaced(run):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", ".venv"], check=True)
    pip = next(Path(".venv").glob("**/site-packages")) / "pip.py"
    pip.touch()
    assert not run["is_usable"]()
    Path(".venv/installed-bot").touch()
    assert run["is_usable"]()
    pip.unlink()  # Another version of Python looks in another folder.
    assert not run["is_usable"]()


def test_setup_writes_the_file_that_run_looks_for_and_never_takes_up_another_bots(run, monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    run["main"].__globals__.update(install=lambda _: None, become=lambda _: None)
    run["main"](["setup"])
    assert os.environ["_WORDHIVE_ENV_FILE"] == str(Path(".env").resolve())
