import pickle
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from make_print.export.printed_words import printed_words
from make_print.export.web.faces import described
from make_print.export.web.gallery import shown_deck
from make_print.export.web.names import SiteNames
from make_print.model.diagnostic import Report
from make_print.preview.session import Session
from make_print.resources import bundled
from make_print.run.options import Options
from make_print.run.translating.printed_values import value_phrases
from support import Pdf, book, deck, game, image_bytes, page, where
from translated_cards import Laid, po
from translating import in_greek

OGRE = """
- name: Big Ogre
  type: Heart
  tags: [Fire, Ice]
  kinds: Fire, Ice
  text: "Deal **2** damage."
"""
NAMES = {"Test": "Essai", "Cards": "Cartes", "Book": "Livre", "Sheet": "Feuille"}
FRENCH = NAMES | {
    "Big Ogre": "Ogre très grand",
    "Heart": "Cœur",
    "Fire": "Feu",
    "Ice": "Eau",
    "Fire, Ice": "Feu, Eau",
    "Deal **2** damage.": "Inflige **2** dégâts.",
    "Playing ": "Vous jouez",
    "%s wins": "Victoire de %s",
    "Ogre": "Ogresse",
    "yes": "oui",
}


def french(desk, files, entries=FRENCH, **options):
    return Laid(desk.write(files | po(entries)), language="fr", **options)


def phrases(desk, files, language="fr"):
    report = Report()
    found = value_phrases(desk.write(files), Options(language=language), report)
    assert not report.error_count
    return found


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("card.name|upper", "OGRE TRÈS GRAND"),
        ("card.name.lower()", "ogre très grand"),
        ("card.name|string|trim|title", "Ogre Très Grand"),
        ("card.text|markdown", "Inflige 2 dégâts."),
        ("card.tags", "Feu, Eau"),
        ("card.tags|markdown", "• Feu • Eau"),
        ("card.tags|map('lower')|join('+')", "feu+eau"),
        ("card.tags|sort|first", "Eau"),
        ("card.kinds.split(', ')|last", "Eau"),
        ("card.name.split()|join('/')", "Ogre/très grand"),
        ("card.name[0] ~ '.' ~ card.name[1:]", "O.gre très grand"),
        ("card.name[card.name.split()[0]|length + 1:]", "très grand"),
        ("card.name[4:]", "Ogresse"),
        ("card.type|list|join('-')", "C-œ-u-r-"),
        ("card.name|length", "15"),
        ("'Playing ' ~ card.name", "Vous jouez Ogre très grand"),
        ("'Playing ' + card.type", "Vous jouez Cœur"),
        ("'yes' * 2", "ouioui"),
        ("'%s wins'|format(card.type)", "Victoire de Cœur"),
        ("card.kinds|replace('Fire', '1')", "1, Eau"),
        ("'yes' if card.type|lower == 'heart' and 'Fire' in card.tags", "oui"),
        ("'yes' if 'Ice' in card.kinds.split(', ') and card.name.startswith('Big')", "oui"),
        ("{'Heart': 1}[card.type]", "1"),
        ("(data.cards|find('Big Ogre')).type", "Cœur"),
        ("data.cards|where(type='Heart')|length", "1"),
        ("(data.cards|groupby('type'))[0].grouper", "Cœur"),
        ("game.title ~ title ~ (1 if game.title == 'Test' and title == 'Cards')", "EssaiCartes1"),
        ("':' ~ card.type|lower ~ ': ' ~ card.type", "heart Cœur"),
        ("':%s: %s'|format(card.type|lower, card.type)", "heart Cœur"),
    ],
)
def test_logic_sees_the_source_and_the_translation_prints(desk, expression, words):
    laid = french(desk, deck(OGRE, "<card><text>{{ " + expression + " }}</text></card>"))
    assert (laid.fronts, laid.faults) == ([words], [])


def test_macros_blocks_and_icons(desk):
    front = """
    {% macro bold(words) %}**{{ words|upper }}**{% endmacro %}
    {% set kept %}{{ card.name }}{% endset %}
    <card><text>:{{ card.type|lower }}: {{ bold(card.type) }} {{ kept }} `{{ card.type }}`</text></card>
    """
    assert french(desk, deck(OGRE, front)).fronts == ["heart CŒUR Ogre très grand Cœur"]


