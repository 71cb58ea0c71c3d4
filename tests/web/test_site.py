import itertools
import re

import PIL.Image
import pytest

import make_print
from make_print.export.web.palette import site_colours
from make_print.model.paints.colour import contrast, parse_colour
from support import book, deck, game, page, write
from websites import Site, site_of

FILES = {
    "game.yaml": """
        title: Mill
        subtitle: A game of flour
        bring: ["**Two** pencils"]
        components:
          rules: {kind: book, chapters: rules.md, cover: book-cover, size: a5}
          cards: {kind: deck, data: cards, count: count, back: card-back, front: card-text}
          chips: {kind: deck, data: chips, size: 20mm, shape: round, front: chip}
          board: {kind: mat, template: board, size: paper}
    """,
    "rules.md": "Before [all](#two).\n\n# One {#one}\n\nSee [](#two).\n\n# Two\n\n## Deep\n\nBack to [one](#one).\n",
    "data/cards.csv": "name,type,text,count\n"
    + "".join(
        f"Card {n},{'Spell' if n % 2 else 'Item'},Gain {n} flour.,{n}\n" for n in range(1, 7)
    ),
    "data/chips.csv": "mood\nprivate\n",
    "templates/chip.xml": '<card fill="red"/>',
    "templates/board.xml": '<mat padding="9mm"><box alt="A millpond" height="20mm" fill="pink"/><text>Discards</text></mat>',
}


