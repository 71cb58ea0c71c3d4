"""Each card prints its own values, and each message names the cell at fault."""

import pickle
import re
from pathlib import Path

import pytest
from PIL import Image

from make_print import Options
from make_print.cli.console import show_diagnostics
from make_print.components.decks.face import FaceMaker
from make_print.components.maker import ComponentMaker
from make_print.layout.checks.survey import Survey
from make_print.model.diagnostic import Report
from make_print.model.frame import Frame
from make_print.model.memo import FrameMemo
from make_print.model.sameness import same
from make_print.run.lay_out import lay_out
from support import deck, game, image_bytes, where

LONG = "It hits very hard indeed. " * 90


def card(body):
    return f'<card padding="5mm"><column>{body}</column></card>'


def test_a_blank_keeps_its_place_between_values(desk):
    rows = "- {name: Sword, attack: 3}\n- {name: Shield, defence: 3}\n- {name: Axe, attack: 3}"
    front = card("<text>{{ card.name }}</text><text>{{ card.attack }}/{{ card.defence }}</text>")
    assert desk.pdf("cards", deck(rows, front)).text().startswith("Sword 3/ Shield /3 Axe 3/")


def test_what_an_imported_template_printed_is_right_on_every_card(desk):
    parts = {"templates/parts.xml": "{% set tag %}{{ game.title }}!{% endset %}"}
    front = card('<text>{{ card.name }} {% import "parts" as p %}{{ p.tag }}</text>')
    assert desk.pdf("cards", deck("[A, B]", front) | parts).text().startswith("A Test! B Test!")


@pytest.mark.parametrize("count", [2, 250])
def test_every_copy_of_every_card_has_its_fields_and_links(desk, count):
    front = card('<field name="hp"/><text opacity="0.7">[site](https://example.com)</text>')
    rows = "\n".join(f"- {{name: c{n}, count: {1 + n % 2}}}" for n in range(count))
    reader = desk.pdf("cards", deck(rows, front)).reader
    kinds = [note.get_object()["/Subtype"] for page in reader.pages for note in page["/Annots"]]
    assert len(reader.get_fields()) == kinds.count("/Widget") == kinds.count("/Link") == count * 1.5


def test_a_tiled_mat_has_each_field_on_the_tile_that_shows_it(desk):
    mat = '<mat><field name="a" x="9mm" y="9mm" width="30mm"/><field name="b" right="9mm" bottom="9mm" width="30mm"/></mat>'
    files = game("mat: {kind: mat, template: mat, size: 360x250mm}") | {"templates/mat.xml": mat}
    pages = desk.pdf("mat", files).reader.pages
    assert [[note.get_object()["/T"] for note in page["/Annots"]] for page in pages] == [
        ["a"],
        ["b"],
    ]


@pytest.mark.parametrize(
    "printed",
    [
        "{{ card.speed }} {{ card.actions }}",
        "{{ card.speed }}\n\n{{ card.actions|markdown }}",
        "{{ card.speed ~ ' ' ~ card.actions }}",
        "{{ [card.speed, card.actions]|join(', ')|upper }}",
        "{% for part in card.actions.split('.') %}{{ part }}. {% endfor %}{{ card.speed }}",
    ],
)
def test_an_overflow_names_the_long_cell(desk, printed):
    rows = f"- name: Troll\n  speed: walks 30 feet, swims 20 feet and more\n  actions: {LONG}"
    error = desk.fault(deck(rows, card(f"<text>{printed}</text>")))
    assert error.message.startswith('the actions of "Troll"') and where(error) == "cards.yaml:3:12"


def test_a_stock_face_names_the_longest_entry_of_a_mapping(desk):
    rows = f"- name: Troll\n  speed: walks 30 feet\n  actions:\n    Smash: {LONG}\n    Bite: {LONG}"
    _, diagnostics = desk.lone("a.yaml", {"a.yaml": rows})
    (error,) = (each for each in diagnostics if each.severity == "error")
    assert error.message.startswith('the Smash of "Troll"') and error.place.line == 4


@pytest.mark.parametrize("printed", ["{{ card.a }} {{ card.b }}", "{{ card.a ~ card.b }}"])
@pytest.mark.parametrize("side", ["front: front", "front: card-back-plain, back: front"])
def test_a_missing_glyph_is_named_in_every_card_that_has_it(desk, printed, side):
    files = game(f"cards: {{kind: deck, data: cards, {side}}}") | {
        "templates/front.xml": card(f"<text>{printed}</text>"),
        "data/cards.csv": "name,a,b\n" + "".join(f"{n},two wood for one,x\u0f40\n" for n in "ABC"),
    }
    warning = desk.fault(files, "warning")
    assert [place[1:3] for place in (warning.place, *warning.also)] == [(n, 20) for n in (2, 3, 4)]


