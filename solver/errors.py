"""The exception raised for bad input, which the user can correct."""


class Mistake(ValueError):
    """Input that cannot be used. The message is a plain sentence or two, with no markdown, that says how to fix it."""