@pytest.fixture(scope="module")
def mill(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    return Site(write(folder / "mill", FILES), folder / "out")


def test_every_link_leads_somewhere_and_every_name_is_plain(mill):
    assert not mill.broken_links()
    assert all(re.fullmatch(r"[\w.-]+(/[\w.-]+)?", name, re.ASCII) for name in mill.files)
    for name in (name for name in mill.files if name.endswith(".html")):
        tags = mill.page(name).tags
        assert [tag for tag, _ in tags].count("h1") == 1
        assert "default-src 'none'" in mill.page(name).values("content")[0]
        assert not mill.page(name).values("style", "onclick")
        assert all("alt" in given for tag, given in tags if tag == "img")


def test_each_component_is_there_as_text(mill):
    assert "Mill A game of flour" in mill.page("index.html").text
    assert "Before all." in mill.page("rules/index.html").text
    assert "Back to one." in mill.page("rules/two.html").text
    assert mill.page("rules/one.html").values("rel")[-2:] == ["prev", "next"]
    assert re.search(r"Card 3 3 copies .*?Gain 3 flour\.", mill.page("cards.html").text)
    assert mill.page("cards.html").values("data-trait0")[:2] == ["Spell", "Item"]
    assert (
        "A millpond" in mill.page("board.html").text and "Discards" in mill.page("board.html").text
    )
    assert "Two pencils" in mill.page("download.html").text


def test_a_token_keeps_its_shape_and_is_not_named_by_an_unprinted_column(mill):
    gallery = mill.page("cards.html")
    assert "Chips 1" in gallery.text and "private" not in gallery.text
    with PIL.Image.open(mill.folder / gallery.values("src")[-1]) as chip:
        assert chip.getpixel((20, 20))[3] == 0
        assert chip.getpixel((chip.width // 2, 20))[3] == 255


@pytest.mark.slow
def test_the_downloads_are_the_files_of_four_builds_each_stored_once(mill, tmp_path):
    offered = [given for _, given in mill.page("download.html").tags if "download" in given]
    files, source = mill.files, mill.folder.parents[2] / "mill"
    for number, (paper, ink) in enumerate(itertools.product(("letter", "a4"), ("full", "low"))):
        built = make_print.build(source, make_print.Options(out=tmp_path, paper=paper, ink=ink))
        own = offered[number * len(built.files) :][: len(built.files)]
        assert {each["download"]: files[each["href"]] for each in own} == {
            file.path.name: file.path.read_bytes() for file in built.files
        }
    stored = [data for name, data in files.items() if name.endswith(".pdf")]
    assert len(set(stored)) == len(stored) < len(offered)


@pytest.mark.slow
def test_the_same_game_gives_the_same_bytes_from_any_folder(mill, tmp_path):
    assert Site(write(tmp_path / "a" / "mill", FILES), tmp_path).files == mill.files


def test_only_and_cards_choose_what_the_site_has(desk):
    site = site_of(desk, FILES, cards=["Card 2"])
    assert {name for name in site.files if name.endswith(".html")} == {
        "index.html",
        "cards.html",
        "download.html",
    }
    assert "card 3" not in site.everything() and "card 2" in site.everything()
    assert "cards.html" not in site_of(desk, FILES, only=["board"]).files


@pytest.mark.parametrize(
    "options",
    [{"changed": True}, {"back_offset": "1mm,0"}, {"only": ["how-to-print"]}, {"only": ["book"]}],
)
def test_an_option_that_does_not_apply_is_refused(desk, options):
    with pytest.raises(make_print.UsageError):
        site_of(desk, book("# A", "web: false"), **options)


def test_a_fault_of_one_paper_names_it(desk):
    site = site_of(desk, page('<text height="262mm">A</text><text>B</text>'), paper=None)
    errors = [each for each in site.result.diagnostics if each.severity == "error"]
    assert errors and all(each.message.startswith("on Letter paper, ") for each in errors)
    assert "--paper a4 offers only A4" in errors[0].hint


def test_a_games_words_never_become_markup(desk):
    evil = "<b onx=1></script>\"'&amp;"
    quoted = "'" + evil.replace("'", "''") + "'"
    files = game(
        f"日本: {{kind: deck, data: cards, front: front, title: {quoted}}}",
        title=quoted,
        credit=quoted,
    )
    files |= {name: text for name, text in deck(f"- name: {quoted}").items() if "/" in name}
    site = site_of(desk, files)
    for name in ("index.html", "cards.html", "download.html"):
        assert evil in site.page(name).text and not site.page(name).values("onx")
    assert b"<" not in site.files["search-index.js"] and not site.broken_links()


def test_a_cards_symbols_and_scores_can_be_read_and_an_unprinted_name_is_noted(desk):
    scores = "".join(f"<stack><text>{x}</text><text>9</text></stack>" for x in ("STR", "DEX"))
    front = f'<card padding="6mm"><text>{{E}}</text><text>{{{{ card.text }}}}</text><row gap="9mm">{scores}</row></card>'
    files = game("cards: {kind: deck, data: cards, front: front}", symbols="{'{E}': flame}")
    files |= {"templates/front.xml": front, "data/cards.csv": "name,text\nClue,Take {E}.\n"}
    site = site_of(desk, files)
    assert "Clue Take [flame].STR 9, DEX 9" in site.page("cards.html").text
    (message,) = (each for each in site.messages if "the site gives this card's name" in each)
    assert "cards.csv:2" in message


def test_a_lone_spreadsheet_gives_a_gallery_and_its_pdf(desk):
    site = site_of(desk, {"spells.csv": "name,text\nFlare,Burn it.\n"}, "spells.csv")
    assert "Flare Burn it." in site.page("cards.html").text
    assert site.page("download.html").values("download") == ["spells.pdf"]


@pytest.mark.parametrize(
    "theme",
    [("white", "yellow", "silver"), ("black", "navy", "white"), ("#e8dcc0", "gray", "gray")],
)
def test_the_sites_colours_can_be_read_whatever_the_theme(theme):
    roles = {
        role: parse_colour(text, {})
        for role, text in zip(("paper", "accent", "ink"), theme, strict=True)
    }
    made = {name: parse_colour(text, {}) for name, text in site_colours(roles, None).items()}
    pairs = [
        *itertools.product(("ink", "muted", "accent"), ("paper", "tint")),
        *itertools.product(("on-band", "dim", "bright"), ("band",)),
    ]
    assert all(contrast(made[text], made[ground]) >= 4.5 for text, ground in pairs)
