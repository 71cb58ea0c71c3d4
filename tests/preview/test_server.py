import io
import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import unquote

import pytest
from PIL import Image

from support import book, deck, game, image_bytes

FRONT = '<card fill="{{ card.ink }}"><text>{{ card.name }}</text></card>'
DECK = deck("- {name: A, ink: red}\n- {name: B, ink: blue}", FRONT)
RED, BLUE, LIME = (255, 0, 0), (0, 0, 255), (0, 255, 0)


def get(server, path, **headers):
    with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def view(server, query=""):
    return json.loads(get(server, f"/view?{query}")[1])


def proof(server, item, query=""):
    return Image.open(
        io.BytesIO(get(server, f"/proof.png?id={item['sides'][0]}&width=100&{query}")[1])
    )


def colours(server):
    return [proof(server, item).getpixel((50, 70)) for item in view(server)["items"]]


def test_it_answers_only_this_machine_and_only_with_proofs(serve):
    server = serve(DECK)
    assert server.server_address[0] == "127.0.0.1" and get(server, "/")[0] == 200
    assert get(server, "/", Host=f"localhost:{server.server_port}")[0] == 200
    assert get(server, "/view", Host=f"example.com:{server.server_port}")[0] == 403
    assert get(server, "/view", **{"Sec-Fetch-Site": "cross-site"})[0] == 403
    for path in (
        "/game.yaml",
        "/../game.yaml",
        "/proof.png?id=../game.yaml",
        "/download?name=../x",
    ):
        assert get(server, path)[0] == 404


def test_a_download_is_the_file_that_a_build_writes(serve, desk):
    server = serve(DECK)
    assert desk.build(paper="a4", ink="grey").ok
    for name in ("cards", "print-and-play"):
        assert (
            get(server, f"/download?name={name}&paper=a4&ink=grey")[1]
            == desk.read(name).path.read_bytes()
        )


def test_a_save_redoes_only_the_card_that_changed(serve, desk):
    server = serve(DECK)
    before = view(server)["items"]
    desk.write({"data/cards.yaml": "- {name: A, ink: red}\n- {name: B, ink: lime}"})
    after = view(server)["items"]
    assert [a["sides"] == b["sides"] for a, b in zip(before, after, strict=True)] == [True, False]
    assert colours(server) == [RED, LIME]


def test_every_kind_of_file_is_followed(serve, desk):
    def picture(colour):
        return {"art/deep/a.png": image_bytes(Image.new("RGB", (900, 900), colour))}

    files = game("cards: {kind: deck, data: cards, front: front}", theme="t.yaml") | {
        "t.yaml": "colours: {accent: red}",
        "data/cards.yaml": "[a]",
        "data/look.yaml": "ink: red",
        "templates/front.xml": '{% import "m.xml" as m %}<card>{{ m.body() }}</card>',
        "templates/m.xml": '{% macro body() %}<box fill="accent"/>{% endmacro %}',
    }
    server = serve(files | picture("red"))
    assert colours(server) == [RED]
    for change, colour in (
        ({"t.yaml": "colours: {accent: blue}"}, BLUE),
        (
            {
                "templates/m.xml": '{% macro body() %}<box fill="{{ data.look.ink }}"/>{% endmacro %}'
            },
            RED,
        ),
        ({"data/look.yaml": "ink: lime"}, LIME),
        ({"templates/m.xml": '{% macro body() %}<art slot="a"/>{% endmacro %}'}, RED),
        (picture("blue"), BLUE),
    ):
        desk.write(change)
        assert colours(server) == [colour], change


def test_a_chapter_is_followed(serve, desk):
    server = serve(book("One"))
    assert (view(server)["layout"], len(view(server)["items"])) == ("spreads", 1)
    desk.write({"book.md": "One\n\n<break/>\n\nTwo"})
    assert len(view(server)["items"]) == 2


def test_saving_a_chapter_does_not_hide_a_fault_elsewhere(serve, desk):
    server = serve(book("One") | {"data/x.yaml": "a: b"})
    for broken, severity in (("a: &lost b", "warning"), ("a: [", "error")):
        desk.write({"data/x.yaml": broken})
        view(server)
        desk.write({"book.md": severity})
        assert [each["severity"] for each in view(server)["diagnostics"]] == [severity]


def test_only_the_pages_that_look_different_are_fetched_again(serve, desk):
    pages = ["One", "Two", '<box height="9mm" fill="red"/>', "Four"]
    server = serve(book("\n\n<break/>\n\n".join(pages)))
    before = view(server)["items"]
    pages[1:3] = ["Too", '<box height="9mm" fill="blue"/>']
    desk.write({"book.md": "\n\n<break/>\n\n".join(pages)})
    kept = [a["sides"] == b["sides"] for a, b in zip(before, view(server)["items"], strict=True)]
    assert kept == [True, False, False, True]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("First words", "Other *words*"),
        ("First words", "First words\n\n<break/>\n\nMore"),
        ("First words", "First[^b] words\n\n[^b]: An earlier note."),
        ("# Two", "# Second {#two}"),
        ("a square", "a block"),
        ("9mm", "8mm"),
    ],
)
def test_a_book_set_again_in_part_is_the_one_that_a_build_writes(serve, desk, old, new):
    text = (
        "# One\n\nFirst words\n\n# Two\n\nNoted[^a] :coin:\n\n[^a]: A note.\n\n"
        '<box alt="a square" height="9mm" fill="red"/>\n\n# Three\n\nSee [](#two) :coin:.'
    )
    server = serve(book(text, "start: page"))
    before = get(server, "/download?name=book")[1]
    desk.write({"book.md": text.replace(old, new)})
    assert desk.build().ok
    assert before != get(server, "/download?name=book")[1] == desk.read("book").path.read_bytes()


