"""Commands typed out in full, like `/compare Ada`. simcord's page sends those as chat, so they are run from here."""

import asyncio
import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

import discord
import simcord
from discord import AppCommandOptionType as Kind
from discord.app_commands import Command, Parameter
from simcord.preview import Preview

from bot.demo.stage import CHANNEL, TOUR, Demo
from bot.settings import SWITCH
from solver.errors import Mistake

Commands = Mapping[str, Command[Any, ..., Any]]  # By their whole names, such as "wordle next".
Named = Mapping[Kind, Mapping[str, object]]  # The members and channels, by their names in lower case.
TRACK = "/track"  # The page has no Apps menu, so this runs Track this game on the last message by a player.
A_DAY = r"today|yesterday|#?\d[\d,-]*"
SHAPES = {"puzzle": A_DAY, "date": A_DAY, "time": r"noon|midnight|\d.*"}  # What these options' values look like.
A_WORD = re.compile(r"\d\S* [ap]m\b|\S+", re.IGNORECASE)  # "9 am" is one.


async def run_typed_commands(demo: Demo, preview: Preview) -> None:
    env, bot, channel, members = demo.env, demo.bot, demo.channel, demo.members
    typed: asyncio.Queue[discord.Message] = asyncio.Queue()

    @bot.listen()
    async def on_message(message: discord.Message) -> None:
        if message.content.startswith("/") and not message.author.bot:
            typed.put_nowait(message)

    commands = {c.qualified_name: c for c in bot.tree.walk_commands() if isinstance(c, Command)}
    while message := await typed.get():
        await _until_idle(env)
        author = next(member for member in members if member.id == message.author.id)
        named: Named = {
            Kind.user: {member.name.lower(): member for member in members} | {"me": author},
            Kind.channel: {CHANNEL: channel},
        }
        await author.delete(message)  # As in Discord, what was typed never stays: it may hold the day's answer.
        try:
            if message.content.lower() == TRACK:
                *_, share = (said for said in channel.history() if not said.author.bot and said.content != TOUR)
                await author.context_menu(channel, "Track this game", share)
            else:
                name, options = read_command(message.content, commands, named)
                if (await author.slash(channel, name, **options)).modal:  # The page shows only forms that it opened.
                    await message.channel.send(f"That opens a form. Type just `/{name}`, and press Enter.")
        except Mistake as mistake:
            await message.channel.send(str(mistake))
        except simcord.SetupError:  # An option is missing, or out of range.
            await message.channel.send(usage(commands[name], named))
        await _until_idle(env)
        await preview.refresh()


async def _until_idle(env: simcord.Env) -> None:
    """simcord does one thing at a time, and may still be busy with the page."""
    while True:
        try:
            return await env.settle()
        except simcord.SetupError:
            await asyncio.sleep(0.02)


def read_command(text: str, commands: Commands, named: Named) -> tuple[str, dict[str, object]]:
    """The command's name and options. A Mistake shows the right form, but nothing typed, which may be an answer."""
    words = text.removeprefix("/").split()
    name = _command_name(words, commands)
    options = {option.display_name: option for option in commands[name].parameters}
    rest = " ".join(words[len(name.split()) :])
    loose, *pairs = re.split(rf"(?:^|\s)({'|'.join(options)}):", rest, flags=re.IGNORECASE)
    texts = {label.lower(): value.strip() for label, value in zip(pairs[::2], pairs[1::2], strict=True)}
    free = [option for label, option in options.items() if label not in texts]
    try:
        texts |= _place(A_WORD.findall(loose), free, named)
        values = {label: _value(options[label], text, named) for label, text in texts.items()}
    except (LookupError, ValueError):
        raise Mistake(usage(commands[name], named)) from None
    return name, values


def usage(command: Command[Any, ..., Any], named: Named) -> str:
    forms = (f"{option.display_name}:{'|'.join(_meanings(option, named)) or '…'}" for option in command.parameters)
    form = " ".join([f"/{command.qualified_name}", *forms])
    return f"That goes like this: `{form}`"


def _command_name(words: list[str], commands: Commands) -> str:
    starts = [" ".join(words[:count]).lower() for count in (2, 1)]
    for start in starts:
        if start in commands:
            return start
    meant = [name for name in commands if starts[-1] == name.split()[-1]]
    for start in starts:
        meant += get_close_matches(start, commands, cutoff=0.75)
    if meant:
        raise Mistake(f"Did you mean `/{meant[0]}`?")
    if group := [f"`/{name}`" for name in commands if starts[-1] == name.split()[0]]:
        raise Mistake(f"Which one? {' · '.join(group)}")
    raise Mistake("I have no such command. `/help` shows what I do.")


def _place(words: list[str], free: list[Parameter], named: Named) -> dict[str, str]:
    """Give each word that has no label to the option that it fits, and all the rest to the first that takes text."""
    placed, rest = {}, []
    for word in words:
        fitting = [option for option in free if option.display_name not in placed and _fits(option, word, named)]
        if fitting:
            placed[fitting[0].display_name] = "yes" if fitting[0].type is Kind.boolean else word
        else:
            rest.append(word)
    if rest:
        takers = [option.display_name for option in free if option.type is Kind.string and not option.choices]
        first, *_ = (label for label in takers if label not in placed)
        placed[first] = " ".join(rest)
    return placed


def _fits(option: Parameter, word: str, named: Named) -> bool:
    if option.type is Kind.boolean:
        return word.lower() == option.display_name
    if shape := SHAPES.get(option.display_name):
        return bool(re.fullmatch(shape, word.lower()))
    return _key(word) in _meanings(option, named)


def _value(option: Parameter, text: str, named: Named) -> object:
    if option.type is Kind.boolean:
        return SWITCH[text.lower()]
    if meanings := _meanings(option, named):
        labels: dict[str, object] = {choice.name.lower(): choice.value for choice in option.choices}
        return {**labels, **meanings}[_key(text)]
    return int(text) if option.type is Kind.integer else text


def _meanings(option: Parameter, named: Named) -> Mapping[str, object]:
    """What each of the words that an option takes stands for. Empty if it takes any."""
    if option.type is Kind.boolean:
        return {"yes": True, "no": False}
    return named.get(option.type) or {str(choice.value).lower(): choice.value for choice in option.choices}


def _key(text: str) -> str:
    return text.lower().strip(" @#")
