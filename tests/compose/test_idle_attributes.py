"""Where an attribute that does nothing is reported, and where it is let be."""

import re

import pytest

from make_print.compose.attributes.rules import BOXES, CONTAINERS, RULE_OF, RULES
from make_print.compose.attributes.vocabulary import BOX_ATTRIBUTES, TEXT_ATTRIBUTES
from support import REPOSITORY, book, deck, game, page, where

ROWS = "- {name: Axe, text: Chop, edge: red}\n- {name: Bow}"


def component_of(files):
    """To build it alone, with no printing guide."""
    return re.findall(r"(\w+): {kind", files["game.yaml"])


def warnings(desk, files):
    result = desk.build(files, only=component_of(files))
    assert result.ok and all(fault.hint for fault in result.diagnostics)
    return {
        where(place_of): fault.message
        for fault in result.diagnostics
        for place_of in [fault, *(type(fault)("note", "", place) for place in fault.also)]
    }


def test_each_warning_points_at_its_own_attribute(desk):
    front = """
        <card width="50mm"><column>
          <box height="9mm" fill="gold" shadow="1mm 1mm black"/>
          <box height="9mm" fill="gold" shadow="1mm 1mm black"/>
          <text fill="white" href="https://example.com/?gap=1"
                gap="1mm">A <span grow="1">chip</span></text>
          <icon name="sword" color="red" stroke_width="{{ 2 }}pt"/>
        </column></card>"""
    found = warnings(desk, deck(ROWS, front))
    assert {place: message.split("`")[1] for place, message in found.items()} == {
        "front.xml:1:7": "width",
        "front.xml:2:33": "shadow",
        "front.xml:3:33": "shadow",
        "front.xml:5:9": "gap",
        "front.xml:5:27": "grow",
        "front.xml:6:34": "stroke_width",
    }
    assert not desk.build(strict=True).ok


def test_an_icon_in_outlined_text_is_reported_where_the_outline_was_asked_for(desk):
    front = """
        <card><column>
          <text outline="1pt red">No icon</text>
          <text outline="1pt red">{{ card.text }}</text>
          <text>A <span shadow="1pt 1pt red">[:sword:](https://example.com)</span></text>
          <text outline="1pt red">A <span outline="none">:sword:</span></text>
        </column></card>"""
    assert warnings(desk, deck("- {text: Plain}\n- {text: 'A :sword:'}", front)) == {
        "front.xml:3:9": "`outline` has no effect on the icons in this text",
        "front.xml:4:17": "`shadow` has no effect on the icons in this text",
    }


def test_a_span_in_a_cell_is_reported_in_every_cell_that_has_it(desk):
    rows = "- {text: 'A <b grow=1>b</b>'}\n" * 2
    found = warnings(desk, deck(rows, "<card><text>{{ card.text|markdown }}</text></card>"))
    assert list(found.values()) == ["`grow` has no effect on <b>"] * 2
    assert [place.rsplit(":", 1)[0] for place in found] == ["cards.yaml:1", "cards.yaml:2"]


@pytest.mark.parametrize(
    "body",
    [
        '<box font="sans"><text>{{ card.text }}</text></box>',
        '<box font="sans">{% if card.text %}<text>Hi</text>{% endif %}</box>',
        '<box font="sans">{% for x in [] %}<box><text>Hi</text></box>{% endfor %}</box>',
        '<box font="sans">{% block more %}{% endblock %}</box>',
        "{% macro m() %}{% if card.text %}<text>Hi</text>{% endif %}{% endmacro %}"
        '<box italic="true">{{ m() }}</box>',
        '<box min-size="5pt">{% if card.text %}<text fit="shrink">Hi</text>{% endif %}</box>',
        '<row gap="1mm" clip="true">{% if card.text %}<box/><box/>{% endif %}</row>',
        '<box stroke="{{ card.edge }}" dash="1pt 1pt"/>',
        '<box {% if card.edge %}stroke="red"{% endif %} dash="1pt 1pt"/>',
        '<box wrap="none" grow="0" span="false" radius=""/>',
        '<box style="sidebar"/><rule style="card-head"/><text style="card-art">Hi</text>',
        '<box style="stock-box" dash="1pt 1pt" corner="cut"/>',
        '{% macro m() %}<box grow="1" keep="together"/>{% endmacro %}{{ m() }}',
    ],
)
def test_what_acts_only_on_some_cards_or_comes_from_a_style_is_let_be(desk, body):
    assert not warnings(desk, deck(ROWS, f"<card>{body}</card>"))


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ('<box font="sans">{% if card.text %}<icon name="sword"/>{% endif %}</box>', "font"),
        ('<box shadow="1pt 1pt red"><art slot="{{ card.name }}"/></box>', "shadow"),
        ('<box font="sans">{# <text> #}<box/></box><text>{{ card.text }}</text>', "font"),
        ('<text min-size="5pt">{{ card.text|markdown }}</text>', "min-size"),
        ('<box fill="{{ card.edge }}" dash="1pt 1pt"/>', "dash"),
        ('{% macro m() %}<box><box grow="1"/></box>{% endmacro %}{{ m() }}', "grow"),
        ('{% macro m() %}<box wrap="left"/>{% endmacro %}{{ m() }}', "wrap"),
        ('<text columns="1fr 2fr">{{ card.text }}</text>', "columns"),
        ('<text columns="20mm 20mm">{{ card.text }}</text>', "columns"),
    ],
)
def test_jinja_does_not_hide_what_can_never_act(desk, body, name):
    fault = desk.fault(deck(ROWS, f"<card>{body}</card>"), "warning", only=["cards"])
    assert fault.message.startswith(f"`{name}` has no effect")


