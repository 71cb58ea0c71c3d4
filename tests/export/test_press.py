"""What a print shop is sent is what was written, or a message says otherwise."""

import re

import pytest
from PIL import Image

from make_print import Options
from make_print.run.check import check_showing
from make_print.run.export import ExportOptions, export_showing
from support import Pdf, book, deck, game, image_bytes, page


def export(desk, files, target, **options):
    desk.write(files)
    wanted, given = ExportOptions(target), Options(out=desk.out, **options)
    return export_showing(desk.game, wanted, given, lambda *_: None)


def inks_of(desk, pairs):
    """For each colour of small text on its ground, the four inks that it is printed in."""
    rows = "\n".join(f"- {{name: c{n}, ink: '{a}', on: '{b}'}}" for n, (a, b) in enumerate(pairs))
    front = '<card fill="{{ card.on }}" padding="9mm"><text colour="{{ card.ink }}">A</text></card>'
    fronts = Pdf(export(desk, deck(rows, front), "drivethru").files[0].path).reader.pages[1::2]
    found = (re.search(rb"BT ([\d. ]+) k", each.get_contents().get_data()) for each in fronts)
    return [tuple(map(float, inks[1].split())) for inks in found]


def test_only_black_and_grey_text_is_black_ink_alone(desk):
    coloured = [("#f00000", "black"), ("#d00000", "white"), ("#000060", "white"), ("gold", "navy")]
    plain = {
        ("#1f1c1a", "white"): 1.0,
        ("#17202a", "gold"): 1.0,
        ("#808082", "white"): 0.5,
        ("white", "black"): 0.0,
        ("#999999", "navy"): 0.4,
        ("#262626", "black"): 0.85,
    }
    inks = inks_of(desk, [*coloured, *plain])
    assert all(max(each[:3]) > 0.7 for each in inks[:4])
    assert inks[4:] == [pytest.approx((0, 0, 0, black), abs=0.01) for black in plain.values()]


def test_faded_text_is_seen_and_named(desk):
    front = (
        '<card fill="black" padding="9mm"><text colour="#ffffff80" size="40pt">Ghost</text></card>'
    )
    result = export(desk, deck("[a]", front), "drivethru")
    assert any("“Ghost”" in each.message for each in result.diagnostics)
    darkest, lightest = Pdf(result.files[0].path).picture(1).convert("L").getextrema()
    assert lightest - darkest > 70


def test_a_card_in_a_book_keeps_its_text_beside_something_transparent(desk):
    files = deck("[Ogre]", '<card padding="9mm"><text>{{ card.name }}</text></card>')
    files |= game("cards: {kind: deck, data: cards, front: front}, b: {kind: book, chapters: b.md}")
    files["b.md"] = '<embed component="cards" card="Ogre"/>\n\n<box fill="#ff000080" height="9mm"/>'
    assert "Ogre" in Pdf(export(desk, files, "drivethru", only=["b"]).files[0].path).text()


@pytest.mark.parametrize("target", ["png", "game-crafter", "drivethru"])
def test_an_export_reports_what_check_does(desk, target):
    front = '<card><text size="4pt">a</text><art slot="a"/><art slot="unfilled"/></card>'
    files = deck("[a]", front) | {"art/a.png": image_bytes(Image.new("RGB", (50, 50)))}
    result = export(desk, files, target, strict=True)
    checked = check_showing(desk.game, Options(), lambda *_: None, target).diagnostics
    assert len(checked) >= 4 and result.diagnostics == checked
    assert not result.ok and not desk.out.exists()


def test_links_and_fields_are_not_dropped_in_silence(desk):
    files = page('<text>[Rules](https://example.com)</text><field name="a" height="9mm"/>')
    (note,) = export(desk, files, "png").diagnostics
    assert note.severity == "note" and "1 link and 1 field" in note.message


@pytest.mark.parametrize(
    ("theme", "size"),
    [("classic", "a5"), ("modern", "4.25 x 6.875in"), ("gothic", "6 x 9in, columns: 2")],
)
def test_stock_pages_keep_to_a_shops_safe_zone(desk, theme, size):
    files = book("# One\n\n" + "Some more words. " * 500, f"size: {size}, cover: book-cover")
    files["game.yaml"] += f"theme: {theme}\ncredit: By someone\n"
    desk.write(files)
    found = check_showing(desk.game, Options(), lambda *_: None, "drivethru").diagnostics
    assert not [each for each in found if " sell" not in each.message]


def test_the_head_and_folio_of_a_very_small_book_are_clear_of_its_text(desk):
    assert not desk.check(book("Some more words. " * 200, "size: 80 x 80mm")).diagnostics
