"""Made-up games, in the shapes that real shares take.

Each has a title, then shares with their score as written, its value, and the puzzle's number or date if they name one.
"""

from datetime import date

DEC_19, DEC_20 = date(2026, 12, 19), date(2026, 12, 20)

FORMATS: dict[str, list[tuple[str, str, float | None, int | date | None]]] = {
    "Birdle": [
        ("#Birdle #761 5/6\n🟥🟥🟨🟨🟩\nhttps://birdle.example", "5", 5, 761),
        ("#Birdle #762 X/6 (83%)\n🟥🟥🟥🟥🟥🟥\n🔥 Streak: 0\nhttps://birdle.example", "X", None, 762),
        ("#Birdle #1,000 🎉 1/6\n🟩", "1", 1, 1000),
    ],
    "Soupdle": [
        ("Soupdle 679 X/6\n\n⬛⬛🟨⬛⬛", "X", None, 679),
        ("morning all\n||Soupdle 680 3/6*||\n\n🟩🟩🟩🟩🟩", "3", 3, 680),
        ("**Soupdle 681** 🔥12 2/6", "2", 2, 681),
    ],
    "Herring": [
        ("herring.net\n#709 - 2.5/10\n🐟🐈🐟🥚🐟\n🐟🐟🐈🐟🐟", "2.5", 2.5, 709),
        ("herring.net\n#710 - 10/10 🎉\n🐈🐈🐈🐈🐈", "10", 10, 710),
        ("ouch!\nherring.net\n#711 - 0/10", "0", 0, 711),
    ],
    "Knots": [
        ("Knots #4 | 0:41 🪢\nWith no hints\nknots.example/play", "0:41", 41, 4),
        ("Knots #5\n12:07 🐌\n🏅 I’m on a 3-day win streak!", "12:07", 727, 5),
        ("Knots #6 | 1:02:03 and flawless", "1:02:03", 3723, 6),
    ],
    "Fossil": [
        ("🦴 Fossil #88 🦴\nI got it in 6 guesses!\n🟧🟧🟨🟨🟩🟩\n🔥 2 | Avg. Guesses: 7.5", "6", 6, 88),
        ("🦕 Fossil #89 🦕\n🔥 3 day streak\nI got it in 1 guess!\n🟩", "1", 1, 89),
    ],
    "Whodunit": [
        ("I got it in 6 guesses!\n🕵️🕵️🕵️\nhttps://whodunit.example", "6", 6, None),
        ("I got it in 14 guesses!\n🔎\nStreak: 4\nhttps://www.whodunit.example/?ref=share", "14", 14, None),
    ],
    "Lattice": [
        ("Lattice Dec 19\n34/36\n🟦🟦🟦⬜", "34", 34, DEC_19),
        ("Lattice December 20th\n🔥 5\n36/36 ⭐\nTop 3%", "36", 36, DEC_20),
    ],
    "PinDrop": [
        ("PinDrop #212 33,990/50,000\n🌍🟩🟩⬛", "33,990", 33990, 212),
        ("PinDrop #213 — 980/50,000", "980", 980, 213),
        ("PinDrop #214 41.206/50.000", "41.206", 41206, 214),
    ],
    "Tapmap": [
        ("www.tapmap.example December 19\n97🔥 88🎉 100🎯 64😐 71🙂\nFinal score: 812", "812", 812, DEC_19),
        ("www.tapmap.example December 20\n12😭 99🔥 95🏅 90👑 80🌞\nFinal score: 1,000", "1,000", 1000, DEC_20),
    ],
    "Alibi": [
        ("I solved the daily Alibi (Dec 19th 2026) in 04:10\n🟩🟩🟨🟩", "04:10", 250, DEC_19),
        ("I solved the daily Alibi (Dec 20th 2026) in 11:58\n🟩🟩🟩🟩", "11:58", 718, DEC_20),
    ],
    "Ladder Up": [
        ("Ladder Up\nPuzzle #41\nMoves: 12\nTime: 1m 23s", "1m 23s", 83, 41),
        ("Ladder Up\nPuzzle #42\nNew best!\nMoves: 9\nTime: 48s", "48s", 48, 42),
    ],
    "Detour": [
        ("#detour #1102 +2\n✅🟧✅✅\nhttps://detour.example", "2", 2, 1102),
        ("#detour #1103 +0 (Perfect)\n✅✅✅\nhttps://detour.example", "0", 0, 1103),
    ],
    "Putter": [
        ("Putter No. 55 ⛳\nScore: -2\nRank #140 of 9,001", "-2", -2, 55),
        ("Putter No. 56 🏌️\nScore: 3\nRank #7,310 of 8,455", "3", 3, 56),
    ],
    "Shade": [
        ("Shade 2026-12-19\nAccuracy: 93.4%\n🟪🟪🟪⬜", "93.4", 93.4, DEC_19),
        ("Shade 2026-12-20\nCurrent streak: 8\nAccuracy: 100%", "100", 100, DEC_20),
    ],
    "Quizzy": [
        ("I scored 7/9 on Quizzy #300 🧠", "7", 7, 300),
        ("I scored 9/9 on Quizzy #301 🏆\nCan you beat me?", "9", 9, 301),
    ],
    "Stacks": [
        ("Stacks 19/12/2026\n🧱 14 moves\n⏱️ 3 undos", "14", 14, DEC_19),
        ("Stacks 20/12/2026\n🔥 2\n🧱 1 move", "1", 1, DEC_20),
    ],
    "Словцо": [
        ("Словцо #120 4/6\n⬜🟨⬜⬜⬜", "4", 4, 120),
        ("Словцо #121 X/6", "X", None, 121),
    ],
    "Brackets": [
        ("[Brackets]\nDecember 19, 2026\n\nRank: 👮 (Chief)\n👀 Peeks: 2\nTotal Score: 61.5", "61.5", 61.5, DEC_19),
        ("[Brackets]\nDecember 20, 2026\n\nRank: 💼 (Power Broker)\nTotal Score: 96.0", "96.0", 96, DEC_20),
    ],
    "Glyph": [
        ("Glyph #5\n🔥 4\n812", "812", 812, 5),
        ("Glyph #6\n12 days in a row 🔥\n70", "70", 70, 6),
    ],
    "Tiles": [
        ("Tiles 4/8\n🟫🟫🟩", "4", 4, None),
        ("Tiles 8/8 😅\n🟫🟫🟫🟩", "8", 8, None),
    ],
}
