"""`wordhive service`, in a temporary home whose only programs are stand-ins that note how they were called."""

import json
import plistlib
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from bot.cli import app, service
from bot.settings import load_settings

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the files would go to the real home.")

ROOT = Path(__file__).parents[2]
ANALYZE = shutil.which("systemd-analyze")
UNIT = Path(".config/systemd/user/wordhive.service")


def stand_in(name, then="true"):
    program = Path("programs", name)
    program.write_text(f'#!/bin/sh\necho {name} "$@" >> "$HOME/calls"\n{then}\n')
    program.chmod(0o755)


@pytest.fixture(autouse=True)
def _home(tmp_path, monkeypatch):
    Path("programs").mkdir()
    Path("calls").touch()
    for name in ("systemctl", "loginctl", "sudo", "launchctl", "schtasks", "python"):
        stand_in(name)
    env = {"HOME": tmp_path, "PATH": tmp_path / "programs", "LOGNAME": "sam", "DISCORD_TOKEN": "a.token"}
    for name, value in env.items():
        monkeypatch.setenv(name, str(value))
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "SUDO_USER", "_WORDHIVE_PYTHON"):
        monkeypatch.delenv(name, raising=False)


def on(monkeypatch, platform):
    monkeypatch.setattr(service, "sys", SimpleNamespace(platform=platform, executable=sys.executable))


def wordhive(command, answer=""):
    return CliRunner().invoke(app, command, input=answer)


def calls():
    return Path("calls").read_text().splitlines()


def test_it_says_what_it_will_do_and_does_nothing_without_a_yes():
    run = wordhive("service", "n\n")
    assert "enable --now wordhive" in run.stdout
    assert "new and empty database" in run.stdout
    assert (calls(), UNIT.exists(), Path(".env").exists()) == ([], False, False)


def test_it_starts_at_boot_with_this_terminals_settings_and_can_be_undone(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_PATH", "my #1 hive.db")
    assert wordhive("service", "y\n").exit_code == 0
    assert calls()[0] == "loginctl enable-linger sam"
    assert calls()[-1] == "systemctl --user enable --now wordhive"
    assert f"WorkingDirectory={tmp_path}\n" in UNIT.read_text()
    assert "a.token" not in UNIT.read_text()
    for name in ("DISCORD_TOKEN", "DATABASE_PATH"):
        monkeypatch.delenv(name)
    assert (load_settings().token, load_settings().database) == ("a.token", tmp_path / "my #1 hive.db")

    assert wordhive("service --remove --yes").exit_code == 0
    assert (calls()[-1], UNIT.exists()) == ("systemctl --user disable --now wordhive", False)
    assert "No service" in wordhive("service --remove").stdout


def test_installing_again_restarts_the_bot():
    wordhive("service --yes")
    wordhive("service --yes")
    assert [call.split()[2] for call in calls() if "--now" in call] == ["enable", "disable", "enable"]


def test_a_step_that_fails_is_quoted_with_what_to_do():
    stand_in("loginctl", "echo Access denied; exit 1")
    problem = str(wordhive("service --yes").exception)
    assert "Access denied" in problem
    assert "sudo loginctl enable-linger sam" in problem
    assert len(calls()) == 1


def test_it_needs_a_token_and_refuses_sudo(monkeypatch):
    monkeypatch.setenv("SUDO_USER", "sam")
    monkeypatch.setenv("LOGNAME", "root")
    assert "without sudo" in str(wordhive("service --yes").exception)
    monkeypatch.delenv("SUDO_USER")
    monkeypatch.delenv("DISCORD_TOKEN")
    assert "setup" in str(wordhive("service --yes").exception)


@pytest.mark.skipif(not ANALYZE, reason="needs systemd-analyze")
def test_systemd_accepts_the_unit_from_a_folder_with_an_awkward_name(monkeypatch, tmp_path):
    (clone := tmp_path / "Sam's 100% hive").mkdir()
    monkeypatch.setenv("_WORDHIVE_PYTHON", sys.executable)
    monkeypatch.setenv("_WORDHIVE_ENV_FILE", str(clone / ".env"))
    wordhive("service --yes")
    assert '100%% hive/run" "run"' in UNIT.read_text()
    verified = subprocess.run([ANALYZE, "verify", "--man=no", UNIT.absolute()], capture_output=True, text=True)
    assert (verified.returncode, "wordhive" in verified.stderr) == (0, False)


def test_a_mac_gets_a_daemon_that_runs_as_the_user(monkeypatch, tmp_path):
    on(monkeypatch, "darwin")
    wordhive("service --yes")
    job = plistlib.loads(next(tmp_path.rglob("wordhive.plist")).read_bytes())
    assert (job["UserName"], job["RunAtLoad"], job["KeepAlive"]) == ("sam", True, {"SuccessfulExit": False})
    assert job["ProgramArguments"][-2:] == ["run", "--hold"]
    assert calls()[-1] == "sudo launchctl bootstrap system /Library/LaunchDaemons/wordhive.plist"


def test_windows_gets_a_task_with_no_time_limit(monkeypatch, tmp_path):
    on(monkeypatch, "win32")
    monkeypatch.setenv("LOGNAME", "Sam & Jo")
    wordhive("service --yes")
    task = ElementTree.parse(next(tmp_path.rglob("wordhive.xml")))
    found = [task.findtext(f".//{{*}}{name}") for name in ("UserId", "ExecutionTimeLimit", "Arguments", "BootTrigger")]
    assert found == ["Sam & Jo", "PT0S", "-m bot.cli run --hold", ""]
    assert calls()[-1] == "schtasks /Run /TN wordhive"


def test_the_container_takes_the_commands_arguments_or_the_procfiles_line():
    [line] = [line for line in (ROOT / "Dockerfile").read_text().splitlines() if line.startswith("ENTRYPOINT")]
    _, *entry = json.loads(line.removeprefix("ENTRYPOINT"))
    for arguments in (["run", "--hold"], (ROOT / "Procfile").read_text().split()[1:]):
        subprocess.run(["/bin/sh", *entry, *arguments], check=True)
    assert calls() == ["python -m bot.cli run --hold"] * 2


def test_the_version_is_the_packages():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert wordhive("--version").stdout == f"wordhive {version}\n"
