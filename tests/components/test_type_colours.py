from support import game

CARDS = {"data/cards.csv": "name,type\nJab,Quick Attack\nZap,Spell\n"}
TEMPLATE = {"templates/flat.xml": '<card fill="accent" accent="{{ face.accent }}"/>'}


def deck(settings):
    return CARDS | TEMPLATE | game(f"cards: {{kind: deck, data: cards, front: flat, {settings}}}")


def test_a_type_takes_its_colour_and_the_others_keep_theirs(desk):
    pdf = desk.pdf("cards", deck("type-colours: {quick-attack: '#ff0000'}"))
    assert pdf.area((255, 0, 0)).left < pdf.area((0x24, 0x50, 0x7A)).left


def test_other_types_take_the_colour_of_the_deck(desk):
    pdf = desk.pdf("cards", deck("colour: '#00ff00', type-colors: {Spell: blue}"))
    assert pdf.area((0, 255, 0)).left < pdf.area((0, 0, 255)).left


def test_a_type_that_no_card_has_is_named(desk):
    fault = desk.fault(deck("type-colours: {Spel: blue}"), "warning")
    assert "`Spel`" in fault.message
    assert "Spell" in fault.hint


def test_a_wrong_colour_is_reported_where_it_is_written(desk):
    fault = desk.fault(deck("type-colours: {Spell: bleu}"))
    assert fault.place.file.endswith("game.yaml")
