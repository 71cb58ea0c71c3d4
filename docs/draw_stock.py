"""Redraws docs/pictures/stock*.jpg with make-print itself: python docs/draw_stock.py"""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import make_print
from recipes import files_in

DOCS = Path(__file__).parent
THEMES = ("classic", "modern", "gothic")
TABLE, GAP = "#8d8983", 14
# Each face, and the card that shows it.
FACES = {
    "card": "Bottled Courage",
    "card-text": "The Duchess",
    "card-full-art": "Moon Moss",
    "card-stats": "Marsh Wyrm",
    "card-playing": "",
    "card-two-way": "Well Water",
}
TABLES = {
    "data/beasts.csv": "Name,Type,Cost,Text,Attack,Defence,Health,Home,Diet\n"
    "Marsh Wyrm,Beast,5,It strikes first in water.,6,3,9,Reed beds,Eels and boats\n",
    "data/pack.csv": "rank,suit\n7,hearts\n",
    "data/tokens.csv": "name,icon,type\nWound,heart,\n",
}
OTHERS = """
  plain: {kind: deck, data: cards, back: card-back-plain}
  round: {kind: deck, data: tokens, front: token, size: 32mm, shape: round}
  hex: {kind: deck, data: tokens, front: token, size: 32mm x 37mm, shape: hex}
  hero: {kind: sheet, title: Adventurer, template: character-sheet}
  squares: {kind: mat, title: The Square, template: mat, size: 180mm x 240mm}
  hexes: {kind: mat, title: The Marsh, template: mat, size: 180mm x 240mm, values: {grid: hex}}
  book: {kind: book, chapters: rules.md, cover: book-cover, opener: book-opener}
"""
BOARDS = """
  track: {kind: mat, title: Renown, template: score-track, size: 190mm x 150mm,
          values: {to: 49, things: [{cell: 13 37, icon: skull}, {cell: 22, fill: accent-3}]}}
  marches: {kind: mat, title: The Marches, template: map, size: 190mm x 150mm,
            values: {grid: hex-flat, cell: 21mm, things: places}}
  tabs: {kind: deck, data: cards, divides: poker, sideways: true}
"""
PLACES = """cell,text,icon,fill,road,river
0202,Harrow,crown,,,
0104 0204 0105 0305,,leaf,#b9d3a0,,
0701 0801 0802,,stone,#d9cdb8,,
0804,Ruins,skull,,,
,,,,0202 0303 0403 0504 0603 0704 0804,0501 0502 0503 0504 0404 0405
"""
RULES = """
  spells: {kind: deck, data: spells, front: card-spell}
  hags: {kind: deck, data: hags, front: card-creature, overflow: continue}
"""
RULES_TABLES = {
    "data/spells.csv": "Name,Level,School,Casting time,Range,Components,Duration,Description,"
    "Higher levels,Classes\n"
    'Marsh Light,2,Illusion,1 action,120 feet,"V, M (a reed)","Concentration, up to 1 hour",'
    "A pale flame drifts where you point. Whoever sees it must make a Wisdom saving throw or "
    'follow it until the ground gives way.,Each further level lights one more.,"Bard, Druid"\n',
    "data/hags.yaml": """
- {name: Reed Hag, size: Medium, type: fey, alignment: neutral evil, AC: 15 (woven reeds),
   HP: 52 (8d8+16), speed: "30 ft., swim 40 ft.", STR: 16, DEX: 13, CON: 14, INT: 12, WIS: 15,
   CHA: 9, skills: "Deception +3, Stealth +5", senses: darkvision 60 ft., CR: 3, XP: 700,
   traits: {Still as a Heron: "While she stands among reeds, only her reflection can be seen.",
     Market Debts: "She knows the name of everyone who has broken a bargain after dark, and
       can follow any of them across water."},
   actions: {Eel Spear: "Melee Weapon Attack: +5 to hit, reach 10 ft. Hit: 10 (2d6 + 3) piercing
       damage, and the target is pulled 5 ft. towards her.",
     Call the Fog: "Mist rises for 30 ft. around her. Each creature in it must make a DC 12 Wisdom
       saving throw or forget which way the bank lies until the end of its next turn."},
   reactions: {Slip Under: "When an attack misses her, she sinks and comes up 15 ft. away."},
   description: "She keeps the last stall of the night market, where the boards run out over the
     water. Her prices are fair, and she always collects."}
""",
}


