"""Times the readers on chat, on history files of two sizes, and on hostile messages.

python -m tools.bench.parsers
"""

import random
import time
import tracemalloc
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.features.results.history import read_history, write_csv
from bot.games import GAMES, WORDLE, Result
from bot.games.app import read_playing, read_recap

NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)
DAYS = 1800
CHAT = "did anyone else find that one hard? I was stuck on it all through breakfast"
MISSES = ("⬛⬛⬛⬛⬛", "⬛🟨⬛⬛🟨", "🟩⬛🟨⬛⬛", "⬛🟩🟩⬛🟩")
OPENINGS = (
    "",
    "Wordle 2,015 3/6",
    "Connections\nPuzzle #1293\n",
    "Strands #1027\n",
    "Wordle\narchive",
    "/badges/games/mini.html?",
    "Your group is on a 5 day streak!\n3/6: @",
)
FILLERS = (" ", "\n", "\n ", "*", "1", "a\n", "🟩", "🟩🟩🟩🟩 ", "🔵", "” ", ":a", "@", "<@1", "&d=", "\narchive")


def chat_export(messages: int) -> bytes:
    """An Android export in which nine messages in ten are shares."""
    rng = random.Random(0)
    lines = []
    for index in range(messages):
        sent = NOW - timedelta(days=DAYS - index * DAYS // messages)
        rows = [*rng.choices(MISSES, k=rng.randint(1, 5)), "🟩🟩🟩🟩🟩"]
        text = "\n".join([f"{WORDLE.label(sent.date())} {len(rows)}/6\n", *rows]) if index % 10 else CHAT
        lines.append(f"{sent.month}/{sent.day}/{sent:%y}, 9:05\u202fPM - Player {index % 300}: {text}\n".encode())
    return b"".join(lines)


def seconds(work: Callable[[], object]) -> float:
    """Processor time, so that other work on the machine matters less."""
    start = time.process_time()
    work()
    return time.process_time() - start


def count_results(data: bytes) -> int:
    return sum(isinstance(entry.outcome, Result) for entry in read_history("history", data, NOW))


def peak_megabytes(data: bytes) -> float:
    tracemalloc.start()
    count_results(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def read_every_way(text: str) -> None:
    GAMES.read(text, NOW)
    read_recap(text)
    read_playing(text)


def main() -> None:
    print(f"Plain chat: {seconds(lambda: [GAMES.read(CHAT, NOW) for _ in range(100_000)]) * 10:.1f} µs a message")
    for messages in (50_000, 500_000):
        chat = chat_export(messages)
        for kind, data in (("WhatsApp", chat), ("CSV", write_csv(read_history("chat.txt", chat, NOW)))):
            taken = seconds(partial(count_results, data))
            print(f"{kind}, {messages:,} messages, {len(data) / 2**20:.0f} MB: {taken:.2f} s")
    print(f"Peak memory beyond the file, 50,000 messages: {peak_megabytes(chat_export(50_000)):.1f} MB")
    for size in (20_000, 200_000):
        texts = [
            opening + filler * (size // len(filler)) for opening in OPENINGS for filler in (*FILLERS, opening or "a")
        ]
        slowest = max(seconds(partial(read_every_way, text)) for text in texts)
        print(f"Slowest of {len(texts)} hostile messages of {size:,} characters: {slowest * 1000:.0f} ms")


if __name__ == "__main__":
    main()
