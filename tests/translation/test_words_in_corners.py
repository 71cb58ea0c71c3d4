"""Words that are easily missed, and translations that are easily wrong."""

import pytest
from pypdf import PdfReader

import make_print
from make_print.model.diagnostic import Report
from make_print.run.translating.translate import translate
from support import Pdf, book, page
from translated_cards import Laid, po
from translating import extract, fill, pseudo, sources_in

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 20">{}</svg>'
DECK = "title: '1'\ncomponents: {cards: {kind: deck, title: '2', data: cards, front: face}}"


def deck(face, translations=None):
    files = {"game.yaml": DECK, "data/cards.csv": "name\nOgre\n"}
    files["templates/face.xml"] = f'<card padding="5mm">{face}</card>'
    return files | po({"Ogre": "Ogresse", **(translations or {})})


def built(desk, **options):
    result = make_print.build(desk.game, make_print.Options(out=desk.out, **options))
    return result.files[0].path


def test_markers_and_code_blocks_are_translated(desk):
    text = '- Go\n\n<ol><li label="One">Run</li></ol>\n\n```\nDeck   Pile\\\n```\n'
    desk.write(book(text) | {"theme.yaml": "styles: {ul: {marker: Do}}"})
    with (desk.game / "game.yaml").open("a") as settings:
        settings.write("\ntheme: theme.yaml\n")
    fill(extract(desk.game).path, pseudo)
    words = Pdf(built(desk, language="es", only=["book"])).text().split()
    assert {"Dó", "Óné", "Déck", "Pílé\\"} <= {*words}


def test_a_line_of_code_cannot_end_its_block(desk):
    desk.write(book("```\nDeck\n```\n") | po({"Deck": "```"}))
    assert "a translation cannot hold ```" in [
        d.message for d in Laid(desk.game, language="fr").faults
    ]


@pytest.mark.parametrize("is_file", [False, True])
def test_a_drawing_prints_as_if_it_had_been_typed_in_the_language(desk, is_file):
    def files(first, second):
        text = f'<title>Unseen</title><text y="15">{first} <tspan>{second}</tspan> 3</text>'
        if is_file:
            return {"art/seal.svg": SVG.format(text), **deck('<image src="art/seal.svg"/>')}
        return deck(f'<svg viewBox="0 0 300 20">{text}</svg>')

    desk.write(files("Sceau", "doré"))
    fill(extract(desk.game, "fr").path, str, product=False)
    expected = built(desk, language="fr", only=["cards"]).read_bytes()
    desk.write(files("Royal", "seal"))
    assert "“Royal” has no translation" in Laid(desk.game, language="fr").faults[0].message
    path = extract(desk.game, "fr").path
    assert sources_in(path) == ["Ogre", "Royal", "seal"]
    fill(path, {"Royal": "Sceau", "seal": "doré"})
    assert built(desk, language="fr", only=["cards"]).read_bytes() == expected


def test_a_translation_adds_no_tag_to_a_drawing(desk):
    files = deck('<image src="art/seal.svg"/>', {"Royal": "</text><b &"})
    desk.write({**files, "art/seal.svg": SVG.format('<text y="15">Royal</text>')})
    assert not Laid(desk.game, language="fr").faults


@pytest.mark.parametrize("picture", ["![](art/map.svg)", '<img src="art/map.svg">'])
def test_a_cell_cannot_gain_a_picture(desk, picture):
    desk.write(deck("<text>{{ card.name|markdown }}</text>", {"Ogre": picture}))
    errors = [each for each in Laid(desk.game, language="fr").faults if each.severity == "error"]
    assert [each.message for each in errors] == [
        "this translation has gained the picture `art/map.svg`"
    ]


def test_a_gained_address_is_named(desk):
    desk.write(deck("<text>{{ card.name }}</text>", {"Ogre": "<https://example.org>"}))
    assert "gained the reference" in Laid(desk.game, language="fr").faults[0].message


def test_missing_art_is_told_at_the_cell_that_names_it(desk):
    desk.write(deck('<art slot="{{ card.name }}"/>'))
    (fault,) = make_print.check(desk.game, make_print.Options(language="fr")).diagnostics
    assert fault.place.file.endswith("cards.csv")


@pytest.mark.parametrize(("second", "lines"), [("Ogresse", []), ("Géante", [3])])
def test_two_entries_that_disagree_are_named(desk, second, lines):
    files = deck("<text>{{ card.name }}</text>")
    files["translations/fr.po"] += f'\nmsgid "Ogre"\nmsgstr "{second}"\n'.encode()
    desk.write(files)
    laid = Laid(desk.game, language="fr")
    assert (laid.fronts, [each.place.line for each in laid.faults]) == ([second], lines)


def test_a_read_only_file_is_left_alone(desk):
    desk.write(deck("<text>Roar</text>"))
    path, report = desk.game / "translations/fr.po", Report()
    before = path.read_bytes()
    path.chmod(0o444)
    assert translate(desk.game, make_print.Options(language="fr"), report) is None
    assert (report.diagnostics[-1].message, path.read_bytes()) == ("this file is read-only", before)
    path.chmod(0o600)
    mode = path.stat().st_mode
    assert extract(desk.game, "fr").is_changed
    assert path.stat().st_mode == mode


