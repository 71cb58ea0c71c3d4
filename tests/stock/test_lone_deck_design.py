"""A table of any shape makes cards that can be read."""

import json
from itertools import pairwise

import pytest

from support import game

NEWT = """
    - name: Fen Newt
      armor_class: 11 (slick skin)
      maxHitPoints: 7 (2d4 + 2)
      speed: 10 ft., swim 20 ft.
      barter: one moth for two reeds
      tricks: {Slip: Leave any grapple., Spit: Blind a foe for a turn.}
"""
SPELLS = [
    {
        "index": name.lower(),
        "name": name,
        "desc": [f"{name} comes first.", "Second thoughts follow."],
        "school": {"index": "weather", "name": "Weather", "url": "/api/schools/weather"},
        "casters": [{"name": "Witch", "url": "/api/c/witch"}, {"name": "Bard", "url": "/api/c/b"}],
        "saves": [{"value": 4, "skill": {"name": "Grit", "url": "/api/skills/grit"}}],
        "url": f"/api/spells/{name.lower()}",
    }
    for name in ("Hail", "Mist")
]


def test_each_field_and_each_nested_entry_starts_a_line_with_its_label(desk):
    pdf, _ = desk.lone("cards.yaml", {"cards.yaml": NEWT})
    labels = ["armor class", "max Hit Points", "speed", "barter", "tricks", "Slip", "Spit"]
    boxes = [pdf.find(label) for label in labels]
    assert all(below.top > above.top + 2 for above, below in pairwise(boxes))
    assert max(box.left for box in boxes[:5]) - min(box.left for box in boxes[:5]) < 0.5
    assert boxes[5].left > boxes[4].left + 1 and "_" not in pdf.text()
    for label, value in (("armor class", "11 (slick"), ("barter", "one moth"), ("Spit", "Blind")):
        assert pdf.find(label).centre[1] == pytest.approx(pdf.find(value).centre[1], abs=1)


def test_json_reads_as_paragraphs_and_names_and_says_what_it_left_out(desk):
    pdf, notes = desk.lone("spells.json", {"spells.json": json.dumps(SPELLS)})
    text = pdf.text()
    assert "Witch, Bard" in text and "Grit 4" in text and "Weather" in text
    assert "/api" not in text and "•" not in text and "hail" not in text
    assert pdf.find("Second thoughts").top > pdf.find("Hail comes").bottom
    assert all(f"`{name}`" in notes[-1].message for name in ("index", "url", "casters.url"))


def test_nothing_is_left_out_when_asked_or_in_a_game(desk):
    files = {"spells.json": json.dumps(SPELLS)}
    assert "/api/c/witch" in desk.lone("spells.json", files, dialect="plain")[0].text()
    assert "/api/spells/hail" in desk.lone("spells.json", {}, columns=["footer=url"])[0].text()
    files = {"data/spells.json": json.dumps(SPELLS)}
    text = desk.pdf("c", game("c: {kind: deck, data: spells, ignore: [school.url]}") | files).text()
    assert "/api/spells/hail" in text and "/api/c/witch" in text and "schools" not in text


def test_a_wrong_path_to_ignore_is_an_error(desk):
    files = game("c: {kind: deck, data: s, ignore: [school.uri]}")
    assert "school.uri" in desk.fault(files | {"data/s.json": json.dumps(SPELLS)}).message


def test_an_id_and_a_short_address_are_small_print_at_the_foot(desk):
    table = "id,name,text,link\nB07,Imp,Steal a coin.,https://example.com/imp\n"
    pdf, _ = desk.lone("cards.csv", {"cards.csv": table})
    rules, number = pdf.find("Steal a coin"), pdf.find("B07")
    assert number.top > rules.bottom + 8 and number.size[1] < rules.size[1] * 0.8
    assert "example.com/imp" in pdf.text()


@pytest.mark.parametrize("template", ["card", "card-text", "card-stats"])
def test_short_and_long_cards_share_a_layout_and_a_size_and_range_left(desk, template):
    rows = [
        f"Card{n},Kind{n},Begin{n} {'again and again ' * count}"
        for n, count in enumerate((0, 9, 22))
    ]
    files = {"cards.csv": "\n".join(["name,type,text", *rows])}
    pdf, _ = desk.lone("cards.csv", files, template=template)
    kinds, starts = ([pdf.find(f"{word}{n}") for n in range(3)] for word in ("Kind", "Begin"))
    assert max(box.top for box in kinds) - min(box.top for box in kinds) < 0.3
    assert max(box.size[1] for box in starts) - min(box.size[1] for box in starts) < 0.05
    lefts = [box.left - 63.5 * n for n, box in enumerate(starts)]
    assert max(lefts) - min(lefts) < 0.3


def test_headings_in_other_languages_give_their_parts(desk):
    table = "Catégorie,Texte,Titre,Icône\nSort,Piochez.,Éclair,bolt\n"
    _, [note] = desk.lone("cartes.csv", {"cartes.csv": table})
    for part, heading in (("title", "Titre"), ("type", "Catégorie"), ("icon", "Icône")):
        assert f"{part} from `{heading}`" in note.message
