"""Text that continues on further cards."""

import json
import re

import pytest

import make_print
from make_print.layout.continuing.breaks import endings_in
from make_print.layout.continuing.story import Passage
from make_print.model.diagnostic import Report
from make_print.model.element import Paragraph
from make_print.model.frame import Text
from make_print.model.style import Box, TextStyle
from make_print.model.walk import find_all
from make_print.run.lay_out import lay_out
from make_print.run.records.printed import record_printed
from support import deck, game, where

TITLE = '<text lines="1" fit="shrink">{{ card.name }}</text>'
RULES = '<text grow="1" fit="shrink" min-size="5pt">{{ card.text|markdown }}</text>'


def prose(count, start=0, per=30):
    """Words that are all different, in paragraphs."""
    ends = (".\n\n" if n % per == per - 1 else " " for n in range(count))
    return "".join(f"w{start + n}{end}" for n, end in enumerate(ends)).strip()


def column(*tags):
    return f'<card padding="4mm"><column>{"".join(tags)}</column></card>'


def files(text, front=None, mode="continue", more="", **row):
    rows = json.dumps([{"name": "Ogre", "text": text, **row}, {"name": "Imp", "text": "Bites."}])
    return deck(rows, front or column(TITLE, RULES), f"overflow: {mode}, {more}")


def cards_of(desk, written, **options):
    report = Report()
    laid = lay_out(desk.write(written), make_print.Options(**options), report, lambda *_: None)
    assert [str(d) for d in report.diagnostics if d.severity != "note"] == []
    return laid.maker.made[0].cards


def said(frame):
    return " ".join("".join(p.text for p in run.parts) for run, _ in find_all(frame, Text))


def numbers(*frames):
    return [int(n) for frame in frames for n in re.findall(r"w(\d+)", said(frame))]


def sizes(*frames):
    runs = (each for frame in frames for each in find_all(frame, Text))
    return {round(run.size * m.a, 2) for run, m in runs if re.match(r"w\d", run.parts[0].text)}


def fronts(cards):
    return [card.piece.front for card in cards if card.row.name == "Ogre"]


FACES = {
    "a box that shrinks": column(TITLE, RULES),
    "one that does not": column(TITLE, "<text>{{ card.text }}</text>"),
    "a placed box": '<card><text x="5mm" y="10mm" width="50mm" height="30mm">{{ card.text }}</text></card>',
    "no height": '<card><text x="5mm" y="10mm" width="50mm">{{ card.text }}</text></card>',
    "a panel that rises": '<card><column x="5mm" bottom="5mm" width="50mm" fill="gold"><text>{{ card.text }}</text></column></card>',
    "a choice of sizes": '<card padding="4mm"><text size="{{ first_that_fits([11, 8, 5]) }}pt">{{ card.text }}</text></card>',
    "columns": column('<text columns="2" grow="1">{{ card.text|markdown }}</text>'),
    "a shape": '<card padding="4mm"><text shape="arch" fill="gold">{{ card.text }}</text></card>',
    "a loop of rows": column(
        TITLE,
        "{% for line in card.text.splitlines() if line %}"
        '<row><icon name="star"/><text grow="1">{{ line }}</text></row><rule/>{% endfor %}',
    ),
    "a table tag": column(
        "<table><tr><th>Head</th></tr>{% for line in card.text.splitlines() if line %}"
        "<tr><td>{{ line }}</td></tr>{% endfor %}</table>"
    ),
    "texts that shrink together": column(
        '<text grow="1" shrink-with="a" min-size="4pt">{{ card.text }}</text>',
        '<text shrink-with="a">Label</text>',
    ),
    "one size for the deck": column(
        '<text grow="1" same-size="deck" min-size="4pt">{{ card.text }}</text>'
    ),
    "a picture that grows": column(TITLE, '<art slot="x" grow="1"/>', RULES),
    "a box to avoid": column(
        RULES, '<text right="0" bottom="0" width="20mm" height="20mm" avoid="true">X</text>'
    ),
}


