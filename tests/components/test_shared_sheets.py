"""`shared-sheets` in game.yaml."""

import pytest

from support import game, where

RED, BLUE, GREEN, YELLOW = (255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 255, 0)
COMPONENTS = (
    "cards: {kind: deck, data: cards, front: named, back: named, note: Sleeve these.},"
    "coins: {kind: deck, data: coins, size: 25mm, shape: round, front: named,"
    " copies: 1 per player},"
    "board: {kind: mat, size: 100mm x 60mm, template: board}"
)
FILES = {
    "data/cards.yaml": "[{name: Ogre}, {name: Imp}]",
    "data/coins.yaml": "[{name: Penny}]",
    "templates/named.xml": '<card valign="middle"><text align="center">{{ card.name }}</text></card>',
    "templates/board.xml": '<page padding="5mm"><text>Meadow</text></page>',
}


def sharing(shared="{bits: [cards, coins, board]}", components=COMPONENTS):
    return game(components, **{"shared-sheets": shared}) | FILES


def test_a_further_file_holds_what_one_table_needs_and_the_guide_lists_it_instead(desk):
    result = desk.build(sharing(), players=3, strict=True)
    names = [file.path.stem for file in result.files]
    assert names == ["bits", "cards", "coins", "board", "how-to-print", "print-and-play"]
    bits = desk.read("bits")
    assert len(bits) == 2 and result.files[0].duplex == "long-edge"
    counts = [bits.text(0).count(word) for word in ("Ogre", "Imp", "Penny", "Meadow")]
    assert counts == [1, 1, 3, 1] and "Penny" not in bits.text(1)
    guide = desk.read("how-to-print").text()
    assert "from 1 sheet of" in guide and "bits.pdf Cards, Coins, Board 1 1 Card" in guide
    assert "Sleeve these." in guide and "dotted lines" in guide
    assert not any(f"{name}.pdf" in guide for name in ("cards", "coins", "board"))
    whole = desk.read("print-and-play")
    assert [whole.text().count(word) for word in ("Ogre", "Penny", "Meadow")] == [2, 3, 1]
    assert "Sleeve these." in whole.text(0) and len(whole) < 4


def test_it_can_be_built_alone_and_goes_when_its_key_does(desk):
    files = sharing(components=COMPONENTS + ", broken: {kind: mat, size: a5, template: none}")
    assert [file.path.name for file in desk.build(files, only=["bits"]).files] == ["bits.pdf"]
    assert desk.build(game(COMPONENTS)).ok and not (desk.out / "game" / "bits.pdf").exists()


def test_a_standee_is_kept_off_sheets_that_are_folded_double(desk):
    hero = ", hero: {kind: deck, piece: standee, data: coins, front: named}"
    bits = desk.pdf("bits", sharing("{bits: [cards, hero]}", COMPONENTS + hero), backs="fold")
    assert "Ogre" in bits.text(0) and "sheet 1 of 2 · fold" in bits.text(0)
    assert "Penny" in bits.text(1) and "sheet 2 of 2" in bits.text(1) and "fold" not in bits.text(1)


def marked(ground, corner):
    """A face with a square of another colour at its top left."""
    square = f'<stack x="5mm" y="5mm" width="8mm" height="8mm" fill="{corner}"/>'
    return f'<card fill="{ground}">{square}</card>'


