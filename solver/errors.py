"""The one exception that is the user's to fix."""


class Mistake(ValueError):
    """Input that cannot be used. The message is a plain sentence or two, with no markdown, that says how to fix it."""
