"""Texts that shrink together, and sizes that are held across a deck."""

import json

import pytest
from typer.testing import CliRunner

from make_print import Options
from make_print.cli.app import app
from make_print.preview.proofs import Choice, Proofs
from make_print.preview.session import Session
from support import Pdf, deck, page, where

TOGETHER = """<card padding="4mm"><column height="40mm" gap="1mm">
  <text size="10pt" min-size="5pt" shrink-with="body" {rules}>Rules {{{{ card.text }}}}</text>
  {{% if card.flavour %}}<text size="8pt" shrink-with="Body" {flavour}>Flavour {{{{ card.flavour }}}}</text>{{% endif %}}
</column></card>"""
HELD = """<card padding="4mm"><column><text size="14pt" lines="1" same-size="deck">Title {{ card.name }}</text>
  <text size="10pt" min-size="5pt" height="30mm" same-size="deck">Rules {{ card.text }}</text></column></card>"""


def words(count):
    return " ".join(["wheel"] * count)


def rows(*counts, **more):
    return json.dumps([{"name": f"c{n}", "text": words(c), **more} for n, c in enumerate(counts)])


def sizes(pdf, word):
    """That of each line which starts with the word."""
    found = []

    def visit(text, outer, inner, font, size):
        found.extend([round(size * abs(outer[0] or outer[1]), 2)] * text.startswith(word))

    for each in pdf.reader.pages:
        each.extract_text(visitor_text=visit)
    return found


def together(rules="", flavour='min-size="4pt"'):
    return TOGETHER.format(rules=rules, flavour=flavour)


def test_flavour_shrinks_with_the_rules_and_only_on_that_card(desk):
    pdf = desk.pdf("cards", deck(rows(3, 80, flavour="Short."), together()))
    (full, rules), (own, flavour) = sizes(pdf, "Rules"), sizes(pdf, "Flavour")
    assert (full, own) == (10, 8) and rules < 9 and flavour == pytest.approx(rules * 0.8, abs=0.01)


def test_they_shrink_no_more_than_they_must(desk):
    files = deck(rows(80, flavour="Short."), together())
    (size,) = sizes(desk.pdf("cards", files), "Rules")
    larger = together().replace('shrink-with="body"', "").replace('shrink-with="Body"', "")
    larger = larger.replace("10pt", f"{size + 0.25}pt").replace("8pt", f"{(size + 0.25) * 0.8}pt")
    larger = larger.replace('min-size="5pt"', "").replace('min-size="4pt"', "")
    assert "too long" in desk.fault(deck(rows(80, flavour="Short."), larger)).message


def test_the_smaller_stops_at_its_least_and_the_larger_never_passes_it(desk):
    front = together(flavour='min-size="7.5pt"')
    pdf = desk.pdf("cards", deck(rows(80, flavour="Short."), front))
    assert sizes(pdf, "Flavour") == [7.5] and 7.5 <= sizes(pdf, "Rules")[0] < 9
    assert "even at 7.5 pt" in desk.fault(deck(rows(130, flavour="Short."), front)).message


def test_a_name_that_ties_nothing_on_any_card_is_reported(desk):
    some = json.dumps([{"name": "a", "text": "b"}, {"name": "c", "text": "d", "flavour": "e"}])
    assert desk.pdf("cards", deck(some, together()))
    result = desk.build(deck(some, together().replace("Body", "bdoy")), only=["cards"])
    assert [where(each) for each in result.diagnostics] == ["front.xml:2:3", "front.xml:3:24"]


def test_every_card_takes_the_size_that_the_tightest_needs(desk):
    # Its words are the fewest, and their capitals the widest.
    data = json.dumps([*json.loads(rows(*range(20, 30))), {"name": "W" * 8, "text": "W\n" * 9}])
    alone = desk.pdf("cards", deck(data, HELD.replace('same-size="deck"', 'fit="shrink"')))
    least = [min(sizes(alone, word)) for word in ("Title", "Rules")]
    pdf = desk.pdf("cards", deck(data, HELD))
    assert least[1] < 10 and [sizes(pdf, w) for w in ("Title", "Rules")] == [
        [s] * 11 for s in least
    ]
    picked = desk.build(cards=["c0"], only=["cards"])
    assert sizes(Pdf(picked.files[0].path), "Rules") == least[1:]


def test_a_name_holds_its_whole_group_across_the_deck(desk):
    data = json.dumps(
        [{"name": "a", "text": "b", "flavour": "c"}, {"name": "d", "text": words(90)}]
    )
    pdf = desk.pdf("cards", deck(data, together('same-size="deck"')))
    (one, other), (flavour,) = sizes(pdf, "Rules"), sizes(pdf, "Flavour")
    assert one == other < 10 and flavour == pytest.approx(one * 0.8, abs=0.01)


def test_a_card_that_does_not_ask_is_the_same_before_and_after_one_that_does(desk):
    front = together("{% if card.text|length > 9 %}same-size=deck{% endif %}")
    first, held, last = sizes(desk.pdf("cards", deck(rows(1, 80, 1, flavour="A"), front)), "Rules")
    assert held < first == last == 10


@pytest.mark.slow
def test_new_processes_agree_on_the_size(desk, start_workers):
    files = deck(rows(*[3] * 8, 70), HELD)
    alone = desk.pdf("cards", files).path.read_bytes()
    replies = start_workers("spawn")
    assert desk.pdf("cards", files).path.read_bytes() == alone and replies


def test_a_preview_follows_an_edit_to_another_card(desk):
    proofs = Proofs(Session(desk.write(deck(rows(3, 4), HELD)), Options()))
    for count in (70, 4):
        proofs.view(Choice("cards"))
        built = desk.pdf("cards", deck(rows(3, count), HELD))
        assert proofs.pdf(Choice("cards"), "cards") == built.path.read_bytes()


def test_a_reprint_has_every_card_only_if_the_size_has_changed(desk):
    def reprinted(count):
        assert desk.build(deck(rows(3, count), HELD), only=["cards"], changed=True).ok
        return len(sizes(desk.read("cards-changed"), "Rules"))

    desk.write(deck(rows(3, 4), HELD))
    assert CliRunner().invoke(app, ["printed", str(desk.game)]).exit_code == 0
    assert (reprinted(5), reprinted(70)) == (1, 2)


def test_a_continued_row_keeps_to_the_decks_size(desk):
    assert desk.build(deck(rows(3, 62, 120), HELD, "overflow: continue"), only=["cards"]).ok
    pdf = desk.read("cards")
    assert len({*sizes(pdf, "Rules"), *sizes(pdf, "wheel")}) == 1
    assert pdf.text().count("wheel") == 185


def test_same_size_outside_a_deck_is_reported(desk):
    warning = desk.fault(page('<text same-size="deck">A</text>'), "warning")
    assert "only on the cards of a deck" in warning.message


def test_same_size_takes_no_name(desk):
    assert (
        "shrink-with"
        in desk.fault(
            deck("[a]", HELD.replace('"deck"', '"rules"', 1).replace("card.text", "1"))
        ).hint
    )
