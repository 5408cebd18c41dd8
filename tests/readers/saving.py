"""Files as other programs save them."""

import io
import json
import zipfile
from datetime import date, time, timedelta

import openpyxl
import xlwt

NOON = 1_796_126_400_000  # On 1 December 2026, in milliseconds.


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


def messenger(talk, encrypted=False):
    """An export of senders and their messages, a second apart."""
    if encrypted:
        messages = [
            {"senderName": who, "text": said, "timestamp": NOON + 1000 * n} for n, (who, said) in enumerate(talk)
        ]
        return json.dumps({"participants": [], "messages": messages}, ensure_ascii=False).encode()
    messages = [
        {
            "sender_name": who.encode().decode("latin-1"),
            "timestamp_ms": NOON + 1000 * n,
            "content": said.encode().decode("latin-1"),
        }
        for n, (who, said) in enumerate(talk)
    ]
    return json.dumps({"participants": [], "messages": messages[::-1], "title": "Club"}, indent=2).encode()


def xlsx(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def xls(sheets):
    book, formats = xlwt.Workbook(), {date: "dd/mm/yyyy", time: "h:mm:ss", timedelta: "[h]:mm:ss"}
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for line, row in enumerate(rows):
            for place, value in enumerate(row):
                style = xlwt.easyxf(num_format_str=formats.get(type(value), "General"))
                sheet.write(line, place, value / timedelta(days=1) if isinstance(value, timedelta) else value, style)
    book.save(data := io.BytesIO())
    return data.getvalue()


def ods(sheets, row_attributes="", cell_attributes=""):
    def cell(value):
        if isinstance(value, time):
            value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
        if isinstance(value, timedelta):
            seconds = int(value.total_seconds())
            kind = f'"time" office:time-value="PT{seconds // 3600:02}H{seconds // 60 % 60:02}M{seconds % 60:02}S"'
        elif isinstance(value, date):
            kind = f'"date" office:date-value="{value}"'
        else:
            kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        filled = (
            f"<table:table-cell {cell_attributes} office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"
        )
        return "<table:table-cell/>" if value is None else filled

    def table(name, rows):
        lines = "".join(
            f"<table:table-row {row_attributes}>{''.join(map(cell, row))}</table:table-row>" for row in rows
        )
        return f'<table:table table:name="{name}">{lines}</table:table>'

    content = f"<office:document-content>{''.join(map(table, sheets, sheets.values()))}</office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest:manifest/>", "content.xml": content})


def two_far_corners() -> bytes:
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(data := io.BytesIO())
    return data.getvalue()


def one_cell_repeated() -> bytes:
    return ods({"A": [["x"]]}, 'table:number-rows-repeated="1000000"', 'table:number-columns-repeated="90"')
