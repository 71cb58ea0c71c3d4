"""`::: roll`, its macro, and the bold row that is a header."""

import pytest

from composing import Composer, shown
from make_print.model.element import Table, children_of
from make_print.model.rolls import cell_text, rolling
from support import book, where

IMPORT = '{% import "stock/rolls" as rolls %}\n\n'


@pytest.fixture(scope="module")
def composer(tmp_path_factory):
    return Composer(tmp_path_factory.mktemp("rolls"))


def tables_in(element):
    inner = [table for child in children_of(element) for table in tables_in(child)]
    return [element] if isinstance(element, Table) else inner


def table_of(composer, markdown, cell=""):
    (table,) = tables_in(*composer.elements(markdown, cell))
    assert not composer.report.diagnostics
    return table


def box(title, entries):
    return "\n".join([f"::: roll {title}", *(f"- {each}" for each in entries.split(";")), ":::"])


def body(table):
    rows = (row for row in table.rows if not row.is_header)
    return ";".join("=".join(map(cell_text, row.cells)) for row in rows).replace("\u2013", "-")


@pytest.mark.parametrize(
    ("title", "entries", "die", "printed"),
    [
        ("", "A;B;C", "d3", "1=A;2=B;3=C"),
        ("B2 Cellar", "A (x3);B", "d4", "1-3=A;4=B"),
        ("d20 Title", "A;B", "d20", "1-10=A;11-20=B"),
        ("Title (D6)", "A (×2);B", "d6", "1-4=A;5-6=B"),
        ("W4 Titel", "A ×3;B", "d4", "1-3=A;4=B"),
        ("d2", "Nails x20;Pins \\(x3)", "d2", "1=Nails x20;2=Pins (x3)"),
        ("d100", "A;B", "d100", "1-50=A;51-100=B"),
        ("d%", "A;B", "d100", "01-50=A;51-00=B"),
        ("d66", "A;B;C", "d66", "11-26=A;31-46=B;51-66=C"),
        ("2d6", "A (x5);B;C (x5)", "2d6", "2-6=A;7=B;8-12=C"),
        ("d4-1 Title", "A;B", "d4-1", "0-1=A;2-3=B"),
        ("", "2-6 A;**7** B;8\u201312: C", "2d6", "2-6=A;7=B;8-12=C"),
        ("d6", "≤2 A;3, 5 B;4 C;6+ D", "d6", "≤2=A;3, 5=B;4=C;6+=D"),
        ("", "01-60 A;61-00 B", "d100", "01-60=A;61-00=B"),
        ("d3", "3 bats;2 owls;12 rats", "d3", "1=3 bats;2=2 owls;3=12 rats"),
        ("d2", "1: 1-4 bats;2: 2 owls", "d2", "1=1-4 bats;2=2 owls"),
    ],
)
def test_a_list_is_numbered(composer, title, entries, die, printed):
    table = table_of(composer, box(title, entries))
    assert (rolling(table).die.name, body(table)) == (die, printed)


@pytest.mark.parametrize(
    ("title", "entries", "message", "hint"),
    [
        ("d8", "A;B;C;D;E", "5 entries, but d8 needs 8", "or use d10 or d20 or d100"),
        ("d4", "A (x6);B", "2 entries whose weights add up to 7, but d4 needs 4", "take out 3"),
        ("d6", "1-2 A;4-6 B", "no entry is for 3 on d6", "widen"),
        ("d6", "1-3 A;3-6 B", "`3-6` overlaps `1-3` at 3", "one entry"),
        ("d6", "1-3 A;4-7 B", "d6 cannot roll 7", "from 1 to 6"),
        ("d6", "1-3 A;6-4 B", "runs backwards", "lower"),
        ("d6", "1-3 A;4-5 B;C", "does not say which rolls", "every entry"),
        ("d6", "1-5 A;B", "does not say which rolls", "every entry"),
        ("d6", "A (x0);B", "the weight `0`", "outcomes"),
        ("d0", "A;B", "`d0` is not a die", "d20"),
        ("d999999", "A;B", "is not a die", "1000"),
        ("", "A", "from 2 to 1000 outcomes", "add"),
    ],
)
def test_entries_that_do_not_fill_the_die(composer, title, entries, message, hint):
    composer.elements(box(title, entries), "")
    (fault,) = composer.report.diagnostics
    assert fault.severity == "error" and message in fault.message and hint in fault.hint