def test_cards_keep_their_identity_art_and_order(desk):
    front = """<card><art slot="{{ card.name }}"/><image src="art/{{ card.type|lower }}.png" alt="{{ 'none' }}"/>
    <text>{{ card.name }}</text></card>"""
    picture = image_bytes(Image.new("RGB", (900, 1200), "red"))
    rows = "[{name: Ice, type: Heart}, {name: Fire, type: Heart}, {name: Ogre, type: Ice}]"
    files = deck(rows, front, "sort: name, where: \"type == 'Heart'\"")
    files |= dict.fromkeys(("art/fire.png", "art/ice.png", "art/heart.png"), picture)
    laid = french(desk, files)
    assert laid.identities == ([("Fire", 1), ("Ice", 1)], {("Fire", "file"), ("Ice", "file")})
    assert (laid.fronts, [card.title for card in laid.cards]) == (["Feu", "Eau"],) * 2
    result = desk.build(language="fr", cards=["Ice"], only=["cards"])
    pdf = Pdf(result.files[0].path)
    assert "Eau" in pdf.text() and "Essai · Cartes" in pdf.text() and "Feu" not in pdf.text()
    assert pdf.reader.metadata.title == "Essai: Cartes"


@pytest.mark.parametrize("context", ["cards.Door.type", "Door.Type", "cards.door", "Door"])
def test_a_context_tells_two_meanings_apart(desk, context):
    rows = "[{name: Box, type: Key}, {name: Door, type: Key}]"
    files = deck(rows, "<card><text>{{ card.type }}</text></card>", "back: front")
    laid = french(desk, files, NAMES | {"Key": "Clé", (context, "Key"): "Touche"})
    assert laid.fronts == laid.backs == ["Clé", "Touche"]
    assert {(p.context, p.text) for p in phrases(desk, {})} >= {("", "Key"), (context, "Key")}


def test_what_prints_untranslated_is_one_warning(desk):
    rows = "[{name: Fire, text: Burn, n: 2d6, id: a}, {name: Wind, text: Blow, n: b4, id: b}]"
    front = "<card><text>{{ card.name }} {{ card.text|upper }} {{ card.n }}</text></card>"
    (warning,) = french(desk, deck(rows, front), FRENCH | {"Wind": "Wind"}).faults
    assert ("“Burn”" in warning.message, where(warning), warning.count) == (
        True,
        "cards.yaml:1:21",
        2,
    )


@pytest.mark.parametrize(
    ("expression", "text", "message"),
    [
        ("card.text|markdown", "Très long. " * 900, "too long"),
        ("'2. ' ~ card.text", "Très long. " * 900, "too long"),
        ("card.text", "Un :swrod: coup", "swrod"),
        ("card.text", "Un \u0f40", "no font"),
        ("card.text|format()", "100% %s", "cannot stand for"),
    ],
    ids=["overflow", "joined", "icon", "glyph", "format"],
)
def test_a_fault_is_at_the_translation(desk, expression, text, message):
    files = deck("[{id: 1, text: Hit}]", "<card><text>{{ " + expression + " }}</text></card>")
    faults = french(desk, files, {"Hit": text} | NAMES).faults
    # An icon that the source lacks is named for that as well.
    (fault,) = (each for each in faults if "has gained the icon" not in each.message)
    assert message in fault.message and {*map(where, faults)} == {"fr.po:3:8"}


def test_a_translation_meets_no_parser_that_its_source_would_not(desk):
    text = "{{ 7 * 7 }} <b>*a*</b>"
    laid = french(desk, deck("[{name: Fire}]"), NAMES | {"Fire": text})
    assert laid.fronts == [text]


def test_a_long_translation_is_paid_for(desk):
    front = "{% for n in range(90000) %}{% set x = card.name|upper %}{% endfor %}<card/>"
    (fault,) = french(desk, deck("[{name: Fire}]", front), NAMES | {"Fire": "a" * 500_000}).faults
    assert fault.severity == "error" and "steps" in fault.message


