"""The greeting and the help. Both are plain text, so that they show even without Embed Links."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import discord
from discord import ui

from bot.features.help.pages import BY_HAND, ELSEWHERE, IN_A_SERVER, PAGES
from bot.ui.reply import Reply, key, link

START = "start"
Mention = Callable[[str], str]


def greeting(mention: Mention, *, reads_messages: bool) -> Reply:
    record = "Paste your Wordle share here and I'll record it" if reads_messages else f"Record a result with {BY_HAND}"
    text = (
        "🐝 **Hello! I keep score for the NYT word games.**\n"
        f"1. {record}.\n"
        "2. See who's ahead with [/leaderboard].\n"
        "3. An admin can start a daily post with [/setup], and bring in past results with [/results import].\n\n"
        "Stuck on the Bee? Try [/bee]. [/help] has the rest."
    )
    return Reply(_clickable(text, mention))


def help_page(topic: str, problems: Sequence[str], mention: Mention, policy: str | None, *, in_guild: bool) -> Reply:
    """A topic's page, or else the first. `policy` is the address of the host's privacy page."""
    controls: list[ui.Item[Any]] = [_topics(topic, in_guild=in_guild)]
    if policy and topic in (START, "privacy"):
        controls.append(link("Privacy policy", policy))
    if page := PAGES.get(topic):
        paragraphs = [f"{page.emoji} **{page.title}**\n{page.text}"]
        paragraphs += [f"Try `{page.example}`"] if page.example else []
    else:
        paragraphs = [*(f"⚠️ {problem}" for problem in problems), IN_A_SERVER if in_guild else ELSEWHERE]
    return Reply(_clickable("\n\n".join(paragraphs), mention), controls=controls)


def _topics(shown: str, *, in_guild: bool) -> ui.Select[Any]:
    options = [discord.SelectOption(label="The first page", value=START, emoji="↩️")] if shown in PAGES else []
    options += [
        discord.SelectOption(label=page.title, value=topic, emoji=page.emoji)
        for topic, page in PAGES.items()
        if in_guild or not page.needs_server
    ]
    return ui.Select(custom_id=key("help.topic"), placeholder="Tell me about…", options=options)


def _clickable(text: str, mention: Mention) -> str:
    return re.sub(r"\[/([a-z ]+)\]", lambda command: mention(command[1]), text)
