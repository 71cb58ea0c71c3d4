"""A workbook's bold, italic and pictures."""

import io
import pickle
import re
import zipfile

import openpyxl
import pytest
from openpyxl.drawing.image import Image as SheetPicture
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.styles import Font
from PIL import Image

from make_print import Options
from make_print.compose.text.emphasis import with_emphasis
from make_print.load.data.reader import read_data
from make_print.load.files.folder import Folder
from make_print.load.tables.grid import Reading
from make_print.model.diagnostic import Report
from make_print.preview.session import Session
from make_print.run.records.looks import Looks
from support import game, image_bytes
from workbooks import rich

RED, BLUE = (200, 0, 0), (0, 0, 200)
PNG = {colour: image_bytes(Image.new("RGB", (900, 700), colour)) for colour in (RED, BLUE)}
FRONT = "<card><text>{{ card.name }}\n\n{{ card.text|markdown }}</text></card>"


def workbook(rows, pictures=(), bold=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([rich(cell) if "«" in str(cell) else cell for cell in row])
    for anchor, colour in pictures:
        book.active.add_image(SheetPicture(io.BytesIO(PNG[colour])), anchor)
    for name in bold:
        book.active[name].font = Font(bold=True)
    book.save(data := io.BytesIO())
    return data.getvalue()


def zipped(parts, start=None):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        if start:
            old = zipfile.ZipFile(io.BytesIO(start))
            parts = {name: old.read(name) for name in old.namelist()} | parts
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(data, name="a.xlsx"):
        (tmp_path / name).write_bytes(data)
        folder = Folder(tmp_path, Report())
        table = read_data(folder.base / name, folder, Reading(is_formatted=True), Report())
        read.said = [(r.diagnostic.severity, r.diagnostic.place.line) for r in table.remarks]
        return [row.fields for row in pickle.loads(pickle.dumps(table))]

    return read


def bold_in(pdf):
    found = []

    def visit(text, _, __, font, ___):
        found.append(text if font and "Bold" in font["/BaseFont"] else "")

    pdf.reader.pages[0].extract_text(visitor_text=visit)
    return "".join("".join(found).split())


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("un«break»able", "un<b>break</b>able"),
        ("a« b »c", "a<b> b </b>c"),
        ("2*«X»*3", "2&#42;<b>X</b>&#42;3"),
        ("«- one\n- two»!", "- <b>one</b>\n- <b>two</b>!"),
        ("Pay\n- «2» gold", "Pay\n&#45; <b>2</b> gold"),
        ("«Gain :co»in: now", "<b>Gain :coin:</b> now"),
        ("*typed* and «real»", "*typed* and <b>real</b>"),
        ("«a\\»b", "<b>a&#92;</b>b"),
    ],
)
def test_emphasis_does_not_change_how_a_cell_is_read(read, typed, expected):
    (row,) = read(workbook([["text"], [typed]]))
    assert row["text"] == re.sub("[«»]", "", typed)
    assert with_emphasis(row["text"]).replace("strong", "b") == expected


def test_a_game_keeps_emphasis_only_if_it_asks(desk):
    rows = [["name", "text"], ["«Fire» Ax", "Deal «two»*"], ["Fire «Ax»", "x"], ["«Bow»s", "y"]]
    files = {"data/cards.xlsx": workbook(rows), "templates/front.xml": FRONT}
    deck = """cards: {kind: deck, data: cards, front: front, where: 'name == "Fire Ax"'}"""
    plain = desk.pdf("cards", files | game(deck))
    words = plain.text()
    assert not bold_in(plain)
    formatted = desk.pdf("cards", game(deck, workbooks="formatted"))
    assert formatted.text() == words and bold_in(formatted) == "FiretwoAx"


def test_a_wholly_bold_cell_is_kept_unless_its_whole_column_is(read):
    rows = [["name", "text"], ["Axe", "Chop"], ["Bow", "Shoot"]]
    first, second = read(workbook(rows, bold=["A1", "B1", "A2", "A3", "B3"]))
    cells = [*first.values(), *second.values()]
    assert [*map(with_emphasis, cells)] == ["Axe", "Chop", "Bow", "<strong>Shoot</strong>"]


@pytest.mark.parametrize("heading", ["art", "Look", None])
def test_a_picture_in_a_row_is_its_cards_art(desk, heading):
    rows = [["name", "text", heading], ["Axe", "Chop"], ["Bow", "Shoot"]]
    data = workbook(rows, [("C2", RED), ("B3", BLUE)])
    pdf, found = desk.lone("a.xlsx", {"a.xlsx": data}, strict=True)
    assert pdf.area(RED).right < pdf.area(BLUE).left and "media" not in pdf.text()
    assert {each.severity for each in found} == {"note"}


def test_a_formatted_game_finds_its_pictures(desk):
    files = game("cards: {kind: deck, data: cards}", workbooks="formatted")
    files["data/cards.xlsx"] = workbook([["name"], ["Axe"]], [("B2", RED)])
    assert desk.pdf("cards", files).area(RED)


def test_a_picture_that_starts_just_above_a_row_is_that_rows(read):
    anchor = TwoCellAnchor(_from=AnchorMarker(1, 0, 1, 170_000), to=AnchorMarker(2, 0, 2, 170_000))
    first, second = read(workbook([["name"], ["Axe"], ["Bow"]], [(anchor, RED)]))
    assert "art" not in first and second["art"] == "a.xlsx/xl/media/image1.png"


