"""Results in files: WhatsApp exports coming in, and our own CSV going both ways."""

from bot.features.results.history.entry import Entry
from bot.features.results.history.files import MAX_BYTES, check_size, read_history
from bot.features.results.history.table import write_csv

__all__ = ["MAX_BYTES", "Entry", "check_size", "read_history", "write_csv"]
