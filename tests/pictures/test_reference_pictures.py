"""Small pages look as their stored pictures do. `pytest --update-pictures` stores them anew."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

from support import book, deck, game, page

PICTURES = Path(__file__).parent
# Grey levels, after a blur that evens out the anti-aliasing of different renderers.
TOLERANCE = 24
CARDS = """\
- {name: Fire Ball, cost: 3, type: Spell, text: "Deal **2*X** damage :sword:.\\n- Score: ____\\n- ✅ 🎲", hp: 4}
- {name: "Ogre\\nChief", type: Creature, flavour: Big and slow., attack: 5}
"""
BOXES = """<grid columns="4" gap="3mm" size="8pt">
  <text shape="round" fill="gold" height="26mm" align="center" valign="middle">These words follow the edge of their disc, line by line by line.</text>
  <box shape="hex" fill="linear(90deg, red at 40%, blue at 60%)" stroke="black"/>
  <text rotate="90" stroke="navy" dash="2pt 1pt" padding="2mm" case="small-caps">Turned *text*</text>
  <text size="16pt" colour="white" outline="0.6pt black" shadow="1pt 1pt red">Shade</text>
  <path d="M0 8 C8 0 16 16 26 8" arrow="both"/> <lines lines="2"/>
  <box radius="3mm" corner="scoop" fill="teal" opacity="0.5"/> <icon name="shield" size="12mm"/>
</grid>"""
CHAPTER = """# Trading

Each round, the merchants of the valley meet at the weir to haggle over whatever the river has
brought them, and nobody leaves without a bargain.[^1]

::: example At the weir
Offer *two* lanterns for <font color="red">a rope</font>.
:::

| Ware | Cost |
|-|-:|
| Lantern | 3 :coin: |
| Rope | 1 |

[^1]: Or a grudge.
"""
STOCK = game("cards: {kind: deck, data: cards, back: card-back}") | {"data/cards.yaml": CARDS}
# The game, its options, and the part of the first page to keep, in millimetres.
PAGES = {
    "cards": (STOCK, {}, (8, 2, 144, 100)),
    "low-ink": (STOCK, {"ink": "low"}, (8, 2, 144, 100)),
    "folded-with-bleed": (
        deck("[a]", '{% extends "card" %}', "back: card-back"),
        {"bleed": "3mm", "backs": "fold"},
        (30, 30, 185, 140),
    ),
    "boxes": (page(BOXES, 'padding="10mm 80mm 205mm 10mm"'), {}, (8, 8, 138, 76)),
    "chapter": (book(CHAPTER, "size: 100x120mm, opener: book-opener"), {}, (0, 0, 100, 120)),
}


def difference(one, other):
    blurred = (
        picture.convert("RGB").filter(ImageFilter.GaussianBlur(1)) for picture in (one, other)
    )
    return max(most for _, most in ImageChops.difference(*blurred).getextrema())


@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_as_it_did(desk, name, request):
    files, options, area = PAGES[name]
    result = desk.build(files, **options)
    assert result.ok and not result.diagnostics
    picture = desk.read(result.files[0].path.stem).picture().crop([4 * side for side in area])
    if request.config.getoption("--update-pictures"):
        picture.save(PICTURES / f"{name}.png", optimize=True)
    picture.save(made := desk.out / f"{name}.png")
    with Image.open(PICTURES / f"{name}.png") as stored:
        assert difference(picture, stored) <= TOLERANCE, f"compare {made}"
        # It would notice a move of half a millimetre.
        assert difference(ImageChops.offset(picture, 2, 0), stored) > TOLERANCE
