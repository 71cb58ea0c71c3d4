"""What each construct becomes on a screen."""

import io
import re

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from ebooks import TYPE, Ebook, ebook, text_of
from every_construct import EVERYTHING
from exported import Exported
from font_making import font
from support import Desk, book, image_bytes


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return Ebook(
        Exported(Desk(tmp_path_factory.mktemp("all")), EVERYTHING, "epub").files["book.epub"]
    )


def link(whole, words):
    return next(each for each in whole.all("a") if text_of(each) == words)


def test_text_keeps_its_meaning(whole):
    assert "old harbour" in whole.texts("strong") and "quiet" in whole.texts("em")
    assert whole.texts("sub") == ["2"] and "wet" in whole.texts("code")
    assert whole.texts("blockquote") == ["A quotation."]
    assert whole.texts("aside[@data-box='sidebar']") == ["Aside A sidebar with un mot."]
    assert whole.texts("span[@lang='fr']") == ["un mot"]
    assert whole.texts("ol[@start='3']/li/ul/li") == ["Nested 7 3"]
    assert (whole.texts("dt")[0], whole.texts("dd")[0]) == ("Ware", "Something to sell.")
    assert whole.all("pre/code")[0].text == "code  stays\n  as it is"


def test_headings_skip_no_level(whole):
    assert whole.texts("h1") == ["Contents", "The Harbour", "Склеп", "Указатель"]
    assert "A skipped level" in whole.texts("h2")


def test_a_wide_table_scrolls_in_a_named_region_and_keeps_its_alignment(whole):
    region = whole.all("div[@role='region']")[0]
    assert region.get("tabindex") == "0" and "Ware, Cost" in region.get("aria-label")
    assert [cell.get("scope") for cell in region.iterfind("table/thead/tr/th")] == ["col"] * 5
    assert "text-align: right" in whole.look(region.findall("table/tbody/tr/td")[1])


def test_a_roll_table_says_how_it_is_rolled(whole):
    (table,) = whole.all("table[@data-die='2d6']")
    assert (table.get("data-count"), table.get("data-sides")) == ("2", "6")
    number, result = table.findall(".//td[@data-pick='2']")
    assert (number.get("data-outcomes"), text_of(result)) == ("9 10 11 12", "Helpful")


def test_a_figure_is_tied_to_its_abbreviation(whole):
    tied = [text_of(each) for each in whole.all("span") if "nowrap" in whole.look(each)]
    assert "14 WIL" in tied


def test_notes_link_both_ways(whole):
    marks = [each for each in whole.all("a") if each.get(TYPE) == "noteref"]
    notes = [whole.target(mark)[0] for mark in marks]
    assert list(map(text_of, notes)) == ["1 A note, with a second.2", "2 The second note."]
    assert [whole.target(note.find(".//a"))[0] for note in notes] == marks


def test_references_lead_to_their_place_and_name_its_printed_page(whole):
    (named,) = [each for each in whole.all("a") if text_of(each).startswith("Склеп (page")]
    assert text_of(whole.target(named)[0]) == "Склеп"
    assert "Склеп" in whole.by_page()[re.search(r"\d+", text_of(named))[0]]
    assert "Slipway" in text_of(whole.target(link(whole, "the slipway"))[1])
    assert link(whole, "the web").get("href") == "https://example.com/a%20b?c=%C3%A9"


def test_the_contents_are_links_without_numbers(whole):
    entries = [text_of(each) for each in whole.pages["contents.xhtml"].iter("a")]
    assert entries[0] == "The Harbour" and "Указатель" in entries


def test_the_index_leads_to_the_very_word(whole):
    (entry,) = [each for each in whole.all("li") if text_of(each).startswith("surprise")]
    assert whole.target(entry.find(".//a"))[0].tail == "to sell."


def test_pictures_have_their_descriptions_and_their_words(whole):
    described = {each.get("alt") for each in whole.all("img")}
    assert {"coin", "A green field", "A plan of the quay", "The downs"} <= described
    assert whole.texts("figure/figcaption") == ["The field", "Across both pages"]
    assert {"Quay Slipway", "Lamp Sheds light."} <= {*whole.texts("div[@class='words']")}