def test_a_table_in_the_box_gains_numbers_or_has_its_own_checked(composer):
    rows = "| Name | Trade |\n|-|-|\n| Ann (x3) | Cook |\n| Bert | Smith |"
    assert body(table_of(composer, f"::: roll\n{rows}\n:::")) == "1-3=Ann=Cook;4=Bert=Smith"
    composer.elements("::: roll\n| d4 | Name |\n|-|-|\n| 1-2 | Ann |\n| 4 | Bert |\n:::", "")
    assert [each.message for each in composer.report.diagnostics] == ["no entry is for 3 on d4"]


def test_a_fault_is_at_its_line_in_a_plain_book(desk):
    _, (fault,) = desk.lone("a.md", {"a.md": f"# A\n\nWords.\n\n{box('d6', '1-3 A;3-6 B')}\n"})
    assert where(fault) == "a.md:7:1"


def test_rows_of_data_with_weights(desk):
    files = book(IMPORT + '{{ rolls.table(data.beasts, "d12", "Beasts") }}\n')
    files["data/beasts.csv"] = "name,Weight,bad_habit\nRat,3,*Gnaws*\nOwl,,Sits | waits\nElk,2,\n"
    words = "Beasts d12 Name Bad habit 1\u20136 Rat Gnaws 7\u20138 Owl Sits | waits 9\u201312 Elk"
    assert words in desk.pdf("book", files).text()
    assert (
        where(desk.fault({"data/beasts.csv": "name,weight\nRat,3\nOwl,-1\n"})) == "beasts.csv:3:5"
    )
    assert where(desk.fault({"data/beasts.csv": "name,weight\nRat,3\nOwl,2\n"})) == "book.md:3:1"


def test_a_list_of_data_is_read_as_a_typed_one_is(desk):
    files = book(IMPORT + "{{ rolls.table(data.skies) }}\n") | {
        "data/skies.yaml": "[Rain (x3), Fog]"
    }
    assert "d4 1\u20133 Rain 4 Fog" in desk.pdf("book", files).text()


def test_data_may_have_its_own_column_of_rolls_but_must_be_a_list(desk):
    files = book(IMPORT + "{{ rolls.table(data.beasts) }}\n")
    files["data/beasts.yaml"] = "[{roll: 1-3, name: Rat}, {roll: 4, name: Owl}]"
    assert "d4 Name 1\u20133 Rat 4 Owl" in desk.pdf("book", files).text()
    assert where(desk.fault({"data/beasts.yaml": "{Rat: 3, Owl: 1}"})) == "book.md:3:1"


def test_a_games_own_style_of_that_name_is_an_ordinary_box(desk):
    files = book(box("d6 Test", "A;B")) | {"theme.yaml": "styles: {roll: {italic: true}}"}
    files["game.yaml"] += "theme: theme.yaml\n"
    assert "d6 Test • A • B" in desk.pdf("book", files).text()


@pytest.mark.parametrize(
    "source",
    [
        "| | | |\n|-|-|-|\n| **d2** | __Name__ | |\n| **1** | Ann | x |",
        "| []() | &nbsp; | |\n|-|-|-|\n| <b>d2</b> | **Name** | |\n| 1 | Ann | x |",
        '<table border="1"><tr><th></th><th></th></tr><tr><td><b>d2</b></td><td><b>Name</b></td>'
        "</tr><tr><td>1</td><td>Ann</td></tr></table>",
        "<table><tr><th></th><th></th></tr><tr><td>**d2**</td><td><b>Name</b></td></tr>"
        "<tr><td>1</td><td>Ann</td></tr></table>",
    ],
)
def test_a_bold_row_under_a_blank_header_is_the_header(composer, source):
    head, row = table_of(composer, source).rows
    assert head.is_header and not row.is_header
    assert {cell.role.kind for cell in head.cells} == {"TH"}
    assert shown(head).startswith("<b>d2</b> | <b>Name</b>")


@pytest.mark.parametrize("dialect", ["homebrewery", "obsidian", "pandoc"])
def test_the_other_dialects_have_both(desk, dialect):
    rows = "".join(f"| {n} | x |\n" for n in range(1, 7))
    source = f"{box('', 'A (x3);B')}\n\n| | |\n|-|-|\n| **d6** | **Who** |\n{rows}"
    text = desk.pdf("book", book(source, f"plain: true, dialect: {dialect}")).text()
    # Only a header is repeated over the second run.
    assert "1\u20133 A 4 B" in text and text.count("Who") == 2


@pytest.mark.parametrize(
    "rows", ["| **1** | Ann |\n| **2** | Bo |", "| **Name** | |\n| **Age** | |"]
)
def test_rows_that_start_with_labels_stay_rows(composer, rows):
    table = table_of(composer, f"| | |\n|-|-|\n{rows}")
    assert [row.is_header for row in table.rows] == [True, False, False]