@pytest.mark.parametrize(
    ("name", "broken"),
    [
        ("data/cards.yaml", "- {name: A, ink: re"),
        ("templates/front.xml", "<card"),
        ("game.yaml", ""),
    ],
)
def test_an_error_keeps_the_last_good_proof_and_goes_when_mended(serve, desk, name, broken):
    server = serve(DECK)
    assert colours(server) == [RED, BLUE]
    desk.write({name: broken})
    shown = view(server)
    assert shown["stale"] and name.split("/")[-1] in shown["diagnostics"][0]["place"]
    assert colours(server) == [RED, BLUE]
    desk.write({name: DECK[name]})
    assert not view(server)["stale"] and not view(server)["diagnostics"]


def test_editors_temporary_files_change_nothing(serve, desk):
    server = serve(DECK)
    before = view(server)["version"]
    desk.write(
        dict.fromkeys(
            (
                "data/.cards.yaml.swp",
                "data/~$cards.xlsx",
                "data/cards.yaml~",
                "data/#cards.yaml#",
                "data/4913",
            ),
            "{",
        )
    )
    assert view(server)["version"] == before


def test_bleed_ink_and_paper(serve):
    server = serve(DECK)
    item = view(server)["items"][0]
    assert (proof(server, item).size, proof(server, item, "bleed=1").size) == (
        (100, 140),
        (100, 136),
    )
    assert proof(server, item, "ink=low").getpixel((50, 70)) == (255, 255, 255)
    assert view(server, "printed=1&paper=a4")["items"][0]["width"] == pytest.approx(210)


def test_a_pamphlet_is_shown_as_its_files_and_follows_a_save(serve, desk):
    server = serve(book("First words.", "fold: tri-fold"))
    before = view(server)
    assert before["files"] == ["book", "book-panels"] and len(before["items"]) == 8
    desk.write({"book.md": "Other words."})
    pairs = zip(before["items"][2:], view(server)["items"][2:], strict=True)
    assert [n for n, (old, new) in enumerate(pairs, 1) if old["sides"] != new["sides"]] == [2]


def test_two_tabs_on_different_papers_do_not_wake_each_other(serve):
    server = serve(DECK)
    tabs = [view(server, f"printed=1&paper={paper}") for paper in ("a4", "legal", "a4")]
    assert len({tab["version"] for tab in tabs}) == 1 and tabs[0] == tabs[2]
    assert [proof(server, tab["items"][0]).height for tab in tabs] == [141, 165, 141]


def test_a_card_with_no_name_is_called_what_it_prints_largest(serve):
    front = """<card><text size="20pt">{{ card.number }}</text><text size="18pt">Omen</text>
      <text>{{ card.text }}</text><text size="14pt">{{ data.names[index - 1] }}</text></card>"""
    files = deck("- {number: 7, text: Wake up, unused: x}", front) | {"data/names.yaml": "[Dawn]"}
    (item,) = view(serve(files))["items"]
    assert (item["label"], item["text"]) == ("7 · Dawn", "7\nOmen\nWake up\nDawn")


def test_a_translated_card_is_named_and_found_by_its_translation(serve):
    entries = 'msgid "Sword"\nmsgstr "Espada"\n\nmsgid "Attack"\nmsgstr "Ataque"\n'
    front = "<card><text>{{ card.name }}</text><text>Attack</text></card>"
    server = serve(deck("[{name: Sword}]", front) | {"translations/es.po": entries}, language="es")
    (item,) = view(server)["items"]
    assert (item["label"], item["text"]) == ("Espada", "Espada\nAtaque")


@pytest.mark.parametrize(("shape", "corners"), [("hex", 6), ("diamond", 4), ("5 sides", 5)])
def test_guides_follow_the_shape(serve, shape, corners):
    shown = view(serve(deck("[a]", "<card/>", f"size: 24mm, shape: {shape}")))
    (item,) = shown["items"]
    front = shown["edges"][item["shape"]][0]
    assert unquote(front["safe-line"]).count("L") == corners - 1
    assert item["safe"] == pytest.approx(min(item["width"], item["height"]) / 12)


def test_a_badge_is_found_by_what_it_prints(serve):
    files = deck("[{name: 'Pay {12} now'}]")
    files["game.yaml"] += 'symbols: {"{number}": badge}\n'
    assert view(serve(files))["items"][0]["text"].split() == ["Pay", "12", "now"]
