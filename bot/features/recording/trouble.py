"""Telling Discord's passing trouble, which is worth another try, from its refusals, which get an address banned."""

from http import HTTPStatus

import aiohttp
import discord

TROUBLE = (discord.HTTPException, aiohttp.ClientError, OSError)


def is_refusal(error: Exception) -> bool:
    return isinstance(error, discord.HTTPException) and error.status < HTTPStatus.INTERNAL_SERVER_ERROR