def test_keywords_are_found_and_listed_in_the_translation(desk):
    files = book("Deux gelées. Eau.\n\n<glossary/>\n")
    files["game.yaml"] += "keywords: {Fire: Hot, Ice: {text: Cold, forms: [Iced], icon: star}}"
    entries = FRENCH | {"Hot": "Chaud", "Cold": "Froid", ("forms", "Ice, Iced"): "gelé, gelées"}
    desk.write(files | po(entries))
    laid = Laid(desk.game, language="fr")
    found = laid.laid_out.maker.typesetter.context.keywords.split("gelées Eau Iced")
    assert [word for word, keyword in found if keyword] == ["gelées", "Eau"]
    text = Pdf(desk.build(language="fr", only=["book"]).files[0].path).text()
    assert re.search(r"Eau\. Froid Feu\. Chaud", text)


def test_attributes_that_are_read(desk):
    body = """
    <field name="{{ kind }}" value="{{ thing }}" height="9mm"/>
    <icon name="{{ kind|lower }}" alt="{{ thing }}"/>
    <svg viewBox="0 0 90 40" height="20mm"><text id="{{ kind }}" x="5" y="25">{{ thing }}</text></svg>
    """
    files = page(body) | game(
        "sheet: {kind: sheet, template: sheet, values: {kind: Heart, thing: Ice}}"
    )
    result = desk.build(files | po(FRENCH), language="fr", only=["sheet"])
    reader = Pdf(result.files[0].path).reader
    field = reader.get_fields()["Heart"]
    assert (field["/TU"], field["/V"]) == ("Cœur", "Eau")
    assert "Ice" not in Pdf(result.files[0].path).text()


def test_roll_tables_and_stat_blocks(desk):
    text = """
    {% import "stock/rolls" as rolls %}{% import "stock/rpg" as rpg %}
    {{ rolls.table(data.cards[0].tags) }}
    {{ rpg.stat_block(data.cards[0]) }}
    """
    entries = FRENCH | {"tags": "mots", "kinds": "sortes"}
    result = desk.build(
        book(text) | {"data/cards.yaml": OGRE} | po(entries), language="fr", only=["book"]
    )
    printed = Pdf(result.files[0].path).text()
    assert "1 Feu 2 Eau" in printed and "Sortes Feu, Eau" in printed and not result.diagnostics
    assert not re.search("Fire|Ice|Big|Heart|Deal|Kinds|Tags", printed)


def test_workers_print_the_same(desk, start_workers):
    rows = "\n".join(f"- {{name: Fire, id: c{n}, type: Ice}}" for n in range(12))
    front = "<card><text>{{ title ~ card.name }} {{ 'yes' }} {{ card.type }}</text></card>"
    files = deck(rows, front) | po(FRENCH | {("c7", "Fire"): "Flamme"})
    alone = desk.build(files, language="fr", only=["cards"]).files[0].path.read_bytes()
    loaded = Laid(desk.game, language="fr").laid_out.game
    copied = pickle.loads(pickle.dumps(loaded))
    assert repr([*copied.data.fields["cards"][7].items()]) == repr(
        [*loaded.data.fields["cards"][7].items()]
    )
    start_workers("spawn")
    path = desk.build(language="fr", only=["cards"]).files[0].path
    assert path.read_bytes() == alone and Pdf(path).text().count("CartesFlamme oui Eau") == 1


def test_only_what_may_print_is_listed(desk):
    rows = """
    - {id: one, name: Fire, text: Burn, colour: red, art: fire.png, cost: 2, count: 0}
    - {id: two, name: Ice, text: Chill, colour: blue, art: ice.png, cost: 3, count: 1}
    """
    front = """<card fill="{{ card.colour }}" style="{{ 'card' }}"><text height="1mm">
    {{ card.text }} {{ card.cost }} {{ "Solo" if game.players == 1 else "Team" }}</text></card>"""
    found = {p.text: p for p in phrases(desk, deck(rows, front, "where: cost > 2"))}
    assert found.keys() == {"Test", "Cards", "Fire", "Burn", "Ice", "Chill", "Solo", "Team"}
    assert (found["Burn"].note, found["Burn"].place.line) == ("`text` of Fire in cards", 1)


def test_a_languages_own_file_is_left_alone(desk):
    files = deck("[{name: Fire}]") | {"translations/fr/data/cards.yaml": "[{name: Feu}]"}
    laid = french(desk, files, NAMES)
    assert (laid.fronts, laid.faults) == (["Feu"], [])