@pytest.mark.slow
@pytest.mark.parametrize("bleed", [None, "2mm"])
@pytest.mark.parametrize("backs", ["long-edge", "short-edge", "fold"])
@pytest.mark.parametrize("is_turned", [False, True])
def test_a_back_lies_behind_its_front_the_same_way_up(desk, is_turned, backs, bleed):
    size = "40mm x 150mm" if is_turned else "150mm x 40mm"
    large = "185mm x 60mm" if backs == "fold" else "190mm x 190mm"
    components = (
        f"long: {{kind: deck, size: {size}, front: front, back: back}},"
        f"large: {{kind: deck, size: {large}, front: plain}}"
    )
    files = game(components, **{"shared-sheets": "{bits: [long, large]}"}) | {
        "templates/front.xml": marked("#00ff00", "#ff0000"),
        "templates/back.xml": marked("#ffff00", "#0000ff"),
        "templates/plain.xml": '<card fill="grey"/>',
    }
    pdf = desk.pdf("bits", files, backs=backs, bleed=bleed)
    (width, height), behind = pdf.size(), len(pdf) - 1
    assert len(pdf) == (1 if backs == "fold" else 2)
    front, back = pdf.area(GREEN).centre, pdf.area(YELLOW, behind).centre
    by_columns = abs(front[1] - back[1]) < 0.5 and abs(front[0] + back[0] - width) < 0.5
    by_columns = by_columns if backs == "fold" else backs == "long-edge"

    def seen_through(x, y):
        return (width - x, y) if by_columns else (x, height - y)

    assert seen_through(*back) == pytest.approx(front, abs=0.5)
    # Seen through the card, the back's top left is the front's top right.
    red, blue = pdf.area(RED).centre, seen_through(*pdf.area(BLUE, behind).centre)
    across = 40 if is_turned else 150
    assert sorted(abs(a - b) for a, b in zip(red, blue, strict=True)) == pytest.approx(
        [0, across - 18], abs=0.5
    )


def test_a_sheets_second_side_is_kept_when_cards_have_no_backs(desk):
    components = (
        COMPONENTS
        + ", aid: {kind: sheet, size: 70mm x 100mm, sides: 2, template: aid, stock: Card}"
    )
    aid = "".join(f'<page padding="8mm"><text>{word}</text></page>' for word in ("Recto", "Verso"))
    files = sharing("{bits: [cards, aid]}", components)
    pdf = desk.pdf("bits", files | {"templates/aid.xml": aid}, backs="none")
    assert len(pdf) == 1 and pdf.text().count("Ogre") == 1 and "Verso" in pdf.text()


@pytest.mark.parametrize(
    ("shared", "more", "words", "column"),
    [
        ("{bits: [cards, coin]}", "", "unknown component `coin`", 31),
        ("{bits: [cards, cards]}", "", "already on `bits`", 31),
        ("{bits: [cards, coins], more: [board, coins]}", "", "already on `bits`", 53),
        ("{bits: cards}", "", "two components or more", 17),
        ("{bits: {cards: 1}}", "", "two components or more", 17),
        ("{bits: [cards, [coins]]}", "", "single value", None),
        ("{Cards: [cards, coins]}", "", "is named `Cards` too", 17),
        ("{how-to-print: [cards, coins]}", "", "cannot name shared sheets", 17),
        ("{../x: [cards, coins]}", "", "cannot name shared sheets", 17),
        ("{a: [cards, coins], A: [board, b]}", ", b: {kind: deck}", "", None),
        ("{bits: [cards, b]}", ", b: {kind: book, chapters: b.md}", "not cut out", 31),
        ("{bits: [cards, b]}", ", b: {kind: mat, size: paper, template: x}", "not cut out", 31),
        ("{bits: [cards, b]}", ", b: {kind: deck, copies: 0}", "is optional", 31),
        ("[cards, coins]", "", "must be a mapping", None),
    ],
)
def test_a_wrong_list_is_named_at_its_place(desk, shared, more, words, column):
    fault = desk.fault(sharing(shared, COMPONENTS + more))
    assert words in fault.message and where(fault).startswith(f"game.yaml:2:{column or ''}")


def test_a_member_that_is_larger_than_the_paper_is_named(desk):
    fault = desk.fault(sharing(components=COMPONENTS.replace("100mm x 60mm", "300mm x 300mm")))
    assert "`board` is" in fault.message and "leave it out of `bits`" in fault.hint


def test_a_member_for_other_stock_is_warned_of(desk):
    components = COMPONENTS.replace("kind: mat", "kind: mat, stock: Labels")
    assert "`board` is for Labels" in desk.fault(sharing(components=components), "warning").message
