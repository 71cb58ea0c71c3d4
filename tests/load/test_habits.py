import pytest
from PIL import Image

from make_print import Options
from make_print.model.diagnostic import Report
from make_print.run.lay_out import lay_out
from make_print.run.records.printed import record_printed
from support import deck, image_bytes, where

RED, GREEN, BLUE, GREY = (255, 0, 0), (0, 255, 0), (0, 0, 255), (90, 90, 90)


def picture(colour):
    return image_bytes(Image.new("RGB", (500, 700), colour))


def said(diagnostics, severity):
    return " | ".join(each.message for each in diagnostics if each.severity == severity)


@pytest.mark.parametrize("heading", ["@count", "#Count", "Duplication", "Number of copies"])
def test_other_tools_count_columns(desk, heading):
    files = {"cards.csv": f"{heading},name,text\n3,Scout,Peek.\n,Monk,Rest.\n"}
    text = desk.lone("cards.csv", files)[0].text()
    assert (text.count("Scout"), text.count("Monk")) == (3, 1)


@pytest.mark.parametrize("options", [{"dialect": "plain"}, {"ignore": ["@count", "back"]}])
def test_an_option_overrides_the_guess(desk, options):
    files = {"cards.csv": "@count,name,text,back\n3,Scout,Peek.,Gone\n"}
    pdf, _ = desk.lone("cards.csv", files, **options)
    assert (len(pdf), pdf.text().count("Scout")) == (1, 1)


def test_indesigns_picture_columns(desk):
    table = "name,'@Photo,@Frame\nAxe,a.png,frame.png\n"
    pdf, diagnostics = desk.lone("cards.csv", {"cards.csv": table, "a.png": picture(RED)})
    assert pdf.area(RED) and "frame" not in pdf.text().lower()
    assert "`@Frame`" in said(diagnostics, "warning")


def test_cardmakers_codes(desk):
    table = r"""
        name,text
        Axe,\qChop\c then\q earn @[Pay] or @[Lost]. <fc=red>Go</fc> @[Loop]
    """
    defines = "define,value\npay,@[coin] now\ncoin,1 Coin\nloop,@[loop]\n"
    pdf, diagnostics = desk.lone("cards.csv", {"cards.csv": table, "cards_defines.csv": defines})
    assert "“Chop, then” earn 1 Coin now or Lost. Go loop" in pdf.text()
    (warning,) = (each for each in diagnostics if each.severity == "warning")
    assert "`@[Lost]`, `<fc=red>`" in warning.message and where(warning) == "cards.csv:2:5"


def test_cardmakers_quotes_between_words(desk):
    pdf, _ = desk.lone("cards.csv", {"cards.csv": "name,text\nA,Say \\qno\\qand go\n"})
    assert "Say “no”and go" in pdf.text()


def test_backslashes_that_are_not_codes(desk):
    pdf, _ = desk.lone("cards.csv", {"cards.csv": "name,text\nSum,a \\cdot b \\quad c\n"})
    assert "a \\cdot b \\quad c" in pdf.text()


def test_nandecks_codes(desk):
    pdf, _ = desk.lone("cards.csv", {"cards.csv": "name,text\nAxe,Chop\\13\\Rest\\59\\ go\n"})
    assert pdf.find("Chop").bottom < pdf.find("Rest; go").top + 1


def test_flash_cards(desk):
    table = "Front,Back\nder Hund,dog\nIs it so?,False\nVerzeichnis,index\n7 x 8,56\n"
    pdf, diagnostics = desk.lone("cards.csv", {"cards.csv": table})
    assert not said(diagnostics, "warning")
    width = pdf.size()[0]
    for front, back in (row.split(",") for row in table.splitlines()[1:]):
        (x, y), behind = pdf.find(front).centre, pdf.find(back, 1).centre
        assert behind == pytest.approx((width - x, y), abs=4)


