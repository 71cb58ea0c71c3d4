import pytest

from support import book, deck, game, page, where


@pytest.mark.parametrize(
    ("files", "place", "message", "hint"),
    [
        (page("<colum/>"), "sheet.xml:2:1", "unknown tag `colum`", "`column`"),
        (page('<box\n  widht="1mm"/>'), "sheet.xml:3:3", "`widht`", "`width`"),
        (page('<box width="12"/>'), "sheet.xml:2:6", "has no unit", "12mm"),
        (page('<box fill="acent"/>'), "sheet.xml:2:6", "unknown colour", "`accent`"),
        (page('<text style="stronk">a</text>'), "sheet.xml:2:7", "unknown style", "`strong`"),
        (page("<row>"), "sheet.xml:2:1", "<row> is not closed", "</row>"),
        (page("{% if x %}"), "sheet.xml:3:1", "{% if %} is still open", "{% endif %}"),
        (
            deck("- name: A", "<card>\n<text>{{ card.nam }}</text></card>"),
            "front.xml:2:15",
            "unknown field `nam`",
            "`name`",
        ),
        (deck("- name: A\n  count: two"), "cards.yaml:2:10", "not a whole number", "digits"),
        (deck("- name: A\n  text: Draw #2 cards"), "cards.yaml:2:9", "as a comment", "quotes"),
        (deck("- name: Action: draw"), "cards.yaml:1:15", "not valid YAML", "quotes"),
        (deck("- name: A", settings="size: pocker"), "game.yaml:2:67", "unknown size", "`poker`"),
        (deck("- name: A", settings="bakc: x"), "game.yaml:2:61", "unknown key", "`back`"),
        (deck("- name: A", settings="back: frnt"), "game.yaml:2:67", "unknown template", "`front`"),
        (
            game("how-to-print: {kind: sheet}"),
            "game.yaml:2:14",
            "cannot name a component",
            "reserved",
        ),
        (game("b: {kind: book, chapters: x/*.md}"), "game.yaml:2:40", "no file matches", "none"),
        (book("Fine.\n\n{{ gme.title }}"), "book.md:3:4", "unknown name `gme`", "`game`"),
        (book('{{ game.title.replace("a", "b") }}'), "book.md:1:15", "no method", "`|replace`"),
        (book("{{ game.title.splt() }}"), "book.md:1:15", "no method `splt`", "`split`"),
        (page('<embed component="sheet"/>'), "sheet.xml:2:1", "sheet shows sheet", "<embed>"),
    ],
)
def test_a_fault_has_a_place_a_message_and_a_hint(desk, files, place, message, hint):
    fault = desk.fault(files)
    assert (where(fault), message in fault.message, hint in fault.hint) == (place, True, True), (
        fault
    )
    assert not desk.out.exists()


def test_faults_in_different_files_are_reported_together(desk):
    files = game("a: {kind: sheet, template: a}, b: {kind: sheet, template: b}")
    result = desk.build(files | {"templates/a.xml": "<pag/>", "templates/b.xml": "<page x=1/>"})
    assert [where(fault)[:5] for fault in result.diagnostics] == ["a.xml", "b.xml"]


@pytest.mark.parametrize(
    "body",
    [
        "<text>{{ game.__class__ }}</text>",
        "<text>{{ ''.__class__.__mro__ }}</text>",
        "<text>{{ range.__globals__ }}</text>",
        "<text>{{ '{0.__class__}'.format(game) }}</text>",
        "<text>{{ 'a' * 10**9 }}</text>",
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        '{% include "../../secret.md" %}',
        '<image src="../../secret.png"/>',
    ],
)
def test_a_template_cannot_run_code_run_long_or_read_outside(desk, body):
    (desk.game.parent / "secret.md").write_text("<text>secret</text>")
    assert where(desk.fault(page(body))).startswith("sheet.xml:2:")
