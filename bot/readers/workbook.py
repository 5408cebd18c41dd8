"""A program that turns a workbook on standard input into its sheets' names, as JSON, and one sheet as CSV.

It runs in a process of its own, because a workbook of a few kilobytes can ask for any amount of memory. calamine then
aborts the process, with no exception to catch.
"""

import csv
import json
import re
import sys
from contextlib import suppress
from datetime import timedelta

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

LONGEST_CSV = 20_000_000  # In characters. Limited because the bot holds the whole CSV in memory.


def as_text(value: object) -> str:
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, timedelta):
        return f"{value // timedelta(hours=1)}:{str(value).partition(':')[2][:9]}"
    if isinstance(value, float):
        return f"{value:.3f}".rstrip("0").rstrip(".")
    # An .ods gives a time of over 24 hours as PT25H30M00S.
    return re.sub(r"^PT(\d+)H(\d+)M([\d.]+)S$", r"\1:\2:\3", " ".join(str(value).split()))


def main(part: int, most_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError):  # macOS has no such limit.
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))
    book = CalamineWorkbook.from_filelike(sys.stdin.buffer)
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sorted(sheets, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)]
    sheet = book.get_sheet_by_name(names[part])
    print(json.dumps(names))
    writer, room = csv.writer(sys.stdout, lineterminator="\n"), LONGEST_CSV
    for row in sheet.iter_rows(preserve_errors=True) if sheet.height else ():
        if (room := room - writer.writerow(map(as_text, row))) < 0:
            sys.exit(1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