def test_a_back_is_a_picture_else_a_template_else_words(desk):
    rows = "name,back\nA,red\nB,mine\nC,*Some* words\nD,\nE,gone.png\n"
    files = {"cards.csv": rows, "art/red.png": picture(RED)}
    for name in ("mine", "usual"):
        files[f"templates/{name}.xml"] = f"<card><text>{name} {{{{ card.name }}}}</text></card>"
    pdf, diagnostics = desk.lone("cards.csv", files, back="usual")
    assert pdf.area(RED, 1) and "gone" not in pdf.text()
    assert all(words in pdf.text(1) for words in ("mine B", "Some words", "usual D", "usual E"))
    (warning,) = (each for each in diagnostics if each.severity == "warning")
    assert "`gone.png`" in warning.message and where(warning) == "cards.csv:6:3"


def test_a_figure_called_back_stays_on_the_front(desk):
    pdf, _ = desk.lone("cards.csv", {"cards.csv": "name,front,back\nTank,14,10\n"})
    assert len(pdf) == 1 and "10" in pdf.text()


def test_a_game_asks_for_its_back_column(desk):
    rows = "- {name: A, back: Answer}"
    assert len(desk.pdf("cards", deck(rows))) == 1
    assert "Answer" in desk.pdf("cards", deck(rows, settings="columns: {back: back}")).text(1)


def test_a_changed_back_is_reprinted(desk):
    desk.build(deck("[{name: A, b: One}, {name: B, b: Two}]", settings="columns: {back: b}"))
    record_printed(lay_out(desk.game, Options(), Report(), lambda *_: None), Report())
    desk.build({"data/cards.yaml": "[{name: A, b: One}, {name: B, b: Six}]"}, changed=True)
    text = desk.read("cards-changed").text()
    assert "Six" in text and "One" not in text


def test_a_table_of_finished_fronts_and_backs(desk):
    files = {
        "cards.csv": "front,back\na.png,b.png\n",
        "a.png": picture(RED),
        "b.png": picture(BLUE),
    }
    pdf, _ = desk.lone("cards.csv", files)
    assert pdf.area(RED).size == pytest.approx((63.5, 88.9), abs=1) and pdf.area(BLUE, 1)


@pytest.mark.parametrize(
    "pair", ["x-front x-back", "X_FRONT x_Back", "x[face] x[back]", "x x-back", "x~front x~back"]
)
def test_a_folder_of_pairs(desk, pair):
    front, back = (name.replace("~", " ") for name in pair.split())
    colours = {front: RED, back: BLUE, "z": GREEN, "back": GREY, "odd-back": (9, 9, 9)}
    pdf, diagnostics = desk.lone("", {f"{name}.png": picture(c) for name, c in colours.items()})
    for face, behind in ((RED, BLUE), (GREEN, GREY)):
        x, y = pdf.area(face, dots_per_mm=2).centre
        assert pdf.colour_at(pdf.size()[0] - x, y, 1) == behind
    assert "`odd-back.png`" in said(diagnostics, "warning")


def test_a_card_whose_name_ends_in_back(desk):
    files = {"Strike.png": picture(RED), "Strike Back.png": picture(BLUE)}
    pdf, _ = desk.lone("", files)
    assert len(pdf) == 1 and pdf.area(RED) and pdf.area(BLUE)


def test_a_tables_cards_find_their_pairs(desk):
    colours = {"dire-wolf-front": RED, "dire-wolf-back": BLUE, "back": GREY, "elk-back": GREEN}
    files = {f"art/{name}.png": picture(colour) for name, colour in colours.items()}
    table = "name,text\nDire Wolf,Howl.\nOwl,Hoot.\n"
    pdf, diagnostics = desk.lone("cards.csv", files | {"cards.csv": table})
    assert "Dire Wolf" in pdf.text(0) and "Owl" not in pdf.text(1)
    assert pdf.area(RED) and pdf.area(BLUE, 1) and pdf.area(GREY, 1)
    assert "no card takes `art/elk-back.png`" in said(diagnostics, "note")
