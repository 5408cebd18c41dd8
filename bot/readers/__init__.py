"""Parsers for chat exports, sheets, screenshots and the NYT's feed. None uses Discord or the database."""
