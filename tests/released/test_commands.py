"""What a released version offered to players and scripts. Later ones may add to it, and take nothing away."""

import inspect
import json
from pathlib import Path

import pytest
import typer.main
from typer.testing import CliRunner

from bot.cli import app
from tests.world import share, text

COMMANDS_1, COMMANDS_2, COMMANDS_3, ACTIONS_2, ACTIONS_3 = (
    json.loads((Path(__file__).parent / f"{name}.json").read_text("utf-8"))
    for name in ("commands_1", "commands_2", "commands_3", "actions_2", "actions_3")
)
SUBCOMMAND = 1
FLAGS = {
    "run": "--hold",
    "setup": "",
    "read": "--like --score --json",
    "openers": "--json",
    "demo": "",
    "backup": "",
    "learn": "",
    "service": "--remove --yes",
    "status": "--json",
    "restore": "--yes",
    "see": "--json",
    "bee": "--hints --grid --ranks --long-shots --clues --dictionary --page --json",
    "starters": "--method --words --size --order --top --tables --dictionary --hard --json",
    "next": "--classic --hard --seconds --json",
    "review": "--answer --hard --classic --puzzle --json",
}
JSON_KEYS = {
    "bee ifmduhe": "letters words pangrams long_shots points genius official doubtful ranks hints grid.words "
    "grid.points grid.pangrams grid.perfect grid.bingo grid.lengths grid.rows grid.pairs",
    "bee ifmduhe --clues": "clues",
    "starters --method guesses --size 1 --top 1": "words guesses proven",
    "starters --words adieu": "guesses proven percentile",
    "starters": "label words remaining bits",
    "starters --method letters --top 1": "words pair_score total_score",
    "starters --tables": "letters suffixes",
    "starters --method answers --size 1 --top 1": "words remaining bits",
    "starters --words 'earnt slick'": "words remaining bits",
    "next 'least:bbgbb pudgy:gbbbb' --classic": "position candidates best expected proven safe likeliest everyday",
    "review 'crane moist shout' --classic": "answer solved hard par inaccuracy luck remaining proven steps.word "
    "steps.colours steps.before steps.after steps.best steps.inaccuracy steps.luck steps.proven steps.risky "
    "steps.everyday",
    "status": "version running database results last_backup problem",
}
CSV_COLUMNS = [
    "game",
    "puzzle",
    "date",
    "player_id",
    "player",
    "score",
    "solved",
    "hard",
    "source",
    "grid",
    "rank",
    "lesson",
    "claimed_name",
]


def offered(tree):
    for command in (command.to_dict(tree) for command in tree.get_commands()):
        subcommands = [option for option in command.get("options", []) if option["type"] == SUBCOMMAND]
        for leaf in subcommands or [command]:
            name = f"{command['name']} {leaf['name']}" if subcommands else command["name"]
            yield name, (command["contexts"], {option["name"]: option for option in leaf.get("options", [])})


@pytest.mark.parametrize("release", [COMMANDS_1, COMMANDS_2, COMMANDS_3], ids=["1.0", "1.1", "1.2"])
async def test_every_command_takes_its_options_wherever_it_did(world, release):
    commands = dict(offered(world.env.bot.tree))
    for name, released in release.items():
        contexts, options = commands[name]
        assert set(released["contexts"]) <= set(contexts), name
        for key, option in options.items():
            assert not option.get("required") or released["options"][key].get("required"), (name, key)
        for key, option in released["options"].items():
            assert options[key]["type"] == option["type"], (name, key)
            if choices := options[key].get("choices"):
                assert set(option["choices"]) <= {choice["value"] for choice in choices}, (name, key)


async def test_every_action_keeps_its_name_and_takes_as_many_arguments(world):
    cogs = [cog for cog in world.env.bot.cogs.values() if hasattr(cog, "_actions")]
    actions = {name: method for cog in cogs for name, (_, method) in cog._actions.items()}
    for name, arguments in [*ACTIONS_2.items(), *ACTIONS_3.items()]:
        inspect.signature(actions[name]).bind("interaction", *["argument"] * arguments)
    assert len(actions) == sum(len(cog._actions) for cog in cogs)


async def test_every_value_of_the_game_option_names_its_game(world):
    for game in COMMANDS_1["today"]["options"]["game"]["choices"]:
        reply = await world.slash(world.ada, "today", game=game)
        assert not reply.ephemeral
        assert game in text(reply).lower()


async def test_the_csv_begins_with_its_columns_in_their_order(world):
    await world.ada.send(world.channel, share(4))
    _, [row] = await world.export(world.ada)
    assert list(row)[: len(CSV_COLUMNS)] == CSV_COLUMNS


@pytest.mark.parametrize(("name", "flags"), FLAGS.items())
def test_every_terminal_command_takes_its_flags(name, flags):
    command = typer.main.get_command(app).commands[name]
    assert set(flags.split()) <= {flag for parameter in command.params for flag in parameter.opts}


@pytest.mark.parametrize(("command", "keys"), JSON_KEYS.items())
def test_json_has_its_keys(command, keys):
    record = json.loads(CliRunner().invoke(app, f"{command} --json").stdout.splitlines()[0])
    for key in keys.split():
        outer, _, inner = key.rpartition(".")
        holder = record[outer] if outer else record
        assert inner in (holder[0] if isinstance(holder, list) else holder)


def test_a_hint_in_json_has_its_keys():
    record = json.loads(CliRunner().invoke(app, "bee ifmduhe --hints 1 --json").stdout)
    assert record["hints"] == [[{"label": "Length", "text": "10 letters"}], [{"label": "Length", "text": "12 letters"}]]