def tutorial_files() -> dict[str, str]:
    """The game that the tutorial ends with."""
    typed = files_in((DOCS / "tutorial.md").read_text("utf-8"))
    files = {name.removeprefix("night-market/"): typed[name] for name in typed if "/" in name}
    return files | {"data/cards.csv": (DOCS / "examples/potions.csv").read_text("utf-8")}


def draw(files: dict[str, str], tags: list[str], width: int, height: int) -> Image.Image:
    """The tags in a row, on a page of this many millimetres."""
    row = f'<row gap="3mm" align="spread" valign="middle">{"".join(tags)}</row>'
    # A book's cover is the one page that is not laid on paper.
    book = f"  shown: {{kind: book, cover: shown, chapters: rules.md, size: {width}x{height}mm}}\n"
    files = files | {
        "game.yaml": files["game.yaml"] + book,
        "rules.md": "Brew.\n",
        "templates/shown.xml": f'<page fill="{TABLE}" padding="2mm 4mm">{row}</page>',
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            path = Path(folder, "game", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        options = make_print.Options(out=folder, only=["shown"])
        result = make_print.build(Path(folder, "game"), options)
        if not result.ok:
            raise SystemExit("\n".join(map(str, result.diagnostics)))
        page = pypdfium2.PdfDocument(result.files[0].path.read_bytes())[0]
        picture: Image.Image = page.render(scale=1700 / (width * 72 / 25.4)).to_pil()
    return picture.crop((0, 0, 1700, picture.height - 1))


def themed(theme: str) -> dict[str, str]:
    tables = {"card-stats": "beasts", "card-playing": "pack"}
    decks = "".join(
        f"  {face}: {{kind: deck, data: {tables.get(face, 'cards')}, front: {face}, "
        "back: card-back}\n"
        for face in FACES
    )
    settings = f"title: Night Market\nsubtitle: A game of potions after dark\ntheme: {theme}\n"
    game = {"game.yaml": f"{settings}components:{OTHERS}{decks}"}
    return tutorial_files() | TABLES | game


def embed(component: str, card: str = "", more: str = "") -> str:
    return f'<embed component="{component}" card="{card}" {more}/>'


def save(name: str, strips: list[Image.Image]) -> None:
    whole = Image.new("RGB", (strips[0].width, sum(s.height for s in strips) + 2 * GAP), TABLE)
    for number, strip in enumerate(strips):
        whole.paste(strip, (0, GAP + number * strip.height))
    whole.save(DOCS / "pictures" / f"stock-{name}.jpg", quality=85)


def main() -> None:
    faces = [embed(face, card) for face, card in FACES.items()]
    save("cards", [draw(themed(theme), faces, 408, 94) for theme in THEMES])

    rules = [
        embed("spells", "Marsh Light"),
        *(embed("hags", f"Reed Hag{n}") for n in ("", "-part-2")),
    ]
    games = [themed(theme) | RULES_TABLES for theme in ("classic", "gothic")]
    games = [files | {"game.yaml": files["game.yaml"] + RULES[1:]} for files in games]
    save("rules", [draw(files, rules, 208, 94) for files in games])

    others = [
        embed("card", "Moon Moss", 'side="back"'),
        f'<column gap="6mm" width="32mm">{embed("round")}{embed("hex")}</column>',
        *(
            embed(name, more='height="89mm" fill="white"')
            for name in ("hero", "squares", "hexes", "book")
        ),
    ]
    save("others", [draw(themed(theme), others, 394, 94) for theme in THEMES])

    tabs = embed("tabs", "Moon Moss", 'width="84mm"')
    boards = [*(embed(name, more='height="89mm"') for name in ("track", "marches")), tabs]
    games = [themed(theme) | {"data/places.csv": PLACES} for theme in THEMES]
    games = [files | {"game.yaml": files["game.yaml"] + BOARDS[1:]} for files in games]
    save("boards", [draw(files, boards, 326, 94) for files in games])

    cards = [embed("cards", name) for name in ("Moon Moss", "Bottled Courage", "The Miller")]
    back = embed("cards", "Moon Moss", 'side="back"')
    save("tutorial", [draw(tutorial_files(), [*cards, back], 274, 94)])

    icons = "".join(
        f'<column align="center"><icon name="{path.stem}" size="9mm"/>'
        f"<text>{path.stem}</text></column>"
        for path in sorted((DOCS.parent / "assets/icons").glob("*.svg"))
    )
    grid = f'<grid columns="13" gap="3mm" grow="1" fill="paper" padding="4mm">{icons}</grid>'
    save("icons", [draw(tutorial_files(), [grid], 270, 78)])


if __name__ == "__main__":
    main()