def test_turkish_capitals_do_not_change_what_is_compared(desk):
    front = "<card><text>{{ card.name|upper if card.name|lower == 'ice' }}</text></card>"
    desk.write(deck("[{name: ICE}]", front) | po(NAMES | {"ICE": "iyi"}, "tr"))
    assert Laid(desk.game, language="tr").fronts == ["İYİ"]


def test_a_preview_follows_the_catalogue(desk):
    def shown():
        return printed_words(session.maker.make("cards").cards[0].piece.front)

    front = "<card><text>{{ card.name }} {{ 'yes' }}</text></card>"
    session = Session(
        desk.write(deck("[{name: Fire}]", front) | po(FRENCH)), Options(language="fr")
    )
    assert shown() == "Feu oui"
    session.watch_what_was_read()
    desk.write(po(FRENCH | {"Fire": "Flamme", "yes": "si"}))
    session.look_again()
    assert shown() == "Flamme si"


def test_the_site_and_an_embed_name_cards_in_the_translation(desk):
    rows = "\n".join(
        f"- {{id: c{n}, name: Ogre, kind: {('Fire', 'Ice')[n % 2]}}}" for n in range(12)
    )
    files = deck(rows, "<card><text>{{ card.kind }}</text></card>")
    assert {"Ogre", "kind"} <= {phrase.text for phrase in phrases(desk, files)}
    maker = french(desk, {}, FRENCH | {"kind": "sorte"}).laid_out.maker
    shown = shown_deck(
        maker.make("cards"),
        SiteNames(),
        lambda all: [None] * len(all),
        (),
        maker.typesetter.wording,
    )
    assert (shown.cards[0].name, shown.cards[0].traits) == ("Ogresse", {"Sorte": "Feu"})
    components = (
        "cards: {kind: deck, data: cards, front: front}, book: {kind: book, chapters: b.md}"
    )
    files = game(components) | {"b.md": '<embed component="cards" card="c3" width="20mm"/>'}
    maker = Laid(desk.write(files), language="fr").laid_out.maker
    assert described(maker.make("book").face("", "")) == "Ogresse"


FACES = ["card", "card-stats", "card-text", "card-two-way", "card-playing", "card-full-art"]
FACES += ["card-spell", "card-creature", "token", "standee", "divider", "die"]
# Every word has `zz`, which none of the product's own has.
EVERY_PART = """
- {name: Ozz, type: Bezz, text: "Smazz **wazz**.", flavour: Huzz., fizz: 3, home_zz: Dezz Mazz,
   back: Anzz, rank: Kizz, school: Evzz, duration: "Concentration, up to 1 mizz", speed: 30 fzz,
   actions: [{name: Bizz, desc: Itzz bizz.}], lozz: {gozz: 2, gezz: [Ruzz, Pezz]}}
"""


@pytest.mark.parametrize("face", FACES)
def test_a_stock_face_leaves_no_word_of_its_data(desk, face):
    left_out = "actions, lozz, duration, speed, flavour, rank, school" * (face == "standee")
    settings = f"front: {face}, size: 180mm x 240mm, ignore: [{left_out}]"
    files = game(f"cards: {{kind: deck, data: cards, {settings}}}")
    found = phrases(desk, files | {"data/cards.yaml": EVERY_PART})
    laid = french(desk, {}, {p.text: in_greek(p.text) for p in found})
    assert "ζζ" in laid.fronts[0] and "zz" not in laid.fronts[0].lower()
    assert laid.identities[0] == [("Ozz", 1)]
    assert not [fault for fault in laid.faults if "no translation" in fault.message]


def test_an_identity_catalogue_gives_the_same_pages(desk):
    shutil.copytree(Path(bundled.TEMPLATES) / "starter", desk.game)
    entries = {(p.context, p.text): p.text for p in phrases(desk, {}, "en-NZ")}
    assert len(entries) > 20
    desk.write(po(entries, "en-NZ"))
    own, same = (
        Pdf(desk.build(only=["cards"], language=code).files[0].path) for code in (None, "en-NZ")
    )
    assert [own.picture(n, 2) for n in range(len(own))] == [
        same.picture(n, 2) for n in range(len(same))
    ]
