"""A part that is dragged lands where it was dropped, as the next layout shows."""

import pytest

from support import deck, game
from tag_editing import select

BOX = 'fill="red" width="10mm" height="8mm"'
PLACED = [
    f'<box x="5mm" y="6mm" {BOX}/>',
    f'<box right="0.2in" bottom="10%" {BOX}/>',
    f'<box x="50%" bottom="2em" anchor="center" {BOX}/>',
    f'<box y="60px" rotate="90" {BOX}/>',
    '<box x="5mm" right="5mm" y="0" bottom="20mm" fill="red"/>',
    '<box y="9pt" height="9mm" fill="red"/>',
    '<text x="4mm" y="4mm" fill="red">Hi</text>',
    '<box style="pinned"/>',
]
PARENTS = [
    "{}",
    '<stack x="9mm" y="9mm" width="40mm" height="50mm" rotate="90" padding="3mm">{}</stack>',
    '<stack x="9mm" y="9mm" width="40mm" height="50mm" rotate="30" flip="across">{}</stack>',
    '<stack direction="rtl" clip="true" margin="5mm">{}</stack>',
]
THEME = "styles: {pinned: {x: 10%, y: 3mm, width: 9mm, height: 9mm, fill: red}}"


def selected(panel, tag, parent="{}", **options):
    files = deck("- name: A", f"<card>{parent.replace('{}', chr(10) + tag)}</card>")
    files |= game("cards: {kind: deck, data: cards, front: front}", dpi=300, theme="theme.yaml")
    return select(panel(files | {"theme.yaml": THEME}, **options), tag)


def on_face(place, **by):
    """Where the page draws its frame, once it has been dragged so far."""
    a, b, c, d, e, f = place["matrix"]
    box = {edge: at + by.get(edge, 0) for edge, at in place["box"].items()}
    corners = [(box[x], box[y]) for x in ("left", "right") for y in ("top", "bottom")]
    xs, ys = [a * x + c * y + e for x, y in corners], [b * x + d * y + f for x, y in corners]
    return [min(xs), min(ys), max(xs), max(ys)]


@pytest.mark.parametrize("parent", PARENTS)
@pytest.mark.parametrize("tag", PLACED)
def test_it_lands_where_it_was_dropped(panel, tag, parent):
    part = selected(panel, tag, parent)
    moves = [{"left": 2.3, "right": 2.3, "top": -1.7, "bottom": -1.7}, {"left": -2, "top": -1.5}]
    for by in [*moves, {"right": 1.2}, {"bottom": 3}]:
        place = part.described()["place"]
        assert on_face(place) == pytest.approx(part.box(), abs=0.001)
        assert not part.change("move", **by)
        assert part.box() == pytest.approx(on_face(place, **by), abs=0.1)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('x="5mm" y="0"', 'x="7.5mm" y="0"'),
        ("right='1in' y='1mm'", "right='0.902in' y='1mm'"),
        ('x="10%"', 'x="13.9%"'),
        ('x="100px"', 'x="130px"'),
        ('x="3.125 mm"', 'x="5.625 mm"'),
    ],
)
def test_units_stay_and_only_what_moved_is_written(panel, desk, before, after):
    part = selected(panel, f"<box {before} {BOX}/>")
    assert not part.change("move", left=2.5, right=2.5)
    assert f"<box {after} {BOX}/>" in (desk.game / "templates/front.xml").read_text()


@pytest.mark.parametrize(
    ("tag", "parent", "why"),
    [
        (f"<box {BOX}/>", "<column>{}</column>", "flows with the rest of its column"),
        (f"<box {BOX}/>", "{}", "from what holds it"),
        (f'<box x="{{{{ 5 }}}}mm" y="{{{{ 5 }}}}mm" {BOX}/>', "{}", "works out its place"),
    ],
)
def test_one_that_cannot_be_dragged_says_why(panel, tag, parent, why):
    part = selected(panel, tag, parent)
    assert not part.described()["place"] and why in part.described()["fixed"]["message"]
    assert why in part.change("move", left=1, right=1)["message"]


def test_only_what_is_not_worked_out_can_be_dragged(panel):
    part = selected(panel, '<box x="{{ 5 }}mm" y="5mm" width="9mm" height="{{ 9 }}mm" fill="red"/>')
    place = part.described()["place"]
    assert (place["moves"], place["edges"]) == ({"x": False, "y": True}, ["right"])


def test_in_a_mirrored_parent_a_side_is_called_as_it_is_seen(panel):
    assert selected(panel, PLACED[0], PARENTS[3]).settings()["x"]["label"] == "From the right"


def test_a_hairline_has_all_its_handles(panel):
    part = selected(panel, '<box x="5mm" y="5mm" width="9mm" height="0.2mm" fill="red"/>')
    assert len(part.described()["place"]["edges"]) == 4


def test_it_cannot_be_dragged_inside_out(panel):
    assert "nothing" in selected(panel, PLACED[0]).change("move", left=12)["message"]


def test_one_that_flows_leads_to_the_free_one_round_it(panel):
    part = selected(panel, "<text>Hi</text>", '<row x="5mm" y="5mm" width="30mm">{}</row>')
    assert part.described()["freeParent"] == ["templates/front.xml", 1, 7]
