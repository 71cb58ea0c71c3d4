import base64
import io

from PIL import Image

from support import game

RED = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="red"/></svg>'
DECK = "cards: {kind: deck, data: cards}"
ROWS = {"data/cards.csv": "name,text\nAxe,Chop.\n"}


def offered(table, search=""):
    reply = table.read("table/icons", search=search)
    return [text for group in reply["groups"] for text in group["texts"]], reply["strip"]


def test_every_text_that_is_offered_prints_as_a_picture(panel, desk):
    icons = {f"icons/{name}.svg": RED for name in ("fire ball", "a/wolf", "b/wolf", "coin")}
    symbols = '{"{T}": sun, "${number}": badge, "{name}": icons}'
    table = panel(game(DECK, icons="auto", symbols=symbols) | ROWS | icons)
    texts, _ = offered(table)
    assert {"{T}", "${3}", ":fire-ball:", ":a/wolf:", ":b/wolf:", ":stock/coin:"} <= {*texts}
    rows = "name,text\n" + "".join(f"Card,{text}\n" for text in texts)
    assert not {*":{"} & {*desk.pdf("cards", {"data/cards.csv": rows}).text()}


def test_an_icon_is_found_by_its_name_and_shown_as_it_prints(panel):
    texts, strip = offered(panel(game(DECK) | ROWS | {"icons/coin.svg": RED}), "COIN")
    assert texts == [":coin:"]
    picture = Image.open(io.BytesIO(base64.b64decode(strip.partition(",")[2]))).convert("RGB")
    assert picture.getpixel((32, 32)) == (255, 0, 0)
