"""Results in files: WhatsApp exports and a group's own sheets coming in, and our CSV going both ways."""

from bot.features.results.history.entry import Entry, History, WhoseResults
from bot.features.results.history.files import MAX_BYTES, check_size, read_history
from bot.features.results.history.writing import write_csv

__all__ = ["MAX_BYTES", "Entry", "History", "WhoseResults", "check_size", "read_history", "write_csv"]