def test_pictures_that_will_not_print_are_named(read):
    pictures = [(anchor, RED) for anchor in ("D1", "B2", "C2", "B9")]
    assert len(read(workbook([["name"], ["Axe"]], pictures))) == 1
    assert read.said == [("note", 1), ("warning", 2), ("warning", 9)]


def test_a_damaged_picture_is_a_warning_and_a_placeholder(desk):
    data = workbook([["name"], ["Axe"]], [("B2", RED)])
    data = zipped({"xl/media/image1.png": PNG[RED][:80]}, data)
    pdf, found = desk.lone("a.xlsx", {"a.xlsx": data})
    assert "Axe" in pdf.text() and "cannot be read" in found[-1].message


def links(target):
    return f'<Relationships><Relationship Id="r" Type="/image" Target="{target}"/></Relationships>'


RICH_VALUE = {
    "xl/metadata.xml": '<metadata><futureMetadata name="XLRICHVALUE"><bk><rvb i="0"/></bk>'
    '</futureMetadata><valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>',
    "xl/richData/rdrichvalue.xml": '<rvData><rv s="0"><v>5</v><v>0</v></rv></rvData>',
    "xl/richData/rdrichvaluestructure.xml": '<all><s><k n="CalcOrigin"/>'
    '<k n="_rvRel:LocalImageIdentifier"/></s></all>',
    "xl/richData/richValueRel.xml": '<rels xmlns:r="r"><rel r:id="r"/></rels>',
    "xl/richData/_rels/richValueRel.xml.rels": links("../media/Own.png"),
}
WPS = {
    "xl/cellimages.xml": '<all xmlns:r="r"><pic><nvPicPr><cNvPr name="ID_1"/></nvPicPr>'
    '<blipFill><blip r:embed="r"/></blipFill></pic></all>',
    "xl/_rels/cellimages.xml.rels": links("media/own.png"),
}


@pytest.mark.parametrize(
    ("cell", "parts", "art"),
    [
        ('t="e" vm="1"><v>#VALUE!</v>', RICH_VALUE, "a.xlsx/xl/media/Own.png"),
        ('t="str"><f>_xlfn.DISPIMG("ID_1",1)</f><v>x</v>', WPS, "a.xlsx/xl/media/Own.png"),
        ('><f>IMAGE("https://example.org/a.png")</f>', {}, "https://example.org/a.png"),
        ('t="e" vm="7"><v>#VALUE!</v>', RICH_VALUE, None),
    ],
)
def test_a_picture_placed_in_a_cell(read, cell, parts, art):
    start, name = workbook([["name", "art"], ["Axe", 7]]), "xl/worksheets/sheet1.xml"
    sheet = zipfile.ZipFile(io.BytesIO(start)).read(name).decode()
    sheet = sheet.replace('t="n"><v>7</v>', cell)
    (row,) = read(zipped({name: sheet, "xl/media/Own.png": PNG[RED], **parts}, start))
    assert row.get("art") == art and read.said == ([] if art else [("warning", 2)])


def test_an_opendocument_workbook_has_them_too(read):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style", "drawing")
    )
    frame = '<drawing:frame x:y="{}" x:height="9mm"><drawing:image x:href="{}"/></drawing:frame>'
    row = '<table:table-row table:style-name="r"><table:table-cell>{}</table:table-cell>'
    cells = [
        "<text:p>name</text:p>",
        '<text:p>A<text:span text:style-name="b">x<text:s/></text:span>e</text:p>'
        + frame.format("0mm", "Pictures/a.png"),
        "<text:p>Bow</text:p>",
    ]
    content = f"""<office:document {spaces} xmlns:x="x"><office:automatic-styles>
        <style:style style:name="b"><style:text-properties x:font-weight="bold"/></style:style>
        <style:style style:name="r"><style:row x:row-height="1cm"/></style:style>
        </office:automatic-styles><table:table table:name="Cards">
        <table:shapes>{frame.format("2.1cm", "Pictures/b.png")}</table:shapes>
        {"".join(row.format(cell) + "</table:table-row>" for cell in cells)}
        </table:table></office:document>"""
    parts = {"content.xml": content, "Pictures/a.png": PNG[RED], "Pictures/b.png": PNG[BLUE]}
    first, second = read(zipped(parts), "a.ods")
    assert with_emphasis(first["name"]) == "A<strong>x </strong>e"
    assert (first["art"], second["art"]) == ("a.ods/Pictures/a.png", "a.ods/Pictures/b.png")


def test_a_new_interpreter_draws_the_same_emphasis_and_pictures(desk, start_workers):
    rows = [["name", "text"], *([f"«Axe» {n}", "a«b»c"] for n in range(40))]
    files = {"a.xlsx": workbook(rows, [("C2", RED), ("C41", BLUE)])}
    alone = desk.lone("a.xlsx", files)[0].path.read_bytes()
    replies = start_workers("spawn")
    assert desk.lone("a.xlsx", {})[0].path.read_bytes() == alone and replies


def test_a_preview_sees_a_picture_that_was_changed_in_the_workbook(desk):
    def look():
        return Looks().of(session.maker.make("a").cards[0].piece)

    desk.write({"a.xlsx": workbook([["name"], ["Axe"]], [("B2", RED)])})
    session = Session(desk.game / "a.xlsx", Options())
    before = look()
    desk.write({"a.xlsx": workbook([["name"], ["Axe"]], [("B2", BLUE)])})
    session.look_again()
    assert look() != before
