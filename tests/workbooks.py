"""Workbooks, as a spreadsheet program saves them."""

import io
import re

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont


def rich(text):
    """What is between « and » is bold."""
    parts = enumerate(re.split("[«»]", text))
    return CellRichText([TextBlock(InlineFont(b=n % 2 == 1), part) for n, part in parts if part])


def workbook(change=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(data := io.BytesIO())
    return data.getvalue()
