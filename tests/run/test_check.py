import pytest

from support import deck, game, page, where


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<text size="5pt">Tiny</text>', "is 5.0 pt"),
        ('<text x="1mm" y="30mm">Edgy</text>', "outside the safe zone"),
        ('<text colour="#999">Faint</text>', "contrast of 2.8 to 1"),
        ('<stack fill="blue"><text>Dark</text></stack>', "contrast of 2."),
        ('<stack fill="#222"><text>Dark</text></stack>', "cannot be seen"),
        ('<text opacity="0.3">Ghost</text>', "contrast of"),
        ("<text>One</text><text>Two</text>", "is printed over"),
        ('<text>One</text><box fill="white"/>', "hidden by a box"),
        (
            '<box shape="round" clip="true"><text x="0" y="0">Corner</text></box>',
            "cut off by the shape",
        ),
        ('<art slot="hero"/>', "`hero` is unfilled"),
        ("<text>[a](#nowhere)</text>", "leads nowhere"),
        ("<text>Pay :coim:</text>", "unknown icon `coim`"),
    ],
)
def test_each_fault_is_found_at_its_place_and_reported_once(desk, body, words):
    rows = "\n".join(f"- name: c{n}" for n in range(200))
    result = desk.check(deck(rows, f'<card padding="5mm">\n{body}</card>'))
    (warning,) = result.diagnostics
    assert words in warning.message and warning.hint and where(warning).startswith("front.xml:2:")
    assert result.ok and not desk.check({}, strict=True).ok
    assert not desk.out.exists() and not result.files


def test_a_fault_on_many_cards_has_a_count(desk):
    rows = "\n".join(f"- name: c{n}" for n in range(200))
    front = '<card padding="5mm"><text size="5pt">{{ card.name }}</text></card>'
    assert [each.count for each in desk.check(deck(rows, front)).diagnostics] == [200]


@pytest.mark.parametrize(
    "body",
    [
        '<stack fill="navy"><text colour="white">Light</text></stack>',
        '<text colour="white" outline="1pt black">Outlined</text>',
        '<text>Tinted</text><box fill="yellow" opacity="0.2"/>',
        '<text>Clear</text><box shape="round" clip="true"><box fill="red"/></box>',
        '<text colour="#888" size="20pt">Large</text>',
        '<stack width="60mm" height="60mm"><box shape="round" fill="black"/><text>Hi</text></stack>',
    ],
)
def test_readable_text_passes(desk, body):
    assert not desk.check(page(body)).diagnostics


def test_an_unfilled_slot_of_a_stock_face_is_placed_at_its_row(desk):
    files = game("cards: {kind: deck, data: cards}") | {"data/cards.csv": "name\nAxe"}
    assert [where(each) for each in desk.check(files).diagnostics] == ["cards.csv:2:1"]


def test_a_round_tokens_safe_zone_is_round(desk):
    front = '<card padding="6mm"><text>Hi</text></card>'
    (warning,) = desk.check(deck("[a]", front, "size: 40mm, shape: round")).diagnostics
    assert "safe zone" in warning.message
