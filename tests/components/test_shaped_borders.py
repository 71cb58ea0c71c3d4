from support import deck, page

ROWS, HEXAGON = "[{name: Fen}]", "size: 40mm, shape: hexagon"


def test_a_border_follows_the_cut_without_being_told_the_shape(desk):
    front = '<card @ fill="white" stroke="red" stroke-width="2mm"/>'
    plain, told = (
        desk.pdf("cards", deck(ROWS, front.replace("@", shape), HEXAGON)).picture(0, 2)
        for shape in ("", 'shape="{{ shape }}"')
    )
    assert plain == told


def test_with_low_ink_an_embedded_piece_is_outlined_in_its_own_shape(desk):
    files = deck(ROWS, '<card fill="navy"/>', HEXAGON)
    files |= page('<embed component="cards" x="20mm" y="20mm" width="40mm"/>')
    files["game.yaml"] = files["game.yaml"].replace(
        "{sheet:", f"{{cards: {{kind: deck, data: cards, front: front, {HEXAGON}}}, sheet:"
    )
    picture = desk.pdf("sheet", files, ink="low").picture().convert("L")
    corner, top = picture.crop((76, 76, 96, 96)), picture.crop((150, 76, 170, 86))
    assert corner.getextrema()[0] == 255 and top.getextrema()[0] < 220
