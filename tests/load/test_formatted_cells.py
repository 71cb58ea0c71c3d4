"""A format changes what a cell shows, and not what it means."""

import io

import openpyxl
from openpyxl.formatting.rule import Rule
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat

from support import game


def saved(rows, change):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_where_and_lookup_match_the_text_behind_a_format(desk):
    def change(sheet):
        for cell in sheet["B"]:
            cell.number_format = '"Type: "@'

    both = "{kind: deck, data: cards, front: own, "
    files = game(f"a: {both}where: type == 'Arm'}}, b: {both}lookup: {{type: types}}}}") | {
        "data/cards.xlsx": saved([["name", "type"], ["Axe", "Arm"], ["Hex", "Spell"]], change),
        "data/types.yaml": "[{name: Arm, sign: sharp}, {name: Spell, sign: odd}]",
        "templates/own.xml": "<card><text>{{ card.type.sign|default(card.type) }}</text></card>",
    }
    text = desk.pdf("a", files).text()
    assert "Type: Arm" in text and "Spell" not in text
    assert "sharp odd" in desk.pdf("b").text()


def test_a_conditional_number_format_is_warned_of(desk):
    def change(sheet):
        style = DifferentialStyle(numFmt=NumberFormat(170, '"free"'))
        sheet.conditional_formatting.add("B2:B9", Rule("expression", formula=["B2=0"], dxf=style))

    _, found = desk.lone("a.xlsx", {"a.xlsx": saved([["name", "cost"], ["Axe", 0]], change)})
    (warning,) = (each for each in found if each.severity == "warning")
    assert "conditional number format of B2:B9" in warning.message