def test_a_mended_template_is_judged_afresh(desk):
    assert warnings(desk, page('<box font="sans"></box>'))
    assert not warnings(desk, page('<box font="sans">{% if 0 %}<text/>{% endif %}</box>'))


def test_a_break_is_reported_outside_a_chapter(desk):
    fault = desk.fault(page("<column><text>A</text><break/><text>B</text></column>"), "warning")
    assert fault.message.startswith("<break> has no effect")
    assert not warnings(desk, page('<text columns="2">\nA\n\n<break to="column"/>\n\nB\n</text>'))


def test_what_a_generated_list_holds_or_does_not_know_is_reported(desk):
    found = warnings(desk, book('# A\n\n<contents levels="1"><text>B</text></contents>'))
    assert list(found.values()) == [
        "`levels` has no effect on <contents>",
        "what <contents> holds is not printed",
    ]


def test_an_opener_stands_in_running_text(desk):
    opener = '<column margin-bottom="9mm" width="50%" x="1mm"><text>A</text></column>'
    found = warnings(desk, book("# A\n\nB", "opener: opener") | {"templates/opener.xml": opener})
    assert list(found) == ["opener.xml:1:41"]


def test_a_drawing_can_be_linked_to_and_from(desk):
    body = '<column><rule id="end"/><path d="M0 0L9 9" href="#end"/></column>'
    (link,) = desk.pdf("sheet", page(body)).reader.pages[0]["/Annots"]
    assert link.get_object()["/Subtype"] == "/Link"


WORDS = "Left\n\n<break to='column'/>\n\nRight"


def gutter(pdf, width):
    return 2 * (pdf.find("Right").left - pdf.find("Left").left) - width


@pytest.mark.parametrize(("given", "gap"), [("", 12), ('gap="0"', 0), ('fill="paper"', 12)])
def test_columns_of_text_take_the_gap_of_their_book(desk, given, gap):
    component = "book: {kind: book, chapters: b.md, size: 120mm x 120mm, margin: 10mm}"
    files = game(component, theme="theme.yaml") | {
        "theme.yaml": "styles: {book: {gap: 12mm}}",
        "b.md": f'<text columns="2" {given}>\n{WORDS}\n</text>',
    }
    assert gutter(desk.pdf("book", files), 100) == pytest.approx(gap, abs=0.3)


def test_elsewhere_their_gap_follows_the_size_of_the_text(desk):
    pdf = desk.pdf("sheet", page(f'<text columns="2" width="100mm" size="5mm">\n{WORDS}\n</text>'))
    assert gutter(pdf, 100) == pytest.approx(6, abs=0.3)


def test_every_shared_attribute_has_one_rule():
    names = [name for rule in RULES for name in rule.attributes.split()]
    assert len(names) == len(set(names))
    assert {*TEXT_ATTRIBUTES, *BOX_ATTRIBUTES} <= RULE_OF.keys()


def tags_in(phrase):
    """The tags that the manual means by "containers, `text`" or "all but `tr`"."""
    named = set(re.findall(r"`(\w+)`", phrase)) | {*(CONTAINERS * ("containers" in phrase))}
    if phrase.startswith("all but"):
        return set(BOXES) ^ named
    return named | {*(BOXES * phrase.startswith("all"))}


def test_the_manual_says_where_each_attribute_has_an_effect():
    manual = (REPOSITORY / "docs" / "templates.md").read_text("utf-8")
    table = manual.partition("## Where an attribute has an effect")[2].partition("\n## ")[0]
    rows = re.findall(r"(?m)^\| (`.*?) \| (.*?) \| (.*?) ?\|$", table)
    assert {
        name: (tags_in(tags), when) for names, tags, when in rows for name in names.split("`")[1::2]
    } == {
        name: (set(rule.tags), "; ".join(need.when for need in rule.needs))
        for name, rule in RULE_OF.items()
    }


def test_a_colour_is_reported_on_a_picture_that_keeps_its_own(desk):
    front = """
        <card><column>
          <icon name="fixed" colour="red"/>
          <icon name="sword" colour="red"/>
          <icon name="{{ 'sword' if card.text else 'fixed' }}" colour="red"/>
          <svg viewBox="0 0 9 1" colour="red"><rect width="9" height="1"/></svg>
        </column></card>"""
    icon = '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="#00f"/></svg>'
    found = warnings(desk, deck(ROWS, front) | {"icons/fixed.svg": icon})
    assert list(found) == ["front.xml:2:22", "front.xml:5:26"]


def test_a_container_can_be_marked_as_decoration(desk):
    pdf = desk.pdf("sheet", page('<box alt="none" fill="red"/>'))
    assert b"/Figure" not in pdf.reader.pages[0].get_contents().get_data()
    pdf = desk.pdf("sheet", page('<box alt="A red field" fill="red"/>'))
    assert b"/Figure" in pdf.reader.pages[0].get_contents().get_data()


def test_an_embed_cannot_choose_what_its_component_lacks(desk):
    components = (
        "s: {kind: sheet, template: s}, m: {kind: mat, template: m, size: 40mm}, "
        "b: {kind: book, chapters: b.md, size: a5}"
    )
    sheet = """
        <page><column>
          <embed component="m" side="back"/>
          <embed component="b" card="2" width="30mm"/>
        </column></page>"""
    files = {"templates/s.xml": sheet, "templates/m.xml": "<mat/>", "b.md": "Words"}
    assert list(warnings(desk, game(components) | files)) == ["s.xml:2:24", "s.xml:3:24"]
