"""`--sheet A,B` and `--sheet all`."""

import io

import openpyxl
import pytest

import make_print
from make_print.load.lone.deck_tables import file_names
from make_print.model.diagnostic import Report, UsageError
from make_print.run.lay_out import lay_out
from make_print.run.records.printed import record_printed
from support import Pdf

SHEETS = {
    "Read me": [["How to use this"], ["Fill in each tab"]],
    "Knight": [["name", "text", "secret"], ["Lance", "Charge.", "hush"]],
    "Druid": [["name", "text"], ["Oak", "Grow."]],
    "Mage": [["Titre", "Texte"], ["Feu", "Brûle."]],
    "Tuning": [["setting", "value"], ["hand", 5]],
}


def workbook(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.fixture
def build(desk):
    def build(sheet, sheets=SHEETS, **options):
        desk.write({"set.xlsx": workbook(sheets)})
        options = make_print.Options(out=desk.out, sheet=sheet, **options)
        build.result = make_print.build(desk.game / "set.xlsx", options)
        return {file.path.name: Pdf(file.path).text() for file in build.result.files}

    return build


def test_all_makes_a_deck_of_each_worksheet_of_cards(build):
    files = build("all", ignore=["secret"], columns=["title=Titre"])
    assert [*files] == ["Knight.pdf", "Druid.pdf", "Mage.pdf"]
    assert "Lance" in files["Knight.pdf"] and "hush" not in files["Knight.pdf"]
    assert "passed over `Read me`, `Tuning`" in build.result.diagnostics[0].message


def test_named_worksheets_are_made_whatever_they_hold(build):
    assert [*build("druid, Tuning")] == ["Druid.pdf", "Tuning.pdf"]


@pytest.mark.parametrize("name", ["all", "Knight,Druid", "Elf"])
def test_a_worksheet_of_just_that_name_wins_and_keeps_the_files_name(build, name):
    files = build(name, SHEETS | {name: [["name"], ["Bow"]]})
    assert [*files] == ["set.pdf"] and "Bow" in files["set.pdf"]


@pytest.mark.parametrize("options", [{"sheet": "Druid,Elf"}, {"sheet": "all", "ignore": ["elf"]}])
def test_a_name_that_nothing_has_is_refused(build, options):
    with pytest.raises(UsageError, match=r"(?i)`elf`"):
        build(**options)


def test_only_and_cards_choose_among_the_decks(build):
    assert [*build("all", only=["Druid"])] == [*build("all", cards=["Oak"])] == ["Druid.pdf"]


def test_each_deck_is_recorded_as_printed_by_itself(desk, build):
    desk.write({"set.xlsx": workbook(SHEETS)})
    for sheet in ("all", "Knight,Druid"):
        options = make_print.Options(sheet=sheet)
        laid_out = lay_out(desk.game / "set.xlsx", options, Report(), lambda *_: None)
        assert record_printed(laid_out, Report())
    changed = SHEETS | {"Druid": [["name", "text"], ["Oak", "Wither."]]}
    files = build("all", changed, changed=True)
    assert [name for name in files if "changed" in name] == ["Druid-changed.pdf"]


def test_file_names_are_allowed_and_distinct_everywhere():
    names = [
        "Spells & Co",
        'a<b>"c"',
        "A|B|C",
        "CON",
        "nul.x",
        "..",
        "x.",
        "X",
        "deck-backs",
        "a,b",
    ]
    assert file_names(names) == [
        *("Spells & Co", "a-b-c", "A-B-C-2", "CON-cards", "nul-x", "cards", "x", "X-2"),
        *("deck-backs-cards", "a-b"),
    ]
