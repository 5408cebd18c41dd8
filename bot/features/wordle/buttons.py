"""Buttons that other features' cards may carry."""

from datetime import date
from typing import Any

from discord import ui

from bot.ui.reply import button, key


def review_button(day: date) -> ui.Button[Any]:
    """Reviews the presser's own game of that day, in private."""
    return button("Review", key("review.mine", day.toordinal()))