def test_a_spread_is_one_whole_picture(whole):
    (picture,) = whole.all("img[@alt='The downs']")
    assert int(picture.get("width")) / int(picture.get("height")) == pytest.approx(1.8, 0.01)


def test_title_pages_and_filled_fields_are_text(whole):
    front = whole.pages["start.xhtml"]
    assert "© 2026 Ada Quill" in text_of(front) and "For the ferrymen." in text_of(front)
    assert not front.findall(".//div[@class='words']")
    assert "Name Wren ✓ Veteran" in whole.text


def test_what_is_private_stays_out(whole):
    assert not [name for name, data in whole.files.items() if b"secret" in data]


def test_the_style_sheet_leaves_size_and_ink_to_the_reader(whole):
    assert not re.search(r"\d(pt|mm)\b|font-size: [\d.]+px", whole.css)
    narrow, wide = whole.css.split("@media (min-width")
    assert "justify;" not in narrow.replace(" }", ";") and "text-align: justify" in wide
    assert "color" not in re.search(r"\.mp\.s\d+ {.*", whole.css)[0]
    assert "; color:" in whole.look(whole.all("aside[@data-box='sidebar']")[0])


def test_fonts_are_cut_down_and_keep_their_features_and_licence(whole):
    name = re.search(
        r'"f1-alegreya"; font-weight: 400; font-style: normal.*?url\("(.*?)"', whole.css
    )
    opened = TTFont(io.BytesIO(whole.files[name[1]]), checkChecksums=2)
    assert opened.flavor == "woff" and ord("w") in opened.getBestCmap()
    assert ord("ß") not in opened.getBestCmap()
    features = {each.FeatureTag for each in opened["GSUB"].table.FeatureList.FeatureRecord}
    assert {"smcp", "lnum"} <= features
    assert b"OPEN FONT LICENSE" in whole.files["fonts/alegreya-OFL.txt"].upper()


def test_a_font_that_forbids_embedding_is_left_out(desk):
    files = book('<text font="Bars">ab</text>') | {"fonts/bars.ttf": font("ab", fsType=2)}
    made = Exported(desk, files, "epub")
    assert made.result.ok and "Bars is left out, since its licence bits forbid" in made.said
    assert not [name for name in Ebook(made.files["book.epub"]).files if "bars" in name]


def test_a_games_own_markup_does_not_get_through(desk):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><desc>hidden</desc><circle r="4"/></svg>'
    exif = Image.Exif()
    exif[0x010E] = "hidden"
    files = book(
        '# A </title> "b" {#x"y}\n\n[one](javascript:alert(1)) <a href="data:text/html,x">two</a>'
        ' `<script>`\n\n![a "b" <c>](a.svg)\n\n![photo](b.jpg)'
    )
    files |= {
        "a.svg": drawing,
        "b.jpg": image_bytes(Image.new("RGB", (9000, 90)), "JPEG", exif=exif),
    }
    made = Ebook(Exported(desk, files, "epub").files["book.epub"])
    assert not made.all("script") and not made.all("a") and "<script>" in made.texts("code")
    assert not [n for n, data in made.files.items() if b"hidden<" in data]
    pictures = [Image.open(io.BytesIO(made.files[each.get("src")])) for each in made.all("img")]
    assert len(pictures) == 2 and all(p.width <= 1800 and not p.getexif() for p in pictures)


def test_a_grid_that_is_a_table_keeps_its_columns_and_one_of_like_things_wraps(desk):
    def tracks(cells):
        made = ebook(
            desk, book(f'<grid columns="2">{"".join(f"<text>{c}</text>" for c in cells)}</grid>')
        )
        return re.search("grid-template-columns: ([^1].*)", made.css)[1]

    assert "auto-fill" not in tracks("1234")
    assert "auto-fill" in tracks(["A sentence that is long enough to need room."] * 4)


def test_pale_words_keep_the_colour_of_the_picture_behind_them(desk):
    words = "Pale words that lie over a night sky, and are too many to be only a label."
    layers = f'<image src="a.png" alt="none"/><text colour="white">{words}</text>'
    sky = {"a.png": image_bytes(Image.new("RGB", (1200, 300), "navy"))}
    made = ebook(desk, book(f"<stack>{layers}</stack>") | sky)
    assert "background-color: #000080" in made.css and "color: #ffffff" in made.css
    assert made.text == words