@pytest.mark.parametrize("front", FACES.values(), ids=FACES)
def test_every_word_prints_once_in_order_at_one_size(desk, front):
    faces = fronts(cards_of(desk, files(prose(90, per=15), front, more="size: 63mm x 45mm")))
    assert len(faces) > 1 and numbers(*faces) == [*range(90)]
    (size,) = sizes(*faces)
    assert size >= 7.5
    for number, face in enumerate(faces, 1):
        assert said(face).count(f"{number}/{len(faces)}") == 1
    assert all("Ogre" in said(face) for face in faces[1:])


@pytest.mark.parametrize("face", ["card", "card-two-way"])
def test_stock_faces_continue(desk, face):
    written = files(prose(300)) | game(
        f"c: {{kind: deck, data: cards, front: {face}, overflow: continue}}"
    )
    faces = fronts(cards_of(desk, written))
    assert numbers(*faces) == [*range(300)] and min(sizes(*faces)) >= 7.5


def test_it_breaks_between_paragraphs_and_keeps_a_heading_with_its_text(desk):
    text = "\n\n".join(f"### Head\n\n{prose(20, n * 20)}" for n in range(14))
    faces = fronts(cards_of(desk, files(text)))
    assert all(numbers(face)[0] % 20 == 0 for face in faces)
    assert all(said(face).count("Head") * 20 == len(numbers(face)) for face in faces)


def test_tables_repeat_their_heads_and_lists_keep_their_numbers(desk):
    table = "| Roll | Gain |\n|---|---|\n" + "".join(f"| {n} | w{n} |\n" for n in range(30))
    faces = fronts(cards_of(desk, files(table)))
    assert len(faces) > 1 and all(said(face).count("Gain") == 1 for face in faces)
    faces = fronts(cards_of(desk, files("".join(f"{n}. w{n}\n" for n in range(1, 41)))))
    assert re.findall(r"(\d+)\. w\1", " ".join(map(said, faces))) == [*map(str, range(1, 41))]


def test_a_row_taller_than_a_card_is_parted_and_others_are_not(desk):
    rows = [prose(n, start, per=999) for n, start in ((40, 0), (220, 40), (90, 260))]
    table = "| Roll | Gain |\n|---|---|\n" + "".join(f"| die | {row} |\n" for row in rows)
    faces = fronts(cards_of(desk, files(table)))
    assert numbers(*faces) == [*range(350)] and " ".join(map(said, faces)).count("die") == 3
    assert {260, 349} <= {*numbers(faces[-1])}


@pytest.mark.parametrize("text", ["山の中、「川へ行く」。" * 9, "ภาษาไทยไม่มีช่องว่าง" * 9])
def test_text_without_spaces_can_break_but_not_before_a_stop_or_an_accent(text):
    passage = Passage((text, 1), Paragraph(Box(), TextStyle(), None, []), False)
    *offsets, _ = (ending.offset for ending in endings_in([(0, passage, 0)]))
    assert len(offsets) > 2 and all(text[n].isalnum() or text[n] == "「" for n in offsets)
    assert "「" not in [text[n - 1] for n in offsets]


def test_a_card_that_fits_at_seven_points_stays_one_and_a_smaller_one_continues(desk):
    def laid(lines):
        return fronts(cards_of(desk, files("\n".join(f"w{n}" for n in range(lines)))))

    (face,) = laid(25)
    assert 7 <= min(sizes(face)) < 7.5 and "1/1" not in said(face)
    assert len(laid(27)) == 2


def test_flavour_in_a_box_of_its_own_comes_once_and_last(desk):
    front = column(TITLE, RULES, '<text height="10mm">{{ card.flavour }}</text>')
    faces = fronts(cards_of(desk, files(prose(300), front, flavour="w300")))
    assert numbers(*faces) == [*range(301)]


@pytest.mark.parametrize("mark", ["{{ part }} of {{ parts }}", "{{ part ~ ' of ' ~ parts }}"])
def test_a_template_may_print_its_own_mark_and_differ_by_part(desk, mark):
    front = column(
        '{% if part == 1 %}<box height="30mm" fill="red"/>{% endif %}',
        f"<text grow='1'>\n{{{{ card.text|markdown }}}}\n\n{mark}\n</text>",
        '{% if part == parts %}<text height="20mm">End</text>{% endif %}',
    )
    faces = fronts(cards_of(desk, files(prose(300), front)))
    assert numbers(*faces) == [*range(300)] and len(numbers(faces[0])) < len(numbers(faces[1]))
    for number, face in enumerate(faces, 1):
        words = " ".join(said(face).split())
        assert f"{number} of {len(faces)}" in words and "/" not in words
        assert ("End" in words) == (number == len(faces))