@pytest.mark.parametrize("heading", ["nameFr", "fr_name", "French Name", "name_french"])
def test_a_loose_heading_counts_only_when_its_language_is_asked_for(desk, heading):
    desk.write({"cards.csv": f"name,{heading}\nOgre,Géante\n"})
    assert Laid(desk.game / "cards.csv", language="fr").fronts == ["Géante"]
    assert "Géante" in Laid(desk.game / "cards.csv").fronts[0]


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ("#N/A", ["“Pay 3 of 1,000” has no translation, so it prints as written"]),
        ("Payez 2 sur 1 000", ["this translation has 2 where its source has 3"]),
        ("Payez 3 sur 1.000", []),
        ("Payez trois sur mille", []),
    ],
)
def test_a_column_that_has_fallen_behind(desk, cell, said):
    desk.write({"cards.csv": f'name,name_fr\n"Pay 3 of 1,000",{cell}\n'})
    found = Laid(desk.game / "cards.csv", language="fr").diagnostics
    assert [each.message for each in found if "translation" in each.message] == said


def test_a_lone_table_keeps_its_title_when_its_neighbour_is_listed(desk):
    desk.write({"beasts.csv": "name\nOgre\n", "tools.csv": "name\nRope\n"})
    fill(extract(desk.game / "beasts.csv", "fr").path, {"Beasts": "Bêtes", "Ogre": "Ogre"})
    extract(desk.game / "tools.csv", "fr")
    assert Laid(desk.game / "beasts.csv", language="fr").laid_out.game.settings.title == "Bêtes"


def test_crossed_tables_print_no_source_word_and_keep_their_identities(desk):
    settings = "title: '1'\ncomponents: {cards: {kind: deck, data: {suit: suits, rank: ranks}}}"
    desk.write({"game.yaml": settings, "data/suits.yaml": "[Cups]", "data/ranks.yaml": "[Knave]"})
    fill(extract(desk.game, "fr").path, pseudo)
    laid = Laid(desk.game, language="fr")
    assert laid.fronts == ["Cúps Knávé súít Cúps ránk Knávé id Cúps-Knávé"]
    assert laid.identities == Laid(desk.game).identities


def test_a_headings_options_are_compared_as_written_and_print_translated(desk):
    opener = '{% if chapter.kind == "Long Tale" %}<text>{{ chapter.mood }}</text>{% endif %}'
    files = book('# One {kind="Long Tale" mood=grim}\n\nGo\n', "opener: head")
    desk.write(files | {"templates/head.xml": f"<column>{opener}</column>"})
    fill(path := extract(desk.game).path, pseudo)
    assert "Long Tale" not in sources_in(path)
    assert "grím" in Pdf(built(desk, language="es", only=["book"])).text()


def test_words_that_only_a_longer_translation_prints_are_listed_and_kept(desk):
    desk.write(deck('<text>{{ "Long" if card.name|length > 5 else card.name }}</text>'))
    fill(extract(desk.game, "fr").path, {"Long": "Grand"})
    assert not extract(desk.game, "fr").is_changed
    laid = Laid(desk.game, language="fr")
    assert (laid.fronts, laid.faults) == (["Grand"], [])


def test_a_fields_name_is_translated_only_as_its_tooltip(desk):
    desk.write(page('{% for n in (1, 2) %}<tick name="Wound {{ n }}"/>{% endfor %}'))
    fill(extract(desk.game).path, pseudo)
    fields = PdfReader(built(desk, language="es")).get_fields().values()
    assert [(each["/T"][-7:], each["/TU"]) for each in fields] == [
        ("Wound 1", "Wóúnd 1"),
        ("Wound 2", "Wóúnd 2"),
    ]


@pytest.mark.parametrize(
    ("block", "use"),
    [
        ("{% set kind %}spell{% endset %}", "kind"),
        ("{% set ns = namespace() %}{% set ns.kind %}spell{% endset %}", "ns.kind"),
        ("{% macro kind() %}\n  spell\n{% endmacro %}", "kind()|trim"),
        ("{% macro a() %}spell{% endmacro %}{% set kind %}{{ a() }}{% endset %}", "kind"),
        ("{% from 'parts.xml' import kind %}", "kind()"),
    ],
)
def test_a_block_prints_its_translation_and_is_compared_by_its_source(desk, block, use):
    text = "{{ USE }} {{ USE|upper }} {{ 1 if USE == 'spell' }} {{ {'spell': 2}[USE] }}"
    files = deck(f"{block}<text>{text.replace('USE', use)}</text>", {"spell": "sort"})
    desk.write(files | {"templates/parts.xml": "{% macro kind() %}spell{% endmacro %}"})
    assert "sort SORT 1 2" in Pdf(built(desk, language="fr")).text()


def test_a_macro_that_is_called_with_a_body_prints_its_translation(desk):
    macro = "{% macro say() %}spell\n\n{{ caller() }}{% endmacro %}"
    desk.write(deck(macro + "<text>{% call say() %}7{% endcall %}</text>", {"spell": "sort"}))
    assert Pdf(built(desk, language="fr")).text().split()[:2] == ["sort", "7"]


def test_punctuation_round_a_value_takes_an_entry_that_is_added_by_hand(desk):
    face = "<text>({{ card.name }})</text><text>{{ card.name }}: {{ 7 }}</text>"
    desk.write(deck(face, {"({{ card.name }})": "{{ card.name }}!"}))
    assert sources_in(extract(desk.game, "fr").path) == ["Ogre", "({{ card.name }})"]
    assert "".join(Pdf(built(desk, language="fr")).text().split()).startswith("Ogresse!Ogresse:7")