@pytest.mark.parametrize(
    ("components", "place"),
    [
        ("a: {kind: deck, data: a, size: 20mm, front: card-stats}", "a.csv"),
        ("a: {kind: mat, template: mat, size: 30mm}", "game.yaml"),
        ("a: {kind: sheet, template: character-sheet, size: mini}", "game.yaml"),
    ],
)
def test_no_message_points_into_a_stock_template(desk, components, place):
    result = desk.build(
        game(components) | {"data/a.csv": "name,hp,atk,text\nOgre,1,2,Very big indeed"}
    )
    places = [each for fault in result.diagnostics for each in (fault.place, *fault.also)]
    assert not result.ok and {Path(each.file).name for each in places} == {place}


def faces_of(desk, files):
    laid_out = lay_out(desk.write(files), Options(only=["cards"]), Report(), lambda *_: None)
    return laid_out.maker.make("cards").faces


def typed(extent):
    lines = Path(extent.start.file).read_text("utf-8").split("\n")
    lines = lines[extent.start.line - 1 : extent.end.line]
    lines[-1] = lines[-1][: extent.end.column - 1]
    return "\n".join(lines)[extent.start.column - 1 :]


def test_a_run_of_text_leads_to_its_tag_and_its_cell(desk):
    tag = '<text size="{{ 9 if index > 1 else 9.0 }}pt"\n   align="left">'
    front = card(f"\n {tag}*Cost* {{{{ card.cost }}}}</text>")
    faces = faces_of(desk, deck("- {name: A, cost: two}\n- {name: B, cost: 'two'}", front))
    for number, cell in enumerate(["two", "'two'"]):
        face = faces.face(number, "front")
        label, cost = Survey(face.frame).runs
        assert face.sources.cell(label.value) is None and typed(face.sources.tag(cost.place)) == tag
        extent = face.sources.cell(cost.value)
        assert (typed(extent), extent.field, extent.start.line) == (cell, "cost", number + 1)


def test_a_face_is_a_function_of_pickled_inputs_and_its_row(desk):
    rows = "\n".join(f"- {{name: N{n}, type: T{n % 2}, text: 'a :nope: b'}}" for n in range(4))
    here = faces_of(desk, deck(rows, '{% extends "card" %}', "back: card-back"))
    inputs, component = pickle.loads(pickle.dumps((here.typesetter.inputs, here.deck)))
    there = FaceMaker(component, ComponentMaker(inputs, report := Report()).typesetter)
    for number in (3, 0, 3):
        for side in ("back", "front"):
            one, other = here.face(number, side), there.face(number, side)
            assert same(one.frame, other.frame) and one.diagnostics == other.diagnostics
    assert other.diagnostics and not report.diagnostics
    assert not same(one.frame, here.face(0, "front").frame)


def test_the_console_lists_every_card_that_has_a_fault(desk, capsys):
    rows = "\n".join(f"- name: {LONG if n % 2 else 'Rat'} {n}" for n in range(6))
    show_diagnostics([desk.fault(deck(rows))])
    assert "cards.yaml:4:9, 6:9\n" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["seen", "_seen"])
def test_a_namespace_in_an_imported_template_starts_afresh_on_each_card(desk, name):
    macro = "{% set N = namespace(n=0) %}{% macro next() %}{% set N.n = N.n + 1 %}{{ N.n }}{% endmacro %}"
    front = card(
        '{% import "parts" as p %}<text>{{ card.name }}{{ p.next() }}{{ p.next() }}</text>'
    )
    files = deck("[A, B]", front) | {"templates/parts.xml": macro.replace("N", name)}
    assert desk.pdf("cards", files).text().startswith("A12 B12")


def test_backs_that_are_not_remembered_are_not_taken_for_one_another(desk):
    back = (
        '<card><image src="a.jpg" fit="cover"/><text padding="9mm">answer{{ index }}.</text></card>'
    )
    blurred = image_bytes(Image.new("RGB", (50, 70), "silver"), "JPEG")
    files = deck("\n".join(f"- q{n}" for n in range(90)), settings="back: back")
    assert desk.build(files | {"templates/back.xml": back, "art/a.jpg": blurred}, only=["cards"]).ok
    assert len({*re.findall(r"answer\d+", desk.read("cards").text())}) == 90


def test_a_memo_by_frame_never_gives_a_freed_frames_result():
    memo = FrameMemo(100)
    assert [memo.get(Frame(n, n), lambda frame: frame.width) for n in range(1, 50)] == [
        *range(1, 50)
    ]