def test_a_fraction_in_the_text_is_not_taken_for_the_mark(desk):
    front = column("{% for line in card.text.splitlines() %}<text>{{ line }}</text>{% endfor %}")
    faces = fronts(cards_of(desk, files(f"Take 1/2 or 2/2 harm.\n{prose(200)}", front)))
    assert len(faces) == 2 and [said(face).count("harm") for face in faces] == [1, 0]


def test_part_is_one_without_the_key_unless_a_template_has_its_own(desk):
    for jinja, printed in (("{{ part }}/{{ parts }}", "1/1"), ("{{ part|default('x') }}", "x")):
        cards = cards_of(desk, deck("- name: A", f"<card><text>{jinja}</text></card>"))
        assert said(cards[0].piece.front) == printed


def test_the_back_is_used_first_unless_backs_are_not_printed(desk):
    written = files(prose(420), mode="back", more="back: card-back-plain")
    first, second, imp = cards_of(desk, written)
    assert numbers(*first.piece, second.piece.front) == [*range(420)]
    assert "2/3" in said(first.piece.back) and second.piece.back is imp.piece.back
    assert numbers(*fronts(cards_of(desk, written, backs="none"))) == [*range(420)]


def test_a_rows_own_back_is_kept_and_may_itself_continue(desk):
    written = files("Ask.", mode="back", more="columns: {back: answer}", answer=prose(300))
    cards = cards_of(desk, written)[:-1]
    assert numbers(*(card.piece.back for card in cards)) == [*range(300)]
    assert all("Ask." in said(card.piece.front) for card in cards)


def test_parts_are_counted_picked_embedded_and_reprinted(desk):
    written = files(prose(240), count=2)
    cards = cards_of(desk, written)
    assert [(c.row.identity, c.copies) for c in cards] == [
        ("Ogre", 2),
        ("Ogre-part-2", 2),
        ("Imp", 1),
    ]
    assert desk.build(only=["cards"]).files[0].holds == "5 cards"
    assert re.findall(r"\d/2", desk.read("cards").text()) == ["1/2", "2/2"] * 2
    for wanted, holds in (("1", "4 cards"), ("ogre-part-2", "2 cards")):
        assert desk.build(cards=[wanted], only=["cards"]).files[0].holds == holds
    laid = lay_out(desk.game, make_print.Options(), Report(), lambda *_: None)
    assert "2/2" in said(laid.maker.made[0].face("Ogre-part-2", ""))
    record_printed(laid, Report())
    result = desk.build(
        files(prose(240).replace("w239", "end"), count=2), changed=True, only=["cards"]
    )
    assert "Take out of cards: 2 × Ogre (card 2 of 2)." in result.remarks
    assert "1/2" not in desk.read("cards-changed").text()


@pytest.mark.parametrize(
    "front",
    [
        column('<text height="1mm">{{ card.text }}</text>'),
        column('<text height="9mm">{{ card.text }}</text>'),
    ],
    ids=["no room", "too many cards"],
)
def test_text_that_cannot_continue_is_an_error(desk, front):
    result = desk.build(files(prose(1500), front))
    assert not result.ok and "it cannot continue" in result.diagnostics[0].hint


def test_the_error_names_the_key_or_the_flag_and_a_wrong_mode_gets_a_hint(desk):
    assert "`overflow: continue`" in desk.fault(files(prose(600), mode="error")).hint
    fault = desk.fault(files("A.", mode="hidden"))
    assert where(fault).startswith("game.yaml:2") and "never cut off" in fault.hint
    rows = [{"name": "Ogre", "moves": [{"name": "Smash", "desc": prose(900)}]}]
    _, (*_, error) = desk.lone("a.json", {"a.json": json.dumps(rows)})
    assert error.message.startswith('the text of "Ogre"') and "--overflow continue" in error.hint
