from pathlib import Path

import pytest

from bot.settings import load_settings, save_settings
from solver.errors import Mistake


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_dot_env_is_read_as_notepad_saves_it(encoding):
    Path(".env").write_bytes('DISCORD_TOKEN = "abc.def" \r\nNYT_FEED=On\r\n'.encode(encoding))
    settings = load_settings()
    assert (settings.token, settings.feed) == ("abc.def", True)
    assert "abc" not in repr(settings)


def test_the_environment_wins_and_the_feed_is_left_to_the_owner_by_default(monkeypatch):
    Path(".env").write_text("DISCORD_TOKEN=file")
    monkeypatch.setenv("DISCORD_TOKEN", "environment")
    assert (load_settings().token, load_settings().feed) == ("environment", None)


def test_a_relative_database_in_a_dot_env_is_the_same_file_from_any_folder_below(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_PATH")
    Path(".env").write_text("DATABASE_PATH=hive.db")
    Path("below").mkdir()
    monkeypatch.chdir("below")
    assert load_settings().database == tmp_path / "hive.db"


def test_settings_are_never_saved_in_another_programs_file_above(tmp_path, monkeypatch):
    Path(".env").write_text("OTHER=1")
    Path("below").mkdir()
    monkeypatch.chdir("below")
    save_settings(load_settings().env_file, DISCORD_TOKEN="ours")
    assert (load_settings().token, (tmp_path / ".env").read_text()) == ("ours", "OTHER=1")


@pytest.mark.parametrize("name", ["NYT_FEED", "LOG_LEVEL"])
def test_a_bad_setting_is_named(monkeypatch, name):
    monkeypatch.setenv(name, "loud")
    with pytest.raises(Mistake, match=name):
        load_settings()
